//! The overlay that collapses a plain drawing into one stalk of the same value: cycles fuse into loops, loops open into
//! twigs, and then the branches merge fork by fork.

use super::picture::Emphasis;
use super::{descent, layout};
use crate::figure::Point;
use crate::games::hackenbush::rules::adjacency::Adjacency;
use crate::games::hackenbush::rules::{Edge, GROUND, Hackenbush, Position};
use crate::kit::BoardState;
use crate::kit::graph_editor::Layout;
use crate::kit::graph_editor::{Diagram, PlacedDiagram};
use crate::kit::{Explanation, View, overlays};
use crate::solver::{Nimber, Part, Play};
use crate::text::{abridged, counted, listed};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::sync::Arc;

overlays! {
    pub enum Overlay {
        Collapse = "collapse", "Collapsing into one stalk";
    }
}

/// The sets of two or more points that lie on common cycles, each with its lowest first.
fn blocks(position: &Position) -> Vec<Vec<u32>> {
    let adjacency = Adjacency::of(position.edges());
    let (walk, mut block_of, mut blocks) = (adjacency.walk(None), vec![0; adjacency.numbers.len()], vec![vec![GROUND]]);
    for (point, edge) in walk.reached {
        block_of[point as usize] =
            if walk.is_bridge[edge] { blocks.len() } else { block_of[adjacency.across(edge, point) as usize] };
        blocks.resize(blocks.len() + usize::from(walk.is_bridge[edge]), Vec::new());
        blocks[block_of[point as usize]].push(adjacency.numbers[point as usize]);
    }
    blocks.into_iter().rev().filter(|block| block.len() > 1).collect()
}

fn fused(position: &Position, blocks: &[Vec<u32>]) -> Position {
    let lowest: rustc_hash::FxHashMap<u32, u32> =
        blocks.iter().flat_map(|block| block.iter().map(|&point| (point, block[0]))).collect();
    let edges =
        position.edges().iter().map(|edge| Edge::plain(edge.ends.map(|end| lowest.get(&end).copied().unwrap_or(end))));
    Position::standing(&edges.collect::<Vec<_>>()).0
}

fn with_loops_opened(position: &Position) -> Position {
    let used: FxHashSet<u32> = position.edges().iter().flat_map(|edge| edge.ends).collect();
    let mut free = (1..).filter(|number| !used.contains(number));
    let open = |&Edge { ends: [foot, tip], .. }: &Edge| {
        Edge::plain([foot, if foot == tip { free.next().unwrap_or(tip) } else { tip }])
    };
    Position::standing(&position.edges().iter().map(open).collect::<Vec<_>>()).0
}

/// A point of a forest where branches meet.
struct Fork {
    point: u32,
    branches: Vec<usize>,
}

/// The whole argument for one drawing.
struct Collapse {
    blocks: Vec<Vec<u32>>,
    /// The number of stages before the drawing is a forest.
    fusions: usize,
    forest: Position,
    /// Each fork comes after all the forks that it carries.
    forks: Vec<Fork>,
    values: Arc<Vec<Nimber>>,
}

pub fn applies(view: &View<Hackenbush>) -> bool {
    view.game.play == Play::Normal && !view.at.is_partizan() && view.at.edges().len() <= super::MOST_DRAWN
}

impl Collapse {
    fn of(view: &View<Hackenbush>) -> Option<Self> {
        if !applies(view) {
            return None;
        }
        let blocks = blocks(view.at);
        let forest = with_loops_opened(&fused(view.at, &blocks));
        let adjacency = Adjacency::of(forest.edges());
        let fork = |point: u32| {
            let number = adjacency.numbers[point as usize];
            Fork {
                point: number,
                branches: adjacency.edges_at(point).filter(|&edge| forest.edges()[edge].ends[0] == number).collect(),
            }
        };
        let forks = adjacency
            .upwards()
            .into_iter()
            .rev()
            .map(|(point, _)| point)
            .chain([0])
            .map(fork)
            .filter(|fork| fork.branches.len() > 1)
            .collect();
        let values = view.visible.revealing().piece_values(&Part::new(Hackenbush, forest.clone()))?;
        Some(Self { fusions: blocks.len() + usize::from(forest != *view.at), blocks, forest, forks, values })
    }

