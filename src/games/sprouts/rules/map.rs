//! A position with a number for every spot, which is the form in which moves are listed and made.

use super::code::{self, END_LAND, MOST_LIVES, SHARED};
use super::{END_BOUNDARY, END_REGION};
use std::ops::Range;

pub type Spot = u8;
/// The number of the spot that a move adds.
pub const NEW_SPOT: Spot = END_BOUNDARY - 1;
/// A bit for each boundary of a region.
pub type Boundaries = u128;

#[derive(Clone, Debug)]
pub struct Map {
    /// The live spot at each corner, with [`END_BOUNDARY`] and [`END_REGION`].
    pub corners: Vec<Spot>,
    pub lives: [u8; 256],
}

impl Default for Map {
    fn default() -> Self {
        Self { corners: Vec::new(), lives: [0; 256] }
    }
}

/// A move on a [`IndexedMap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// Places in [`Map::corners`].
    pub ends: [usize; 2],
    /// If both ends are on one boundary, the line splits the region. These are the other boundaries that end up beside
    /// the stretch from the first end to the second.
    pub with_stretch: Boundaries,
}

#[derive(Clone, Debug)]
pub struct Boundary {
    pub corners: Range<usize>,
    /// The indices of all the boundaries of its region.
    pub region: Range<usize>,
    /// How many boundaries just before this one are its twins, that is, interchangeable with it.
    twins_before: usize,
}

/// A map with its boundaries indexed.
#[derive(Clone, Debug)]
pub struct IndexedMap {
    pub map: Map,
    pub boundaries: Vec<Boundary>,
    boundary_at: Vec<u8>,
}

/// Gives all empty loops the same twin key, whatever their two spots are called. Play makes many such loops.
fn hide_empty_loops(map: &Map, twin_keys: &mut [u8]) {
    for region in code::split(&map.corners, END_REGION) {
        let &[one, other, END_BOUNDARY] = region else { continue };
        let is_its_outside = |start: &usize| {
            let (spots, before) = (&map.corners[*start..], start.checked_sub(1).map(|before| map.corners[before]));
            before.is_none_or(|before| before >= END_BOUNDARY)
                && [[one, other], [other, one]].iter().any(|&[a, b]| spots.starts_with(&[a, b, END_BOUNDARY]))
        };
        (0..twin_keys.len()).filter(is_its_outside).for_each(|start| twin_keys[start..start + 2].fill(END_LAND));
    }
}

impl IndexedMap {
    /// `twin_keys` has a byte for each corner. Neighbouring boundaries with equal keys must be interchangeable.
    pub fn new(map: Map, mut twin_keys: Vec<u8>) -> Self {
        hide_empty_loops(&map, &mut twin_keys);
        let (mut boundaries, mut boundary_at) = (Vec::<Boundary>::new(), Vec::with_capacity(twin_keys.len()));
        let (mut start, mut first_of_region) = (0, 0);
        for (place, &spot) in map.corners.iter().enumerate() {
            boundary_at.push(boundaries.len() as u8);
            if spot == END_BOUNDARY {
                let last = boundaries[first_of_region..].last();
                let twin = last.filter(|last| twin_keys[last.corners.clone()] == twin_keys[start..place]);
                let twins_before = twin.map_or(0, |twin| twin.twins_before + 1);
                boundaries.push(Boundary { corners: start..place, region: 0..0, twins_before });
            } else if spot == END_REGION {
                let region = std::mem::replace(&mut first_of_region, boundaries.len())..boundaries.len();
                boundaries[region.clone()].iter_mut().for_each(|boundary| boundary.region = region.clone());
            }
            start = if spot >= END_BOUNDARY { place + 1 } else { start };
        }
        Self { map, boundaries, boundary_at }
    }

    pub fn of_land(land: &[u8]) -> Self {
        let (mut map, mut next) = (Map { corners: land.to_vec(), ..Map::default() }, MOST_LIVES as Spot);
        let mut start = 0;
        for (place, &byte) in land.iter().enumerate() {
            if byte >= END_BOUNDARY {
                start = place + 1;
                continue;
            }
            let earlier_corner = code::is_paired(byte).then(|| {
                let length = land[start..].iter().take_while(|&&byte| byte != END_BOUNDARY).count();
                start + code::partner(&land[start..start + length], place - start)
            });
            let spot = match earlier_corner.filter(|&other| other < place) {
                Some(other) => map.corners[other],
                None if code::is_shared(byte) => byte - SHARED,
                None => {
                    next += 1;
                    next
                }
            };
            (map.corners[place], map.lives[usize::from(spot)]) = (spot, 3 - byte.min(2));
        }
        Self::new(map, land.to_vec())
    }

