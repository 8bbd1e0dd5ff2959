//! The drawing of a game: spots and curves on paper of a fixed size. Removing the last lines gives an earlier position.

use super::arms;
use super::net::PlaneGraph;
use crate::figure::{Point, Rect, Vec2};
use std::f64::consts::TAU;
use std::hash::{Hash, Hasher};

pub const PAPER_BOUNDS: Rect = Rect::new(0.0, 0.0, 1000.0, 700.0);
pub const LONGEST_SEGMENT: f64 = 30.0;
const MOST_POINTS: usize = 6000;

/// Half of a line: from one of its ends to its new spot, or on from there.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub ends: [usize; 2],
    /// Which of a cross's four arms it takes at each end, counted round.
    pub arms: [u8; 2],
    pub bends: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paper {
    /// The spots that were placed at the start, and then one for each line.
    pub spots: Vec<Point>,
    /// Two curves for each line, in the order of play.
    pub curves: Vec<Curve>,
    pub has_crosses: bool,
    /// Whether the last line is as the hand left it, still to be relaxed.
    pub is_rough: bool,
}

impl Eq for Paper {}

impl Hash for Paper {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let middles = self.curves.iter().filter_map(|curve| curve.bends.get(curve.bends.len() / 2));
        self.spots.iter().chain(middles).for_each(|point| (point.x as i32, point.y as i32).hash(state));
    }
}

impl Paper {
    /// A paper with no lines. A few spots stand in a ring, and many in a sunflower spiral.
    pub fn fresh(count: usize, has_crosses: bool) -> Self {
        const GOLDEN_ANGLE: f64 = 2.399_963;
        let place = |index: usize| {
            let (index, all) = (index as f64, count as f64);
            let (angle, reach) = match count {
                1 => (0.0, 0.0),
                2 => (TAU * (index + 1.0) / 2.0, 0.55),
                3..=8 => (TAU * ((index + 0.5) / all + 0.25), 0.52 + all * 0.03),
                _ => (index * GOLDEN_ANGLE, ((index + 0.5) / all).sqrt()),
            };
            PAPER_BOUNDS.center() + Vec2::new(angle.cos() * 400.0, angle.sin() * 260.0) * reach
        };
        Self { spots: (0..count).map(place).collect(), has_crosses, ..Self::default() }
    }

    pub fn lines(&self) -> usize {
        self.curves.len() / 2
    }

    pub fn placed(&self) -> usize {
        self.spots.len() - self.lines()
    }

    /// The lines that a spot can still take.
    pub fn lives(&self, spot: usize) -> usize {
        let taken = self.curves.iter().flat_map(|curve| curve.ends).filter(|&end| end == spot).count();
        (3 + usize::from(self.has_crosses)).saturating_sub(taken)
    }

    pub fn points_of<'a>(&'a self, curve: &'a Curve) -> impl DoubleEndedIterator<Item = Point> + Clone + 'a {
        let [from, to] = curve.ends.map(|end| [self.spots[end]]);
        from.into_iter().chain(curve.bends.iter().copied()).chain(to)
    }

    /// The points of a line, from one end through its new spot to the other.
    pub fn line(&self, line: usize) -> Vec<Point> {
        self.points_of(&self.curves[2 * line]).chain(self.points_of(&self.curves[2 * line + 1]).skip(1)).collect()
    }

    pub fn first_lines(&self, lines: usize) -> Self {
        let (spots, curves) = (self.spots[..self.placed() + lines].to_vec(), self.curves[..2 * lines].to_vec());
        Self { spots, curves, is_rough: false, ..*self }
    }

