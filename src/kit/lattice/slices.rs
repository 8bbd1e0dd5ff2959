//! A game on three numbers or more: a lattice for the first two, and a slider for each of the others.

use super::{Plane, Viewport, axes, token};
use crate::figure::{Ink, Mark, Motion, Point, Rect, TextStyle, square};
use crate::kit::Canvas;
use crate::kit::explanation::{largest_value, mark_of};
use crate::kit::{Area, Chart, DrawContext, Intent, InteractiveFigure, MOST_MOVES_TRIED, Mode, ViewKind, ViewState};
use crate::language::Axes;
use crate::solver::grid::Grid;
use crate::solver::{Game, Move, Region};
use crate::text::joined;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::sync::Arc;

pub const VIEW: (ViewKind, &str) = (ViewKind::Slices, "Slices of all positions");
const SIDES: (u64, u64) = (8, 24);
/// Every cell is a game of its own, so zooming out stops here.
const MOST_SIDE: f64 = 40.0;
const FURTHEST: u64 = 1000;
const SLIDER_HEIGHT: f64 = 32.0;

/// The positions on show.
pub struct Slice {
    /// The sliders end below this.
    side: u64,
    viewport: Viewport,
    /// The numbers of the position on the board.
    numbers: Vec<u64>,
    /// The numbers after the first two.
    rest: Vec<u64>,
    points: Vec<[u64; 2]>,
    pub games: Arc<[Game]>,
}

/// `None` unless the position has three numbers or more.
pub fn of(context: &DrawContext) -> Option<Slice> {
    let numbers = context.game.parts[context.index].numbers().filter(|numbers| numbers.len() > 2)?;
    let start = context.start.parts.get(context.index).and_then(|part| part.numbers()).unwrap_or_default();
    let side = (start.iter().chain(&numbers).max()? + 2).clamp(SIDES.0, SIDES.1);
    let chosen = &context.view_state.slice[..];
    let rest = if chosen.len() + 2 == numbers.len() { chosen } else { &numbers[2..] }.to_vec();
    let grid = Grid::new(context.game, context.index, numbers.len());
    // Where no number may be below the next, as in Chomp, the slice begins at the third.
    // Its greens are within twice that.
    let game_at = |point: [u64; 2]| grid.game_at(&[&point[..], &rest].concat());
    let least = if game_at([0, 0]).is_some() { 0 } else { rest[0] };
    let usual = Viewport { corner: [least; 2], ..Viewport::from_origin((side.max(least + 4) as f64).min(MOST_SIDE)) };
    let viewport =
        context.view_state.viewport.map_or(usual, |chosen| Viewport { cells: chosen.cells.min(MOST_SIDE), ..chosen });
    let cells = Plane::new(viewport, Rect::new(0.0, 0.0, 400.0, 400.0))
        .region(0.0)
        .corners()
        .filter_map(|point| Some((point, game_at(point)?)));
    let (points, games): (_, Vec<_>) = cells.unzip();
    Some(Slice { side, viewport, numbers, rest, points, games: games.into() })
}

/// The axes a, b, c…, for a game that has no names for its own.
pub fn letters(count: usize) -> Axes {
    Axes { names: ('a'..).take(count).map(String::from).collect(), ..Axes::default() }
}

