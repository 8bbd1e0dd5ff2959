//! The Grundy value of each single row, by the method of the sparse space.
//!
//! Under a well-chosen mask, nearly every value has an odd number of bits set: it is common. Two common
//! values add up to a rare one, so every common option comes from a split with a rare side, and those are few.
//! Once they are seen, the other splits are needed only until each smaller rare value has turned up.
//! When few of those are left, each is looked for by itself, which goes through many splits at a time.

use super::TakeAndBreak;
use super::splits::{BATCH, Lookahead, RareHeap, Splits, VALUE_COUNT, ValueMarks, mark_rare};
use crate::solver::period::Period;
use crate::solver::{Claim, Coordinates, Meter, Stop};

/// With no more values missing than this, searching for each is quicker than marking.
const FEW_MISSING: usize = 10;
/// The memory charged per heap, for its value, the list of rare heaps and the search for a period.
const BYTES_A_HEAP: u64 = 24;

pub struct RowValues {
    rules: TakeAndBreak,
    /// The amounts whose taking may leave two rows.
    splitting: Vec<usize>,
    values: Vec<u16>,
    /// The values in reverse, ending at the end of this vector, so that both sides of a split are read forwards.
    backwards: Vec<u16>,
    period: Option<Period>,
    mask: usize,
    /// The heaps above 0 with rare values, ascending, and those values.
    rare: Vec<RareHeap>,
    lookahead: Lookahead,
    /// A power of two above every value.
    span: usize,
    seen: Vec<bool>,
    /// The length at which the mask is next chosen and a period looked for.
    next_review: usize,
    /// The average steps per row in the latest batch, for estimating the work to come.
    latest_steps: u64,
    claim: Claim,
}

impl RowValues {
    pub fn new(rules: TakeAndBreak) -> Self {
        Self {
            splitting: (0..=rules.most_taken(super::Code::MOST_DIGITS as u64))
                .filter(|&taken| rules.splits(taken))
                .map(|taken| taken as usize)
                .collect(),
            rules,
            values: vec![0],
            backwards: vec![0; 64],
            period: None,
            mask: 0,
            rare: Vec::new(),
            lookahead: Lookahead::default(),
            span: 2,
            seen: vec![false; VALUE_COUNT + 1],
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
                let steps = value_next_row(self)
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

    /// Looks for a period, and chooses the mask that makes the fewest heaps rare.
    fn review(&mut self) {
        self.next_review += self.next_review / 4;
        self.lookahead.forget();
        self.backwards.splice(..0, std::iter::repeat_n(0, self.next_review - self.backwards.len()));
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
}

/// Appends the value of the next row and returns the work it took, or `None` if the value is too large to store.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn value_next_row(table: &mut RowValues) -> Option<u64> {
    let RowValues { rules, splitting, values, backwards, mask, rare, lookahead, span, seen, .. } = table;
    let (size, mask, unequal) = (values.len(), *mask, *rules == TakeAndBreak::Grundy);
    let is_common = |value: usize| (value & mask).count_ones() % 2 == 1;
    let seen: &mut ValueMarks = seen.as_mut_slice().try_into().ok()?;
    let (mut steps, most_taken) = (40 + *span / 4, rules.most_taken(size as u64));
    let splitting = &splitting[..splitting.partition_point(|&taken| taken + 1 < size)];
    let done = lookahead.begin(values, *span, rare, splitting, seen);
    for taken in (1..=most_taken).filter(|&taken| rules.allows(taken, [size as u64 - taken, 0])) {
        seen[usize::from(values[size - taken as usize])] = true;
    }

    let rests = || splitting.iter().map(|&taken| size - taken);
    let beside = |rest: usize| &backwards[backwards.len() - 1 - rest..];
    for rest in rests() {
        let fitting = rare[done.end..].partition_point(|&(heap, _)| (heap as usize) < rest);
        let (early, late) = (&rare[..done.start], &rare[done.end..][..fitting]);
        for rare in [early, late] {
            let is_barred = |&(heap, _): &RareHeap| unequal && 2 * heap as usize == rest;
            rare.split(is_barred).for_each(|rare| mark_rare(rare, beside(rest), seen));
        }
        steps += done.len() / 2 + early.len() + late.len();
    }
    let splits = |rest: usize| {
        let end = (rest + 2 - usize::from(unequal)) / 2;
        Splits { left: &values[1..end], right: &beside(rest)[1..end] }
    };
    // No split that is left can give a common value, so the mex is no larger than this.
    let bound = (0..*span).find(|&value| !seen[value] & is_common(value)).unwrap_or(*span);
    let mut marked = 0;
    while 2 * marked < size
        && seen[..bound].iter().map(|&seen| u16::from(!seen)).fold(0, u16::wrapping_add) as usize > FEW_MISSING
    {
        let end = marked + BATCH.max(bound / 4);
        for rest in rests() {
            steps += splits(rest).mark(marked..end, seen);
        }
        marked = end;
    }
    let mut mex = bound;
    'values: for (value, &is_seen) in seen[..bound].iter().enumerate() {
        if is_seen {
            continue;
        }
        for rest in rests() {
            let (is_there, tried) = splits(rest).find(value as u16, marked);
            steps += 10 + tried / 24;
            if is_there {
                continue 'values;
            }
        }
        mex = value;
        break;
    }
    let (value, place) = (u16::try_from(mex).ok()?, backwards.len() - 1 - size);
    if mask != 0 && !is_common(mex) {
        rare.push((size as u32, value));
    }
    *span = (*span).max((mex + 1).next_power_of_two());
    values.push(value);
    backwards[place] = value;
    Some(steps as u64 + most_taken)
}
