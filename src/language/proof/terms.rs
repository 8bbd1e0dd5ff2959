//! Whole numbers that depend on the tracks, and comparisons between them.

use super::Obstacle;
use super::automaton::{Automata, Automaton, Built, Numeration, Track};
use super::numbers::Relation;
use itertools::Itertools;
use num_bigint::BigUint;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A larger constant gets a track of its own, since a linear automaton grows with its bound.
const SMALL_CONSTANT: u128 = 40;
/// No automaton with a larger factor would fit in memory.
const LARGEST_FACTOR: i128 = 1 << 32;

/// Tracks that stand for the result of an operation, and the automaton that gives them their one value.
struct Definition {
    tracks: Vec<Track>,
    automaton: Automaton,
}

/// A constant plus multiples of tracks. It may be negative, though no track is.
#[derive(Clone, Default)]
pub struct Term {
    factors: BTreeMap<Track, i128>,
    constant: i128,
    definitions: Vec<Rc<Definition>>,
    /// Whether it is known never to be negative, though its factors do not show that.
    is_known_natural: bool,
}

fn too_large() -> Obstacle {
    Obstacle::beyond("its constants are too large")
}

impl Term {
    pub fn constant(constant: impl Into<i128>) -> Self {
        Self { constant: constant.into(), ..Self::default() }
    }

    pub fn track(track: Track) -> Self {
        Self { factors: [(track, 1)].into(), ..Self::default() }
    }

    pub fn as_constant(&self) -> Option<i128> {
        self.factors.is_empty().then_some(self.constant)
    }

    pub fn is_natural(&self) -> bool {
        self.is_known_natural || self.constant >= 0 && self.factors.values().all(|&factor| factor >= 0)
    }

    /// Adds `times` the other.
    pub fn plus(&self, times: i128, other: &Self) -> Built<Self> {
        let add = |own: i128, other: i128| {
            let sum = other.checked_mul(times).and_then(|more| own.checked_add(more));
            sum.filter(|sum| sum.unsigned_abs() < 1 << 120).ok_or_else(too_large)
        };
        let mut factors = self.factors.clone();
        for (&track, &factor) in &other.factors {
            factors.insert(track, add(factors.get(&track).copied().unwrap_or(0), factor)?);
        }
        factors.retain(|_, factor| *factor != 0);
        let is_used = |definition: &&Rc<Definition>| definition.tracks.iter().any(|track| factors.contains_key(track));
        let definitions = self.definitions.iter().chain(&other.definitions).filter(is_used);
        Ok(Self {
            definitions: definitions.unique_by(|definition| definition.tracks[0]).cloned().collect(),
            constant: add(self.constant, other.constant)?,
            is_known_natural: self.is_natural() && other.is_natural() && times >= 0,
            factors,
        })
    }

    pub fn times(&self, factor: i128) -> Built<Self> {
        Self::default().plus(factor, self)
    }

    pub fn plus_constant(&self, constant: i128) -> Built<Self> {
        self.plus(1, &Self::constant(constant))
    }
}