/// `title` gives the words for each number, from its index and its name. Returns the square of cells.
pub fn draw(
    context: &DrawContext,
    axes: impl FnOnce(usize) -> Axes,
    title: fn(usize, &str) -> String,
    frame: Rect,
    picture: &mut InteractiveFigure,
) -> Option<Rect> {
    let Some(slice) = of(context) else {
        picture.summary(frame, "No slices", "Type three to eight heaps, or up to three rows, as in chomp 3x12.");
        return None;
    };
    let (axes, viewport) = (axes(slice.numbers.len()), slice.viewport);
    let titles: Vec<String> = axes.names.iter().enumerate().map(|(index, name)| title(index, name)).collect();
    let sliders = Rect { y0: frame.y1 - (SLIDER_HEIGHT * slice.rest.len() as f64).min(frame.height() / 2.0), ..frame };
    let room = axes::room_inside(Rect { y1: sliders.y0, ..frame }, viewport);
    let plane = Plane::new(viewport, square(room.center(), room.size().min_side()));
    let around = Rect::new(
        plane.rect.x0 - (room.x0 - frame.x0),
        plane.rect.y0 - (room.y0 - frame.y0),
        plane.rect.x1,
        plane.rect.y1 + sliders.y0 - room.y1,
    );
    let token = Some([slice.numbers[0], slice.numbers[1]])
        .filter(|&at| slice.numbers[2..] == slice.rest && context.shows_token() && plane.shows(at));
    axes::draw(&mut picture.figure, &plane, around, [&titles[0], &titles[1]], token);

    let numbers_left = |chosen: &Move| {
        if chosen.part == context.index { context.game.after(chosen).parts[context.index].numbers() } else { None }
    };
    let moves: FxHashMap<_, _> = context
        .game
        .moves()
        .take(MOST_MOVES_TRIED)
        .filter_map(|chosen| Some((numbers_left(&chosen)?, chosen)))
        .collect();
    let winning = match context.visible.winning_moves(context.game).done() {
        Some(winning) if context.shows_moves() => winning,
        _ => Arc::default(),
    };
    let winners: Vec<Vec<u64>> = winning.iter().take(MOST_MOVES_TRIED).filter_map(numbers_left).collect();
    let labels = context
        .visible
        .table_cells(&slice.games)
        .map_or_else(|| vec![None; slice.games.len()], |colouring| colouring.told);
    let largest = largest_value(&labels).map_or(1, |largest| picture.scale_to(largest));
    let (first_item, mut ringed) = (picture.figure.items.len(), Vec::new());
    for ((&point, game), label) in slice.points.iter().zip(slice.games.iter()).zip(labels) {
        let (centre, id) = (plane.centre(point), picture.id(point));
        let is_here = |numbers: &Vec<u64>| numbers[..2] == point && numbers[2..] == slice.rest;
        let chosen = moves.get(&[&point[..], &slice.rest].concat());
        picture.figure.mark(
            centre,
            plane.cell,
            if winners.iter().any(is_here) { Mark::Winning } else { mark_of(label, largest) },
        );
        if chosen.is_some() && context.shows_moves() {
            picture.figure.rect(square(centre, plane.cell - 2.0), plane.cell * 0.2, Ink::Indigo.stroke(2.0));
        }
        if context.pointing.target == Some(id) || context.visible.why().is_some_and(|(asked, _)| asked == game) {
            ringed.push(point);
        }
        let (part, name) = (game.parts[context.index].clone(), joined(point.iter().chain(&slice.rest), ", "));
        let (intent, name) = match chosen {
            _ if context.mode == Mode::Edit => (Intent::Edit(part, None), String::new()),
            Some(chosen) if context.playable => (Intent::Move(chosen.within.clone()), format!("Move to ({name})")),
            _ => (Intent::Inspect(part), String::new()),
        };
        picture.target(id, Area::Rect(square(centre, plane.cell).intersect(plane.rect)), name).click_for(intent);
    }
    ringed.into_iter().for_each(|point| token::ring(&mut picture.figure, &plane, point));
    let cells = picture.figure.items.split_off(first_item);
    picture.figure.clipped(plane.rect.inflate(3.0, 3.0), |figure| figure.items = cells);
    picture.canvases.push(canvas(context, plane, picture.part));
    for (game, guess) in context.guesses.judged(context.visible) {
        if let Some(cell) = slice.games.iter().position(|known| known == game) {
            guess.draw(&mut picture.figure, plane.centre(slice.points[cell]), plane.cell);
        }
    }
    if let Some(centre) = token.map(|at| plane.centre(at)) {
        picture
            .figure
            .actor(picture.id("token"), Motion::Slide, centre, |figure| figure.pawn(centre, plane.cell * 0.9));
    }
    picture.has_token = token.is_some();
    picture.abridged |= slice.numbers.iter().any(|&number| number >= slice.side);
    for index in 0..slice.rest.len() {
        let height = sliders.height() / slice.rest.len() as f64;
        let row = Rect::new(
            around.x0,
            sliders.y0 + height * index as f64,
            around.x1,
            sliders.y0 + height * (index + 1) as f64,
        );
        draw_slider(context, &slice, index, &titles[index + 2], &winners, row, picture);
    }
    let Region { x, y, .. } = plane.region(0.0);
    let ends = vec![x.end.max(y.end).max(slice.side); axes.names.len()];
    let shown = [x, y].into_iter().chain(slice.rest.iter().map(|&number| number..number + 1)).collect();
    let cell = Rc::new(move |numbers: &[u64]| square(plane.centre([numbers[0], numbers[1]]), plane.cell));
    picture.chart.get_or_insert(Chart { part: context.index, ends, axes, shown, clip: Some(plane.rect), cell });
    Some(plane.rect)
}

