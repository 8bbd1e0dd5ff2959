//! Draws the table of green pairs, which follows the part of the lattice that is in view.

use super::explain::{Overlay, fibonacci_pairs};
use crate::engines::rays_and_steps::Piles;
use crate::figure::{Figure, Ink, Point, Rect, TextStyle, TextTable};
use crate::games::wythoff::rules::{Wythoff, golden};
use crate::kit::{Area, Intent, InteractiveFigure, Level, View, ViewKind, VisibleAnswers, lattice};
use crate::solver::{Part, Region, Rules};
use std::f64::consts::GOLDEN_RATIO;

pub const PAIRS: usize = 14;
const ROW_HEIGHT: f64 = 21.0;
const MOST_BLOCKS: usize = 2;

/// Lists up to `most` green pairs, smaller pile first, starting from this many kittens. It ignores whether answers are
/// hidden.
pub fn green_pairs(view: &View<Wythoff>, kittens: u64, most: usize) -> Option<Vec<Piles>> {
    // The smaller piles of consecutive pairs differ by at most 2.
    let smaller = kittens..kittens + 2 * most as u64 + 2;
    let greens =
        view.visible.revealing().greens(view.rules, &Region::exact(smaller.clone(), smaller.start..2 * smaller.end))?;
    let mut pairs: Vec<Piles> = greens.iter().copied().filter(|[kittens, puppies]| kittens <= puppies).collect();
    pairs.sort_unstable_by_key(|[kittens, puppies]| puppies - kittens);
    pairs.truncate(most);
    Some(pairs)
}

fn pairs_in_view(view: &View<Wythoff>) -> Vec<Piles> {
    let [x, y] = lattice::viewport_of(view).corner;
    green_pairs(view, x.min(y), PAIRS).unwrap_or_default()
}

/// Returns the answers that the table may show. An overlay about the table reveals it even while answers are hidden.
fn answers_for_table<'a>(view: &View<'a, Wythoff>) -> VisibleAnswers<'a> {
    let is_wanted = [Overlay::Fibonacci, Overlay::Formula, Overlay::Ratio, Overlay::Strike]
        .into_iter()
        .any(|overlay| view.visible.overlay(overlay) > 0);
    if is_wanted && view.visible.level() == Level::Hide {
        view.visible.revealing().at_most(Level::Outcome)
    } else {
        view.visible
    }
}

/// The pairs of the table that the colouring has reached.
pub fn shown_pairs(view: &View<Wythoff>) -> Vec<Piles> {
    let is_shown = |pair: &Piles| {
        answers_for_table(view).outcome(&view.game.with_part(view.index, Part::new(Wythoff, *pair))).done().is_some()
    };
    pairs_in_view(view).into_iter().filter(is_shown).collect()
}

