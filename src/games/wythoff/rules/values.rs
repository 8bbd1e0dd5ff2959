//! Tabulates the Grundy values of Wythoff's game, for which no formula is known.

use crate::engines::rays_and_steps::Piles;
use crate::engines::value_set::ValueSet;
use crate::solver::{Claim, Meter, Nimber, Region, Stop};
use std::collections::VecDeque;

/// Holds the values whose smaller pile is below `narrow` and larger pile below `long`, in a row for each larger pile.
#[derive(Default)]
pub struct ValueTable {
    narrow: u64,
    long: u64,
    values: Vec<u32>,
    /// By symmetry, column k and row k hold the same values and share a set.
    columns: Vec<ValueSet>,
    /// The diagonals' sets, indexed by the column in which each meets the last row.
    diagonals: VecDeque<ValueSet>,
    claim: Claim,
}

/// Where the row of the larger pile `y` starts: rows lengthen until they reach `narrow`.
fn row_start(y: u64, narrow: u64) -> u64 {
    let tapered = y.min(narrow);
    (tapered.saturating_mul(tapered + 1) / 2).saturating_add((y - tapered).saturating_mul(narrow))
}

impl ValueTable {
    #[inline]
    pub fn get(&mut self, [a, b]: Piles, meter: &mut Meter) -> Result<Nimber, Stop> {
        let (x, y) = (a.min(b), a.max(b));
        if x > 0 && (x >= self.narrow || y >= self.long) {
            self.cover(x, y, meter)?;
        }
        Ok(self.known([x, y]))
    }

    pub fn at_corners(&mut self, region: &Region, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        let ([across, up], count) = (region.blocks(), region.block_count());
        meter.expect(count.saturating_mul(4))?;
        let (_claim, mut values) = (meter.claim(count.saturating_mul(8))?, Vec::new());
        if count == 0 {
            return Ok(values);
        }
        self.get([region.x.start + (across - 1) * region.stride, region.y.start + (up - 1) * region.stride], meter)?;
        values.reserve_exact(count as usize);
        for y in region.y.clone().step_by(region.stride as usize) {
            meter.spend(4 * across)?;
            values.extend(region.x.clone().step_by(region.stride as usize).map(|x| self.known([x, y])));
        }
        Ok(values)
    }

    #[inline]
    fn known(&self, [a, b]: Piles) -> Nimber {
        let (x, y) = (a.min(b), a.max(b));
        Nimber(if x == 0 { y } else { self.values[(row_start(y, self.narrow) + x) as usize].into() })
    }

    /// Grows or rebuilds the table so that it holds the cell with smaller pile `x` and larger pile `y`.
    #[cold]
    fn cover(&mut self, x: u64, y: u64, meter: &mut Meter) -> Result<(), Stop> {
        // The margin keeps panning from growing the table at every step.
        let with_margin = |pile: u64| (pile + 1).next_multiple_of((pile / 8).next_power_of_two().max(32));
        let (narrow, long) = (with_margin(x), with_margin(y));
        let both = (narrow.max(self.narrow), long.max(self.long));
        let apart = row_start(long, narrow).saturating_add(self.values.len() as u64);
        let (narrow, long) = if row_start(both.1, both.0) <= apart.saturating_mul(4) { both } else { (narrow, long) };
        // The rows so far can be kept only if none of them would change its length.
        if long < self.long || narrow != self.narrow && narrow.min(self.narrow) < self.long {
            *self = Self::default();
        }
        self.lengthen(narrow, long, meter)
    }

    /// Adds rows up to `long`. If the meter stops the work, the finished rows are kept.
    fn lengthen(&mut self, narrow: u64, long: u64, meter: &mut Meter) -> Result<(), Stop> {
        // No value exceeds the sum of the piles.
        let (cells, largest) = (row_start(long, narrow), narrow + long);
        let bytes =
            cells.saturating_mul(4).saturating_add((2 * narrow + 1).saturating_mul(ValueSet::bytes_for(largest)));
        let (more, cell_steps) = (bytes.saturating_sub(self.claim.bytes()), 12 + narrow / 200);
        drop(meter.claim(more)?);
        meter.expect((cells - self.values.len() as u64).saturating_mul(cell_steps))?;
        meter.grow(&mut self.claim, more)?;

        let (width, largest) = (narrow as usize, largest as usize);
        self.narrow = narrow;
        self.values.reserve_exact(cells as usize - self.values.len());
        self.columns.resize(width, ValueSet::default());
        let mut row = ValueSet::default();
        for set in self.columns.iter_mut().chain(&mut self.diagonals).chain([&mut row]) {
            set.make_room_for(largest);
        }
        for y in self.long as usize..long as usize {
            let length = width.min(y + 1);
            meter.spend(length as u64 * cell_steps)?;
            // A diagonal that has left the table hands its set to the one that enters.
            let left = if self.diagonals.len() >= length { self.diagonals.pop_back() } else { None };
            let mut entering = left.unwrap_or_else(|| ValueSet::up_to(largest));
            // No value is below the larger pile less twice the smaller.
            for set in [&mut row, &mut entering] {
                set.restart(y.saturating_sub(2 * width), y + 2 * width);
            }
            self.diagonals.push_front(entering);
            let (first, rest) = self.diagonals.as_mut_slices();
            let (near, far) = self.columns[..length].split_at_mut(first.len());
            value_cells(&mut row, near, first, &mut self.values);
            value_cells(&mut row, far, rest, &mut self.values);
            if let Some(column) = self.columns.get_mut(y) {
                column.clone_from(&row);
            }
            self.long += 1;
        }
        Ok(())
    }
}

/// A cell's value is the first one missing from its row, its column and its diagonal.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn value_cells(row: &mut ValueSet, columns: &mut [ValueSet], diagonals: &mut [ValueSet], values: &mut Vec<u32>) {
    for (column, diagonal) in columns.iter_mut().zip(diagonals) {
        let value = ValueSet::least_missing([&*row, column, diagonal].into_iter(), std::iter::empty());
        row.insert(value);
        column.insert(value);
        diagonal.insert(value);
        values.push(value);
    }
}
