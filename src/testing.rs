//! What the tests of several modules share.

use crate::catalog;
use crate::session::{GameState, Renderer, captions};
use crate::solver::{Answers, Budget, Game, Meter, Solver};

pub fn game(text: &str) -> Game {
    catalog::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// A rule file's text, at a position.
pub fn rule(text: &str, at: &str) -> Game {
    game(&format!("rule(text \"{}\") {at}", text.replace('\n', "\\n")))
}

pub fn meter() -> Meter {
    Solver::default().meter(Budget::default(), Default::default())
}

pub fn winning_positions(text: &str) -> Vec<String> {
    let solution = text.parse::<crate::Game>().unwrap().solve(Budget::default()).unwrap();
    let mut positions: Vec<_> = solution.winning_moves.iter().map(|chosen| chosen.to.to_string()).collect();
    positions.sort();
    positions
}

pub fn shown<T>(state: &GameState, read: impl FnOnce(Renderer) -> T) -> T {
    read(Renderer::of(state, &Answers::waiting(Budget::default()), true))
}

pub fn said(state: &GameState) -> String {
    shown(state, |renderer| captions::on(state.topic().unwrap(), renderer))
        .map(|caption| format!("{}: {}", caption.heading, caption.text))
        .unwrap()
}
