//! The side panel of both games: which game, how many spots or crosses, and a button for a hint.

use super::board::most_placed;
use super::brussels::rules::{Brussels, Crosses};
use super::rules::{Lands, Sprouts};
use crate::kit::{Intent, PartState, View};
use crate::solver::Part;
use crate::widgets;
use crate::widgets::fields::stepper;
use egui::Ui;

fn start_controls(ui: &mut Ui, has_crosses: bool, count: u64) -> Option<Intent> {
    let chosen = widgets::choice(ui, "Rules", &[super::ENTRY.title, super::brussels::ENTRY.title], has_crosses.into());
    let name = if has_crosses { "Crosses" } else { "Spots" };
    let counted = stepper(ui, name, count, 1..=most_placed(has_crosses) as u64);
    let (has_crosses, count) = chosen.map(|index| (index == 1, count)).or(counted.map(|count| (has_crosses, count)))?;
    let count = count.clamp(1, most_placed(has_crosses) as u64);
    let part = if has_crosses {
        Part::new(Brussels, Crosses { count, played: 0 })
    } else {
        Part::new(Sprouts, Lands::fresh(count as usize))
    };
    Some(Intent::Edit(part, Some(PartState::default().into())))
}

pub fn controls(ui: &mut Ui, view: &View<Sprouts>) -> Option<Intent> {
    let start = start_controls(ui, false, view.sized_for.lives().div_ceil(3) as u64);
    let hint = ui.add_enabled_ui(view.playable, |ui| widgets::button(ui, "Show me a winning move")).inner;
    start.or(hint.clicked().then_some(Intent::Hint))
}

pub fn brussels_controls(ui: &mut Ui, view: &View<Brussels>) -> Option<Intent> {
    start_controls(ui, true, view.at.count)
}
