//! Lets several threads search one game, each with tables of its own. They tell each other the results that were
//! costly, and each puts off a position that another is busy with (the method known as ABDADA). Every result is exact,
//! so the answer does not depend on the number of threads.

use crate::solver::{Claim, Meter, Stop, Watch};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Positions are shared at the levels where they cost this many steps on average.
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
    /// For each level, which is a depth or a size, about what the latest positions there cost.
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

impl<K: Eq + Hash + Clone, V: Clone> Team<K, V> {
    pub fn new_member(&mut self) -> Self {
        let fresh = || Arc::new(Mutex::new(Results { known: FxHashMap::default(), claim: Claim::default() }));
        Self { results: Some(self.results.get_or_insert_with(fresh).clone()), costs: self.costs.clone() }
    }

    fn results(&self) -> Option<MutexGuard<'_, Results<K, V>>> {
        Some(self.results.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn shares(&self, level: u32) -> bool {
        self.results.is_some() && self.costs.get(level as usize).is_none_or(|&cost| cost >= COSTLY)
    }

    /// Looks a position up. If nobody has met it, it is marked as this thread's.
    pub fn visit(&self, key: Option<&K>, meter: &mut Meter) -> Result<Visit<V>, Stop> {
        let Some((key, mut results)) = key.and_then(|key| Some((key, self.results()?))) else { return Ok(Visit::Open) };
        meter.spend(400)?;
        if let Some(known) = results.known.get(key) {
            return Ok(known.clone().map_or(Visit::Busy, Visit::Known));
        }
        meter.grow(&mut results.claim, 3 * size_of::<(K, Option<V>)>() as u64)?;
        results.known.insert(key.clone(), None);
        Ok(Visit::Open)
    }

    /// Notes what a position at this level cost, and tells the others its result if it is shared.
    pub fn finish(&mut self, level: u32, steps: u64, shared: Option<(K, V)>) {
        if self.costs.len() <= level as usize {
            self.costs.resize(level as usize + 1, steps);
        }
        self.costs[level as usize] = (self.costs[level as usize] * 63 + steps) / 64;
        if let Some((key, result)) = shared
            && let Some(mut results) = self.results()
        {
            results.known.insert(key, Some(result));
        }
    }
}

pub type Job<'a> = Box<dyn FnOnce(&mut Meter) + Send + 'a>;

struct CancelOnDrop<'a>(&'a Watch);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Runs each job on a thread of its own for as long as `own_work` takes on this one.
pub fn work_beside(jobs: Vec<Job>, meter: &mut Meter, own_work: &mut dyn FnMut(&mut Meter)) {
    let watch = Arc::<Watch>::default();
    // These threads are not rayon's, so that a long search leaves its pool free for a lattice.
    std::thread::scope(|scope| {
        for job in jobs {
            let mut meter = meter.for_another_thread(watch.clone());
            drop(std::thread::Builder::new().spawn_scoped(scope, move || job(&mut meter)));
        }
        let _stops_the_others = CancelOnDrop(&watch);
        own_work(meter);
    });
}
