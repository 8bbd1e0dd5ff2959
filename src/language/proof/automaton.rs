//! Finite automata that read several whole numbers in step, a digit of each at a time, the most significant first.
//!
//! Each accepts a tuple with any count of leading zeros or with none, and is kept minimal.

use super::Obstacle;
use crate::solver::memo::uncached_steps;
use crate::solver::{Claim, Meter};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::Arc;

/// One of the numbers that an automaton reads.
pub type Track = u32;
/// A digit for each track, the first track's in bit 0.
pub type Letter = usize;
pub type Built<T = Automaton> = Result<T, Obstacle>;

const MOST_TRACKS: usize = 14;

/// How numbers are written. Addition is an automaton in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numeration {
    Binary,
    /// As a sum of 1, 2, 3, 5, 8 and so on, with no two neighbours (Zeckendorf).
    Fibonacci,
}

#[derive(Clone, Debug)]
pub struct Automaton {
    /// In rising order.
    pub(super) tracks: Vec<Track>,
    /// A row of letters for each state. It starts in state 0.
    next: Vec<u32>,
    pub(super) accepts: Vec<bool>,
    /// The state from which nothing is accepted, if it has one.
    dead: Option<u32>,
    _claim: Arc<Claim>,
}

impl Automaton {
    #[inline]
    pub(super) fn step(&self, state: u32, letter: Letter) -> u32 {
        self.next[(state as usize) << self.tracks.len() | letter]
    }

    pub fn is_empty(&self) -> bool {
        !self.accepts.contains(&true)
    }

    /// The same automaton on the tracks that are this much further on.
    pub fn moved_by(&self, tracks: Track) -> Self {
        Self { tracks: self.tracks.iter().map(|track| track + tracks).collect(), ..self.clone() }
    }

    /// What this automaton reads of each letter over `tracks`.
    pub(super) fn letters_within(&self, tracks: &[Track]) -> Vec<Letter> {
        let places = self.tracks.iter().map(|own| tracks.iter().position(|track| track == own)).collect_vec();
        let digit = |letter: Letter, place: &Option<usize>| place.map_or(0, |place| letter >> place & 1);
        (0..1 << tracks.len())
            .map(|letter| places.iter().rev().fold(0, |own, place| own << 1 | digit(letter, place)))
            .collect()
    }
}

/// Builds automata, and charges them to the budget.
pub struct Automata<'a> {
    pub numeration: Numeration,
    pub meter: &'a mut Meter,
    unused_track: Track,
}

impl<'a> Automata<'a> {
    /// The tracks below `reserved` are the caller's own.
    pub fn new(numeration: Numeration, reserved: Track, meter: &'a mut Meter) -> Self {
        Self { numeration, meter, unused_track: reserved }
    }

    /// Gives `work` at most this many steps. The answer is `None` if it needs more.
    pub fn within<T>(&mut self, steps: u64, work: impl FnOnce(&mut Automata) -> Built<T>) -> Built<Option<T>> {
        let Self { numeration, unused_track, .. } = *self;
        let attempt =
            |meter: &mut Meter| Obstacle::stops_apart(work(&mut Automata { numeration, meter, unused_track }));
        self.meter.within(steps, attempt)?.transpose()
    }

    pub fn new_track(&mut self) -> Track {
        self.unused_track += 1;
        self.unused_track - 1
    }

    /// The automaton of the states that `step` reaches, where `None` rejects for good.
    /// `size` gives the length of a state.
    pub(super) fn explore<S: Clone + Eq + Hash>(
        &mut self,
        tracks: Vec<Track>,
        start: S,
        mut step: impl FnMut(&S, Letter) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
        size: impl Fn(&S) -> usize,
    ) -> Built {
        if tracks.len() > MOST_TRACKS {
            return Err(Obstacle::beyond("it speaks of too many numbers at once"));
        }
        // Fibonacci digits never have two ones together, so a state also holds the last letter.
        let remembered = if self.numeration == Numeration::Fibonacci { Letter::MAX } else { 0 };
        let letters = 1 << tracks.len();
        let (mut states, mut numbers) = (vec![Some((start.clone(), 0)), None], FxHashMap::from_iter([((start, 0), 0)]));
        let (mut next, mut claim, mut done) = (Vec::new(), self.meter.claim(0)?, 0);
        while let Some(state) = states.get(done).cloned() {
            let length = state.as_ref().map_or(0, |(state, _)| size(state)) as u64;
            self.meter.spend(100 + letters as u64 * (45 + uncached_steps(done) + 18 * length))?;
            let known = states.len();
            for letter in 0..letters {
                let valid = state.as_ref().filter(|(_, last)| last & letter == 0);
                let reached = valid.and_then(|(state, _)| step(state, letter));
                next.push(reached.map_or(1, |state| {
                    *numbers.entry((state, letter & remembered)).or_insert_with_key(|key| {
                        states.push(Some(key.clone()));
                        states.len() as u32 - 1
                    })
                }));
            }
            let bytes = |(state, _): &(S, Letter)| 6 * size_of::<S>() + 12 * size(state) + 60;
            self.meter
                .grow(&mut claim, (16 * letters + states[known..].iter().flatten().map(bytes).sum::<usize>()) as u64)?;
            done += 1;
        }
        let accepts = states.iter().map(|state| state.as_ref().is_some_and(|(state, _)| accepts(state))).collect();
        drop((states, numbers));
        self.minimal(Automaton { tracks, next, accepts, dead: Some(1), _claim: claim.into() })
    }

