//! The list on the left: the games, the lessons, the theme and the help.

use super::commands::Command;
use super::frame::FrameContext;
use super::lesson::{self, LessonCommand, Lessons, Replacement};
use crate::catalog::FAMILIES;
use crate::figure::TextStyle;
use crate::lesson::bundled;
use crate::widgets::{self, icons};
use egui::{Align, Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, area: Rect, lessons: &Lessons, frame: &mut FrameContext) {
    let area = area.shrink2(vec2(8.0, 12.0));
    let (lists, settings) = area.split_top_bottom_at_y(area.bottom() - 66.0);
    widgets::within(ui, "lists", lists, Layout::top_down(Align::Min), |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            // Rows close up on a low screen, so that the last of them, the Lesson menu, stays in sight.
            let rows =
                frame.workspace.session_count() + if area.width() > 100.0 { bundled::all().len() + 5 } else { 3 };
            let height = (lists.height() / rows as f32 - 2.0).floor().clamp(21.0, 27.0);
            games(ui, height, frame);
            ui.add_space(12.0);
            lesson_rows(ui, height, lessons, frame);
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
        widgets::write(ui, title.shrink2(vec2(10.0, 0.0)), text, TextStyle::quiet().bold());
    }
    is_wide
}

fn games(ui: &mut Ui, height: f32, frame: &mut FrameContext) {
    heading(ui, "Games");
    for index in 0..frame.workspace.session_count() {
        let selected = index == frame.workspace.current() && frame.workspace.open_lesson_on_show().is_none();
        let row = match FAMILIES.get(index).map(|family| family[0]) {
            Some(entry) => widgets::row(ui, Some(&|pen, ink| (entry.icon)(pen, ink)), entry.title, selected, height),
            None => widgets::row(ui, Some(&icons::sum), "Sum", selected, height),
        };
        if row.clicked() {
            frame.command(Command::TurnTo(index));
        }
    }
}

fn lesson_rows(ui: &mut Ui, height: f32, lessons: &Lessons, frame: &mut FrameContext) {
    let is_wide = heading(ui, "Lessons");
    let (open_lesson, on_show) = (frame.workspace.open_lesson(), frame.workspace.open_lesson_on_show().is_some());
    let opened = open_lesson
        .filter(|open_lesson| open_lesson.path().is_none())
        .and_then(|open_lesson| bundled::all().iter().position(|(title, _)| title == open_lesson.title()));
    if is_wide {
        for (index, (title, _)) in bundled::all().iter().enumerate() {
            if widgets::row(ui, Some(&icons::screen), title, on_show && opened == Some(index), height).clicked() {
                frame.command(match open_lesson {
                    Some(open_lesson) if opened == Some(index) => LessonCommand::GoTo(open_lesson.place()),
                    _ => LessonCommand::Replace(Replacement::Bundled(index)),
                });
            }
        }
    }
    if let Some(open_lesson) = open_lesson
        && (opened.is_none() || !is_wide)
    {
        let title = if open_lesson.title().trim().is_empty() { "The open lesson" } else { open_lesson.title() };
        if widgets::row(ui, Some(&icons::screen), title, on_show, height).clicked() {
            frame.command(LessonCommand::GoTo(open_lesson.place()));
        }
    }
    let menu = widgets::row(ui, Some(&icons::folder), "Lesson menu", false, height);
    egui::Popup::menu(&menu).align(egui::RectAlign::RIGHT).show(|ui| lesson::menu(ui, lessons, frame));
}
