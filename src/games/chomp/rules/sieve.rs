//! The outcome of every bar inside a given one, a bit each.
//!
//! Going up through the shapes, one that is still unmarked is green, and marks as red all that can
//! be bitten down to it. Only green shapes cost work, and they are about one in a hundred.

use super::Bar;
use super::regrowth::{Run, Stencils, set_range};
use super::shapes::Shapes;
use crate::solver::{Claim, Meter, Outcome, Play, Stop};
use std::ops::Range;

const STEPS_A_SHAPE: u64 = 3;
const SHAPES_A_LOOK: u64 = 1 << 15;

pub struct Sieve {
    shapes: Shapes,
    red: Vec<u64>,
    _claim: Claim,
}

impl Sieve {
    pub fn build(bar: &Bar, known: &[Self], play: Play, meter: &mut Meter) -> Result<Self, Stop> {
        let shapes = Shapes::inside(bar, meter)?;
        let count = shapes.count();
        let claim = meter.claim(count / 8)?;
        let narrower =
            known.iter().filter(|known| known.shapes.is_start_of(&shapes)).max_by_key(|known| known.shapes.count());
        let done = narrower.map_or(0, |known| known.shapes.count()).min(count);
        meter.expect((count - done).saturating_mul(STEPS_A_SHAPE).saturating_add(done))?;
        let mut red = vec![0; (count / 64 + 2) as usize];
        narrower.iter().for_each(|known| red.iter_mut().zip(&known.red).for_each(|(word, known)| *word = *known));
        // Shape 1 is the poison alone, which is red under misère play.
        set_range(&mut red, 0, if play == Play::Misere { 2 } else { 1 });

        let (mut walk, mut stencils, mut green) = (Walk::new(&shapes), Stencils::new(&shapes, meter), 0);
        while green < count {
            // Of a shape that was sieved before, only the top run has more room to grow in.
            let (end, is_new) = if green < done { (done, false) } else { (count, true) };
            let stretch = green..end.min(green + SHAPES_A_LOOK);
            green = sieve(&shapes, &mut walk, &mut stencils, &mut red, stretch.clone(), is_new, meter)?;
            meter.spend((green.min(count) - stretch.start) * if is_new { STEPS_A_SHAPE } else { 1 })?;
        }
        Ok(Self { shapes, red, _claim: claim })
    }

    pub fn outcome(&self, bar: &Bar) -> Option<Outcome> {
        let number = self.shapes.number(bar)?;
        Some(Outcome::green_if(self.red[(number / 64) as usize] >> (number % 64) & 1 == 0))
    }
}

/// Spells rising numbers as shapes. Each shares its top rows with the one before, so only the rest are found anew.
struct Walk {
    rows: Vec<u32>,
    /// What the rows above each add to the number.
    above: Vec<u64>,
}

impl Walk {
    fn new(shapes: &Shapes) -> Self {
        Self { rows: vec![0; shapes.outline.len()], above: vec![0; shapes.outline.len() + 1] }
    }

    #[inline(always)]
    fn go_to(&mut self, number: u64, shapes: &Shapes) {
        let mut row = 0;
        while row + 1 < self.rows.len() && number - self.above[row] < shapes.worth[row][self.rows[row] as usize + 1] {
            row += 1;
        }
        let mut length = self.rows[row] as usize;
        for row in row..self.rows.len() {
            let (worth, left) = (&shapes.worth[row], number - self.above[row]);
            length += if worth.len() > 32 {
                worth[length + 1..].partition_point(|&worth| worth <= left)
            } else {
                worth[length + 1..].iter().take_while(|&&worth| worth <= left).count()
            };
            (self.rows[row], self.above[row + 1]) = (length as u32, self.above[row] + worth[length]);
            length = 0;
        }
    }
}

/// Takes each green shape of a stretch, and returns the next.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn sieve(
    shapes: &Shapes,
    walk: &mut Walk,
    stencils: &mut Stencils,
    red: &mut [u64],
    stretch: Range<u64>,
    every_run: bool,
    meter: &mut Meter,
) -> Result<u64, Stop> {
    let mut green = next_clear(red, stretch.start);
    while green < stretch.end {
        walk.go_to(green, shapes);
        let (rows, mut top, mut room) = (&walk.rows[..], 0, u32::MAX);
        while let Some(&length) = rows.get(top).filter(|_| every_run || top == 0) {
            room = room.min(shapes.outline[top]);
            if length == 0 {
                // All ways to fill the empty rows are numbered one after another.
                set_range(red, green + 1, green + shapes.worth[top][room as usize + 1]);
                break;
            }
            let end = top + 1 + rows[top + 1..].iter().take_while(|&&row| row == length).count();
            if room > length {
                stencils.mark(Run { top: top as u32, end: end as u32, length, room }, green, shapes, red, meter)?;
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
