//! How a game looks and is handled.

use super::{
    Drawing, Explanation, InteractiveFigure, Mode, Notation, Overlay, View, ViewKind, VisibleAnswers, named_graph,
};
use crate::figure::{Data, Figure, Ink, Pen, Rect};
use crate::solver::{Game, Region};

pub type Tabulate<R> = fn(&View<R>) -> Option<Data>;

/// How a game looks and is handled. Implemented by its rules.
pub trait Board: Notation {
    const TITLE: &'static str;
    /// What a move is called, as in "winning bite".
    const MOVE: &'static str = "move";
    /// What the marks on the board tell.
    const MARKS: &'static str;

    /// What a worksheet asks to be done to the blank figure.
    const TASK: &'static str = "Mark the moves that leave green.";

    /// The explanations that it can draw.
    const OVERLAYS: &'static [Overlay] = &[];
    /// The parts of the board that can be shown alone, each with its title.
    const VIEWS: &'static [(ViewKind, &'static str)] = &[];

    /// Its green positions as a table of pairs, if it has one.
    const PAIRS: Option<Tabulate<Self>> = None;

    /// The title of this variant.
    fn title(&self) -> &'static str {
        Self::TITLE
    }

    /// Positions to start from. The first is the one shown at launch.
    fn presets() -> Vec<Preset>;

    /// Draws the position so that it fills the frame.
    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure);

    /// Draws the game's own table from the top of the frame, if it has one, and returns its height.
    fn table(_view: &View<Self>, _frame: Rect, _sketch: &mut InteractiveFigure) -> f64 {
        0.0
    }

    /// What one of [`Self::OVERLAYS`] says at a stage, counted from 1.
    fn explain(_view: &View<Self>, _overlay: &str, _stage: u64) -> Explanation {
        Explanation::default()
    }

    /// What to say under the verdict, in place of the value and the length of the game.
    fn status_line(&self, _at: &Self::Position, _insight: VisibleAnswers) -> Option<String> {
        None
    }

    /// The cells that a colouring steps through, if the board shows a table of positions. It does not
    /// depend on the frame, so that a lesson has the same clicks on every screen.
    fn stepped_region(_view: &View<Self>) -> Option<Region> {
        None
    }

    /// Whether it is showing a slice of a table in three dimensions or more.
    fn is_sliced(_view: &View<Self>) -> bool {
        false
    }

    /// How far a number line must run to show where play from here goes, if that is upwards.
    fn line_reach(&self, _start: &Self::Position) -> u64 {
        0
    }

    /// Whether the figure is about as tall as it is wide, so that a caption sits better beside it.
    fn is_square(_view: &View<Self>) -> bool {
        false
    }

    /// Draws a small picture of a position that came from `start`. Returns whether it has one.
    fn thumbnail(
        _at: &Self::Position,
        _start: &Self::Position,
        _insight: VisibleAnswers,
        _frame: Rect,
        _figure: &mut Figure,
    ) -> bool {
        false
    }

    /// What still applies of a drawing when another game of this kind is typed over its own. `None` starts afresh.
    fn carry_over(drawing: &Drawing, from: (&Self, &Self::Position), to: (&Self, &Self::Position)) -> Option<Drawing> {
        named_graph::carry_over(drawing, from.0.network()?, to.0.network()?)
    }

    /// One line on what the pointer can do.
    fn gestures(mode: Mode) -> &'static str;

    /// The game's sign, within a unit square about the origin.
    fn icon(pen: &mut Pen, ink: Ink);
}

/// How to name and picture a position of any game, for the figures that serve them all.
#[derive(Clone, Copy)]
pub struct Thumbnails {
    pub name: fn(&Game) -> String,
    /// From a game, the game it came from, and the frame.
    pub draw: fn(&Game, &Game, VisibleAnswers, Rect, &mut Figure),
}

pub struct Preset {
    pub name: &'static str,
    pub text: String,
    pub drawing: Drawing,
}

impl Preset {
    pub fn new(name: &'static str, text: &str) -> Self {
        Self { name, text: text.into(), drawing: Drawing::default() }
    }
}
