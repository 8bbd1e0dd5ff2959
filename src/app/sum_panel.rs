//! Adding a part to the sum.

use super::frame::FrameContext;
use crate::catalog;
use crate::session::Action;
use crate::solver::Game;
use crate::widgets::fields::entry;
use egui::Ui;

pub fn controls(ui: &mut Ui, frame: &mut FrameContext) {
    let (state, game) = (frame.game_state(), frame.game_state().game());
    let read = |text: &str| catalog::read(text).map_err(|error| error.cause);
    // If the sum is already misère, the user need not type `misere` again.
    let added = |text: &str| {
        read(text).and_then(|added| catalog::sum(game, &Game { play: added.play.max(game.play), ..added }))
    };
    if let Some(sum) = entry(ui, "Add", "a game, as in kayles 7", added) {
        frame.act(Action::SetUp(sum, state.part_states().to_vec()));
    }
}
