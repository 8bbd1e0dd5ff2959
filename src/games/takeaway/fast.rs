//! Takeaway by formula for one run of amounts, else by tables that stop growing at a proved period.

use super::{Amounts, Takeaway};
use crate::games::heaps::{Heaps, Take};
use crate::solver::period::{Period, proved_by_window};
use crate::solver::{Claim, FastPath, Label, Meter, Nimber, Outcome, Play, Remoteness, Shortcut, Stop};
use std::ops::Range;

pub struct Tables {
    amounts: Amounts,
    play: Play,
    greens: Sequence<bool>,
    values: Sequence<u32>,
}

/// One term for each heap size.
#[derive(Default)]
struct Sequence<T> {
    terms: Vec<T>,
    period: Option<Period>,
    claim: Claim,
}

impl<T: Copy + Eq> Sequence<T> {
    /// The term for `heap`. `lengthen` brings the terms to a length, given the amounts below it.
    fn term(
        &mut self,
        heap: u64,
        amounts: &Amounts,
        meter: &mut Meter,
        steps_for: impl Fn(u64) -> u64,
        lengthen: impl Fn(&mut Vec<T>, usize, &[usize], &mut Meter) -> Result<(), Stop>,
    ) -> Result<T, Stop> {
        loop {
            let index = self.period.map_or(heap, |period| period.fold(heap));
            if let Some(&term) = usize::try_from(index).ok().and_then(|index| self.terms.get(index)) {
                return Ok(term);
            }
            let known = self.terms.len() as u64;
            let enough = (heap + 1).max(known + known / 8).max(64);
            // A finite set may show its period early, so it is approached in stages.
            let length = amounts.largest().map_or(enough, |largest| enough.min((2 * known).max(4 * largest).max(64)));
            // Each heap may also cost a word in the list of amounts and one in the search for a period.
            let bytes = length.saturating_mul(size_of::<T>() as u64 + 12);
            let more = bytes.saturating_sub(self.claim.bytes());
            drop(meter.claim(more)?);
            meter.expect(steps_for(length))?;
            meter.grow(&mut self.claim, more)?;
            let listed: Result<Vec<_>, _> =
                amounts.within(length - 1).map(|amount| meter.spend(100).map(|()| amount as usize)).collect();
            lengthen(&mut self.terms, length as usize, &listed?, meter)?;
            if let Some(window) = amounts.largest().filter(|&largest| largest < length) {
                self.period = proved_by_window(&self.terms, window as usize);
            }
        }
    }
}

impl Tables {
    pub fn new(amounts: Amounts, play: Play) -> Self {
        Self { amounts, play, greens: Sequence::default(), values: Sequence::default() }
    }

    fn heap_value(&mut self, heap: u64, meter: &mut Meter) -> Result<u64, Stop> {
        if let Some((first, last)) = self.amounts.single_run() {
            return Ok(heap % (first + last) / first);
        }
        let known = self.values.terms.len() as u64;
        let steps_for = |length: u64| (length - known).saturating_mul(10 + self.amounts.about_how_many(length));
        self.values.term(heap, &self.amounts, meter, steps_for, lengthen_values).map(u64::from)
    }

    fn heap_is_green(&mut self, heap: u64, meter: &mut Meter) -> Result<bool, Stop> {
        let play = self.play;
        if let Some((first, last)) = self.amounts.single_run() {
            return Ok(heap % (first + last) / first == u64::from(play == Play::Misere));
        }
        // Only green heaps cost work, and beside many amounts they are few.
        let steps_for = |length: u64| length.saturating_mul(10 + self.amounts.about_how_many(length).isqrt());
        self.greens.term(heap, &self.amounts, meter, steps_for, |greens, length, amounts, meter| {
            *greens = sieve(length, amounts, play, meter)?;
            Ok(())
        })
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

fn lengthen_values(values: &mut Vec<u32>, length: usize, amounts: &[usize], meter: &mut Meter) -> Result<(), Stop> {
    let mut seen = Vec::new();
    values.reserve_exact(length - values.len());
    for heap in values.len()..length {
        let allowed = &amounts[..amounts.partition_point(|&amount| amount <= heap)];
        meter.spend(10 + 2 * allowed.len() as u64)?;
        for amount in allowed {
            let _ = Nimber::count(&mut seen, Nimber(values[heap - amount].into()));
        }
        values.push(Nimber::conclude(&mut seen, Play::Normal).0 as u32);
    }
    Ok(())
}

/// A heap that no green heap has marked is green, and marks all that can move to it.
fn sieve(length: usize, amounts: &[usize], play: Play, meter: &mut Meter) -> Result<Vec<bool>, Stop> {
    let mut greens = vec![true; length];
    if play == Play::Misere {
        greens[..amounts.first().copied().unwrap_or(length)].fill(false);
    }
    meter.spend(10 * length as u64)?;
    for heap in 0..length {
        if greens[heap] {
            let fitting = &amounts[..amounts.partition_point(|&amount| heap + amount < length)];
            meter.spend(2 * fitting.len() as u64)?;
            fitting.iter().for_each(|amount| greens[heap + amount] = false);
        }
    }
    Ok(greens)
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
