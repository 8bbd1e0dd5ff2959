//! Moore's Nim: like Nim, but one move may take from up to k heaps at once.

mod board;
pub(super) mod rules;
mod text;

use crate::kit::{Entry, Mode, Preset};
use rules::Moore;

pub static ENTRY: Entry = Entry {
    title: "Moore's Nim",
    names: &["moore", "moore nim"],
    text_help: "In brackets, the most heaps that one move may take from. Then the heaps.",
    examples: &["moore(2) 1,2,3"],
    axes: &["n"],
    // Its table has one heap, and that is Nim.
    as_rule_file: super::as_rule_file,
    presets,
    icon: super::icon,
    gestures,
    marks: "A tick is under each take that is part of a winning move.",
    #[cfg(feature = "gui")]
    panel: |ui, context| super::panel::moore_controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Moore>()
};

fn presets() -> Vec<Preset> {
    vec![Preset::new("Moore's Nim", "moore(2) 2,5,6,7")]
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a berry in each heap to take from.",
        Mode::Edit => super::gestures(mode),
    }
}
