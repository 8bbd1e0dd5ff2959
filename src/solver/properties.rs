//! What only some games have: facts about their rules, and the optional traits that they implement.

use super::values::Partizan;
use super::{Coordinates, Erased, Outcome, Rules};

type Position<R> = <R as Rules>::Position;
type Merge<R> = fn(&Position<R>, &Position<R>) -> Position<R>;
type Convert<R> = fn(&R, &R, &Position<R>) -> Option<Position<R>>;
type MoveKey<R> = fn(&Position<R>, &<R as Rules>::Move) -> Erased;
type FindMove<R> = fn(&R, &Position<R>, &Position<R>) -> Option<<R as Rules>::Move>;

/// The default is an impartial game that always ends, and that the last move decides.
pub struct Properties<'a, R: Rules> {
    pub partizan: Option<&'a dyn Partizan<R>>,
    pub loopy: Option<&'a dyn Loopy<R>>,
    pub coordinates: Option<&'a dyn Coordinates<R>>,
    /// Why the game can be neither a part of a sum nor played misère, if it has its own way of ending.
    pub why_not_summable: Option<&'static str>,
    /// Whether some positions are won by whoever reaches them, under misère play too.
    pub has_winning_positions: bool,
    /// Whether play can stop with no winner.
    pub may_end_in_a_draw: bool,
    /// Whether only a search can tell if play ends. [`Loopy::may_cycle`] is then a guess.
    pub may_never_end: bool,
    /// Whether its components have no order that a user can see, so that their values are not listed.
    pub hides_components: bool,
    /// Whether nearly every move splits a position,
    /// so that values tell who wins sooner than a search of whole positions.
    pub falls_apart: bool,
    /// The steps that search is charged for making one position, in addition to its weight.
    pub steps_a_move: u64,
    /// Gives the one position that is the sum of two.
    pub merge: Option<Merge<R>>,
    /// Given these rules and others of the same game, carries a position over from the others, if it makes sense here.
    /// Without it, a position stays as it is.
    pub convert_position: Option<Convert<R>>,
    /// Gives a key that is equal only for moves that leave the same position, and is cheaper than what they leave.
    pub move_key: Option<MoveKey<R>>,
    /// Like [`Rules::move_between`], but gives up after a fixed amount of work so that hovering stays smooth.
    pub move_between_bounded: Option<FindMove<R>>,
    /// Whether finding every winning move costs so much more than finding one that a window should not try.
    pub winning_moves_are_costly: fn(&R::Position) -> bool,
}

impl<R: Rules> Default for Properties<'_, R> {
    #[inline]
    fn default() -> Self {
        Self {
            partizan: None,
            loopy: None,
            coordinates: None,
            why_not_summable: None,
            has_winning_positions: false,
            may_end_in_a_draw: false,
            may_never_end: false,
            hides_components: false,
            falls_apart: false,
            steps_a_move: 90,
            merge: None,
            convert_position: None,
            move_key: None,
            move_between_bounded: None,
            winning_moves_are_costly: |_| false,
        }
    }
}

impl<R: Rules> Properties<'_, R> {
    pub fn may_cycle(&self, at: &R::Position) -> bool {
        self.loopy.is_some_and(|loopy| loopy.may_cycle(at))
    }

    pub fn endless(&self, at: &R::Position) -> Outcome {
        self.loopy.map_or(Outcome::Draw, |loopy| loopy.endless(at))
    }
}

/// A game in which play can come back to a position.
pub trait Loopy<R: Rules> {
    /// Whether play from here may go on for ever. If not, the same holds of every position that it reaches.
    fn may_cycle(&self, at: &R::Position) -> bool;

    /// Who wins where neither player can force an end in their favour.
    fn endless(&self, _at: &R::Position) -> Outcome {
        Outcome::Draw
    }

    /// Called when a search meets a cycle, so that a game that guesses can guess better.
    fn note_cycle(&self) {}
}
