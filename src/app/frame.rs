//! What the widgets of one frame read, and where they leave what they ask for.

use super::commands::Command;
use crate::kit::{Pointing, VisibleAnswers};
use crate::lesson::{OpenLesson, Workspace};
use crate::session::{Action, GameSession, GameState, Renderer};
use crate::solver::Answers;

/// A pointing, and the index of the session on show that it is about.
pub type SeatedPointing = (usize, Pointing);

pub struct Frame<'a> {
    pub workspace: &'a Workspace,
    /// The session now being drawn.
    pub renderer: Renderer<'a>,
    seat: usize,
    presenting: bool,
    pointed_before: &'a SeatedPointing,
    /// What is pointed at now; boards show it in the next frame.
    pointed: SeatedPointing,
    commands: Vec<(usize, Command)>,
}

impl<'a> Frame<'a> {
    pub fn new(
        workspace: &'a Workspace,
        answers: &'a Answers,
        pointed_before: &'a SeatedPointing,
        presenting: bool,
    ) -> Self {
        let renderer =
            Renderer::of(workspace.game_state(), answers, presenting || workspace.open_lesson_on_show().is_some());
        let mut frame = Self {
            workspace,
            renderer,
            seat: 0,
            presenting,
            pointed_before,
            pointed: SeatedPointing::default(),
            commands: Vec::new(),
        };
        frame.sit_at_focus();
        frame
    }

    /// Turns to one of the sessions on show.
    pub fn sit_at(&mut self, seat: usize) {
        if let Some(renderer) = self.renderer_at(seat) {
            (self.seat, self.renderer) = (seat, renderer);
        }
    }

    /// Turns to the session that the window's controls act on.
    pub fn sit_at_focus(&mut self) {
        self.sit_at(self.workspace.open_lesson_on_show().map_or(0, |open_lesson| open_lesson.slide().focus));
    }

    pub fn renderer_at(&self, seat: usize) -> Option<Renderer<'a>> {
        let session = self.workspace.live_sessions().get(seat)?;
        let pointing = if self.pointed_before.0 == seat { &self.pointed_before.1 } else { Pointing::NOTHING };
        Some(Renderer { state: session.game_state(), start: session.start(), pointing, ..self.renderer })
    }

    /// The lesson on show, unless it is being presented.
    pub fn editable_open_lesson(&self) -> Option<&'a OpenLesson> {
        self.workspace.open_lesson_on_show().filter(|_| !self.presenting)
    }

    /// `None` on a scene without a game.
    pub fn session(&self) -> Option<&'a GameSession> {
        self.workspace.live_sessions().get(self.seat)
    }

    pub fn game_state(&self) -> &'a GameState {
        self.renderer.state
    }

    pub fn visible(&self) -> VisibleAnswers<'a> {
        self.renderer.state.visible(self.renderer.answers)
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.commands.push((self.seat, command.into()));
    }

    pub fn act(&mut self, action: Action) {
        self.command(Command::Act(action));
    }

    pub fn point(&mut self, pointing: Pointing) {
        self.pointed = (self.seat, pointing);
    }

    pub fn pointing(&self) -> &Pointing {
        if self.pointed.0 == self.seat { &self.pointed.1 } else { Pointing::NOTHING }
    }

    pub fn finish(self) -> (Vec<(usize, Command)>, SeatedPointing) {
        (self.commands, self.pointed)
    }
}
