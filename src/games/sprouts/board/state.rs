//! What the board of Sprouts keeps: the spots and curves that were drawn by hand.

use super::paper::{Curve, Paper};
use crate::figure::Point;
use crate::kit::BoardState;
use crate::kit::stored::Number;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct State {
    /// If this is `None`, all the curves are routed from the line of play.
    pub paper: Option<Arc<Paper>>,
}

impl BoardState for State {}

#[derive(Serialize, Deserialize)]
struct Stored {
    paper: Option<StoredPaper>,
}

#[derive(Serialize, Deserialize)]
struct StoredPaper {
    /// x, y, x, y and so on.
    spots: Vec<Number>,
    /// The two spots, the arm of a cross at each, and then the bends.
    #[serde(default)]
    curves: Vec<Vec<Number>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    crosses: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rough: bool,
}

impl From<State> for Stored {
    fn from(state: State) -> Self {
        let numbers = |points: &[Point]| points.iter().copied().flat_map(Number::of_point).collect_vec();
        let curve = |curve: &Curve| {
            let head = [curve.ends[0] as u32, curve.ends[1] as u32, curve.arms[0].into(), curve.arms[1].into()];
            head.map(Number::Index).into_iter().chain(numbers(&curve.bends)).collect()
        };
        let paper = state.paper.map(|paper| StoredPaper {
            spots: numbers(&paper.spots),
            curves: paper.curves.iter().map(curve).collect(),
            crosses: paper.has_crosses,
            rough: paper.is_rough,
        });
        Self { paper }
    }
}

impl TryFrom<Stored> for State {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Some(stored) = stored.paper else { return Ok(Self::default()) };
        let curves: Vec<Curve> = stored.curves.iter().map(|row| read_curve(row)).try_collect()?;
        let is_rough = stored.rough && !curves.is_empty();
        let paper = Paper { spots: read_points(&stored.spots)?, curves, has_crosses: stored.crosses, is_rough };
        if !paper.is_sound() {
            return Err("no game could have left this `paper`");
        }
        Ok(Self { paper: Some(Arc::new(paper.with_short_segments())) })
    }
}

fn read_points(numbers: &[Number]) -> Result<Vec<Point>, &'static str> {
    let (pairs, []) = numbers.as_chunks() else { return Err("each point of a `paper` has an x and a y") };
    pairs.iter().map(|&[x, y]| Number::point(x, y)).collect()
}

fn read_curve(row: &[Number]) -> Result<Curve, &'static str> {
    let (&[from, to, first_arm, last_arm], bends) =
        row.split_first_chunk().ok_or("a curve starts with four numbers")?;
    Ok(Curve {
        ends: [from.index()? as usize, to.index()? as usize],
        arms: [first_arm.real() as u8, last_arm.real() as u8],
        bends: read_points(bends)?,
    })
}
