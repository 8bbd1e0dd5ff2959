//! Memoised search for every game, on a stack of its own so that no game is too long for it.

use super::erased::fingerprint;
use super::memo::{Entry, HASH_STEPS, Memo};
use super::{Claim, Label, Meter, MoveSource, Play, Rules, Stop};
use rustc_hash::FxHashSet;

/// Steps charged for making a position and looking it up, besides its size.
pub const LOOKUP_STEPS: u64 = 150;
/// An unfinished search larger than this gives its memory back, unless it was only a hurried try.
const KEPT_AFTER_STOP: u64 = 64 << 20;
/// For rules that may never end.
const LONGEST_PLAY: usize = 1_000_000;
const ENDLESS: Stop = Stop::Limit("play under these rules goes on for over a million moves, and may never end");

/// The labels found so far under one set of rules.
pub struct Search<R: Rules, L> {
    memo: Memo<R, L>,
    /// Adds the labels of components. Without it, positions are not split.
    add: Option<fn(L, L) -> L>,
}

/// A position on the path from the start. `M` is the game's source of moves.
struct Frame<R: Rules, L: Label, M> {
    at: R::Position,
    rest: Rest<R, L, M>,
}

/// What a position's label still waits for.
enum Rest<R: Rules, L: Label, M> {
    Options { untried: M, tally: L::Tally, has_moves: bool },
    Components { untried: Vec<R::Position>, sum: Option<L> },
}

impl<R: Rules, L> Default for Search<R, L> {
    fn default() -> Self {
        Self { memo: Memo::default(), add: None }
    }
}

impl<R: Rules, L: Label> Search<R, L> {
    /// A search that labels each of [`Rules::components`] once, and adds.
    pub fn splitting(add: fn(L, L) -> L) -> Self {
        Self { add: Some(add), ..Self::default() }
    }

    /// Fails with [`Stop::Cycle`] if it comes back to a position on its own path.
    pub fn label(&mut self, rules: &R, play: Play, at: &R::Position, meter: &mut Meter) -> Result<L, Stop> {
        let start = rules.key(at.clone());
        if let Entry::Done(label) = self.memo.get(&start, rules.dense_index(&start)) {
            return Ok(label);
        }
        let mut path = Vec::new();
        let found = self.run(rules, play, start, &mut path, |at| rules.moves(at, None), meter);
        for index in path.iter().filter_map(|frame| rules.dense_index(&frame.at)) {
            self.memo.set(index, Entry::Unseen);
        }
        match &found {
            Err(Stop::Cycle) if let Some(loopy) = rules.properties().loopy => loopy.note_cycle(),
            Err(Stop::Mistake(_)) | Ok(_) => {}
            Err(_) if meter.may_block && self.memo.claim.bytes() > KEPT_AFTER_STOP => self.memo = Memo::default(),
            Err(_) => {}
        }
        found
    }

    /// Leaves the unfinished positions in `path`.
    fn run<M: MoveSource<R>>(
        &mut self,
        rules: &R,
        play: Play,
        start: R::Position,
        path: &mut Vec<Frame<R, L, M>>,
        moves: impl Fn(&R::Position) -> M,
        meter: &mut Meter,
    ) -> Result<L, Stop> {
        let properties = rules.properties();
        // Positions outside the array are marked by their hashes, which saves a copy of each.
        let mut hashes_on_path = properties.loopy.map(|_| FxHashSet::default());
        let (mut unseen, mut found, mut deepest, mut claim) = (Some(start), None, 0, Claim::default());
        loop {
            if let Some(at) = unseen.take() {
                let index = rules.dense_index(&at);
                if index.is_none()
                    && let Some(hashes) = &mut hashes_on_path
                    && !hashes.insert(fingerprint(&at))
                    && path.iter().any(|frame| frame.at == at)
                {
                    return Err(Stop::Cycle);
                }
                if path.len() == LONGEST_PLAY && properties.may_never_end {
                    return Err(ENDLESS);
                }
                if path.len() == deepest {
                    deepest += 1;
                    // A source of moves may hold its own copies of the position.
                    meter.grow(&mut claim, size_of::<Frame<R, L, M>>() as u64 * 5 / 4 + 3 * rules.weight(&at))?;
                }
                if path.len() == path.capacity() {
                    path.reserve_exact(path.len() / 4 + 4);
                }
                meter.spend(5 * properties.steps_a_move)?;
                if let Some(index) = index {
                    self.memo.enter(index, meter)?;
                }
                let components = if self.add.is_some() { rules.components(&at) } else { Vec::new() };
                let rest = if components.len() > 1 {
                    Rest::Components { untried: components, sum: None }
                } else {
                    Rest::Options { untried: moves(&at), tally: L::Tally::default(), has_moves: false }
                };
                path.push(Frame { at, rest });
            }
            let Some(top) = path.last_mut() else { return found.ok_or(Stop::Failed) };
            unseen = self.next_unseen(rules, top, found.take(), properties.steps_a_move, meter)?;
            if unseen.is_some() {
                continue;
            }
            let label = match &mut top.rest {
                Rest::Options { tally, has_moves: true, .. } => L::conclude(tally, play),
                Rest::Options { tally, .. } => L::conclude(tally, rules.ending(&top.at, play)),
                Rest::Components { sum, .. } => sum.ok_or(Stop::Failed)?,
            };
            if let Some(index) = rules.dense_index(&top.at) {
                self.memo.set(index, Entry::Done(label));
                path.truncate(path.len() - 1);
            } else if let Some(Frame { at, .. }) = path.pop() {
                if let Some(hashes) = &mut hashes_on_path {
                    hashes.remove(&fingerprint(&at));
                }
                let weight = rules.weight(&at);
                self.memo.insert(at, weight, label, meter)?;
            }
            found = Some(label);
        }
    }

    /// Counts the label just `found`, and then every known one, up to the next position that has to be searched.
    #[inline]
    fn next_unseen<M: MoveSource<R>>(
        &self,
        rules: &R,
        frame: &mut Frame<R, L, M>,
        mut found: Option<L>,
        steps_a_move: u64,
        meter: &mut Meter,
    ) -> Result<Option<R::Position>, Stop> {
        let steps = steps_a_move + 2 * rules.weight(&frame.at);
        loop {
            let mut work = steps;
            let key = rules.key(match &mut frame.rest {
                Rest::Options { untried, tally, has_moves } => {
                    if let Some(label) = found {
                        *has_moves = true;
                        if L::count(tally, label).is_break() {
                            return Ok(None);
                        }
                    }
                    match &untried.next_move(rules, &mut work) {
                        Ok(Some(chosen)) => rules.after(&frame.at, chosen),
                        Ok(None) => return meter.spend(work).map(|()| None),
                        Err(stop) => return Err(stop.clone()),
                    }
                }
                Rest::Components { untried, sum } => {
                    *sum = self.add.and_then(|add| sum.iter().copied().chain(found).reduce(add));
                    let Some(component) = untried.pop() else { return Ok(None) };
                    component
                }
            });
            let index = rules.dense_index(&key);
            meter.spend(if index.is_some() { work } else { work + HASH_STEPS })?;
            match self.memo.get(&key, index) {
                Entry::Done(label) => found = Some(label),
                Entry::OnThePath => return Err(Stop::Cycle),
                Entry::Unseen => return Ok(Some(key)),
            }
        }
    }
}

/// `None` where a search met a cycle that the game could not foresee.
pub(super) fn unless_cyclic<T>(answer: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match answer {
        Err(Stop::Cycle) => Ok(None),
        answer => answer.map(Some),
    }
}
