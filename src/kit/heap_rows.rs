//! Heaps as rows of counters. Choosing a counter takes it and those after it.

use super::heaps::{Heaps, Take};
use super::marking::Marks;
use super::{Area, Intent, InteractiveFigure, Notation, View, art};
use crate::figure::{Ink, Mark, Motion, Pen, Point, Rect, TextStyle, Vec2, square};
use crate::solver::RulesExt;
use crate::text::{LARGEST, capitalised, counted, joined};
use std::ops::Range;
use std::rc::Rc;

const LEAST_PITCH: f64 = 14.0;
const LARGEST_PITCH: f64 = 84.0;
/// A narrower frame has small numerals and no names for the heaps.
const NARROW_WIDTH: f64 = 220.0;
/// In Edit, each heap is followed by this many free places, so that it can be dragged larger.
const SPARE_PLACES: u64 = 3;

/// A position that is drawn as heaps.
pub trait HeapList {
    fn heaps(&self) -> &[u64];
    fn of_heaps(heaps: Heaps) -> Self;
}

impl HeapList for Heaps {
    fn heaps(&self) -> &[u64] {
        self
    }

    fn of_heaps(heaps: Heaps) -> Self {
        heaps
    }
}

/// A game that is played by choosing counters.
pub trait Counters: Notation<Position: HeapList> {
    const ART: fn(&mut Pen);
    const HEAPS_CAN_BE_ADDED: bool = true;

    /// The move that choosing this counter makes, if the rules allow it.
    fn taking(view: &View<Self>, take: Take) -> Option<Self::Move>;

    fn mark(marks: &Marks<Self>, chosen: &Self::Move) -> Mark {
        marks.of(chosen)
    }

    fn intent(view: &View<Self>, chosen: &Self::Move) -> Option<Intent> {
        view.choosing()(chosen)
    }
}

/// Where one heap's counters go. Counters are numbered from 0, so choosing counter n leaves n.
#[derive(Clone)]
pub struct HeapLayout {
    band: Rect,
    first_centre: Point,
    pitch: f64,
    per_line: u64,
    shown: Range<u64>,
}

/// The height of a line of counters with their marks below.
fn line_height(pitch: f64) -> f64 {
    pitch + mark_size(pitch) + 6.0
}

fn mark_size(pitch: f64) -> f64 {
    (pitch * 0.56).clamp(Mark::NUMBERED_FROM, 28.0).min(pitch)
}

impl HeapLayout {
    /// Whether a heap of this size is all there, on one line.
    pub fn is_one_line_of(&self, size: u64) -> bool {
        self.shown.start == 0 && size <= self.per_line
    }

    pub fn centre(&self, counter: u64) -> Point {
        let place = counter - self.shown.start;
        self.first_centre
            + Vec2::new(
                (place % self.per_line) as f64 * self.pitch,
                (place / self.per_line) as f64 * line_height(self.pitch),
            )
    }

    fn mark_centre(&self, counter: u64) -> Point {
        self.centre(counter) + (0.0, (self.pitch + mark_size(self.pitch)) / 2.0 + 1.0)
    }

    /// The rectangle that holds a counter and its mark.
    pub fn slot(&self, counter: u64) -> Rect {
        square(self.centre(counter), self.pitch).with_size((self.pitch, line_height(self.pitch) - 2.0))
    }

    /// The size of a heap whose end is dragged to this point.
    fn size_at(&self, point: Point) -> u64 {
        let offset = point - self.first_centre;
        let last_line = (self.shown.end - self.shown.start).saturating_sub(1) / self.per_line;
        let line = ((offset.y / line_height(self.pitch)).round() as u64).min(last_line);
        (self.shown.start + line * self.per_line + (offset.x / self.pitch).round() as u64).min(LARGEST)
    }
}

