//! The table of rules in which no move raises a number. It reads the moves of a range as a run of cells.

use super::cursor::{self, Cursor};
use super::table::{Cell, SearchOrTable, Table, index};
use super::{Numbers, RuleGame};
use crate::language::program::{Clause, Verb};
use crate::language::{MOST_NUMBERS, Slots};
use crate::solver::{Label, Meter, Nimber, Outcome, Play, Rules, Search, Side, Stop};
use fixedbitset::FixedBitSet;
use std::ops::ControlFlow;

/// Cells that lie evenly spaced in the table.
#[derive(Clone, Copy)]
pub struct Run {
    lowest: usize,
    step: usize,
    count: usize,
}

/// A label as a table keeps it.
pub trait Tabled: Label {
    type Cells: Default + Send;
    const BITS: u64;

    fn get(cells: &Self::Cells, index: usize) -> Self;
    fn push(cells: &mut Self::Cells, index: usize, label: Self);
    fn count_run(cells: &Self::Cells, run: Run, tally: &mut Self::Tally) -> ControlFlow<()>;
    /// About the steps that counting a run takes.
    fn steps(run: Run) -> u64;
}

impl Tabled for Outcome {
    /// The green cells.
    type Cells = FixedBitSet;
    const BITS: u64 = 1;

    fn get(cells: &FixedBitSet, index: usize) -> Self {
        Self::green_if(cells[index])
    }

    fn push(cells: &mut FixedBitSet, index: usize, label: Self) {
        if index >= cells.len() {
            cells.grow((index + 1).next_power_of_two());
        }
        cells.set(index, label.is_green());
    }

    fn count_run(cells: &FixedBitSet, Run { lowest, step, count }: Run, tally: &mut Self::Tally) -> ControlFlow<()> {
        let has_green = match step {
            1 if count > 8 => cells.contains_any_in_range(lowest..lowest + count),
            _ => (0..count).any(|place| cells[lowest + place * step]),
        };
        Self::count(tally, Self::green_if(has_green))
    }

    fn steps(run: Run) -> u64 {
        run.count as u64 / if run.step == 1 { 128 } else { 2 }
    }
}

impl Tabled for Nimber {
    type Cells = Vec<u32>;
    const BITS: u64 = 32;

    fn get(cells: &Vec<u32>, index: usize) -> Self {
        Self(cells[index].into())
    }

    fn push(cells: &mut Vec<u32>, _: usize, label: Self) {
        cells.push(label.0 as u32);
    }

    fn count_run(cells: &Vec<u32>, Run { lowest, step, count }: Run, tally: &mut Self::Tally) -> ControlFlow<()> {
        (0..count).try_for_each(|place| Self::count(tally, Self(cells[lowest + place * step].into())))
    }

    fn steps(run: Run) -> u64 {
        2 * run.count as u64
    }
}

/// The cells that a clause leads to. `None` leaves the clause to a [`Cursor`], which knows what a failing line means.
#[inline]
fn run_of(clause: &Clause, direction: &[i64], mut slots: Slots, sides: &[u64]) -> Option<Run> {
    const NO_MOVE: Option<Run> = Some(Run { lowest: 0, step: 1, count: 0 });
    let (mut least, mut most, mut start) = (0, 0, [0; MOST_NUMBERS]);
    if let Some(range) = clause.loops.first() {
        slots[MOST_NUMBERS] = range.first.value(&slots).ok()?;
        let last = range.last.as_ref().map_or(Some(i64::MAX / 2), |last| last.value(&slots).ok())?;
        most = last.checked_sub(slots[MOST_NUMBERS])?.min(if direction.iter().all(|&step| step == 0) {
            0
        } else {
            i64::MAX
        });
    }
    if most < 0 || clause.condition.as_ref().map_or(Some(1), |condition| condition.value(&slots).ok())? == 0 {
        return NO_MOVE;
    }
    for (axis, (amount, &step)) in clause.amounts.iter().zip(direction).enumerate() {
        let amount = amount.value(&slots).ok()?;
        start[axis] = if clause.verb == Verb::Take { slots[axis].checked_sub(amount)? } else { amount };
        match step {
            0 if start[axis] < 0 => return NO_MOVE,
            0 => {}
            1.. => least = least.max(start[axis].div_euclid(step).checked_neg()?),
            ..0 => most = most.min(start[axis].div_euclid(step.checked_neg()?)),
        }
    }
    if least > most {
        return NO_MOVE;
    }
    let cell_at = |steps: i64| {
        let mut to = Numbers::zeros(sides.len());
        for (axis, number) in to.iter_mut().enumerate() {
            *number = steps.checked_mul(direction[axis])?.checked_add(start[axis])? as u64;
        }
        index(sides, &to)
    };
    let first = cell_at(least)?;
    let (last, gaps) = (if most == least { first } else { cell_at(most)? }, (most - least) as usize);
    Some(Run { lowest: first.min(last), step: first.abs_diff(last).checked_div(gaps).unwrap_or(1), count: gaps + 1 })
}

