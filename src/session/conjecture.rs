//! A guess at the green positions, tested on whatever table a board shows.

use super::typed_claim::TypedClaim;
use super::{GameState, Renderer, narration};
use crate::catalog;
use crate::figure::{Figure, Ink, Rect, TextStyle};
use crate::kit::{Chart, InteractiveFigure, Level};
use crate::language::conjecture::{Conjecture, ConjectureResult, Direction};
use crate::language::proof::Verdict;
use crate::language::survey::{Survey, SurveyResult};
use crate::solver::grid::Grid;
use crate::solver::questions::BestEffort;
use crate::solver::{Answer, Outcome};
use crate::text::{capitalised, counted, listed};
use std::ops::Range;
use std::sync::Arc;

const NOTE_HEIGHT: f64 = 60.0;
/// Limits on how many positions are checked, marked in view, and surveyed.
const MOST_CHECKED: f64 = 1e8;
const MOST_MARKED: usize = 4000;
const MOST_SURVEYED: f64 = 2e4;
/// If the table is too large to check, this many positions near the origin are checked instead.
const CHECKED_NEAR_ORIGIN: f64 = 1e6;
/// A guess that holds for everything on show is also tried on this many positions, if that is quick.
const CHECKED_BEYOND_VIEW: f64 = 1e4;

pub fn frame_above_note(state: &GameState, frame: Rect) -> Rect {
    Rect { y1: frame.y1 - if state.conjecture().is_some() { NOTE_HEIGHT } else { 0.0 }, ..frame }
}

fn from_origin(chart: &Chart, least_cells: f64, most_cells: f64) -> Vec<Range<u64>> {
    let [least, most] =
        [least_cells, most_cells].map(|cells| (cells.powf(1.0 / chart.ends.len() as f64) + 1e-6) as u64 + 1);
    chart.ends.iter().map(|&end| 0..end.clamp(least, most)).collect()
}

fn grid(renderer: Renderer, chart: &Chart) -> Grid {
    Grid::new(renderer.state.game(), chart.part, chart.ends.len())
}

/// Guesses that fit the table on show, and its sequences.
pub fn survey(renderer: Renderer, chart: &Chart) -> Answer<Arc<SurveyResult>> {
    let (visible, grid) = (renderer.state.visible(renderer.answers), grid(renderer, chart));
    let ask = |least_cells| {
        let (grid, axes, ranges) = (grid.clone(), chart.axes.clone(), from_origin(chart, least_cells, MOST_SURVEYED));
        visible.about_table(Survey { grid, axes, ranges, with_values: visible.level() == Level::Values })
    };
    let further = grid.is_plain().then(|| ask(if chart.ends.len() == 1 { 300.0 } else { 2500.0 }));
    further.filter(|answer| !matches!(answer, Answer::Refused(_))).unwrap_or_else(|| ask(0.0))
}

/// Reports a counterexample, or how far the guess was checked; never that it is true. `is_whole` says that no position
/// was skipped.
pub fn in_words(question: &Conjecture, finding: &ConjectureResult, is_whole: bool) -> String {
    let Some(((outcome, chosen), numbers)) = finding.first.as_ref().zip(finding.wrong.first()) else {
        let reach = question.axes.names.iter().zip(&question.ranges).map(|(name, range)| match range.start {
            only if only + 1 == range.end && only > 0 => format!("{name} = {only}"),
            0 => format!("{name} ≤ {}", range.end - 1),
            start => format!("{start} ≤ {name} ≤ {}", range.end - 1),
        });
        let reach = listed(reach.chain(question.within.clone()), "and");
        return match finding.checked {
            0 => format!("Nothing was checked: no position has {reach}."),
            checked => {
                format!("No counterexample in the {} checked, with {reach}.", counted(checked, "position", "positions"))
            }
        };
    };
    let Some(game) = question.grid.game_at(numbers) else { return String::new() };
    let reason = match chosen {
        Some(chosen) => format!(
            "“{}” reaches the green {}",
            catalog::move_text(&game, chosen),
            catalog::position_name(&game.after(chosen))
        ),
        None if game.is_over() => "the game is over there".into(),
        None if *outcome == Outcome::Draw => "no move reaches green, but one reaches another draw".into(),
        None => "every move lands on red".into(),
    };
    let (fails, place) = (if is_whole { "first fails" } else { "fails" }, question.axes.naming(numbers));
    match &finding.holds_as {
        Some(guess) => {
            format!("It {fails} at {place}, since `^` is a power. Try `{guess}`, which has no counterexample there.")
        }
        None if game.is_partizan() => format!("It {fails} at {place}. {} ({outcome}).", narration::class(*outcome)),
        None => format!("It {fails} at {place}, which is {}: {reason}.", narration::colour(*outcome)),
    }
}

pub fn mark(renderer: Renderer, frame: Rect, picture: &mut InteractiveFigure) {
    let Some(guess) = renderer.state.conjecture() else { return };
    let (direction, condition) = Direction::split(guess);
    let claim = picture.chart.clone().map(|chart| (TypedClaim::read(guess, &chart), chart));
    let (words, ink) = match &claim {
        None => ("A conjecture is tested on a number line, a plot, a lattice or slices.".into(), Ink::Quiet),
        Some((Err(mistake), _)) => (mistake.clone(), Ink::Blunder),
        Some((Ok(claim), chart)) => check_and_mark(renderer, claim, chart, &mut picture.figure),
    };
    let slice = claim.and_then(|(claim, _)| claim.ok()?.slice);
    let (top, asked) = (frame.y1 - NOTE_HEIGHT, TextStyle::body().mono().inked(Ink::Indigo));
    if !condition.trim().is_empty() {
        let start = slice.map_or("Green".into(), |slice| format!("Where {slice}: green"));
        let start = if renderer.state.game().is_partizan() { "Whoever starts loses".into() } else { start };
        let question = format!("{start} {} {}?", direction.words(), condition.trim());
        picture.figure.text((frame.x0, top + 12.0), asked.elide(&question, frame.width()), asked);
    }
    let style = TextStyle::body().inked(ink);
    for (row, line) in style.wrap(&words, frame.width()).iter().enumerate().take(2) {
        picture.figure.text((frame.x0, top + 32.0 + 17.0 * row as f64), line, style);
    }
}

