//! The controls that several games' panels share.

pub mod graph;
pub mod heaps;
pub mod lattice;

use super::{DrawContext, Intent};
use egui::{Rect, Ui};

/// Shows a game's controls, and returns what the user asked for.
pub type Panel = fn(&mut Ui, DrawContext) -> Option<Intent>;
/// Like [`Panel`], but shown inside the board's area. It also returns the space that is left for the board.
pub type Editor = fn(&mut Ui, Rect, DrawContext) -> (Rect, Option<Intent>);
