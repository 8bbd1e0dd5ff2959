//! Draws the board, its marks and the two animals.

use super::{HEADING_HEIGHT, explain, placed};
use crate::figure::{Figure, Ink, Mark, Motion, Omission, Pen, Point, Rect, TextStyle};
use crate::games::cat_and_mouse::rules::{CatAndMouse, Chase};
use crate::kit::explanation::mark_and_ink;
use crate::kit::graph_editor::GraphEditor;
use crate::kit::{InteractiveFigure, View, art, named_graph};
use crate::network::Node;
use crate::solver::Rules;
use crate::text::counted;

pub fn animal_size(editor: &GraphEditor) -> f64 {
    (editor.radius * 2.9).max(24.0)
}

/// Each point's mark and label: the same chase, with one animal there instead.
fn point_marks(view: &View<CatAndMouse>) -> Option<Vec<(Mark, String)>> {
    let chases =
        || view.rules.network.nodes().map(|point| placed(*view.at, view.board_state().marks_mouse, point).unlimited());
    let lengths = view.visible.lengths(view.rules, || chases().collect())?;
    let mark = |(chase, length): (Chase, &crate::solver::Remoteness)| {
        let needed = length.ends().map(|moves| chase.cat_moves_among(moves));
        let cat_wins = needed.is_some_and(|needed| view.at.limit.is_none_or(|limit| needed <= limit));
        (mark_and_ink(chase.outcome_if(cat_wins)).0, needed.map_or("∞".into(), |needed| needed.to_string()))
    };
    Some(chases().zip(lengths.iter()).map(mark).collect())
}

fn count_of_moves(view: &View<CatAndMouse>) -> String {
    let start = view.path[0].parts[view.index].get::<CatAndMouse>().map_or(*view.at, |(_, start)| *start);
    let made = start.cat_moves_among(view.played.len() as u64);
    start.limit.map_or_else(
        || format!("The cat has made {}", counted(made, "move", "moves")),
        |limit| format!("The cat has made {made} of its {}", counted(limit, "move", "moves")),
    )
}

pub fn draw(view: &View<CatAndMouse>, editor: &GraphEditor, frame: Rect, picture: &mut InteractiveFigure) {
    let (board, at, sheet, radius) = (&view.rules.network, *view.at, &editor.sheet, editor.radius * 0.86);
    let colours = explain::shows_colours(view).then(|| view.rules.checkerboard());
    let labels = point_marks(view);
    let labels = if colours.is_some() { None } else { labels };
    let heading = TextStyle::new(if view.presenting { 13.0 } else { 15.0 }, Ink::Text).bold();
    picture.figure.text(
        (frame.x0, frame.y0 + HEADING_HEIGHT / 2.0),
        heading.elide(&count_of_moves(view), frame.width()),
        heading,
    );
    if labels.is_some() && !view.presenting {
        let (animal, (mover, ink)) = (
            if view.board_state().marks_mouse { "mouse" } else { "cat" },
            if at.cat_to_move { ("cat", "red") } else { ("mouse", "green") },
        );
        let key = format!(
            "Moves to a catch with the {animal} there and the {mover} to move (∞: never). The cat wins at {ink}."
        );
        picture.figure.text(
            (frame.x0, frame.y1 - HEADING_HEIGHT / 2.0),
            TextStyle::quiet().elide(&key, frame.width()),
            TextStyle::quiet(),
        );
    }

    let mut figure = Figure::default();
    let moves: Vec<Node> = if view.shows_moves() { view.rules.all_moves(&at).collect() } else { Vec::new() };
    let marks = view.marks();
    for wire in sheet.wires.iter().filter(|wire| wire.bounds().overlaps(frame)) {
        figure.line(wire.points(), Ink::Unknown.stroke((radius * 0.1).clamp(0.6, 2.0)));
    }
    explain::draw_under(view, editor, &mut figure);
    let step_of = |&[a, b]: &[Node; 2]| {
        [[a, b], [b, a]].into_iter().find(|[from, to]| *from == at.mover() && moves.contains(to)).map(|[_, to]| to)
    };
    let steps: Vec<_> =
        board.edges().iter().zip(&sheet.wires).filter_map(|(ends, wire)| Some((step_of(ends)?, wire))).collect();
    for (to, wire) in &steps {
        figure.line(wire.points(), Ink::Indigo.stroke(if view.previewed() == Some(to) { 5.0 } else { 2.5 }));
    }
    for point in board.nodes().filter(|&point| frame.inflate(radius, radius).contains(sheet.place(point))) {
        let centre = sheet.place(point);
        match (&labels, colours.as_ref().and_then(|colours| colours[point as usize])) {
            (_, Some(is_black)) => {
                let size = if [at.cat, at.mouse].contains(&point) { animal_size(editor) * 0.54 } else { radius * 0.8 };
                figure.disc(
                    centre,
                    size,
                    if is_black { Ink::paint(0x111015) } else { Ink::WHITE }.edged(Ink::Quiet, 1.5),
                );
            }
            (Some(labels), None) => {
                _ = named_graph::draw_node(
                    &mut figure,
                    centre,
                    radius,
                    labels[point as usize].0,
                    // One step away, the number would be mistaken for how soon that step wins.
                    if steps.iter().any(|(to, _)| *to == point) { "" } else { &labels[point as usize].1 },
                )
            }
            (None, None) if colours.is_some() => figure.disc(centre, radius * 0.7, Ink::Line.edged(Ink::Unknown, 1.0)),
            (None, None) => _ = named_graph::draw_node(&mut figure, centre, radius * 0.62, Mark::Unknown, ""),
        }
    }
    draw_names(view, editor, &mut figure);
    for (&point, is_mouse) in [(&at.mouse, true), (&at.cat, false)] {
        let centre = sheet.place(point) + if at.is_caught() && is_mouse { (radius, radius * 0.8) } else { (0.0, 0.0) };
        let (art, size): (fn(&mut Pen), _) = (if is_mouse { art::mouse } else { art::kitten }, animal_size(editor));
        figure.actor(picture.id(("animal", is_mouse)), Motion::Slide, centre, |figure| {
            if colours.is_none() {
                figure.disc(centre, size * 0.5, Ink::Board);
            }
            art(&mut figure.pen(centre, size * if colours.is_some() { 0.82 } else { 1.0 }));
        });
    }
    for (to, centre) in steps
        .iter()
        .map(|(to, wire)| (*to, wire.middle))
        .filter(|(to, _)| *to != at.mover())
        .chain(staying(view, editor, &moves))
    {
        match marks.of(&to) {
            Mark::Unknown => {}
            mark => figure.mark(centre, (radius * if mark == Mark::Red { 0.7 } else { 0.95 }).max(8.0), mark),
        }
    }
    for (chase, guess) in view.guessed_positions() {
        guess.draw(
            &mut figure,
            sheet.place(if view.board_state().marks_mouse { chase.mouse } else { chase.cat }),
            radius * 2.4,
        );
    }
    explain::draw_over(view, editor, &mut figure);
    picture.figure.clipped(sheet.area, |clipped| *clipped = figure);
}

