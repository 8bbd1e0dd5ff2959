//! Paints a figure as egui shapes.

use super::Placement;
use super::animation::{Animation, Pose};
use super::placement::{to_pos, to_screen};
use super::style::{colour_in, font, theme};
use super::textures::Textures;
use crate::figure::font::BASELINE_DROP;
use crate::figure::{self, Align, Figure, Ink, Item, Point, Style, TextStyle, Theme};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui};
use kurbo::TranslateScale;

pub fn paint(
    ui: &Ui,
    clip: Rect,
    figure: &Figure,
    placement: Placement,
    animation: &Animation,
    textures: &mut Textures,
) {
    textures.begin_frame();
    let mut brush = Brush::new(ui.painter().with_clip_rect(clip), placement, animation, textures);
    brush.figure(figure);
    for (actor, figure, pose) in animation.leaving().filter(|(.., pose)| pose.scale > 0.01) {
        brush.posed(figure, actor.centre, pose, None);
    }
    brush.flush();
}

pub fn paint_small(ui: &Ui, figure: &Figure) {
    paint_placed(ui, ui.clip_rect(), figure, Placement::default());
}

/// Paints a figure without animation. It keeps no textures, so the figure must have no tiles.
pub fn paint_placed(ui: &Ui, clip: Rect, figure: &Figure, placement: Placement) {
    paint(ui, clip, figure, placement, &Animation::default(), &mut Textures::default());
}

/// Paints a figure in a theme of its own, as a file would have it.
pub fn paint_in_theme(
    ui: &Ui,
    clip: Rect,
    figure: &Figure,
    placement: Placement,
    theme: Theme,
    textures: &mut Textures,
) {
    textures.begin_frame();
    let animation = Animation::default();
    let mut brush = Brush { theme, ..Brush::new(ui.painter().with_clip_rect(clip), placement, &animation, textures) };
    brush.figure(figure);
    brush.flush();
}

pub fn paint_on_top(ui: &Ui, figure: &Figure, placement: Placement) {
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("preview")));
    let (animation, mut textures) = (Animation::default(), Textures::default());
    let mut brush = Brush::new(painter, placement, &animation, &mut textures);
    brush.figure(figure);
    brush.flush();
}

struct Brush<'a> {
    painter: Painter,
    /// Shapes are handed to the painter in bulk, since each call takes a lock.
    shapes: Vec<Shape>,
    theme: Theme,
    transform: TranslateScale,
    opacity: f32,
    animation: &'a Animation,
    textures: &'a mut Textures,
}

impl<'a> Brush<'a> {
    fn new(painter: Painter, placement: Placement, animation: &'a Animation, textures: &'a mut Textures) -> Self {
        Self {
            theme: theme(painter.ctx()),
            painter,
            shapes: Vec::new(),
            transform: placement.0,
            opacity: 1.0,
            animation,
            textures,
        }
    }

    fn flush(&mut self) {
        self.painter.extend(self.shapes.drain(..));
    }

    fn colour(&self, ink: Ink) -> Color32 {
        colour_in(self.theme, ink).gamma_multiply(self.opacity)
    }

    fn at(&self, point: Point) -> Pos2 {
        to_pos(self.transform * point)
    }

    fn length(&self, length: f64) -> f32 {
        (length * self.transform.scale) as f32
    }

    fn stroke(&self, stroke: figure::Stroke) -> Stroke {
        Stroke::new(self.length(stroke.width), self.colour(stroke.ink))
    }

    fn paints(&self, style: Style) -> (Color32, Stroke) {
        (
            style.fill.map_or(Color32::TRANSPARENT, |ink| self.colour(ink)),
            style.stroke.map_or(Stroke::NONE, |stroke| self.stroke(stroke)),
        )
    }

