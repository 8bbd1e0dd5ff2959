//! Marks the bars that one bite turns into a given bar. A bite leaves a run of equal rows, so it is undone by
//! lengthening one such run in any way that fits.
//!
//! The distances from the given bar's number to theirs depend only on the run. A small run therefore caches them as a
//! stencil: a list of strokes, each of which marks up to 64 bars at once. A large run is split into small ones.

use super::numbering::BarNumbering;
use crate::solver::{Claim, Meter, Stop};
use rustc_hash::FxHashMap;
use std::ops::Range;

const MOST_BYTES: u64 = 24 << 20;
/// The memory charged for a stroke, which includes room for the tables to double.
const BYTES_PER_STROKE: u64 = 48;

/// Rows `top` to before `end` all have `length`, and may grow to `room`.
#[derive(Clone, Copy)]
pub struct Run {
    pub top: u32,
    pub end: u32,
    pub length: u32,
    pub room: u32,
}

/// A distance between bar numbers, and a mask of which of the 64 bars from there on to mark.
type Stroke = (u64, u64);

pub struct Stencils {
    /// For each run's key, its range in `strokes`, or `None` if it needs too many.
    places: FxHashMap<u128, Option<Range<u32>>>,
    strokes: Vec<Stroke>,
    /// The most strokes in a stencil. In a small table, a long stencil is not used often enough to pay.
    longest: usize,
    claim: Claim,
}

#[inline(always)]
pub fn set_range(bits: &mut [u64], start: u64, end: u64) {
    let (first, last) = ((start / 64) as usize, (end / 64) as usize);
    let (from_start, before_end) = (u64::MAX << (start % 64), !(u64::MAX << (end % 64)));
    if first == last {
        bits[first] |= from_start & before_end;
    } else {
        bits[first] |= from_start;
        bits[first + 1..last].fill(u64::MAX);
        bits[last] |= before_end;
    }
}

impl Run {
    /// Packs the run into one number, which is quicker to look up than four. No field needs more than 17 bits.
    fn key(self) -> u128 {
        [self.top, self.end, self.length, self.room].into_iter().fold(0, |key, part| key << 20 | u128::from(part))
    }

    /// For each way to lengthen the run's top row, yields what that adds to the bar's number, and the rest of the run
    /// if it can grow too.
    fn growths(self, numbering: &BarNumbering) -> impl Iterator<Item = (u64, Option<Self>)> {
        let (top, addends) =
            (self.top + 1, &numbering.addends[self.top as usize][self.length as usize..=self.room as usize]);
        let longest = if top < self.end { numbering.outline[top as usize] } else { 0 };
        let under = move |grown: u32| (longest > self.length).then_some(Self { top, room: grown.min(longest), ..self });
        (self.length..).zip(addends).skip(1).map(move |(grown, added)| (added - addends[0], under(grown)))
    }
}

/// These methods recurse once for each row of a run. The stack is safe, since an outline with that many rows would hold
/// more bars than memory does.
impl Stencils {
    /// Stencils only save time, so none are cached if the memory budget has no room for them.
    pub fn new(numbering: &BarNumbering, meter: &Meter) -> Self {
        let claim = meter.claim(MOST_BYTES.min(4 * numbering.count())).unwrap_or_default();
        Self {
            places: FxHashMap::default(),
            strokes: Vec::new(),
            longest: (numbering.count().isqrt() / 36).clamp(8, 256) as usize,
            claim,
        }
    }

    /// Marks red every bar that bar `number` becomes when `run` grows. `red` must end with a spare word.
    pub fn mark(
        &mut self,
        run: Run,
        number: u64,
        numbering: &BarNumbering,
        red: &mut [u64],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if run.top as usize + 1 == numbering.outline.len() {
            // The lengths of the last row are numbered one after another.
            set_range(red, number + 1, number + 1 + u64::from(run.room - run.length));
        } else if let Some(place) = self.place_of(run, numbering) {
            apply(&self.strokes[place.start as usize..place.end as usize], number, red);
        } else {
            for (distance, under) in run.growths(numbering) {
                red[((number + distance) / 64) as usize] |= 1 << ((number + distance) % 64);
                meter.spend(6)?;
                under.map_or(Ok(()), |under| self.mark(under, number + distance, numbering, red, meter))?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn place_of(&mut self, run: Run, numbering: &BarNumbering) -> Option<Range<u32>> {
        match self.places.get(&run.key()) {
            Some(place) => place.clone(),
            None if self.strokes.len() + 2 * self.places.len() >= (self.claim.bytes() / BYTES_PER_STROKE) as usize
                || (run.room - run.length) as usize > self.longest =>
            {
                None
            }
            None => {
                let place = self.build_stencil(run, numbering);
                self.places.insert(run.key(), place.clone());
                place
            }
        }
    }

    #[cold]
    fn build_stencil(&mut self, run: Run, numbering: &BarNumbering) -> Option<Range<u32>> {
        let mut stencil: Vec<Stroke> = Vec::new();
        for (distance, under) in run.growths(numbering) {
            let place = under.map_or(Some(0..0), |under| self.place_of(under, numbering))?;
            for &(further, marks) in
                [&(0, 1)].into_iter().chain(&self.strokes[place.start as usize..place.end as usize])
            {
                match stencil.last_mut() {
                    Some((first, known)) if distance + further - *first <= marks.leading_zeros().into() => {
                        *known |= marks << (distance + further - *first)
                    }
                    _ => stencil.push((distance + further, marks)),
                }
            }
            if stencil.len() > self.longest {
                return None;
            }
        }
        self.strokes.extend(&stencil);
        Some((self.strokes.len() - stencil.len()) as u32..self.strokes.len() as u32)
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn apply(stencil: &[Stroke], number: u64, red: &mut [u64]) {
    for &(distance, marks) in stencil {
        let first = number + distance;
        red[(first / 64) as usize] |= marks << (first % 64);
        // Written so that the two words are not stored as one vector, which the next stroke would have to wait for.
        red[first.div_ceil(64) as usize] |= marks >> 1 >> (63 - first % 64);
    }
}
