//! A line of the user's own on the lattice, and a plot of how far the greens lie from it.

use super::{Latticed, Plane, slopes};
use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use crate::kit::{Area, Intent, InteractiveFigure, View, ViewState};
use crate::language::Line;
use crate::solver::Region;
use crate::text::counted;
use itertools::Itertools;

/// Further out, a float cannot place the line among the cells.
const FURTHEST: u64 = 1_000_000_000;
const MOST_PLOTTED: usize = 3000;
const WORDS_HEIGHT: f64 = 22.0;

/// Takes the room for the plot from the bottom of the frame, if there is a line.
pub fn cut_room<R: Latticed>(view: &View<R>, frame: &mut Rect) -> Option<Rect> {
    if view.view_state.line.is_none() || view.game.parts.len() > 1 {
        return None;
    }
    let room = Rect { y0: frame.y1 - (frame.height() * 0.22).clamp(70.0, 160.0).min(frame.height() / 2.0), ..*frame };
    frame.y1 = room.y0;
    Some(room)
}

/// Greens often follow several lines. Keeps those that follow the one nearest to the user's.
fn nearest_greens<R: Latticed>(view: &View<R>, line: Line, greens: &[[u64; 2]]) -> Vec<Point> {
    let measured = slopes::measure(view).done();
    let angles = measured.as_ref().map_or(&[][..], |lines| &lines.angles);
    let nearest = |angle: f64| angles.iter().position_min_by(|a, b| (*a - angle).abs().total_cmp(&(*b - angle).abs()));
    let points = greens.iter().map(|&[x, y]| Point::new(x as f64, y as f64));
    points
        .filter(|&point| point == Point::ZERO || nearest(point.to_vec2().atan2()) == nearest(line.slope.atan()))
        .collect()
}

/// The slope and the intercept that least squares give, unless all the points share their x.
fn least_squares(points: &[Point]) -> Option<[f64; 2]> {
    let mean = points.iter().map(|point| point.to_vec2()).sum::<crate::figure::Vec2>() / points.len() as f64;
    let moment = |of: fn(Point) -> f64| points.iter().map(|&point| of(point - mean)).sum::<f64>();
    let slope = moment(|point| point.x * point.y) / moment(|point| point.x * point.x);
    slope.is_finite().then_some([slope, mean.y - slope * mean.x])
}

/// The line that best fits the greens nearest to the user's line. `None` while they are hidden or unknown.
pub fn fitted_line<R: Latticed>(view: &View<R>) -> Option<Line> {
    let side = slopes::side(view);
    let greens = view.visible.greens(view.rules, &Region::exact(0..side, 0..side))?;
    slopes::measure(view).done().filter(|lines| !lines.angles.is_empty())?;
    let sample = greens.iter().copied().step_by(greens.len().div_ceil(MOST_PLOTTED) | 1).collect_vec();
    let [slope, intercept] = least_squares(&nearest_greens(view, view.view_state.line?, &sample))?;
    Line::new((slope * 1e4).round() / 1e4, (intercept * 100.0).round() / 100.0)
}

pub fn draw<R: Latticed>(
    view: &View<R>,
    plane: &Plane,
    greens: Option<&[[u64; 2]]>,
    room: Rect,
    picture: &mut InteractiveFigure,
) {
    let Some(line) = view.view_state.line else { return };
    let note = |figure: &mut Figure, words: &str| {
        let style = TextStyle::body().fitted(words, room.width());
        figure.text((room.x0, room.y0 + WORDS_HEIGHT / 2.0), style.elide(words, room.width()), style)
    };
    if plane.viewport.corner.iter().any(|&pile| pile > FURTHEST) {
        return note(&mut picture.figure, "The line is drawn for piles below a billion.");
    }
    draw_line(view, plane, line, picture);
    let Some(greens) = greens else { return };
    let gaps =
        nearest_greens(view, line, greens).into_iter().map(|green| Point::new(green.x, green.y - line.at(green.x)));
    let gaps = gaps.collect_vec();
    note(&mut picture.figure, &in_words(&gaps, plane.region(view.grain).stride > 1));
    let plot = Rect::new(plane.rect.x0, room.y0 + WORDS_HEIGHT, plane.rect.x1, room.y1);
    draw_gaps(&gaps, plane, plot, &mut picture.figure);
}

