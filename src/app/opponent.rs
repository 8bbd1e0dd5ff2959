//! Who plays: two people, or one against the computer.

use super::frame::FrameContext;
use crate::catalog;
use crate::session::{Action, Computer, Player, Skill};
use crate::solver::Side;
use crate::widgets::{self, Segments};
use egui::Ui;

/// A button that names the opponent, and opens the choices.
pub fn show(ui: &mut Ui, frame: &mut FrameContext) {
    let name = match frame.game_state().computer().map(|computer| computer.skill) {
        None => "Opponent ▾",
        Some(Skill::Easy) => "Easy computer ▾",
        Some(Skill::Perfect) => "Perfect computer ▾",
    };
    widgets::popover(&widgets::button(ui, name), "opponent", 360.0, |ui| choices(ui, frame));
}

fn choices(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    let computer = state.computer();
    let skills =
        [(None, "Two people"), (Some(Skill::Easy), "Easy computer"), (Some(Skill::Perfect), "Perfect computer")];
    if let Some(skill) = Segments::new(&skills, computer.map(|computer| computer.skill)).show(ui, ui.available_width())
    {
        let seat = computer.map_or(Player::Second, |computer| computer.seat);
        frame.act(Action::SetOpponent(skill.map(|skill| Computer { skill, seat })));
    }
    if let Some(side) = state.game().side_to_move() {
        let sides = Segments::new(&[(Side::Left, "Left"), (Side::Right, "Right")], side);
        if let Some(side) = widgets::named_row(ui, "To move", |ui| sides.show(ui, 200.0)) {
            frame.act(Action::SetFirst(side));
        }
    }
    // The row is there for two people too, so that the card keeps its size under the pointer.
    let (question, [first, second]) =
        catalog::sides(&state.line()[0]).map_or(("Who starts", ["You", "Computer"]), |sides| ("You are", sides));
    let options = [(Player::Second, first), (Player::First, second)];
    let seats = Segments::new(&options, computer.map_or(Player::Second, |computer| computer.seat));
    let seat =
        ui.add_enabled_ui(computer.is_some(), |ui| widgets::named_row(ui, question, |ui| seats.show(ui, 200.0))).inner;
    if let Some((seat, computer)) = seat.zip(computer) {
        frame.act(Action::SetOpponent(Some(Computer { seat, ..computer })));
    }
}