    /// Adds a line whose `points` run from the centre of one spot to that of the other. Returns `None` if a cross has
    /// no free arm in that direction.
    pub fn with_line(&self, ends: [usize; 2], points: &[Point]) -> Option<Self> {
        let length: f64 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let points = subdivided(points, LONGEST_SEGMENT.min(length / 8.0));
        let mut so_far = 0.0;
        let middle = points.windows(2).position(|pair| {
            so_far += pair[0].distance(pair[1]);
            so_far >= length / 2.0
        })?;
        let (last, new) = (points.len() - 1, self.spots.len());
        let middle = (middle + 1).clamp(3, last.checked_sub(3).filter(|&latest| latest >= 3)?);
        let mut paper = Self { is_rough: true, ..self.clone() };
        paper.spots.push(points[middle]);
        let arm = |paper: &Self, end: usize, towards: Point| {
            if self.has_crosses { arms::towards(paper, end, (towards - self.spots[end]).atan2()) } else { Some(0) }
        };
        let arms = [arm(&paper, ends[0], points[1])?, 0];
        paper.curves.push(Curve { ends: [ends[0], new], arms, bends: points[1..middle].to_vec() });
        let arms = [2 * u8::from(self.has_crosses), arm(&paper, ends[1], points[last - 1])?];
        paper.curves.push(Curve { ends: [new, ends[1]], arms, bends: points[middle + 1..last].to_vec() });
        Some(paper)
    }

    pub fn with_spot(&self, place: Point) -> Self {
        let (mut paper, spot) = (self.clone(), self.placed());
        paper.spots.insert(spot, place);
        paper.curves.iter_mut().flat_map(|curve| &mut curve.ends).for_each(|end| *end += usize::from(*end >= spot));
        paper
    }

    /// Removes a spot, which must have no line.
    pub fn without_spot(&self, spot: usize) -> Self {
        let mut paper = self.clone();
        paper.spots.remove(spot);
        paper.curves.iter_mut().flat_map(|curve| &mut curve.ends).for_each(|end| *end -= usize::from(*end > spot));
        paper
    }

    /// Subdivides long segments. Relaxing looks for obstacles only nearby, and would miss their ends.
    pub fn with_short_segments(mut self) -> Self {
        for index in 0..self.curves.len() {
            let points: Vec<Point> = self.points_of(&self.curves[index]).collect();
            if points.windows(2).any(|pair| pair[0].distance(pair[1]) > 1.5 * LONGEST_SEGMENT) {
                let points = subdivided(&points, LONGEST_SEGMENT);
                self.curves[index].bends = points[1..points.len() - 1].to_vec();
            }
        }
        self
    }

    /// Whether legal play could have made this paper. Check this on a paper that comes from a file.
    pub fn is_sound(&self) -> bool {
        let points = self.spots.iter().chain(self.curves.iter().flat_map(|curve| &curve.bends));
        let most_placed = super::most_placed(self.has_crosses);
        let is_counted = self.curves.len().is_multiple_of(2)
            && self
                .spots
                .len()
                .checked_sub(self.lines())
                .is_some_and(|placed| placed <= most_placed && self.lines() <= 5 * placed)
            && points.clone().count() <= MOST_POINTS;
        let is_played = |(line, halves): (usize, &[Curve])| {
            let (new, before) = (self.placed() + line, self.first_lines(line));
            let ends = [halves[0].ends[0], halves[1].ends[1]];
            let has_life = |&end: &usize| end < new && before.lives(end) > usize::from(ends[0] == ends[1]);
            let is_whole = |half: &Curve| half.bends.len() >= 2 && half.arms.iter().all(|&arm| arm < 4);
            [halves[0].ends[1], halves[1].ends[0]] == [new; 2]
                && ends.iter().all(has_life)
                && halves.iter().all(is_whole)
                && [halves[0].arms[1], halves[1].arms[0]] == [0, 2 * u8::from(self.has_crosses)]
        };
        is_counted
            && points.clone().all(|&point| PAPER_BOUNDS.inflate(-1e-6, -1e-6).contains(point))
            && self.curves.chunks(2).enumerate().all(is_played)
            && (!self.has_crosses || (0..self.spots.len()).all(|spot| arms::are_in_order(self, spot)))
            && PlaneGraph::of(self).is_planar()
    }
}

pub fn subdivided(points: &[Point], longest: f64) -> Vec<Point> {
    let pieces = points.windows(2).flat_map(|pair| {
        let count = (pair[0].distance(pair[1]) / longest).ceil().clamp(1.0, 100.0);
        (0..count as u32).map(move |piece| pair[0].lerp(pair[1], f64::from(piece) / count))
    });
    pieces.chain(points.last().copied()).collect()
}
