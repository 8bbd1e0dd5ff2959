//! Nim as heaps of berries.

pub mod explain;

use super::rules::Nim;
use crate::figure::{Ink, Pen, Rect};
use crate::kit::heap_rows::{self, Counters};
use crate::kit::heaps::Take;
use crate::kit::lattice::slices;
use crate::kit::{Board, Explanation, InteractiveFigure, Mode, Overlay, Preset, View, ViewKind, art, nim_sum};
use crate::solver::Play;

impl Counters for Nim {
    const ART: fn(&mut Pen) = art::berry;

    fn taking(_: &View<Self>, take: Take) -> Option<Take> {
        Some(take)
    }
}

impl Board for Nim {
    const TITLE: &'static str = "Nim";
    const TASK: &'static str = "Colour the box under each berry as what taking it and those after it leaves.";
    const MARKS: &'static str = "The mark under a berry shows what taking it and those after it leaves.";
    const OVERLAYS: &'static [Overlay] = explain::OVERLAYS;

    const VIEWS: &'static [(ViewKind, &'static str)] = &[slices::LENS];

    fn is_sliced(view: &View<Self>) -> bool {
        view.view_kind == ViewKind::Slices
    }

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("Three heaps", "nim 3,5,7"),
            Preset::new("Marienbad", "nim 1,3,5,7"),
            Preset::new("Twins", "nim 4,4"),
            Preset::new("One long heap", "nim 4,5,17"),
        ]
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        if Self::is_sliced(view) {
            return slices::draw(view, slices::letters, frame, picture);
        }

        let shown = |overlay| if view.game.play == Play::Normal { view.visible.overlay(overlay) } else { 0 };
        let binary = shown(explain::BINARY);
        if binary > 0 && explain::draw_binary(view, frame, binary, picture) {
            return;
        }
        let rows = heap_rows::draw(view, frame, picture);
        if shown(explain::MIRROR) > 0 {
            explain::draw_mirror(view, &rows, &mut picture.figure);
        }
    }

    fn explain(view: &View<Self>, overlay: &str, stage: u64) -> Explanation {
        explain::explain(view, overlay, stage)
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let values = view.visible.piece_values(view.part());
        values.map_or(0.0, |values| nim_sum::table(&mut picture.figure, frame, "Heap", &values))
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click a berry to take it and those after it.",
            Mode::Edit => "Drag + to resize a heap. × removes it.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        for (column, row) in [(0, 2), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)] {
            pen.disc((f64::from(column - 1) * 0.34, f64::from(row - 1) * 0.34), 0.13, ink);
        }
    }
}
