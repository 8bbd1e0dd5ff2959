//! Sieves the heaps of a subtraction game. An unmarked heap is green, and marks every heap that can move to it.
//!
//! Sieving the heaps that are left finds those of value 1, sieving again those of value 2, and so on.

use super::Amounts;
use super::number_set::{BLOCK, Block, NumberSet, WORDS, sums};
use super::sequence::Term;
use crate::solver::{Claim, Meter, PARALLEL_THRESHOLD, Play, Stop};
use itertools::Itertools;
use rayon::prelude::*;
use std::ops::Range;

/// The most blocks in a round. They are marked from all earlier heaps at once, and then settled in order.
const ROUND: usize = 64;
/// A round is shortened to about this many steps, so that the budget is checked often enough.
const MOST_STEPS: usize = 10_000_000;
/// With fewer amounts than this within a block, it is quicker to go through them than through the heaps found.
const FEW_SHORT_AMOUNTS: usize = 32;
const STEPS_PER_PASS: usize = 4;
const STEPS_PER_BLOCK: usize = 300;
const STEPS_PER_FIND: usize = 8;

/// The heaps by which a table grows. Here they are counted from the first heap that any of them can move to.
pub struct Sieve {
    amounts: NumberSet,
    short_moves: ShortMoves,
    new: Range<usize>,
    /// The new heaps that no sieving has found yet.
    unfound: Vec<Block>,
    _claim: Claim,
}

impl Sieve {
    /// A sieve for the `new` heaps. The amounts must ascend.
    pub fn new(amounts: &[usize], new: Range<usize>, meter: &Meter) -> Result<Self, Stop> {
        u32::try_from(new.end).or(Err(Stop::Limit("a table of heaps can grow by at most 4 billion at once")))?;
        let (count, claim) = (new.len(), meter.claim(8 * amounts.len() as u64)?);
        let mut set = NumberSet::below(amounts.last().map_or(0, |largest| largest + 1));
        amounts.iter().for_each(|&amount| set.push(amount));
        let mut unfound = vec![[0; WORDS]; count.div_ceil(BLOCK)];
        for (word, first) in unfound.as_flattened_mut().iter_mut().zip((0..count).step_by(64)) {
            *word = u64::MAX >> (first + 64).saturating_sub(count);
        }
        Ok(Self { amounts: set, short_moves: ShortMoves::new(amounts), new, unfound, _claim: claim })
    }

    /// Finds each heap that is left and cannot move to an `earlier` heap, nor to one found before it. Returns them
    /// together with the earlier ones.
    pub fn find(&mut self, earlier: impl Iterator<Item = usize>, meter: &mut Meter) -> Result<NumberSet, Stop> {
        let Self { amounts, short_moves, new, unfound, .. } = self;
        let mut targets = NumberSet::below(new.end);
        earlier.for_each(|heap| targets.push(heap));
        meter.spend((STEPS_PER_FIND * targets.size() + new.end / 128) as u64)?;
        // Each block that has heaps left, with the first of its heaps.
        let blocks = new.clone().step_by(BLOCK).zip(unfound).filter(|(_, unfound)| **unfound != [0; WORDS]);
        let mut to_come = &mut blocks.collect_vec()[..];
        while let Some(&(first, _)) = to_come.first() {
            let amount_count = amounts.count(0..first + ROUND * BLOCK);
            let target_count = targets.count(first.saturating_sub(amounts.end())..first);
            let block_steps = STEPS_PER_BLOCK + STEPS_PER_PASS * amount_count.min(target_count);
            // Later blocks seldom cost less, so a hopeless table is refused now.
            meter.expect((to_come.len() as u64).saturating_mul(block_steps as u64 / 2))?;
            let (round, rest) = to_come.split_at_mut((MOST_STEPS / block_steps).clamp(2, ROUND).min(to_come.len()));
            let (steps, size_before) = ((round.len() * block_steps) as u64, targets.size());
            let least_per_task = if steps < PARALLEL_THRESHOLD { usize::MAX } else { 1 };
            let from_earlier_rounds =
                |&(start, _): &(usize, _)| reaching(start, &targets, 0..first, amounts, target_count < amount_count);
            let earlier: Vec<Block> = round.par_iter().with_min_len(least_per_task).map(from_earlier_rounds).collect();
            let short_amounts = amounts.count(0..round.len() * BLOCK);
            for ((start, unfound), earlier) in round.iter_mut().zip(earlier) {
                let recent_count = targets.size() - size_before;
                let recent = reaching(*start, &targets, first..*start, amounts, recent_count < short_amounts);
                // The estimate for the round knew nothing of the targets that it would find.
                meter.spend((STEPS_PER_PASS * recent_count.min(short_amounts).saturating_sub(target_count)) as u64)?;
                settle(unfound, [&earlier, &recent], short_moves, |heap| targets.push(*start + heap));
            }
            meter.spend(steps + (STEPS_PER_FIND * (targets.size() - size_before)) as u64)?;
            to_come = rest;
        }
        Ok(targets)
    }
}

