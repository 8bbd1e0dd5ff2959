//! The table of the values of single items, for a list that is the sum of its items.
//!
//! Along a range, each piece that a move leaves runs evenly through the table. So the values of those moves are the
//! nim-sums of a few runs of cells.

use super::rules::{List, ListGame};
use crate::games::rule::rules::cursor::{Cursor, slots_of};
use crate::games::rule::rules::table::{Cell, SearchOrTable, Table, index};
use crate::language::program::Clause;
use crate::language::{MOST_NUMBERS, Slots};
use crate::solver::{Meter, Nimber, Play, Search, Stop};
use smallvec::SmallVec;
use std::ops::BitXor;

/// Nobody sees this, since [`SearchOrTable`] turns to search.
const NO_TABLE: Stop = Stop::Limit("these rules cannot be worked out in order of size");
const STEPS_A_RUN: u64 = 80;

pub struct PieceTable {
    rules: ListGame,
    /// The [`Clause::slopes`] of each clause whose moves are taken in runs.
    slopes: Vec<Option<Vec<i64>>>,
    values: Vec<u32>,
    /// Which values the options of the next cell have. Its length is a power of two above every value.
    seen: Vec<bool>,
    /// The value of each move of a run.
    sums: Vec<u32>,
}

/// The moves at neighbouring values of a clause's last loop, whether or not its condition allows them.
struct MoveRun<'a> {
    clause: &'a Clause,
    /// The slots of the first move.
    slots: Slots,
    /// For each piece, its cell after the first move, and how far on it is after each next one.
    pieces: SmallVec<[(usize, isize); 4]>,
    count: usize,
}

/// The cell of a piece, its step, and how many steps keep it in the table and before `cell`.
fn follow(piece: &[u64], slopes: Option<&[i64]>, cell: Cell) -> Option<(usize, isize, u64)> {
    let first = index(cell.sides, piece).filter(|&first| first < cell.index)?;
    let Some(slopes) = slopes else { return Some((first, 0, 0)) };
    let (mut step, mut room) = (0i64, u64::MAX);
    for (axis, ((&number, &slope), &side)) in piece.iter().zip(slopes).zip(cell.sides.iter()).enumerate() {
        step = step.checked_mul(side as i64)?.checked_add(slope)?;
        if slope < 0 {
            room = room.min(number / slope.unsigned_abs());
        } else if slope > 0 && axis > 0 {
            room = room.min((side - 1 - number) / slope as u64);
        }
    }
    if step > 0 {
        room = room.min((cell.index - 1 - first) as u64 / step as u64);
    }
    Some((first, step as isize, room))
}

/// Visits all the moves of an item. It fails if one leaves a piece that does not come earlier in the table.
fn each_run(
    rules: &ListGame,
    slopes: &[Option<Vec<i64>>],
    cell: Cell,
    meter: &mut Meter,
    mut visit: impl FnMut(MoveRun, &mut Meter) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let (program, size) = (rules.program(), rules.item_size());
    for (place, (clause, slopes)) in program.clauses.iter().zip(slopes).enumerate() {
        let (mut cursor, mut work) = (Cursor::over(place..place + 1, slots_of(cell.at), None), 0);
        while let Some(left) = cursor.next_counting::<List>(program, &mut work, |_| true)? {
            let slots = *cursor.slots();
            let (mut pieces, mut most) = (SmallVec::new(), if slopes.is_some() { cell.index as u64 } else { 0 });
            for (number, piece) in left.chunks(size).enumerate() {
                let slopes = slopes.as_ref().map(|slopes| &slopes[number * size..][..size]);
                let (first, step, room) = follow(piece, slopes, cell).ok_or(NO_TABLE)?;
                pieces.push((first, step));
                most = most.min(room);
            }
            let count = 1 + cursor.skip(most);
            meter.spend(std::mem::take(&mut work) + STEPS_A_RUN + count * (1 + pieces.len() as u64) / 3)?;
            visit(MoveRun { clause, slots, pieces, count: count as usize }, meter)?;
        }
        meter.spend(work + STEPS_A_RUN)?;
    }
    Ok(())
}

impl MoveRun<'_> {
    fn add_up(&self, values: &[u32], sums: &mut Vec<u32>) {
        sums.clear();
        sums.resize(self.count, 0);
        for &(first, step) in &self.pieces {
            let add = |(sum, value): (&mut u32, &u32)| *sum ^= value;
            // Neighbouring cells are read many at a time.
            match step {
                1 => sums.iter_mut().zip(&values[first..]).for_each(add),
                -1 => sums.iter_mut().zip(values[..=first].iter().rev()).for_each(add),
                _ => sums
                    .iter_mut()
                    .zip((0..).map(|place| &values[first.wrapping_add_signed(place * step)]))
                    .for_each(add),
            }
        }
    }

    /// Whether the condition allows the move at this place in the run.
    fn allows(&self, place: usize, meter: &mut Meter) -> Result<bool, Stop> {
        let (Some(condition), 1..) = (&self.clause.condition, place) else { return Ok(true) };
        let mut slots = self.slots;
        slots[MOST_NUMBERS + self.clause.loops.len() - 1] += place as i64;
        meter.spend(self.clause.cost)?;
        condition.value(&slots).map(|value| value != 0).or(Err(NO_TABLE))
    }
}

impl PieceTable {
    /// The rules must be impartial, and a list the sum of its items. `None` if a number of a piece never changes, since
    /// play then reaches only one slice of the table.
    pub fn beside_search(rules: &ListGame) -> Option<SearchOrTable<Self>> {
        let (clauses, size) = (&rules.program().clauses, rules.item_size());
        if (0..size).any(|axis| clauses.iter().all(|clause| clause.keeps(axis))) {
            return None;
        }
        // A run tests only some of its moves, and so could miss a division by zero.
        let slopes = |clause: &Clause| match &clause.condition {
            Some(condition) if condition.may_be_undefined() => None,
            _ => clause.slopes(),
        };
        let slopes = clauses.iter().map(slopes).collect();
        let table = Self { rules: rules.clone(), slopes, values: Vec::new(), seen: vec![false], sums: Vec::new() };
        Some(SearchOrTable::new(rules.clone(), Play::Normal, Search::splitting(BitXor::bitxor), table, size))
    }
}

impl Table for PieceTable {
    type Rules = ListGame;
    type Label = Nimber;
    /// Each cell has a value, and can add one entry to `sums` and two to `seen`.
    const BITS: u64 = 80;

    fn get(&self, index: usize) -> Nimber {
        Nimber(self.values[index].into())
    }

    fn clear(&mut self) {
        self.values = Vec::new();
    }

    fn charge_for(&self, cell: Cell, meter: &mut Meter) -> Result<(), Stop> {
        each_run(&self.rules, &self.slopes, cell, meter, |_, _| Ok(()))
    }

    fn push(&mut self, cell: Cell, meter: &mut Meter) -> Result<(), Stop> {
        let Self { rules, slopes, values, seen, sums } = self;
        meter.spend(seen.len() as u64 / 4)?;
        seen.fill(false);
        each_run(rules, slopes, cell, meter, |run, meter| {
            run.add_up(values, sums);
            for (place, &value) in sums.iter().enumerate() {
                // Most values have been seen, which spares the condition.
                if !seen[value as usize] && run.allows(place, meter)? {
                    seen[value as usize] = true;
                }
            }
            Ok(())
        })?;
        let mex = seen.iter().position(|&is_seen| !is_seen).unwrap_or(seen.len());
        values.push(mex as u32);
        seen.resize(seen.len().max((mex + 1).next_power_of_two()), false);
        Ok(())
    }
}
