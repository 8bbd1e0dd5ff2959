//! A diagram laid on a rectangle of the figure.

use super::{Diagram, HasLayout, Layout, Link, PointId, Wire};
use crate::figure::{Point, Rect, Vec2};
use crate::kit::StateChange;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone)]
pub struct PlacedDiagram {
    pub diagram: Diagram,
    pub area: Rect,
    /// The length in the figure of one unit of the plane.
    pub unit: f64,
    /// The path of each link in the figure, in the order of `diagram.links`.
    pub wires: Vec<Wire>,
    /// Whether the line y = 0 is a ground that points stand on.
    pub has_ground: bool,
    /// The part of the plane that `area` shows.
    window: Rect,
    layout: Layout,
    /// Puts a layout into the state of the board.
    store: Rc<dyn Fn(Layout) -> StateChange>,
    /// The points that have only hidden links.
    hidden: FxHashSet<PointId>,
}

impl PlacedDiagram {
    /// `usual_window` is shown unless the drawing has its own.
    pub fn new(diagram: Diagram, state: &impl HasLayout, area: Rect, usual_window: Rect, has_ground: bool) -> Self {
        let (layout, state) = (state.layout().clone(), state.clone());
        let store = Rc::new(move |layout| state.with_layout(layout).into());
        let wanted = layout.window.unwrap_or(usual_window);
        let unit = (area.width() / wanted.width()).min(area.height() / wanted.height()).max(1e-6);
        let centred = Rect::from_center_size(wanted.center(), area.size() / unit);
        let window = if has_ground { centred.with_origin((centred.x0, wanted.y0)) } else { centred };
        let ends = |is_hidden: bool| {
            diagram.links.iter().filter(move |link| link.is_hidden == is_hidden).flat_map(|link| link.ends)
        };
        let mut hidden: FxHashSet<PointId> = ends(true).collect();
        ends(false).for_each(|end| _ = hidden.remove(&end));
        let mut sheet = Self { hidden, diagram, area, unit, wires: Vec::new(), has_ground, window, layout, store };
        let wire = |(link, bend): (&Link, Vec2)| {
            let [from, to] = link.ends.map(|end| sheet.place(end));
            Wire { from, to, middle: from.midpoint(to) + Vec2::new(bend.x, -bend.y) * unit }
        };
        sheet.wires = sheet.diagram.links.iter().zip(sheet.diagram.bends()).map(wire).collect();
        sheet
    }

    /// The rectangle that holds a diagram's points and the middles of its links.
    pub fn bounds_of(diagram: &Diagram) -> Rect {
        let middles = diagram
            .links
            .iter()
            .zip(diagram.bends())
            .map(|(link, bend)| diagram.points[&link.ends[0]].midpoint(diagram.points[&link.ends[1]]) + bend);
        middles.fold(diagram.bounds_of(diagram.points.keys().copied()).unwrap_or_default(), |all, middle| {
            all.union_pt(middle)
        })
    }

    /// The points that are not hidden.
    pub fn points(&self) -> impl Iterator<Item = PointId> {
        self.diagram.points.keys().copied().filter(|point| !self.hidden.contains(point))
    }

    pub fn place(&self, point: PointId) -> Point {
        self.to_figure(self.diagram.points[&point])
    }

    pub fn to_figure(&self, point: Point) -> Point {
        Point::new(
            self.area.x0 + (point.x - self.window.x0) * self.unit,
            self.area.y1 - (point.y - self.window.y0) * self.unit,
        )
    }

    fn to_plane(&self, point: Point) -> Point {
        Point::new(
            self.window.x0 + (point.x - self.area.x0) / self.unit,
            self.window.y0 + (self.area.y1 - point.y) / self.unit,
        )
    }

    pub fn shows(&self, place: Point) -> bool {
        self.area.inflate(1.0, 1.0).contains(place)
    }

    pub fn shows_ground(&self) -> bool {
        self.has_ground && self.window.y0 <= 0.0
    }

    pub fn is_grounded(&self, point: PointId) -> bool {
        self.has_ground && self.diagram.points[&point].y == 0.0
    }

    /// The nearest place in view where a point can stand. Close above the ground, that is on it.
    pub fn standing_place(&self, point: Point) -> Point {
        let room = self.area.inset(-12.0);
        let place = self.to_plane(Point::new(point.x.max(room.x0).min(room.x1), point.y.max(room.y0).min(room.y1)));
        if self.shows_ground() && point.y > room.y1 { Point::new(place.x, 0.0) } else { place }
    }

    /// The nearest point within reach that `wanted` accepts.
    pub fn point_near(&self, at: Point, reach: f64, wanted: impl Fn(PointId) -> bool) -> Option<PointId> {
        let distances =
            self.points().filter(|&point| wanted(point)).map(|point| (self.place(point).distance(at), point));
        distances.filter(|&(distance, _)| distance <= reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
    }

    /// The state change that saves a diagram's layout and keeps the present view.
    pub fn saving_layout(&self, diagram: &Diagram) -> StateChange {
        (self.store)(self.layout_of(diagram))
    }

    pub(super) fn storing(&self, layout: Layout) -> StateChange {
        (self.store)(layout)
    }

    pub fn layout_of(&self, diagram: &Diagram) -> Layout {
        // On a ground, links say where each foot stands and what hangs loose. Elsewhere the game has them all.
        let links = diagram
            .links
            .iter()
            .filter(|link| self.has_ground || link.bend != Vec2::ZERO)
            .sorted_by_key(|link| link.rank)
            .map(|&link| Link { is_hidden: false, rank: 0, ..link })
            .collect();
        let selected =
            self.layout.selected.iter().copied().filter(|point| diagram.points.contains_key(point)).collect();
        Layout {
            points: Arc::new(diagram.points.clone()),
            links: Arc::new(links),
            feet: Arc::default(),
            selected: Arc::new(selected),
            window: Some(self.window),
            ..self.layout.clone()
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The state change that zooms so that `rect`, a part of the figure, fills the area.
    pub fn zoomed_to(&self, rect: Rect) -> StateChange {
        let mut window = Rect::from_points(self.to_plane(rect.origin()), self.to_plane(Point::new(rect.x1, rect.y1)));
        if !(1.5..=1e5).contains(&window.height()) {
            window = self.window;
        }
        if self.has_ground {
            // The ground leaves the view only as far as it must for the top to come in.
            let highest = self.diagram.points.values().map(|point| point.y).fold(0.0, f64::max);
            window = window.with_origin((window.x0, window.y0.min(highest - 0.9 * window.height()).max(0.0)));
        }
        (self.store)(Layout { window: Some(window), ..self.layout.clone() })
    }
}
