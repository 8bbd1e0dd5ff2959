//! What a game tells the solver.

use super::period::Theorem;
use super::values::Valuer;
use super::{Erased, Height, Meter, Nimber, Outcome, Play, Region, Remoteness, Side, Stop};
use std::fmt::Debug;
use std::hash::Hash;

/// Moves made on demand: a heap of 10^18 has too many to list, and a search resumes them.
pub type Moves<M> = Box<dyn Iterator<Item = M>>;

/// A game with all its options set. Cheap to clone.
pub trait Rules: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    type Position: Clone + Debug + Eq + Hash + Send + Sync + 'static;
    type Move: Clone + Debug + Eq + Hash + Send + Sync + 'static;

    /// Every legal move, those that change least first.
    fn moves(&self, at: &Self::Position) -> Moves<Self::Move>;

    /// The moves of both sides, as far as they can be listed. It is for drawing: an answer must not rest on it.
    fn all_moves(&self, at: &Self::Position) -> Moves<Self::Move> {
        self.moves(at)
    }

    /// Fails where [`Self::moves`] cannot list every move. Whatever relies on the list being whole asks this first.
    fn vet(&self, _at: &Self::Position, _meter: &mut Meter) -> Result<(), Stop> {
        Ok(())
    }

    /// The position that a legal move leaves, in the user's own order and numbering.
    fn after(&self, at: &Self::Position, chosen: &Self::Move) -> Self::Position;

    /// Whether some move from here on belongs to one side only. [`Self::moves`] lists those of both.
    fn is_partizan(&self, _at: &Self::Position) -> bool {
        false
    }

    /// The only side that may make this move, if not either.
    fn owner(&self, _at: &Self::Position, _chosen: &Self::Move) -> Option<Side> {
        None
    }

    /// Theorems and tables for the values of partizan positions.
    fn valuer(&self) -> Option<Box<dyn Valuer<Self>>> {
        None
    }

    /// Whether play from here may go on for ever. If not, the same holds of every position that it reaches.
    fn may_cycle(&self, _at: &Self::Position) -> bool {
        false
    }

    /// Whether some points of its table may be draws.
    fn may_cycle_somewhere(&self) -> bool {
        false
    }

    /// Who wins where neither player can force an end in their favour.
    fn endless(&self, _at: &Self::Position) -> Outcome {
        Outcome::Draw
    }

    /// The rule that judges this position, if it has no move.
    fn play_at_end(&self, _at: &Self::Position, play: Play) -> Play {
        play
    }

    /// Why the game can be neither a part of a sum nor played misère, if it has its own way of ending.
    fn why_not_summable(&self) -> Option<&'static str> {
        None
    }

    /// Whether some positions are won by whoever reaches them, under misère play too.
    fn has_winning_positions(&self) -> bool {
        false
    }

    /// The one spelling of all positions that are the same.
    fn key(&self, at: Self::Position) -> Self::Position {
        at
    }

    /// Equal only for moves that leave the same position, and cheaper than comparing what they leave.
    fn move_key(&self, _at: &Self::Position, chosen: &Self::Move) -> Erased {
        Erased::new(chosen.clone())
    }

    /// The bytes a position holds on the heap, for the budget.
    fn weight(&self, _at: &Self::Position) -> u64 {
        0
    }

    /// Whether finding every winning move costs so much more than finding one that a window should not try.
    fn winning_moves_are_costly(&self, _at: &Self::Position) -> bool {
        false
    }

    /// The legal move that leaves exactly `to`, if there is one.
    fn move_between(&self, from: &Self::Position, to: &Self::Position) -> Option<Self::Move> {
        self.moves(from).find(|chosen| self.after(from, chosen) == *to)
    }

    /// The same within a frame, for a pointer. Among a great many moves it may miss one, which can still be typed.
    fn move_between_bounded(&self, from: &Self::Position, to: &Self::Position) -> Option<Self::Move> {
        self.move_between(from, to)
    }

    /// The position at a point of the game's table, if it has a table. A number line is row 0.
    fn at_point(&self, _point: [u64; 2]) -> Option<Self::Position> {
        None
    }

    /// The only point at which the table could have this position.
    fn point_of(&self, _at: &Self::Position) -> Option<[u64; 2]> {
        None
    }

    /// The position with these coordinates, of which there may be more than a table has.
    fn at_numbers(&self, numbers: &[u64]) -> Option<Self::Position> {
        match *numbers {
            [heap] => self.at_point([heap, 0]),
            [x, y] => self.at_point([x, y]),
            _ => None,
        }
    }

    /// The coordinates of a position on a lattice, or in more dimensions.
    fn numbers_of(&self, _at: &Self::Position) -> Option<Vec<u64>> {
        None
    }

    /// What proves a period of the values along row 0 of the table, if anything does.
    fn periodicity(&self) -> Option<Theorem> {
        None
    }

    /// The one position that is the sum of these two, where the rules have one.
    fn merged(&self, _at: &Self::Position, _other: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// A position under other rules of this game as one under these, if it makes sense here.
    fn convert_position(&self, _other: &Self, at: &Self::Position) -> Option<Self::Position> {
        Some(at.clone())
    }

    /// Smaller positions whose values explain this one's: heaps, branches.
    fn pieces(&self, _at: &Self::Position) -> Vec<Self::Position> {
        Vec::new()
    }

    fn fast_path(&self, _play: Play) -> Option<Box<dyn FastPath<Self>>> {
        None
    }
}

/// An answer by a fast path, or `None` to leave the question to plain search.
pub type Shortcut<T> = Result<Option<T>, Stop>;

/// Theorems and tables for one set of rules and one kind of play.
///
/// Values are asked for in normal play only. Lists of moves stop after `most`.
pub trait FastPath<R: Rules>: Send {
    fn outcome(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(None)
    }

    fn value(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Nimber> {
        Ok(None)
    }

    fn remoteness(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Remoteness> {
        Ok(None)
    }

    fn height(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Height> {
        Ok(None)
    }

    fn winning_moves(&mut self, _at: &R::Position, _most: usize, _meter: &mut Meter) -> Shortcut<Vec<R::Move>> {
        Ok(None)
    }

    fn moves_to_value(
        &mut self,
        _at: &R::Position,
        _target: Nimber,
        _most: usize,
        _meter: &mut Meter,
    ) -> Shortcut<Vec<R::Move>> {
        Ok(None)
    }

    /// The fastest win or the longest defence, where the game knows better than the first that will do.
    fn best_move(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<R::Move> {
        Ok(None)
    }

    /// The values of [`Rules::pieces`], in their order.
    fn piece_values(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        Ok(None)
    }

    /// The value at each of [`Region::corners`].
    fn cell_values(&mut self, _region: &Region, _meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        Ok(None)
    }

    /// For every cell of a region whose stride is 1, where that is quicker than reading them one by one.
    fn totals(&mut self, _region: &Region, _with_values: bool, _meter: &mut Meter) -> Shortcut<super::Totals> {
        Ok(None)
    }

    /// A green point from every block of the region that has one.
    fn greens(&mut self, _region: &Region, _meter: &mut Meter) -> Shortcut<Vec<[u64; 2]>> {
        Ok(None)
    }
}
