//! The row above the board in which a conjecture is typed, chosen or proved.

use crate::app::commands::Command;
use crate::app::frame::FrameContext;
use crate::figure::Face;
use crate::kit::Chart;
use crate::language::conjecture::Direction;
use crate::session::{Action, conjecture, proof};
use crate::solver::Answer;
use crate::text::abridged;
use crate::widgets::style::font;
use crate::widgets::{self, fields, note};
use egui::{Rect, Ui};

const LONGEST: usize = 1000;

fn id() -> egui::Id {
    egui::Id::unique("conjecture")
}

pub fn focus(context: &egui::Context, is_wanted: bool) {
    context.memory_mut(|memory| if is_wanted { memory.request_focus(id()) } else { memory.surrender_focus(id()) });
}

/// Shows the bar if a conjecture is open, and returns the area that is left for the board.
pub fn show(ui: &mut Ui, area: Rect, chart: Option<&Chart>, frame: &mut FrameContext) -> Rect {
    let Some(claim) = frame.game_state().conjecture() else { return area };
    let buttons = |ui: &mut Ui, frame: &mut FrameContext| {
        let is_proving = proof::stage(frame.game_state()) > 0;
        let advice = "Settle the claim for all positions. With no claim, find one.";
        if widgets::toggle(ui, "Prove", is_proving).on_hover_text(advice).clicked() {
            frame.act(proof::showing(frame.game_state(), u64::from(!is_proving)));
        }
        widgets::menu(ui, "Suggest", |ui| menu(ui, chart, frame));
    };
    super::bar(ui, "conjecture", area, frame, buttons, |ui, frame| {
        ui.horizontal(|ui| claim_field(ui, claim, chart, frame));
    })
}

fn claim_field(ui: &mut Ui, claim: &str, chart: Option<&Chart>, frame: &mut FrameContext) {
    let (direction, condition) = Direction::split(claim);
    ui.spacing_mut().item_spacing.x = 4.0;
    widgets::menu(ui, &format!("Green {}", direction.words()), |ui| {
        ui.set_width(300.0);
        for (way, meaning) in
            Direction::ALL.into_iter().zip(["both ways", "every green fits", "all that fit are green"])
        {
            if widgets::list_row(ui, None, &format!("Green {}: {meaning}", way.words()), way == direction).clicked() {
                frame.act(Action::Conjecture(Some(way.claim(condition))));
            }
        }
    });
    // These examples must not be the pattern of any usual game.
    let hint = chart.map(|chart| match &chart.axes.names[..] {
        [name] => format!("as in {name} mod 9 = 4"),
        [x, y] => format!("as in {y} = 3{x} + 4"),
        [first, second, ..] => format!("as in {first} = 3{second} + 4"),
        [] => String::new(),
    });
    let mut text = condition.to_owned();
    let field =
        fields::text_field(&mut text, id(), ui.available_width()).font(font(13.0, Face::Mono)).char_limit(LONGEST);
    let response = ui.add(field.hint_text(hint.unwrap_or_default())).accessible_name("Condition");
    // The claim is tested as it is typed. Enter keeps the cursor here, or more typing would press the window's keys.
    if fields::submitted(&response) {
        response.request_focus();
    }
    if response.changed() {
        if proof::stage(frame.game_state()) > 0 {
            frame.act(proof::showing(frame.game_state(), 0));
        }
        // A direction that is typed takes the place of the one chosen.
        let is_typed = Direction::split(&text).1 != text;
        frame.act(Action::Conjecture(Some(if is_typed { text } else { direction.claim(&text) })));
    }
}

fn menu(ui: &mut Ui, chart: Option<&Chart>, frame: &mut FrameContext) {
    ui.set_width(360.0);

    match chart.map(|chart| conjecture::survey(frame.renderer, chart)) {
        None => note(ui, "This needs a number line, a lattice or slices."),
        Some(Answer::Hidden) => note(ui, "Show all the colours first."),
        Some(Answer::Pending) => note(ui, "Looking…"),
        Some(Answer::Refused(stop)) => note(ui, &format!("Not known: {stop}.")),
        Some(Answer::Done(survey)) => {
            if survey.guesses.is_empty() {
                note(ui, "No period, remainder, nim-sum or golden line that was tried fits all the colours.");
            }
            for guess in &survey.guesses {
                if widgets::list_row(ui, None, guess, false).clicked() {
                    frame.act(Action::Conjecture(Some(guess.clone())));
                }
            }
            ui.separator();
            for (name, terms) in &survey.sequences {
                if widgets::list_row(ui, None, &format!("Copy: {name}"), false).clicked() {
                    let news = format!("Copied. {name}: {}", abridged(terms, 40));
                    frame.command(Command::Copy { text: terms.clone(), news });
                }
            }
        }
    }
}
