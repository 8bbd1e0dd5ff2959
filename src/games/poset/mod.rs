//! Poset Chomp: players remove an element of a partial order, together with every element above it.

mod board;
#[cfg(feature = "gui")]
mod panel;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, Notation, Preset, on_graph};
use rules::Poset;

pub static ENTRY: Entry = Entry {
    title: "Poset Chomp",
    names: &["poset", "divisors"],
    group: Group::Boards,
    text_help: "A number whose divisors are played on, or the relations of any order.",
    examples: &["divisors 30", "poset(a<b a<c d)"],
    presets,
    icon,
    gestures: |_| "Click an element to take it, and all above it.",
    marks: "An element's mark shows what taking it leaves.",
    on_graph: on_graph::<Poset>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Poset>()
};

fn presets() -> Vec<Preset> {
    let subsets = |name, letters| Poset::subsets(letters).map(|poset| Preset::new(name, &poset.text(&poset.whole())));
    let typed = [
        ("Divisors of 60", "divisors 60"),
        ("Divisors of 12", "divisors 12"),
        ("A fence", "poset(a<d b<d b<e c<e c<f)"),
    ];
    let typed = typed.into_iter().map(|(name, text)| Preset::new(name, text));
    typed.chain(subsets("Subsets of three", 3)).chain(subsets("Subsets of four", 4)).collect()
}

fn icon(pen: &mut Pen, ink: Ink) {
    let corners = [(0.0, -0.36), (0.34, 0.0), (0.0, 0.36), (-0.34, 0.0), (0.0, -0.36)];
    pen.line(&corners, 0.07, ink);
    for &corner in &corners[..4] {
        pen.disc(corner, 0.13, ink);
    }
}
