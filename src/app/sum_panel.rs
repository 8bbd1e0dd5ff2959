//! Adding a part to the sum, and asking whether it equals another game.

use super::frame::FrameContext;
use crate::figure::{Ink, TextStyle};
use crate::session::{Action, narration};
use crate::solver::Game;
use crate::text::abridged;
use crate::widgets::fields::entry;
use crate::{catalog, widgets};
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
    let id = ui.scope_id().with("rival");
    if let Some(rival) = entry(ui, "Equal to?", "a game, as in nim 3", read) {
        ui.data_mut(|data| data.insert_temp(id, (game.clone(), rival)));
    }
    // The comparison is shown only for the position that it was asked about.
    if let Some((_, rival)) = ui.data(|data| data.get_temp::<(Game, Game)>(id)).filter(|(asked, _)| asked == game) {
        widgets::label(ui, abridged(&catalog::text(&rival), 32), TextStyle::body().mono().inked(Ink::Indigo));
        widgets::label(ui, narration::comparison(game, &rival, frame.visible()), TextStyle::body());
    }
}
