//! How edges hang together: what reaches the ground, which edges are bridges, and the pieces between them.

use super::{Edge, GROUND};
use crate::solver::Arrows;
use rustc_hash::FxHashMap;

/// Edges between points that are numbered afresh from 0, the ground.
pub struct Adjacency {
    pub ends: Vec<[u32; 2]>,
    /// For each point, its number in the position.
    pub numbers: Vec<u32>,
    /// From each point to the indices of its edges. A loop is there once.
    edges_at: Arrows,
}

/// A depth-first walk from the ground.
pub struct DepthFirstWalk {
    /// Each point but the ground, with the edge that it was reached by. Parents come before their children.
    pub reached: Vec<(u32, usize)>,
    /// For each edge, whether cutting it makes something fall.
    pub is_bridge: Vec<bool>,
}

/// What stands on one point, and meets the rest only there.
pub struct Piece {
    pub root: u32,
    /// The index of the stem that this piece stands on, or `None` on the ground.
    pub parent: Option<usize>,
    pub kind: PieceKind,
}

pub enum PieceKind {
    /// A bridge. What it carries are further pieces.
    Stem(usize),
    /// Edges with a cycle through the root, and all that they carry, nearest the root first.
    CyclicComponent(Vec<usize>),
}

impl Piece {
    pub fn edges(&self) -> &[usize] {
        match &self.kind {
            PieceKind::Stem(edge) => std::slice::from_ref(edge),
            PieceKind::CyclicComponent(edges) => edges,
        }
    }
}

impl Adjacency {
    pub fn of(edges: &[Edge]) -> Self {
        let mut places = FxHashMap::with_capacity_and_hasher(edges.len() + 1, Default::default());
        let mut numbers = Vec::with_capacity(edges.len() + 1);
        let mut place = |number: u32| {
            *places.entry(number).or_insert_with(|| {
                numbers.push(number);
                numbers.len() as u32 - 1
            })
        };
        place(GROUND);
        let ends: Vec<[u32; 2]> = edges.iter().map(|edge| edge.ends.map(&mut place)).collect();
        let touching = ends
            .iter()
            .enumerate()
            .flat_map(|(edge, &[a, b])| [Some([a, edge as u32]), (a != b).then_some([b, edge as u32])]);
        Self { edges_at: Arrows::new(numbers.len(), touching.flatten()), ends, numbers }
    }

    #[inline]
    pub fn across(&self, edge: usize, from: u32) -> u32 {
        self.ends[edge][0] ^ self.ends[edge][1] ^ from
    }

    pub fn edges_at(&self, point: u32) -> impl Iterator<Item = usize> {
        self.edges_at.from(point).iter().map(|&edge| edge as usize)
    }

    /// Breadth first: each point but the ground, with the edge that it is first reached by.
    pub fn upwards(&self) -> Vec<(u32, usize)> {
        let (mut reached, mut is_reached) = (Vec::with_capacity(self.numbers.len()), vec![false; self.numbers.len()]);
        is_reached[0] = true;
        for done in 0..self.numbers.len() {
            let Some(point) = done.checked_sub(1).map_or(Some(0), |done| reached.get(done).map(|&(point, _)| point))
            else {
                break;
            };
            let onwards = self.edges_at(point).map(|edge| (self.across(edge, point), edge));
            reached.extend(onwards.filter(|&(next, _)| !std::mem::replace(&mut is_reached[next as usize], true)));
        }
        reached
    }

    pub(super) fn ranks_from_the_ground(&self) -> Vec<Option<usize>> {
        let mut ranks = vec![None; self.numbers.len()];
        [0].into_iter()
            .chain(self.upwards().into_iter().map(|(point, _)| point))
            .enumerate()
            .for_each(|(rank, point)| ranks[point as usize] = Some(rank));
        ranks
    }

    /// Walks from the ground and finds the bridges, as if the `skipped` edge were not there.
    pub fn walk(&self, skipped: Option<usize>) -> DepthFirstWalk {
        const UNSEEN: u32 = u32::MAX;
        let mut walk =
            DepthFirstWalk { reached: Vec::with_capacity(self.numbers.len()), is_bridge: vec![false; self.ends.len()] };
        let mut times = vec![UNSEEN; self.numbers.len()];
        times[0] = 0;
        // A point, the edge it was reached by, its edges still to try, and the earliest point that it reaches back to.
        let mut path = vec![(0, None, self.edges_at.from(0).iter(), 0)];
        while let Some((point, by, untried, earliest)) = path.last_mut() {
            match untried.next().map(|&edge| edge as usize) {
                Some(edge) if Some(edge) == *by || Some(edge) == skipped => {}
                Some(edge) => {
                    let next = self.across(edge, *point);
                    *earliest = times[next as usize].min(*earliest);
                    if times[next as usize] == UNSEEN {
                        walk.reached.push((next, edge));
                        times[next as usize] = walk.reached.len() as u32;
                        path.push((next, Some(edge), self.edges_at.from(next).iter(), times[next as usize]));
                    }
                }
                None => {
                    let (is_cut_off, by, earliest) = (*earliest == times[*point as usize], *by, *earliest);
                    path.pop();
                    if let Some(edge) = by {
                        walk.is_bridge[edge] = is_cut_off;
                    }
                    if let Some((.., earliest_below)) = path.last_mut() {
                        *earliest_below = earliest.min(*earliest_below);
                    }
                }
            }
        }
        walk
    }

    /// Takes the drawing apart. Each piece comes after the stem that it stands on.
    pub fn pieces(&self) -> Vec<Piece> {
        let (is_bridge, mut is_taken) = (self.walk(None).is_bridge, vec![false; self.ends.len()]);
        let (mut pieces, mut roots, mut is_visited) =
            (Vec::new(), std::collections::VecDeque::from([(0, None)]), vec![false; self.numbers.len()]);
        while let Some((root, parent)) = roots.pop_front() {
            is_visited[root as usize] = true;
            for first in self.edges_at(root) {
                if std::mem::replace(&mut is_taken[first], true) {
                    continue;
                }
                if is_bridge[first] {
                    roots.push_back((self.across(first, root), Some(pieces.len())));
                    pieces.push(Piece { root, parent, kind: PieceKind::Stem(first) });
                    continue;
                }
                let mut edges = vec![first];
                for done in 0.. {
                    let Some(&edge) = edges.get(done) else { break };
                    for end in self.ends[edge]
                        .into_iter()
                        .filter(|&end| !std::mem::replace(&mut is_visited[end as usize], true))
                    {
                        edges.extend(self.edges_at(end).filter(|&next| !std::mem::replace(&mut is_taken[next], true)));
                    }
                }
                pieces.push(Piece { root, parent, kind: PieceKind::CyclicComponent(edges) });
            }
        }
        pieces
    }

    /// The edges of each plant: a part of the drawing that meets the rest only at the ground.
    pub fn plants(&self) -> Vec<Vec<usize>> {
        let (mut plants, mut plant_of): (Vec<Vec<usize>>, Vec<usize>) = Default::default();
        for piece in self.pieces() {
            let plant = piece.parent.map_or(plants.len(), |parent| plant_of[parent]);
            plants.resize(plants.len().max(plant + 1), Vec::new());
            plants[plant].extend(piece.edges());
            plant_of.push(plant);
        }
        plants
    }
}
