//! What a step of a proof draws on the line or the lattice.

use crate::figure::{Figure, Ink, Point, Rect, curve};
use crate::kit::{Chart, Level};
use crate::language::proof::{ProofResult, Prove, Subject, Verdict};
use crate::session::Renderer;
use crate::solver::Game;
use itertools::Itertools;
use std::sync::Arc;

/// Arrows are drawn among this many cells along each axis of the view, and at most this many.
const CELLS_WITH_ARROWS: [u64; 2] = [26, 11];
const MOST_ARROWS: usize = 40;

/// Rings a counterexample, or draws examples of the half on show.
pub fn draw(
    renderer: Renderer,
    prove: &Prove,
    result: &ProofResult,
    subject: Subject,
    (chart, frame): (&Chart, Rect),
    figure: &mut Figure,
) {
    let is_shown = |numbers: &[u64]| numbers.iter().zip(&chart.shown).all(|(own, range)| range.contains(own));
    if let Verdict::Refuted { position, .. } = &result.verdict
        && let Some(numbers) = position.iter().map(|own| own.try_into().ok()).collect::<Option<Vec<u64>>>()
        && is_shown(&numbers)
    {
        figure.rect((chart.cell)(&numbers).inflate(3.0, 3.0), 7.0, Ink::Blunder.stroke(2.5));
    }
    let wants_green = match subject {
        Subject::FromGreen => true,
        Subject::FromRed => false,
        _ => return,
    };
    let reach = CELLS_WITH_ARROWS[usize::from(chart.shown.len() > 1)];
    let near = chart.shown.iter().map(|range| range.start..range.end.min(range.start + reach));
    let cells = near
        .multi_cartesian_product()
        .filter_map(|numbers| Some((prove.grid.game_at(&numbers)?, numbers)))
        .collect_vec();
    let games: Arc<[Game]> = cells.iter().map(|(game, _)| game.clone()).collect();
    let visible = renderer.state.visible(renderer.answers).revealing().at_most(Level::Outcome);
    let Some(colours) = visible
        .positions(&games)
        .filter(|_| cells.first().is_some_and(|(_, first)| (chart.cell)(first).width() >= 9.0))
    else {
        return;
    };
    let is_green = |index: usize| colours.told[index].is_some_and(|label| label.outcome.is_green());
    let options = |index: usize| {
        let left = games[index].moves().take(200).collect_vec();
        left.iter().filter_map(|chosen| games.iter().position(|game| *game == games[index].after(chosen))).collect_vec()
    };
    let candidates = (0..games.len()).rev().filter(|&index| is_green(index) == wants_green);
    let arrows: Vec<(usize, usize)> = if wants_green {
        let example = candidates.map(|from| (from, options(from))).find(|(_, options)| !options.is_empty());
        example.into_iter().flat_map(|(from, options)| options.into_iter().map(move |to| (from, to))).collect()
    } else {
        // The reds of one row, or of one stretch of a line, are enough to show the kinds of move.
        let row = |&index: &usize| {
            cells[index].1.get(1).is_none_or(|&y| {
                y == chart.shown[1].start + reach.min(chart.shown[1].end - chart.shown[1].start) * 2 / 3
            })
        };
        candidates
            .filter(row)
            .filter_map(|from| Some((from, options(from).into_iter().find(|&to| is_green(to))?)))
            .filter(|&(from, to)| {
                chart.shown.len() > 1 || (chart.cell)(&cells[from].1).y0 == (chart.cell)(&cells[to].1).y0
            })
            .take(if chart.shown.len() == 1 { 5 } else { 11 })
            .collect()
    };
    let stroke = if wants_green { Ink::Red } else { Ink::Green }.stroke(2.0);
    let (place, is_a_line) = (|index: usize| (chart.cell)(&cells[index].1), chart.shown.len() == 1);
    for &(from, to) in arrows.iter().take(MOST_ARROWS) {
        let (start, end) = (place(from), place(to));
        if wants_green {
            figure.rect(start.inflate(1.5, 1.5), start.width() / 2.0, Ink::Indigo.stroke(2.0));
        }
        if is_a_line || !wants_green {
            figure.arrow(arch(start, end, is_a_line.then_some(frame.y0)), stroke);
            continue;
        }
        // The moves along one ray share its arrow.
        let step = end.center() - start.center();
        let is_further = |&(_, other): &(usize, usize)| {
            let other = place(other).center() - start.center();
            other.cross(step).abs() < 1.0 && other.dot(step) > step.hypot2() + 1.0
        };
        if arrows.iter().any(is_further) {
            figure.disc(end.center(), end.width() * 0.16, Ink::Red);
        } else {
            figure.arrow([start.center() + step.normalize() * 0.6 * start.width(), end.center()], stroke);
        }
    }
}

/// A curve between two cells, which clears those in between. On a number line it stays below a ceiling.
fn arch(from: Rect, to: Rect, ceiling: Option<f64>) -> Vec<Point> {
    let (start, end) = (from.center(), to.center());
    let (along, cell) = (end - start, from.width());
    if let Some(ceiling) = ceiling
        && along.y == 0.0
    {
        let [start, end] = [start, end].map(|point| point - (0.0, 0.58 * cell));
        return curve(
            start,
            start.midpoint(end) - (0.0, (0.5 * along.length()).min(2.4 * cell).min(2.0 * (start.y - ceiling)).max(6.0)),
            end,
        );
    }
    let control = start.midpoint(end) + along.turn_90() * 0.16;
    let rim = |point: Point| point + (control - point).normalize() * 0.38 * cell;
    curve(rim(start), control, rim(end))
}
