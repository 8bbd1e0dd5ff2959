//! Kayles and its family as rows of pins, above a line of the rows' values.

pub mod pin_layout;
pub mod pins;

use crate::engines::take_and_break::TakeAndBreak;
use crate::figure::{Ink, Pen, Rect};
use crate::kit::{Board, InteractiveFigure, Level, Mode, Preset, View, ViewKind, nim_sum, number_line};
use crate::solver::Region;

impl Board for TakeAndBreak {
    const TITLE: &'static str = "Kayles";
    const TASK: &'static str = "Colour each size on the line, and each other box as what that move leaves.";
    const MARKS: &'static str = "A mark under the pins shows what knocking them down leaves.";
    const VIEWS: &'static [(ViewKind, &'static str)] =
        &[(ViewKind::Pieces, "Show only the pins"), (ViewKind::Positions, "Show only the line")];

    fn title(&self) -> &'static str {
        match self {
            Self::Kayles => "Kayles",
            Self::Dawson => "Dawson's chess",
            Self::Octal(_) => "An octal game",
            Self::Grundy => "Grundy's game",
            Self::Lasker => "Lasker's Nim",
        }
    }

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("Twelve pins", "kayles 12"),
            Preset::new("Three rows", "kayles 3,7,5"),
            Preset::new("Dawson's chess", "dawson 10"),
            Preset::new("Dawson's Kayles", "octal(0.07) 16"),
            Preset::new("Officers", "octal(0.6) 12"),
            Preset::new("Grundy's game", "grundy 13"),
            Preset::new("Lasker's Nim", "lasker 2,5,7"),
        ]
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let share = match view.view_kind {
            ViewKind::Positions => 0.0,
            ViewKind::Both => 0.62,
            _ if view.view_kind == ViewKind::Pieces || view.game.parts.len() > 1 || view.presenting => 1.0,
            _ => 0.72,
        };
        let upper = Rect { y1: frame.y0 + frame.height() * share, ..frame };
        if share > 0.0 {
            pins::draw(view, upper, picture);
        }
        if share < 1.0 {
            number_line::draw_for_reference(view, Rect { y0: upper.y1, ..frame }, "One row on its own", picture);
        }
    }

    /// A split leaves the line, so only values can be found along it: they add, and colours do not.
    fn stepped_region(view: &View<Self>) -> Option<Region> {
        let shows_line = view.view_kind != ViewKind::Pieces && (view.view_kind != ViewKind::Board || !view.presenting);
        (shows_line && view.visible.level() == Level::Values)
            .then(|| Region::exact(0..number_line::last_heap(view) + 1, 0..1))
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let values = view.adding_up().piece_values(view.part()).filter(|values| values.len() > 1);
        values.map_or(0.0, |values| nim_sum::table(&mut picture.figure, frame, "Row", &values))
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click a pin or a mark, or drag over several pins.",
            Mode::Edit => "Click a pin to remove it, or + to add one.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        for x in [-0.24, 0.24] {
            pen.disc((x, -0.35), 0.11, ink).rect((x - 0.06, -0.35), (x + 0.06, 0.0), 0.0, ink).oval(
                (x, 0.17),
                (0.17, 0.31),
                0.0,
                ink,
            );
        }
    }
}
