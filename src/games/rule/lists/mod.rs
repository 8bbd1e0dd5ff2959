//! The games of rule files whose positions are lists: `numbers`, a `row`, or the pieces that a `split` leaves.

mod board;
mod fast;
mod items;
mod moves;
mod pieces;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::kit::rule_file::{self, RuleText};
use crate::kit::{Entry, Group, Mode, ViewKind, commentary, from_rule_file};
use crate::language::RuleKind;
use crate::solver::{Part, Rules};
pub use rules::{List, ListGame};

pub static ENTRY: Entry = Entry {
    title: "Your own game on a list",
    names: &["rule"],
    answers_to: Some(|reader| RuleText::kind_ahead(reader) == RuleKind::Lists),
    group: Group::Own,
    text_help: "Rules with numbers or row take a list, a range or none. Rules with split take their pieces, with ; between them.",
    examples: &["rule(differences) 1..6", "rule(cutcake) 4,7"],
    presets: || rule_file::presets(RuleKind::Lists),
    gestures: |mode| match mode {
        Mode::Play | Mode::Guess => "Click what you want to change, then one of the moves below it.",
        Mode::Edit => "Click a number or a piece, then change it with the buttons.",
    },
    marks: "A tick shows what a winning move changes.",
    has_class_marks: true,
    views: &[(ViewKind::Pieces, "Only the list"), (ViewKind::Positions, "Only the table")],
    task: "Mark the moves that win for the player to move.",
    rule_file: from_rule_file::<ListGame>(),
    commentary: commentary::<ListGame>(),
    nearby: Some(nearby),
    #[cfg(feature = "gui")]
    panel: |ui, context| {
        let view = crate::kit::View::<ListGame>::new(context)?;
        super::panel::sliders(ui, view.rules.file()).map(|rules| super::panel::with_rules(&view, ListGame::new(rules)))
    },
    ..Entry::of::<ListGame>()
};

fn nearby(part: &Part, random: &mut fastrand::Rng) -> Option<Part> {
    let (rules, at) = part.get::<ListGame>()?;
    let moved = at.iter().map(|&number| {
        random.u64(number.saturating_sub(2).max(number.min(1))..=(number + 2).min(crate::text::LARGEST))
    });
    Some(Part::new(rules.clone(), rules.key(moved.collect())))
}
