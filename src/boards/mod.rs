//! A module a game: draws its figure, and says what each gesture on it would do.

mod art;
pub mod chomp;
mod disclosure;
mod drawing;
pub mod hackenbush;
mod heap_rows;
pub mod lattice;
pub mod legend;
pub mod nim;
mod nim_sum;
mod number_line;
mod sketch;
pub mod takeaway;
mod view;
pub mod wythoff;

pub use disclosure::{Disclosure, Insight, Level};
pub use drawing::Drawing;
pub use sketch::{Area, Canvas, Drag, Intent, Sketch, Target};
pub use view::{Mode, Pointing, Setting, View};

use crate::figure::{Ink, Pen, Rect};
use crate::games::Notation;

/// How a game looks and is handled. Implemented by its rules.
pub trait Board: Notation {
    const TITLE: &'static str;
    /// What a move is called, as in "winning bite".
    const MOVE: &'static str = "move";
    /// What the marks on the board tell.
    const MARKS: &'static str;

    /// Positions to start from. The first is the one shown at launch.
    fn presets() -> Vec<Preset>;

    /// Draws the position so that it fills the frame.
    fn draw(view: &View<Self>, frame: Rect, sketch: &mut Sketch);

    /// Draws the game's own table from the top of the frame, if it has one, and returns its height.
    fn table(_view: &View<Self>, _frame: Rect, _sketch: &mut Sketch) -> f64 {
        0.0
    }

    /// One line on what the pointer can do.
    fn gestures(mode: Mode) -> &'static str;

    /// The game's sign, within a unit square about the origin.
    fn icon(pen: &mut Pen, ink: Ink);
}

pub struct Preset {
    pub name: &'static str,
    pub text: String,
    pub drawing: Drawing,
}

impl Preset {
    fn new(name: &'static str, text: &str) -> Self {
        Self { name, text: text.into(), drawing: Drawing::default() }
    }
}
