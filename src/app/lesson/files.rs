//! Opening and saving lessons, and asking before work is lost.

use super::{LessonCommand, Lessons};
use crate::app::App;
use crate::app::commands::Command;
use crate::app::frame::Frame;
use crate::app::graph_files::GraphCommand;
use crate::app::path_prompt::{PathPrompt, Purpose, Reply, usual_folder};
use crate::app::rule_files::{RuleCommand, is_rule_file};
use crate::figure::TextStyle;
use crate::lesson::autosave::OtherWindow;
use crate::lesson::file::Lesson;
use crate::lesson::{OpenLesson, bundled};
use crate::network::file::has_usual_extension;
use crate::text::{abridged, capitalised};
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
    /// A file once it has been read.
    Read(Box<Lesson>, PathBuf),
    /// The unsaved lesson of another window, with its boards.
    OtherWindow(Box<OtherWindow>),
    Nothing,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Open,
    SaveAs,
}

impl Lessons {
    /// Also watches for dropped files.
    pub(crate) fn show_dialogs(&mut self, ui: &Ui, frame: &mut Frame) {
        let open_lesson = frame.workspace.open_lesson();
        let is_unsaved = open_lesson.is_some_and(OpenLesson::is_unsaved);
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            match has_usual_extension(&path) {
                _ if is_rule_file(&path) => frame.command(Command::Rules(RuleCommand::Open(path))),
                true => frame.command(Command::Graph(GraphCommand::Open(path))),
                false => frame.command(LessonCommand::Replace(Replacement::File(path))),
            }
        }
        let title = open_lesson.map_or("nochance".into(), |open_lesson| {
            format!("{}{} – nochance", abridged(open_lesson.title(), 60), if is_unsaved { " •" } else { "" })
        });
        if title != self.window_title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
        let command = match (&mut self.prompt, open_lesson.filter(|_| self.waiting.is_some())) {
            (Some((prompt, errand)), _) => {
                let title = if *errand == Errand::Open { "Open a lesson" } else { "Save the lesson as" };
                prompt.show(ui, title, "A lesson is a .toml file.", |_, _| {}).map(|reply| match reply {
                    Reply::Cancelled => LessonCommand::Dismiss,
                    Reply::Chosen(path) if *errand == Errand::Open => LessonCommand::Replace(Replacement::File(path)),
                    Reply::Chosen(path) => LessonCommand::SaveAs(path),
                })
            }
            (None, Some(open_lesson)) => ask_about_changes(ui, open_lesson),
            (None, None) => None,
        };
        command.into_iter().for_each(|command| frame.command(command));
    }
}

fn ask_about_changes(ui: &Ui, open_lesson: &OpenLesson) -> Option<LessonCommand> {
    let shown = widgets::dialog(ui, "unsaved", 400.0, |ui| {
        ui.heading("Save the changes?");
        widgets::label(
            ui,
            format!("“{}” has changes that are not saved.", abridged(open_lesson.title(), 60)),
            TextStyle::body(),
        );
        ui.horizontal(|ui| {
            let save = widgets::main_button(ui, "Save").clicked().then_some(LessonCommand::Decide { save: true });
            let discard =
                widgets::button(ui, "Discard the changes").clicked().then_some(LessonCommand::Decide { save: false });
            widgets::button(ui, "Cancel").clicked().then_some(LessonCommand::Dismiss).or(save).or(discard)
        })
        .inner
    });
    shown.should_close().then_some(LessonCommand::Dismiss).or(shown.inner)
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

    fn fail(&mut self, cause: &str) {
        match &mut self.lessons.prompt {
            Some((prompt, _)) => prompt.fail(cause),
            None => self.banner.tell(format!("{}.", capitalised(cause))),
        }
    }

    pub(super) fn ask_then_replace(&mut self, context: &Context, replacement: Replacement) {
        let replacement = match replacement {
            Replacement::File(path) => match Lesson::open(&path) {
                Ok(lesson) => Replacement::Read(Box::new(lesson), path),
                Err(error) => return self.fail(&error.to_string()),
            },
            other => other,
        };
        (self.lessons.prompt, self.lessons.waiting) = (None, Some(replacement));
        if !self.workspace.open_lesson().is_some_and(OpenLesson::is_unsaved) {
            self.replace(context);
        }
    }

    pub(super) fn decide(&mut self, context: &Context, save: bool) {
        if save { self.save(context, None) } else { self.replace(context) }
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
            Replacement::OtherWindow(other) => return self.take_up((**other).clone()),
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

    pub(super) fn ask_for_path(&mut self, errand: Errand) {
        let open_lesson = self.workspace.open_lesson();
        let nearby = open_lesson
            .and_then(OpenLesson::path)
            .or(self.lessons.recent.first().map(PathBuf::as_path))
            .and_then(Path::parent);
        let folder = nearby.map_or_else(usual_folder, Path::to_owned);
        let title = open_lesson.map_or(UNTITLED, OpenLesson::title).to_lowercase();
        let words: Vec<&str> =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(6).collect();
        self.lessons.prompt = Some(match errand {
            Errand::Open => (PathPrompt::new(Purpose::Open, &folder.join("")), errand),
            Errand::SaveAs => (
                PathPrompt::for_new_file(
                    &folder,
                    &if words.is_empty() { "lesson".into() } else { words.join("-") },
                    "toml",
                ),
                errand,
            ),
        });
    }

    /// Saves to `path`, or to the lesson's own file. Where that fails, or there is none, another is asked for.
    pub(super) fn save(&mut self, context: &Context, path: Option<PathBuf>) {
        let Some(open_lesson) = self.workspace.open_lesson_mut() else { return };
        if path.is_none() && open_lesson.file_has_changed() {
            self.ask_for_path(Errand::SaveAs);
            return self.fail("the lesson's file has been changed by something else. Save under this new name, or type the old one to replace it");
        }
        let Some(path) = path.or(open_lesson.path().map(Path::to_owned)) else {
            return self.ask_for_path(Errand::SaveAs);
        };
        if let Err(error) = open_lesson.save_as(path.clone()) {
            if self.lessons.prompt.is_none() {
                self.ask_for_path(Errand::SaveAs);
            }
            return self.fail(&format!("{error}. Your work is kept, and so is the old file"));
        }
        self.lessons.prompt = None;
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
