//! The boards, and a game's editor beside them.

use super::figure_view::FigureView;
use super::frame::FrameContext;
use crate::catalog;
use crate::figure::Size;
use crate::session::Action;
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

/// Shows the game's editor, if it has one, and returns the room that is left for the board.
pub fn show_editor(ui: &mut Ui, area: Rect, frame: &mut FrameContext) -> Rect {
    let Some(editor) = catalog::lone_entry(frame.game_state().game()).and_then(|entry| entry.editor) else {
        return area;
    };
    let (rest, intent) = editor(ui, area, frame.renderer.context(0));
    if let Some(intent) = intent {
        frame.act(Action::Board(0, intent));
    }
    rest
}
