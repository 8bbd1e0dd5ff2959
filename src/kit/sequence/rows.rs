//! The heaps in view, wrapped into rows whose width is set with a slider.

use super::{SequenceView, with_change};
use crate::figure::Change;
use crate::figure::{Ink, Item, Mark, Point, Rect, TextStyle, Tiles};
use crate::kit::{Area, Intent, InteractiveFigure};
use crate::solver::table::Table;
use std::ops::Range;

pub const USUAL_WIDTH: u64 = 20;
pub const MOST_WIDTH: u64 = 500;
/// The range of cell sizes that is tried for fitting in all the heaps in view.
const CELL_SIZES: (f64, f64) = (6.0, 36.0);
const CONTROL_HEIGHT: f64 = 36.0;

#[derive(Clone)]
struct HeapGrid {
    heaps: Range<u64>,
    width: u64,
    corner: Point,
    cell: f64,
}

impl HeapGrid {
    /// The heaps in view from the start of their row, or as many as there is room for.
    fn fit(wanted: Range<u64>, width: u64, frame: Rect) -> Self {
        let labels = TextStyle::quiet().width(&wanted.end.to_string()) + 10.0;
        let (first, across) = (wanted.start / width * width, (frame.width() - labels) / width as f64);
        let rows = (wanted.end - first).div_ceil(width);
        let fitting = Some((frame.height() / rows as f64).min(CELL_SIZES.1)).filter(|&cell| cell >= CELL_SIZES.0);
        let cell = fitting.unwrap_or(Mark::NUMBERED_FROM).min(across).max(0.1);
        let rows = rows.min((frame.height() / cell + 0.01) as u64).max(1);
        let left = frame.center().x - (cell * width as f64 - labels) / 2.0;
        Self { heaps: first..wanted.end.min(first + rows * width), width, corner: Point::new(left, frame.y0), cell }
    }

    fn rows(&self) -> u64 {
        (self.heaps.end - self.heaps.start).div_ceil(self.width)
    }

    fn bounds(&self) -> Rect {
        Rect::from_origin_size(self.corner, (self.width as f64 * self.cell, self.rows() as f64 * self.cell))
    }

    fn cell_of(&self, heap: u64) -> Rect {
        let place = heap - self.heaps.start;
        let offset = ((place % self.width) as f64 * self.cell, (place / self.width) as f64 * self.cell);
        Rect::from_origin_size(self.corner + offset, (self.cell, self.cell))
    }

    fn heap_at(&self, point: Point) -> Option<u64> {
        let offset = (point - self.corner) / self.cell;
        Some(self.heaps.start + offset.y as u64 * self.width + offset.x as u64).filter(|heap| self.heaps.contains(heap))
    }
}

