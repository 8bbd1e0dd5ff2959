//! The plot of value against heap size, which can be panned and zoomed.

use super::{SequenceView, clamped, with_change};
use crate::figure::{Ink, Item, Point, Rect, TextStyle, Tiles, square};
use crate::kit::Chart;
use crate::kit::plot::{self, Axis};
use crate::kit::{Canvas, InteractiveFigure};
use crate::language::Axes;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::sync::Arc;

/// Columns are asked for this many at a time, so that panning keeps most answers and a slow plot fills from the left.
const COLUMNS_PER_QUESTION: u64 = 32;
/// The side of a dot where heaps are too close for a mark each.
const DOT: f64 = 3.0;
const AXIS_ROOM: (f64, f64) = (46.0, 22.0);
const X_AXIS_LABEL: &str = "heap →";

/// The plot's points, as far as they are known from the left.
pub struct Columns {
    heaps_each: u64,
    /// Runs of columns, each with its first heap.
    runs: Vec<(u64, Arc<Vec<Vec<u64>>>)>,
    pub is_complete: bool,
}

impl Columns {
    pub fn known_to(&self) -> Option<u64> {
        self.runs.last().map(|(first, columns)| first + columns.len() as u64 * self.heaps_each)
    }

    pub(super) fn ask(sequence: &SequenceView, width: f64) -> Self {
        let (heaps, heaps_each) =
            (sequence.heaps(), ((sequence.span[1] * DOT / width / 2.0).ceil() as u64).next_power_of_two());
        let run = heaps_each * if sequence.has_values { COLUMNS_PER_QUESTION } else { COLUMNS_PER_QUESTION / 4 };
        let answer = |first: u64| {
            Some((first, sequence.context.visible.scatter(&sequence.table, first..first + run, heaps_each)?))
        };
        let runs: Vec<_> = (heaps.start / run * run..heaps.end).step_by(run as usize).map_while(answer).collect();
        Self { heaps_each, is_complete: runs.last().is_some_and(|(first, _)| first + run >= heaps.end), runs }
    }
}

