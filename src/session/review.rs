//! Judging the moves that were played.

use super::{Player, Stage};
use crate::kit::Insight;
use crate::solver::{Answer, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It left green.
    Winning,
    /// It left less than was to be had.
    Blunder,
    /// No move would have done better.
    Hopeless,
}

/// Judges the move at this index, as far as the answers may be told.
pub fn judge(stage: &Stage, index: usize, insight: Insight) -> Answer<Judgement> {
    let [before, after] = [index, index + 1].map(|moves| insight.outcome(&stage.line()[moves]));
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
pub fn last_slip(stage: &Stage, insight: Insight) -> Answer<Option<usize>> {
    for index in (0..stage.moves().len()).rev().filter(|&index| !stage.is_computer(Player::after(index))) {
        match judge(stage, index, insight) {
            Answer::Done(Judgement::Winning | Judgement::Hopeless) => {}
            blunder_or_unknown => return blunder_or_unknown.map(|_| Some(index)),
        }
    }
    Answer::Done(None)
}
