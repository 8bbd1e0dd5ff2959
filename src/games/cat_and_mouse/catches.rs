//! Every chase on a board at once, backwards from the catches. The moves are read off the board, never stored.

use super::{CatAndMouse, Chase};
use crate::games::network::Node;
use crate::solver::{Claim, FastPath, Meter, Outcome, Remoteness, Rules, Shortcut, Stop};

const NEVER: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Pair {
    /// With the cat to move, the moves by both until the catch.
    moves: u16,
    /// With the mouse to move, its steps that are not yet known to lose.
    escapes: u16,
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
        let row: Vec<Pair> =
            (0..count as Node).map(|mouse| Pair { moves: NEVER, escapes: steps.from(mouse).len() as u16 }).collect();
        let mut pairs = row.repeat(count);
        (0..count).for_each(|point| pairs[point * count + point].moves = 0);
        // What the cat wins in exactly `moves` moves, with itself to move and with the mouse to move.
        let mut cat_wins: Vec<[u16; 2]> = (0..count).map(|point| [point as u16; 2]).collect();
        let mut mouse_loses = cat_wins.clone();
        let mut frontier_claim = Claim::default();
        for moves in 1..NEVER {
            let (mut next_wins, mut next_losses) = (Vec::new(), Vec::new());
            for &[cat, mouse] in &cat_wins {
                let row = &mut pairs[usize::from(cat) * count..][..count];
                meter.spend(6 + 2 * steps.from(mouse.into()).len() as u64)?;
                for &before in steps.from(mouse.into()) {
                    row[before as usize].escapes -= 1;
                    if row[before as usize].escapes == 0 && before != Node::from(cat) {
                        next_losses.push([cat, before as u16]);
                    }
                }
            }
            for &[cat, mouse] in &mouse_loses {
                meter.spend(6 + 2 * steps.from(cat.into()).len() as u64)?;
                for &before in steps.from(cat.into()) {
                    let pair = &mut pairs[before as usize * count + usize::from(mouse)];
                    if pair.moves == NEVER {
                        pair.moves = moves;
                        next_wins.push([before as u16, mouse]);
                    }
                }
            }
            let needed = 16 * (next_wins.len() + next_losses.len()) as u64;
            if needed == 0 {
                (self.pairs, self._claim) = (pairs, claim);
                return Ok(());
            }
            let more = needed.saturating_sub(frontier_claim.bytes());
            meter.grow(&mut frontier_claim, more)?;
            (cat_wins, mouse_loses) = (next_wins, next_losses);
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
        let with_cat_to_move =
            |mouse: Node| Some(row[mouse as usize].moves).filter(|&moves| moves != NEVER).map(u64::from);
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
