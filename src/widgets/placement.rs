//! From a figure's coordinates to the screen's, and back.

use crate::figure::{self, Point};
use egui::{Pos2, Rect};

pub fn to_figure(rect: Rect) -> figure::Rect {
    figure::Rect::from_points(to_point(rect.min), to_point(rect.max))
}

pub fn to_point(at: Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

pub fn to_pos(point: Point) -> Pos2 {
    Pos2::new(point.x as f32, point.y as f32)
}

pub fn to_screen(rect: figure::Rect) -> Rect {
    Rect::from_min_max(to_pos(rect.origin()), to_pos(Point::new(rect.x1, rect.y1)))
}

/// Where a figure lies on the screen, and how much it is magnified.
#[derive(Clone, Copy, Default)]
pub struct Placement(pub kurbo::TranslateScale);

impl Placement {
    pub fn new(origin: Point, scale: f64) -> Self {
        Self(kurbo::TranslateScale::new(origin.to_vec2(), scale))
    }

    pub fn to_screen(self, rect: figure::Rect) -> Rect {
        to_screen(self.0 * rect)
    }

    pub fn in_figure(self, at: Pos2) -> Point {
        self.0.inverse() * to_point(at)
    }
}
