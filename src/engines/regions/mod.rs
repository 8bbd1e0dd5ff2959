//! Solves games on a board that falls into independent regions. Each region is met once, wherever and however it lies.

mod nimbers;
pub mod planes;
mod solver;
mod table;
mod team;
mod values;
mod winner;

pub use solver::solver_of;

use crate::language::Ending;
use crate::language::pictures::Grid;
use crate::solver::values::{Form, Forms};
use crate::solver::{Meter, Nimber, Outcome, Side, Stop};
use smallvec::SmallVec;
use std::hash::Hash;

pub type Regions<P> = SmallVec<[P; 4]>;

/// A game that always ends, on a board of one size, with its positions packed into bits.
pub trait Packed: Clone + Send + 'static {
    type Position: Copy + Ord + Hash + Send + Sync;

    fn packed(&self, grid: &Grid) -> Self::Position;

    fn options(&self, at: &Self::Position, side: Side) -> Vec<Self::Position>;

    /// About how many moves a side has, for choosing which move to try first.
    fn mobility(&self, at: &Self::Position, side: Side) -> u32;

    /// The regions that the position is the sum of, each where it lies. Cells that no longer matter are left out.
    fn regions(&mut self, at: &Self::Position) -> Regions<Self::Position>;

    /// The cells of a region that a move may yet change.
    fn live_cells(&mut self, region: &Self::Position) -> Vec<usize>;

    /// A key that is the same wherever on the board the region lies.
    fn key(&self, region: &Self::Position) -> Self::Position;

    /// Visits the key of each turn or mirror image that is the same game, with `false`, or its negative, with `true`.
    fn images(&self, region: &Self::Position, visit: impl FnMut(Self::Position, bool));

    /// How hard the region is to value, counted in cells.
    fn size(&self, region: &Self::Position) -> u32;

    /// How the game has ended, if a rule ends it at this position. Such a game is always one region.
    fn ending(&self, _at: &Self::Position) -> Option<Ending> {
        None
    }

    /// The steps that it takes to list the moves of a position, and to split one into regions.
    fn steps(&self) -> [u64; 2];
}

/// What decides a game in which no move is left.
#[derive(Clone, Copy)]
pub struct Convention {
    pub when_stuck: Outcome,
    /// Whether regions have values that can be added.
    pub has_values: bool,
    pub is_partizan: bool,
}

/// The solver of a [`Packed`] game whose type is not known.
pub trait BoardSolver: Send {
    fn outcome(&mut self, grid: &Grid, mover: Side, meter: &mut Meter) -> Result<Outcome, Stop>;
    fn nimber(&mut self, grid: &Grid, meter: &mut Meter) -> Result<Nimber, Stop>;
    /// Every call must bring the same `forms`, and a solver that is asked this must not be asked for outcomes.
    fn form(&mut self, grid: &Grid, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop>;
    /// The live cells of each region.
    fn regions(&mut self, grid: &Grid) -> Vec<Vec<usize>>;
}
