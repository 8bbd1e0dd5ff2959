//! The lines through the origin that green points follow. They are only measured, and no answer relies on them.

use super::{Latticed, Plane};
use crate::figure::{Figure, Ink, Rect, TextStyle, Vec2};
use crate::kit::{Explanation, View, overlays};
use crate::solver::questions::{GreensOf, Question};
use crate::solver::table::Table;
use crate::solver::{Answer, Game, Meter, Region, Solver, Stop};
use crate::text::listed;
use itertools::Itertools;
use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

overlays! {
    pub enum Overlay {
        Slopes = "slopes", "The lines that green follows";
    }
}

const MEASURED_SIDE: u64 = 512;
/// In radians: green points this far apart are on different lines, and a wider bundle is a wedge.
const LEAST_ANGLE_APART: f64 = 0.05;
const MOST_LINES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct GreenLinesQuestion(Game, u64);

pub(super) struct GreenLines {
    pub angles: Vec<f64>,
    has_wedge: bool,
}

impl Question for GreenLinesQuestion {
    type Answer = GreenLines;

    /// Measures only the outer half of the square, where a line's offset matters least.
    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<GreenLines, Stop> {
        let greens = GreensOf(self.0.clone(), Region::exact(0..self.1, 0..self.1)).answer(solver, meter)?;
        meter.spend(100 * greens.len() as u64)?;
        let far = greens.iter().filter(|[x, y]| x.max(y) * 2 >= self.1).map(|&[x, y]| Vec2::new(x as f64, y as f64));
        let points = far.sorted_by(|one, other| one.atan2().total_cmp(&other.atan2())).collect_vec();
        let mut found = GreenLines { angles: Vec::new(), has_wedge: false };
        for bundle in points
            .chunk_by(|one, next| next.atan2() - one.atan2() < LEAST_ANGLE_APART)
            .filter(|bundle| bundle.len() > 3)
        {
            match (bundle[0].atan2(), bundle[bundle.len() - 1].atan2()) {
                (first, last) if last - first < LEAST_ANGLE_APART => {
                    found.angles.push(best_fit(bundle).clamp(first - LEAST_ANGLE_APART, last + LEAST_ANGLE_APART))
                }
                (first, last) if last - first < FRAC_PI_2 - LEAST_ANGLE_APART => {
                    found.angles.extend([first, last]);
                    found.has_wedge = true;
                }
                _ => {}
            }
        }
        if found.angles.len() > MOST_LINES {
            found.angles.clear();
        }
        Ok(found)
    }
}

/// The angle of the line nearest to the points. It need not pass through the origin, so rounding down does not tilt it.
fn best_fit(points: &[Vec2]) -> f64 {
    let mean = points.iter().copied().sum::<Vec2>() / points.len() as f64;
    let doubled = points.iter().map(|&point| point - mean).map(|Vec2 { x, y }| Vec2::new(x * x - y * y, 2.0 * x * y));
    (doubled.sum::<Vec2>().atan2() / 2.0).abs()
}

pub(super) fn side<R: Latticed>(view: &View<R>) -> u64 {
    MEASURED_SIDE.min(view.rules.coloured_below(u64::MAX))
}

pub(super) fn measure<R: Latticed>(view: &View<R>) -> Answer<Arc<GreenLines>> {
    view.visible.revealing().about_table(GreenLinesQuestion(Table::anywhere(view.game), side(view)))
}

fn slope_text(angle: f64) -> String {
    if angle > FRAC_PI_2 - 0.01 { "∞".into() } else { format!("{:.3}", angle.tan()) }
}

pub fn explain<R: Latticed>(view: &View<R>) -> Explanation {
    let within = format!("Measured for piles below {}", side(view));
    Explanation::only(match measure(view) {
        Answer::Done(found) if found.angles.is_empty() => {
            format!("{within}, the green points do not follow a few lines.")
        }
        Answer::Done(found) => {
            let follow = match found.angles.len() {
                _ if found.has_wedge => "lie on or between lines",
                1 => "follow a line",
                _ => "follow lines",
            };
            format!(
                "{within}, the green points {follow} of slope {}.",
                listed(found.angles.iter().map(|&angle| slope_text(angle)), "and")
            )
        }
        Answer::Refused(stop) => format!("The slopes are not known: {stop}."),
        _ => "Measuring…".into(),
    })
}

pub fn draw<R: Latticed>(view: &View<R>, plane: &Plane, figure: &mut Figure) {
    let is_shown = view.visible.overlay(Overlay::Slopes) > 0
        && view.game.parts.len() == 1
        && plane.viewport.corner.iter().all(|&pile| pile < 100_000);
    if !is_shown {
        return;
    }
    let Some(found) = measure(view).done() else { return };
    let (origin, inner, style) =
        (plane.centre([0, 0]), plane.rect.inflate(-30.0, -16.0), TextStyle::body().bold().inked(Ink::Indigo).centred());
    let mut plates: Vec<Rect> = Vec::new();
    figure.clipped(plane.rect, |figure| {
        for &angle in &found.angles {
            let along = Vec2::from_angle(-angle);
            let reach = |rect: Rect| {
                ((rect.x1 - origin.x) / along.x.max(1e-9)).min((origin.y - rect.y0) / (-along.y).max(1e-9))
            };
            figure.line([origin, origin + along * reach(plane.rect)], Ink::Indigo.stroke(2.0));
            let label = slope_text(angle);
            // A label slides down its line until it is clear of the others.
            let plate = |back: i32| {
                let end = origin + along * (reach(inner) - 12.0 * f64::from(back));
                Rect::from_center_size((end.x.max(inner.x0), end.y.min(inner.y1)), (style.width(&label) + 12.0, 22.0))
            };
            let Some(plate) = (0..30).map(plate).find(|plate| plates.iter().all(|other| !other.overlaps(*plate)))
            else {
                continue;
            };
            figure.rect(*plates.push_mut(plate), 6.0, Ink::Card.edged(Ink::Indigo, 1.0));
            figure.text(plate.center(), label, style);
        }
    });
}
