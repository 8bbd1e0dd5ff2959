//! The outcomes that users guess for positions before the answers are revealed.

use super::explanation::mark_and_ink;
use super::{Notation, View, VisibleAnswers};
use crate::figure::{Figure, Ink, Point, square};
use crate::solver::{Game, Outcome, RulesExt};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guesses(Vec<GuessAt>);

#[derive(Clone, Debug, PartialEq)]
struct GuessAt {
    game: Game,
    is_green: bool,
    /// Whether the user asked to have it judged, while the other answers stay hidden.
    is_checked: bool,
}

impl Guesses {
    /// Takes a position from no guess to green, to red, and back to none. A guess that was checked stands.
    pub fn cycle(&mut self, game: Game) {
        match self.0.iter().position(|guess| guess.game == game) {
            None => self.0.push(GuessAt { game, is_green: true, is_checked: false }),
            Some(index) if self.0[index].is_checked => {}
            Some(index) if self.0[index].is_green => self.0[index].is_green = false,
            Some(index) => _ = self.0.remove(index),
        }
    }

    /// Has the guess at one position judged, or with `None` all of them.
    pub fn check(&mut self, only: Option<&Game>) {
        for guess in &mut self.0 {
            guess.is_checked |= only.is_none_or(|only| *only == guess.game);
        }
    }

    pub fn positions(&self, is_green: bool) -> impl Iterator<Item = &Game> {
        self.0.iter().filter(move |guess| guess.is_green == is_green).map(|guess| &guess.game)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Lists the guesses. Each is judged once it is checked, or the true outcome is visible.
    pub fn judged<'a>(&'a self, visible: VisibleAnswers<'a>) -> impl Iterator<Item = (&'a Game, Guess)> {
        self.0.iter().map(move |GuessAt { game, is_green, is_checked }| {
            let shown = visible.outcome(game).done();
            let truth = if *is_checked { visible.revealing().outcome(game).done() } else { shown };
            (game, Guess { green: *is_green, truth, is_on_show: shown.is_some() })
        })
    }
}

/// Each position comes with whether it is guessed to be green.
impl FromIterator<(Game, bool)> for Guesses {
    fn from_iter<I: IntoIterator<Item = (Game, bool)>>(guesses: I) -> Self {
        Self(guesses.into_iter().map(|(game, is_green)| GuessAt { game, is_green, is_checked: false }).collect())
    }
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub green: bool,
    truth: Option<Outcome>,
    /// Whether the board shows the true colour already.
    is_on_show: bool,
}

impl Guess {
    pub fn is_right(self) -> Option<bool> {
        Some(self.truth? == Outcome::green_if(self.green))
    }

    /// A right guess is framed in indigo. It gets no tick, since that means a winning move.
    pub fn draw(self, figure: &mut Figure, centre: Point, cell: f64) {
        let Some(truth) = self.truth else { return figure.guess(centre, cell, self.green) };
        if !self.is_on_show {
            figure.mark(centre, cell * 0.9, mark_and_ink(truth).0);
        }
        if self.is_right() == Some(true) {
            let rounding = cell * if self.green { 0.5 } else { 0.16 };
            figure.rect(square(centre, cell * 0.98), rounding, Ink::Indigo.stroke((cell * 0.1).clamp(1.5, 3.5)));
        } else {
            figure.wrong_guess(centre, cell);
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
