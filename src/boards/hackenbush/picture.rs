//! The trees, their badges and the sum of their values.

use super::layout::Garden;
use super::trunks_from_left;
use crate::boards::{Sketch, View, art, nim_sum};
use crate::figure::{Figure, Ink, Mark, Motion, Point, Rect, Type, Vec2};
use crate::games::hackenbush::{Cut, Hackenbush};
use crate::solver::{Nimber, Rules};
use crate::words::counted;
use kurbo::Line;

/// Edges at least this long, on the whole, get leaves, point numbers and badges.
const ROOMY: f64 = 30.0;
/// Below this, only winning cuts are marked.
const CRAMPED: f64 = 9.0;

/// The room that a typical edge in view has to itself.
pub fn spacing(garden: &Garden) -> f64 {
    let in_view: Vec<&Line> = garden.lines.iter().filter(|line| garden.sky.contains(line.midpoint())).collect();
    let count = in_view.len().max(1) as f64;
    let mean_length = in_view.iter().map(|line| line.p0.distance(line.p1)).sum::<f64>() / count;
    if in_view.is_empty() {
        garden.unit
    } else {
        mean_length.min((garden.sky.area() / count).sqrt() * 0.6).min(garden.unit * 1.2)
    }
}

pub fn point_radius(spacing: f64) -> f64 {
    (spacing * 0.1).clamp(1.5, 7.0)
}

/// Without `with_marks`, a badge gives only its value.
pub fn draw(view: &View<Hackenbush>, garden: &Garden, with_marks: bool, sketch: &mut Sketch) {
    let (edges, spacing, marks) = (view.at.edges(), spacing(garden), view.marks());
    let values = view.insight.piece_values(view.part());
    let chosen = view.previewed().copied().or_else(|| Hackenbush.move_between(view.at, &view.pointed_position()?));
    let falling = chosen.map_or_else(|| vec![false; edges.len()], |cut| view.at.branch(cut.0));
    let mut carried = vec![1.0f64; edges.len()];
    for index in view.at.upwards().into_iter().rev() {
        if let Some(parent) = edges[index].parent() {
            carried[parent] += carried[index];
        }
    }
    let in_view: Vec<usize> = (0..edges.len())
        .filter(|&index| {
            Rect::from_points(garden.lines[index].p0, garden.lines[index].p1).inflate(30.0, 30.0).overlaps(garden.sky)
        })
        .collect();

    sketch.figure.rect(garden.soil, 0.0, Ink::Soil);
    let mut trees = Figure::default();
    let width = |index: usize| (2.2 + 1.5 * carried[index].ln_1p()).min(9.0) * (spacing / 80.0).clamp(0.25, 1.2);
    for &index in in_view.iter().filter(|&&index| falling[index]) {
        let line = garden.lines[index];
        trees.line([line.p0, line.p1], Ink::Indigo.stroke(width(index) + 14.0 * (spacing / ROOMY).min(1.0)));
    }
    for &index in in_view.iter().filter(|&&index| falling[index]) {
        let line = garden.lines[index];
        trees.line([line.p0, line.p1], Ink::IndigoTint.stroke(width(index) + 10.0 * (spacing / ROOMY).min(1.0)));
    }
    for &index in &in_view {
        let line = garden.lines[index];
        let branch = |figure: &mut Figure| {
            figure.actor(sketch.id(edges[index].ends()), Motion::Fall, line.midpoint(), |figure| {
                if carried[index] == 1.0 && spacing >= ROOMY {
                    draw_leaves(figure, line, (spacing * 0.36).min(34.0));
                }
                figure.line([line.p0, line.p1], Ink::Bark.stroke(width(index)));
            });
        };
        if falling[index] { trees.faded(0.5, branch) } else { branch(&mut trees) }
    }
    for &index in in_view.iter().filter(|_| spacing >= CRAMPED * 2.0) {
        let tip = edges[index].tip;
        // A collapse speaks only of the points where branches met.
        let numbered = with_marks
            || view.sized_for.edges().iter().filter(|edge| edge.foot == tip).count() > 1
                && view.sized_for.edges().iter().any(|edge| edge.ends() == edges[index].ends())
                && carried[index] > 2.0;
        draw_point(view, garden.lines[index], (tip, numbered), spacing, &mut trees, sketch);
    }
    for &index in &in_view {
        let value = values.as_ref().map(|values| values[index]);
        draw_badge(
            &mut trees,
            garden.lines[index].midpoint(),
            if with_marks { marks.of(&Cut(index)) } else { Mark::Unknown },
            value,
            spacing,
        );
        if view.editing() && chosen == Some(Cut(index)) {
            art::cross(&mut trees.pen(garden.lines[index].midpoint(), 34.0), true);
        }
    }
    for (cut, guess) in view.guessed_moves() {
        guess.draw(&mut trees, garden.lines[cut.0].midpoint(), 26.0);
    }
    sketch.figure.clipped(garden.sky, |figure| *figure = trees);
    draw_ground(view, garden, sketch);
    if let Some(values) = values {
        draw_sum(view, garden, &values, &mut sketch.figure);
    }
}

