//! All tests in one binary, since each binary links the whole window.

use nochance::internal::catalog;
use nochance::internal::solver::{Game, Part, Play};

mod answers;
mod command_line;
mod conformance;
mod export;
mod file_forms;
mod floors;
mod fuzzed;
mod game_text;
mod graphs;
mod hackenbush;
mod handouts;
mod heaps;
mod large;
mod latex;
mod lessons;
mod manual;
mod play;
mod reading;
mod released;
mod rules;
mod saving;
mod sprouts;
mod stepping;
#[cfg(feature = "gui")]
mod window;

fn game(text: &str) -> Game {
    catalog::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Normal play where the game allows no other.
fn playable(part: Part, play: Play) -> Game {
    Some(Game::of(part.clone(), play))
        .filter(|game| game.why_not_summable().is_none())
        .unwrap_or(Game::of(part, Play::Normal))
}
