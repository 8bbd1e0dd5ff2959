//! The table that answers "why?": the moves of a position in words, with what each leaves.

use super::explanation::mark_and_ink;
use super::{Area, DrawContext, Intent, InteractiveFigure, MOST_MOVES_TRIED, Thumbnails, VisibleAnswers};
use crate::figure::{Ink, Mark, Point, Rect, TextStyle};
use crate::solver::{Game, Move};
use crate::text::{abridged, capitalised};
use itertools::Itertools;

const ROW_HEIGHT: f64 = 24.0;
const MOST_ROWS: usize = 12;
/// How many values are listed below the missing one, and how many above it.
const LISTED_AROUND: (u64, usize) = (8, 3);

struct Row {
    mark: Mark,
    value: String,
    /// `None` stands for the value that no move leaves.
    chosen: Option<Move>,
}

/// The answers that may explain a game. Where values are on show or are what decides, it gets them too.
pub fn answers<'a>(context: &DrawContext<'a>, game: &Game) -> VisibleAnswers<'a> {
    let needs_values = context.visible.is_asked_about_a_value() || game.parts.len() > 1 || game.is_partizan();
    if needs_values { context.revealing_summands() } else { context.visible }
}

/// The winning move that the explanation of the game on the board ends at.
pub fn explained_move(context: &DrawContext) -> Option<Move> {
    let (game, _) = context.visible.why().filter(|(game, _)| *game == context.game)?;
    context.visible.winning_moves(game).done()?.first().cloned()
}

/// The moves by the value that they leave, around the least value missing.
fn rows_by_value(game: &Game, visible: VisibleAnswers) -> Option<Vec<Row>> {
    let (mex, reached) = (visible.grundy(game)?.0, visible.options_by_value(game).done()?);
    let above = reached.range(mex..).take(LISTED_AROUND.1).map(|(&value, _)| value);
    let values = (mex.saturating_sub(LISTED_AROUND.0)..=mex).chain(above).collect_vec();
    // The moves that win are listed even where 0 is far below the missing value.
    let values = (mex > 0).then_some(0).into_iter().chain(values).dedup().collect_vec();
    let largest = values.last().copied().unwrap_or(1);
    let count = |each: usize| {
        values.iter().map(|value| reached.get(value).map_or(1, |moves| moves.len().min(each))).sum::<usize>()
    };
    let each = (2..=MOST_ROWS).rev().find(|&each| count(each) <= MOST_ROWS).unwrap_or(1);
    let rows = values.iter().flat_map(|&value| {
        let moves =
            reached.get(&value).map_or(vec![None], |moves| moves.iter().take(each).cloned().map(Some).collect());
        moves.into_iter().map(move |chosen| Row {
            mark: Mark::Value { value, largest },
            value: value.to_string(),
            chosen,
        })
    });
    Some(rows.collect())
}

/// The winning moves and then the others, each with the colour that it leaves, and with its value if that is visible.
fn rows_by_colour(game: &Game, visible: VisibleAnswers) -> Option<Vec<Row>> {
    let winning = visible.winning_moves(game).done()?;
    let moves = winning.iter().take(MOST_ROWS / 2).cloned().chain(game.moves().take(MOST_MOVES_TRIED));
    let row = |chosen: Move| {
        let left = game.after(&chosen);
        let mark = match visible.outcome(&left).done() {
            Some(outcome) if outcome.is_green() => Mark::Winning,
            outcome => outcome.map_or(Mark::Unknown, |outcome| mark_and_ink(outcome).0),
        };
        let value = visible.value(&left).map(|value| abridged(&value.in_words(), 10)).unwrap_or_default();
        Row { mark, value, chosen: Some(chosen) }
    };
    Some(
        moves
            .unique_by(|chosen| game.move_key(chosen).1.map(|key| (chosen.part, key)))
            .take(MOST_ROWS)
            .map(row)
            .collect(),
    )
}

/// How to light a move of `game` on the board, which may show another position: the part, and the intent.
fn lighting(context: &DrawContext, thumbnails: Thumbnails, game: &Game, chosen: &Move) -> Option<(usize, Intent)> {
    let (on_board, part) = (context.game, &game.parts[chosen.part]);
    let index = if game.parts.len() == on_board.parts.len() {
        chosen.part
    } else {
        on_board.parts.iter().position(|own| own == part)?
    };
    if on_board.parts[index] == *part {
        return Some((index, Intent::Show(chosen.within.clone())));
    }
    if part.point().is_some() {
        return Some((index, Intent::WhyNext(game.after(chosen))));
    }
    // On a board with a place for each move, a move with the same words is made at the same place.
    let words = (thumbnails.move_text)(game, chosen);
    let alike = on_board
        .with_turn(game.turn)
        .moves()
        .take(MOST_MOVES_TRIED / 10)
        .find(|own| (thumbnails.move_text)(on_board, own) == words)?;
    Some((alike.part, Intent::Show(alike.within)))
}

/// Draws from the top of the frame for the position that was asked about, and returns the height.
pub fn table(
    context: &DrawContext,
    thumbnails: Thumbnails,
    frame: Rect,
    picture: &mut InteractiveFigure,
) -> Option<f64> {
    let (game, _) = context.visible.asked_about()?;
    let visible = answers(context, game);
    let rows =
        rows_by_value(game, visible).or_else(|| rows_by_colour(game, visible)).filter(|rows| !rows.is_empty())?;
    let listed = rows.iter().filter(|row| row.chosen.is_some()).count();
    let which = if game.moves().nth(listed).is_some() { "Some moves" } else { "Every move" };
    let card = Rect::new(frame.x0, frame.y0 + 24.0, frame.x1, frame.y0 + 36.0 + rows.len() as f64 * ROW_HEIGHT);
    let (quiet, bold) = (TextStyle::quiet().bold(), TextStyle::body().bold().right());
    picture.figure.text((frame.x0, frame.y0 + 8.0), which, quiet);
    picture.figure.text((frame.x1, frame.y0 + 8.0), "What each leaves", quiet.right());
    picture.figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));
    for (index, Row { mark, value, chosen }) in rows.into_iter().enumerate() {
        let rect = Rect::from_origin_size(
            (card.x0 + 4.0, card.y0 + 6.0 + index as f64 * ROW_HEIGHT),
            (card.width() - 8.0, ROW_HEIGHT),
        );
        let (y, id) = (rect.center().y, crate::figure::Id::of(("reason", index)));
        let (words, style) = match &chosen {
            Some(chosen) => (capitalised(&(thumbnails.move_text)(game, chosen)), TextStyle::body()),
            None => ("No move leaves the value".into(), TextStyle::body().bold().inked(Ink::Indigo)),
        };
        if chosen.is_none() || context.pointing.target == Some(id) {
            picture.figure.rect(rect, 6.0, if chosen.is_none() { Ink::IndigoTint } else { Ink::Track });
        }
        picture.figure.text((rect.x0 + 8.0, y), style.elide(&words, rect.width() - 42.0 - bold.width(&value)), style);
        picture.figure.mark(Point::new(rect.x1 - 14.0, y), 15.0, mark);
        picture.figure.text((rect.x1 - 28.0, y), value, bold);
        if let Some((part, intent)) = chosen.and_then(|chosen| lighting(context, thumbnails, game, &chosen)) {
            picture.part = part;
            picture.target(id, Area::Rect(rect), format!("Show: {words}")).uncoloured().click_for(intent);
        }
    }
    Some(card.y1 - frame.y0)
}
