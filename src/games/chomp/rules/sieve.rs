//! Finds the outcome of every bar inside a given one, and stores it in one bit.
//!
//! The sieve visits the bars in order of their numbers. A bar that is still unmarked is green, and every bar that can
//! be bitten down to it is marked red. Only green bars cost work, and they are about one in a hundred.

use super::Bar;
use super::numbering::BarNumbering;
use super::regrowth::{Run, Stencils, set_range};
use crate::solver::{Claim, Meter, Outcome, Play, Stop};
use std::ops::Range;

const STEPS_PER_BAR: u64 = 3;
const BARS_PER_METER_CHECK: u64 = 1 << 15;

pub struct Sieve {
    numbering: BarNumbering,
    red: Vec<u64>,
    _claim: Claim,
}

impl Sieve {
    pub fn build(bar: &Bar, known: &[Self], play: Play, meter: &mut Meter) -> Result<Self, Stop> {
        let numbering = BarNumbering::inside(bar, meter)?;
        let count = numbering.count();
        let claim = meter.claim(count / 8)?;
        let narrower = known
            .iter()
            .filter(|known| known.numbering.is_start_of(&numbering))
            .max_by_key(|known| known.numbering.count());
        let done = narrower.map_or(0, |known| known.numbering.count()).min(count);
        meter.expect((count - done).saturating_mul(STEPS_PER_BAR).saturating_add(done))?;
        let mut red = vec![0; (count / 64 + 2) as usize];
        if let Some(narrower) = narrower {
            for (word, known) in red.iter_mut().zip(&narrower.red) {
                *word = *known;
            }
        }
        // Bar 1 is the poison alone, which is red under misère play.
        set_range(&mut red, 0, if play == Play::Misere { 2 } else { 1 });

        let mut decoder = Decoder::new(&numbering);
        let mut stencils = Stencils::new(&numbering, meter);
        let mut green = 0;
        while green < count {
            // In a bar that the narrower sieve covered, only the top run of rows has new room to grow.
            let (end, is_new) = if green < done { (done, false) } else { (count, true) };
            let stretch = green..end.min(green + BARS_PER_METER_CHECK);
            green = sieve(&numbering, &mut decoder, &mut stencils, &mut red, stretch.clone(), is_new, meter)?;
            meter.spend((green.min(count) - stretch.start) * if is_new { STEPS_PER_BAR } else { 1 })?;
        }
        Ok(Self { numbering, red, _claim: claim })
    }

    pub fn outcome(&self, bar: &Bar) -> Option<Outcome> {
        let number = self.numbering.number(bar)?;
        Some(Outcome::green_if(self.red[(number / 64) as usize] >> (number % 64) & 1 == 0))
    }
}

/// Turns rising numbers into row lengths. A bar shares its top rows with the one before, so only the rest are decoded.
struct Decoder {
    rows: Vec<u32>,
    /// For each row, what the rows above it add to the number.
    above: Vec<u64>,
}

impl Decoder {
    fn new(numbering: &BarNumbering) -> Self {
        Self { rows: vec![0; numbering.outline.len()], above: vec![0; numbering.outline.len() + 1] }
    }

    #[inline(always)]
    fn go_to(&mut self, number: u64, numbering: &BarNumbering) {
        let mut row = 0;
        while row + 1 < self.rows.len()
            && number - self.above[row] < numbering.addends[row][self.rows[row] as usize + 1]
        {
            row += 1;
        }
        let mut length = self.rows[row] as usize;
        for row in row..self.rows.len() {
            let (addends, left) = (&numbering.addends[row], number - self.above[row]);
            length += if addends.len() > 32 {
                addends[length + 1..].partition_point(|&addend| addend <= left)
            } else {
                addends[length + 1..].iter().take_while(|&&addend| addend <= left).count()
            };
            (self.rows[row], self.above[row + 1]) = (length as u32, self.above[row] + addends[length]);
            length = 0;
        }
    }
}

/// Marks red every bar that can be bitten down to a green bar of `stretch`. Returns the next unmarked number.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn sieve(
    numbering: &BarNumbering,
    decoder: &mut Decoder,
    stencils: &mut Stencils,
    red: &mut [u64],
    stretch: Range<u64>,
    every_run: bool,
    meter: &mut Meter,
) -> Result<u64, Stop> {
    let mut green = next_clear(red, stretch.start);
    while green < stretch.end {
        decoder.go_to(green, numbering);
        let (rows, mut top, mut room) = (&decoder.rows[..], 0, u32::MAX);
        while let Some(&length) = rows.get(top)
            && (every_run || top == 0)
        {
            room = room.min(numbering.outline[top]);
            if length == 0 {
                // All ways to fill the empty rows are numbered one after another.
                set_range(red, green + 1, green + numbering.addends[top][room as usize + 1]);
                break;
            }
            let end = top + 1 + rows[top + 1..].iter().take_while(|&&row| row == length).count();
            if room > length {
                stencils.mark(Run { top: top as u32, end: end as u32, length, room }, green, numbering, red, meter)?;
            }
            (top, room) = (end, length);
        }
        green = next_clear(red, green + 1);
    }
    Ok(green)
}

#[inline(always)]
fn next_clear(bits: &[u64], from: u64) -> u64 {
    let mut index = (from / 64) as usize;
    let mut clear = !bits[index] & u64::MAX << (from % 64);
    while clear == 0 {
        index += 1;
        clear = !bits[index];
    }
    index as u64 * 64 + u64::from(clear.trailing_zeros())
}
