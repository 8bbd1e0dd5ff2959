//! The automata that arithmetic is made from, and the numbers that an automaton accepts.

use super::automaton::{Automata, Automaton, Built, Letter, Numeration, Track};
use crate::solver::period::Period;
use itertools::Itertools;
use num_bigint::BigUint;
use std::collections::VecDeque;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Equal,
    AtMost,
}

/// What the digits so far are worth, and what they would be worth one place lower.
type Prefix = [i64; 2];

impl Numeration {
    /// The worth of each place, from the lowest.
    fn places(self) -> impl Iterator<Item = BigUint> {
        let next = move |[place, above]: &[BigUint; 2]| {
            Some([above.clone(), if self == Self::Binary { above + above } else { place + above }])
        };
        std::iter::successors(Some([1u8, 2].map(BigUint::from)), next).map(|[place, _]| place)
    }

    /// Enough places for any number of a position, the highest first.
    fn small_places(self) -> &'static [u64] {
        static PLACES: LazyLock<[Vec<u64>; 2]> = LazyLock::new(|| {
            [Numeration::Binary, Numeration::Fibonacci].map(|numeration| {
                let places = numeration.places().map_while(|place| u64::try_from(place).ok());
                places.take_while(|&place| place < 1 << 62).collect_vec().into_iter().rev().collect()
            })
        });
        &PLACES[self as usize]
    }

    #[inline]
    fn with_digit(self, [worth, lower]: Prefix, digit: i64) -> Prefix {
        match self {
            Self::Binary => [2 * worth + digit, 0],
            Self::Fibonacci => [worth + lower + digit, worth + digit],
        }
    }

    /// Whether the worth is above `bound` for good, if no later digit is below `-fall`.
    fn stays_above(self, [worth, lower]: Prefix, bound: i64, fall: i64) -> bool {
        worth > bound && if self == Self::Binary { worth >= fall } else { worth >= 2 * fall && lower >= fall }
    }
}

impl Automata<'_> {
    /// Compares a sum of multiples of tracks, which must be in rising order, with a bound. Its size grows with each.
    pub fn linear(&mut self, factors: &[(Track, i64)], relation: Relation, bound: i64) -> Built {
        let (tracks, factors): (Vec<Track>, Vec<i64>) = factors.iter().copied().unzip();
        let digit = |letter: Letter| (0..).zip(&factors).map(|(bit, factor)| factor * (letter >> bit & 1) as i64).sum();
        let [fall, rise] = [-1, 1].map(|sign| factors.iter().map(|factor| (sign * factor).max(0)).sum::<i64>());
        let numeration = self.numeration;
        // A state of `None` is below the bound for good.
        let step = |worth: &Option<Prefix>, letter: Letter| {
            let Some(worth) = worth.map(|worth| numeration.with_digit(worth, digit(letter))) else { return Some(None) };
            if numeration.stays_above(worth.map(|part| -part), -bound, rise) {
                (relation == Relation::AtMost).then_some(None)
            } else {
                (!numeration.stays_above(worth, bound, fall)).then_some(Some(worth))
            }
        };
        let accepts = |worth: &Option<Prefix>| {
            worth.is_none_or(|[worth, _]| worth == bound || relation == Relation::AtMost && worth < bound)
        };
        self.explore(tracks, Some([0, 0]), step, accepts, |_| 0)
    }

    pub fn constant(&mut self, track: Track, number: &BigUint) -> Built {
        let (places, mut rest) = (self.numeration.places().take_while(|place| place <= number), number.clone());
        let mut take = |place: BigUint| (place <= rest).then(|| rest -= place).is_some();
        let digits = places.collect_vec().into_iter().rev().map(|place| Letter::from(take(place))).collect_vec();
        let step = |&read: &usize, letter: Letter| match (read, letter) {
            (0, 0) => Some(0),
            _ => (digits.get(read) == Some(&letter)).then_some(read + 1),
        };
        self.explore(vec![track], 0, step, |&read| read == digits.len(), |_| 0)
    }

    /// In binary, whether the nim-sum of three tracks is 0.
    pub fn nim_sum_is_zero(&mut self, tracks: [Track; 3]) -> Built {
        let step = |(): &(), letter: Letter| letter.count_ones().is_multiple_of(2).then_some(());
        self.explore(tracks.into_iter().sorted().collect(), (), step, |()| true, |()| 0)
    }

    /// Whether the later of two tracks is the earlier with a 0 after its digits.
    pub fn shifted(&mut self, tracks: [Track; 2]) -> Built {
        let step = |&due: &Letter, letter: Letter| (letter & 1 == due).then_some(letter >> 1);
        self.explore(tracks.into(), 0, step, |&due| due == 0, |_| 0)
    }

    pub fn has_at_most_one_digit(&mut self, track: Track) -> Built {
        self.explore(vec![track], 0, |ones, letter| Some(ones + letter).filter(|&ones| ones < 2), |_| true, |_| 0)
    }

    /// The numbers at which a sequence that has this period is true. `terms` must reach the end of its first lap.
    pub fn periodic(&mut self, track: Track, period: Period, terms: &[bool]) -> Built {
        let numeration = self.numeration;
        let step = |&worth: &Prefix, letter: Letter| {
            Some(numeration.with_digit(worth, letter as i64).map(|part| period.fold(part as u64) as i64))
        };
        self.explore(vec![track], [0, 0], step, |&[worth, _]| terms[worth as usize], |_| 0)
    }
}

