//! Games whose positions are lists of numbers, and so make a table.

use super::part::TypedPart;
use super::period::Theorem;
use super::{Erased, Part, Rules};

pub trait Coordinates<R: Rules> {
    /// The position at a point of the game's table, if there is one. A number line is row 0.
    fn at_point(&self, _point: [u64; 2]) -> Option<R::Position> {
        None
    }

    /// The only point at which the table could have this position.
    fn point_of(&self, _at: &R::Position) -> Option<[u64; 2]> {
        None
    }

    /// The position with these coordinates, of which there may be more than a table has.
    fn at_numbers(&self, numbers: &[u64]) -> Option<R::Position> {
        match *numbers {
            [heap] => self.at_point([heap, 0]),
            [x, y] => self.at_point([x, y]),
            _ => None,
        }
    }

    /// The coordinates of a position on a lattice, or in more dimensions.
    fn numbers_of(&self, _at: &R::Position) -> Option<Vec<u64>> {
        None
    }

    /// The move to a position that is known to be an option, where [`Rules::move_between`] would have to search for it.
    fn legal_move_to(&self, _to: &R::Position) -> Option<R::Move> {
        None
    }

    /// The theorem, if any, that can prove a period of the values along row 0 of the table.
    fn periodicity(&self) -> Option<Theorem> {
        None
    }
}

/// [`Coordinates`] for a part whose type is not known.
pub(super) trait AnyCoordinates {
    fn at_point(&self, point: [u64; 2]) -> Option<Part>;
    fn point(&self) -> Option<[u64; 2]>;
    fn at_numbers(&self, numbers: &[u64]) -> Option<Part>;
    fn numbers(&self) -> Option<Vec<u64>>;
    /// The move to the position with these numbers, which must be an option.
    fn legal_move_to(&self, numbers: &[u64]) -> Option<Erased>;
    fn periodicity(&self) -> Option<Theorem>;
}

impl<R: Rules> AnyCoordinates for TypedPart<R> {
    fn at_point(&self, point: [u64; 2]) -> Option<Part> {
        Some(self.with(self.rules.properties().coordinates?.at_point(point)?))
    }

    fn point(&self) -> Option<[u64; 2]> {
        self.rules.properties().coordinates?.point_of(&self.at)
    }

    fn at_numbers(&self, numbers: &[u64]) -> Option<Part> {
        Some(self.with(self.rules.properties().coordinates?.at_numbers(numbers)?))
    }

    fn numbers(&self) -> Option<Vec<u64>> {
        self.rules.properties().coordinates?.numbers_of(&self.at)
    }

    fn legal_move_to(&self, numbers: &[u64]) -> Option<Erased> {
        let coordinates = self.rules.properties().coordinates?;
        let to = coordinates.at_numbers(numbers)?;
        coordinates.legal_move_to(&to).or_else(|| self.rules.move_between(&self.at, &to)).map(Erased::new)
    }

    fn periodicity(&self) -> Option<Theorem> {
        self.rules.properties().coordinates?.periodicity()
    }
}
