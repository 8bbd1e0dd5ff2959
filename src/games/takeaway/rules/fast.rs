//! Takeaway by formula for one run of amounts, else by tables that stop growing at a proved period.

use super::Takeaway;
use crate::engines::subtraction::Amounts;
use crate::engines::subtraction::sequence::Sequence;
use crate::engines::subtraction::values::Values;
use crate::kit::heaps::{Heaps, Take};
use crate::solver::{FastPath, Meter, Nimber, Outcome, Play, Region, Remoteness, Shortcut, Stop, Totals};
use std::ops::Range;

pub struct Tables {
    amounts: Amounts,
    play: Play,
    greens: Sequence<bool>,
    values: Values,
}

impl Tables {
    pub fn new(amounts: Amounts, play: Play) -> Self {
        Self { greens: Sequence::new(amounts.clone(), play), values: Values::new(amounts.clone()), amounts, play }
    }

    /// Odd amounts only ever change a heap's parity, as taking 1 does.
    fn run_with_the_same_values(&self) -> Option<(u64, u64)> {
        if self.amounts == Amounts::Odd { Some((1, 1)) } else { self.amounts.single_run() }
    }

    fn heap_value(&mut self, heap: u64, meter: &mut Meter) -> Result<u64, Stop> {
        match self.run_with_the_same_values() {
            Some((first, last)) => Ok(heap % (first + last) / first),
            None => self.values.of(heap, meter),
        }
    }

    fn heap_is_green(&mut self, heap: u64, meter: &mut Meter) -> Result<bool, Stop> {
        match self.run_with_the_same_values() {
            Some((first, last)) => Ok(heap % (first + last) / first == u64::from(self.play == Play::Misere)),
            None => self.greens.term(heap, meter),
        }
    }

    /// The heaps of a region that a table can give in one run.
    fn run_of(&self, region: &Region) -> Option<Range<u64>> {
        region.as_row().filter(|_| self.run_with_the_same_values().is_none())
    }

    fn total(&mut self, heaps: &[u64], meter: &mut Meter) -> Result<u64, Stop> {
        heaps.iter().try_fold(0, |total, &heap| Ok(total ^ self.heap_value(heap, meter)?))
    }

    /// The counts whose taking leaves a heap that `wanted` accepts, at most `most`.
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

/// With amounts `first..=last`, values rise in blocks of `first` heaps and repeat every `first + last`.
/// These are the counts that land in block `target`, of this lap or the one before.
fn counts_to_block((first, last): (u64, u64), heap: u64, target: u64) -> impl Iterator<Item = u64> {
    let lap = first + last;
    let block = Range {
        start: target.saturating_mul(first).min(lap),
        end: target.saturating_add(1).saturating_mul(first).min(lap),
    };
    let laps = [Some(heap - heap % lap), (heap - heap % lap).checked_sub(lap)];
    laps.into_iter().flatten().flat_map(move |base| {
        let reachable = heap.saturating_sub(last)..(heap + 1).saturating_sub(first);
        ((base + block.start).max(reachable.start)..(base + block.end).min(reachable.end))
            .rev()
            .map(move |left| heap - left)
    })
}

/// The index and size of the only heap that is not empty; `None` if there are several.
fn lone_heap(heaps: &[u64]) -> Option<(usize, u64)> {
    let mut filled = heaps.iter().copied().enumerate().filter(|&(_, size)| size > 0);
    let first = filled.next().unwrap_or((0, 0));
    filled.next().is_none().then_some(first)
}

impl FastPath<Takeaway> for Tables {
    fn outcome(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(match lone_heap(at) {
            Some((_, size)) => Some(Outcome::green_if(self.heap_is_green(size, meter)?)),
            None if self.play == Play::Normal => Some(Outcome::green_if(self.total(at, meter)? == 0)),
            None => None,
        })
    }

    fn value(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Nimber> {
        Ok(Some(Nimber(self.total(at, meter)?)))
    }

    fn cell_values(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        self.run_of(region).map(|heaps| self.values.run(heaps, meter)).transpose()
    }

    fn totals(&mut self, region: &Region, with_values: bool, meter: &mut Meter) -> Shortcut<Totals> {
        let heaps = self.run_of(region);
        let of_greens = |terms: &[bool]| Totals::of_greens(terms.iter().filter(|&&is_green| is_green).count() as u64);
        let totals = |heaps| {
            if with_values { self.values.totals(heaps, meter) } else { self.greens.totals(heaps, meter, of_greens) }
        };
        heaps.map(totals).transpose()
    }

    fn greens(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<[u64; 2]>> {
        let Some(heaps) = self.run_of(region) else { return Ok(None) };
        let greens = self.greens.run(heaps.clone(), meter, |green| green)?;
        Ok(Some(heaps.zip(greens).filter(|&(_, green)| green).map(|(heap, _)| [heap, 0]).collect()))
    }

    /// With one run of amounts, every two moves from green go down exactly one lap.
    fn remoteness(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Remoteness> {
        let (Some((_, size)), Some((first, last))) = (lone_heap(at), self.amounts.single_run()) else {
            return Ok(None);
        };
        let (laps, block) = (size / (first + last), size % (first + last) / first);
        let moves = 2 * laps + block.min(if self.play == Play::Misere { 2 } else { 1 });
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
        let change = self.total(at, meter)? ^ target.0;
        let mut takes = Vec::new();
        for (heap, &size) in at.iter().enumerate() {
            let wanted = self.heap_value(size, meter)? ^ change;
            let counts = self.counts_to_value(size, wanted, most - takes.len(), meter)?;
            takes.extend(counts.into_iter().map(|count| Take { heap, count }));
        }
        Ok(Some(takes))
    }
}
