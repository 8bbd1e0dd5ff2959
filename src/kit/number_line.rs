//! Every size of one heap as a coloured line, wrapped into rows where it is long.

use super::Tabulated;
use super::explanation::CommonOverlay;
use super::explanation::{largest_value, mark_of, reason};
use super::heap_rows::HeapList;
use super::{Area, Chart, Intent, InteractiveFigure, MOST_MOVES_TRIED, View, VisibleLabel};
use crate::figure::{Figure, Ink, Mark, Point, Rect, Stroke, TextStyle, Vec2, curve, square};
use crate::solver::{Part, Region, RulesExt};
use crate::text::LARGEST;
use std::ops::Range;

const LEAST_CELL: f64 = 22.0;
const LABEL_HEIGHT: f64 = 24.0;
const TITLE_HEIGHT: f64 = 18.0;

#[derive(Clone)]
pub struct NumberLine {
    pub heaps: Range<u64>,
    first_centre: Point,
    pub cell: f64,
    per_row: u64,
    row_height: f64,
}

impl NumberLine {
    /// The line from 0 to `last` if that fits, and otherwise the stretch that leads up to `focus`.
    pub fn fit(frame: Rect, last: u64, focus: u64) -> Self {
        let per_row = |cell: f64| ((frame.width() / cell) as u64).max(1);
        let row_height = |cell: f64| cell * 1.6 + LABEL_HEIGHT;
        let rows_that_fit = |cell: f64| ((frame.height() / row_height(cell)) as u64).max(1);
        let on_one_row =
            (frame.width() / (last + 1) as f64).min((frame.height() - LABEL_HEIGHT) / 1.6).min(56.0).floor();
        let wrapped =
            (LEAST_CELL as u32..=40).rev().map(f64::from).find(|&cell| per_row(cell) * rows_that_fit(cell) > last);
        let cell = if on_one_row >= LEAST_CELL { on_one_row } else { wrapped.unwrap_or(28.0) };
        let (per_row, room) = (per_row(cell), per_row(cell) * rows_that_fit(cell));
        let end = if last < room { last + 1 } else { (focus + 3).clamp(room, LARGEST + 1) };
        let heaps = end.saturating_sub(room)..end;
        let count = heaps.end - heaps.start;
        let rows = count.div_ceil(per_row) as f64;
        let row_height = (frame.height() / rows).min(cell * 3.4 + LABEL_HEIGHT);
        let left = frame.center().x - count.min(per_row) as f64 * cell / 2.0;
        let first_bottom = frame.center().y - rows * row_height / 2.0 + row_height;
        let first_centre = Point::new(left + cell / 2.0, first_bottom - LABEL_HEIGHT - cell / 2.0);
        Self { heaps, first_centre, cell, per_row, row_height }
    }

    pub fn centre(&self, heap: u64) -> Point {
        let place = heap - self.heaps.start;
        self.first_centre
            + Vec2::new((place % self.per_row) as f64 * self.cell, (place / self.per_row) as f64 * self.row_height)
    }

    fn nearest(&self, point: Point) -> u64 {
        let offset = point - self.first_centre;
        let last_row = (self.heaps.end - self.heaps.start - 1) / self.per_row;
        let row = ((offset.y / self.row_height).round() as u64).min(last_row);
        let column = ((offset.x / self.cell).round() as u64).min(self.per_row - 1);
        (self.heaps.start + row * self.per_row + column).min(self.heaps.end - 1)
    }

    /// An arch from one heap to another on the same row.
    pub fn arch(&self, from: u64, to: u64) -> Option<Vec<Point>> {
        let top = |heap| self.heaps.contains(&heap).then(|| self.centre(heap) - (0.0, self.cell * 0.58));
        let (from, to) = (top(from)?, top(to)?);
        let headroom = self.row_height - LABEL_HEIGHT - self.cell * 1.1 - 3.0;
        let rise = ((from.x - to.x).abs() * 0.42).min(headroom);
        (from.y == to.y).then(|| curve(from, from.midpoint(to) - (0.0, 2.0 * rise), to))
    }

