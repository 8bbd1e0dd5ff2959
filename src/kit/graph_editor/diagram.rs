//! Numbered points in a plane, with y upwards and a link about 1 long, and the links between them.

use crate::figure::{Point, Rect, Vec2};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

pub type PointId = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Link {
    pub ends: [PointId; 2],
    /// The offset of the link's middle from the straight line. If it is zero, parallel links are fanned apart.
    pub bend: Vec2,
    /// A colour number, whose meaning is up to the game.
    pub colour: u8,
    /// A hidden link stays in the layout, but is not drawn.
    pub is_hidden: bool,
    /// The link's index in the saved layout, which may differ from that in a diagram. It orders parallel links.
    pub rank: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub points: BTreeMap<PointId, Point>,
    pub links: Vec<Link>,
}

impl Diagram {
    /// Adds a point, and returns its number: the first free one that is not below `least`.
    pub fn add_point(&mut self, place: Point, least: PointId) -> PointId {
        let id = (least..).find(|id| !self.points.contains_key(id)).unwrap_or(least);
        self.points.insert(id, place);
        id
    }

    /// The place nearest to `wanted` that is clear of the points, and no lower than `floor`.
    pub fn free_place(&self, wanted: Point, floor: f64) -> Point {
        let ring = |ring: i32| {
            (0..(8 * ring).max(1)).map(move |step| {
                wanted
                    + Vec2::from_angle(f64::from(step) * std::f64::consts::TAU / f64::from((8 * ring).max(1)))
                        * 0.6
                        * f64::from(ring)
            })
        };
        let is_free =
            |place: &Point| place.y >= floor && self.points.values().all(|other| other.distance(*place) >= 0.85);
        (0..40).flat_map(ring).find(is_free).unwrap_or(wanted)
    }

    pub fn remove_points(&mut self, is_removed: impl Fn(PointId) -> bool) {
        self.points.retain(|&id, _| !is_removed(id));
        self.links.retain(|link| !link.ends.into_iter().any(&is_removed));
    }

    /// Gives one point's links to another, or to a new number.
    pub fn merge(&mut self, point: PointId, into: PointId) {
        if let Some(place) = self.points.remove(&point) {
            self.points.entry(into).or_insert(place);
        }
        self.links.iter_mut().flat_map(|link| &mut link.ends).filter(|end| **end == point).for_each(|end| *end = into);
    }

    /// These points, and all that links join to them.
    pub fn joined_to(&self, points: impl IntoIterator<Item = PointId>) -> BTreeSet<PointId> {
        let mut neighbours = FxHashMap::<PointId, Vec<PointId>>::default();
        for [a, b] in self.links.iter().flat_map(|link| [link.ends, [link.ends[1], link.ends[0]]]) {
            neighbours.entry(a).or_default().push(b);
        }
        let mut waiting = Vec::from_iter(points);
        let mut found = BTreeSet::from_iter(waiting.clone());
        while let Some(next) = waiting.pop() {
            waiting.extend(neighbours.remove(&next).into_iter().flatten().filter(|&other| found.insert(other)));
        }
        found
    }

    pub fn bounds_of(&self, points: impl IntoIterator<Item = PointId>) -> Option<Rect> {
        points
            .into_iter()
            .filter_map(|id| self.points.get(&id))
            .map(|&place| Rect::from_points(place, place))
            .reduce(|all, one| all.union(one))
    }

    /// Each link's bend, with parallel links fanned apart and loops turned away from the other links.
    pub fn bends(&self) -> Vec<Vec2> {
        let pair = |link: &Link| [link.ends[0].min(link.ends[1]), link.ends[0].max(link.ends[1])];
        let (mut parallel, mut pulls) = (FxHashMap::<_, (f64, f64)>::default(), FxHashMap::<PointId, Vec2>::default());
        self.links.iter().for_each(|link| parallel.entry(pair(link)).or_default().0 += 1.0);
        if self.links.iter().any(|link| link.ends[0] == link.ends[1]) {
            for [a, b] in self.links.iter().flat_map(|link| [link.ends, [link.ends[1], link.ends[0]]]) {
                let along = self.points[&b] - self.points[&a];
                *pulls.entry(a).or_default() += along / along.length().max(1e-9);
            }
        }
        let mut bend = |link: &Link| {
            let ([a, b], (count, seen)) = (pair(link), parallel.entry(pair(link)).or_default());
            let offset = std::mem::replace(seen, *seen + 1.0) - (*count - 1.0) / 2.0;
            if link.bend != Vec2::ZERO || a != b && offset == 0.0 {
                return link.bend;
            }
            if a == b {
                let pull = pulls[&a];
                let away = if pull.length() > 0.1 && self.points[&a].y != 0.0 { -pull } else { Vec2::new(0.0, 1.0) };
                return Vec2::from_angle(away.atan2() + offset * (4.0 / *count).min(1.25)) * 0.72;
            }
            let along = self.points[&b] - self.points[&a];
            along.turn_90() / along.length().max(1e-9) * offset * 0.38
        };
        let mut by_rank: Vec<usize> = (0..self.links.len()).collect();
        by_rank.sort_by_key(|&index| self.links[index].rank);
        let mut bends = vec![Vec2::ZERO; by_rank.len()];
        by_rank.into_iter().for_each(|index| bends[index] = bend(&self.links[index]));
        bends
    }
}

/// Whether a typed game is a drawn one with changes, rather than another game, by the counts of their edges.
pub fn is_an_edit(shared: usize, before: usize, after: usize) -> bool {
    /// Each new point is placed by looking at all the others.
    const MOST_NEW: usize = 200;
    2 * shared >= before.min(after) && after - shared <= MOST_NEW
}
