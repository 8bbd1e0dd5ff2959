//! A paper as a plane graph of straight segments. Sides and crossings are decided exactly.

use super::paper::{PAPER_BOUNDS, Paper, subdivided};
use crate::figure::{Point, Rect};
use itertools::Itertools;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};
use std::ops::Range;

pub type Triangles = ConstrainedDelaunayTriangulation<Point2<f64>>;

/// The vertices met on going round a boundary with its region on the left. A bare spot is met once.
pub type Walk = Vec<usize>;

#[derive(Clone, Debug)]
pub struct PlaneGraph {
    /// The spots, then the bends curve by curve, then the paper's border.
    pub points: Vec<Point>,
    pub segments: Vec<[usize; 2]>,
    pub frame: Range<usize>,
    /// The neighbours of each vertex, anticlockwise.
    around: Vec<Vec<usize>>,
}

/// Positive if the third point is left of the way from the first to the second.
pub fn turn(from: Point, to: Point, point: Point) -> f64 {
    let [from, to, point] = [from, to, point].map(|point| robust::Coord { x: point.x, y: point.y });
    robust::orient2d(from, to, point)
}

/// Whether two segments cross or touch.
pub fn meet([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let straddle = |one: f64, other: f64| one.min(other) <= 0.0 && one.max(other) >= 0.0;
    Rect::from_points(a, b).overlaps(Rect::from_points(c, d))
        && straddle(turn(a, b, c), turn(a, b, d))
        && straddle(turn(c, d, a), turn(c, d, b))
}

/// How far along a segment its nearest point to this one is, and that point.
#[inline]
pub fn nearest([from, to]: [Point; 2], point: Point) -> (f64, Point) {
    let along = to - from;
    let share = ((point - from).dot(along) / along.hypot2().max(1e-18)).clamp(0.0, 1.0);
    (share, from + along * share)
}

pub fn area(points: impl ExactSizeIterator<Item = Point> + Clone) -> f64 {
    points.circular_tuple_windows().map(|(one, next): (Point, Point)| one.to_vec2().cross(next.to_vec2())).sum::<f64>()
        / 2.0
}

impl PlaneGraph {
    pub fn of(paper: &Paper) -> Self {
        let mut net = Self {
            points: paper.spots.clone(),
            segments: Vec::new(),
            frame: 0..0,
            around: vec![Vec::new(); paper.spots.len()],
        };
        for curve in &paper.curves {
            let last = net.extend(curve.ends[0], &curve.bends);
            net.join(last, curve.ends[1]);
        }
        let corners = [
            (PAPER_BOUNDS.x0, PAPER_BOUNDS.y0),
            (PAPER_BOUNDS.x1, PAPER_BOUNDS.y0),
            (PAPER_BOUNDS.x1, PAPER_BOUNDS.y1),
            (PAPER_BOUNDS.x0, PAPER_BOUNDS.y1),
            (PAPER_BOUNDS.x0, PAPER_BOUNDS.y0),
        ];
        let rim = subdivided(&corners.map(Point::from), 100.0);
        let first = net.add(rim[0]);
        let last = net.extend(first, &rim[1..rim.len() - 1]);
        net.join(last, first);
        Self { frame: first..last + 1, ..net }
    }

    fn add(&mut self, point: Point) -> usize {
        self.points.push(point);
        self.around.push(Vec::with_capacity(2));
        self.points.len() - 1
    }

    /// Adds a chain of new vertices that starts at `from`, and returns the last.
    pub fn extend(&mut self, from: usize, through: &[Point]) -> usize {
        through.iter().fold(from, |last, &point| {
            let next = self.add(point);
            self.join(last, next);
            next
        })
    }

    pub fn join(&mut self, one: usize, other: usize) {
        self.segments.push([one, other]);
        for (at, to) in [(one, other), (other, one)] {
            let angle = |&neighbour: &usize| (self.points[neighbour] - self.points[at]).atan2();
            self.around[at].push(to);
            if self.around[at].len() > 2 {
                self.around[at].sort_by(|one, other| angle(one).total_cmp(&angle(other)));
            }
        }
    }

    pub fn neighbours(&self, vertex: usize) -> &[usize] {
        &self.around[vertex]
    }

    pub fn ends_of(&self, segment: [usize; 2]) -> [Point; 2] {
        segment.map(|end| self.points[end])
    }

    /// The steps round a boundary, starting with `first`. The iterator never ends.
    pub fn steps(&self, first: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
        std::iter::successors(Some(first), |&[from, at]| {
            let around = &self.around[at];
            Some([at, around[(around.iter().position(|&known| known == from)? + around.len() - 1) % around.len()]])
        })
    }

    /// The walks of each connected piece.
    pub fn pieces(&self) -> Vec<Vec<Walk>> {
        let (mut walked, mut pieces) = (vec![0u8; self.points.len()], Vec::new());
        let bit = |[from, to]: [usize; 2]| 1 << self.around[from].iter().position(|&known| known == to).unwrap_or(0);
        for start in 0..self.points.len() {
            let (mut waiting, mut walks) = (vec![start], Vec::new());
            if self.around[start].is_empty() {
                walks.push(vec![start]);
            }
            while let Some(from) = waiting.pop() {
                for &to in &self.around[from] {
                    let is_new = |&step: &[usize; 2]| {
                        let before = walked[step[0]];
                        walked[step[0]] |= bit(step);
                        before != walked[step[0]]
                    };
                    let walk: Walk = self.steps([from, to]).take_while(is_new).map(|[from, _]| from).collect();
                    waiting.extend(&walk);
                    if !walk.is_empty() {
                        walks.push(walk);
                    }
                }
            }
            if !walks.is_empty() {
                pieces.push(walks);
            }
        }
        pieces
    }

    pub fn area(&self, walk: &Walk) -> f64 {
        area(walk.iter().map(|&vertex| self.points[vertex]))
    }

    pub fn surrounds(&self, walk: &Walk, point: Point) -> bool {
        let sides = walk.iter().circular_tuple_windows().map(|(&from, &to)| self.ends_of([from, to]));
        let passes = |&[from, to]: &[Point; 2]| {
            (from.y > point.y) != (to.y > point.y) && (turn(from, to, point) > 0.0) == (to.y > from.y)
        };
        sides.filter(passes).count() % 2 == 1
    }

    /// The distance from a point to all but this vertex and the segments at it.
    pub fn clearance(&self, point: Point, apart_from: Option<usize>) -> f64 {
        let segments =
            self.segments.iter().filter(|segment| apart_from.is_none_or(|vertex| !segment.contains(&vertex)));
        let vertices =
            (0..self.points.len()).filter(|&vertex| Some(vertex) != apart_from).map(|vertex| self.points[vertex]);
        let places = segments.map(|&segment| nearest(self.ends_of(segment), point).1).chain(vertices);
        places.map(|place| place.distance(point)).fold(f64::INFINITY, f64::min)
    }

    /// Whether segments meet only at the ends they share.
    pub fn is_planar(&self) -> bool {
        self.triangles().is_some_and(|triangles| triangles.num_constraints() == self.segments.len())
    }

    /// Triangulates the net, keeping its vertex numbers and all its segments. Returns `None` if it is not planar.
    pub fn triangles(&self) -> Option<Triangles> {
        let mut triangles = Triangles::new();
        let handles = self
            .points
            .iter()
            .map(|point| triangles.insert(Point2::new(point.x, point.y)).ok())
            .collect::<Option<Vec<_>>>()?;
        for [from, to] in self.segments.iter().map(|segment| segment.map(|end| handles[end])) {
            if triangles.try_add_constraint(from, to).len() != 1 {
                return None;
            }
        }
        (triangles.num_vertices() == self.points.len()).then_some(triangles)
    }
}