    /// An arch where there can be one, and else a straight arrow between rows.
    pub fn draw_arrow(&self, figure: &mut Figure, from: u64, to: u64, stroke: Stroke) {
        if let Some(arch) = self.arch(from, to) {
            figure.arrow(arch, stroke);
        } else if self.heaps.contains(&from) && self.heaps.contains(&to) {
            figure
                .arrow([self.centre(from) - (0.0, self.cell * 0.58), self.centre(to) + (0.0, self.cell * 0.5)], stroke);
        }
    }
}

fn largest(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap_or(0)
}

/// The heap at which the line ends, if there is room for all of it.
pub fn last_heap<R: Tabulated<Position: HeapList>>(view: &View<R>) -> u64 {
    let spare = if view.editing() { 4 } else { u64::from(!view.presenting) };
    (largest(view.sized_for.heaps()).max(view.rules.line_reach(view.sized_for)) + spare)
        .max(largest(view.at.heaps()))
        .clamp(9, LARGEST)
}

/// Places the line, and writes its title under it.
fn lay_out<R: Tabulated<Position: HeapList>>(
    view: &View<R>,
    frame: Rect,
    title: &str,
    figure: &mut Figure,
) -> NumberLine {
    let focus = largest(if view.editing() { view.sized_for } else { view.at }.heaps());
    // A colouring or a proof starts from 0, so that is the stretch to see.
    let focus = if view.visible.step().is_some() || view.visible.overlay(CommonOverlay::Proof) > 0 { 0 } else { focus };
    let line = NumberLine::fit(Rect { y1: frame.y1 - TITLE_HEIGHT, ..frame }, last_heap(view), focus);
    let title = match line.heaps.start {
        0 => title.into(),
        first => format!("{title}, from {first} to {}", line.heaps.end - 1),
    };
    let (style, below) =
        (TextStyle::quiet().centred(), line.centre(line.heaps.end - 1).y + line.cell / 2.0 + LABEL_HEIGHT);
    figure.text((frame.center().x, below + TITLE_HEIGHT / 2.0), style.elide(&title, frame.width()), style);
    line
}

/// A line to look sizes up on, for a game whose moves leave the line. In Edit, a click starts from a size.
pub fn draw_for_reference<R: Tabulated<Position: HeapList>>(
    view: &View<R>,
    frame: Rect,
    title: &str,
    picture: &mut InteractiveFigure,
) {
    let line = lay_out(view, frame, title, &mut picture.figure);
    draw_cells(view, &line, &labels_on(view, &line), picture);
    for heap in line.heaps.clone() {
        let Some(part) = view.rules.at_point([heap, 0]).map(|at| Part::new(view.rules.clone(), at)) else { continue };
        let (id, cell) = (picture.id(("line", heap)), square(line.centre(heap), line.cell));
        let is_asked = view.visible.why().is_some_and(|(game, _)| game.parts.get(view.index) == Some(&part));
        if view.hovers(id) || is_asked {
            picture.figure.rect(cell.inflate(1.0, 1.0), 7.0, Ink::Indigo.stroke(2.5));
        }
        let intent = if view.editing() { Intent::Edit(part, None) } else { Intent::Inspect(part) };
        picture.target(id, Area::Rect(cell), format!("Heap of {heap}")).click_for(intent);
    }
    draw_guesses(view, &line, &mut picture.figure);
}

fn draw_guesses<R: Tabulated<Position: HeapList>>(view: &View<R>, line: &NumberLine, figure: &mut Figure) {
    for (at, guess) in view.guessed_positions() {
        if let &[heap] = at.heaps()
            && line.heaps.contains(&heap)
            && view.rules.at_point([heap, 0]).as_ref() == Some(at)
        {
            guess.draw(figure, line.centre(heap), line.cell);
        }
    }
}

