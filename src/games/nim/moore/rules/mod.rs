//! The rules of Moore's Nim: a move takes any numbers from at least one heap and at most k heaps.

mod theory;

use crate::kit::heaps::{self, Heaps, Take};
use crate::solver::{Coordinates, FastPath, MoveSource, Play, Properties, Rules, Side};

/// The rules, with k: the most heaps that one move may take from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moore(pub u64);

/// A take from each of some heaps, in the order of the heaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Takes(pub Vec<Take>);

impl Takes {
    fn between(from: &[u64], to: &[u64]) -> Option<Self> {
        if from.len() != to.len() {
            return None;
        }
        let changed = from.iter().zip(to).enumerate().filter(|(_, (from, to))| from != to);
        let takes = changed.map(|(heap, (from, to))| Some(Take { heap, count: from.checked_sub(*to)? }));
        takes.collect::<Option<_>>().map(Self)
    }

    /// Returns the next legal move, counting like an odometer whose fastest wheel is the first heap.
    fn next(&self, at: &[u64], most_heaps: u64) -> Option<Self> {
        let mut higher = &self.0[..];
        for (heap, &size) in at.iter().enumerate() {
            let own = higher.first().filter(|take| take.heap == heap);
            higher = &higher[usize::from(own.is_some())..];
            let count = own.map_or(0, |take| take.count) + 1;
            if count <= size && (higher.len() as u64) < most_heaps {
                return Some(Self([&[Take { heap, count }], higher].concat()));
            }
        }
        None
    }
}

impl Rules for Moore {
    type Position = Heaps;
    type Move = Takes;

    fn moves(&self, at: &Heaps, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let (at, most_heaps) = (at.clone(), self.0);
        let first = Takes(Vec::new()).next(&at, most_heaps);
        std::iter::successors(first, move |takes| takes.next(&at, most_heaps))
    }

    fn after(&self, at: &Heaps, takes: &Takes) -> Heaps {
        let mut heaps = at.clone();
        for take in &takes.0 {
            heaps[take.heap] -= take.count;
        }
        heaps
    }

    fn key(&self, at: Heaps) -> Heaps {
        heaps::key(at)
    }

    fn weight(&self, at: &Heaps) -> u64 {
        heaps::weight(at)
    }

    fn move_between(&self, from: &Heaps, to: &Heaps) -> Option<Takes> {
        Takes::between(from, to).filter(|takes| (1..=self.0).contains(&(takes.0.len() as u64)))
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { coordinates: Some(self), ..Properties::default() }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(theory::MooresTheorem { most_heaps: self.0, play }))
    }
}

impl Coordinates<Self> for Moore {
    fn at_point(&self, [heap, _]: [u64; 2]) -> Option<Heaps> {
        Some(vec![heap])
    }

    fn point_of(&self, at: &Heaps) -> Option<[u64; 2]> {
        Some([*at.first()?, 0])
    }
}
