//! Finds a curve for a move.
//!
//! A short stub is drawn from each end. Whatever must lie on one side of the curve is tied to that side by temporary
//! segments. Then any path between the stubs' tips that crosses no segment makes the move.

use super::net::{PlaneGraph, Triangles, Walk};
use super::paper::Paper;
use super::reading::{Corner, PaperReading};
use crate::figure::{Point, Vec2};
use crate::games::sprouts::rules::map::Way;
use itertools::Itertools;
use petgraph::graph::{NodeIndex, UnGraph};
use spade::Triangulation;
use spade::handles::FixedVertexHandle;
use std::f64::consts::PI;

/// A vertex, and the next one along its boundary. A bare spot is its own next.
type BoundaryStep = [usize; 2];

/// Crossing an edge this short costs twice as much, so that curves keep to wide gaps.
const NARROW: f64 = 60.0;
const LONGEST_STUB: f64 = 24.0;

fn steps_of(walk: &Walk) -> impl Iterator<Item = BoundaryStep> {
    walk.iter().circular_tuple_windows().map(|(&from, &to)| [from, to])
}

/// The indices of the triangles in a corner.
fn fan(triangles: &Triangles, [at, next]: BoundaryStep) -> Vec<usize> {
    let edges = triangles.vertex(FixedVertexHandle::from_index(at)).out_edges().collect_vec();
    let first = edges.iter().position(|edge| edge.to().index() == next).unwrap_or(0);
    let round = edges.iter().cycle().skip(first).take(edges.len()).enumerate();
    round
        .take_while(|(turned, edge)| *turned == 0 || !edge.is_constraint_edge())
        .map(|(_, edge)| edge.face().index())
        .collect()
}

/// The cheapest way from a corner of the first list to one of the second: the two vertices, and the points between.
fn path(net: &PlaneGraph, corners: [&[BoundaryStep]; 2]) -> Option<([usize; 2], Vec<Point>)> {
    let triangles = net.triangles()?;
    let place = |point: spade::Point2<f64>| Point::new(point.x, point.y);
    let mut centres = vec![Point::ZERO; triangles.num_all_faces()];
    triangles.inner_faces().for_each(|face| centres[face.index()] = place(face.center()));
    // A link holds its cost, and the point that it passes through: the middle of an edge, or a vertex.
    let mut links = UnGraph::<(), (f64, Point, usize)>::default();
    (0..centres.len() + 2).for_each(|_| _ = links.add_node(()));
    for edge in triangles.undirected_edges().filter(|edge| !edge.is_constraint_edge()) {
        let ([from, to], edge) = (edge.positions().map(place), edge.as_directed());
        let (middle, sides) = (from.midpoint(to), [edge.face().index(), edge.rev().face().index()]);
        let length = centres[sides[0]].distance(middle) + middle.distance(centres[sides[1]]);
        links.add_edge(
            NodeIndex::new(sides[0]),
            NodeIndex::new(sides[1]),
            (length * (1.0 + NARROW / from.distance(to)), middle, 0),
        );
    }
    let [start, goal] = [0, 1].map(|end| NodeIndex::new(centres.len() + end));
    for (end, corners) in [start, goal].into_iter().zip(corners) {
        for (vertex, face) in
            corners.iter().flat_map(|&corner| fan(&triangles, corner).into_iter().map(move |face| (corner[0], face)))
        {
            links.update_edge(
                end,
                NodeIndex::new(face),
                (net.points[vertex].distance(centres[face]), net.points[vertex], vertex),
            );
        }
    }
    let (_, nodes) = petgraph::algo::astar(&links, start, |node| node == goal, |link| link.weight().0, |_| 0.0)?;
    let passed =
        nodes.windows(2).map(|pair| Some(links[links.find_edge(pair[0], pair[1])?])).collect::<Option<Vec<_>>>()?;
    let centres = nodes[1..nodes.len() - 1].iter().map(|node| centres[node.index()]);
    let between = centres.interleave(passed[1..passed.len() - 1].iter().map(|&(_, point, _)| point));
    Some(([passed.first()?.2, passed.last()?.2], between.collect()))
}

