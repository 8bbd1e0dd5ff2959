//! The state of a window, and its text in an autosave.

use super::file::{FORMAT, Lesson, Scene};
use super::step::Step;
use super::{Place, Stage, Talk};
use crate::catalog;
use std::path::{Path, PathBuf};
use toml_edit::{Array, DocumentMut, Item};

#[derive(Clone, Default)]
pub struct Snapshot {
    /// Each game's stage.
    pub stages: Vec<Stage>,
    pub current: usize,
    pub lesson: Option<LessonSnapshot>,
    pub on_lesson: bool,
    pub presenting: bool,
}

#[derive(Clone)]
pub struct LessonSnapshot {
    pub text: String,
    pub path: Option<PathBuf>,
    pub unsaved: bool,
    /// With unsaved changes, the file as it was before them.
    pub saved: Option<String>,
    pub place: Place,
}

impl LessonSnapshot {
    pub fn of(talk: &Talk) -> Self {
        Self {
            text: talk.lesson().text(),
            path: talk.path().map(Path::to_owned),
            unsaved: talk.is_unsaved(),
            saved: talk.saved_text().filter(|_| talk.is_unsaved() && talk.path().is_some()).map(String::from),
            place: talk.place(),
        }
    }

    /// Where nothing was unsaved, the file is read again: it may have been edited since.
    pub fn resume(self) -> Option<Talk> {
        let from_file = self.path.as_deref().filter(|_| !self.unsaved).and_then(|path| Lesson::open(path).ok());
        let talk = Talk::new(from_file.or_else(|| Lesson::parse_any_length(&self.text).ok())?, self.path);
        let mut talk = if self.unsaved { talk.changed_from(self.saved) } else { talk };
        talk.go_to(self.place);
        Some(talk)
    }
}

/// A large graph keeps the name of its file, and so does not crowd the lesson out.
fn as_a_scene(stage: &Stage) -> String {
    let start = &stage.line()[0];
    let text = Some(catalog::standalone_text(start))
        .filter(|text| text.len() < 1_000_000)
        .unwrap_or_else(|| catalog::text(start));
    Scene::new("", &Step::capturing_as(text, stage), true).source
}

impl Snapshot {
    pub fn write(&self) -> String {
        let mut file = DocumentMut::new();
        file["format"] = FORMAT.into();
        file["games"] = Item::Value(self.stages.iter().map(as_a_scene).collect::<Array>().into());
        file["current"] = (self.current as i64).into();
        (file["on-lesson"], file["presenting"]) = (self.on_lesson.into(), self.presenting.into());
        if let Some(lesson) = &self.lesson {
            if let Some(path) = lesson.path.as_deref().and_then(Path::to_str) {
                file["path"] = path.into();
            }
            (file["scene"], file["click"]) = ((lesson.place.scene as i64).into(), (lesson.place.click as i64).into());
            (file["unsaved"], file["lesson"]) = (lesson.unsaved.into(), lesson.text.as_str().into());
            lesson.saved.iter().for_each(|saved| file["saved"] = saved.as_str().into());
        }
        file.to_string()
    }

    /// What can still be read of a damaged text: all before the damage, if that is closed off.
    pub fn salvage(text: &str) -> Option<Self> {
        let damage = text.parse::<DocumentMut>().err()?.span()?.start;
        let before = &text[..text.floor_char_boundary(damage)];
        let whole_lines = &before[..before.rfind('\n').map_or(0, |end| end + 1)];
        ["", "\"\"\"", "'''", "\"\"\"]", "''']"].iter().find_map(|ending| Self::read(&format!("{whole_lines}{ending}")))
    }

    pub fn read(text: &str) -> Option<Self> {
        let file = text
            .parse::<DocumentMut>()
            .ok()
            .filter(|file| file.get("format").and_then(Item::as_integer) == Some(FORMAT))?;
        let (text, flag) =
            (|key| file.get(key)?.as_str(), |key| file.get(key).and_then(Item::as_bool).unwrap_or(false));
        let number =
            |key| file.get(key).and_then(Item::as_integer).and_then(|number| usize::try_from(number).ok()).unwrap_or(0);
        let sources = file.get("games")?.as_array()?.iter().filter_map(|source| source.as_str());
        let stages: Vec<_> = sources.map(|source| Scene::read(source.into()).slide(0).stages.pop()).collect();
        let lesson = |lesson: &str| LessonSnapshot {
            text: lesson.into(),
            path: text("path").map(PathBuf::from),
            unsaved: flag("unsaved"),
            saved: text("saved").map(String::from),
            place: Place { scene: number("scene"), click: number("click") },
        };
        Some(Self {
            current: stages.iter().take(number("current")).flatten().count(),
            stages: stages.into_iter().flatten().collect(),
            lesson: text("lesson").map(lesson),
            on_lesson: flag("on-lesson"),
            presenting: flag("presenting"),
        })
    }
}
