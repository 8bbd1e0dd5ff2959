//! Lists the options of a land for a search: simplified, without repeats, and with the likely quickest first.

use super::code::{self, Arranger, END_LAND};
use super::map::{IndexedMap, Map};
use super::simplify::Simplifier;
use super::{END_BOUNDARY, END_REGION};
use crate::solver::{Budget, Claim, Meter, Stop};
use std::ops::Range;

/// Steps for making and arranging an option, for each byte of its land.
const STEPS_A_BYTE: u64 = 55;

/// Makes the keys under which searches remember lands. It reuses its buffers.
#[derive(Default)]
pub struct KeyMaker {
    left: Map,
    simplifier: Simplifier,
    arranger: Arranger,
}

impl KeyMaker {
    /// Appends the key of each land of a map. Equal keys are equal games, but not always the reverse.
    fn append(map: &Map, simplifier: &mut Simplifier, arranger: &mut Arranger, keys: &mut Vec<u8>) {
        simplifier.lands(map, true, |land| {
            if arranger.arrange(land) {
                arranger.arrange(land);
            }
            keys.extend_from_slice(land);
            keys.push(END_LAND);
        });
    }

    pub fn of_lands(&mut self, lands: &[u8]) -> Vec<u8> {
        let mut keys = Vec::new();
        for land in code::split(lands, END_LAND) {
            Self::append(&IndexedMap::of_land(land).map, &mut self.simplifier, &mut self.arranger, &mut keys);
        }
        keys
    }

    /// Calls `visit` with the keys that each move leaves, until it returns `true`. Returns whether it did.
    pub fn any_option(
        &mut self,
        land: &[u8],
        meter: &mut Meter,
        mut visit: impl FnMut(&[u8]) -> bool,
    ) -> Result<bool, Stop> {
        let (chart, mut keys) = (IndexedMap::of_land(land), Vec::new());
        for way in chart.ends(true).into_iter().flat_map(|ends| chart.ways(ends)) {
            meter.spend(150 + STEPS_A_BYTE * land.len() as u64)?;
            chart.play(way, &mut self.left);
            keys.clear();
            Self::append(&self.left, &mut self.simplifier, &mut self.arranger, &mut keys);
            if visit(&keys) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Refuses a position with more than `most_lives` at once, unless the budget has been raised to match.
pub fn expect_work(lives: usize, most_lives: usize, meter: &mut Meter) -> Result<(), Stop> {
    match lives.saturating_sub(most_lives) {
        0 => Ok(()),
        beyond => meter.expect((Budget::default().work as f64 * 1.4f64.powi(beyond.min(100) as i32)) as u64),
    }
}

/// Orders options for the search: few lives first, then many lands, then few moves.
pub type Effort = (usize, std::cmp::Reverse<usize>, u64);

pub fn effort(lands: &[u8], heap: u8) -> Effort {
    let split = code::split(lands, END_LAND);
    let moves =
        split.clone().flat_map(|land| code::split(land, END_REGION)).map(rough_moves).fold(0, u64::saturating_add);
    (code::lives(lands) + usize::from(heap), std::cmp::Reverse(split.count()), moves)
}

/// Estimates the moves in a region. Twin boundaries count separately: merging them is more accurate, but makes the
/// search far longer.
fn rough_moves(region: &[u8]) -> u64 {
    let lengths = code::split(region, END_BOUNDARY).map(|boundary| boundary.len() as u64);
    let (corners, within) = (lengths.clone().sum::<u64>(), lengths.clone().map(|length| length * length).sum::<u64>());
    corners * corners - within + (within << (lengths.count() - 1).min(32))
}

/// Positions, each with a Nim heap, waiting to be searched.
#[derive(Default)]
pub struct Agenda {
    bytes: Vec<u8>,
    entries: Vec<(Effort, Range<usize>, u8)>,
    claim: Claim,
}

impl Agenda {
    pub fn push(&mut self, lands: &[u8], heap: u8) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(lands);
        self.entries.push((effort(lands, heap), start..self.bytes.len(), heap));
    }

    pub fn sorted(&mut self, meter: &Meter) -> Result<impl Iterator<Item = (&[u8], u8)> + use<'_>, Stop> {
        meter.grow(&mut self.claim, 2 * (self.bytes.len() + size_of_val(&self.entries[..])) as u64)?;
        let bytes = &self.bytes;
        let key = |(effort, lands, heap): &(Effort, Range<usize>, u8)| (*effort, &bytes[lands.clone()], *heap);
        self.entries.sort_unstable_by(|one, other| key(one).cmp(&key(other)));
        self.entries.dedup_by(|one, other| key(one) == key(other));
        Ok(self.entries.iter().map(|(_, lands, heap)| (&bytes[lands.clone()], *heap)))
    }
}
