//! Plain memoised search, on a stack of its own so that no game is too long for it.

use super::{Claim, Label, Meter, Moves, Play, Rules, Stop};
use rustc_hash::FxHashMap;

/// Steps charged for making a position and looking it up, besides its size.
pub const LOOKUP_STEPS: u64 = 150;
/// An unfinished search larger than this gives its memory back, unless it was only a hurried try.
const KEPT_AFTER_STOP: u64 = 64 << 20;
/// A hash table holds up to this many slots an entry at the moment it doubles.
const SLOTS_PER_ENTRY: u64 = 4;

/// The labels found so far under one set of rules.
pub struct Search<R: Rules, L> {
    known: FxHashMap<R::Position, L>,
    claim: Claim,
}

struct Frame<R: Rules, L: Label> {
    at: R::Position,
    untried: Moves<R::Move>,
    tally: L::Tally,
}

impl<R: Rules, L> Default for Search<R, L> {
    fn default() -> Self {
        Self { known: FxHashMap::default(), claim: Claim::default() }
    }
}

impl<R: Rules, L: Label> Search<R, L> {
    pub fn label(&mut self, rules: &R, play: Play, at: &R::Position, meter: &mut Meter) -> Result<L, Stop> {
        let found = self.run(rules, play, rules.key(at.clone()), meter);
        if found.is_err() && meter.may_block && self.claim.bytes() > KEPT_AFTER_STOP {
            *self = Self::default();
        }
        found
    }

    fn run(&mut self, rules: &R, play: Play, start: R::Position, meter: &mut Meter) -> Result<L, Stop> {
        if let Some(&label) = self.known.get(&start) {
            return Ok(label);
        }
        let open = |at| Frame::<R, L> { untried: rules.moves(&at), at, tally: L::Tally::default() };
        let (mut below, mut deepest, mut stack_claim) = (Vec::<Frame<R, L>>::new(), 0, Claim::default());
        rules.vet(&start, meter)?;
        let mut top = open(start);
        let mut settled = false;
        loop {
            let weight = rules.weight(&top.at);
            meter.spend(LOOKUP_STEPS + 2 * weight)?;
            if !settled && let Some(chosen) = top.untried.next() {
                let option = rules.key(rules.after(&top.at, &chosen));
                if let Some(&label) = self.known.get(&option) {
                    settled = L::count(&mut top.tally, label).is_break();
                    continue;
                }
                // Brent's test: a path that goes round and round comes back to where it stood at a power of 2.
                if below.len().checked_ilog2().is_some_and(|power| below[(1 << power) - 1].at == option) {
                    return Err(Stop::CYCLE);
                }
                if below.len() == deepest {
                    deepest += 1;
                    // An iterator of moves may hold a second one, and its own copy of the position.
                    let moves = 2 * size_of_val(&*top.untried) as u64 + 2 * weight;
                    meter.grow(&mut stack_claim, 3 * size_of::<Frame<R, L>>() as u64 + moves + weight)?;
                }
                meter.spend(3 * LOOKUP_STEPS)?;
                rules.vet(&option, meter)?;
                below.push(std::mem::replace(&mut top, open(option)));
                continue;
            }
            let label = L::conclude(&mut top.tally, rules.play_at_end(&top.at, play));
            meter.grow(&mut self.claim, SLOTS_PER_ENTRY * size_of::<(R::Position, L)>() as u64 + weight)?;
            self.known.insert(top.at, label);
            let Some(parent) = below.pop() else { return Ok(label) };
            top = parent;
            settled = L::count(&mut top.tally, label).is_break();
        }
    }
}

/// `None` where a search met a cycle that the game could not foresee.
pub(super) fn unless_cyclic<T>(answer: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match answer {
        Err(Stop::CYCLE) => Ok(None),
        answer => answer.map(Some),
    }
}
