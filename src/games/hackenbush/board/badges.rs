//! Draws the badge on each edge, which shows a value and whether cutting the edge wins.

use super::picture::{CRAMPED, ROOMY};
use crate::figure::{Figure, Ink, Mark, Point, Rect, TextStyle};
use crate::games::hackenbush::rules::adjacency::Adjacency;
use crate::games::hackenbush::rules::{Cut, Hackenbush};
use crate::kit::InteractiveFigure;
use crate::kit::View;
use crate::kit::graph_editor::{PlacedDiagram, Wire};
use crate::solver::Side;
use crate::text::abridged;

#[derive(Clone, Default)]
struct BadgeLabel {
    text: String,
    is_best: bool,
}

/// In a coloured drawing and in a sum, a number is what a move leaves, as it is on every other board.
fn shows_branch_values(view: &View<Hackenbush>) -> bool {
    !view.at.is_partizan() && view.game.parts.len() == 1
}

/// The text for each edge: its branch's value, or the value that its cut leaves.
fn labels(view: &View<Hackenbush>) -> Option<Vec<BadgeLabel>> {
    let edges = view.at.edges();
    if shows_branch_values(view) {
        let (values, adjacency) = (view.visible.piece_values(view.part())?, Adjacency::of(edges));
        let is_bridge = adjacency.walk(None).is_bridge;
        return Some(
            (0..edges.len())
                .map(|edge| if is_bridge[edge] { values[edge].0.to_string() } else { String::new() })
                .map(|text| BadgeLabel { text, is_best: false })
                .collect(),
        );
    }
    let mut labels = vec![BadgeLabel::default(); edges.len()];
    for left in view.revealing_summands().option_values(view.game, view.index)?.iter() {
        let &Cut(edge) = left.chosen.get()?;
        let is_best = left.is_best[edges[edge].owner.unwrap_or(view.game.turn) as usize];
        let name = if left.value.name().starts_with('{') && left.value.name().chars().count() > 9 {
            "{…}".into()
        } else {
            abridged(&left.value.spelt_out().replace(" + ", "+"), 12)
        };
        labels[edge] = BadgeLabel { text: name, is_best };
    }
    Some(labels)
}

/// Returns the edges whose badges show a branch's value, each with the place of that value.
pub fn draw(
    view: &View<Hackenbush>,
    sheet: &PlacedDiagram,
    with_marks: bool,
    spacing: f64,
    figure: &mut Figure,
    picture: &mut InteractiveFigure,
) -> Vec<(usize, Rect)> {
    if view.game.parts.len() > 1 && !view.game.is_partizan() {
        let marks = view.marks_with_values(|| (0..view.at.edges().len()).map(Cut).collect(), picture);
        for (index, wire) in sheet
            .wires
            .iter()
            .take(view.at.edges().len())
            .enumerate()
            .filter(|(_, wire)| with_marks && sheet.shows(wire.middle))
        {
            match marks.of(&Cut(index)) {
                mark @ Mark::Value { .. } if spacing >= ROOMY => figure.mark(wire.middle, 24.0, mark),
                mark => draw_badge(figure, wire.middle, mark, &BadgeLabel::default(), spacing),
            }
        }
        draw_guesses(view, sheet, figure);
        return Vec::new();
    }
    let (marks, labels) = (Side::BOTH.map(|side| view.marks_in(&view.game.with_turn(side))), labels(view));
    let (mut taken, mut values) = (Vec::new(), Vec::new());
    for (index, (edge, wire)) in
        view.at.edges().iter().zip(&sheet.wires).enumerate().filter(|(_, (_, wire))| sheet.shows(wire.middle))
    {
        let mark = if with_marks {
            marks[edge.owner.unwrap_or(view.game.turn) as usize].of(&Cut(index))
        } else {
            Mark::Unknown
        };
        let label = labels.as_ref().map(|labels| labels[index].clone()).unwrap_or_default();
        let centre = if spacing < ROOMY { wire.middle } else { free_place(*wire, &label, &mut taken) };
        draw_badge(figure, centre, mark, &label, spacing);
        if spacing >= ROOMY && !label.text.is_empty() && shows_branch_values(view) {
            values.push((index, Rect::from_points(centre - (0.0, 11.0), centre + (20.0, 11.0))));
        }
    }
    draw_guesses(view, sheet, figure);
    values
}