    fn figure(&mut self, figure: &Figure) {
        for item in &figure.items {
            match item {
                Item::Omitted(_) => {}
                Item::Rect { rect, radius, style } => {
                    let ((fill, stroke), rect) = (self.paints(*style), to_screen(self.transform * *rect));
                    self.shapes.push(
                        egui::epaint::RectShape::new(rect, self.length(*radius), fill, stroke, StrokeKind::Middle)
                            .into(),
                    );
                }
                Item::Disc { centre, radius, style } => self.disc(*centre, *radius, *style),
                Item::Polygon { points, style } => self.polygon(points, *style),
                Item::Patch { triangles, ink, .. } => self.patch(triangles, *ink),
                Item::Line { points, closed, stroke } => self.line(points, *closed, *stroke),
                Item::Text { at, text, style } => self.text(*at, text, *style),
                Item::Tiles(tiles) => {
                    self.shapes.extend(self.textures.shape(self.painter.ctx(), tiles, self.transform, self.theme))
                }
                Item::Group(group) => {
                    let pose = group.actor.map_or(Pose::AT_REST, |actor| self.animation.pose(&actor));
                    self.posed(
                        &group.figure,
                        group.actor.map_or(Point::ZERO, |actor| actor.centre),
                        Pose { opacity: pose.opacity * group.opacity, ..pose },
                        group.clip,
                    );
                }
            }
        }
    }

    fn posed(&mut self, figure: &Figure, centre: Point, pose: Pose, clip: Option<figure::Rect>) {
        let (outer_transform, outer_opacity, outer_clip) = (self.transform, self.opacity, self.painter.clip_rect());
        if let Some(clip) = clip {
            self.flush();
            self.painter.shrink_clip_rect(to_screen(self.transform * clip));
        }
        self.transform *= TranslateScale::new(pose.shift + centre.to_vec2() * (1.0 - pose.scale), pose.scale);
        self.opacity *= pose.opacity as f32;
        self.figure(figure);
        if clip.is_some() {
            self.flush();
            self.painter.set_clip_rect(outer_clip);
        }
        self.transform = outer_transform;
        self.opacity = outer_opacity;
    }

    fn disc(&mut self, centre: Point, radius: f64, style: Style) {
        let (fill, stroke) = self.paints(style);
        // egui strokes a circle on the outside.
        let radius = self.length(radius) - stroke.width / 2.0;
        self.shapes.push(egui::epaint::CircleShape { center: self.at(centre), radius, fill, stroke }.into());
    }

    fn polygon(&mut self, points: &[Point], style: Style) {
        let (fill, stroke) = self.paints(style);
        self.shapes.push(Shape::convex_polygon(points.iter().map(|&point| self.at(point)).collect(), fill, stroke));
    }

    fn patch(&mut self, triangles: &[[Point; 3]], ink: Ink) {
        let (mut mesh, colour) = (egui::Mesh::default(), self.colour(ink));
        triangles.iter().flatten().for_each(|&corner| mesh.colored_vertex(self.at(corner), colour));
        mesh.indices = (0..mesh.vertices.len() as u32).collect();
        self.shapes.push(Shape::mesh(mesh));
    }

    fn line(&mut self, points: &[Point], closed: bool, style: figure::Stroke) {
        let (mut points, stroke): (Vec<Pos2>, _) =
            (points.iter().map(|&point| self.at(point)).collect(), self.stroke(style));
        if let Some(dash) = style.dash.map(|dash| self.length(dash)) {
            if closed {
                points.extend(points.first().copied());
            }
            self.shapes.extend(Shape::dashed_line(&points, stroke, dash, dash));
            return;
        }
        // Line ends are rounded with discs, unless the line is translucent and they would show as darker spots.
        if !closed && stroke.width >= 1.6 && self.opacity * self.painter.opacity() == 1.0 {
            let ends = points.first().into_iter().chain(points.last());
            self.shapes.extend(ends.map(|&end| Shape::circle_filled(end, stroke.width / 2.0, stroke.color)));
        }
        self.shapes.push(if closed { Shape::closed_line(points, stroke) } else { Shape::line(points, stroke) });
    }

    fn text(&mut self, at: Point, text: &str, style: TextStyle) {
        let size = self.length(style.size).round();
        if size < 4.0 || text.is_empty() {
            return;
        }
        let galley = self.painter.layout_no_wrap(text.into(), font(size, style.face), Color32::PLACEHOLDER);
        let baseline = galley.rows.first().and_then(|row| row.glyphs.first()).map_or(size, |glyph| glyph.pos.y);
        let left = match style.align {
            Align::Left => 0.0,
            Align::Centre => galley.size().x / 2.0,
            Align::Right => galley.size().x,
        };
        let top_left = self.at(at) - egui::vec2(left, baseline - BASELINE_DROP as f32 * size);
        self.shapes.push(Shape::galley(top_left, galley, self.colour(style.ink)));
    }
}
