//! The [`Rules`] of a game on a list.

use super::fast::ListSolver;
use super::moves::ListMoves;
use crate::games::rule::RuleGame;
use crate::games::rule::rules::cursor::{self, Destination};
use crate::language::program::{Arrangement, LONGEST_LIST, MOST_PICKED, TOTALS};
use crate::language::{Ending, Program, Slots};
use crate::solver::values::Partizan;
use crate::solver::{
    Coordinates, CycleGuess, FastPath, Loopy, Meter, MoveSource, Moves, Outcome, Play, Properties, Rules, Side, Stop,
    until_failure,
};
use itertools::Itertools;
use smallvec::SmallVec;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

const SUM_TOO_LARGE: Stop = Stop::Limit("the sum of the list must stay below 9 × 10^18");

/// The numbers of all items, one item after another.
/// An item is one number, or a piece with the numbers that the file names.
pub type List = SmallVec<[u64; 6]>;

impl Destination for List {
    #[inline]
    fn zeros(count: usize) -> Self {
        Self::from_elem(0, count)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Replacement {
    /// The places of the items that go, in rising order. Of equal `numbers`, the first ones go.
    pub picked: SmallVec<[u16; MOST_PICKED]>,
    /// The numbers that take their place.
    pub put: List,
}

#[derive(Clone, Debug)]
pub struct ListGame {
    file: RuleGame,
    /// Whether a list is the sum of its items.
    is_a_sum: bool,
    cycles: Arc<CycleGuess<List>>,
}

impl PartialEq for ListGame {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}

impl Eq for ListGame {}

impl Hash for ListGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.file.hash(state);
    }
}

impl ListGame {
    pub fn new(file: RuleGame) -> Self {
        Self { is_a_sum: file.program().is_a_sum(), file, cycles: Arc::default() }
    }

    pub fn file(&self) -> &RuleGame {
        &self.file
    }

    pub fn program(&self) -> &Program {
        self.file.program()
    }

    pub fn is_a_sum(&self) -> bool {
        self.is_a_sum
    }

    /// The numbers in one item.
    pub fn item_size(&self) -> usize {
        self.file.dimensions().max(1)
    }

    /// The list as it is kept and printed: `numbers` in rising order, and anything else as it is.
    pub fn in_order(&self, mut list: List) -> List {
        if self.program().arrangement == Arrangement::Unordered {
            list.sort_unstable();
        }
        list
    }

    /// The slots with the totals of a list filled in, if the rules ask for any.
    fn totals(&self, at: &[u64]) -> Result<Slots, Stop> {
        let mut slots = Slots::default();
        if self.program().reads_totals {
            let sum = at.iter().try_fold(0i64, |sum, &number| sum.checked_add(number as i64)).ok_or(SUM_TOO_LARGE)?;
            let [least, most] =
                [at.iter().min(), at.iter().max()].map(|number| number.map_or(0, |&number| number as i64));
            slots[MOST_PICKED..][..TOTALS.len()].copy_from_slice(&[at.len() as i64, sum, least, most]);
        }
        Ok(slots)
    }

    pub fn ending_at(&self, at: &List) -> Option<Ending> {
        cursor::ending(self.program(), &self.totals(at).ok()?).ok()?
    }

    fn source(&self, at: &List, side: Option<Side>, line: Option<usize>) -> ListMoves {
        let totals =
            self.totals(at).and_then(|totals| Ok(cursor::ending(self.program(), &totals)?.is_none().then_some(totals)));
        let side = side.map(|side| self.file.side_in_file(side));
        ListMoves::new(at.clone(), totals, side, line)
    }

    /// The moves that one line of the file gives, to either side.
    pub fn moves_of_line(&self, at: &List, line: usize) -> impl Iterator<Item = Replacement> {
        let mut moves = self.source(at, None, Some(line));
        std::iter::from_fn(move || moves.next_move(self, &mut 0).ok()?).unique()
    }

    /// Follows the moves that lengthen the list most.
    /// A search of whole lists would fill the memory before it got as far.
    pub(super) fn refuse_endless_growth(&self, at: &List, meter: &mut Meter) -> Result<(), Stop> {
        const MOVES_TRIED: usize = 30;
        let mut at = at.clone();
        for _ in 0..3 * LONGEST_LIST {
            let mut moves = self.source(&at, None, None);
            let tried = std::iter::from_fn(|| moves.next_metered(self, meter).transpose()).take(MOVES_TRIED);
            let tried = tried.collect::<Result<Vec<_>, _>>()?;
            let growth = |chosen: &&Replacement| {
                (
                    chosen.put.len() as i64 - (chosen.picked.len() * self.item_size()) as i64,
                    chosen.put.iter().min().copied(),
                )
            };
            let Some(longest) = tried.iter().max_by_key(growth) else { break };
            meter.spend(self.weight(&at))?;
            at = self.after(&at, longest);
        }
        Ok(())
    }
}

