//! The value of every size of heap: plotted against the size, and wrapped into rows so that a period shows.

mod plot;
mod rows;

use super::{Area, DrawContext, Intent, InteractiveFigure, Level, ViewState};
use crate::figure::{Ink, Point, Rect, TextStyle};
use crate::language::Axes;
use crate::solver::table::{PeriodReport, Table};
use crate::solver::{Answer, Play};
use crate::text::counted;
use std::ops::Range;
use std::sync::Arc;

const FEWEST_HEAPS: f64 = 8.0;
/// The plot cannot be panned or zoomed past this heap.
const MOST_HEAPS: f64 = 16_000_000.0;
/// A period is looked for at least this far, whatever is in view.
const LEAST_REACH: u64 = 2048;
const HEADING_HEIGHT: f64 = 24.0;

pub fn period_in_words(pattern: &PeriodReport) -> String {
    let Some(period) = pattern.period else { return format!("No period shows up to heap {}.", pattern.checked_to) };
    let rise = if pattern.saltus == 0 { String::new() } else { format!(", rising by {} each time", pattern.saltus) };
    let certainty =
        if pattern.proved { "proved".into() } else { format!("not proved, seen to heap {}", pattern.checked_to) };
    format!("Period {} from heap {} on{rise}: {certainty}.", period.length, period.start)
}

/// The data that the plot and the rows are both drawn from.
struct SequenceView<'a> {
    context: &'a DrawContext<'a>,
    table: Table,
    /// Where the axis starts and how long it is. Heap n stands at n + ½.
    span: [f64; 2],
    pattern: Option<Arc<PeriodReport>>,
    has_values: bool,
}

impl SequenceView<'_> {
    fn heaps(&self) -> Range<u64> {
        heaps_in_view(self.context.view_state, self.table.play())
    }

    fn width(&self) -> u64 {
        self.context.view_state.wrap.unwrap_or(rows::USUAL_WIDTH).clamp(1, rows::MOST_WIDTH)
    }

    fn exceptions(&self, heaps: Range<u64>) -> &[u64] {
        let all = self.pattern.as_ref().map_or(&[][..], |pattern| &pattern.exceptions);
        &all[all.partition_point(|&heap| heap < heaps.start)..all.partition_point(|&heap| heap < heaps.end)]
    }

    /// The heaps of a range that are pointed at or asked about.
    fn picked_out(&self, heaps: Range<u64>) -> impl Iterator<Item = u64> {
        let pointed = match &self.context.pointing.intent {
            Some((_, Intent::Inspect(part))) => Some(part),
            _ => None,
        };
        let asked = self.context.visible.why().and_then(|(game, _)| game.lone_part());
        [pointed, asked]
            .into_iter()
            .flatten()
            .filter_map(move |part| self.table.heap_of(part).filter(|heap| heaps.contains(heap)))
    }

    /// Lets a click anywhere in an area ask about the heap there.
    fn add_inspect_target(
        &self,
        area: Rect,
        name: &str,
        heap_at: impl Fn(Point) -> Option<u64> + 'static,
        picture: &mut InteractiveFigure,
    ) {
        let table = self.table.clone();
        let inspect = move |point| Some(Intent::Inspect(table.game_at([heap_at(point)?, 0]).parts.swap_remove(0)));
        picture.target(picture.id(name), Area::Rect(area), name).uncoloured().click(inspect);
    }
}

pub fn clamped([first, length]: [f64; 2]) -> [f64; 2] {
    let length = length.clamp(FEWEST_HEAPS, MOST_HEAPS);
    [first.clamp(0.0, MOST_HEAPS - length), length]
}

fn span_of(view_state: &ViewState, play: Play) -> [f64; 2] {
    // Misère values need a search, which is slow, so fewer heaps are shown at first.
    clamped(view_state.span.unwrap_or([0.0, if play == Play::Misere { 40.0 } else { 120.0 }]))
}

pub fn heaps_in_view(view_state: &ViewState, play: Play) -> Range<u64> {
    let [first, length] = span_of(view_state, play);
    first as u64..(first + length).ceil() as u64
}

pub fn draw<'a>(context: &'a DrawContext<'a>, table: Table, axes: Axes, frame: Rect, picture: &mut InteractiveFigure) {
    let span = span_of(context.view_state, table.play());
    let has_values = context.visible.level() == Level::Values;
    let mut sequence = SequenceView { context, table, span, pattern: None, has_values };
    let columns = plot::Columns::ask(&sequence, frame.width());
    // A long search would hold up the plot, which needs the same table, so it comes last.
    let pattern = match context.visible.pattern(&sequence.table, LEAST_REACH) {
        Answer::Done(near) if !near.proved && columns.is_complete && sequence.heaps().end > LEAST_REACH => {
            let unit = sequence.heaps().end.next_power_of_two() / 16;
            context.visible.pattern(&sequence.table, sequence.heaps().end.next_multiple_of(unit))
        }
        near => near,
    };
    // While presenting, the period stays hidden for the audience to find, until the row width is a multiple of it.
    let is_found = |pattern: &PeriodReport| {
        pattern
            .period
            .is_none_or(|period| period.length > rows::MOST_WIDTH || sequence.width().is_multiple_of(period.length))
    };
    let pattern = if matches!(&pattern, Answer::Done(pattern) if context.presenting && !is_found(pattern)) {
        Answer::Hidden
    } else {
        pattern
    };
    let heading = match &pattern {
        Answer::Done(pattern) if pattern.exceptions.is_empty() => period_in_words(pattern),
        Answer::Done(pattern) => format!(
            "{} {} boxed.",
            period_in_words(pattern),
            counted(pattern.exceptions.len() as u64, "exception is", "exceptions are")
        ),
        Answer::Pending => "Looking for a period…".into(),
        Answer::Refused(_) => "Whether there is a period is not known.".into(),
        Answer::Hidden => "Each size of heap, on its own".into(),
    };
    let room = frame.width() - if context.presenting { 0.0 } else { 90.0 };
    let style = TextStyle::new(15.0, Ink::Text).bold().fitted(&heading, room);
    picture.figure.text((frame.x0, frame.y0 + 11.0), style.elide(&heading, room), style);

    sequence.pattern = pattern.done();
    let split = frame.y0
        + HEADING_HEIGHT
        + (frame.height() - HEADING_HEIGHT) * if has_values && !context.presenting { 0.44 } else { 0.3 };
    plot::draw(&sequence, axes, &columns, Rect { y0: frame.y0 + HEADING_HEIGHT, y1: split, ..frame }, picture);
    rows::draw(&sequence, columns.known_to(), Rect { y0: split, ..frame }, picture);
}

fn with_change(view_state: &ViewState, change: impl FnOnce(&mut ViewState)) -> ViewState {
    let mut view_state = view_state.clone();
    change(&mut view_state);
    view_state
}
