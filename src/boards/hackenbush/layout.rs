//! Where each point of a forest stands, and which part of the plane is in view.

use crate::boards::{Drawing, View};
use crate::figure::{Figure, Ink, Point, Rect};
use crate::games::hackenbush::{Edge, Forest, Hackenbush};
use kurbo::Line;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The strip under the ground line, where values are summed.
const SOIL: f64 = 64.0;

/// A forest laid on a frame.
#[derive(Clone)]
pub struct Garden {
    /// Complete: it has every point, and the window in use.
    pub drawing: Drawing,
    pub sky: Rect,
    pub soil: Rect,
    /// The part of the plane that `sky` shows.
    window: Rect,
    /// The points of the figure to one unit of the plane.
    pub unit: f64,
    /// Each edge from foot to tip, in the figure.
    pub lines: Vec<Line>,
}

impl Garden {
    pub fn new(view: &View<Hackenbush>, frame: Rect) -> Self {
        let mut drawing = view.drawing.clone();
        // Cutting must not rearrange what is left, so it is the start that is laid out.
        for forest in [view.sized_for, view.at].into_iter().filter(|forest| forest.edges().len() <= super::MOST_DRAWN) {
            if !places_all(&drawing, view.at) {
                drawing = tidy(forest);
                drawing.window = view.drawing.window;
            }
        }
        let soil = Rect { y0: frame.y1 - SOIL.min(frame.height() * 0.16), ..frame };
        let sky = Rect { y1: soil.y0, ..frame };
        let wanted = drawing.window.unwrap_or_else(|| window_around(&drawing));
        let unit = (sky.width() / wanted.width()).min(sky.height() / wanted.height()).max(1e-6);
        let half_width = sky.width() / unit / 2.0;
        let window = Rect::new(
            wanted.center().x - half_width,
            wanted.y0,
            wanted.center().x + half_width,
            wanted.y0 + sky.height() / unit,
        );
        drawing.window = Some(window);
        let mut garden = Self { drawing, sky, soil, window, unit, lines: Vec::new() };
        let tips: Vec<Point> =
            view.at.edges().iter().map(|edge| garden.to_figure(garden.drawing.points[&edge.tip])).collect();
        let foot = |edge: &Edge| {
            edge.parent().map_or_else(
                || garden.to_figure(Point::new(garden.drawing.feet[&edge.tip], 0.0)),
                |parent| tips[parent],
            )
        };
        garden.lines = view.at.edges().iter().zip(&tips).map(|(edge, &tip)| Line::new(foot(edge), tip)).collect();
        garden
    }

    pub fn to_figure(&self, point: Point) -> Point {
        Point::new(
            self.sky.x0 + (point.x - self.window.x0) * self.unit,
            self.sky.y1 - (point.y - self.window.y0) * self.unit,
        )
    }

    pub fn to_plane(&self, point: Point) -> Point {
        Point::new(
            self.window.x0 + (point.x - self.sky.x0) / self.unit,
            self.window.y0 + (self.sky.y1 - point.y) / self.unit,
        )
    }

    /// The nearest place in view, and above the ground, where a point can stand.
    pub fn standing_place(&self, point: Point) -> Point {
        let room = self.sky.inset(-12.0);
        self.to_plane(Point::new(point.x.max(room.x0).min(room.x1), point.y.max(room.y0).min(room.y1)))
    }

    pub fn shows_ground(&self) -> bool {
        self.window.y0 <= 0.0
    }

    /// The drawing in which this part of the figure fills the sky.
    pub fn showing(&self, rect: Rect) -> Drawing {
        let mut window = Rect::from_points(self.to_plane(rect.origin()), self.to_plane(Point::new(rect.x1, rect.y1)));
        if !(1.5..=1e5).contains(&window.height()) {
            window = self.window;
        }
        // The ground leaves the view only as far as it must for the treetops to come in.
        let highest = self.drawing.points.values().map(|point| point.y).fold(0.0, f64::max);
        let bottom = window.y0.min(highest - 0.9 * window.height()).max(0.0);
        Drawing { window: Some(window.with_origin((window.x0, bottom))), ..self.drawing.clone() }
    }
}

