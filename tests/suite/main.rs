//! All tests in one binary, since each binary links the whole window.

mod answers;
mod command_line;
mod conformance;
mod game_text;
mod heaps;
mod lessons;
mod play;
mod stepping;
#[cfg(feature = "gui")]
mod window;

use nochance::internal::catalog;
use nochance::internal::solver::Game;

fn game(text: &str) -> Game {
    catalog::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}
