//! The [`Rules`] of a game read from a rule file.

pub(super) mod cursor;
mod cycles;
mod fast;
mod heap;
mod lattice;
mod runs;
mod shared_lines;
mod sieve;
pub(super) mod table;
#[cfg(test)]
mod tests;

use crate::kit::rule_file::RuleText;
use crate::language::{Ending, MOST_NUMBERS, Program};
use crate::solver::memo::index_near_origin;
use crate::solver::values::Partizan;
use crate::solver::{
    Coordinates, FastPath, Loopy, MoveSource, Moves, Outcome, Play, Properties, Rules, SearchInTurn, Side,
};
use crate::text::TextError;
use cursor::{Cursor, CursorMoves, Destination};
use cycles::{Cycles, locked};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex};

/// A fruitless search for a further move is remembered if it took more steps than this.
const SLOW_STEPS: u64 = 200_000;
/// The work that finding the move under the pointer may take.
const MOST_WORK_FOR_A_POINTER: u64 = 1_000_000;
const MOST_REMEMBERED: usize = 1000;

/// A position, and also the move to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    values: [u64; MOST_NUMBERS],
    count: usize,
}

impl Numbers {
    pub fn zeros(count: usize) -> Self {
        Self { values: [0; MOST_NUMBERS], count }
    }

    /// Keeps at most the first [`MOST_NUMBERS`] numbers.
    pub fn of(numbers: &[u64]) -> Self {
        let mut kept = Self::zeros(numbers.len().min(MOST_NUMBERS));
        kept.iter_mut().zip(numbers).for_each(|(kept, &number)| *kept = number);
        kept
    }
}

impl Destination for Numbers {
    #[inline]
    fn zeros(count: usize) -> Self {
        Self::zeros(count)
    }
}

impl Deref for Numbers {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.values[..self.count]
    }
}

impl DerefMut for Numbers {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.values[..self.count]
    }
}

impl Hash for Numbers {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|&number| state.write_u64(number));
    }
}

#[derive(Debug)]
struct RuleFile {
    origin: RuleText,
    program: Program,
    fingerprint: u64,
    cycles: Mutex<Cycles>,
    /// The number of moves of each position at which it was slow to find that there are no more. The window lists moves
    /// in every frame, and must not repeat that search.
    exhausted: Mutex<FxHashMap<(Numbers, Option<Side>), usize>>,
}

#[derive(Clone, Debug)]
pub struct RuleGame {
    file: Arc<RuleFile>,
    /// Whether Left has the moves that the file gives to Right, and Right those of Left.
    pub(super) is_negated: bool,
}

impl RuleGame {
    pub fn new(text: &str, name: Option<&str>, settings: &[(String, i64)]) -> Result<Self, TextError> {
        let program = Program::read(text, settings)?;
        let (fingerprint, name) = (FxBuildHasher.hash_one((text, &program.axes)), name.map(String::from));
        let origin = RuleText { text: text.into(), name };
        let file = RuleFile { origin, program, fingerprint, cycles: Mutex::default(), exhausted: Mutex::default() };
        Ok(Self { file: file.into(), is_negated: false })
    }

    /// Other rules, with their sides swapped if these have theirs.
    fn followed_by(&self, other: Self) -> Self {
        Self { is_negated: self.is_negated && other.program().is_partizan, ..other }
    }

    pub(super) fn side_in_file(&self, side: Side) -> Side {
        if self.is_negated { side.other() } else { side }
    }

    pub fn source(&self) -> &str {
        &self.file.origin.text
    }

    pub fn origin(&self) -> &RuleText {
        &self.file.origin
    }

    pub fn program(&self) -> &Program {
        &self.file.program
    }

    pub fn dimensions(&self) -> usize {
        self.program().axes.names.len()
    }

    /// Whether its moves are rays and steps, whose values are quick to find.
    pub(super) fn is_of_rays_and_steps(&self) -> bool {
        lattice::offsets_in_rules(self.program()).is_some()
    }

    /// The params whose values differ from the file's defaults.
    pub fn settings(&self) -> Vec<(String, i64)> {
        let params = self.program().axes.constants.iter().zip(&self.program().defaults);
        params.filter(|((_, set), default)| set != *default).map(|(param, _)| param.clone()).collect()
    }

    /// The text with each param as it is now set.
    pub fn source_as_set(&self) -> String {
        let (program, mut text) = (self.program(), self.source().to_owned());
        for (index, (_, set)) in program.axes.constants.iter().enumerate().rev() {
            if *set != program.defaults[index] {
                text.replace_range(program.default_places[index].clone(), &set.to_string());
            }
        }
        text
    }

