//! Chooses among the fast paths of impartial rule files in which no move raises a number.

use super::heap::HeapTables;
use super::lattice::LatticeTables;
use super::runs::RunTable;
use super::sieve::Sieve;
use super::table::SearchOrTable;
use super::{Numbers, RuleGame};
use crate::solver::{FastPath, Genus, Meter, Nimber, Outcome, Play, Shortcut, Stop};
use crate::text::LARGEST;
use std::ops::Range;

/// The largest heap for which many amounts are listed.
const LARGEST_LISTED: u64 = 1 << 24;

pub struct RuleTables {
    game: RuleGame,
    play: Play,
    /// For a subtraction game on one heap.
    heap: Option<HeapTables>,
    /// The heaps for which it is worth listing the amounts afresh.
    unlisted: Range<u64>,
    /// For rays and steps on two numbers.
    lattice: Option<LatticeTables>,
    /// For any subtraction game.
    sieve: Option<Sieve>,
    outcomes: SearchOrTable<RunTable<Outcome>>,
    values: SearchOrTable<RunTable<Nimber>>,
}

impl RuleTables {
    pub fn new(game: &RuleGame, play: Play) -> Self {
        let (program, play) = (game.program(), if game.program().is_misere { Play::Misere } else { play });
        let is_subtraction = program.is_subtraction();
        let is_one_heap = is_subtraction && game.dimensions() == 1;
        let heap = is_one_heap.then(|| HeapTables::of_all_heaps(game, play)).flatten();
        Self {
            unlisted: if is_one_heap && heap.is_none() { 0..LARGEST_LISTED } else { 0..0 },
            heap,
            lattice: is_subtraction.then(|| LatticeTables::new(program, play)).flatten(),
            sieve: is_subtraction.then(Sieve::default),
            outcomes: RunTable::beside_search(game, play),
            values: RunTable::beside_search(game, play),
            game: game.clone(),
            play,
        }
    }

    /// The value of a heap under normal play, if this is a subtraction game whose amounts can be listed that far.
    fn heap_value(&mut self, heap: u64, meter: &mut Meter) -> Shortcut<Nimber> {
        if self.unlisted.contains(&heap) {
            let reach = heap.next_power_of_two().max(64);
            match HeapTables::up_to(reach, &self.game, self.play, meter) {
                Ok(Some(tables)) => self.heap = Some(tables),
                // The rules may fail only where play from this heap never gets.
                Ok(None) | Err(Stop::Mistake(_) | Stop::Limit(_)) => {}
                Err(stop) => return Err(stop),
            }
            self.unlisted.start = reach + 1;
        }
        self.heap.as_mut().filter(|tables| tables.covers(heap)).map(|tables| tables.value(heap, meter)).transpose()
    }
}

impl FastPath<RuleGame> for RuleTables {
    #[inline]
    fn outcome(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Outcome> {
        let search = |steps: u64, meter: &mut Meter| self.outcomes.searched_within(steps, at, meter);
        if let Some(tables) = self.heap.as_mut().filter(|tables| tables.covers(LARGEST)) {
            return tables.outcome(at[0], meter).map(Some);
        } else if let Some(lattice) = &mut self.lattice
            && let Some(outcome) = lattice.outcome([at[0], at[1]], meter, search)?
        {
            return Ok(Some(outcome));
        } else if let Some(sieve) = &mut self.sieve
            && let Some(outcome) = sieve.outcome(self.game.program(), self.play, at, meter)?
        {
            return Ok(Some(outcome));
        }
        self.outcomes.label(at, meter).map(Some)
    }

    fn value(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Nimber> {
        let mut search = |steps: u64, meter: &mut Meter| self.values.searched_within(steps, at, meter);
        if self.unlisted.contains(&at[0])
            && let Some(value) = search(4 * at[0], meter)?
        {
            return Ok(Some(value));
        } else if let Some(lattice) = &mut self.lattice
            && let Some(value) = lattice.value([at[0], at[1]], meter, search)?
        {
            return Ok(Some(value));
        } else if let Some(value) = self.heap_value(at[0], meter)? {
            return Ok(Some(value));
        }
        self.values.label(at, meter).map(Some)
    }

    fn genus(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Genus> {
        Ok(self.heap_value(at[0], meter)?.map(|value| Genus::of_heap(value.0)))
    }
}
