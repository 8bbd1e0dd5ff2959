//! Decides a claim about the green positions for all positions at once.
//!
//! Where the moves and the claim are linear, each half of the usual proof is a statement about finite automata that
//! read the numbers' digits, and such statements can be decided. A table is only ever used to refute, or to guess.

mod automaton;
mod cases;
mod decide;
mod halves;
mod numbers;
mod pattern;
mod sets;
mod terms;
#[cfg(test)]
mod tests;
mod translate;
mod words;

pub use words::{Paragraph, Subject};

use super::conjecture::Conjecture;
use super::{Axes, Condition, guesses};
use crate::solver::grid::Grid;
use crate::solver::period::Period;
use crate::solver::questions::Question;
use crate::solver::{Meter, ProvedPattern, Solver, Stop};
use num_bigint::BigUint;
use std::ops::Range;
use std::sync::Arc;

/// The positions that are tried before any automaton is built, and the steps that this may take.
const FIRST_CHECK: (f64, u64) = (1000.0, 30_000_000);
/// The steps for checking a claim that stays open, and for the table from which one is guessed.
const STEPS_FOR_A_TABLE: u64 = 1_000_000_000;
const FARTHEST_CHECKED: u64 = 2_000_000;
const LEAST_STEPS: u64 = 20_000_000;
const MOST_GUESSES_TRIED: usize = 4;

/// Asks whether a claim holds for every position of a table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Prove {
    pub grid: Grid,
    pub axes: Axes,
    /// The game's moves as a rule file, if they can be written as one.
    pub rules: Option<String>,
    /// A condition, perhaps after its [`super::conjecture::Direction`]. Without one, a claim is looked for.
    pub claim: Option<String>,
    /// The claim is only about positions whose numbers are all at least this, and where `within` holds.
    pub from: u64,
    pub within: Option<String>,
}

pub struct ProofResult {
    /// The claim that was given, or found.
    pub claim: Option<String>,
    pub verdict: Verdict,
}

pub enum Verdict {
    Proved(Proof),
    /// A position whose true colour differs from the claim.
    Refuted {
        position: Vec<BigUint>,
        is_green: bool,
    },
    /// No position whose numbers are at most `checked_to` is a counterexample.
    Open {
        reason: String,
        checked_to: Option<u64>,
    },
}

pub struct Proof {
    argument: Argument,
    /// The claim that the argument proves, where the one asked about follows from it.
    lemma: Option<String>,
}

enum Argument {
    /// `pattern` is `None` if the argument covers only some of the positions.
    Halves {
        measure: halves::Measure,
        cases: Option<cases::Cases>,
        pattern: Option<Arc<dyn ProvedPattern>>,
    },
    Period(Period),
}

/// Why the automata cannot go on.
#[derive(Debug)]
pub enum Obstacle {
    Stopped(Stop),
    /// The reason, to follow "because".
    Beyond(String),
    /// An operation needs the other way of writing numbers.
    OtherNumeration,
}

impl Obstacle {
    fn beyond(reason: &str) -> Self {
        Self::Beyond(reason.into())
    }

    /// Brings a [`Stop`] to the outside, where a meter looks for it.
    fn stops_apart<T>(result: Result<T, Self>) -> Result<Result<T, Self>, Stop> {
        match result {
            Err(Self::Stopped(stop)) => Err(stop),
            other => Ok(other),
        }
    }
}

impl From<Stop> for Obstacle {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Question for Prove {
    type Answer = ProofResult;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<ProofResult, Stop> {
        // Running out of steps gives an open verdict, so a try with very few must not be made at all.
        meter.expect(LEAST_STEPS)?;
        let result = match &self.claim {
            Some(claim) => ProofResult { claim: Some(claim.clone()), verdict: self.settle(claim, solver, meter)? },
            None => self.find_and_settle(solver, meter)?,
        };
        if let Verdict::Proved(Proof { argument: Argument::Halves { pattern: Some(pattern), .. }, .. }) =
            &result.verdict
        {
            solver.learn(self.grid.game(), pattern.clone());
        }
        Ok(result)
    }
}

/// Gives `work` at most this many steps. The answer is `None` if it is past a limit.
fn if_feasible<T>(
    steps: u64,
    meter: &mut Meter,
    work: impl FnOnce(&mut Meter) -> Result<T, Stop>,
) -> Result<Option<T>, Stop> {
    match meter.within(steps.min(meter.steps_left() / 2), work) {
        Err(Stop::Memory(_) | Stop::Limit(_) | Stop::Cycle) => Ok(None),
        result => result,
    }
}

impl Prove {
    /// A cube of about this many positions, with its least corner at `from`.
    fn cube(&self, from: u64, positions: f64) -> Vec<Range<u64>> {
        let side = (positions.powf(1.0 / self.axes.names.len() as f64).round() as u64).max(2);
        vec![from..(from + side + 1).min(crate::text::LARGEST + 1); self.axes.names.len()]
    }

