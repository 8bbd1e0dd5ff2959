//! Overlays on the lattice: the reasons for the colouring, the golden lines, Fibonacci pairs and the path played.

use super::pair_table::{green_pairs, shown_pairs};
use crate::engines::rays_and_steps::{Piles, reach};
use crate::figure::{Figure, Id, Ink, Motion, Point, Rect, TextStyle, Vec2};
use crate::games::wythoff::rules::{RAYS, Wythoff, golden};
use crate::kit::lattice::{Plane, SteppedGreen};
use crate::kit::{Explanation, View, overlays};
use crate::solver::{Outcome, Play};
use crate::text::listed;
use std::f64::consts::GOLDEN_RATIO;

overlays! {
    pub enum Overlay {
        Strike = "strike", "Each number is used once";
        Fibonacci = "fibonacci", "Fibonacci pairs";
        Ratio = "ratio", "The ratio p / k";
        Lines = "lines", "The two golden lines";
        Formula = "formula", "The closed form";
        Path = "path", "The path of this game";
    }
}

/// Yields (1, 2), (3, 5), (8, 13) and so on.
pub fn fibonacci_pairs() -> impl Iterator<Item = Piles> {
    std::iter::successors(Some([1u64, 2]), |&[a, b]| Some([a.checked_add(b)?, (a + b).checked_add(b)?]))
}

fn pair_name([x, y]: Piles) -> String {
    format!("({x}, {y})")
}

pub fn explain(view: &View<Wythoff>, overlay: Overlay, stage: u64) -> Explanation {
    if overlay == Overlay::Path {
        return Explanation::only("Each move played is drawn as an arrow.");
    }
    let pairs = green_pairs(view, 0, 101).unwrap_or_default();
    let (Some(&far), Play::Normal, 1) = (pairs.get(100), view.game.play, view.game.parts.len()) else {
        return Explanation::only("This is about normal play of the game on its own.");
    };
    match overlay {
        Overlay::Strike => Explanation::only(match shown_pairs(view).last() {
            Some(&[k, p]) if k > 0 => format!(
                "The least free number was {k}, and the least free difference {}. That gives {}.",
                p - k,
                pair_name([k, p])
            ),
            _ => {
                "Each row, column and diagonal holds one green point. So each number is used once, and each difference."
                    .into()
            }
        }),
        Overlay::Fibonacci => {
            let found: Vec<Piles> = fibonacci_pairs().take(5).filter(|pair| pairs.contains(pair)).collect();
            let (next, first) = found.split_last().map_or(([0, 0], &[][..]), |(next, first)| (*next, first));
            Explanation::staged(
                stage,
                [
                    format!(
                        "{} are Fibonacci numbers, two by two.",
                        listed(first.iter().copied().map(pair_name), "and")
                    ),
                    format!("So are their differences: {}.", listed(first.iter().map(|[k, p]| p - k), "and")),
                    format!("The next such pair is {}, at d = {}.", pair_name(next), next[1] - next[0]),
                ],
            )
        }
        Overlay::Ratio => Explanation::only(format!(
            "The ratio p / k settles down: at d\u{a0}=\u{a0}100 it is {:.4}, and φ is {GOLDEN_RATIO:.4}.",
            far[1] as f64 / far[0] as f64
        )),
        Overlay::Lines => Explanation::staged(
            stage,
            [
                "The green points hug two straight lines.".into(),
                "Their slopes are φ and 1/φ, where φ = (1 + √5) / 2 is the golden ratio.".into(),
            ],
        ),
        _ => {
            let agreeing = (0..).zip(&pairs).take_while(|(d, pair)| golden(*d) == pair[0]).count();
            Explanation::staged(
                stage,
                [
                    "k = ⌊dφ⌋\np = k + d = ⌊dφ²⌋".into(),
                    format!(
                        "The row of ⌊dφ⌋ agrees with k, for all {agreeing} pairs checked. Checking is not proving."
                    ),
                    format!("With no table at all, d\u{a0}=\u{a0}100 gives {}.", pair_name(far)),
                ],
            )
        }
    }
}

/// Draws the overlays. Call it before drawing the token and the ticks, which go on top.
pub fn draw(view: &View<Wythoff>, plane: &Plane, stepped: &[SteppedGreen], figure: &mut Figure) {
    let visible = view.visible;
    figure.clipped(plane.rect, |figure| {
        draw_colouring_reasons(plane, stepped, figure);
        if visible.overlay(Overlay::Lines) > 0 {
            draw_lines(plane, visible.overlay(Overlay::Lines) > 1, figure);
        }
        let fibonacci = fibonacci_pairs().flat_map(|[k, p]| [[k, p], [p, k]]);
        for point in fibonacci.filter(|&point| visible.overlay(Overlay::Fibonacci) > 0 && plane.shows(point)) {
            figure.disc(plane.centre(point), (plane.cell * 0.62).max(6.0), Ink::Indigo.stroke(2.5));
        }
        let path: Vec<Piles> =
            view.path.iter().filter_map(|game| Some(*game.parts.get(view.index)?.get::<Wythoff>()?.1)).collect();
        for step in path.windows(2).filter(|step| visible.overlay(Overlay::Path) > 0 && step[0] != step[1]) {
            figure.disc(plane.centre(step[0]), 3.5, Ink::Indigo);
            draw_arrow(plane, step[0], step[1], Ink::Indigo, 2.5, figure);
        }
        draw_why(view, plane, figure);
    });
}

