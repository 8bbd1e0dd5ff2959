//! Games whose players have different moves, in normal play: their values, and what follows from those.

pub mod dyadic;
pub mod forms;
pub mod names;
pub mod sums;

pub use dyadic::Dyadic;
pub use forms::{Form, Forms};
pub use sums::{Valuation, Worth, WorthLeft, WorthsLeft};

use super::search::LOOKUP_STEPS;
use super::{Claim, Erased, Meter, Rules, Shortcut, Side, Stop};
use rustc_hash::FxHashMap;
use std::any::Any;

/// A game's theorems and tables for its values. Its forms all belong to one [`Forms`].
pub trait Valuer<R: Rules>: Send {
    fn form(&mut self, at: &R::Position, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop>;

    /// What each move of either side leaves.
    fn forms_left(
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

/// All the forms that are known, and for each set of rules the way to more.
pub struct Values {
    forms: Forms,
    valuers: FxHashMap<Erased, Box<dyn Any + Send>>,
    uses_theorems: bool,
}

impl Values {
    pub(super) fn new(uses_theorems: bool) -> Self {
        Self { forms: Forms::default(), valuers: FxHashMap::default(), uses_theorems }
    }

    fn valuer<R: Rules>(&mut self, rules: &R) -> Result<(&mut dyn Valuer<R>, &mut Forms), Stop> {
        let by_definition = || {
            Box::new(ByDefinition { rules: rules.clone(), known: FxHashMap::default(), claim: Claim::default() }) as _
        };
        let fresh = || Box::new(rules.valuer().filter(|_| self.uses_theorems).unwrap_or_else(by_definition)) as _;
        let valuer = self.valuers.entry(Erased::new(rules.clone())).or_insert_with(fresh);
        Ok((valuer.downcast_mut::<Box<dyn Valuer<R>>>().ok_or(Stop::Failed)?.as_mut(), &mut self.forms))
    }

    pub(super) fn form<R: Rules>(&mut self, rules: &R, at: &R::Position, meter: &mut Meter) -> Result<Form, Stop> {
        self.valuer(rules).and_then(|(valuer, forms)| valuer.form(at, forms, meter))
    }

    pub(super) fn forms_left<R: Rules>(
        &mut self,
        rules: &R,
        at: &R::Position,
        meter: &mut Meter,
    ) -> Result<Vec<(R::Move, Form)>, Stop> {
        self.valuer(rules).and_then(|(valuer, forms)| valuer.forms_left(at, forms, meter))
    }

    /// The moves of a side that leave something at least as good for it as `bound`.
    pub(super) fn moves_reaching<R: Rules>(
        &mut self,
        rules: &R,
        at: &R::Position,
        side: Side,
        bound: Form,
        meter: &mut Meter,
    ) -> Result<Vec<R::Move>, Stop> {
        let (valuer, forms) = self.valuer(rules)?;
        if let Some(bound) = forms.as_short(bound)
            && let Some(moves) = valuer.moves_reaching(at, side, bound, meter)?
        {
            return Ok(moves);
        }
        let mut moves = Vec::new();
        for (chosen, left) in valuer.forms_left(at, forms, meter)? {
            if side.may_make(rules.owner(at, &chosen)) && forms.is_as_good(side, left, bound, meter)? {
                moves.push(chosen);
            }
        }
        Ok(moves)
    }
}

/// Each position's form from those of its options, for a game with no theorems.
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
            let (mut options, before): ([Vec<Form>; 2], _) = (Default::default(), waiting.len());
            rules.vet(&at, meter)?;
            for chosen in rules.moves(&at).take_while(|_| !self.known.contains_key(&at)) {
                meter.spend(LOOKUP_STEPS + 2 * rules.weight(&at))?;
                let option = rules.key(rules.after(&at, &chosen));
                let Some(&form) = self.known.get(&option) else {
                    meter.grow(&mut self.claim, 64 + 2 * rules.weight(&option))?;
                    waiting.push(option);
                    continue;
                };
                let may_move = |side: &Side| side.may_make(rules.owner(&at, &chosen));
                Side::BOTH.into_iter().filter(may_move).for_each(|side| options[side as usize].push(form));
            }
            if waiting.len() == before && waiting.pop().is_some() && !self.known.contains_key(&at) {
                self.known.insert(at, forms.of_options(options, meter)?);
            }
        }
        Ok(self.known[&start])
    }

    fn forms_left(
        &mut self,
        at: &R::Position,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Result<Vec<(R::Move, Form)>, Stop> {
        let rules = self.rules.clone();
        rules
            .moves(at)
            .map(|chosen| Ok((chosen.clone(), self.form(&rules.after(at, &chosen), forms, meter)?)))
            .collect()
    }

    fn moves_reaching(&mut self, _: &R::Position, _: Side, _: (&Dyadic, u64), _: &mut Meter) -> Shortcut<Vec<R::Move>> {
        Ok(None)
    }
}