    /// The first counterexample in the table, as a verdict.
    fn check(
        &self,
        claim: &str,
        ranges: Vec<Range<u64>>,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Option<Verdict>, Stop> {
        let (grid, axes, within) = (self.grid.clone(), self.axes.clone(), self.within.clone());
        let found = Conjecture { grid, axes, ranges, guess: claim.into(), within, most: 1 }.test(solver, meter)?;
        Ok(found.wrong.first().zip(found.first).map(|(numbers, (outcome, _))| Verdict::Refuted {
            position: numbers.iter().map(|&number| number.into()).collect(),
            is_green: outcome.is_green(),
        }))
    }

    fn settle(&self, claim: &str, solver: &Solver, meter: &mut Meter) -> Result<Verdict, Stop> {
        let (positions, steps) = FIRST_CHECK;
        let first =
            if_feasible(steps, meter, |meter| self.check(claim, self.cube(self.from, positions), solver, meter))?;
        if let Some(refuted) = first.flatten() {
            return Ok(refuted);
        }
        let reason = match self.decide(claim, solver, meter)? {
            Verdict::Open { reason, .. } => reason,
            // Where play counts upwards, the automata find the counterexample that is nearest to the end,
            // and not the least.
            Verdict::Refuted { ref position, is_green }
                if let [found] = &position[..]
                    && let Ok(found @ ..=FARTHEST_CHECKED) = u64::try_from(found) =>
            {
                let earlier =
                    |meter: &mut Meter| self.check(claim, std::iter::once(self.from..found).collect(), solver, meter);
                return Ok(if_feasible(STEPS_FOR_A_TABLE, meter, earlier)?
                    .flatten()
                    .unwrap_or(Verdict::Refuted { position: position.clone(), is_green }));
            }
            settled => return Ok(settled),
        };
        let (mut checked_to, until) = (None, meter.spent() + STEPS_FOR_A_TABLE);
        for positions in (2..=8).map(|power| 10f64.powi(power)) {
            let (ranges, steps) = (self.cube(self.from, positions), until.saturating_sub(meter.spent()));
            match if_feasible(steps, meter, |meter| self.check(claim, ranges.clone(), solver, meter))? {
                Some(Some(refuted)) => return Ok(refuted),
                Some(None) => checked_to = Some(ranges[0].end - 1),
                None => break,
            }
        }
        Ok(Verdict::Open { reason, checked_to })
    }

    /// The formulas that fit the table from `from` on, the shortest first.
    fn guesses(
        &self,
        from: u64,
        within: Option<&str>,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Vec<String>, Stop> {
        let within = within.map(|text| self.read(text)).transpose()?;
        let keeps = |numbers: &[u64]| within.as_ref().map_or(Ok(true), |within| within.holds(numbers));
        let mut fitting = Vec::new();
        // A larger table weeds out what only seemed to fit, and shows longer periods.
        let sizes: &[f64] = if self.axes.names.len() == 1 { &[300.0, 4000.0, 60_000.0] } else { &[2300.0, 10_000.0] };
        for (round, &positions) in sizes.iter().enumerate() {
            if round > 1 && !fitting.is_empty() {
                break;
            }
            let guess = |meter: &mut Meter| {
                let cells = self.grid.all_cells(&self.cube(from, positions), false, keeps, solver, meter)?;
                guesses::fitting(&self.axes, &cells, meter)
            };
            let Some(found) = if_feasible(STEPS_FOR_A_TABLE, meter, guess)? else { break };
            fitting = found;
        }
        fitting.truncate(MOST_GUESSES_TRIED);
        Ok(fitting)
    }

    fn read(&self, condition: &str) -> Result<Condition, Stop> {
        Condition::read(condition, &self.axes).map_err(|mistake| Stop::mistake(mistake.cause))
    }

    fn find_and_settle(&self, solver: &Solver, meter: &mut Meter) -> Result<ProofResult, Stop> {
        let mut unsettled = None;
        for claim in self.guesses(self.from, self.within.as_deref(), solver, meter)? {
            match self.settle(&claim, solver, meter)? {
                verdict @ Verdict::Proved(_) => return Ok(ProofResult { claim: Some(claim), verdict }),
                verdict @ Verdict::Open { .. } => {
                    _ = unsettled.get_or_insert(ProofResult { claim: Some(claim), verdict })
                }
                Verdict::Refuted { .. } => {}
            }
        }
        let reason = "no period, remainder, nim-sum or golden line that was tried fits the colours".into();
        Ok(unsettled.unwrap_or(ProofResult { claim: None, verdict: Verdict::Open { reason, checked_to: None } }))
    }
}
