//! The one widget that shows a picture and turns the pointer and the keyboard into its intents.

mod canvas;
mod clips;
mod tooltip;

use super::commands::Command;
use super::frame::FrameContext;
use crate::figure::{self, Id, Ink, Point};
use crate::kit::{Drag, Intent, InteractiveFigure, Mode, Pointing, Target};
use crate::session::{Action, GameSession};
use crate::widgets::animation::Animation;
use crate::widgets::style::{colour, has_motion};
use crate::widgets::{Placement, paint, textures};
use egui::{CursorIcon, Key, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use itertools::Itertools;

/// Only this many targets are offered to the keyboard and screen readers. The other moves can be typed or chosen from
/// the list.
const MOST_NAMED: usize = 400;

/// A target that the pointer went down on.
struct HeldTarget {
    target: Target,
    drag: Drag,
    /// Every place that the pointer has been since.
    trail: Vec<Point>,
    /// What the drag would do where it was last seen.
    intent: Option<(Point, Option<Intent>)>,
}

#[derive(Default)]
pub struct FigureView {
    picture: InteractiveFigure,
    held: Option<HeldTarget>,
    animation: Animation,
    clip_player: clips::ClipPlayer,
    textures: textures::Textures,
    placement: Placement,
    pub ignores_pointer: bool,
}

impl FigureView {
    /// The picture last shown.
    pub fn picture(&self) -> &InteractiveFigure {
        &self.picture
    }

    /// Forgets the drag in progress. Call it when the position changes under the pointer.
    pub fn cancel_drag(&mut self) {
        self.held = None;
    }

    /// Paints a figure that takes no input.
    pub fn show_still(&mut self, ui: &Ui, rect: Rect, placement: Placement, figure: &figure::Figure) {
        paint::paint(ui, rect, figure, placement, &Animation::default(), &mut self.textures);
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        placement: Placement,
        name: &str,
        mut picture: InteractiveFigure,
        frame: &mut FrameContext,
    ) {
        picture.figure.items.append(&mut picture.controls.items);
        let id = egui::Id::unique(name);
        let mut response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        let (pressed, now) = ui.input(|input| (input.pointer.primary_pressed(), input.time));
        if pressed {
            let from = ui
                .input(|input| input.pointer.press_origin())
                .filter(|from| rect.contains(*from))
                .map(|from| placement.in_figure(from));
            let target = from.and_then(|from| Some((from, picture.target_at(from)?)));
            self.held = target.and_then(|(from, target)| {
                let shifted = if ui.input(|input| input.modifiers.shift) { target.shift_drag.clone() } else { None };
                Some(HeldTarget {
                    drag: shifted.or(target.drag.clone())?,
                    target: target.clone(),
                    trail: vec![from],
                    intent: None,
                })
            });
        }
        let (state, scene) =
            (frame.game_state(), frame.workspace.open_lesson_on_show().map(|open_lesson| open_lesson.place().scene));
        let animated = has_motion(ui.ctx()) && !frame.session().is_some_and(GameSession::is_dragging);
        let scene_id = Id::of((frame.workspace.current(), scene, state.view_kind(), placement.0.scale.to_bits()));
        self.animation.follow(
            (scene_id, Id::of((state.game(), state.level(), state.step()))),
            &self.picture.figure,
            &picture.figure,
            now,
            animated,
        );
        if self.animation.advance(now, pressed) | self.clip_player.play(&mut picture, now, animated && !pressed) {
            ui.ctx().request_repaint();
        }
        paint::paint(ui, rect, &picture.figure, placement, &self.animation, &mut self.textures);
        // This comes after the painting, so that the box of a zoom lies on top.
        for (index, canvas) in picture.canvases.iter().enumerate() {
            response |= canvas::pan_and_zoom(ui, id.with(index), rect, placement, canvas, self.held.is_none(), frame);
        }
        if let Some((part, delete)) = &picture.deletion
            && !ui.ctx().text_edit_focused()
            && ui.input(|input| input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace))
            && let Some(intent) = delete(Point::ZERO)
        {
            frame.act(Action::Board(*part, intent));
        }
        self.picture = picture;
        self.placement = placement;

        if !self.drag(ui, &response, frame) && !self.ignores_pointer {
            self.point_and_click(ui, &response, frame);
        }
        self.expose_targets(ui, id, rect, frame);
        if !frame.renderer.presenting {
            for (index, canvas) in self.picture.canvases.iter().enumerate() {
                canvas::buttons(ui, index, canvas, frame);
            }
        }
    }

    /// Follows a drag of a target. Returns whether there is one.
    fn drag(&mut self, ui: &Ui, response: &Response, frame: &mut FrameContext) -> bool {
        let Some(held) = self.held.as_mut() else { return false };
        held.trail.extend(ui.input(moves_while_down).into_iter().map(|place| self.placement.in_figure(place)));
        if !response.dragged() && !response.drag_stopped() {
            if !ui.input(|input| input.pointer.primary_down()) {
                self.held = None;
            }
            return false;
        }
        let (part, pointer) = (held.target.part, ui.input(|input| input.pointer.latest_pos()));
        let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
        if let Some(&to) = held.trail.last()
            && (is_cancelled || held.intent.as_ref().is_none_or(|(previous, _)| *previous != to))
        {
            let intent =
                (held.drag)(&held.trail).filter(|intent| !is_cancelled && !matches!(intent, Intent::Inspect(_)));
            // A move is only previewed until it is let go; an edit shows as it happens.
            let change = intent.clone().filter(|intent| !waits_for_release(intent));
            frame.command(Command::Drag(change.map(|intent| Action::Board(part, intent))));
            held.intent = Some((to, intent));
        }
        let chosen = held.intent.as_ref().and_then(|(_, intent)| intent.clone()).filter(waits_for_release);
        if response.drag_stopped() || is_cancelled {
            frame.command(Command::EndDrag);
            if let Some(chosen) = chosen {
                frame.act(Action::Board(part, chosen));
            }
            self.held = None;
            return true;
        }
        ui.ctx().set_cursor_icon(if matches!(chosen, Some(Intent::Stroke(_))) {
            CursorIcon::Crosshair
        } else {
            CursorIcon::Grabbing
        });
        frame.point(Pointing { target: Some(held.target.id), intent: chosen.map(|chosen| (part, chosen)) });
        if let Some(pointer) = pointer
            && frame.pointing().intent.is_some()
        {
            tooltip::show(ui, pointer, self.placement, "", frame);
        }
        true
    }

    fn point_and_click(&self, ui: &Ui, response: &Response, frame: &mut FrameContext) {
        let pointer = if response.clicked() {
            response.interact_pointer_pos()
        } else if response.dragged() {
            None
        } else {
            response.hover_pos()
        };
        let Some(pointer) = pointer else { return };
        let Some(target) = self.picture.target_at(self.placement.in_figure(pointer)) else { return };
        // The second click of a double click plays no move, even if the first was on a button that has since gone.
        let is_repeat_click =
            (response.double_clicked() || response.triple_clicked()) && frame.game_state().mode() == Mode::Play;
        point_at(target, self.placement.in_figure(pointer), response.clicked() && !is_repeat_click, frame);
        let intent = frame.pointing().intent.clone();
        if response.secondary_clicked() {
            let meant = intent.as_ref().and_then(|(part, intent)| frame.game_state().position_meant(*part, intent));
            frame.act(match (frame.game_state().mode(), target.asks_about.clone(), meant) {
                (Mode::Guess, _, Some(game)) if frame.visible().outcome(&game).done().is_none() => {
                    Action::CheckGuesses(Some(game))
                }
                (_, Some(piece), _) => Action::Board(target.part, Intent::Why(piece)),
                // In Edit a click would change the drawing, and it is the drawing as it stands that is asked about.
                (Mode::Edit, ..) if target.drag.is_some() => Action::Why(Some(frame.game_state().game().clone())),
                (.., meant) => Action::Why(Some(meant.unwrap_or_else(|| frame.game_state().game().clone()))),
            });
        }
        match (&intent, &target.drag) {
            (Some((_, Intent::Inspect(_))), _) | (None, None) => {}
            (Some(_), _) => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
            (None, Some(_)) => ui.ctx().set_cursor_icon(CursorIcon::Grab),
        }
        if intent.is_some() || target.click.is_none() && target.drag.is_none() {
            tooltip::show(ui, pointer, self.placement, if target.is_labelled { "" } else { &target.name }, frame);
        }
    }

    /// Gives each target a name for screen readers, and a stop for Tab and the arrow keys.
    fn expose_targets(&self, ui: &Ui, view_id: egui::Id, visible: Rect, frame: &mut FrameContext) {
        for target in self.picture.targets.iter().filter(|target| !target.name.is_empty()).take(MOST_NAMED) {
            let (bounds, id) = (target.area.bounds(), view_id.with(target.id));
            let rect = self.placement.to_screen(bounds).intersect(visible);
            let (sense, role) = if target.click.is_some() {
                (Sense::FOCUSABLE, Role::Button)
            } else {
                (Sense::empty(), Role::GraphicsObject)
            };
            let response = ui.interact(rect, id, sense);
            response.widget_info(|| WidgetInfo::labeled(role, true, &target.name));
            let asked = ui.input(|input| input.has_accesskit_action_request(id, egui::accesskit::Action::Click));
            if asked || response.has_focus() {
                let entered = ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
                point_at(target, bounds.center(), asked || entered, frame);
                ui.painter().rect_stroke(rect, 6.0, Stroke::new(2.0, colour(ui, Ink::Indigo)), StrokeKind::Outside);
                tooltip::show(ui, rect.right_bottom() - egui::vec2(12.0, 12.0), self.placement, &target.name, frame);
            }
            if target.click.is_some() {
                ui.ctx().accesskit_node_builder(id, |node| node.add_action(egui::accesskit::Action::Click));
            }
        }
    }
}

