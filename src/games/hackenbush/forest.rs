//! Trees standing on the ground.

use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt;

/// The number of the point that is the ground.
pub const GROUND: u32 = 0;
pub const MOST_EDGES: usize = 200_000;

/// An edge between numbered points, from the end nearer the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub foot: u32,
    pub tip: u32,
    /// The index of the edge it stands on.
    parent: Option<u32>,
}

impl Edge {
    pub fn parent(self) -> Option<usize> {
        self.parent.map(|parent| parent as usize)
    }

    pub fn ends(self) -> [u32; 2] {
        [self.foot, self.tip]
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.foot, self.tip)
    }
}

/// Edges in the user's order, each joined to the ground in exactly one way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Forest(Vec<Edge>);

/// Why some pairs of points are no forest, with the index of a pair at fault.
#[derive(Debug, PartialEq, Eq)]
pub enum NoForest {
    Cycle(usize),
    Floating(usize),
}

impl Forest {
    /// The forest with these edges, each given from either end.
    pub fn join(pairs: &[[u32; 2]]) -> Result<Self, NoForest> {
        let mut touching: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
        for (index, pair) in pairs.iter().enumerate() {
            pair.iter().for_each(|&point| touching.entry(point).or_default().push(index));
        }
        let mut edges: Vec<Option<Edge>> = vec![None; pairs.len()];
        let mut reached = FxHashSet::from_iter([GROUND]);
        let mut unexplored = vec![(GROUND, None)];
        while let Some((foot, parent)) = unexplored.pop() {
            for index in touching.remove(&foot).unwrap_or_default() {
                if edges[index].is_none() {
                    let tip = pairs[index][0] ^ pairs[index][1] ^ foot;
                    if !reached.insert(tip) {
                        return Err(NoForest::Cycle(index));
                    }
                    edges[index] = Some(Edge { foot, tip, parent });
                    unexplored.push((tip, Some(index as u32)));
                }
            }
        }
        let grounded = edges.into_iter().enumerate().map(|(index, edge)| edge.ok_or(NoForest::Floating(index)));
        grounded.collect::<Result<_, _>>().map(Self)
    }

    pub fn edges(&self) -> &[Edge] {
        &self.0
    }

    pub(super) fn edge_set(&self) -> FxHashSet<[u32; 2]> {
        self.0.iter().map(|edge| edge.ends()).collect()
    }

    /// Indices of all edges, each after the one it stands on.
    pub fn upwards(&self) -> Vec<usize> {
        let (mut order, mut placed) = (Vec::with_capacity(self.0.len()), vec![false; self.0.len()]);
        for index in 0..self.0.len() {
            let from = order.len();
            let mut next = Some(index);
            while let Some(edge) = next.filter(|&edge| !placed[edge]) {
                placed[edge] = true;
                order.push(edge);
                next = self.0[edge].parent();
            }
            order[from..].reverse();
        }
        order
    }

    /// For each edge, whether it is `base` or is carried by it.
    pub fn branch(&self, base: usize) -> Vec<bool> {
        let mut carried = vec![false; self.0.len()];
        for index in self.upwards() {
            carried[index] = index == base || self.0[index].parent().is_some_and(|parent| carried[parent]);
        }
        carried
    }

    pub fn without_branch(&self, base: usize) -> Self {
        self.keeping(&self.branch(base), false)
    }

    pub(super) fn branch_alone(&self, base: usize) -> Self {
        self.keeping(&self.branch(base), true)
    }

    /// The edges whose flag is `wanted`. One that loses its parent stands on the ground.
    fn keeping(&self, flags: &[bool], wanted: bool) -> Self {
        let mut kept = 0..;
        let new_index: Vec<Option<u32>> =
            flags.iter().map(|&flag| if flag == wanted { kept.next() } else { None }).collect();
        let renumber = |edge: &Edge| {
            let parent = edge.parent().and_then(|parent| new_index[parent]);
            Edge { foot: parent.map_or(GROUND, |_| edge.foot), tip: edge.tip, parent }
        };
        Self(
            self.0
                .iter()
                .zip(&new_index)
                .filter(|(_, index)| index.is_some())
                .map(|(edge, _)| renumber(edge))
                .collect(),
        )
    }

    /// The forest with a new last edge, on the tip of `parent` or on the ground.
    /// Its tip takes the least free number.
    pub fn grown(&self, parent: Option<usize>) -> Self {
        let used: FxHashSet<u32> = self.0.iter().map(|edge| edge.tip).collect();
        let tip = (1..=used.len() as u32).find(|point| !used.contains(point)).unwrap_or(used.len() as u32 + 1);
        let foot = parent.map_or(GROUND, |parent| self.0[parent].tip);
        let mut edges = self.0.clone();
        edges.push(Edge { foot, tip, parent: parent.map(|parent| parent as u32) });
        Self(edges)
    }
}
