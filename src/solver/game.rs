//! A game as the rest of the program holds it: a sum of parts whose types are erased.

use super::engine::Engine;
use super::erased::{AnyEq, fingerprint};
use super::period::Theorem;
use super::{Erased, Height, Meter, Moves, Nimber, Outcome, Play, Region, Remoteness, Rules, Solver, Stop};
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// One or more parts, of which each move is made in exactly one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub play: Play,
    pub parts: Vec<Part>,
}

/// A move of [`Rules::Move`] in one part of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub part: usize,
    pub within: Erased,
}

impl Game {
    pub fn of(part: Part, play: Play) -> Self {
        Self { play, parts: vec![part] }
    }

    /// The only part of a game that is no sum.
    pub fn lone_part(&self) -> Option<&Part> {
        self.parts.first().filter(|_| self.parts.len() == 1)
    }

    /// Equal only for moves that leave the same position.
    pub fn likeness(&self, chosen: &Move) -> (&Part, Option<Erased>) {
        let part = &self.parts[chosen.part];
        (part, part.inner.likeness(&chosen.within))
    }

    pub fn moves(&self) -> Moves<Move> {
        Sum.moves(&self.parts)
    }

    /// Why the game has no value, if it has none.
    pub fn why_no_value(&self) -> Option<&'static str> {
        (self.play == Play::Misere).then_some("Misère play has no values: they do not decide who wins it.")
    }

    pub fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }

    /// The game after one of its own legal moves.
    pub fn after(&self, chosen: &Move) -> Self {
        Self { play: self.play, parts: Sum.after(&self.parts, chosen) }
    }

    pub fn with_part(&self, index: usize, part: Part) -> Self {
        let mut game = self.clone();
        game.parts[index] = part;
        game
    }

    /// This position under the rules and the play of another game, if it makes sense there.
    pub fn under(&self, other: &Self) -> Option<Self> {
        let pairs = (self.parts.len() == other.parts.len()).then(|| self.parts.iter().zip(&other.parts))?;
        let parts = pairs.map(|(own, other)| other.inner.moved_to(own.inner.position())).collect::<Option<_>>()?;
        Some(Self { play: other.play, parts })
    }

    /// Equal for games that differ only in the order of their heaps and parts.
    pub fn key(&self) -> Self {
        Self { play: self.play, parts: Sum.key(self.parts.clone()) }
    }

    pub fn weight(&self) -> u64 {
        Sum.weight(&self.parts)
    }

    /// The legal move that leaves exactly `to`.
    pub fn move_to(&self, to: &Self) -> Option<Move> {
        if self.play != to.play || self.parts.len() != to.parts.len() {
            return None;
        }
        let mut changed = (0..self.parts.len()).filter(|&i| self.parts[i] != to.parts[i]);
        let (Some(part), None) = (changed.next(), changed.next()) else { return None };
        let within = self.parts[part].inner.move_to(&to.parts[part])?;
        Some(Move { part, within })
    }
}

/// Some game's rules, and a position under them.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) inner: Arc<dyn AnyPart>,
    fingerprint: u64,
}

impl Part {
    pub fn new<R: Rules>(rules: R, at: R::Position) -> Self {
        let typed = Typed { rules, at };
        Self { fingerprint: fingerprint(&typed), inner: Arc::new(typed) }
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

/// The rules of a sum, so that what values cannot settle is searched like any other game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum;

impl Rules for Sum {
    type Position = Vec<Part>;
    type Move = Move;

    fn moves(&self, parts: &Vec<Part>) -> Moves<Move> {
        let numbered = parts.clone().into_iter().enumerate();
        Box::new(numbered.flat_map(|(part, at)| at.inner.moves().map(move |within| Move { part, within })))
    }

    fn after(&self, parts: &Vec<Part>, chosen: &Move) -> Vec<Part> {
        let mut parts = parts.clone();
        parts[chosen.part] = parts[chosen.part].inner.after(&chosen.within);
        parts
    }

    fn key(&self, mut parts: Vec<Part>) -> Vec<Part> {
        for part in &mut parts {
            if let Some(key) = part.inner.key() {
                *part = key;
            }
        }
        parts.sort_unstable_by_key(|part| part.fingerprint);
        parts
    }

    fn weight(&self, parts: &Vec<Part>) -> u64 {
        parts.iter().map(|part| 96 + part.inner.weight()).sum()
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
    fn likeness(&self, chosen: &Erased) -> Option<Erased>;
    fn position(&self) -> &dyn Any;
    fn merged(&self, other: &Part) -> Option<Part>;
    /// These rules at another position, if it is one of theirs.
    fn moved_to(&self, at: &dyn Any) -> Option<Part>;
    fn at_point(&self, point: [u64; 2]) -> Option<Part>;
    fn point(&self) -> Option<[u64; 2]>;
    fn periodicity(&self) -> Option<Theorem>;
    fn cell_values(&self, solver: &Solver, region: &Region, meter: &mut Meter) -> Result<Vec<Nimber>, Stop>;
    fn greens(&self, solver: &Solver, play: Play, region: &Region, meter: &mut Meter) -> Result<Vec<[u64; 2]>, Stop>;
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

    fn likeness(&self, chosen: &Erased) -> Option<Erased> {
        Some(self.rules.likeness(&self.at, chosen.get()?))
    }

    fn position(&self) -> &dyn Any {
        &self.at
    }

    fn merged(&self, other: &Part) -> Option<Part> {
        let (_, other) = other.get::<R>().filter(|(rules, _)| **rules == self.rules)?;
        Some(Part::new(self.rules.clone(), self.rules.merged(&self.at, other)?))
    }

    fn moved_to(&self, at: &dyn Any) -> Option<Part> {
        let at = at.downcast_ref::<R::Position>().filter(|at| self.rules.admits(at))?;
        Some(Part::new(self.rules.clone(), at.clone()))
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
