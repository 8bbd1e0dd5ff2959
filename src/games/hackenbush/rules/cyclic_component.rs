//! A coloured piece with cycles. What is left of it after some cuts is a set of edges, which fits in one word.

use super::Edge;
use super::adjacency::Adjacency;
use crate::solver::{Side, Stop};

pub type EdgeSet = u64;

pub const MOST_EDGES: usize = 56;
const TOO_LARGE: Stop =
    Stop::Limit("a coloured cycle can be valued with at most 56 edges, counting all that it is joined to and carries");

/// The root is point 0. Equal components are the same game, with their edges in the same order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CyclicComponent {
    ends: Vec<[usize; 2]>,
    pub owners: Vec<Option<Side>>,
    at_point: Vec<EdgeSet>,
    /// For each edge, those that meet it other than at point 0.
    meeting: Box<[EdgeSet; 64]>,
}

pub fn members(mut set: EdgeSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let highest = set.checked_ilog2()?;
        set ^= 1 << highest;
        Some(highest as usize)
    })
}

impl CyclicComponent {
    /// The edges' ground becomes the component's root.
    pub fn of(edges: &[Edge]) -> Result<Self, Stop> {
        if edges.len() > MOST_EDGES {
            return Err(TOO_LARGE);
        }
        let adjacency = Adjacency::of(edges);
        let ends = adjacency.ends.iter().map(|ends| ends.map(|end| end as usize)).collect();
        Ok(Self::joining(ends, edges.iter().map(|edge| edge.owner).collect(), adjacency.numbers.len()))
    }

    fn joining(ends: Vec<[usize; 2]>, owners: Vec<Option<Side>>, points: usize) -> Self {
        let (mut at_point, mut meeting) = (vec![0; points], Box::new([0; 64]));
        for (edge, ends) in ends.iter().enumerate() {
            ends.iter().for_each(|&end| at_point[end] |= 1 << edge);
        }
        for (meeting, ends) in meeting.iter_mut().zip(&ends) {
            *meeting = ends.iter().filter(|&&end| end != 0).fold(0, |all, &end| all | at_point[end]);
        }
        Self { ends, owners, at_point, meeting }
    }

    /// The same component with its edges numbered outwards from the root, and the old number of each.
    pub fn outwards(&self) -> (Self, Vec<usize>) {
        let (mut order, mut placed): (Vec<usize>, _) = (members(self.at(0)).collect(), self.at(0));
        order.reverse();
        for done in 0..self.ends.len() {
            let fresh = order.get(done).map_or(0, |&edge| self.meeting[edge] & !placed);
            order.extend((0..self.ends.len()).filter(|edge| fresh >> edge & 1 == 1));
            placed |= fresh;
        }
        let (ends, owners) = order.iter().map(|&edge| (self.ends[edge], self.owners[edge])).unzip();
        (Self::joining(ends, owners, self.at_point.len()), order)
    }

    pub fn whole(&self) -> EdgeSet {
        (1 << self.ends.len()) - 1
    }

    pub fn owned_by(&self, side: Side) -> EdgeSet {
        (0..self.ends.len()).filter(|&edge| self.owners[edge] == Some(side)).map(|edge| 1 << edge).sum()
    }

    pub fn at(&self, point: usize) -> EdgeSet {
        self.at_point[point]
    }

    pub fn across(&self, edge: usize, from: usize) -> usize {
        self.ends[edge][0] ^ self.ends[edge][1] ^ from
    }

    /// The edges of `within` that are joined to those of `seed` other than through the root.
    #[inline]
    fn spread(&self, seed: EdgeSet, within: EdgeSet, root: usize) -> EdgeSet {
        let (mut unreached, mut waiting) = (within & !seed, seed);
        let at = |point: usize| if point == root { 0 } else { self.at_point[point] };
        while waiting != 0 && unreached != 0 {
            let edge = waiting.trailing_zeros() as usize;
            let found = unreached
                & if root == 0 { self.meeting[edge] } else { at(self.ends[edge][0]) | at(self.ends[edge][1]) };
            unreached ^= found;
            waiting = waiting & (waiting - 1) | found;
        }
        within & !unreached
    }

    /// What still stands after a cut.
    #[inline]
    pub fn cut(&self, edges: EdgeSet, edge: usize, root: usize) -> EdgeSet {
        let left = edges ^ 1 << edge;
        self.spread(left & self.at(root), left, root)
    }

    /// Splits standing edges into groups that meet only at the root.
    #[inline]
    pub fn groups(&self, mut edges: EdgeSet, root: usize) -> impl Iterator<Item = EdgeSet> {
        std::iter::from_fn(move || {
            let feet = Some(edges & self.at(root)).filter(|&feet| feet != 0)?;
            let group =
                if feet.is_power_of_two() { edges } else { self.spread(feet & feet.wrapping_neg(), edges, root) };
            edges ^= group;
            Some(group)
        })
    }
}
