//! Cat and Mouse: the two take turns to move along the edges of a graph, and the cat wins by catching the mouse.

mod board;
#[cfg(feature = "gui")]
mod panel;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, commentary, explanations, on_graph};
use rules::CatAndMouse;

pub static ENTRY: Entry = Entry {
    title: "Cat and Mouse",
    names: &["catmouse", "cat and mouse"],
    group: Group::Drawings,
    text_help: "In brackets, a grid or a list of edges, and any of plain, stay and limit 15, with semicolons between. Then the points of the cat and the mouse.",
    examples: &["catmouse", "catmouse(8x6; plain)", "catmouse(a-b b-c c-a) a,c"],
    presets: board::presets,
    icon,
    gestures: |_| "Click a neighbouring point, or drag the animal there.",
    marks: "A mark on an edge shows what that move leaves.",
    task: "Colour each point as the position would be with the cat there, and the rest unchanged.",
    explanations: explanations::<CatAndMouse>(),
    why_overlays: &["chase", "checkerboard"],
    commentary: commentary::<CatAndMouse>(),
    on_graph: on_graph::<CatAndMouse>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<CatAndMouse>()
};

fn icon(pen: &mut Pen, ink: Ink) {
    pen.oval((0.0, 0.1), (0.4, 0.33), 0.0, ink);
    for side in [-1.0, 1.0] {
        pen.polygon(&[(side * 0.39, 0.02), (side * 0.37, -0.46), (side * 0.04, -0.2)], ink);
    }
}
