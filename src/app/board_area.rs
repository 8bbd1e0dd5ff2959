//! The boards.

use super::figure_view::FigureView;
use super::frame::FrameContext;
use crate::figure::Size;
use crate::widgets::Placement;
use crate::widgets::placement::to_figure;
use egui::{Rect, Ui, vec2};

fn figure_rect(area: Rect) -> Rect {
    Rect::from_min_max(area.min + vec2(16.0, 6.0), area.max - vec2(16.0, 4.0))
}

pub fn figure_size(area: Rect) -> Size {
    to_figure(figure_rect(area)).size()
}

pub fn show(ui: &mut Ui, area: Rect, view: &mut FigureView, frame: &mut FrameContext) {
    let picture = frame.renderer.boards(to_figure(figure_rect(area)));
    view.show(ui, area, Placement::default(), "The board", picture, frame);
}