/// A row of the table: its name, and its entry for a pair.
type PairTableLine = (&'static str, fn(Piles) -> String);

fn lines(view: &View<Wythoff>) -> Vec<PairTableLine> {
    let mut lines: Vec<PairTableLine> =
        vec![("d", |[k, p]| (p - k).to_string()), ("k", |[k, _]| k.to_string()), ("p", |[_, p]| p.to_string())];
    if view.visible.overlay(Overlay::Formula) > 1 {
        lines.push(("⌊dφ⌋", |[k, p]| golden(p - k).to_string()));
    }
    lines
}

/// Returns the table for export, with any further pairs whose smaller pile is in view.
pub fn data(view: &View<Wythoff>) -> Option<TextTable> {
    const MOST: usize = 2000;
    let (viewport, lines) = (lattice::viewport_of(view), lines(view));
    let count = ((viewport.cells / GOLDEN_RATIO).ceil() as usize).clamp(PAIRS, MOST);
    let pairs = green_pairs(view, viewport.corner[0].min(viewport.corner[1]), count)?;
    let rows = pairs.into_iter().map(|pair| lines.iter().map(|(_, entry)| entry(pair)).collect());
    Some(TextTable { is_sideways: true, ..TextTable::new(lines.iter().map(|(name, _)| *name), rows.collect()) })
}

/// Draws from the top of the frame, and returns the height.
pub fn draw(view: &View<Wythoff>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
    if answers_for_table(view).level() == Level::Hide || view.game.parts.len() > 1 {
        return 0.0;
    }
    let (pairs, shown, lines) = (pairs_in_view(view), shown_pairs(view), lines(view));
    let size = (frame.width() / 36.0).clamp(13.0, 22.0).floor();
    let style = TextStyle::new(size, Ink::Text).centred();
    let row_height = if view.view_kind == ViewKind::Table { size * 2.0 } else { ROW_HEIGHT };
    let names_width = lines.iter().map(|(name, _)| style.bold().width(name)).fold(size, f64::max) + 14.0;
    let widest = pairs.last().map_or(0.0, |pair| style.bold().width(&pair[1].to_string()));
    let room = frame.width() - names_width - 4.0;
    let fitting = ((room / (widest + 6.0)) as usize).max(1);
    let columns = if fitting >= PAIRS { PAIRS } else { fitting.min(PAIRS / 2) };

    let sorted = |[x, y]: Piles| [x.min(y), x.max(y)];
    // Where long numbers leave room for few pairs, those few end with the one that was looked up.
    let looked_up =
        view.view_state.spotlight.map(sorted).and_then(|[smaller, _]| pairs.iter().position(|pair| pair[0] >= smaller));
    let blocks = pairs[looked_up.map_or(0, |index| (index + 1).saturating_sub(MOST_BLOCKS * columns))..]
        .chunks(columns)
        .take(MOST_BLOCKS);
    let block_height = lines.len() as f64 * row_height + 12.0;
    let card = Rect::new(frame.x0, frame.y0 + 24.0, frame.x1, frame.y0 + 24.0 + blocks.len() as f64 * block_height);
    picture.figure.text((frame.x0, frame.y0 + 8.0), "Green pairs", TextStyle::quiet().bold());
    picture.figure.text(
        (frame.x1, frame.y0 + 8.0),
        if columns == PAIRS { "k kittens, p puppies, d = p − k" } else { "d = puppies − kittens" },
        TextStyle::quiet().right(),
    );
    picture.figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));

    let highlighted: Vec<Piles> = match (view.visible.overlay(Overlay::Fibonacci), view.visible.step()) {
        (1.., _) => fibonacci_pairs().collect(),
        (_, Some(_)) => shown.last().copied().into_iter().collect(),
        _ if view.presenting => Vec::new(),
        _ => view
            .marks()
            .winning
            .iter()
            .map(|taken| Wythoff.after(view.at, taken))
            .chain([*view.at])
            .map(sorted)
            .collect(),
    };
    let pointed = view.pointed_position().or(view.view_state.spotlight).map(sorted);
    for (block, pairs) in blocks.enumerate() {
        let top = card.y0 + block as f64 * block_height;
        let row_y = |line: usize| top + 6.0 + (line as f64 + 0.5) * row_height;
        if block > 0 {
            picture
                .figure
                .line([Point::new(card.x0 + 10.0, top), Point::new(card.x1 - 10.0, top)], Ink::Line.stroke(1.0));
        }
        for (line, (name, _)) in lines.iter().enumerate() {
            picture.figure.text(
                (card.x0 + names_width / 2.0 + 2.0, row_y(line)),
                *name,
                style.bold().inked(Ink::Quiet),
            );
        }
        for (column, &pair) in pairs.iter().enumerate().filter(|(_, pair)| shown.contains(pair)) {
            let width = room / columns as f64;
            let cell = Rect::from_origin_size(
                (card.x0 + names_width + column as f64 * width, top + 5.0),
                (width, 3.0 * row_height + 2.0),
            );
            let first_highlighted = usize::from(view.visible.overlay(Overlay::Fibonacci) < 2);
            if highlighted.contains(&pair) {
                picture.figure.rect(
                    Rect { y0: cell.y0 + first_highlighted as f64 * row_height, ..cell }.inflate(-1.0, 0.0),
                    6.0,
                    Ink::GreenTint,
                );
            }
            if pointed == Some(pair) {
                picture.figure.rect(cell, 7.0, Ink::Indigo.stroke(2.0));
            }
            for (line, (_, entry)) in lines.iter().enumerate() {
                let style = match line {
                    3.. => style.inked(Ink::Indigo).fitted(&entry(pair), width - 3.0),
                    _ if highlighted.contains(&pair) && line >= first_highlighted => style.bold().inked(Ink::Green),
                    0 => style.inked(Ink::Quiet),
                    _ => style,
                };
                picture.figure.text((cell.center().x, row_y(line)), entry(pair), style);
            }
            add_link(view, pair, cell, picture);
        }
    }
    let below = Rect { y0: card.y1 + 10.0, ..frame };
    let extra = match pairs.last() {
        _ if view.visible.overlay(Overlay::Ratio) > 0 => draw_ratios(&shown, below, &mut picture.figure),
        Some(&[_, last])
            if last < 100
                && pairs.len() > 1
                && (view.visible.step().is_some() || view.visible.overlay(Overlay::Strike) > 0) =>
        {
            draw_used_numbers(
                if view.view_kind == ViewKind::Table && view.visible.overlay(Overlay::Strike) == 0 {
                    &[]
                } else {
                    &shown
                },
                pairs[0][0].min(pairs[1][0])..last + 1,
                below,
                style,
                &mut picture.figure,
            )
        }
        _ => -10.0,
    };
    below.y0 + extra - frame.y0
}

