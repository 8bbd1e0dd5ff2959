//! The tooltip that says what a click would do, and which position it would leave.

use crate::app::frame::FrameContext;
use crate::figure::{Figure, Ink, Size, TextStyle};
use crate::session::narration;
use crate::widgets::Placement;
use crate::widgets::paint::paint_on_top;
use crate::widgets::placement::to_point;
use egui::{Pos2, Ui};

pub fn show(ui: &Ui, pointer: Pos2, board: Placement, name: &str, frame: &FrameContext) {
    let (title, detail) =
        narration::preview(frame.game_state(), frame.visible(), name, frame.pointing().intent.as_ref());
    if title.is_empty() && detail.is_empty() {
        return;
    }
    let (bold, plain) = (TextStyle::body().bold().inked(Ink::Board), TextStyle::body().inked(Ink::Board));
    let size =
        Size::new(bold.width(&title).max(plain.width(&detail)) + 24.0, if detail.is_empty() { 32.0 } else { 51.0 });
    let mut figure = Figure::default();
    figure.rect(size.to_rect(), 8.0, Ink::Text);
    figure.text((12.0, 16.0), title, bold);
    figure.text((12.0, 35.0), detail, plain);

    let (scale, screen) = (board.0.scale, ui.ctx().content_rect().shrink(6.0));
    let (extent, gap) = (size * scale, 18.0 * scale as f32);
    let beside = |pointer: f32, size: f32, end: f32| {
        if pointer + gap + size <= end { pointer + gap } else { (pointer - 12.0 - size).max(6.0) }
    };
    let corner = egui::pos2(
        beside(pointer.x, extent.width as f32, screen.right()),
        beside(pointer.y, extent.height as f32, screen.bottom()),
    );
    paint_on_top(ui, &figure, Placement::new(to_point(corner), scale));
}
