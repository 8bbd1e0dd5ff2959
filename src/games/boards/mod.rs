//! Games on a board of cells. Most are rule files of pictures, which one engine runs;
//! this folder gives them their look.

mod amazons;
mod board;
mod mirror;
mod named;
pub mod on_graph;
#[cfg(feature = "gui")]
mod panel;
mod rules;
mod solving;
#[cfg(test)]
mod tests;
mod text;
pub mod toppling;

use crate::figure::{Ink, Pen};
use crate::kit::rule_file::{self, RuleText};
use crate::kit::{Entry, Group, Mode, Preset, ViewKind, commentary, explanations, from_rule_file};
use crate::language::RuleKind;
use crate::solver::{Part, Rules};
pub use rules::BoardGame;

const fn entry() -> Entry {
    Entry {
        icon,
        gestures,
        marks: "A mark says who wins what that move leaves.",
        has_class_marks: true,
        after_a_draft: "This move takes a second click.",
        task: "Find the moves that win for the player to move.",
        commentary: commentary::<BoardGame>(),
        explanations: explanations::<BoardGame>(),
        nearby: Some(nearby),
        #[cfg(feature = "gui")]
        panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
        ..Entry::of::<BoardGame>()
    }
}

pub static ENTRY: Entry = Entry {
    title: "Board games",
    names: &named::NAMES,
    group: Group::Boards,
    text_help: "Rows x columns, or a picture: . is empty, # a hole, a letter a piece, and / starts a row.",
    examples: &["domineering 4x4", "toads TT..FF", "clobber LR/RL", "amazons L../..R"],
    presets: || named::ALL.iter().map(|game| Preset::new(game.title, &game.preset())).collect(),
    featured_view: Some((ViewKind::Gallery, "All games")),

    ..entry()
};

/// A board whose rules the user wrote.
pub static OWN_RULES: Entry = Entry {
    title: "Your own board game",
    names: &["rule"],
    answers_to: Some(|reader| RuleText::kind_ahead(reader) == RuleKind::Board),
    group: Group::Own,
    text_help: "A rule file with a board line draws its moves as pictures. Then a size or a picture.",
    examples: &["rule(kings) 5x5"],
    presets: || rule_file::presets(RuleKind::Board),
    rule_file: from_rule_file::<BoardGame>(),
    ..entry()
};

fn icon(pen: &mut Pen, ink: Ink) {
    pen.rect((-0.42, -0.42), (-0.08, 0.42), 0.08, ink).rect((0.04, -0.42), (0.42, -0.06), 0.06, ink.stroke(0.07)).disc(
        (0.23, 0.24),
        0.19,
        ink,
    );
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a mark to make that move, or drag on the board.",
        Mode::Edit => "Choose a piece above the board, then click or drag to paint cells.",
    }
}

/// The position after a few moves at random, by either side.
fn after_random_moves<R: Rules>(rules: &R, at: &R::Position, most: usize, random: &mut fastrand::Rng) -> R::Position {
    (0..random.usize(..=most)).fold(at.clone(), |at, _| {
        let moves: Vec<R::Move> = rules.all_moves(&at).take(crate::kit::MOST_MOVES_TRIED).collect();
        random.choice(&moves).map_or_else(|| at.clone(), |chosen| rules.after(&at, chosen))
    })
}

fn nearby(part: &Part, random: &mut fastrand::Rng) -> Option<Part> {
    let (rules, at) = part.get::<BoardGame>()?;
    Some(Part::new(rules.clone(), after_random_moves(rules, at, 3, random)))
}
