//! Encodes a land as bytes: one for each corner, and one to end each boundary and each region.
//!
//! Bytes 0, 1 and 2 are spots with that many lines and a single corner. A paired spot has two corners on one boundary,
//! and each is stored as the distance to the other plus 1, so rotating the boundary does not change it. A shared spot
//! lies between two regions, and is stored as [`SHARED`] plus its name.

use std::cmp::Ordering;
use std::ops::Range;

/// The most lives in a land, which keeps every distance and every name within its share of a byte.
pub const MOST_LIVES: usize = 80;
pub const SHARED: u8 = 170;
pub const END_BOUNDARY: u8 = 252;
pub const END_REGION: u8 = 253;
pub const END_LAND: u8 = 254;

pub fn is_paired(byte: u8) -> bool {
    (3..SHARED).contains(&byte)
}

pub fn is_shared(byte: u8) -> bool {
    (SHARED..END_BOUNDARY).contains(&byte)
}

/// Splits into the pieces that are terminated by `end`, and leaves the terminators out.
pub fn split(bytes: &[u8], end: u8) -> impl Iterator<Item = &[u8]> + Clone {
    bytes.split_inclusive(move |&byte| byte == end).map(|piece| &piece[..piece.len() - 1])
}

/// The place of the other corner of the paired spot at this place.
pub fn partner(boundary: &[u8], place: usize) -> usize {
    (place + usize::from(boundary[place]) - 1) % boundary.len()
}

/// A corner as it is met when walking the other way round a boundary of this length.
pub fn mirrored(byte: u8, length: usize) -> u8 {
    if is_paired(byte) { (length + 2 - usize::from(byte)) as u8 } else { byte }
}

pub fn lives(bytes: &[u8]) -> usize {
    let halves = |&byte: &u8| match byte {
        0..=2 => 2 * (3 - usize::from(byte)),
        END_BOUNDARY.. => 0,
        _ => 1,
    };
    bytes.iter().map(halves).sum::<usize>() / 2
}

/// Compares encodings. The names of shared spots only break ties, so that the order hardly depends on them.
fn order(first: &[u8], second: &[u8]) -> Ordering {
    let (unnamed, mut by_names) = (|byte: u8| if is_shared(byte) { SHARED } else { byte }, Ordering::Equal);
    for (&one, &other) in first.iter().zip(second).filter(|(one, other)| one != other) {
        match unnamed(one).cmp(&unnamed(other)) {
            Ordering::Equal => by_names = by_names.then(one.cmp(&other)),
            decided => return decided,
        }
    }
    first.len().cmp(&second.len()).then(by_names)
}

/// Collects byte strings in one allocation, and gives them back sorted.
#[derive(Default)]
struct SortBuffer {
    bytes: Vec<u8>,
    pieces: Vec<Range<usize>>,
}

impl SortBuffer {
    fn push(&mut self, piece: &[u8], end: u8) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(piece);
        self.bytes.push(end);
        self.pieces.push(start..self.bytes.len());
    }

    fn drain_sorted_into(&mut self, sorted: &mut Vec<u8>) {
        let bytes = &self.bytes;
        self.pieces.sort_unstable_by(|one, other| order(&bytes[one.clone()], &bytes[other.clone()]));
        sorted.clear();
        self.pieces.drain(..).for_each(|piece| sorted.extend_from_slice(&bytes[piece]));
        self.bytes.clear();
    }
}

/// Brings a land towards a standard form by rotating, mirroring, sorting and renaming. It reuses its buffers, since a
/// search does this millions of times.
#[derive(Default)]
pub struct Arranger {
    twice_round: Vec<u8>,
    boundaries: SortBuffer,
    ways_round: [Vec<u8>; 2],
    regions: SortBuffer,
}

impl Arranger {
    /// Returns whether any name changed.
    pub fn arrange(&mut self, land: &mut Vec<u8>) -> bool {
        for region in split(land, END_REGION) {
            let has_mirror_image = split(region, END_BOUNDARY).any(|boundary| boundary.len() > 2);
            let ways = 1 + usize::from(has_mirror_image);
            for way in 0..ways {
                split(region, END_BOUNDARY).for_each(|boundary| self.push_least_rotation(boundary, way == 1));
                self.boundaries.drain_sorted_into(&mut self.ways_round[way]);
            }
            let is_mirrored = has_mirror_image && order(&self.ways_round[1], &self.ways_round[0]).is_lt();
            self.regions.push(&self.ways_round[usize::from(is_mirrored)], END_REGION);
        }
        self.regions.drain_sorted_into(land);
        rename(land)
    }

    fn push_least_rotation(&mut self, boundary: &[u8], is_mirrored: bool) {
        let length = boundary.len();
        if length == 1 {
            self.boundaries.push(boundary, END_BOUNDARY);
            return;
        }
        self.twice_round.clear();
        if is_mirrored {
            self.twice_round.extend(boundary.iter().rev().map(|&byte| mirrored(byte, length)));
        } else {
            self.twice_round.extend_from_slice(boundary);
        }
        self.twice_round.extend_from_within(..length - 1);
        let least = self.twice_round.windows(length).min_by(|one, other| order(one, other));
        self.boundaries.push(least.unwrap_or(boundary), END_BOUNDARY);
    }
}

/// Gives names in the order of first appearance. Returns whether any changed.
fn rename(land: &mut [u8]) -> bool {
    let (mut names, mut next, mut has_changed) = ([0; (END_BOUNDARY - SHARED) as usize], SHARED, false);
    for byte in land.iter_mut().filter(|byte| is_shared(**byte)) {
        let name = &mut names[usize::from(*byte - SHARED)];
        if *name == 0 {
            *name = next;
            next += 1;
        }
        has_changed |= std::mem::replace(byte, *name) != *name;
    }
    has_changed
}
