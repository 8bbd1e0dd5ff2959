//! A land as bytes: a byte for each corner, and one to end each boundary and each region.
//!
//! Bytes 0, 1 and 2 are the spots of those names. A spot with both corners on one boundary is the distance to its other
//! corner plus 1, which no turning of the boundary changes. A spot between two regions is [`SHARED`] plus its name.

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

/// The pieces that each end in this byte, without it.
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

/// Names only break ties, so that the order hardly depends on how they were given.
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

/// Pieces of text that are written one after another and read back in order.
#[derive(Default)]
struct Pile {
    bytes: Vec<u8>,
    pieces: Vec<Range<usize>>,
}

impl Pile {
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

/// Turns, mirrors, sorts and renames a land. It keeps its buffers, since a search does this millions of times.
#[derive(Default)]
pub struct Arranger {
    twice_round: Vec<u8>,
    boundaries: Pile,
    ways_round: [Vec<u8>; 2],
    regions: Pile,
}

impl Arranger {
    /// Returns whether any name changed.
    pub fn arrange(&mut self, land: &mut Vec<u8>) -> bool {
        for region in split(land, END_REGION) {
            let has_mirror_image = split(region, END_BOUNDARY).any(|boundary| boundary.len() > 2);
            let ways = 1 + usize::from(has_mirror_image);
            for way in 0..ways {
                split(region, END_BOUNDARY).for_each(|boundary| self.turn(boundary, way == 1));
                self.boundaries.drain_sorted_into(&mut self.ways_round[way]);
            }
            let is_mirrored = has_mirror_image && order(&self.ways_round[1], &self.ways_round[0]).is_lt();
            self.regions.push(&self.ways_round[usize::from(is_mirrored)], END_REGION);
        }
        self.regions.drain_sorted_into(land);
        rename(land)
    }

    fn turn(&mut self, boundary: &[u8], is_mirrored: bool) {
        let length = boundary.len();
        if length == 1 {
            return self.boundaries.push(boundary, END_BOUNDARY);
        }
        self.twice_round.clear();
        match is_mirrored {
            true => self.twice_round.extend(boundary.iter().rev().map(|&byte| mirrored(byte, length))),
            false => self.twice_round.extend_from_slice(boundary),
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
            (*name, next) = (next, next + 1);
        }
        has_changed |= std::mem::replace(byte, *name) != *name;
    }
    has_changed
}
