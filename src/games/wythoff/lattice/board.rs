//! The lattice under other rules than Wythoff's.

use super::rules::{FEW_CELLS, Lattice};
use crate::figure::{Ink, Pen, Rect};
use crate::games::wythoff::rules::Wythoff;
use crate::kit::lattice::{self, Latticed, slopes, token};
use crate::kit::{Board, Explanation, InteractiveFigure, Mode, Overlay, Preset, View};
use crate::solver::Region;

impl Latticed for Lattice {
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

impl Board for Lattice {
    const TITLE: &'static str = "A game on the lattice";
    const TASK: &'static str = "Colour each cell: it is a position.";
    const MARKS: &'static str = "Each point is a position. A dot is one move from the token.";
    const OVERLAYS: &'static [Overlay] = &[slopes::SLOPES];

    fn title(&self) -> &'static str {
        match self {
            Self::Drawn(_) => Self::TITLE,
            Self::Maharaja => "Maharaja Nim",
            Self::Wide(_) => "Wythoff's game, widened",
            Self::Euclid => "Euclid",
        }
    }

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("Two-heap Nim", "lattice(ray 1,0; ray 0,1) 7,10"),
            Preset::new("A wider diagonal", "wythoff(2) 7,10"),
            Preset::new("Maharaja", "maharaja 9,12"),
            Preset::new("King", "lattice(step 1,0; step 0,1; step 1,1) 7,10"),
            Preset::new("Knight", "lattice(step 1,2; step 2,1) 9,10"),
            Preset::new("Euclid", "euclid 7,18"),
        ]
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let (plane, stepped) = lattice::draw(view, frame, ["x", "y"], picture);
        slopes::draw(view, &plane, &mut picture.figure);
        token::draw(view, plane, &stepped, picture);
    }

    fn explain(view: &View<Self>, _: &str, _: u64) -> Explanation {
        slopes::explain(view)
    }

    fn stepped_region(view: &View<Self>) -> Option<Region> {
        Some(lattice::stepped_region(lattice::viewport_of(view)))
    }

    fn is_square(_: &View<Self>) -> bool {
        true
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click a dotted point to move. Scroll to zoom, drag to pan.",
            Mode::Edit => Wythoff::gestures(mode),
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        Wythoff::icon(pen, ink);
    }
}
