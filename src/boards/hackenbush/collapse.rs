//! A forest collapsing, fork by fork, into one stalk of the same value.

use super::layout::Garden;
use crate::boards::{Drawing, Explanation, Overlay, View};
use crate::figure::Point;
use crate::games::hackenbush::{Forest, GROUND, Hackenbush};
use crate::solver::{Nimber, Play};
use crate::words::{counted, listed};
use std::sync::Arc;

pub const COLLAPSE: &str = "collapse";
pub const OVERLAYS: &[Overlay] = &[Overlay { name: COLLAPSE, title: "Collapsing into one stalk" }];

/// A point where branches meet.
struct Fork {
    /// The edge whose tip it is; `None` for the ground.
    base: Option<usize>,
    branches: Vec<usize>,
}

/// Each fork after all those that it carries.
fn forks(forest: &Forest) -> Vec<Fork> {
    let bases = forest.upwards().into_iter().rev().map(Some).chain([None]);
    let mut branches = vec![Vec::new(); forest.edges().len() + 1];
    let slot = |base: Option<usize>| base.map_or(0, |base| base + 1);
    forest.edges().iter().enumerate().for_each(|(index, edge)| branches[slot(edge.parent())].push(index));
    bases
        .map(|base| Fork { base, branches: std::mem::take(&mut branches[slot(base)]) })
        .filter(|fork| fork.branches.len() > 1)
        .collect()
}

fn branch_values(view: &View<Hackenbush>) -> Option<Arc<Vec<Nimber>>> {
    view.insight
        .revealing()
        .piece_values(view.part())
        .filter(|_| view.game.play == Play::Normal && view.at.edges().len() <= super::MOST_DRAWN)
}

/// Stage 1 is the forest as it stands, and each later one merges a fork.
pub fn explain(view: &View<Hackenbush>, stage: u64) -> Explanation {
    let Some(values) = branch_values(view) else {
        return Explanation::only("This needs normal play, on trees small enough to draw.");
    };
    let forks = forks(view.at);
    let merged = (stage as usize).checked_sub(2).and_then(|index| forks.get(index).or(forks.last()));
    let text = merged.map_or(
        "A stalk is a Nim heap. So stalks that meet at a point can give way to one, as long as their nim-sum.".into(),
        |fork| {
            let lengths = fork.branches.iter().map(|&branch| values[branch]);
            let place =
                fork.base.map_or("On the ground".into(), |base| format!("At point {}", view.at.edges()[base].tip));
            let result = match lengths.clone().sum() {
                Nimber(0) => "cancel out".into(),
                Nimber(length) => format!("become one of {}", counted(length, "edge", "edges")),
            };
            format!("{place}, stalks of {} {result}.", listed(lengths.map(|length| length.0), "and"))
        },
    );
    Explanation { text, stages: forks.len() as u64 + 1 }
}

/// The forest at this stage, and its drawing. What is not merged stays where it stood.
pub fn collapsed(view: &View<Hackenbush>, garden: &Garden, stage: u64) -> Option<(Forest, Drawing)> {
    let (values, edges) = (branch_values(view)?, view.at.edges());
    let merged: Vec<Fork> = forks(view.at).into_iter().take(stage as usize - 1).collect();
    let mut gone = vec![false; edges.len()];
    merged.iter().flat_map(|fork| &fork.branches).for_each(|&branch| gone[branch] = true);
    for index in view.at.upwards() {
        gone[index] |= edges[index].parent().is_some_and(|parent| gone[parent]);
    }
    let mut pairs: Vec<[u32; 2]> =
        (0..edges.len()).filter(|&index| !gone[index]).map(|index| edges[index].ends()).collect();
    // A stalk is never longer than what it replaces, so it can take over those points' numbers.
    let mut free = (0..edges.len()).filter(|&index| gone[index]).map(|index| edges[index].tip);
    let mut drawing = garden.drawing.clone();
    let ceiling = garden.drawing.points.values().map(|point| point.y).fold(1.0, f64::max);
    for fork in merged.iter().filter(|fork| fork.base.is_none_or(|base| !gone[base])) {
        let length = fork.branches.iter().map(|&branch| values[branch]).sum::<Nimber>().0;
        let (mut foot, base) = match fork.base {
            Some(base) => (edges[base].tip, garden.drawing.points[&edges[base].tip]),
            None => (GROUND, Point::new(garden.to_plane(garden.sky.center()).x, 0.0)),
        };
        let rise = ((ceiling - base.y).max(0.6) / length as f64).min(1.0);
        for (height, tip) in (1..=length).zip(&mut free) {
            Arc::make_mut(&mut drawing.points).insert(tip, base + (0.0, height as f64 * rise));
            Arc::make_mut(&mut drawing.feet).insert(tip, base.x);
            pairs.push([std::mem::replace(&mut foot, tip), tip]);
        }
    }
    Some((Forest::join(&pairs).ok()?, drawing))
}
