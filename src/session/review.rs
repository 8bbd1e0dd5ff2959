//! Judging the moves that were played.

use super::{GameState, Player};
use crate::kit::VisibleAnswers;
use crate::solver::{Answer, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The move left a green position.
    Winning,
    /// The move threw away a win or a draw.
    Blunder,
    /// No move would have done better.
    Hopeless,
}

/// Judges the move at this index, as far as the answers may be told.
pub fn judge(state: &GameState, index: usize, visible: VisibleAnswers) -> Answer<Judgement> {
    let [before, after] = [index, index + 1].map(|moves| visible.outcome(&state.line()[moves]));
    match (before, after) {
        (_, Answer::Done(Outcome::Previous)) => Answer::Done(Judgement::Winning),
        (before, Answer::Done(after)) => before.map(|before| {
            if before.is_green() || (before, after) == (Outcome::Draw, Outcome::Draw) {
                Judgement::Hopeless
            } else {
                Judgement::Blunder
            }
        }),
        (_, unknown) => unknown.map(|_| Judgement::Hopeless),
    }
}

/// The index of the last move with which a person threw a win away.
pub fn last_blunder(state: &GameState, visible: VisibleAnswers) -> Answer<Option<usize>> {
    for index in (0..state.moves().len()).rev().filter(|&index| !state.is_computer(Player::after(index))) {
        match judge(state, index, visible) {
            Answer::Done(Judgement::Winning | Judgement::Hopeless) => {}
            blunder_or_unknown => return blunder_or_unknown.map(|_| Some(index)),
        }
    }
    Answer::Done(None)
}
