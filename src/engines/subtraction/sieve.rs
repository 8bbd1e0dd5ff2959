//! Sieves the outcomes of a subtraction game. An unmarked heap is green, and marks as red every heap that can move to
//! it.

use super::Amounts;
use super::sequence::Term;
use crate::solver::{Meter, PARALLEL_THRESHOLD, Play, Stop};
use rayon::prelude::*;

/// The number of heaps that fit in the fastest cache together.
const STRETCH: usize = 1 << 14;
/// The number of heaps that are marked from all earlier ones at once, and then settled in order.
const ROUND: usize = 8 * STRETCH;
const BLOCK: usize = 64;
/// A round is shortened to about this many steps, so that the budget is checked often enough.
const MOST_STEPS: u64 = 10_000_000;

/// The green heaps that a move can still reach, counted from `base`.
struct RecentGreens {
    base: usize,
    heaps: Vec<u32>,
    /// For each block of heaps, how many green heaps lie before it.
    before: Vec<u32>,
    end: usize,
}

impl RecentGreens {
    #[inline]
    fn push(&mut self, is_green: bool) {
        if (self.end - self.base).is_multiple_of(BLOCK) {
            self.before.push(self.heaps.len() as u32);
        }
        if is_green {
            self.heaps.push((self.end - self.base) as u32);
        }
        self.end += 1;
    }

    /// Marks as red the heaps, from `first` on, that can move to one of these.
    fn mark(&self, first: usize, terms: &mut [bool], amounts: &[usize]) {
        let index = |block: usize| self.before.get(block).map_or(self.heaps.len(), |&count| count as usize);
        let (start, end) = (first - self.base, first - self.base + terms.len());
        for &amount in amounts.iter().take_while(|&&amount| amount < end) {
            let reached = index(start.saturating_sub(amount) / BLOCK)..index((end - amount).div_ceil(BLOCK));
            for &green in &self.heaps[reached] {
                if let Some(term) = terms.get_mut((green as usize + amount).wrapping_sub(start)) {
                    *term = false;
                }
            }
        }
    }
}

impl Term for bool {
    /// Only green heaps cost work, and beside many amounts they are few.
    fn steps(known: u64, length: u64, amounts: &Amounts) -> u64 {
        (length - known).saturating_mul(4 + amounts.about_how_many(length).isqrt() / 4)
    }

    fn lengthen(
        terms: &mut Vec<bool>,
        length: usize,
        amounts: &[usize],
        play: Play,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let base = terms.len().saturating_sub(amounts.last().copied().unwrap_or(0));
        u32::try_from(length - base).or(Err(Stop::Limit("a table of heaps can grow by at most 4 billion at once")))?;
        let mut greens = RecentGreens { base, heaps: Vec::new(), before: Vec::new(), end: base };
        terms[base..].iter().for_each(|&is_green| greens.push(is_green));
        terms.reserve_exact(length - terms.len());
        while terms.len() < length {
            let first = terms.len();
            let reaching = amounts.partition_point(|&amount| amount < first + ROUND);
            // This estimates the marks per thousand heaps, assuming that the green heaps are spread evenly.
            let marks = 500 * reaching as u64 * greens.heaps.len() as u64 / (first - base).max(1) as u64;
            let count = ((1000 * MOST_STEPS / (marks + 1)) as usize).clamp(BLOCK, ROUND).min(length - first);
            let steps = (4 * count + 8 * reaching * (count / STRETCH + 1)) as u64 + marks * count as u64 / 1000;
            meter.spend(steps)?;
            let stuck = if play == Play::Misere { amounts.first().copied().unwrap_or(length) } else { 0 };
            let mut round: Vec<bool> = (first..first + count).map(|heap| heap >= stuck).collect();
            let mark = |(index, stretch): (usize, &mut [bool])| greens.mark(first + index * STRETCH, stretch, amounts);
            if steps > PARALLEL_THRESHOLD {
                round.par_chunks_mut(STRETCH).enumerate().for_each(mark);
            } else {
                round.chunks_mut(STRETCH).enumerate().for_each(mark);
            }
            for heap in 0..count {
                greens.push(round[heap]);
                if round[heap] {
                    let fitting = amounts.iter().take_while(|&&amount| heap + amount < count);
                    meter.spend(fitting.map(|amount| round[heap + amount] = false).count() as u64)?;
                }
            }
            terms.extend(round);
        }
        Ok(())
    }
}
