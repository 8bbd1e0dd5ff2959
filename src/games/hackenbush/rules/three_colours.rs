//! Finds the canonical form of a cyclic component, from the forms of all the sets of edges that it can be cut down to.

use super::cyclic_component::{CyclicComponent, EdgeSet, members};
use crate::solver::memo::uncached_steps;
use crate::solver::values::{Form, Forms};
use crate::solver::{Claim, Growth, Meter, Side, Stop};
use rustc_hash::FxHashMap;

/// About what a set of edges costs, for the progress bar.
const STEPS_A_SET: u64 = 600;
/// Past this many edges, a table with a place for every set would not fit.
const MOST_TABLED: u32 = 24;

pub struct ThreeColours {
    component: CyclicComponent,
    /// The forms found so far, by the set of edges and the point that they stand on.
    known: FxHashMap<(EdgeSet, u8), Form>,
    /// Indexed by any set of edges, the form of the part that stands on the component's root. This is allocated only
    /// once many sets have been met.
    tabled: Vec<Option<Form>>,
    claim: Claim,
    growth: Growth,
}

impl ThreeColours {
    pub fn new(component: CyclicComponent) -> Self {
        Self {
            component,
            known: FxHashMap::default(),
            tabled: Vec::new(),
            claim: Claim::default(),
            growth: Growth::default(),
        }
    }

    /// The form of the component, or of what `cut` leaves of it.
    pub fn form(&mut self, cut: Option<usize>, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        meter.forecast(STEPS_A_SET.saturating_mul(self.component.whole()));
        self.growth.aim_at(Some(self.component.whole().count_ones().into()), meter);
        match cut {
            Some(edge) => self.form_after(self.component.whole(), edge, 0, forms, meter),
            None => self.form_of(self.component.whole(), 0, forms, meter),
        }
    }

    /// The form after cutting `edge`. With the table, what falls is found once for each set, not once for each cut that
    /// leaves that set.
    #[inline]
    fn form_after(
        &mut self,
        edges: EdgeSet,
        edge: usize,
        root: usize,
        forms: &mut Forms,
        meter: &mut Meter,
    ) -> Result<Form, Stop> {
        let place = if root == 0 { (edges ^ 1 << edge) as usize } else { usize::MAX };
        if let Some(&Some(form)) = self.tabled.get(place) {
            return Ok(form);
        }
        let form = self.form_of(self.component.cut(edges, edge, root), root, forms, meter)?;
        if let Some(known) = self.tabled.get_mut(place) {
            *known = Some(form);
        }
        Ok(form)
    }

    fn keep(&mut self, edges: EdgeSet, root: usize, form: Form, meter: &Meter) -> Result<Form, Stop> {
        let sets = self.component.whole() + 1;
        if self.tabled.is_empty() && sets <= 1 << MOST_TABLED && self.known.len() as u64 > sets / 128 {
            meter.grow(&mut self.claim, sets * size_of::<Option<Form>>() as u64)?;
            self.tabled = vec![None; sets as usize];
        }
        if root == 0
            && let Some(known) = self.tabled.get_mut(edges as usize)
        {
            return Ok(*known.insert(form));
        }
        meter.grow(&mut self.claim, 3 * size_of::<((EdgeSet, u8), Form)>() as u64)?;
        Ok(*self.known.entry((edges, root as u8)).or_insert(form))
    }

    /// The recursion is no deeper than twice the edges.
    fn form_of(&mut self, edges: EdgeSet, root: usize, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        meter.spend(70 + 2 * uncached_steps(self.known.len()))?;
        if root == 0
            && let Some(&Some(form)) = self.tabled.get(edges as usize)
        {
            return Ok(form);
        }
        if let Some(&form) = self.known.get(&(edges, root as u8)) {
            return Ok(form);
        }
        let (feet, first) = (edges & self.component.at(root), self.component.groups(edges, root).next());
        let form = match first {
            None => forms.star(0, meter)?,
            Some(group) if group != edges => {
                let (first, rest) =
                    (self.form_of(group, root, forms, meter)?, self.form_of(edges ^ group, root, forms, meter)?);
                forms.add(first, rest, meter)?
            }
            // On a single foot, only the value of what it carries matters.
            Some(_) if feet.is_power_of_two() => {
                let foot = feet.trailing_zeros() as usize;
                let carried = self.form_of(edges ^ feet, self.component.across(foot, root), forms, meter)?;
                forms.on_one_move(self.component.owners[foot], carried, meter)?
            }
            Some(_) => {
                let mut options = [(); 2].map(|()| Vec::with_capacity(edges.count_ones() as usize));
                meter.spend(10 * u64::from(edges.count_ones()))?;
                for edge in members(edges) {
                    let left = self.form_after(edges, edge, root, forms, meter)?;
                    let may_cut = |side: &Side| side.may_make(self.component.owners[edge]);
                    Side::BOTH.into_iter().filter(may_cut).for_each(|side| options[side as usize].push(left));
                }
                self.growth.solved(edges.count_ones().into(), meter)?;
                forms.of_options(options, meter)?
            }
        };
        self.keep(edges, root, form, meter)
    }
}
