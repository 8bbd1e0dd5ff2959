//! The caption under a figure: what the last action showed, in words that the solver fills in.

use super::{Action, Caption, Player, Renderer, Topic, colouring, narration};
use crate::catalog::{self, THUMBNAILS, lone_entry};
use crate::figure::Ink;
use crate::kit::OverlayKind;
use crate::kit::explanation::CommonOverlay;
use crate::kit::{Explanation, replies};
use crate::text::{capitalised, counted};

/// What an overlay says at the stage it is shown at, or else at its first.
pub fn explanation(renderer: Renderer, overlay: &str) -> Explanation {
    let context = renderer.context(0);
    let stage = context.visible.overlay_named(overlay).max(1);
    if overlay == CommonOverlay::Replies.name() {
        return replies::explain(&context, THUMBNAILS, stage);
    } else if overlay == CommonOverlay::Proof.name() {
        return super::proof::explain(renderer, stage);
    }
    lone_entry(context.game).and_then(|entry| entry.explanations?.explain(context, overlay, stage)).unwrap_or_default()
}

/// The click that shows the next part of an open explanation, or the one before.
/// `None` if none of several parts is open.
pub fn step(renderer: Renderer, is_forward: bool) -> Option<Action> {
    let stages = |name: &str| explanation(renderer, name).stages;
    let is_steppable = |&(name, _): &(&str, u64)| name == CommonOverlay::Proof.name() || stages(name) > 1;
    let (name, shown) =
        renderer.state.overlays().iter().copied().rfind(is_steppable).filter(|_| renderer.state.step().is_none())?;
    let wanted = if is_forward { (shown + 1).min(stages(name)) } else { shown.min(stages(name)) - 1 };
    Some(renderer.state.showing_overlay(name, wanted))
}

/// The caption for a topic, if there is something to say of it.
pub fn on(topic: Topic, renderer: Renderer) -> Option<Caption> {
    let (state, visible) = (renderer.state, renderer.state.visible(renderer.answers));
    match topic {
        Topic::Move => last_move(renderer).map(Caption::plain),
        Topic::Verdict => visible.outcome(state.game()).done().map(|_| {
            Caption::plain(format!("{}.{}", narration::headline(state, visible), score(renderer).unwrap_or_default()))
        }),
        Topic::Colouring => colouring::caption(renderer),
        Topic::Overlay(name) => {
            let text = explanation(renderer, name).text;
            (visible.overlay_named(name) > 0).then(|| Caption::plain(text))
        }
        Topic::Why => super::why::caption(renderer),
        Topic::Guesses => Some(Caption {
            heading: "Guess first".into(),
            ink: Ink::Indigo,
            text: score(renderer)
                .map_or("Click a position once for green, twice for red.".into(), |score| score.trim().into()),
        }),
    }
}

fn last_move(renderer: Renderer) -> Option<String> {
    let state = renderer.state;
    let index = state.shown().checked_sub(1)?;
    let (who, words) =
        (narration::name(state, Player::after(index)), catalog::move_text(&state.line()[index], &state.moves()[index]));
    let ending = if state.game().is_over() { format!(" {}", narration::turn(state)) } else { String::new() };
    let has_sides = narration::names_its_mover(state.game());
    Some(if has_sides { format!("{}.{ending}", capitalised(&words)) } else { format!("{who}: {words}.{ending}") })
}

fn score(renderer: Renderer) -> Option<String> {
    let judged: Vec<bool> = renderer
        .state
        .guesses()
        .judged(renderer.state.visible(renderer.answers))
        .filter_map(|(_, guess)| guess.is_right())
        .collect();
    let right = judged.iter().filter(|&&right| right).count();
    (!judged.is_empty()).then(|| format!(" Right: {right} of {}.", counted(judged.len() as u64, "guess", "guesses")))
}
