//! Whether play under a rule file can go round a cycle. That has to be said at once, so only a little is explored.
//!
//! Past that, a game is taken to end until a search meets a cycle. No wrong answer comes of it: the search that
//! meets one gives up, and the game is labelled backwards.

use super::Numbers;
use super::cursor::Cursor;
use super::program::Program;
use rustc_hash::FxHashMap;

/// For all the positions of one set of rules together.
const MOST_WORK: u64 = 6_000_000;
const STEPS_A_LOOKUP: u64 = 30;

#[derive(Debug, Default)]
pub struct Cycles {
    /// Whether each reaches a cycle. One that is still being explored does, if it is met again.
    known: FxHashMap<Numbers, bool>,
    work: u64,
    pub has_met_one: bool,
}

impl Cycles {
    pub fn reached_from(&mut self, program: &Program, start: &Numbers) -> bool {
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
