//! The rules of Takeaway: a move takes one of the allowed amounts from one heap.

mod fast;

use crate::engines::subtraction::Amounts;
use crate::kit::heaps::{self, Heaps, Take};
use crate::solver::period::Theorem;
use crate::solver::{Coordinates, FastPath, MoveSource, Play, Properties, Rules, Side};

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

    fn moves(&self, at: &Heaps, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let (amounts, heaps) = (self.0.clone(), at.clone().into_iter().enumerate());
        heaps.flat_map(move |(heap, size)| amounts.within(size).map(move |count| Take { heap, count }))
    }

    fn after(&self, at: &Heaps, take: &Take) -> Heaps {
        take.from(at)
    }

    fn key(&self, at: Heaps) -> Heaps {
        heaps::key(at)
    }

    fn weight(&self, at: &Heaps) -> u64 {
        heaps::weight(at)
    }

    fn move_between(&self, from: &Heaps, to: &Heaps) -> Option<Take> {
        Take::between(from, to).filter(|take| self.0.contains(take.count))
    }

    fn components(&self, at: &Heaps) -> Vec<Heaps> {
        heaps::each_alone(at)
    }

    fn properties(&self) -> Properties<'_, Self> {
        heaps::properties(self)
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(fast::TakeawayTables::new(self.0.clone(), play)))
    }
}

impl Coordinates<Self> for Takeaway {
    fn at_point(&self, [heap, _]: [u64; 2]) -> Option<Heaps> {
        Some(vec![heap])
    }

    fn point_of(&self, at: &Heaps) -> Option<[u64; 2]> {
        Some([*at.first()?, 0])
    }

    fn periodicity(&self) -> Option<Theorem> {
        self.0.largest().map(Theorem::Window)
    }
}
