//! The proof of a conjecture, a step at a time: in words beside the board, and with arrows on it.

use super::{Action, GameState, Renderer, conjecture};
use crate::catalog::entry_of;
use crate::figure::{Figure, Ink, Point, Rect, TextStyle, curve};
use crate::kit::explanation::CommonOverlay;
use crate::kit::{Chart, Explanation, InteractiveFigure, OverlayKind, ViewKind};
use crate::language::Axes;
use crate::language::conjecture::Direction;
use crate::language::proof::{Paragraph, ProofResult, Prove, Subject, Verdict};
use crate::solver::grid::Grid;
use crate::solver::{Answer, Game};
use crate::text::{abridged, capitalised, joined};
use itertools::Itertools;
use std::sync::Arc;

const PADDING: f64 = 12.0;
/// Arrows are drawn among this many cells along each axis of the view, and at most this many.
const CELLS_WITH_ARROWS: [u64; 2] = [26, 11];
const MOST_ARROWS: usize = 40;
/// Any frame serves to learn which table a board shows.
const SOME_FRAME: Rect = Rect::new(0.0, 0.0, 900.0, 600.0);

/// Asks for a proof about the table of one part. Without a claim, one is looked for.
pub fn question(game: &Game, part: usize, axes: Axes, claim: Option<String>) -> Prove {
    let (own, count) = (&game.parts[part], axes.names.len());
    let rules = (entry_of(own).as_rule_file)(own, count);
    Prove { grid: Grid::new(game, part, count), axes, rules, claim, from: 0, within: None }
}

/// How many steps of the proof are on show.
pub fn stage(state: &GameState) -> u64 {
    state.overlays().iter().find(|(name, _)| *name == CommonOverlay::Proof.name()).map_or(0, |(_, stage)| *stage)
}

/// The view on show. A proof is about positions, so it takes the place of the pieces.
pub fn view_kind(state: &GameState) -> ViewKind {
    let has_both = || {
        state
            .game()
            .lone_part()
            .is_some_and(|part| entry_of(part).views.iter().any(|(kind, _)| *kind == ViewKind::Positions))
    };
    match state.view_kind() {
        ViewKind::Board | ViewKind::Both | ViewKind::Pieces if stage(state) > 0 && has_both() => ViewKind::Positions,
        chosen => chosen,
    }
}

/// Shows this many steps of the proof, or with 0 puts it away.
pub fn showing(state: &GameState, stage: u64) -> Action {
    let name = CommonOverlay::Proof.name();
    let others = state.overlays().iter().copied().filter(|(other, _)| *other != name);
    Action::SetOverlays(others.chain((stage > 0).then_some((name, stage))).collect())
}

/// The click that shows the next step of an open proof, or the one before.
pub fn step(renderer: Renderer, is_forward: bool) -> Option<Action> {
    let shown = Some(stage(renderer.state)).filter(|&stage| stage > 0)?;
    let stages = explain(renderer, shown).stages;
    Some(showing(renderer.state, if is_forward { (shown + 1).min(stages) } else { shown.min(stages) - 1 }))
}

fn asked(renderer: Renderer, chart: &Chart) -> Result<(Prove, Answer<Arc<ProofResult>>), String> {
    let (claim, within) = conjecture::with_its_domain(renderer.state.conjecture().unwrap_or_default(), chart)?;
    let claim = (!Direction::split(claim).1.trim().is_empty()).then(|| claim.to_owned());
    let slice = claim.as_deref().and_then(|claim| conjecture::slice_meant(Direction::split(claim).1, chart));
    let within = within
        .map(|within| if slice.is_some() { format!("({within})") } else { within.into() })
        .into_iter()
        .chain(slice.clone());
    let within = Some(joined(within, " and ")).filter(|within| !within.is_empty());
    let prove = Prove { within, ..question(renderer.state.game(), chart.part, chart.axes.clone(), claim) };
    let answer = renderer.state.visible(renderer.answers).revealing().about_table(prove.clone());
    Ok((prove, answer))
}

