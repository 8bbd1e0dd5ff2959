//! The moves so far: as many whole chips as fit, and a menu of them all.

use super::frame::FrameContext;
use crate::figure::{Ink, TextStyle};
use crate::kit::explanation::mark_and_ink;
use crate::session::GameState;
use crate::session::{Action, Judgement, Player, judge, narration};
use crate::widgets::style::CONTROL_HEIGHT;
use crate::{catalog, widgets};
use egui::{Align, Layout, Rect, ScrollArea, Ui, vec2};

/// Moves further than this from the one on the board are left out of the menu.
const MOVES_EITHER_SIDE: usize = 60;
const GAP: f32 = 4.0;
/// More letters than fit any chip.
const LONGEST_WORDS: usize = 200;
const MENU_WIDTH: f32 = 76.0;
/// What a chip needs beside its words.
const CHIP_MARGIN: f32 = 41.0;

fn words(state: &GameState, moves: usize) -> String {
    let Some(index) = moves.checked_sub(1) else { return "Start".into() };
    let who = narration::name(state, Player::after(index)).trim_start_matches("Player ");
    let who = if narration::names_its_mover(state.game()) { String::new() } else { format!("{who}: ") };
    let words = catalog::move_text(&state.line()[index], &state.moves()[index]);
    format!("{moves}. {who}{}", crate::text::abridged(&words, LONGEST_WORDS))
}

/// The text, or as many of its words as fit.
fn whole_words(text: &str, width: f32) -> String {
    let fits = |text: &String| TextStyle::body().width(text) as f32 <= width + 0.5;
    let shorter = text.rmatch_indices(' ').map(|(end, _)| format!("{} …", &text[..end]));
    [text.to_owned()].into_iter().chain(shorter).find(fits).unwrap_or_default()
}

pub fn show(ui: &mut Ui, area: Rect, frame: &mut FrameContext) {
    let state = frame.game_state();
    let (shown, last) = (state.shown(), state.moves().len());
    let width = |moves: usize| TextStyle::body().width(&words(state, moves)) as f32 + CHIP_MARGIN + GAP;
    let has_menu = last > 12 || (0..=last).map(width).sum::<f32>() > area.width();
    let room = area.width() - if has_menu { MENU_WIDTH + GAP } else { 0.0 };

    // Beside the move on the board come the next one, then earlier ones, then later ones.
    let (mut first, mut end, mut left) = (shown, shown + 1, room - width(shown));
    for moves in [shown + 1].into_iter().chain((0..shown).rev().take(12)).chain(shown + 2..shown + 12) {
        if moves <= last && (moves == end || moves + 1 == first) && width(moves) <= left {
            left -= width(moves);
            first = first.min(moves);
            end = end.max(moves + 1);
        }
    }
    widgets::within(ui, "history", area, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        if has_menu {
            widgets::menu(ui, "Moves", |ui| menu(ui, frame));
        }
        for moves in first..end {
            chip(ui, moves, (width(moves) - GAP).min(room), frame);
        }
    });
}

fn menu(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    let nearby = state.shown().saturating_sub(MOVES_EITHER_SIDE).max(1)
        ..=state.moves().len().min(state.shown() + MOVES_EITHER_SIDE);
    ui.spacing_mut().item_spacing.y = GAP;
    ScrollArea::vertical().max_height(400.0).min_scrolled_height(400.0).show(ui, |ui| {
        for moves in [0].into_iter().chain(nearby) {
            chip(ui, moves, 340.0, frame);
        }
    });
}

/// The chip for the position after this many moves.
fn chip(ui: &mut Ui, moves: usize, width: f32, frame: &mut FrameContext) {
    let (state, visible) = (frame.game_state(), frame.visible());
    let (text, last) = (words(state, moves), moves.checked_sub(1));
    if width < CHIP_MARGIN + TextStyle::body().width(&text).min(70.0) as f32 - 1.0 {
        return;
    }
    let blunder = last.filter(|&index| judge(state, index, visible).done() == Some(Judgement::Blunder));
    let mark = visible.outcome(&state.line()[moves]).done().map(|outcome| mark_and_ink(outcome).0);
    let lost = blunder.map(|index| narration::thrown_away(&state.line()[index], visible));
    let name = lost.map_or(text.clone(), |lost| format!("{text}, which threw a {lost} away"));
    let indent = if mark.is_some() { 30.0 } else { 20.0 };
    let response = widgets::next_pressable(ui, vec2(width, CONTROL_HEIGHT), &name, Some(moves == state.shown()));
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
    widgets::write(
        ui,
        response.rect.with_min_x(response.rect.left() + indent),
        &whole_words(&text, width - CHIP_MARGIN),
        TextStyle::body().inked(ink),
    );
    if response.clicked() {
        frame.act(Action::Revisit(moves));
    }
    response.on_hover_ui(|ui| {
        let before = blunder.map(|index| &state.line()[index]);
        let better =
            before.and_then(|game| Some(catalog::move_text(game, visible.winning_moves(game).done()?.first()?)));
        ui.label(better.map_or(format!("{text}. Click to look at this position."), |better| {
            format!("This threw a win away: “{better}” would have won.")
        }));
    });
}
