//! A panel a game: only the controls around its board.

use crate::kit::{DrawContext, Intent, View};
use egui::Ui;

type Panel = fn(&mut Ui, DrawContext) -> Option<Intent>;

/// Each shows nothing for a game that is not its own.
const PANELS: [Panel; 14] = [
    |ui, context| crate::games::wythoff::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::rule::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::sprouts::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::sprouts::panel::brussels_controls(ui, &View::new(context)?),
    |ui, context| crate::games::takeaway::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::nim::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::nim::panel::moore_controls(ui, &View::new(context)?),
    |ui, context| crate::games::nim::panel::fibonacci_controls(ui, &View::new(context)?),
    |ui, context| crate::games::kayles::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::poset::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::cat_and_mouse::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::wythoff::panel::wythoff_controls(ui, &View::new(context)?),
    |ui, context| crate::games::chomp::panel::controls(ui, &View::new(context)?),
    |ui, context| crate::games::hackenbush::panel::controls(ui, &View::new(context)?),
];

pub fn controls(ui: &mut Ui, context: DrawContext) -> Option<Intent> {
    PANELS.iter().find_map(|panel| panel(ui, context))
}
