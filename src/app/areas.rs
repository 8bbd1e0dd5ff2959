//! The parts of the window, and where each lies.

use crate::figure::Ink;
use crate::widgets::style::{LEAST_ROOM, colour};
use egui::{Rect, Stroke, Ui, vec2};

/// The window's layout, which is the same for every game.
pub struct Areas {
    pub top: Rect,
    pub list: Rect,
    pub side: Rect,
    pub toolbar: Rect,
    pub board: Rect,
    pub turn_row: Rect,
    pub bottom: Rect,
    /// The strip of scenes.
    pub strip: Rect,
}

impl Areas {
    /// Areas that are not needed get no height. A scene draws its own legend and has no turn row.
    pub fn of(window: Rect, has_lesson: bool, shows_scene: bool) -> Self {
        // A window that is too small, as just after a resize, is laid out at the least size and clipped.
        let window = Rect::from_min_size(window.min, window.size().max(LEAST_ROOM - vec2(8.0, 8.0)));
        let list_width = if window.width() < 1180.0 { 152.0 } else { 196.0 };
        let cut_bottom = |rect: Rect, height: f32, needed: bool| {
            rect.split_top_bottom_at_y(rect.bottom() - if needed { height } else { 0.0 })
        };
        let (top, rest) = window.split_top_bottom_at_y(window.top() + 52.0);
        let (list, rest) = rest.split_left_right_at_x(rest.left() + list_width);
        let (rest, strip) = cut_bottom(rest, 48.0, has_lesson);
        let (rest, bottom) = cut_bottom(rest, 64.0, !shows_scene);
        let (rest, side) = rest.split_left_right_at_x(rest.right() - 304.0);
        let (rest, turn_row) = cut_bottom(rest, 44.0, !shows_scene);
        let (toolbar, board) = rest.split_top_bottom_at_y(rest.top() + 42.0);
        Self { top, list, side, toolbar, board: if shows_scene { rest } else { board }, turn_row, bottom, strip }
    }

    pub fn paint(&self, ui: &Ui) {
        let (painter, line) = (ui.painter(), Stroke::new(1.0, colour(ui, Ink::Line)));
        painter.rect_filled(ui.ctx().viewport_rect(), 0.0, colour(ui, Ink::Panel));
        painter.rect_filled(
            self.toolbar.union(self.turn_row),
            0.0,
            colour(ui, if self.turn_row.height() > 0.0 { Ink::Board } else { Ink::Track }),
        );
        painter.hline(self.top.x_range(), self.top.bottom(), line);
        for bar in [self.bottom, self.strip] {
            painter.hline(bar.x_range(), bar.top(), line);
        }
        painter.vline(self.list.right(), self.list.y_range(), line);
        painter.vline(self.side.left(), self.side.y_range(), line);
    }
}
