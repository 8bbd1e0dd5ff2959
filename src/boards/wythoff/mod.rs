//! Puppies and Kittens: a token on the lattice, beside the two piles.

mod pair_table;
mod piles;
mod token;

use super::{Board, Mode, Preset, Sketch, View, lattice};
use crate::figure::{Ink, Pen, Rect};
use crate::games::wythoff::Wythoff;

/// A frame narrower than this is all lattice.
const WIDE_ENOUGH_FOR_PILES: f64 = 400.0;

impl Board for Wythoff {
    const TITLE: &'static str = "Puppies and Kittens";
    const MARKS: &'static str = "Each point is a position: kittens across, puppies up.";

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("7 and 10", "wythoff 7,10"),
            Preset::new("Fibonacci", "wythoff 21,34"),
            Preset::new("A million", "wythoff 700000,1000000"),
        ]
    }

    fn draw(view: &View<Self>, mut frame: Rect, sketch: &mut Sketch) {
        if frame.width() >= WIDE_ENOUGH_FOR_PILES {
            let width = (frame.width() * 0.18).clamp(piles::LEAST_WIDTH, 190.0).round();
            piles::draw(view, Rect { x0: frame.x1 - width, ..frame }, sketch);
            frame.x1 -= width + 14.0;
        }
        let plane = lattice::draw(view, frame, ["kittens", "puppies"], sketch);
        token::draw(view, plane, sketch);
    }

    fn table(view: &View<Self>, frame: Rect, sketch: &mut Sketch) -> f64 {
        pair_table::draw(view, frame, sketch)
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play => "Click a point on a ray to move. Scroll to zoom, drag to pan.",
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