/// The result and its paragraphs, or what to say for want of them.
fn written(renderer: Renderer, chart: Option<&Chart>) -> Result<(Prove, Arc<ProofResult>, Vec<Paragraph>), String> {
    match asked(renderer, chart.ok_or("A claim is proved on a number line, a plot, a lattice or slices.")?)? {
        (prove, Answer::Done(result)) => Ok((prove.clone(), result.clone(), prove.in_words(&result))),
        (_, Answer::Refused(stop)) => Err(format!("{}.", capitalised(&stop.to_string()))),
        _ => Err("Looking for a proof…".into()),
    }
}

pub fn explain(renderer: Renderer, stage: u64) -> Explanation {
    let (result, paragraphs) = match written(renderer, renderer.boards(SOME_FRAME).chart.as_ref()) {
        Ok((_, result, paragraphs)) => (result, paragraphs),
        Err(words) => return Explanation::only(words),
    };
    let text = match (&result.verdict, paragraphs[(stage as usize).clamp(1, paragraphs.len()) - 1].subject) {
        (Verdict::Refuted { .. }, _) => "One position is enough to refute a claim, however many others fit it.",
        (Verdict::Open { .. }, _) => "However many positions are checked, that proves nothing about the rest.",
        (_, Subject::Verdict) => "The claim is proved. The next parts show the proof.",
        (_, Subject::PlayEnds) => "If play could go on for ever, neither colour would mean a win.",
        (_, Subject::FromGreen) => "Whoever is handed a green position must hand back a red one.",
        (_, Subject::FromRed) => "Whoever is handed a red position can hand back a green one, and so on to the end.",
        (_, Subject::Inference) => "What is known of all positions settles the claim.",
    };
    Explanation { text: text.into(), stages: paragraphs.len() as u64 }
}

/// The frame of the board, and that of the proof: beside a square board, and under a line.
pub fn frames(state: &GameState, whole: Rect) -> [Rect; 2] {
    let is_a_plane = |part| entry_of(part).notation.axes(part).names.len() > 1;
    if (state.view_kind() == ViewKind::Slices || state.game().parts.iter().any(is_a_plane))
        && whole.width() > 0.9 * whole.height()
    {
        let x = whole.x1 - (0.4 * whole.width()).min(360.0);
        [Rect { x1: x - PADDING, ..whole }, Rect { x0: x, ..whole }]
    } else {
        let y = whole.y1 - (0.64 * whole.height()).min(320.0);
        [Rect { y1: y - 4.0, ..whole }, Rect { y0: y, ..whole }]
    }
}

pub fn draw(renderer: Renderer, card: Rect, picture: &mut InteractiveFigure) {
    let (chart, figure) = (picture.chart.as_ref(), &mut picture.figure);
    let (prove, result, paragraphs) = match written(renderer, chart) {
        Ok(found) => found,
        Err(words) => return draw_card(None, &[], &words, card, figure),
    };
    let shown = &paragraphs[..paragraphs.len().min(stage(renderer.state) as usize)];
    if let Some(chart) = chart {
        let draw = |figure: &mut Figure| {
            draw_on_the_board(renderer, &prove, &result, shown[shown.len() - 1].subject, chart, figure)
        };
        match chart.clip {
            Some(clip) => figure.clipped(clip.inflate(4.0, 4.0), draw),
            None => draw(figure),
        }
    }
    draw_card(Some(&result), shown, "", card, figure);
}

