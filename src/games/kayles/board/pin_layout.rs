//! Lays out the pins. Each keeps the place that it had at the start, so a gap stays a gap.

use crate::engines::take_and_break::{Break, TakeAndBreak};
use crate::figure::{Mark, Point, Rect};
use crate::kit::View;
use std::ops::Range;

const LEAST_PITCH: u32 = 13;
const LARGEST_PITCH: u32 = 62;
/// A pin's height, in pitches.
pub const PIN_HEIGHT: f64 = 2.1;
/// The space above the pins, where each row's value is written.
const HEADROOM: f64 = 28.0;
const MOST_LANES: usize = 5;
/// A frame narrower than this has no room for the names of the lanes.
const NARROW: f64 = 380.0;

/// A line of marks under the pins, for one kind of move.
#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    Taking(u64),
    /// Taking a pin and all the pins after it, as in Lasker's Nim.
    ToTheEnd,
}

impl Lane {
    fn all(rules: &TakeAndBreak) -> Vec<Self> {
        match rules.digits() {
            Some(digits) => {
                (0..).zip(digits).filter(|&(_, &digit)| digit > 0).map(|(taken, _)| Self::Taking(taken)).collect()
            }
            None if *rules == TakeAndBreak::Lasker => vec![Self::ToTheEnd, Self::Taking(0)],
            None => vec![Self::Taking(0)],
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Taking(0) => "split".into(),
            Self::Taking(1) => "1 pin".into(),
            Self::Taking(taken) => format!("{taken} pins"),
            Self::ToTheEnd => "take".into(),
        }
    }
}

#[derive(Clone)]
pub struct PinLayout {
    /// The places of each row's pins.
    pub rows: Vec<Range<u64>>,
    /// The places of each row's pins before any move.
    pub first_rows: Vec<Range<u64>>,
    pub lanes: Vec<Lane>,
    /// Whether every kind of move has a lane.
    pub has_every_lane: bool,
    /// The distance between neighbouring pins.
    pub pitch: f64,
    /// Where the names of the lanes end, if there is room for them.
    pub names_end: Option<f64>,
    pub lines: u64,
    per_line: u64,
    corner: Point,
}

/// Gives the rows consecutive places, with `room` empty places after each.
fn spaced(sizes: impl Iterator<Item = u64>, room: u64) -> Vec<Range<u64>> {
    let mut next = 0u64;
    sizes
        .map(|size| {
            let row = next..next.saturating_add(size);
            next = row.end.saturating_add(room);
            row
        })
        .collect()
}

/// Applies the moves played so far to the places of the starting rows.
fn replayed(view: &View<TakeAndBreak>, mut rows: Vec<Range<u64>>) -> Vec<Range<u64>> {
    for chosen in
        view.played.iter().filter(|chosen| chosen.part == view.index).filter_map(|chosen| chosen.within.get::<Break>())
    {
        let row = rows[chosen.heap].clone();
        let sides = [row.start..row.start + chosen.left, row.start + chosen.left + chosen.taken..row.end];
        rows.splice(chosen.heap..=chosen.heap, sides.into_iter().filter(|side| !side.is_empty()));
    }
    rows
}

impl PinLayout {
    /// Returns `None` if the pins do not fit in the frame.
    pub fn of(view: &View<TakeAndBreak>, frame: Rect) -> Option<Self> {
        let start = match view.path[0].parts[view.index].get::<TakeAndBreak>() {
            Some((_, start)) if !view.editing() => start,
            _ => view.at,
        };
        let first_rows = spaced(start.iter().copied(), if view.editing() { 2 } else { 1 });
        let places = first_rows.last()?.end.saturating_add(view.editing().into()).max(1);
        let mut lanes = Lane::all(view.rules);
        let has_every_lane = lanes.len() <= MOST_LANES;
        lanes.truncate(MOST_LANES);

        let names_width = if frame.width() < NARROW || view.presenting { 0.0 } else { 46.0 };
        let per_line = |pitch: f64| (((frame.width() - names_width) / pitch) as u64).max(1);
        let height = |pitch: f64| places.div_ceil(per_line(pitch)) as f64 * line_height(pitch, lanes.len());
        let pitches =
            || (LEAST_PITCH..=LARGEST_PITCH).rev().map(f64::from).filter(|&pitch| height(pitch) <= frame.height());
        let pitch =
            pitches().find(|&pitch| pitch >= Mark::NUMBERED_FROM && places <= per_line(pitch)).or(pitches().next())?;
        let lines = places.div_ceil(per_line(pitch));
        let per_line = places.div_ceil(lines);
        let left = frame.center().x - (per_line as f64 * pitch - names_width) / 2.0;
        Some(Self {
            rows: if view.editing() { first_rows.clone() } else { replayed(view, first_rows.clone()) },
            corner: Point::new(left, frame.center().y - height(pitch) / 2.0),
            names_end: (names_width > 0.0).then_some(left - 6.0),
            first_rows,
            lanes,
            has_every_lane,
            pitch,
            lines,
            per_line,
        })
    }

    pub fn mark_size(&self) -> f64 {
        mark_size(self.pitch)
    }

    pub fn pin(&self, place: u64) -> Rect {
        let (line, column) = (place / self.per_line, place % self.per_line);
        let offset = (column as f64 * self.pitch, line as f64 * line_height(self.pitch, self.lanes.len()) + HEADROOM);
        Rect::from_origin_size(self.corner + offset, (self.pitch, self.pitch * PIN_HEIGHT))
    }

    /// The pins at some places, as a rectangle for each line that they are on.
    pub fn stretches(&self, places: Range<u64>) -> Vec<Rect> {
        let pins: Vec<Rect> = places.map(|place| self.pin(place)).collect();
        pins.chunk_by(|a, b| a.y0 == b.y0).map(|line| line[0].union(line[line.len() - 1])).collect()
    }

    pub fn lane_y(&self, line: u64, lane: usize) -> f64 {
        self.pin(line * self.per_line).y1 + 8.0 + (lane as f64 + 0.5) * (self.mark_size() + 4.0)
    }

    /// Where the mark of a move goes, if it has a lane.
    pub fn mark(&self, chosen: Break) -> Option<Point> {
        let is_its_lane =
            |&lane: &Lane| lane == Lane::Taking(chosen.taken) || lane == Lane::ToTheEnd && chosen.taken > 0;
        let lane = self.lanes.iter().position(is_its_lane)?;
        let width = if self.lanes[lane] == Lane::ToTheEnd { 1 } else { chosen.taken };
        // `middle` counts half places from the left edge of place 0.
        let middle = 2 * (self.rows[chosen.heap].start + chosen.left) + width;
        let place = middle.saturating_sub(1) / 2;
        let x = self.pin(place).x0 + (middle - 2 * place) as f64 * self.pitch / 2.0;
        Some(Point::new(x, self.lane_y(place / self.per_line, lane)))
    }

    /// The pin of a row that is nearest to a point, counted from 0.
    pub fn nearest(&self, heap: usize, point: Point) -> u64 {
        let row = self.rows[heap].clone();
        let distance = |place: &u64| self.pin(*place).center().distance(point);
        row.clone().min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(0, |place| place - row.start)
    }
}

fn mark_size(pitch: f64) -> f64 {
    (pitch * 0.6).clamp(Mark::NUMBERED_FROM, 28.0).min(pitch)
}

fn line_height(pitch: f64, lanes: usize) -> f64 {
    HEADROOM + pitch * PIN_HEIGHT + 12.0 + lanes as f64 * (mark_size(pitch) + 4.0)
}