/// Each of `gaps` is a green's x, and its height above the line.
fn in_words(gaps: &[Point], is_sample: bool) -> String {
    let Some(furthest) = gaps.iter().map(|gap| gap.y.abs()).reduce(f64::max) else {
        return "No green in view follows this line.".into();
    };
    let width = gaps.iter().map(|gap| gap.x).minmax().into_option().map_or(0.0, |(first, last)| last - first);
    let drift = least_squares(gaps).map_or(0.0, |[slope, _]| slope * width);
    let trend = match drift {
        _ if gaps.len() < 4 || drift.abs() < (furthest / 2.0).max(0.8) => "",
        0.0.. => " They drift above it.",
        _ => " They drift below it.",
    };
    let greens =
        if is_sample { "a sample of the greens".into() } else { counted(gaps.len() as u64, "green", "greens") };
    format!("Along this line: {greens}, the furthest {furthest:.2} away.{trend}")
}

fn draw_gaps(gaps: &[Point], plane: &Plane, plot: Rect, figure: &mut Figure) {
    let reach = gaps.iter().map(|gap| gap.y.abs()).fold(1.0, f64::max).ceil();
    let y = |gap: f64| plot.center().y - gap / reach * (plot.height() / 2.0 - 7.0);
    figure.rect(plot, 6.0, Ink::Card.edged(Ink::Line, 1.0));
    for gap in [-reach, 0.0, reach] {
        figure.text((plot.x0 - 5.0, y(gap)), gap.to_string().replace('-', "−"), TextStyle::quiet().right());
    }
    figure.line([Point::new(plot.x0, y(0.0)), Point::new(plot.x1, y(0.0))], Ink::Indigo.stroke(1.5).dashed(6.0));
    figure.text((plot.x1 - 6.0, plot.y1 - 9.0), "height above the line", TextStyle::quiet().right());
    let radius = (plane.cell * 0.25).clamp(1.6, 4.5);
    figure.clipped(plot, |figure| {
        for gap in gaps.iter().step_by(gaps.len().div_ceil(MOST_PLOTTED).max(1)) {
            figure.disc(Point::new(plane.centre([gap.x as u64, 0]).x, y(gap.y)), radius, Ink::Green);
        }
    });
}

/// Draws the line with its slope, and a handle that turns it about its point on the y axis.
fn draw_line<R: Latticed>(view: &View<R>, plane: &Plane, line: Line, picture: &mut InteractiveFigure) {
    let pivot = plane.centre([0, 0]) - (0.0, line.intercept * plane.cell);
    let at = |x: f64| Point::new(x, pivot.y - line.slope * (x - pivot.x));
    let part_within = |rect: Rect| {
        let [one, other] = [rect.y0, rect.y1].map(|y| pivot.x + (pivot.y - y) / line.slope);
        let (first, last) = (one.min(other).max(rect.x0), one.max(other).min(rect.x1));
        (first < last).then(|| [at(first), at(last)])
    };
    let Some(ends) = part_within(plane.rect) else { return };
    picture.figure.line(ends, Ink::Indigo.stroke(1.8));
    let Some([_, handle]) = part_within(plane.rect.inset(-30.0)) else { return };
    let (label, style) =
        (format!("slope {}", (line.slope * 1e4).round() / 1e4), TextStyle::body().bold().inked(Ink::Indigo).centred());
    let size = crate::figure::Size::new(style.width(&label) + 14.0, 22.0);
    let side = if handle.x - size.width - 16.0 > plane.rect.x0 { -1.0 } else { 1.0 };
    let plate = Rect::from_center_size(handle + (side * (size.width / 2.0 + 16.0), -8.0), size);
    picture.figure.rect(plate, 6.0, Ink::Card.edged(Ink::Indigo, 1.0));
    picture.figure.text(plate.center(), label, style);
    let (id, view_state, places) =
        (picture.id("line"), view.view_state.clone(), if plane.cell < 3.0 { 1e3 } else { 1e2 });
    picture.controls.disc(handle, if view.hovers(id) { 10.0 } else { 8.0 }, Ink::Indigo.edged(Ink::Board, 2.5));
    let turned = move |from: Point, to: Point| {
        let held = handle + (to - from);
        let slope = ((pivot.y - held.y) / (held.x - pivot.x).max(1.0)).max(0.0);
        let line = Line::new((slope * places).round() / places, line.intercept)?;
        Some(Intent::Look(ViewState { line: Some(line), ..view_state.clone() }.into()))
    };
    picture.raised_target(id, Area::Disc(handle, 16.0), "Drag to turn the line").drag(turned);
}
