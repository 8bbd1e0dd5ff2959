//! The picture of the position on the board. What was drawn by hand is kept, and every other move is routed
//! from it, always the same way, so the picture needs no state of its own. All this is asked like any other question.

use super::curve_game::CurveGame;
use super::page::Page;
use super::paper::Paper;
use super::reading::Reading;
use super::relax::{self, Moving};
use crate::kit::{View, VisibleAnswers};
use crate::solver::questions::{A_MOMENT, Question};
use crate::solver::{Answer, Meter, Solver, Stop};
use rustc_hash::FxHashMap;

use std::collections::VecDeque;
use std::sync::Arc;

const ROUNDS: usize = 80;
const ROUNDS_A_FRAME: usize = 4;
/// For a routed line alone, before it is seen.
const SMOOTHING_ROUNDS: usize = 70;
const MOST_IN_ATLAS: usize = 200;

/// A paper relaxing after its last line.
pub struct Settling {
    pub frames: Vec<Paper>,
    pub page: Arc<Page>,
    /// Whether the last line is yet to be seen being drawn.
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
    Ok(Settling { frames, page: Arc::new(Page::of(last)), is_routed })
}

/// With a clean curve for the move that leaves this position, and nothing else moved.
pub fn routed<R: CurveGame>(paper: &Paper, to: &R::Position, meter: &mut Meter) -> Result<Option<Paper>, Stop> {
    let rough = R::route(&Reading::of(paper.clone()), to, meter)?;
    rough.map(|paper| relaxed(paper, SMOOTHING_ROUNDS, Moving::LastLine, meter)).transpose()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relaxed(pub Arc<Paper>);

impl Question for Relaxed {
    type Answer = Settling;
    const WORTH: u64 = 10 * A_MOMENT;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Settling, Stop> {
        settling((*self.0).clone(), false, meter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Routed<R: CurveGame>(pub Paper, pub R::Position);

impl<R: CurveGame> Question for Routed<R> {
    type Answer = Option<Arc<Settling>>;
    const WORTH: u64 = 10 * A_MOMENT;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        meter.expect((ROUNDS + SMOOTHING_ROUNDS) as u64 * relax::cost(&self.0))?;
        routed::<R>(&self.0, &self.1, meter)?.map(|paper| settling(paper, true, meter).map(Arc::new)).transpose()
    }
}

/// The most lines of a paper that show one of these positions, and which.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Kept<R: CurveGame>(Paper, Vec<R::Position>);

impl<R: CurveGame> Question for Kept<R> {
    type Answer = Option<(Arc<Page>, usize)>;

    /// Not metered: it is short, and the board would blink while it waited.
    fn answer(&self, _: &Solver, _: &mut Meter) -> Result<Self::Answer, Stop> {
        let mut readings = (0..=self.0.lines()).rev().map(|lines| Reading::of(self.0.first_lines(lines)));
        Ok(readings.find_map(|reading| {
            let shown = R::shown_by(&reading);
            let index = self.1.iter().position(|position| *position == shown)?;
            Some((Arc::new(Page::read(reading)), index))
        }))
    }
}

/// A picture of a position, from some lines of a paper or else from fresh spots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pictured<R: CurveGame>(pub Option<Paper>, pub R::Position);

impl<R: CurveGame> Question for Pictured<R> {
    type Answer = Option<Arc<Page>>;
    const WORTH: u64 = 20 * A_MOMENT;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        let kept = self.0.iter().flat_map(|paper| (0..=paper.lines()).rev().map(|lines| paper.first_lines(lines)));
        for paper in kept.chain(R::starts(&self.1).map(|count| Paper::fresh(count, R::HAS_CROSSES))) {
            let Some(line) = super::line_of_play::find::<R>(R::shown_by(&Reading::of(paper.clone())), &self.1, meter)?
            else {
                continue;
            };
            let mut drawn = Some(paper);
            for to in &line {
                let next = drawn.map(|paper| routed::<R>(&paper, to, meter)).transpose()?.flatten();
                drawn = next.map(|paper| relaxed(paper, ROUNDS, Moving::All, meter)).transpose()?;
            }
            if let Some(paper) = drawn {
                return Ok(Some(Arc::new(Page::of(paper))));
            }
        }
        Ok(None)
    }
}

/// Pictures of the positions nearest to a start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionPictures<R: CurveGame>(pub R::Position);

impl<R: CurveGame> Question for PositionPictures<R> {
    type Answer = FxHashMap<R::Position, Paper>;
    const WORTH: u64 = 40 * A_MOMENT;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        let (rules, first) = (R::default(), Pictured::<R>(None, self.0.clone()).answer(solver, meter)?);
        let mut waiting: VecDeque<_> = first.map(|page| (self.0.clone(), page.paper().clone())).into_iter().collect();
        let mut pictures: Self::Answer = waiting.iter().cloned().collect();
        while let Some((at, paper)) = waiting.pop_front() {
            for to in rules.all_moves(&at).map(|chosen| rules.after(&at, &chosen)) {
                if pictures.len() < MOST_IN_ATLAS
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
    Done(Arc<Page>, Option<Arc<Settling>>),
    /// An earlier picture, or none, to look at while this one is made.
    Waiting(Option<Arc<Page>>),
    NoPicture,
}

/// The move to a position, as it would be drawn on this page.
pub fn continued<R: CurveGame>(
    visible: VisibleAnswers,
    page: &Page,
    to: &R::Position,
) -> Answer<Option<Arc<Settling>>> {
    visible.ask_ungated(Routed::<R>(page.paper().clone(), to.clone())).map(|settling| (*settling).clone())
}

pub fn draft<R: CurveGame>(view: &View<R>) -> Draft {
    let positions = view.path.iter().filter_map(|game| Some(game.parts.get(view.index)?.get::<R>()?.1.clone()));
    let mut line: Vec<R::Position> = positions.chain([view.at.clone()]).collect();
    line.dedup();
    let state = view.board_state();
    let stored = state.paper.as_ref().filter(|paper| paper.has_crosses == R::HAS_CROSSES);
    let relaxing = stored.filter(|paper| paper.is_rough).map(|paper| view.visible.ask_ungated(Relaxed(paper.clone())));
    let (is_waiting, mut settled) = (matches!(relaxing, Some(Answer::Pending)), relaxing.and_then(Answer::done));
    let paper = settled.as_ref().map(|settled| settled.page.paper()).or(stored.map(|paper| &**paper));
    let kept =
        paper.and_then(|paper| (*view.visible.ask_ungated(Kept::<R>(paper.clone(), line.clone())).done()?).clone());
    let (mut page, index) = match kept {
        _ if is_waiting => return Draft::Waiting(kept.map(|(page, _)| page)),
        Some(kept) => kept,
        None => match view.visible.ask_ungated(Pictured::<R>(paper.cloned(), line[0].clone())) {
            Answer::Done(ref page) if let Some(page) = &**page => (page.clone(), 0),
            Answer::Pending => return Draft::Waiting(None),
            _ => return Draft::NoPicture,
        },
    };
    settled.take_if(|settled| settled.page.paper() != page.paper());
    for to in &line[index + 1..] {
        match continued::<R>(view.visible, &page, to) {
            Answer::Done(Some(next)) => (page, settled) = (next.page.clone(), Some(next)),
            Answer::Pending => return Draft::Waiting(Some(page)),
            _ => return Draft::NoPicture,
        }
    }
    Draft::Done(page, settled)
}
