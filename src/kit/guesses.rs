//! The outcomes that users guess for positions before the answers are revealed.

use super::{Notation, View, VisibleAnswers};
use crate::figure::{Figure, Point};
use crate::solver::{Game, Outcome, RulesExt};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guesses(Vec<(Game, Outcome)>);

impl Guesses {
    /// Takes a position from no guess to green, to red, and back to none.
    pub fn cycle(&mut self, game: Game) {
        match self.0.iter().position(|(guessed, _)| *guessed == game) {
            None => self.0.push((game, Outcome::Previous)),
            Some(index) if self.0[index].1.is_green() => self.0[index].1 = Outcome::Next,
            Some(index) => _ = self.0.remove(index),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Lists the guesses. Each is judged right or wrong once the true outcome is visible.
    pub fn judged<'a>(&'a self, visible: VisibleAnswers<'a>) -> impl Iterator<Item = (&'a Game, Guess)> {
        self.0.iter().map(move |(game, guess)| {
            (game, Guess { green: guess.is_green(), right: visible.outcome(game).done().map(|truth| truth == *guess) })
        })
    }
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub green: bool,
    pub right: Option<bool>,
}

impl Guess {
    pub fn draw(self, figure: &mut Figure, centre: Point, cell: f64) {
        match self.right {
            None => figure.guess(centre, cell, self.green),
            Some(right) => figure.judged_guess(centre, cell, right),
        }
    }
}

impl<'a, R: Notation> View<'a, R> {
    /// The guesses at positions that differ from the game in this part alone.
    pub fn guessed_positions(&self) -> Vec<(&'a R::Position, Guess)> {
        let position_in = |game: &'a Game| {
            let part =
                game.parts.get(self.index).filter(|part| self.game.with_part(self.index, (*part).clone()) == *game)?;
            part.get::<R>().map(|(_, at)| at)
        };
        self.guesses.judged(self.visible).filter_map(|(game, guess)| Some((position_in(game)?, guess))).collect()
    }

    /// The guesses at positions that are one legal move away, each with that move.
    pub fn guessed_moves(&self) -> Vec<(R::Move, Guess)> {
        self.guessed_positions()
            .into_iter()
            .filter_map(|(to, guess)| Some((self.rules.move_between_bounded(self.at, to)?, guess)))
            .collect()
    }
}
