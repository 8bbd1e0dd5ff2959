//! The context of one frame: the state that widgets read, and the queue for their commands.

use super::commands::Command;
use crate::kit::{Pointing, VisibleAnswers};
use crate::lesson::{OpenLesson, Workspace};
use crate::session::{Action, GameSession, GameState, Renderer};
use crate::solver::Answers;

/// The index of a session on show, and what the user is pointing at in it.
pub type SessionPointing = (usize, Pointing);

pub struct FrameContext<'a> {
    pub workspace: &'a Workspace,
    /// The renderer of the selected session, which is the one being drawn.
    pub renderer: Renderer<'a>,
    session_index: usize,
    presenting: bool,
    pointed_before: &'a SessionPointing,
    /// What is pointed at now; boards show it in the next frame.
    pointed: SessionPointing,
    commands: Vec<(usize, Command)>,
}

impl<'a> FrameContext<'a> {
    pub fn new(
        workspace: &'a Workspace,
        answers: &'a Answers,
        pointed_before: &'a SessionPointing,
        presenting: bool,
    ) -> Self {
        let renderer =
            Renderer::of(workspace.game_state(), answers, presenting || workspace.open_lesson_on_show().is_some());
        let mut frame = Self {
            workspace,
            renderer,
            session_index: 0,
            presenting,
            pointed_before,
            pointed: SessionPointing::default(),
            commands: Vec::new(),
        };
        frame.select_focused_session();
        frame
    }

    /// Selects the session that later reads and commands refer to. An index out of range is ignored.
    pub fn select_session(&mut self, session_index: usize) {
        if let Some(renderer) = self.renderer_at(session_index) {
            self.session_index = session_index;
            self.renderer = renderer;
        }
    }

    /// Selects the session that the window's controls act on.
    pub fn select_focused_session(&mut self) {
        self.select_session(self.workspace.open_lesson_on_show().map_or(0, |open_lesson| open_lesson.slide().focus));
    }

    pub fn renderer_at(&self, session_index: usize) -> Option<Renderer<'a>> {
        let session = self.workspace.live_sessions().get(session_index)?;
        let pointing = if self.pointed_before.0 == session_index { &self.pointed_before.1 } else { Pointing::NOTHING };
        Some(Renderer { state: session.game_state(), start: session.start(), pointing, ..self.renderer })
    }

    /// The lesson on show, unless it is being presented.
    pub fn editable_open_lesson(&self) -> Option<&'a OpenLesson> {
        if self.presenting { None } else { self.workspace.open_lesson_on_show() }
    }

    /// The selected session, or `None` on a scene without a game.
    pub fn session(&self) -> Option<&'a GameSession> {
        self.workspace.live_sessions().get(self.session_index)
    }

    pub fn game_state(&self) -> &'a GameState {
        self.renderer.state
    }

    pub fn visible(&self) -> VisibleAnswers<'a> {
        self.renderer.state.visible(self.renderer.answers)
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.commands.push((self.session_index, command.into()));
    }

    pub fn act(&mut self, action: Action) {
        self.command(Command::Act(action));
    }

    pub fn point(&mut self, pointing: Pointing) {
        self.pointed = (self.session_index, pointing);
    }

    pub fn pointing(&self) -> &Pointing {
        if self.pointed.0 == self.session_index { &self.pointed.1 } else { Pointing::NOTHING }
    }

    pub fn finish(self) -> (Vec<(usize, Command)>, SessionPointing) {
        (self.commands, self.pointed)
    }
}
