//! Canonical forms: a position is the sum of its regions, and a region is made from its options.

use super::Packed;
use super::table::{Known, RegionId, RegionTable};
use super::team::Visit;
use crate::solver::values::{Form, Forms};
use crate::solver::{Meter, Shortcut, Side, Stop, with_stack};

impl<G: Packed> RegionTable<G> {
    pub fn form(&mut self, at: &G::Position, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        self.aim_at(at, meter);
        self.sum_of_forms(at, 0, false, forms, meter)?.ok_or(Stop::Failed)
    }

    /// With `may_put_off`, the answer is `None` if another thread is busy with one of the regions.
    fn sum_of_forms(
        &mut self,
        at: &G::Position,
        depth: u32,
        may_put_off: bool,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Shortcut<Form> {
        let mut sum = None;
        for region in self.regions(at, meter)? {
            let id = self.id(&region, meter)?;
            let Some(form) = self.region_form(id, depth, may_put_off, forms, meter)? else { return Ok(None) };
            sum = Some(sum.map_or(Ok(form), |sum| forms.add(sum, form, meter))?);
        }
        sum.map_or_else(|| forms.star(0, meter), Ok).map(Some)
    }

    /// With `may_put_off`, the answer is `None` if another thread is finding it.
    #[inline]
    pub fn region_form(
        &mut self,
        id: RegionId,
        depth: u32,
        may_put_off: bool,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Shortcut<Form> {
        let form = match self.known[id.index()] {
            Known::Form(form) => form,
            _ => match self.new_form(id.without_sign(), depth, may_put_off, forms, meter)? {
                Some(form) => form,
                None => return Ok(None),
            },
        };
        negated_if(id.is_negated(), form, forms, meter).map(Some)
    }

    /// Finds the form of a region, or takes it from another thread.
    fn new_form(
        &mut self,
        id: RegionId,
        depth: u32,
        may_put_off: bool,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Shortcut<Form> {
        let (size, before) = (self.game.size(&self.position(id)), meter.spent());
        let (name, is_negative) = self.form_team.shares(size).then(|| self.name(id)).unzip();
        let is_negative = is_negative == Some(true);
        let form = match self.form_team.visit(name.as_ref(), meter)? {
            Visit::Busy if may_put_off => return Ok(None),
            Visit::Known(portable) => negated_if(is_negative, forms.import(&portable, meter)?, forms, meter)?,
            _ => {
                let form = with_stack(|| self.form_from_options(id, depth, forms, meter))?;
                let steps = meter.spent() - before;
                let portable =
                    || negated_if(is_negative, form, forms, meter).and_then(|named| forms.export(named, meter));
                let portable = name.is_some().then(portable).transpose()?;
                self.form_team.finish(size, steps, name.zip(portable));
                form
            }
        };
        self.known[id.index()] = Known::Form(form);
        self.growth.solved(size.into(), meter)?;
        Ok(Some(form))
    }

    fn form_from_options(
        &mut self,
        id: RegionId,
        depth: u32,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Result<Form, Stop> {
        let (mut options, mut put_off) = (<[Vec<Form>; 2]>::default(), Vec::new());
        for side in Side::BOTH {
            let positions = self.options(id, side, depth, meter)?;
            options[side as usize].reserve_exact(positions.len());
            for option in positions {
                match self.sum_of_forms(&option, depth + 1, true, forms, meter)? {
                    Some(form) => options[side as usize].push(form),
                    None => put_off.push((side, option)),
                }
            }
        }
        for (side, option) in put_off {
            options[side as usize].extend(self.sum_of_forms(&option, depth + 1, false, forms, meter)?);
        }
        forms.of_options(options, meter)
    }
}

#[inline]
fn negated_if(is_negated: bool, form: Form, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
    if is_negated { forms.negated(form, meter) } else { Ok(form) }
}
