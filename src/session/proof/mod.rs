//! The proof of a conjecture, a step at a time: in words beside the board, and with arrows on it.

mod arrows;
mod card;

use super::typed_claim::TypedClaim;
use super::{Action, GameState, Renderer};
use crate::catalog::entry_of;
use crate::figure::{Figure, Rect};
use crate::kit::explanation::CommonOverlay;
use crate::kit::{Chart, Explanation, InteractiveFigure, OverlayKind, ViewKind};
use crate::language::Axes;
use crate::language::proof::{Paragraph, ProofResult, Prove, Subject, Verdict};
use crate::solver::grid::Grid;
use crate::solver::{Answer, Game};
use crate::text::capitalised;
use std::sync::Arc;

const PADDING: f64 = 10.0;
const LEAST_LINE_HEIGHT: f64 = 96.0;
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
    state.overlay_stage(CommonOverlay::Proof.name())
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
    state.showing_overlay(CommonOverlay::Proof.name(), stage)
}

fn asked(renderer: Renderer, chart: &Chart) -> Result<(Prove, Answer<Arc<ProofResult>>), String> {
    let TypedClaim { guess, condition, within, slice } =
        TypedClaim::read(renderer.state.conjecture().unwrap_or_default(), chart)?;
    let claim = (!condition.is_empty()).then(|| guess.to_owned());
    let within = match (within, slice) {
        (Some(within), Some(slice)) => Some(format!("({within}) and {slice}")),
        (within, slice) => within.map(String::from).or(slice),
    };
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
        let y = whole.y0
            + (0.36 * whole.height()).max(whole.height() - 320.0).max(LEAST_LINE_HEIGHT.min(whole.height() / 2.0));
        [Rect { y1: y - 4.0, ..whole }, Rect { y0: y, ..whole }]
    }
}

pub fn draw(renderer: Renderer, [board, card]: [Rect; 2], picture: &mut InteractiveFigure) {
    let (chart, figure) = (picture.chart.as_ref(), &mut picture.figure);
    let (prove, result, paragraphs) = match written(renderer, chart) {
        Ok(found) => found,
        Err(words) => return card::draw(None, &[], &words, card, figure),
    };
    let shown = &paragraphs[..paragraphs.len().min(stage(renderer.state) as usize)];
    if let Some(chart) = chart {
        let draw = |figure: &mut Figure| {
            arrows::draw(renderer, &prove, &result, shown[shown.len() - 1].subject, (chart, board), figure)
        };
        figure.clipped(chart.clip.unwrap_or(board).inflate(4.0, 4.0), draw);
    }
    card::draw(Some(&result), shown, "", card, figure);
}
