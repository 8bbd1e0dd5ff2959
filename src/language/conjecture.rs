//! Testing a guess at which positions are green.

use super::{Axes, Condition, with_xor_for_carets};
use crate::solver::grid::{Cell, Grid};
use crate::solver::questions::Question;
use crate::solver::{Meter, Move, Outcome, Solver, Stop};
use std::ops::Range;

/// Which way a claim runs. Its text says so before the condition, as in `only if y < 2x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Exactly,
    OnlyIf,
    If,
}

impl Direction {
    pub const ALL: [Self; 3] = [Self::Exactly, Self::OnlyIf, Self::If];

    pub fn words(self) -> &'static str {
        ["exactly if", "only if", "if"][self as usize]
    }

    /// Splits a claim into its direction and its condition.
    pub fn split(claim: &str) -> (Self, &str) {
        fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
            let (start, rest) = text.trim_start().split_at_checked(words.len())?;
            if start.eq_ignore_ascii_case(words) { rest.strip_prefix(' ') } else { None }
        }
        let rest = after(claim, "green").unwrap_or(claim);
        Self::ALL.into_iter().find_map(|way| Some((way, after(rest, way.words())?))).unwrap_or((Self::Exactly, claim))
    }

    /// Undoes [`Self::split`].
    pub fn claim(self, condition: &str) -> String {
        if self == Self::Exactly { condition.into() } else { format!("{} {condition}", self.words()) }
    }

    fn allows(self, is_green: bool, holds: bool) -> bool {
        match self {
            Self::Exactly => is_green == holds,
            Self::OnlyIf => holds || !is_green,
            Self::If => is_green || !holds,
        }
    }
}

/// A claim about which positions within `ranges` are green.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Conjecture {
    pub grid: Grid,
    pub axes: Axes,
    pub ranges: Vec<Range<u64>>,
    /// A condition, perhaps after its [`Direction`].
    pub guess: String,
    /// Only the positions where this holds are tried.
    pub within: Option<String>,
    /// The search stops at this many counterexamples.
    pub most: usize,
}

pub struct ConjectureResult {
    pub checked: u64,
    /// The counterexamples, in lexicographic order.
    pub wrong: Vec<Vec<u64>>,
    /// The first counterexample's outcome, and its move to green if it has one.
    pub first: Option<(Outcome, Option<Move>)>,
    /// The guess with `xor` for `^`, if the guess fails as written but holds that way.
    pub holds_as: Option<String>,
}

impl Question for Conjecture {
    type Answer = ConjectureResult;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<ConjectureResult, Stop> {
        let found = self.test(solver, meter);
        let has_failed =
            found.as_ref().map_or_else(|stop| matches!(stop, Stop::Mistake(_)), |found| found.first.is_some());
        let holds = |guess: &String| {
            Self { guess: guess.clone(), most: 1, ..self.clone() }
                .test(solver, meter)
                .is_ok_and(|found| found.first.is_none())
        };
        let holds_as = if has_failed { with_xor_for_carets(&self.guess).filter(holds) } else { None };
        match (found, holds_as) {
            (Err(stop), Some(guess)) => Err(Stop::mistake(format!("{stop}. `^` is a power: try `{guess}`"))),
            (found, holds_as) => found.map(|found| ConjectureResult { holds_as, ..found }),
        }
    }
}

impl Conjecture {
    pub(super) fn test(&self, solver: &Solver, meter: &mut Meter) -> Result<ConjectureResult, Stop> {
        let read = |text: &str| Condition::read(text, &self.axes).map_err(|mistake| Stop::mistake(mistake.cause));
        let (direction, guess) = Direction::split(&self.guess);
        let guess = read(guess)?;
        let within = self.within.as_deref().map(read).transpose()?;
        let mut finding = ConjectureResult { checked: 0, wrong: Vec::new(), first: None, holds_as: None };
        let keeps = |numbers: &[u64]| within.as_ref().map_or(Ok(true), |within| within.holds(numbers));
        for run in Grid::runs(&self.ranges) {
            meter.spend(run.length * (guess.cost + within.as_ref().map_or(0, |within| within.cost)))?;
            let cells = self.grid.cells(&run, false, keeps, solver, meter)?;
            let mut numbers = run.first.clone();
            for (last, cell) in run.along().zip(cells) {
                let Some(Cell { outcome, .. }) = cell else { continue };
                numbers[run.first.len() - 1] = last;
                finding.checked += 1;
                if direction.allows(outcome.is_green(), guess.holds(&numbers)?) {
                    continue;
                }
                if finding.first.is_none()
                    && let Some(game) = self.grid.game_at(&numbers)
                {
                    let chosen = if game.is_partizan() { None } else { solver.winning_moves(&game, 1, meter)?.pop() };
                    finding.first = Some((outcome, chosen));
                }
                finding.wrong.push(numbers.clone());
                if finding.wrong.len() == self.most {
                    return Ok(finding);
                }
            }
        }
        Ok(finding)
    }
}
