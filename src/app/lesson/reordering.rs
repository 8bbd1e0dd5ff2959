//! Dragging scenes and steps into another order.

use crate::figure::Ink;
use crate::widgets::style::colour;
use egui::{CursorIcon, Response, Sense, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    /// They stand in a row.
    Scenes,
    Steps,
}

/// Lets the item at `index` be dragged and be dropped on. Returns the index of an item that was dropped on it.
pub fn dropped_on(ui: &Ui, item: &Response, list: List, index: usize) -> Option<usize> {
    let item = item.interact(Sense::drag());
    item.dnd_set_drag_payload((list, index));
    let from = item.dnd_hover_payload::<(List, usize)>().filter(|held| held.0 == list && held.1 != index)?.1;
    let (rect, stroke) = (item.rect, (3.0, colour(ui, Ink::Indigo)));
    ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    match list {
        List::Scenes => ui.painter().vline(
            if from < index { rect.right() + 3.0 } else { rect.left() - 3.0 },
            rect.y_range(),
            stroke,
        ),
        List::Steps => {
            ui.painter().hline(rect.x_range(), if from < index { rect.bottom() } else { rect.top() }, stroke)
        }
    };
    item.dnd_release_payload::<(List, usize)>().map(|_| from)
}
