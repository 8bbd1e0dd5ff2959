//! The gestures that move, add, join, bend and delete points and links.

use super::{Diagram, Link, PlacedDiagram, PointId, Tool, Wire};
use crate::figure::{Ink, Point, Rect, Vec2};
use crate::kit::{Area, Canvas, DrawContext, Intent, InteractiveFigure, Mode, StateChange, Target, art};
use std::rc::Rc;

/// A shorter drag adds nothing, so one can be called off by going back.
const SHORTEST_LINK: f64 = 24.0;
/// Smaller points than this are too close together to be handled.
const LEAST_RADIUS: f64 = 3.5;

/// The game that a diagram stands for.
pub trait EditedGame {
    fn point_name(&self, point: PointId) -> String;

    fn link_name(&self, link: &Link) -> String;

    /// A new link, from the end where its drag began.
    fn new_link(&self, ends: [PointId; 2], _diagram: &Diagram) -> Link {
        Link { ends, ..Link::default() }
    }

    /// Called before a point is deleted, to add any links that must replace those through it.
    fn bypass(&self, _point: PointId, _diagram: &mut Diagram) {}

    /// The least number for a new point.
    fn first_free(&self) -> PointId;

    /// The edit that makes the game what the diagram shows.
    fn rebuilt(&self, diagram: Diagram, sheet: &PlacedDiagram) -> Intent;
}

/// Turns gestures into intents. It holds the diagram as it was when the gesture began.
pub struct GraphEditor {
    pub sheet: PlacedDiagram,
    pub radius: f64,
    subject: Box<dyn EditedGame>,
}

impl GraphEditor {
    pub fn new(sheet: PlacedDiagram, radius: f64, subject: impl EditedGame + 'static) -> Rc<Self> {
        Rc::new(Self { sheet, radius, subject: Box::new(subject) })
    }

    pub fn edited(&self, change: impl FnOnce(&mut Diagram)) -> Option<Intent> {
        let mut diagram = self.sheet.diagram.clone();
        change(&mut diagram);
        Some(self.subject.rebuilt(diagram, &self.sheet))
    }

    pub fn arranged(&self, change: impl FnOnce(&mut Diagram)) -> Option<Intent> {
        let mut diagram = self.sheet.diagram.clone();
        change(&mut diagram);
        Some(Intent::Arrange(self.sheet.saving_layout(&diagram)))
    }

    fn is_drawing(&self, context: &DrawContext) -> bool {
        context.mode == Mode::Edit && self.sheet.layout().tool == Tool::Draw
    }

    /// The outer radius of the ring round a point, from which a link is dragged.
    fn rim(&self) -> f64 {
        self.radius + (self.radius * 1.2).min(10.0)
    }

    /// Moves a point. With `may_join`, it merges with a point that it lands on, and may join or leave the ground.
    fn move_point(&self, point: PointId, to: Point, may_join: bool) -> Option<Intent> {
        let (sheet, was_grounded) = (&self.sheet, self.sheet.is_grounded(point));
        let mut place = sheet.standing_place(to);
        if may_join && let Some(other) = sheet.point_near(to, self.rim(), |other| other != point) {
            return self.edited(|diagram| diagram.merge(point, other));
        }
        if sheet.has_ground && (place.y == 0.0) != was_grounded {
            if may_join {
                return self.edited(|diagram| _ = diagram.points.insert(point, place));
            }
            place.y = if was_grounded { 0.0 } else { 13.0 / sheet.unit };
        }
        self.arranged(|diagram| _ = diagram.points.insert(point, place))
    }

