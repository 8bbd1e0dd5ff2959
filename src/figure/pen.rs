//! Drawing small pictures in coordinates that scale with their size.

use super::{Figure, Ink, Point, Rect, Style, Vec2};
use std::f64::consts::TAU;

/// Draws on a figure in coordinates whose origin is `centre` and whose unit is `unit` points long.
pub struct Pen<'a> {
    figure: &'a mut Figure,
    centre: Point,
    unit: f64,
}

impl Figure {
    pub fn pen(&mut self, centre: Point, unit: f64) -> Pen<'_> {
        Pen { figure: self, centre, unit }
    }
}

impl Pen<'_> {
    /// Draws a [`super::Stamp`].
    pub fn stamp(&mut self, name: &'static str, draw: impl FnOnce(&mut Pen)) {
        let centre = self.centre;
        let unit = self.unit;
        self.figure.stamp(name, centre, unit, |figure| draw(&mut figure.pen(centre, unit)));
    }

    fn at(&self, (x, y): (f64, f64)) -> Point {
        self.centre + Vec2::new(x, y) * self.unit
    }

    fn points(&self, points: &[(f64, f64)]) -> Vec<Point> {
        points.iter().map(|&point| self.at(point)).collect()
    }

    fn scaled(&self, style: impl Into<Style>) -> Style {
        let mut style = style.into();
        if let Some(stroke) = &mut style.stroke {
            stroke.width *= self.unit;
        }
        style
    }

    pub fn disc(&mut self, centre: (f64, f64), radius: f64, style: impl Into<Style>) -> &mut Self {
        self.figure.disc(self.at(centre), radius * self.unit, self.scaled(style));
        self
    }

    pub fn rect(&mut self, from: (f64, f64), to: (f64, f64), radius: f64, style: impl Into<Style>) -> &mut Self {
        self.figure.rect(Rect::from_points(self.at(from), self.at(to)), radius * self.unit, self.scaled(style));
        self
    }

    pub fn polygon(&mut self, points: &[(f64, f64)], style: impl Into<Style>) -> &mut Self {
        self.figure.polygon(self.points(points), self.scaled(style));
        self
    }

    pub fn line(&mut self, points: &[(f64, f64)], width: f64, ink: Ink) -> &mut Self {
        self.figure.line(self.points(points), ink.stroke(width * self.unit));
        self
    }

    /// An ellipse, turned clockwise by `tilt` radians.
    pub fn oval(
        &mut self,
        (x, y): (f64, f64),
        (across, down): (f64, f64),
        tilt: f64,
        style: impl Into<Style>,
    ) -> &mut Self {
        let (sin, cos) = tilt.sin_cos();
        let rim = (0..20).map(|step| (f64::from(step) * TAU / 20.0).sin_cos()).map(|(s, c)| (c * across, s * down));
        let points: Vec<_> = rim.map(|(dx, dy)| (x + dx * cos - dy * sin, y + dx * sin + dy * cos)).collect();
        self.polygon(&points, style)
    }

    /// Part of a circle. Its ends are fractions of a full turn, clockwise from the east.
    pub fn arc(&mut self, (x, y): (f64, f64), radius: f64, turns: (f64, f64), width: f64, ink: Ink) -> &mut Self {
        let angle = |step: i32| (turns.0 + (turns.1 - turns.0) * f64::from(step) / 12.0) * TAU;
        let points: Vec<_> =
            (0..=12).map(angle).map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect();
        self.line(&points, width, ink)
    }
}
