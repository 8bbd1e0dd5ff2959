//! Solves Takeaway by formula when the amounts are consecutive, and otherwise by tables that stop growing once they are
//! proved periodic.

use super::Takeaway;
use crate::engines::subtraction::Amounts;
use crate::engines::subtraction::sequence::Sequence;
use crate::engines::subtraction::values::ValueSequence;
use crate::kit::heaps::{Heaps, Take};
use crate::solver::{FastPath, Genus, Meter, Nimber, Outcome, Play, Region, Remoteness, Shortcut, Stop, Totals};
use std::ops::Range;

pub struct TakeawayTables {
    amounts: Amounts,
    play: Play,
    greens: Sequence<bool>,
    values: ValueSequence,
}

impl TakeawayTables {
    pub fn new(amounts: Amounts, play: Play) -> Self {
        Self {
            greens: Sequence::new(amounts.clone(), play),
            values: ValueSequence::new(amounts.clone()),
            amounts,
            play,
        }
    }

    fn heap_value(&mut self, heap: u64, meter: &mut Meter) -> Result<u64, Stop> {
        self.amounts.value_by_formula(heap).map_or_else(|| self.values.of(heap, meter), Ok)
    }

    fn heap_is_green(&mut self, heap: u64, meter: &mut Meter) -> Result<bool, Stop> {
        match self.amounts.value_by_formula(heap) {
            Some(value) => Ok(value == u64::from(self.play == Play::Misere)),
            None => self.greens.term(heap, meter),
        }
    }

    /// Returns the heap sizes of a one-row region, or `None` if a formula makes the tables needless.
    fn tabulated_heaps(&self, region: &Region) -> Option<Range<u64>> {
        if self.amounts.run_with_the_same_values().is_none() { region.as_row() } else { None }
    }

    fn nim_sum(&mut self, heaps: &[u64], meter: &mut Meter) -> Result<u64, Stop> {
        heaps.iter().try_fold(0, |nim_sum, &heap| Ok(nim_sum ^ self.heap_value(heap, meter)?))
    }

    /// Lists up to `most` amounts whose taking leaves a heap that `wanted` accepts.
    fn counts_where(
        &mut self,
        heap: u64,
        most: usize,
        meter: &mut Meter,
        wanted: impl Fn(&mut Self, u64, &mut Meter) -> Result<bool, Stop>,
    ) -> Result<Vec<u64>, Stop> {
        let mut counts = Vec::new();
        for count in self.amounts.within(heap) {
            if counts.len() == most {
                break;
            }
            meter.spend(50)?;
            if wanted(self, heap - count, meter)? {
                counts.push(count);
            }
        }
        Ok(counts)
    }

    fn counts_to_value(&mut self, heap: u64, target: u64, most: usize, meter: &mut Meter) -> Result<Vec<u64>, Stop> {
        match self.amounts.single_run() {
            Some(run) => Ok(counts_to_block(run, heap, target).take(most).collect()),
            None if self.amounts == Amounts::Odd && target != 1 - heap % 2 => Ok(Vec::new()),
            None => self
                .counts_where(heap, most, meter, |tables, left, meter| Ok(tables.heap_value(left, meter)? == target)),
        }
    }
}

/// Lists the amounts whose taking leaves a heap of value `target`. With amounts `first..=last`, values rise in blocks
/// of `first` heaps and repeat every `first + last`, so a move lands in this period or the one before.
fn counts_to_block((first, last): (u64, u64), heap: u64, target: u64) -> impl Iterator<Item = u64> {
    let period = first + last;
    let block = Range {
        start: target.saturating_mul(first).min(period),
        end: target.saturating_add(1).saturating_mul(first).min(period),
    };
    let periods = [Some(heap - heap % period), (heap - heap % period).checked_sub(period)];
    periods.into_iter().flatten().flat_map(move |base| {
        let reachable = heap.saturating_sub(last)..(heap + 1).saturating_sub(first);
        ((base + block.start).max(reachable.start)..(base + block.end).min(reachable.end))
            .rev()
            .map(move |left| heap - left)
    })
}

