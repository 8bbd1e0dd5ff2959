//! The buttons of a game that is played on a graph.

use crate::kit::graph_editor::{HasLayout, Layout};
use crate::kit::{FileKind, Intent, OnGraph, View};
use crate::widgets;
use egui::Ui;

pub fn buttons<G: OnGraph>(ui: &mut Ui, view: &View<G>) -> Option<Intent> {
    let menu = widgets::menu(ui, "The drawing", |ui| {
        ui.set_width(200.0);
        let tidy = widgets::menu_row(ui, "Lay it out afresh").clicked();
        let open = widgets::menu_row(ui, "Open a graph…").clicked().then_some(Intent::Open(FileKind::Graph));
        let save = widgets::menu_row(ui, "Save as DOT…").clicked().then_some(Intent::Save(FileKind::Graph));
        open.or(save).or(tidy.then(|| Intent::Arrange(view.board_state().with_layout(Layout::default()).into())))
    });
    menu?
}
