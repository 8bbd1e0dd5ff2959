//! The list on the left: the games in their groups, the lessons and the help.

use super::commands::Command;
use super::frame::FrameContext;
use super::lesson::{self, LessonCommand, Lessons};
use crate::catalog::FAMILIES;
use crate::figure::TextStyle;
use crate::kit::Group;
use crate::widgets::{self, RowIcon, icons};
use egui::{Align, Layout, Rect, Response, Ui, vec2};

const HEADING_HEIGHT: f32 = 24.0;
const SECOND_LINE_HEIGHT: f32 = 12.0;

pub fn show(ui: &mut Ui, area: Rect, lessons: &Lessons, frame: &mut FrameContext) {
    let area = area.shrink2(vec2(8.0, 6.0));
    let (games, others) = area.split_top_bottom_at_y(area.bottom() - 3.0 * 30.0);
    widgets::within(ui, "games", games, Layout::top_down(Align::Min), |ui| {
        // Rows close up on a low screen, so that the last of them stays in sight.
        let room = games.height() - Group::ALL.len() as f32 * (HEADING_HEIGHT + 2.0) - SECOND_LINE_HEIGHT;
        let height = (room / frame.workspace.session_count() as f32 - 2.0).floor().clamp(21.0, 28.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        egui::ScrollArea::vertical().show(ui, |ui| groups(ui, height, frame));
    });
    widgets::within(ui, "lessons and help", others, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        lesson_rows(ui, lessons, frame);
        if row(ui, Some(&icons::help), "Help", false, 28.0).clicked() {
            frame.command(Command::Help);
        }
    });
}

/// A narrow list keeps its words, and leaves out the icons.
fn row(ui: &mut Ui, icon: RowIcon, text: &str, selected: bool, height: f32) -> Response {
    widgets::row(ui, if ui.available_width() < 160.0 { None } else { icon }, text, selected, height)
}

fn groups(ui: &mut Ui, height: f32, frame: &mut FrameContext) {
    for (group, heading) in Group::ALL {
        let (_, title) = ui.allocate_space(vec2(ui.available_width(), HEADING_HEIGHT));
        widgets::write(
            ui,
            title.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, 3.0)),
            heading,
            TextStyle::quiet().bold(),
        );
        for index in 0..frame.workspace.session_count() {
            let selected = index == frame.workspace.current() && frame.workspace.open_lesson_on_show().is_none();
            let response = match FAMILIES.get(index).map(|family| family[0]) {
                Some(entry) if entry.group == group => {
                    let (text, extra) = match entry.also_known_as {
                        Some(name) => (format!("{}\n{name}", entry.title), SECOND_LINE_HEIGHT),
                        None => (entry.title.into(), 0.0),
                    };
                    row(ui, Some(&|pen, ink| (entry.icon)(pen, ink)), &text, selected, height + extra)
                }
                None if group == Group::Own => row(ui, Some(&icons::sum), "Sum of games", selected, height),
                _ => continue,
            };
            if response.clicked() {
                frame.command(Command::TurnTo(index));
            }
        }
    }
}

fn lesson_rows(ui: &mut Ui, lessons: &Lessons, frame: &mut FrameContext) {
    if let Some(open_lesson) = frame.workspace.open_lesson() {
        let title = if open_lesson.title().trim().is_empty() { "The open lesson" } else { open_lesson.title() };
        if row(ui, Some(&icons::screen), title, frame.workspace.open_lesson_on_show().is_some(), 28.0).clicked() {
            frame.command(LessonCommand::GoTo(open_lesson.place()));
        }
    } else {
        ui.allocate_space(vec2(0.0, 28.0));
    }
    let menu = row(ui, Some(&icons::folder), "Lessons", false, 28.0);
    egui::Popup::menu(&menu).align(egui::RectAlign::RIGHT_END).show(|ui| lesson::menu(ui, lessons, frame));
}
