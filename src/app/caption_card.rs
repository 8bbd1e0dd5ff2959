//! The card that takes the verdict's place while something is being explained.

use super::frame::FrameContext;
use crate::figure::{Ink, TextStyle};
use crate::kit::Mode;
use crate::session::{Action, Caption, Topic, captions};
use crate::widgets::{self, icons};
use egui::{Align, Layout, Ui, vec2};

const HEIGHT: f32 = 190.0;

/// The most recently explained topic that is still on show, with its caption.
fn explained(frame: &FrameContext) -> Option<(Topic, Caption)> {
    let state = frame.game_state();
    let latest = state.topic().filter(|topic| !matches!(topic, Topic::Move | Topic::Verdict));
    let overlays = state.overlays().iter().rev().map(|(name, _)| Topic::Overlay(name));
    let mut topics = latest
        .into_iter()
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
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    widgets::card_background(ui, card, Ink::Card, Ink::Line);
    let (text, buttons) = card.shrink2(vec2(14.0, 11.0)).split_top_bottom_at_y(card.bottom() - 43.0);
    widgets::within(ui, "caption", text, Layout::top_down(Align::Min), |ui| {
        if !caption.heading.is_empty() {
            widgets::label(ui, &caption.heading, TextStyle::new(20.0, caption.ink).bold());
        }
        let fits = |style: &TextStyle| {
            style.wrap(&caption.text, text.width().into()).len() as f64 * (style.line_height() + 1.0)
                <= ui.available_height().into()
        };
        let style =
            (13..=16).rev().map(|size| TextStyle::new(size.into(), Ink::Text)).find(fits).unwrap_or(TextStyle::quiet());
        widgets::paragraph(ui, &caption.text, style);
    });
    widgets::within(ui, "caption buttons", buttons, Layout::right_to_left(Align::Center), |ui| {
        buttons_for(topic, ui, frame)
    });
    true
}

fn buttons_for(topic: Topic, ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    let (name, action) = match topic {
        Topic::Overlay(name) => {
            overlay_buttons(name, ui, frame);
            return;
        }
        Topic::Why => ("Close", Action::Why(None)),
        Topic::Guesses if frame.visible().outcome(state.game()).done().is_none() => ("Reveal", Action::SetStep(None)),
        Topic::Guesses => ("Done", Action::SetMode(Mode::Play)),
        _ => return,
    };
    if widgets::button(ui, name).clicked() {
        frame.act(action);
    }
}

fn overlay_buttons(name: &'static str, ui: &mut Ui, frame: &mut FrameContext) {
    let (shown, stages) = (frame.visible().overlay_named(name), captions::explanation(frame.renderer, name).stages);
    let mut wanted = widgets::button(ui, "Close").clicked().then_some(0);
    if stages > 1 {
        let mut arrow = |ui: &mut Ui, icon, label, to: u64| {
            if widgets::clicked_if_enabled(ui, (1..=stages).contains(&to), |ui| {
                widgets::icon_button(ui, icon, label, 32.0)
            }) {
                wanted = Some(to);
            }
        };
        arrow(ui, icons::next as icons::Icon, "Next part", shown + 1);
        widgets::label(ui, format!("{} of {stages}", shown.min(stages)), TextStyle::body());
        arrow(ui, icons::previous, "Previous part", shown.min(stages) - 1);
    }
    if let Some(wanted) = wanted {
        let others = frame.game_state().overlays().iter().copied().filter(|(other, _)| *other != name);
        frame.act(Action::SetOverlays(others.chain((wanted > 0).then_some((name, wanted))).collect()));
    }
}
