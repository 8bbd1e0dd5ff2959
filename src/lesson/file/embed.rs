//! Writing the graphs and rules that a scene's files hold into the scene, so that once saved it opens anywhere.

use crate::catalog;
use std::path::{MAIN_SEPARATOR, Path};
use toml_edit::visit_mut::{VisitMut, visit_table_like_kv_mut};
use toml_edit::{DocumentMut, Item, KeyMut, Value};

/// Changes every game text of a scene.
struct Rewriting<F> {
    rewritten: F,
    has_changed: bool,
}

impl<F: Fn(&str) -> Option<String>> Rewriting<F> {
    fn rewrite(&mut self, value: &mut Value) {
        if let Some(games) = value.as_array_mut() {
            games.iter_mut().for_each(|game| self.rewrite(game));
        } else if let Some(text) = value.as_str().and_then(&self.rewritten) {
            let decor = value.decor().clone();
            *value = text.into();
            (*value.decor_mut(), self.has_changed) = (decor, true);
        }
    }
}

impl<F: Fn(&str) -> Option<String>> VisitMut for Rewriting<F> {
    fn visit_table_like_kv_mut(&mut self, key: KeyMut, item: &mut Item) {
        match item.as_value_mut() {
            Some(value) if ["game", "pin"].contains(&key.get()) => self.rewrite(value),
            _ => visit_table_like_kv_mut(self, key, item),
        }
    }
}

/// `None` if nothing changes.
fn with_games_rewritten(source: &str, rewritten: impl Fn(&str) -> Option<String>) -> Option<String> {
    let (mut document, mut rewriting) =
        (source.parse::<DocumentMut>().ok()?, Rewriting { rewritten, has_changed: false });
    rewriting.visit_document_mut(&mut document);
    rewriting.has_changed.then(|| document.to_string())
}

/// A graph of more than `most_bytes` gets its full path instead. `None` if the scene names no file in this folder.
pub fn with_files_embedded(source: &str, folder: &Path, most_bytes: usize) -> Option<String> {
    with_games_rewritten(source, |text| {
        let game = text.contains('(').then(|| catalog::read_beside(text, folder).ok())??;
        catalog::names_a_file(&game).then(|| catalog::stored_text(&game, most_bytes))
    })
}

/// `None` if the scene names no file in this folder by its full path.
pub fn with_relative_paths(source: &str, folder: &Path) -> Option<String> {
    let prefix = format!("({}{MAIN_SEPARATOR}", std::path::absolute(folder).ok()?.to_str()?);
    with_games_rewritten(source, |text| text.contains(&prefix).then(|| text.replace(&prefix, "(")))
}
