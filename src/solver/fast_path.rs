//! The trait through which a game answers questions faster than search can.

use super::{Genus, Height, Meter, Nimber, Outcome, Region, Remoteness, Rules, Side, Stop};

/// An answer by a fast path, or `None` to leave the question to plain search.
pub type Shortcut<T> = Result<Option<T>, Stop>;

/// Theorems and tables for one set of rules and one kind of play.
///
/// Values are asked for in normal play only. Lists of moves stop after `most`.
pub trait FastPath<R: Rules>: Send {
    fn outcome(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(None)
    }

    /// The outcome of a partizan position with this side to move, where that is cheaper to find than its value.
    fn outcome_in_turn(&mut self, _at: &R::Position, _mover: Side, _meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(None)
    }

    fn value(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Nimber> {
        Ok(None)
    }

    /// The genus, by a theorem. This is asked under either kind of play.
    fn genus(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Genus> {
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

    /// A move that wins by a strategy which needs no search, though other moves may win too.
    fn strategy_move(&mut self, _at: &R::Position, _mover: Side, _meter: &mut Meter) -> Shortcut<R::Move> {
        Ok(None)
    }

    /// The fastest win or the longest defence, for a game that can choose among equally good moves better than search.
    fn best_move(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<R::Move> {
        Ok(None)
    }

    /// The values of [`Rules::components`], in their order. Values of smaller things that explain them may come first.
    fn piece_values(&mut self, _at: &R::Position, _meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        Ok(None)
    }

    /// The value at each of [`Region::corners`].
    fn cell_values(&mut self, _region: &Region, _meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        Ok(None)
    }

    /// The totals of a region whose stride is 1, if they can be found faster than by reading each cell.
    fn totals(&mut self, _region: &Region, _with_values: bool, _meter: &mut Meter) -> Shortcut<super::Totals> {
        Ok(None)
    }

    /// A green point from every block of the region that has one.
    fn greens(&mut self, _region: &Region, _meter: &mut Meter) -> Shortcut<Vec<[u64; 2]>> {
        Ok(None)
    }
}
