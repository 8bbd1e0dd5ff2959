//! What the widgets of one frame read, and where they leave what they ask for.

use super::commands::Command;
use crate::kit::{Insight, Pointing};
use crate::lesson::{Talk, Workspace};
use crate::session::{Action, Desk, Showing, Stage};
use crate::solver::Answers;

/// A pointing, and the index of the desk on show that it is about.
pub type SeatedPointing = (usize, Pointing);

pub struct Frame<'a> {
    pub workspace: &'a Workspace,
    /// The desk now being drawn.
    pub showing: Showing<'a>,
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
        let showing = Showing::of(workspace.stage(), answers, presenting || workspace.talk_on_show().is_some());
        let mut frame = Self {
            workspace,
            showing,
            seat: 0,
            presenting,
            pointed_before,
            pointed: SeatedPointing::default(),
            commands: Vec::new(),
        };
        frame.sit_at_focus();
        frame
    }

    /// Turns to one of the desks on show.
    pub fn sit_at(&mut self, seat: usize) {
        if let Some(showing) = self.showing_at(seat) {
            (self.seat, self.showing) = (seat, showing);
        }
    }

    /// Turns to the desk that the window's controls act on.
    pub fn sit_at_focus(&mut self) {
        self.sit_at(self.workspace.talk_on_show().map_or(0, |talk| talk.slide().focus));
    }

    pub fn showing_at(&self, seat: usize) -> Option<Showing<'a>> {
        let desk = self.workspace.live_desks().get(seat)?;
        let pointing = if self.pointed_before.0 == seat { &self.pointed_before.1 } else { Pointing::NOTHING };
        Some(Showing { stage: desk.stage(), start: desk.start(), pointing, ..self.showing })
    }

    /// The lesson on show, unless it is being presented.
    pub fn editable_talk(&self) -> Option<&'a Talk> {
        self.workspace.talk_on_show().filter(|_| !self.presenting)
    }

    /// `None` on a scene without a game.
    pub fn desk(&self) -> Option<&'a Desk> {
        self.workspace.live_desks().get(self.seat)
    }

    pub fn stage(&self) -> &'a Stage {
        self.showing.stage
    }

    pub fn insight(&self) -> Insight<'a> {
        self.showing.stage.insight(self.showing.answers)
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