/// Draws an arrow between two cells, shortened if one of them lies far outside the view.
fn draw_arrow(plane: &Plane, from: Piles, to: Piles, ink: Ink, width: f64, figure: &mut Figure) {
    let (from, to) = (plane.centre(from), plane.centre(to));
    let (near, far) =
        if from.distance(plane.rect.center()) < to.distance(plane.rect.center()) { (from, to) } else { (to, from) };
    let far = near + (far - near).normalize() * near.distance(far).min(1e4);
    let (from, to) = if near == from { (near, far) } else { (far, near) };
    if near.distance(plane.rect.center()) < 1e4 {
        figure.arrow([from, to - (to - from).normalize() * (plane.cell * 0.3).min(12.0)], ink.stroke(width));
    }
}

/// Draws the moves to the green points of earlier steps, and labels those that this step found.
fn draw_colouring_reasons(plane: &Plane, stepped: &[SteppedGreen], figure: &mut Figure) {
    let edge = plane.rect.inset(-plane.cell * 0.2);
    for green in stepped.iter().filter(|green| green.age > 0) {
        let (centre, newest) = (plane.centre(green.point), green.age <= 2);
        for [east, north] in RAYS.map(|ray| ray.map(|step| step as f64)) {
            let along = Vec2::new(east, -north);
            let length = ((edge.x1 - centre.x) / east).min((centre.y - edge.y0) / north);
            if length > plane.cell * 0.8 {
                // As on the number line, an arrow is a move: from the red cells to the green one.
                let ray = [centre + along * length, centre + along.normalize() * plane.cell * 0.5];
                let id = Id::of((green.point, east as u8, north as u8));
                let stroke = Ink::Green.stroke(if green.age == 1 { 2.0 } else { 1.3 });
                figure.faded(if newest { 1.0 } else { 0.4 }, |figure| {
                    figure.actor(id, Motion::Sweep, centre, |figure| figure.arrow(ray, stroke))
                });
            }
        }
    }
    for green in stepped.iter().filter(|green| green.age == 0) {
        let (text, style) = (pair_name(green.point), TextStyle::body().bold().centred());
        let (size, [x, y]) = (kurbo::Size::new(style.width(&text) + 8.0, 18.0), green.point);
        let above = -plane.cell / 2.0 - 11.0;
        let to_the_right = Vec2::new(plane.cell / 2.0 + size.width / 2.0 + 2.0, 0.0);
        let offset = if x < y { Vec2::new((size.width - plane.cell) / 2.0, above) } else { to_the_right };
        let mut centre = plane.centre(green.point) + offset;
        if !plane.rect.contains_rect(Rect::from_center_size(centre, size)) {
            let other = if x < y { to_the_right } else { Vec2::new(0.0, above) };
            let beside = plane.centre(green.point) + other;
            centre = Point::new(beside.x.min(plane.rect.x1 - size.width / 2.0), beside.y);
        }
        figure.rect(Rect::from_center_size(centre, size), 5.0, Ink::Board);
        figure.text(centre, text, style);
    }
}

fn draw_lines(plane: &Plane, labelled: bool, figure: &mut Figure) {
    let region = plane.region(0.0);
    for (mirrored, name) in [(false, "slope φ"), (true, "slope 1/φ")] {
        // Far out, only the whole-number formula can place the line; it is then right to within a cell.
        let start = if mirrored { region.y.start } else { region.x.start };
        let fraction = if start < 1 << 40 { (start as f64 * GOLDEN_RATIO).fract() } else { 0.5 };
        let (anchor, along) = if mirrored {
            (plane.centre([golden(start), start]) + (fraction * plane.cell, 0.0), Vec2::new(GOLDEN_RATIO, -1.0))
        } else {
            (plane.centre([start, golden(start)]) - (0.0, fraction * plane.cell), Vec2::new(1.0, -GOLDEN_RATIO))
        };
        let length = ((plane.rect.x1 - anchor.x) / along.x).min((plane.rect.y0 - anchor.y) / along.y);
        if length > 0.0 && anchor.distance(plane.rect.center()) < 1e4 {
            figure.faded(0.6, |figure| figure.line([anchor, anchor + along * length], Ink::Indigo.stroke(1.2)));
            let style = TextStyle::body().bold().inked(Ink::Indigo).centred();
            let beside = anchor + along * length * 0.8 + if mirrored { (0.0, 34.0) } else { (-44.0, -6.0) };
            if labelled {
                figure.rect(Rect::from_center_size(beside, (style.width(name) + 10.0, 20.0)), 6.0, Ink::Board);
                figure.text(beside, name, style);
            }
        }
    }
}

/// Explains a position's colour with arrows: from red to each green option, or from green along its three red rays.
fn draw_why(view: &View<Wythoff>, plane: &Plane, figure: &mut Figure) {
    let Some((game, outcome)) = view.visible.why() else { return };
    let piles = |game: &crate::solver::Game| Some(*game.parts.get(view.index)?.get::<Wythoff>()?.1);
    let Some(from) = piles(game).filter(|&from| plane.shows(from)) else { return };
    figure.disc(plane.centre(from), (plane.cell * 0.62).max(7.0), Ink::Indigo.stroke(2.5));
    let (ends, ink): (Vec<Piles>, _) = match outcome {
        Outcome::Previous => {
            (RAYS.iter().map(|&ray| [0, 1].map(|axis| from[axis] - ray[axis] * reach(from, ray))).collect(), Ink::Red)
        }
        _ => (
            view.visible
                .winning_moves(game)
                .done()
                .iter()
                .flat_map(|moves| moves.iter())
                .filter_map(|chosen| piles(&game.after(chosen)))
                .collect(),
            Ink::Green,
        ),
    };
    for to in ends.into_iter().filter(|&to| to != from) {
        draw_arrow(plane, from, to, ink, 3.0, figure);
    }
}
