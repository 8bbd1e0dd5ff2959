//! A panel a game: only the controls around its board.

use crate::kit::{Intent, Setting, View};
use egui::Ui;

type Panel = fn(&mut Ui, Setting) -> Option<Intent>;

/// Each shows nothing for a game that is not its own.
const PANELS: [Panel; 14] = [
    |ui, setting| crate::games::wythoff::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::rule::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::sprouts::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::sprouts::panel::brussels_controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::takeaway::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::nim::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::nim::panel::moore_controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::nim::panel::fibonacci_controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::kayles::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::poset::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::cat_and_mouse::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::wythoff::panel::wythoff_controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::chomp::panel::controls(ui, &View::new(setting)?),
    |ui, setting| crate::games::hackenbush::panel::controls(ui, &View::new(setting)?),
];

pub fn controls(ui: &mut Ui, setting: Setting) -> Option<Intent> {
    PANELS.iter().find_map(|panel| panel(ui, setting))
}
