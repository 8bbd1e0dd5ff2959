//! Hackenbush: the players take turns to cut an edge of a drawing, and whatever no longer reaches the ground falls.

mod board;
#[cfg(feature = "gui")]
mod panel;
pub mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, explanations};
use rules::Hackenbush;

pub static ENTRY: Entry = Entry {
    title: "Hackenbush",
    names: &["hackenbush"],
    group: Group::Drawings,
    text_help: "Edges between numbered points, where 0 is the ground. B after an edge makes it blue, and R red. Letters alone are one stalk.",
    examples: &["hackenbush 0-1 1-2 1-3", "hackenbush 0-1B 1-2R 0-2", "hackenbush BRRB"],
    presets: board::presets::all,
    icon,
    gestures: |_| "Click an edge to cut it. Drag a branch to graft it elsewhere.",
    move_word: "cut",
    marks: "A badge says whether that cut wins.",
    task: "Mark each cut that wins for a player who may make it.",
    explanations: explanations::<Hackenbush>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Hackenbush>()
};

fn icon(pen: &mut Pen, ink: Ink) {
    pen.line(&[(-0.42, 0.42), (0.42, 0.42)], 0.1, ink)
        .line(&[(0.0, 0.42), (0.0, 0.02), (-0.3, -0.3)], 0.1, ink)
        .line(&[(0.0, 0.02), (0.18, -0.2), (0.14, -0.46)], 0.1, ink)
        .line(&[(0.18, -0.2), (0.42, -0.28)], 0.1, ink);
}
