//! Carries canonical forms between threads, each of which has a store of its own.

use super::forms::MEMO_BYTES;
use super::{Form, Forms, NumberUpStar};
use crate::solver::{Meter, Stop};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A canonical form that belongs to no [`Forms`]. Its options are shared, so it is cheap to clone.
#[derive(Clone)]
pub struct PortableForm(Arc<Definition>);

enum Definition {
    Short(NumberUpStar),
    Options([Vec<PortableForm>; 2]),
}

/// The forms that one store has sent or received, so that none is copied twice.
#[derive(Default)]
pub(super) struct Copies {
    sent: FxHashMap<Form, PortableForm>,
    /// By address. The entry keeps the portable form alive, so that no other can get that address.
    received: FxHashMap<usize, (PortableForm, Form)>,
}

impl PortableForm {
    fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl Forms {
    fn note_copy(&mut self, form: Form, portable: &PortableForm, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(150)?;
        meter.grow(&mut self.claim, 3 * MEMO_BYTES)?;
        self.copies.sent.entry(form).or_insert_with(|| portable.clone());
        self.copies.received.insert(portable.address(), (portable.clone(), form));
        Ok(())
    }

    pub fn export(&mut self, form: Form, meter: &mut Meter) -> Result<PortableForm, Stop> {
        if let Some(portable) = self.copies.sent.get(&form) {
            return Ok(portable.clone());
        }
        let definition = match self.short_name(form) {
            Some(short) => Definition::Short(short.clone()),
            None => {
                let mut sides = <[Vec<PortableForm>; 2]>::default();
                for (side, options) in sides.iter_mut().zip(self.written_options(form).map(<[Form]>::to_vec)) {
                    meter.grow(&mut self.claim, 64 + 8 * options.len() as u64)?;
                    for option in options {
                        side.push(self.recurse(|forms| forms.export(option, meter))?);
                    }
                }
                Definition::Options(sides)
            }
        };
        let portable = PortableForm(Arc::new(definition));
        self.note_copy(form, &portable, meter)?;
        Ok(portable)
    }

    pub fn import(&mut self, portable: &PortableForm, meter: &mut Meter) -> Result<Form, Stop> {
        if let Some(&(_, form)) = self.copies.received.get(&portable.address()) {
            return Ok(form);
        }
        let form = match &*portable.0 {
            Definition::Short(short) => self.of_short_name(short.clone(), meter)?,
            Definition::Options(sides) => {
                let mut options = <[Vec<Form>; 2]>::default();
                for (own, side) in options.iter_mut().zip(sides) {
                    for option in side {
                        own.push(self.recurse(|forms| forms.import(option, meter))?);
                    }
                }
                self.of_unsorted_options(options, meter)?
            }
        };
        self.note_copy(form, portable, meter)?;
        Ok(form)
    }
}
