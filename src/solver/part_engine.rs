//! The way from a part whose type is not known to the [`Engine`] of its rules.

use super::engine::Engine;
use super::erased::AnyEq;
use super::part::Typed;
use super::{Erased, Height, Meter, Nimber, Outcome, Play, Region, Remoteness, Rules, Shortcut, Solver, Stop, Totals};
use std::hash::Hash;

type Found<T> = Result<T, Stop>;

pub(super) trait AnyEngine {
    fn outcome(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Found<Outcome>;
    fn value(&self, solver: &Solver, meter: &mut Meter) -> Found<Nimber>;
    fn remoteness(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Found<Remoteness>;
    fn height(&self, solver: &Solver, meter: &mut Meter) -> Found<Height>;
    fn best_move(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Shortcut<Erased>;
    fn winning_moves(&self, solver: &Solver, play: Play, most: usize, meter: &mut Meter) -> Found<Vec<Erased>>;
    fn moves_to_value(&self, solver: &Solver, target: Nimber, most: usize, meter: &mut Meter) -> Found<Vec<Erased>>;
    fn piece_values(&self, solver: &Solver, meter: &mut Meter) -> Found<Vec<Nimber>>;
    fn cell_values(&self, solver: &Solver, region: &Region, meter: &mut Meter) -> Found<Vec<Nimber>>;
    fn greens(&self, solver: &Solver, play: Play, region: &Region, meter: &mut Meter) -> Found<Vec<[u64; 2]>>;
    fn totals(&self, solver: &Solver, play: Play, region: &Region, values: bool, meter: &mut Meter)
    -> Shortcut<Totals>;
}

impl<R: Rules> AnyEngine for Typed<R> {
    fn outcome(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Found<Outcome> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.outcome(&self.at, meter))
    }

    fn value(&self, solver: &Solver, meter: &mut Meter) -> Found<Nimber> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.value(&self.at, meter))
    }

    fn remoteness(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Found<Remoteness> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.remoteness(&self.at, meter))
    }

    fn height(&self, solver: &Solver, meter: &mut Meter) -> Found<Height> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.height(&self.at, meter))
    }

    fn best_move(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Shortcut<Erased> {
        Ok(solver
            .with_engine(&self.rules, play, meter, |engine, meter| engine.best_move(&self.at, meter))?
            .map(Erased::new))
    }

    fn winning_moves(&self, solver: &Solver, play: Play, most: usize, meter: &mut Meter) -> Found<Vec<Erased>> {
        let find = |engine: &mut Engine<R>, meter: &mut Meter| engine.winning_moves(&self.at, most, meter);
        solver.with_engine(&self.rules, play, meter, find).map(erase)
    }

    fn moves_to_value(&self, solver: &Solver, target: Nimber, most: usize, meter: &mut Meter) -> Found<Vec<Erased>> {
        let find = |engine: &mut Engine<R>, meter: &mut Meter| engine.moves_to_value(&self.at, target, most, meter);
        solver.with_engine(&self.rules, Play::Normal, meter, find).map(erase)
    }

    fn piece_values(&self, solver: &Solver, meter: &mut Meter) -> Found<Vec<Nimber>> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.piece_values(&self.at, meter))
    }

    fn cell_values(&self, solver: &Solver, region: &Region, meter: &mut Meter) -> Found<Vec<Nimber>> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.cell_values(region, meter))
    }

    fn greens(&self, solver: &Solver, play: Play, region: &Region, meter: &mut Meter) -> Found<Vec<[u64; 2]>> {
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
