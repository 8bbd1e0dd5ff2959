//! Eases curves apart with forces. In one round, a vertex and a segment each move at most a third of the way to the
//! other, so nothing can cross. A gap that is already tight may not shrink at all, or it would dwindle to nothing.

use super::net::{self, PlaneGraph};
use super::paper::{LONGEST_SEGMENT, PAPER_BOUNDS, Paper, subdivided};
use crate::figure::{Point, Rect, Vec2};
use itertools::Itertools;

/// Things farther apart than this do not push.
const REACH: f64 = 60.0;
const SPOT_SPACING: f64 = 110.0;
/// A region with less area than this swells.
const LEAST_AREA: f64 = 24_000.0;
const LONGEST_STEP: f64 = 5.0;
/// A spot is not pulled against anything that is this near.
const LEAST_GAP: f64 = 12.0;
const TIGHT: f64 = 4.0;
const CELL: f64 = REACH + LONGEST_SEGMENT / 2.0;
const COLUMNS: usize = (PAPER_BOUNDS.x1 / CELL) as usize + 3;
const ROWS: usize = (PAPER_BOUNDS.y1 / CELL) as usize + 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Moving {
    All,
    LastLine,
    /// Everything moves, and this spot is pulled towards a place.
    Pulling(usize, Point),
}

/// Roughly how many meter steps one round takes.
pub fn cost(paper: &Paper) -> u64 {
    15_000 + 500 * paper.curves.iter().map(|curve| curve.bends.len() as u64).sum::<u64>()
}

pub fn round(paper: &mut Paper, moving: Moving) {
    let first_curve = if moving == Moving::LastLine { paper.curves.len().saturating_sub(2) } else { 0 };
    respace(paper, first_curve);
    let net = PlaneGraph::of(paper);
    let (mut forces, mut limits) = (vec![Vec2::ZERO; net.points.len()], vec![REACH / 3.0; net.points.len()]);
    let mut tight = push_apart(&net, paper.spots.len(), &mut forces, &mut limits);
    tight.sort_by_key(|&(vertex, _)| vertex);
    let pushes = forces.clone();
    add_shaping_forces(paper, &net, &mut forces);
    let (spots, placed) = (paper.spots.len(), paper.placed());
    let first_bend = spots + paper.curves[..first_curve].iter().map(|curve| curve.bends.len()).sum::<usize>();
    let bends = paper.curves.iter_mut().flat_map(|curve| &mut curve.bends);
    for (vertex, point) in paper.spots.iter_mut().chain(bends).enumerate() {
        let (step, most) = match moving {
            // The pulled spot stops here. Otherwise a gap that cannot give way would close by a third in every round.
            Moving::Pulling(spot, to)
                if spot == vertex && limits[vertex] < LEAST_GAP / 3.0 && (to - *point).dot(pushes[vertex]) <= 0.0 =>
            {
                continue;
            }
            Moving::Pulling(spot, to) if spot == vertex => (to - *point, REACH),
            Moving::LastLine if vertex < first_bend && vertex + 1 != spots => continue,
            // Spots that someone placed keep their places unless they are pressed.
            _ if vertex < placed => (forces[vertex] * 0.1, 1.0),
            _ => (forces[vertex] * 0.4, LONGEST_STEP),
        };
        let own = &tight[tight.partition_point(|gap| gap.0 < vertex)..tight.partition_point(|gap| gap.0 <= vertex)];
        let step = own.iter().fold(step, |step, &(_, open)| step - open * step.dot(open).min(0.0));
        if own.iter().any(|&(_, open)| step.dot(open) < -1e-9) {
            continue;
        }
        let moved = *point + step * (most.min(limits[vertex]) / step.length().max(1e-9)).min(1.0);
        *point = Point::new(
            moved.x.clamp(point.x.min(16.0), point.x.max(PAPER_BOUNDS.x1 - 16.0)),
            moved.y.clamp(point.y.min(16.0), point.y.max(PAPER_BOUNDS.y1 - 16.0)),
        );
    }
    paper.is_rough = false;
}

/// Halves long segments, and drops bends that crowd where nothing is in the way.
fn respace(paper: &mut Paper, first_curve: usize) {
    for index in first_curve..paper.curves.len() {
        let mut points = subdivided(&paper.points_of(&paper.curves[index]).collect_vec(), LONGEST_SEGMENT);
        let mut bend = 1;
        while bend + 1 < points.len() && points.len() > 6 {
            let corner = [points[bend - 1], points[bend], points[bend + 1]];
            let other_curves = paper.curves.iter().enumerate().filter(|(other, _)| *other != index);
            let mut others = other_curves.flat_map(|(_, curve)| &curve.bends).chain(&paper.spots).chain(&points);
            if corner[0].distance(corner[2]) < 0.8 * LONGEST_SEGMENT
                && !others.any(|&other| is_in_the_way(other, corner))
            {
                points.remove(bend);
            }
            bend += 1;
        }
        paper.curves[index].bends = points[1..points.len() - 1].to_vec();
    }
}

