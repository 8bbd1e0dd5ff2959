//! The Grundy values of a subtraction game.

use super::Amounts;
use super::sequence::{Sequence, Term};
use super::sieve::{self, Sieve};
use crate::solver::{Meter, Nimber, Play, Stop, Totals};
use crate::text::LARGEST;
use std::ops::Range;

/// Heaps that are valued together.
const BATCH: usize = 32;

/// No value exceeds the number of amounts, so a byte holds it if they are few.
pub enum ValueSequence {
    Narrow(Sequence<u8>),
    Wide(Sequence<u32>),
}

impl ValueSequence {
    pub fn new(amounts: Amounts) -> Self {
        if amounts.within(LARGEST).nth(u8::MAX.into()).is_none() {
            Self::Narrow(Sequence::new(amounts, Play::Normal))
        } else {
            Self::Wide(Sequence::new(amounts, Play::Normal))
        }
    }

    pub fn of(&mut self, heap: u64, meter: &mut Meter) -> Result<u64, Stop> {
        match self {
            Self::Narrow(sequence) => sequence.term(heap, meter).map(u64::from),
            Self::Wide(sequence) => sequence.term(heap, meter).map(u64::from),
        }
    }

    pub fn run(&mut self, heaps: Range<u64>, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        match self {
            Self::Narrow(sequence) => sequence.run(heaps, meter, |value| Nimber(value.into())),
            Self::Wide(sequence) => sequence.run(heaps, meter, |value| Nimber(value.into())),
        }
    }

    pub fn totals(&mut self, heaps: Range<u64>, meter: &mut Meter) -> Result<Totals, Stop> {
        match self {
            Self::Narrow(sequence) => sequence.totals(heaps, meter, Totals::of_values),
            Self::Wide(sequence) => sequence.totals(heaps, meter, Totals::of_values),
        }
    }
}

/// An integer type in which values are stored.
pub trait StoredValue: Copy + Eq + Into<u32> {
    fn of(value: u32) -> Self;
}

impl StoredValue for u32 {
    fn of(value: u32) -> Self {
        value
    }
}

impl StoredValue for u8 {
    fn of(value: u32) -> Self {
        value as u8
    }
}

impl<T: StoredValue> Term for T {
    fn steps(known: u64, length: u64, amounts: &Amounts) -> u64 {
        (length - known).saturating_mul(2 + sieve::passes(length, amounts) / 16)
    }

    fn lengthen(values: &mut Vec<T>, length: usize, amounts: &[usize], _: Play, meter: &mut Meter) -> Result<(), Stop> {
        values.reserve_exact(length - values.len());
        if amounts.len() < u32::BITS as usize {
            lengthen_by_bits(values, length, amounts, meter)
        } else {
            lengthen_by_sieve(values, length, amounts, meter)
        }
    }
}

/// For fewer than 32 amounts.
/// A value v is held as the bit `1 << v`, so a mex is the lowest bit missing from a bitwise or.
fn lengthen_by_bits<T: StoredValue>(
    values: &mut Vec<T>,
    length: usize,
    amounts: &[usize],
    meter: &mut Meter,
) -> Result<(), Stop> {
    const BATCHES_PER_CHECK: usize = 16;
    let reach = amounts.last().copied().unwrap_or(0);
    let stretch = reach.max(1 << 15).next_multiple_of(BATCH);
    let _claim = meter.claim(4 * (reach + stretch) as u64)?;
    // `bits` holds the last `reach` heaps, with 0 for negative sizes, followed by the new heaps.
    let mut bits = vec![0u32; reach + stretch];
    while values.len() < length {
        bits[..reach].iter_mut().rev().zip(values.iter().rev()).for_each(|(bit, &value)| *bit = 1 << value.into());
        let end = reach + stretch.min(length - values.len());
        for first in (reach..end).step_by(BATCHES_PER_CHECK * BATCH) {
            let heaps = first..end.min(first + BATCHES_PER_CHECK * BATCH);
            let allowed = &amounts[..amounts.partition_point(|&amount| amount < values.len() + heaps.len())];
            meter.spend((heaps.len() * (2 + allowed.len() / 4)) as u64)?;
            let mut found = [0; BATCHES_PER_CHECK * BATCH];
            mex_bits(&mut bits, heaps.clone(), allowed, &mut found);
            values.extend(found[..heaps.len()].iter().map(|&value| T::of(value.into())));
        }
    }
    Ok(())
}

/// Amounts of a batch or more reach only finished heaps, so they are applied to a whole batch at once.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn mex_bits(bits: &mut [u32], heaps: Range<usize>, amounts: &[usize], found: &mut [u8]) {
    let (near, far) = amounts.split_at(amounts.partition_point(|&amount| amount < BATCH));
    for (batch, found) in heaps.step_by(BATCH).zip(found.chunks_exact_mut(BATCH)) {
        let mut seen = [0u32; BATCH];
        for amount in far {
            seen.iter_mut().zip(&bits[batch - amount..][..BATCH]).for_each(|(seen, bit)| *seen |= bit);
        }
        for ((heap, seen), found) in (batch..).zip(seen).zip(found) {
            let seen = near.iter().rev().fold(seen, |seen, amount| seen | bits[heap - amount]);
            bits[heap] = !seen & seen.wrapping_add(1);
            *found = seen.trailing_ones() as u8;
        }
    }
}

/// Sieves the new heaps once for each value.
fn lengthen_by_sieve<T: StoredValue>(
    values: &mut Vec<T>,
    length: usize,
    amounts: &[usize],
    meter: &mut Meter,
) -> Result<(), Stop> {
    let earlier = &values[values.len().saturating_sub(amounts.last().copied().unwrap_or(0))..];
    let heaps = earlier.len()..earlier.len() + length - values.len();
    let value_count = earlier.iter().map(|&value| value.into() as usize + 1).max().unwrap_or(0);
    let _claim = meter.claim((size_of::<T>() * heaps.len() + 8 * earlier.len() + 48 * value_count) as u64)?;
    meter.spend(4 * earlier.len() as u64)?;
    let (mut new, mut sieve) = (vec![T::of(0); heaps.len()], Sieve::new(amounts, heaps.clone(), meter)?);
    let mut by_value: Vec<Vec<u32>> = vec![Vec::new(); value_count];
    (0..).zip(earlier).for_each(|(heap, &value)| by_value[value.into() as usize].push(heap));
    // The steps of the sievings that found a heap, and how many they found.
    let (mut value, mut steps, mut valued) = (0, 0, 0);
    while valued < heaps.len() {
        // Once the work is long, it shows what the rest will take. Later values may be cheaper, so that is halved.
        if steps > meter.steps_left() / 10 {
            meter.expect((steps / valued as u64).saturating_mul((heaps.len() - valued) as u64) / 2)?;
        }
        let known = by_value.get(value as usize).into_iter().flatten().map(|&heap| heap as usize);
        let before = meter.spent();
        let found = sieve.find(known, meter)?;
        found.members(heaps.clone()).for_each(|heap| new[heap - heaps.start] = T::of(value));
        if let count @ 1.. = found.count(heaps.clone()) {
            (steps, valued) = (steps + meter.spent() - before, valued + count);
        }
        value += 1;
    }
    values.extend(new);
    Ok(())
}
