//! Hackenbush on trees: cut an edge, and what loses the ground falls.

mod colon;
mod forest;
mod text;

pub use forest::{Edge, Forest, GROUND, MOST_EDGES};

use super::Notation;
use super::text::{Reader, TextError};
use crate::solver::{FastPath, Moves, Play, Rules};
use crate::words::joined;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hackenbush;

/// Cutting the edge at this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cut(pub usize);

impl Rules for Hackenbush {
    type Position = Forest;
    type Move = Cut;

    fn moves(&self, at: &Forest) -> Moves<Cut> {
        Box::new(at.upwards().into_iter().rev().map(Cut))
    }

    fn after(&self, at: &Forest, cut: &Cut) -> Forest {
        at.without_branch(cut.0)
    }

    fn weight(&self, at: &Forest) -> u64 {
        64 + 32 * at.edges().len() as u64
    }

    fn move_between(&self, from: &Forest, to: &Forest) -> Option<Cut> {
        let kept = to.edge_set();
        let lowest_lost = from.upwards().into_iter().find(|&index| !kept.contains(&from.edges()[index].ends()))?;
        (from.without_branch(lowest_lost).edge_set() == kept).then_some(Cut(lowest_lost))
    }

    /// Each edge's branch, planted on the ground.
    fn pieces(&self, at: &Forest) -> Vec<Forest> {
        (0..at.edges().len()).map(|edge| at.branch_alone(edge)).collect()
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        (play == Play::Normal).then(|| Box::new(colon::ColonPrinciple) as _)
    }
}

impl Notation for Hackenbush {
    const NAMES: &'static [&'static str] = &["hackenbush"];

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Forest), TextError> {
        Ok((Self, text::read(reader)?))
    }

    fn position_text(&self, at: &Forest) -> String {
        if at.edges().is_empty() { "none".into() } else { joined(at.edges(), " ") }
    }

    fn move_text(&self, at: &Forest, cut: &Cut) -> String {
        format!("cut {}", at.edges()[cut.0])
    }

    fn how_to_play(&self) -> String {
        "Cut one edge. Whatever is no longer joined to the ground falls away.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Forest) {
        let mut pairs: Vec<_> =
            (1..=random.u32(0..=9)).map(|point| [point, random.u32(point.saturating_sub(3)..point)]).collect();
        random.shuffle(&mut pairs);
        (Self, Forest::join(&pairs).unwrap_or_default())
    }
}
