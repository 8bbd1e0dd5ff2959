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
use crate::solver::Part;
use fastrand::Rng;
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
    task: "Tick each first move that wins, if any does.",
    explanations: explanations::<CatAndMouse>(),
    why_overlays: &["chase", "checkerboard"],
    commentary: commentary::<CatAndMouse>(),
    on_graph: on_graph::<CatAndMouse>(),
    nearby: Some(nearby),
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

/// The same board, with the animals elsewhere.
fn nearby(part: &Part, random: &mut Rng) -> Option<Part> {
    let (rules, own) = part.get::<CatAndMouse>()?;
    let [cat, mouse] = [(); 2].map(|()| random.u32(rules.network.nodes()));
    Some(Part::new(rules.clone(), rules::Chase { cat, mouse, ..*own }))
}
