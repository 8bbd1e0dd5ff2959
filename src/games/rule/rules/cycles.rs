//! Whether play under a rule file can go round a cycle. That has to be said at once, so only a little is explored.
//!
//! Past that, a game is taken to end until a search meets a cycle. No wrong answer comes of it: the search that
//! meets one gives up, and the game is labelled backwards.

use super::Numbers;
use super::cursor::Cursor;
use crate::language::Program;
use rustc_hash::FxHashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The most work spent exploring, over all the positions of one set of rules.
const MOST_WORK: u64 = 6_000_000;
const STEPS_A_LOOKUP: u64 = 30;
/// Undo keeps hundreds of sets of rules, so each may remember only this many blocks of positions, in about 100 kB.
const MOST_BLOCKS: usize = 1700;

pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether each explored position reaches a cycle. A block holds 64 positions that differ only in their last number.
#[derive(Debug, Default)]
struct Explored(FxHashMap<Numbers, Block>);

#[derive(Debug, Default)]
struct Block {
    is_known: u64,
    reaches_cycle: u64,
}

impl Explored {
    /// The key of a position's block, and its bit there.
    fn locate(mut at: Numbers) -> (Numbers, u64) {
        let low = at.last().map_or(0, |last| last % 64);
        if let Some(last) = at.last_mut() {
            *last -= low;
        }
        (at, 1 << low)
    }

    fn get(&self, at: Numbers) -> Option<bool> {
        let (key, bit) = Self::locate(at);
        self.0.get(&key).filter(|block| block.is_known & bit != 0).map(|block| block.reaches_cycle & bit != 0)
    }

    fn set(&mut self, at: Numbers, reaches_cycle: Option<bool>) {
        let (key, bit) = Self::locate(at);
        let with_bit = |word: u64, is_set: bool| if is_set { word | bit } else { word & !bit };
        let block = self.0.entry(key).or_default();
        block.is_known = with_bit(block.is_known, reaches_cycle.is_some());
        block.reaches_cycle = with_bit(block.reaches_cycle, reaches_cycle == Some(true));
    }
}

#[derive(Debug, Default)]
pub struct Cycles {
    /// A position that is still being explored counts as reaching a cycle, since meeting it again is one.
    explored: Explored,
    work: u64,
    /// Whether a search has met a cycle. Unexplored positions are then assumed to reach one.
    pub has_met_one: bool,
}

impl Cycles {
    pub fn reached_from(&mut self, program: &Program, start: Numbers) -> bool {
        let mut path = Vec::new();
        if self.explore(program, start, &mut path).is_none() {
            for (at, _) in path {
                self.explored.set(at, None);
            }
        }
        self.explored.get(start).unwrap_or(self.has_met_one)
    }

    /// Searches depth first, and returns `None` if it runs out of work or room, or the rules fail.
    /// Unfinished positions stay in `path`; on success they all reach a cycle.
    fn explore(&mut self, program: &Program, start: Numbers, path: &mut Vec<(Numbers, Option<Cursor>)>) -> Option<()> {
        if self.explored.get(start).is_some() {
            return Some(());
        }
        let mut next = Some(start);
        while self.work < MOST_WORK && self.explored.0.len() < MOST_BLOCKS {
            self.work += STEPS_A_LOOKUP;
            match next.map(|to| (to, self.explored.get(to))) {
                Some((_, Some(true))) => return Some(()),
                Some((_, Some(false))) => {}
                Some((to, None)) => {
                    path.push((to, Cursor::at(program, &to, None).ok()?));
                    self.explored.set(to, Some(true));
                }
                None => self.explored.set(path.pop()?.0, Some(false)),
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
