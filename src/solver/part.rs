//! One part of a game, with its types erased.

use super::coordinates::AnyCoordinates;
use super::erased::{AnyEq, fingerprint};
use super::part_engine::AnyEngine;
use super::values::AnyPartizan;
use super::{Erased, MoveSource, Moves, Outcome, Play, Properties, Rules, Side, Stop};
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
        let typed = TypedPart { rules, at };
        Self { fingerprint: fingerprint(&typed), inner: Arc::new(typed) }
    }

    /// See [`super::Coordinates::numbers_of`].
    pub fn numbers(&self) -> Option<Vec<u64>> {
        self.inner.numbers()
    }

    /// The part's coordinates in its game's table, if it has any.
    pub fn point(&self) -> Option<[u64; 2]> {
        self.inner.point()
    }

    pub fn has_a_periodicity_theorem(&self) -> bool {
        self.inner.periodicity().is_some()
    }

    /// Whether only a search can tell if play ends.
    pub fn may_never_end(&self) -> bool {
        self.inner.facts().may_never_end
    }

    /// The part with the sides swapped. An impartial part is its own negative.
    pub fn negated(&self) -> Self {
        self.inner.negated().unwrap_or_else(|| self.clone())
    }

    pub fn get<R: Rules>(&self) -> Option<(&R, &R::Position)> {
        let typed: &TypedPart<R> = (&*self.inner as &dyn Any).downcast_ref()?;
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
pub(super) struct TypedPart<R: Rules> {
    pub rules: R,
    pub at: R::Position,
}

impl<R: Rules> TypedPart<R> {
    /// The same rules at another position.
    pub fn with(&self, at: R::Position) -> Part {
        Part::new(self.rules.clone(), at)
    }

    /// Another part's position, if its rules are these.
    fn position_of<'a>(&self, other: &'a Part) -> Option<&'a R::Position> {
        let (rules, at) = other.get::<R>()?;
        (*rules == self.rules).then_some(at)
    }
}

/// [`MoveSource::next_move`] for a part whose type is not known.
pub(super) type AnyMoveSource = Box<dyn FnMut(&mut u64) -> Result<Option<Erased>, Stop>>;

/// Those of a part's [`super::Properties`] that do not depend on its types.
pub(super) struct PartFacts {
    pub why_not_summable: Option<&'static str>,
    pub has_winning_positions: bool,
    pub may_end_in_a_draw: bool,
    pub may_never_end: bool,
    pub endless: Outcome,
}

/// [`Rules`] for a part whose type is not known. Each optional trait is erased beside its own definition.
pub(super) trait AnyPart: AnyEq + AnyEngine + AnyCoordinates + AnyPartizan {
    fn moves(&self, side: Option<Side>) -> AnyMoveSource;
    /// The moves of one side, for drawing.
    fn listed_moves(&self, side: Side) -> Moves<Erased>;
    fn after(&self, chosen: &Erased) -> Part;
    fn move_to(&self, to: &Part) -> Option<Erased>;
    /// The part at its [`Rules::key`], or `None` if it is already there.
    fn key(&self) -> Option<Part>;
    fn weight(&self) -> u64;
    fn rules(&self) -> Erased;
    /// The keys of its [`Rules::components`], or its own key if it does not split.
    fn components(&self) -> Vec<Part>;
    fn ending(&self, play: Play, mover: Side) -> Outcome;
    fn position(&self) -> &dyn Any;
    fn facts(&self) -> PartFacts;
    fn may_cycle(&self) -> bool;
    fn winning_moves_are_costly(&self) -> bool;
    fn move_key(&self, chosen: &Erased) -> Option<Erased>;
    fn merged(&self, other: &Part) -> Option<Part>;
    /// These rules at another part's position, if it is one of theirs.
    fn with_position_of(&self, other: &Part) -> Option<Part>;
}

impl<R: Rules> AnyPart for TypedPart<R> {
    fn moves(&self, side: Option<Side>) -> AnyMoveSource {
        let (rules, mut moves) = (self.rules.clone(), self.rules.moves(&self.at, side));
        Box::new(move |work| Ok(moves.next_move(&rules, work)?.map(Erased::new)))
    }

    fn listed_moves(&self, side: Side) -> Moves<Erased> {
        let Self { rules, at } = self;
        let moves = if self.is_partizan() { rules.own_moves(at, side) } else { rules.all_moves(at) };
        Box::new(moves.map(Erased::new))
    }

    fn after(&self, chosen: &Erased) -> Part {
        self.with(self.rules.after(&self.at, chosen.get().expect("a move is played only in the part it came from")))
    }

    fn move_to(&self, to: &Part) -> Option<Erased> {
        self.rules.move_between(&self.at, self.position_of(to)?).map(Erased::new)
    }

    fn key(&self) -> Option<Part> {
        let key = self.rules.key(self.at.clone());
        (key != self.at).then(|| self.with(key))
    }

    fn weight(&self) -> u64 {
        self.rules.weight(&self.at)
    }

    fn rules(&self) -> Erased {
        Erased::new(self.rules.clone())
    }

    fn components(&self) -> Vec<Part> {
        let components = Some(self.rules.components(&self.at)).filter(|components| components.len() > 1);
        let components = components.unwrap_or_else(|| vec![self.at.clone()]);
        components.into_iter().map(|at| self.with(self.rules.key(at))).collect()
    }

    fn ending(&self, play: Play, mover: Side) -> Outcome {
        self.rules.ending(&self.at, play, mover)
    }

    fn position(&self) -> &dyn Any {
        &self.at
    }

    fn facts(&self) -> PartFacts {
        let properties @ Properties {
            why_not_summable, has_winning_positions, may_end_in_a_draw, may_never_end, ..
        } = self.rules.properties();
        PartFacts {
            why_not_summable,
            has_winning_positions,
            may_end_in_a_draw,
            may_never_end,
            endless: properties.endless(&self.at),
        }
    }

    fn may_cycle(&self) -> bool {
        self.rules.properties().may_cycle(&self.at)
    }

    fn winning_moves_are_costly(&self) -> bool {
        (self.rules.properties().winning_moves_are_costly)(&self.at)
    }

    fn move_key(&self, chosen: &Erased) -> Option<Erased> {
        let (typed, move_key) = (chosen.get()?, self.rules.properties().move_key);
        Some(move_key.map_or_else(|| chosen.clone(), |key| key(&self.at, typed)))
    }

    fn merged(&self, other: &Part) -> Option<Part> {
        Some(self.with(self.rules.properties().merge?(&self.at, self.position_of(other)?)))
    }

    fn with_position_of(&self, other: &Part) -> Option<Part> {
        let at = match (other.get::<R>(), self.rules.properties().convert_position) {
            (Some((rules, at)), Some(convert)) => convert(&self.rules, rules, at)?,
            (Some((_, at)), None) => at.clone(),
            _ if let Some((numbers, own)) = other.numbers().zip(self.numbers()) => {
                return if numbers.len() == own.len() { self.at_numbers(&numbers) } else { None };
            }
            // Otherwise only plain lists of heaps mean the same in different games.
            _ if other.inner.position().is::<Vec<u64>>() => {
                other.inner.position().downcast_ref::<R::Position>()?.clone()
            }
            _ => return None,
        };
        Some(self.with(at))
    }
}
