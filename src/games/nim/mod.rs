//! Nim: players take any number of counters from one heap at a time.

mod board;
pub mod fibonacci;
pub mod moore;
#[cfg(feature = "gui")]
mod panel;
mod rules;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::lattice::slices;
use crate::kit::{Entry, Mode, Preset, explanations, tabulated};
use crate::solver::Part;
use crate::text::joined;
use rules::Nim;

pub static ENTRY: Entry = Entry {
    title: "Nim",
    names: &["nim"],
    group: Group::Heaps,
    text_help: "The sizes of the heaps, with commas between.",
    examples: &["nim 3,5,7"],
    axes: &["n"],
    presets,
    icon,
    gestures,
    marks: "The mark under a berry shows what taking it and those after it leaves.",
    task: "Imagine taking a berry and those after it. Give the box under it the colour of what is left.",
    views: &[slices::VIEW],
    explanations: explanations::<Nim>(),
    tabulated: tabulated::<Nim>(),
    as_rule_file,
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Nim>()
};

fn presets() -> Vec<Preset> {
    vec![
        Preset::new("Three heaps", "nim 3,5,7"),
        Preset::new("Marienbad", "nim 1,3,5,7"),
        Preset::new("Twins", "nim 4,4"),
        Preset::new("One long heap", "nim 4,5,17"),
    ]
}

fn icon(pen: &mut Pen, ink: Ink) {
    for (column, row) in [(0, 2), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)] {
        pen.disc((f64::from(column - 1) * 0.34, f64::from(row - 1) * 0.34), 0.13, ink);
    }
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a berry to take it and those after it.",
        Mode::Edit => "Drag + to resize a heap. × removes it.",
    }
}

fn as_rule_file(_: &Part, heaps: usize) -> Option<String> {
    let amounts = |heap: usize| joined((0..heaps).map(|other| if other == heap { "k" } else { "0" }), ", ");
    let moves = (0..heaps).map(|heap| format!("take {} for k in 1..\n", amounts(heap)));
    Some(format!("position {}\n{}", joined(slices::letters(heaps).names, ", "), moves.collect::<String>()))
}
