//! Judges a line drawn by hand: where it ends, and whether it is legal.

use super::net::{self, meet, nearest};
use super::paper::{PAPER_BOUNDS, Paper};
use super::reading::PaperReading;
use crate::figure::Point;
use itertools::Itertools;

/// A stroke ends on a spot from this far away.
pub const SNAP: f64 = 36.0;
/// The radii of the discs round each end within which a stroke is straightened. They are tried in turn until the stroke
/// meets no obstacle.
const DISCS: [f64; 3] = [30.0, 20.0, 13.0];
/// Nearer than this, a stroke runs through a spot.
const SPOT_RADIUS: f64 = 10.0;
const LEAST_LOOP_AREA: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeFault {
    Unfinished,
    Crossing,
    CrossingItself,
    ThroughSpot,
    OffThePaper,
    TooLong,
    NoLife,
    NoLivesForLoop,
    NoArm,
}

impl StrokeFault {
    pub fn words(self, has_crosses: bool) -> &'static str {
        match self {
            Self::Unfinished if has_crosses => "A line must end on a free arm.",
            Self::Unfinished => "A line must end on a spot.",
            Self::Crossing => "A line may not cross another.",
            Self::CrossingItself => "A line may not cross itself.",
            Self::ThroughSpot if has_crosses => "A line may not pass through a cross.",
            Self::ThroughSpot => "A line may not pass through a spot.",
            Self::TooLong => "That line is too long.",
            Self::OffThePaper => "A line must stay on the paper.",
            Self::NoLife if !has_crosses => "A spot may not have a fourth line.",
            Self::NoLivesForLoop if !has_crosses => "A loop takes two lives, and this spot has one.",
            Self::NoLife | Self::NoLivesForLoop | Self::NoArm => "The cross has no free arm on this side.",
        }
    }
}

pub struct JudgedStroke {
    /// The stroke, from the centre of its first spot to that of its last, if it has reached one.
    pub points: Vec<Point>,
    /// The paper with the line, or what is wrong and where.
    pub result: Result<Paper, (StrokeFault, Point)>,
}

pub fn judge(reading: &PaperReading, from: usize, samples: &[Point]) -> JudgedStroke {
    let (paper, pen) = (&reading.paper, samples.last().copied().unwrap_or_default());
    let centre = paper.spots[from];
    let has_left = samples.iter().any(|sample| sample.distance(centre) > SNAP);
    let reach = |spot: usize| if paper.lives(spot) == 0 { SNAP / 2.0 } else { SNAP };
    let near = (0..paper.spots.len()).filter(|&spot| paper.spots[spot].distance(pen) < reach(spot));
    let to = near.min_by_key(|&spot| paper.spots[spot].distance(pen) as u32).filter(|&to| to != from || has_left);
    let attempts = DISCS.iter().map(|&disc| {
        let mut points = [centre]
            .into_iter()
            .chain(samples.iter().copied().skip_while(|sample| sample.distance(centre) < disc))
            .collect_vec();
        if let Some(end) = to.map(|to| paper.spots[to]) {
            points.truncate(points.iter().rposition(|point| point.distance(end) >= disc).unwrap_or(0) + 1);
            points.push(end);
        }
        let obstacle = obstacle(reading, from, to, &points);
        (points, obstacle)
    });
    let (points, obstacle) = attempts.find_or_first(|(_, obstacle)| obstacle.is_none()).unwrap_or_default();
    let result = match (to, obstacle) {
        _ if paper.lives(from) == 0 => Err((StrokeFault::NoLife, centre)),
        (_, Some(obstacle)) => Err(obstacle),
        (None, _) => Err((StrokeFault::Unfinished, pen)),
        (Some(to), _) if paper.lives(to) == 0 => Err((StrokeFault::NoLife, paper.spots[to])),
        (Some(to), _) if to == from && paper.lives(to) < 2 => Err((StrokeFault::NoLivesForLoop, centre)),
        (Some(to), _) if to == from && net::area(points.iter().copied()).abs() < LEAST_LOOP_AREA => {
            Err((StrokeFault::Unfinished, pen))
        }
        (Some(to), _) => paper.with_line([from, to], &points).ok_or((StrokeFault::NoArm, paper.spots[to])),
    };
    let leaves_by_no_arm = paper.has_crosses
        && points.get(1).is_some_and(|&next| super::arms::towards(paper, from, (next - centre).atan2()).is_none());
    JudgedStroke { result: if leaves_by_no_arm { Err((StrokeFault::NoArm, centre)) } else { result }, points }
}

/// The first thing that a stroke runs into. Only its ends may touch anything.
fn obstacle(reading: &PaperReading, from: usize, to: Option<usize>, points: &[Point]) -> Option<(StrokeFault, Point)> {
    let (net, segments) = (&reading.net, points.iter().copied().array_windows().collect_vec());
    let crossing = |one: [Point; 2], other: [Point; 2]| {
        let lines = [one, other].map(|[from, to]| kurbo::Line::new(from, to));
        meet(one, other).then(|| nearest(one, lines[0].crossing_point(lines[1]).unwrap_or(one[1])).1)
    };
    let is_own =
        |index: usize, spot: usize| index == 0 && spot == from || index + 1 == segments.len() && Some(spot) == to;
    let through = |index: usize| {
        let spots = reading.paper.spots.iter().enumerate().filter(|&(spot, _)| !is_own(index, spot));
        spots.map(|(_, &spot)| spot).find(|&spot| nearest(segments[index], spot).1.distance(spot) < SPOT_RADIUS)
    };
    segments.iter().enumerate().find_map(|(index, &segment)| {
        let mut walls =
            net.segments.iter().filter(|wall| wall[0] < net.frame.start && !wall.iter().any(|&end| is_own(index, end)));
        let closes_loop = index + 1 == segments.len() && to == Some(from);
        let mut earlier = segments.iter().take(index.saturating_sub(1)).skip(closes_loop.into());
        let off = Some(segment[1]).filter(|&end| !PAPER_BOUNDS.inflate(-4.0, -4.0).contains(end));
        (through(index).map(|place| (StrokeFault::ThroughSpot, place)))
            .or_else(|| Some((StrokeFault::Crossing, walls.find_map(|&wall| crossing(segment, net.ends_of(wall)))?)))
            .or_else(|| Some((StrokeFault::CrossingItself, earlier.find_map(|&other| crossing(segment, other))?)))
            .or(off.map(|place| {
                (
                    StrokeFault::OffThePaper,
                    Point::new(
                        place.x.clamp(PAPER_BOUNDS.x0, PAPER_BOUNDS.x1),
                        place.y.clamp(PAPER_BOUNDS.y0, PAPER_BOUNDS.y1),
                    ),
                )
            }))
    })
}
