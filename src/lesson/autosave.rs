//! Keeping the work on disk as it goes, and the list of recent files.
//!
//! Each running window locks a slot of its own, so that two never write over each other's work.

use super::file::{FORMAT, LARGEST_FILE, Lesson, Scene};
use super::step::Step;
use super::{Place, Stage, Talk};
use crate::files;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;
use toml_edit::{Array, DocumentMut, Item};

const SLOTS: usize = 32;
const MOST_RECENT: usize = 8;
/// The least time between writes, so that a drag does not hammer the disk.
const REST: Duration = Duration::from_millis(150);

/// The state of a window.
#[derive(Clone, Default)]
pub struct Snapshot {
    /// Each game's stage. Empty after the window was closed on purpose.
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
    pub place: Place,
}

impl LessonSnapshot {
    pub fn of(talk: &Talk) -> Self {
        Self {
            text: talk.lesson().text(),
            path: talk.path().map(Path::to_owned),
            unsaved: talk.is_unsaved(),
            place: talk.place(),
        }
    }

    /// Where nothing was unsaved, the file is read again: it may have been edited since.
    pub fn resume(self) -> Option<Talk> {
        let from_file = self.path.as_deref().filter(|_| !self.unsaved).and_then(|path| Lesson::open(path).ok());
        let talk = Talk::new(from_file.or_else(|| Lesson::parse(&self.text).ok())?, self.path);
        let mut talk = if self.unsaved { talk.never_saved() } else { talk };
        talk.go_to(self.place);
        Some(talk)
    }
}

impl Snapshot {
    fn write(&self) -> String {
        let mut file = DocumentMut::new();
        file["format"] = FORMAT.into();
        file["games"] = Item::Value(
            self.stages
                .iter()
                .map(|stage| Scene::new("", &Step::capturing(stage), true).source)
                .collect::<Array>()
                .into(),
        );
        file["current"] = (self.current as i64).into();
        (file["on-lesson"], file["presenting"]) = (self.on_lesson.into(), self.presenting.into());
        if let Some(lesson) = &self.lesson {
            if let Some(path) = lesson.path.as_deref().and_then(Path::to_str) {
                file["path"] = path.into();
            }
            (file["scene"], file["click"]) = ((lesson.place.scene as i64).into(), (lesson.place.click as i64).into());
            (file["unsaved"], file["lesson"]) = (lesson.unsaved.into(), lesson.text.as_str().into());
        }
        file.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        let file = text
            .parse::<DocumentMut>()
            .ok()
            .filter(|file| file.get("format").and_then(Item::as_integer) == Some(FORMAT))?;
        let (text, flag) =
            (|key| file.get(key)?.as_str(), |key| file.get(key).and_then(Item::as_bool).unwrap_or(false));
        let number =
            |key| file.get(key).and_then(Item::as_integer).and_then(|number| usize::try_from(number).ok()).unwrap_or(0);
        let sources = file.get("games")?.as_array()?.iter().filter_map(|source| source.as_str());
        let lesson = |lesson: &str| LessonSnapshot {
            text: lesson.into(),
            path: text("path").map(PathBuf::from),
            unsaved: flag("unsaved"),
            place: Place { scene: number("scene"), click: number("click") },
        };
        Some(Self {
            stages: sources.filter_map(|source| Scene::read(source.into()).slide(0).stages.pop()).collect(),
            current: number("current"),
            lesson: text("lesson").map(lesson),
            on_lesson: flag("on-lesson"),
            presenting: flag("presenting"),
        })
    }
}

pub struct Autosave {
    folder: PathBuf,
    writer: Option<(Sender<Snapshot>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<String>>>,
    _lock: File,
}

impl Autosave {
    /// Takes a slot, and returns what was in it. `lesson` is the file that the window was asked to open.
    ///
    /// Unsaved work is taken up first, unless it is on another lesson than the one asked for. A slot that cannot be read is never written over.
    pub fn start(folder: PathBuf, lesson: Option<&Path>) -> std::io::Result<(Self, Option<Snapshot>)> {
        fs::create_dir_all(&folder)?;
        let mut free = Vec::new();
        for slot in 0..SLOTS {
            let path = folder.join(format!("autosave-{slot}.toml"));
            let is_new = !path.exists();
            if is_new && free.iter().any(|(_, _, _, kept): &(_, _, _, Option<Snapshot>)| kept.is_none()) {
                continue;
            }
            let lock = File::create(path.with_extension("lock"))?;
            let kept = files::read_text(&path, 16 * LARGEST_FILE).ok().flatten().and_then(|text| Snapshot::read(&text));
            let work = kept.as_ref().and_then(|kept| kept.lesson.as_ref());
            let is_wanted = lesson.is_none() || work.is_some_and(|work| work.path.as_deref() == lesson);
            let unsaved = work.is_some_and(|work| work.unsaved);
            if (is_new || kept.is_some()) && (is_wanted || !unsaved) && lock.try_lock().is_ok() {
                free.push(((!unsaved, !is_wanted, is_new), path, lock, kept));
            }
        }
        let (_, path, lock, kept) = free
            .into_iter()
            .min_by_key(|(preference, ..)| *preference)
            .ok_or_else(|| std::io::Error::other("every autosave slot is in use"))?;
        let ((sender, snapshots), failure) = (mpsc::channel::<Snapshot>(), Arc::<Mutex<_>>::default());
        let reported = failure.clone();
        let writer = std::thread::Builder::new().name("autosave".into()).spawn(move || {
            let mut has_failed = false;
            while let Ok(snapshot) = snapshots.recv() {
                let written =
                    files::write_whole(&path, snapshots.try_iter().last().unwrap_or(snapshot).write().as_bytes());
                if let Some(error) = written.as_ref().err().filter(|_| !has_failed) {
                    *reported.lock().unwrap_or_else(PoisonError::into_inner) =
                        Some(format!("Autosave failed: {error}. Save your lesson yourself."));
                }
                has_failed = written.is_err();
                std::thread::sleep(REST);
            }
        })?;
        Ok((Self { folder, writer: Some((sender, writer)), failure, _lock: lock }, kept))
    }

    /// Returns at once; the writing is done behind the window.
    pub fn keep(&self, snapshot: Snapshot) {
        if let Some((sender, _)) = &self.writer {
            // The writer only stops when this is dropped.
            let _ = sender.send(snapshot);
        }
    }

    /// A message for the user, once for each spell of failures.
    pub fn failure(&self) -> Option<String> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn recent_files(&self) -> Vec<PathBuf> {
        fs::read_to_string(self.folder.join("recent.txt"))
            .unwrap_or_default()
            .lines()
            .take(MOST_RECENT)
            .map(PathBuf::from)
            .collect()
    }

    pub fn note_recent(&self, path: &Path) {
        let others = self.recent_files().into_iter().filter(|known| known != path);
        let list: String =
            [path.to_owned()].into_iter().chain(others).map(|path| format!("{}\n", path.display())).collect();
        // A list of recent files that cannot be kept is not worth interrupting anyone for.
        let _ = files::write_whole(&self.folder.join("recent.txt"), list.as_bytes());
    }
}

/// Waits for the last snapshot to be written.
impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some((sender, writer)) = self.writer.take() {
            drop(sender);
            let _ = writer.join();
        }
    }
}
