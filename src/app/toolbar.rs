//! The row above the board: which picture, which explanations, and the scale of values.

use super::commands::Command;
use super::frame::FrameContext;
use super::line_bar;
use crate::catalog::lone_entry;
use crate::figure::Figure;
use crate::kit::{InteractiveFigure, Level, ViewKind, legend};
use crate::session::Action;
use crate::session::GameSession;
use crate::widgets::paint::paint_small;
use crate::widgets::placement::to_figure;
use crate::widgets::style::CONTROL_HEIGHT;
use crate::widgets::style::PADDING;
use crate::widgets::{self};
use egui::{Align, Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, area: Rect, board: &InteractiveFigure, frame: &mut FrameContext) {
    let row = area.shrink2(vec2(PADDING, 0.0)).with_min_y(area.top() + 8.0);
    let end = widgets::within(ui, "toolbar", row, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        views(ui, frame);
        let explain = widgets::button(ui, "Explain ▾");
        egui::Popup::menu(&explain).show(|ui| explanations(ui, frame));
        tools(ui, board, frame);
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

fn show_view(view_kind: ViewKind, frame: &mut FrameContext) {
    frame.act(Action::SetView(view_kind));
    // The plot shows values, so choosing it uncovers them all.
    if view_kind == ViewKind::Sequence && frame.game_state().level() > Level::Hide {
        frame.act(Action::SetStep(None));
        frame.act(Action::SetLevel(Level::Values));
    }
}

/// A menu of all the pictures of the game, and a button for its second picture or for the way back to the board.
fn views(ui: &mut Ui, frame: &mut FrameContext) {
    let (entry, current) = (lone_entry(frame.game_state().game()), frame.game_state().view_kind());
    let plot = frame.renderer.heap_table().map(|_| (ViewKind::Sequence, "Plot"));
    let featured = plot.or(entry.and_then(|entry| entry.featured_view));
    egui::Popup::menu(&widgets::button(ui, "View ▾")).show(|ui| {
        ui.set_width(240.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let common = [
            (ViewKind::Board, "Board"),
            (ViewKind::Graph, "Graph of all positions"),
            (ViewKind::Replies, "Each move and its answer"),
        ];
        for &(view_kind, title) in common.iter().chain(entry.map_or(&[][..], |entry| entry.views)) {
            if widgets::list_row(ui, None, title, current == view_kind).clicked() {
                show_view(view_kind, frame);
            }
        }
    });
    if let Some((view_kind, title)) = featured
        && widgets::toggle(ui, title, current == view_kind).clicked()
    {
        show_view(if current == view_kind { ViewKind::Board } else { view_kind }, frame);
    }
}

/// The switches that each open a bar above the board.
fn tools(ui: &mut Ui, board: &InteractiveFigure, frame: &mut FrameContext) {
    let state = frame.game_state();
    let mut switch =
        |name: &str, is_on: bool, advice: &str| widgets::toggle(ui, name, is_on).on_hover_text(advice).clicked();
    if switch("Compare", state.pinned().is_some(), "See what changes with the rules, or whether two games are equal.") {
        let before = frame.session().map_or(state.game(), GameSession::before_rule_changes);
        frame.act(Action::Pin(state.pinned().is_none().then(|| before.clone())));
    }
    let is_open = state.conjecture().is_some();
    let has_conjecture = board.chart.is_some() || is_open;
    let toggles_conjecture =
        has_conjecture && switch("Conjecture", is_open, "Guess the green positions, and see where that fails.");
    let view = &state.part_states()[0].view;
    if line_bar::applies(board, state)
        && switch("Line", view.line.is_some(), "Lay a line of your own along the greens.")
    {
        line_bar::set(if view.line.is_some() { None } else { line_bar::FIRST }, frame);
    }
    if toggles_conjecture {
        frame.act(Action::Conjecture((!is_open).then(String::new)));
        super::conjecture_bar::focus(ui.ctx(), !is_open);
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
    let Some(entry) = lone_entry(state.game()) else { return };
    for overlay in entry.overlays() {
        let (own, mut others): (Vec<_>, Vec<_>) = state.overlays().iter().partition(|(name, _)| *name == overlay.name);
        if widgets::list_row(ui, None, overlay.title, !own.is_empty()).clicked() {
            others.extend(own.is_empty().then_some((overlay.name, 1)));
            if matches!(state.view_kind(), ViewKind::Graph | ViewKind::Replies | ViewKind::Sequence | ViewKind::Gallery)
            {
                frame.act(Action::SetView(ViewKind::Board));
            }
            frame.act(Action::SetOverlays(others));
        }
    }
}

/// Lays a bar along the top of an area, with buttons from the right and then a field in what they leave. Returns the
/// area below it.
pub fn bar(
    ui: &mut Ui,
    name: &str,
    area: Rect,
    frame: &mut FrameContext,
    buttons: impl FnOnce(&mut Ui, &mut FrameContext),
    field: impl FnOnce(&mut Ui, &mut FrameContext),
) -> Rect {
    let inner = area.shrink2(vec2(PADDING, 0.0)).with_min_y(area.top() + 6.0);
    let right = widgets::within(
        ui,
        (name, "buttons"),
        inner.with_max_y(inner.top() + CONTROL_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            buttons(ui, frame);
            ui.cursor().right()
        },
    );
    let bottom = widgets::within(ui, (name, "field"), inner.with_max_x(right), Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        field(ui, frame);
        ui.min_rect().bottom()
    });
    area.with_min_y(bottom.min(area.center().y))
}

/// Asks why the position on the board has its colour. A hidden colour stays hidden.
pub fn ask_why(frame: &mut FrameContext) {
    frame.act(Action::Why(
        Some(frame.game_state().game().clone()).filter(|game| frame.visible().outcome(game).done().is_some()),
    ));
}
