//! Finds the canonical forms of games whose players have different moves.

use super::{Dyadic, Form, Forms};
use crate::solver::part::TypedPart;
use crate::solver::part_engine::erase;
use crate::solver::search::LOOKUP_STEPS;
use crate::solver::{Claim, Erased, Meter, MoveSource, Rules, Shortcut, Side, Stop};
use rustc_hash::{FxHashMap, FxHashSet};
use std::any::Any;

pub trait Partizan<R: Rules> {
    /// Whether some move from here on belongs to one side only.
    fn is_partizan(&self, at: &R::Position) -> bool;

    /// The game's own method for its values. Without one, each form is computed from the forms of its options.
    fn valuer(&self) -> Option<Box<dyn Valuer<R>>> {
        None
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
        at: &R::Position,
        side: Side,
        bound: (&Dyadic, u64),
        meter: &mut Meter,
    ) -> Shortcut<Vec<R::Move>>;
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
        let fresh = || {
            let own = if self.uses_theorems { rules.properties().partizan.and_then(Partizan::valuer) } else { None };
            let plain = || ByDefinition { rules: rules.clone(), known: FxHashMap::default(), claim: Claim::default() };
            Box::new(own.unwrap_or_else(|| Box::new(plain()))) as _
        };
        let valuer = self.valuers.entry(Erased::new(rules.clone())).or_insert_with(fresh);
        Ok((valuer.downcast_mut::<Box<dyn Valuer<R>>>().ok_or(Stop::Failed)?.as_mut(), &mut self.forms))
    }
}

/// [`Partizan`] and [`Valuer`] for a part whose type is not known.
pub trait AnyPartizan {
    fn is_partizan(&self) -> bool;
    /// The part's rules, if its players have different moves.
    fn partizan_rules(&self) -> Option<Erased>;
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

    fn partizan_rules(&self) -> Option<Erased> {
        self.is_partizan().then(|| Erased::new(self.rules.clone()))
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
        let own = FxHashSet::from_iter(collect_moves(&self.rules, &self.at, Some(side), meter)?);
        let mut moves = Vec::new();
        for (chosen, left) in valuer.option_forms(&self.at, forms, meter)? {
            if own.contains(&chosen) && forms.is_as_good(side, left, bound, meter)? {
                moves.push(chosen);
            }
        }
        Ok(erase(moves))
    }
}

fn collect_moves<R: Rules>(
    rules: &R,
    at: &R::Position,
    side: Option<Side>,
    meter: &mut Meter,
) -> Result<Vec<R::Move>, Stop> {
    let mut moves = rules.moves(at, side);
    std::iter::from_fn(|| moves.next_metered(rules, meter).transpose()).collect()
}

/// The [`Valuer`] for a game with no theorems. It computes each form from the forms of the options.
struct ByDefinition<R: Rules> {
    rules: R,
    known: FxHashMap<R::Position, Form>,
    claim: Claim,
}

impl<R: Rules> Valuer<R> for ByDefinition<R> {
    fn form(&mut self, at: &R::Position, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        let (rules, start) = (&self.rules, self.rules.key(at.clone()));
        let mut waiting = vec![start.clone()];
        while let Some(at) = waiting.last().cloned() {
            if self.known.contains_key(&at) {
                waiting.pop();
                continue;
            }
            let (mut options, before): ([Vec<Form>; 2], _) = (Default::default(), waiting.len());
            for side in Side::BOTH {
                for chosen in collect_moves(rules, &at, Some(side), meter)? {
                    meter.spend(LOOKUP_STEPS + 2 * rules.weight(&at))?;
                    let option = rules.key(rules.after(&at, &chosen));
                    if let Some(&form) = self.known.get(&option) {
                        options[side as usize].push(form);
                    } else {
                        meter.grow(&mut self.claim, 64 + 2 * rules.weight(&option))?;
                        waiting.push(option);
                    }
                }
            }
            if waiting.len() == before {
                self.known.insert(at, forms.of_options(options, meter)?);
            }
        }
        Ok(self.known[&start])
    }

    fn option_forms(
        &mut self,
        at: &R::Position,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Result<Vec<(R::Move, Form)>, Stop> {
        let rules = self.rules.clone();
        collect_moves(&rules, at, None, meter)?
            .into_iter()
            .map(|chosen| Ok((chosen.clone(), self.form(&rules.after(at, &chosen), forms, meter)?)))
            .collect()
    }

    fn moves_reaching(&mut self, _: &R::Position, _: Side, _: (&Dyadic, u64), _: &mut Meter) -> Shortcut<Vec<R::Move>> {
        Ok(None)
    }
}
