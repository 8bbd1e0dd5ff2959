//! Tabulates the Grundy values of Wythoff's game, for which no formula is known.

use crate::engines::rays_and_steps::Piles;
use crate::solver::{Claim, Meter, Nimber, Region, Stop, Totals};
use std::collections::VecDeque;
use std::ops::Range;

/// How many words of a set are tested at once.
const WORDS_PER_CHUNK: usize = 4;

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

    /// Sums up the square in which both piles are in this range. The range must reach past 1.
    pub fn totals(&mut self, piles: Range<u64>, meter: &mut Meter) -> Result<Totals, Stop> {
        self.get([piles.end - 1; 2], meter)?;
        let row = |y: u64| {
            let row = &self.values[row_start(y, self.narrow) as usize..][piles.start as usize..=y as usize];
            let [mirrored, on_the_diagonal] = <[_; 2]>::from(row.split_at(row.len() - 1)).map(Totals::of_values);
            [mirrored, mirrored, on_the_diagonal]
        };
        Ok(piles.clone().flat_map(row).sum())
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
        let (cells, words) = (row_start(long, narrow), (narrow + long) / 64 + 2 * WORDS_PER_CHUNK as u64);
        let bytes =
            cells.saturating_mul(4).saturating_add((2 * narrow + 1).saturating_mul(words + 4).saturating_mul(8));
        let (more, cell_steps) = (bytes.saturating_sub(self.claim.bytes()), 12 + narrow / 200);
        drop(meter.claim(more)?);
        meter.expect((cells - self.values.len() as u64).saturating_mul(cell_steps))?;
        meter.grow(&mut self.claim, more)?;

        let (width, words) = (narrow as usize, words as usize);
        self.narrow = narrow;
        self.values.reserve_exact(cells as usize - self.values.len());
        self.columns.resize(width, ValueSet::default());
        let mut row = ValueSet::default();
        for set in self.columns.iter_mut().chain(&mut self.diagonals).chain([&mut row]) {
            set.words.resize(words, 0);
        }
        for y in self.long as usize..long as usize {
            let length = width.min(y + 1);
            meter.spend(length as u64 * cell_steps)?;
            // A diagonal that has left the table hands its set to the one that enters.
            let left = if self.diagonals.len() >= length { self.diagonals.pop_back() } else { None };
            let mut entering = left.unwrap_or_else(|| ValueSet { words: vec![0; words], open: 0 });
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

/// The values met along one row, column or diagonal, with a bit for each.
#[derive(Clone, Default)]
struct ValueSet {
    words: Vec<u64>,
    /// The first word that can hold the least missing value.
    open: usize,
}

impl ValueSet {
    /// Empties the set for values from `lowest` to `highest`, the only ones it will meet.
    fn restart(&mut self, lowest: usize, highest: usize) {
        self.open = lowest / 64;
        let end = self.words.len().min(highest / 64 + 1);
        self.words[self.open..end].fill(0);
    }

    #[inline(always)]
    fn insert(&mut self, value: usize) {
        self.words[value / 64] |= 1 << (value % 64);
        while self.words[self.open] == u64::MAX {
            self.open += 1;
        }
    }
}

/// A cell's value is the first one missing from its row, its column and its diagonal.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn value_cells(row: &mut ValueSet, columns: &mut [ValueSet], diagonals: &mut [ValueSet], values: &mut Vec<u32>) {
    for (column, diagonal) in columns.iter_mut().zip(diagonals) {
        let first = row.open.max(column.open).max(diagonal.open);
        let (a, b, c) = (&row.words[first..], &column.words[first..], &diagonal.words[first..]);
        let mut word = 0;
        for ((a, b), c) in a
            .as_chunks::<WORDS_PER_CHUNK>()
            .0
            .iter()
            .zip(b.as_chunks::<WORDS_PER_CHUNK>().0)
            .zip(c.as_chunks::<WORDS_PER_CHUNK>().0)
        {
            let mut open = 0u32;
            for index in 0..WORDS_PER_CHUNK {
                open |= u32::from(a[index] | b[index] | c[index] != u64::MAX) << index;
            }
            if open != 0 {
                word += open.trailing_zeros() as usize;
                break;
            }
            word += WORDS_PER_CHUNK;
        }
        let value = (first + word) * 64 + (a[word] | b[word] | c[word]).trailing_ones() as usize;
        row.insert(value);
        column.insert(value);
        diagonal.insert(value);
        values.push(value as u32);
    }
}