fn draw_leaves(figure: &mut Figure, line: Line, size: f64) {
    for (turn, length) in [(-0.45, 1.0), (0.6, 0.8)] {
        let along = Vec2::from_angle((line.p1 - line.p0).atan2() + turn) * size * length;
        let bulge = |share: f64, side: f64| {
            line.p1 + along * (0.12 + share) + along.turn_90() * side * share * (1.0 - share) * 1.05
        };
        let shares = (0..6).map(|step| f64::from(step) / 6.0);
        let rim: Vec<Point> =
            shares.clone().map(|share| bulge(share, -1.0)).chain(shares.map(|share| bulge(1.0 - share, 1.0))).collect();
        figure.polygon(rim, Ink::Leaf);
    }
}

fn draw_point(
    view: &View<Hackenbush>,
    line: Line,
    (number, numbered): (u32, bool),
    spacing: f64,
    figure: &mut Figure,
    sketch: &Sketch,
) {
    let (radius, held) = (point_radius(spacing), view.hovers(sketch.id(("point", number))));
    let on_rim = view.hovers(sketch.id(("rim", number)));
    if view.editing() && spacing >= ROOMY {
        let rim = if on_rim || held { Ink::Indigo.stroke(2.0) } else { Ink::IndigoTint.stroke(2.5) };
        figure.disc(line.p1, radius * 2.2, rim);
    }
    figure.disc(
        line.p1,
        radius,
        if held { Ink::Indigo.edged(Ink::Indigo, 2.0) } else { Ink::Board.edged(Ink::Bark, radius * 0.35) },
    );
    if numbered && spacing >= if view.presenting { ROOMY * 0.8 } else { ROOMY * 1.2 } {
        // On the outside of the bend, below the edges that leave the point.
        let side = if line.p1.x < line.p0.x { -1.0 } else { 1.0 };
        let style = if side < 0.0 { Type::quiet().right() } else { Type::quiet() };
        figure.text(
            line.p1 + (side * (radius + if view.editing() { 10.0 } else { 5.0 }), 10.0),
            number.to_string(),
            style,
        );
    }
}

fn draw_badge(figure: &mut Figure, centre: Point, mark: Mark, value: Option<Nimber>, spacing: f64) {
    let winning = matches!(mark, Mark::Winning | Mark::Blunder);
    if spacing < ROOMY {
        if winning || spacing >= CRAMPED && mark != Mark::Unknown {
            figure.mark(centre, if winning { 16.0 } else { (spacing * 0.4).max(6.0) }, mark);
        }
        return;
    }
    if mark == Mark::Unknown && value.is_none() {
        return;
    }
    let large = spacing >= 64.0;
    let size = if winning {
        22.0
    } else if mark == Mark::Unknown {
        0.0
    } else {
        15.0
    } * if large { 1.0 } else { 0.8 };
    let style = Type::new(if large { 15.0 } else { Type::LEAST }, Ink::Text).bold();
    let number = value.map(|value| value.0.to_string());
    let text_width = number.as_ref().map_or(0.0, |number| style.width(number) + 5.0);
    let plate = Rect::from_center_size(centre, (size + 7.0 + text_width, size.max(12.0) + 7.0));
    match winning {
        true => figure.rect(
            plate,
            size,
            Ink::Card.edged(if mark == Mark::Winning { Ink::Green } else { Ink::Blunder }, 1.5),
        ),
        false => figure.rect(plate, 6.0, Ink::Card.edged(Ink::Unknown, 0.7)),
    }
    if mark != Mark::Unknown {
        figure.mark(Point::new(plate.x0 + 3.5 + size / 2.0, centre.y), size, mark);
    }
    if let Some(number) = number {
        figure.text((plate.x0 + size + 6.5, centre.y), number, style);
    }
}

