//! Works out the picture of the position on the board. Lines drawn by hand are kept, and curves for all other moves are
//! routed deterministically, so they need not be stored. The work is done in solver questions, which are cached.

use super::curve_game::CurveGame;
use super::paper::Paper;
use super::prepared::PreparedPaper;
use super::reading::PaperReading;
use super::relax::{self, Moving};
use crate::kit::{View, VisibleAnswers};
use crate::solver::questions::{BEST_EFFORT_STEPS, Question};
use crate::solver::{Answer, Meter, Solver, Stop};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::sync::Arc;

const ROUNDS: usize = 80;
const ROUNDS_A_FRAME: usize = 4;
/// Rounds that smooth a routed line by itself, before it is first shown.
const SMOOTHING_ROUNDS: usize = 70;
const MOST_THUMBNAILS: usize = 200;

/// The animation of a paper relaxing after its last line.
pub struct Settling {
    pub frames: Vec<Paper>,
    pub prepared: Arc<PreparedPaper>,
    /// Whether the last line was routed, not drawn by hand, so that the animation must trace it first.
    pub is_routed: bool,
}

fn relaxed(mut paper: Paper, rounds: usize, moving: Moving, meter: &mut Meter) -> Result<Paper, Stop> {
    for _ in 0..rounds {
        meter.spend(relax::cost(&paper))?;
        relax::round(&mut paper, moving);
    }
    Ok(paper)
}

fn settling(paper: Paper, is_routed: bool, meter: &mut Meter) -> Result<Settling, Stop> {
    meter.expect(ROUNDS as u64 * relax::cost(&paper))?;
    let (mut last, mut frames) = (paper.clone(), vec![paper]);
    for _ in 0..ROUNDS / ROUNDS_A_FRAME {
        last = relaxed(last, ROUNDS_A_FRAME, Moving::All, meter)?;
        frames.push(last.clone());
    }
    Ok(Settling { frames, prepared: Arc::new(PreparedPaper::of(last)), is_routed })
}

