//! One part of a game, with its types erased.

use super::engine::Engine;
use super::erased::{AnyEq, fingerprint};
use super::period::Theorem;
use super::values::{Form, Values};
use super::{Erased, Height, Meter, Moves, Nimber, Outcome, Play, Region, Remoteness, Rules, Side, Solver, Stop};
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Some game's rules, and a position under them.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) inner: Arc<dyn AnyPart>,
    pub(super) fingerprint: u64,
}

impl Part {
    pub fn new<R: Rules>(rules: R, at: R::Position) -> Self {
        let typed = Typed { rules, at };
        Self { fingerprint: fingerprint(&typed), inner: Arc::new(typed) }
    }

    /// See [`Rules::numbers_of`].
    pub fn numbers(&self) -> Option<Vec<u64>> {
        self.inner.numbers()
    }

    /// Where it stands in its game's table, if anywhere.
    pub fn point(&self) -> Option<[u64; 2]> {
        self.inner.point()
    }

    pub fn get<R: Rules>(&self) -> Option<(&R, &R::Position)> {
        let typed: &Typed<R> = (&*self.inner as &dyn Any).downcast_ref()?;
        Some((&typed.rules, &typed.at))
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.inner, &other.inner)
            || self.fingerprint == other.fingerprint && (*self.inner).equals(&*other.inner)
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint);
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Typed<R: Rules> {
    rules: R,
    at: R::Position,
}

