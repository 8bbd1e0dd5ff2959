//! What the board of Cat and Mouse keeps.

use crate::kit::BoardState;
use crate::kit::graph_editor::{HasLayout, Layout};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", from = "Stored")]
pub struct State {
    pub layout: Layout,
    /// Whether each point is coloured as if the mouse stood there, and not the cat.
    pub marks_mouse: bool,
}

impl BoardState for State {
    fn refitted(&self) -> Self {
        self.with_layout(self.layout.refitted())
    }
}

impl HasLayout for State {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn with_layout(&self, layout: Layout) -> Self {
        Self { layout, marks_mouse: self.marks_mouse }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    layout: Layout,
    /// 2 for the mouse, which is the second player.
    marks: Option<u64>,
}

impl From<State> for Stored {
    fn from(state: State) -> Self {
        Self { layout: state.layout, marks: state.marks_mouse.then_some(2) }
    }
}

impl From<Stored> for State {
    fn from(stored: Stored) -> Self {
        Self { layout: stored.layout, marks_mouse: stored.marks == Some(2) }
    }
}