/// Chooses the largest counter size at which all heaps fit. If none does, shows only the end of each heap.
fn lay_out(sizes: &[u64], at: &[u64], frame: Rect, label_width: f64) -> Option<Vec<HeapLayout>> {
    if sizes.len() as f64 * line_height(LEAST_PITCH) > frame.height() {
        return None;
    }
    let width = frame.width() - label_width;
    let per_line = |pitch: f64| ((width / pitch) as u64).max(1);
    let lines = |size: u64, pitch: f64| size.div_ceil(per_line(pitch)).max(1);
    let band = |lines: u64, pitch: f64| {
        (lines as f64 * line_height(pitch)).max(if frame.width() < NARROW_WIDTH { 0.0 } else { 46.0 }) + 6.0
    };
    let fits = |&pitch: &f64| sizes.iter().map(|&size| band(lines(size, pitch), pitch)).sum::<f64>() <= frame.height();
    let least = if frame.width() < NARROW_WIDTH { LEAST_PITCH } else { Mark::NUMBERED_FROM };
    let pitches = || (least as u32..=LARGEST_PITCH as u32).rev().map(f64::from);
    // A heap is easier to read on one line, as long as its counters stay a good size.
    let unbroken = pitches()
        .filter(|&pitch| {
            pitch >= least.max(frame.width() / 8.0).min(30.0) && sizes.iter().all(|&size| size <= per_line(pitch))
        })
        .find(fits);
    let wrapped = pitches().find(fits);
    let whole = unbroken
        .filter(|&pitch| sizes.len() > 1 || sizes[0] <= 8 || wrapped.is_none_or(|larger| larger < pitch * 1.5))
        .or(wrapped);
    let pitch = whole
        .or_else(|| pitches().find(|&pitch| pitch <= 36.0 && band(1, pitch) * sizes.len() as f64 <= frame.height()))?;

    let lines_of = |size: u64| if whole.is_some() { lines(size, pitch) } else { 1 };
    let needed: f64 = sizes.iter().map(|&size| band(lines_of(size), pitch)).sum();
    let padding = ((frame.height() - needed) / sizes.len() as f64).min(pitch * 1.3);
    let mut top = frame.center().y - (needed + padding * sizes.len() as f64) / 2.0;
    let longest = sizes.iter().map(|&size| size.div_ceil(lines_of(size))).max().unwrap_or(0);
    let indent = ((width - longest as f64 * pitch) / 2.0).max(0.0);
    let row = |(&size, &now): (&u64, &u64)| {
        let lines = lines_of(size);
        let per_line = if lines > 1 { size.div_ceil(lines) } else { per_line(pitch) };
        let band = Rect::new(frame.x0 + indent, top, frame.x1 - indent, top + band(lines, pitch) + padding);
        top = band.y1;
        let first_y = band.center().y - (lines as f64 * line_height(pitch) - pitch) / 2.0;
        let first_centre = Point::new(frame.x0 + indent + label_width + pitch / 2.0, first_y);
        if size <= lines * per_line {
            return HeapLayout { band, first_centre, pitch, per_line, shown: 0..lines * per_line };
        }
        // The first place holds the ellipsis, and the last is free for adding a counter.
        let start = now.saturating_sub(per_line.saturating_sub(2));
        HeapLayout {
            band,
            first_centre: first_centre + (pitch, 0.0),
            pitch,
            per_line,
            shown: start..start + per_line - 1,
        }
    };
    Some(sizes.iter().zip(at).map(row).collect())
}

