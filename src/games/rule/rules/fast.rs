//! The fast path of rule files in which the same amounts can be taken everywhere.

use super::sieve::Sieve;
use super::{Numbers, RuleGame};
use crate::solver::{FastPath, Meter, Outcome, Play, Shortcut};

pub struct Subtraction {
    game: RuleGame,
    play: Play,
    sieve: Sieve,
}

impl Subtraction {
    pub fn new(game: &RuleGame, play: Play) -> Self {
        let play = if game.program().is_misere { Play::Misere } else { play };
        Self { game: game.clone(), play, sieve: Sieve::default() }
    }
}

impl FastPath<RuleGame> for Subtraction {
    #[inline]
    fn outcome(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Outcome> {
        self.sieve.outcome(self.game.program(), self.play, at, meter)
    }
}
