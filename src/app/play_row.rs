//! The row that every game has: the misère switch and the way to the sum.

use super::commands::Command;
use super::frame::FrameContext;
use crate::lesson::Workspace;
use crate::session::Action;
use crate::solver::{Game, Play};
use crate::widgets::{self};
use egui::Ui;

pub fn show(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    let game = state.game();
    if game.why_not_summable().is_some() {
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_misere = game.play == Play::Misere;
        let may_be_misere = Game { play: Play::Misere, ..game.clone() }.why_unplayable().is_none();
        if may_be_misere
            && widgets::toggle(ui, "Misère", is_misere).on_hover_text("Whoever makes the last move loses.").clicked()
        {
            frame.act(Action::SetPlay(if is_misere { Play::Normal } else { Play::Misere }));
        }
        if frame.workspace.current() != Workspace::SUM_SESSION {
            widgets::menu(ui, "Add to a sum", |ui| {
                ui.set_width(210.0);
                for (starts_new_sum, words) in [(true, "Start a new sum with it"), (false, "Add it to “Sum of games”")]
                {
                    if widgets::list_row(ui, None, words, false).clicked() {
                        frame.command(Command::SendToSum { starts_new_sum });
                    }
                }
                if game.is_partizan() && widgets::list_row(ui, None, "Swap Left and Right", false).clicked() {
                    frame.act(Action::SetUp(game.negated(), Vec::new()));
                }
            });
        }
    });
}
