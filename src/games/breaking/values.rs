//! The Grundy value of each single row, by the method of the sparse space.
//!
//! Under a well-chosen mask, nearly every value has an odd number of bits set: it is common. Two common
//! values add up to a rare one, so every common option comes from a split with a rare side, and those are few.
//! Once they are seen, the other splits are needed only until each smaller rare value has turned up.

use super::Breaking;
use crate::solver::period::Period;
use crate::solver::{Claim, Meter, Rules, Stop};

const VALUES: usize = 1 << u16::BITS;
/// Splits tried between looks at what is still missing.
const BATCH: usize = 32;
/// For the value, the list of rare heaps and the search for a period.
const BYTES_A_HEAP: u64 = 20;

pub struct RowValues {
    rules: Breaking,
    /// The amounts whose taking may leave two rows.
    splitting: Vec<usize>,
    values: Vec<u16>,
    period: Option<Period>,
    mask: usize,
    /// The heaps above 0 with rare values, ascending, and those values.
    rare: Vec<(u32, u16)>,
    /// A power of two above every value.
    span: usize,
    seen: Vec<bool>,
    /// The length at which the mask is next chosen and a period looked for.
    next_review: usize,
    latest_steps: u64,
    claim: Claim,
}

impl RowValues {
    pub fn new(rules: Breaking) -> Self {
        Self {
            splitting: (0..=rules.most_taken(super::Code::MOST_DIGITS as u64))
                .filter(|&taken| rules.splits(taken))
                .map(|taken| taken as usize)
                .collect(),
            rules,
            values: vec![0],
            period: None,
            mask: 0,
            rare: Vec::new(),
            span: 2,
            seen: vec![false; VALUES + 1],
            next_review: 64,
            latest_steps: 0,
            claim: Claim::default(),
        }
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The value of a row that [`Self::reach`] has covered.
    #[inline]
    pub fn get(&self, size: u64) -> u64 {
        match self.values.get(size as usize) {
            Some(&value) => value.into(),
            None => self.values[self.period.map_or(size, |period| period.fold(size)) as usize].into(),
        }
    }

    /// Makes every row up to this size known.
    pub fn reach(&mut self, size: u64, meter: &mut Meter) -> Result<(), Stop> {
        while self.period.is_none() && self.values.len() as u64 <= size {
            let known = self.values.len();
            if known == self.next_review {
                meter.spend(10 * known as u64)?;
                self.review();
                continue;
            }
            let to_come = (size + 1 - known as u64).saturating_mul(self.latest_steps.max(20));
            if self.rules.periodicity().is_none() {
                // No period can end the work early. Later rows are no cheaper than the cheapest so far.
                meter.expect(to_come / 4)?;
            }
            meter.forecast(to_come);
            let (length, before) = (self.next_review.min(size as usize + 1), meter.spent());
            let more = (length as u64 * BYTES_A_HEAP).saturating_sub(self.claim.bytes());
            meter.grow(&mut self.claim, more)?;
            for _ in known..length {
                let steps = self
                    .value_next_row()
                    .ok_or(Stop::Limit("the values of an octal game are kept only below 65,536"))?;
                meter.spend(steps)?;
            }
            self.latest_steps = (meter.spent() - before) / (length - known) as u64;
        }
        Ok(())
    }

    fn is_common(&self, value: usize) -> bool {
        (value & self.mask).count_ones() % 2 == 1
    }

    fn review(&mut self) {
        self.next_review += self.next_review / 4;
        self.period = self.rules.periodicity().and_then(|theorem| theorem.prove(&self.values));
        // The Walsh-Hadamard transform of the counts is, for each mask, the rare heaps less the common ones.
        let mut balance = vec![0i64; self.span];
        self.values.iter().for_each(|&value| balance[usize::from(value)] += 1);
        for bit in (0..self.span.ilog2()).map(|bit| 1 << bit) {
            for low in (0..self.span).filter(|index| index & bit == 0) {
                (balance[low], balance[low | bit]) =
                    (balance[low] + balance[low | bit], balance[low] - balance[low | bit]);
            }
        }
        let best = (0..self.span).min_by_key(|&mask| balance[mask]).unwrap_or(0);
        // With over a quarter of the heaps rare, trying each split once is quicker. Mask 0 does that.
        self.mask = if -2 * balance[best] > self.values.len() as i64 { best } else { 0 };
        let heaps = (0u32..).zip(self.values.iter().copied()).skip(1);
        self.rare = heaps.filter(|&(_, value)| self.mask != 0 && !self.is_common(value.into())).collect();
    }

    /// Returns the work it took; `None` for a value too large for the table.
    fn value_next_row(&mut self) -> Option<u64> {
        let (size, values, mask) = (self.values.len(), &self.values[..], self.mask);
        let is_common = |value: usize| (value & mask).count_ones() % 2 == 1;
        let seen: &mut [bool; VALUES + 1] = self.seen.as_mut_slice().try_into().ok()?;
        let (mut steps, most_taken) = (20 + self.span / 16, self.rules.most_taken(size as u64));
        seen[..self.span].fill(false);
        for taken in (1..=most_taken).filter(|&taken| self.rules.allows(taken, [size as u64 - taken, 0])) {
            seen[usize::from(values[size - taken as usize])] = true;
        }
        let unequal = self.rules == Breaking::Grundy;
        let rests = || self.splitting.iter().filter_map(|&taken| size.checked_sub(taken));
        for rest in rests() {
            let rare = &self.rare[..self.rare.partition_point(|&(heap, _)| (heap as usize) < rest)];
            steps += rare.len();
            let barred = if unequal && rest % 2 == 0 { rest / 2 } else { 0 };
            for &(heap, value) in rare.iter().filter(|&&(heap, _)| heap as usize != barred) {
                seen[usize::from(value ^ values[rest - heap as usize])] = true;
            }
        }
        let mut mex = 0;
        for first in (1..).step_by(BATCH) {
            mex += seen[mex..].iter().position(|seen| !seen)?;
            if is_common(mex) || 2 * first > size || self.splitting.is_empty() {
                break;
            }
            for rest in rests() {
                let end = (first + BATCH).min((rest + 2 - usize::from(unequal)) / 2).max(first);
                if end > first {
                    let pairs = values[first..end].iter().zip(values[rest + 1 - end..=rest - first].iter().rev());
                    pairs.for_each(|(left, right)| seen[usize::from(left ^ right)] = true);
                }
                steps += BATCH;
            }
        }
        let value = u16::try_from(mex).ok()?;
        if mask != 0 && !is_common(mex) {
            self.rare.push((size as u32, value));
        }
        self.span = self.span.max((mex + 1).next_power_of_two());
        self.values.push(value);
        Some(steps as u64 + most_taken)
    }
}
