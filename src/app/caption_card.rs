//! The card below the winning moves, while something is being explained.

use super::frame::FrameContext;
use crate::figure::{Ink, TextStyle};
use crate::kit::Mode;
use crate::session::colouring;
use crate::session::{Action, Caption, Topic, captions};
use crate::widgets::RightRow;
use crate::widgets::style::colour;
use crate::widgets::{self, icons};
use egui::{Ui, vec2};

/// Room for a few lines, so that what is below seldom moves from one step to the next.
const LEAST_TEXT_HEIGHT: f32 = 58.0;

/// The most recently explained topic that is still on show, with its caption.
fn explained(frame: &FrameContext) -> Option<(Topic, Caption)> {
    let state = frame.game_state();
    let latest = state.topic().filter(|topic| !matches!(topic, Topic::Move | Topic::Verdict));
    let overlays = state.overlays().iter().rev().map(|(name, _)| Topic::Overlay(name));
    let mut topics = latest
        .into_iter()
        .chain([Topic::Why])
        .chain(overlays)
        .chain([Topic::Colouring])
        .chain((state.mode() == Mode::Guess).then_some(Topic::Guesses));
    topics.find_map(|topic| {
        Some((topic, captions::on(topic, frame.renderer).filter(|caption| !caption.text.is_empty())?))
    })
}

/// Returns whether there is anything to explain.
pub fn show(ui: &mut Ui, frame: &mut FrameContext) -> bool {
    let Some((topic, caption)) = explained(frame) else { return false };
    let card = egui::Frame::NONE
        .fill(colour(ui, Ink::Card))
        .stroke((1.0, colour(ui, Ink::Indigo)))
        .corner_radius(8)
        .inner_margin(vec2(12.0, 6.0));
    card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 28.0));
        let buttons = RightRow::new(ui, ("caption buttons", std::mem::discriminant(&topic)), top);
        let right = buttons.rest().right();
        buttons.show(ui, |ui| match topic {
            Topic::Overlay(name) => overlay_buttons(name, ui, frame),
            Topic::Why if close_button(ui) => frame.act(Action::Why(None)),
            _ => {}
        });
        let heading = if caption.heading.is_empty() { "Explanation" } else { &caption.heading };
        let style = TextStyle::new(16.0, caption.ink).bold();
        widgets::write(ui, top.with_max_x(right), heading, style.fitted(heading, (right - top.left()).into()));
        ui.scope(|ui| {
            ui.set_min_height(LEAST_TEXT_HEIGHT);
            let is_blank = topic == Topic::Colouring
                && frame.game_state().step() == Some(0)
                && colouring::can_step(frame.renderer);
            let advice = if is_blank { " Press “Colour next”, below." } else { "" };
            widgets::paragraph(ui, &format!("{}{advice}", caption.text), TextStyle::new(14.0, Ink::Text));
        });
        if topic == Topic::Guesses {
            ui.horizontal(|ui| guess_buttons(ui, frame));
        }
    });
    true
}

fn close_button(ui: &mut Ui) -> bool {
    widgets::icon_button(ui, icons::delete, "Close", 26.0).clicked()
}

fn guess_buttons(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    ui.spacing_mut().item_spacing.x = 4.0;
    let has_unjudged = state.guesses().judged(frame.visible()).any(|(_, guess)| guess.is_right().is_none());
    let check = |ui: &mut Ui| {
        widgets::button(ui, "Check")
            .on_hover_text("Judge these guesses, and keep the rest hidden. A right-click judges one.")
    };
    if widgets::clicked_if_enabled(ui, has_unjudged, check) {
        frame.act(Action::CheckGuesses(None));
    }
    let is_hidden = frame.visible().outcome(state.game()).done().is_none();
    let (name, action) =
        if is_hidden { ("Reveal all", Action::SetStep(None)) } else { ("Done", Action::SetMode(Mode::Play)) };
    if widgets::button(ui, name).clicked() {
        frame.act(action);
    }
}

fn overlay_buttons(name: &'static str, ui: &mut Ui, frame: &mut FrameContext) {
    let (shown, stages) = (frame.visible().overlay_named(name), captions::explanation(frame.renderer, name).stages);
    let mut wanted = None;
    if stages > 1 {
        let mut arrow = |ui: &mut Ui, icon, label, to: u64| {
            if widgets::clicked_if_enabled(ui, (1..=stages).contains(&to), |ui| {
                widgets::icon_button(ui, icon, label, 26.0)
            }) {
                wanted = Some(to);
            }
        };
        arrow(ui, icons::previous as icons::Icon, "Previous part", shown.min(stages) - 1);
        widgets::label(ui, format!("{} of {stages}", shown.min(stages)), TextStyle::body());
        arrow(ui, icons::next, "Next part", shown + 1);
    }
    if let Some(wanted) = close_button(ui).then_some(0).or(wanted) {
        frame.act(frame.game_state().showing_overlay(name, wanted));
    }
}