/// Returns the index and size of the only heap that is not empty, or `None` if there are several.
fn lone_heap(heaps: &[u64]) -> Option<(usize, u64)> {
    let mut filled = heaps.iter().copied().enumerate().filter(|&(_, size)| size > 0);
    let first = filled.next().unwrap_or((0, 0));
    filled.next().is_none().then_some(first)
}

impl FastPath<Takeaway> for TakeawayTables {
    fn outcome(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(match lone_heap(at) {
            Some((_, size)) => Some(Outcome::green_if(self.heap_is_green(size, meter)?)),
            None if self.play == Play::Normal => Some(Outcome::green_if(self.nim_sum(at, meter)? == 0)),
            None => None,
        })
    }

    fn value(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Nimber> {
        Ok(Some(Nimber(self.nim_sum(at, meter)?)))
    }

    fn genus(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Genus> {
        at.iter().map(|&heap| self.heap_value(heap, meter).map(Genus::of_heap)).sum::<Result<_, _>>().map(Some)
    }

    fn cell_values(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        self.tabulated_heaps(region).map(|heaps| self.values.run(heaps, meter)).transpose()
    }

    fn totals(&mut self, region: &Region, with_values: bool, meter: &mut Meter) -> Shortcut<Totals> {
        let heaps = self.tabulated_heaps(region);
        let of_greens = |terms: &[bool]| Totals::of_greens(terms.iter().filter(|&&is_green| is_green).count() as u64);
        let totals = |heaps| {
            if with_values { self.values.totals(heaps, meter) } else { self.greens.totals(heaps, meter, of_greens) }
        };
        heaps.map(totals).transpose()
    }

    fn greens(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<[u64; 2]>> {
        let Some(heaps) = self.tabulated_heaps(region) else { return Ok(None) };
        let greens = self.greens.run(heaps.clone(), meter, |green| green)?;
        Ok(Some(heaps.zip(greens).filter(|&(_, green)| green).map(|(heap, _)| [heap, 0]).collect()))
    }

    /// With consecutive amounts, every two moves from a green heap take away exactly one period.
    fn remoteness(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Remoteness> {
        let (Some((_, size)), Some((first, last))) = (lone_heap(at), self.amounts.single_run()) else {
            return Ok(None);
        };
        let (periods, block) = (size / (first + last), size % (first + last) / first);
        let moves = 2 * periods + block.min(if self.play == Play::Misere { 2 } else { 1 });
        Ok(Some(Remoteness { outcome: Outcome::green_if(self.heap_is_green(size, meter)?), moves }))
    }

    fn winning_moves(&mut self, at: &Heaps, most: usize, meter: &mut Meter) -> Shortcut<Vec<Take>> {
        let Some((heap, size)) = lone_heap(at) else {
            return if self.play == Play::Normal { self.moves_to_value(at, Nimber(0), most, meter) } else { Ok(None) };
        };
        let counts = match self.amounts.single_run() {
            Some(run) => counts_to_block(run, size, u64::from(self.play == Play::Misere)).take(most).collect(),
            None if self.heap_is_green(size, meter)? => Vec::new(),
            None => self.counts_where(size, most, meter, Self::heap_is_green)?,
        };
        Ok(Some(counts.into_iter().map(|count| Take { heap, count }).collect()))
    }

    fn moves_to_value(&mut self, at: &Heaps, target: Nimber, most: usize, meter: &mut Meter) -> Shortcut<Vec<Take>> {
        let change = self.nim_sum(at, meter)? ^ target.0;
        let mut takes = Vec::new();
        for (heap, &size) in at.iter().enumerate() {
            let wanted = self.heap_value(size, meter)? ^ change;
            let counts = self.counts_to_value(size, wanted, most - takes.len(), meter)?;
            takes.extend(counts.into_iter().map(|count| Take { heap, count }));
        }
        Ok(Some(takes))
    }
}
