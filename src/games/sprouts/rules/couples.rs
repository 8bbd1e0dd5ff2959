//! The search for normal play. It works on couples: a position plus a Nim heap, which is lost exactly when the heap is
//! the position's value. One winning move refutes that, so there is no need for the value of every option.

use super::code::{self, END_LAND};
use super::options::{Agenda, KeyMaker, expect_work};
use crate::solver::{Claim, Meter, Stop};
use rustc_hash::FxHashMap;

/// Larger lands are refused at once under the default budget. This is one life short of 12 spots.
const MOST_LIVES_TRIED: usize = 35;

#[derive(Clone, Copy, Default)]
struct KnownValue {
    value: Option<u8>,
    /// A bit for each heap that is known not to be its value.
    ruled_out: u32,
}

#[derive(Default)]
pub struct Couples {
    known: FxHashMap<Box<[u8]>, KnownValue>,
    pub keys: KeyMaker,
    claim: Claim,
}

fn bit(heap: u8) -> u32 {
    1u32.checked_shl(heap.into()).unwrap_or(0)
}

/// Adds the lands of known value to `heap`, and puts the others in `open`. Returns whether the couple is lost, if that
/// is already known.
fn absorb_known_lands(
    known: &FxHashMap<Box<[u8]>, KnownValue>,
    lands: &[u8],
    heap: &mut u8,
    open: &mut Vec<u8>,
) -> Option<bool> {
    let (mut count, mut ruled_out) = (0, 0);
    open.clear();
    for land in code::split(lands, END_LAND) {
        let facts = known.get(land).copied().unwrap_or_default();
        match facts.value {
            Some(value) => *heap ^= value,
            None => {
                count += 1;
                ruled_out = facts.ruled_out;
                open.extend_from_slice(land);
                open.push(END_LAND);
            }
        }
    }
    match count {
        0 => Some(*heap == 0),
        1 if ruled_out & bit(*heap) != 0 => Some(false),
        _ => None,
    }
}

impl Couples {
    /// Whether the couple is lost, if no search is needed to say.
    pub fn is_lost_if_known(&self, lands: &[u8], mut heap: u8) -> Option<bool> {
        absorb_known_lands(&self.known, lands, &mut heap, &mut Vec::new())
    }

    pub fn value(&mut self, land: &[u8], meter: &mut Meter) -> Result<u8, Stop> {
        let mut heap = 0;
        while !self.land_is_lost(land, heap, meter)? {
            heap += 1;
        }
        Ok(heap)
    }

    /// Whether the player to move loses the couple. The recursion is no deeper than twice the lives.
    pub fn is_lost(&mut self, lands: &[u8], mut heap: u8, meter: &mut Meter) -> Result<bool, Stop> {
        let mut open = Vec::new();
        if let Some(is_lost) = absorb_known_lands(&self.known, lands, &mut heap, &mut open) {
            return Ok(is_lost);
        }
        let mut lands: Vec<&[u8]> = code::split(&open, END_LAND).collect();
        lands.sort_by_key(|land| (code::lives(land), *land));
        // Two equal lands cancel, whatever their value.
        while let Some(twin) = lands.windows(2).position(|pair| pair[0] == pair[1]) {
            lands.drain(twin..twin + 2);
        }
        let Some(largest) = lands.pop() else { return Ok(heap == 0) };
        for land in lands {
            heap ^= self.value(land, meter)?;
        }
        self.land_is_lost(largest, heap, meter)
    }

    fn land_is_lost(&mut self, land: &[u8], heap: u8, meter: &mut Meter) -> Result<bool, Stop> {
        let facts = self.known.get(land).copied().unwrap_or_default();
        if facts.value.is_some() || facts.ruled_out & bit(heap) != 0 || usize::from(heap) >= code::lives(land) {
            return Ok(facts.value == Some(heap));
        }
        expect_work(code::lives(land), MOST_LIVES_TRIED, meter)?;
        let (mut agenda, mut open, known) = (Agenda::default(), Vec::new(), &self.known);
        let mut is_won = self.keys.any_option(land, meter, |lands| {
            let mut heap = heap;
            let is_lost = absorb_known_lands(known, lands, &mut heap, &mut open);
            if is_lost.is_none() {
                agenda.push(&open, heap);
            }
            is_lost == Some(true)
        })?;
        let itself = [land, &[END_LAND]].concat();
        (0..heap)
            .filter(|&smaller| facts.ruled_out & bit(smaller) == 0)
            .for_each(|smaller| agenda.push(&itself, smaller));
        if !is_won {
            for (lands, heap) in agenda.sorted(meter)? {
                if self.is_lost(lands, heap, meter)? {
                    is_won = true;
                    break;
                }
            }
        }
        if !self.known.contains_key(land) {
            meter.grow(&mut self.claim, 96 + land.len() as u64)?;
        }
        let facts = self.known.entry(land.into()).or_default();
        if is_won {
            facts.ruled_out |= bit(heap)
        } else {
            facts.value = Some(heap)
        }
        Ok(!is_won)
    }
}
