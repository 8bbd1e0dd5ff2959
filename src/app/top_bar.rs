//! The bar along the top: the game text, undo, and what is shown.

use super::areas::Areas;
use super::commands::Command;
use super::frame::Frame;
use super::game_line::GameLine;
use super::lesson::LessonCommand;
use super::present::Clicker;
use crate::figure::{Ink, TextStyle};
use crate::kit::{Level, Mode};
use crate::session::{Action, GameSession};
use crate::widgets::style::{CONTROL_HEIGHT, PADDING};
use crate::widgets::{self, Segments, icons};
use egui::{Align, Layout, Rect, Ui, pos2, vec2};

pub fn show(ui: &mut Ui, areas: &Areas, game_line: &mut GameLine, frame: &mut Frame) {
    let bar = areas.top;
    widgets::picture(ui, pos2(bar.left() + 28.0, bar.center().y), |figure, centre| figure.emblem(centre, 22.0));
    if areas.list.width() > 100.0 {
        widgets::write(
            ui,
            Rect::from_min_max(pos2(bar.left() + 50.0, bar.top()), areas.list.right_top()),
            "nochance",
            TextStyle::new(16.0, Ink::Text).bold(),
        );
    }
    let row = Rect::from_x_y_ranges(areas.list.right()..=bar.right() - PADDING, bar.y_range())
        .shrink2(vec2(0.0, (bar.height() - CONTROL_HEIGHT) / 2.0));
    let controls_left = widgets::within(ui, "controls", row, Layout::right_to_left(Align::Center), |ui| {
        controls(ui, frame);
        ui.min_rect().left()
    });
    if frame.session().is_some() {
        game_line.show(ui, row.with_max_x(controls_left - 6.0), frame);
    }
}

pub fn levels(ui: &mut Ui, frame: &mut Frame) {
    let levels = [(Level::Hide, "Hide"), (Level::Outcome, "Outcome"), (Level::Values, "Values")];
    let off = frame.game_state().game().why_no_value().map(|cause| (Level::Values, cause));
    if let Some(level) = (Segments { options: &levels, chosen: frame.visible().level(), off }).show(ui, 0.0) {
        frame.act(Action::SetLevel(level));
    }
}

fn controls(ui: &mut Ui, frame: &mut Frame) {
    ui.spacing_mut().item_spacing.x = 8.0;
    if widgets::main_button(ui, "Present").clicked() {
        frame.command(Clicker::Present);
    }
    if widgets::button(ui, "Export").clicked() {
        frame.command(Command::Export);
    }
    if frame.session().is_some() {
        levels(ui, frame);
        if let Some(mode) = Segments::new(
            &[(Mode::Play, "Play"), (Mode::Edit, "Edit"), (Mode::Guess, "Guess")],
            frame.game_state().mode(),
        )
        .show(ui, 0.0)
        {
            frame.act(Action::SetMode(mode));
        }
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    for (icon, name, command) in [(icons::redo as icons::Icon, "Redo", redo(frame)), (icons::undo, "Undo", undo(frame))]
    {
        if ui
            .add_enabled_ui(command.is_some(), |ui| widgets::icon_button(ui, icon, name, CONTROL_HEIGHT))
            .inner
            .clicked()
        {
            command.into_iter().for_each(|command| frame.command(command));
        }
    }
}

/// Takes back what was done on the board, or where there is nothing, the last change to the lesson on show.
pub fn undo(frame: &Frame) -> Option<Command> {
    let in_lesson = || {
        frame
            .editable_open_lesson()
            .filter(|open_lesson| open_lesson.can_undo_edit())
            .map(|_| LessonCommand::UndoEdit.into())
    };
    frame.session().is_some_and(GameSession::can_undo).then_some(Command::Undo).or_else(in_lesson)
}

pub fn redo(frame: &Frame) -> Option<Command> {
    let in_lesson = || {
        frame
            .editable_open_lesson()
            .filter(|open_lesson| open_lesson.can_redo_edit())
            .map(|_| LessonCommand::RedoEdit.into())
    };
    frame.session().is_some_and(GameSession::can_redo).then_some(Command::Redo).or_else(in_lesson)
}