/// Draws the heaps, and returns the layout of each. The list is empty if there was no room to draw them.
pub fn draw<R: Counters>(view: &View<R>, frame: Rect, picture: &mut InteractiveFigure) -> Vec<HeapLayout> {
    let spare = if view.editing() { SPARE_PLACES } else { 0 };
    let sized =
        |(heap, &size): (usize, &u64)| size.max(view.sized_for.heaps().get(heap).map_or(0, |start| start + spare));
    let sizes: Vec<u64> = view.at.heaps().iter().enumerate().map(sized).collect();
    let numerals = sizes.iter().max().map_or(1, |largest| largest.to_string().len());
    let narrow = frame.width() < NARROW_WIDTH;
    let numeral = TextStyle::new(if numerals > 6 || narrow { 15.0 } else { 28.0 }, Ink::Text).bold().right();
    let label_gap = if narrow { 6.0 } else { 18.0 };
    let label_width =
        numeral.width(&"0".repeat(numerals)).max(if narrow { 0.0 } else { TextStyle::quiet().width("heap 10") })
            + label_gap
            + 2.0;
    let adding = view.editing() && R::HEAPS_CAN_BE_ADDED;
    let inner = if adding { Rect { x1: frame.x1 - 32.0, y1: frame.y1 - 44.0, ..frame } } else { frame };
    let Some(rows) = lay_out(&sizes, view.at.heaps(), inner, label_width) else {
        let first_heaps = joined(view.at.heaps().iter().take(100), ", ");
        picture.summary(
            frame,
            &first_heaps,
            &format!("{}: too many to draw here.", counted(sizes.len() as u64, "heap", "heaps")),
        );
        return Vec::new();
    };

    let takes = |heap: usize| {
        let size = view.at.heaps()[heap];
        (rows[heap].shown.start..size)
            .map(move |counter| Take { heap, count: size - counter })
            .filter_map(|take| R::taking(view, take))
    };
    let marks = view.marks_with_values(|| (0..rows.len()).flat_map(takes).collect(), picture);
    for (heap, row) in rows.iter().enumerate() {
        let label = Point::new(row.band.x0 + label_width - label_gap, row.band.center().y);
        picture.figure.text(label - (0.0, 10.0), view.at.heaps()[heap].to_string(), numeral);
        let name = if rows.len() > 1 { format!("heap {}", heap + 1) } else { "left".into() };
        if !narrow {
            picture.figure.text(label + (0.0, 15.0), name, TextStyle::quiet().right());
        }
        if heap > 0 {
            picture.figure.line([row.band.origin(), Point::new(row.band.x1, row.band.y0)], Ink::Line.stroke(1.0));
        }
        draw_heap(view, heap, row, &marks, picture);
        if view.editing() {
            add_resizing(view, heap, row, picture);
        }
    }
    if adding {
        add_and_remove_heaps(view, &rows, frame, picture);
    }
    let take_to = |(to, guess): (&R::Position, _)| Some((Take::between(view.at.heaps(), to.heaps())?, guess));
    let guessed =
        view.guessed_positions().into_iter().filter(|(to, _)| view.rules.move_between_bounded(view.at, to).is_some());
    for (take, guess) in guessed.filter_map(take_to) {
        let (row, counter) = (&rows[take.heap], view.at.heaps()[take.heap] - take.count);
        if row.shown.contains(&counter) {
            guess.draw(&mut picture.figure, row.mark_centre(counter), mark_size(row.pitch));
        }
    }
    rows
}