impl Rules for ListGame {
    type Position = List;
    type Move = Replacement;

    fn moves(&self, at: &List, side: Option<Side>) -> impl MoveSource<Self> + use<> {
        self.source(at, side, None)
    }

    fn all_moves(&self, at: &List) -> Moves<Replacement> {
        Box::new(until_failure(self, at, None).unique())
    }

    fn own_moves(&self, at: &List, side: Side) -> Moves<Replacement> {
        Box::new(until_failure(self, at, Some(side)).unique())
    }

    fn after(&self, at: &List, Replacement { picked, put }: &Replacement) -> List {
        let (size, mut left) = (self.item_size(), List::with_capacity(at.len() + put.len() - picked.len()));
        let mut from = 0;
        for &place in picked {
            left.extend_from_slice(&at[from..usize::from(place) * size]);
            from = (usize::from(place) + 1) * size;
        }
        left.extend_from_slice(put);
        left.extend_from_slice(&at[from..]);
        self.in_order(left)
    }

    fn move_between(&self, from: &List, to: &List) -> Option<Replacement> {
        let (wanted, moves) =
            (self.key(to.clone()), || self.all_moves(from).take(crate::solver::questions::MOST_MOVES));
        // Pieces may be typed in any order, but the order that is typed goes first.
        moves()
            .find(|chosen| self.after(from, chosen) == *to)
            .or_else(|| moves().find(|chosen| self.key(self.after(from, chosen)) == wanted))
    }

    fn key(&self, at: List) -> List {
        match self.program().arrangement {
            Arrangement::Named if at.len() > self.item_size() => {
                at.chunks(self.item_size()).sorted_unstable().flatten().copied().collect()
            }
            _ => self.in_order(at),
        }
    }

    fn weight(&self, at: &List) -> u64 {
        if at.spilled() { 16 + 8 * at.len() as u64 } else { 0 }
    }

    fn components(&self, at: &List) -> Vec<List> {
        if self.is_a_sum { at.chunks(self.item_size()).map(List::from_slice).collect() } else { Vec::new() }
    }

    fn ending(&self, at: &List, play: Play, mover: Side) -> Outcome {
        self.file.outcome_at_the_end(self.ending_at(at), play, mover)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties {
            partizan: self.program().is_partizan.then_some(self),
            loopy: (!self.program().shrinks).then_some(self),
            coordinates: Some(self),
            falls_apart: self.is_a_sum,
            convert_position: Some(|rules, other, at| {
                (rules.item_size() == other.item_size()).then(|| rules.in_order(at.clone()))
            }),
            ..self.file.file_properties()
        }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(ListSolver::new(self, play)))
    }
}

impl Partizan<Self> for ListGame {
    fn is_partizan(&self, _: &List) -> bool {
        true
    }

    fn negative(&self, at: &List) -> (Self, List) {
        let mut negative = self.clone();
        negative.file.is_negated ^= true;
        (negative, at.clone())
    }
}

impl Loopy<Self> for ListGame {
    fn may_cycle(&self, at: &List) -> bool {
        self.cycles.may_cycle(self, at)
    }

    fn note_cycle(&self) {
        self.cycles.note_cycle();
    }
}

/// The table is that of one item alone.
impl Coordinates<Self> for ListGame {
    fn at_point(&self, point: [u64; 2]) -> Option<List> {
        point.get(..self.item_size()).map(List::from_slice)
    }

    fn point_of(&self, at: &List) -> Option<[u64; 2]> {
        let largest =
            at.chunks(self.item_size()).max_by_key(|item| item.iter().max()).filter(|item| item.len() <= 2)?;
        Some([largest[0], largest.get(1).copied().unwrap_or(0)])
    }

    fn at_numbers(&self, numbers: &[u64]) -> Option<List> {
        (!numbers.is_empty() && numbers.len().is_multiple_of(self.item_size())).then(|| self.in_order(numbers.into()))
    }

    fn numbers_of(&self, at: &List) -> Option<Vec<u64>> {
        (at.len() <= crate::language::MOST_NUMBERS).then(|| at.to_vec())
    }
}
