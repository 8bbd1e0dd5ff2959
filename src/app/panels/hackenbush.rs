//! Tidying the trees.

use crate::app::widgets;
use crate::boards::{Drawing, Intent, View};
use crate::games::hackenbush::Hackenbush;
use egui::Ui;

pub fn controls(ui: &mut Ui, _: &View<Hackenbush>) -> Option<Intent> {
    widgets::button(ui, "Tidy the trees").clicked().then(|| Intent::Arrange(Drawing::default()))
}
