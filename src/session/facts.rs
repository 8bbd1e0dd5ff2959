//! The facts that a lesson's text can ask of the solver, such as `{colour}`.

use super::captions::on;
use super::colouring::Progress;
use super::{Caption, Player, Renderer, narration};
use crate::catalog::{self, position_name};
use crate::kit::{DrawContext, Level, position_graph};
use crate::solver::questions::WinningMoves;
use crate::solver::{Game, Move, Outcome, Part};
use crate::text::{abridged, capitalised, listed};

pub fn value_name(game: &Game, at: DrawContext) -> Option<String> {
    Some(abridged(&at.visible.value(game)?.label(), 60))
}

/// The first few, and whether there are more.
pub fn winning_moves(at: DrawContext, name: impl Fn(&Move) -> String) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let moves = at.visible.winning_moves(at.game).done()?;
    let others = match moves.len() {
        0 => return Some("no move wins".into()),
        count if count == WinningMoves::most(at.game) => Some("perhaps others".into()),
        count => (count > MOST_NAMED).then(|| format!("{} more", count - MOST_NAMED)),
    };
    Some(listed(moves.iter().take(MOST_NAMED).map(name).chain(others), "or"))
}

pub type Fact = fn(Renderer, DrawContext) -> Option<String>;

/// What a lesson's text can ask of the solver, as `{name}`. The setting tells all.
pub const FACTS: &[(&str, Fact)] = &[
    ("position", |_, at| Some(position_name(at.game))),
    ("colour", |_, at| Some(narration::colour(at.visible.outcome(at.game).done()?).into())),
    ("value", |_, at| value_name(at.game, at)),
    ("verdict", |renderer, at| Some(narration::headline(renderer.state, at.visible))),
    ("winner", |renderer, at| {
        let outcome = at.visible.outcome(at.game).done()?;
        if outcome == Outcome::Draw {
            return Some("nobody".into());
        }
        let loses = outcome.is_green();
        Some(narration::name(renderer.state, Player::after(renderer.state.shown() + usize::from(loses))).into())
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
    ("graph-size", |_, at| position_graph::size_in_words(&at)),
    ("part-values", |_, at| {
        let name = |part: &Part| match at.game.is_partizan() {
            true => Some(at.visible.value(&Game::of(part.clone(), at.game.play))?.name().to_owned()),
            false => value_name(&Game::of(part.clone(), at.game.play), at),
        };
        Some(listed(at.game.parts.iter().map(name).collect::<Option<Vec<_>>>()?, "and"))
    }),
    ("length", |_, at| {
        at.game.lone_part().and_then(|part| catalog::entry_of(part).commentary?.status_line(part, at.visible))
    }),
    ("said", |renderer, _| Some(on(renderer.state.topic()?, renderer)?.text)),
];

/// A lesson's text with each `{fact}` filled in. Other braces are left as they are.
pub fn fill_in(template: &str, renderer: Renderer) -> Caption {
    let context = renderer.context(0);
    let context = DrawContext { visible: context.visible.revealing(), ..context };
    let mut unknown = None;
    let text = FACTS.iter().fold(template.to_owned(), |text, (name, fact)| {
        let (lower, upper) = (format!("{{{name}}}"), format!("{{{}}}", capitalised(name)));
        if !text.contains(&lower) && !text.contains(&upper) {
            return text;
        }
        // Only values need the level of values, and they are the dearest to find.
        let context = if name.contains("value") {
            context
        } else {
            DrawContext { visible: context.visible.at_most(Level::Outcome), ..context }
        };
        let told = fact(renderer, context).unwrap_or_else(|| {
            unknown = Some(*name);
            "…".into()
        });
        text.replace(&lower, &told).replace(&upper, &capitalised(&told))
    });
    Caption { unknown, ..Caption::plain(text) }
}
