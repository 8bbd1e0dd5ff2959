//! A state in use: undo and redo, the drag in progress, and what waits on the solver.

use super::{Action, GameState, last_blunder};
use crate::catalog;
use crate::kit::Level;
use crate::kit::Mode;
use crate::solver::{Answer, Answers, Game};
use itertools::Itertools;
use std::collections::VecDeque;

const UNDO_DEPTH: usize = 500;
/// How many replaced states are kept for the autosave.
const MOST_REPLACED: usize = 10;
/// Seconds from the computer knowing who wins to its reply. The time goes into finding the best move, and
/// lets the move before be seen.
const THINKING_TIME: f64 = 0.25;

/// The result of [`GameSession::tick`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tick {
    Idle,
    Changed,
    /// The computer moves in this many seconds.
    Wait(f64),
    /// A review found that no win was thrown away.
    NoBlunder,
}

/// A level that guessing or the computer replaced by Hide, to go back to when they end.
struct Hiding {
    level: Level,
    is_for_guessing: bool,
    is_for_computer: bool,
}

pub struct GameSession {
    state: GameState,
    past: VecDeque<GameState>,
    future: Vec<GameState>,
    /// The states in `past` that a game given at launch replaced. They are autosaved, so that undo finds them after a
    /// restart.
    replaced: Vec<GameState>,
    /// The state as it was when the drag in progress began.
    before_drag: Option<GameState>,
    /// When the computer first had a move for the position on the board.
    thinking_since: Option<f64>,
    reviewing: bool,
    hiding: Option<Hiding>,
}

impl GameSession {
    pub fn new(state: GameState) -> Self {
        Self {
            state,
            past: VecDeque::new(),
            future: Vec::new(),
            replaced: Vec::new(),
            before_drag: None,
            thinking_since: None,
            reviewing: false,
            hiding: None,
        }
    }

    pub fn game_state(&self) -> &GameState {
        &self.state
    }

    /// The game that boards are sized for. It holds still during a drag.
    pub fn start(&self) -> &Game {
        &self.before_drag.as_ref().unwrap_or(&self.state).line()[0]
    }

    pub fn apply(&mut self, action: Action) {
        self.end_drag();
        let before = action.is_undoable().then(|| self.state.clone());
        if before.is_some() {
            self.stop_waiting();
        }
        if matches!(action, Action::SetLevel(_)) {
            self.hiding = None;
            self.state.apply(action);
        } else {
            self.apply_and_track_hiding(action);
        }
        if let Some(before) = &before
            && !self.state.overlays().is_empty()
            && catalog::rules_text(before.game()) != catalog::rules_text(self.state.game())
        {
            self.state.close_explanations();
        }
        self.remember(before);
    }

    fn apply_and_track_hiding(&mut self, action: Action) {
        let causes = |state: &GameState| (state.mode() == Mode::Guess, state.computer().is_some());
        let (level, (was_guessing, had_computer)) = (self.state.level(), causes(&self.state));
        self.state.apply(action);
        let (is_guessing, has_computer) = causes(&self.state);
        let (guessing_began, computer_began) = (is_guessing && !was_guessing, has_computer && !had_computer);
        if self.state.level() < level && (is_guessing || has_computer) {
            let (is_for_guessing, is_for_computer) = (is_guessing && !computer_began, has_computer && !guessing_began);
            self.hiding = Some(Hiding { level, is_for_guessing, is_for_computer });
        }
        let Some(hiding) = &mut self.hiding else { return };
        hiding.is_for_guessing = is_guessing && (hiding.is_for_guessing || guessing_began);
        hiding.is_for_computer = has_computer && (hiding.is_for_computer || computer_began);
        if !hiding.is_for_guessing && !hiding.is_for_computer {
            self.state.apply(Action::SetLevel(hiding.level.max(self.state.level())));
            self.hiding = None;
        }
    }

