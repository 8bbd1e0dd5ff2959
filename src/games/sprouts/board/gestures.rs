//! Handles the pointer: drawing lines in Play, and placing and dragging spots in Edit.

use super::State;
use super::curve_game::CurveGame;
use super::paper::{PAPER_BOUNDS, Paper};
use super::picture::ToScreen;
use super::prepared::PreparedPaper;
use super::reading::PaperReading;
use super::relax::{self, Moving};
use super::stroke::{self, SNAP, StrokeFault};
use crate::figure::Point;
use crate::kit::{Area, Intent, InteractiveFigure, Mode, PenStroke, StateChange, View, art};
use crate::solver::{Erased, Part};
use std::cell::RefCell;
use std::sync::Arc;

/// The least distance between two samples of the pen.
const SAMPLE_GAP: f64 = 9.0;
const MOST_SAMPLES: usize = 700;
const ROOM_FOR_A_SPOT: f64 = 36.0;
/// Rounds of relaxing for each move of the pointer that drags a spot.
const ROUNDS_A_PULL: usize = 8;
/// A crowded paper gets fewer rounds, so that the frame stays short.
const STEPS_A_PULL: u64 = 600_000;

fn storing(paper: Paper) -> StateChange {
    State { paper: Some(Arc::new(paper)) }.into()
}

pub fn add<R: CurveGame>(
    view: &View<R>,
    prepared: &Arc<PreparedPaper>,
    to_screen: ToScreen,
    picture: &mut InteractiveFigure,
) {
    let (paper, noun) = (prepared.paper(), if R::HAS_CROSSES { "cross" } else { "spot" });
    let set_up = |paper: Paper| {
        Intent::Edit(Part::new(R::default(), R::shown_by(&PaperReading::of(paper.clone()))), Some(storing(paper)))
    };
    if view.editing() {
        let (prepared, most) = (prepared.clone(), super::most_placed(R::HAS_CROSSES));
        picture
            .target(picture.id("paper"), Area::Rect(to_screen.0 * PAPER_BOUNDS), format!("Add a {noun}"))
            .uncoloured()
            .click(move |at| {
                let place = to_screen.on_paper(at);
                Some(match prepared.paper().placed() {
                    placed if placed == most => {
                        Intent::Refuse(format!("The paper takes at most {most} to start with."))
                    }
                    _ if prepared.reading.net.clearance(place, None) < ROOM_FOR_A_SPOT => return None,
                    _ => set_up(prepared.paper().with_spot(place)),
                })
            });
    }
    let reach = (SNAP * to_screen.0.scale).max(12.0);
    // Live spots come last, so that a dead one beside them is not what the pen picks up.
    for spot in
        itertools::sorted((0..paper.spots.len()).map(|spot| (paper.lives(spot) > 0, spot))).map(|(_, spot)| spot)
    {
        let (id, centre, prepared) = (picture.id(("spot", spot)), to_screen.at(paper.spots[spot]), prepared.clone());
        let is_bare = prepared.reading.net.neighbours(spot).is_empty();
        if view.editing() && is_bare && view.hovers(id) {
            art::cross(
                &mut picture.controls.pen(centre + (to_screen.radius() * 1.3, to_screen.radius() * -1.3), 22.0),
                true,
            );
        }
        let area = Area::Disc(centre, if paper.lives(spot) > 0 { reach } else { reach / 2.0 });
        match view.mode {
            Mode::Edit if is_bare => {
                let without = paper.without_spot(spot);
                picture
                    .target(id, area, format!("Remove {noun} {}", spot + 1))
                    .uncoloured()
                    .click(move |_| Some(set_up(without.clone())))
                    .drag(pulling(&prepared, spot, to_screen));
            }
            Mode::Edit => {
                _ = picture
                    .target(id, area, format!("Drag {noun} {}", spot + 1))
                    .drag(pulling(&prepared, spot, to_screen))
            }
            Mode::Play if view.playable => {
                _ = picture
                    .target(id, area, format!("Draw from {noun} {}", spot + 1))
                    .pen(pen::<R>(prepared, spot, to_screen))
            }
            _ => {}
        }
    }
}

/// Makes a drag pull the spot towards the pointer. It pushes lines before it and never crosses one.
fn pulling(
    prepared: &PreparedPaper,
    spot: usize,
    to_screen: ToScreen,
) -> impl Fn(Point, Point) -> Option<Intent> + use<> {
    let (start, paper) = (prepared.paper().spots[spot], RefCell::new(prepared.paper().clone()));
    move |from, to| {
        let (goal, paper) = (start + (to - from) / to_screen.0.scale, &mut *paper.borrow_mut());
        for _ in 0..((STEPS_A_PULL / relax::cost(paper)) as usize).clamp(1, ROUNDS_A_PULL) {
            if paper.spots[spot].distance(goal) > 0.5 {
                relax::round(paper, Moving::Pulling(spot, goal));
            }
        }
        Some(Intent::Arrange(storing(paper.clone())))
    }
}

fn pen<R: CurveGame>(prepared: Arc<PreparedPaper>, from: usize, to_screen: ToScreen) -> impl Fn(&[Point]) -> Intent {
    move |trail| {
        let mut samples: Vec<Point> = Vec::new();
        for point in trail.iter().map(|&point| to_screen.on_paper(point)) {
            if samples.len() < MOST_SAMPLES && samples.last().is_none_or(|last| last.distance(point) >= SAMPLE_GAP) {
                samples.push(point);
            }
        }
        let mut judged = stroke::judge(&prepared.reading, from, &samples);
        if samples.len() == MOST_SAMPLES {
            judged.result = Err((StrokeFault::TooLong, samples[MOST_SAMPLES - 1]));
        }
        let fault_at = judged
            .result
            .as_ref()
            .err()
            .filter(|(fault, _)| *fault != StrokeFault::Unfinished)
            .map(|&(_, place)| place);
        let drawn = |paper: Paper| (Erased::new(R::drawn(&PaperReading::of(paper.clone()))), storing(paper));
        let result = judged.result.map(drawn).map_err(|(fault, _)| fault.words(R::HAS_CROSSES));
        Intent::Stroke(Arc::new(PenStroke { from, points: judged.points, fault_at, result }))
    }
}
