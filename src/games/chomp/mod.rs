//! Chomp: players bite pieces off a bar of chocolate, and whoever is left with only the poisoned square loses.

mod board;
#[cfg(feature = "gui")]
mod panel;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::ViewKind;
use crate::kit::lattice::slices;
use crate::kit::{Entry, Mode, Preset, explanations, tabulated};
use crate::solver::Part;
use fastrand::Rng;
use rules::Chomp;

pub static ENTRY: Entry = Entry {
    title: "Chomp",
    names: &["chomp"],
    group: Group::Boards,
    text_help: "Rows x columns, or the lengths of the rows from the top.",
    examples: &["chomp 4x7", "chomp 5,3,1"],
    presets,
    icon,
    gestures,
    move_word: "bite",
    marks: "Each square shows what biting there leaves.",
    task: "Imagine a bite at each square. Give its box the colour of the bar that is left.",
    featured_view: Some((ViewKind::Gallery, "Green bars")),
    views: &[slices::VIEW],
    explanations: explanations::<Chomp>(),
    tabulated: tabulated::<Chomp>(),
    nearby: Some(nearby),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Chomp>()
};

fn presets() -> Vec<Preset> {
    vec![
        Preset::new("4 × 7", "chomp 4x7"),
        Preset::new("Two rows", "chomp 2x6"),
        Preset::new("Square", "chomp 5x5"),
        Preset::new("10 × 14", "chomp 10x14"),
    ]
}

fn icon(pen: &mut Pen, ink: Ink) {
    for (row, column) in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0)] {
        let (x, y) = (f64::from(column) * 0.32 - 0.45, f64::from(row) * 0.32 - 0.45);
        pen.rect((x, y), (x + 0.26, y + 0.26), 0.04, ink);
    }
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Point to preview a bite. Click to eat it.",
        Mode::Edit => "Drag the corner to resize, or a row's end for a staircase.",
    }
}

/// A bar with a row or a column more or less, from which up to two bites may be missing.
fn nearby(part: &Part, random: &mut Rng) -> Option<Part> {
    let (_, own) = part.get::<Chomp>()?;
    let [rows, columns] =
        [own.height(), own.width()].map(|side| random.u32(side.saturating_sub(1).max(side.min(2))..=side + 1));
    let mut bar = rules::Bar::rectangle(rows, columns);
    for _ in 0..random.u8(0..=2) {
        bar = bar.with_row(random.u32(0..bar.height()), random.u32(1..=columns));
    }
    (bar.squares().abs_diff(own.squares()) <= own.squares() / 3 + 1).then(|| Part::new(Chomp, bar))
}