/// Draws as many of the latest paragraphs as fit, under the claim if that fits too, on a card no taller than they need.
fn draw_card(result: Option<&ProofResult>, shown: &[Paragraph], notice: &str, frame: Rect, figure: &mut Figure) {
    let inner = frame.inset(-PADDING);
    let write = |size: f64, first: usize| {
        let has_claim = first < shown.len().max(1);
        let first = first.min(shown.len().saturating_sub(1));
        let (mut words, mut y) = (Figure::default(), inner.y0);
        let mut paragraph = |words: &mut Figure, text: &str, style: TextStyle, gap: f64| {
            y += gap + words.paragraph(Point::new(inner.x0, y + gap), inner.width(), text, style);
            y
        };
        let mut bottom = inner.y0;
        if let Some((direction, condition)) =
            result.and_then(|result| result.claim.as_deref()).filter(|_| has_claim).map(Direction::split)
        {
            let claim = abridged(&format!("Green {} {}", direction.words(), condition.trim()), 240);
            bottom = paragraph(&mut words, &claim, TextStyle::new(size, Ink::Indigo).mono(), 0.0);
        } else if !notice.is_empty() {
            bottom = paragraph(&mut words, notice, TextStyle::new(size, Ink::Quiet), 0.0);
        }
        for (index, step) in shown.iter().enumerate().skip(first) {
            let (heading, ink) = match result.map(|result| &result.verdict) {
                _ if index > 0 => (format!("{index}. {}", step.heading), Ink::Text),
                Some(Verdict::Proved(_)) => (step.heading.into(), Ink::Green),
                Some(Verdict::Refuted { .. }) => (step.heading.into(), Ink::Blunder),
                _ => (step.heading.into(), Ink::Text),
            };
            paragraph(&mut words, &heading, TextStyle::new(size + 1.0, ink).bold(), size * 0.5);
            bottom = paragraph(&mut words, &step.text, TextStyle::new(size, Ink::Text), 1.0);
            for row in rows_of_cases(&step.cases, TextStyle::new(size, Ink::Text).mono(), inner.width()) {
                bottom = paragraph(&mut words, &row, TextStyle::new(size, Ink::Indigo).mono(), 2.0);
            }
        }
        (words, bottom)
    };
    let tries = itertools::iproduct!(0..=shown.len(), [15.0, 14.0, 13.0, TextStyle::LEAST]);
    let fitting = tries.map(|(first, size)| write(size, first)).find_or_last(|(_, bottom)| *bottom <= inner.y1);
    let Some((words, bottom)) = fitting else { return };
    let card = Rect { y1: (bottom + PADDING).min(frame.y1), ..frame };
    figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));
    figure.clipped(card, |figure| figure.items.extend(words.items));
}

/// Sets the cases in columns, padded with spaces at which no line breaks.
fn rows_of_cases(cases: &[String], style: TextStyle, width: f64) -> Vec<String> {
    let length = cases.iter().map(|case| case.chars().count()).max().unwrap_or(0) + 3;
    let columns = (((width / style.width("0")) as usize + 3) / length).max(1);
    let row = |cases: &[String]| {
        cases.iter().map(|case| format!("{case:length$}")).join("").trim_end().replace(' ', "\u{a0}")
    };
    cases.chunks(columns).map(row).collect()
}

/// Rings a counterexample, or draws examples of the half on show.
fn draw_on_the_board(
    renderer: Renderer,
    prove: &Prove,
    result: &ProofResult,
    subject: Subject,
    chart: &Chart,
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
    let visible = renderer.state.visible(renderer.answers).revealing().at_most(crate::kit::Level::Outcome);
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
            .take(10)
            .collect()
    };
    let stroke = if wants_green { Ink::Red } else { Ink::Green }.stroke(2.0);
    let (place, is_a_line) = (|index: usize| (chart.cell)(&cells[index].1), chart.shown.len() == 1);
    for &(from, to) in arrows.iter().take(MOST_ARROWS) {
        let (start, end) = (place(from), place(to));
        figure.rect(start.inflate(1.5, 1.5), start.width() / 2.0, Ink::Indigo.stroke(2.0));
        if is_a_line || !wants_green {
            figure.arrow(arch(start, end, is_a_line), stroke);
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

/// A curve between two cells, which clears those in between.
fn arch(from: Rect, to: Rect, is_on_a_line: bool) -> Vec<Point> {
    let (start, end) = (from.center(), to.center());
    let (along, cell) = (end - start, from.width());
    if is_on_a_line && along.y == 0.0 {
        let [start, end] = [start, end].map(|point| point - (0.0, 0.58 * cell));
        return curve(start, start.midpoint(end) - (0.0, (0.5 * along.length()).min(1.6 * cell)), end);
    }
    let control = start.midpoint(end) + along.turn_90() * 0.16;
    let rim = |point: Point| point + (control - point).normalize() * 0.38 * cell;
    curve(rim(start), control, rim(end))
}
