//! Puppies and Kittens, or Wythoff's game: players take any number from one of two piles, or equally from both.

mod board;
pub mod lattice;
#[cfg(feature = "gui")]
mod panel;
pub mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, Mode, Preset, ViewKind, explanations, tabulated};
use rules::Wythoff;

pub static ENTRY: Entry = Entry {
    title: "Puppies and Kittens",
    names: &["wythoff", "puppies", "puppies and kittens", "wythoff nim"],
    answers_to: Some(text::answers_to),
    group: Group::Boards,
    also_known_as: Some("Wythoff's game"),
    text_help: "The kittens, then the puppies.",
    examples: &["wythoff 7,10"],
    axes: &["x", "y"],
    as_rule_file: |_, _| Some(crate::engines::rays_and_steps::as_rule_file(&lattice::rules::QUEEN)),
    presets,
    icon,
    gestures,
    marks: "Each point is a position: kittens across, puppies up.",
    task: "Each cell is a position. Colour them all.",
    views: &[
        (ViewKind::Pieces, "Only the animals"),
        (ViewKind::Positions, "Only the lattice"),
        (ViewKind::Table, "Only the table"),
    ],
    explanations: explanations::<Wythoff>(),
    tabulated: tabulated::<Wythoff>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::wythoff_controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Wythoff>()
};

fn presets() -> Vec<Preset> {
    vec![
        Preset::new("7 and 10", "wythoff 7,10"),
        Preset::new("Fibonacci", "wythoff 21,34"),
        Preset::new("A million", "wythoff 700000,1000000"),
    ]
}

fn icon(pen: &mut Pen, ink: Ink) {
    pen.oval((0.0, 0.22), (0.27, 0.22), 0.0, ink);
    for (x, y) in [(-0.38, -0.04), (-0.15, -0.3), (0.15, -0.3), (0.38, -0.04)] {
        pen.oval((x, y), (0.115, 0.15), x, ink);
    }
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a point on a ray to move. Scroll to zoom, drag to pan.",
        Mode::Edit => "Drag the token anywhere. Scroll to zoom, drag to pan.",
    }
}
