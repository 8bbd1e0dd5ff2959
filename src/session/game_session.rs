//! A stage in use: undo and redo, the drag in progress, and what waits on the solver.

use super::{Action, Stage, last_slip};
use crate::catalog;
use crate::kit::Level;
use crate::solver::{Answer, Answers, Game};
use std::collections::VecDeque;

const UNDO_DEPTH: usize = 500;
/// How many replaced stages outlast the window.
const MOST_REPLACED: usize = 5;
/// Seconds from the computer knowing who wins to its reply. The time goes into finding the best move, and
/// lets the move before be seen.
const THINKING_TIME: f64 = 0.25;

/// What came of letting time pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tick {
    Idle,
    Changed,
    /// The computer moves in this many seconds.
    Wait(f64),
    /// A review found that no win was thrown away.
    NoSlip,
}

pub struct Desk {
    stage: Stage,
    past: VecDeque<Stage>,
    future: Vec<Stage>,
    /// The stages in `past` that a launch took off the board. They are autosaved, so that undo finds them after a restart.
    replaced: Vec<Stage>,
    /// The stage as it was when the drag in progress began.
    before_drag: Option<Stage>,
    /// When the computer first had a move for the position on the board.
    thinking_since: Option<f64>,
    reviewing: bool,
}

impl Desk {
    pub fn new(stage: Stage) -> Self {
        Self {
            stage,
            past: VecDeque::new(),
            future: Vec::new(),
            replaced: Vec::new(),
            before_drag: None,
            thinking_since: None,
            reviewing: false,
        }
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
        if before.is_some() {
            (self.thinking_since, self.reviewing) = (None, false);
        }
        self.stage.apply(action);
        self.remember(before);
    }

    /// Puts another stage on the desk, as one step to undo.
    pub fn replace(&mut self, stage: Stage) {
        self.end_drag();
        let before = std::mem::replace(&mut self.stage, stage);
        if !before.is_same_work(&self.stage) {
            self.replaced.retain(|known| !known.is_same_work(&before));
            self.replaced.drain(..self.replaced.len().saturating_sub(MOST_REPLACED - 1));
            self.replaced.push(before.clone());
        }
        self.remember(Some(before));
    }

    pub fn replaced(&self) -> &[Stage] {
        &self.replaced
    }

    /// Tries another game in a scene's place, without telling its answer.
    pub fn what_if(&mut self, game: Game) {
        if game != *self.stage.game() {
            let drawings = catalog::carried_drawings(&game, self.stage.drawn_parts());
            self.apply(Action::SetUp(game, drawings));
            self.apply(Action::SetLevel(Level::Hide));
        }
    }

    /// Shows the answers, and goes back to the move that lost the game once that is known.
    pub fn review(&mut self) {
        self.apply(Action::SetStep(None));
        self.reviewing = self.stage.level() > Level::Hide;
    }

    /// Carries on with a review or with the computer's turn. `now` is in seconds.
    pub fn tick(&mut self, answers: &Answers, now: f64) -> Tick {
        if self.reviewing {
            let slip = last_slip(&self.stage, self.stage.insight(answers));
            self.reviewing = slip == Answer::Pending;
            return match slip {
                Answer::Done(Some(index)) => {
                    self.apply(Action::Revisit(index));
                    Tick::Changed
                }
                Answer::Done(None) => Tick::NoSlip,
                _ => Tick::Idle,
            };
        }
        let computer = self.stage.computer().filter(|_| self.stage.awaits_computer());
        let Some(chosen) = computer.and_then(|computer| computer.choice(&self.stage, answers)) else {
            return Tick::Idle;
        };
        let wait = *self.thinking_since.get_or_insert(now) + THINKING_TIME - now;
        if wait > 0.0 {
            return Tick::Wait(wait);
        }
        // The reply is undone together with the move it answers.
        self.end_drag();
        self.stage.apply(Action::Play(chosen));
        self.future.clear();
        self.thinking_since = None;
        Tick::Changed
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
            self.replaced.retain(|known| *known != earlier);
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

    /// Keeps the way of looking, so that undo never uncovers an answer.
    fn switch_to(&mut self, mut stage: Stage) -> Stage {
        stage.look_as(&self.stage);
        (self.thinking_since, self.reviewing) = (None, false);
        std::mem::replace(&mut self.stage, stage)
    }
}
