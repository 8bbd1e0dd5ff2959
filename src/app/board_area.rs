//! The boards, and the card that ends a game.

use super::commands::Command;
use super::figure_view::FigureView;
use super::frame::FrameContext;
use crate::catalog;
use crate::figure::{Ink, Size, TextStyle};
use crate::kit::{Mode, ViewKind};
use crate::session::{Action, narration};
use crate::widgets::placement::to_figure;
use crate::widgets::{self, Placement};
use egui::{Align2, Rect, Ui, vec2};

fn figure_rect(area: Rect) -> Rect {
    Rect::from_min_max(area.min + vec2(16.0, 6.0), area.max - vec2(16.0, 4.0))
}

pub fn figure_size(area: Rect) -> Size {
    to_figure(figure_rect(area)).size()
}

pub fn show(ui: &mut Ui, area: Rect, view: &mut FigureView, frame: &mut FrameContext) {
    let picture = frame.renderer.boards(to_figure(figure_rect(area)));
    view.show(ui, area, Placement::default(), "The board", picture, frame);
    let state = frame.game_state();
    if state.mode() == Mode::Play
        && state.view_kind() != ViewKind::Graph
        && state.shown() > 0
        && state.winner().is_some()
    {
        show_ending(ui, area, frame);
    }
}

fn show_ending(ui: &Ui, area: Rect, frame: &mut FrameContext) {
    let state = frame.game_state();
    let lost_to_computer = state.winner().is_some_and(|winner| state.is_computer(winner));
    // The card is low and flat so that the last move stays in sight.
    let card = egui::Area::new(egui::Id::unique("ending"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(area.center_bottom() - vec2(0.0, 6.0));
    card.show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).inner_margin(egui::Margin::symmetric(16, 8)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    widgets::label(ui, narration::turn(state), TextStyle::new(22.0, Ink::Indigo).bold());
                    widgets::label(ui, narration::why_over(state.game()), TextStyle::body().inked(Ink::Quiet));
                });
                if widgets::main_button(ui, "Play again").clicked() {
                    frame.act(Action::PlayAgain);
                }
                if lost_to_computer && widgets::button(ui, "Where did I go wrong?").clicked() {
                    frame.command(Command::Review);
                }
            });
        });
    });
}

/// Shows the game's editor, if it has one, and returns the room that is left for the board.
pub fn show_editor(ui: &mut Ui, area: Rect, frame: &mut FrameContext) -> Rect {
    let Some(editor) = catalog::lone_entry(frame.game_state().game()).and_then(|entry| entry.editor) else {
        return area;
    };
    let (rest, intent) = editor(ui, area, frame.renderer.context(0));
    if let Some(intent) = intent {
        frame.act(Action::Board(0, intent));
    }
    rest
}
