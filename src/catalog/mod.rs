//! The one list of games, and game text.

mod kind;
mod read;

pub use kind::Kind;
pub use read::{LONGEST_TEXT, read};

use crate::games::chomp::Chomp;
use crate::games::hackenbush::Hackenbush;
use crate::games::joined;
use crate::games::nim::Nim;
use crate::games::takeaway::Takeaway;
use crate::games::wythoff::Wythoff;
use crate::solver::{Game, Move, Part, Play};
use kind::listed;

pub static GAMES: [&dyn Kind; 5] =
    [&listed::<Takeaway>(), &listed::<Nim>(), &listed::<Wythoff>(), &listed::<Chomp>(), &listed::<Hackenbush>()];

/// The place in [`GAMES`] of the game that this part is of.
pub fn index_of(part: &Part) -> usize {
    GAMES.iter().position(|kind| kind.owns(part)).expect("parts are made only by listed games")
}

pub fn kind_of(part: &Part) -> &'static dyn Kind {
    GAMES[index_of(part)]
}

/// The one way a game is printed.
pub fn text(game: &Game) -> String {
    let parts = joined(game.parts.iter().map(|part| kind_of(part).text(part)), " + ");
    if game.play == Play::Misere { format!("misere {parts}") } else { parts }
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
    format!("{moving} Whoever cannot move {}.", if game.play == Play::Misere { "wins (misère)" } else { "loses" })
}

/// The legal move to a position typed as game text, or in a game of one part as the position alone.
pub fn typed_move(game: &Game, typed: &str) -> Result<Move, String> {
    let to = match (read(typed), &game.parts[..]) {
        (Ok(to), _) => Game { play: game.play, ..to },
        (Err(_), [part]) => {
            let whole = format!("{} {typed}", kind_of(part).rules_text(part));
            Game { play: game.play, ..read(&whole).map_err(|error| error.cause)? }
        }
        (Err(error), _) => return Err(error.cause),
    };
    let position = crate::games::text::abridged(&position_text(&to), 40);
    game.move_to(&to).ok_or_else(|| format!("no single move leaves {position}"))
}
