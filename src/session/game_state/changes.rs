//! What each action does to a state.

use super::reveals_answers;
use crate::kit::OverlayKind;
use crate::kit::explanation::CommonOverlay;
use crate::kit::{Guesses, Intent, Level, Mode, PartState, ViewKind};
use crate::session::{Action, GameState, Topic};
use crate::solver::{Game, Move};

impl GameState {
    pub fn apply(&mut self, action: Action) {
        let guessed_at = (self.mode == Mode::Guess).then(|| self.game().clone());
        // One thing is explained at a time.
        if matches!(action, Action::SetStep(Some(_)) | Action::SetOverlays(_)) {
            self.apply_scripted(Action::Why(None));
        }
        self.apply_scripted(action);
        if let Some(game) = guessed_at {
            self.hide_a_new_position(&game);
        }
    }

    /// While the audience is guessing, revealing one position must not reveal the next.
    pub(super) fn hide_a_new_position(&mut self, before: &Game) {
        if self.mode == Mode::Guess && self.game() != before {
            self.set_level(Level::Hide);
            self.topic = Some(Topic::Guesses);
        }
    }

    /// Like [`Self::apply`], but does not hide a new position during guessing: a lesson decides that itself.
    pub fn apply_scripted(&mut self, action: Action) {
        match action {
            Action::Play(chosen) => {
                self.forget_after(self.shown);
                self.part_states[chosen.part].view.slice.clear();
                let view = &mut self.part_states[chosen.part].view;
                (view.selected, view.first_offered) = Default::default();
                self.line.push(self.game().after(&chosen));
                self.moves.push(chosen);
                self.shown += 1;
                self.topic = Some(Topic::Move);
            }
            Action::Board(part, intent) => self.apply_intent(part, intent),
            Action::SetUp(game, mut part_states) => {
                part_states.resize(game.parts.len(), PartState::default());
                self.part_states = part_states;
                self.start_from(game);
                if self.view_kind == ViewKind::Gallery {
                    self.view_kind = ViewKind::Board;
                }
            }
            Action::Revisit(moves) => {
                self.shown = moves.min(self.moves.len());
                self.pointed = None;
                self.topic = None;
            }
            Action::PlayAgain => self.restart(),
            Action::SetPlay(play) if Game { play, ..self.game().clone() }.why_unplayable().is_some() => {}
            Action::SetPlay(play) => {
                self.line.iter_mut().chain(&mut self.opened).for_each(|game| game.play = play);
                self.guesses = Guesses::default();
                self.disclosure.why = None;
                self.disclosure.hint_for = None;
            }
            Action::SetFirst(side) => self.start_from(self.game().with_turn(side)),
            Action::Pin(game) => {
                if game.is_none() && self.view_kind == ViewKind::Beside {
                    self.view_kind = ViewKind::Board;
                }
                self.pinned = game;
            }
            Action::Conjecture(guess) => {
                if guess.is_none() {
                    self.disclosure.overlays.retain(|(name, _)| *name != CommonOverlay::Proof.name());
                }
                self.conjecture = guess;
            }
            Action::SetOpponent(computer) => {
                // The position on the board is the one to play from, unless it is finished.
                if computer.is_some() && self.computer.is_none() && !self.game().is_over() {
                    self.start_from(self.game().clone());
                }
                self.computer = computer;
                if computer.is_some() {
                    self.restart();
                }
            }
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetLevel(level) => self.set_level(level),
            Action::SetStep(step) => {
                self.set_level(self.level().max(Level::Outcome));
                self.disclosure.step = step;
                self.topic = Some(if step.is_some() { Topic::Colouring } else { Topic::Verdict });
            }
            Action::SetView(view_kind) => {
                if std::mem::replace(&mut self.view_kind, view_kind) == ViewKind::Sequence {
                    self.apply(Action::Why(None));
                }
            }
            Action::SetOverlays(overlays) => {
                // Setting the same overlays again brings their caption back.
                let is_announced = |overlay: &&(&str, u64)| {
                    reveals_answers(overlay.0) && (!self.overlays().contains(overlay) || overlays == self.overlays())
                };
                let added = overlays.iter().rfind(is_announced);
                self.topic = added.map(|(name, _)| Topic::Overlay(name)).or(self.topic);
                self.disclosure.overlays = overlays;
            }
            Action::Why(game) => {
                if game.is_some() {
                    self.topic = Some(Topic::Why);
                } else if self.topic == Some(Topic::Why) {
                    self.topic = None;
                }
                self.disclosure.why = game;
                self.disclosure.why_is_of_value = false;
            }
            Action::Point(chosen) => self.pointed = chosen,
            Action::CheckGuesses(only) => self.guesses.check(only.as_ref()),
            Action::Hint => self.disclosure.hint_for = Some(self.game().clone()),
        }
    }

