//! Dragging a branch with all that it holds up, and grafting it onto another point or the ground.

use crate::figure::{Point, Vec2};
use crate::kit::Intent;
use crate::kit::graph_editor::{Diagram, GraphEditor, PlacedDiagram, PointId};
use kurbo::Affine;
use std::collections::BTreeSet;

/// How near the pointer must be to the ground, and how far above it a carried point stays.
const GROUND_REACH: f64 = 13.0;
/// A graft leans by the first of these angles that keeps it clear of the rest.
const LEANS: [f64; 7] = [0.0, -0.45, 0.45, -0.9, 0.9, -1.3, 1.3];
/// That clearance, in edge lengths.
const CLEARANCE: f64 = 0.45;

/// What a drag began on.
#[derive(Clone, Copy)]
pub enum Handle {
    Link(usize),
    Point(PointId),
}

pub struct Branch {
    /// The point that it grows from.
    base: PointId,
    links: Vec<usize>,
    /// Its points, without the base.
    points: BTreeSet<PointId>,
    /// Whether the base moves with it, until it is grafted.
    carries_base: bool,
}

/// The points joined to any of `seeds` by the visible links that `keeps` accepts.
fn reached(
    sheet: &PlacedDiagram,
    seeds: impl Iterator<Item = PointId>,
    keeps: impl Fn(usize, [PointId; 2]) -> bool,
) -> BTreeSet<PointId> {
    let links =
        sheet.diagram.links.iter().enumerate().filter(|&(index, link)| !link.is_hidden && keeps(index, link.ends));
    Diagram { links: links.map(|(_, link)| *link).collect(), ..Diagram::default() }.joined_to(seeds)
}

impl Branch {
    /// `None` where the handle holds nothing up, as on a cycle.
    pub fn at(handle: Handle, sheet: &PlacedDiagram) -> Option<Self> {
        let feet = || sheet.points().filter(|&point| sheet.is_grounded(point));
        let visible = || sheet.diagram.links.iter().enumerate().filter(|(_, link)| !link.is_hidden);
        let links_at =
            |point: PointId| visible().filter(move |(_, link)| link.ends.contains(&point)).map(|(index, _)| index);
        match handle {
            Handle::Link(stem) => {
                let standing = reached(sheet, feet(), |index, _| index != stem);
                let [one, other] = sheet.diagram.links[stem].ends;
                let [base, top] = if standing.contains(&other) { [other, one] } else { [one, other] };
                let points = reached(sheet, [top].into_iter(), |index, _| index != stem);
                if standing.contains(&top) || points.contains(&base) {
                    return None;
                }
                let links = visible().filter(|(_, link)| link.ends.iter().any(|end| points.contains(end)));
                let (links, carries_base) = (links.map(|(index, _)| index).collect(), links_at(base).count() == 1);
                Some(Self { base, links, points, carries_base })
            }
            Handle::Point(base) => {
                let standing = reached(sheet, feet().filter(|&foot| foot != base), |_, ends| !ends.contains(&base));
                let mut points =
                    reached(sheet, [base].into_iter(), |_, ends| !ends.iter().any(|end| standing.contains(end)));
                let links = visible().filter(|(_, link)| link.ends.iter().all(|end| points.contains(end)));
                let links: Vec<usize> = links.map(|(index, _)| index).collect();
                points.remove(&base);
                if links.is_empty() {
                    // A tip holds nothing up, so it stands for its twig.
                    let twig = Self::at(Handle::Link(links_at(base).next()?), sheet)?;
                    return Some(Self { carries_base: false, ..twig });
                }
                Some(Self { base, links, points, carries_base: true })
            }
        }
    }

    /// The branch follows the pointer. With `may_graft`, it takes root when that is on another point or the ground.
    pub fn dragged(&self, editor: &GraphEditor, from: Point, to: Point, may_graft: bool) -> Option<Intent> {
        let sheet = &editor.sheet;
        let is_other = |point: PointId| point != self.base && !self.points.contains(&point);
        let is_on_ground = sheet.shows_ground() && to.y > sheet.area.y1 - GROUND_REACH;
        match sheet.point_near(to, editor.rim() + 4.0, is_other) {
            Some(point) if may_graft => editor.edited(|diagram| self.graft(point, diagram, sheet)),
            _ if may_graft && is_on_ground && !sheet.is_grounded(self.base) => editor.edited(|diagram| {
                let foot = diagram.add_point(Point::new(sheet.standing_place(to).x, 0.0), super::layout::FIRST_FOOT);
                self.graft(foot, diagram, sheet)
            }),
            _ => editor
                .arranged(|diagram| self.carry(sheet.standing_place(to) - sheet.standing_place(from), diagram, sheet)),
        }
    }

    fn carry(&self, mut shift: Vec2, diagram: &mut Diagram, sheet: &PlacedDiagram) {
        let is_rooted = sheet.is_grounded(self.base);
        let lifted = self.points.iter().copied().chain((self.carries_base && !is_rooted).then_some(self.base));
        let lowest = diagram.bounds_of(lifted.clone()).map_or(0.0, |bounds| bounds.y0);
        shift.y = if is_rooted && self.carries_base {
            0.0
        } else {
            shift.y.max((GROUND_REACH / sheet.unit - lowest).min(0.0))
        };
        for point in self.points.iter().chain(self.carries_base.then_some(&self.base)) {
            diagram.points.entry(*point).and_modify(|place| *place += shift);
        }
    }

    fn graft(&self, onto: PointId, diagram: &mut Diagram, sheet: &PlacedDiagram) {
        let (from, to) = (diagram.points[&self.base], diagram.points[&onto]);
        let others: Vec<Point> = diagram
            .points
            .iter()
            .filter(|(point, _)| **point != onto && !self.points.contains(point))
            .map(|(_, place)| *place)
            .collect();
        // The branch shrinks where it would grow out of sight, or into the ground.
        let bounds = diagram.bounds_of(self.points.iter().copied()).unwrap_or_default();
        let headroom = sheet.standing_place(sheet.area.origin()).y - to.y;
        let scale = (headroom / (bounds.y1 - from.y).max(1e-9)).clamp(0.4, 1.0);
        let placing = |lean: f64| {
            Affine::translate(to.to_vec2())
                * Affine::rotate(lean)
                * Affine::scale(scale)
                * Affine::translate(-from.to_vec2())
        };
        let clearance = |lean: &f64| {
            let room = |place: Point| others.iter().map(|other| other.distance(place)).fold(2.0 * place.y, f64::min);
            self.points
                .iter()
                .take(50)
                .map(|point| room(placing(*lean) * diagram.points[point]))
                .fold(CLEARANCE, f64::min)
        };
        let lean = LEANS.into_iter().rev().max_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or(0.0);
        for point in &self.points {
            diagram.points.entry(*point).and_modify(|place| {
                *place = placing(lean) * *place;
                place.y = place.y.max(GROUND_REACH / sheet.unit);
            });
        }
        for &index in &self.links {
            let link = &mut diagram.links[index];
            link.ends = link.ends.map(|end| if end == self.base { onto } else { end });
            link.bend = (Affine::rotate(lean) * link.bend.to_point()).to_vec2() * scale;
        }
    }
}
