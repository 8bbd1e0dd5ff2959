//! The editable line of game text.

use super::commands::Command;
use super::frame::FrameContext;
use crate::catalog;
use crate::figure::{Face, Ink, TextStyle};
use crate::solver::Game;
use crate::text::{TextError, abridged, capitalised};
use crate::widgets::style::{colour, font};
use crate::widgets::{self, fields};
use egui::text::LayoutJob;
use egui::{Align, Id, Key, Layout, Rect, Stroke, TextFormat, Ui};
use std::ops::Range;

/// Longer game text is abridged, because editing it would be too slow.
const LONGEST_SHOWN: usize = 50_000;

#[derive(Default)]
pub struct GameLine {
    text: String,
    /// The game that `text` was last written from.
    written_from: Option<Game>,
    edited: bool,
    error: Option<TextError>,
}

fn id() -> Id {
    Id::unique("game text")
}

/// Puts the cursor in the line, with all of it selected.
pub fn focus(context: &egui::Context) {
    fields::focus_with_all_selected(context, id());
}

impl GameLine {
    /// Discards what was typed, so that the line shows the board's game again.
    pub fn forget_typing(&mut self) {
        self.written_from = None;
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, rect: Rect, frame: &mut FrameContext) {
        let game = frame.game_state().game();
        if self.written_from.as_ref() != Some(game) {
            *self = Self {
                text: abridged(&catalog::text(game), LONGEST_SHOWN),
                written_from: Some(game.clone()),
                ..Self::default()
            };
        }
        let mistake = self.error.as_ref().map(|error| (error.place.clone(), self.text.clone()));
        // A long text is set smaller, so that its end can be seen.
        let full_width = TextStyle::new(15.0, Ink::Text).mono().width(&abridged(&self.text, 200)) as f32;
        let size = (15.0 * (rect.width() - 24.0) / full_width.max(1.0)).clamp(12.0, 15.0).floor();
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
            let wrong =
                mistake.as_ref().filter(|(_, checked)| checked == text.as_str()).map(|(place, _)| place.clone());
            ui.painter().layout_job(highlighted(ui, text.as_str(), size, wrong))
        };
        let field =
            fields::text_field(&mut self.text, id(), rect.width()).font(font(15.0, Face::Mono)).layouter(&mut layouter);
        let response = widgets::within(ui, "game text", rect, Layout::left_to_right(Align::Center), |ui| ui.add(field))
            .accessible_name("Game text");
        if response.changed() {
            self.edited = true;
            self.error = None;
        }
        let escaped = ui.input(|input| input.key_pressed(Key::Escape));
        if self.edited && escaped {
            self.written_from = None;
            ui.ctx().request_repaint();
        } else if self.edited && response.lost_focus() && !self.submit(frame) && fields::submitted(&response) {
            response.request_focus();
        }
        self.show_error(ui, rect, frame);
    }

    /// Opens the typed game, or records the error. Returns whether the text was valid.
    fn submit(&mut self, frame: &mut FrameContext) -> bool {
        match catalog::read(&self.text) {
            Ok(game) => {
                frame.command(Command::Open(game));
                self.written_from = None;
                self.error = None;
            }
            Err(error) => self.error = Some(error),
        }
        self.error.is_none()
    }

    fn show_error(&mut self, ui: &Ui, field: Rect, frame: &mut FrameContext) {
        let Some(error) = self.error.clone() else { return };
        let area = egui::Area::new(id().with("error")).order(egui::Order::Foreground);
        let area = if field.center().y < ui.ctx().content_rect().center().y {
            area.fixed_pos(field.left_bottom() + egui::vec2(0.0, 6.0))
        } else {
            area.pivot(egui::Align2::LEFT_BOTTOM).fixed_pos(field.left_top() - egui::vec2(0.0, 10.0))
        };
        area.show(ui.ctx(), |ui| {
            let card = egui::Frame::popup(ui.style())
                .fill(colour(ui, Ink::BlunderTint))
                .stroke(Stroke::new(1.0, colour(ui, Ink::Blunder)));
            card.inner_margin(12).show(ui, |ui| {
                ui.set_width(field.width().clamp(380.0, 560.0) - 26.0);
                widgets::label(ui, format!("Column {}: {}.", error.column, error.cause), TextStyle::body());
                ui.horizontal(|ui| {
                    if let Some(mended) = error.suggestion
                        && widgets::main_button(ui, &capitalised(&format!("use {}", abridged(&mended, 26)))).clicked()
                    {
                        self.text = mended;
                        self.submit(frame);
                    }
                    if widgets::button(ui, "Keep the board").clicked() {
                        self.written_from = None;
                    }
                });
            });
        });
    }
}

/// The text with its names in indigo and a mistake underlined.
fn highlighted(ui: &Ui, text: &str, size: f32, wrong: Option<Range<usize>>) -> LayoutJob {
    // Where something is missing, the character before the gap stands for it.
    let wrong = wrong.map(|place| {
        if place.is_empty() { text.floor_char_boundary(place.start.saturating_sub(1))..place.end } else { place }
    });
    let look = |(index, letter): (usize, char)| {
        (letter.is_alphabetic() && letter != 'x', wrong.as_ref().is_some_and(|place| place.contains(&index)))
    };
    let (mut job, mut letters) = (LayoutJob::default(), text.char_indices().peekable());
    job.break_on_newline = false;
    while let Some(first) = letters.next() {
        let (is_name, is_wrong) = look(first);
        while letters.next_if(|&next| look(next) == (is_name, is_wrong)).is_some() {}
        let mut format =
            TextFormat::simple(font(size, Face::Mono), colour(ui, if is_name { Ink::Indigo } else { Ink::Text }));
        if is_wrong {
            format.background = colour(ui, Ink::BlunderTint);
            format.underline = Stroke::new(2.0, colour(ui, Ink::Blunder));
        }
        job.append(&text[first.0..letters.peek().map_or(text.len(), |next| next.0)], 0.0, format);
    }
    if text.is_empty() {
        job.append("", 0.0, TextFormat::simple(font(15.0, Face::Mono), colour(ui, Ink::Text)));
    }
    job
}
