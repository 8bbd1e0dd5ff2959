//! Solves a subtraction game on two numbers by the tables of rays and steps, if its moves are such.

use crate::engines::rays_and_steps::bits::GreenBitmap;
use crate::engines::rays_and_steps::values::ValueGrid;
use crate::engines::rays_and_steps::{MOST_OFFSETS, Offset, Piles, size_to_cover};
use crate::language::{Program, Progression};
use crate::solver::{Meter, Nimber, Outcome, Play, Shortcut};
use itertools::Itertools;

/// Longer offsets make the tables slow.
const LONGEST_STEP: u64 = 256;
const LONGEST_RAY: u64 = 16;
/// A table pays if play reaches about one of this many of its cells. Otherwise search is quicker.
const CELLS_A_POSITION: u64 = 8;
/// A table of this many cells is quick whatever share is reached.
const FEW_CELLS: u64 = 1 << 22;
/// Past this many cells the usual memory holds no table, but search may still succeed.
const MOST_OUTCOMES: u64 = 12_000_000_000;
const MOST_VALUES: u64 = 400_000_000;

pub struct LatticeTables {
    offsets: Vec<Offset>,
    play: Play,
    bits: GreenBitmap,
    values: ValueGrid,
}

/// `None` if the tables cannot take these moves.
fn offsets_of(Progression { first, step, count }: Progression) -> Option<Vec<Offset>> {
    let up_to = |most: u64, amounts: Vec<u64>| Piles::try_from(amounts).ok().filter(|&[x, y]| x.max(y) <= most);
    let (first, step) = (up_to(LONGEST_STEP, first)?, up_to(LONGEST_RAY, step)?);
    let Some(count) = count else {
        let first = if first == [0, 0] { step } else { first };
        let is_a_shifted_row = step[1] == 0 && first != step;
        return (!is_a_shifted_row).then(|| vec![Offset { first, then: Some(step) }]);
    };
    let steps = (0..count).map(|times| Offset::step([0, 1].map(|axis| first[axis] + times * step[axis])));
    (count <= MOST_OFFSETS as u64).then(|| steps.collect())
}

/// The cells for each point that the offsets can combine to, or 0 if those points lie on one line.
fn spacing(offsets: &[Offset]) -> u64 {
    let vectors = offsets.iter().flat_map(|offset| offset.then.into_iter().chain([offset.first]));
    let areas = vectors.array_combinations().map(|[[x, y], [across, up]]| (x * up).abs_diff(y * across));
    areas.fold(0, num_integer::gcd)
}

/// Whether to build a table of this size for the sake of a position.
fn is_worth_building([across, up]: Piles, [x, y]: Piles, most_cells: u64) -> bool {
    let below = (x + 1).saturating_mul(y + 1);
    across.saturating_mul(up) <= below.saturating_mul(CELLS_A_POSITION).clamp(FEW_CELLS, most_cells)
}

/// The rays and steps of a rule file, if they are all its moves and the tables suit them.
pub fn offsets_in_rules(program: &Program) -> Option<Vec<Offset>> {
    let offsets = program.clauses.iter().map(|clause| offsets_of(clause.progression()?));
    let mut offsets = offsets.collect::<Option<Vec<_>>>()?.concat();
    offsets.retain(|offset| offset.first != [0, 0]);
    let suits = offsets.len() <= MOST_OFFSETS && (1..=CELLS_A_POSITION).contains(&spacing(&offsets));
    (suits && program.is_subtraction()).then_some(offsets)
}

impl LatticeTables {
    pub fn new(offsets: Vec<Offset>, play: Play) -> Self {
        Self { offsets, play, bits: GreenBitmap::default(), values: ValueGrid::default() }
    }

    fn offsets_in(&self, size: Piles) -> Vec<Offset> {
        self.offsets.iter().copied().filter(|offset| offset.fits_in(size)).collect()
    }

    #[inline]
    pub fn outcome(&mut self, at: Piles, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some(size) = size_to_cover(self.bits.size, at) {
            if !is_worth_building(size, at, MOST_OUTCOMES) {
                return Ok(None);
            }
            self.bits = GreenBitmap::of_offsets(size, &self.offsets_in(size), self.play, meter)?;
        }
        Ok(Some(Outcome::green_if(self.bits.is_green(at))))
    }

    #[inline]
    pub fn value(&mut self, at: Piles, meter: &mut Meter) -> Shortcut<Nimber> {
        if let Some(size) = size_to_cover(self.values.size, at).map(ValueGrid::in_whole_tiles) {
            if !is_worth_building(size, at, MOST_VALUES) {
                return Ok(None);
            }
            self.values = ValueGrid::of_offsets(size, &self.offsets_in(size), &self.values, meter)?;
        }
        Ok(Some(self.values.get(at)))
    }
}
