//! How a part is arranged and looked at: all about it that the solver never sees.

use super::graph_editor::Link;
use super::lattice::Viewport;
use crate::figure::{Point, Rect};
use crate::games::sprouts::board::paper::Paper;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// What the pointer does to a drawing in Edit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Paint,
    Select,
}

/// Whatever is left unset, the board chooses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// Where numbered points stand, in edge lengths, with y upwards from the ground.
    pub points: Arc<BTreeMap<u32, Point>>,
    /// For a drawing without `links`, where each tree meets the ground, by the point at the top of its trunk.
    pub feet: Arc<BTreeMap<u32, f64>>,
    /// The links between `points` that are bent, and on a ground all of them.
    pub links: Arc<Vec<Link>>,
    /// The spots and curves of a pencil game.
    pub paper: Option<Arc<Paper>>,
    pub selected: Arc<BTreeSet<u32>>,
    pub tool: Tool,
    /// The colour that links are drawn and painted in.
    pub colour: u8,
    /// Of a game's two pieces, whether the marks are for the second.
    pub marks_second: bool,
    /// The part of the plane of `points` that is in view.
    pub window: Option<Rect>,
    /// The part of a lattice that is in view.
    pub viewport: Option<Viewport>,
    /// The part of the game graph that is in view, out of a unit square.
    pub graph_window: Option<Rect>,
    /// The one Grundy value that stands out on a lattice.
    pub picked: Option<u64>,
    /// The numbers after the first two, for a table in three dimensions or more. If empty, those of the position.
    pub slice: Vec<u64>,
    /// The text of rules that are being typed, while it has a mistake.
    pub draft: Option<Arc<str>>,
    /// A lattice point that was looked up.
    pub spotlight: Option<[u64; 2]>,
    /// The heaps in view on the plot of values: where the axis starts, and how long it is.
    pub span: Option<[f64; 2]>,
    /// How many values stand in a row under the plot.
    pub wrap: Option<u64>,
}

impl Drawing {
    /// The same arrangement, with the view left to the board again.
    pub fn refitted(&self) -> Self {
        Self { window: None, viewport: None, spotlight: None, span: None, ..self.clone() }
    }
}
