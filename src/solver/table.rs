//! Tables of a game in which one part ranges over a line or a plane of positions, and questions about them.

use super::period::{self, Period};
use super::questions::Question;
use super::search::LOOKUP_STEPS;
use super::{Game, Meter, Nimber, Part, Play, Region, Solver, Stop};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    game: Game,
    part: usize,
}

impl Table {
    /// The table of one part, whose current position is ignored. Returns `None` if the part has no table.
    pub fn of(game: &Game, part: usize) -> Option<Self> {
        Some(Self { game: game.with_part(part, game.parts[part].inner.at_point([0, 0])?), part })
    }

    /// The game with its first part at the origin, so that a question about its table does not change with each move.
    pub fn anywhere(game: &Game) -> Game {
        Self::of(game, 0).map_or_else(|| game.clone(), |table| table.game)
    }

    pub fn play(&self) -> Play {
        self.game.play
    }

    pub fn game_at(&self, point: [u64; 2]) -> Game {
        let part = &self.game.parts[self.part];
        self.game.with_part(self.part, part.inner.at_point(point).unwrap_or_else(|| part.clone()))
    }

    /// The heap size at which `part` appears in row 0 of this table, if it does.
    pub fn heap_of(&self, part: &Part) -> Option<u64> {
        part.inner.point().map(|[heap, _]| heap).filter(|&heap| self.game_at([heap, 0]).parts[self.part] == *part)
    }

    /// The value at each of [`Region::corners`], in normal play.
    pub fn values(&self, region: &Region, solver: &Solver, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        let mut values = self.game.parts[self.part].inner.cell_values(solver, region, meter)?;
        for (_, other) in self.game.parts.iter().enumerate().filter(|&(index, _)| index != self.part) {
            let other = other.inner.value(solver, meter)?;
            values.iter_mut().for_each(|value| *value = *value ^ other);
        }
        Ok(values)
    }

    /// The cells of a row or a column. Without `values`, every red one counts as 1.
    pub fn line(&self, line: &Region, values: bool, solver: &Solver, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        if values {
            return self.values(line, solver, meter);
        }
        meter.spend(line.block_count())?;
        let mut cells = vec![Nimber(1); line.block_count() as usize];
        for [x, y] in self.greens(line, solver, meter)? {
            cells[(x - line.x.start + y - line.y.start) as usize] = Nimber(0);
        }
        Ok(cells)
    }

    /// Every green point of a region whose stride is 1, in no particular order.
    fn greens(&self, region: &Region, solver: &Solver, meter: &mut Meter) -> Result<Vec<[u64; 2]>, Stop> {
        if let Some(part) = self.game.lone_part() {
            return part.greens(solver, self.play(), region, meter);
        }
        let mut greens = Vec::new();
        for point in region.corners() {
            meter.spend(4 * LOOKUP_STEPS)?;
            if solver.outcome(&self.game_at(point), meter)?.is_green() {
                greens.push(point);
            }
        }
        Ok(greens)
    }
}

/// The values of a range of heaps in normal play or, without `values`, only which heaps are green.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeapValues {
    pub table: Table,
    pub heaps: Range<u64>,
    pub values: bool,
}

impl Question for HeapValues {
    /// Without values, every red heap counts as 1.
    type Answer = Vec<Nimber>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        self.table.line(&Region::exact(self.heaps.clone(), 0..1), self.values, solver, meter)
    }
}

/// The values that occur in each of some columns of heaps, for a plot too wide to show each heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scatter {
    pub row: HeapValues,
    pub heaps_a_column: u64,
}

impl Question for Scatter {
    /// Ascending in each column. Of values too close for any screen to tell apart, only the largest is kept.
    type Answer = Vec<Vec<u64>>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        const LEVELS: u64 = 512;
        let _claim = meter.claim(24 * (self.row.heaps.end - self.row.heaps.start))?;
        let values = self.row.answer(solver, meter)?;
        meter.spend(3 * values.len() as u64)?;
        let coarseness = (values.iter().max().map_or(0, |value| value.0) / LEVELS + 1).next_power_of_two().ilog2();
        let distinct = |column: &[Nimber]| {
            if let [value] = column {
                return vec![value.0];
            }
            let mut levels = [None; LEVELS as usize];
            for value in column {
                let level = &mut levels[(value.0 >> coarseness) as usize];
                *level = (*level).max(Some(value.0));
            }
            levels.into_iter().flatten().collect()
        };
        Ok(values.chunks(self.heaps_a_column as usize).map(distinct).collect())
    }
}

/// The least period of the values of heaps up to `to`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Periodicity {
    pub table: Table,
    pub to: u64,
    /// The search ends short of `to` once it has taken this many steps.
    pub effort: u64,
}

/// The period that [`Periodicity`] found, if any.
pub struct PeriodReport {
    pub period: Option<Period>,
    /// How much the values rise in each lap.
    pub saltus: i64,
    pub proved: bool,
    /// The largest heap that was looked at.
    pub checked_to: u64,
    /// The heaps before the period starts whose values do not fit it.
    pub exceptions: Vec<u64>,
}

impl Question for Periodicity {
    type Answer = PeriodReport;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<PeriodReport, Stop> {
        let theorem = self.table.game.parts[self.table.part].inner.periodicity();
        let (mut values, mut claim, began) = (Vec::new(), meter.claim(0)?, meter.spent());
        if theorem.is_none() && self.effort == u64::MAX {
            // Nothing can end the search early, so a hopeless one is refused before it starts.
            self.table.values(&Region::exact(self.to..self.to + 1, 0..1), solver, meter)?;
        }
        let proved = loop {
            let known = values.len() as u64;
            let length = (known + known / 4).max(64).min(self.to + 1);
            meter.grow(&mut claim, 28 * (length - known))?;
            values.extend(
                self.table.values(&Region::exact(known..length, 0..1), solver, meter)?.iter().map(|value| value.0),
            );
            meter.spend(4 * length)?;
            let proved = theorem.and_then(|theorem| theorem.prove(&values));
            if proved.is_some() || length > self.to || meter.spent() - began > self.effort {
                break proved;
            }
        };
        let (period, saltus) = proved.map(|period| (period, 0)).or_else(|| period::apparent(&values)).unzip();
        let saltus = saltus.unwrap_or(0);
        let is_exception = |period: Period, heap: u64| {
            let laps = (period.start - heap).div_ceil(period.length);
            let later = values[(heap + laps * period.length) as usize];
            i128::from(later) - i128::from(saltus) * i128::from(laps) != values[heap as usize].into()
        };
        let exceptions =
            period.iter().flat_map(|&period| (0..period.start).filter(move |&heap| is_exception(period, heap)));
        Ok(PeriodReport {
            exceptions: exceptions.collect(),
            period,
            saltus,
            proved: proved.is_some(),
            checked_to: values.len() as u64 - 1,
        })
    }
}