    /// Fails if the start depends on the params, and is no position with these.
    pub fn with_params(&self, changed: impl IntoIterator<Item = (String, i64)>) -> Result<Self, TextError> {
        let settings: Vec<_> = self.settings().into_iter().chain(changed).collect();
        Self::new(self.source(), self.origin().name.as_deref(), &settings).map(|other| self.followed_by(other))
    }

    /// Reads edited text as new rules. A param keeps its value unless its name or default has changed.
    pub fn rewritten(&self, text: &str) -> Result<Self, TextError> {
        let (mut settings, declared) = (self.settings(), Program::read(text, &[])?.axes.constants);
        let default_of = |name: &str| {
            self.program().axes.constants.iter().zip(&self.program().defaults).find(|(param, _)| param.0 == name)
        };
        settings.retain(|(name, _)| {
            default_of(name).is_some_and(|(_, &default)| declared.contains(&(name.clone(), default)))
        });
        Self::new(text, None, &settings).map(|other| self.followed_by(other))
    }

    /// Where to start when game text does not say: where the file says,
    /// or else at the origin if play leads away from it.
    pub fn start(&self) -> Numbers {
        let origin = Numbers::zeros(self.dimensions());
        match self.dimensions() {
            _ if let Some(start) = &self.program().start => Numbers::of(start),
            _ if self.all_moves(&origin).any(|to| to != origin) => origin,
            1 => Numbers::of(&[20]),
            2 => Numbers::of(&[7, 10]),
            count => Numbers::of(&[3, 5, 6, 2, 1, 1, 1, 1][..count]),
        }
    }

    /// Looks for the move to `to`, giving up after `most_work`. Unlike `all_moves`, it stores none of the moves it
    /// passes.
    fn find_move(&self, from: &Numbers, to: &Numbers, most_work: u64) -> Option<Numbers> {
        let mut cursor = Cursor::at(self.program(), from, None).ok()??;
        while cursor.work < most_work {
            if cursor.next(self.program()).ok()?? == *to {
                return Some(*to);
            }
        }
        None
    }

    pub fn ending_at(&self, at: &Numbers) -> Option<Ending> {
        cursor::ending(self.program(), &cursor::slots_of(at)).ok()?
    }

    /// The outcome of a position with no move, given the ending that holds there, if one does.
    pub(super) fn outcome_at_the_end(&self, ending: Option<Ending>, play: Play, mover: Side) -> Outcome {
        match ending {
            Some(ending) => ending.outcome(self.side_in_file(mover)),
            None if self.program().draws_if_stuck => Outcome::Draw,
            None => if self.program().is_misere { Play::Misere } else { play }.when_stuck(),
        }
    }

    /// The properties that follow from the file alone, whatever its positions are.
    pub(super) fn file_properties<R: Rules>(&self) -> Properties<'_, R> {
        let program = self.program();
        let why_not_summable = match program.ends_in_its_own_way() {
            true if program.is_misere => {
                Some("These rules say `misere` themselves, so they cannot be summed or switched.")
            }
            true => Some(
                "These rules say for themselves who wins at the end, so they are neither summed nor played misère.",
            ),
            false => None,
        };
        Properties {
            may_never_end: !program.shrinks,
            why_not_summable,
            has_winning_positions: !program.endings.is_empty(),
            may_end_in_a_draw: program.may_end_in_a_draw(),
            ..Properties::default()
        }
    }

    /// The moves of one side or of both, each once. The list ends at a fault, which only [`Rules::moves`] reports.
    fn listed(&self, at: Numbers, side: Option<Side>) -> Moves<Numbers> {
        let (game, mut seen, key) = (self.file.clone(), FxHashSet::default(), (at, side));
        let count = locked(&game.exhausted).get(&key).copied().unwrap_or(usize::MAX);
        let Ok(Some(mut cursor)) = Cursor::at(&game.program, &at, side) else { return Box::new(std::iter::empty()) };
        let next = move || {
            let before = cursor.work;
            let to = cursor.next_where(&game.program, |&to| seen.insert(to)).ok().flatten();
            if to.is_none() && cursor.work - before > SLOW_STEPS {
                let mut exhausted = locked(&game.exhausted);
                if exhausted.len() == MOST_REMEMBERED {
                    exhausted.clear();
                }
                exhausted.insert(key, seen.len());
            }
            to
        };
        Box::new(std::iter::from_fn(next).fuse().take(count))
    }

    /// The positions that one line of the file leads to, as far as a pointer's work finds them.
    pub(super) fn moves_of_line(&self, at: &Numbers, line: usize) -> Vec<Numbers> {
        let clauses = &self.program().clauses;
        let own =
            clauses.partition_point(|clause| clause.line < line)..clauses.partition_point(|clause| clause.line <= line);
        let mut cursor = Cursor::over(own, cursor::slots_of(at), None);
        let next = || (cursor.work < MOST_WORK_FOR_A_POINTER).then(|| cursor.next(self.program()).ok()?)?;
        std::iter::from_fn(next).take_while(|_| self.ending_at(at).is_none()).collect()
    }
}