/// Marks where the guess is wrong, and says what came of it.
fn check_and_mark(renderer: Renderer, claim: &TypedClaim, chart: &Chart, figure: &mut Figure) -> (String, Ink) {
    let TypedClaim { guess, within, .. } = *claim;
    if claim.condition.is_empty() {
        return (
            format!(
                "Type a condition on {}, ask for a suggestion, or let Prove find one.",
                listed(&chart.axes.names, "and")
            ),
            Ink::Quiet,
        );
    }
    let (visible, grid) = (renderer.state.visible(renderer.answers), grid(renderer, chart));
    let is_of_one_slice = claim.slice.is_some();
    let question = |mut ranges: Vec<Range<u64>>, most| {
        if is_of_one_slice {
            ranges[2..].clone_from_slice(&chart.shown[2..]);
        }
        Conjecture {
            grid: grid.clone(),
            axes: chart.axes.clone(),
            ranges,
            guess: guess.into(),
            within: within.map(String::from),
            most,
        }
    };
    let ask = |question: Conjecture| visible.about_table(question.clone()).map(|finding| (question, finding));
    let can_check = |ranges: &[Range<u64>]| {
        ranges.iter().map(|range| (range.end - range.start) as f64).product::<f64>() <= MOST_CHECKED
    };
    let holds = |answer: &Answer<(Conjecture, Arc<ConjectureResult>)>| matches!(answer, Answer::Done((_, finding)) if finding.wrong.is_empty());
    let in_view = can_check(&chart.shown).then(|| ask(question(chart.shown.clone(), MOST_MARKED)));
    let marked = in_view.clone().and_then(Answer::done);
    let to_the_edge: Vec<_> = chart.ends.iter().map(|&end| 0..end.max(1)).collect();
    let is_whole = can_check(&to_the_edge);
    let mut answer =
        ask(question(if is_whole { to_the_edge } else { from_origin(chart, 0.0, CHECKED_NEAR_ORIGIN) }, 1));
    let beyond =
        if is_of_one_slice { CHECKED_BEYOND_VIEW.powf(chart.ends.len() as f64 / 2.0) } else { CHECKED_BEYOND_VIEW };
    let further = question(from_origin(chart, beyond, beyond.max(MOST_CHECKED)), 1);
    if holds(&answer) && !is_whole {
        answer = in_view.clone().unwrap_or(answer);
    } else if holds(&answer)
        && (grid.is_plain() || is_of_one_slice)
        && further.ranges.iter().zip(&chart.ends).take(2).all(|(range, &end)| range.end >= end)
        && let Answer::Done(finding) = visible.about_table(BestEffort(further.clone()))
    {
        answer = Answer::Done((further, finding));
    }
    let first = answer.clone().done().and_then(|(_, finding)| finding.wrong.first().cloned());
    let draw = |figure: &mut Figure| {
        for numbers in marked.iter().flat_map(|(_, finding)| &finding.wrong) {
            let cell = (chart.cell)(numbers);
            match cell.width() {
                12.0.. => figure.wrong_guess(cell.center(), cell.width()),
                _ => figure.rect(Rect::from_center_size(cell.center(), (5.0, 5.0)), 0.0, Ink::Blunder),
            }
            if Some(numbers) == first.as_ref() {
                figure.rect(cell.inflate(3.0, 3.0), 7.0, Ink::Blunder.stroke(2.5));
            }
        }
    };
    match chart.clip {
        Some(clip) => figure.clipped(clip.inflate(4.0, 4.0), draw),
        None => draw(figure),
    }
    match answer {
        Answer::Done((question, finding)) => {
            let advice = match first {
                Some(_) => String::new(),
                None if within.is_none()
                    && let Some(verdict) = by_the_period(renderer, guess, chart) =>
                {
                    verdict
                }
                None if in_view.is_none() => " Too much is in view to check: zoom in.".into(),
                None => String::new(),
            };
            (in_words(&question, &finding, is_whole) + &advice, if first.is_some() { Ink::Blunder } else { Ink::Text })
        }
        Answer::Refused(stop) => (format!("{}.", capitalised(&stop.to_string())), Ink::Blunder),
        Answer::Pending => ("Checking…".into(), Ink::Quiet),
        Answer::Hidden => ("It is tested once all the colours are shown.".into(), Ink::Quiet),
    }
}

/// What a proved period says of a guess that has no counterexample in the table, so that this agrees with the plot.
fn by_the_period(renderer: Renderer, guess: &str, chart: &Chart) -> Option<String> {
    let prove = super::proof::question(renderer.state.game(), chart.part, chart.axes.clone(), Some(guess.into()));
    let visible = renderer.state.visible(renderer.answers);
    let result = prove.may_have_a_period().then(|| visible.about_table(BestEffort(prove.clone())).done())??;
    match result.verdict {
        Verdict::Proved(_) => Some(" It holds for ever, and Prove shows why.".into()),
        Verdict::Refuted { .. } => Some(format!(" But it is false. {}", prove.in_words(&result)[0].text)),
        Verdict::Open { .. } => None,
    }
}
