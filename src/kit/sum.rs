//! What a sum adds around the boards of its parts: their names, and the Nim heaps they equal.

use super::{Area, DrawContext, Intent, InteractiveFigure, art, nim_sum};
use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use crate::solver::{Game, Nimber};
use crate::text::{abridged, joined};

const GAP: f64 = 30.0;
const NAME_HEIGHT: f64 = 26.0;
const VALUE_HEIGHT: f64 = 26.0;
const TOTAL_HEIGHT: f64 = 24.0;
/// The preferred and the least size of a part's card: first for ordinary use, then for presenting.
const CARD_SIZES: [[(f64, f64); 2]; 2] = [[(230.0, 200.0), (160.0, 150.0)], [(120.0, 130.0), (90.0, 80.0)]];

fn part_values(context: &DrawContext) -> Option<Vec<Nimber>> {
    let (game, visible) = (context.game, context.revealing_summands());
    game.parts.iter().map(|part| visible.grundy(&Game::of(part.clone(), game.play))).collect()
}

/// Draws the frames, and returns where each board goes; `None` if they would be too small.
pub fn draw(
    context: &DrawContext,
    names: impl Fn(usize) -> String,
    frame: Rect,
    picture: &mut InteractiveFigure,
) -> Option<Vec<Rect>> {
    let cards_of_size =
        |size| card_frames(Rect { y1: frame.y1 - TOTAL_HEIGHT, ..frame }, context.game.parts.len(), size);
    let cards = CARD_SIZES[usize::from(context.presenting)].into_iter().find_map(cards_of_size)?;
    let values = part_values(context);
    let value_name = |game: &Game| {
        let value = context.revealing_summands().value(game)?;
        context.game.is_partizan().then(|| abridged(&value.spelt_out(), 40))
    };
    let value_names: Option<Vec<String>> =
        context.game.parts.iter().map(|part| value_name(&Game::of(part.clone(), context.game.play))).collect();
    let total = match (&values, context.game.why_no_value()) {
        _ if let Some((value_names, total)) = value_names.as_ref().zip(value_name(context.game)) => {
            let term = |name: &String| {
                if name.starts_with('-') || name.contains(' ') { format!("({name})") } else { name.clone() }
            };
            Some((format!("{} = {total}", joined(value_names.iter().map(term), " + ")), Ink::Text))
        }
        (Some(values), _) => Some((
            format!("Nim-sum of the parts: {}", nim_sum::equation(values)),
            nim_sum::ink_of(values.iter().copied().sum()),
        )),
        (None, Some(_)) if !context.presenting => {
            Some(("Here only the whole sum has an outcome: values of parts say nothing.".into(), Ink::Quiet))
        }
        _ => None,
    };
    if let Some((text, ink)) = total {
        let style = TextStyle::new(15.0, ink).bold().centred().fitted(&text, frame.width());
        picture.figure.text(
            (frame.center().x, frame.y1 - TOTAL_HEIGHT / 2.0 + 2.0),
            style.elide(&text, frame.width()),
            style,
        );
    }
    let board = |(index, card): (usize, Rect)| {
        picture.part = index;
        if index > 0 {
            let is_beside = card.x0 > frame.x0;
            let between = if is_beside {
                (card.x0 - GAP / 2.0, card.center().y)
            } else {
                (frame.center().x, card.y0 - GAP / 2.0)
            };
            picture.figure.text(between, "+", TextStyle::new(26.0, Ink::Quiet).centred());
        }
        if !context.presenting {
            picture.figure.rect(card, 12.0, Ink::Line.stroke(1.0));
            draw_name(context, &format!("{}. {}", index + 1, names(index)), card, picture);
        }
        if let Some(values) = &values {
            draw_nim_heap(&mut picture.figure, Rect { y0: card.y1 - VALUE_HEIGHT, ..card }, values[index].0);
        }
        if let Some(value_names) = value_names.as_ref() {
            let style = TextStyle::body().bold().centred();
            picture.figure.text(
                (card.center().x, card.y1 - VALUE_HEIGHT / 2.0),
                style.elide(&format!("= {}", value_names[index]), card.width()),
                style,
            );
        }
        if values.is_some() || value_names.is_some() {
            let alone = Game::of(context.game.parts[index].clone(), context.game.play).with_turn(context.game.turn);
            picture.offer_why(Rect { y0: card.y1 - VALUE_HEIGHT, ..card }, &format!("game {}", index + 1), alone);
        }
        let inner = Rect { y1: card.y1 - VALUE_HEIGHT, ..card };
        if context.presenting { inner } else { Rect { y0: card.y0 + NAME_HEIGHT, ..inner }.inflate(-6.0, 0.0) }
    };
    Some(cards.into_iter().enumerate().map(board).collect())
}

fn draw_name(context: &DrawContext, name: &str, card: Rect, picture: &mut InteractiveFigure) {
    let (style, y) = (TextStyle::body().mono().inked(Ink::Indigo), card.y0 + NAME_HEIGHT / 2.0 + 2.0);
    picture.figure.text((card.x0 + 12.0, y), style.elide(name, card.width() - 48.0), style);
    if context.mode == super::Mode::Edit
        || context.mode == super::Mode::Play
            && context.path.len() == 1
            && context.played_next.is_none()
            && context.playable
    {
        let (id, centre, name) =
            (picture.id("remove the part"), Point::new(card.x1 - 16.0, y), format!("Remove part {}", picture.part + 1));
        art::cross(&mut picture.controls.pen(centre, 24.0), context.pointing.target == Some(id));
        picture.target(id, Area::Disc(centre, 13.0), name).click_for(Intent::Remove);
    }
}

/// Draws a value as "= Nim heap of n", followed by n berries if they fit.
fn draw_nim_heap(figure: &mut Figure, frame: Rect, value: u64) {
    const PITCH: f64 = 16.0;
    let style = TextStyle::body().bold();
    let in_full = format!("= Nim heap of {value}");
    let text = if style.width(&in_full) < frame.width() { in_full } else { format!("= {value}") };
    let words = style.width(&text) + 8.0;
    let berries = if words + value as f64 * PITCH <= frame.width() - 12.0 { value } else { 0 };
    let left = frame.center().x - (words + berries as f64 * PITCH) / 2.0;
    figure.text((left, frame.center().y), style.elide(&text, frame.width()), style);
    for berry in 0..berries {
        art::berry(&mut figure.pen(Point::new(left + words + (berry as f64 + 0.5) * PITCH, frame.center().y), PITCH));
    }
}

/// The nim-sum of the parts, drawn from the top of the frame. Returns its height.
pub fn table(context: &DrawContext, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
    part_values(context)
        .map_or(0.0, |values| nim_sum::table_of_parts(picture, frame, "Part", &values, context.game.parts.clone()))
}

/// A frame for each part, in rows that each fill the width.
fn card_frames(frame: Rect, parts: usize, (least_width, least_height): (f64, f64)) -> Option<Vec<Rect>> {
    let fitting = |length: f64, least: f64| (((length + GAP) / (least + GAP)) as usize).max(1);
    let rows = parts.div_ceil(fitting(frame.width(), least_width));
    if rows > fitting(frame.height(), least_height) {
        return None;
    }
    let (columns, height) = (parts.div_ceil(rows), (frame.height() + GAP) / rows as f64);
    let place = |index: usize| {
        let width = (frame.width() + GAP) / columns.min(parts - index / columns * columns) as f64;
        let corner = frame.origin() + ((index % columns) as f64 * width, (index / columns) as f64 * height);
        Rect::from_origin_size(corner, (width - GAP, height - GAP))
    };
    Some((0..parts).map(place).collect())
}
