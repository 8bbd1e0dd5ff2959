//! The one editor of points and links, for game graphs, posets, Cat and Mouse and Hackenbush.
//!
//! A board lays a [`Diagram`] on a [`PlacedDiagram`] and draws its own picture there. The editor adds the gestures,
//! and hands each changed diagram to the board's [`EditedGame`] to be made into a game.

mod diagram;
mod gestures;
mod layout;
mod sheet;
mod toolbar;
mod wire;

pub use diagram::{Diagram, Link, PointId, is_an_edit};
pub use gestures::{EditedGame, GraphEditor};
pub use layout::{HasLayout, Layout, Tool};
pub use sheet::PlacedDiagram;
pub use wire::Wire;
