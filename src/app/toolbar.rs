//! The row above the board: which picture, which explanations, and the scale of values.

use super::commands::Command;
use super::frame::Frame;
use super::graph_files::GraphCommand;
use crate::catalog::lone_kind;
use crate::figure::Figure;
use crate::kit::{Lens, Level, Sketch, legend};
use crate::session::{Action, pin};
use crate::widgets::paint::paint_small;
use crate::widgets::placement::to_figure;
use crate::widgets::style::PADDING;
use crate::widgets::{self, Segments};
use egui::{Align, Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, area: Rect, board: &Sketch, frame: &mut Frame) {
    let row = area.shrink2(vec2(PADDING, 0.0)).with_min_y(area.top() + 8.0);
    let end = widgets::within(ui, "toolbar", row, Layout::left_to_right(Align::Center), |ui| {
        let plot = frame.showing.heap_table().map(|_| (Lens::Sequence, "Plot"));
        let lenses = [(Lens::Board, "Board")]
            .into_iter()
            .chain(plot)
            .chain([(Lens::Graph, "Graph"), (Lens::Replies, "Replies")]);
        if let Some(lens) = Segments::new(&lenses.collect::<Vec<_>>(), frame.stage().lens()).show(ui, 0.0) {
            frame.act(Action::SetLens(lens));
            // The plot is of values, and of all of them.
            if lens == Lens::Sequence && frame.stage().level() > Level::Hide {
                frame.act(Action::SetStep(None));
                frame.act(Action::SetLevel(Level::Values));
            }
        }
        let explain = widgets::button(ui, "Explain ▾");
        egui::Popup::menu(&explain).show(|ui| explanations(ui, frame));
        let is_open = frame.stage().conjecture().is_some();
        if (board.chart.is_some() || is_open)
            && widgets::toggle(ui, "Conjecture", is_open)
                .on_hover_text("Guess the green positions, and see where that fails.")
                .clicked()
        {
            frame.act(Action::Conjecture((!is_open).then(String::new)));
            super::conjecture_bar::focus(ui.ctx(), !is_open);
        }
        if frame.stage().lens() == Lens::Graph
            && widgets::button(ui, "Edit it").on_hover_text("Send this graph to the Game graph panel.").clicked()
        {
            frame.command(Command::Graph(GraphCommand::Edit));
        }
        ui.cursor().left()
    });
    if let Some(largest) = board.largest_value.filter(|_| row.right() - end > 150.0) {
        let (mut figure, left) = (Figure::default(), (end + 20.0).max(row.right() - 320.0));
        legend::scale(
            &mut figure,
            to_figure(Rect::from_x_y_ranges(left..=row.right(), row.top() + 8.0..=row.top() + 26.0)),
            largest,
        );
        paint_small(ui, &figure);
    }
}

fn explanations(ui: &mut Ui, frame: &mut Frame) {
    let stage = frame.stage();
    ui.set_width(240.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let is_coloured = frame.insight().outcome(stage.game()).done().is_some();
    if ui.add_enabled_ui(is_coloured, |ui| widgets::list_row(ui, None, "Why this colour?", false)).inner.clicked() {
        ask_why(frame);
    }
    if pin::beside(stage).is_some()
        && widgets::list_row(ui, None, "Show the pinned one beside", stage.lens() == Lens::Beside).clicked()
    {
        frame.act(Action::SetLens(if stage.lens() == Lens::Beside { Lens::Board } else { Lens::Beside }));
    }
    let Some(kind) = lone_kind(stage.game()) else { return };
    for overlay in kind.overlays() {
        let (own, mut others): (Vec<_>, Vec<_>) = stage.overlays().iter().partition(|(name, _)| *name == overlay.name);
        if widgets::list_row(ui, None, overlay.title, !own.is_empty()).clicked() {
            others.extend(own.is_empty().then_some((overlay.name, 1)));
            if matches!(stage.lens(), Lens::Graph | Lens::Replies | Lens::Sequence) {
                frame.act(Action::SetLens(Lens::Board));
            }
            frame.act(Action::SetOverlays(others));
        }
    }
    if !kind.lenses().is_empty() {
        ui.separator();
    }
    for &(lens, title) in kind.lenses() {
        if widgets::list_row(ui, None, title, stage.lens() == lens).clicked() {
            frame.act(Action::SetLens(if stage.lens() == lens { Lens::Board } else { lens }));
        }
    }
}

/// Asks why of the position on the board. It uncovers nothing: only a colour on show has a why.
pub fn ask_why(frame: &mut Frame) {
    frame.act(Action::Why(
        Some(frame.stage().game().clone()).filter(|game| frame.insight().outcome(game).done().is_some()),
    ));
}
