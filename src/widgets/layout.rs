//! Where controls go: in a rectangle, at the end of a row, under a button, or in a dialog.

use egui::{Align, Layout, Rect, Response, Ui, UiBuilder};

/// Lays widgets out in a rectangle. Their ids depend on `name` alone, not on what else is shown.
pub fn within<T>(
    ui: &mut Ui,
    name: impl egui::AsIdSalt,
    rect: Rect,
    layout: Layout,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    let id = ui.scope_id().with(name);
    add(&mut ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect).layout(layout)))
}

/// A row of controls that ends at the right of its room, but that Tab visits from left to right.
pub struct RightRow {
    id: egui::Id,
    room: Rect,
    width: Option<f32>,
}

impl RightRow {
    /// The row is placed by the width that it had in the last frame.
    pub fn new(ui: &Ui, name: impl egui::AsIdSalt, room: Rect) -> Self {
        let id = ui.scope_id().with(name);
        Self { id, room, width: ui.data(|data| data.get_temp(id)) }
    }

    /// The room that it leaves on its left, less a gap.
    pub fn rest(&self) -> Rect {
        self.room.with_max_x((self.room.right() - self.width.unwrap_or(0.0) - 8.0).max(self.room.left()))
    }

    pub fn show(self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let left = self.room.right() - self.width.unwrap_or(self.room.width());
        let width = within(ui, self.id, self.room.with_min_x(left), Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.multiply_opacity(if self.width.is_some() { 1.0 } else { 0.0 });
            add(ui);
            ui.min_rect().width()
        });
        if self.width.is_none_or(|before| (before - width).abs() > 0.5) {
            ui.data_mut(|data| data.insert_temp(self.id, width));
            ui.ctx().request_repaint();
        }
    }
}

/// A card of controls under its button. Unlike a menu, it stays open while they are used.
pub fn popover(opener: &Response, name: &str, width: f32, add: impl FnOnce(&mut Ui)) {
    // It stays where it opened, even if its button moves.
    let id = egui::Id::unique(name);
    let is_opening = opener.clicked();
    let anchor = opener.ctx.data_mut(|data| {
        let anchor = data.get_temp_mut_or(id, opener.rect);
        if is_opening {
            *anchor = opener.rect;
        }
        *anchor
    });
    egui::Popup::from_toggle_button_response(opener)
        .id(id)
        .anchor(anchor)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .gap(4.0)
        .show(|ui| {
            egui::Frame::NONE.inner_margin(6).show(ui, |ui| {
                ui.set_width(width);
                add(ui)
            })
        });
}

/// A button that opens a menu. Returns what the menu returned, if it is open.
pub fn menu<T>(ui: &mut Ui, title: &str, add: impl FnOnce(&mut Ui) -> T) -> Option<T> {
    menu_of(&super::button(ui, &format!("{title} ▾")), add)
}

/// The menu that a click on `opener` opens.
pub fn menu_of<T>(opener: &Response, add: impl FnOnce(&mut Ui) -> T) -> Option<T> {
    let mut result = None;
    // As a box, so that egui's popup is compiled once and not for each menu.
    let add: Box<dyn FnOnce(&mut Ui)> = Box::new(|ui| result = Some(add(ui)));
    egui::Popup::menu(opener).show(add);
    result
}

/// A card in the middle of the window that takes all input.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, add: impl FnOnce(&mut Ui) -> T) -> egui::ModalResponse<T> {
    egui::Modal::new(egui::Id::unique(name)).frame(egui::Frame::popup(ui.style()).inner_margin(24)).show(
        ui.ctx(),
        |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 12.0;
            let height = ui.ctx().content_rect().height() - 64.0;
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, add).inner
        },
    )
}
