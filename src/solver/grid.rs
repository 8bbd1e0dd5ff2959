//! Labels a game while one of its parts ranges over a box of coordinates. Unlike a [`Table`], a grid may have any
//! number of dimensions, and draws.

use super::questions::Question;
use super::search::LOOKUP_STEPS;
use super::table::Table;
use super::values::ValueOf;
use super::{Game, Meter, Nimber, Outcome, Region, Shortcut, Solver, Stop, Totals};
use itertools::Itertools;
use std::ops::Range;

/// A one-dimensional grid is solved in runs that grow from the shortest to the longest, so that output starts at once.
const SHORTEST_RUN: u64 = 16;
const LONGEST_RUN: u64 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    game: Game,
    part: usize,
    /// The same cells as a table, if they can be read a whole line at a time.
    table: Option<Table>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// Where the sides differ, this is the outcome class.
    pub outcome: Outcome,
    pub value: Option<Nimber>,
}

/// Consecutive cells along the last coordinate.
pub struct Run {
    pub first: Vec<u64>,
    pub length: u64,
}

impl Run {
    pub fn along(&self) -> Range<u64> {
        let start = self.first.last().copied().unwrap_or(0);
        start..start + self.length
    }
}

impl Grid {
    /// Creates the grid of one part. That part's current position is ignored.
    pub fn new(game: &Game, part: usize, dimensions: usize) -> Self {
        let anywhere = game.parts[part].inner.at_numbers(&vec![1; dimensions]);
        let game = anywhere.map_or_else(|| game.clone(), |anywhere| game.with_part(part, anywhere));
        let may_draw = game.may_cycle() || game.may_draw() || game.parts[part].may_never_end();
        // Two heaps are a plane of positions, but the game's own table is a line.
        let own = &game.parts[part].inner;
        let is_its_table = dimensions == 1 || dimensions == 2 && own.at_point([1, 1]) == own.at_numbers(&[1, 1]);
        let is_plain = is_its_table && !game.is_partizan() && !may_draw;
        let table = if is_plain { Table::of(&game, part) } else { None };
        Self { game, part, table }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The index of the part that ranges over the grid.
    pub fn part(&self) -> usize {
        self.part
    }

    /// Whether the grid has no draws and can be read a line at a time, which is fast.
    pub fn is_plain(&self) -> bool {
        self.table.is_some()
    }

    pub fn is_partizan(&self) -> bool {
        self.game.is_partizan()
    }

    /// A cell's value for a table of data: its Grundy value, or where the sides differ its name.
    pub fn value_label(&self, numbers: &[u64], cell: Cell, solver: &Solver, meter: &mut Meter) -> Result<String, Stop> {
        Ok(match self.is_partizan().then(|| self.game_at(numbers)).flatten() {
            Some(game) => ValueOf(game).answer(solver, meter)?.map(|value| value.label()),
            None => cell.value.map(|value| value.0.to_string()),
        }
        .unwrap_or_default())
    }

    /// `None` where the numbers make no position.
    pub fn game_at(&self, numbers: &[u64]) -> Option<Game> {
        Some(self.game.with_part(self.part, self.game.parts[self.part].inner.at_numbers(numbers)?))
    }

    /// Splits a box of coordinates into runs, in lexicographic order.
    pub fn runs(ranges: &[Range<u64>]) -> impl Iterator<Item = Run> + use<> {
        let (along, others) = ranges.split_last().map_or((0..0, &[][..]), |(along, others)| (along.clone(), others));
        let least = if others.is_empty() { SHORTEST_RUN } else { LONGEST_RUN };
        let next = move |last: &Range<u64>| {
            let length = ((last.end - along.start) / 2).clamp(least, LONGEST_RUN);
            (last.end < along.end).then(|| last.end..along.end.min(last.end + length))
        };
        let prefixes = Vec::from(others).into_iter().multi_cartesian_product();
        prefixes.flat_map(move |before| {
            let stretches = std::iter::successors(next(&(along.start..along.start)), next);
            stretches.map(move |stretch| Run {
                first: [&before[..], &[stretch.start]].concat(),
                length: stretch.end - stretch.start,
            })
        })
    }

    /// Solves the far corner first, so that a table is built only once, and one that is too large is refused early.
    pub fn prepare(&self, ranges: &[Range<u64>], values: bool, solver: &Solver, meter: &mut Meter) -> Result<(), Stop> {
        let corner = Run { first: ranges.iter().map(|range| range.end.saturating_sub(1)).collect(), length: 1 };
        match self.table.as_ref().map(|_| self.cells(&corner, values, |_| Ok(true), solver, meter)) {
            // A mistake in the rules may lie in a cell that the caller will skip.
            None | Some(Ok(_) | Err(Stop::Mistake(_))) => Ok(()),
            Some(Err(stop)) => Err(stop),
        }
    }

    /// The totals of a whole box, if the game has a fast path for them.
    pub fn totals(&self, ranges: &[Range<u64>], values: bool, solver: &Solver, meter: &mut Meter) -> Shortcut<Totals> {
        let Some(part) = self.game.lone_part() else { return Ok(None) };
        if !self.is_plain() || (values && self.game.why_no_value().is_some()) {
            return Ok(None);
        }
        let region = Region::exact(ranges[0].clone(), ranges.get(1).cloned().unwrap_or(0..1));
        part.inner.totals(solver, self.game.play, &region, values, meter)
    }

    /// The cells of a box that `keeps` accepts, with their coordinates, in lexicographic order.
    pub fn all_cells(
        &self,
        ranges: &[Range<u64>],
        values: bool,
        keeps: impl Fn(&[u64]) -> Result<bool, Stop>,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Vec<(Vec<u64>, Cell)>, Stop> {
        let mut cells = Vec::new();
        for run in Self::runs(ranges) {
            meter.spend(200 * run.length)?;
            let (before, found) = (&run.first[..run.first.len() - 1], self.cells(&run, values, &keeps, solver, meter)?);
            cells.extend(run.along().zip(found).filter_map(|(last, cell)| Some(([before, &[last]].concat(), cell?))));
        }
        Ok(cells)
    }

    /// Labels a run. A cell is `None` if `keeps` rejects it or its coordinates make no position.
    pub fn cells(
        &self,
        run: &Run,
        values: bool,
        keeps: impl Fn(&[u64]) -> Result<bool, Stop>,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Vec<Option<Cell>>, Stop> {
        let mut numbers = run.first.clone();
        let values = values && (self.table.is_none() || self.game.why_no_value().is_none());
        let line = match run.first[..] {
            [x, _] => Region::exact(x..x + 1, run.along()),
            _ => Region::exact(run.along(), 0..1),
        };
        let tabled = match self.table.as_ref().map(|table| table.line(&line, values, solver, meter)) {
            Some(Err(Stop::Mistake(_))) => None,
            tabled => tabled.transpose()?,
        };
        let mut cells = Vec::with_capacity(run.length as usize);
        for (index, last) in run.along().enumerate() {
            numbers[run.first.len() - 1] = last;
            cells.push(match &tabled {
                _ if !keeps(&numbers)? => None,
                Some(line) => {
                    Some(Cell { outcome: Outcome::green_if(line[index].0 == 0), value: values.then_some(line[index]) })
                }
                None => self.game_at(&numbers).map(|game| cell(&game, values, solver, meter)).transpose()?,
            });
        }
        meter.spend(2 * run.length)?;
        Ok(cells)
    }
}

fn cell(game: &Game, values: bool, solver: &Solver, meter: &mut Meter) -> Result<Cell, Stop> {
    meter.spend(4 * LOOKUP_STEPS)?;
    let outcome = if game.is_partizan() { solver.class(game, meter)? } else { solver.outcome(game, meter)? };
    Ok(Cell { outcome, value: if values { solver.grundy(game, meter)? } else { None } })
}
