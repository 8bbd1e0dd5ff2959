//! The list of games on the left, with the theme and the help beneath it.

use super::{Command, Frame, icons, widgets};
use crate::catalog::GAMES;
use egui::{Align, Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, area: Rect, frame: &mut Frame) {
    let area = area.shrink2(vec2(8.0, 12.0));
    widgets::within(ui, "games", area, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if area.width() > 100.0 {
            let (_, title) = ui.allocate_space(vec2(area.width(), 26.0));
            widgets::write(ui, title.shrink2(vec2(10.0, 0.0)), "Games", crate::figure::Type::quiet().bold());
        }
        for index in 0..frame.workspace.desk_count() {
            let selected = index == frame.workspace.current();
            let row = match GAMES.get(index) {
                Some(kind) => widgets::list_row(ui, Some(&|pen, ink| kind.icon(pen, ink)), kind.title(), selected),
                None => widgets::list_row(ui, Some(&icons::sum), "Sum", selected),
            };
            if row.clicked() {
                frame.commands.push(Command::TurnTo(index));
            }
        }
    });
    widgets::within(ui, "settings", area.with_min_y(area.bottom() - 66.0), Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let other_theme = if ui.visuals().dark_mode { "Light theme" } else { "Dark theme" };
        if widgets::list_row(ui, Some(&icons::theme), other_theme, false).clicked() {
            frame.commands.push(Command::ToggleTheme);
        }
        if widgets::list_row(ui, Some(&icons::help), "Help and keys", false).clicked() {
            frame.commands.push(Command::Help);
        }
    });
}
