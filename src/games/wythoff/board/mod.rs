//! Draws Puppies and Kittens as a token on the lattice, beside the two piles.

mod explain;
mod pair_table;
mod piles;
mod token;

use super::rules::Wythoff;
use crate::figure::Rect;
use crate::kit::{Board, Explanation, Explanations, InteractiveFigure, NoState, Tabulated, View, ViewKind, lattice};
use crate::language::Line;
use crate::solver::Play;
use crate::solver::Region;

/// A frame narrower than this shows only the lattice.
const WIDE_ENOUGH_FOR_PILES: f64 = 400.0;

impl lattice::Latticed for Wythoff {}

impl Board for Wythoff {
    type State = NoState;

    fn draw(view: &View<Self>, mut frame: Rect, picture: &mut InteractiveFigure) {
        match view.view_kind {
            ViewKind::Pieces => {
                piles::draw_spread(view, frame, picture);
                return;
            }
            _ if Self::is_square(view) => {}
            _ if frame.width() < WIDE_ENOUGH_FOR_PILES => {}
            _ if frame.width() > frame.height() * 1.7 && view.presenting => {
                let split = frame.x0 + frame.height() + 10.0;
                piles::draw_spread(view, Rect { x0: split + 10.0, ..frame }, picture);
                frame.x1 = split;
            }
            _ => {
                let width = (frame.width() * 0.18).clamp(piles::LEAST_WIDTH, 190.0).round();
                piles::draw(view, Rect { x0: frame.x1 - width, ..frame }, picture);
                frame.x1 -= width + 14.0;
            }
        }
        let (plane, stepped) = lattice::draw(view, frame, ["kittens", "puppies"], picture);
        explain::draw(view, &plane, &stepped, &mut picture.figure);
        token::draw(view, plane, picture);
    }

    fn is_square(view: &View<Self>) -> bool {
        view.view_kind == ViewKind::Positions || view.view_kind == ViewKind::Board && view.presenting
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        pair_table::draw(view, frame, picture)
    }
}

impl Explanations for Wythoff {
    type Overlay = explain::Overlay;

    fn applies(view: &View<Self>, overlay: Self::Overlay) -> bool {
        overlay == explain::Overlay::Path || view.game.play == Play::Normal
    }

    fn explain(view: &View<Self>, overlay: Self::Overlay, stage: u64) -> Explanation {
        explain::explain(view, overlay, stage)
    }
}

impl Tabulated for Wythoff {
    const PAIRS: Option<crate::kit::Tabulate<Self>> = Some(pair_table::data);
    const FITTED_LINE: fn(&View<Self>) -> Option<Line> = lattice::fitted_line;

    fn stepped_region(view: &View<Self>) -> Option<Region> {
        match view.view_kind {
            ViewKind::Pieces => None,
            ViewKind::Table => {
                let [_, last] = *pair_table::green_pairs(view, 0, lattice::pairs::PAIRS)?.last()?;
                Some(Region::exact(0..last + 1, 0..last + 1))
            }
            _ => Some(lattice::stepped_region(lattice::viewport_of(view))),
        }
    }
}
