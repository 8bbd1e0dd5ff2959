//! The boards that Cat and Mouse is played on, and their checkerboard colours.

use super::{CatAndMouse, Chase};
use crate::kit::named_graph::placing::CORNER;
use crate::network::{Network, Node};
use crate::solver::Arrows;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::sync::Arc;

const MOST_POINTS: usize = u16::MAX as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    /// Whether the grid lacks the extra point that makes its only triangle.
    pub plain: bool,
}

impl Grid {
    pub const USUAL: Self = Self { columns: 6, rows: 4, plain: false };

    fn network(self) -> Network {
        let (columns, count) = (self.columns, self.columns * self.rows);
        let mut names: Vec<Box<str>> =
            (0..count).map(|point| format!("r{}c{}", point / columns + 1, point % columns + 1).into()).collect();
        let before = |point: Node| [(!point.is_multiple_of(columns)).then(|| point - 1), point.checked_sub(columns)];
        let mut edges: Vec<_> = (0..count)
            .flat_map(|point| before(point).into_iter().flatten().map(move |before| [before, point]))
            .collect();
        if !self.plain {
            names.push(CORNER.into());
            edges.extend((0..columns.min(2)).map(|point| [point, count]));
        }
        Network::new(names, edges)
    }
}

impl CatAndMouse {
    /// An animal may stay where it is if its point has a loop, and must if its point has no edge at all.
    pub fn new(network: Network, stay: bool) -> Result<Self, String> {
        check_size(network.count() as u128)?;
        let network = network.undirected();
        let mut steps: Vec<[Node; 2]> = network.edges().iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        let edges = Arrows::new(network.count(), steps.iter().copied());
        steps.extend(network.nodes().filter(|&point| stay || edges.from(point).is_empty()).map(|point| [point, point]));
        steps.sort_unstable();
        steps.dedup();
        Ok(Self { steps: Arc::new(Arrows::new(network.count(), steps.iter().copied())), network, grid: None, stay })
    }

    pub fn on_grid(columns: u64, rows: u64, plain: bool, stay: bool) -> Result<Self, String> {
        check_size(u128::from(columns) * u128::from(rows))?;
        let grid = Grid { columns: columns as u32, rows: rows as u32, plain };
        Ok(Self { grid: Some(grid), ..Self::new(grid.network(), stay)? })
    }

    /// The usual start. On a grid both animals are on one colour, and elsewhere on the first point and the last.
    pub fn start(&self, limit: Option<u64>) -> Chase {
        let (cat, mouse) = self.grid.map_or((0, self.network.nodes().end - 1), |Grid { columns, rows, .. }| {
            let cat = 2.min(columns - 1);
            (cat, (columns * rows - 1).saturating_sub((cat + columns + rows) % 2))
        });
        Chase { cat, mouse, cat_to_move: true, limit }
    }

    pub(super) fn distances_from(&self, start: Node) -> Vec<u32> {
        let (mut distances, mut waiting) = (vec![u32::MAX; self.network.count()], VecDeque::from([start]));
        distances[start as usize] = 0;
        while let Some(point) = waiting.pop_front() {
            for &next in self.steps_from(point) {
                if distances[next as usize] == u32::MAX {
                    distances[next as usize] = distances[point as usize] + 1;
                    waiting.push_back(next);
                }
            }
        }
        distances
    }

    /// Whether each point is black, spreading from the first. A point that would touch both colours gets none.
    pub fn checkerboard(&self) -> Vec<Option<bool>> {
        let (mut colours, mut is_reached) = (vec![None; self.network.count()], vec![false; self.network.count()]);
        for first in self.network.nodes() {
            let mut waiting = BinaryHeap::from([Reverse(first)]);
            while let Some(Reverse(point)) = waiting.pop() {
                if std::mem::replace(&mut is_reached[point as usize], true) {
                    continue;
                }
                let touches = |black| self.steps_from(point).iter().any(|&next| colours[next as usize] == Some(black));
                colours[point as usize] = [true, false].into_iter().find(|&black| !touches(black));
                if colours[point as usize].is_some() {
                    waiting.extend(self.steps_from(point).iter().copied().map(Reverse));
                }
            }
        }
        colours
    }

    /// The points of a short odd cycle that can be reached from a point, in order. A drawn loop is one.
    pub fn odd_cycle(&self, near: Node) -> Option<Vec<Node>> {
        let (distances, colours) = (self.distances_from(near), self.checkerboard());
        let is_reached = |point: &Node| distances[*point as usize] != u32::MAX;
        let Some(start) = self.network.nodes().filter(is_reached).find(|&point| colours[point as usize].is_none())
        else {
            return self.network.edges().iter().find(|[a, b]| a == b && is_reached(a)).map(|&[point, _]| vec![point]);
        };
        let mut reached_from: Vec<Option<(Node, u32)>> = vec![None; self.network.count()];
        reached_from[start as usize] = Some((start, 0));
        let mut waiting = VecDeque::from([(start, 0)]);
        while let Some((point, depth)) = waiting.pop_front() {
            for &next in self.steps_from(point).iter().filter(|&&next| next != point) {
                match reached_from[next as usize] {
                    None => {
                        reached_from[next as usize] = Some((point, depth + 1));
                        waiting.push_back((next, depth + 1));
                    }
                    Some((_, same)) if same == depth => {
                        let back = |point: Node| reached_from[point as usize].map_or(start, |(from, _)| from);
                        let sides: Vec<_> =
                            std::iter::successors(Some((point, next)), |&(a, b)| (a != b).then(|| (back(a), back(b))))
                                .collect();
                        return Some(
                            sides
                                .iter()
                                .map(|side| side.0)
                                .chain(sides.iter().rev().skip(1).map(|side| side.1))
                                .collect(),
                        );
                    }
                    Some(_) => {}
                }
            }
        }
        None
    }
}

fn check_size(points: u128) -> Result<(), String> {
    if points <= MOST_POINTS as u128 { Ok(()) } else { Err(format!("a board can have at most {MOST_POINTS} points")) }
}
