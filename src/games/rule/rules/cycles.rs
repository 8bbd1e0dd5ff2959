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

/// The most work spent exploring, over all the positions of one set of rules.
const MOST_WORK: u64 = 6_000_000;
const STEPS_A_LOOKUP: u64 = 30;
/// Undo keeps hundreds of sets of rules, so only this many of the latest may remember more than `SMALL` positions.
const MOST_KEPT: usize = 12;
const SMALL: usize = 200;

static EXPLORED: Mutex<VecDeque<Arc<Mutex<Cycles>>>> = Mutex::new(VecDeque::new());

pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Debug, Default)]
pub struct Cycles {
    /// Whether each position reaches a cycle. One still being explored is `true`, since meeting it again is a cycle.
    known: FxHashMap<Numbers, bool>,
    work: u64,
    was_evicted: bool,
    /// Whether a search has met a cycle. Unexplored positions are then assumed to reach one.
    pub has_met_one: bool,
}

impl Cycles {
    pub fn reached_from(shared: &Arc<Mutex<Self>>, program: &Program, start: &Numbers) -> bool {
        let mut cycles = locked(shared);
        let was_small = cycles.known.capacity() <= SMALL;
        let reaches_one = cycles.look_up(program, start);
        let has_grown_large = was_small && cycles.known.capacity() > SMALL;
        drop(cycles);
        if has_grown_large {
            let mut explored = locked(&EXPLORED);
            explored.push_back(shared.clone());
            if explored.len() > MOST_KEPT
                && let Some(oldest) = explored.pop_front()
            {
                let mut oldest = locked(&oldest);
                // Evicted rules may explore only once more, as after an undo, so that they cannot evict each other for
                // ever.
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
                for (at, _) in &path {
                    self.known.remove(at);
                }
            }
        }
        self.known.get(start).copied().unwrap_or(self.has_met_one)
    }

    /// Searches depth first, and returns `None` if it runs out of work or the rules fail. Unfinished positions stay in
    /// `path`; on success they all reach a cycle.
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
                    let before = cursor.work;
                    let to = cursor.next(program);
                    self.work += cursor.work - before;
                    to.ok()?
                }
                None => None,
            };
        }
        None
    }
}
