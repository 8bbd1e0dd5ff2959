//! The row above the board: which picture, which explanations, and the scale of values.

use super::commands::Command;
use super::frame::FrameContext;
use crate::catalog::lone_entry;
use crate::figure::Figure;
use crate::kit::{InteractiveFigure, Level, ViewKind, legend};
use crate::session::{Action, pin};
use crate::widgets::paint::paint_small;
use crate::widgets::placement::to_figure;
use crate::widgets::style::PADDING;
use crate::widgets::{self, Segments};
use egui::{Align, Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, area: Rect, board: &InteractiveFigure, frame: &mut FrameContext) {
    let row = area.shrink2(vec2(PADDING, 0.0)).with_min_y(area.top() + 8.0);
    let end = widgets::within(ui, "toolbar", row, Layout::left_to_right(Align::Center), |ui| {
        let plot = frame.renderer.heap_table().map(|_| (ViewKind::Sequence, "Plot"));
        let view_kinds = [(ViewKind::Board, "Board")]
            .into_iter()
            .chain(plot)
            .chain([(ViewKind::Graph, "Graph"), (ViewKind::Replies, "Replies")]);
        if let Some(view_kind) =
            Segments::new(&view_kinds.collect::<Vec<_>>(), frame.game_state().view_kind()).show(ui, 0.0)
        {
            frame.act(Action::SetView(view_kind));
            // The plot shows values, so choosing it uncovers them all.
            if view_kind == ViewKind::Sequence && frame.game_state().level() > Level::Hide {
                frame.act(Action::SetStep(None));
                frame.act(Action::SetLevel(Level::Values));
            }
        }
        let explain = widgets::button(ui, "Explain ▾");
        egui::Popup::menu(&explain).show(|ui| explanations(ui, frame));
        let is_open = frame.game_state().conjecture().is_some();
        if (board.chart.is_some() || is_open)
            && widgets::toggle(ui, "Conjecture", is_open)
                .on_hover_text("Guess the green positions, and see where that fails.")
                .clicked()
        {
            frame.act(Action::Conjecture((!is_open).then(String::new)));
            super::conjecture_bar::focus(ui.ctx(), !is_open);
        }
        if frame.game_state().view_kind() == ViewKind::Graph
            && widgets::button(ui, "Edit it").on_hover_text("Send this graph to the Game graph panel.").clicked()
        {
            frame.command(Command::EditAsGraph);
        }
        ui.cursor().left()
    });
    if let Some(largest) = board.largest_value
        && row.right() - end > 150.0
    {
        let (mut figure, left) = (Figure::default(), (end + 20.0).max(row.right() - 320.0));
        legend::scale(
            &mut figure,
            to_figure(Rect::from_x_y_ranges(left..=row.right(), row.top() + 8.0..=row.top() + 26.0)),
            largest,
        );
        paint_small(ui, &figure);
    }
}

fn explanations(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    ui.set_width(240.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let is_coloured = frame.visible().outcome(state.game()).done().is_some();
    if widgets::clicked_if_enabled(ui, is_coloured, |ui| widgets::list_row(ui, None, "Why this colour?", false)) {
        ask_why(frame);
    }
    if pin::beside(state).is_some()
        && widgets::list_row(ui, None, "Show the pinned one beside", state.view_kind() == ViewKind::Beside).clicked()
    {
        frame.act(Action::SetView(if state.view_kind() == ViewKind::Beside {
            ViewKind::Board
        } else {
            ViewKind::Beside
        }));
    }
    let Some(entry) = lone_entry(state.game()) else { return };
    for overlay in entry.overlays() {
        let (own, mut others): (Vec<_>, Vec<_>) = state.overlays().iter().partition(|(name, _)| *name == overlay.name);
        if widgets::list_row(ui, None, overlay.title, !own.is_empty()).clicked() {
            others.extend(own.is_empty().then_some((overlay.name, 1)));
            if matches!(state.view_kind(), ViewKind::Graph | ViewKind::Replies | ViewKind::Sequence) {
                frame.act(Action::SetView(ViewKind::Board));
            }
            frame.act(Action::SetOverlays(others));
        }
    }
    if !entry.views.is_empty() {
        ui.separator();
    }
    for &(view_kind, title) in entry.views {
        if widgets::list_row(ui, None, title, state.view_kind() == view_kind).clicked() {
            frame.act(Action::SetView(if state.view_kind() == view_kind { ViewKind::Board } else { view_kind }));
        }
    }
}

/// Asks why the position on the board has its colour. A hidden colour stays hidden.
pub fn ask_why(frame: &mut FrameContext) {
    frame.act(Action::Why(
        Some(frame.game_state().game().clone()).filter(|game| frame.visible().outcome(game).done().is_some()),
    ));
}
