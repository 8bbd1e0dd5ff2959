//! Sprouts: the players take turns to join two spots with a line that crosses no other, and to put a new spot on it.

pub mod board;
pub mod brussels;
#[cfg(feature = "gui")]
mod panel;
pub mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, Mode, Preset, explanations};
use rules::Sprouts;

pub static ENTRY: Entry = Entry {
    title: "Sprouts",
    names: &["sprouts"],
    group: Group::Drawings,
    text_help: "The number of spots.",
    examples: &["sprouts 4"],
    presets,
    icon,
    gestures,
    marks: "A tick is on each spot that a winning line can use.",
    task: "Tick each spot at which a winning line can start. A number is the lines that a spot can still take.",
    explanations: explanations::<Sprouts>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Sprouts>()
};

fn presets() -> Vec<Preset> {
    [
        ("Three spots", "sprouts 3"),
        ("Two spots", "sprouts 2"),
        ("Four spots", "sprouts 4"),
        ("Six spots", "sprouts 6"),
        ("Two parts", "sprouts 0.0.}]1AB.}AB.}]!"),
    ]
    .map(|(name, text)| Preset::new(name, text))
    .into()
}

fn icon(pen: &mut Pen, ink: Ink) {
    pen.arc((0.1, 0.0), 0.32, (0.0, 1.0), 0.08, ink).line(&[(-0.22, 0.0), (-0.42, 0.32)], 0.08, ink);
    for spot in [(-0.22, 0.0), (0.42, 0.0), (-0.42, 0.32)] {
        pen.disc(spot, 0.12, ink);
    }
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Drag from a spot to a spot. The number on a spot is its lives.",
        Mode::Edit => "Click to add a spot or remove a bare one. Drag any spot.",
    }
}