fn labels_on<R: Tabulated<Position: HeapList>>(view: &View<R>, line: &NumberLine) -> Vec<Option<VisibleLabel>> {
    let Range { start, end } = line.heaps;
    let up_to = |end: u64| view.cells(&Region::exact(start..end, 0..1)).map(|colouring| colouring.told);
    // Far out, the heaps past the position may need a much larger table than the verdict did.
    let past_position = largest(view.at.heaps()) + 1;
    let is_far = start > 0 && (start + 1..end).contains(&past_position);
    let mut labels = up_to(end).or_else(|| if is_far { up_to(past_position) } else { None }).unwrap_or_default();
    labels.resize((end - start) as usize, None);
    labels
}

/// Draws the line with the token on it. Pass `with_moves` as false where other arrows need the room.
pub fn draw<R: Tabulated<Position: HeapList>>(
    view: &View<R>,
    frame: Rect,
    title: &str,
    with_moves: bool,
    picture: &mut InteractiveFigure,
) -> NumberLine {
    let line = lay_out(view, frame, title, &mut picture.figure);
    let labels = labels_on(view, &line);
    draw_reasons(view, &line, &labels, &mut picture.figure);
    draw_cells(view, &line, &labels, picture);

    let with_moves = with_moves && view.shows_moves();

    // With several heaps, the line only explains their values, and moves are made on the counters.
    let is_lone = view.at.heaps().len() == 1;
    let mut options = if is_lone { options_on(view.rules, view.at, &line) } else { Vec::new() };
    options
        .retain(|(_, take)| !view.game.is_partizan() || view.move_finder()(&view.rules.after(view.at, take)).is_some());
    let intent_for_size = intent_for_size(view);
    for heap in line.heaps.clone() {
        let take = options.iter().find(|(to, _)| *to == heap).map(|(_, take)| take);
        let name = if take.is_some() { format!("Leave {heap}") } else { format!("Heap of {heap}") };
        let (id, intent_for_size, cell) =
            (picture.id(("line", heap)), intent_for_size.clone(), square(line.centre(heap), line.cell));
        picture.target(id, Area::Rect(cell), name).click(move |_| intent_for_size(heap));
        if let Some(take) = take
            && with_moves
            && view.at.heaps() != [heap]
            && let Some(arch) = line.arch(view.at.heaps()[0], heap)
        {
            let is_previewed = view.previewed() == Some(take);
            picture.figure.arrow(arch, Ink::Indigo.stroke(if is_previewed { 3.0 } else { 1.5 }));
        }
    }
    let marks = view.marks();
    if is_lone && with_moves {
        for take in &marks.winning {
            let left = view.rules.after(view.at, take).heaps()[0];
            if line.heaps.contains(&left) {
                picture.figure.mark(line.centre(left), line.cell * 0.92, Mark::Winning);
            }
        }
    }
    if let Some(&[heap]) = view.pointed_position().as_ref().map(HeapList::heaps)
        && line.heaps.contains(&heap)
    {
        picture.figure.rect(square(line.centre(heap), line.cell + 2.0), 7.0, Ink::Indigo.stroke(2.5));
    }
    draw_guesses(view, &line, &mut picture.figure);
    if let &[heap] = view.at.heaps()
        && view.shows_token()
        && line.heaps.contains(&heap)
    {
        let (centre, id) = (line.centre(heap), picture.id(("token", 0_usize)));
        view.draw_token(&mut picture.figure, id, centre, line.cell * 0.86);
        picture.has_token = true;
        if view.can_drag_token() {
            let (line, intent_for_size) = (line.clone(), intent_for_size.clone());
            picture
                .target(id, Area::Rect(square(centre, line.cell)), "Token")
                .drag(move |_, to| intent_for_size(line.nearest(to)));
        }
    }
    line
}

fn lone_heap<R: Tabulated<Position: HeapList>>(heap: u64) -> R::Position {
    HeapList::of_heaps(vec![heap])
}

/// The moves from one heap that land on the line, and where.
fn options_on<R: Tabulated<Position: HeapList>>(rules: &R, at: &R::Position, line: &NumberLine) -> Vec<(u64, R::Move)> {
    let landing =
        rules.all_moves(at).take(MOST_MOVES_TRIED).map(|chosen| (rules.after(at, &chosen).heaps()[0], chosen));
    landing.filter(|(to, _)| line.heaps.contains(to)).collect()
}

