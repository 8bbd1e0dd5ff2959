//! Lets several threads search one game, each with tables of its own. They tell each other the results that were costly,
//! and each puts off a position that another is busy with (the method known as ABDADA). Every result is exact, so the
//! answer does not depend on the number of threads.

use crate::solver::{Claim, Meter, Stop};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Positions are shared at the depths where they cost this many steps on average.
const COSTLY: u64 = 4000;

struct Results<K, V> {
    /// `None` while a thread is busy with the position.
    known: FxHashMap<K, Option<V>>,
    claim: Claim,
}

/// One thread's part in the search.
pub struct Team<K, V> {
    /// `None` for a thread that works alone.
    results: Option<Arc<Mutex<Results<K, V>>>>,
    /// For each depth, about what the latest positions there cost.
    costs: Vec<u64>,
}

pub enum Visit<V> {
    Known(V),
    /// Another thread is busy with the position.
    Busy,
    Open,
}

impl<K, V> Default for Team<K, V> {
    fn default() -> Self {
        Self { results: None, costs: Vec::new() }
    }
}

impl<K: Eq + Hash + Clone, V: Copy> Team<K, V> {
    pub fn new_member(&mut self) -> Self {
        let fresh = || Arc::new(Mutex::new(Results { known: FxHashMap::default(), claim: Claim::default() }));
        Self { results: Some(self.results.get_or_insert_with(fresh).clone()), costs: self.costs.clone() }
    }

    fn results(&self) -> Option<MutexGuard<'_, Results<K, V>>> {
        Some(self.results.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn shares(&self, depth: u32) -> bool {
        self.results.is_some() && self.costs.get(depth as usize).is_none_or(|&cost| cost >= COSTLY)
    }

    /// Looks a position up. If nobody has met it, it is marked as this thread's.
    pub fn visit(&self, key: Option<&K>, meter: &mut Meter) -> Result<Visit<V>, Stop> {
        let Some((key, mut results)) = key.and_then(|key| Some((key, self.results()?))) else { return Ok(Visit::Open) };
        meter.spend(400)?;
        if let Some(known) = results.known.get(key) {
            return Ok(known.map_or(Visit::Busy, Visit::Known));
        }
        meter.grow(&mut results.claim, 3 * size_of::<(K, Option<V>)>() as u64)?;
        results.known.insert(key.clone(), None);
        Ok(Visit::Open)
    }

    /// Notes what a position at this depth cost, and tells the others its result if it has a key.
    pub fn finish(&mut self, key: Option<K>, result: V, depth: u32, steps: u64) {
        if self.costs.len() <= depth as usize {
            self.costs.resize(depth as usize + 1, steps);
        }
        self.costs[depth as usize] = (self.costs[depth as usize] * 63 + steps) / 64;
        if let Some(key) = key
            && let Some(mut results) = self.results()
        {
            results.known.insert(key, Some(result));
        }
    }
}
