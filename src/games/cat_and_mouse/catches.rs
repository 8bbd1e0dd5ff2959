//! Every chase on a board at once, backwards from the catches. The moves are read off the board, never stored.

use super::{CatAndMouse, Chase};
use crate::games::network::Node;
use crate::solver::{Arrows, Claim, FastPath, Meter, Outcome, Remoteness, Rules, Shortcut, Stop, WORTH_A_THREAD};
use rayon::prelude::*;

/// With the cat to move, one more than the moves by both until the catch, or 0 if there is none yet. And with the
/// mouse to move, its steps that are known to lose. Fresh memory is all 0, and so costs nothing to prepare.
type Pair = [u16; 2];

/// The most steps between two looks at the budget.
const BATCH_STEPS: usize = 60_000_000;

/// The pairs with the cat on one point.
struct Row<'a> {
    cat: Node,
    pairs: &'a mut [Pair],
    /// The points where the mouse, to move, has just run out of escapes.
    lost: &'a mut Vec<u16>,
}

impl Row<'_> {
    /// The cat, to move, wins against each of these mice in this many moves, unless it has a faster win. Returns the work.
    #[inline]
    fn win(&mut self, mice: &[u16], moves: u16, steps: &Arrows) -> u64 {
        let mut work = 4 * mice.len();
        for &mouse in mice {
            if self.pairs[usize::from(mouse)][0] == 0 {
                self.pairs[usize::from(mouse)][0] = moves + 1;
                work += 3 * steps.from(mouse.into()).len();
                for &before in steps.from(mouse.into()) {
                    let closed = &mut self.pairs[before as usize][1];
                    *closed += 1;
                    if usize::from(*closed) == steps.from(before).len() && before != self.cat {
                        self.lost.push(before as u16);
                    }
                }
            }
        }
        work as u64
    }
}

pub struct Catches {
    rules: CatAndMouse,
    /// By the cat's point, then the mouse's.
    pairs: Vec<Pair>,
    _claim: Claim,
}

impl Catches {
    pub fn new(rules: CatAndMouse) -> Self {
        Self { rules, pairs: Vec::new(), _claim: Claim::default() }
    }

    fn solve(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let (steps, count) = (&*self.rules.steps, self.rules.network.count());
        let claim = meter.claim((count * count * size_of::<Pair>()) as u64)?;
        meter.expect(count as u64 * (4 * steps.count() + 12 * count) as u64)?;
        let (mut pairs, mut lists_claim) = (vec![[0; 2]; count * count], Claim::default());
        // By the cat's point, where the mouse loses in exactly one move less than `moves`, in as many, and in one more.
        let mut lost: [Vec<Vec<u16>>; 3] = std::array::from_fn(|_| vec![Vec::new(); count]);
        for (cat, pairs) in pairs.chunks_mut(count).enumerate() {
            lost[0][cat].push(cat as u16);
            Row { cat: cat as Node, pairs, lost: &mut lost[1][cat] }.win(&[cat as u16], 0, steps);
        }
        let batch = (BATCH_STEPS / (1 + 7 * steps.count())).max(2);
        for moves in 1..u16::MAX {
            let [before, now, next] = &mut lost;
            let [found, waiting] = [&*before, &*now].map(|lists| lists.iter().map(Vec::len).sum::<usize>());
            if found + waiting == 0 {
                (self.pairs, self._claim) = (pairs, claim);
                return Ok(());
            }
            // A row reads only its neighbours' lists and writes only to itself, so the cores can share the rows.
            for (first, (pairs, next)) in (0..)
                .step_by(batch)
                .zip(pairs.chunks_mut(batch * count).zip(next.chunks_mut(batch)))
                .filter(|_| found > 0)
            {
                let advance = |(index, (pairs, lost)): (usize, (&mut [Pair], &mut Vec<u16>))| {
                    let mut row = Row { cat: (first + index) as Node, pairs, lost };
                    steps.from(row.cat).iter().map(|&to| 2 + row.win(&before[to as usize], moves, steps)).sum::<u64>()
                };
                meter.spend(match (8 * found * steps.count() / count) as u64 > WORTH_A_THREAD {
                    true => pairs.par_chunks_mut(count).zip(next).enumerate().map(advance).sum(),
                    false => pairs.chunks_mut(count).zip(next).enumerate().map(advance).sum(),
                })?;
            }
            before.iter_mut().for_each(Vec::clear);
            let held: usize = lost.iter().flatten().map(|list| 24 + 2 * list.capacity()).sum();
            let more = (held as u64).saturating_sub(lists_claim.bytes());
            meter.grow(&mut lists_claim, more)?;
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

impl FastPath<CatAndMouse> for Catches {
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
        for to in self.rules.moves(at) {
            options.push((
                self.until_caught(self.rules.after(at, &to), meter)?.unwrap_or(u64::MAX),
                distances[to as usize],
                to,
            ));
        }
        Ok(if at.cat_to_move { options.into_iter().min() } else { options.into_iter().max() }.map(|(.., to)| to))
    }
}
