//! The legend, and the controls of the colouring.

use super::frame::FrameContext;
use super::stepper::Stepper;
use crate::catalog::lone_entry;
use crate::figure::{Figure, Ink, Point, TextStyle};
use crate::kit::{InteractiveFigure, Level, ViewKind, legend};
use crate::session::{Action, colouring};
use crate::widgets;
use crate::widgets::paint::paint_small;
use crate::widgets::placement::to_figure;
use egui::{Align, Layout, Rect, Role, Sense, Ui, WidgetInfo, vec2};

/// The room that the step controls need.
const CONTROLS_WIDTH: f64 = 380.0;

pub fn show(ui: &mut Ui, area: Rect, board: &InteractiveFigure, stepper: &Stepper, frame: &mut FrameContext) {
    let (state, rect) = (frame.game_state(), to_figure(area.shrink2(vec2(18.0, 0.0))));
    let mut figure = Figure::default();
    let left = legend::draw(
        &mut figure,
        crate::figure::Rect { x1: rect.x1 - CONTROLS_WIDTH, ..rect },
        board,
        frame.renderer.move_word(),
    ) + 28.0;
    figure.line(
        [Point::new(left - 14.0, rect.y0 + 12.0), Point::new(left - 14.0, rect.y1 - 12.0)],
        Ink::Line.stroke(1.0),
    );
    paint_small(ui, &figure);
    let marks = match frame.visible().level() {
        Level::Hide => "Choose Outcome to see the colours.",
        level if level < state.level() => state.game().why_no_value().unwrap_or_default(),
        _ if state.view_kind() == ViewKind::Sequence => {
            "Scroll the plot to zoom. Click a heap to see why it has its value."
        }
        _ if state.view_kind() == ViewKind::Gallery => "Leave one of these bars, and you can force a win.",
        _ if state.view_kind() != ViewKind::Board => "Right-click a position to ask why it has its colour.",
        _ => lone_entry(state.game()).map_or("A mark is for the whole sum, not for its own part.", |entry| entry.marks),
    };
    let spoken = || format!("{} {}. {} {}. {marks}", legend::GREEN.0, legend::GREEN.1, legend::RED.0, legend::RED.1);
    ui.interact(area, egui::Id::unique("legend"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));

    let mut rest = area.with_min_x(left as f32).with_max_x(rect.x1 as f32);
    if colouring::can_step(frame.renderer) {
        stepper.show(ui, rest, frame);
        return;
    }
    if !matches!(state.view_kind(), ViewKind::Graph | ViewKind::Sequence) && state.game().why_not_summable().is_none() {
        rest.max.x = widgets::within(ui, "to the graph", rest, Layout::right_to_left(Align::Center), |ui| {
            let button = widgets::button(ui, "Colour the graph step by step");
            if button.clicked() {
                frame.act(Action::SetView(ViewKind::Graph));
                frame.act(Action::SetStep(Some(0)));
            }
            button.rect.left() - 12.0
        });
    }
    let style = TextStyle::body().inked(Ink::Quiet);
    let lines = style.wrap(marks, rest.width().max(1.0).into());
    if lines.len() > 2 {
        return;
    }
    for (row, line) in lines.iter().enumerate() {
        widgets::write(
            ui,
            rest.translate(vec2(0.0, (row as f32 - (lines.len() - 1) as f32 / 2.0) * 20.0)),
            line,
            style,
        );
    }
}
