//! Grundy values of Wythoff's game, for which no formula is known.

use super::Piles;
use crate::solver::{Claim, Meter, Nimber, Stop};

/// The values with smaller pile below `narrow` and larger pile below `long`, by the larger pile.
#[derive(Default)]
pub struct ValueTable {
    narrow: u64,
    long: u64,
    values: Vec<u32>,
    _claim: Claim,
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
        if x == 0 {
            return Ok(Nimber(y));
        }
        if x >= self.narrow || y >= self.long {
            self.cover(x, y, meter)?;
        }
        Ok(Nimber(self.values[(row_start(y, self.narrow) + x) as usize].into()))
    }

    #[cold]
    fn cover(&mut self, x: u64, y: u64, meter: &mut Meter) -> Result<(), Stop> {
        // Some room to spare, so that panning does not rebuild the table at every step.
        let roomy = |pile: u64| (pile + 1).next_multiple_of((pile / 8).next_power_of_two().max(32));
        let (narrow, long) = (roomy(x), roomy(y));
        let both = (narrow.max(self.narrow), long.max(self.long));
        let apart = row_start(long, narrow).saturating_add(self.values.len() as u64);
        let (narrow, long) = if row_start(both.1, both.0) <= apart.saturating_mul(4) { both } else { (narrow, long) };
        *self = Self::build(narrow, long, meter)?;
        Ok(())
    }

    /// A cell's value is the first one missing from its row, its column and its diagonal.
    fn build(narrow: u64, long: u64, meter: &mut Meter) -> Result<Self, Stop> {
        let cells = row_start(long, narrow);
        // No value exceeds the sum of the piles.
        let words = (narrow + long) / 64 + 2;
        let claim = meter.claim(cells.saturating_mul(4))?;
        let _sets = meter.claim((2 * narrow + 1).saturating_mul(words).saturating_mul(8))?;
        let cell_steps = 15 + narrow / 128;
        meter.expect(cells.saturating_mul(cell_steps))?;

        let (width, words) = (narrow as usize, words as usize);
        // By symmetry, column k and row k hold the same values and share a set.
        let mut lines = vec![Seen::new(words); width];
        // A diagonal is left after `narrow` rows, and its set then serves a new one.
        let mut diagonals = lines.clone();
        let mut row = Seen::new(words);
        let mut values = Vec::with_capacity(cells as usize);
        for y in 0..long as usize {
            let length = width.min(y + 1);
            meter.spend(length as u64 * cell_steps)?;
            // No value is below the larger pile less twice the smaller.
            let floor = y.saturating_sub(2 * width);
            row.restart(floor, y + 2 * width);
            let mut slot = y % width;
            diagonals[slot].restart(floor, y + 2 * width);
            for (x, column) in lines[..length].iter_mut().enumerate() {
                let diagonal = &mut diagonals[slot];
                let value = first_missing([&row, column, diagonal]);
                row.insert(value);
                diagonal.insert(value);
                if x < y {
                    column.insert(value);
                } else {
                    column.clone_from(&row);
                }
                values.push(value as u32);
                slot = slot.checked_sub(1).unwrap_or(width - 1);
            }
        }
        Ok(Self { narrow, long, values, _claim: claim })
    }
}

/// The values met along one line, a bit each.
#[derive(Clone)]
struct Seen {
    words: Vec<u64>,
    /// No value in an earlier word can be the first missing one.
    open: usize,
}

impl Seen {
    fn new(words: usize) -> Self {
        Self { words: vec![0; words], open: 0 }
    }

    /// Empties the set for values from `lowest` to `highest`, the only ones it will meet.
    fn restart(&mut self, lowest: usize, highest: usize) {
        self.open = lowest / 64;
        let end = self.words.len().min(highest / 64 + 1);
        self.words[self.open..end].fill(0);
    }

    #[inline]
    fn insert(&mut self, value: usize) {
        self.words[value / 64] |= 1 << (value % 64);
        while self.words[self.open] == u64::MAX {
            self.open += 1;
        }
    }
}

#[inline]
fn first_missing([a, b, c]: [&Seen; 3]) -> usize {
    let mut word = a.open.max(b.open).max(c.open);
    loop {
        let seen = a.words[word] | b.words[word] | c.words[word];
        if seen != u64::MAX {
            return word * 64 + seen.trailing_ones() as usize;
        }
        word += 1;
    }
}
