//! Breaks a figure down into paths, text and images, for the PNG and PDF writers.

use super::{Figure, Item, Point, Rect, Rgb, Stroke, Style, TextStyle, Theme, Tiles};
use kurbo::{BezPath, Circle, Shape};

const TOLERANCE: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Colour {
    pub rgb: Rgb,
    pub opacity: f64,
}

pub trait Surface {
    /// Fills the path by the even-odd rule.
    fn fill(&mut self, path: &BezPath, colour: Colour);
    fn stroke(&mut self, path: &BezPath, stroke: Stroke, colour: Colour);
    fn text(&mut self, start: Point, text: &str, style: TextStyle, colour: Colour);
    /// Stretches RGBA pixels, each opaque or clear, over the rectangle without smoothing.
    fn pixels(&mut self, pixels: Vec<u8>, size: [u32; 2], rect: Rect, opacity: f64);
    fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self));
}

/// Paints figures on a [`Surface`]. As on the screen, a group's opacity applies to each of its shapes separately.
#[derive(Clone, Copy)]
pub struct Painter {
    theme: Theme,
    opacity: f64,
}

fn add_polyline(points: &[Point], closed: bool, path: &mut BezPath) {
    let [first, rest @ ..] = points else { return };
    path.move_to(*first);
    rest.iter().for_each(|&point| path.line_to(point));
    if closed {
        path.close_path();
    }
}

impl Painter {
    pub fn new(theme: Theme) -> Self {
        Self { theme, opacity: 1.0 }
    }

    fn colour(self, ink: super::Ink) -> Colour {
        Colour { rgb: self.theme.colour(ink), opacity: self.opacity }
    }

    pub fn figure(self, figure: &Figure, surface: &mut impl Surface) {
        figure.items.iter().for_each(|item| self.item(item, surface));
    }

    fn item(self, item: &Item, surface: &mut impl Surface) {
        let mut path = BezPath::new();
        let style: Style = match item {
            Item::Omitted(_) => return,
            Item::Rect { rect, radius: ..=0.0, style } => {
                path = rect.to_path(TOLERANCE);
                *style
            }
            Item::Rect { rect, radius, style } => {
                path = rect.to_rounded_rect(*radius).to_path(TOLERANCE);
                *style
            }
            Item::Disc { centre, radius, style } => {
                path = Circle::new(*centre, *radius).to_path(TOLERANCE);
                *style
            }
            Item::Polygon { points, style } => {
                add_polyline(points, true, &mut path);
                *style
            }
            Item::Patch { rims, ink, .. } => {
                rims.iter().for_each(|rim| add_polyline(rim, true, &mut path));
                (*ink).into()
            }
            Item::Line { points, closed, stroke } => {
                add_polyline(points, *closed, &mut path);
                (*stroke).into()
            }
            Item::Text { at, text, style } => {
                let text = text.replace(char::is_control, " ");
                surface.text(style.start(*at, &text), &text, *style, self.colour(style.ink));
                return;
            }
            Item::Tiles(tiles) => {
                self.tiles(tiles, surface);
                return;
            }
            Item::Group(group) => {
                let painter = Self { opacity: self.opacity * group.opacity, ..self };
                match group.clip {
                    Some(clip) => surface.clipped(clip, |surface| painter.figure(&group.figure, surface)),
                    None => painter.figure(&group.figure, surface),
                }
                return;
            }
        };
        let style = self.theme.with_needed_outline(style);
        if let Some(ink) = style.fill {
            surface.fill(&path, self.colour(ink));
        }
        if let Some(stroke) = style.stroke {
            surface.stroke(&path, stroke, self.colour(stroke.ink));
        }
    }

    fn tiles(self, tiles: &Tiles, surface: &mut impl Surface) {
        if tiles.is_drawn_as_shapes() {
            tiles.shapes().for_each(|(rect, ink)| self.item(&tiles.item(rect, ink), surface));
        } else if !tiles.inks.is_empty() {
            let size = [tiles.columns, tiles.rows()].map(|count| count as u32);
            surface.pixels(tiles.pixels(self.theme).into_flattened(), size, tiles.bounds(), self.opacity);
        }
    }
}
