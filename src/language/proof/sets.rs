//! Sets of positions as automata, and questions about them.

use super::automaton::{Automata, Automaton, Built, Numeration, Track};
use super::terms::Term;
use crate::language::MOST_NUMBERS;
use crate::solver::{Meter, Stop};
use num_bigint::BigUint;

/// The tracks of a position start at 0, and those of the position after a move here.
pub const AFTER: Track = MOST_NUMBERS as Track;

/// A position's sum, or one of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Sum,
    Number(usize),
}

pub fn automata(numeration: Numeration, meter: &mut Meter) -> Automata<'_> {
    Automata::new(numeration, 2 * AFTER, meter)
}

pub fn tracks(first: Track, count: usize) -> Vec<Track> {
    (first..).take(count).collect()
}

/// The terms of a position's numbers.
pub fn position(count: usize) -> Vec<Term> {
    tracks(0, count).into_iter().map(Term::track).collect()
}

impl Quantity {
    pub fn on(self, first: Track, count: usize) -> Built<Term> {
        match self {
            Self::Sum => tracks(first, count)
                .into_iter()
                .try_fold(Term::default(), |sum, track| sum.plus(1, &Term::track(track))),
            Self::Number(index) => Ok(Term::track(first + index as Track)),
        }
    }
}

impl Automata<'_> {
    pub fn any(&mut self, all: &[Automaton]) -> Built {
        all.iter().try_fold(self.always(false)?, |some, more| self.or(&some, more))
    }

    /// The values that a natural term takes on a set of positions, and the track that reads them.
    fn values_on(&mut self, set: &Automaton, term: &Term, count: usize) -> Built<(Automaton, Track)> {
        let track = self.new_track();
        let is_its_value = self.equal(&Term::track(track), term)?;
        Ok((self.exists_with(&tracks(0, count), set, &is_its_value)?, track))
    }

    /// The largest sum of a position in the set, if there is a bound.
    pub fn largest_sum(&mut self, set: &Automaton, count: usize) -> Built<Option<BigUint>> {
        let (sums, track) = self.values_on(set, &Quantity::Sum.on(0, count)?, count)?;
        let bound = Term::track(self.new_track());
        let is_above = self.less(&bound, &Term::track(track))?;
        let is_passed = self.exists_with(&[track], &sums, &is_above)?;
        Ok(self.not(&is_passed)?.least(self.numeration))
    }

    /// The member of a set that is least in each of these quantities in turn, and then in each of its numbers.
    pub fn least_position(&mut self, set: &Automaton, order: &[Quantity], count: usize) -> Built<Vec<BigUint>> {
        let (mut set, mut found) = (set.clone(), Vec::new());
        for quantity in order.iter().copied().chain((0..count).map(Quantity::Number)) {
            let term = quantity.on(0, count)?;
            let least = self.values_on(&set, &term, count)?.0.least(self.numeration).ok_or(Stop::Failed)?;
            set = self.equal_to_number(&term, &least).and_then(|is_least| self.and(&set, &is_least))?;
            found.push(least);
        }
        Ok(found.split_off(order.len()))
    }

    pub fn only(&mut self, numbers: &[BigUint]) -> Built {
        (0..).zip(numbers).try_fold(self.always(true)?, |so_far, (track, number)| {
            self.constant(track, number).and_then(|is_it| self.and(&so_far, &is_it))
        })
    }

    pub fn contains(&mut self, set: &Automaton, numbers: &[BigUint]) -> Built<bool> {
        Ok(!self.only(numbers).and_then(|only| self.and(set, &only))?.is_empty())
    }

    /// Whether adding `step` to one number never changes membership of the set, where that number is at least `start`.
    pub fn repeats(&mut self, set: &Automaton, start: u64, step: u64, count: usize) -> Built<bool> {
        let differs = self.joined(set, &set.moved_by(AFTER), |one, other| one != other)?;
        for axis in 0..count {
            let mut pairs = self.at_most(&Term::constant(start), &Term::track(axis as Track))?;
            for (index, before) in position(count).iter().enumerate() {
                let after = before.plus_constant(if index == axis { step.into() } else { 0 })?;
                pairs = self
                    .equal(&Term::track(AFTER + index as Track), &after)
                    .and_then(|is_it| self.and(&pairs, &is_it))?;
            }
            if !self.and(&pairs, &differs)?.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
