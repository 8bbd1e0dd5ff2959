//! Reads the regions and the position off a paper.

use super::net::{PlaneGraph, Walk};
use super::paper::Paper;
use crate::games::sprouts::rules::map::{IndexedMap, Map, Spot};
use crate::games::sprouts::rules::{END_BOUNDARY, END_REGION};
use itertools::Itertools;
use std::f64::consts::TAU;

/// Where a boundary meets a spot that has a life left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corner {
    pub spot: usize,
    pub region: usize,
    /// The index of its walk in the region.
    pub walk: usize,
    /// The direction in which the boundary leaves the spot. The corner opens anticlockwise from there.
    pub start: f64,
    pub width: f64,
}

#[derive(Debug)]
pub struct PaperReading {
    pub paper: Paper,
    pub net: PlaneGraph,
    /// The walks of each region, its outer rim first.
    pub regions: Vec<Vec<Walk>>,
    pub pieces: usize,
    /// The position, with the spots numbered as on the paper.
    pub chart: IndexedMap,
    /// In step with the chart's corners, with `None` at the end of each boundary and region.
    pub corners: Vec<Option<Corner>>,
}

/// Returns the walks of each region, and the number of connected pieces. A piece's walk of least signed area is its
/// outside, which belongs to the smallest region of another piece that surrounds it.
fn regions(net: &PlaneGraph) -> (Vec<Vec<Walk>>, usize) {
    let (mut regions, mut outsides) = (Vec::new(), Vec::new());
    for (piece, walks) in net.pieces().into_iter().enumerate() {
        let mut walks =
            walks.into_iter().map(|walk| (net.area(&walk), walk)).sorted_by(|one, other| one.0.total_cmp(&other.0));
        outsides.extend(walks.next().map(|(_, walk)| walk));
        regions.extend(walks.map(|(area, walk)| (area, piece, vec![walk])));
    }
    regions.sort_by(|one, other| one.0.total_cmp(&other.0));
    let pieces = outsides.len() - 1;
    for (piece, walk) in outsides.into_iter().enumerate() {
        let round =
            regions.iter_mut().find(|(_, own, walks)| *own != piece && net.surrounds(&walks[0], net.points[walk[0]]));
        if let Some((.., walks)) = round {
            walks.push(walk);
        }
    }
    (regions.into_iter().map(|(.., walks)| walks).collect(), pieces)
}

impl PaperReading {
    pub fn of(paper: Paper) -> Self {
        let net = PlaneGraph::of(&paper);
        let ((regions, pieces), mut map) = (regions(&net), Map::default());
        (0..paper.spots.len()).for_each(|spot| map.lives[spot] = paper.lives(spot) as u8);
        let (mut corners, mut twin_keys) = (Vec::new(), Vec::new());
        for (region, walks) in regions.iter().enumerate() {
            let mut end = |sign: u8, corners: &mut Vec<Option<Corner>>| {
                map.corners.extend(corners[map.corners.len()..].iter().flatten().map(|corner| corner.spot as Spot));
                if map.corners.last().is_some_and(|&last| last < sign) {
                    map.corners.push(sign);
                    corners.push(None);
                }
            };
            // Boundaries that may be twins stand together.
            for (index, walk) in walks
                .iter()
                .enumerate()
                .sorted_by_key(|(_, walk)| (walk.len() > 1, walk.iter().filter(|&&at| at < paper.spots.len()).count()))
            {
                let turns = walk.iter().copied().circular_tuple_windows();
                for (before, spot, after) in turns.filter(|&(_, at, _)| at < paper.spots.len() && paper.lives(at) > 0) {
                    let [back, start] = [before, after].map(|other| (net.points[other] - net.points[spot]).atan2());
                    let width = if before == after { TAU } else { (back - start).rem_euclid(TAU) };
                    corners.push(Some(Corner { spot, region, walk: index, start, width }));
                }
                end(END_BOUNDARY, &mut corners);
            }
            end(END_REGION, &mut corners);
        }
        let is_bare = |spot: Spot| usize::from(spot) < paper.spots.len() && net.neighbours(spot.into()).is_empty();
        twin_keys.extend(map.corners.iter().map(|&spot| if is_bare(spot) { END_REGION } else { spot }));
        Self { chart: IndexedMap::new(map, twin_keys), paper, net, regions, pieces, corners }
    }

    pub fn corner(&self, place: usize) -> Corner {
        self.corners[place].unwrap_or_default()
    }

    /// Each free arm of a cross, by its corner and its direction.
    pub fn free_arms(&self) -> Vec<(Corner, f64)> {
        let in_corner = |&corner: &Corner| {
            let directions = super::arms::directions(&self.paper, corner.spot).into_iter();
            directions
                .filter(move |direction| (direction - corner.start).rem_euclid(TAU) < corner.width)
                .map(move |direction| (corner, direction))
        };
        self.corners.iter().flatten().flat_map(in_corner).collect()
    }

    /// The pairs of corners that a line from this spot may join, each with the spot at its other end.
    pub fn ends_from(&self, spot: usize) -> impl Iterator<Item = ([usize; 2], usize)> {
        self.chart.ends(false).into_iter().filter_map(move |ends| match ends.map(|end| self.corner(end).spot) {
            [own, other] | [other, own] if own == spot => Some((ends, other)),
            _ => None,
        })
    }
}