pub struct RunTable<L: Tabled> {
    game: RuleGame,
    play: Play,
    /// The [`Clause::direction`] of each clause.
    directions: Vec<Option<Vec<i64>>>,
    cells: L::Cells,
    tally: L::Tally,
}

impl<L: Tabled> RunTable<L> {
    pub fn beside_search(game: &RuleGame, play: Play) -> SearchOrTable<Self> {
        let directions = game.program().clauses.iter().map(Clause::direction).collect();
        let table =
            Self { game: game.clone(), play, directions, cells: L::Cells::default(), tally: L::Tally::default() };
        SearchOrTable::new(game.clone(), play, Search::default(), table, game.dimensions())
    }

    /// Visits the options of a position.
    #[inline]
    fn each_run(
        &self,
        Cell { sides, at, index: cell }: Cell,
        meter: &mut Meter,
        mut visit: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let (program, slots) = (self.game.program(), cursor::slots_of(at));
        meter.spend(20)?;
        if cursor::ending(program, &slots)?.is_some() {
            return Ok(());
        }
        for (place, (clause, direction)) in program.clauses.iter().zip(&self.directions).enumerate() {
            if let Some(mut run) = direction.as_ref().and_then(|direction| run_of(clause, direction, slots, sides)) {
                // A move that changes nothing is no move.
                run.count -= usize::from(run.count > 0 && run.lowest + (run.count - 1) * run.step == cell);
                meter.spend(clause.cost + L::steps(run))?;
                if run.count > 0 && visit(run).is_break() {
                    return Ok(());
                }
                continue;
            }
            let (mut cursor, mut work) = (Cursor::over(place..place + 1, slots, None), 0);
            while let Some(to) = cursor.next_counting::<Numbers>(program, &mut work, |_| true)? {
                meter.spend(std::mem::take(&mut work))?;
                if visit(Run { lowest: index(sides, &to).ok_or(Stop::Failed)?, step: 1, count: 1 }).is_break() {
                    return Ok(());
                }
            }
            meter.spend(work)?;
        }
        Ok(())
    }
}

impl<L: Tabled> Table for RunTable<L> {
    type Rules = RuleGame;
    type Label = L;
    const BITS: u64 = L::BITS;

    fn get(&self, index: usize) -> L {
        L::get(&self.cells, index)
    }

    fn clear(&mut self) {
        self.cells = L::Cells::default();
    }

    fn charge_for(&self, cell: Cell, meter: &mut Meter) -> Result<(), Stop> {
        self.each_run(cell, meter, |_| ControlFlow::Continue(()))
    }

    #[inline]
    fn push(&mut self, cell: Cell, meter: &mut Meter) -> Result<(), Stop> {
        // The tally is reused for its memory. It is taken out, so that an error cannot leave it half full.
        let (mut tally, mut has_moves) = (std::mem::take(&mut self.tally), false);
        self.each_run(cell, meter, |run| {
            has_moves = true;
            L::count_run(&self.cells, run, &mut tally)
        })?;
        let ending = if has_moves { self.play.when_stuck() } else { self.game.ending(cell.at, self.play, Side::Left) };
        L::push(&mut self.cells, cell.index, L::conclude(&mut tally, ending));
        self.tally = tally;
        Ok(())
    }
}
