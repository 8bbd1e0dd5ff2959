//! Why a position has its value: what its moves leave, value by value, and the least one missing.

use super::{DrawContext, InteractiveFigure, Thumbnails};
use crate::figure::{Ink, Mark, Point, Rect, TextStyle};
use crate::solver::{Answer, Game};
use crate::text::{joined, listed};
use std::collections::BTreeMap;

const ROW_HEIGHT: f64 = 24.0;
/// How many values are listed below the missing one, and how many above it.
const LISTED_AROUND: (u64, usize) = (8, 3);

/// Lists the values reached, as in "0 to 3, 5 and 6".
fn runs_in_words(reached: &BTreeMap<u64, Vec<Game>>) -> String {
    const MOST_RUNS: usize = 6;
    let values: Vec<u64> = reached.keys().copied().collect();
    let spell = |run: &[u64]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u64::to_string).collect(),
    };
    let mut words: Vec<String> = values.chunk_by(|a, b| a + 1 == *b).flat_map(spell).take(MOST_RUNS + 1).collect();
    if let Some(rest) = words.get_mut(MOST_RUNS) {
        *rest = "more".into();
    }
    listed(words, "and")
}

pub fn in_words(context: &DrawContext, game: &Game, name: &str) -> Option<String> {
    let value = context.visible.grundy(game)?.0;
    Some(match context.visible.options_by_value(game) {
        Answer::Done(reached) if reached.is_empty() => {
            format!("There is no move from {name}, so the least value missing is 0.")
        }
        Answer::Done(reached) => {
            let noun = if reached.len() == 1 { "only the value" } else { "the values" };
            format!("Moves from {name} reach {noun} {}. The least one missing is {value}.", runs_in_words(&reached))
        }
        Answer::Refused(_) => {
            format!("{name} has too many moves to list. The least value that none of them leaves is {value}.")
        }
        Answer::Pending | Answer::Hidden => format!("Listing the moves from {name}…"),
    })
}

/// Draws from the top of the frame for the position that was asked about, and returns the height.
pub fn table(
    context: &DrawContext,
    thumbnails: Thumbnails,
    frame: Rect,
    picture: &mut InteractiveFigure,
) -> Option<f64> {
    let (game, _) = context.visible.why()?;
    let (mex, reached) = (context.visible.grundy(game)?.0, context.visible.options_by_value(game).done()?);
    let above = reached.range(mex..).take(LISTED_AROUND.1).map(|(&value, _)| value);
    let values: Vec<u64> = (mex.saturating_sub(LISTED_AROUND.0)..=mex).chain(above).collect();
    let card = Rect::new(frame.x0, frame.y0 + 24.0, frame.x1, frame.y0 + 40.0 + values.len() as f64 * ROW_HEIGHT);
    let figure = &mut picture.figure;
    figure.text((frame.x0, frame.y0 + 8.0), "Each value, and the moves that leave it", TextStyle::quiet().bold());
    figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));
    let (largest, number) = (values.iter().copied().max().unwrap_or(1), TextStyle::body().bold().right());
    let words_at = card.x0 + 44.0 + number.width(&largest.to_string());
    for (row, value) in values.into_iter().enumerate() {
        let y = card.y0 + 8.0 + (row as f64 + 0.5) * ROW_HEIGHT;
        let (text, style) = match reached.get(&value) {
            Some(options) => (format!("→ {}", joined(options.iter().map(thumbnails.name), ";  ")), TextStyle::body()),
            None => {
                figure.rect(
                    Rect::new(card.x0 + 4.0, y - ROW_HEIGHT / 2.0, card.x1 - 4.0, y + ROW_HEIGHT / 2.0),
                    6.0,
                    Ink::IndigoTint,
                );
                ("none: the least missing".into(), TextStyle::body().bold().inked(Ink::Indigo))
            }
        };
        figure.mark(Point::new(card.x0 + 18.0, y), 14.0, Mark::Value { value, largest });
        figure.text((words_at - 12.0, y), value.to_string(), number);
        figure.text((words_at, y), style.elide(&text, card.x1 - 10.0 - words_at), style);
    }
    Some(card.y1 - frame.y0)
}
