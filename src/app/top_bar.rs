//! The bar along the top: the game text, undo, and what is shown.

use super::areas::Areas;
use super::commands::Command;
use super::frame::FrameContext;
use super::game_line::GameLine;
use super::lesson::LessonCommand;
use super::present::ClickerCommand;
use crate::figure::{Ink, TextStyle};
use crate::kit::{Level, Mode};
use crate::session::{Action, GameSession};
use crate::widgets::style::{CONTROL_HEIGHT, PADDING};
use crate::widgets::{self, Segments, icons};
use egui::{Align, Layout, Rect, Ui, pos2, vec2};

pub fn show(ui: &mut Ui, areas: &Areas, game_line: &mut GameLine, frame: &mut FrameContext) {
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

pub fn levels(ui: &mut Ui, frame: &mut FrameContext) {
    let levels = [(Level::Hide, "Hide"), (Level::Outcome, "Outcome"), (Level::Values, "Values")];
    let disabled = frame.game_state().game().why_no_value().map(|cause| (Level::Values, cause));
    if let Some(level) = (Segments { options: &levels, chosen: frame.visible().level(), disabled }).show(ui, 0.0) {
        frame.act(Action::SetLevel(level));
    }
}

fn controls(ui: &mut Ui, frame: &mut FrameContext) {
    ui.spacing_mut().item_spacing.x = 8.0;
    if widgets::main_button(ui, "Present").clicked() {
        frame.command(ClickerCommand::Present);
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
        if widgets::clicked_if_enabled(ui, command.is_some(), |ui| widgets::icon_button(ui, icon, name, CONTROL_HEIGHT))
            && let Some(command) = command
        {
            frame.command(command);
        }
    }
}

/// The command that undoes the last change on the board, or else the last edit of the lesson on show.
pub fn undo(frame: &FrameContext) -> Option<Command> {
    if frame.session().is_some_and(GameSession::can_undo) {
        return Some(Command::Undo);
    }
    frame.editable_open_lesson()?.can_undo_edit().then(|| LessonCommand::UndoEdit.into())
}

pub fn redo(frame: &FrameContext) -> Option<Command> {
    if frame.session().is_some_and(GameSession::can_redo) {
        return Some(Command::Redo);
    }
    frame.editable_open_lesson()?.can_redo_edit().then(|| LessonCommand::RedoEdit.into())
}
