//! Draws Takeaway as pennies on a table, above a number line.

mod explain;

use super::rules::Takeaway;
use crate::figure::{Ink, Pen, Rect};
use crate::kit::heap_rows::{self, Counters};
use crate::kit::heaps::Take;
use crate::kit::{
    Board, Explanation, Explanations, InteractiveFigure, NoState, OverlayKind, Tabulated, View, ViewKind, art, nim_sum,
    number_line,
};
use crate::solver::Region;

impl Counters for Takeaway {
    const ART: fn(&mut Pen) = art::penny;

    fn taking(view: &View<Self>, take: Take) -> Option<Take> {
        view.rules.0.contains(take.count).then_some(take)
    }
}

impl Board for Takeaway {
    type State = NoState;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let pennies_share = match view.view_kind {
            ViewKind::Pieces => 1.0,
            ViewKind::Positions => 0.0,
            // In a sum the line is left out: it would colour each heap by the whole sum, which is confusing.
            _ if view.game.parts.len() > 1 => 1.0,
            _ if view.at.len() > 1 => 0.62,
            _ if view.presenting => 0.36,
            _ => 0.46,
        };
        let table = Rect { y1: frame.y0 + frame.height() * pennies_share, ..frame };
        if pennies_share > 0.0 {
            picture.figure.rect(table, 16.0, Ink::Table.edged(Ink::Line, 1.0));
            heap_rows::draw(view, table.inflate(-10.0, -4.0), picture);
        }
        if pennies_share < 1.0 {
            let explaining = explain::Overlay::ALL.iter().any(|&overlay| view.visible.overlay(overlay) > 0);
            let title = if view.at.len() == 1 { "Size of the heap" } else { "One heap on its own" };
            let line = number_line::draw(view, Rect { y0: table.y1 + 4.0, ..frame }, title, !explaining, picture);
            explain::draw(view, &line, &mut picture.figure);
        }
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        nim_sum::table_of_components(view, frame, "Heap", picture)
    }
}

impl Explanations for Takeaway {
    type Overlay = explain::Overlay;

    fn applies(view: &View<Self>, _: Self::Overlay) -> bool {
        explain::period(view).is_some()
    }

    fn explain(view: &View<Self>, overlay: Self::Overlay, stage: u64) -> Explanation {
        explain::explain(view, overlay, stage)
    }
}

impl Tabulated for Takeaway {
    fn stepped_region(view: &View<Self>) -> Option<Region> {
        (view.view_kind != ViewKind::Pieces && view.game.parts.len() == 1)
            .then(|| Region::exact(0..number_line::last_heap(view) + 1, 0..1))
    }
}
