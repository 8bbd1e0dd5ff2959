//! The one gate between the solver's answers and anything a person can see or hear.

use crate::solver::questions::{
    CellValues, Greens, MovesToEnd, PieceValues, Question, Value, ValuesLeft, Verdict, WinningMoves,
};
use crate::solver::{Answer, Answers, Game, Move, Nimber, Outcome, Part, Play, Region, Rules};
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Hide,
    #[default]
    Outcome,
    Values,
}

/// How much may be told.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disclosure {
    pub level: Level,
    /// The game of which one winning move may be told, even while all else is hidden.
    pub hint_for: Option<Game>,
}

/// The answers, as far as a disclosure lets them through. Nothing hidden is even worked on.
#[derive(Clone, Copy)]
pub struct Insight<'a> {
    answers: &'a Answers,
    disclosure: &'a Disclosure,
    play: Play,
}

impl<'a> Insight<'a> {
    pub fn new(answers: &'a Answers, disclosure: &'a Disclosure, play: Play) -> Self {
        Self { answers, disclosure, play }
    }

    /// The level in force: misère play has no values.
    pub fn level(self) -> Level {
        self.disclosure.level.min(if self.play == Play::Misere { Level::Outcome } else { Level::Values })
    }

    pub fn play(self) -> Play {
        self.play
    }

    fn ask<Q: Question>(self, needs: Level, question: impl FnOnce() -> Q) -> Answer<Arc<Q::Answer>> {
        if self.level() >= needs { self.answers.ask(question()) } else { Answer::Hidden }
    }

    pub fn outcome(self, game: &Game) -> Answer<Outcome> {
        self.ask(Level::Outcome, || Verdict(game.clone())).map(|outcome| *outcome)
    }

    pub fn value(self, game: &Game) -> Option<Nimber> {
        *self.ask(Level::Values, || Value(game.clone())).done()?
    }

    pub fn moves_to_end(self, game: &Game) -> Option<u64> {
        Some(self.ask(Level::Outcome, || MovesToEnd(game.clone())).done()?.moves)
    }

    pub fn winning_moves(self, game: &Game) -> Answer<Arc<Vec<Move>>> {
        self.ask(Level::Outcome, || WinningMoves(game.clone()))
    }

    /// One winning move, or none if there is none, where a hint was asked for.
    pub fn hint(self, game: &Game) -> Answer<Option<Move>> {
        if self.disclosure.hint_for.as_ref() != Some(game) {
            return Answer::Hidden;
        }
        self.answers.ask(WinningMoves(game.clone())).map(|moves| moves.first().cloned())
    }

    pub fn values_left<R: Rules>(
        self,
        game: &Game,
        part: usize,
        moves: impl FnOnce() -> Vec<R::Move>,
    ) -> Option<Arc<FxHashMap<R::Move, Nimber>>> {
        self.ask(Level::Values, || ValuesLeft::<R> { game: game.clone(), part, moves: moves() }).done()
    }

    pub fn piece_values(self, part: &Part) -> Option<Arc<Vec<Nimber>>> {
        self.ask(Level::Values, || PieceValues(part.clone())).done()
    }

    pub fn greens<R: Rules>(self, rules: &R, region: &Region) -> Option<Arc<Vec<[u64; 2]>>> {
        self.ask(Level::Outcome, || Greens(rules.clone(), self.play, region.clone())).done()
    }

    pub fn cell_values<R: Rules>(self, rules: &R, region: &Region) -> Option<Arc<Vec<Nimber>>> {
        self.ask(Level::Values, || CellValues(rules.clone(), region.clone())).done()
    }
}