fn draw_heap<R: Counters>(
    view: &View<R>,
    heap: usize,
    row: &HeapLayout,
    marks: &Marks<R>,
    picture: &mut InteractiveFigure,
) {
    let size = view.at.heaps()[heap];
    let after = view.pointed_change().filter(|after| after.heaps().len() == view.at.heaps().len());
    let left = after.map(|after| after.heaps()[heap]);
    let being_taken = left.unwrap_or(size).max(row.shown.start)..size;
    if row.shown.start > 0 {
        picture.figure.text(row.first_centre - (row.pitch, 4.0), "…", TextStyle::new(20.0, Ink::Quiet).centred());
        picture.abridged = true;
    }
    let gone = size.max(row.shown.start)..view.sized_for.heaps().get(heap).map_or(0, |&start| start.min(row.shown.end));
    if !view.editing() {
        for counter in gone {
            picture.figure.disc(row.centre(counter), row.pitch * 0.38, Ink::Line.stroke(1.5));
        }
    }
    let heaps: Rc<[u64]> = if view.editing() { view.at.heaps().into() } else { Rc::default() };
    for counter in row.shown.start..size {
        let (take, centre, id) =
            (Take { heap, count: size - counter }, row.centre(counter), picture.id((heap, counter)));
        picture.figure.faded(if being_taken.contains(&counter) { 0.5 } else { 1.0 }, |figure| {
            figure.actor(id, Motion::Shrink, centre, |figure| R::ART(&mut figure.pen(centre, row.pitch)));
        });
        let chosen = R::taking(view, take);
        if let Some(chosen) = &chosen {
            let (mark, room) = (R::mark(marks, chosen), mark_size(row.pitch));
            let size = if mark == Mark::Red { room * 0.7 } else { room.max(mark.room_for_digits()).min(row.pitch) };
            if mark != Mark::Unknown || !view.presenting {
                picture.figure.mark(row.mark_centre(counter), size, mark);
            }
        }
        if view.editing() {
            let (heaps, setting_up) = (Rc::clone(&heaps), setting_up(view));
            let name = capitalised(&take.text(&heaps));
            picture.target(id, Area::Rect(row.slot(counter)), name).click(move |_| setting_up(take.from(&heaps)));
        } else if let Some(chosen) = chosen {
            let intent = R::intent(view, &chosen);
            picture.target(id, Area::Rect(row.slot(counter)), view.move_name(&chosen)).click(move |_| intent.clone());
        } else {
            picture.target(id, Area::Rect(row.slot(counter)), format!("The rules do not allow taking {}", take.count));
        }
    }
    let being_taken: Vec<Rect> = being_taken.map(|counter| row.slot(counter)).collect();
    for line in being_taken.chunk_by(|a, b| a.y0 == b.y0) {
        picture.figure.rect(line[0].union(line[line.len() - 1]).inflate(1.0, 1.0), 10.0, Ink::Indigo.stroke(2.5));
    }
}

/// A handle after the heap: a click adds a counter, and a drag sets the size.
fn add_resizing<R: Counters>(view: &View<R>, heap: usize, row: &HeapLayout, picture: &mut InteractiveFigure) {
    let (size, id) = (view.at.heaps()[heap], picture.id(("resize", heap)));
    let (heaps, setting_up) = (view.at.heaps().to_vec(), setting_up(view));
    let resized = move |size: u64| {
        let mut heaps = heaps.clone();
        heaps[heap] = size.min(LARGEST);
        setting_up(heaps)
    };
    if row.shown.contains(&size) {
        let (centre, row, grown) = (row.centre(size), row.clone(), resized.clone());
        art::plus(&mut picture.figure.pen(centre, row.pitch.min(40.0)), view.hovers(id));
        picture
            .target(
                id,
                Area::Rect(square(centre, row.pitch)),
                format!("Add to heap {}, or drag to resize it", heap + 1),
            )
            .click(move |_| grown(size + 1))
            .drag(move |_, to| resized(row.size_at(to)));
    }
}

fn add_and_remove_heaps<R: Counters>(
    view: &View<R>,
    rows: &[HeapLayout],
    frame: Rect,
    picture: &mut InteractiveFigure,
) {
    if rows.len() > 1 {
        for (heap, row) in rows.iter().enumerate() {
            let (centre, id) = (Point::new(row.band.x1 + 19.0, row.band.center().y), picture.id(("remove", heap)));
            let (heaps, setting_up) = (view.at.heaps().to_vec(), setting_up(view));
            art::cross(&mut picture.figure.pen(centre, 26.0), view.hovers(id));
            let remove = move |_| setting_up([&heaps[..heap], &heaps[heap + 1..]].concat());
            picture.target(id, Area::Disc(centre, 14.0), format!("Remove heap {}", heap + 1)).click(remove);
        }
    }
    let bottom = rows.last().map_or(frame.y0, |row| row.band.y1);
    let button = Rect::from_center_size((frame.center().x, bottom + 26.0), (140.0, 32.0));
    let (heaps, setting_up) = (view.at.heaps().to_vec(), setting_up(view));
    picture
        .button(button, "+ Add a heap", view.pointing.target)
        .click(move |_| setting_up([&heaps[..], &[3]].concat()));
}

fn setting_up<R: Counters>(view: &View<R>) -> impl Fn(Heaps) -> Option<Intent> + Clone + use<R> {
    let setting_up = view.setting_up();
    move |heaps| setting_up(R::Position::of_heaps(heaps))
}
