//! Opening and saving lessons, and asking before work is lost.

use super::{LessonCommand, Lessons};
use crate::app::App;
use crate::app::files::FileCommand;
use crate::app::frame::FrameContext;
use crate::app::path_prompt::{PathPurpose, usual_folder};
use crate::figure::TextStyle;
use crate::kit::FileKind;
use crate::lesson::autosave::OtherWindow;
use crate::lesson::file::Lesson;
use crate::lesson::{OpenLesson, bundled};
use crate::text::abridged;
use crate::widgets;
use egui::{Context, Ui, ViewportCommand};
use std::path::{Path, PathBuf};

pub const UNTITLED: &str = "My lesson";

/// What takes the open lesson's place.
#[derive(Clone)]
pub enum Replacement {
    New,
    Bundled(usize),
    File(PathBuf),
    /// A lesson that has been read from this file.
    Read(Box<Lesson>, PathBuf),
    /// The unsaved lesson of another window, with its boards.
    OtherWindow(Box<OtherWindow>),
    Nothing,
    Quit,
}

impl Lessons {
    pub fn set_window_title(&mut self, ui: &Ui, frame: &FrameContext) {
        let open_lesson = frame.workspace.open_lesson();
        let is_unsaved = open_lesson.is_some_and(OpenLesson::is_unsaved);
        let title = open_lesson.map_or("nochance".into(), |open_lesson| {
            format!("{}{} – nochance", abridged(open_lesson.title(), 60), if is_unsaved { " •" } else { "" })
        });
        if title != self.window_title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }

    /// Asks whether to save, while something waits to take the lesson's place.
    pub fn ask_about_changes(&self, ui: &Ui, frame: &mut FrameContext) {
        let (Some(open_lesson), Some(_)) = (frame.workspace.open_lesson(), &self.waiting) else { return };
        let shown = widgets::dialog(ui, "unsaved", 400.0, |ui| {
            ui.heading("Save the changes?");
            widgets::label(
                ui,
                format!("“{}” has changes that are not saved.", abridged(open_lesson.title(), 60)),
                TextStyle::body(),
            );
            ui.horizontal(|ui| {
                if widgets::main_button(ui, "Save").clicked() {
                    frame.command(LessonCommand::Decide { save: true });
                }
                if widgets::button(ui, "Discard the changes").clicked() {
                    frame.command(LessonCommand::Decide { save: false });
                }
                widgets::button(ui, "Cancel").clicked()
            })
            .inner
        });
        if shown.should_close() || shown.inner {
            frame.command(FileCommand::Cancel);
        }
    }
}

impl App {
    /// Holds the window open while there are changes to ask about, and brings it up if it is minimised.
    pub(crate) fn guard_closing(&mut self, context: &Context) {
        let is_unsaved = self.workspace.open_lesson().is_some_and(OpenLesson::is_unsaved);
        if context.input(|input| input.viewport().close_requested()) && is_unsaved && !self.lessons.may_close {
            for command in [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus] {
                context.send_viewport_cmd(command);
            }
            self.ask_then_replace(context, Replacement::Quit);
            context.request_repaint();
        }
    }

    pub(super) fn note_recent(&mut self, path: &Path) {
        if let Some(autosave) = &self.lessons.autosave {
            autosave.note_recent(path);
            self.lessons.recent = autosave.recent_files();
        }
    }

    pub(crate) fn ask_then_replace(&mut self, context: &Context, replacement: Replacement) {
        let replacement = match replacement {
            Replacement::File(path) => match Lesson::open(&path) {
                Ok(lesson) => Replacement::Read(Box::new(lesson), path),
                Err(error) => {
                    self.fail(&error.to_string());
                    return;
                }
            },
            other => other,
        };
        self.files.close_prompt();
        self.lessons.waiting = Some(replacement);
        if !self.workspace.open_lesson().is_some_and(OpenLesson::is_unsaved) {
            self.replace(context);
        }
    }

    pub(super) fn decide(&mut self, context: &Context, save: bool) {
        if save { self.save_lesson(context, None) } else { self.replace(context) }
    }

    /// Carries out the replacement that is waiting, if one is.
    fn replace(&mut self, context: &Context) {
        let Some(replacement) = self.lessons.waiting.take() else { return };
        let open_lesson = match &replacement {
            Replacement::New => Some(OpenLesson::new(Lesson::new(UNTITLED), None)),
            Replacement::Bundled(index) => Some(OpenLesson::new(bundled::all()[*index].1.clone(), None)),
            Replacement::Read(lesson, path) => {
                self.note_recent(path);
                Some(OpenLesson::new((**lesson).clone(), Some(path.clone())))
            }
            Replacement::OtherWindow(other) => {
                self.adopt_work((**other).clone());
                return;
            }
            Replacement::Nothing | Replacement::File(_) => None,
            Replacement::Quit => {
                self.lessons.may_close = true;
                context.send_viewport_cmd(ViewportCommand::Close);
                if !self.workspace.open_lesson().is_some_and(OpenLesson::is_unsaved) {
                    return;
                }
                None
            }
        };
        self.workspace.set_open_lesson(open_lesson);
        self.lessons.shows_private = matches!(replacement, Replacement::New);
        if self.lessons.shows_private {
            self.workspace.turn_to(self.workspace.current())
        } else {
            self.workspace.turn_to_lesson()
        }
    }

    /// The folder of the open lesson, or else of the most recent one.
    pub(crate) fn lesson_folder(&self) -> PathBuf {
        let own = self.workspace.open_lesson().and_then(OpenLesson::path);
        own.or(self.lessons.recent.first().map(PathBuf::as_path))
            .and_then(Path::parent)
            .map_or_else(usual_folder, Path::to_owned)
    }

    /// Saves to `path`, or to the lesson's own file. Where that fails, or there is none, another is asked for.
    pub(crate) fn save_lesson(&mut self, context: &Context, path: Option<PathBuf>) {
        let Some(open_lesson) = self.workspace.open_lesson_mut() else { return };
        if path.is_none() && open_lesson.file_has_changed() {
            self.ask_for_path(PathPurpose::Save, FileKind::Lesson);
            self.fail("the lesson's file has been changed by something else. Save under this new name, or type the old one to replace it");
            return;
        }
        let Some(path) = path.or(open_lesson.path().map(Path::to_owned)) else {
            self.ask_for_path(PathPurpose::Save, FileKind::Lesson);
            return;
        };
        if let Err(error) = open_lesson.save_as(path.clone()) {
            if !self.files.is_asking() {
                self.ask_for_path(PathPurpose::Save, FileKind::Lesson);
            }
            self.fail(&format!("{error}. Your work is kept, and so is the old file"));
            return;
        }
        self.files.close_prompt();
        self.note_recent(&path);
        self.banner.tell(format!("Saved {}", path.display()));
        // The file that is waiting to be opened may be the one just written, so it is read again.
        match self.lessons.waiting.take() {
            Some(Replacement::Read(_, path)) => self.ask_then_replace(context, Replacement::File(path)),
            Some(other) => self.ask_then_replace(context, other),
            None => {}
        }
    }
}
