//! Forwards questions about a type-erased part to the [`Engine`] of its rules.

use super::engine::Engine;
use super::erased::AnyEq;
use super::part::TypedPart;
use super::{
    Erased, Genus, Height, Meter, Nimber, Outcome, Play, Region, Remoteness, Rules, Shortcut, Side, Solver, Stop,
    Totals,
};
use std::hash::Hash;

type Solved<T> = Result<T, Stop>;

pub(super) trait AnyEngine {
    fn outcome(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Solved<Outcome>;
    fn outcome_in_turn(&self, solver: &Solver, play: Play, mover: Side, meter: &mut Meter) -> Shortcut<Outcome>;
    fn value(&self, solver: &Solver, meter: &mut Meter) -> Solved<Nimber>;
    fn genus(&self, solver: &Solver, meter: &mut Meter) -> Solved<Genus>;
    fn remoteness(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Solved<Remoteness>;
    fn height(&self, solver: &Solver, meter: &mut Meter) -> Solved<Height>;
    fn strategy_move(&self, solver: &Solver, play: Play, mover: Side, meter: &mut Meter) -> Shortcut<Erased>;
    fn best_move(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Shortcut<Erased>;
    fn winning_moves(&self, solver: &Solver, play: Play, most: usize, meter: &mut Meter) -> Solved<Vec<Erased>>;
    fn moves_to_value(&self, solver: &Solver, target: Nimber, most: usize, meter: &mut Meter) -> Solved<Vec<Erased>>;
    fn piece_values(&self, solver: &Solver, meter: &mut Meter) -> Solved<Vec<Nimber>>;
    fn cell_values(&self, solver: &Solver, region: &Region, meter: &mut Meter) -> Solved<Vec<Nimber>>;
    fn greens(&self, solver: &Solver, play: Play, region: &Region, meter: &mut Meter) -> Solved<Vec<[u64; 2]>>;
    fn totals(&self, solver: &Solver, play: Play, region: &Region, values: bool, meter: &mut Meter)
    -> Shortcut<Totals>;
}

impl<R: Rules> AnyEngine for TypedPart<R> {
    fn outcome(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Solved<Outcome> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.outcome(&self.at, meter))
    }

    fn outcome_in_turn(&self, solver: &Solver, play: Play, mover: Side, meter: &mut Meter) -> Shortcut<Outcome> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.outcome_in_turn(&self.at, mover, meter))
    }

    fn value(&self, solver: &Solver, meter: &mut Meter) -> Solved<Nimber> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.value(&self.at, meter))
    }

    fn remoteness(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Solved<Remoteness> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.remoteness(&self.at, meter))
    }

    fn genus(&self, solver: &Solver, meter: &mut Meter) -> Solved<Genus> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.genus(&self.at, meter))
    }

    fn height(&self, solver: &Solver, meter: &mut Meter) -> Solved<Height> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.height(&self.at, meter))
    }

    fn strategy_move(&self, solver: &Solver, play: Play, mover: Side, meter: &mut Meter) -> Shortcut<Erased> {
        let find = |engine: &mut Engine<R>, meter: &mut Meter| engine.strategy_move(&self.at, mover, meter);
        Ok(solver.with_engine(&self.rules, play, meter, find)?.map(Erased::new))
    }

    fn best_move(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Shortcut<Erased> {
        Ok(solver
            .with_engine(&self.rules, play, meter, |engine, meter| engine.best_move(&self.at, meter))?
            .map(Erased::new))
    }

    fn winning_moves(&self, solver: &Solver, play: Play, most: usize, meter: &mut Meter) -> Solved<Vec<Erased>> {
        let find = |engine: &mut Engine<R>, meter: &mut Meter| engine.winning_moves(&self.at, most, meter);
        solver.with_engine(&self.rules, play, meter, find).map(erase)
    }

    fn moves_to_value(&self, solver: &Solver, target: Nimber, most: usize, meter: &mut Meter) -> Solved<Vec<Erased>> {
        let find = |engine: &mut Engine<R>, meter: &mut Meter| engine.moves_to_value(&self.at, target, most, meter);
        solver.with_engine(&self.rules, Play::Normal, meter, find).map(erase)
    }

    fn piece_values(&self, solver: &Solver, meter: &mut Meter) -> Solved<Vec<Nimber>> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.piece_values(&self.at, meter))
    }

    fn cell_values(&self, solver: &Solver, region: &Region, meter: &mut Meter) -> Solved<Vec<Nimber>> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.cell_values(region, meter))
    }

    fn greens(&self, solver: &Solver, play: Play, region: &Region, meter: &mut Meter) -> Solved<Vec<[u64; 2]>> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.greens(region, meter))
    }

    fn totals(
        &self,
        solver: &Solver,
        play: Play,
        region: &Region,
        values: bool,
        meter: &mut Meter,
    ) -> Shortcut<Totals> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.totals(region, values, meter))
    }
}

pub(super) fn erase<M: AnyEq + Hash>(moves: Vec<M>) -> Vec<Erased> {
    moves.into_iter().map(Erased::new).collect()
}
