//! Labels the positions of a rule file one after another, in dictionary order.
//!
//! That needs no stack and no hashing. But it labels positions that play may never reach, so search gets a share of the
//! time first.

use super::Numbers;
use crate::solver::{Claim, Label, Meter, Play, Rules, Search, Shortcut, Stop};
use std::ops::Deref;

const MOST_CELLS: u64 = 1 << 27;
/// A table that would take more steps than this is not begun.
const MOST_WORK: u64 = 8_000_000_000;
/// The steps that search gets before a table is even considered.
const FIRST_TRY: u64 = 30_000;
/// Search then gets one step for this many that the table would take.
const STEPS_A_SEARCH_STEP: u64 = 8;
/// Another kind of table is built without a search if it takes fewer steps than this.
const QUICK_TABLE: u64 = 100_000_000;

/// A position, and its place in a table with these sides.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub sides: &'a Numbers,
    pub at: &'a Numbers,
    pub index: usize,
}

/// Labels that each follow from earlier ones. [`Stop::Mistake`] and [`Stop::Limit`] leave a position to search.
pub trait Table {
    type Rules: Rules<Position: Deref<Target = [u64]>>;
    type Label: Label;
    /// The memory that a cell takes.
    const BITS: u64;

    fn get(&self, index: usize) -> Self::Label;
    fn clear(&mut self);
    /// Charges the most that labelling a cell could take, without reading the table.
    fn charge_for(&self, cell: Cell, meter: &mut Meter) -> Result<(), Stop>;
    /// Labels the next cell.
    fn push(&mut self, cell: Cell, meter: &mut Meter) -> Result<(), Stop>;
}

type Position<T> = <<T as Table>::Rules as Rules>::Position;

pub struct SearchOrTable<T: Table> {
    rules: T::Rules,
    play: Play,
    search: Search<T::Rules, T::Label>,
    /// The size of the table along each axis but the first, along which it grows.
    sides: Numbers,
    table: T,
    filled: usize,
    /// Whether the rules have failed somewhere in the table. Play may never get there, so search goes on alone.
    has_failed: bool,
    claim: Claim,
}

/// The place of a position in a table with these sides. `None` if it lies outside.
#[inline]
pub fn index(sides: &[u64], at: &[u64]) -> Option<usize> {
    let place = |index: u64, (side, number): (&u64, &u64)| {
        index.checked_mul(*side)?.checked_add(*number).filter(|_| number < side)
    };
    sides.iter().zip(at).skip(1).try_fold(at[0], place).filter(|&index| index < MOST_CELLS).map(|index| index as usize)
}

impl<T: Table> SearchOrTable<T> {
    pub fn new(rules: T::Rules, play: Play, search: Search<T::Rules, T::Label>, table: T, dimensions: usize) -> Self {
        let sides = Numbers::zeros(dimensions);
        Self { rules, play, search, sides, table, filled: 0, has_failed: false, claim: Claim::default() }
    }

    /// The label of a position that the table holds.
    #[inline]
    pub fn known(&self, at: &[u64]) -> Option<T::Label> {
        index(&self.sides, at).filter(|&index| index < self.filled).map(|index| self.table.get(index))
    }

    pub fn label(&mut self, at: &Position<T>, meter: &mut Meter) -> Result<T::Label, Stop> {
        if let Some(label) = self.known(at) {
            return Ok(label);
        } else if let Some(label) = self.searched_within(FIRST_TRY, at, meter)? {
            return Ok(label);
        }
        let mut sides = self.sides;
        for (side, &number) in sides.iter_mut().zip(at.iter()).skip(1).filter(|(side, number)| **number >= **side) {
            *side = (number + 1).max(*side + *side / 2);
        }
        let Some((last, work)) = self.estimate(&sides, &Numbers::of(at), meter) else {
            return self.searched(at, meter);
        };
        if let Some(label) = self.searched_within(work / STEPS_A_SEARCH_STEP, at, meter)? {
            return Ok(label);
        } else if sides != self.sides {
            self.table.clear();
            (self.sides, self.filled, self.claim) = (sides, 0, Claim::default());
        }
        match self.fill_to(last, meter) {
            Err(Stop::Mistake(_) | Stop::Limit(_)) => self.has_failed = true,
            Err(Stop::Memory(_)) => {}
            filled => return filled.map(|()| self.table.get(last)),
        }
        self.searched(at, meter)
    }

    /// Asks another table, which would take `steps` to reach the position, after search has had its share of those.
    #[inline]
    pub fn search_then(
        &mut self,
        at: &Position<T>,
        steps: u64,
        meter: &mut Meter,
        ask: impl FnOnce(&mut Meter) -> Shortcut<T::Label>,
    ) -> Shortcut<T::Label> {
        let share = steps.min(MOST_WORK) / STEPS_A_SEARCH_STEP;
        let found = if steps < QUICK_TABLE { None } else { self.searched_within(share, at, meter)? };
        if found.is_some() { Ok(found) } else { ask(meter) }
    }

    fn searched_within(&mut self, steps: u64, at: &Position<T>, meter: &mut Meter) -> Shortcut<T::Label> {
        meter.within(steps, |meter| self.searched(at, meter))
    }

    fn searched(&mut self, at: &Position<T>, meter: &mut Meter) -> Result<T::Label, Stop> {
        self.search.label(&self.rules, self.play, at, meter)
    }

    /// The cell of a position and the work of reaching it, judged by its own moves. `None` if a table is out of reach.
    fn estimate(&self, sides: &Numbers, at: &Numbers, meter: &mut Meter) -> Option<(usize, u64)> {
        let (last, before) = (index(sides, at).filter(|_| !self.has_failed)?, meter.spent());
        let cells = (last + 1 - if *sides == self.sides { self.filled } else { 0 }) as u64;
        let charge = |meter: &mut Meter| self.table.charge_for(Cell { sides, at, index: last }, meter);
        // The average cell has half the moves of the last.
        meter.within((2 * MOST_WORK.min(meter.steps_left()) / cells).min(10_000_000), charge).ok()??;
        Some((last, (meter.spent() - before) * cells / 2))
    }

    /// If the meter stops the work, the finished cells are kept.
    fn fill_to(&mut self, last: usize, meter: &mut Meter) -> Result<(), Stop> {
        // A growing vector can take twice the room that its cells need.
        let bytes = ((last as u64 + 1) * T::BITS / 4).saturating_sub(self.claim.bytes());
        meter.grow(&mut self.claim, bytes)?;
        let mut at = self.sides;
        for index in self.filled..=last {
            at[0] = (1..at.len()).rev().fold(index as u64, |rest, axis| {
                at[axis] = rest % self.sides[axis];
                rest / self.sides[axis]
            });
            self.table.push(Cell { sides: &self.sides, at: &at, index }, meter)?;
            self.filled += 1;
        }
        Ok(())
    }
}