/// [`Rules`] and [`Engine`] for a part whose type is not known.
pub(super) trait AnyPart: AnyEq {
    fn moves(&self) -> Moves<Erased>;
    fn after(&self, chosen: &Erased) -> Part;
    fn move_to(&self, to: &Part) -> Option<Erased>;
    /// The canonical spelling, where this is not it.
    fn key(&self) -> Option<Part>;
    fn weight(&self) -> u64;
    fn move_key(&self, chosen: &Erased) -> Option<Erased>;
    fn position(&self) -> &dyn Any;
    fn is_partizan(&self) -> bool;
    fn owner(&self, chosen: &Erased) -> Option<Side>;
    fn form(&self, values: &mut Values, meter: &mut Meter) -> Result<Form, Stop>;
    fn forms_left(&self, values: &mut Values, meter: &mut Meter) -> Result<Vec<(Erased, Form)>, Stop>;
    fn moves_reaching(
        &self,
        values: &mut Values,
        side: Side,
        bound: Form,
        meter: &mut Meter,
    ) -> Result<Vec<Erased>, Stop>;
    fn may_cycle(&self) -> bool;
    fn may_cycle_somewhere(&self) -> bool;
    fn endless(&self) -> Outcome;
    fn vet(&self, meter: &mut Meter) -> Result<(), Stop>;
    fn at_numbers(&self, numbers: &[u64]) -> Option<Part>;
    fn numbers(&self) -> Option<Vec<u64>>;
    fn winning_moves_are_costly(&self) -> bool;
    fn why_not_summable(&self) -> Option<&'static str>;
    fn has_winning_positions(&self) -> bool;
    fn play_at_end(&self, play: Play) -> Play;
    fn best_move(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Result<Option<Erased>, Stop>;
    fn merged(&self, other: &Part) -> Option<Part>;
    /// These rules at another part's position, if it is one of theirs.
    fn moved_to(&self, other: &Part) -> Option<Part>;
    fn at_point(&self, point: [u64; 2]) -> Option<Part>;
    fn point(&self) -> Option<[u64; 2]>;
    fn periodicity(&self) -> Option<Theorem>;
    fn cell_values(&self, solver: &Solver, region: &Region, meter: &mut Meter) -> Result<Vec<Nimber>, Stop>;
    fn greens(&self, solver: &Solver, play: Play, region: &Region, meter: &mut Meter) -> Result<Vec<[u64; 2]>, Stop>;
    fn totals(
        &self,
        solver: &Solver,
        play: Play,
        region: &Region,
        with_values: bool,
        meter: &mut Meter,
    ) -> Result<Option<super::Totals>, Stop>;
    fn height(&self, solver: &Solver, meter: &mut Meter) -> Result<Height, Stop>;
    fn outcome(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Result<Outcome, Stop>;
    fn value(&self, solver: &Solver, meter: &mut Meter) -> Result<Nimber, Stop>;
    fn remoteness(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Result<Remoteness, Stop>;
    fn winning_moves(&self, solver: &Solver, play: Play, most: usize, meter: &mut Meter) -> Result<Vec<Erased>, Stop>;
    fn moves_to_value(
        &self,
        solver: &Solver,
        target: Nimber,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Erased>, Stop>;
    fn piece_values(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Nimber>, Stop>;
}

impl<R: Rules> AnyPart for Typed<R> {
    fn moves(&self) -> Moves<Erased> {
        Box::new(self.rules.moves(&self.at).map(Erased::new))
    }

    fn after(&self, chosen: &Erased) -> Part {
        let chosen = chosen.get().expect("a move is played only in the part it came from");
        Part::new(self.rules.clone(), self.rules.after(&self.at, chosen))
    }

    fn move_to(&self, to: &Part) -> Option<Erased> {
        let (_, to) = to.get::<R>().filter(|(rules, _)| **rules == self.rules)?;
        self.rules.move_between(&self.at, to).map(Erased::new)
    }

    fn key(&self) -> Option<Part> {
        let key = self.rules.key(self.at.clone());
        (key != self.at).then(|| Part::new(self.rules.clone(), key))
    }

    fn weight(&self) -> u64 {
        self.rules.weight(&self.at)
    }

    fn move_key(&self, chosen: &Erased) -> Option<Erased> {
        Some(self.rules.move_key(&self.at, chosen.get()?))
    }

    fn may_cycle(&self) -> bool {
        self.rules.may_cycle(&self.at)
    }

    fn winning_moves_are_costly(&self) -> bool {
        self.rules.winning_moves_are_costly(&self.at)
    }

    fn may_cycle_somewhere(&self) -> bool {
        self.rules.may_cycle_somewhere()
    }

    fn endless(&self) -> Outcome {
        self.rules.endless(&self.at)
    }

    fn vet(&self, meter: &mut Meter) -> Result<(), Stop> {
        self.rules.vet(&self.at, meter)
    }

    fn at_numbers(&self, numbers: &[u64]) -> Option<Part> {
        Some(Part::new(self.rules.clone(), self.rules.at_numbers(numbers)?))
    }

    fn numbers(&self) -> Option<Vec<u64>> {
        self.rules.numbers_of(&self.at)
    }

    fn why_not_summable(&self) -> Option<&'static str> {
        self.rules.why_not_summable()
    }

    fn has_winning_positions(&self) -> bool {
        self.rules.has_winning_positions()
    }

    fn play_at_end(&self, play: Play) -> Play {
        self.rules.play_at_end(&self.at, play)
    }

    fn best_move(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Result<Option<Erased>, Stop> {
        Ok(solver
            .with_engine(&self.rules, play, meter, |engine, meter| engine.best_move(&self.at, meter))?
            .map(Erased::new))
    }

    fn is_partizan(&self) -> bool {
        self.rules.is_partizan(&self.at)
    }

    fn owner(&self, chosen: &Erased) -> Option<Side> {
        self.rules.owner(&self.at, chosen.get()?)
    }

    fn form(&self, values: &mut Values, meter: &mut Meter) -> Result<Form, Stop> {
        values.form(&self.rules, &self.at, meter)
    }

    fn forms_left(&self, values: &mut Values, meter: &mut Meter) -> Result<Vec<(Erased, Form)>, Stop> {
        Ok(values
            .forms_left(&self.rules, &self.at, meter)?
            .into_iter()
            .map(|(chosen, form)| (Erased::new(chosen), form))
            .collect())
    }

    fn moves_reaching(
        &self,
        values: &mut Values,
        side: Side,
        bound: Form,
        meter: &mut Meter,
    ) -> Result<Vec<Erased>, Stop> {
        values.moves_reaching(&self.rules, &self.at, side, bound, meter).map(erase)
    }

    fn position(&self) -> &dyn Any {
        &self.at
    }

    fn merged(&self, other: &Part) -> Option<Part> {
        let (_, other) = other.get::<R>().filter(|(rules, _)| **rules == self.rules)?;
        Some(Part::new(self.rules.clone(), self.rules.merged(&self.at, other)?))
    }

    fn moved_to(&self, other: &Part) -> Option<Part> {
        let at = match other.get::<R>() {
            Some((rules, at)) => self.rules.convert_position(rules, at)?,
            None if let Some((numbers, own)) = other.numbers().zip(self.numbers()) => {
                self.rules.at_numbers(&numbers).filter(|_| numbers.len() == own.len())?
            }
            // Otherwise only plain lists of heaps mean the same in different games.
            None => other
                .inner
                .position()
                .downcast_ref::<R::Position>()
                .filter(|at| (*at as &dyn Any).is::<Vec<u64>>())?
                .clone(),
        };
        Some(Part::new(self.rules.clone(), at))
    }

    fn at_point(&self, point: [u64; 2]) -> Option<Part> {
        Some(Part::new(self.rules.clone(), self.rules.at_point(point)?))
    }

    fn point(&self) -> Option<[u64; 2]> {
        self.rules.point_of(&self.at)
    }

    fn periodicity(&self) -> Option<Theorem> {
        self.rules.periodicity()
    }

    fn cell_values(&self, solver: &Solver, region: &Region, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.cell_values(region, meter))
    }

    fn greens(&self, solver: &Solver, play: Play, region: &Region, meter: &mut Meter) -> Result<Vec<[u64; 2]>, Stop> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.greens(region, meter))
    }

    fn totals(
        &self,
        solver: &Solver,
        play: Play,
        region: &Region,
        with_values: bool,
        meter: &mut Meter,
    ) -> Result<Option<super::Totals>, Stop> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.totals(region, with_values, meter))
    }

