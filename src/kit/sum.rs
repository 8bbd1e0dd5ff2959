//! What a sum adds around the boards of its parts: their names, and the Nim heaps they equal.

use super::{Area, Intent, Setting, Sketch, art, nim_sum};
use crate::figure::{Figure, Ink, Point, Rect, Type};
use crate::solver::{Game, Nimber};
use crate::text::{abridged, joined};

const GAP: f64 = 30.0;
const NAME_HEIGHT: f64 = 26.0;
const WORTH_HEIGHT: f64 = 26.0;
const TOTAL_HEIGHT: f64 = 24.0;
/// The room that a part would like, and the least that it is drawn in, on a screen and on a slide.
const ROOMS: [[(f64, f64); 2]; 2] = [[(230.0, 200.0), (160.0, 150.0)], [(120.0, 130.0), (90.0, 80.0)]];

fn part_values(setting: &Setting) -> Option<Vec<Nimber>> {
    let (game, insight) = (setting.game, setting.adding_up());
    game.parts.iter().map(|part| insight.value(&Game::of(part.clone(), game.play))).collect()
}

/// Draws the frames, and returns where each board goes; `None` if they would be too small.
pub fn draw(setting: &Setting, names: impl Fn(usize) -> String, frame: Rect, sketch: &mut Sketch) -> Option<Vec<Rect>> {
    let sharing = |room| share_out(Rect { y1: frame.y1 - TOTAL_HEIGHT, ..frame }, setting.game.parts.len(), room);
    let cards = ROOMS[usize::from(setting.presenting)].into_iter().find_map(sharing)?;
    let values = part_values(setting);
    let worth = |game: &Game| {
        setting.adding_up().worth(game).filter(|_| setting.game.is_partizan()).map(|value| abridged(&value.name, 40))
    };
    let worths: Option<Vec<String>> =
        setting.game.parts.iter().map(|part| worth(&Game::of(part.clone(), setting.game.play))).collect();
    let total = match (&values, setting.game.why_no_value()) {
        _ if let Some((worths, total)) = worths.as_ref().zip(worth(setting.game)) => {
            let term = |worth: &String| if worth.starts_with('-') { format!("({worth})") } else { worth.clone() };
            Some((format!("{} = {total}", joined(worths.iter().map(term), " + ")), Ink::Text))
        }
        (Some(values), _) => Some((
            format!("Nim-sum of the parts: {}", nim_sum::equation(values)),
            nim_sum::ink_of(values.iter().copied().sum()),
        )),
        (None, Some(_)) if !setting.presenting => {
            Some(("Here only the whole sum has an outcome: values of parts say nothing.".into(), Ink::Quiet))
        }
        _ => None,
    };
    if let Some((text, ink)) = total {
        let style = Type::new(15.0, ink).bold().centred().fitted(&text, frame.width());
        sketch.figure.text(
            (frame.center().x, frame.y1 - TOTAL_HEIGHT / 2.0 + 2.0),
            style.elide(&text, frame.width()),
            style,
        );
    }
    let board = |(index, card): (usize, Rect)| {
        sketch.part = index;
        if index > 0 {
            let is_beside = card.x0 > frame.x0;
            let between = if is_beside {
                (card.x0 - GAP / 2.0, card.center().y)
            } else {
                (frame.center().x, card.y0 - GAP / 2.0)
            };
            sketch.figure.text(between, "+", Type::new(26.0, Ink::Quiet).centred());
        }
        if !setting.presenting {
            sketch.figure.rect(card, 12.0, Ink::Line.stroke(1.0));
            draw_name(setting, &format!("{}. {}", index + 1, names(index)), card, sketch);
        }
        if let Some(values) = &values {
            draw_worth(&mut sketch.figure, Rect { y0: card.y1 - WORTH_HEIGHT, ..card }, values[index].0);
        }
        if let Some(worths) = worths.as_ref() {
            let style = Type::body().bold().centred();
            sketch.figure.text(
                (card.center().x, card.y1 - WORTH_HEIGHT / 2.0),
                style.elide(&format!("= {}", worths[index]), card.width()),
                style,
            );
        }
        let inner = Rect { y1: card.y1 - WORTH_HEIGHT, ..card };
        if setting.presenting { inner } else { Rect { y0: card.y0 + NAME_HEIGHT, ..inner }.inflate(-6.0, 0.0) }
    };
    Some(cards.into_iter().enumerate().map(board).collect())
}

fn draw_name(setting: &Setting, name: &str, card: Rect, sketch: &mut Sketch) {
    let (style, y) = (Type::body().mono().inked(Ink::Indigo), card.y0 + NAME_HEIGHT / 2.0 + 2.0);
    sketch.figure.text((card.x0 + 12.0, y), style.elide(name, card.width() - 48.0), style);
    if setting.mode == super::Mode::Edit {
        let (id, centre, name) =
            (sketch.id("remove the part"), Point::new(card.x1 - 16.0, y), format!("Remove part {}", sketch.part + 1));
        art::cross(&mut sketch.figure.pen(centre, 24.0), setting.pointing.target == Some(id));
        sketch.target(id, Area::Disc(centre, 13.0), name).click_for(Intent::Remove);
    }
}

/// The value in words, and as berries where they fit.
fn draw_worth(figure: &mut Figure, frame: Rect, value: u64) {
    const PITCH: f64 = 16.0;
    let style = Type::body().bold();
    let text = Some(format!("= Nim heap of {value}"))
        .filter(|text| style.width(text) < frame.width())
        .unwrap_or(format!("= {value}"));
    let words = style.width(&text) + 8.0;
    let berries = if words + value as f64 * PITCH <= frame.width() - 12.0 { value } else { 0 };
    let left = frame.center().x - (words + berries as f64 * PITCH) / 2.0;
    figure.text((left, frame.center().y), style.elide(&text, frame.width()), style);
    for berry in 0..berries {
        art::berry(&mut figure.pen(Point::new(left + words + (berry as f64 + 0.5) * PITCH, frame.center().y), PITCH));
    }
}

/// The nim-sum of the parts, drawn from the top of the frame. Returns its height.
pub fn table(setting: &Setting, frame: Rect, sketch: &mut Sketch) -> f64 {
    part_values(setting).map_or(0.0, |values| nim_sum::table(&mut sketch.figure, frame, "Part", &values))
}

/// A frame for each part, in rows that each fill the width.
fn share_out(frame: Rect, parts: usize, (least_width, least_height): (f64, f64)) -> Option<Vec<Rect>> {
    let fitting = |length: f64, least: f64| (((length + GAP) / (least + GAP)) as usize).max(1);
    let rows = Some(parts.div_ceil(fitting(frame.width(), least_width)))
        .filter(|&rows| rows <= fitting(frame.height(), least_height))?;
    let (columns, height) = (parts.div_ceil(rows), (frame.height() + GAP) / rows as f64);
    let place = |index: usize| {
        let width = (frame.width() + GAP) / columns.min(parts - index / columns * columns) as f64;
        let corner = frame.origin() + ((index % columns) as f64 * width, (index / columns) as f64 * height);
        Rect::from_origin_size(corner, (width - GAP, height - GAP))
    };
    Some((0..parts).map(place).collect())
}
