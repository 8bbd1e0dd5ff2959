//! The caption under a figure: what the last action showed, in words that the solver fills in.

use super::colouring::{self, Progress};
use super::staging::Showing;
use super::{Player, Topic, narration};
use crate::boards::explanation::{REPLIES, look_of};
use crate::boards::{Explanation, Level, Setting, graph, mex, replies};
use crate::catalog::{self, PORTRAITS, lone_kind, position_name};
use crate::figure::Ink;
use crate::solver::questions::WinningMoves;
use crate::solver::{Game, Move, Outcome, Part};
use crate::words::{abridged, capitalised, counted, listed};

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// The name of a rule, or empty.
    pub heading: String,
    pub ink: Ink,
    pub text: String,
    /// A fact that its text asks for, and that is not known.
    pub unknown: Option<&'static str>,
}

impl Caption {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::headed("", Ink::Text, text.into())
    }

    pub fn headed(heading: &str, ink: Ink, text: String) -> Self {
        Self { heading: heading.into(), ink, text, unknown: None }
    }
}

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

fn value_name(game: &Game, at: Setting) -> Option<String> {
    Some(if game.is_partizan() {
        abridged(&at.insight.worth(game)?.name, 60)
    } else {
        at.insight.value(game)?.0.to_string()
    })
}

/// The first few, and whether there are more.
fn winning_moves(at: Setting, name: impl Fn(&Move) -> String) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let moves = at.insight.winning_moves(at.game).done()?;
    let others = match moves.len() {
        0 => return Some("no move wins".into()),
        count if count == WinningMoves::most(at.game) => Some("perhaps others".into()),
        count => (count > MOST_NAMED).then(|| format!("{} more", count - MOST_NAMED)),
    };
    Some(listed(moves.iter().take(MOST_NAMED).map(name).chain(others), "or"))
}

type Fact = fn(Showing, Setting) -> Option<String>;

/// What a lesson's text can ask of the solver, as `{name}`. The setting tells all.
const FACTS: &[(&str, Fact)] = &[
    ("position", |_, at| Some(position_name(at.game))),
    ("colour", |_, at| Some(narration::colour(at.insight.outcome(at.game).done()?).into())),
    ("value", |_, at| value_name(at.game, at)),
    ("verdict", |showing, at| Some(narration::headline(showing.stage, at.insight))),
    ("winner", |showing, at| {
        let outcome = at.insight.outcome(at.game).done()?;
        if outcome == Outcome::Draw {
            return Some("nobody".into());
        }
        let loses = outcome.is_green();
        Some(narration::name(showing.stage, Player::after(showing.stage.shown() + usize::from(loses))).into())
    }),
    ("winning-moves", |_, at| winning_moves(at, |chosen| catalog::move_text(at.game, chosen))),
    ("winning-positions", |_, at| winning_moves(at, |chosen| position_name(&at.game.after(chosen)))),
    ("move-count", |_, at| {
        Some(at.game.moves().take(10_001).count())
            .map(|count| if count > 10_000 { "over 10000".into() } else { count.to_string() })
    }),
    ("greens", |_, at| {
        let (count, first) = Progress::of(at)?.positions(12, |told| told.outcome.is_green());
        let others = (count > first.len()).then(|| format!("{} more", count - first.len()));
        Some(listed(first.iter().map(position_name).chain(others), "and"))
    }),
    ("green-count", |_, at| Some(Progress::of(at)?.positions(0, |told| told.outcome.is_green()).0.to_string())),
    ("graph-size", |_, at| graph::size_in_words(&at)),
    ("part-values", |_, at| {
        let name = |part: &Part| match at.game.is_partizan() {
            true => Some(at.insight.worth(&Game::of(part.clone(), at.game.play))?.name.clone()),
            false => value_name(&Game::of(part.clone(), at.game.play), at),
        };
        Some(listed(at.game.parts.iter().map(name).collect::<Option<Vec<_>>>()?, "and"))
    }),
    ("length", |_, at| at.game.lone_part().and_then(|part| catalog::kind_of(part).standing(part, at.insight))),
    ("said", |showing, _| Some(on(showing.stage.topic()?, showing)?.text)),
];

/// A lesson's text with each `{fact}` filled in. Other braces are left as they are.
pub fn fill_in(template: &str, showing: Showing) -> Caption {
    let setting = showing.setting(0);
    let setting = Setting { insight: setting.insight.revealing(), ..setting };
    let mut unknown = None;
    let text = FACTS.iter().fold(template.to_owned(), |text, (name, fact)| {
        let (lower, upper) = (format!("{{{name}}}"), format!("{{{}}}", capitalised(name)));
        if !text.contains(&lower) && !text.contains(&upper) {
            return text;
        }
        // Only values need the level of values, and they are the dearest to find.
        let setting = if name.contains("value") {
            setting
        } else {
            Setting { insight: setting.insight.at_most(Level::Outcome), ..setting }
        };
        let told = fact(showing, setting).unwrap_or_else(|| {
            unknown = Some(*name);
            "…".into()
        });
        text.replace(&lower, &told).replace(&upper, &capitalised(&told))
    });
    Caption { unknown, ..Caption::plain(text) }
}
