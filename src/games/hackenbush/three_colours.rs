//! The canonical form of a knot, from those of all the sets of edges that it can be cut down to.

use super::knot::{EdgeSet, Knot, members};
use crate::solver::partizan::{Form, Forms};
use crate::solver::{Claim, Meter, Side, Stop};
use rustc_hash::FxHashMap;

pub struct ThreeColours {
    knot: Knot,
    /// By the edges, and the point that they stand on.
    known: FxHashMap<(EdgeSet, u8), Form>,
    claim: Claim,
}

impl ThreeColours {
    pub fn new(knot: Knot) -> Self {
        Self { knot, known: FxHashMap::default(), claim: Claim::default() }
    }

    /// After a cut, if one is given.
    pub fn form(&mut self, cut: Option<usize>, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        self.form_of(cut.map_or(self.knot.whole(), |edge| self.knot.cut(self.knot.whole(), edge, 0)), 0, forms, meter)
    }

    /// The recursion is no deeper than twice the edges.
    fn form_of(&mut self, edges: EdgeSet, root: usize, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        meter.spend(70)?;
        if let Some(&form) = self.known.get(&(edges, root as u8)) {
            return Ok(form);
        }
        let (feet, first) = (edges & self.knot.at(root), self.knot.groups(edges, root).next());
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
                let carried = self.form_of(edges ^ feet, self.knot.across(foot, root), forms, meter)?;
                forms.on_one_move(self.knot.owners[foot], carried, meter)?
            }
            Some(_) => {
                let mut options: [Vec<Form>; 2] = Default::default();
                for edge in members(edges) {
                    let left = self.form_of(self.knot.cut(edges, edge, root), root, forms, meter)?;
                    let may_cut = |side: &Side| self.knot.owners[edge].is_none_or(|owner| owner == *side);
                    Side::BOTH.into_iter().filter(may_cut).for_each(|side| options[side as usize].push(left));
                }
                forms.of_options(options, meter)?
            }
        };
        meter.grow(&mut self.claim, 3 * size_of::<((EdgeSet, u8), Form)>() as u64)?;
        Ok(*self.known.entry((edges, root as u8)).or_insert(form))
    }
}
