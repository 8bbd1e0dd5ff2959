//! Lessons in the window: the menu, the strip of scenes, the scene's panel, and their files.

mod editor;
mod files;
mod homework;
mod menu;
mod reordering;
mod resuming;
mod strip;

use crate::lesson::file::SceneEdit;
use crate::text::counted;
pub use files::Replacement;
pub use menu::menu;
pub use strip::show_strip;

use super::areas::Areas;
use super::figure_view::FigureView;
use super::frame::FrameContext;
use super::{App, slide_view};
use crate::figure::{Ink, TextStyle};
use crate::lesson::autosave::{Autosave, OtherWindow};
use crate::lesson::file::{Lesson, Scene};
use crate::lesson::{LessonEdit, LessonPosition, OpenLesson};
use crate::text::capitalised;
use crate::widgets;
use egui::{Context, Ui, vec2};
use std::path::PathBuf;

pub enum LessonCommand {
    /// Puts something else in the open lesson's place, asking first if that would lose work.
    Replace(Replacement),
    /// The user's answer to "Save the changes?".
    Decide {
        save: bool,
    },
    Save,
    Export(super::export::ExportKind),
    GoTo(LessonPosition),
    Edit(LessonEdit),
    UndoEdit,
    RedoEdit,
    AddView,
    /// Inserts a scene and turns to it, with the cursor in its title.
    AddScene(Box<Scene>),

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
    /// Whether the notes, steps and later scenes are shown. On a mirrored screen the audience would see them.
    shows_private: bool,
    copied: Option<String>,

    /// The replacement that waits for the answer to "Save the changes?", and then for the save.
    waiting: Option<Replacement>,
    may_close: bool,
    autosave: Option<Autosave>,
    /// The work that other windows left, each with a summary for the banner.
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

    /// A summary of the work that another window left, if any is on offer.
    pub fn offer(&self) -> Option<&str> {
        self.other_work.last().map(|(_, summary)| summary.as_str())
    }

    pub fn news(&self) -> Option<String> {
        self.autosave.as_ref()?.news()
    }
}

/// Shows the slide as the audience would see it, beside the scene's panel.
pub fn show_scene(
    ui: &mut Ui,
    areas: &Areas,
    open_lesson: &OpenLesson,
    lessons: &Lessons,
    views: &mut [FigureView],
    frame: &mut FrameContext,
) {
    let area = areas.board.shrink(16.0);
    let width = area.width().min(area.height() * 1.6);
    let slide = egui::Rect::from_center_size(area.center(), vec2(width, area.height().min(width * 0.75)));
    match open_lesson.scene() {
        None => widgets::write(
            ui,
            area,
            "No scenes yet. Set a game up, then choose Add this view.",
            TextStyle::new(15.0, Ink::Quiet).centred(),
        ),
        Some(scene) if scene.broken => widgets::write(
            ui,
            area,
            "This scene has a mistake, and is skipped when presenting.",
            TextStyle::new(15.0, Ink::Blunder).centred(),
        ),
        Some(_) => {
            slide_view::show(ui, slide, views, frame);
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
    pub(super) fn run_lesson_command(&mut self, context: &Context, command: LessonCommand) {
        if let Err(cause) = self.try_lesson_command(context, command) {
            self.banner.tell(format!("{}.", capitalised(&cause)));
        }
    }

    fn try_lesson_command(&mut self, context: &Context, command: LessonCommand) -> Result<(), String> {
        match command {
            LessonCommand::Replace(replacement) => self.ask_then_replace(context, replacement),
            LessonCommand::Decide { save } => self.decide(context, save),
            LessonCommand::AnswerOffer(answer) => self.answer_offer(context, answer),
            LessonCommand::Save => self.save_lesson(context, None),
            LessonCommand::ShowPrivate(shown) => self.lessons.shows_private = shown,
            LessonCommand::Export(what) => self.export.open(context, Some(what), &self.workspace),
            LessonCommand::GoTo(place) => {
                self.workspace.turn_to_lesson();
                self.open_lesson_or_new().go_to(place);
            }
            LessonCommand::RedoEdit => self.open_lesson_or_new().redo_edit(),
            LessonCommand::UndoEdit => self.open_lesson_or_new().undo_edit(),
            LessonCommand::Record(false) => self.open_lesson_or_new().stop_recording(),
            LessonCommand::Copy => {
                self.lessons.copied = self.open_lesson_or_new().scene().map(|scene| scene.own_and_other_text().0);
                if let Some(source) = &self.lessons.copied {
                    context.copy_text(source.clone());
                }
            }
            LessonCommand::AddView | LessonCommand::Record(true) => {
                let state = self.workspace.game_state().clone();
                let is_recording = !matches!(command, LessonCommand::AddView);
                // A view may be added in the middle of a talk, with the room looking on.
                self.lessons.shows_private |= is_recording;
                self.open_lesson_or_new().add_scene_showing(&state, is_recording)?;
            }
            LessonCommand::Paste(text) => {
                let scenes = scenes_in(&text)?;
                self.open_lesson_or_new().edit(LessonEdit::Insert(scenes))?;
            }
            LessonCommand::Edit(edit) => {
                let (lesson, steps) = (self.open_lesson_or_new(), |lesson: &OpenLesson| {
                    lesson.scene().filter(|scene| !scene.automatic).map_or(0, |scene| scene.steps.len())
                });
                let (before, is_new_start) = (steps(lesson), matches!(edit, LessonEdit::Scene(SceneEdit::Opening(_))));
                lesson.edit(edit)?;
                if is_new_start && steps(lesson) < before {
                    let gone = counted((before - steps(lesson)) as u64, "step", "steps");
                    self.banner
                        .tell(format!("From this start {gone} could not be taken, and went. Ctrl+Z brings all back."));
                }
            }
            LessonCommand::AddScene(scene) => {
                self.lessons.shows_private = true;
                self.open_lesson_or_new().edit(LessonEdit::Insert(vec![*scene]))?;
                self.workspace.turn_to_lesson();
                editor::focus(context, editor::SCENE_TITLE);
            }
        }
        Ok(())
    }

    /// The open lesson, or a new one where there is none.
    fn open_lesson_or_new(&mut self) -> &mut OpenLesson {
        if self.workspace.open_lesson().is_none() {
            self.lessons.shows_private = true;
        }
        self.workspace.open_lesson_or(|| OpenLesson::new(Lesson::new(files::UNTITLED), None))
    }
}

fn scenes_in(text: &str) -> Result<Vec<Scene>, String> {
    Lesson::parse(text).map(|lesson| lesson.scenes).map_err(|_| "what was pasted is no scene".into())
}