    fn changes(&self) -> usize {
        self.fusions + self.forks.len()
    }

    fn length(&self, fork: &Fork) -> u64 {
        fork.branches.iter().map(|&branch| self.values[branch]).sum::<Nimber>().0
    }
}

/// Stage 1 is the drawing as it stands, and each later one makes one change. The last ones go back to the winning cut.
pub fn explain(view: &View<Hackenbush>, stage: u64) -> Explanation {
    let Some(collapse) = Collapse::of(view) else {
        return Explanation::only(match view.game.play {
            _ if applies(view) => "Working out the values…",
            Play::Misere => "Collapsing keeps the value, and only normal play has values.",
            Play::Normal if view.at.is_partizan() => {
                "Only a drawing with no blue or red edge collapses into a Nim heap."
            }
            Play::Normal => "This drawing is too large to show collapsing.",
        });
    };
    let (changes, way_down) = (collapse.changes(), descent::steps(view));
    let stages = (1 + changes + way_down.len()) as u64;
    if let Some(step) = way_down.into_iter().take((stage as usize - 1).saturating_sub(changes)).next_back() {
        return Explanation { text: step.text, stages };
    }
    let text = match (stage as usize - 1).min(changes).checked_sub(1) {
        None if collapse.fusions > 0 => {
            "The points of a cycle can be fused into one without changing the value. Its edges become loops.".into()
        }
        None => "A stalk is a Nim heap. So stalks that meet at a point can give way to one, as long as their nim-sum."
            .into(),
        Some(change) if let Some([lowest, others @ ..]) = collapse.blocks.get(change).map(Vec::as_slice) => {
            let into = if *lowest == GROUND { "the ground".into() } else { format!("point {lowest}") };
            let (points, verb) = if others.len() == 1 { ("Point", "fuses") } else { ("Points", "fuse") };
            format!(
                "{points} {} {verb} with {into}, and the edges between them become loops.",
                abridged(&listed(others.iter().sorted(), "and"), 40)
            )
        }
        Some(change) if change < collapse.fusions => {
            "A loop is one cut and carries nothing, so it is just a twig. Now there are only trees.".into()
        }
        Some(change) => {
            let fork = &collapse.forks[change - collapse.fusions];
            let place = if fork.point == GROUND { "On the ground".into() } else { format!("At point {}", fork.point) };
            let result = match collapse.length(fork) {
                0 => "cancel out".into(),
                length => format!("become one of {}", counted(length, "edge", "edges")),
            };
            format!(
                "{place}, stalks of {} {result}.",
                abridged(&listed(fork.branches.iter().map(|&branch| collapse.values[branch].0), "and"), 60)
            )
        }
    };
    Explanation { text, stages }
}

/// A game equal to the one on the board, as one stage draws it.
pub struct Stage {
    pub position: Position,
    pub drawing: Layout,
    pub emphasis: Emphasis,
}

pub fn stage(view: &View<Hackenbush>, sheet: &PlacedDiagram, stage: u64) -> Option<Stage> {
    let (collapse, done) = (Collapse::of(view)?, stage as usize - 1);
    let way_down = descent::steps(view);
    if let Some(step) = way_down.into_iter().take(done.saturating_sub(collapse.changes())).next_back() {
        let emphasis = Emphasis { lit: view.at.branch(step.edge), hides_marks: !step.is_last, ..Emphasis::default() };
        return Some(Stage { position: view.at.clone(), drawing: as_it_stands(view, sheet), emphasis });
    }
    let changes = done.min(collapse.changes());
    let (position, drawing) = collapsed(view, &collapse, sheet, changes)?;
    let mut emphasis = Emphasis { hides_marks: true, ..Emphasis::default() };
    let loops =
        |position: &Position| position.edges().iter().positions(|edge| edge.ends[0] == edge.ends[1]).collect_vec();
    match changes.checked_sub(1) {
        None => {}
        Some(change) if let Some(block) = collapse.blocks.get(change) => {
            emphasis.lit =
                loops(&position).into_iter().filter(|&edge| position.edges()[edge].ends[0] == block[0]).collect();
        }
        Some(change) if change < collapse.fusions => emphasis.lit = loops(&fused(view.at, &collapse.blocks)),
        Some(change) => {
            let point = collapse.forks[change - collapse.fusions].point;
            let above = |forest: &Position| {
                let adjacency = Adjacency::of(forest.edges());
                let mut carried = FxHashSet::from_iter([point]);
                let is_carried = |&edge: &usize| {
                    carried.contains(&forest.edges()[edge].ends[0]) && carried.insert(forest.edges()[edge].ends[1])
                };
                adjacency.upwards().into_iter().map(|(_, edge)| edge).filter(is_carried).collect_vec()
            };
            let (before, drawn) = collapsed(view, &collapse, sheet, change)?;
            let wires = layout::sheet(layout::laid_out(&before, &drawn), &drawn, sheet.area, false).wires;
            emphasis.replaced = above(&before).into_iter().map(|edge| wires[edge]).collect();
            emphasis.lit = above(&position);
        }
    }
    Some(Stage { position, drawing, emphasis })
}

