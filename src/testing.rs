//! What the tests of several modules share.

use crate::catalog;
use crate::solver::{Game, Part, Play};

pub fn game(text: &str) -> Game {
    catalog::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Normal play where the game allows no other.
pub fn playable(part: Part, play: Play) -> Game {
    Some(Game::of(part.clone(), play))
        .filter(|game| game.why_not_summable().is_none())
        .unwrap_or(Game::of(part, Play::Normal))
}
