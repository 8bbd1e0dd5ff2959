//! The mark that each move of a board gets.

use super::{InteractiveFigure, Notation, View};
use crate::figure::Mark;
use crate::solver::questions::WinningMoves;
use crate::solver::{Answer, Game, Nimber, Rules};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// No board has room for more ticks than this.
const MOST_MARKED: usize = 5000;

/// The marks for the moves of one part, which show whether each wins, draws or loses.
pub struct Marks<R: Rules> {
    pub winning: Vec<R::Move>,
    winning_set: FxHashSet<R::Move>,
    drawing: FxHashSet<R::Move>,
    /// Whether every other move is known to lose.
    complete: bool,
    /// The move that threw the win away, while it is being looked back on.
    pub slip: Option<R::Move>,
    values: Option<Arc<FxHashMap<R::Move, Nimber>>>,
    largest: u64,
}

impl<R: Rules> Marks<R> {
    pub fn of(&self, chosen: &R::Move) -> Mark {
        match self.values.as_ref().and_then(|values| values.get(chosen)) {
            _ if self.winning_set.contains(chosen) => Mark::Winning,
            _ if self.slip.as_ref() == Some(chosen) => Mark::Blunder,
            Some(value) => Mark::Value { value: value.0, largest: self.largest },
            None if self.drawing.contains(chosen) => Mark::Draw,
            None if self.complete => Mark::Red,
            None => Mark::Unknown,
        }
    }
}

impl<R: Notation> View<'_, R> {
    /// The marks for this part's moves, as far as the answers are visible.
    pub fn marks(&self) -> Marks<R> {
        self.marks_in(self.game)
    }

    /// Like [`Self::marks`], for a `game` that may differ from the one on the board in whose turn it is.
    pub fn marks_in(&self, game: &Game) -> Marks<R> {
        let visible = self.visible;
        let (moves, known) = match visible.winning_moves(game) {
            Answer::Done(moves) => (moves, true),
            _ => (Arc::new(visible.hint(game).done().flatten().into_iter().collect()), false),
        };
        let in_this_part = moves.iter().filter(|chosen| chosen.part == self.index).take(MOST_MARKED);
        let winning: Vec<R::Move> = in_this_part.filter_map(|chosen| chosen.within.get().cloned()).collect();
        let draws = visible.drawing_moves(game);
        let draws = if known { draws } else { None };
        let drawing = draws.iter().flat_map(|moves| moves.iter()).filter(|chosen| chosen.part == self.index);
        let drawing = drawing.filter_map(|chosen| chosen.within.get().cloned()).collect();
        let complete = draws.is_some() && moves.len() < WinningMoves::most(game) && winning.len() < MOST_MARKED;
        let played = self.played_next.filter(|played| {
            game == self.game && complete && played.part == self.index && !moves.is_empty() && !moves.contains(played)
        });
        let slip = played.and_then(|played| played.within.get().cloned());
        Marks {
            winning_set: winning.iter().cloned().collect(),
            drawing,
            winning,
            complete,
            slip,
            values: None,
            largest: 1,
        }
    }

    /// Like [`Self::marks`], but also gives the value that each of `moves` leaves, if values are visible.
    pub fn marks_with_values(&self, moves: impl FnOnce() -> Vec<R::Move>, picture: &mut InteractiveFigure) -> Marks<R> {
        let values = self.visible.values_left::<R>(self.game, self.index, moves);
        let largest =
            values.as_ref().map_or(1, |values| picture.scale_to(values.values().max().map_or(1, |value| value.0)));
        Marks { values, largest, ..self.marks() }
    }
}
