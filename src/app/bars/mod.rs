//! The bars that open above the board: for a comparison, a line and a conjecture.

mod compare;
pub mod conjecture;
pub mod line;

use super::frame::FrameContext;
use crate::kit::InteractiveFigure;
use crate::widgets;
use crate::widgets::RightRow;
use crate::widgets::style::{CONTROL_HEIGHT, PADDING};
use egui::{Align, Layout, Rect, Ui, vec2};

/// With less room than this beside the buttons, they go below the field.
const LEAST_FIELD_WIDTH: f32 = 250.0;

/// Shows the bars that are open, and returns the area that is left for the board.
pub fn show(ui: &mut Ui, area: Rect, board: &InteractiveFigure, frame: &mut FrameContext) -> Rect {
    let rest = compare::show(ui, area, frame);
    let rest = line::show(ui, rest, board, frame);
    conjecture::show(ui, rest, board.chart.as_ref(), frame)
}

/// Lays a bar along the top of an area, with a field and then buttons. Returns the
/// area below it.
fn bar(
    ui: &mut Ui,
    name: &str,
    area: Rect,
    frame: &mut FrameContext,
    buttons: impl FnOnce(&mut Ui, &mut FrameContext),
    field: impl FnOnce(&mut Ui, &mut FrameContext),
) -> Rect {
    let inner = area.shrink2(vec2(PADDING, 0.0)).with_min_y(area.top() + 6.0);
    let row_from = |top: f32| inner.with_min_y(top).with_max_y(top + CONTROL_HEIGHT);
    let mut right = RightRow::new(ui, (name, "buttons"), row_from(inner.top()));
    let is_narrow = right.rest().width() < LEAST_FIELD_WIDTH;
    let room = if is_narrow { inner } else { inner.with_max_x(right.rest().right()) };
    let mut bottom = widgets::within(ui, (name, "field"), room, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        field(ui, frame);
        ui.min_rect().bottom()
    });
    if is_narrow {
        right = RightRow::new(ui, (name, "buttons"), row_from(bottom + 4.0));
        bottom += 4.0 + CONTROL_HEIGHT;
    }
    right.show(ui, |ui| buttons(ui, frame));
    area.with_min_y(bottom.min(area.center().y))
}