fn places_all(drawing: &Drawing, forest: &Forest) -> bool {
    let placed = |edge: &Edge| {
        drawing.points.contains_key(&edge.tip) && (edge.parent().is_some() || drawing.feet.contains_key(&edge.tip))
    };
    forest.edges().iter().all(placed)
}

fn window_around(drawing: &Drawing) -> Rect {
    let feet = drawing.feet.values().map(|&x| Point::new(x, 0.0));
    let points = drawing.points.values().copied().chain(feet).map(|point| Rect::from_points(point, point));
    let bounds = points.reduce(|all, one| all.union(one)).unwrap_or_default();
    let half_width = (bounds.width() * 0.52 + 0.5).max(2.0);
    Rect::new(bounds.center().x - half_width, 0.0, bounds.center().x + half_width, (bounds.y1 * 1.06 + 0.7).max(4.0))
}

/// Leaves side by side in order, each point centred under what it carries, stretched to a pleasing shape.
fn tidy(forest: &Forest) -> Drawing {
    const BETWEEN_TREES: f64 = 0.5;
    let (edges, upwards) = (forest.edges(), forest.upwards());
    let mut leaves = vec![0.0f64; edges.len()];
    for &index in upwards.iter().rev() {
        leaves[index] = leaves[index].max(1.0);
        if let Some(parent) = edges[index].parent() {
            leaves[parent] += leaves[index];
        }
    }
    let (mut places, mut next_left, mut width) = (vec![Point::ZERO; edges.len()], vec![0.0; edges.len()], 0.0);
    for &index in &upwards {
        let (left, depth) = match edges[index].parent() {
            Some(parent) => (&mut next_left[parent], places[parent].y + 1.0),
            None => {
                width += BETWEEN_TREES;
                (&mut width, 1.0)
            }
        };
        let start = std::mem::replace(left, *left + leaves[index]);
        next_left[index] = start;
        places[index] = Point::new(start + leaves[index] / 2.0, depth);
    }
    let height = places.iter().map(|place| place.y).fold(1.0, f64::max);
    let (across, up) = ((height * 0.9 / width.max(1.0)).max(1.0), (width * 0.6 / height).max(1.0));
    let points: BTreeMap<_, _> =
        edges.iter().zip(&places).map(|(edge, place)| (edge.tip, Point::new(place.x * across, place.y * up))).collect();
    let feet =
        edges.iter().filter(|edge| edge.parent().is_none()).map(|edge| (edge.tip, points[&edge.tip].x)).collect();
    Drawing { points: Arc::new(points), feet: Arc::new(feet), ..Drawing::default() }
}

/// The forest in the places that `start` gives its points; `None` if it has others.
pub fn thumbnail(forest: &Forest, start: &Forest, frame: Rect, figure: &mut Figure) -> Option<()> {
    let drawing = Some(tidy(start)).filter(|drawing| places_all(drawing, forest))?;
    let (width, height) = drawing
        .points
        .values()
        .fold((1.0f64, 1.0f64), |(width, height), point| (width.max(point.x), height.max(point.y)));
    let place = |point: Point| {
        Point::new(frame.x0 + point.x / (width + 1.0) * frame.width(), frame.y1 - point.y / height * frame.height())
    };
    figure.line([Point::new(frame.x0, frame.y1), Point::new(frame.x1, frame.y1)], Ink::Bark.stroke(1.0));
    for edge in forest.edges() {
        let tip = drawing.points[&edge.tip];
        figure.line(
            [place(edge.parent().map_or(Point::new(tip.x, 0.0), |_| drawing.points[&edge.foot])), place(tip)],
            Ink::Bark.stroke(1.5),
        );
        figure.disc(place(tip), (frame.height() / height * 0.14).min(2.5), Ink::Bark);
    }
    Some(())
}
