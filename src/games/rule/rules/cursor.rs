//! Lists the moves of a position one at a time, so that a search can pause and resume.

use super::{Numbers, RuleGame};
use crate::language::program::{Clause, Verb};
use crate::language::{Ending, EvalError, Expression, MOST_LOOPS, MOST_NUMBERS, Program, Slots};
use crate::solver::{MoveSource, Side, Stop};
use crate::text::{LARGEST, listed};
use std::ops::{DerefMut, Range};

/// The most work for finding one move.
pub const MOST_WORK_A_MOVE: u64 = 60_000_000;
/// The most work for finding all the moves of a position.
pub const MOST_WORK: u64 = 1_000_000_000;
pub const TOO_MANY: Stop =
    Stop::Limit("the ranges of these rules are too long, or never end: a position gets a second's work for its moves");

/// Whether the moves tried at a loop's current value all made a number negative. If so, an open range may be over.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Tried {
    #[default]
    Nothing,
    OnlyNegative,
    SomethingThatFits,
}

/// The numbers that a move leaves in place of those that it acts on.
pub trait Destination: DerefMut<Target = [u64]> {
    fn zeros(count: usize) -> Self;
}

#[derive(Clone, Default)]
pub struct Cursor {
    slots: Slots,
    /// The last value of each running loop.
    lasts: [i64; MOST_LOOPS],
    tried: [Tried; MOST_LOOPS],
    clause: usize,
    /// It stops before this clause.
    end: usize,
    /// The side whose moves it lists, as the file names the sides.
    side: Option<Side>,
    /// How many of the clause's loops are running.
    running: usize,
    /// Whether the innermost running loop must advance before the next move is tried.
    is_stepping: bool,
    pub work: u64,
    /// Past this much work, it fails with [`TOO_MANY`] at the next try that gives no move.
    pub most_work: u64,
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

pub fn slots_of(numbers: &[u64]) -> Slots {
    let mut slots = Slots::default();
    slots.iter_mut().zip(numbers).for_each(|(slot, &number)| *slot = number as i64);
    slots
}

/// The first ending that holds.
#[inline]
pub fn ending(program: &Program, slots: &Slots) -> Result<Option<Ending>, Stop> {
    for end in &program.endings {
        if end.condition.value(slots).map_err(|fault| stop_for_error(program, end.line, fault, &[], slots))? != 0 {
            return Ok(Some(end.ending));
        }
    }
    Ok(None)
}

#[cold]
fn stop_for_error(program: &Program, line: usize, fault: EvalError, picked: &[i64], slots: &Slots) -> Stop {
    let place = match picked {
        _ if !program.axes.names.is_empty() => format!(" at {}", program.axes.naming(&slots.map(|slot| slot as u64))),
        [] => String::new(),
        _ => format!(" on picking {}", listed(picked, "and")),
    };
    Stop::mistake(format!("in line {line} of the rules, {fault}{place}"))
}

impl Cursor {
    /// Starts before the first move of a position. Returns `None` if an ending holds there.
    pub fn at(program: &Program, at: &[u64], side: Option<Side>) -> Result<Option<Self>, Stop> {
        let slots = slots_of(at);
        Ok(ending(program, &slots)?.is_none().then(|| Self::over(0..program.clauses.len(), slots, side)))
    }

    /// Starts before the first move that these clauses give.
    pub fn over(clauses: Range<usize>, slots: Slots, side: Option<Side>) -> Self {
        Self { slots, clause: clauses.start, end: clauses.end, side, most_work: MOST_WORK, ..Self::default() }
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
    pub fn next_counting<D: Destination>(
        &mut self,
        program: &Program,
        work: &mut u64,
        mut wanted: impl FnMut(&D) -> bool,
    ) -> Result<Option<D>, Stop> {
        let most = self.most_work.min(self.work + MOST_WORK_A_MOVE);
        while let Some(clause) = program.clauses[..self.end].get(self.clause) {
            if self.side.is_some_and(|side| !side.may_make(clause.owner)) {
                self.clause += 1;
                continue;
            }
            let before = self.work;
            let stepped = self.step(clause);
            *work += self.work - before;
            match stepped {
                Err(fault) => {
                    return Err(stop_for_error(program, clause.line, fault, &self.slots[..clause.picked], &self.slots));
                }
                Ok(Some(to)) if wanted(&to) => return Ok(Some(to)),
                _ if self.work > most => return Err(TOO_MANY),
                _ => {}
            }
        }
        Ok(None)
    }

    /// The slots of the move just given.
    pub fn slots(&self) -> &Slots {
        &self.slots
    }

    /// After a move, passes over up to `most` further values of the last loop, and returns how many.
    pub fn skip(&mut self, most: u64) -> u64 {
        let Some(level) = self.running.checked_sub(1) else { return 0 };
        let counter = &mut self.slots[MOST_NUMBERS + level];
        let steps = most.min(self.lasts[level].abs_diff(*counter));
        *counter = counter.saturating_add_unsigned(steps);
        steps
    }

    /// Advances the clause's loops once, and returns the move at their new values if it is legal.
    #[inline(always)]
    fn step<D: Destination>(&mut self, clause: &Clause) -> Result<Option<D>, EvalError> {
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
                let next = clause.loops[level].after(self.slots[MOST_NUMBERS + level], &self.slots)?;
                self.slots[MOST_NUMBERS + level] = next;
                self.tried[level] = Tried::Nothing;
                self.is_stepping = next > self.lasts[level];
            }
        }
        self.is_stepping = true;
        while let Some(range) = clause.loops.get(self.running) {
            let least = range.first.value(&self.slots)?;
            let first =
                if range.members.is_empty() { least } else { range.after(least.saturating_sub(1), &self.slots)? };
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
        let to = self.destination::<D>(clause);
        let tried = if matches!(to, Ok(None)) { Tried::OnlyNegative } else { Tried::SomethingThatFits };
        self.tried[..self.running].iter_mut().for_each(|so_far| *so_far = tried.max(*so_far));
        let is_allowed = |condition: &Expression| condition.value(&self.slots).map(|value| value != 0);
        if tried == Tried::OnlyNegative || !clause.condition.as_ref().map_or(Ok(true), is_allowed)? {
            return Ok(None);
        }
        let changes =
            |to: &D| to.len() != clause.picked || to.iter().zip(&self.slots).any(|(&then, &now)| then != now as u64);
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
    fn destination<D: Destination>(&self, clause: &Clause) -> Result<Option<D>, EvalError> {
        let mut to = D::zeros(clause.amounts.len());
        for (slot, (number, amount)) in to.iter_mut().zip(&clause.amounts).enumerate() {
            let amount = amount.value(&self.slots)?;
            match if clause.verb == Verb::Take { self.slots[slot].saturating_sub(amount) } else { amount } {
                ..0 => return Ok(None),
                value => *number = Some(value as u64).filter(|&value| value <= LARGEST).ok_or(EvalError::Overflow)?,
            }
        }
        Ok(Some(to))
    }
}
