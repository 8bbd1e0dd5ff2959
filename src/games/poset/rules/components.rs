//! Computes values for posets of under 128 elements, by adding the values of groups that have nothing comparable
//! between them.

use super::{Order, Remaining};
use crate::solver::{Claim, Meter, Nimber, Stop};
use rustc_hash::FxHashMap;

type ElementMask = u128;

pub struct ComponentValues {
    from_here_up: Vec<ElementMask>,
    comparable: Vec<ElementMask>,
    values: FxHashMap<ElementMask, u8>,
    claim: Claim,
}

fn packed(elements: &Remaining) -> ElementMask {
    elements.ones().fold(0, |set, element| set | 1 << element)
}

fn members(mut set: ElementMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}

impl ComponentValues {
    /// Returns `None` if the elements do not fit in an `ElementMask`.
    pub fn new(order: &Order) -> Option<Self> {
        let count = Some(order.from_here_up.len()).filter(|&count| count < ElementMask::BITS as usize)?;
        let from_here_up: Vec<ElementMask> = order.from_here_up.iter().map(packed).collect();
        let below = |element: usize| {
            (0..count)
                .filter(|&lower| from_here_up[lower] >> element & 1 == 1)
                .fold(0, |set: ElementMask, lower| set | 1 << lower)
        };
        let comparable = (0..count).map(|element| from_here_up[element] | below(element)).collect();
        Some(Self { from_here_up, comparable, values: FxHashMap::default(), claim: Claim::default() })
    }

    pub fn value(&mut self, at: &Remaining, meter: &mut Meter) -> Result<Nimber, Stop> {
        Ok(Nimber(self.value_of(packed(at), meter)?.into()))
    }

    /// The recursion is no deeper than there are elements.
    fn value_of(&mut self, mut left: ElementMask, meter: &mut Meter) -> Result<u8, Stop> {
        meter.spend(60)?;
        if let Some(&value) = self.values.get(&left) {
            return Ok(value);
        }
        let mut total = 0;
        while left != 0 {
            let (mut group, mut newest) = (0, left & left.wrapping_neg());
            while newest != 0 {
                group |= newest;
                newest = members(newest).fold(0, |near, element| near | self.comparable[element]) & left & !group;
            }
            left &= !group;
            meter.spend(40 + 2 * u64::from(group.count_ones()))?;
            total ^= match self.values.get(&group) {
                Some(&value) => value,
                None => self.value_by_moves(group, meter)?,
            };
        }
        Ok(total)
    }

    fn value_by_moves(&mut self, group: ElementMask, meter: &mut Meter) -> Result<u8, Stop> {
        let mut seen: ElementMask = 0;
        for element in members(group) {
            seen |= 1 << self.value_of(group & !self.from_here_up[element], meter)?;
        }
        meter.grow(&mut self.claim, 3 * size_of::<(ElementMask, u8)>() as u64)?;
        Ok(*self.values.entry(group).or_insert(seen.trailing_ones() as u8))
    }
}
