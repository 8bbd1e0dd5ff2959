//! The row above the board: which picture, which explanations, and the scale of values.

use super::bars;
use super::commands::Command;
use super::frame::FrameContext;
use crate::catalog::lone_entry;
use crate::figure::Figure;
use crate::kit::OverlayName;
use crate::kit::lattice::slices;
use crate::kit::{InteractiveFigure, Level, ViewKind, legend};
use crate::session::Action;
use crate::session::GameSession;
use crate::widgets;
use crate::widgets::paint::paint_small;
use crate::widgets::placement::to_figure;
use crate::widgets::style::PADDING;
use egui::{Align, Layout, Rect, Ui, vec2};

/// Returns whether there was room for the scale of values.
pub fn show(ui: &mut Ui, area: Rect, board: &InteractiveFigure, frame: &mut FrameContext) -> bool {
    let row = area.shrink2(vec2(PADDING, 0.0)).with_min_y(area.top() + 8.0);
    let end = widgets::within(ui, "toolbar", row, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        views(ui, frame);
        tools(ui, board, frame);
        if frame.game_state().view_kind() == ViewKind::Graph
            && widgets::button(ui, "Edit this graph")
                .on_hover_text("Send this graph to the Game graph panel.")
                .clicked()
        {
            frame.command(Command::EditAsGraph);
        }
        // This comes and goes with the rules, so it stands last.
        explanations(ui, frame);
        ui.cursor().left()
    });
    let has_room = row.right() - end > 170.0;

    if let Some(largest) = board.largest_value
        && has_room
    {
        let (mut figure, left) = (Figure::default(), (end + 20.0).max(row.right() - 320.0));
        legend::scale(
            &mut figure,
            to_figure(Rect::from_x_y_ranges(left..=row.right(), row.top() + 8.0..=row.top() + 26.0)),
            largest,
        );
        paint_small(ui, &figure);
    }
    has_room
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
    let game = frame.game_state().game();
    let thermograph =
        (game.is_partizan() && game.why_no_value().is_none()).then_some((ViewKind::Thermograph, "Thermograph"));
    let heat = thermograph.and_then(|_| frame.visible().revealing_summands().thermograph(game).done().flatten());
    let featured = plot.or(entry.and_then(|entry| entry.featured_view));
    widgets::menu(ui, "View", |ui| {
        ui.set_width(240.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let common = [
            (ViewKind::Board, "Board"),
            (ViewKind::Graph, "Graph of all positions"),
            (ViewKind::Replies, "Each move and its answer"),
        ];
        for &(view_kind, title) in common.iter().chain(&thermograph).chain(entry.map_or(&[][..], |entry| entry.views)) {
            if widgets::list_row(ui, None, title, current == view_kind).clicked() {
                show_view(view_kind, frame);
            }
        }
        ui.separator();
        if widgets::list_row(ui, None, "Dark theme", ui.visuals().dark_mode).clicked() {
            frame.command(Command::ToggleTheme);
        }
    });
    let featured = match current {
        ViewKind::Graph | ViewKind::Replies => Some((ViewKind::Board, "Back to the board")),
        ViewKind::Gallery if entry.is_some_and(|entry| entry.rule_file.is_some()) => {
            Some((ViewKind::Board, "Back to the rules"))
        }
        _ => featured,
    };
    let is_offered = current == ViewKind::Thermograph || heat.is_some_and(|heat| heat.is_hot());
    for (view_kind, title) in featured.into_iter().chain(is_offered.then_some((ViewKind::Thermograph, "Thermograph"))) {
        if widgets::toggle(ui, title, current == view_kind).clicked() {
            show_view(if current == view_kind { ViewKind::Board } else { view_kind }, frame);
        }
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
    // A board that is no table of positions can still be cut into slices, and a conjecture tested there.
    let has_slices = lone_entry(state.game()).is_some_and(|entry| entry.views.contains(&slices::VIEW))
        && state.game().parts[0].numbers().is_none_or(|numbers| numbers.len() > 2);
    let has_conjecture = board.chart.is_some() || has_slices || is_open;
    let toggles_conjecture =
        has_conjecture && switch("Conjecture", is_open, "Guess the green positions, and see where that fails.");
    let view = &state.part_states()[0].view;
    if bars::line::applies(board, state)
        && switch("Line", view.line.is_some(), "Lay a line of your own along the greens.")
    {
        bars::line::set(if view.line.is_some() { None } else { bars::line::FIRST }, frame);
    }
    if toggles_conjecture {
        if !is_open && board.chart.is_none() {
            frame.act(Action::SetView(ViewKind::Slices));
        }
        frame.act(Action::Conjecture((!is_open).then(String::new)));
        bars::conjecture::focus(ui.ctx(), !is_open);
    }
}

fn is_open(overlay: &OverlayName, frame: &FrameContext) -> bool {
    frame.game_state().overlays().iter().any(|(name, _)| *name == overlay.name)
}

/// The explanations that hold for this game, or are open.
fn offered_explanations(frame: &FrameContext) -> Vec<&'static OverlayName> {
    let Some(explanations) = lone_entry(frame.game_state().game()).and_then(|entry| entry.explanations) else {
        return Vec::new();
    };
    let holds = |overlay: &OverlayName| explanations.applies(frame.renderer.context(0), overlay.name);
    explanations.overlays().iter().filter(|overlay| is_open(overlay, frame) || holds(overlay)).collect()
}

fn explanations(ui: &mut Ui, frame: &mut FrameContext) {
    if !offered_explanations(frame).is_empty() {
        widgets::menu(ui, "Explain", |ui| {
            ui.set_width(240.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            explanation_rows(ui, frame);
        });
    }
}

pub fn explanation_rows(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    for overlay in offered_explanations(frame) {
        let was_open = is_open(overlay, frame);
        if widgets::list_row(ui, None, overlay.title, was_open).clicked() {
            if matches!(
                state.view_kind(),
                ViewKind::Graph | ViewKind::Replies | ViewKind::Sequence | ViewKind::Gallery | ViewKind::Thermograph
            ) {
                frame.act(Action::SetView(ViewKind::Board));
            }
            frame.act(state.showing_overlay(overlay.name, u64::from(!was_open)));
        }
    }
}

/// Asks why the position on the board has its colour. A hidden colour stays hidden.
pub fn ask_why(frame: &mut FrameContext) {
    let (state, game) = (frame.game_state(), frame.game_state().game());
    let is_shown = frame.visible().outcome(game).done().is_some();
    let overlays = lone_entry(game).map_or(&[][..], |entry| entry.why_overlays);
    frame.act(if is_shown && !overlays.is_empty() && !game.is_over() && state.view_kind() == ViewKind::Board {
        Action::SetOverlays(overlays.iter().map(|&name| (name, 1)).collect())
    } else {
        Action::Why(is_shown.then(|| game.clone()))
    });
}
