//! Hackenbush: the players take turns to cut an edge of a drawing, and whatever no longer reaches the ground falls.

mod board;
#[cfg(feature = "gui")]
mod panel;
pub mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, explanations};
use crate::solver::Part;
use fastrand::Rng;
use itertools::Itertools;
use rules::Hackenbush;

pub static ENTRY: Entry = Entry {
    title: "Hackenbush",
    names: &["hackenbush"],
    group: Group::Drawings,
    text_help: "Edges between numbered points, where 0 is the ground. B after an edge makes it blue, and R red. Letters alone are one stalk.",
    examples: &["hackenbush 0-1 1-2 1-3", "hackenbush 0-1B 1-2R 0-2", "hackenbush BRRB"],
    presets: board::presets::all,
    icon,
    gestures: |_| "Click an edge to cut it. Drag a branch to graft it elsewhere.",
    move_word: "cut",
    marks: "A badge says whether that cut wins.",
    task: "Mark each cut that wins for a player who may make it.",
    explanations: explanations::<Hackenbush>(),
    nearby: Some(nearby),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Hackenbush>()
};

fn icon(pen: &mut Pen, ink: Ink) {
    pen.line(&[(-0.42, 0.42), (0.42, 0.42)], 0.1, ink)
        .line(&[(0.0, 0.42), (0.0, 0.02), (-0.3, -0.3)], 0.1, ink)
        .line(&[(0.0, 0.02), (0.18, -0.2), (0.14, -0.46)], 0.1, ink)
        .line(&[(0.18, -0.2), (0.42, -0.28)], 0.1, ink);
}

/// A drawing with about as many edges, as many cycles and the same colours. A coloured stalk stays a stalk.
fn nearby(part: &Part, random: &mut Rng) -> Option<Part> {
    let (_, own) = part.get::<Hackenbush>()?;
    let points = own.edges().iter().flat_map(|edge| edge.ends).filter(|&point| point > 0).unique().count() as u32;
    let cycles = own.edges().len() as u32 - points;
    let is_stalk = own.is_partizan() && own.edges().iter().map(|edge| edge.ends[0]).all_unique();
    let points = random.u32(points.saturating_sub(1).max(2)..=points.max(1) + 1);
    let below = |point: u32| [random.u32(point.saturating_sub(if is_stalk { 1 } else { 3 })..point), point];
    let mut ends = (1..=points).map(below).collect_vec();
    ends.extend((0..cycles).map(|_| [random.u32(0..=points), random.u32(0..=points)]));
    let owners = own.edges().iter().map(|edge| edge.owner).unique().collect_vec();
    let edges = ends.into_iter().map(|ends| Some(rules::Edge { ends, owner: *random.choice(&owners)? }));
    Some(Part::new(Hackenbush, rules::Position::standing(&edges.collect::<Option<Vec<_>>>()?).0))
}
