//! The course of a link in a figure: straight, bent, or a loop.

use crate::figure::{Point, Rect, Vec2};
use kurbo::{Line, ParamCurve, ParamCurveNearest, QuadBez};
use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug)]
pub struct Wire {
    pub from: Point,
    pub to: Point,
    /// The point halfway along the wire.
    pub middle: Point,
}

impl Wire {
    pub fn is_loop(self) -> bool {
        self.from == self.to
    }

    fn is_straight(self) -> bool {
        self.middle.distance(self.from.midpoint(self.to)) < 0.01
    }

    /// The point at `share` of the way along, from 0 at one end to 1 at the other.
    pub fn at(self, share: f64) -> Point {
        if self.is_loop() {
            let centre = self.from.midpoint(self.middle);
            return centre + Vec2::from_angle((self.from - centre).atan2() + share * TAU) * centre.distance(self.from);
        }
        QuadBez::new(self.from, self.middle + (self.middle - self.from.midpoint(self.to)), self.to).eval(share)
    }

    pub fn points(self) -> Vec<Point> {
        if self.is_straight() { vec![self.from, self.to] } else { self.between(0.0, 1.0) }
    }

    fn between(self, first: f64, last: f64) -> Vec<Point> {
        (0..=24).map(|step| self.at(first + (last - first) * f64::from(step) / 24.0)).collect()
    }

    /// The part that keeps this far from both ends.
    pub fn clear_by(self, gap: f64) -> Vec<Point> {
        if self.is_straight() {
            let share = (gap / self.from.distance(self.to)).min(0.45);
            return vec![self.from.lerp(self.to, share), self.to.lerp(self.from, share)];
        }
        let shares = || (0..45).map(|step| f64::from(step) / 100.0);
        let first = shares().find(|&share| self.at(share).distance(self.from) >= gap).unwrap_or(0.45);
        let last = shares().find(|&share| self.at(1.0 - share).distance(self.to) >= gap).unwrap_or(0.45);
        self.between(first, 1.0 - last)
    }

    pub fn distance(self, point: Point) -> f64 {
        let nearest = |pair: &[Point]| Line::new(pair[0], pair[1]).nearest(point, 0.1).distance_sq;
        self.points().windows(2).map(nearest).fold(f64::INFINITY, f64::min).sqrt()
    }

    pub fn bounds(self) -> Rect {
        let reach = self.middle.distance(self.from.midpoint(self.to));
        Rect::from_points(self.from, self.to).inflate(reach, reach)
    }
}