/// Adds a smooth curve for the move that leaves `to`, and moves nothing else.
pub fn routed<R: CurveGame>(paper: &Paper, to: &R::Position, meter: &mut Meter) -> Result<Option<Paper>, Stop> {
    let rough = R::route(&PaperReading::of(paper.clone()), to, meter)?;
    rough.map(|paper| relaxed(paper, SMOOTHING_ROUNDS, Moving::LastLine, meter)).transpose()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relaxed(pub Arc<Paper>);

impl Question for Relaxed {
    type Answer = Settling;
    const MOST_STEPS: u64 = 10 * BEST_EFFORT_STEPS;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Settling, Stop> {
        settling((*self.0).clone(), false, meter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Routed<R: CurveGame>(pub Paper, pub R::Position);

impl<R: CurveGame> Question for Routed<R> {
    type Answer = Option<Arc<Settling>>;
    const MOST_STEPS: u64 = 10 * BEST_EFFORT_STEPS;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        meter.expect((ROUNDS + SMOOTHING_ROUNDS) as u64 * relax::cost(&self.0))?;
        routed::<R>(&self.0, &self.1, meter)?.map(|paper| settling(paper, true, meter).map(Arc::new)).transpose()
    }
}

/// Finds the longest run of a paper's first lines that shows one of these positions, and that position's index.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct MatchingLines<R: CurveGame>(Paper, Vec<R::Position>);

impl<R: CurveGame> Question for MatchingLines<R> {
    type Answer = Option<(Arc<PreparedPaper>, usize)>;

    /// Not metered: it is short, and the board would blink while it waited.
    fn answer(&self, _: &Solver, _: &mut Meter) -> Result<Self::Answer, Stop> {
        let mut readings = (0..=self.0.lines()).rev().map(|lines| PaperReading::of(self.0.first_lines(lines)));
        Ok(readings.find_map(|reading| {
            let shown = R::shown_by(&reading);
            let index = self.1.iter().position(|position| *position == shown)?;
            Some((Arc::new(PreparedPaper::read(reading)), index))
        }))
    }
}

/// Finds a picture of a position, by continuing from the first lines of a paper or else from fresh spots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FindPicture<R: CurveGame>(pub Option<Paper>, pub R::Position);

impl<R: CurveGame> Question for FindPicture<R> {
    type Answer = Option<Arc<PreparedPaper>>;
    const MOST_STEPS: u64 = 20 * BEST_EFFORT_STEPS;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        let kept = self.0.iter().flat_map(|paper| (0..=paper.lines()).rev().map(|lines| paper.first_lines(lines)));
        for paper in kept.chain(R::starts(&self.1).map(|count| Paper::fresh(count, R::HAS_CROSSES))) {
            let Some(line) =
                super::line_of_play::find::<R>(R::shown_by(&PaperReading::of(paper.clone())), &self.1, meter)?
            else {
                continue;
            };
            let mut drawn = Some(paper);
            for to in &line {
                let next = drawn.map(|paper| routed::<R>(&paper, to, meter)).transpose()?.flatten();
                drawn = next.map(|paper| relaxed(paper, ROUNDS, Moving::All, meter)).transpose()?;
            }
            if let Some(paper) = drawn {
                return Ok(Some(Arc::new(PreparedPaper::of(paper))));
            }
        }
        Ok(None)
    }
}

/// Finds thumbnails for the positions nearest to a start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionPictures<R: CurveGame>(pub R::Position);

impl<R: CurveGame> Question for PositionPictures<R> {
    type Answer = FxHashMap<R::Position, Paper>;
    const MOST_STEPS: u64 = 40 * BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        let (rules, first) = (R::default(), FindPicture::<R>(None, self.0.clone()).answer(solver, meter)?);
        let mut waiting: VecDeque<_> =
            first.map(|prepared| (self.0.clone(), prepared.paper().clone())).into_iter().collect();
        let mut pictures: Self::Answer = waiting.iter().cloned().collect();
        while let Some((at, paper)) = waiting.pop_front() {
            for to in rules.all_moves(&at).map(|chosen| rules.after(&at, &chosen)) {
                if pictures.len() < MOST_THUMBNAILS
                    && !pictures.contains_key(&to)
                    && let Some(next) = routed::<R>(&paper, &to, meter)?
                {
                    let next = relaxed(next, ROUNDS / 2, Moving::All, meter)?;
                    pictures.insert(to.clone(), next.clone());
                    waiting.push_back((to, next));
                }
            }
        }
        Ok(pictures)
    }
}

pub enum Draft {
    /// The position on the board, and how it settled after its last line.
    Done(Arc<PreparedPaper>, Option<Arc<Settling>>),
    /// The picture is still being made. An earlier one, if any, can be shown meanwhile.
    Waiting(Option<Arc<PreparedPaper>>),
    NoPicture,
}

/// The move to `to`, as it would be drawn on this paper.
pub fn continued<R: CurveGame>(
    visible: VisibleAnswers,
    prepared: &PreparedPaper,
    to: &R::Position,
) -> Answer<Option<Arc<Settling>>> {
    visible.ask_ungated(Routed::<R>(prepared.paper().clone(), to.clone())).map(|settling| (*settling).clone())
}

pub fn draft<R: CurveGame>(view: &View<R>) -> Draft {
    let positions = view.path.iter().filter_map(|game| Some(game.parts.get(view.index)?.get::<R>()?.1.clone()));
    let mut line: Vec<R::Position> = positions.chain([view.at.clone()]).collect();
    line.dedup();
    let state = view.board_state();
    let stored = state.paper.as_ref().filter(|paper| paper.has_crosses == R::HAS_CROSSES);
    let relaxing = stored.filter(|paper| paper.is_rough).map(|paper| view.visible.ask_ungated(Relaxed(paper.clone())));
    let (is_waiting, mut settled) = (matches!(relaxing, Some(Answer::Pending)), relaxing.and_then(Answer::done));
    let paper = settled.as_ref().map(|settled| settled.prepared.paper()).or(stored.map(|paper| &**paper));
    let kept = paper
        .and_then(|paper| (*view.visible.ask_ungated(MatchingLines::<R>(paper.clone(), line.clone())).done()?).clone());
    let (mut prepared, index) = match kept {
        _ if is_waiting => return Draft::Waiting(kept.map(|(prepared, _)| prepared)),
        Some(kept) => kept,
        None => match view.visible.ask_ungated(FindPicture::<R>(paper.cloned(), line[0].clone())) {
            Answer::Done(ref prepared) if let Some(prepared) = &**prepared => (prepared.clone(), 0),
            Answer::Pending => return Draft::Waiting(None),
            _ => return Draft::NoPicture,
        },
    };
    settled.take_if(|settled| settled.prepared.paper() != prepared.paper());
    for to in &line[index + 1..] {
        match continued::<R>(view.visible, &prepared, to) {
            Answer::Done(Some(next)) => (prepared, settled) = (next.prepared.clone(), Some(next)),
            Answer::Pending => return Draft::Waiting(Some(prepared)),
            _ => return Draft::NoPicture,
        }
    }
    Draft::Done(prepared, settled)
}
