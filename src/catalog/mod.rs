//! The one list of games, and game text.

pub mod graphs;
mod kind;
mod read;

pub use kind::Kind;
pub use read::{LONGEST_TEXT, Tabled, read, read_beside, read_table};

use crate::boards::{Insight, Portraits};
use crate::figure::{Figure, Ink, Rect, Type};
use crate::games::breaking::Breaking;
use crate::games::brussels::Brussels;
use crate::games::cat_and_mouse::CatAndMouse;
use crate::games::chomp::Chomp;
use crate::games::fibonacci::Fibonacci;
use crate::games::game_graph::GameGraph;
use crate::games::hackenbush::Hackenbush;
use crate::games::lattice::Lattice;
use crate::games::moore::Moore;
use crate::games::nim::Nim;
use crate::games::poset::Poset;
use crate::games::rule::RuleGame;
use crate::games::sprouts::Sprouts;
use crate::games::takeaway::Takeaway;
use crate::games::text::TextError;
use crate::games::wythoff::Wythoff;
use crate::solver::questions::MOST_MOVES;
use crate::solver::{Game, Move, Part, Play, Side};
use crate::words::{abridged, joined};
use itertools::Itertools;
use kind::listed;

/// An entry of the list of games each: the game that it is named for, and then its variants.
pub static FAMILIES: [&[&dyn Kind]; 11] = [
    &[&listed::<Takeaway>()],
    &[&listed::<Nim>(), &listed::<Moore>(), &listed::<Fibonacci>()],
    &[&listed::<Breaking>()],
    &[&listed::<Wythoff>(), &listed::<Lattice>()],
    &[&listed::<Chomp>()],
    &[&listed::<Poset>()],
    &[&listed::<Hackenbush>()],
    &[&listed::<Sprouts>(), &listed::<Brussels>()],
    &[&listed::<CatAndMouse>()],
    &[&listed::<GameGraph>()],
    &[&listed::<RuleGame>()],
];

/// Sums to start from, each with its name. The first is the one shown at launch.
pub const SUMS: [(&str, &str); 4] = [
    ("Three games", "chomp 2x2 + nim 3,4 + kayles 5"),
    ("A game and its heap", "takeaway(1,3,4) 5 + nim 3"),
    ("Two equal bars", "chomp 3x4 + chomp 4x3"),
    ("Raising a value", "takeaway 5 + nim 2"),
];

pub fn kinds() -> impl Iterator<Item = &'static dyn Kind> + Clone {
    FAMILIES.iter().flat_map(|family| family.iter().copied())
}

/// The place in [`FAMILIES`] of the game that this part is of.
pub fn family_of(part: &Part) -> usize {
    let owns = |family: &&[&dyn Kind]| family.iter().any(|kind| kind.owns(part));
    FAMILIES.iter().position(owns).expect("parts are made only by listed games")
}

pub fn kind_of(part: &Part) -> &'static dyn Kind {
    kinds().find(|kind| kind.owns(part)).expect("parts are made only by listed games")
}

/// The game with another's parts added, or why the two make no sum.
pub fn sum(game: &Game, added: &Game) -> Result<Game, String> {
    if let Some(cause) = game.stands_alone().or(added.stands_alone()) {
        return Err(cause.into());
    }
    if game.play != added.play {
        return Err("one is played misère and the other is not, but a sum has one rule for who wins at the end".into());
    }
    if game.parts.len() + added.parts.len() > read::MOST_PARTS {
        return Err(format!("a sum can have at most {} parts", read::MOST_PARTS));
    }
    Ok(Game { parts: [&game.parts[..], &added.parts].concat(), ..*game })
}

/// The game's text without its positions.
pub fn rules_text(game: &Game) -> String {
    with_play(game, joined(game.parts.iter().map(|part| kind_of(part).rules_text(part)), " + "))
}

fn with_play(game: &Game, parts: String) -> String {
    if game.play == Play::Misere { format!("misere {parts}") } else { parts }
}

/// The kind of a game that is no sum.
pub fn lone_kind(game: &Game) -> Option<&'static dyn Kind> {
    game.lone_part().map(kind_of)
}

/// The one way a game is printed.
pub fn text(game: &Game) -> String {
    with_play(game, joined(game.parts.iter().map(|part| kind_of(part).text(part)), " + "))
}

/// Game text that names no file, and so reads the same on any machine.
pub fn standalone_text(game: &Game) -> String {
    let embedded = |part: &Part| kind_of(part).without_files(part).unwrap_or_else(|| part.clone());
    text(&Game { parts: game.parts.iter().map(embedded).collect(), ..game.clone() })
}

