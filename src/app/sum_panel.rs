//! Adding a part to the sum.

use super::frame::FrameContext;
use crate::catalog;
use crate::lesson::Workspace;
use crate::session::Action;
use crate::solver::Game;
use crate::widgets::{self, fields};
use egui::Ui;

pub fn controls(ui: &mut Ui, frame: &mut FrameContext) {
    let (state, workspace) = (frame.game_state(), frame.workspace);
    // If the sum is already misère, the user need not say so again.
    let with =
        |added: &Game| catalog::sum(state.game(), &Game { play: added.play.max(state.game().play), ..added.clone() });
    widgets::menu(ui, "Add a game", |ui| {
        ui.set_width(340.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        for other in workspace.states().take(Workspace::SUM_SESSION) {
            let game = if other.game().is_over() { &other.line()[0] } else { other.game() };
            let (title, text) = (Workspace::title_of(game), catalog::text(game));
            let name = if text.len() <= 22 { format!("{title}: {text}") } else { format!("{title}, as in its panel") };
            if let Ok(sum) = with(game)
                && widgets::menu_row(ui, &name).clicked()
            {
                frame.act(Action::SetUp(sum, [state.part_states(), other.part_states()].concat()));
            }
        }
    });
    let read = |text: &str| with(&catalog::read(text).map_err(|error| error.cause)?);
    if let Some(sum) = fields::entry(ui, "Or type one", "as in kayles 7", read) {
        frame.act(Action::SetUp(sum, state.part_states().to_vec()));
    }
}