/// The rows ask for no heap past `known_to`, so that what the plot has reached is never lost to a longer search.
pub(super) fn draw(sequence: &SequenceView, known_to: Option<u64>, mut frame: Rect, picture: &mut InteractiveFigure) {
    let (context, width) = (sequence.context, sequence.width());
    if !context.presenting {
        draw_width_controls(sequence, width, Rect { y1: frame.y0 + CONTROL_HEIGHT, ..frame }, picture);
        frame.y0 += CONTROL_HEIGHT;
    }
    let grid = HeapGrid::fit(sequence.heaps(), width, Rect { y0: frame.y0 + 2.0, ..frame });
    let known = grid.heaps.start..grid.heaps.end.min(known_to.unwrap_or(u64::MAX));
    let values = context.visible.row(&sequence.table, known.clone());
    let largest = match &values {
        Some(values) if sequence.has_values => values.iter().max().map(|value| picture.scale_to(value.0)),
        _ => None,
    };
    let mark = |heap: u64| match (
        values.as_ref().and_then(|values| Some(values.get((heap - grid.heaps.start) as usize)?.0)),
        largest,
    ) {
        (None, _) => Mark::Unknown,
        (Some(value), Some(largest)) => Mark::Value { value, largest },
        (Some(0), None) => Mark::Green,
        (Some(_), None) => Mark::Red,
    };
    let figure = &mut picture.figure;
    if grid.cell >= 10.0 {
        grid.heaps.clone().for_each(|heap| figure.mark(grid.cell_of(heap).center(), grid.cell, mark(heap)));
    } else {
        let ink = |heap: u64| {
            grid.heaps.contains(&heap).then(|| match mark(heap) {
                Mark::Value { value: value @ 1.., largest } => Ink::of_value(value, largest),
                Mark::Red => Ink::RedTile,
                Mark::Unknown => Ink::Unknown,
                _ => Ink::Green,
            })
        };
        let firsts = (0..grid.rows()).rev().map(|row| grid.heaps.start + row * width);
        let inks = firsts.flat_map(|first| first..first + width).map(ink).collect();
        let corner = Point::new(grid.corner.x, grid.bounds().y1);
        figure.items.push(Item::Tiles(Tiles { corner, side: grid.cell, columns: width as usize, inks }));
    }
    for first in grid.heaps.clone().step_by((width * (16.0 / grid.cell).ceil() as u64) as usize) {
        figure.text(
            (grid.corner.x - 7.0, grid.cell_of(first).center().y),
            first.to_string(),
            TextStyle::quiet().right(),
        );
    }
    // A figure that is nearly all exceptions would be all boxes.
    for &heap in sequence.exceptions(grid.heaps.clone()).iter().take(2000) {
        figure.rect(
            grid.cell_of(heap).inset(-grid.cell * 0.04),
            grid.cell * 0.1,
            Ink::Text.stroke((grid.cell * 0.08).max(1.0)),
        );
    }
    for heap in sequence.picked_out(grid.heaps.clone()) {
        figure.rect(grid.cell_of(heap).inflate(2.0, 2.0), 6.0, Ink::Indigo.stroke(2.5));
    }
    let pinned = context.pinned.and_then(|pinned| Table::of(&context.game.under(pinned)?, 0));
    let both = values.zip(pinned.and_then(|table| context.visible.under(table.play()).row(&table, known)));
    picture.differences.is_unknown |= both.is_none();
    if let Some((now, before)) = both {
        let changed = grid
            .heaps
            .clone()
            .zip(now.iter().zip(before.iter()))
            .filter(|(_, (now, before))| (now.0 == 0) != (before.0 == 0));
        for (index, (heap, (now, _))) in changed.enumerate() {
            let change = if now.0 == 0 { Change::Gained } else { Change::Lost };
            picture.differences.counts[change as usize] += 1;
            if index < 4000 {
                figure.change_on_corner(grid.cell_of(heap), change);
            }
        }
        picture.differences.among = Some("in these rows".into());
    }
    sequence.add_inspect_target(grid.bounds(), "The heaps in rows", move |point| grid.heap_at(point), picture);
}

/// A slider for the width, finest at its low end, and a button for the period.
fn draw_width_controls(sequence: &SequenceView, width: u64, frame: Rect, picture: &mut InteractiveFigure) {
    let (context, y, style) = (sequence.context, frame.center().y, TextStyle::body().bold());
    picture.figure.text((frame.x0, y), format!("Rows of {width}"), style);
    let view_state = context.view_state.clone();
    let set_width = move |width: u64| {
        Some(Intent::Look(
            with_change(&view_state, |view_state| view_state.wrap = Some(width.clamp(1, MOST_WIDTH))).into(),
        ))
    };
    let period = sequence.pattern.as_ref().and_then(|pattern| pattern.period).map(|period| period.length);
    let end = frame.x1 - 130.0;
    if let Some(period) = period.filter(|&period| period <= MOST_WIDTH) {
        let set_width = set_width.clone();
        let button = Rect::new(end + 8.0, y - 14.0, frame.x1, y + 14.0);
        picture.button(button, "Fit the period", context.pointing.target).click(move |_| set_width(period));
    }
    let start = frame.x0 + style.width("Rows of 000") + 8.0;
    for (sign, name, x, to) in
        [("−", "Narrower rows", start + 12.0, width - 1), ("+", "Wider rows", end - 12.0, width + 1)]
    {
        let (button, set_width) = (Rect::from_center_size((x, y), (24.0, 24.0)), set_width.clone());
        picture.button(button, sign, context.pointing.target).click(move |_| set_width(to)).name = name.into();
    }
    let rail = Rect::new(start + 38.0, y - 2.0, (end - 38.0).max(start + 40.0), y + 2.0);
    let knob = Point::new(rail.x0 + rail.width() * ((width - 1) as f64 / (MOST_WIDTH - 1) as f64).sqrt(), y);
    picture.controls.rect(rail, 2.0, Ink::Line);
    picture.controls.rect(Rect { x1: knob.x, ..rail }, 2.0, Ink::Indigo);
    picture.controls.disc(knob, 8.0, Ink::Indigo.edged(Ink::Board, 2.0));
    let dragged = move |to: Point| {
        set_width(
            1 + (((to.x - rail.x0) / rail.width()).clamp(0.0, 1.0).powi(2) * (MOST_WIDTH - 1) as f64).round() as u64,
        )
    };
    let clicked = dragged.clone();
    picture
        .target(picture.id("width"), Area::Rect(rail.inflate(10.0, 12.0)), "Drag the width of the rows")
        .click(clicked)
        .drag(move |_, to| dragged(to));
}