/// Rules are equal if their text and params are. The name of their file is ignored.
impl PartialEq for RuleGame {
    fn eq(&self, other: &Self) -> bool {
        let has_same_sides = self.is_negated == other.is_negated;
        let [own, other] = [self, other].map(|game| &*game.file);
        has_same_sides
            && (std::ptr::eq(own, other)
                || own.origin.text == other.origin.text && own.program.axes == other.program.axes)
    }
}

impl Eq for RuleGame {}

impl Hash for RuleGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.file.fingerprint);
    }
}

impl Rules for RuleGame {
    type Position = Numbers;
    type Move = Numbers;

    fn moves(&self, at: &Numbers, side: Option<Side>) -> impl MoveSource<Self> + use<> {
        CursorMoves(Cursor::at(self.program(), at, side.map(|side| self.side_in_file(side))))
    }

    fn all_moves(&self, &at: &Numbers) -> Moves<Numbers> {
        self.listed(at, None)
    }

    fn own_moves(&self, &at: &Numbers, side: Side) -> Moves<Numbers> {
        self.listed(at, Some(self.side_in_file(side)))
    }

    #[inline]
    fn after(&self, _: &Numbers, to: &Numbers) -> Numbers {
        *to
    }

    fn move_between(&self, from: &Numbers, to: &Numbers) -> Option<Numbers> {
        self.find_move(from, to, u64::MAX)
    }

    fn ending(&self, at: &Numbers, play: Play, mover: Side) -> Outcome {
        self.outcome_at_the_end(self.ending_at(at), play, mover)
    }

    #[inline]
    fn dense_index(&self, at: &Numbers) -> Option<usize> {
        index_near_origin(at)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties {
            loopy: if self.program().shrinks { None } else { Some(self) },
            coordinates: Some(self),
            move_between_bounded: Some(|rules, from, to| rules.find_move(from, to, MOST_WORK_FOR_A_POINTER)),
            partizan: self.program().is_partizan.then_some(self),
            convert_position: Some(|rules, _, at| rules.at_numbers(at)),
            steps_a_move: 25,
            ..self.file_properties()
        }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        let program = self.program();
        if program.is_partizan {
            Some(Box::new(SearchInTurn::new(self, play)))
        } else if program.shrinks && !program.may_end_in_a_draw() {
            Some(Box::new(fast::RuleTables::new(self, play)))
        } else {
            Some(Box::new(shared_lines::SharedLines::new(self, play)?))
        }
    }
}

impl Partizan<Self> for RuleGame {
    fn is_partizan(&self, _: &Numbers) -> bool {
        true
    }

    fn negative(&self, &at: &Numbers) -> (Self, Numbers) {
        (Self { is_negated: !self.is_negated, ..self.clone() }, at)
    }
}

impl Coordinates<Self> for RuleGame {
    fn at_point(&self, point: [u64; 2]) -> Option<Numbers> {
        point.get(..self.dimensions()).map(Numbers::of)
    }

    fn point_of(&self, at: &Numbers) -> Option<[u64; 2]> {
        (at.len() <= 2).then(|| [at.values[0], at.values[1]])
    }

    fn at_numbers(&self, numbers: &[u64]) -> Option<Numbers> {
        (numbers.len() == self.dimensions()).then(|| Numbers::of(numbers))
    }

    fn legal_move_to(&self, to: &Numbers) -> Option<Numbers> {
        Some(*to)
    }

    fn numbers_of(&self, at: &Numbers) -> Option<Vec<u64>> {
        Some(at.to_vec())
    }
}

impl Loopy<Self> for RuleGame {
    fn may_cycle(&self, at: &Numbers) -> bool {
        locked(&self.file.cycles).reached_from(self.program(), *at)
    }

    fn note_cycle(&self) {
        locked(&self.file.cycles).has_met_one = true;
    }
}
