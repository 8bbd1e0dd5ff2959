//! Solves a subtraction game on two numbers by the tables of rays and steps, if its moves are such.

use crate::engines::rays_and_steps::bits::GreenBitmap;
use crate::engines::rays_and_steps::values::ValueGrid;
use crate::engines::rays_and_steps::{MOST_OFFSETS, Offset, Piles, area, rows, size_to_cover};
use crate::language::{Program, Progression};
use crate::solver::{Meter, Nimber, Outcome, Play, Region, Shortcut, Stop, Totals};

/// Longer offsets make the tables slow.
const LONGEST_STEP: u64 = 256;
const LONGEST_RAY: u64 = 16;
/// Past a few cells, a table may have only this many for each position below the one asked about. Its sides are
/// rounded up, so a long thin one would be mostly waste.
const CELLS_A_POSITION: u64 = 8;
const FEW_CELLS: u64 = 1 << 22;
/// About what the tables cost.
const CELLS_A_STEP_OF_OUTCOMES: u64 = 8;
const STEPS_A_VALUE: u64 = 16;

pub struct OffsetTables {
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
        // Along a row, the table of outcomes knows only rays that take every multiple of their step.
        return (step[1] > 0 || first == step).then(|| vec![Offset { first, then: Some(step) }]);
    };
    let steps = (0..count).map(|times| Offset::step([0, 1].map(|axis| first[axis] + times * step[axis])));
    (count <= MOST_OFFSETS as u64).then(|| steps.collect())
}

fn is_worth_building(size: Piles, [x, y]: Piles) -> bool {
    area(size) <= area([x + 1, y + 1]).saturating_mul(CELLS_A_POSITION).max(FEW_CELLS)
}

/// Search may succeed where a table does not fit the budget, since it visits only what play reaches.
fn unless_too_large<T>(table: Result<T, Stop>) -> Shortcut<T> {
    match table {
        Err(Stop::Memory(_) | Stop::Work(_)) => Ok(None),
        table => table.map(Some),
    }
}

/// The rays and steps of a rule file, if they are all its moves and the tables suit them.
pub fn offsets_in_rules(program: &Program) -> Option<Vec<Offset>> {
    let offsets = program.clauses.iter().map(|clause| offsets_of(clause.progression()?));
    let mut offsets = offsets.collect::<Option<Vec<_>>>()?.concat();
    offsets.retain(|offset| offset.first != [0, 0]);
    ((1..=MOST_OFFSETS).contains(&offsets.len()) && program.is_subtraction()).then_some(offsets)
}

impl OffsetTables {
    pub fn new(offsets: Vec<Offset>, play: Play) -> Self {
        Self { offsets, play, bits: GreenBitmap::default(), values: ValueGrid::default() }
    }

    fn offsets_in(&self, size: Piles) -> Vec<Offset> {
        self.offsets.iter().copied().filter(|offset| offset.fits_in(size)).collect()
    }

    /// The work of the table that [`Self::outcome`] would need, or 0 if it has one.
    #[inline]
    pub fn steps_for_outcome(&self, at: Piles) -> u64 {
        size_to_cover(self.bits.size, at).map_or(0, |size| area(size) / CELLS_A_STEP_OF_OUTCOMES)
    }

    #[inline]
    pub fn steps_for_value(&self, at: Piles) -> u64 {
        size_to_cover(self.values.size, at).map_or(0, |size| area(size).saturating_mul(STEPS_A_VALUE))
    }

    #[inline]
    pub fn outcome(&mut self, at: Piles, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some(size) = size_to_cover(self.bits.size, at) {
            if !is_worth_building(size, at) {
                return Ok(None);
            }
            let bits = GreenBitmap::of_offsets(size, &self.offsets_in(size), self.play, meter);
            let Some(bits) = unless_too_large(bits)? else { return Ok(None) };
            self.bits = bits;
        }
        Ok(Some(Outcome::green_if(self.bits.is_green(at))))
    }

    #[inline]
    pub fn value(&mut self, at: Piles, meter: &mut Meter) -> Shortcut<Nimber> {
        if let Some(size) = size_to_cover(self.values.size, at).map(ValueGrid::in_whole_tiles) {
            if !is_worth_building(size, at) {
                return Ok(None);
            }
            let values = ValueGrid::of_offsets(size, &self.offsets_in(size), &self.values, meter);
            let Some(values) = unless_too_large(values)? else { return Ok(None) };
            self.values = values;
        }
        Ok(Some(self.values.get(at)))
    }

    pub fn totals(&mut self, region: &Region, with_values: bool, meter: &mut Meter) -> Shortcut<Totals> {
        let size = [region.x.end, region.y.end];
        if !with_values {
            let greens = rows::count_greens(region, &self.offsets_in(size), self.play, meter);
            return Ok(unless_too_large(greens)?.map(Totals::of_greens));
        } else if region.block_count() == 0 || self.value(size.map(|side| side - 1), meter)?.is_none() {
            return Ok(None);
        }
        meter.spend(region.block_count() / 2).map(|()| Some(self.values.totals(region)))
    }
}