fn canvas(context: &DrawContext, plane: Plane, part: usize) -> Canvas {
    let view_state = context.view_state.clone();
    Canvas {
        part,
        rect: plane.rect,
        focus: Point::new(plane.rect.x0, plane.rect.y1),
        is_anchored: true,
        readout: None,
        ranges: None,
        buttons_at: Point::new(plane.rect.x1, plane.rect.y0 - 15.0),
        refitted: view_state.refitted().into(),
        zoomed_to: Rc::new(move |rect| {
            ViewState { viewport: Some(plane.zoomed_to(rect, MOST_SIDE).below(FURTHEST)), ..view_state.clone() }.into()
        }),
    }
}

/// Draws the slider for one number. A tick on the rail marks each slice that a winning move goes to.
fn draw_slider(
    context: &DrawContext,
    slice: &Slice,
    index: usize,
    name: &str,
    winners: &[Vec<u64>],
    row: Rect,
    picture: &mut InteractiveFigure,
) {
    let (style, y, last) = (TextStyle::new(15.0, Ink::Text).bold(), row.center().y, slice.side - 1);
    let rail = Rect {
        x0: (row.x0 + style.width(&format!("{name} = 00")) + 20.0).min(row.center().x),
        x1: row.x1 - 10.0,
        ..row
    };
    let place = move |number: u64| Point::new(rail.x0 + rail.width() * number.min(last) as f64 / last as f64, y);
    picture.figure.text(
        (row.x0, y),
        style.elide(&format!("{name} = {}", slice.rest[index]), rail.x0 - row.x0 - 10.0),
        style,
    );
    picture.figure.line([place(0), place(last)], Ink::Line.stroke(4.0));
    let (view_state, rest) = (context.view_state.clone(), slice.rest.clone());
    let choose = Rc::new(move |at: Point| {
        let mut slice = rest.clone();
        slice[index] = (((at.x - rail.x0) / rail.width() * last as f64).round() as u64).min(last);
        Some(Intent::Look(ViewState { slice, viewport: None, ..view_state.clone() }.into()))
    });
    for number in 0..=last {
        if winners.iter().any(|winner| winner[index + 2] == number) {
            picture.figure.mark(place(number), 15.0, Mark::Winning);
        } else {
            picture.figure.disc(place(number), 2.5, Ink::Unknown);
        }
        let (on_click, on_drag) = (choose.clone(), choose.clone());
        let notch = Rect::from_center_size(place(number), (rail.width() / last as f64, row.height()));
        let target = picture.target(picture.id((name, number)), Area::Rect(notch), format!("Show {name} = {number}"));
        target.uncoloured().click(move |at| on_click(at)).drag(move |_, to| on_drag(to));
    }
    picture.figure.disc(place(slice.rest[index]), 10.0, Ink::Indigo.stroke(3.5));
}
