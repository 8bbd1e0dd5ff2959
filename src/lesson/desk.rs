//! A stage with undo and redo.

use super::{Action, Stage};
use crate::solver::{Game, Move};
use std::collections::VecDeque;

const UNDO_DEPTH: usize = 500;

pub struct Desk {
    stage: Stage,
    past: VecDeque<Stage>,
    future: Vec<Stage>,
    /// The stage as it was when the drag in progress began.
    before_drag: Option<Stage>,
}

impl Desk {
    pub fn new(stage: Stage) -> Self {
        Self { stage, past: VecDeque::new(), future: Vec::new(), before_drag: None }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The game that boards are sized for. It holds still during a drag.
    pub fn start(&self) -> &Game {
        &self.before_drag.as_ref().unwrap_or(&self.stage).line()[0]
    }

    pub fn apply(&mut self, action: Action) {
        self.end_drag();
        let before = action.is_undoable().then(|| self.stage.clone());
        self.stage.apply(action);
        self.remember(before);
    }

    /// The computer's reply, which is undone together with the move it answers.
    pub fn reply(&mut self, chosen: Move) {
        self.end_drag();
        self.stage.apply(Action::Play(chosen));
        self.future.clear();
    }

    /// Shows what a drag would do if it ended now.
    pub fn drag(&mut self, action: Option<Action>) {
        self.stage = self.before_drag.get_or_insert_with(|| self.stage.clone()).clone();
        if let Some(action) = action {
            self.stage.apply(action);
        }
    }

    /// Keeps what the drag did, as one step to undo.
    pub fn end_drag(&mut self) {
        let before = self.before_drag.take();
        self.remember(before);
    }

    pub fn is_dragging(&self) -> bool {
        self.before_drag.is_some()
    }

    fn remember(&mut self, before: Option<Stage>) {
        if let Some(before) = before.filter(|before| *before != self.stage) {
            if self.past.len() == UNDO_DEPTH {
                self.past.pop_front();
            }
            self.past.push_back(before);
            self.future.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_drag();
        if let Some(earlier) = self.past.pop_back() {
            let left = self.switch_to(earlier);
            self.future.push(left);
        }
    }

    pub fn redo(&mut self) {
        self.end_drag();
        if let Some(later) = self.future.pop() {
            let left = self.switch_to(later);
            self.past.push_back(left);
        }
    }

    /// Keeps the level and the mode, so that undo never uncovers an answer.
    fn switch_to(&mut self, mut stage: Stage) -> Stage {
        stage.apply(Action::SetLevel(self.stage.level()));
        stage.apply(Action::SetMode(self.stage.mode()));
        std::mem::replace(&mut self.stage, stage)
    }
}
