//! Puppies and Kittens: a token on the lattice, beside the two piles.

pub mod explain;
pub mod pair_table;
pub mod piles;
pub mod token;

use super::rules::Wythoff;
use crate::figure::{Ink, Pen, Rect};
use crate::kit::{Board, Explanation, InteractiveFigure, Mode, Overlay, Preset, View, ViewKind, lattice};
use crate::solver::Region;

/// A frame narrower than this is all lattice.
const WIDE_ENOUGH_FOR_PILES: f64 = 400.0;

impl lattice::Latticed for Wythoff {}

impl Board for Wythoff {
    const TITLE: &'static str = "Puppies and Kittens";
    const TASK: &'static str = "Colour each cell: it is a position.";
    const MARKS: &'static str = "Each point is a position: kittens across, puppies up.";
    const OVERLAYS: &'static [Overlay] = explain::OVERLAYS;
    const PAIRS: Option<crate::kit::board::Tabulate<Self>> = Some(pair_table::data);
    const VIEWS: &'static [(ViewKind, &'static str)] = &[
        (ViewKind::Pieces, "Show only the animals"),
        (ViewKind::Positions, "Show only the lattice"),
        (ViewKind::Table, "Show only the table"),
    ];

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("7 and 10", "wythoff 7,10"),
            Preset::new("Fibonacci", "wythoff 21,34"),
            Preset::new("A million", "wythoff 700000,1000000"),
        ]
    }

    fn draw(view: &View<Self>, mut frame: Rect, picture: &mut InteractiveFigure) {
        match view.view_kind {
            ViewKind::Pieces => return piles::draw_spread(view, frame, picture),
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

    fn explain(view: &View<Self>, overlay: &str, stage: u64) -> Explanation {
        explain::explain(view, overlay, stage)
    }

    fn stepped_region(view: &View<Self>) -> Option<Region> {
        match view.view_kind {
            ViewKind::Pieces => None,
            ViewKind::Table => {
                let [_, last] = *pair_table::green_pairs(view, 0, pair_table::PAIRS)?.last()?;
                Some(Region::exact(0..last + 1, 0..last + 1))
            }
            _ => Some(lattice::stepped_region(lattice::viewport_of(view))),
        }
    }

    fn is_square(view: &View<Self>) -> bool {
        view.view_kind == ViewKind::Positions || view.view_kind == ViewKind::Board && view.presenting
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        pair_table::draw(view, frame, picture)
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click a point on a ray to move. Scroll to zoom, drag to pan.",
            Mode::Edit => "Drag the token anywhere. Scroll to zoom, drag to pan.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        pen.oval((0.0, 0.22), (0.27, 0.22), 0.0, ink);
        for (x, y) in [(-0.38, -0.04), (-0.15, -0.3), (0.15, -0.3), (0.38, -0.04)] {
            pen.oval((x, y), (0.115, 0.15), x, ink);
        }
    }
}
