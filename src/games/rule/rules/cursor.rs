//! Lists the moves of a position one at a time, so that a search can pause and resume.

use super::{Numbers, RuleGame};
use crate::language::program::{Clause, WinCondition};
use crate::language::{EvalError, Expression, MOST_LOOPS, MOST_NUMBERS, Program, Slots};
use crate::solver::{MoveSource, Stop};
use crate::text::LARGEST;

/// The most work for finding one move.
const MOST_WORK_A_MOVE: u64 = 60_000_000;
/// The most work for finding all the moves of a position.
const MOST_WORK: u64 = 1_000_000_000;
const TOO_MANY: Stop =
    Stop::Limit("the ranges of these rules are too long, or never end: a position gets a second's work for its moves");

/// Whether the moves tried at a loop's current value all made a number negative. If so, an open range may be over.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Tried {
    #[default]
    Nothing,
    OnlyNegative,
    SomethingThatFits,
}

#[derive(Clone, Default)]
pub struct Cursor {
    slots: Slots,
    /// The last value of each running loop.
    lasts: [i64; MOST_LOOPS],
    tried: [Tried; MOST_LOOPS],
    clause: usize,
    /// How many of the clause's loops are running.
    running: usize,
    /// Whether the innermost running loop must advance before the next move is tried.
    is_stepping: bool,
    pub work: u64,
}

/// The [`MoveSource`] of a rule file, which wraps the result of [`Cursor::at`].
pub struct CursorMoves(pub Result<Option<Cursor>, Stop>);

impl MoveSource<RuleGame> for CursorMoves {
    #[inline(always)]
    fn next_move(&mut self, rules: &RuleGame, work: &mut u64) -> Result<Option<Numbers>, Stop> {
        match &mut self.0 {
            Ok(Some(cursor)) => cursor.next_counting(rules.program(), work, |_| true),
            Ok(None) => Ok(None),
            Err(stop) => Err(stop.clone()),
        }
    }
}

impl Cursor {
    /// Starts before the first move of a position. Returns `None` if the position meets a `wins if` condition.
    pub fn at(program: &Program, at: &Numbers) -> Result<Option<Self>, Stop> {
        let mut cursor = Self::default();
        cursor.slots.iter_mut().zip(at.iter()).for_each(|(slot, &number)| *slot = number as i64);
        for WinCondition { line, condition, .. } in &program.wins {
            if condition.value(&cursor.slots).map_err(|fault| cursor.stop_for_error(program, *line, fault))? != 0 {
                return Ok(None);
            }
        }
        Ok(Some(cursor))
    }

    #[cold]
    fn stop_for_error(&self, program: &Program, line: usize, fault: EvalError) -> Stop {
        Stop::mistake(format!(
            "in line {line} of the rules, {fault} at {}",
            program.axes.naming(&self.slots.map(|slot| slot as u64))
        ))
    }

    /// Returns the position that the next move leaves. The same position may come more than once.
    #[inline]
    pub fn next(&mut self, program: &Program) -> Result<Option<Numbers>, Stop> {
        self.next_where(program, |_| true)
    }

    #[inline]
    pub fn next_where(
        &mut self,
        program: &Program,
        wanted: impl FnMut(&Numbers) -> bool,
    ) -> Result<Option<Numbers>, Stop> {
        self.next_counting(program, &mut 0, wanted)
    }

    /// Returns the next move that is `wanted`, and adds the work of finding it to `work`.
    #[inline(always)]
    fn next_counting(
        &mut self,
        program: &Program,
        work: &mut u64,
        mut wanted: impl FnMut(&Numbers) -> bool,
    ) -> Result<Option<Numbers>, Stop> {
        let most = MOST_WORK.min(self.work + MOST_WORK_A_MOVE);
        while let Some(clause) = program.clauses.get(self.clause) {
            let before = self.work;
            let stepped = self.step(clause);
            *work += self.work - before;
            match stepped {
                Err(fault) => return Err(self.stop_for_error(program, clause.line, fault)),
                Ok(Some(to)) if wanted(&to) => return Ok(Some(to)),
                _ if self.work > most => return Err(TOO_MANY),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Advances the clause's loops once, and returns the move at their new values if it is legal.
    #[inline(always)]
    fn step(&mut self, clause: &Clause) -> Result<Option<Numbers>, EvalError> {
        self.work += clause.cost;
        while self.is_stepping {
            let Some(level) = self.running.checked_sub(1) else {
                self.clause += 1;
                self.is_stepping = false;
                return Ok(None);
            };
            let has_run_out = clause.loops[level].last.is_none() && self.has_run_out(clause, level);
            if has_run_out || self.slots[MOST_NUMBERS + level] >= self.lasts[level] {
                self.running = level;
            } else {
                self.slots[MOST_NUMBERS + level] += 1;
                self.tried[level] = Tried::Nothing;
                self.is_stepping = false;
            }
        }
        self.is_stepping = true;
        while let Some(range) = clause.loops.get(self.running) {
            let first = range.first.value(&self.slots)?;
            let last = range.last.as_ref().map_or(Ok(i64::MAX), |last| last.value(&self.slots))?;
            if first > last {
                return Ok(None);
            }
            self.slots[MOST_NUMBERS + self.running] = first;
            self.lasts[self.running] = last;
            self.tried[self.running] = Tried::Nothing;
            self.running += 1;
        }
        // Where the move would go tells an open range when to stop, whether or not it is allowed.
        let to = self.destination(clause);
        let tried = if matches!(to, Ok(None)) { Tried::OnlyNegative } else { Tried::SomethingThatFits };
        self.tried[..self.running].iter_mut().for_each(|so_far| *so_far = tried.max(*so_far));
        let is_allowed = |condition: &Expression| condition.value(&self.slots).map(|value| value != 0);
        if tried == Tried::OnlyNegative || !clause.condition.as_ref().map_or(Ok(true), is_allowed)? {
            return Ok(None);
        }
        let changes = |to: &Numbers| to.iter().zip(&self.slots).any(|(&then, &now)| then != now as u64);
        Ok(to?.filter(|to| clause.is_pass || changes(to)))
    }

    /// Whether an open range provably has no more moves. A proof costs more than a move, so it is tried only after an
    /// amount was too large, and at powers of two.
    #[inline]
    fn has_run_out(&mut self, clause: &Clause, level: usize) -> bool {
        let value = self.slots[MOST_NUMBERS + level];
        let is_worth_trying = self.tried[level] == Tried::OnlyNegative || value >= 64 && value.count_ones() == 1;
        is_worth_trying && clause.has_run_out(level, &self.slots, &mut self.work)
    }

    /// The position that the clause leads to, or `None` if a number would be negative.
    #[inline(always)]
    fn destination(&self, clause: &Clause) -> Result<Option<Numbers>, EvalError> {
        let mut to = Numbers::zeros(clause.amounts.len());
        for ((number, amount), &now) in to.iter_mut().zip(&clause.amounts).zip(&self.slots) {
            let amount = amount.value(&self.slots)?;
            match if clause.takes { now.saturating_sub(amount) } else { amount } {
                ..0 => return Ok(None),
                value => *number = Some(value as u64).filter(|&value| value <= LARGEST).ok_or(EvalError::Overflow)?,
            }
        }
        Ok(Some(to))
    }
}
