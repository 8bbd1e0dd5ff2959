//! A whole game with one part at each list of numbers in turn, in any number of dimensions, and with draws.

use super::search::LOOKUP_STEPS;
use super::table::Table;
use super::{Game, Meter, Nimber, Outcome, Region, Shortcut, Solver, Stop, Totals};
use itertools::Itertools;
use std::ops::Range;

/// A lone line is worked out in runs that grow from the first length to the second, so that its start comes at once.
const RUNS: (u64, u64) = (16, 1 << 16);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    game: Game,
    part: usize,
    /// Where it can be read a line at a time.
    table: Option<Table>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub outcome: Outcome,
    pub value: Option<Nimber>,
}

/// A stretch along the last coordinate.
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
    /// Where the part stands does not matter.
    pub fn new(game: &Game, part: usize, dimensions: usize) -> Self {
        let anywhere = game.parts[part].inner.at_numbers(&vec![1; dimensions]);
        let game = anywhere.map_or_else(|| game.clone(), |anywhere| game.with_part(part, anywhere));
        let is_plain = dimensions <= 2
            && !game.is_partizan()
            && !game.may_cycle()
            && !game.parts[part].inner.facts().may_never_end;
        Self { table: Table::of(&game, part).filter(|_| is_plain), game, part }
    }

    /// Whether it has no draws, and is quick to read far.
    pub fn is_plain(&self) -> bool {
        self.table.is_some()
    }

    /// `None` where the numbers make no position.
    pub fn game_at(&self, numbers: &[u64]) -> Option<Game> {
        Some(self.game.with_part(self.part, self.game.parts[self.part].inner.at_numbers(numbers)?))
    }

    /// A box, in lexicographic order.
    pub fn runs(ranges: &[Range<u64>]) -> impl Iterator<Item = Run> + use<> {
        let (along, others) = ranges.split_last().map_or((0..0, &[][..]), |(along, others)| (along.clone(), others));
        let least = if others.is_empty() { RUNS.0 } else { RUNS.1 };
        let next = move |last: &Range<u64>| {
            let length = ((last.end - along.start) / 2).clamp(least, RUNS.1);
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

    /// Works out the far corner, so that a table is built once, and one too large is refused before any of it is used.
    pub fn prepare(&self, ranges: &[Range<u64>], values: bool, solver: &Solver, meter: &mut Meter) -> Result<(), Stop> {
        let corner = Run { first: ranges.iter().map(|range| range.end.saturating_sub(1)).collect(), length: 1 };
        match self.table.as_ref().map(|_| self.cells(&corner, values, |_| Ok(true), solver, meter)) {
            // It may lie in a cell that is not wanted.
            None | Some(Ok(_) | Err(Stop::Mistake(_))) => Ok(()),
            Some(Err(stop)) => Err(stop),
        }
    }

    /// For the whole of a box, if the game has a quick way to them.
    pub fn totals(&self, ranges: &[Range<u64>], values: bool, solver: &Solver, meter: &mut Meter) -> Shortcut<Totals> {
        let Some(part) =
            self.game.lone_part().filter(|_| self.is_plain() && (!values || self.game.why_no_value().is_none()))
        else {
            return Ok(None);
        };
        let region = Region::exact(ranges[0].clone(), ranges.get(1).cloned().unwrap_or(0..1));
        part.inner.totals(solver, self.game.play, &region, values, meter)
    }

    /// `None` for a cell that `keeps` turns down, or that is no position.
    pub fn cells(
        &self,
        run: &Run,
        values: bool,
        keeps: impl Fn(&[u64]) -> Result<bool, Stop>,
        solver: &Solver,
        meter: &mut Meter,
    ) -> Result<Vec<Option<Cell>>, Stop> {
        let (mut numbers, values) =
            (run.first.clone(), values && (self.table.is_none() || self.game.why_no_value().is_none()));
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
        meter.spend(2 * run.length).map(|()| cells)
    }
}

fn cell(game: &Game, values: bool, solver: &Solver, meter: &mut Meter) -> Result<Cell, Stop> {
    meter.spend(4 * LOOKUP_STEPS)?;
    Ok(Cell { outcome: solver.outcome(game, meter)?, value: if values { solver.grundy(game, meter)? } else { None } })
}
