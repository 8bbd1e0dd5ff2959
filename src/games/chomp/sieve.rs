//! The outcome of every bar inside a given one, a bit each.
//!
//! Going up through the shapes, one that is still unmarked is green, and marks as red all that can
//! be bitten down to it. Only green shapes cost work, and they are about one in a hundred.

use super::Bar;
use super::shapes::Shapes;
use crate::solver::{Claim, Meter, Outcome, Play, Stop};

const STEPS_A_SHAPE: u64 = 8;

pub struct Sieve {
    shapes: Shapes,
    red: Bits,
    _claim: Claim,
}

impl Sieve {
    pub fn build(bar: &Bar, play: Play, meter: &mut Meter) -> Result<Self, Stop> {
        let shapes = Shapes::inside(bar, meter)?;
        let count = shapes.count();
        let claim = meter.claim(count / 8)?;
        meter.expect(count.saturating_mul(STEPS_A_SHAPE))?;
        let mut red = Bits(vec![0; (count / 64 + 2) as usize]);
        let mut rows = vec![0; shapes.outline.len()];
        // Shape 1 is the poison alone, which is red under misère play.
        red.set_range(0, if play == Play::Misere { 2 } else { 1 });
        let mut passed = 0;
        loop {
            let green = red.next_clear(passed + 1);
            if green >= count {
                return Ok(Self { shapes, red, _claim: claim });
            }
            meter.spend((green - passed) * STEPS_A_SHAPE + rows.len() as u64)?;
            passed = green;
            shapes.spell(green, &mut rows);
            mark_all_bitten_to(&shapes, green, &rows, &mut red);
        }
    }

    pub fn outcome(&self, bar: &Bar) -> Option<Outcome> {
        Some(Outcome::green_if(!self.red.get(self.shapes.number(bar)?)))
    }
}

/// A bite leaves a run of equal rows, so it is undone by lengthening one such run in any way that fits.
fn mark_all_bitten_to(shapes: &Shapes, number: u64, rows: &[u32], red: &mut Bits) {
    let (mut top, mut room) = (0, u32::MAX);
    for run in rows.chunk_by(|a, b| a == b) {
        let length = run[0];
        if length == 0 {
            // All ways to fill the empty rows are numbered one after another.
            let longest = room.min(shapes.outline[top]) as usize;
            red.set_range(number + 1, number + shapes.worth[top][longest + 1]);
        } else {
            Regrowth { shapes, length, end: top + run.len() }.mark(top, room, number, red);
        }
        (top, room) = (top + run.len(), length);
    }
}

/// A run of rows that all have `length` and stop before row `end`.
struct Regrowth<'a> {
    shapes: &'a Shapes,
    length: u32,
    end: usize,
}

impl Regrowth<'_> {
    /// Marks the shapes in which `row` grows, to at most `room`, and those under it grow or not.
    ///
    /// A call nests only for a row that grows by two or more. An outline deep enough in that to
    /// strain the stack holds more shapes than memory does.
    fn mark(&self, mut row: usize, mut room: u32, mut number: u64, red: &mut Bits) {
        while row < self.end {
            room = room.min(self.shapes.outline[row]);
            if room == self.length {
                return;
            }
            if row + 1 == self.shapes.outline.len() {
                return red.set_range(number + 1, number + 1 + u64::from(room - self.length));
            }
            let worth = &self.shapes.worth[row][self.length as usize..=room as usize];
            let without_row = number - worth[0];
            for (grown, &added) in (self.length..).zip(worth).skip(2) {
                red.set(without_row + added);
                if row + 1 < self.end {
                    self.mark(row + 1, grown, without_row + added, red);
                }
            }
            (row, room, number) = (row + 1, self.length + 1, without_row + worth[1]);
            red.set(number);
        }
    }
}

struct Bits(Vec<u64>);

impl Bits {
    fn get(&self, bit: u64) -> bool {
        self.0[(bit / 64) as usize] >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn set(&mut self, bit: u64) {
        self.0[(bit / 64) as usize] |= 1 << (bit % 64);
    }

    #[inline]
    fn set_range(&mut self, start: u64, end: u64) {
        let (first, last) = ((start / 64) as usize, (end / 64) as usize);
        let (from_start, before_end) = (u64::MAX << (start % 64), !(u64::MAX << (end % 64)));
        if first == last {
            self.0[first] |= from_start & before_end;
        } else {
            self.0[first] |= from_start;
            self.0[first + 1..last].fill(u64::MAX);
            self.0[last] |= before_end;
        }
    }

    fn next_clear(&self, from: u64) -> u64 {
        let mut index = (from / 64) as usize;
        let mut clear = !self.0[index] & u64::MAX << (from % 64);
        while clear == 0 {
            index += 1;
            clear = !self.0[index];
        }
        index as u64 * 64 + u64::from(clear.trailing_zeros())
    }
}