    /// Links a point (`Ok`) or a new ground point (`Err`) to the point at `to`, which is added if there is none.
    pub fn link(&self, from: Result<PointId, Point>, to: Point) -> Option<Intent> {
        let start = from.map_or_else(|foot| foot, |point| self.sheet.place(point));
        let reach = |point: PointId| if from == Ok(point) { self.radius } else { self.rim() };
        let near = self.sheet.point_near(to, self.rim(), |point| self.sheet.place(point).distance(to) <= reach(point));
        let place = self.sheet.standing_place(to);
        if near.is_none() && self.sheet.to_figure(place).distance(start) < SHORTEST_LINK.max(self.rim() + 8.0) {
            return None;
        }
        self.edited(|diagram| {
            let to = near.unwrap_or_else(|| diagram.add_point(place, self.subject.first_free()));
            let from = from
                .unwrap_or_else(|foot| diagram.add_point(self.sheet.standing_place(foot), self.subject.first_free()));
            let ends = [from, to].map(|end| diagram.points[&end]);
            // A straight link through another point would look like two.
            let straight = Wire { from: ends[0], to: ends[1], middle: ends[0].midpoint(ends[1]) };
            let is_blocked = from != to
                && diagram
                    .points
                    .values()
                    .any(|place| !ends.contains(place) && straight.distance(*place) * self.sheet.unit < self.radius);
            let bend = if is_blocked { (ends[1] - ends[0]).turn_90() * 0.25 } else { Vec2::ZERO };
            diagram.links.push(Link { bend, ..self.subject.new_link([from, to], diagram) });
        })
    }

    /// Adds a link of the usual length, in the direction that has the most free space.
    pub fn sprout(&self, from: Result<PointId, Point>) -> Option<Intent> {
        let (sheet, start) = (&self.sheet, from.map_or_else(|foot| foot, |point| self.sheet.place(point)));
        let leans = [0.0, -0.55, 0.55, -1.1, 1.1, 1.6, -1.6, 2.4, -2.4, 3.1];
        // A link on a ground grows upwards, so it takes only the first five angles.
        let tried = if sheet.has_ground { 5 } else { leans.len() };
        let tips = leans
            .into_iter()
            .take(tried)
            .map(|lean: f64| start + Vec2::new(lean.sin(), -lean.cos()) * (sheet.unit.max(self.rim() + SHORTEST_LINK)));
        let room = |tip: &Point| {
            let nearest =
                sheet.points().map(|point| sheet.place(point).distance(*tip)).fold(sheet.unit * 0.7, f64::min);
            if sheet.shows(*tip) { nearest } else { 0.0 }
        };
        self.link(from, tips.rev().max_by(|a, b| room(a).total_cmp(&room(b)))?)
    }

    fn bend(&self, index: usize, by: Vec2) -> Option<Intent> {
        let wire = self.sheet.wires[index];
        let offset = (wire.middle + by - wire.from.midpoint(wire.to)) / self.sheet.unit;
        // A link that is nearly straight snaps to straight.
        let bend = if offset.length() * self.sheet.unit < 5.0 { Vec2::ZERO } else { Vec2::new(offset.x, -offset.y) };
        self.arranged(|diagram| diagram.links[index].bend = bend)
    }

    /// Adds panning and zooming. In Edit without a ground, a click on the background also adds a point.
    pub fn add_background_targets(
        self: &Rc<Self>,
        context: &DrawContext,
        buttons_at: Point,
        picture: &mut InteractiveFigure,
    ) {
        let (viewer, area) = (self.clone(), self.sheet.area);
        picture.canvases.push(Canvas {
            part: picture.part,
            rect: area,
            focus: Point::new(area.center().x, if self.sheet.shows_ground() { area.y1 } else { area.center().y }),
            buttons_at,
            refitted: StateChange { view: None, board: Some(context.dyn_state.refitted()) },
            zoomed_to: Rc::new(move |rect| viewer.sheet.zoomed_to(rect)),
        });
        if context.mode == Mode::Edit && !self.sheet.has_ground {
            let editor = self.clone();
            let add = move |at: Point| {
                let is_free = editor.sheet.point_near(at, 2.0 * editor.radius + 2.0, |_| true).is_none();
                if !is_free {
                    return None;
                }
                editor.edited(|diagram| {
                    _ = diagram.add_point(editor.sheet.standing_place(at), editor.subject.first_free())
                })
            };
            picture.target(picture.id("paper"), Area::Rect(area), "Add a point").uncoloured().click(add);
        }
    }

