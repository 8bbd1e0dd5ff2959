//! The game whose rules the user writes in a rule file.

mod board;
#[cfg(feature = "gui")]
mod editor;
pub mod examples;
#[cfg(feature = "gui")]
mod panel;
pub mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, Mode, commentary, explanations, tabulated};

pub use board::State;
pub use rules::RuleGame;
pub use text::{read_file, source_in};

pub static ENTRY: Entry = Entry {
    title: "Your own rules",
    names: &["rule"],
    group: Group::Own,
    text_help: "In brackets, the name of an example or of a rule file. Then the position. The next page has the language.",
    examples: &["rule(first-to-21) 0", "rule(queen) 7,10", "rule(take-a-square) 40"],
    presets: board::presets,
    icon,
    gestures,
    marks: "Each cell is a position.",
    task: "Colour each cell: it is a position.",
    explanations: explanations::<RuleGame>(),
    tabulated: tabulated::<RuleGame>(),
    commentary: commentary::<RuleGame>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    #[cfg(feature = "gui")]
    editor: Some(editor::show),
    ..Entry::of::<RuleGame>()
};

fn icon(pen: &mut Pen, ink: Ink) {
    pen.line(&[(-0.2, -0.3), (-0.45, 0.0), (-0.2, 0.3)], 0.1, ink)
        .line(&[(0.2, -0.3), (0.45, 0.0), (0.2, 0.3)], 0.1, ink)
        .line(&[(0.07, -0.36), (-0.07, 0.36)], 0.1, ink);
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Change the rules on the left, or click a position to move there.",
        Mode::Edit => "Click a position to start from it.",
    }
}

/// Placeholder rules, for when a file has a mistake and there are no earlier rules to show.
pub fn placeholder_rules() -> RuleGame {
    RuleGame::new("position n", None, &[]).expect("these rules have no mistake")
}