impl Automaton {
    /// Track 0 reads the first of `numbers`, and so on. Each must be below 2^62.
    pub fn holds(&self, numeration: Numeration, numbers: &[u64]) -> bool {
        let mut rests: smallvec::SmallVec<[u64; 8]> =
            self.tracks.iter().map(|&track| numbers[track as usize]).collect();
        let state = numeration.small_places().iter().fold(0, |state, &place| {
            let letter = rests.iter_mut().rev().fold(0, |letter, rest| {
                let has_it = *rest >= place;
                *rest -= if has_it { place } else { 0 };
                letter << 1 | Letter::from(has_it)
            });
            self.step(state, letter)
        });
        self.accepts[state as usize]
    }

    /// The least number that an automaton of at most one track accepts.
    pub fn least(&self, numeration: Numeration) -> Option<BigUint> {
        let mut came_from = vec![None; self.accepts.len()];
        let mut queue = VecDeque::from([0]);
        while let Some(state) = queue.pop_front() {
            if self.accepts[state as usize] {
                let path = std::iter::successors(came_from[state as usize], |&(state, _)| came_from[state as usize]);
                return Some(path.zip(numeration.places()).map(|((_, digit), place)| place * digit).sum());
            }
            for digit in 0..1usize << self.tracks.len() {
                let next = self.step(state, digit);
                if next != 0 && came_from[next as usize].is_none() {
                    came_from[next as usize] = Some((state, digit));
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// At most `most` of the tuples that it accepts, among those of numbers that a position can have.
    pub fn members(&self, numeration: Numeration, most: usize) -> Vec<Vec<u64>> {
        let (places, letters) = (numeration.small_places(), 0..1 << self.tracks.len());
        // For each count of places left, the states from which that many letters can end in acceptance.
        let one_earlier = |later: &Vec<bool>| {
            let can_end = |state: u32| letters.clone().any(|letter| later[self.step(state, letter) as usize]);
            Some((0..later.len() as u32).map(can_end).collect())
        };
        let can_end = std::iter::successors(Some(self.accepts.clone()), one_earlier).take(places.len()).collect_vec();
        let (mut found, mut unfinished) = (Vec::new(), vec![(0, 0, vec![0; self.tracks.len()])]);
        while let Some((read, state, numbers)) = unfinished.pop().filter(|_| found.len() < most) {
            let Some(place) = places.get(read) else {
                found.push(numbers);
                continue;
            };
            for (letter, next) in letters.clone().map(|letter| (letter, self.step(state, letter))) {
                if can_end[places.len() - 1 - read][next as usize] {
                    let with_digit =
                        (0..).zip(&numbers).map(|(bit, number)| number + place * (letter >> bit & 1) as u64);
                    unfinished.push((read + 1, next, with_digit.collect()));
                }
            }
        }
        found
    }
}
