//! Solves normal play by adding the values of the rows, which come from a table or, for Lasker's Nim, a formula.

use crate::engines::take_and_break::values::RowValues;
use crate::engines::take_and_break::{Break, TakeAndBreak};
use crate::kit::heaps::Heaps;
use crate::solver::period::Period;
use crate::solver::{Claim, FastPath, Height, Meter, Nimber, Outcome, Region, Shortcut, Stop};

pub struct RowTables {
    rules: TakeAndBreak,
    rows: RowValues,
    /// The longest play from each single row.
    heights: Vec<u64>,
    heights_claim: Claim,
}

/// Lasker's values are those of Nim with 4k + 3 and 4k + 4 swapped, so this function is its own inverse.
fn lasker_value(size: u64) -> u64 {
    match size % 4 {
        0 => size.saturating_sub(1),
        3 => size.saturating_add(1),
        _ => size,
    }
}

/// The `left` in each way to split `size` into two rows whose values in Lasker's Nim add up to `target`, up to `most`.
///
/// A value is its size plus -1, 0 or 1, by the size's remainder on dividing by 4. So for each remainder the
/// values have a known sum as well as a known nim-sum, which fixes all their bits but those of the nim-sum.
fn lasker_splits(size: u64, target: u64, most: usize) -> Vec<u64> {
    let mut lefts = Vec::new();
    for first in 1..=4.min(size.saturating_sub(1)) {
        let Some(twice_shared) = (lasker_value(first) + lasker_value(size - first)).checked_sub(target) else {
            continue;
        };
        let (shared, low) = (twice_shared / 2, lasker_value(first) % 4);
        if twice_shared % 2 == 1 || shared & target != 0 || low & !target != shared % 4 {
            continue;
        }
        let free = target & !3;
        let subsets = std::iter::successors(Some(0u64), |subset| {
            Some(subset.wrapping_sub(free) & free).filter(|&next| next != 0)
        });
        let candidates = subsets.map(|subset| lasker_value(shared | low | subset));
        lefts.extend(
            candidates
                .filter(|&left| left > 0 && left < size && lasker_value(left) ^ lasker_value(size - left) == target)
                .take(most),
        );
    }
    lefts.sort_unstable();
    lefts.truncate(most);
    lefts
}

impl RowTables {
    pub fn new(rules: TakeAndBreak) -> Self {
        Self { rows: RowValues::new(rules.clone()), rules, heights: Vec::new(), heights_claim: Claim::default() }
    }

    fn tabulate_up_to(&mut self, size: u64, meter: &mut Meter) -> Result<(), Stop> {
        if self.rules == TakeAndBreak::Lasker { Ok(()) } else { self.rows.reach(size, meter) }
    }

    #[inline]
    fn row_value(&self, size: u64) -> u64 {
        if matches!(self.rules, TakeAndBreak::Lasker) { lasker_value(size) } else { self.rows.get(size) }
    }

    fn nim_sum(&mut self, heaps: &[u64], meter: &mut Meter) -> Result<u64, Stop> {
        self.tabulate_up_to(heaps.iter().copied().max().unwrap_or(0), meter)?;
        meter.spend(10 * heaps.len() as u64)?;
        Ok(heaps.iter().fold(0, |nim_sum, &size| nim_sum ^ self.row_value(size)))
    }