pub(super) fn draw(
    sequence: &SequenceView,
    axes: Axes,
    columns: &Columns,
    frame: Rect,
    picture: &mut InteractiveFigure,
) {
    let (heaps, span, stride, answers) = (sequence.heaps(), sequence.span, columns.heaps_each, &columns.runs);
    let ticks_width = AXIS_ROOM.0.max(TextStyle::quiet().width(&heaps.end.to_string()) + 8.0);
    let rect =
        Rect::new(frame.x0 + ticks_width, frame.y0 + 4.0, frame.x1, (frame.y1 - AXIS_ROOM.1).max(frame.y0 + 30.0));
    let columns = answers.iter().flat_map(|(first, columns)| (*first..).step_by(stride as usize).zip(columns.iter()));
    let in_view = columns.filter(|(heap, _)| heap + stride > heaps.start && *heap < heaps.end);
    let points = in_view.flat_map(|(heap, values)| values.iter().map(move |&value| (heap, value)));

    let largest = points.clone().map(|(_, value)| value).max().unwrap_or(1).max(1);
    let (pitch, label_width) = (rect.width() / span[1], TextStyle::quiet().width(&heaps.end.to_string()));
    let across = Axis {
        is_horizontal: true,
        numbers: heaps.clone(),
        start: rect.x0 + (heaps.start as f64 + 0.5 - span[0]) * pitch,
        pitch,
        room: rect.x0..=rect.x1 - TextStyle::quiet().bold().width(X_AXIS_LABEL) - 10.0 - label_width / 2.0,
    };
    let up = Axis {
        is_horizontal: false,
        numbers: 0..largest + 1,
        start: rect.y1 - 9.0,
        pitch: (rect.height() - 18.0) / largest as f64,
        room: rect.y0..=rect.y1,
    };
    let scale_end = (sequence.has_values && !answers.is_empty()).then(|| picture.scale_to(largest));
    // The palest values would vanish as small dots.
    let ink = |value: u64| match (value, scale_end) {
        (0, _) => Ink::Green,
        (_, Some(largest)) if pitch < DOT => Ink::of_value(value + largest, 2 * largest),
        (_, Some(largest)) => Ink::of_value(value, largest),
        (_, None) => Ink::RedTile,
    };
    picture.figure.rect(rect, 6.0, Ink::Card.edged(Ink::Line, 1.0));
    let figure = &mut picture.figure;
    figure.text((rect.x1, rect.y1 + plot::BELOW), X_AXIS_LABEL, TextStyle::quiet().bold().right());
    for heap in across.ticks(label_width + 24.0) {
        across.label(figure, rect, heap, heap.to_string());
    }
    if !answers.is_empty() {
        for value in up.ticks(20.0) {
            let (y, letter) = (up.place(value), if value == 0 { "P" } else { "N" });
            figure.line([Point::new(rect.x0, y), Point::new(rect.x1, y)], Ink::Line.stroke(1.0));
            up.label(figure, rect, value, if sequence.has_values { value.to_string() } else { letter.into() });
        }
    }
    // A conjecture is marked on a heap's own point, or where points are too close for that, above them all.
    let heights: FxHashMap<u64, f64> = if pitch < DOT {
        Default::default()
    } else {
        points.clone().map(|(heap, value)| (heap, up.place(value))).collect()
    };
    let origin = rect.x0 + (0.5 - span[0]) * pitch;
    let cell = Rc::new(move |heap: &[u64]| {
        let y = heights.get(&heap[0]).copied().unwrap_or(rect.y0 + 4.0);
        square(Point::new(origin + heap[0] as f64 * pitch, y), pitch.clamp(12.0, 20.0).min(pitch * 3.0))
    });
    picture.chart =
        Some(Chart { part: 0, axes, shown: vec![heaps.clone()], ends: vec![heaps.end], clip: Some(rect), cell });
    picture.figure.clipped(rect, |figure| {
        if let Some(period) =
            sequence.pattern.as_ref().and_then(|pattern| pattern.period).filter(|period| period.start > 0)
        {
            let x = (across.place(period.start) - pitch / 2.0).clamp(rect.x0 - 2.0, rect.x1 + 2.0);
            figure.line([Point::new(x, rect.y0), Point::new(x, rect.y1)], Ink::Text.stroke(1.2).dashed(4.0));
        }
        for heap in sequence.picked_out(heaps.clone()) {
            let x = across.place(heap);
            figure.line([Point::new(x, rect.y0), Point::new(x, rect.y1)], Ink::Indigo.stroke(2.0));
        }
        if pitch < DOT {
            let (columns, rows) = ((rect.width() / DOT).ceil() as usize, (rect.height() / DOT).ceil() as usize);
            let mut inks = vec![None; columns * rows];
            for (heap, value) in points {
                let (column, row) =
                    (((across.place(heap) - rect.x0) / DOT) as usize, ((rect.y1 - up.place(value)) / DOT) as usize);
                let dot = &mut inks[row.min(rows - 1) * columns + column.min(columns - 1)];
                if *dot != Some(Ink::Green) {
                    *dot = Some(ink(value));
                }
            }
            figure.items.push(Item::Tiles(Tiles { corner: Point::new(rect.x0, rect.y1), side: DOT, columns, inks }));
            return;
        }
        let size = (pitch * 1.1).clamp(5.0, 14.0);
        for (heap, value) in points {
            let centre = Point::new(across.place(heap), up.place(value));
            match value {
                0 => figure.disc(centre, size * 0.55, Ink::Green),
                _ => figure.rect(square(centre, size), 1.5, ink(value).edged(Ink::Red, 0.8)),
            }
            if !sequence.exceptions(heap..heap + 1).is_empty() {
                figure.rect(square(centre, size + 6.0), 2.0, Ink::Text.stroke(1.2));
            }
        }
    });
    let heap_at = move |point: Point| Some((span[0] + (point.x - rect.x0) / rect.width() * span[1]) as u64);
    sequence.add_inspect_target(rect, "Plot of the heaps", heap_at, picture);
    let view_state = sequence.context.view_state.clone();
    picture.canvases.push(Canvas {
        part: picture.part,
        rect,
        focus: Point::new(if span[0] == 0.0 { rect.x0 } else { rect.center().x }, rect.center().y),
        is_anchored: span[0] == 0.0,
        readout: None,
        ranges: None,
        buttons_at: Point::new(frame.x1, frame.y0 - 12.0),
        refitted: view_state.refitted().into(),
        zoomed_to: Rc::new(move |shown| {
            let scale = span[1] / rect.width();
            let shift = shown.x0 - rect.x0;
            with_change(&view_state, |view_state| {
                view_state.span = Some(clamped([span[0] + shift * scale, shown.width() * scale]))
            })
            .into()
        }),
    });
}
