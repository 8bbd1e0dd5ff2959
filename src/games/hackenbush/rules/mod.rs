//! Hackenbush: cut an edge, and what loses the ground falls. Left cuts blue, Right red, and either a plain edge.

pub mod adjacency;
pub mod cyclic_component;
pub mod fusion;
pub mod position;
pub mod red_blue;
pub mod three_colours;
pub mod valuer;

pub use position::{Edge, GROUND, MOST_EDGES, Position};

use crate::solver::values::Valuer;
use crate::solver::{FastPath, Moves, Play, Rules, Side};
use adjacency::Adjacency;
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hackenbush;

/// Cutting the edge at this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cut(pub usize);

impl Rules for Hackenbush {
    type Position = Position;
    type Move = Cut;

    fn moves(&self, at: &Position) -> Moves<Cut> {
        Box::new((0..at.edges().len()).rev().map(Cut))
    }

    fn after(&self, at: &Position, cut: &Cut) -> Position {
        at.cut(cut.0).0
    }

    fn is_partizan(&self, at: &Position) -> bool {
        at.is_partizan()
    }

    fn owner(&self, at: &Position, cut: &Cut) -> Option<Side> {
        at.edges()[cut.0].owner
    }

    fn valuer(&self) -> Option<Box<dyn Valuer<Self>>> {
        Some(Box::new(valuer::Knots::default()))
    }

    fn key(&self, at: Position) -> Position {
        at.sorted()
    }

    fn weight(&self, at: &Position) -> u64 {
        150 + 40 * at.edges().len() as u64
    }

    /// The edge that was cut is missing, and has an end that still stands.
    fn move_between(&self, from: &Position, to: &Position) -> Option<Cut> {
        const MOST_TRIED: usize = 64;
        let (wanted, before) = (to.clone().sorted(), from.clone().sorted());
        let standing: FxHashSet<u32> = to.edges().iter().flat_map(|edge| edge.ends).chain([GROUND]).collect();
        let count = |position: &Position, edge: Edge| {
            let edges = position.edges();
            edges.partition_point(|other| other.identity() <= edge.identity())
                - edges.partition_point(|other| other.identity() < edge.identity())
        };
        let is_lost = |&index: &usize| {
            let edge = from.edges()[index];
            count(&wanted, edge) < count(&before, edge) && edge.ends.iter().any(|end| standing.contains(end))
        };
        let cuts = (0..from.edges().len()).filter(is_lost).take(MOST_TRIED).map(|index| (index, from.cut(index).0));
        // Of twin edges, the one that also leaves the same order.
        cuts.filter(|(_, left)| left.clone().sorted() == wanted)
            .min_by_key(|(_, left)| left != to)
            .map(|(index, _)| Cut(index))
    }

    /// For each edge, its branch planted on the ground, or the loop that it is worth if it lies on a cycle.
    /// Then each of [`Adjacency::plants`].
    fn pieces(&self, at: &Position) -> Vec<Position> {
        let branch = |index: usize| {
            let (_, stands) = at.cut(index);
            let fallen = (0..stands.len()).filter(|&edge| !stands[edge]);
            if fallen.clone().count() == 1 {
                Position::stalk([at.edges()[index].owner])
            } else {
                at.replanted(fallen, at.edges()[index].ends[0])
            }
        };
        let plants =
            Adjacency::of(at.edges()).plants().into_iter().map(|plant| at.replanted(plant.into_iter(), GROUND));
        (0..at.edges().len()).map(branch).chain(plants).collect()
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        (play == Play::Normal).then(|| Box::new(fusion::Fusion) as _)
    }
}
