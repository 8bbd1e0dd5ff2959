//! A table with one term for each heap size, which stops growing once a period is proved.

use super::Amounts;
use crate::solver::period::{Period, Theorem};
use crate::solver::{Claim, Meter, Play, Stop, Totals};
use std::ops::Range;

/// What the table holds for a heap: whether it is green, or its Grundy value.
pub trait Term: Copy + Eq {
    /// Estimates the work of extending the table from `known` terms to `length`.
    fn steps(known: u64, length: u64, amounts: &Amounts) -> u64;

    /// Extends `terms` to `length`. `amounts` lists the amounts below `length`, ascending.
    /// After a stop, it may be no longer than before.
    fn lengthen(
        terms: &mut Vec<Self>,
        length: usize,
        amounts: &[usize],
        play: Play,
        meter: &mut Meter,
    ) -> Result<(), Stop>;
}

pub struct Sequence<T> {
    amounts: Amounts,
    play: Play,
    terms: Vec<T>,
    period: Option<Period>,
    /// How many terms there were when a period was last looked for.
    searched: u64,
    claim: Claim,
}

impl<T: Term> Sequence<T> {
    pub fn new(amounts: Amounts, play: Play) -> Self {
        Self { amounts, play, terms: Vec::new(), period: None, searched: 0, claim: Claim::default() }
    }

    pub fn term(&mut self, heap: u64, meter: &mut Meter) -> Result<T, Stop> {
        self.reach(heap, meter)?;
        Ok(self.terms[self.period.map_or(heap, |period| period.fold(heap)) as usize])
    }

    /// Applies `make` to the term of each heap in a range.
    pub fn run<U: Copy>(
        &mut self,
        heaps: Range<u64>,
        meter: &mut Meter,
        make: impl Fn(T) -> U,
    ) -> Result<Vec<U>, Stop> {
        let count = heaps.end - heaps.start;
        self.reach(heaps.end.saturating_sub(1), meter)?;
        meter.spend(count)?;
        Ok(match self.period {
            Some(period) => {
                // Convert the terms to the end of the first whole period, and then copy whole periods.
                let (settled, count) = (period.start.saturating_sub(heaps.start) as usize, count as usize);
                let first = period.unrolled(&self.terms, heaps.start).take(count.min(settled + period.length as usize));
                let mut made = Vec::with_capacity(count);
                made.extend(first.map(|&term| make(term)));
                while made.len() < count {
                    made.extend_from_within(settled..made.len().min(settled + count - made.len()));
                }
                made
            }
            None => self.terms[heaps.start as usize..heaps.end as usize].iter().map(|&term| make(term)).collect(),
        })
    }

    pub fn totals(
        &mut self,
        heaps: Range<u64>,
        meter: &mut Meter,
        of: impl Fn(&[T]) -> Totals,
    ) -> Result<Totals, Stop> {
        self.reach(heaps.end.saturating_sub(1), meter)?;
        let Some(period) = self.period else { return Ok(of(&self.terms[heaps.start as usize..heaps.end as usize])) };
        // The range is a prefix before the period starts, some whole periods, and a remainder.
        let laps_from = heaps.start.max(period.start).min(heaps.end);
        let (laps, rest) = ((heaps.end - laps_from) / period.length, (heaps.end - laps_from) % period.length);
        let stretch = |from: u64, count: u64| {
            of(&Vec::from_iter(period.unrolled(&self.terms, from).take(count as usize).copied()))
        };
        let lap = stretch(laps_from, period.length.min(heaps.end - laps_from));
        let whole = (laps > 0).then_some(Totals { greens: laps * lap.greens, sum: u128::from(laps) * lap.sum, ..lap });
        Ok([stretch(heaps.start, laps_from - heaps.start), stretch(laps_from, rest)].into_iter().chain(whole).sum())
    }

    /// Grows the table until it covers `heap`, directly or through a period.
    pub fn reach(&mut self, heap: u64, meter: &mut Meter) -> Result<(), Stop> {
        while self.period.is_none() && heap >= self.terms.len() as u64 {
            let known = self.terms.len() as u64;
            match self.amounts.largest() {
                // Close to the wanted heap, periods are sought less often: the search costs more than it can save.
                Some(largest) if largest < known && known > self.searched * if heap / 4 > known { 3 } else { 12 } => {
                    meter.spend(3 * known)?;
                    (self.period, self.searched) = (Theorem::Window(largest).prove(&self.terms), known);
                }
                largest => {
                    let enough = (heap + 1).max(known + known / 8).max(64);
                    // A finite set may show its period early, so it is approached in stages.
                    let stage = largest.map_or(enough, |largest| (2 * known).max(4 * largest).max(64));
                    match self.lengthen(enough.min(stage), meter) {
                        // The terms at hand may yet prove a period.
                        Err(stop @ Stop::Memory(_)) if let Some(largest) = largest => {
                            self.period = Some(Theorem::Window(largest).prove(&self.terms).ok_or(stop)?);
                        }
                        lengthened => lengthened?,
                    }
                }
            }
        }
        Ok(())
    }

    fn lengthen(&mut self, length: u64, meter: &mut Meter) -> Result<(), Stop> {
        // For a while, each heap may also take room in the list of amounts, the sieve, or the search for a period.
        let more = length.saturating_mul(size_of::<T>() as u64).saturating_sub(self.claim.bytes());
        let _scratch = meter.claim(length.saturating_mul(12))?;
        drop(meter.claim(more)?);
        meter.expect(T::steps(self.terms.len() as u64, length, &self.amounts))?;
        meter.grow(&mut self.claim, more)?;
        // Between two primes, every number has to be tested.
        let steps = if self.amounts == Amounts::Primes { 1200 } else { 100 };
        let listed: Result<Vec<_>, _> =
            self.amounts.within(length - 1).map(|amount| meter.spend(steps).map(|()| amount as usize)).collect();
        T::lengthen(&mut self.terms, length as usize, &listed?, self.play, meter)
    }
}
