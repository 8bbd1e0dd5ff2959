//! A term for each size of heap, in a table that stops growing at a proved period.

use super::Amounts;
use crate::solver::period::{Period, Theorem};
use crate::solver::{Claim, Label, Meter, Nimber, Play, Stop};
use std::ops::Range;

/// What a table can hold.
pub trait Term: Copy + Eq {
    /// A table that must grow at all grows by at least one part in this many.
    const LEAST_GROWTH: u64;

    /// About the work of bringing `known` terms to `length`.
    fn steps(known: u64, length: u64, amounts: &Amounts) -> u64;

    /// `amounts` are those below `length`.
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

    /// Something made from each term of a run of heaps.
    pub fn run<U>(&mut self, heaps: Range<u64>, meter: &mut Meter, make: impl Fn(T) -> U) -> Result<Vec<U>, Stop> {
        let count = heaps.end - heaps.start;
        self.reach(heaps.end.saturating_sub(1), meter)?;
        meter.spend(count)?;
        Ok(match self.period {
            Some(period) => {
                period.unrolled(&self.terms, heaps.start).take(count as usize).map(|&term| make(term)).collect()
            }
            None => self.terms[heaps.start as usize..heaps.end as usize].iter().map(|&term| make(term)).collect(),
        })
    }

    fn reach(&mut self, heap: u64, meter: &mut Meter) -> Result<(), Stop> {
        while self.period.is_none() && heap >= self.terms.len() as u64 {
            let known = self.terms.len() as u64;
            match self.amounts.largest() {
                Some(largest) if largest < known && known > 3 * self.searched => {
                    meter.spend(3 * known)?;
                    (self.period, self.searched) = (Theorem::Window(largest).prove(&self.terms), known);
                }
                largest => {
                    let enough = (heap + 1).max(known + known / T::LEAST_GROWTH).max(64);
                    // A finite set may show its period early, so it is approached in stages.
                    let stage = largest.map_or(enough, |largest| (2 * known).max(4 * largest).max(64));
                    self.lengthen(enough.min(stage), meter)?;
                }
            }
        }
        Ok(())
    }

    fn lengthen(&mut self, length: u64, meter: &mut Meter) -> Result<(), Stop> {
        // Each heap may also cost a word in the list of amounts and one in the search for a period.
        let more = length.saturating_mul(size_of::<T>() as u64 + 12).saturating_sub(self.claim.bytes());
        drop(meter.claim(more)?);
        meter.expect(T::steps(self.terms.len() as u64, length, &self.amounts))?;
        meter.grow(&mut self.claim, more)?;
        let listed: Result<Vec<_>, _> =
            self.amounts.within(length - 1).map(|amount| meter.spend(100).map(|()| amount as usize)).collect();
        T::lengthen(&mut self.terms, length as usize, &listed?, self.play, meter)
    }
}

/// Whether the heap is green.
impl Term for bool {
    /// The sieve starts afresh each time.
    const LEAST_GROWTH: u64 = 1;

    /// Only green heaps cost work, and beside many amounts they are few.
    fn steps(_: u64, length: u64, amounts: &Amounts) -> u64 {
        length.saturating_mul(10 + amounts.about_how_many(length).isqrt())
    }

    /// A heap that no green heap has marked is green, and marks all that can move to it.
    fn lengthen(
        terms: &mut Vec<bool>,
        length: usize,
        amounts: &[usize],
        play: Play,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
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
        *terms = greens;
        Ok(())
    }
}

/// The heap's Grundy value.
impl Term for u32 {
    const LEAST_GROWTH: u64 = 8;

    fn steps(known: u64, length: u64, amounts: &Amounts) -> u64 {
        (length - known).saturating_mul(4 + amounts.about_how_many(length) / 2)
    }

    fn lengthen(
        values: &mut Vec<u32>,
        length: usize,
        amounts: &[usize],
        _: Play,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        values.reserve_exact(length + BLOCK - values.len());
        if amounts.len() < u32::BITS as usize {
            return lengthen_by_bits(values, length, amounts, meter);
        }
        let mut seen = Vec::new();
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
}

/// Heaps that are valued together.
const BLOCK: usize = 32;

/// With few amounts a value v is held as the bit `1 << v`, and a mex is the lowest bit missing from an or.
/// Amounts of a block or more reach only finished heaps, so they are applied to a whole block at once.
fn lengthen_by_bits(values: &mut Vec<u32>, length: usize, amounts: &[usize], meter: &mut Meter) -> Result<(), Stop> {
    let (near, far) = amounts.split_at(amounts.partition_point(|&amount| amount < BLOCK));
    let reach = amounts.last().copied().unwrap_or(0);
    let stretch = reach.max(8192).next_multiple_of(BLOCK);
    let _claim = meter.claim(4 * (reach + stretch) as u64)?;
    // The last `reach` heaps, with no bit for those below 0, and then the new ones.
    let mut bits = vec![0u32; reach + stretch];
    while values.len() < length {
        let count = stretch.min(length - values.len());
        meter.spend(count as u64 * (4 + amounts.len() as u64 / 2))?;
        bits[..reach].iter_mut().rev().zip(values.iter().rev()).for_each(|(bit, value)| *bit = 1 << value);
        for block in (reach..reach + count).step_by(BLOCK) {
            let mut seen = [0u32; BLOCK];
            for amount in far {
                seen.iter_mut().zip(&bits[block - amount..][..BLOCK]).for_each(|(seen, bit)| *seen |= bit);
            }
            for (heap, seen) in (block..).zip(seen) {
                let seen = near.iter().rev().fold(seen, |seen, amount| seen | bits[heap - amount]);
                bits[heap] = !seen & seen.wrapping_add(1);
            }
        }
        values.extend(bits[reach..reach + count].iter().map(|bit| bit.trailing_zeros()));
    }
    Ok(())
}
