//! Chooses among the fast paths of impartial rule files in which no move raises a number.

use super::heap::HeapTables;
use super::lattice::{LatticeTables, offsets_in_rules};
use super::runs::RunTable;
use super::sieve::Sieve;
use super::table::SearchOrTable;
use super::{Numbers, RuleGame};
use crate::solver::{FastPath, Genus, Meter, Nimber, Outcome, Play, Shortcut};

pub struct RuleTables {
    game: RuleGame,
    play: Play,
    /// For a subtraction game on one heap.
    heap: Option<HeapTables>,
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
        Self {
            heap: (is_subtraction && game.dimensions() == 1).then(|| HeapTables::new(game, play)),
            lattice: offsets_in_rules(program).map(|offsets| LatticeTables::new(offsets, play)),
            sieve: is_subtraction.then(Sieve::default),
            outcomes: RunTable::beside_search(game, play),
            values: RunTable::beside_search(game, play),
            game: game.clone(),
            play,
        }
    }
}

impl FastPath<RuleGame> for RuleTables {
    #[inline]
    fn outcome(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some(heap) = &mut self.heap
            && let Some(outcome) = heap.outcome(at[0], meter)?
        {
            Ok(Some(outcome))
        } else if let Some(lattice) = &mut self.lattice
            && let Some(outcome) = lattice.outcome([at[0], at[1]], meter)?
        {
            Ok(Some(outcome))
        } else if let Some(sieve) = &mut self.sieve
            && let Some(outcome) = sieve.outcome(self.game.program(), self.play, at, meter)?
        {
            Ok(Some(outcome))
        } else {
            self.outcomes.label(at, meter).map(Some)
        }
    }

    fn value(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Nimber> {
        // With a few large amounts, play reaches few heaps.
        if let Some(steps) = self.heap.as_ref().and_then(|heap| heap.steps_to_cover(at[0]))
            && let Some(value) = self.values.searched_within(steps, at, meter)?
        {
            Ok(Some(value))
        } else if let Some(heap) = &mut self.heap
            && let Some(value) = heap.value(at[0], meter)?
        {
            Ok(Some(value))
        } else if let Some(lattice) = &mut self.lattice
            && let Some(value) = lattice.value([at[0], at[1]], meter)?
        {
            Ok(Some(value))
        } else {
            self.values.label(at, meter).map(Some)
        }
    }

    fn genus(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Genus> {
        let Some(heap) = &mut self.heap else { return Ok(None) };
        Ok(heap.value(at[0], meter)?.map(|value| Genus::of_heap(value.0)))
    }
}