/// Adds a line between two spots, leaving each in the given direction. The walks of `sides[0]` end up beside the
/// stretch of boundary from the first end to the second, and those of `sides[1]` beside the rest.
fn line(reading: &PaperReading, ends: [(usize, f64); 2], sides: [Vec<&Walk>; 2]) -> Option<Paper> {
    let mut net = reading.net.clone();
    let stubs = ends.map(|(spot, direction)| {
        let centre = reading.net.points[spot];
        let reach = Vec2::from_angle(direction) * (reading.net.clearance(centre, Some(spot)) / 3.0).min(LONGEST_STUB);
        [centre, centre + reach / 2.0, centre + reach]
    });
    let tips = [0, 1].map(|end| net.extend(ends[end].0, &stubs[end][1..])).map(|tip| [tip, tip - 1]);
    for (side, mut loose) in sides.into_iter().enumerate() {
        while !loose.is_empty() {
            let stretch = net
                .steps(tips[side])
                .skip(1)
                .take(2 * net.segments.len())
                .take_while(|step| *step != tips[1 - side])
                .collect_vec();
            let ([from, to], between) =
                path(&net, [&stretch, &loose.iter().flat_map(|walk| steps_of(walk)).collect_vec()])?;
            let last = net.extend(from, &between);
            net.join(last, to);
            loose.retain(|walk| !walk.contains(&to));
        }
    }
    let (_, between) = path(&net, [&tips[..1], &tips[1..]])?;
    let points = stubs[0].into_iter().chain(between).chain(stubs[1].into_iter().rev()).collect_vec();
    reading.paper.with_line(ends.map(|(spot, _)| spot), &points)
}

/// Adds a curve for a move of Sprouts. If it must separate some bare spots from the others, it takes the nearest.
pub fn way(reading: &PaperReading, way: Way) -> Option<Paper> {
    let (chart, corners) = (&reading.chart, way.ends.map(|end| reading.corner(end)));
    let places = corners.map(|corner| reading.net.points[corner.spot]);
    let sent = |side: bool| {
        if chart.boundary_at(way.ends[0]) != chart.boundary_at(way.ends[1]) {
            return Vec::new();
        }
        let firsts = chart.sent(way, side).map(|boundary| reading.corner(boundary.corners.start));
        firsts.map(|corner| &reading.regions[corner.region][corner.walk]).collect_vec()
    };
    let mut sides = [sent(true), sent(false)];
    let fewer = usize::from(sides[0].len() > sides[1].len());
    let [mut bare, others] = sides.each_mut().map(|side| side.extract_if(.., |walk| walk.len() == 1).collect_vec());
    let count = [bare.len(), others.len()][fewer];
    bare.extend(others);
    let away = |walk: &Walk, from: Point| reading.net.points[walk[0]].distance(from) as u32;
    let nearest = bare
        .iter()
        .min_by_key(|walk| away(walk, places[0].midpoint(places[1])))
        .map(|walk| reading.net.points[walk[0]]);
    bare.sort_by_key(|walk| away(walk, nearest.unwrap_or_default()) + away(walk, places[0]));
    sides[1 - fewer].extend(bare.drain(count..));
    sides[fewer].extend(bare);

    let is_loop = way.ends[0] == way.ends[1];
    let facing = |end: usize| match sides[fewer].first() {
        _ if !is_loop => places[1 - end] - places[end],
        Some(walk) => (reading.net.points[walk[0]] - places[0]) * [1.0, -1.0][fewer],
        None => (super::paper::PAPER_BOUNDS.center() - places[0]) * [1.0, -1.0][fewer],
    };
    let leaving = |end: usize| {
        let Corner { spot, start, width, .. } = corners[end];
        let start = if reading.net.neighbours(spot).is_empty() { facing(end).atan2() + PI } else { start };
        (spot, start + width * if is_loop { (2 - end) as f64 / 3.0 } else { 0.5 })
    };
    line(reading, [leaving(0), leaving(1)], sides)
}

/// A curve between two free arms of crosses that lie near each other in one region.
pub fn any_arms(reading: &PaperReading) -> Option<Paper> {
    /// A penalty, so that a cross is not joined to itself merely because that is shortest.
    const DETOUR: f64 = 260.0;
    let free = reading.free_arms();
    let tip = |(corner, direction): (Corner, f64)| reading.net.points[corner.spot] + Vec2::from_angle(direction) * 60.0;
    let pairs = free.iter().copied().array_combinations().filter(|[one, other]| one.0.region == other.0.region);
    let ends = pairs.min_by_key(|&[one, other]| {
        (tip(one).distance(tip(other)) + if one.0.spot == other.0.spot { DETOUR } else { 0.0 }) as u32
    })?;
    line(reading, ends.map(|(corner, direction)| (corner.spot, direction)), Default::default())
}
