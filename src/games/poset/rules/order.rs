//! Works out which elements lie above which, and rejects a relation that has a cycle.

use crate::network::{Network, Node};
use crate::solver::Arrows;
use crate::text::{abridged, joined};
use fixedbitset::FixedBitSet;

pub const MOST_ELEMENTS: usize = 4096;

#[derive(Debug)]
pub struct Order {
    /// For each element, itself and all above it.
    pub from_here_up: Vec<FixedBitSet>,
    /// The elements, ordered so that each comes after all that are above it.
    pub top_first: Vec<Node>,
    /// The edges that are not implied by a longer chain. They are the lines of the Hasse diagram.
    pub covers: Vec<[Node; 2]>,
}

impl Order {
    pub fn of(network: &Network) -> Result<Self, String> {
        let count = network.count();
        if count > MOST_ELEMENTS {
            return Err(format!("a poset can have at most {MOST_ELEMENTS} elements"));
        }
        let arrows = network.arrows();
        let top_first = arrows.ends_first();
        if top_first.len() < count {
            let cycle = joined(cycle(&arrows, &top_first).into_iter().map(|element| network.name(element)), " < ");
            return Err(format!("{} is a cycle, and a poset has none", abridged(&cycle, 120)));
        }
        let mut from_here_up = vec![FixedBitSet::with_capacity(count); count];
        let mut further_up = from_here_up.clone();
        for element in top_first.iter().map(|&element| element as usize) {
            let mut further = std::mem::take(&mut further_up[element]);
            // No set holds its own element yet, so `further` gets only elements two or more edges up.
            for &upper in arrows.from(element as Node) {
                further.union_with(&from_here_up[upper as usize]);
            }
            from_here_up[element].clone_from(&further);
            from_here_up[element].extend(arrows.from(element as Node).iter().map(|&upper| upper as usize));
            further_up[element] = further;
        }
        (0..count).for_each(|element| from_here_up[element].insert(element));
        let covers = network
            .edges()
            .iter()
            .copied()
            .filter(|&[lower, upper]| !further_up[lower as usize][upper as usize])
            .collect();
        Ok(Self { from_here_up, top_first, covers })
    }
}

/// Finds a cycle, and repeats its first element at the end. An element that reaches a cycle always has an arrow to
/// another that does, so following such arrows must come round.
fn cycle(arrows: &Arrows, clear_of_cycles: &[Node]) -> Vec<Node> {
    let is_clear: FixedBitSet = clear_of_cycles.iter().map(|&node| node as usize).collect();
    let reaches = |node: &Node| !is_clear.contains(*node as usize);
    let mut walk: Vec<Node> = Vec::new();
    for node in std::iter::successors((0..arrows.nodes() as Node).find(reaches), |&node| {
        arrows.from(node).iter().copied().find(reaches)
    }) {
        let first = walk.iter().position(|&seen| seen == node);
        walk.push(node);
        if let Some(first) = first {
            return walk.split_off(first);
        }
    }
    walk
}
