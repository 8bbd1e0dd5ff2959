//! What games played on heaps share.

use crate::solver::{Coordinates, Erased, Properties, Rules};
use crate::text::{Reader, TextError};

/// Heap sizes in the user's order. An emptied heap keeps its place.
pub type Heaps = Vec<u64>;

/// Taking `count` from the heap at index `heap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    pub heap: usize,
    pub count: u64,
}

impl Take {
    pub fn from(self, heaps: &[u64]) -> Heaps {
        let mut heaps = heaps.to_vec();
        heaps[self.heap] -= self.count;
        heaps
    }

    /// The take that turns one list of heaps into the other.
    pub fn between(from: &[u64], to: &[u64]) -> Option<Self> {
        let heap = from.iter().zip(to).position(|(from, to)| from != to)?;
        let take = Self { heap, count: from[heap].checked_sub(to[heap])? };
        (take.from(from) == to).then_some(take)
    }

    pub fn text(self, heaps: &[u64]) -> String {
        match heaps.len() {
            1 => format!("take {}", self.count),
            _ => format!("take {} from heap {}", self.count, self.heap + 1),
        }
    }
}

pub fn read(reader: &mut Reader) -> Result<Heaps, TextError> {
    reader.numbers_or_ranges("a heap size")
}

pub fn key(mut heaps: Heaps) -> Heaps {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

pub fn each_alone(heaps: &[u64]) -> Vec<Heaps> {
    heaps.iter().map(|&heap| vec![heap]).collect()
}

pub fn weight(heaps: &[u64]) -> u64 {
    16 + 8 * heaps.len() as u64
}

pub fn sample(random: &mut fastrand::Rng, most_heaps: usize, largest: u64) -> Heaps {
    (0..random.usize(1..=most_heaps)).map(|_| random.u64(0..=largest)).collect()
}

/// The properties of a game whose moves each take from one heap.
pub fn properties<R: Rules<Position = Heaps, Move = Take> + Coordinates<R>>(rules: &R) -> Properties<'_, R> {
    Properties {
        coordinates: Some(rules),
        move_key: Some(|at, take| Erased::new((at[take.heap], take.count))),
        merge: Some(|at, other| [&at[..], other].concat()),
        ..Properties::default()
    }
}