fn draw_guesses(view: &View<Hackenbush>, sheet: &PlacedDiagram, figure: &mut Figure) {
    for (cut, guess) in view.guessed_moves() {
        guess.draw(figure, sheet.wires[cut.0].middle, 26.0);
    }
}

/// The place on the wire, as near its middle as may be, where a badge covers least of those before it.
fn free_place(wire: Wire, label: &BadgeLabel, taken: &mut Vec<Rect>) -> Point {
    let size = (30.0 + TextStyle::quiet().bold().width(&label.text), 24.0);
    let plates = [0.5, 0.36, 0.64, 0.24, 0.76].map(|share| Rect::from_center_size(wire.at(share), size));
    let covered = |plate: &Rect| taken.iter().map(|other| other.intersect(*plate).area()).sum::<f64>() as u64;
    let plate = plates.into_iter().min_by_key(covered).unwrap_or_default();
    taken.push_mut(plate).center()
}

fn draw_badge(figure: &mut Figure, centre: Point, mark: Mark, label: &BadgeLabel, spacing: f64) {
    let (is_best, label) = (label.is_best, label.text.as_str());
    let winning = matches!(mark, Mark::Winning | Mark::Blunder);
    if spacing < ROOMY {
        if winning || spacing >= CRAMPED && mark != Mark::Unknown {
            figure.mark(centre, if winning { 16.0 } else { (spacing * 0.4).max(6.0) }, mark);
        }
        return;
    }
    let style =
        TextStyle::new(if spacing >= 64.0 && label.len() < 3 { 15.0 } else { TextStyle::LEAST }, Ink::Text).bold();
    // A badge must leave some of its edge in sight. What does not fit is in the tooltip.
    let label = if style.width(label) + 26.0 <= spacing * 1.1 || label.len() < 3 {
        label
    } else if is_best {
        "…"
    } else {
        ""
    };
    if mark == Mark::Unknown && label.is_empty() {
        return;
    }
    let size = match mark {
        Mark::Unknown => 0.0,
        _ if winning => 21.0,
        _ => 14.0,
    } * if style.size > TextStyle::LEAST || label.is_empty() && spacing >= 64.0 { 1.0 } else { 0.8 };
    let text_width = if label.is_empty() { 0.0 } else { style.width(label) + 4.0 };
    let plate = Rect::from_center_size(centre, (size + 7.0 + text_width, size.max(12.0) + 7.0));
    if winning {
        figure.rect(plate, size, Ink::Card.edged(if mark == Mark::Winning { Ink::Green } else { Ink::Blunder }, 1.5));
    } else {
        figure.rect(plate, 6.0, Ink::Card.edged(Ink::Unknown, 0.7));
    }
    if mark != Mark::Unknown {
        figure.mark(Point::new(plate.x0 + 3.5 + size / 2.0, centre.y), size, mark);
    }
    if is_best {
        draw_best(figure, Point::new(plate.x0 + size + 5.5, centre.y), label, style);
    } else if !label.is_empty() {
        figure.text((plate.x0 + size + 5.5, centre.y), label, style);
    }
}

/// Draws a best cut's value light on dark, since any sign beside it would be read as part of the value.
pub fn draw_best(figure: &mut Figure, left: Point, text: &str, style: TextStyle) {
    let height = style.size + 3.0;
    figure.rect(Rect::from_origin_size(left - (2.0, height / 2.0), (style.width(text) + 4.0, height)), 4.0, Ink::Text);
    figure.text(left, text, style.inked(Ink::Board));
}
