//! The row above the board in which a conjecture is typed, chosen, or its sequences copied.

use super::commands::Command;
use super::frame::FrameContext;
use crate::figure::Face;
use crate::kit::Chart;
use crate::session::{Action, conjecture};
use crate::solver::Answer;
use crate::text::abridged;
use crate::widgets::style::{CONTROL_HEIGHT, PADDING, font};
use crate::widgets::{self, fields, note};
use egui::{Align, Layout, Rect, Ui, vec2};

const LONGEST: usize = 1000;

fn id() -> egui::Id {
    egui::Id::unique("conjecture")
}

pub fn focus(context: &egui::Context, is_wanted: bool) {
    context.memory_mut(|memory| if is_wanted { memory.request_focus(id()) } else { memory.surrender_focus(id()) });
}

/// Shows the bar if a conjecture is open, and returns the area that is left for the board.
pub fn show(ui: &mut Ui, area: Rect, chart: Option<&Chart>, frame: &mut FrameContext) -> Rect {
    let Some(mut text) = frame.game_state().conjecture().map(String::from) else { return area };
    let (row, rest) = area.split_top_bottom_at_y(area.top() + CONTROL_HEIGHT + 6.0);
    widgets::within(
        ui,
        "conjecture",
        row.shrink2(vec2(PADDING, 0.0)).with_min_y(row.top() + 6.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (name, copies) in [("Copy ▾", true), ("Fits ▾", false)] {
                egui::Popup::menu(&widgets::button(ui, name)).show(|ui| menu(ui, chart, copies, frame));
            }
            let hint = chart.map(|chart| match &chart.axes.names[..] {
                [name] => format!("as in {name} % 5 == 0"),
                names => format!("as in {} == 0", names.join(" xor ")),
            });
            let field = fields::text_field(&mut text, id(), ui.available_width())
                .font(font(13.0, Face::Mono))
                .char_limit(LONGEST);
            if ui.add(field.hint_text(hint.unwrap_or_default())).accessible_name("Green exactly if").changed() {
                frame.act(Action::Conjecture(Some(text)));
            }
        },
    );
    rest
}

fn menu(ui: &mut Ui, chart: Option<&Chart>, copies: bool, frame: &mut FrameContext) {
    ui.set_width(360.0);

    match chart.map(|chart| conjecture::survey(frame.renderer, chart)) {
        None => note(ui, "This needs a number line, a lattice or slices."),
        Some(Answer::Hidden) => note(ui, "Show all the colours first."),
        Some(Answer::Pending) => note(ui, "Looking…"),
        Some(Answer::Refused(stop)) => note(ui, &format!("Not known: {stop}.")),
        Some(Answer::Done(survey)) if copies => {
            for (name, terms) in &survey.sequences {
                if widgets::list_row(ui, None, name, false).clicked() {
                    frame.command(Command::Copy {
                        text: terms.clone(),
                        news: format!("Copied. {name}: {}", abridged(terms, 40)),
                    });
                }
            }
        }
        Some(Answer::Done(survey)) if survey.guesses.is_empty() => {
            note(ui, "No period, remainder or nim-sum that was tried fits all the colours.")
        }
        Some(Answer::Done(survey)) => {
            for guess in &survey.guesses {
                if widgets::list_row(ui, None, guess, false).clicked() {
                    frame.act(Action::Conjecture(Some(guess.clone())));
                }
            }
        }
    }
}
