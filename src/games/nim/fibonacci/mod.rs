//! Fibonacci Nim: players take from a single heap, each at most twice what the other just took.

mod board;
pub(super) mod rules;
mod text;

use crate::kit::{Entry, Mode, Preset, ViewKind, tabulated};
use rules::Fibonacci;

pub static ENTRY: Entry = Entry {
    title: "Fibonacci Nim",
    names: &["fibonacci", "fibonacci nim"],
    text_help: "The heap, and perhaps the most that may be taken now.",
    examples: &["fibonacci 43"],
    axes: &["n"],
    presets,
    icon: super::icon,
    gestures,
    marks: "The mark under a penny shows what taking it and those after it leaves.",
    task: "Give each box the colour of its position. For a box that is a move, that is the position which is left.",
    views: &[(ViewKind::Pieces, "Only the pennies"), (ViewKind::Positions, "Only the line")],
    tabulated: tabulated::<Fibonacci>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| super::panel::fibonacci_controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Fibonacci>()
};

fn presets() -> Vec<Preset> {
    vec![Preset::new("Fibonacci Nim", "fibonacci 20")]
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a penny to take it and those after it.",
        Mode::Edit => "Click the line, or drag +, to set the heap.",
    }
}
