//! A panel a game: only the controls around its board.

mod cat_and_mouse;
mod chomp;
mod hackenbush;
mod heaps;
mod kayles;
mod lattice;
mod nim;
mod poset;
mod rule;
mod sprouts;
pub mod sum;
mod takeaway;

use crate::boards::{Intent, Setting, View};
use egui::Ui;

type Panel = fn(&mut Ui, Setting) -> Option<Intent>;

/// Each shows nothing for a game that is not its own.
const PANELS: [Panel; 14] = [
    |ui, setting| lattice::controls(ui, &View::new(setting)?),
    |ui, setting| rule::controls(ui, &View::new(setting)?),
    |ui, setting| sprouts::controls(ui, &View::new(setting)?),
    |ui, setting| sprouts::brussels_controls(ui, &View::new(setting)?),
    |ui, setting| takeaway::controls(ui, &View::new(setting)?),
    |ui, setting| nim::controls(ui, &View::new(setting)?),
    |ui, setting| nim::moore_controls(ui, &View::new(setting)?),
    |ui, setting| nim::fibonacci_controls(ui, &View::new(setting)?),
    |ui, setting| kayles::controls(ui, &View::new(setting)?),
    |ui, setting| poset::controls(ui, &View::new(setting)?),
    |ui, setting| cat_and_mouse::controls(ui, &View::new(setting)?),
    |ui, setting| lattice::wythoff_controls(ui, &View::new(setting)?),
    |ui, setting| chomp::controls(ui, &View::new(setting)?),
    |ui, setting| hackenbush::controls(ui, &View::new(setting)?),
];

pub fn controls(ui: &mut Ui, setting: Setting) -> Option<Intent> {
    PANELS.iter().find_map(|panel| panel(ui, setting))
}
