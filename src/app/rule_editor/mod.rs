//! The editor for a rule file, shown beside the board, with the language's help or a move's pictures under it.

mod highlighting;
mod sketch;

use super::frame::FrameContext;
use super::help::language;
use crate::catalog::rule_files;
use crate::figure::{Face, Ink, TextStyle};
use crate::kit::rule_file::State;
use crate::kit::{FileKind, Intent, Pointing, ViewKind};
use crate::language::{LONGEST_FILE, RuleKind};
use crate::session::Action;
use crate::text::{TextError, capitalised, files};
use crate::widgets;
use crate::widgets::style::{CONTROL_HEIGHT, PADDING, font};
use egui::{Align, Layout, Rect, ScrollArea, TextEdit, Ui, vec2};

const GAP: f32 = 6.0;

macro_rules! templates {
    ($($title:literal: $file:literal),+) => {
        [$(($title, include_str!(concat!("../../../assets/templates/", $file, ".rule")))),+]
    };
}

const TEMPLATES: [(&str, &str); 7] = templates! {
    "One heap": "heap", "Two piles": "piles", "Left and Right": "sides", "Pieces that split": "pieces",
    "Numbers on a blackboard": "numbers", "Piles in a row": "row", "A board": "board"
};

/// Shows the editor on the left of `area`, if the user wrote the game's rules. Returns the area left for the board.
pub fn show(ui: &mut Ui, area: Rect, frame: &mut FrameContext) -> Rect {
    let state = frame.game_state();
    let own = state.game().lone_part().and_then(|part| Some((part, rule_files::rule_text(part)?)));
    let Some((part, rules)) = own.filter(|_| state.view_kind() != ViewKind::Gallery) else { return area };
    let draft = &state.part_states()[0].board.get::<State>().draft;
    let (text, mistake) =
        (draft.as_ref().unwrap_or(&rules.text), draft.as_ref().and_then(|draft| rule_files::mistake_in(draft)));
    let (column, rest) = area.split_left_right_at_x(area.left() + (area.width() * 0.42).clamp(250.0, 420.0));
    let column = Rect::from_min_max(column.min + vec2(PADDING, 8.0), column.max - vec2(0.0, 4.0));
    let (column, buttons) = column.split_top_bottom_at_y(column.bottom() - CONTROL_HEIGHT);
    let kind = RuleKind::of(text);
    let is_drawing = kind == RuleKind::Board && sketch::is_open(ui);
    let (text_area, below) =
        column.split_top_bottom_at_y(column.bottom() - if is_drawing { sketch::HEIGHT } else { column.height() * 0.4 });

    let typed = text_field(ui, text_area, text, mistake.as_ref(), frame);
    let drawn =
        widgets::within(ui, "under the rules", below.shrink2(vec2(2.0, GAP)), Layout::top_down(Align::Min), |ui| {
            ui.shrink_clip_rect(below.shrink2(vec2(0.0, GAP - 2.0)));
            ui.spacing_mut().extra_text_line_spacing = 1.0;
            if is_drawing {
                return sketch::show(ui, text);
            }
            ScrollArea::vertical().id_salt(kind as u8).auto_shrink(false).show(ui, |ui| {
                if let Some(mistake) = &mistake {
                    widgets::label(ui, capitalised(&mistake.to_string()) + ".", TextStyle::body().inked(Ink::Blunder));
                }
                language::reminder(ui, text);
            });
            None
        });
    if let Some(text) = typed.or(drawn) {
        frame.act(Action::Board(0, rule_files::rewritten(part, files::with_every_break_a_line(&text))));
    }
    widgets::within(ui, "rule buttons", buttons, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        menus(ui, frame);
        if kind == RuleKind::Board
            && widgets::toggle(ui, "Draw", is_drawing).on_hover_text("Paint a move's two pictures.").clicked()
        {
            sketch::set_open(ui, !is_drawing);
        }
    });
    rest
}

/// Returns the text if it was changed.
fn text_field(
    ui: &mut Ui,
    area: Rect,
    text: &str,
    mistake: Option<&TextError>,
    frame: &mut FrameContext,
) -> Option<String> {
    widgets::card_background(ui, area, Ink::Card, if mistake.is_some() { Ink::Blunder } else { Ink::Line });
    let mut layouter = |ui: &Ui, shown: &dyn egui::TextBuffer, width: f32| {
        let wrong = mistake.filter(|_| shown.as_str() == text).map(|mistake| mistake.place.clone());
        let mut job = highlighting::highlighted(ui, shown.as_str(), wrong);
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let (inner, mut edited) = (area.shrink(9.0), text.to_owned());
    let output = widgets::within(ui, "rule text", inner, Layout::top_down(Align::Min), |ui| {
        let field = TextEdit::multiline(&mut edited)
            .id(egui::Id::unique("rules"))
            .font(font(13.0, Face::Mono))
            .frame(egui::Frame::NONE);
        let field =
            field.desired_width(inner.width()).min_size(inner.size()).char_limit(LONGEST_FILE).layouter(&mut layouter);
        ScrollArea::vertical().show(ui, |ui| field.show(ui)).inner
    });
    let response = output.response.response.accessible_name("The rules");
    if let Some(pointer) = response.hover_pos().filter(|_| mistake.is_none())
        && pointer.y < output.galley_pos.y + output.galley.size().y
    {
        let above = output.galley.rows.iter().take_while(|row| output.galley_pos.y + row.max_y() < pointer.y);
        let line = 1 + above.filter(|row| row.ends_with_newline).count();
        frame.point(Pointing { target: None, intent: Some((0, Intent::ShowLine(line))) });
    }
    response.changed().then_some(edited)
}

fn menus(ui: &mut Ui, frame: &mut FrameContext) {
    widgets::menu(ui, "New", |ui| {
        ui.set_width(230.0);
        for (title, text) in TEMPLATES {
            if widgets::menu_row(ui, title).clicked() {
                let (game, state) = rule_files::open(text);
                frame.act(Action::SetUp(game, vec![state]));
            }
        }
    });
    widgets::menu(ui, "File", |ui| {
        ui.set_width(160.0);
        for (words, intent) in
            [("Open rules…", Intent::Open(FileKind::Rules)), ("Save rules…", Intent::Save(FileKind::Rules))]
        {
            if widgets::menu_row(ui, words).clicked() {
                frame.act(Action::Board(0, intent));
            }
        }
    });
}

#[cfg(test)]
#[test]
fn every_template_is_a_game() {
    assert!(
        TEMPLATES.iter().all(|(_, text)| rule_files::mistake_in(text).is_none() && !rule_files::open(text).0.is_over())
    );
}
