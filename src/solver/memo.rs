//! The labels that a search has found: in an array for positions that have a dense index, else in a hash table.

use super::{Claim, Meter, Rules, Stop};
use rustc_hash::FxHashMap;

/// The bits of a dense index.
const INDEX_BITS: usize = 21;
/// The array is cleared a page at a time, since clearing all of it would take most of a frame.
const PAGE: usize = 256;
/// A hash table has up to this many slots per entry at the moment it doubles.
const SLOTS_PER_ENTRY: u64 = 4;
/// Steps charged for using the hash table.
pub(super) const HASH_STEPS: u64 = 60;

/// The further steps that a look into a hash table of this many entries costs, once it outgrows the processor's cache.
#[inline]
pub fn uncached_steps(entries: usize) -> u64 {
    match entries {
        ..=200_000 => 0,
        200_001..=2_000_000 => 50,
        _ => 110,
    }
}

/// The [`Rules::dense_index`] of a point near the origin.
#[inline]
pub fn index_near_origin(numbers: &[u64]) -> Option<usize> {
    let bits = INDEX_BITS / numbers.len();
    let (mut index, mut all) = (0, 0);
    for &number in numbers {
        index = index << bits | number;
        all |= number;
    }
    if all >> bits == 0 { Some(index as usize) } else { None }
}

#[derive(Clone, Copy)]
pub(super) enum MemoEntry<L> {
    Unseen,
    /// The position is being searched. Only positions in the array are marked this way.
    OnThePath,
    Done(L),
}

pub(super) struct Memo<R: Rules, L> {
    pages: Vec<Option<Box<[MemoEntry<L>; PAGE]>>>,
    hashed: FxHashMap<R::Position, L>,
    pub claim: Claim,
}

impl<R: Rules, L> Default for Memo<R, L> {
    fn default() -> Self {
        Self { pages: Vec::new(), hashed: FxHashMap::default(), claim: Claim::default() }
    }
}

impl<R: Rules, L: Copy> Memo<R, L> {
    /// `index` is the key's dense index.
    #[inline]
    pub fn get(&self, key: &R::Position, index: Option<usize>) -> MemoEntry<L> {
        match index {
            Some(index) if let Some(Some(page)) = self.pages.get(index / PAGE) => page[index % PAGE],
            None if let Some(&label) = self.hashed.get(key) => MemoEntry::Done(label),
            _ => MemoEntry::Unseen,
        }
    }

    /// Stores the label of a key that has no dense index.
    pub fn insert(&mut self, key: R::Position, weight: u64, label: L, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(HASH_STEPS)?;
        meter.grow(&mut self.claim, SLOTS_PER_ENTRY * size_of::<(R::Position, L)>() as u64 + weight)?;
        self.hashed.insert(key, label);
        Ok(())
    }

    /// Marks a position of the array as on the path. Its label can be set only after this.
    pub fn enter(&mut self, index: usize, meter: &mut Meter) -> Result<(), Stop> {
        if self.pages.get(index / PAGE).is_none_or(Option::is_none) {
            meter.spend(2 * PAGE as u64)?;
            meter.grow(&mut self.claim, size_of::<[MemoEntry<L>; PAGE]>() as u64)?;
            self.pages.resize(self.pages.len().max(index / PAGE + 1), None);
            self.pages[index / PAGE] = Some(Box::new([MemoEntry::Unseen; PAGE]));
        }
        self.set(index, MemoEntry::OnThePath);
        Ok(())
    }

    #[inline]
    pub fn set(&mut self, index: usize, entry: MemoEntry<L>) {
        if let Some(page) = &mut self.pages[index / PAGE] {
            page[index % PAGE] = entry;
        }
    }
}