    /// Replaces the state, as one step to undo.
    pub fn replace(&mut self, state: GameState) {
        self.end_drag();
        let before = std::mem::replace(&mut self.state, state);
        if !before.has_same_setup(&self.state) {
            self.replaced.retain(|known| !known.has_same_setup(&before));
            if self.replaced.len() == MOST_REPLACED {
                // Drop the state that is quickest to type again.
                let effort_to_retype = |state: &GameState| (state.is_arranged(), catalog::text(&state.line()[0]).len());
                self.replaced
                    .remove(self.replaced.iter().position_min_by_key(|state| effort_to_retype(state)).unwrap_or(0));
            }
            self.replaced.push(before.clone());
        }
        self.remember(Some(before));
    }

    pub fn replaced(&self) -> impl Iterator<Item = &GameState> {
        self.replaced.iter().filter(|state| !state.has_same_setup(&self.state))
    }

    /// Tries another game in place of a scene's, with its answers hidden.
    pub fn what_if(&mut self, game: Game) {
        if game != *self.state.game() {
            let part_states = catalog::carried_states(&game, self.state.parts_with_states());
            self.apply(Action::SetUp(game, part_states));
            self.apply(Action::SetLevel(Level::Hide));
        }
    }

    /// Shows the answers, and goes back to the move that lost the game once that is known.
    pub fn review(&mut self) {
        self.apply(Action::SetStep(None));
        self.reviewing = self.state.level() > Level::Hide;
    }

    /// Carries on with a review or with the computer's turn. `now` is in seconds.
    pub fn tick(&mut self, answers: &Answers, now: f64) -> Tick {
        if self.reviewing {
            let slip = last_blunder(&self.state, self.state.visible(answers));
            self.reviewing = slip == Answer::Pending;
            return match slip {
                Answer::Done(Some(index)) => {
                    self.apply(Action::Revisit(index));
                    Tick::Changed
                }
                Answer::Done(None) => Tick::NoBlunder,
                _ => Tick::Idle,
            };
        }
        if !self.state.awaits_computer() {
            return Tick::Idle;
        }
        let Some(chosen) = self.state.computer().and_then(|computer| computer.choice(&self.state, answers)) else {
            return Tick::Idle;
        };
        let wait = *self.thinking_since.get_or_insert(now) + THINKING_TIME - now;
        if wait > 0.0 {
            return Tick::Wait(wait);
        }
        // The reply is undone together with the move it answers.
        self.end_drag();
        self.state.apply(Action::Play(chosen));
        self.future.clear();
        self.thinking_since = None;
        Tick::Changed
    }

    /// Shows what a drag would do if it ended now.
    pub fn drag(&mut self, action: Option<Action>) {
        self.state = self.before_drag.get_or_insert_with(|| self.state.clone()).clone();
        if let Some(action) = action {
            self.state.apply(action);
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

    /// Abandons a review, and restarts the computer's thinking time.
    fn stop_waiting(&mut self) {
        self.thinking_since = None;
        self.reviewing = false;
    }

    fn remember(&mut self, before: Option<GameState>) {
        if let Some(before) = before.filter(|before| *before != self.state) {
            if self.past.len() == UNDO_DEPTH {
                self.past.pop_front();
            }
            self.past.push_back(before);
            self.future.clear();
        }
    }

    /// The game on the board as it was before the latest run of changes to its rules, which left the position alone.
    pub fn before_rule_changes(&self) -> &Game {
        let now = self.state.game();
        let earlier = self.past.iter().rev().map(GameState::game);
        earlier.take_while(|&game| game != now && now.under(game).as_ref() == Some(game)).last().unwrap_or(now)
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
            let previous = self.switch_to(earlier);
            self.future.push(previous);
        }
    }

    pub fn redo(&mut self) {
        self.end_drag();
        if let Some(later) = self.future.pop() {
            let previous = self.switch_to(later);
            self.past.push_back(previous);
        }
    }

    /// Swaps in a state and returns the old one. The view settings stay, so that undo never uncovers an answer.
    fn switch_to(&mut self, mut state: GameState) -> GameState {
        state.take_view_from(&self.state);
        self.stop_waiting();
        std::mem::replace(&mut self.state, state)
    }
}
