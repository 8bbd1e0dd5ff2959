//! Whether play under a rule file can go round a cycle. That has to be said at once, so only a little is explored.
//!
//! Past that, a game is taken to end until a search meets a cycle. No wrong answer comes of it: the search that
//! meets one gives up, and the game is labelled backwards.

use super::Numbers;
use super::cursor::Cursor;
use crate::language::Program;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// For all the positions of one set of rules together.
const MOST_WORK: u64 = 6_000_000;
const STEPS_A_LOOKUP: u64 = 30;
/// Undo keeps hundreds of sets of rules. Of those that explored more than a few positions, only the latest keep them.
const MOST_KEPT: usize = 12;
const SMALL: usize = 200;

static EXPLORED: Mutex<VecDeque<Arc<Mutex<Cycles>>>> = Mutex::new(VecDeque::new());

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Debug, Default)]
pub struct Cycles {
    /// Whether each reaches a cycle. One that is still being explored does, if it is met again.
    known: FxHashMap<Numbers, bool>,
    work: u64,
    was_evicted: bool,
    pub has_met_one: bool,
}

impl Cycles {
    pub fn reached_from(shared: &Arc<Mutex<Self>>, program: &Program, start: &Numbers) -> bool {
        let mut cycles = locked(shared);
        let (was_small, reaches_one) = (cycles.known.capacity() <= SMALL, cycles.look_up(program, start));
        let has_grown_large = was_small && cycles.known.capacity() > SMALL;
        drop(cycles);
        if has_grown_large {
            let mut explored = locked(&EXPLORED);
            explored.push_back(shared.clone());
            if let Some(mut oldest) =
                (explored.len() > MOST_KEPT).then(|| explored.pop_front()).flatten().as_deref().map(locked)
            {
                // It may explore once more, as after an undo, but many at once must not evict each other for ever.
                oldest.work = if std::mem::replace(&mut oldest.was_evicted, true) { MOST_WORK } else { 0 };
                oldest.known = FxHashMap::default();
            }
        }
        reaches_one
    }

    fn look_up(&mut self, program: &Program, start: &Numbers) -> bool {
        if !self.known.contains_key(start) && self.work < MOST_WORK {
            let mut path = Vec::new();
            if self.explore(program, *start, &mut path).is_none() {
                path.iter().for_each(|(at, _)| _ = self.known.remove(at));
            }
        }
        self.known.get(start).copied().unwrap_or(self.has_met_one)
    }

    /// Leaves in `path` what is unfinished, which on success all reaches a cycle.
    fn explore(&mut self, program: &Program, start: Numbers, path: &mut Vec<(Numbers, Option<Cursor>)>) -> Option<()> {
        let mut next = Some(start);
        while self.work < MOST_WORK {
            self.work += STEPS_A_LOOKUP;
            match next.map(|to| (to, self.known.get(&to).copied())) {
                Some((_, Some(true))) => return Some(()),
                Some((_, Some(false))) => {}
                Some((to, None)) => {
                    path.push((to, Cursor::at(program, &to).ok()?));
                    self.known.insert(to, true);
                }
                None => _ = self.known.insert(path.pop()?.0, false),
            }
            let Some((_, cursor)) = path.last_mut() else { return Some(()) };
            next = match cursor {
                Some(cursor) => {
                    let (before, to) = (cursor.work, cursor.next(program));
                    self.work += cursor.work - before;
                    to.ok()?
                }
                None => None,
            };
        }
        None
    }
}