    pub fn lives_at(&self, corner: usize) -> u8 {
        self.map.lives[usize::from(self.map.corners[corner])]
    }

    pub fn boundary_at(&self, corner: usize) -> usize {
        self.boundary_at[corner].into()
    }

    /// The pairs of corners that a line may join. `skip_twins` leaves out pairs that only repeat another on a twin
    /// boundary.
    pub fn ends(&self, skip_twins: bool) -> Vec<[usize; 2]> {
        let mut ends = Vec::new();
        for (index, one) in self.boundaries.iter().enumerate().filter(|(_, one)| !skip_twins || one.twins_before == 0) {
            for (later, other) in self.boundaries[index..one.region.end].iter().enumerate() {
                if skip_twins && other.twins_before > usize::from(later == 1) {
                    continue;
                }
                for from in one.corners.clone() {
                    let may_end = |&to: &usize| self.map.corners[from] != self.map.corners[to] || self.lives_at(to) > 1;
                    ends.extend(
                        (other.corners.start.max(from)..other.corners.end).filter(may_end).map(|to| [from, to]),
                    );
                }
            }
        }
        ends
    }

    /// Every move between two corners. Of twin boundaries, only how many go each way matters.
    pub fn ways(&self, ends: [usize; 2]) -> impl Iterator<Item = Way> + use<> {
        let [own, other] = ends.map(|end| self.boundary_at(end));
        let (region, mut classes) = (self.boundaries[own].region.clone(), Vec::<Boundaries>::new());
        if own == other {
            for index in region.clone() {
                if self.boundaries[index].twins_before == 0 {
                    classes.push(0);
                }
                if let Some(class) = classes.last_mut() {
                    *class |= Boundaries::from(index != own) << (index - region.start);
                }
            }
        }
        // The choices advance like an odometer, with one digit for each class of twins.
        let next = move |&chosen: &Boundaries| {
            let open = classes.iter().position(|class| class & !chosen != 0)?;
            let (full, unchosen) = (classes[..open].iter().sum::<Boundaries>(), classes[open] & !chosen);
            Some(chosen & !full | unchosen & unchosen.wrapping_neg())
        };
        std::iter::successors(Some(0), next).map(move |with_stretch| Way { ends, with_stretch })
    }

    /// The boundaries that a move within one boundary sends with its stretch, or else with the rest.
    pub fn sent(&self, way: Way, with_stretch: bool) -> impl Iterator<Item = &Boundary> {
        let own = self.boundary_at(way.ends[0]);
        let region = self.boundaries[own].region.clone();
        let is_sent =
            move |&index: &usize| index != own && (way.with_stretch >> (index - region.start) & 1 == 1) == with_stretch;
        self.boundaries[own].region.clone().filter(is_sent).map(|index| &self.boundaries[index])
    }

    /// Writes the map that a move leaves. Spots that it kills are still listed.
    pub fn play(&self, way: Way, left: &mut Map) {
        let ([from, to], corners) = (way.ends, &self.map.corners);
        let [own, other] = way.ends.map(|end| &self.boundaries[self.boundary_at(end)]);
        let whole =
            self.boundaries[own.region.start].corners.start..self.boundaries[own.region.end - 1].corners.end + 2;
        // Copies the corners from `first` to `last`, both included, and then adds the new spot.
        let walk = |out: &mut Vec<Spot>, boundary: &Boundary, first: usize, last: usize, wraps: bool| {
            if wraps && boundary.corners.len() + usize::from(self.lives_at(first) < 3) > 1 {
                out.extend_from_slice(&corners[first..boundary.corners.end]);
                out.extend_from_slice(&corners[boundary.corners.start..=last]);
            } else {
                out.extend_from_slice(&corners[first..=last]);
            }
            out.push(NEW_SPOT);
        };
        let out = &mut left.corners;
        out.clear();
        out.extend_from_slice(&corners[..whole.start]);
        let close = |out: &mut Vec<Spot>, with_stretch: bool, skipped: &Boundary| {
            out.push(END_BOUNDARY);
            for boundary in self.sent(way, with_stretch).filter(|boundary| boundary.corners != skipped.corners) {
                out.extend_from_slice(&corners[boundary.corners.start..=boundary.corners.end]);
            }
            out.push(END_REGION);
        };
        if own.corners == other.corners {
            walk(out, own, from, to, false);
            close(out, true, own);
            walk(out, own, to, from, true);
        } else {
            walk(out, own, from, from, true);
            walk(out, other, to, to, true);
        }
        close(out, false, other);
        out.extend_from_slice(&corners[whole.end..]);
        left.lives = self.map.lives;
        left.lives[usize::from(NEW_SPOT)] = 1;
        way.ends.iter().for_each(|&end| left.lives[usize::from(corners[end])] -= 1);
    }
}
