//! Splits a map into lands, and drops the spots and regions that can take no further part. The game tree is unchanged.

use super::code::{self, SHARED};
use super::map::{Map, Spot};
use super::{END_BOUNDARY, END_REGION};
use std::ops::Range;

/// A region with no more lives than this plays the same however its spots are arranged.
const FEW_LIVES: u8 = 3;

struct LiveRegion {
    corners: Range<usize>,
    lives: u8,
    /// The first region of its land.
    land: usize,
}

/// Reuses its buffers, since a search simplifies millions of maps.
#[derive(Default)]
pub struct Simplifier {
    corners: Vec<Spot>,
    regions: Vec<LiveRegion>,
    land: Vec<u8>,
}

impl Simplifier {
    /// Calls `take` with each land, not yet arranged. `merging` also identifies positions that are drawn differently
    /// but play the same, which a search wants and a picture does not.
    pub fn lands(&mut self, map: &Map, merging: bool, mut take: impl FnMut(&mut Vec<u8>)) {
        let is_shared = self.keep_what_lives(map);
        let (mut names, mut seen_at) = ([0u8; 256], [0u8; 256]);
        for first in (0..self.regions.len()).filter(|&index| self.regions[index].land == index) {
            let (land, mut next_name) = (&mut self.land, SHARED);
            land.clear();
            for region in self.regions[first..].iter().filter(|region| region.land == first) {
                let (is_merged, mut start) = (merging && region.lives <= FEW_LIVES, land.len());
                let mut boundaries = code::split(&self.corners[region.corners.clone()], END_BOUNDARY).peekable();
                while let Some(boundary) = boundaries.next() {
                    for spot in boundary.iter().map(|&spot| usize::from(spot)) {
                        let here = land.len() - start;
                        if is_shared[spot] {
                            if names[spot] == 0 {
                                names[spot] = next_name;
                                next_name += 1;
                            }
                            land.push(names[spot]);
                        } else if seen_at[spot] == 0 {
                            seen_at[spot] = here as u8 + 1;
                            land.push(3 - map.lives[spot]);
                        } else if !is_merged {
                            // Until the boundary's length is known, the second corner holds the distance back.
                            let distance = here as u8 + 1 - seen_at[spot];
                            let is_last = boundary.last() == Some(&(spot as Spot));
                            if distance > 1 && !(seen_at[spot] == 1 && is_last) {
                                land.push(distance + 1);
                            }
                        }
                    }
                    if !is_merged || boundaries.peek().is_none() {
                        close_boundary(land, start, merging);
                        start = land.len();
                    }
                }
                land.push(END_REGION);
            }
            take(land);
        }
    }

    /// Keeps the live spots of the regions that have a move, and returns which spots lie between two of those.
    fn keep_what_lives(&mut self, map: &Map) -> [bool; 256] {
        let (mut last_seen_in, mut first_kept_in, mut is_shared) = ([0u8; 256], [0u8; 256], [false; 256]);
        self.corners.clear();
        self.regions.clear();
        for (number, region) in (1..).zip(code::split(&map.corners, END_REGION)) {
            let (start, mut lives) = (self.corners.len(), 0);
            for &spot in region {
                let index = usize::from(spot);
                if map.lives[index] > 0 {
                    lives += if std::mem::replace(&mut last_seen_in[index], number) == number {
                        0
                    } else {
                        map.lives[index]
                    };
                    self.corners.push(spot);
                } else if spot == END_BOUNDARY && self.corners[start..].last().is_some_and(|&last| last != END_BOUNDARY)
                {
                    self.corners.push(END_BOUNDARY);
                }
            }
            if lives < 2 {
                self.corners.truncate(start);
                continue;
            }
            let own = self.regions.len();
            self.regions.push(LiveRegion { corners: start..self.corners.len(), lives, land: own });
            for spot in
                self.corners[start..].iter().filter(|&&spot| spot != END_BOUNDARY).map(|&spot| usize::from(spot))
            {
                match usize::from(first_kept_in[spot]).checked_sub(1) {
                    None => first_kept_in[spot] = own as u8 + 1,
                    Some(other) if other != own => {
                        is_shared[spot] = true;
                        let lands = [other, own].map(|region| self.regions[region].land);
                        for region in self.regions.iter_mut().filter(|region| region.land == lands[0].max(lands[1])) {
                            region.land = lands[0].min(lands[1]);
                        }
                    }
                    Some(_) => {}
                }
            }
        }
        is_shared
    }
}

fn close_boundary(land: &mut Vec<u8>, start: usize, merging: bool) {
    let boundary = &mut land[start..];
    for place in 0..boundary.len() {
        if code::is_paired(boundary[place]) {
            let back = boundary[place];
            boundary[place + 1 - usize::from(back)] = back;
            boundary[place] = code::mirrored(back, boundary.len());
        }
    }
    if merging && *boundary == [2, 2] {
        land.truncate(start);
        land.push(1);
    }
    land.push(END_BOUNDARY);
}
