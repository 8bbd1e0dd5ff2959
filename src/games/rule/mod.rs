//! The game whose rules the user writes in a rule file.

mod board;
pub mod lists;

#[cfg(feature = "gui")]
mod panel;
pub mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::rule_file;
use crate::kit::{Entry, Mode, commentary, explanations, from_rule_file, tabulated};
use crate::language::RuleKind;

pub use rules::RuleGame;

pub static ENTRY: Entry = Entry {
    title: "Your own rules",
    names: &["rule"],
    group: Group::Own,
    text_help: "In brackets, the name of an example or of a rule file. Then the position. The next page has the language.",
    examples: &["rule(first-to-21) 0", "rule(queen) 7,10", "rule(take-a-square) 40"],

    presets: || rule_file::presets(RuleKind::Numbers),
    rule_file: from_rule_file::<RuleGame>(),
    icon,
    gestures,
    marks: "Each cell is a position.",
    has_class_marks: true,
    task: "Each cell is a position. Colour them all.",
    explanations: explanations::<RuleGame>(),
    tabulated: tabulated::<RuleGame>(),
    as_rule_file: |part, _| Some(part.get::<RuleGame>()?.0.source_as_set()),
    commentary: commentary::<RuleGame>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),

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