fn waits_for_release(intent: &Intent) -> bool {
    matches!(intent, Intent::Move(_) | Intent::Refuse(_) | Intent::Stroke(_))
}

/// Every position of the pressed pointer in this frame, so that a slow frame does not cut the corners of a stroke.
fn moves_while_down(input: &egui::InputState) -> Vec<Pos2> {
    let is_button = |event: &egui::Event, down: bool| matches!(event, egui::Event::PointerButton { button: egui::PointerButton::Primary, pressed, .. } if *pressed == down);
    let first = input.events.iter().rposition(|event| is_button(event, true)).unwrap_or(0);
    let place = |event: &egui::Event| match *event {
        egui::Event::PointerMoved(pos) | egui::Event::PointerButton { pos, .. } => Some(pos),
        _ => None,
    };
    input.events[first..].iter().take_while_inclusive(|event| !is_button(event, false)).filter_map(place).collect()
}

fn point_at(target: &Target, at: Point, chosen: bool, frame: &mut FrameContext) {
    let intent = target.click.as_ref().and_then(|click| click(at));
    if chosen && let Some(intent) = &intent {
        frame.act(Action::Board(target.part, intent.clone()));
    }
    frame.point(Pointing { target: Some(target.id), intent: intent.map(|intent| (target.part, intent)) });
}
