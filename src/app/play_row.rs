//! The row that every game has: the misère switch and the way to the sum.

use super::commands::Command;
use super::frame::FrameContext;
use crate::lesson::Workspace;
use crate::session::Action;
use crate::solver::{Game, Play};
use crate::widgets::{self, Segments};
use egui::Ui;

pub fn show(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let disabled =
            Game { play: Play::Misere, ..state.game().clone() }.why_unplayable().map(|cause| (Play::Misere, cause));
        let options = &[(Play::Normal, "Normal"), (Play::Misere, "Misère")];
        if let Some(play) = (Segments { options, chosen: state.game().play, disabled }).show(ui, 0.0) {
            frame.act(Action::SetPlay(play));
        }
        if frame.workspace.current() != Workspace::SUM_SESSION {
            egui::Popup::menu(&widgets::button(ui, "Sum ▾")).show(|ui| {
                ui.set_width(210.0);
                for (starts_new_sum, words) in [(false, "Add this game to the sum"), (true, "Start a new sum with it")]
                {
                    if widgets::list_row(ui, None, words, false).clicked() {
                        frame.command(Command::SendToSum { starts_new_sum });
                    }
                }
            });
        }
    });
}
