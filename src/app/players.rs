//! Who plays: two people, or one against the computer.

use super::frame::FrameContext;
use crate::catalog;
use crate::session::{Action, Computer, Player, Skill};
use crate::solver::Side;
use crate::widgets::{self, Segments};
use egui::Ui;

pub fn show(ui: &mut Ui, frame: &mut FrameContext) {
    if let Some(side) = frame.game_state().game().side_to_move() {
        let sides = Segments::new(&[(Side::Left, "Left"), (Side::Right, "Right")], side);
        if let Some(side) = widgets::named_row(ui, "To move", |ui| sides.show(ui, 180.0)) {
            frame.act(Action::SetFirst(side));
        }
    }
    let (computer, width) = (frame.game_state().computer(), ui.available_width());
    if let Some(against) =
        Segments::new(&[(false, "Two people"), (true, "Play the computer")], computer.is_some()).show(ui, width)
    {
        frame.act(Action::SetOpponent(against.then_some(Computer { skill: Skill::Perfect, seat: Player::Second })));
    }
    let Some(computer) = computer else { return };
    let skills = Segments::new(&[(Skill::Easy, "Easy"), (Skill::Perfect, "Perfect")], computer.skill);
    if let Some(skill) = widgets::named_row(ui, "It plays", |ui| skills.show(ui, 180.0)) {
        frame.act(Action::SetOpponent(Some(Computer { skill, ..computer })));
    }
    let sides = catalog::sides(&frame.game_state().line()[0]);
    let (question, [first, second]) = sides.map_or(("Who starts", ["You", "Computer"]), |sides| ("You are", sides));
    let options = [(Player::Second, first), (Player::First, second)];
    let seats = Segments::new(&options, computer.seat);
    if let Some(seat) = widgets::named_row(ui, question, |ui| seats.show(ui, 180.0)) {
        frame.act(Action::SetOpponent(Some(Computer { seat, ..computer })));
    }
}
