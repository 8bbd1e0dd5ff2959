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
use crate::widgets::RightRow;
use crate::widgets::style::{CONTROL_HEIGHT, PADDING};
use crate::widgets::{self, Segments, icons};
use egui::Vec2;
use egui::{Rect, Ui, pos2, vec2};

pub fn show(ui: &mut Ui, areas: &Areas, game_line: &mut GameLine, frame: &mut FrameContext) {
    let bar = areas.top;
    widgets::picture(ui, pos2(bar.left() + 28.0, bar.center().y), |figure, centre| figure.emblem(centre, 22.0));
    // In a narrow window, the game text needs the room that the name would take.
    let is_wide = areas.list.width() > 160.0;
    if is_wide {
        widgets::write(
            ui,
            Rect::from_min_max(pos2(bar.left() + 50.0, bar.top()), areas.list.right_top()),
            "nochance",
            TextStyle::new(16.0, Ink::Text).bold(),
        );
    }
    let row = Rect::from_x_y_ranges(
        if is_wide { areas.list.right() } else { bar.left() + 56.0 }..=bar.right() - PADDING,
        bar.y_range(),
    )
    .shrink2(vec2(0.0, (bar.height() - CONTROL_HEIGHT) / 2.0));
    let right = RightRow::new(ui, "controls", row);
    if frame.session().is_some() {
        game_line.show(ui, right.rest(), frame);
    }
    right.show(ui, |ui| controls(ui, frame));
}

pub fn levels(ui: &mut Ui, frame: &mut FrameContext) {
    let levels = [(Level::Hide, "Hide"), (Level::Outcome, "Outcome"), (Level::Values, "Values")];
    let disabled = frame.game_state().game().why_no_value().map(|cause| (Level::Values, cause));
    if let Some(level) = (Segments { options: &levels, chosen: frame.visible().level(), disabled }).show(ui, 0.0) {
        frame.act(Action::SetLevel(level));
    }
}

fn controls(ui: &mut Ui, frame: &mut FrameContext) {
    ui.spacing_mut().item_spacing.x = 0.0;
    for (icon, name, command) in [(icons::undo as icons::Icon, "Undo", undo(frame)), (icons::redo, "Redo", redo(frame))]
    {
        match command {
            Some(command) => {
                if widgets::icon_button(ui, icon, name, CONTROL_HEIGHT).clicked() {
                    frame.command(command)
                }
            }
            None => _ = ui.allocate_space(Vec2::splat(CONTROL_HEIGHT)),
        }
    }
    ui.spacing_mut().item_spacing.x = 8.0;
    if frame.session().is_some() {
        let modes = [(Mode::Play, "Play"), (Mode::Edit, "Edit"), (Mode::Guess, "Guess")];
        if let Some(mode) = Segments::new(&modes, frame.game_state().mode()).show(ui, 0.0) {
            frame.act(Action::SetMode(mode));
        }
        levels(ui, frame);
    }
    if widgets::button(ui, "Export").clicked() {
        frame.command(Command::Export);
    }
    if widgets::main_button(ui, "Present").clicked() {
        frame.command(ClickerCommand::Present);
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
