//! What the shared board needs from each game: the position that a paper shows, and a curve for a move.

use super::State;
use super::paper::Paper;
use super::reading::PaperReading;
use super::route;
use crate::games::sprouts::brussels::rules::{Brussels, Crosses};
use crate::games::sprouts::rules::map::Map;
use crate::games::sprouts::rules::{Lands, Line, Sprouts};
use crate::kit::Board;
use crate::solver::{Meter, Rules, Stop};
use itertools::Itertools;
use std::ops::Range;

pub trait CurveGame: Board<State = State> + Default {
    const HAS_CROSSES: bool;

    fn shown_by(reading: &PaperReading) -> Self::Position;

    /// The move that the paper's last line made.
    fn drawn(reading: &PaperReading) -> Self::Move;

    /// Adds a line to the paper that leaves the position `to`, if there is one.
    fn route(reading: &PaperReading, to: &Self::Position, meter: &mut Meter) -> Result<Option<Paper>, Stop>;

    /// The numbers of fresh spots to try as the start of a line of play to `to`.
    fn starts(to: &Self::Position) -> Range<usize>;

    /// A rough distance, to guide the search for a line of play. It is `None` only if none leads there.
    fn distance(from: &Self::Position, to: &Self::Position) -> Option<usize>;
}

impl CurveGame for Sprouts {
    const HAS_CROSSES: bool = false;

    fn shown_by(reading: &PaperReading) -> Lands {
        Lands::of(&reading.chart.map)
    }

    fn drawn(reading: &PaperReading) -> Line {
        let halves = &reading.paper.curves[reading.paper.curves.len() - 2..];
        let before = PaperReading::of(reading.paper.first_lines(reading.paper.lines() - 1));
        let words = match [halves[0].ends[0], halves[1].ends[1]] {
            [from, to] if from == to => "draw a loop",
            _ if reading.pieces < before.pieces => "join two spots",
            _ => "close a region",
        };
        Line::new(Self::shown_by(reading), words.into())
    }

    /// Prefers a line between spots that are near each other.
    fn route(reading: &PaperReading, to: &Lands, meter: &mut Meter) -> Result<Option<Paper>, Stop> {
        let (chart, mut left) = (&reading.chart, Map::default());
        let length = |ends: &[usize; 2]| {
            let [from, to] = ends.map(|end| reading.net.points[reading.corner(end).spot]);
            (from.distance(to) + 0.2 * from.midpoint(to).distance(super::paper::PAPER_BOUNDS.center())) as u32
        };
        for way in chart.ends(false).into_iter().sorted_by_key(length).flat_map(|ends| chart.ways(ends)) {
            meter.spend(2000 + 100 * chart.map.corners.len() as u64)?;
            chart.play(way, &mut left);
            if Lands::of(&left) == *to {
                meter.spend(3 * super::relax::cost(&reading.paper) * chart.boundaries.len() as u64)?;
                // The picture must never show another position than the one that is solved.
                if let Some(paper) =
                    route::way(reading, way).filter(|paper| Self::shown_by(&PaperReading::of(paper.clone())) == *to)
                {
                    return Ok(Some(paper));
                }
            }
        }
        Ok(None)
    }

    fn starts(to: &Lands) -> Range<usize> {
        let least = to.lives().div_ceil(3);
        least..(2 * least + 3).min(super::most_placed(false) + 1)
    }

    /// Strongly favours positions that already have some of the wanted lands.
    fn distance(from: &Lands, to: &Lands) -> Option<usize> {
        if [2, 3].iter().any(|&lives| from.spots_with(lives) < to.spots_with(lives)) {
            return None;
        }
        let spare = from.lives().checked_sub(to.lives())?;
        let mut made = Self.components(from);
        let mut wanted = Self.components(to);
        let lands_short = wanted.len().saturating_sub(made.len());
        wanted
            .retain(|land| made.iter().position(|known| known == land).map(|index| made.swap_remove(index)).is_none());
        (spare > 0 || wanted.is_empty())
            .then(|| spare + 2 * lands_short + 3 * wanted.iter().map(Lands::lives).sum::<usize>())
    }
}

impl CurveGame for Brussels {
    const HAS_CROSSES: bool = true;

    fn shown_by(reading: &PaperReading) -> Crosses {
        Crosses { count: reading.paper.placed() as u64, played: reading.paper.lines() as u64 }
    }

    fn drawn(_: &PaperReading) {}

    fn route(reading: &PaperReading, _: &Crosses, meter: &mut Meter) -> Result<Option<Paper>, Stop> {
        meter.spend(3 * super::relax::cost(&reading.paper))?;
        Ok(route::any_arms(reading))
    }

    fn starts(to: &Crosses) -> Range<usize> {
        to.count as usize..(to.count as usize).min(super::most_placed(true)) + 1
    }

    fn distance(from: &Crosses, to: &Crosses) -> Option<usize> {
        if from.count == to.count { to.played.checked_sub(from.played).map(|moves| moves as usize) } else { None }
    }
}
