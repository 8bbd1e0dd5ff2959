//! The one widget that shows a sketch and turns the pointer and the keyboard into its intents.

mod animation;
mod canvas;
mod paint;
mod tiles;

pub use paint::paint_small;

use super::style::{colour, has_motion};
use super::{Command, Frame};
use crate::boards::{Drag, Intent, Pointing, Sketch, Target};
use crate::figure::{self, Id, Ink, Point};
use crate::lesson::{Action, narration};
use animation::Animation;
use egui::{CursorIcon, Key, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

/// Past this many, targets are reached by the list of moves and by typing.
const MOST_NAMED: usize = 400;

pub fn to_figure(rect: Rect) -> figure::Rect {
    figure::Rect::from_points(to_point(rect.min), to_point(rect.max))
}

fn to_point(at: Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

fn to_pos(point: Point) -> Pos2 {
    Pos2::new(point.x as f32, point.y as f32)
}

fn to_screen(rect: figure::Rect) -> Rect {
    Rect::from_min_max(to_pos(rect.origin()), to_pos(Point::new(rect.x1, rect.y1)))
}

/// A target that the pointer went down on.
struct Held {
    target: Target,
    drag: Drag,
    from: Point,
    /// What the drag would do where it was last seen.
    intent: Option<(Point, Option<Intent>)>,
}

#[derive(Default)]
pub struct Host {
    sketch: Sketch,
    held: Option<Held>,
    animation: Animation,
    textures: tiles::Textures,
}

impl Host {
    /// The sketch last shown.
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// Ends a drag whose position has been changed under it.
    pub fn let_go(&mut self) {
        self.held = None;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, name: &str, sketch: Sketch, frame: &mut Frame) {
        let id = ui.scope_id().with(name);
        let mut response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        let (pressed, now) = ui.input(|input| (input.pointer.primary_pressed(), input.time));
        if pressed {
            let from = ui.input(|input| input.pointer.press_origin()).filter(|from| rect.contains(*from)).map(to_point);
            let target = from.and_then(|from| Some((from, sketch.target_at(from)?)));
            self.held = target.and_then(|(from, target)| {
                Some(Held { drag: target.drag.clone()?, target: target.clone(), from, intent: None })
            });
        }
        for canvas in &sketch.canvases {
            response |= canvas::pan_and_zoom(ui, id.with(canvas.part), rect, canvas, self.held.is_none(), frame);
        }

        let stage = frame.stage();
        let animated = has_motion(ui.ctx()) && !frame.workspace.desk().is_dragging();
        let cue = (Id::of(frame.workspace.current()), Id::of((stage.game(), stage.level() as u8)));
        self.animation.follow(cue, &self.sketch.figure, &sketch.figure, now, animated);
        if self.animation.advance(now, pressed) {
            ui.ctx().request_repaint();
        }
        paint::paint(ui, rect, &sketch.figure, &self.animation, &mut self.textures);

        if !self.drag(ui, &response, frame) {
            point_and_click(ui, &response, &sketch, frame);
        }
        offer_by_name(ui, id, rect, &sketch, frame);
        for canvas in &sketch.canvases {
            canvas::buttons(ui, canvas, frame);
        }
        self.sketch = sketch;
    }

    /// Follows a drag of a target. Returns whether there is one.
    fn drag(&mut self, ui: &Ui, response: &Response, frame: &mut Frame) -> bool {
        let Some(held) = self.held.as_mut().filter(|_| response.dragged() || response.drag_stopped()) else {
            return false;
        };
        let part = held.target.part;
        let called_off = ui.input(|input| input.key_pressed(Key::Escape));
        let pointer = ui.input(|input| input.pointer.latest_pos()).map(to_point);
        if let Some(to) = pointer.filter(|&to| called_off || held.intent.as_ref().is_none_or(|(seen, _)| *seen != to)) {
            let intent = (held.drag)(held.from, to).filter(|_| !called_off);
            // A move is only previewed until it is let go; an edit shows as it happens.
            let change = intent.clone().filter(|intent| !matches!(intent, Intent::Move(_)));
            frame.commands.push(Command::Drag(change.map(|intent| Action::Board(part, intent))));
            held.intent = Some((to, intent));
        }
        let chosen = held
            .intent
            .as_ref()
            .and_then(|(_, intent)| intent.clone())
            .filter(|intent| matches!(intent, Intent::Move(_)));
        if response.drag_stopped() || called_off {
            frame.commands.push(Command::EndDrag);
            frame.commands.extend(chosen.map(|chosen| Command::Act(Action::Board(part, chosen))));
            self.held = None;
            return true;
        }
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        frame.pointing = Pointing { target: Some(held.target.id), intent: chosen.map(|chosen| (part, chosen)) };
        if let Some(pointer) = pointer.filter(|_| frame.pointing.intent.is_some()) {
            tooltip(ui, to_pos(pointer), "", frame);
        }
        true
    }
}

fn point_and_click(ui: &Ui, response: &Response, sketch: &Sketch, frame: &mut Frame) {
    let pointer = if response.clicked() {
        response.interact_pointer_pos()
    } else {
        response.hover_pos().filter(|_| !response.dragged())
    };
    let Some((pointer, target)) = pointer.and_then(|pointer| Some((pointer, sketch.target_at(to_point(pointer))?)))
    else {
        return;
    };
    point_at(target, to_point(pointer), response.clicked(), frame);
    match (&frame.pointing.intent, &target.drag) {
        (Some((_, Intent::Inspect(_))), _) | (None, None) => {}
        (Some(_), _) => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
        (None, Some(_)) => ui.ctx().set_cursor_icon(CursorIcon::Grab),
    }
    if frame.pointing.intent.is_some() {
        tooltip(ui, pointer, &target.name, frame);
    }
}

fn point_at(target: &Target, at: Point, chosen: bool, frame: &mut Frame) {
    let intent = target.click.as_ref().and_then(|click| click(at));
    frame
        .commands
        .extend(intent.clone().filter(|_| chosen).map(|intent| Command::Act(Action::Board(target.part, intent))));
    frame.pointing = Pointing { target: Some(target.id), intent: intent.map(|intent| (target.part, intent)) };
}

/// Gives each target a name for screen readers, and a stop for Tab and the arrow keys.
fn offer_by_name(ui: &Ui, host: egui::Id, visible: Rect, sketch: &Sketch, frame: &mut Frame) {
    for target in sketch.targets.iter().filter(|target| !target.name.is_empty()).take(MOST_NAMED) {
        let (bounds, id) = (target.area.bounds(), host.with(target.id));
        let rect = to_screen(bounds).intersect(visible);
        let sense = if target.click.is_some() { Sense::FOCUSABLE } else { Sense::empty() };
        let response = ui.interact(rect, id, sense);
        let role = if target.click.is_some() { Role::Button } else { Role::GraphicsObject };
        response.widget_info(|| WidgetInfo::labeled(role, true, &target.name));
        let asked = ui.input(|input| input.has_accesskit_action_request(id, egui::accesskit::Action::Click));
        if asked || response.has_focus() {
            let entered = ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
            point_at(target, bounds.center(), asked || entered, frame);
            ui.painter().rect_stroke(rect, 6.0, Stroke::new(2.0, colour(ui, Ink::Indigo)), StrokeKind::Outside);
            tooltip(ui, rect.right_bottom() - egui::vec2(12.0, 12.0), &target.name, frame);
        }
        if target.click.is_some() {
            ui.ctx().accesskit_node_builder(id, |node| node.add_action(egui::accesskit::Action::Click));
        }
    }
}

/// Says what the thing pointed at does and leaves.
fn tooltip(ui: &Ui, pointer: Pos2, name: &str, frame: &Frame) {
    use crate::figure::{Figure, Type};
    let (title, detail) = narration::preview(frame.stage(), frame.insight(), name, frame.pointing.intent.as_ref());
    let (bold, plain) = (Type::body().bold().inked(Ink::Board), Type::body().inked(Ink::Board));
    let size = egui::vec2(
        bold.width(&title).max(plain.width(&detail)) as f32 + 24.0,
        if detail.is_empty() { 32.0 } else { 51.0 },
    );
    let screen = ui.ctx().content_rect().shrink(6.0);
    let beside = |pointer: f32, size: f32, end: f32| {
        if pointer + 18.0 + size <= end { pointer + 18.0 } else { (pointer - 12.0 - size).max(6.0) }
    };
    let rect = to_figure(Rect::from_min_size(
        egui::pos2(beside(pointer.x, size.x, screen.right()), beside(pointer.y, size.y, screen.bottom())),
        size,
    ));
    let mut figure = Figure::default();
    figure.rect(rect, 8.0, Ink::Text);
    figure.text(rect.origin() + (12.0, 16.0), title, bold);
    figure.text(rect.origin() + (12.0, 35.0), detail, plain);
    paint::paint_on_top(ui, &figure);
}