pub fn names_a_file(game: &Game) -> bool {
    game.parts.iter().any(|part| kind_of(part).without_files(part).is_some())
}

/// Who is to move and who waits, where the players are not alike.
pub fn sides(game: &Game) -> Option<[&'static str; 2]> {
    let own = game.lone_part().and_then(|part| kind_of(part).sides(part));
    own.or(game.is_partizan().then(|| [game.turn, game.turn.other()].map(Side::name)))
}

/// The position alone, for where the rules go without saying.
pub fn position_text(game: &Game) -> String {
    joined(game.parts.iter().map(|part| kind_of(part).position_text(part)), " + ")
}

pub fn move_text(game: &Game, chosen: &Move) -> String {
    let part = &game.parts[chosen.part];
    let words = kind_of(part).move_text(part, &chosen.within);
    if game.parts.len() == 1 { words } else { format!("{words} in part {}", chosen.part + 1) }
}

pub fn how_to_play(game: &Game) -> String {
    let moving = match &game.parts[..] {
        [part] => kind_of(part).how_to_play(part),
        _ => "Move in one part of your choice, by that part's rules.".into(),
    };
    with_ending(game, moving)
}

/// With the rules of every part.
pub fn rules_in_full(game: &Game) -> String {
    let of = |part| kind_of(part).rules_in_full(part);
    let different = game.parts.iter().unique_by(|part| kind_of(part).rules_text(part));
    let parts = different.map(|part| format!("In {}: {}", abridged(&kind_of(part).rules_text(part), 30), of(part)));
    with_ending(
        game,
        game.lone_part().map_or_else(|| format!("Move in one part of your choice. {}", joined(parts, " ")), of),
    )
}

fn with_ending(game: &Game, moving: String) -> String {
    if game.stands_alone().is_some() {
        return moving;
    }
    format!("{moving} Whoever cannot move {}.", if game.play == Play::Misere { "wins (misère)" } else { "loses" })
}

/// A position as a sentence names it.
pub fn position_name(game: &Game) -> String {
    abridged(&game.lone_part().map_or_else(|| position_text(game), |part| kind_of(part).position_name(part)), 40)
}

pub const PORTRAITS: Portraits = Portraits { name: position_name, draw: draw_portrait };

/// A small picture of a position where its game has one, and otherwise its text.
fn draw_portrait(game: &Game, start: &Game, insight: Insight, frame: Rect, figure: &mut Figure) {
    let text = abridged(&position_text(game), 40);
    let style = Type::new((frame.height() * 0.6).min(20.0).floor(), Ink::Text).centred().fitted(&text, frame.width());
    let text_fits = style.width(&text) <= frame.width() + 5.0;
    let is_strip = frame.height() < 20.0 && frame.width() > 3.0 * frame.height();
    let pictured = |(part, start): (&Part, &Part)| kind_of(part).thumbnail(part, start, insight, frame, figure);
    let has_picture = !(is_strip && text_fits) && game.lone_part().zip(start.lone_part()).is_some_and(pictured);
    if !has_picture && text_fits {
        figure.text(frame.center(), text, style);
    }
}

/// Reads another position of a game: whole game text, or the position of each part alone.
pub fn read_position(game: &Game, typed: &str) -> Result<Game, TextError> {
    let (whole, positions) = (read(typed), typed.splitn(game.parts.len(), '+').collect::<Vec<_>>());
    let found = match whole {
        Err(_) if positions.len() == game.parts.len() => {
            let named = game
                .parts
                .iter()
                .zip(positions)
                .map(|(part, position)| format!("{} {position}", kind_of(part).rules_text(part)));
            read(&joined(named, " + "))
        }
        whole => whole,
    };
    Ok(Game { play: game.play, ..found? }.with_turn(game.turn))
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{}", .0.cause)]
    Unreadable(#[from] TextError),
    #[error("no single move leaves {0}")]
    Illegal(String),
}

/// The legal move typed as the position it leaves, or in its own words.
pub fn typed_move(game: &Game, typed: &str) -> Result<Move, MoveError> {
    match read_position(game, typed) {
        Ok(to) => game.move_to(&to).ok_or_else(|| MoveError::Illegal(abridged(&position_text(&to), 40))),
        Err(error) => {
            let named = |chosen: &Move| move_text(game, chosen).eq_ignore_ascii_case(typed.trim());
            let in_words = typed.trim_start().starts_with(char::is_alphabetic);
            game.moves().take(if in_words { MOST_MOVES } else { 0 }).find(named).ok_or(error.into())
        }
    }
}