#[inline]
fn is_in_the_way(point: Point, corner @ [from, bend, to]: [Point; 3]) -> bool {
    if !Rect::from_points(from, to).union_pt(bend).inflate(1.0, 1.0).contains(point) || corner.contains(&point) {
        return false;
    }
    let is_inside =
        [[from, bend], [bend, to], [to, from]].iter().map(|&[a, b]| net::turn(a, b, point) > 0.0).all_equal();
    is_inside || net::nearest([from, to], point).1.distance(point) < 1.0
}

/// Adds the repulsion between vertices and segments, and limits how far each vertex may move. Returns each vertex at a
/// tight gap, with the direction that opens it.
fn push_apart(net: &PlaneGraph, spots: usize, forces: &mut [Vec2], limits: &mut [f64]) -> Vec<(usize, Vec2)> {
    let mut tight = Vec::new();
    let cell = |point: Point| ((point.y / CELL) as usize + 1) * COLUMNS + (point.x / CELL) as usize + 1;
    let bare = (0..net.frame.start).filter(|&vertex| net.neighbours(vertex).is_empty()).map(|vertex| [vertex; 2]);
    let segments = net.segments.iter().copied().filter(|segment| segment[0] < net.frame.start).chain(bare);
    let mut by_cell =
        segments.map(|segment| (cell(net.points[segment[0]].midpoint(net.points[segment[1]])), segment)).collect_vec();
    by_cell.sort_unstable();
    let starts: [usize; ROWS * COLUMNS + 1] =
        std::array::from_fn(|cell| by_cell.partition_point(|&(own, _)| own < cell));
    let strength = |distance: f64| (REACH / 2.0 / distance - 0.5).clamp(0.0, 20.0);
    for (vertex, &point) in net.points[..net.frame.start].iter().enumerate() {
        let rows = [cell(point) - COLUMNS, cell(point), cell(point) + COLUMNS];
        for &(_, [from, to]) in rows.iter().flat_map(|&middle| &by_cell[starts[middle - 1]..starts[middle + 2]]) {
            let (share, nearest) = net::nearest(net.ends_of([from, to]), point);
            let away = point - nearest;
            if away.hypot2() < REACH * REACH && from != vertex && to != vertex {
                let distance = away.hypot2().sqrt().max(1e-12);
                // A line that pushed at its own next few segments would grow longer, and buckle.
                let is_just_along = vertex.min(from) >= spots && vertex.abs_diff(from) <= 4;
                let push = if is_just_along { Vec2::ZERO } else { away * (strength(distance) / distance) };
                forces[vertex] += push;
                forces[from] -= push * (1.0 - share);
                forces[to] -= push * share;
                [vertex, from, to].into_iter().for_each(|end| limits[end] = limits[end].min(distance / 3.0));
                if distance < TIGHT {
                    let ends =
                        [(vertex, 1.0), (from, share - 1.0), (to, -share)].into_iter().filter(|&(_, side)| side != 0.0);
                    tight.extend(ends.map(|(end, side): (usize, f64)| (end, away * (side.signum() / distance))));
                }
            }
        }
        let from_frame = |low: f64, high: f64| 4.0 * (strength(low) - strength(high));
        forces[vertex] +=
            Vec2::new(from_frame(point.x, PAPER_BOUNDS.x1 - point.x), from_frame(point.y, PAPER_BOUNDS.y1 - point.y));
    }
    tight
}

/// Adds the forces that pull lines taut, keep spots apart and swell small regions.
fn add_shaping_forces(paper: &Paper, net: &PlaneGraph, forces: &mut [Vec2]) {
    for &[from, to] in &net.segments {
        let pull = (net.points[to] - net.points[from]) / 2.0;
        // A line does not drag its ends along, or every drawing would shrink to a knot.
        forces[from] += if from < paper.placed() { Vec2::ZERO } else { pull };
        forces[to] -= if to < paper.placed() { Vec2::ZERO } else { pull };
    }
    for [one, other] in (0..paper.spots.len()).array_combinations() {
        let away = paper.spots[one] - paper.spots[other];
        let push = away / away.length().max(1e-9) * 0.3 * (SPOT_SPACING - away.length()).max(0.0);
        forces[one] += push;
        forces[other] -= push;
    }
    for walk in net.pieces().iter().flatten() {
        let area = net.area(walk);
        if area > 1e-6 && area < LEAST_AREA {
            let swell = 9.0 * (1.0 - area / LEAST_AREA);
            for (&from, &to) in walk.iter().circular_tuple_windows() {
                let outwards = -(net.points[to] - net.points[from]).normalize().turn_90() * swell;
                forces[from] += outwards;
                forces[to] += outwards;
            }
        }
    }
}
