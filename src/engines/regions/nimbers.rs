//! Grundy values by asking only whether a region equals a given Nim heap. One option that does settles it, so this
//! meets far fewer regions than taking the mex of all options would (Lemoine and Viennot, 2012).

use super::table::{Known, RegionId, RegionTable};
use super::team::Visit;
use super::{Packed, Regions};
use crate::solver::{Meter, Nimber, Shortcut, Side, Stop, with_stack};
use fixedbitset::FixedBitSet;

/// A position as the regions whose values are not known, the largest last, plus a Nim heap for all the others.
struct Couple<P> {
    unknown: Regions<P>,
    heap: u32,
}

/// A region's Grundy value, as far as it was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Bounded {
    Exactly(u32),
    Larger,
}

impl<G: Packed> RegionTable<G> {
    pub fn nimber(&mut self, at: &G::Position, meter: &mut Meter) -> Result<Nimber, Stop> {
        self.aim_at(at, meter);
        let Couple { unknown, heap } = self.couple(at, meter)?;
        Ok(Nimber((heap ^ self.sum_of(&unknown, 0, meter)?).into()))
    }

    pub fn equals_heap(&mut self, at: &G::Position, heap: u32, meter: &mut Meter) -> Result<bool, Stop> {
        self.aim_at(at, meter);
        let couple = self.couple(at, meter)?;
        self.couple_equals(&couple, heap, 0, false, meter)?.ok_or(Stop::Failed)
    }

    fn couple(&mut self, at: &G::Position, meter: &mut Meter) -> Result<Couple<G::Position>, Stop> {
        let (mut unknown, mut heap) = (self.regions(at, meter)?, 0);
        unknown.retain(|region| match self.find(region).map(|id| self.known[id.index()]) {
            Some(Known::Nimber(value)) => {
                heap ^= value;
                false
            }
            _ => true,
        });
        unknown.sort_unstable_by_key(|region| self.game.size(region));
        Ok(Couple { unknown, heap })
    }

    fn sum_of(&mut self, regions: &[G::Position], depth: u32, meter: &mut Meter) -> Result<u32, Stop> {
        let mut sum = 0;
        for region in regions {
            let id = self.id(region, meter)?;
            let Some(Bounded::Exactly(value)) = self.value_up_to(id, u32::MAX, depth, false, meter)? else {
                return Err(Stop::Failed);
            };
            sum ^= value;
        }
        Ok(sum)
    }

    /// With `may_put_off`, the answer is `None` if another thread is finding it.
    fn couple_equals(
        &mut self,
        couple: &Couple<G::Position>,
        heap: u32,
        depth: u32,
        may_put_off: bool,
        meter: &mut Meter,
    ) -> Shortcut<bool> {
        let Some((largest, others)) = couple.unknown.split_last() else { return Ok(Some(couple.heap == heap)) };
        let heap = heap ^ couple.heap ^ self.sum_of(others, depth, meter)?;
        let id = self.id(largest, meter)?;
        meter.spend(30)?;
        Ok(self.value_up_to(id, heap, depth, may_put_off, meter)?.map(|value| value == Bounded::Exactly(heap)))
    }

    /// The value of a region, unless it is more than `most`.
    fn value_up_to(
        &mut self,
        id: RegionId,
        most: u32,
        depth: u32,
        may_put_off: bool,
        meter: &mut Meter,
    ) -> Shortcut<Bounded> {
        let least = match self.known[id.index()] {
            Known::Nimber(value) => return Ok(Some(Bounded::Exactly(value))),
            Known::AtLeast(least) if least <= most => least,
            Known::AtLeast(_) => return Ok(Some(Bounded::Larger)),
            Known::Form(_) => return Err(Stop::Failed),
        };
        let (key, before) = (self.team.shares(depth).then(|| (self.name(id).0, most)), meter.spent());
        match self.team.visit(key.as_ref(), meter)? {
            Visit::Known(value) => return Ok(Some(value)),
            Visit::Busy if may_put_off => return Ok(None),
            _ => {}
        }
        let value = with_stack(|| self.search(id, least, most, depth + 1, meter))?;
        self.team.finish(depth, meter.spent() - before, key.map(|key| (key, value)));
        self.growth.solved(self.game.size(&self.position(id)).into(), meter)?;
        Ok(Some(value))
    }

    /// Rules out each value from `least` to `most` in turn, by finding an option that has it.
    fn search(
        &mut self,
        id: RegionId,
        mut least: u32,
        most: u32,
        depth: u32,
        meter: &mut Meter,
    ) -> Result<Bounded, Stop> {
        let (mut reached, mut open) = (FixedBitSet::new(), Vec::new());
        for option in self.options(id, Side::Left, depth, meter)? {
            let couple = self.couple(&option, meter)?;
            match couple.unknown.last() {
                Some(largest) => open.push((self.game.mobility(largest, Side::Left), couple)),
                None => reached.grow_and_insert(couple.heap as usize),
            }
            while reached.contains(least as usize) {
                least += 1;
            }
            if least > most {
                break;
            }
        }
        open.sort_by_key(|(moves, _)| *moves);
        'values: loop {
            self.known[id.index()] = Known::AtLeast(least);
            let wanted = least;
            least += 1;
            if wanted > most {
                return Ok(Bounded::Larger);
            } else if reached.contains(wanted as usize) {
                continue;
            }
            let mut put_off = Vec::new();
            for (place, (_, couple)) in open.iter().enumerate() {
                match self.couple_equals(couple, wanted, depth, place > 0, meter)? {
                    Some(true) => continue 'values,
                    Some(false) => {}
                    None => put_off.push(couple),
                }
            }
            for couple in put_off {
                if self.couple_equals(couple, wanted, depth, false, meter)? == Some(true) {
                    continue 'values;
                }
            }
            self.known[id.index()] = Known::Nimber(wanted);
            return Ok(Bounded::Exactly(wanted));
        }
    }
}