    /// Moore's method: states stay together for as long as each letter takes them to states that are together.
    fn minimal(&mut self, whole: Automaton) -> Built {
        let (letters, count) = (1 << whole.tracks.len(), whole.accepts.len());
        let (mut classes, mut class_count) = (whole.accepts.iter().map(|&accepts| u32::from(accepts)).collect_vec(), 0);
        let mut rows = Vec::with_capacity(count * (letters + 1));
        loop {
            self.meter.spend(count as u64 * (4 * letters as u64 + 45 + uncached_steps(count)))?;
            rows.clear();
            for (row, &class) in whole.next.chunks(letters).zip(&classes) {
                rows.extend(row.iter().map(|&state| classes[state as usize]).chain([class]));
            }
            let mut seen: FxHashMap<&[u32], u32> = FxHashMap::default();
            for (row, class) in rows.chunks(letters + 1).zip(&mut classes) {
                let unused = seen.len() as u32;
                *class = *seen.entry(row).or_insert(unused);
            }
            if std::mem::replace(&mut class_count, seen.len()) == seen.len() {
                break;
            }
        }
        // The classes are numbered in the order of their first members.
        let members = (0..count).unique_by(|&state| classes[state]).collect_vec();
        let row = |&state: &usize| whole.next[state * letters..][..letters].iter().map(|&next| classes[next as usize]);
        Ok(Automaton {
            next: members.iter().flat_map(row).collect(),
            accepts: members.iter().map(|&state| whole.accepts[state]).collect(),
            dead: whole.dead.map(|dead| classes[dead as usize]),
            tracks: whole.tracks,
            _claim: self.meter.claim(4 * (members.len() * letters) as u64)?.into(),
        })
    }

    pub fn always(&mut self, truth: bool) -> Built {
        self.explore(Vec::new(), (), |(), _| Some(()), |()| truth, |()| 0)
    }

    /// Accepts where `join` holds of what the two accept.
    pub fn joined(&mut self, one: &Automaton, other: &Automaton, join: fn(bool, bool) -> bool) -> Built {
        let tracks = one.tracks.iter().merge(&other.tracks).dedup().copied().collect_vec();
        if tracks.len() > MOST_TRACKS {
            return Err(Obstacle::beyond("it speaks of too many numbers at once"));
        }
        let letters = [one, other].map(|own| own.letters_within(&tracks));
        let is_needed = [!join(false, false) && !join(false, true), !join(false, false) && !join(true, false)];
        let step = |&[left, right]: &[u32; 2], letter: Letter| {
            let [left, right] = [one.step(left, letters[0][letter]), other.step(right, letters[1][letter])];
            let is_lost = is_needed[0] && Some(left) == one.dead || is_needed[1] && Some(right) == other.dead;
            (!is_lost).then_some([left, right])
        };
        let accepts = |&[left, right]: &[u32; 2]| join(one.accepts[left as usize], other.accepts[right as usize]);
        self.explore(tracks, [0, 0], step, accepts, |_| 0)
    }

    pub fn and(&mut self, one: &Automaton, other: &Automaton) -> Built {
        self.joined(one, other, |one, other| one && other)
    }

    pub fn or(&mut self, one: &Automaton, other: &Automaton) -> Built {
        self.joined(one, other, |one, other| one || other)
    }

    pub fn but_not(&mut self, one: &Automaton, other: &Automaton) -> Built {
        self.joined(one, other, |one, other| one && !other)
    }

    pub fn not(&mut self, automaton: &Automaton) -> Built {
        let all = self.always(true)?;
        self.but_not(&all, automaton)
    }

    /// Accepts where there are numbers for the `hidden` tracks that make `whole` accept.
    pub fn exists(&mut self, hidden: &[Track], whole: &Automaton) -> Built {
        let (gone, kept): (Vec<Track>, Vec<Track>) = whole.tracks.iter().partition(|track| hidden.contains(track));
        if gone.is_empty() {
            return Ok(whole.clone());
        }
        let (shown, choices) = (whole.letters_within(&kept), whole.letters_within(&gone));
        let mut is_seen = vec![false; whole.accepts.len()];
        let mut step = |states: &Vec<u32>, letter: Letter| {
            let mut reached = Vec::new();
            for (&state, &choice) in states.iter().cartesian_product(&choices) {
                let next = whole.step(state, shown[letter] | choice);
                if Some(next) != whole.dead && !std::mem::replace(&mut is_seen[next as usize], true) {
                    reached.push(next);
                }
            }
            reached.iter().for_each(|&state| is_seen[state as usize] = false);
            reached.sort_unstable();
            (!reached.is_empty()).then_some(reached)
        };
        // The hidden numbers may be longer than the others, which then start with zeros.
        let mut start = vec![0];
        while let Some(more) = step(&start, 0).filter(|more| more.len() > start.len()) {
            self.meter.spend((4 * more.len() * choices.len()) as u64)?;
            start = more;
        }
        let accepts = |states: &Vec<u32>| states.iter().any(|&state| whole.accepts[state as usize]);
        self.explore(kept, start, step, accepts, |states| 2 + states.len() * (choices.len() + 2) / 4)
    }
}
