//! Chooses among the fast paths of impartial rule files in which no move raises a number.

use super::heap::HeapTables;
use super::lattice::{OffsetTables, offsets_in_rules};
use super::runs::RunTable;
use super::sieve::Sieve;
use super::table::SearchOrTable;
use super::{Numbers, RuleGame};
use crate::solver::{FastPath, Genus, Meter, Nimber, Outcome, Play, Region, Shortcut, Totals};

pub struct RuleTables {
    game: RuleGame,
    play: Play,
    /// For a subtraction game on one heap.
    heap: Option<HeapTables>,
    /// For rays and steps on two numbers.
    lattice: Option<OffsetTables>,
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
            lattice: offsets_in_rules(program).map(|offsets| OffsetTables::new(offsets, play)),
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
            && let Some(outcome) =
                self.outcomes.search_then(at, heap.steps_for(at[0]), meter, |meter| heap.outcome(at[0], meter))?
        {
            Ok(Some(outcome))
        } else if let (Some(lattice), &[x, y]) = (&mut self.lattice, &at[..])
            && let Some(outcome) = self
                .outcomes
                .search_then(at, lattice.steps_for_outcome([x, y]), meter, |meter| lattice.outcome([x, y], meter))?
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
        if let Some(heap) = &mut self.heap
            && let Some(value) =
                self.values.search_then(at, heap.steps_for(at[0]), meter, |meter| heap.value(at[0], meter))?
        {
            Ok(Some(value))
        } else if let (Some(lattice), &[x, y]) = (&mut self.lattice, &at[..])
            && let Some(value) = self
                .values
                .search_then(at, lattice.steps_for_value([x, y]), meter, |meter| lattice.value([x, y], meter))?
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

    fn totals(&mut self, region: &Region, with_values: bool, meter: &mut Meter) -> Shortcut<Totals> {
        self.lattice.as_mut().map_or(Ok(None), |lattice| lattice.totals(region, with_values, meter))
    }
}
