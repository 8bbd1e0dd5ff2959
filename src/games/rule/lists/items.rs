//! Draws the items of a list: numbers on a blackboard, piles in a row, or pieces side by side.

use super::rules::{List, ListGame};
use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use crate::games::rule::text::position_name;
use crate::kit::art;
use crate::language::program::{Arrangement, Verb};

const SLATE: Ink = Ink::paint(0x27343A);
const CHALK: Ink = Ink::paint(0xF4F1E8);
/// A larger pile, or a piece with a longer side, is shown by its numbers alone.
const MOST_DRAWN: u64 = 40;

/// A cell for each item, in as few rows as keeps them large.
pub fn cells(rules: &ListGame, at: &List, frame: Rect) -> Vec<Rect> {
    let (count, is_written) = (at.len() / rules.item_size(), rules.program().arrangement == Arrangement::Unordered);
    let inner = frame.inset(if is_written { -0.06 * frame.size().min_side() } else { 0.0 });
    let (widest, shape) = match rules.item_size() {
        1 if is_written => (84.0, 0.85),
        1 => (110.0, 2.2),
        _ => (330.0, 0.9),
    };
    let size_for = |columns: usize| {
        let down = inner.height() / count.div_ceil(columns) as f64;
        let across = (inner.width() / columns as f64)
            .min(widest)
            .min(down * if rules.item_size() == 1 { 1.0 / f64::min(shape, 1.2) } else { 2.5 });
        (across, down.min(if shape > 2.0 { widest } else { across } * shape))
    };
    let merit = |&columns: &usize| (size_for(columns).0.min(size_for(columns).1) * 8.0) as i64;
    // Neighbours must be seen side by side, so a row is broken only where its piles would be too thin to click.
    let is_one_row =
        rules.item_size() == 1 && !is_written && inner.width() / count as f64 >= (inner.height() / 8.0).min(24.0);
    let columns = if is_one_row { count.max(1) } else { (1..=count).max_by_key(merit).unwrap_or(1) };
    let (across, down) = size_for(columns);
    let corner = inner.center() - (across * columns as f64 / 2.0, down * count.div_ceil(columns) as f64 / 2.0);
    (0..count)
        .map(|index| {
            Rect::from_origin_size(
                corner + ((index % columns) as f64 * across, (index / columns) as f64 * down),
                (across, down),
            )
        })
        .collect()
}

pub fn draw(rules: &ListGame, at: &List, cells: &[Rect], frame: Rect, figure: &mut Figure) {
    let is_written = rules.program().arrangement == Arrangement::Unordered;
    if is_written {
        let edge = (frame.size().min_side() * 0.025).clamp(1.5, 6.0);
        figure.rect(frame.inset(-edge / 2.0), 2.0 * edge, SLATE.edged(Ink::paint(0xA9814F), edge));
    }
    // All piles, or all pieces, are drawn to one scale.
    let largest = |axis: usize| {
        at.iter()
            .skip(axis)
            .step_by(rules.item_size())
            .copied()
            .filter(|&number| number <= MOST_DRAWN)
            .max()
            .unwrap_or(1)
            .max(1)
    };
    let scale = [largest(0), largest(1)];
    let are_bars = rules.item_size() == 2 && rules.program().clauses.iter().all(|clause| clause.verb == Verb::Split);
    for (item, &cell) in at.chunks(rules.item_size()).zip(cells) {
        let name = if let [rows, columns] = item
            && are_bars
        {
            format!("{rows} × {columns}")
        } else {
            position_name(item)
        };
        let is_pictured =
            !is_written && (item.len() == 1 || are_bars) && item.iter().all(|&number| number <= MOST_DRAWN);
        let size = if is_pictured { (cell.height() * 0.14).min(18.0) } else { (cell.height() * 0.55).min(40.0) };
        let margin = if is_pictured || is_written { 4.0 } else { 18.0 };
        let style = TextStyle::new(size.max(TextStyle::LEAST).floor(), if is_written { CHALK } else { Ink::Text })
            .centred()
            .fitted(&name, cell.width() - margin);
        let has_room = style.width(&name) <= cell.width() && cell.height() >= if is_pictured { 34.0 } else { 11.0 };
        let above = Rect { y1: cell.y1 - if has_room { style.size + 8.0 } else { 0.0 }, ..cell }
            .inset(-0.07 * cell.size().min_side());
        match *item {
            [count] if is_pictured => draw_pile(figure, above, count, scale[0]),
            [rows, columns] if is_pictured => draw_bar(figure, above, [rows, columns], scale),
            _ if !is_written => figure.rect(cell.inset(-3.0), 8.0, Ink::Card.edged(Ink::Line, 1.0)),
            _ => {}
        }
        if has_room {
            figure.text(
                if is_pictured { Point::new(cell.center().x, cell.y1 - style.size / 2.0 - 5.0) } else { cell.center() },
                name,
                style,
            );
        }
    }
}

/// Pennies stacked on a shelf, in as many columns as the largest pile needs.
fn draw_pile(figure: &mut Figure, frame: Rect, count: u64, largest: u64) {
    let size_for = |columns: u64| {
        (frame.width() / columns as f64).min(frame.height() / largest.div_ceil(columns) as f64).min(44.0)
    };
    let columns = (1..=5).rev().max_by(|&one, &other| size_for(one).total_cmp(&size_for(other))).unwrap_or(1);
    let (size, columns) = (size_for(columns), columns.min(count.max(1)));
    figure.line([frame.x0, frame.x1].map(|x| Point::new(x, frame.y1 + 1.0)), Ink::Leaf.stroke(2.5));
    for penny in 0..count {
        let across = (penny % columns) as f64 - (columns - 1) as f64 / 2.0;
        art::penny(&mut figure.pen(
            Point::new(frame.center().x + across * size, frame.y1 - ((penny / columns) as f64 + 0.5) * size),
            size,
        ));
    }
}

fn draw_bar(figure: &mut Figure, frame: Rect, [rows, columns]: [u64; 2], [most_rows, most_columns]: [u64; 2]) {
    let side = (frame.width() / most_columns as f64).min(frame.height() / most_rows as f64).min(48.0);
    let (bar, groove) =
        (Rect::from_center_size(frame.center(), (columns as f64 * side, rows as f64 * side)), Ink::paint(0x5A3420));
    figure.rect(bar, side * 0.08, Ink::paint(0x9A6240).edged(groove, (side * 0.06).max(0.8)));
    let stroke = groove.stroke((side * 0.05).max(0.4));
    (1..columns)
        .map(|column| bar.x0 + column as f64 * side)
        .for_each(|x| figure.line([Point::new(x, bar.y0), Point::new(x, bar.y1)], stroke));
    (1..rows)
        .map(|row| bar.y0 + row as f64 * side)
        .for_each(|y| figure.line([Point::new(bar.x0, y), Point::new(bar.x1, y)], stroke));
}
