//! Draws the table of green pairs, which follows the part of the lattice that is in view.

use super::explain::{Overlay, fibonacci_pairs};
use crate::engines::rays_and_steps::Piles;
use crate::figure::{Figure, Ink, Point, Rect, TextStyle, TextTable};
use crate::games::wythoff::rules::{Wythoff, golden};
use crate::kit::lattice::pairs::{PAIRS, PairTable};
use crate::kit::{InteractiveFigure, Level, View, ViewKind, VisibleAnswers, lattice};
use crate::solver::{Part, Region};
use std::f64::consts::GOLDEN_RATIO;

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

fn table(view: &View<Wythoff>, pairs: Vec<Piles>) -> PairTable {
    let mut rows = PairTable::usual_rows(["k", "p"].map(String::from));
    if view.visible.overlay(Overlay::Formula) > 1 {
        rows.push(("⌊dφ⌋".into(), |[k, p]| golden(p - k).to_string()));
    }
    PairTable {
        pairs,
        shown: shown_pairs(view),
        rows,
        key: ["k kittens, p puppies, d = p − k", "d = puppies − kittens"].map(String::from),
        is_symmetric: true,
        highlighted: Vec::new(),
        highlights_difference: view.visible.overlay(Overlay::Fibonacci) > 1,
    }
}

/// Returns the table for export, with any further pairs whose smaller pile is in view.
pub fn data(view: &View<Wythoff>) -> Option<TextTable> {
    const MOST: usize = 2000;
    let viewport = lattice::viewport_of(view);
    let count = ((viewport.cells / GOLDEN_RATIO).ceil() as usize).clamp(PAIRS, MOST);
    let pairs = green_pairs(view, viewport.corner[0].min(viewport.corner[1]), count)?;
    Some(table(view, pairs).as_text())
}

/// Draws from the top of the frame, and returns the height.
pub fn draw(view: &View<Wythoff>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
    if answers_for_table(view).level() == Level::Hide || view.game.parts.len() > 1 {
        return 0.0;
    }
    let mut table = table(view, pairs_in_view(view));
    match (view.visible.overlay(Overlay::Fibonacci), view.visible.step()) {
        (1.., _) => table.highlighted = fibonacci_pairs().collect(),
        (_, Some(_)) => table.highlighted.extend(table.shown.last()),
        _ => table.highlight_play(view),
    }
    let below = Rect { y0: frame.y0 + table.draw(view, frame, picture) + 10.0, ..frame };
    let (PairTable { pairs, shown, .. }, style) = (table, PairTable::text_style(frame));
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
    let rows_at = |size: f64| count.div_ceil(((frame.width() / (size * 1.7)) as u64).max(1));
    let mut sizes = (TextStyle::LEAST as u8..=style.size as u8).rev().map(f64::from);
    let size = sizes.find(|&size| rows_at(size) as f64 * size * 1.7 <= frame.height()).unwrap_or(style.size);
    let (rows, style) = (rows_at(size), TextStyle { size, ..style });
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
