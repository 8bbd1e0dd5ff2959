//! Takeaway: take one of a set of amounts from one heap.

mod amounts;
mod fast;
mod sequence;
mod sieve;
mod text;
mod values;

pub use amounts::Amounts;

use super::Notation;
use super::heaps::{self, Heaps, Take};
use super::text::{Reader, TextError};
use crate::solver::period::Theorem;
use crate::solver::{Erased, FastPath, Moves, Play, Rules};
use crate::words::joined;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Takeaway(pub Amounts);

impl Default for Takeaway {
    fn default() -> Self {
        Self(Amounts::up_to(4))
    }
}

impl Rules for Takeaway {
    type Position = Heaps;
    type Move = Take;

    fn moves(&self, at: &Heaps) -> Moves<Take> {
        let (amounts, heaps) = (self.0.clone(), at.clone().into_iter().enumerate());
        Box::new(heaps.flat_map(move |(heap, size)| amounts.within(size).map(move |count| Take { heap, count })))
    }

    fn after(&self, at: &Heaps, take: &Take) -> Heaps {
        take.from(at)
    }

    fn key(&self, at: Heaps) -> Heaps {
        heaps::key(at)
    }

    fn likeness(&self, at: &Heaps, take: &Take) -> Erased {
        Erased::new((at[take.heap], take.count))
    }

    fn weight(&self, at: &Heaps) -> u64 {
        heaps::weight(at)
    }

    fn move_between(&self, from: &Heaps, to: &Heaps) -> Option<Take> {
        Take::between(from, to).filter(|take| self.0.contains(take.count))
    }

    fn at_point(&self, [heap, _]: [u64; 2]) -> Option<Heaps> {
        Some(vec![heap])
    }

    fn point_of(&self, at: &Heaps) -> Option<[u64; 2]> {
        Some([*at.first()?, 0])
    }

    fn periodicity(&self) -> Option<Theorem> {
        self.0.largest().map(Theorem::Window)
    }

    fn merged(&self, at: &Heaps, other: &Heaps) -> Option<Heaps> {
        Some([&at[..], other].concat())
    }

    fn pieces(&self, at: &Heaps) -> Vec<Heaps> {
        heaps::each_alone(at)
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(fast::Tables::new(self.0.clone(), play)))
    }
}

impl Notation for Takeaway {
    const NAMES: &'static [&'static str] = &["takeaway", "take away", "subtraction"];
    const AXES: &'static [&'static str] = &["n"];

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Heaps), TextError> {
        text::read(name, reader)
    }

    fn options_text(&self, _: &Heaps) -> String {
        if *self == Self::default() { String::new() } else { format!("({})", self.0) }
    }

    fn position_text(&self, at: &Heaps) -> String {
        joined(at, ",")
    }

    fn move_text(&self, at: &Heaps, take: &Take) -> String {
        take.text(at)
    }

    fn how_to_play(&self) -> String {
        format!("Take {} from one heap.", self.0.in_words())
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Heaps) {
        let first = random.u64(1..=4);
        let amounts = match random.u8(0..9) {
            6 => Some(Amounts::Odd),
            7 => Some(Amounts::Fibonacci),
            8 => Some(Amounts::Powers(first + 1)),
            0 => Some(Amounts::Squares),
            1 => Some(Amounts::Primes),
            2 => Amounts::listed([(first, first + random.u64(0..=4))]),
            _ => Amounts::listed((0..3).map(|_| random.u64(1..=9)).map(|amount| (amount, amount))),
        };
        let heaps = if random.bool() { vec![random.u64(0..=60)] } else { heaps::sample(random, 3, 9) };
        (amounts.map_or_else(Self::default, Self), heaps)
    }
}
