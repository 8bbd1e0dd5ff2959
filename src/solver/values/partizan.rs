//! Finds the canonical forms of games whose players have different moves.

use super::{ByDefinition, Dyadic, Form, Forms};
use crate::solver::part::TypedPart;
use crate::solver::part_engine::erase;
use crate::solver::search::LOOKUP_STEPS;
use crate::solver::{Claim, Erased, Meter, MoveSource, Part, Rules, Shortcut, Side, Stop};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use std::any::Any;

pub trait Partizan<R: Rules> {
    /// Whether some move from here on belongs to one side only.
    fn is_partizan(&self, at: &R::Position) -> bool;

    /// The same position with the sides swapped.
    fn negative(&self, at: &R::Position) -> (R, R::Position);

    /// The game's own method for its values. Without one, each form is computed from the forms of its options.
    fn valuer(&self) -> Option<Box<dyn Valuer<R>>> {
        None
    }

    /// The method that needs no theorem. It stands here so that it is compiled only for games that have sides.
    fn valuer_by_definition(&self, rules: &R, splits: bool) -> Box<dyn Valuer<R>> {
        Box::new(ByDefinition::new(rules, splits))
    }
}

/// A game's theorems and tables for its values. Its forms all belong to one [`Forms`].
pub trait Valuer<R: Rules>: Send {
    fn form(&mut self, at: &R::Position, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop>;

    /// Each move of either side, with the form of the position that it leaves.
    fn option_forms(
        &mut self,
        at: &R::Position,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Result<Vec<(R::Move, Form)>, Stop>;

    /// The moves of a side that leave a number at least as good for it as this number plus this nimber.
    fn moves_reaching(
        &mut self,
        _at: &R::Position,
        _side: Side,
        _bound: (&Dyadic, u64),
        _meter: &mut Meter,
    ) -> Shortcut<Vec<R::Move>> {
        Ok(None)
    }
}

/// All known forms, and the [`Valuer`] of each set of rules.
pub struct FormTables {
    pub(super) forms: Forms,
    valuers: FxHashMap<Erased, Box<dyn Any + Send>>,
    uses_theorems: bool,
}

impl FormTables {
    pub fn new(uses_theorems: bool) -> Self {
        Self { forms: Forms::default(), valuers: FxHashMap::default(), uses_theorems }
    }

    fn valuer<R: Rules>(&mut self, rules: &R) -> Result<(&mut dyn Valuer<R>, &mut Forms), Stop> {
        let partizan = rules.properties().partizan.ok_or(Stop::Failed)?;
        let fresh = || {
            let own = if self.uses_theorems { partizan.valuer() } else { None };
            Box::new(own.unwrap_or_else(|| partizan.valuer_by_definition(rules, self.uses_theorems))) as _
        };
        let valuer = self.valuers.entry(Erased::new(rules.clone())).or_insert_with(fresh);
        Ok((valuer.downcast_mut::<Box<dyn Valuer<R>>>().ok_or(Stop::Failed)?.as_mut(), &mut self.forms))
    }
}

/// [`Partizan`] and [`Valuer`] for a part whose type is not known.
pub trait AnyPartizan {
    fn is_partizan(&self) -> bool;
    /// `None` for a game whose sides never differ.
    fn negated(&self) -> Option<Part>;
    fn form(&self, tables: &mut FormTables, meter: &mut Meter) -> Result<Form, Stop>;
    fn option_forms(&self, tables: &mut FormTables, meter: &mut Meter) -> Result<Vec<(Erased, Form)>, Stop>;
    /// The moves of a side that leave something at least as good for it as `bound`.
    fn moves_reaching(
        &self,
        tables: &mut FormTables,
        side: Side,
        bound: Form,
        meter: &mut Meter,
    ) -> Result<Vec<Erased>, Stop>;
}

impl<R: Rules> AnyPartizan for TypedPart<R> {
    fn is_partizan(&self) -> bool {
        self.rules.properties().partizan.is_some_and(|partizan| partizan.is_partizan(&self.at))
    }

    fn negated(&self) -> Option<Part> {
        let (rules, at) = self.rules.properties().partizan?.negative(&self.at);
        Some(Part::new(rules, at))
    }

    fn form(&self, tables: &mut FormTables, meter: &mut Meter) -> Result<Form, Stop> {
        let (valuer, forms) = tables.valuer(&self.rules)?;
        valuer.form(&self.at, forms, meter)
    }

    fn option_forms(&self, tables: &mut FormTables, meter: &mut Meter) -> Result<Vec<(Erased, Form)>, Stop> {
        let (valuer, forms) = tables.valuer(&self.rules)?;
        let left = valuer.option_forms(&self.at, forms, meter)?;
        Ok(left.into_iter().map(|(chosen, form)| (Erased::new(chosen), form)).collect())
    }

    fn moves_reaching(
        &self,
        tables: &mut FormTables,
        side: Side,
        bound: Form,
        meter: &mut Meter,
    ) -> Result<Vec<Erased>, Stop> {
        let (valuer, forms) = tables.valuer(&self.rules)?;
        if let Some(bound) = forms.as_number_and_star(bound)
            && let Some(moves) = valuer.moves_reaching(&self.at, side, bound, meter)?
        {
            return Ok(erase(moves));
        }
        let options = valuer.option_forms(&self.at, forms, meter)?;
        let own = FxHashSet::from_iter(collect_moves(&self.rules, &self.at, Some(side), meter)?);
        let mut moves = Vec::new();
        for (chosen, left) in options {
            if own.contains(&chosen) && forms.is_as_good(side, left, bound, meter)? {
                moves.push(chosen);
            }
        }
        Ok(erase(moves))
    }
}

pub(super) fn collect_moves<R: Rules>(
    rules: &R,
    at: &R::Position,
    side: Option<Side>,
    meter: &mut Meter,
) -> Result<Vec<R::Move>, Stop> {
    let (mut source, mut moves, mut claim) = (rules.moves(at, side), Vec::new(), Claim::default());
    while let Some(chosen) = source.next_metered(rules, meter)? {
        meter.spend(rules.properties().steps_a_move)?;
        meter.grow(&mut claim, 64 + 2 * size_of::<R::Move>() as u64)?;
        moves.push(chosen);
    }
    Ok(moves)
}

/// [`Valuer::option_forms`] for a game that has no better way than to value each option by itself.
pub fn option_forms_one_by_one<R: Rules>(
    valuer: &mut impl Valuer<R>,
    rules: &R,
    at: &R::Position,
    forms: &mut Forms,
    meter: &mut Meter,
) -> Result<Vec<(R::Move, Form)>, Stop> {
    let moves = collect_moves(rules, at, None, meter)?.into_iter().unique();
    let with_form = |chosen: R::Move| {
        meter.spend(LOOKUP_STEPS + rules.weight(at))?;
        let form = valuer.form(&rules.after(at, &chosen), forms, meter)?;
        Ok((chosen, form))
    };
    moves.map(with_form).collect()
}