/// Returns a function from a size that is chosen on the line to its intent: to move, edit or inspect.
fn intent_for_size<R: Tabulated<Position: HeapList>>(
    view: &View<R>,
) -> impl Fn(u64) -> Option<Intent> + Clone + use<R> {
    let (rules, at, editing) = (view.rules.clone(), view.at.clone(), view.editing());
    let (choosing, setting_up, at) = (view.choosing(), view.setting_up(), std::rc::Rc::new(at));
    let move_to = view.move_finder();
    move |heap| {
        let played = match at.heaps().len() {
            1 if editing => setting_up(lone_heap::<R>(heap)),
            1 => move_to(&lone_heap::<R>(heap)).and_then(|take| choosing(&take)),
            _ => None,
        };
        played.or_else(|| Some(Intent::Inspect(Part::new(rules.clone(), lone_heap::<R>(heap)))))
    }
}

/// Draws the arrows that explain the colour of the cell asked about, or else of the newest cells.
fn draw_reasons<R: Tabulated<Position: HeapList>>(
    view: &View<R>,
    line: &NumberLine,
    labels: &[Option<VisibleLabel>],
    figure: &mut Figure,
) {
    let asked =
        view.visible.why().and_then(|(game, _)| game.parts.get(view.index)?.get::<R>()).map(|(_, at)| at.heaps());
    for (from, label) in line.heaps.clone().zip(labels).filter_map(|(heap, label)| Some((heap, (*label)?))) {
        if asked == Some(&[from]) {
            figure.rect(square(line.centre(from), line.cell + 2.0), 7.0, Ink::Indigo.stroke(2.5));
        } else if asked.is_some() || !label.is_fresh() {
            continue;
        }
        for (to, _) in options_on(view.rules, &lone_heap::<R>(from), line) {
            if let Some(ink) = reason(label, labels[(to - line.heaps.start) as usize]) {
                line.draw_arrow(figure, from, to, ink.stroke(1.8));
            }
        }
    }
}

fn draw_cells<R: Tabulated<Position: HeapList>>(
    view: &View<R>,
    line: &NumberLine,
    labels: &[Option<VisibleLabel>],
    picture: &mut InteractiveFigure,
) {
    let largest = largest_value(labels).map_or(1, |largest| picture.scale_to(largest.max(4)));
    let placed = line.clone();
    let cell = std::rc::Rc::new(move |numbers: &[u64]| square(placed.centre(numbers[0]), placed.cell));
    picture.chart.get_or_insert(Chart {
        part: view.index,
        axes: view.rules.axes(),
        shown: vec![line.heaps.clone()],
        ends: vec![line.heaps.end],
        clip: None,
        cell,
    });
    for heap in line.heaps.clone().filter(|heap| (heap - line.heaps.start).is_multiple_of(line.per_row)) {
        let ends = [heap, (heap + line.per_row).min(line.heaps.end) - 1].map(|heap| line.centre(heap));
        picture.figure.line(ends, Ink::Line.stroke(2.5));
    }

    let tick = TextStyle::new((line.cell * 0.36).clamp(TextStyle::LEAST, 15.0).floor(), Ink::Quiet).centred();
    for (place, heap) in line.heaps.clone().enumerate() {
        let mark = mark_of(labels.get(place).copied().flatten(), largest);
        let (centre, id) = (line.centre(heap), picture.id((heap, mark)));
        picture.figure.actor(id, mark.entrance(), centre, |figure| figure.mark(centre, line.cell, mark));
        // The title gives long numbers in full.
        let label = if tick.width(&(line.heaps.end - 1).to_string()) + 4.0 < line.cell {
            heap.to_string()
        } else {
            format!("{:02}", heap % 100)
        };
        let style =
            if view.shows_token() && view.at.heaps().contains(&heap) { tick.bold().inked(Ink::Indigo) } else { tick };
        picture.figure.text(centre + (0.0, line.cell / 2.0 + 12.0), label, style);
    }
    view.draw_values_on_cells(
        line.heaps.clone().map(|heap| [heap, 0]),
        |[heap, _]| line.centre(heap),
        line.cell,
        &mut picture.figure,
    );
}
