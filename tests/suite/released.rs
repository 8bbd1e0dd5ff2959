//! Files that released versions wrote must open whole in every later one. Those in `tests/released` are never edited.

use nochance::internal::lesson::file::Lesson;
use nochance::internal::lesson::snapshot::Snapshot;
use serde_json::Value;
use std::path::{Path, PathBuf};

fn written(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/format-1").join(name)
}

/// Every key of an autosave, with the scenes inside it as keys too.
fn keys(autosave: &str) -> Value {
    let mut keys: Value = toml_edit::de::from_str(autosave).unwrap();
    for scene in keys["games"].as_array_mut().unwrap() {
        *scene = toml_edit::de::from_str(scene.as_str().unwrap()).unwrap();
    }
    keys
}

#[test]
fn an_autosave_of_format_1_opens_and_is_saved_again_with_every_key() {
    let text = std::fs::read_to_string(written("autosave-0.toml")).unwrap();
    let snapshot = Snapshot::read(text.as_bytes()).whole().unwrap();
    assert_eq!(keys(&snapshot.write()), keys(&text));
    assert_eq!(snapshot.lesson.unwrap().resume().unwrap().lesson().problems(), []);
}

#[test]
fn lessons_of_format_1_open_whole_and_are_saved_unchanged() {
    let lessons: Vec<_> = std::fs::read_dir(written("lessons")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!lessons.is_empty());
    for path in lessons {
        let (lesson, text) = (Lesson::open(&path).unwrap(), std::fs::read_to_string(&path).unwrap());
        assert_eq!((lesson.problems(), lesson.scenes.len()), (vec![], text.matches("[[scene]]").count()), "{path:?}");
        assert_eq!(lesson.text(), text);
    }
}
