//! Solves every chase on a board at once, working backwards from the catches. Moves are read off the board, never
//! stored.

use super::{CatAndMouse, Chase};
use crate::network::Node;
use crate::solver::{Arrows, Claim, FastPath, Meter, Outcome, PARALLEL_THRESHOLD, Remoteness, Rules, Shortcut, Stop};
use rayon::prelude::*;

/// What is known about one placing of the two animals. Entry 0 is for the cat to move: one more than the moves by both
/// until the catch, or 0 if none is known yet. Entry 1 is for the mouse to move: the number of its steps that are not
/// yet known to lose.
type PairState = [u16; 2];

/// The most steps between two checks of the budget.
const BATCH_STEPS: usize = 60_000_000;

/// A bit set of points on which the mouse may stand.
#[derive(Clone)]
struct MouseSet {
    words: Vec<u64>,
    /// The words are divided into at most 64 parts. This has a bit for each part that is not all 0.
    parts: u64,
    /// The base-2 logarithm of the number of words in a part.
    part_size_log2: u32,
}

fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = Some(word.trailing_zeros() as usize).filter(|&bit| bit < 64)?;
        word &= word - 1;
        Some(lowest)
    })
}

impl MouseSet {
    fn none(count: usize) -> Self {
        let part_size_log2 = count.div_ceil(64 * 64).next_power_of_two().ilog2();
        Self { words: vec![0; count.div_ceil(64).next_multiple_of(1 << part_size_log2)], parts: 0, part_size_log2 }
    }

    #[inline]
    fn insert(&mut self, mouse: usize) {
        self.words[mouse / 64] |= 1 << (mouse % 64);
        self.parts |= 1 << ((mouse / 64) >> self.part_size_log2);
    }

    fn words_of(&self, parts: u64) -> impl Iterator<Item = usize> + use<> {
        let size = self.part_size_log2;
        bits_of(parts).flat_map(move |part| part << size..(part + 1) << size)
    }

    fn clear(&mut self) {
        self.words_of(self.parts).for_each(|word| self.words[word] = 0);
        self.parts = 0;
    }
}

/// The pairs with the cat on one point.
struct CatRow<'a> {
    cat: Node,
    pairs: &'a mut [PairState],
    /// Where the cat, to move, is known to win.
    won: &'a mut MouseSet,
    /// Where the mouse, to move, has just run out of escapes.
    lost: &'a mut MouseSet,
}

impl CatRow<'_> {
    /// Records that the cat, to move, wins in this many moves. Returns the work done.
    #[inline(always)]
    fn win(&mut self, mouse: usize, moves: u16, steps: &Arrows) -> usize {
        let (pairs, neighbours) = (&mut *self.pairs, steps.from(mouse as Node));
        pairs[mouse][0] = moves + 1;
        for &before in neighbours {
            let escapes = &mut pairs[before as usize][1];
            *escapes = escapes.wrapping_sub(1);
            if *escapes == 0 {
                self.lost.insert(before as usize);
            }
        }
        4 + 3 * neighbours.len()
    }

    /// Records a win wherever the cat can step to a pair that was just found lost for the mouse. Returns the work done.
    fn advance(&mut self, lost_before: &[MouseSet], moves: u16, steps: &Arrows) -> u64 {
        let reached = || steps.from(self.cat).iter().map(|&to| &lost_before[to as usize]);
        let (mut work, neighbours) = (2 * reached().len(), reached());
        for word in self.won.words_of(reached().fold(0, |parts, mice| parts | mice.parts)) {
            let fresh = neighbours.clone().fold(0, |all, mice| all | mice.words[word]) & !self.won.words[word];
            self.won.words[word] |= fresh;
            work += neighbours.len() + bits_of(fresh).map(|bit| self.win(64 * word + bit, moves, steps)).sum::<usize>();
        }
        work as u64
    }
}

pub struct CatchTable {
    rules: CatAndMouse,
    /// Indexed by the cat's point, then the mouse's. It is empty until the board has been solved.
    pairs: Vec<PairState>,
    _claim: Claim,
}

impl CatchTable {
    pub fn new(rules: CatAndMouse) -> Self {
        Self { rules, pairs: Vec::new(), _claim: Claim::default() }
    }