impl Automata<'_> {
    /// Compares a term with 0.
    fn compared(&mut self, term: &Term, relation: Relation) -> Built {
        let small = |(&track, &factor): (&Track, &i128)| {
            (factor.abs() <= LARGEST_FACTOR).then_some((track, factor as i64)).ok_or_else(too_large)
        };
        let mut factors: Vec<(Track, i64)> = term.factors.iter().map(small).try_collect()?;
        let mut automaton = if term.constant.unsigned_abs() <= SMALL_CONSTANT {
            self.linear(&factors, relation, -term.constant as i64)?
        } else {
            let track = self.new_track();
            factors.push((track, term.constant.signum() as i64));
            let constant = self.constant(track, &term.constant.unsigned_abs().into())?;
            let with_track = self.linear(&factors, relation, 0)?;
            self.exists_with(&[track], &with_track, &constant)?
        };
        for definition in &term.definitions {
            automaton = self.exists_with(&definition.tracks, &automaton, &definition.automaton)?;
        }
        Ok(automaton)
    }

    /// Accepts where there are numbers for the `hidden` tracks that make both accept.
    pub fn exists_with(&mut self, hidden: &[Track], one: &Automaton, other: &Automaton) -> Built {
        let both = self.and(one, other)?;
        self.exists(hidden, &both)
    }

    pub fn equal(&mut self, left: &Term, right: &Term) -> Built {
        self.compared(&left.plus(-1, right)?, Relation::Equal)
    }

    pub fn at_most(&mut self, left: &Term, right: &Term) -> Built {
        self.compared(&left.plus(-1, right)?, Relation::AtMost)
    }

    pub fn less(&mut self, left: &Term, right: &Term) -> Built {
        self.at_most(&left.plus_constant(1)?, right)
    }

    pub fn equal_to_number(&mut self, term: &Term, number: &BigUint) -> Built {
        self.of_terms([term], |automata, [track]| automata.constant(track, number))
    }

    /// Applies an automaton of tracks to terms. It rejects where one of them is negative.
    pub fn of_terms<const N: usize>(
        &mut self,
        terms: [&Term; N],
        of_tracks: impl FnOnce(&mut Self, [Track; N]) -> Built,
    ) -> Built {
        let tracks = terms.map(|_| self.new_track());
        let mut automaton = of_tracks(self, tracks)?;
        for (term, track) in terms.into_iter().zip(tracks) {
            let value = self.equal(&Term::track(track), term)?;
            automaton = self.exists_with(&[track], &automaton, &value)?;
        }
        Ok(automaton)
    }

    /// A new unknown, its tracks, and the automaton that gives it one spelling:
    /// one that may be negative is a difference.
    pub fn unknown(&mut self, is_natural: bool) -> Built<(Term, Vec<Track>, Automaton)> {
        let above = self.new_track();
        if is_natural {
            return Ok((Term::track(above), vec![above], self.always(true)?));
        }
        let below = self.new_track();
        let (is_not_above, is_not_below) = (self.constant(above, &0u8.into())?, self.constant(below, &0u8.into())?);
        Ok((
            Term::track(above).plus(-1, &Term::track(below))?,
            vec![above, below],
            self.or(&is_not_above, &is_not_below)?,
        ))
    }

    /// The number for which `relation` holds. There must always be exactly one.
    fn the_number(&mut self, is_natural: bool, relation: impl FnOnce(&mut Self, &Term) -> Built) -> Built<Term> {
        let (term, tracks, spelling) = self.unknown(is_natural)?;
        let relation = relation(self, &term)?;
        let automaton = self.and(&relation, &spelling)?;
        Ok(Term { definitions: vec![Definition { tracks, automaton }.into()], ..term })
    }

    /// The first term where the condition holds, and else the second.
    pub fn either(&mut self, condition: &Automaton, terms: [&Term; 2], is_natural: bool) -> Built<Term> {
        self.the_number(is_natural || terms.iter().all(|term| term.is_natural()), |automata, result| {
            let (first, second) = (automata.equal(result, terms[0])?, automata.equal(result, terms[1])?);
            let (first, second) = (automata.and(&first, condition)?, automata.but_not(&second, condition)?);
            automata.or(&first, &second)
        })
    }

    pub fn is_negative(&mut self, term: &Term) -> Built {
        self.less(term, &Term::default())
    }

    /// The quotient, rounded down. The divisor must not be 0.
    pub fn quotient(&mut self, term: &Term, divisor: i128) -> Built<Term> {
        let (term, divisor) = (term.times(divisor.signum())?, divisor.abs());
        if divisor == 1 {
            return Ok(term);
        }
        self.the_number(term.is_natural(), |automata, quotient| {
            let multiple = quotient.times(divisor)?;
            let fits = automata.at_most(&multiple, &term)?;
            let next_fits = automata.at_most(&multiple.plus_constant(divisor)?, &term)?;
            automata.but_not(&fits, &next_fits)
        })
    }

    pub fn remainder(&mut self, term: &Term, divisor: i128) -> Built<Term> {
        let quotient = self.quotient(term, divisor)?;
        Ok(Term { is_known_natural: divisor > 0, ..term.plus(-divisor, &quotient)? })
    }

    /// Extends an operation on natural numbers to all, where turning `size` negative turns the result r into -1 - r.
    fn with_sign(&mut self, is_negative: &Automaton, result: &Term) -> Built<Term> {
        if is_negative.is_empty() {
            return Ok(result.clone());
        }
        self.either(is_negative, [&Term::constant(-1).plus(-1, result)?, result], false)
    }

    pub fn nim_sum(&mut self, left: &Term, right: &Term) -> Built<Term> {
        self.needs(Numeration::Binary)?;
        // A negative number counts as the complement of its bits, as it does when a rule is run.
        let mut bits_of = |term: &Term| -> Built<(Automaton, Term)> {
            let is_negative = self.is_negative(term)?;
            Ok((is_negative.clone(), self.with_sign(&is_negative, term)?))
        };
        let ((left_sign, left), (right_sign, right)) = (bits_of(left)?, bits_of(right)?);
        let sum =
            self.the_number(true, |automata, sum| automata.of_terms([&left, &right, sum], Self::nim_sum_is_zero))?;
        let is_negative = self.joined(&left_sign, &right_sign, |left, right| left != right)?;
        self.with_sign(&is_negative, &sum)
    }

    /// ⌊term × φ⌋. For n above 0, that is one more than the Fibonacci digits of n − 1 with a 0 after them.
    pub fn golden_multiple(&mut self, term: &Term) -> Built<Term> {
        self.needs(Numeration::Fibonacci)?;
        let (is_negative, zero) = (self.is_negative(term)?, Term::default());
        let size = if is_negative.is_empty() {
            term.clone()
        } else {
            self.either(&is_negative, [&term.times(-1)?, term], true)?
        };
        let multiple = self.the_number(true, |automata, multiple| {
            let above_zero =
                automata.of_terms([&size.plus_constant(-1)?, &multiple.plus_constant(-1)?], Self::shifted)?;
            let (size_is_zero, is_zero) = (automata.equal(&size, &zero)?, automata.equal(multiple, &zero)?);
            let at_zero = automata.and(&size_is_zero, &is_zero)?;
            automata.or(&above_zero, &at_zero)
        })?;
        self.with_sign(&is_negative, &multiple)
    }

    pub fn needs(&self, numeration: Numeration) -> Built<()> {
        if self.numeration == numeration { Ok(()) } else { Err(Obstacle::OtherNumeration) }
    }
}
