//! Draws Kayles and its relatives as rows of pins, above a number line of the rows' values.

mod pin_layout;
mod pins;

use crate::engines::take_and_break::TakeAndBreak;
use crate::figure::Rect;
use crate::kit::{Board, InteractiveFigure, Level, NoState, Tabulated, View, ViewKind, nim_sum, number_line};
use crate::solver::Region;

impl Board for TakeAndBreak {
    type State = NoState;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let pins_share = match view.view_kind {
            ViewKind::Positions => 0.0,
            ViewKind::Both => 0.62,
            _ if view.view_kind == ViewKind::Pieces || view.game.parts.len() > 1 || view.presenting => 1.0,
            _ => 0.72,
        };
        let upper = Rect { y1: frame.y0 + frame.height() * pins_share, ..frame };
        if pins_share > 0.0 {
            pins::draw(view, upper, picture);
        }
        if pins_share < 1.0 {
            number_line::draw_for_reference(view, Rect { y0: upper.y1, ..frame }, "One row on its own", picture);
        }
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        nim_sum::table_of_components(view, frame, "Row", picture)
    }
}

impl Tabulated for TakeAndBreak {
    /// Only values can be stepped through. A split leaves two rows, whose values add but whose colours do not.
    fn stepped_region(view: &View<Self>) -> Option<Region> {
        let shows_line = view.view_kind != ViewKind::Pieces && (view.view_kind != ViewKind::Board || !view.presenting);
        (shows_line && view.visible.level() == Level::Values)
            .then(|| Region::exact(0..number_line::last_heap(view) + 1, 0..1))
    }
}
