//! Solves a subtraction game on two numbers by the tables of rays and steps, if its moves are such.

use crate::engines::rays_and_steps::bits::GreenBitmap;
use crate::engines::rays_and_steps::values::ValueGrid;
use crate::engines::rays_and_steps::{MOST_OFFSETS, Offset, Piles, size_to_cover};
use crate::language::{Program, Progression};
use crate::solver::{Meter, Nimber, Outcome, Play, Shortcut};

/// The tables keep as many rows as an offset is high, and play under larger offsets skips most cells.
const LARGEST_OFFSET: u64 = 256;
/// Past these many cells the usual memory holds no table, but search may still succeed.
const MOST_OUTCOMES: u64 = 12_000_000_000;
const MOST_VALUES: u64 = 400_000_000;
/// A table that takes fewer steps than this is built without trying search.
const SMALL_TABLE: u64 = 50_000_000;

pub struct LatticeTables {
    offsets: Vec<Offset>,
    play: Play,
    bits: GreenBitmap,
    values: ValueGrid,
}

/// `None` if the tables cannot take these moves.
fn offsets_of(Progression { first, step, count }: Progression) -> Option<Vec<Offset>> {
    let small = |amounts: Vec<u64>| Piles::try_from(amounts).ok().filter(|[x, y]| *x.max(y) <= LARGEST_OFFSET);
    let (first, step) = (small(first)?, small(step)?);
    let Some(count) = count else {
        let first = if first == [0, 0] { step } else { first };
        return (step[1] > 0 || first == step).then(|| vec![Offset { first, then: Some(step) }]);
    };
    let steps = (0..count).map(|times| Offset::step([0, 1].map(|axis| first[axis] + times * step[axis])));
    (count <= MOST_OFFSETS as u64).then(|| steps.collect())
}

fn cells([across, up]: Piles) -> u64 {
    across.saturating_mul(up)
}

/// The steps that search gets, ahead of a table that would take about this many.
fn share_of(steps: u64) -> u64 {
    if steps < SMALL_TABLE { 0 } else { steps / 16 }
}

impl LatticeTables {
    /// The rules must be those of a subtraction game.
    pub fn new(program: &Program, play: Play) -> Option<Self> {
        let offsets = program.clauses.iter().map(|clause| offsets_of(clause.progression()?));
        let mut offsets = offsets.collect::<Option<Vec<_>>>()?.concat();
        offsets.retain(|offset| offset.first != [0, 0]);
        let is_few = (1..=MOST_OFFSETS).contains(&offsets.len());
        is_few.then(|| Self { offsets, play, bits: GreenBitmap::default(), values: ValueGrid::default() })
    }

    fn offsets_in(&self, size: Piles) -> Vec<Offset> {
        self.offsets.iter().copied().filter(|offset| offset.fits_in(size)).collect()
    }

    /// Play may reach few cells, so before a large table is built, `search` gets a share of the steps.
    #[inline]
    pub fn outcome(
        &mut self,
        at: Piles,
        meter: &mut Meter,
        search: impl FnOnce(u64, &mut Meter) -> Shortcut<Outcome>,
    ) -> Shortcut<Outcome> {
        if let Some(size) = size_to_cover(self.bits.size, at) {
            if cells(size) > MOST_OUTCOMES {
                return Ok(None);
            } else if let Some(outcome) = search(share_of(cells(size) / 16), meter)? {
                return Ok(Some(outcome));
            }
            self.bits = GreenBitmap::of_offsets(size, &self.offsets_in(size), self.play, meter)?;
        }
        Ok(Some(Outcome::green_if(self.bits.is_green(at))))
    }

    /// Like [`Self::outcome`].
    #[inline]
    pub fn value(
        &mut self,
        at: Piles,
        meter: &mut Meter,
        search: impl FnOnce(u64, &mut Meter) -> Shortcut<Nimber>,
    ) -> Shortcut<Nimber> {
        if let Some(size) = size_to_cover(self.values.size, at).map(ValueGrid::in_whole_tiles) {
            if cells(size) > MOST_VALUES {
                return Ok(None);
            } else if let Some(value) = search(share_of(cells(size) * 16), meter)? {
                return Ok(Some(value));
            }
            self.values = ValueGrid::of_offsets(size, &self.offsets_in(size), &self.values, meter)?;
        }
        Ok(Some(self.values.get(at)))
    }
}