    /// Adds a target for each link: a drag bends it, and in Edit a click deletes it. `finish` may alter the target.
    pub fn add_link_targets(
        self: &Rc<Self>,
        context: &DrawContext,
        picture: &mut InteractiveFigure,
        finish: impl Fn(usize, &mut Target),
    ) {
        let reach = (self.sheet.unit * 0.12).clamp(3.0, 13.0);
        for (index, &wire) in self
            .sheet
            .wires
            .iter()
            .enumerate()
            .filter(|&(index, wire)| self.sheet.shows(wire.middle) && !self.sheet.diagram.links[index].is_hidden)
        {
            let (link, on_click, on_drag) = (&self.sheet.diagram.links[index], self.clone(), self.clone());
            let target = picture.target(picture.id(("link", index)), Area::Along(wire, reach), "");
            target.drag(move |from, to| on_drag.bend(index, to - from));
            if self.is_drawing(context) {
                target.click(move |_| on_click.edited(|diagram| _ = diagram.links.remove(index))).name =
                    format!("Delete {}", self.subject.link_name(link));
            }
            finish(index, target);
        }
    }

    /// Adds a target for dragging each point. In Edit, a point also gets a rim to link from and a delete sign.
    pub fn add_point_targets(
        self: &Rc<Self>,
        context: &DrawContext,
        picture: &mut InteractiveFigure,
        finish: impl Fn(PointId, &mut Target),
    ) {
        let is_editing = self.is_drawing(context) && self.radius >= LEAST_RADIUS;
        let hovered = context.pointing.target;
        let in_view = self
            .sheet
            .points()
            .map(|point| (point, self.sheet.place(point)))
            .filter(|&(_, place)| self.sheet.shows(place));
        for (point, place) in in_view {
            let [core, rim, cross] = ["point", "rim", "cross"].map(|part| picture.id((part, point)));
            let (name, is_near) =
                (self.subject.point_name(point), [core, rim, cross].iter().any(|&id| hovered == Some(id)));
            if is_editing {
                let (on_click, on_drag) = (self.clone(), self.clone());
                let ring = if is_near { Ink::Indigo.stroke(2.0) } else { Ink::IndigoTint.stroke(2.5) };
                if self.sheet.has_ground && self.radius >= 5.0 || is_near {
                    picture.controls.disc(place, self.rim() - 2.0, ring);
                }
                picture
                    .target(rim, Area::Disc(place, self.rim()), format!("Draw from {name}"))
                    .click(move |_| on_click.sprout(Ok(point)))
                    .drag(move |_, to| on_drag.link(Ok(point), to));
            }
            let (on_drag, may_join) = (self.clone(), is_editing && self.sheet.has_ground);
            let reach = if is_editing { self.radius } else { self.radius + 4.0 };
            finish(
                point,
                picture
                    .target(core, Area::Disc(place, reach), format!("Drag {name}"))
                    .drag(move |from, to| on_drag.move_point(point, place + (to - from), may_join)),
            );
            // The sign appears, and can be hit, only once the pointer has come to the point.
            if is_editing && is_near {
                let (centre, editor) = (place + Vec2::new(0.72, -0.72) * (self.rim() + 6.0), self.clone());
                art::cross(&mut picture.controls.pen(centre, 22.0), hovered == Some(cross));
                let delete = move |_| {
                    editor.edited(|diagram| {
                        editor.subject.bypass(point, diagram);
                        diagram.remove_points(|other| other == point);
                    })
                };
                picture
                    .target(cross, Area::Rect(Rect::from_center_size(centre, (20.0, 20.0))), format!("Delete {name}"))
                    .click(delete);
            }
        }
    }

    /// Shows which link a click would delete.
    pub fn draw_deletion(&self, context: &DrawContext, picture: &mut InteractiveFigure) {
        let pointed = (0..self.sheet.wires.len())
            .find(|&index| self.is_drawing(context) && context.pointing.target == Some(picture.id(("link", index))));
        if let Some(index) = pointed {
            art::cross(&mut picture.controls.pen(self.sheet.wires[index].middle, 26.0), true);
        }
    }
}
