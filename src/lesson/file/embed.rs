//! Writing the graphs that a scene's files hold into the scene, so that once saved it opens anywhere.

use crate::catalog;
use std::path::Path;
use toml_edit::visit_mut::{VisitMut, visit_table_like_kv_mut};
use toml_edit::{DocumentMut, Item, KeyMut, Value};

struct Embedding<'a> {
    folder: &'a Path,
    has_changed: bool,
}

impl Embedding<'_> {
    fn embed(&mut self, value: &mut Value) {
        if let Some(games) = value.as_array_mut() {
            return games.iter_mut().for_each(|game| self.embed(game));
        }
        let game = value
            .as_str()
            .filter(|text| text.contains('('))
            .and_then(|text| catalog::read_beside(text, self.folder).ok());
        if let Some(game) = game.filter(catalog::names_a_file) {
            let decor = value.decor().clone();
            *value = catalog::standalone_text(&game).into();
            (*value.decor_mut(), self.has_changed) = (decor, true);
        }
    }
}

impl VisitMut for Embedding<'_> {
    fn visit_table_like_kv_mut(&mut self, key: KeyMut, item: &mut Item) {
        match item.as_value_mut().filter(|_| ["game", "pin"].contains(&key.get())) {
            Some(value) => self.embed(value),
            None => visit_table_like_kv_mut(self, key, item),
        }
    }
}

/// `None` if the scene names no file that can be read in this folder.
pub fn with_files_embedded(source: &str, folder: &Path) -> Option<String> {
    let (mut document, mut embedding) = (source.parse::<DocumentMut>().ok()?, Embedding { folder, has_changed: false });
    embedding.visit_document_mut(&mut document);
    embedding.has_changed.then(|| document.to_string())
}
