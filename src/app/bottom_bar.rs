//! The legend, and the controls of the colouring.

use super::frame::FrameContext;
use super::stepper::Stepper;
use crate::catalog::lone_entry;
use crate::figure::{Figure, Ink, Point};
use crate::kit::{InteractiveFigure, Level, ViewKind, legend};
use crate::session::{Action, colouring};
use crate::widgets;
use crate::widgets::RightRow;
use crate::widgets::paint::paint_small;
use crate::widgets::placement::to_figure;
use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

/// The room that the step controls need.
const CONTROLS_WIDTH: f64 = 440.0;

/// The part of the bar that a notice may cover: all but its button.
pub fn room_for_a_notice(area: Rect) -> Rect {
    area.shrink2(vec2(0.0, 10.0)).with_max_x(area.right() - 170.0)
}

/// `has_scale` says that the scale of values is drawn elsewhere.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    board: &InteractiveFigure,
    has_scale: bool,
    stepper: &Stepper,
    frame: &mut FrameContext,
) {
    let (state, rect) = (frame.game_state(), to_figure(area.shrink2(vec2(18.0, 0.0))));
    let mut figure = Figure::default();
    let left = legend::draw(
        &mut figure,
        crate::figure::Rect { x1: rect.x1 - if state.step().is_some() { CONTROLS_WIDTH } else { 330.0 }, ..rect },
        board,
        frame.renderer.move_word(),
    ) + 28.0;
    figure.line(
        [Point::new(left - 14.0, rect.y0 + 12.0), Point::new(left - 14.0, rect.y1 - 12.0)],
        Ink::Line.stroke(1.0),
    );
    paint_small(ui, &figure);
    let can_step = colouring::can_step(frame.renderer);
    let marks = match frame.visible().level() {
        Level::Hide => "Choose Outcome to see the colours.",
        _ if state.step().is_some() && !can_step => "This picture has no steps, or too many positions for them.",
        level if level < state.level() => state.game().why_no_value().unwrap_or_default(),
        _ if state.view_kind() == ViewKind::Sequence => {
            "Scroll the plot to zoom. Click a heap to see why it has its value."
        }
        _ if let Some(note) = board.note => note,
        _ if state.view_kind() != ViewKind::Board => "Right-click a position to ask why it has its colour.",
        _ => lone_entry(state.game()).map_or("A mark is for the whole sum, not for its own part.", |entry| entry.marks),
    };
    let spoken = || {
        if board.has_class_marks {
            return marks.into();
        }
        format!("{} {}. {} {}. {marks}", legend::GREEN.0, legend::GREEN.1, legend::RED.0, legend::RED.1)
    };
    ui.interact(area, egui::Id::unique("legend"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));

    let rest = area.with_min_x(left as f32).with_max_x(rect.x1 as f32);

    if can_step && state.step().is_some() {
        return stepper.show(ui, rest, frame);
    }
    let start = RightRow::new(ui, "start colouring", rest);
    match board.largest_value {
        Some(largest) if !has_scale => {
            let (mut figure, room) = (Figure::default(), to_figure(start.rest().shrink2(vec2(4.0, 22.0))));
            legend::scale(&mut figure, room, largest);
            paint_small(ui, &figure);
        }
        _ => widgets::write_wrapped(ui, start.rest(), marks),
    }
    // Where the sides differ, the graph's red would be mistaken for Right's colour.
    let has_graph = !matches!(state.view_kind(), ViewKind::Graph | ViewKind::Sequence)
        && state.game().why_not_summable().is_none()
        && !state.game().is_partizan();
    start.show(ui, |ui| {
        if state.step().is_some() {
            if widgets::button(ui, "Colour all").clicked() {
                frame.act(Action::SetStep(None));
            }
            return;
        }
        let advice = if can_step {
            "Begin with a blank board, and work back from the end of the game."
        } else {
            "Draw all the positions, and work back from the end of the game."
        };
        if (can_step || has_graph) && widgets::button(ui, "Colour step by step").on_hover_text(advice).clicked() {
            if !can_step {
                frame.act(Action::SetView(ViewKind::Graph));
            }
            frame.act(Action::SetStep(Some(0)));
        }
    });
}
