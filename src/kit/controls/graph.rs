//! The buttons of a game that is played on a graph.

use crate::kit::graph_editor::{HasLayout, Layout};
use crate::kit::{FileKind, Intent, OnGraph, View};
use crate::widgets;
use egui::Ui;

pub fn buttons<G: OnGraph>(ui: &mut Ui, view: &View<G>) -> Option<Intent> {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let open = widgets::button(ui, "Open…").clicked().then_some(Intent::Open(FileKind::Graph));
        let save = widgets::button(ui, "Save as DOT…").clicked().then_some(Intent::Save(FileKind::Graph));
        let tidy = widgets::button(ui, "Tidy").on_hover_text("Lay the graph out afresh.").clicked();
        open.or(save).or(tidy.then(|| Intent::Arrange(view.board_state().with_layout(Layout::default()).into())))
    });
    row.inner
}
