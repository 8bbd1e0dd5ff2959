//! The gestures that move, add, join, bend and delete points and links.

use super::{Diagram, Link, PlacedDiagram, PointId, Tool, Wire};
use crate::figure::{Ink, Point, Rect, Vec2};
use crate::kit::interactive_figure::Click;
use crate::kit::{Area, Canvas, DrawContext, Intent, InteractiveFigure, Mode, StateChange, Target, art};
use itertools::Itertools;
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

    /// The tool in hand, in Edit.
    pub fn tool(&self, context: &DrawContext) -> Option<Tool> {
        (context.mode == Mode::Edit).then_some(self.sheet.layout().tool)
    }

    /// Leaves as little of the drawing as the game allows: nothing, one point, or one link.
    pub(super) fn cleared(&self) -> Option<Intent> {
        let diagram = &self.sheet.diagram;
        let remains = [
            Vec::new(),
            diagram.points.keys().copied().take(1).collect(),
            diagram.links.first().map_or(Vec::new(), |link| link.ends.to_vec()),
        ];
        let keeping = |kept: Vec<PointId>| self.edited(|diagram| diagram.remove_points(|point| !kept.contains(&point)));
        remains.into_iter().filter_map(keeping).find_or_last(|intent| !matches!(intent, Intent::Refuse(_)))
    }

    /// The outer radius of the ring round a point, from which a link is dragged.
    pub fn rim(&self) -> f64 {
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

    /// Adds panning, zooming and the toolbar, which share a row. With Draw and no ground, a click adds a point.
    pub fn add_background_targets(self: &Rc<Self>, context: &DrawContext, top: f64, picture: &mut InteractiveFigure) {
        let (viewer, area) = (self.clone(), self.sheet.area);
        let row = Rect { y0: top, y1: top + 30.0, ..area };
        picture.canvases.push(Canvas {
            part: picture.part,
            rect: area,
            focus: Point::new(area.center().x, if self.sheet.shows_ground() { area.y1 } else { area.center().y }),
            is_anchored: false,
            readout: None,
            ranges: None,
            buttons_at: Point::new(row.x1, row.center().y),
            refitted: StateChange { view: None, board: Some(context.dyn_state.refitted()) },
            zoomed_to: Rc::new(move |rect| viewer.sheet.zoomed_to(rect)),
        });
        self.add_toolbar(context, row, picture);
        if self.tool(context) == Some(Tool::Draw) && !self.sheet.has_ground {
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

    /// Adds a target for each link: a drag bends it, and Erase deletes it. `finish` may alter the target.
    pub fn add_link_targets(
        self: &Rc<Self>,
        context: &DrawContext,
        picture: &mut InteractiveFigure,
        finish: impl Fn(usize, &mut Target),
    ) {
        let (reach, tool) = ((self.sheet.unit * 0.12).clamp(3.0, 13.0), self.tool(context));
        let links = self.sheet.diagram.links.iter().zip(&self.sheet.wires).enumerate();
        for (index, (link, &wire)) in links.filter(|(_, (link, wire))| self.sheet.shows(wire.middle) && !link.is_hidden)
        {
            let (id, on_delete, on_drag) = (picture.id(("link", index)), self.clone(), self.clone());
            let delete = Rc::new(move |_| on_delete.edited(|diagram| _ = diagram.links.remove(index)));
            if tool.is_some() && context.pointing.target == Some(id) {
                self.offer_deletion(delete.clone(), wire.middle, picture);
            }
            let verb = tool.map(|tool| if tool == Tool::Erase { "Delete" } else { "Drag" });
            let name = verb.map(|verb| format!("{verb} {}", self.subject.link_name(link)));
            let target = picture.target(id, Area::Along(wire, reach), name.unwrap_or_default());
            if tool == Some(Tool::Erase) {
                target.click = Some(delete);
            } else {
                finish(index, target.drag(move |from, to| on_drag.bend(index, to - from)));
            }
        }
    }

    /// Lets the Delete key remove what the pointer is on. With Erase, a cross shows that a click would.
    fn offer_deletion(&self, delete: Click, place: Point, picture: &mut InteractiveFigure) {
        picture.deletion = Some((picture.part, delete));
        if self.sheet.layout().tool == Tool::Erase {
            art::cross(&mut picture.controls.pen(place, 26.0), true);
        }
    }

    /// Adds a target for each point: a drag moves it or with Draw links it, and Erase deletes it.
    pub fn add_point_targets(
        self: &Rc<Self>,
        context: &DrawContext,
        picture: &mut InteractiveFigure,
        finish: impl Fn(PointId, &mut Target),
    ) {
        let tool = if self.radius >= LEAST_RADIUS { self.tool(context) } else { None };
        let places = self.sheet.points().map(|point| (point, self.sheet.place(point)));
        for (point, place) in places.filter(|&(_, place)| self.sheet.shows(place)) {
            let ([core, rim], name) =
                (["point", "rim"].map(|part| picture.id((part, point))), self.subject.point_name(point));
            let (is_pointed, on_delete, editor) =
                (context.pointing.target.is_some_and(|id| id == core || id == rim), self.clone(), self.clone());
            let delete = Rc::new(move |_| {
                on_delete.edited(|diagram| {
                    on_delete.subject.bypass(point, diagram);
                    diagram.remove_points(|other| other == point);
                })
            });
            if tool.is_some() && is_pointed {
                self.offer_deletion(delete.clone(), place, picture);
            }
            let area = Area::Disc(place, self.radius + 4.0);
            match tool {
                Some(Tool::Erase) => picture.target(core, area, format!("Delete {name}")).click = Some(delete),
                Some(Tool::Draw) => {
                    if self.sheet.has_ground && self.radius >= 5.0 || is_pointed {
                        let ring = if is_pointed { Ink::Indigo.stroke(2.0) } else { Ink::IndigoTint.stroke(2.5) };
                        picture.controls.disc(place, self.rim() - 2.0, ring);
                    }
                    self.draw_from(
                        point,
                        picture.target(rim, Area::Disc(place, self.rim() + 2.0), format!("Draw from {name}")),
                    );
                    finish(point, self.draw_from(point, picture.target(core, Area::Disc(place, self.radius), "")));
                }
                _ => {
                    let may_join = tool.is_some() && self.sheet.has_ground;
                    let moved = move |from, to| editor.move_point(point, place + (to - from), may_join);
                    finish(point, picture.target(core, area, format!("Drag {name}")).drag(moved));
                }
            }
        }
    }

    /// A click grows a link from the point, and a drag draws one.
    /// A drag that leaves the point and comes back is a loop.
    fn draw_from<'a>(self: &Rc<Self>, point: PointId, target: &'a mut Target) -> &'a mut Target {
        let (on_click, on_drag, place) = (self.clone(), self.clone(), self.sheet.place(point));
        target.drag = Some(Rc::new(move |trail| {
            let has_left = trail.iter().any(|at| at.distance(place) > on_drag.rim());
            if has_left { on_drag.link(Ok(point), *trail.last()?) } else { None }
        }));
        target.click(move |_| on_click.sprout(Ok(point)))
    }
}
