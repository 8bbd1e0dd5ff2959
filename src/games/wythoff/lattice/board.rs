//! Draws the variants of Wythoff's game as a token on the lattice.

use super::rules::{FEW_CELLS, LatticeGame};
use crate::figure::Rect;
use crate::kit::Tabulate;
use crate::kit::lattice::{self, Latticed, pairs, slopes, token};
use crate::kit::{Board, Explanation, Explanations, InteractiveFigure, NoState, Tabulated, View};
use crate::language::Line;
use crate::solver::Region;

impl Latticed for LatticeGame {
    fn coloured_below(&self, cells: u64) -> u64 {
        match self {
            Self::Euclid | Self::Wide(1..) if cells <= FEW_CELLS => u64::MAX,
            Self::Euclid => 2048,
            _ => 8192,
        }
    }

    fn valued_below(&self) -> u64 {
        if matches!(self, Self::Wide(4..)) { 512 } else { 2048 }
    }
}

impl Board for LatticeGame {
    type State = NoState;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let (plane, stepped) = lattice::draw(view, frame, ["x", "y"], picture);
        slopes::draw(view, &plane, &mut picture.figure);
        token::draw(view, plane, &stepped, picture);
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        pairs::draw(view, frame, picture)
    }

    fn is_square(_: &View<Self>) -> bool {
        true
    }
}

impl Explanations for LatticeGame {
    type Overlay = slopes::Overlay;

    fn explain(view: &View<Self>, _: Self::Overlay, _: u64) -> Explanation {
        slopes::explain(view)
    }
}

impl Tabulated for LatticeGame {
    const PAIRS: Option<Tabulate<Self>> = Some(pairs::as_text);
    const FITTED_LINE: fn(&View<Self>) -> Option<Line> = lattice::fitted_line;

    fn stepped_region(view: &View<Self>) -> Option<Region> {
        Some(lattice::stepped_region(lattice::viewport_of(view)))
    }
}
