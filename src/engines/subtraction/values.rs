//! The Grundy values of a subtraction game, stored as bytes until one is too large for that.

use super::Amounts;
use super::sequence::{Sequence, Term};
use crate::solver::{Meter, Nimber, PARALLEL_THRESHOLD, Play, Stop, Totals};
use rayon::prelude::*;
use std::ops::Range;

const TOO_WIDE: Stop = Stop::Limit("a value of this game is too large for its table");
/// Heaps that are valued together.
const BLOCK: usize = 32;
/// About the bytes of the marks for one round of heaps.
const ROUND_BYTES: usize = 1 << 19;

pub enum ValueSequence {
    Narrow(Sequence<u8>, Amounts),
    Wide(Sequence<u32>),
}

impl ValueSequence {
    pub fn new(amounts: Amounts) -> Self {
        Self::Narrow(Sequence::new(amounts.clone(), Play::Normal), amounts)
    }

    /// Switches to the wide table if a value up to `heap` does not fit in a byte.
    fn widen_for(&mut self, heap: u64, meter: &mut Meter) -> Result<&mut Self, Stop> {
        if let Self::Narrow(sequence, amounts) = self {
            match sequence.reach(heap, meter) {
                Err(TOO_WIDE) => *self = Self::Wide(Sequence::new(amounts.clone(), Play::Normal)),
                reached => reached?,
            }
        }
        Ok(self)
    }

    pub fn of(&mut self, heap: u64, meter: &mut Meter) -> Result<u64, Stop> {
        match self.widen_for(heap, meter)? {
            Self::Narrow(sequence, _) => sequence.term(heap, meter).map(u64::from),
            Self::Wide(sequence) => sequence.term(heap, meter).map(u64::from),
        }
    }

    pub fn run(&mut self, heaps: Range<u64>, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        match self.widen_for(heaps.end - 1, meter)? {
            Self::Narrow(sequence, _) => sequence.run(heaps, meter, |value| Nimber(value.into())),
            Self::Wide(sequence) => sequence.run(heaps, meter, |value| Nimber(value.into())),
        }
    }

    pub fn totals(&mut self, heaps: Range<u64>, meter: &mut Meter) -> Result<Totals, Stop> {
        match self.widen_for(heaps.end - 1, meter)? {
            Self::Narrow(sequence, _) => sequence.totals(heaps, meter, Totals::of_values),
            Self::Wide(sequence) => sequence.totals(heaps, meter, Totals::of_values),
        }
    }
}

/// An integer type in which values are stored.
pub trait StoredValue: Copy + Ord + Into<u32> + Sync {
    const LARGEST: usize;

    fn of(value: u32) -> Self;

    /// Marks each value in a row of its own.
    fn mark(rows: &mut [bool], width: usize, values: &[Self]) {
        rows.chunks_exact_mut(width).zip(values).for_each(|(row, &value)| row[value.into() as usize] = true);
    }

    /// The length of a row of marks, with room above the largest value so far.
    fn width(largest: usize) -> usize {
        (largest + largest / 4 + 64).next_multiple_of(64)
    }
}

impl StoredValue for u32 {
    const LARGEST: usize = u32::MAX as usize;

    fn of(value: u32) -> Self {
        value
    }
}

impl StoredValue for u8 {
    const LARGEST: usize = 255;

    fn of(value: u32) -> Self {
        value as u8
    }

    /// Each row has 256 marks, so indexing by a byte needs no bounds check.
    #[inline]
    fn mark(rows: &mut [bool], _: usize, values: &[u8]) {
        let rows = rows.as_chunks_mut::<256>().0;
        match (<&mut [_; BLOCK]>::try_from(&mut *rows), <&[u8; BLOCK]>::try_from(values)) {
            (Ok(rows), Ok(values)) => (0..BLOCK).for_each(|heap| rows[heap][usize::from(values[heap])] = true),
            _ => rows.iter_mut().zip(values).for_each(|(row, &value)| row[usize::from(value)] = true),
        }
    }

    fn width(_: usize) -> usize {
        256
    }
}

impl<T: StoredValue> Term for T {
    fn steps(known: u64, length: u64, amounts: &Amounts) -> u64 {
        (length - known).saturating_mul(2 + amounts.about_how_many(length) / 32)
    }

    fn lengthen(values: &mut Vec<T>, length: usize, amounts: &[usize], _: Play, meter: &mut Meter) -> Result<(), Stop> {
        values.reserve_exact(length - values.len());
        let in_reach = values.len().saturating_sub(amounts.last().copied().unwrap_or(0));
        let mut largest = values[in_reach..].iter().max().map_or(0, |&value| value.into() as usize);
        if largest < u32::BITS as usize {
            lengthen_by_bits(values, length, amounts, meter)?;
            largest = u32::BITS as usize;
        }
        while values.len() < length {
            largest = lengthen_by_marks(values, length, amounts, largest, meter)?;
        }
        Ok(())
    }
}

