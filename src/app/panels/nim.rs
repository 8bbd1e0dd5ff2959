//! The number of heaps.

use crate::app::fields::stepper;
use crate::boards::{Intent, View};
use crate::games::nim::Nim;
use crate::games::text::LONGEST_LIST;
use egui::Ui;

pub fn controls(ui: &mut Ui, view: &View<Nim>) -> Option<Intent> {
    let count = stepper(ui, "Heaps", view.at.len() as u64, 1..=LONGEST_LIST as u64)?;
    let mut heaps = view.at.clone();
    heaps.resize(count as usize, 3);
    view.setting_up()(heaps)
}
