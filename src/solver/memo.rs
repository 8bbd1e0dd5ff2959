//! The labels that a search has found: in an array for positions that have a dense index, else in a hash table.

use super::{Claim, Meter, Rules, Stop};
use rustc_hash::FxHashMap;

/// The bits of a dense index.
const INDEX_BITS: usize = 21;
/// The array is cleared a page at a time, since clearing all of it would take most of a frame.
const PAGE: usize = 256;
/// A hash table holds up to this many slots an entry at the moment it doubles.
const SLOTS_PER_ENTRY: u64 = 4;
const HASH_STEPS: u64 = 60;

/// The [`Rules::dense_index`] of a point near the origin.
#[inline]
pub fn index_near_origin(numbers: &[u64]) -> Option<usize> {
    let bits = INDEX_BITS / numbers.len();
    numbers.iter().try_fold(0, |index, &number| (number >> bits == 0).then_some(index << bits | number as usize))
}

#[derive(Clone, Copy)]
pub(super) enum Entry<L> {
    Unseen,
    /// Only the array marks a position so.
    OnThePath,
    Done(L),
}

pub(super) struct Memo<R: Rules, L> {
    pages: Vec<Option<Box<[Entry<L>; PAGE]>>>,
    hashed: FxHashMap<R::Position, L>,
    pub claim: Claim,
}

impl<R: Rules, L> Default for Memo<R, L> {
    fn default() -> Self {
        Self { pages: Vec::new(), hashed: FxHashMap::default(), claim: Claim::default() }
    }
}

impl<R: Rules, L: Copy> Memo<R, L> {
    /// Adds the steps that it took to `work`.
    #[inline]
    pub fn get(&self, rules: &R, key: &R::Position, work: &mut u64) -> Entry<L> {
        if let Some(index) = rules.dense_index(key) {
            let page = self.pages.get(index / PAGE).and_then(Option::as_ref);
            return page.map_or(Entry::Unseen, |page| page[index % PAGE]);
        }
        *work += HASH_STEPS;
        self.hashed.get(key).map_or(Entry::Unseen, |&label| Entry::Done(label))
    }

    pub fn insert(&mut self, rules: &R, key: R::Position, label: L, meter: &mut Meter) -> Result<(), Stop> {
        if let Some(index) = rules.dense_index(&key) {
            self.set(index, Entry::Done(label));
        } else {
            meter.spend(HASH_STEPS)?;
            meter.grow(&mut self.claim, SLOTS_PER_ENTRY * size_of::<(R::Position, L)>() as u64 + rules.weight(&key))?;
            self.hashed.insert(key, label);
        }
        Ok(())
    }

    /// Marks a position of the array as on the path. Its label can be inserted only after this.
    pub fn enter(&mut self, index: usize, meter: &mut Meter) -> Result<(), Stop> {
        if self.pages.get(index / PAGE).is_none_or(Option::is_none) {
            meter.spend(2 * PAGE as u64)?;
            meter.grow(&mut self.claim, size_of::<[Entry<L>; PAGE]>() as u64)?;
            self.pages.resize(self.pages.len().max(index / PAGE + 1), None);
            self.pages[index / PAGE] = Some(Box::new([Entry::Unseen; PAGE]));
        }
        self.set(index, Entry::OnThePath);
        Ok(())
    }

    pub fn set(&mut self, index: usize, entry: Entry<L>) {
        if let Some(page) = &mut self.pages[index / PAGE] {
            page[index % PAGE] = entry;
        }
    }
}
