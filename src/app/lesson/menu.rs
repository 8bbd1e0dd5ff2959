//! The menu of lessons.

use super::{LessonCommand, Lessons, Replacement};
use crate::app::commands::Command;
use crate::app::export::ExportKind;
use crate::app::files::FileCommand;
use crate::app::frame::FrameContext;
use crate::app::path_prompt::PathPurpose;
use crate::figure::TextStyle;
use crate::kit::FileKind;
use crate::lesson::bundled;
use crate::widgets;
use egui::Ui;

pub fn menu(ui: &mut Ui, lessons: &Lessons, frame: &mut FrameContext) {
    ui.set_width(230.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let (is_open, on_a_game) =
        (frame.workspace.open_lesson().is_some(), frame.workspace.open_lesson_on_show().is_none());
    let mut item = |ui: &mut Ui, name: &str, possible: bool, command: Command| {
        if possible && widgets::menu_row(ui, name).clicked() {
            frame.command(command);
        }
    };
    let heading = |ui: &mut Ui, text: &str| {
        ui.add_space(8.0);
        widgets::label(ui, text, TextStyle::quiet().bold());
    };
    heading(ui, "Ready to give");
    for (index, (title, _)) in bundled::all().iter().enumerate() {
        item(ui, title, true, LessonCommand::Replace(Replacement::Bundled(index)).into());
    }
    heading(ui, "Your own");
    item(ui, "New lesson", true, LessonCommand::Replace(Replacement::New).into());
    item(ui, "New lesson from this view", !is_open && on_a_game, LessonCommand::AddView.into());
    item(ui, "Open a lesson…", true, FileCommand::Ask(PathPurpose::Open, FileKind::Lesson).into());
    item(ui, "Save lesson", is_open, LessonCommand::Save.into());
    item(ui, "Save as…", is_open, FileCommand::Ask(PathPurpose::Save, FileKind::Lesson).into());
    item(ui, "Slides or a handout…", is_open, LessonCommand::Export(ExportKind::Deck).into());
    item(ui, "Make a worksheet…", is_open, LessonCommand::Export(ExportKind::Worksheet).into());
    item(ui, "Close lesson", is_open, LessonCommand::Replace(Replacement::Nothing).into());
    if !lessons.recent.is_empty() {
        heading(ui, "Recent files");
    }
    for path in &lessons.recent {
        item(
            ui,
            &path.file_name().unwrap_or_default().to_string_lossy(),
            true,
            LessonCommand::Replace(Replacement::File(path.clone())).into(),
        );
    }
}
