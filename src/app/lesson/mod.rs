//! Lessons in the window: the menu, the strip of scenes, the scene's panel, and their files.

pub mod editor;
pub mod files;
pub mod menu;
pub mod resuming;
pub mod strip;

pub use files::Replacement;
pub use menu::menu;
pub use strip::show_strip;

use super::areas::Areas;
use super::frame::Frame;
use super::host::Host;
use super::{App, slide_view};
use crate::figure::{Ink, TextStyle};
use crate::lesson::autosave::{Autosave, OtherWindow};
use crate::lesson::file::{Lesson, Scene};
use crate::lesson::{LessonEdit, OpenLesson, Place};
use crate::text::capitalised;
use crate::widgets;
use egui::{Context, Ui, vec2};
use std::path::PathBuf;

pub enum LessonCommand {
    /// Puts something else in the open lesson's place, asking first if that would lose work.
    Replace(Replacement),
    /// The answer to that question: save first, or not.
    Decide {
        save: bool,
    },
    Save,
    Export(super::export::What),
    GoTo(Place),
    Edit(LessonEdit),
    UndoEdit,
    RedoEdit,
    AddView,
    Record(bool),
    Copy,
    Paste(String),
    /// Shows or hides the notes, the steps and the later scenes.
    ShowPrivate(bool),
    AnswerOffer(OfferAnswer),
}

/// What to do with the work that another window left.
#[derive(Clone, Copy)]
pub enum OfferAnswer {
    Open,
    Discard,
    /// It is offered again at the next start.
    Later,
}

#[derive(Default)]
pub struct Lessons {
    /// Whether what only the presenter should see is shown. A mirrored screen shows it to the room.
    shows_private: bool,
    copied: Option<String>,

    /// Waits for the answer to "save the changes?", and then for the save.
    waiting: Option<Replacement>,
    may_close: bool,
    autosave: Option<Autosave>,
    /// The work of other windows that is on offer, each with what it holds in words.
    other_work: Vec<(OtherWindow, String)>,
    recent: Vec<PathBuf>,
    window_title: String,
}

impl Lessons {
    pub fn keep_private(&mut self) {
        self.shows_private = false;
    }

    /// Whether a dialog has the keyboard.
    pub fn is_asking(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn stop_waiting(&mut self) {
        self.waiting = None;
    }

    /// What another window left, in words, if that is on offer.
    pub fn offer(&self) -> Option<&str> {
        self.other_work.last().map(|(_, summary)| summary.as_str())
    }

    pub fn news(&self) -> Option<String> {
        self.autosave.as_ref()?.news()
    }
}

/// The slide as the room would see it, beside the scene's panel.
pub fn show_scene(
    ui: &mut Ui,
    areas: &Areas,
    open_lesson: &OpenLesson,
    lessons: &Lessons,
    hosts: &mut [Host],
    frame: &mut Frame,
) {
    let room = areas.board.shrink(16.0);
    let width = room.width().min(room.height() * 1.6);
    let slide = egui::Rect::from_center_size(room.center(), vec2(width, room.height().min(width * 0.75)));
    match open_lesson.scene() {
        None => widgets::write(
            ui,
            room,
            "No scenes yet. Set a game up, then choose Add this view.",
            TextStyle::new(15.0, Ink::Quiet).centred(),
        ),
        Some(scene) if scene.broken => widgets::write(
            ui,
            room,
            "This scene has a mistake, and is skipped when presenting.",
            TextStyle::new(15.0, Ink::Blunder).centred(),
        ),
        Some(_) => {
            slide_view::show(ui, slide, hosts, frame);
            ui.painter().rect_stroke(
                slide,
                0.0,
                (1.0, crate::widgets::style::colour(ui, Ink::Line)),
                egui::StrokeKind::Outside,
            );
        }
    }
    editor::show(ui, areas.side, open_lesson, lessons, frame);
}

impl App {
    pub(super) fn obey_lesson(&mut self, context: &Context, command: LessonCommand) {
        let done = match command {
            LessonCommand::Replace(replacement) => return self.ask_then_replace(context, replacement),
            LessonCommand::Decide { save } => return self.decide(context, save),
            LessonCommand::AnswerOffer(answer) => return self.answer_offer(context, answer),
            LessonCommand::Save => return self.save_lesson(context, None),
            LessonCommand::ShowPrivate(shown) => return self.lessons.shows_private = shown,
            LessonCommand::Export(what) => return self.export.open(context, Some(what), &self.workspace),
            LessonCommand::GoTo(place) => {
                self.workspace.turn_to_lesson();
                return self.open_lesson().go_to(place);
            }
            LessonCommand::RedoEdit => return self.open_lesson().redo_edit(),
            LessonCommand::UndoEdit => return self.open_lesson().undo_edit(),
            LessonCommand::Record(false) => return self.open_lesson().stop_recording(),
            LessonCommand::Copy => {
                self.lessons.copied = self.open_lesson().scene().map(|scene| scene.own_and_other_text().0);
                return self.lessons.copied.iter().for_each(|source| context.copy_text(source.clone()));
            }
            LessonCommand::AddView | LessonCommand::Record(true) => {
                let state = self.workspace.game_state().clone();
                self.lessons.shows_private = true;
                self.open_lesson().add_view(&state, !matches!(command, LessonCommand::AddView))
            }
            LessonCommand::Paste(text) => {
                scenes_in(&text).and_then(|scenes| self.open_lesson().edit(LessonEdit::Insert(scenes)))
            }
            LessonCommand::Edit(edit) => self.open_lesson().edit(edit),
        };
        if let Err(cause) = done {
            self.banner.tell(format!("{}.", capitalised(&cause)));
        }
    }

    /// The open lesson, or a new one where there is none.
    fn open_lesson(&mut self) -> &mut OpenLesson {
        if self.workspace.open_lesson().is_none() {
            self.lessons.shows_private = true;
        }
        self.workspace.open_lesson_or(|| OpenLesson::new(Lesson::new(files::UNTITLED), None))
    }
}

fn scenes_in(text: &str) -> Result<Vec<Scene>, String> {
    Lesson::parse(text).map(|lesson| lesson.scenes).map_err(|_| "what was pasted is no scene".into())
}
