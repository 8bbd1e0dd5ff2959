//! Sprouts: join two spots, or one to itself, and put a new spot on the line.
//!
//! Lines cut the plane into regions. Each connected piece of a region's edge is a boundary, each meeting of a
//! boundary with a spot is a corner, and regions linked by live spots are a land.

pub(super) mod code;
mod couples;
mod fast;
pub mod map;
mod naming;
mod options;
mod simplify;
mod whole;

pub use code::{END_BOUNDARY, END_REGION};

use super::text;
use crate::solver::{FastPath, MoveSource, Play, Properties, Rules, Side};
use code::{Arranger, END_LAND};
use itertools::Itertools;
use map::{IndexedMap, Map};
use rustc_hash::FxHashSet;
use simplify::Simplifier;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub const MOST_SPOTS: u64 = code::MOST_LIVES as u64 / 3;
/// Past this many lives, finding every winning move costs far more than finding one.
const MOST_LIVES_LISTED: usize = 20;
/// `move_between` gives up after this many moves.
const MOST_TRIED: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sprouts;

/// A position: its lands, encoded as in [`code`] and sorted, so that equal positions have equal bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lands(pub(in crate::games::sprouts) Arc<[u8]>);

impl Lands {
    pub fn fresh(spots: usize) -> Self {
        let corners = (0..spots as u8).flat_map(|spot| [spot, END_BOUNDARY]).chain([END_REGION]).collect();
        Self::of(&Map { corners, lives: std::array::from_fn(|spot| if spot < spots { 3 } else { 0 }) })
    }

    pub fn of(map: &Map) -> Self {
        Self::beside(map, std::iter::empty())
    }

    /// The lands of `map` together with `others`, which are already encoded.
    fn beside<'a>(map: &Map, others: impl Iterator<Item = &'a [u8]>) -> Self {
        let (mut lands, mut arranger) = (others.map(<[u8]>::to_vec).collect_vec(), Arranger::default());
        Simplifier::default().lands(map, false, |land| {
            naming::name_by_shape(land);
            arranger.arrange(land);
            lands.push(land.clone());
        });
        Self::joined(lands.iter().map(Vec::as_slice))
    }

    pub fn joined<'a>(lands: impl Iterator<Item = &'a [u8]>) -> Self {
        Self(lands.sorted_unstable().flat_map(|land| land.iter().copied().chain([END_LAND])).collect())
    }

    pub fn each(&self) -> impl Iterator<Item = &[u8]> + Clone {
        code::split(&self.0, END_LAND)
    }

    pub fn lives(&self) -> usize {
        code::lives(&self.0)
    }

    /// Counts the spots with at least `lives` lives, which must be 2 or 3. No move raises this count.
    pub fn spots_with(&self, lives: u8) -> usize {
        self.0.iter().filter(|&&byte| byte <= 3 - lives).count()
    }

    /// The number of spots, if no line has been drawn.
    pub fn as_fresh(&self) -> Option<usize> {
        let spots = self.spots_with(3);
        (self.0.len() == 2 * spots + 2 && self.lives() == 3 * spots).then_some(spots)
    }
}

/// A move. Two moves are equal if they leave the same position, since spots have no names.
#[derive(Clone, Debug)]
pub struct Line {
    pub to: Lands,
    pub words: Arc<str>,
}

impl Line {
    pub fn new(to: Lands, words: String) -> Self {
        Self { to, words: words.into() }
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.to == other.to
    }
}

impl Eq for Line {}

impl Hash for Line {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to.hash(state);
    }
}

impl Rules for Sprouts {
    type Position = Lands;
    type Move = Line;

    fn moves(&self, at: &Lands, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let (at, mut reached) = (at.clone(), FxHashSet::default());
        let distinct =
            at.each().enumerate().dedup_by(|one, other| one.1 == other.1).map(|(index, _)| index).collect_vec();
        let lines = distinct.into_iter().flat_map(move |index| {
            let (at, chart) = (at.clone(), Arc::new(IndexedMap::of_land(at.each().nth(index).unwrap_or_default())));
            let (charted, mut left) = (chart.clone(), Map::default());
            chart.ends(true).into_iter().flat_map(move |ends| charted.ways(ends)).map(move |way| {
                chart.play(way, &mut left);
                let others = at.each().enumerate().filter(|(other, _)| *other != index).map(|(_, land)| land);
                (Lands::beside(&left, others), text::move_words(&chart, way))
            })
        });
        lines.filter(move |(to, _)| reached.insert(to.clone())).map(|(to, words)| Line::new(to, words))
    }

    fn after(&self, _: &Lands, line: &Line) -> Lands {
        line.to.clone()
    }

    /// Far more than the position's size, because generic search charges its work by this, and making a position is
    /// slow.
    fn weight(&self, at: &Lands) -> u64 {
        1000 + 60 * at.0.len() as u64
    }

    fn move_between(&self, from: &Lands, to: &Lands) -> Option<Line> {
        self.all_moves(from).take(MOST_TRIED).find(|line| line.to == *to)
    }

    fn components(&self, at: &Lands) -> Vec<Lands> {
        at.each().map(|land| Lands::joined([land].into_iter())).collect()
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties {
            winning_moves_are_costly: |at| at.lives() > MOST_LIVES_LISTED,
            merge: Some(|at, other| Lands::joined(at.each().chain(other.each()))),
            ..Properties::default()
        }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(fast::Searches::new(play)))
    }
}
