//! Takeaway as pennies on a table, above a number line.

pub mod explain;

use super::rules::Takeaway;
use crate::figure::{Ink, Pen, Rect};
use crate::kit::heap_rows::{self, Counters};
use crate::kit::heaps::Take;
use crate::kit::{
    Board, Explanation, InteractiveFigure, Mode, Overlay, Preset, View, ViewKind, art, nim_sum, number_line,
};
use crate::solver::Region;

impl Counters for Takeaway {
    const ART: fn(&mut Pen) = art::penny;

    fn taking(view: &View<Self>, take: Take) -> Option<Take> {
        view.rules.0.contains(take.count).then_some(take)
    }
}

impl Board for Takeaway {
    const TITLE: &'static str = "Takeaway";
    const TASK: &'static str =
        "Colour each size of heap on the line, and each box under a penny as what taking that many leaves.";
    const MARKS: &'static str = "The line colours every size of heap.";
    const OVERLAYS: &'static [Overlay] = explain::OVERLAYS;
    const VIEWS: &'static [(ViewKind, &'static str)] =
        &[(ViewKind::Pieces, "Show only the pennies"), (ViewKind::Positions, "Show only the line")];

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("Sixteen pennies", "takeaway 16"),
            Preset::new("Take 1, 3 or 4", "takeaway(1,3,4) 20"),
            Preset::new("Squares", "takeaway(squares) 40"),
            Preset::new("Primes", "takeaway(primes) 40"),
            Preset::new("Three heaps", "takeaway(1,3,4) 5,8,10"),
        ]
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let share = match view.view_kind {
            ViewKind::Pieces => 1.0,
            ViewKind::Positions => 0.0,
            // The line would colour heaps by the whole sum, which only confuses.
            _ if view.game.parts.len() > 1 => 1.0,
            _ if view.at.len() > 1 => 0.62,
            _ if view.presenting => 0.36,
            _ => 0.46,
        };
        let table = Rect { y1: frame.y0 + frame.height() * share, ..frame };
        if share > 0.0 {
            picture.figure.rect(table, 16.0, Ink::Table.edged(Ink::Line, 1.0));
            heap_rows::draw(view, table.inflate(-10.0, -4.0), picture);
        }
        if share < 1.0 {
            let explaining = explain::OVERLAYS.iter().any(|overlay| view.visible.overlay(overlay.name) > 0);
            let title = if view.at.len() == 1 { "Size of the heap" } else { "One heap on its own" };
            let line = number_line::draw(view, Rect { y0: table.y1 + 4.0, ..frame }, title, !explaining, picture);
            explain::draw(view, &line, &mut picture.figure);
        }
    }

    fn explain(view: &View<Self>, overlay: &str, stage: u64) -> Explanation {
        explain::explain(view, overlay, stage)
    }

    fn stepped_region(view: &View<Self>) -> Option<Region> {
        (view.view_kind != ViewKind::Pieces && view.game.parts.len() == 1)
            .then(|| Region::exact(0..number_line::last_heap(view) + 1, 0..1))
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let values = view.adding_up().piece_values(view.part()).filter(|values| values.len() > 1);
        values.map_or(0.0, |values| nim_sum::table(&mut picture.figure, frame, "Heap", &values))
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click a penny to take it and those after it.",
            Mode::Edit => "Click the line, or drag the token, to set the heap.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        for (shift, y) in [(0.06, -0.28), (-0.06, 0.0), (0.0, 0.28)] {
            pen.rect((shift - 0.4, y - 0.1), (shift + 0.4, y + 0.1), 0.1, ink);
        }
    }
}