    fn solve(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let (steps, count) = (&*self.rules.steps, self.rules.network.count());
        let claim = meter.claim((count * count * size_of::<PairState>()) as u64)?;
        let _sets = meter.claim((4 * count * (count / 8 + 200)) as u64)?;
        meter.expect(count as u64 * (3 * steps.count() + 8 * count) as u64)?;
        let mut pairs = vec![PairState::default(); count * count];
        let row: Vec<PairState> = (0..count as Node).map(|mouse| [0, steps.from(mouse).len() as u16]).collect();
        let batch = (BATCH_STEPS / (2 * count)).max(1);
        for (first, rows) in (0..).step_by(batch).zip(pairs.chunks_mut(batch * count)) {
            meter.spend(2 * rows.len() as u64)?;
            let least_share = 1 + PARALLEL_THRESHOLD as usize / count;
            rows.par_chunks_mut(count).with_min_len(least_share).enumerate().for_each(|(index, pairs)| {
                pairs.copy_from_slice(&row);
                // A mouse that is caught already must not be found lost a second time.
                pairs[first + index][1] = 0;
            });
        }
        // By the cat's point, where the mouse loses in exactly one move less than `moves`, in as many, and in one more.
        let (mut won, mut lost) =
            (vec![MouseSet::none(count); count], [(); 3].map(|()| vec![MouseSet::none(count); count]));
        for (cat, pairs) in pairs.chunks_mut(count).enumerate() {
            [&mut lost[0][cat], &mut won[cat]].into_iter().for_each(|mice| mice.insert(cat));
            CatRow { cat: cat as Node, pairs, won: &mut won[cat], lost: &mut lost[1][cat] }.win(cat, 0, steps);
        }
        let (batch, mut latest_work) = ((BATCH_STEPS / (1 + 4 * steps.count())).max(2), 0);
        for moves in 1..u16::MAX {
            let [before, now, next] = &mut lost;
            let [is_idle, is_last] = [&*before, &*now].map(|rows| rows.iter().all(|mice| mice.parts == 0));
            if is_idle && is_last {
                self.pairs = pairs;
                self._claim = claim;
                return Ok(());
            }
            if !is_idle {
                let batches = pairs.chunks_mut(batch * count).zip(won.chunks_mut(batch).zip(next.chunks_mut(batch)));
                // A row reads only its neighbours' sets and writes only to itself, so the cores can share the rows.
                for (first, (pairs, (won, next))) in (0..).step_by(batch).zip(batches) {
                    let advance = |(index, (pairs, (won, lost))): (usize, _)| {
                        CatRow { cat: (first + index) as Node, pairs, won, lost }.advance(before, moves, steps)
                    };
                    latest_work = if latest_work > PARALLEL_THRESHOLD {
                        pairs.par_chunks_mut(count).zip(won.par_iter_mut().zip(next)).enumerate().map(advance).sum()
                    } else {
                        pairs.chunks_mut(count).zip(won.iter_mut().zip(next)).enumerate().map(advance).sum()
                    };
                    meter.spend(latest_work)?;
                }
            }
            before.iter_mut().for_each(MouseSet::clear);
            meter.spend(4 * count as u64)?;
            lost.rotate_left(1);
        }
        Err(Stop::Limit("a chase is followed for at most 65,534 moves"))
    }

    /// The moves by both until the catch, whatever the limit.
    fn until_caught(&mut self, at: Chase, meter: &mut Meter) -> Result<Option<u64>, Stop> {
        if self.pairs.is_empty() {
            self.solve(meter)?;
        }
        meter.spend(30)?;
        let row = &self.pairs[at.cat as usize * self.rules.network.count()..];
        let with_cat_to_move = |mouse: Node| row[mouse as usize][0].checked_sub(1).map(u64::from);
        if at.cat_to_move || at.is_caught() {
            return Ok(with_cat_to_move(at.mouse));
        }
        Ok(self
            .rules
            .steps_from(at.mouse)
            .iter()
            .try_fold(0, |longest, &next| Some((with_cat_to_move(next)? + 1).max(longest))))
    }
}

impl FastPath<CatAndMouse> for CatchTable {
    fn outcome(&mut self, at: &Chase, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(self.remoteness(at, meter)?.map(|label| label.outcome))
    }

    fn remoteness(&mut self, &at: &Chase, meter: &mut Meter) -> Shortcut<Remoteness> {
        let in_time = self
            .until_caught(at, meter)?
            .filter(|&moves| at.limit.is_none_or(|limit| at.cat_moves_among(moves) <= limit));
        let until_time_is_up = at.limit.map_or(Remoteness::ENDLESS, |limit| 2 * limit + u64::from(!at.cat_to_move));
        Ok(Some(Remoteness { outcome: at.outcome_if(in_time.is_some()), moves: in_time.unwrap_or(until_time_is_up) }))
    }

    /// Where it makes no difference to the catch, the cat closes in and the mouse keeps away.
    fn best_move(&mut self, at: &Chase, meter: &mut Meter) -> Shortcut<Node> {
        meter.spend(10 * self.rules.steps.count() as u64)?;
        let distances = self.rules.distances_from(if at.cat_to_move { at.mouse } else { at.cat });
        let mut options = Vec::new();
        for to in self.rules.all_moves(at) {
            options.push((
                self.until_caught(self.rules.after(at, &to), meter)?.unwrap_or(u64::MAX),
                distances[to as usize],
                to,
            ));
        }
        Ok(if at.cat_to_move { options.into_iter().min() } else { options.into_iter().max() }.map(|(.., to)| to))
    }
}
