//! Sums, negatives and ordinal sums of canonical forms.

use super::forms::MEMO_BYTES;
use super::{Form, Forms};
use crate::solver::{Meter, Side, Stop};

const TOO_MANY_UPS: Stop = Stop::Limit("a value can have at most 9 × 10^18 ups or downs");

impl Forms {
    /// Appends each option of each side, changed, to that side's list.
    fn map_options(
        &mut self,
        form: Form,
        lists: &mut [Vec<Form>; 2],
        meter: &mut Meter,
        change: impl Fn(&mut Self, Form, &mut Meter) -> Result<Form, Stop>,
    ) -> Result<(), Stop> {
        meter.spend(60)?;
        self.recurse(|forms| {
            for side in Side::BOTH {
                for place in forms.option_places(form, side, meter)? {
                    lists[side as usize].push(change(forms, forms.listed(place), meter)?);
                }
            }
            Ok(())
        })
    }

    /// The form of options that are canonical already, though in no order.
    pub(super) fn of_unsorted_options(&mut self, mut options: [Vec<Form>; 2], meter: &mut Meter) -> Result<Form, Stop> {
        options.iter_mut().for_each(|side| side.sort_unstable());
        self.of_canonical_options(&options, meter)
    }

    fn is_zero(&self, form: Form) -> bool {
        self.stored(form).is_number && self.stored(form).stops == Some([0, 0])
    }

    pub fn add(&mut self, first: Form, second: Form, meter: &mut Meter) -> Result<Form, Stop> {
        if self.is_zero(first) || self.is_zero(second) {
            return Ok(if self.is_zero(first) { second } else { first });
        }
        let pair = [first.min(second), first.max(second)];
        meter.spend(30)?;
        if let Some(&sum) = self.sums.get(&pair) {
            return Ok(sum);
        }
        let sum = if let (Some(one), Some(other)) = (self.short_name(first), self.short_name(second)) {
            self.of_short_name(one.plus(other).ok_or(TOO_MANY_UPS)?, meter)?
        } else {
            let mut options = Default::default();
            for (moved, other) in [(first, second), (second, first)] {
                if !self.stored(moved).is_number {
                    self.map_options(moved, &mut options, meter, |forms, option, meter| {
                        forms.add(option, other, meter)
                    })?;
                }
            }
            // Adding a number to every option keeps a form canonical.
            if pair.iter().any(|&term| self.stored(term).is_number) {
                self.of_unsorted_options(options, meter)?
            } else {
                self.of_options(options, meter)?
            }
        };
        meter.spend(60)?;
        meter.grow(&mut self.claim, MEMO_BYTES)?;
        self.sums.insert(pair, sum);
        Ok(sum)
    }

    pub fn negated(&mut self, form: Form, meter: &mut Meter) -> Result<Form, Stop> {
        if let Some(negative) = self.stored(form).negative {
            return Ok(negative);
        }
        let negative = if let Some(short) = self.short_name(form) {
            self.of_short_name(short.negated(), meter)?
        } else {
            let mut options = Default::default();
            self.map_options(form, &mut options, meter, Self::negated)?;
            options.reverse();
            self.of_unsorted_options(options, meter)?
        };
        self.stored_mut(form).negative = Some(negative);
        self.stored_mut(negative).negative = Some(form);
        Ok(negative)
    }

    /// The ordinal sum in which one move, of this side or of either, ends the game and takes `form` with it.
    pub fn on_one_move(&mut self, owner: Option<Side>, form: Form, meter: &mut Meter) -> Result<Form, Stop> {
        meter.spend(20)?;
        if let Some(&known) = self.ordinal_sums.get(&(owner, form)) {
            return Ok(known);
        }
        let whole = match (owner, self.as_number_and_star(form)) {
            (Some(Side::Left), Some((number, star))) => self.short(number.on_one(), star, meter)?,
            (Some(Side::Right), Some((number, star))) => self.short(-&(-number).on_one(), star, meter)?,
            (None, Some((number, star))) if number.sign().is_eq() => self.star(star + 1, meter)?,
            _ => {
                let zero = self.star(0, meter)?;
                let mut options = Side::BOTH.map(|side| if side.may_make(owner) { vec![zero] } else { Vec::new() });
                self.map_options(form, &mut options, meter, |forms, option, meter| {
                    forms.on_one_move(owner, option, meter)
                })?;
                self.of_options(options, meter)?
            }
        };
        meter.grow(&mut self.claim, MEMO_BYTES)?;
        Ok(*self.ordinal_sums.entry((owner, form)).or_insert(whole))
    }
}
