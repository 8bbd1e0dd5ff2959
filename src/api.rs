//! The library's public face.

use crate::catalog;
use crate::games::text::TextError;
use crate::solver::{self, Budget, Meter, Outcome, Solver, Stop, questions::MOST_MOVES};
use rustc_hash::FxHashSet;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

/// A list of winning moves stops at this many moves, or this many bytes of game text.
const MOST_LISTED: usize = 10_000;
const MOST_BYTES: usize = 10_000_000;

/// Rules and a position. It is read from game text, and prints as game text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game(pub(crate) solver::Game);

/// Who wins a game, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins under best play.
    pub outcome: Outcome,
    /// Every winning move, once for each position it reaches, up to 10,000 moves or 10 MB of text.
    pub winning_moves: Vec<WinningMove>,
    /// Whether the list was cut short.
    pub more: bool,
}

/// A move that leaves the opponent lost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WinningMove {
    /// The move in words, such as "take 3 of each". The wording may change.
    pub words: String,
    /// The game it leaves.
    pub to: Game,
}

impl Game {
    /// Finds who wins, and every winning move.
    ///
    /// # Errors
    /// Where that takes more than the budget.
    pub fn solve(&self, budget: Budget) -> Result<Solution, Stop> {
        let solver = Solver::default();
        self.solve_with(&solver, false, &mut solver.meter(budget, Arc::default()))
    }

    /// The Grundy value, or `None` where the game has none, as under misère play.
    ///
    /// # Errors
    /// Where that takes more than the budget.
    pub fn grundy_value(&self, budget: Budget) -> Result<Option<u64>, Stop> {
        let solver = Solver::default();
        Ok(solver.value(&self.0, &mut solver.meter(budget, Arc::default()))?.map(|value| value.0))
    }

    pub(crate) fn solve_with(&self, solver: &Solver, first_only: bool, meter: &mut Meter) -> Result<Solution, Stop> {
        let outcome = solver.outcome(&self.0, meter)?;
        let moves = solver.winning_moves(&self.0, if first_only { 1 } else { MOST_MOVES }, meter)?;
        let mut solution = Solution { outcome, winning_moves: Vec::new(), more: moves.len() == MOST_MOVES };
        let (mut reached, mut bytes) = (FxHashSet::default(), 0);
        let mut alike = FxHashSet::default();
        for chosen in moves.into_iter().filter(|chosen| alike.insert(self.0.likeness(chosen))) {
            meter.spend(self.0.weight())?;
            let to = Self(self.0.after(&chosen));
            if !reached.insert(to.0.key()) {
                continue;
            }
            let words = catalog::move_text(&self.0, &chosen);
            bytes += to.to_string().len() + words.len();
            if solution.winning_moves.len() == MOST_LISTED || bytes > MOST_BYTES {
                solution.more = true;
                break;
            }
            solution.winning_moves.push(WinningMove { words, to });
        }
        Ok(solution)
    }
}

impl FromStr for Game {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        catalog::read(text).map(Self)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&catalog::text(&self.0))
    }
}
