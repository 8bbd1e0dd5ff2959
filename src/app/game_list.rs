//! The list on the left: the games, the lessons, the theme and the help.

use super::lesson::{self, LessonCommand, Lessons, Replacement};
use super::{Command, Frame, icons, widgets};
use crate::catalog::FAMILIES;
use crate::figure::Type;
use crate::lesson::bundled;
use egui::{Align, Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, area: Rect, lessons: &Lessons, frame: &mut Frame) {
    let area = area.shrink2(vec2(8.0, 12.0));
    let (lists, settings) = area.split_top_bottom_at_y(area.bottom() - 66.0);
    widgets::within(ui, "lists", lists, Layout::top_down(Align::Min), |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            games(ui, frame);
            ui.add_space(12.0);
            lesson_rows(ui, lessons, frame);
        });
    });
    widgets::within(ui, "settings", settings, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let other_theme = if ui.visuals().dark_mode { "Light theme" } else { "Dark theme" };
        if widgets::list_row(ui, Some(&icons::theme), other_theme, false).clicked() {
            frame.command(Command::ToggleTheme);
        }
        if widgets::list_row(ui, Some(&icons::help), "Help and keys", false).clicked() {
            frame.command(Command::Help);
        }
    });
}

/// Returns whether the list is wide enough for words.
fn heading(ui: &mut Ui, text: &str) -> bool {
    let is_wide = ui.available_width() > 100.0;
    if is_wide {
        let (_, title) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        widgets::write(ui, title.shrink2(vec2(10.0, 0.0)), text, Type::quiet().bold());
    }
    is_wide
}

fn games(ui: &mut Ui, frame: &mut Frame) {
    heading(ui, "Games");
    for index in 0..frame.workspace.desk_count() {
        let selected = index == frame.workspace.current() && frame.workspace.talk_on_show().is_none();
        let row = match FAMILIES.get(index).map(|family| family[0]) {
            Some(kind) => entry(ui, Some(&|pen, ink| kind.icon(pen, ink)), kind.title(), selected),
            None => entry(ui, Some(&icons::sum), "Sum", selected),
        };
        if row.clicked() {
            frame.command(Command::TurnTo(index));
        }
    }
}

fn lesson_rows(ui: &mut Ui, lessons: &Lessons, frame: &mut Frame) {
    let is_wide = heading(ui, "Lessons");
    let (talk, on_show) = (frame.workspace.talk(), frame.workspace.talk_on_show().is_some());
    let opened = talk
        .filter(|talk| talk.path().is_none())
        .and_then(|talk| bundled::all().iter().position(|(title, _)| title == talk.title()));
    let back_to_it = || talk.map(|talk| LessonCommand::GoTo(talk.place()));
    for (index, (title, _)) in bundled::all().iter().enumerate().filter(|_| is_wide) {
        if entry(ui, Some(&icons::screen), title, on_show && opened == Some(index)).clicked() {
            frame.command(
                back_to_it()
                    .filter(|_| opened == Some(index))
                    .unwrap_or(LessonCommand::Replace(Replacement::Bundled(index))),
            );
        }
    }
    if let Some(talk) = talk.filter(|_| opened.is_none() || !is_wide) {
        let title = if talk.title().trim().is_empty() { "The open lesson" } else { talk.title() };
        if entry(ui, Some(&icons::screen), title, on_show).clicked() {
            frame.command(LessonCommand::GoTo(talk.place()));
        }
    }
    let menu = entry(ui, Some(&icons::folder), "Lesson menu", false);
    egui::Popup::menu(&menu).align(egui::RectAlign::RIGHT).show(|ui| lesson::menu(ui, lessons, frame));
}

/// Lower than other rows, so that all the games and lessons fit on a small screen.
fn entry(ui: &mut Ui, icon: widgets::Sign, text: &str, selected: bool) -> egui::Response {
    widgets::row(ui, icon, text, selected, 27.0)
}
