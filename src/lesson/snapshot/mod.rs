//! The state of a window, and its text in an autosave.

mod salvage;
mod state;

pub(super) use state::as_stored;

use super::file::{FORMAT, Lesson};
use super::{LessonPosition, OpenLesson, Workspace};
use crate::session::GameState;
use crate::text::listed;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Snapshot {
    /// Each game's state.
    pub states: Vec<GameState>,
    /// The states that were replaced by a game given at launch, oldest first.
    pub replaced: Vec<GameState>,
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
    /// If there are unsaved changes, the text of the file before them.
    pub saved: Option<String>,
    pub place: LessonPosition,
}

impl LessonSnapshot {
    pub fn of(open_lesson: &OpenLesson) -> Self {
        Self {
            text: open_lesson.lesson().text(),
            path: open_lesson.path().map(Path::to_owned),
            unsaved: open_lesson.is_unsaved(),
            saved: if open_lesson.is_unsaved() { open_lesson.file_text().map(String::from) } else { None },
            place: open_lesson.place(),
        }
    }

    /// Reopens the lesson. Without unsaved changes its file is read again, since it may have been edited.
    pub fn resume(self) -> Option<OpenLesson> {
        let from_file = if self.unsaved { None } else { self.path.as_deref().and_then(|path| Lesson::open(path).ok()) };
        let open_lesson = OpenLesson::new(from_file.or_else(|| Lesson::parse_any_length(&self.text).ok())?, self.path);
        let mut open_lesson = if self.unsaved { open_lesson.with_unsaved_changes(self.saved) } else { open_lesson };
        open_lesson.go_to(self.place);
        Some(open_lesson)
    }
}

/// The keys of the file. Each state is the text of a scene.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct AutosaveFile {
    format: i64,
    games: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<String>,
    current: usize,
    on_lesson: bool,
    presenting: bool,
    path: Option<String>,
    scene: Option<usize>,
    click: Option<usize>,
    unsaved: Option<bool>,
    lesson: Option<String>,
    saved: Option<String>,
}

/// What came back from an autosave.
pub struct Recovered {
    pub snapshot: Snapshot,
    /// What is missing or changed, or `None` if the file was intact. A damaged file may have lost nothing.
    pub losses: Option<Vec<String>>,
}

impl Recovered {
    /// Returns the snapshot only if the file was intact.
    pub fn whole(self) -> Option<Snapshot> {
        self.losses.is_none().then_some(self.snapshot)
    }
}

impl Snapshot {
    pub fn write(&self) -> String {
        let lesson = self.lesson.as_ref();
        let stored = AutosaveFile {
            format: FORMAT,
            games: self.states.iter().map(state::write).collect(),
            replaced: self.replaced.iter().map(state::write).collect(),
            current: self.current,
            on_lesson: self.on_lesson,
            presenting: self.presenting,
            path: lesson.and_then(|lesson| Some(lesson.path.as_ref()?.to_str()?.into())),
            scene: lesson.map(|lesson| lesson.place.scene),
            click: lesson.map(|lesson| lesson.place.click),
            unsaved: lesson.map(|lesson| lesson.unsaved),
            lesson: lesson.map(|lesson| lesson.text.clone()),
            saved: lesson.and_then(|lesson| lesson.saved.clone()),
        };
        toml_edit::ser::to_string(&stored).expect("strings, flags and small numbers are TOML")
    }

    /// Reads an autosave. From a damaged file, it recovers every piece that is intact.
    pub fn read(bytes: &[u8]) -> Recovered {
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
        let is_intact = |stored: &AutosaveFile| {
            !has_bad_bytes && stored.format == FORMAT && stored.lesson.is_some() == stored.unsaved.is_some()
        };
        let intact = toml_edit::de::from_str(&text).ok().filter(is_intact);
        let is_damaged = intact.is_none();
        let stored = intact.unwrap_or_else(|| salvage::readable_parts(&text));
        let (mut losses, mut states) = (Vec::new(), Vec::new());
        for source in &stored.games {
            states.push(state::read(source).or_else(|| {
                let rest = state::read_in_part(source)?;
                losses.push(format!("part of {}", Workspace::title_of(rest.game())));
                Some(rest)
            }));
        }
        let may_lack_boards = is_damaged || states.iter().any(Option::is_none);
        let lesson = stored.lesson.map(|text| LessonSnapshot {
            text,
            path: stored.path.map(PathBuf::from),
            unsaved: stored.unsaved.unwrap_or_default(),
            saved: stored.saved,
            place: LessonPosition { scene: stored.scene.unwrap_or_default(), click: stored.click.unwrap_or_default() },
        });
        let mut snapshot = Self {
            current: states.iter().take(stored.current).flatten().count(),
            states: states.into_iter().flatten().collect(),
            replaced: stored.replaced.iter().filter_map(|source| state::read(source)).collect(),
            lesson,
            on_lesson: stored.on_lesson,
            presenting: stored.presenting,
        };
        if is_damaged {
            // Lost boards shift the indices, but the stored index is also that of the session.
            snapshot.current =
                Workspace::index_of_session(&snapshot.states, stored.current).unwrap_or(snapshot.states.len());
        }
        if may_lack_boards {
            losses.extend(match Workspace::missing_from(&snapshot).as_slice() {
                [] => None,
                _ if snapshot.states.is_empty() => Some("the boards".into()),
                [name] => Some(format!("the board of {name}")),
                names => Some(format!("the boards of {}", listed(names, "and"))),
            });
        }
        if snapshot.replaced.len() < stored.replaced.len() {
            losses.push("a board that a launch had replaced".into());
        }
        match &snapshot.lesson {
            Some(lesson) if is_damaged && lesson.text.contains(salvage::DAMAGE) => {
                losses.push("part of the lesson".into())
            }
            None if is_damaged && stored.scene.is_some() => losses.push("the lesson".into()),
            _ => {}
        }
        Recovered { snapshot, losses: (may_lack_boards || !losses.is_empty()).then_some(losses) }
    }
}
