//! The card that the first launch shows.

use crate::figure::{Ink, TextStyle};
use crate::widgets;
use crate::widgets::style::colour;
use egui::{Ui, vec2};

const THINGS_TO_TRY: [&str; 3] = [
    "1. Click a green tick to make a winning move.",
    "2. Press “Colour step by step”, below, to see why the greens are green.",
    "3. Choose another game on the left.",
];

/// Returns whether the user has closed it.
pub fn show(ui: &mut Ui) -> bool {
    let card = egui::Frame::NONE.fill(colour(ui, Ink::IndigoTint)).corner_radius(8).inner_margin(vec2(12.0, 8.0));
    let shown = card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        widgets::write(ui, top, "Three things to try", TextStyle::body().bold());
        for thing in THINGS_TO_TRY {
            widgets::label(ui, thing, TextStyle::body());
        }
        widgets::link(ui, top, "Got it").clicked()
    });
    shown.inner
}
