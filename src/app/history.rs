//! Whose turn it is, and the moves so far.

use super::frame::FrameContext;
use crate::figure::{Ink, TextStyle};
use crate::kit::explanation::mark_and_ink;
use crate::kit::{Mode, ViewKind};
use crate::session::{Action, Judgement, Player, judge, narration};
use crate::text::abridged;
use crate::widgets::style::{CONTROL_HEIGHT, PADDING};
use crate::{catalog, widgets};
use egui::{Align, Layout, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

/// Moves further than this from the one on the board are left out of the strip.
const MOVES_EITHER_SIDE: usize = 60;

pub fn show(ui: &mut Ui, area: Rect, hint: Option<&str>, frame: &mut FrameContext) {
    let (state, row) = (frame.game_state(), area.shrink2(vec2(PADDING, (area.height() - CONTROL_HEIGHT) / 2.0)));
    let (pill, mut rest) = row.split_left_right_at_x(row.left() + 150.0);
    let turn = match state.mode() {
        Mode::Play => narration::turn(state),
        Mode::Edit => "Editing".into(),
        Mode::Guess => "Guessing".into(),
    };
    // The two sides look different, so that a change of turn is seen without reading.
    let first_side =
        state.computer().map_or(state.to_move() == Player::First, |computer| computer.seat != state.to_move());
    let filled = state.mode() == Mode::Play && (first_side || state.winner().is_some());
    let (fill, ink) = if filled { (Ink::Indigo, Ink::Board) } else { (Ink::IndigoTint, Ink::Indigo) };
    ui.painter().rect_filled(pill, 16.0, crate::widgets::style::colour(ui, fill));
    widgets::write(ui, pill, &turn, TextStyle::new(14.0, ink).bold().centred());
    ui.interact(pill, egui::Id::unique("turn"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Status, true, &turn));

    rest.min.x += 12.0;
    if state.moves().is_empty() || hint.is_some() {
        let advice = match (state.mode(), state.view_kind()) {
            _ if let Some(hint) = hint => hint,
            (Mode::Guess, _) => "Click a position once for green, twice for red.",
            (_, ViewKind::Graph) => "Click a position to go there and open it. Right-click to ask why.",
            (_, ViewKind::Gallery) => "Click a bar to play from it.",
            (_, ViewKind::Replies) => "Click a move to play it.",
            (Mode::Play, ViewKind::Slices) => "Click an outlined cell to move. The slider changes the slice.",
            (_, ViewKind::Sequence) => "Drag the plot to pan, and the slider to set the width of the rows.",
            (Mode::Edit, _) if state.game().parts.len() > 1 => "Edit any board. × takes a part out of the sum.",
            (mode, _) => {
                catalog::lone_entry(state.game()).map_or("Move on any one board.", |entry| (entry.gestures)(mode))
            }
        };
        let fitting = TextStyle::body().inked(Ink::Quiet).fitted(advice, rest.width().into());
        widgets::write(ui, rest, advice, fitting);
        return;
    }
    rest.max.x = widgets::within(ui, "restart", rest, Layout::right_to_left(Align::Center), |ui| {
        let button = widgets::button(ui, "Restart");
        if button.clicked() {
            frame.act(Action::PlayAgain);
        }
        button.rect.left() - 10.0
    });
    widgets::within(ui, "history", rest.with_max_y(area.bottom()), Layout::top_down(Align::Min), |ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().animated(false).show(ui, |ui| ui.horizontal(|ui| chips(ui, frame)));
    });
}

fn chips(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    let moved = widgets::has_changed(ui, "move in view", (frame.workspace.current(), state.shown(), state.level()));
    ui.spacing_mut().item_spacing.x = 6.0;
    let nearby = state.shown().saturating_sub(MOVES_EITHER_SIDE).max(1)
        ..=state.moves().len().min(state.shown() + MOVES_EITHER_SIDE);
    for moves in [0].into_iter().chain(nearby) {
        let response = chip(ui, moves, frame);
        if moved && moves == state.shown() {
            // An earlier move is scrolled to the left edge, so that the move after it is in view too.
            response.scroll_to_me((moves < state.moves().len()).then_some(Align::Min));
        }
        if response.clicked() {
            frame.act(Action::Revisit(moves));
        }
    }
}

/// The chip for the position after this many moves.
fn chip(ui: &mut Ui, moves: usize, frame: &FrameContext) -> egui::Response {
    let (state, visible) = (frame.game_state(), frame.visible());
    let last = moves.checked_sub(1);
    let text = last.map_or("Start".into(), |index| {
        let who = narration::name(state, Player::after(index)).trim_start_matches("Player ");
        let who = if narration::names_its_mover(state.game()) { String::new() } else { format!("{who}: ") };
        format!("{moves}. {who}{}", abridged(&catalog::move_text(&state.line()[index], &state.moves()[index]), 30))
    });
    let blunder = last.filter(|&index| judge(state, index, visible).done() == Some(Judgement::Blunder));
    let mark = visible.outcome(&state.line()[moves]).done().map(|outcome| mark_and_ink(outcome).0);
    let lost = blunder.map(|index| narration::thrown_away(&state.line()[index], visible));
    let name = lost.map_or(text.clone(), |lost| format!("{text}, which threw a {lost} away"));
    let indent = if mark.is_some() { 30.0 } else { 11.0 };
    let response = widgets::next_pressable(
        ui,
        vec2(TextStyle::body().width(&text) as f32 + indent + 11.0, CONTROL_HEIGHT),
        &name,
        Some(moves == state.shown()),
    );
    let (fill, edge, ink) = match blunder {
        Some(_) => (Ink::BlunderTint, Ink::Blunder, Ink::Blunder),
        None => (Ink::Card, Ink::Line, if moves > state.shown() { Ink::Quiet } else { Ink::Text }),
    };
    widgets::card_background(ui, response.rect, fill, if response.hovered() { Ink::Indigo } else { edge });
    if moves == state.shown() {
        ui.painter().rect_stroke(
            response.rect,
            8.0,
            (2.0, crate::widgets::style::colour(ui, Ink::Indigo)),
            egui::StrokeKind::Inside,
        );
    }
    widgets::picture(ui, response.rect.left_center() + vec2(17.0, 0.0), |figure, centre| match (blunder, mark) {
        (Some(_), _) => figure.warning(centre, 15.0),
        (None, Some(mark)) => figure.mark(centre, 15.0, mark),
        (None, None) => {}
    });
    widgets::write(ui, response.rect.with_min_x(response.rect.left() + indent), &text, TextStyle::body().inked(ink));
    response.on_hover_ui(|ui| {
        let before = blunder.map(|index| &state.line()[index]);
        let better =
            before.and_then(|game| Some(catalog::move_text(game, visible.winning_moves(game).done()?.first()?)));
        ui.label(better.map_or("Go back to this position".into(), |better| {
            format!("This threw a win away: “{better}” would have won.")
        }));
    })
}