    /// Does what a gesture on a board asks.
    fn apply_intent(&mut self, part: usize, intent: Intent) {
        match (self.position_meant(part, &intent), intent) {
            (Some(game), Intent::Move(_) | Intent::Inspect(_) | Intent::Walk { .. }) if self.mode == Mode::Guess => {
                self.guesses.cycle(game);
                self.topic = Some(Topic::Guesses);
            }
            (_, Intent::Move(within)) => self.apply(Action::Play(Move { part, within })),
            (_, Intent::Draft(within)) => self.pointed = within.map(|within| Move { part, within }),
            (_, Intent::Stroke(stroke)) => {
                if let Ok((within, change)) = stroke.result.clone() {
                    self.apply(Action::Play(Move { part, within }));
                    self.part_states[part].apply(change);
                }
            }
            (_, Intent::Hint) => self.apply(Action::Hint),
            (_, Intent::Explain(overlay)) => self.apply(Action::SetOverlays(vec![(overlay, 1)])),
            (_, Intent::Why(game)) => {
                self.apply(Action::Why(Some(game)));
                self.disclosure.why_is_of_value = true;
            }
            (_, Intent::WhyNext(game)) => {
                self.disclosure.why = Some(game);
                self.topic = Some(Topic::Why);
            }
            (_, Intent::PickTool(change)) => {
                self.set_mode(Mode::Edit);
                self.part_states[part].apply(change);
            }
            (_, Intent::Start(start)) => {
                let game = self.game().with_part(part, start);
                self.start_from(game.with_play_if_allowed(self.game().play));
                self.view_kind = ViewKind::Board;
            }
            // The window handles these.
            (
                _,
                Intent::Show(_)
                | Intent::ShowLine(_)
                | Intent::Refuse(_)
                | Intent::Open(_)
                | Intent::Save(_)
                | Intent::Launch(_)
                | Intent::Copy(_),
            ) => {}
            (_, Intent::Remove) => {
                let mut game = self.game().clone();
                if game.parts.len() > 1 {
                    game.parts.remove(part);
                    self.part_states.remove(part);
                    self.start_from(game);
                }
            }
            (reached, Intent::Walk { afresh, moves }) => {
                if afresh {
                    self.forget_after(0);
                }
                moves.into_iter().for_each(|chosen| self.apply(Action::Play(chosen)));
                self.opened.retain(|opened| Some(opened) != reached.as_ref());
                self.opened.extend(reached);
            }
            (game, Intent::Edit(_, change)) => {
                // A drag that comes back to where it began must not end the game in play.
                if let Some(game) = game.filter(|game| game != self.game() || self.mode != Mode::Edit) {
                    // Misère play does not apply to rules that now define their own winner.
                    self.start_from(game.with_play_if_allowed(self.game().play));
                }
                if let Some(change) = change {
                    self.part_states[part].apply(change);
                }
            }
            (_, Intent::Arrange(change) | Intent::Look(change)) => self.part_states[part].apply(change),
            // In the middle of a game, a click that misses a move must not take the moves off the board.
            (_, Intent::Inspect(_)) if self.step().is_none() && self.view_kind != ViewKind::Sequence => {
                self.apply(Action::Why(None))
            }
            (game, Intent::Inspect(_)) => {
                self.apply(Action::Why(game.filter(|game| self.level() > Level::Hide && self.why() != Some(game))))
            }
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode == Mode::Guess && self.mode != mode {
            if self.step().is_none() {
                self.set_level(Level::Hide);
            }
            self.topic = Some(Topic::Guesses);
        } else if mode != Mode::Guess && self.mode == Mode::Guess {
            self.guesses = Guesses::default();
            self.topic = None;
        }
        if mode != self.mode {
            self.pointed = None;
        }
        self.mode = mode;
    }

    fn set_level(&mut self, level: Level) {
        self.disclosure.level = level;
        if level == Level::Hide {
            self.close_explanations();
            self.disclosure.step = None;
            self.topic = None;
        } else if self.step().is_none() {
            self.topic = Some(Topic::Verdict);
        }
    }

    pub(in crate::session) fn close_explanations(&mut self) {
        self.disclosure.overlays.retain(|(name, _)| !reveals_answers(name));
        self.disclosure.why = None;
    }

    fn start_from(&mut self, game: Game) {
        self.forget_after(0);
        self.line[0] = game.with_turn(game.turn);
        self.guesses = Guesses::default();
        self.opened.clear();
    }

    fn restart(&mut self) {
        self.forget_after(0);
        self.opened.clear();
        self.set_mode(Mode::Play);
        if self.computer.is_some() {
            self.round += 1;
            self.set_level(Level::Hide);
        }
    }

    fn forget_after(&mut self, moves: usize) {
        self.line.truncate(moves + 1);
        self.moves.truncate(moves);
        self.shown = moves;
        self.disclosure.hint_for = None;
        self.disclosure.why = None;
        self.pointed = None;
        self.topic = self.topic.filter(|topic| !matches!(topic, Topic::Move | Topic::Why));
    }
}