fn draw_ground(view: &View<Hackenbush>, garden: &Garden, sketch: &mut Sketch) {
    let (soil, lit) = (garden.soil, view.hovers(sketch.id("ground")));
    if !garden.shows_ground() {
        return;
    }
    sketch.figure.rect(Rect { y1: soil.y0 + 5.0, ..soil }, 0.0, if lit { Ink::Indigo } else { Ink::Bark });
    let trunks = trunks_from_left(view.at, &garden.drawing.feet);
    for &trunk in trunks.iter().filter(|_| trunks.len() as f64 * 40.0 < soil.width()) {
        let (foot, held) = (garden.lines[trunk].p0, view.hovers(sketch.id(("tree", view.at.edges()[trunk].tip))));
        if (soil.x0 + 14.0..soil.x1 - 14.0).contains(&foot.x) {
            sketch.figure.rect(
                Rect::from_center_size(foot + (0.0, 2.5), (28.0, 13.0)),
                6.5,
                if held { Ink::Indigo } else { Ink::Bark },
            );
        }
    }
    if view.at.edges().is_empty() && view.editing() {
        sketch.figure.text(
            garden.sky.center(),
            "Drag up from the ground to grow an edge",
            Type::new(15.0, Ink::Quiet).centred(),
        );
    }
}

/// Each tree's value under its foot, as far as there is room, and their sum.
fn draw_sum(view: &View<Hackenbush>, garden: &Garden, values: &[Nimber], figure: &mut Figure) {
    let trunks = trunks_from_left(view.at, &garden.drawing.feet);
    let total: Nimber = trunks.iter().map(|&trunk| values[trunk]).sum();
    let soil = garden.soil;
    let large = Type::new((soil.height() * 0.42).clamp(Type::LEAST, 26.0).floor(), Ink::Text).bold().centred();
    let (sign, y) = (Type::new(large.size, Ink::Quiet).centred(), soil.center().y + 4.0);
    let star = |value: Nimber| if value.0 == 0 { "0".to_owned() } else { format!("*{}", value.0) };
    let total_left = soil.x1 - 12.0 - large.width(&star(total));
    figure.text((soil.x1 - 12.0, y), star(total), large.right().inked(nim_sum::ink_of(total)));

    let pitch = trunks.iter().map(|&trunk| large.width(&star(values[trunk]))).fold(0.0, f64::max) + large.size * 1.1;
    let room = soil.x0 + pitch / 2.0..total_left - large.size * 0.7 - pitch / 2.0;
    if trunks.is_empty() || (trunks.len() - 1) as f64 * pitch > room.end - room.start {
        let words = format!("{} =", counted(trunks.len() as u64, "tree", "trees"));
        return figure.text((total_left - 10.0, y), words, sign.right());
    }
    figure.text((total_left - large.size * 0.7, y), "=", sign);
    let mut previous: Option<f64> = None;
    for (place, &trunk) in trunks.iter().enumerate() {
        let latest = room.end - (trunks.len() - 1 - place) as f64 * pitch;
        let x = garden.lines[trunk].p0.x.max(previous.map_or(room.start, |previous| previous + pitch)).min(latest);
        figure.text((x, y), star(values[trunk]), large);
        if let Some(previous) = previous.replace(x) {
            figure.text(((previous + x) / 2.0, y), "+", sign);
        }
    }
}