/// Draws the whole numbers, striking out those that a pair has used. Returns the height drawn.
fn draw_used_numbers(
    shown: &[Piles],
    numbers: std::ops::Range<u64>,
    frame: Rect,
    style: TextStyle,
    figure: &mut Figure,
) -> f64 {
    let count = numbers.end - numbers.start;
    let rows = count.div_ceil(((frame.width() / (style.size * 1.7)) as u64).max(1));
    let (per_row, height) = (count.div_ceil(rows), style.size * 1.7);
    let width = frame.width() / per_row as f64;
    for (place, number) in (0..).zip(numbers) {
        let centre =
            frame.origin() + (((place % per_row) as f64 + 0.5) * width, ((place / per_row) as f64 + 0.5) * height);
        match shown.iter().rposition(|pair| pair.contains(&number)) {
            None => figure.text(centre, number.to_string(), style.bold()),
            Some(pair) => {
                let (ink, reach) = (if pair + 1 == shown.len() { Ink::Green } else { Ink::Unknown }, style.size * 0.6);
                figure.text(centre, number.to_string(), style.inked(ink));
                figure.line([centre + (-reach, reach * 0.8), centre + (reach, -reach * 0.8)], ink.stroke(1.5));
            }
        }
    }
    rows as f64 * height
}

/// Plots p / k for each pair, to show it closing in on φ. Returns the height drawn.
fn draw_ratios(shown: &[Piles], frame: Rect, figure: &mut Figure) -> f64 {
    let plot = Rect { x0: frame.x0 + 22.0, y1: frame.y0 + (frame.width() * 0.16).max(70.0), ..frame };
    let y = |ratio: f64| plot.y1 - 4.0 - (ratio.clamp(1.55, 2.0) - 1.55) / 0.45 * (plot.height() - 8.0);
    figure.line(
        [Point::new(plot.x0, y(GOLDEN_RATIO)), Point::new(plot.x1, y(GOLDEN_RATIO))],
        Ink::Indigo.stroke(1.5).dashed(4.0),
    );
    figure.text((plot.x0 - 6.0, y(GOLDEN_RATIO)), "φ", TextStyle::body().bold().inked(Ink::Indigo).right());
    figure.text((plot.x0 - 6.0, y(2.0)), "2", TextStyle::quiet().right());
    let place = |(index, [k, p]): (usize, &Piles)| {
        Point::new(plot.x0 + (index as f64 + 0.5) * plot.width() / PAIRS as f64, y(*p as f64 / *k as f64))
    };
    let points: Vec<Point> = shown.iter().enumerate().filter(|(_, pair)| pair[0] > 0).map(place).collect();
    figure.line(points.clone(), Ink::Unknown.stroke(1.2));
    let labelled_every = (48.0 * PAIRS as f64 / plot.width()).ceil() as usize;
    for (index, (point, [k, p])) in points.into_iter().zip(shown.iter().filter(|pair| pair[0] > 0)).enumerate() {
        figure.disc(point, 3.5, Ink::Green);
        if index > 0 && index % labelled_every == 0 {
            let (text, style) =
                (format!("{:.3}", *p as f64 / *k as f64), TextStyle::new(TextStyle::LEAST, Ink::Text).centred());
            figure.text((point.x.min(plot.x1 - style.width(&text) / 2.0), point.y - 14.0), text, style);
        }
    }
    plot.height()
}

/// Makes a pair respond to the pointer. Pointing rings it on the lattice, and a click brings it into view.
fn add_link(view: &View<Wythoff>, pair: Piles, cell: Rect, picture: &mut InteractiveFigure) {
    let viewport = lattice::viewport_of(view);
    let in_view = (0..2).all(|axis| {
        pair[axis].checked_sub(viewport.corner[axis]).is_some_and(|cells| (cells + 1) as f64 <= viewport.cells)
    });
    let intent = if in_view {
        Intent::Inspect(Part::new(Wythoff, pair))
    } else {
        Intent::Look(lattice::go_to(view.view_state, pair).into())
    };
    let name = format!("{} the pair ({}, {})", if in_view { "See" } else { "Go to" }, pair[0], pair[1]);
    picture.target(picture.id(("pair", pair)), Area::Rect(cell), name).click_for(intent);
}