/// The move that stays, if there is one, and where its mark goes.
fn staying(view: &View<CatAndMouse>, editor: &GraphEditor, moves: &[Node]) -> Option<(Node, Point)> {
    let corner = animal_size(editor) * 0.45;
    Some(view.at.mover())
        .filter(|point| moves.contains(point))
        .map(|point| (point, editor.sheet.place(point) + (-corner, corner)))
}

/// Names the points: along the sides of a grid whose points have not been moved, and otherwise beside each.
fn draw_names(view: &View<CatAndMouse>, editor: &GraphEditor, figure: &mut Figure) {
    let (board, sheet, style) = (&view.rules.network, &editor.sheet, TextStyle::quiet());
    let grid = if view.board_state().layout.points.is_empty() { view.rules.grid } else { None };
    let gap = |point: Node| {
        if [view.at.cat, view.at.mouse].contains(&point) { animal_size(editor) * 0.5 } else { editor.radius }
    };
    if let Some(grid) = grid
        && sheet.unit >= 22.0
    {
        for row in 0..grid.rows {
            figure.text(
                sheet.place(row * grid.columns) - (animal_size(editor) * 0.5 + 2.0, 0.0),
                format!("r{}", row + 1),
                style.right(),
            );
        }
        for column in 0..grid.columns {
            let lowest = sheet.place((grid.rows - 1) * grid.columns + column);
            figure.text(lowest + (0.0, animal_size(editor) * 0.56 + 7.0), format!("c{}", column + 1), style.centred());
        }
    }
    if sheet.unit < if grid.is_some() { 22.0 } else { 50.0 } {
        figure.omit(Omission::Names);
        return;
    }
    for point in grid.map_or(0, |grid| grid.columns * grid.rows)..board.nodes().end {
        let offset =
            if grid.is_some() { (gap(point) + 4.0, -4.0) } else { (gap(point) * 0.6 + 4.0, gap(point) * 0.8 + 8.0) };
        let (name, beside) = (style.elide(board.name(point), sheet.unit.max(50.0)), sheet.place(point) + offset);
        if name != board.name(point) {
            figure.omit(Omission::Names);
        }
        let is_in_the_way =
            board.count() <= 50 && sheet.point_near(beside, editor.radius + 8.0, |other| other != point).is_some();
        if is_in_the_way {
            figure.text(sheet.place(point) - offset, name, style.right());
        } else {
            figure.text(beside, name, style);
        }
    }
}