/// The heaps of the block at `start` that can move to a target in `among`. Perhaps some that reach other targets are
/// marked too. It is quickest to go through the smaller of the two sets.
fn reaching(start: usize, targets: &NumberSet, among: Range<usize>, amounts: &NumberSet, by_targets: bool) -> Block {
    if by_targets {
        sums(start, targets, among, amounts)
    } else {
        sums(start, amounts, (start + 1).saturating_sub(among.end)..start + BLOCK - among.start, targets)
    }
}

/// The moves that can stay within a block.
struct ShortMoves {
    amounts: Vec<usize>,
    /// For each bit of a word, the heaps of that word and the following ones that can move to it.
    marks: Vec<Block>,
}

impl ShortMoves {
    fn new(amounts: &[usize]) -> Self {
        let amounts = amounts[..amounts.partition_point(|&amount| amount < BLOCK)].to_vec();
        let mut marks = vec![[0; WORDS]; 64];
        for (bit, marks) in marks.iter_mut().enumerate() {
            let heaps = amounts.iter().map(|amount| bit + amount).filter(|&heap| heap < BLOCK);
            heaps.for_each(|heap| marks[heap / 64] |= 1 << (heap % 64));
        }
        Self { amounts, marks }
    }
}

/// Takes the unmarked heaps out of a block in order. Each marks the later ones that can move to it.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn settle(unfound: &mut Block, [earlier, recent]: [&Block; 2], short_moves: &ShortMoves, mut found: impl FnMut(usize)) {
    let mut marked = [0; 2 * WORDS];
    (0..WORDS).for_each(|word| marked[word] = earlier[word] | recent[word]);
    // A few amounts are applied to a word's heaps together. Otherwise each heap applies all the amounts together.
    let are_few = short_moves.amounts.len() < FEW_SHORT_AMOUNTS;
    for (index, unfound) in unfound.iter_mut().enumerate() {
        let (mut unmarked, mut taken, marked) = (*unfound & !marked[index], 0, &mut marked[index..][..=WORDS]);
        while unmarked != 0 {
            let bit = unmarked.trailing_zeros() as usize;
            taken |= 1 << bit;
            unmarked &= (unmarked - 1) & !short_moves.marks[bit][0];
            if !are_few {
                let more = short_moves.marks[bit];
                (0..WORDS).for_each(|word| marked[word] |= more[word]);
            }
            found(64 * index + bit);
        }
        *unfound ^= taken;
        if are_few && taken != 0 {
            for amount in &short_moves.amounts {
                marked[amount / 64] |= taken << (amount % 64);
                marked[amount.div_ceil(64)] |= taken >> 1 >> (63 - amount % 64);
            }
        }
    }
}

/// About how many passes the sieve makes over each block of a table. Many amounts leave few heaps to find.
pub fn passes(length: u64, amounts: &Amounts) -> u64 {
    amounts.about_how_many(length).min(length.isqrt())
}

impl Term for bool {
    fn steps(known: u64, length: u64, amounts: &Amounts) -> u64 {
        (length - known).saturating_mul(1 + passes(length, amounts) / 1024)
    }

    fn lengthen(
        terms: &mut Vec<bool>,
        length: usize,
        amounts: &[usize],
        play: Play,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        // Under misère play, a heap without a move is red.
        let stuck = if play == Play::Misere { amounts.first().copied().unwrap_or(length) } else { 0 };
        terms.resize(terms.len().max(stuck), false);
        let known = terms.len();
        let base = known.saturating_sub(amounts.last().copied().unwrap_or(0));
        let earlier = terms[base..].iter().positions(|&is_green| is_green);
        let greens = Sieve::new(amounts, known - base..length - base, meter)?.find(earlier, meter)?;
        terms.reserve_exact(length - known);
        terms.resize(length, false);
        greens.members(known - base..length - base).for_each(|heap| terms[base + heap] = true);
        Ok(())
    }
}