/// Extends the table while all values are below 32. A value v is held as the bit `1 << v`, so a mex is the lowest bit
/// missing from a bitwise or. Stops early at the first larger value.
fn lengthen_by_bits<T: StoredValue>(
    values: &mut Vec<T>,
    length: usize,
    amounts: &[usize],
    meter: &mut Meter,
) -> Result<(), Stop> {
    const BLOCKS_PER_CHECK: usize = 16;
    let reach = amounts.last().copied().unwrap_or(0);
    let stretch = reach.max(1 << 15).next_multiple_of(BLOCK);
    let _claim = meter.claim(4 * (reach + stretch) as u64)?;
    // `bits` holds the last `reach` heaps, with 0 for negative sizes, followed by the new heaps.
    let mut bits = vec![0u32; reach + stretch];
    while values.len() < length {
        bits[..reach].iter_mut().rev().zip(values.iter().rev()).for_each(|(bit, &value)| *bit = 1 << value.into());
        let end = reach + stretch.min(length - values.len());
        for first in (reach..end).step_by(BLOCKS_PER_CHECK * BLOCK) {
            let heaps = first..end.min(first + BLOCKS_PER_CHECK * BLOCK);
            let allowed = &amounts[..amounts.partition_point(|&amount| amount < values.len() + heaps.len())];
            meter.spend((heaps.len() * (2 + allowed.len().min(BLOCK) / 4 + allowed.len() / 16)) as u64)?;
            let mut found = [0; BLOCKS_PER_CHECK * BLOCK];
            let fitting = mex_bits(&mut bits, heaps.clone(), allowed, &mut found);
            values.extend(found[..fitting].iter().map(|&value| T::of(value.into())));
            if fitting < heaps.len() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Amounts of a block or more reach only finished heaps, so they are applied to a whole block at once.
/// Returns how many of the values that it found have a bit.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn mex_bits(bits: &mut [u32], heaps: Range<usize>, amounts: &[usize], found: &mut [u8]) -> usize {
    let (near, far) = amounts.split_at(amounts.partition_point(|&amount| amount < BLOCK));
    let mut all = 0;
    for (block, found) in heaps.clone().step_by(BLOCK).zip(found.chunks_exact_mut(BLOCK)) {
        let mut seen = [0u32; BLOCK];
        for amount in far {
            seen.iter_mut().zip(&bits[block - amount..][..BLOCK]).for_each(|(seen, bit)| *seen |= bit);
        }
        for ((heap, seen), found) in (block..).zip(seen).zip(found) {
            let seen = near.iter().rev().fold(seen, |seen, amount| seen | bits[heap - amount]);
            bits[heap] = !seen & seen.wrapping_add(1);
            *found = seen.trailing_ones() as u8;
            all |= *found;
        }
    }
    let has_no_bit = |&value: &u8| u32::from(value) == u32::BITS;
    if u32::from(all) < u32::BITS {
        return heaps.len();
    }
    found[..heaps.len()].iter().position(has_no_bit).unwrap_or(heaps.len())
}

/// Extends the table by one round of heaps, each with a row that marks the values of its options. Amounts at least as
/// long as the round reach only finished heaps, so all cores mark them. Returns the new largest value.
fn lengthen_by_marks<T: StoredValue>(
    values: &mut Vec<T>,
    length: usize,
    amounts: &[usize],
    mut largest: usize,
    meter: &mut Meter,
) -> Result<usize, Stop> {
    const MOST_STEPS: usize = 20_000_000;
    let (first, width) = (values.len(), T::width(largest));
    let count = (ROUND_BYTES / width).min(MOST_STEPS / amounts.len().max(1)).max(BLOCK).min(length - first);
    let amounts = &amounts[..amounts.partition_point(|&amount| amount < first + count)];
    let (near, far) = amounts.split_at(amounts.partition_point(|&amount| amount < count));
    let steps = (count * (20 + width / 8 + 2 * near.len() + far.len() / 2)) as u64;
    meter.spend(steps)?;
    let (_claim, mut seen) = (meter.claim((count * width) as u64)?, vec![false; count * width]);
    let mark = |(block, rows): (usize, &mut [bool])| {
        let heaps = first + block * BLOCK..first + block * BLOCK + rows.len() / width;
        for &amount in far.iter().take_while(|&&amount| amount < heaps.end) {
            let too_small = amount.saturating_sub(heaps.start);
            T::mark(
                &mut rows[too_small * width..],
                width,
                &values[heaps.start + too_small - amount..heaps.end - amount],
            );
        }
    };
    if steps > PARALLEL_THRESHOLD {
        seen.par_chunks_mut(BLOCK * width).enumerate().for_each(mark);
    } else {
        seen.chunks_mut(BLOCK * width).enumerate().for_each(mark);
    }
    for (heap, row) in (first..).zip(seen.chunks_exact_mut(width)) {
        near.iter()
            .take_while(|&&amount| amount <= heap)
            .for_each(|amount| row[values[heap - amount].into() as usize] = true);
        let full = row.as_chunks::<16>().0.iter().take_while(|marks| **marks == [true; 16]).count();
        let value = 16 * full + row[16 * full..].iter().take_while(|&&is_marked| is_marked).count();
        if value > T::LARGEST {
            return Err(TOO_WIDE);
        }
        values.push(T::of(value as u32));
        largest = largest.max(value);
        if value == width {
            break;
        }
    }
    Ok(largest)
}
