//! The trait for a game whose board shows a table of positions: a number line, a lattice, or a graph's nodes.

use crate::figure::TextTable;
use crate::kit::notation::Typed;
use crate::kit::{Board, Colouring, DrawContext, MOST_CELLS, View};
use crate::language::Line;
use crate::solver::{Part, Region, RulesExt};
use std::marker::PhantomData;

pub type Tabulate<G> = fn(&View<G>) -> Option<TextTable>;
/// The position of the cell at an index.
pub type CellPosition = Box<dyn Fn(usize) -> Option<Part>>;

pub trait Tabulated: Board {
    /// Its green positions as a table of pairs, if it has one.
    const PAIRS: Option<Tabulate<Self>> = None;

    /// On a lattice, the line that best fits the greens near the user's own.
    const FITTED_LINE: fn(&View<Self>) -> Option<Line> = |_| None;

    /// The cells that a colouring steps through. They do not depend on the frame, so that a lesson has the same
    /// clicks on every screen.
    fn stepped_region(_view: &View<Self>) -> Option<Region> {
        None
    }

    /// Whether it is showing a slice of a table in three dimensions or more.
    fn is_sliced(_view: &View<Self>) -> bool {
        false
    }

    /// For a game in which a heap can grow, the largest heap that the number line must show.
    fn line_reach(&self, _start: &Self::Position) -> u64 {
        0
    }
}

pub trait DynTabulated: Sync {
    fn has_pairs(&self) -> bool;
    fn pairs(&self, context: DrawContext) -> Option<TextTable>;
    fn fitted_line(&self, context: DrawContext) -> Option<Line>;
    fn is_sliced(&self, context: DrawContext) -> bool;
    /// Whether there is a stepped region that is small enough to colour.
    fn has_stepped_region(&self, context: DrawContext) -> bool;
    fn stepped_cells(&self, context: DrawContext) -> Option<(Colouring, CellPosition)>;
}

pub const fn tabulated<G: Tabulated>() -> Option<&'static dyn DynTabulated> {
    Some(const { &Typed::<G>(PhantomData) })
}

impl<G: Tabulated> DynTabulated for Typed<G> {
    fn has_pairs(&self) -> bool {
        G::PAIRS.is_some()
    }

    fn pairs(&self, context: DrawContext) -> Option<TextTable> {
        G::PAIRS?(&View::new(context)?)
    }

    fn fitted_line(&self, context: DrawContext) -> Option<Line> {
        G::FITTED_LINE(&View::new(context)?)
    }

    fn is_sliced(&self, context: DrawContext) -> bool {
        View::new(context).is_some_and(|view| G::is_sliced(&view))
    }

    fn has_stepped_region(&self, context: DrawContext) -> bool {
        let region = View::new(context).and_then(|view| G::stepped_region(&view));
        region.is_some_and(|region| region.block_count() <= MOST_CELLS)
    }

    fn stepped_cells(&self, context: DrawContext) -> Option<(Colouring, CellPosition)> {
        let view = View::<G>::new(context)?;
        let (region, rules) = (G::stepped_region(&view)?, view.rules.clone());
        let colouring = view.cells(&region)?;
        let position = move |index: usize| {
            let (index, across) = (index as u64, region.blocks()[0]);
            let at = rules.at_point([region.x.start + index % across, region.y.start + index / across])?;
            Some(Part::new(rules.clone(), at))
        };
        Some((colouring, Box::new(position)))
    }
}