fn as_it_stands(view: &View<Hackenbush>, sheet: &PlacedDiagram) -> Layout {
    sheet.layout_of(&Diagram { links: sheet.diagram.links[..view.at.edges().len()].to_vec(), ..sheet.diagram.clone() })
}

/// The equal game after this many changes, and its drawing. In a forest, what is not merged stays where it stood.
fn collapsed(
    view: &View<Hackenbush>,
    collapse: &Collapse,
    sheet: &PlacedDiagram,
    changes: usize,
) -> Option<(Position, Layout)> {
    let mut drawing = Layout { links: Arc::default(), ..sheet.layout_of(&sheet.diagram) };
    let feet = sheet
        .diagram
        .links
        .iter()
        .flat_map(|link| [link.ends, [link.ends[1], link.ends[0]]])
        .filter(|[foot, _]| sheet.is_grounded(*foot));
    drawing.feet = Arc::new(feet.map(|[foot, tip]| (tip, sheet.diagram.points[&foot].x)).collect());
    if changes < collapse.fusions {
        let position = fused(view.at, &collapse.blocks[..changes]);
        return Some((position, if changes == 0 { as_it_stands(view, sheet) } else { drawing.refitted() }));
    }
    if collapse.fusions > 0 {
        let tidied = layout::placed(&collapse.forest, &Layout::default());
        let window = layout::sheet(tidied.clone(), &Layout::default(), sheet.area, false).layout_of(&tidied).window;
        drawing = Layout { points: Arc::new(tidied.points), window, ..Layout::default() };
    }
    let (edges, merged) =
        (collapse.forest.edges(), &collapse.forks[..(changes - collapse.fusions).min(collapse.forks.len())]);
    let lopped: FxHashSet<usize> = merged.iter().flat_map(|fork| fork.branches.iter().copied()).collect();
    let kept = Position::standing(
        &(0..edges.len()).filter(|edge| !lopped.contains(edge)).map(|edge| edges[edge]).collect::<Vec<_>>(),
    )
    .0;
    let standing: FxHashSet<u32> = kept.edges().iter().map(|edge| edge.ends[1]).chain([GROUND]).collect();
    // A stalk is never longer than what it replaces, so it can take over those points' numbers.
    let (mut free, mut all) =
        (edges.iter().map(|edge| edge.ends[1]).filter(|tip| !standing.contains(tip)), kept.edges().to_vec());
    let ceiling = drawing.points.values().map(|point| point.y).fold(1.0, f64::max);
    for fork in merged.iter().filter(|fork| standing.contains(&fork.point)) {
        let middle = Point::new(drawing.window?.center().x, 0.0);
        let (mut foot, base) = (fork.point, if fork.point == GROUND { middle } else { drawing.points[&fork.point] });
        let rise = ((ceiling - base.y).max(0.6) / collapse.length(fork) as f64).min(1.0);
        for (height, tip) in (1..=collapse.length(fork)).zip(&mut free) {
            Arc::make_mut(&mut drawing.points).insert(tip, base + (0.0, height as f64 * rise));
            Arc::make_mut(&mut drawing.feet).insert(tip, base.x);
            all.push(Edge::plain([std::mem::replace(&mut foot, tip), tip]));
        }
    }
    Some((Position::standing(&all).0, drawing))
}
