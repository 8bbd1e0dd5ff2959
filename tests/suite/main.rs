//! All tests in one binary, since each binary links the whole window.

use nochance::internal::catalog;
use nochance::internal::solver::Game;

mod answers;
mod command_line;
mod conformance;
mod export;
mod file_forms;
mod floors;
mod fuzzed;
mod graphs;
mod hackenbush;
mod handouts;
mod heaps;
mod homework;
mod latex;
mod lessons;
mod manual;
mod reading;
mod released;
mod saving;
#[cfg(feature = "gui")]
mod window;

fn game(text: &str) -> Game {
    catalog::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}
