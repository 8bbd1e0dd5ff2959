//! Embedding the graph and rule files that a scene names, so that a saved lesson opens anywhere.

use crate::catalog;
use std::path::{MAIN_SEPARATOR, Path};
use toml_edit::visit_mut::{VisitMut, visit_table_like_kv_mut};
use toml_edit::{DocumentMut, Item, KeyMut, Value};

/// Changes every game text of a scene.
struct GameTextRewriter<F> {
    replacement: F,
    has_changed: bool,
}

impl<F: Fn(&str) -> Option<String>> GameTextRewriter<F> {
    fn rewrite(&mut self, value: &mut Value) {
        if let Some(games) = value.as_array_mut() {
            games.iter_mut().for_each(|game| self.rewrite(game));
        } else if let Some(text) = value.as_str().and_then(&self.replacement) {
            let decor = value.decor().clone();
            *value = text.into();
            *value.decor_mut() = decor;
            self.has_changed = true;
        }
    }
}

impl<F: Fn(&str) -> Option<String>> VisitMut for GameTextRewriter<F> {
    fn visit_table_like_kv_mut(&mut self, key: KeyMut, item: &mut Item) {
        match item.as_value_mut() {
            Some(value) if ["game", "pin"].contains(&key.get()) => self.rewrite(value),
            _ => visit_table_like_kv_mut(self, key, item),
        }
    }
}

/// Applies `replacement` to every game text of a scene. Returns `None` if nothing changes.
fn with_games_rewritten(source: &str, replacement: impl Fn(&str) -> Option<String>) -> Option<String> {
    let mut document = source.parse::<DocumentMut>().ok()?;
    let mut rewriter = GameTextRewriter { replacement, has_changed: false };
    rewriter.visit_document_mut(&mut document);
    rewriter.has_changed.then(|| document.to_string())
}

/// Replaces file names by the files' contents, or by a full path for a graph of more than `most_bytes`. Returns `None`
/// if the scene names no file in this folder.
pub fn with_files_embedded(source: &str, folder: &Path, most_bytes: usize) -> Option<String> {
    with_games_rewritten(source, |text| {
        if !text.contains('(') {
            return None;
        }
        let game = catalog::read_beside(text, folder).ok()?;
        catalog::names_a_file(&game).then(|| catalog::stored_text(&game, most_bytes))
    })
}

/// Makes the full paths into this folder relative. Returns `None` if the scene has none.
pub fn with_relative_paths(source: &str, folder: &Path) -> Option<String> {
    let prefix = format!("({}{MAIN_SEPARATOR}", std::path::absolute(folder).ok()?.to_str()?);
    with_games_rewritten(source, |text| text.contains(&prefix).then(|| text.replace(&prefix, "(")))
}
