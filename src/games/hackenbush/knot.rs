//! A piece with cycles and colours, whose positions are sets of its edges in one word.

use super::Edge;
use super::web::Web;
use crate::solver::{Side, Stop};

pub type EdgeSet = u64;

pub const MOST_EDGES: usize = 56;
const TOO_LARGE: Stop =
    Stop::Limit("a coloured cycle can be valued with at most 56 edges, counting all that it is joined to and carries");

/// Its root is point 0. Equal knots are the same game, with their edges in the same order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Knot {
    ends: Vec<[usize; 2]>,
    pub owners: Vec<Option<Side>>,
    at_point: Vec<EdgeSet>,
}

pub fn members(mut set: EdgeSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let highest = set.checked_ilog2()?;
        set ^= 1 << highest;
        Some(highest as usize)
    })
}

impl Knot {
    /// From edges whose ground is the knot's root.
    pub fn of(edges: &[Edge]) -> Result<Self, Stop> {
        let web = Web::of(Some(edges).filter(|edges| edges.len() <= MOST_EDGES).ok_or(TOO_LARGE)?);
        Ok(Self {
            ends: web.ends.iter().map(|ends| ends.map(|end| end as usize)).collect(),
            owners: edges.iter().map(|edge| edge.owner).collect(),
            at_point: (0..web.numbers.len() as u32)
                .map(|point| web.edges_at(point).map(|edge| 1 << edge).sum())
                .collect(),
        })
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
    pub fn spread(&self, seed: EdgeSet, within: EdgeSet, root: usize) -> EdgeSet {
        let (mut unreached, mut waiting) = (within & !seed, seed);
        let at = |point: usize| if point == root { 0 } else { self.at_point[point] };
        while waiting != 0 && unreached != 0 {
            let [a, b] = self.ends[waiting.trailing_zeros() as usize];
            let found = (at(a) | at(b)) & unreached;
            (unreached, waiting) = (unreached ^ found, waiting & (waiting - 1) | found);
        }
        within & !unreached
    }

    /// What still stands after a cut.
    #[inline]
    pub fn cut(&self, edges: EdgeSet, edge: usize, root: usize) -> EdgeSet {
        let left = edges ^ 1 << edge;
        self.spread(left & self.at(root), left, root)
    }

    /// Standing edges, as the groups that meet only at the root.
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
