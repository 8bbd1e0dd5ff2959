//! Draws Nim as heaps of berries.

mod explain;

use super::rules::Nim;
use crate::figure::{Pen, Rect};
use crate::kit::heap_rows::{self, Counters};
use crate::kit::heaps::Take;
use crate::kit::lattice::slices;
use crate::kit::{
    Board, Explanation, Explanations, InteractiveFigure, NoState, Tabulated, View, ViewKind, art, nim_sum,
};
use crate::solver::Play;

impl Counters for Nim {
    const ART: fn(&mut Pen) = art::berry;

    fn taking(_: &View<Self>, take: Take) -> Option<Take> {
        Some(take)
    }
}

impl Board for Nim {
    type State = NoState;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        if Self::is_sliced(view) {
            slices::draw(view, slices::letters, |_, name| format!("heap {name}"), frame, picture);
            return;
        }

        let shown = |overlay| if view.game.play == Play::Normal { view.visible.overlay(overlay) } else { 0 };
        let binary = shown(explain::Overlay::Binary);
        if binary > 0 && explain::draw_binary(view, frame, binary, picture) {
            return;
        }
        let rows = heap_rows::draw(view, frame, picture);
        if shown(explain::Overlay::Mirror) > 0 {
            explain::draw_mirror(view, &rows, &mut picture.figure);
        }
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let values = view.visible.piece_values(view.part());
        values.map_or(0.0, |values| nim_sum::table(&mut picture.figure, frame, "Heap", &values))
    }
}

impl Explanations for Nim {
    type Overlay = explain::Overlay;

    fn applies(view: &View<Self>, overlay: Self::Overlay) -> bool {
        view.game.play == Play::Normal && (overlay != explain::Overlay::Mirror || view.at.len() == 2)
    }

    fn explain(view: &View<Self>, overlay: Self::Overlay, stage: u64) -> Explanation {
        explain::explain(view, overlay, stage)
    }
}

impl Tabulated for Nim {
    fn is_sliced(view: &View<Self>) -> bool {
        view.view_kind == ViewKind::Slices
    }
}
