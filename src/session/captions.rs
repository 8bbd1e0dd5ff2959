//! The caption under a figure: what the last action showed, in words that the solver fills in.

use super::{Caption, Player, Showing, Topic, colouring, narration};
use crate::catalog::{self, PORTRAITS, lone_kind, position_name};
use crate::figure::Ink;
use crate::kit::explanation::{REPLIES, look_of};
use crate::kit::{Explanation, mex, replies};
use crate::solver::Outcome;
use crate::text::{capitalised, counted};

/// What an overlay says at the stage it is shown at, or else at its first.
pub fn explanation(showing: Showing, overlay: &str) -> Explanation {
    let setting = showing.setting(0);
    let stage = setting.insight.overlay(overlay).max(1);
    match lone_kind(setting.game) {
        _ if overlay == REPLIES => replies::explain(&setting, PORTRAITS, stage),
        Some(kind) if kind.overlays().iter().any(|known| known.name == overlay) => {
            kind.explain(setting, overlay, stage)
        }
        _ => Explanation::default(),
    }
}

/// The caption for a topic, if there is something to say of it.
pub fn on(topic: Topic, showing: Showing) -> Option<Caption> {
    let (stage, insight) = (showing.stage, showing.stage.insight(showing.answers));
    match topic {
        Topic::Move => last_move(showing).map(Caption::plain),
        Topic::Verdict => insight.outcome(stage.game()).done().map(|_| {
            Caption::plain(format!("{}.{}", narration::headline(stage, insight), score(showing).unwrap_or_default()))
        }),
        Topic::Colouring => colouring::caption(showing),
        Topic::Overlay(name) => {
            Some(Caption::plain(explanation(showing, name).text)).filter(|_| insight.overlay(name) > 0)
        }
        Topic::Why => why(showing),
        Topic::Guesses => Some(Caption {
            heading: "Guess first".into(),
            ink: Ink::Indigo,
            text: score(showing)
                .map_or("Click a position once for green, twice for red.".into(), |score| score.trim().into()),
            unknown: None,
        }),
    }
}

fn last_move(showing: Showing) -> Option<String> {
    let stage = showing.stage;
    let index = stage.shown().checked_sub(1)?;
    let (who, words) =
        (narration::name(stage, Player::after(index)), catalog::move_text(&stage.line()[index], &stage.moves()[index]));
    let ending = if stage.winner().is_some() { format!(" {}", narration::turn(stage)) } else { String::new() };
    let has_sides = narration::names_its_mover(stage.game());
    Some(if has_sides { format!("{}.{ending}", capitalised(&words)) } else { format!("{who}: {words}.{ending}") })
}

fn score(showing: Showing) -> Option<String> {
    let judged: Vec<bool> = showing
        .stage
        .guesses()
        .judged(showing.stage.insight(showing.answers))
        .filter_map(|(_, guess)| guess.right)
        .collect();
    let right = judged.iter().filter(|&&right| right).count();
    (!judged.is_empty()).then(|| format!(" Right: {right} of {}.", counted(judged.len() as u64, "guess", "guesses")))
}

fn why(showing: Showing) -> Option<Caption> {
    let insight = showing.stage.insight(showing.answers);
    let (game, outcome) = insight.why()?;
    let name = position_name(game);
    if let Some(value) = insight.value(game) {
        let text = mex::in_words(&showing.setting(0), game, &name)?;
        return Some(Caption { heading: format!("Why value {}?", value.0), ink: Ink::Indigo, text, unknown: None });
    }

    let text = match (outcome, game.is_over()) {
        (_, true) if game.stands_alone().is_some() => narration::why_over(game).into(),
        (Outcome::Previous, true) => format!("There is no move from {name}, so whoever moved there has won."),
        (Outcome::Previous, false) => format!("Every move from {name} lands on red, where the other player can win."),
        (Outcome::Next, true) => format!("There is no move from {name}, and under misère play that wins."),
        (Outcome::Next, false) => {
            let moves = insight.winning_moves(game).done()?;
            format!(
                "From {name}, “{}” reaches the green {}.",
                catalog::move_text(game, moves.first()?),
                position_name(&game.after(moves.first()?))
            )
        }
        _ => format!("No move from {name} reaches green, but one reaches another draw, and so on for ever."),
    };
    let word = narration::colour(outcome).split(" (").next()?;
    Some(Caption { heading: format!("Why {word}?"), ink: look_of(outcome).1, text, unknown: None })
}