    fn height(&self, solver: &Solver, meter: &mut Meter) -> Result<Height, Stop> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.height(&self.at, meter))
    }

    fn outcome(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Result<Outcome, Stop> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.outcome(&self.at, meter))
    }

    fn value(&self, solver: &Solver, meter: &mut Meter) -> Result<Nimber, Stop> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.value(&self.at, meter))
    }

    fn remoteness(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Result<Remoteness, Stop> {
        solver.with_engine(&self.rules, play, meter, |engine, meter| engine.remoteness(&self.at, meter))
    }

    fn winning_moves(&self, solver: &Solver, play: Play, most: usize, meter: &mut Meter) -> Result<Vec<Erased>, Stop> {
        let find = |engine: &mut Engine<R>, meter: &mut Meter| engine.winning_moves(&self.at, most, meter);
        solver.with_engine(&self.rules, play, meter, find).map(erase)
    }

    fn moves_to_value(
        &self,
        solver: &Solver,
        target: Nimber,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Erased>, Stop> {
        let find = |engine: &mut Engine<R>, meter: &mut Meter| engine.moves_to_value(&self.at, target, most, meter);
        solver.with_engine(&self.rules, Play::Normal, meter, find).map(erase)
    }

    fn piece_values(&self, solver: &Solver, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        solver.with_engine(&self.rules, Play::Normal, meter, |engine, meter| engine.piece_values(&self.at, meter))
    }
}

fn erase<M: AnyEq + Hash>(moves: Vec<M>) -> Vec<Erased> {
    moves.into_iter().map(Erased::new).collect()
}