    /// Lists up to `most` moves in one row that leave the value `target`, each as (pins before the gap, pins taken).
    fn breaks_to(&self, size: u64, target: u64, most: usize, meter: &mut Meter) -> Result<Vec<(u64, u64)>, Stop> {
        if self.rules == TakeAndBreak::Lasker {
            let shortened = Some(lasker_value(target)).filter(|&left| left < size).map(|left| (left, size - left));
            let splits = lasker_splits(size, target, most).into_iter().map(|left| (left, 0));
            return Ok(shortened.into_iter().chain(splits).take(most).collect());
        }
        let mut found = Vec::new();
        for taken in 0..=self.rules.most_taken(size) {
            let (rest, room) = (size - taken, most - found.len());
            let wins = |&left: &u64| {
                self.row_value(left) ^ self.row_value(rest - left) == target
                    && self.rules.allows(taken, [left, rest - left])
            };
            let lefts: Box<dyn Iterator<Item = u64>> = match self.rows.period() {
                _ if !self.rules.splits(taken) => Box::new((0..=rest).step_by(rest.max(1) as usize).filter(wins)),
                Some(period) if rest > 2 * (period.start + period.length + 1) => {
                    meter.spend(20 * (2 * period.start + period.length))?;
                    Box::new(repeating(period, rest, wins))
                }
                _ => {
                    meter.spend(4 * rest)?;
                    Box::new((0..=rest).filter(wins))
                }
            };
            found.extend(lefts.take(room).map(|left| (left, taken)));
        }
        Ok(found)
    }
}

/// Lists the numbers up to `rest` that `wanted` accepts. Away from both ends, `wanted` must repeat with the period.
fn repeating(period: Period, rest: u64, wanted: impl Fn(&u64) -> bool + Copy) -> impl Iterator<Item = u64> {
    let (first, last) = (period.start + 1, rest - period.start - 1);
    let first_period: Vec<u64> = (first..first + period.length).filter(wanted).collect();
    let middle = (0..).map_while(move |index: usize| {
        let (periods, place) = (index.checked_div(first_period.len())?, index % first_period.len());
        Some(first_period[place] + periods as u64 * period.length).filter(|&left| left <= last)
    });
    (0..first).filter(wanted).chain(middle).chain((last + 1..=rest).filter(wanted))
}

impl FastPath<TakeAndBreak> for RowTables {
    fn outcome(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(Some(Outcome::green_if(self.nim_sum(at, meter)? == 0)))
    }

    fn value(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Nimber> {
        Ok(Some(Nimber(self.nim_sum(at, meter)?)))
    }

    fn height(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Height> {
        for size in self.heights.len() as u64..=at.iter().copied().max().unwrap_or(0) {
            meter.spend(20 * size * (1 + self.rules.digits().map_or(0, <[u8]>::len) as u64))?;
            meter.grow(&mut self.heights_claim, 16)?;
            let height_after =
                |chosen: Break| 1 + chosen.sides(size).iter().map(|&side| self.heights[side as usize]).sum::<u64>();
            self.heights.push(self.rules.breaks(0, size).map(height_after).max().unwrap_or(0));
        }
        Ok(Some(Height(at.iter().map(|&size| self.heights[size as usize]).sum())))
    }

    fn winning_moves(&mut self, at: &Heaps, most: usize, meter: &mut Meter) -> Shortcut<Vec<Break>> {
        self.moves_to_value(at, Nimber(0), most, meter)
    }

    fn moves_to_value(&mut self, at: &Heaps, target: Nimber, most: usize, meter: &mut Meter) -> Shortcut<Vec<Break>> {
        let change = self.nim_sum(at, meter)? ^ target.0;
        let mut found = Vec::new();
        for (heap, &size) in at.iter().enumerate() {
            if change != 0 && found.len() < most {
                let breaks = self.breaks_to(size, self.row_value(size) ^ change, most - found.len(), meter)?;
                meter.spend(100 + 20 * breaks.len() as u64)?;
                found.extend(breaks.into_iter().map(|(left, taken)| Break { heap, left, taken }));
            }
        }
        Ok(Some(found))
    }

    fn cell_values(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        let Some(sizes) = region.as_row() else { return Ok(None) };
        self.tabulate_up_to(sizes.end - 1, meter)?;
        meter.spend(3 * region.block_count())?;
        Ok(Some(sizes.map(|size| Nimber(self.row_value(size))).collect()))
    }

    fn greens(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<[u64; 2]>> {
        let zeros = |values: Vec<Nimber>| {
            region.corners().zip(values).filter(|(_, value)| value.0 == 0).map(|(point, _)| point).collect()
        };
        Ok(self.cell_values(region, meter)?.map(zeros))
    }
}
