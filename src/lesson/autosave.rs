//! Keeping the work on disk as it goes, and the list of recent files.
//!
//! Each running window locks a slot of its own, so that two never write over each other's work.

use super::file::{FORMAT, LARGEST_FILE, format_of};
use super::snapshot::{Recovered, Snapshot};
use crate::text::{files, listed};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

const SLOTS: usize = 32;
const MOST_RECENT: usize = 8;
/// The least time between writes, so that a drag does not hammer the disk.
const WRITE_INTERVAL: Duration = Duration::from_millis(150);

struct Slot {
    path: PathBuf,
    lock: File,
    stored: Option<Snapshot>,
}

impl Slot {
    /// Locks and reads a slot. Returns `None` if another window holds it or a newer version wrote it. A damaged file is
    /// set aside, and `news` gets a message about it.
    fn take(path: PathBuf, news: &mut Option<String>) -> std::io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        // Some network drives have no locks, and there an autosave is still better than none.
        if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Ok(None);
        } else if !path.exists() {
            return Ok(Some(Self { path, lock, stored: None }));
        }
        let bytes = files::read_bytes(&path, 64 * LARGEST_FILE).ok().flatten().unwrap_or_default();
        if format_of(&String::from_utf8_lossy(&bytes)).is_some_and(|format| format > FORMAT) {
            return Ok(None);
        }
        let Recovered { snapshot, losses } = Snapshot::read(&bytes);
        if let Some(losses) = losses {
            let aside = files::unused_path(path.parent().unwrap_or(&path), "damaged-autosave", "toml");
            fs::rename(&path, &aside)?;
            files::write_atomically(&path, snapshot.write().as_bytes())?;
            let outcome = if losses.is_empty() {
                "An autosave was damaged, but all of it is back".into()
            } else {
                format!("The autosave did not give back {}", listed(losses, "or"))
            };
            *news = Some(format!("{outcome}. The file is kept as {}.", aside.display()));
        }
        Ok(Some(Self { path, lock, stored: Some(snapshot) }))
    }
}

/// The autosave of another window, which is no longer open.
#[derive(Clone)]
pub struct OtherWindow {
    path: PathBuf,
    pub snapshot: Snapshot,
}

impl OtherWindow {
    /// Frees the slot and returns its current contents, or `None` if a window has since locked it.
    pub fn take(self) -> Option<Snapshot> {
        let slot = Slot::take(self.path, &mut None).ok()??;
        // One old autosave stays, in case the work was discarded by mistake.
        fs::rename(&slot.path, slot.path.with_file_name("previous-autosave.toml")).ok()?;
        slot.stored
    }
}

pub struct Autosave {
    folder: PathBuf,
    writer: Option<(Sender<Snapshot>, JoinHandle<()>)>,
    news: Arc<Mutex<Option<String>>>,
    /// The autosaves that were found at launch and not resumed.
    pub other_windows: Vec<OtherWindow>,
    _lock: File,
}

impl Autosave {
    /// Takes a slot, and returns what was in it. `lesson` is the file that the window was asked to open.
    ///
    /// Unsaved work is taken up first, unless it is on another lesson than the one asked for.
    pub fn start(folder: PathBuf, lesson: Option<&Path>) -> std::io::Result<(Self, Option<Snapshot>)> {
        fs::create_dir_all(&folder)?;
        files::remove_old_drafts(&folder);
        let (mut free, mut news, mut other_windows) = (Vec::<(_, Slot)>::new(), None, Vec::new());
        for number in 0..SLOTS {
            let path = folder.join(format!("autosave-{number}.toml"));
            if !path.exists() && free.iter().any(|(_, slot)| slot.stored.is_none()) {
                continue;
            }
            let Some(slot) = Slot::take(path, &mut news)? else { continue };
            other_windows.extend(slot.stored.clone().map(|snapshot| OtherWindow { path: slot.path.clone(), snapshot }));
            let work = slot.stored.as_ref().and_then(|stored| stored.lesson.as_ref());
            let is_wanted = lesson.is_none() || work.is_some_and(|work| work.path.as_deref() == lesson);
            let unsaved = work.is_some_and(|work| work.unsaved);
            if is_wanted || !unsaved {
                free.push(((!unsaved, !is_wanted, slot.stored.is_none()), slot));
            }
        }
        let (_, Slot { path, lock, stored }) = free
            .into_iter()
            .min_by_key(|(preference, _)| *preference)
            .ok_or_else(|| std::io::Error::other("every autosave slot is in use"))?;
        other_windows.retain(|other| other.path != path);
        let ((sender, snapshots), news) = (mpsc::channel::<Snapshot>(), Arc::new(Mutex::new(news)));
        let reported = news.clone();
        let writer = std::thread::Builder::new().name("autosave".into()).spawn(move || {
            let mut has_failed = false;
            while let Ok(snapshot) = snapshots.recv() {
                let written =
                    files::write_atomically(&path, snapshots.try_iter().last().unwrap_or(snapshot).write().as_bytes());
                if let Err(error) = &written
                    && !has_failed
                {
                    *reported.lock().unwrap_or_else(PoisonError::into_inner) =
                        Some(format!("Autosave failed: {error}. Save your lesson yourself."));
                }
                has_failed = written.is_err();
                std::thread::sleep(WRITE_INTERVAL);
            }
        })?;
        Ok((Self { folder, writer: Some((sender, writer)), news, other_windows, _lock: lock }, stored))
    }

    /// Queues a snapshot for the writer thread, and returns at once.
    pub fn keep(&self, snapshot: Snapshot) {
        if let Some((sender, _)) = &self.writer {
            // The writer only stops when this is dropped.
            let _ = sender.send(snapshot);
        }
    }

    /// Takes the pending message for the user: a damaged autosave, or the first of a run of failed writes.
    pub fn news(&self) -> Option<String> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner).take()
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
        let _ = files::write_atomically(&self.folder.join("recent.txt"), list.as_bytes());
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
