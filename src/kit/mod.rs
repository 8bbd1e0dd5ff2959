//! What games are made from: their traits, the gate on answers, gestures, and the boards and views that several share.

pub mod art;
pub mod board;
#[cfg(feature = "gui")]
pub mod controls;
pub mod disclosure;
pub mod entry;
pub mod explanation;
pub mod graph_editor;
pub mod guesses;
pub mod heap_rows;
pub mod heaps;
pub mod interactive_figure;
pub mod lattice;
pub mod legend;
pub mod marking;
pub mod mex;
pub mod named_graph;
pub mod nim_sum;
pub mod notation;
pub mod number_line;
pub mod optional;
pub mod part_state;
pub mod plot;
pub mod position_graph;
pub mod replies;
pub mod sequence;
pub mod stored;
pub mod sum;
pub mod view;

pub use board::{Board, Thumbnails};
pub use disclosure::{Colouring, Disclosure, Level, MOST_CELLS, VisibleAnswers, VisibleLabel};
pub use entry::{Entry, Preset};
pub(crate) use explanation::overlays;
pub use optional::{
    Commentary, Explanations, Facts, OnGraph, Solving, Tabulate, Tabulated, commentary, explanations, on_graph,
    tabulated,
};
pub use part_state::{BoardState, DynState, NoState, PartState, StateChange, ViewState};

pub use explanation::{Explanation, OverlayKind, OverlayName};
pub use guesses::Guesses;
pub use interactive_figure::{Area, Canvas, Chart, Clip, Drag, FileKind, Intent, InteractiveFigure, PenStroke, Target};
pub use notation::Notation;
pub use view::{DrawContext, Mode, Pointing, View, ViewKind};

/// Of the moves of a position, a board draws those among the first so many.
pub const MOST_MOVES_TRIED: usize = 2000;
