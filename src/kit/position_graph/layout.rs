//! Laying a game's graph out in layers, from the start on the left to the ends on the right.

use crate::figure::Point;
use crate::solver::graph::{Extent, Graph};
use crate::solver::questions::Question;
use crate::solver::{Game, Meter, Solver, Stop};
use petgraph::algo::{toposort, tred};
use petgraph::graph::DiGraph;
use petgraph::visit::IntoNeighbors;
use rust_sugiyama::configure::{Config, RankingType};
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::sync::Arc;

/// A graph larger than this is opened a node at a time.
const WHOLE_GRAPH_LIMITS: Extent = Extent { nodes: 500, arrows: 10_000, moves_from_a_node: usize::MAX };
pub const MOST_MOVES_SHOWN: usize = 160;
const PARTIAL_GRAPH_LIMITS: Extent = Extent { nodes: 1500, moves_from_a_node: MOST_MOVES_SHOWN, ..WHOLE_GRAPH_LIMITS };
/// Past this many, arrows are faint straight lines.
pub const MOST_CURVED: usize = 300;
/// The most nodes in one column of a graph that is not whole.
const TALLEST_COLUMN: usize = 12;

/// The whole graph from `start` if it can be drawn, or else the moves from the `opened` positions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GraphLayoutQuestion {
    pub start: Game,
    pub opened: Vec<Game>,
}

pub struct GraphLayout {
    pub graph: Graph,
    pub whole: bool,
    /// Whether the limit on nodes is reached, so that no further node can be opened.
    pub is_full: bool,
    pub games: Arc<[Game]>,
    pub keys: Vec<Game>,
    /// Each node's column, and its distance in rows from the middle.
    pub places: Vec<Point>,
    /// For each arrow in order, by how many rows it bows to keep clear of other nodes. Empty where there are too many.
    pub bows: Vec<f64>,
    /// In a graph that is not whole, the columns that hold the positions found after 0, 1, 2… moves.
    pub bands: Vec<Range<usize>>,
    pub columns: usize,
    pub rows: usize,
}

impl Question for GraphLayoutQuestion {
    type Answer = GraphLayout;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<GraphLayout, Stop> {
        let opened: FxHashSet<Game> = self.opened.iter().map(Game::key).collect();
        let graph = if opened.is_empty() {
            Graph::explore(&self.start, WHOLE_GRAPH_LIMITS, |_| true, meter)?
        } else {
            Graph::explore(&self.start, PARTIAL_GRAPH_LIMITS, |game| opened.contains(&game.key()), meter)?
        };
        let whole = graph.is_whole();
        let arrows: Vec<[u32; 2]> = graph.arrows().map(|(from, to)| [from as u32, to as u32]).collect();
        let layers = if whole { layered(graph.nodes.len(), &arrows, meter)? } else { None };
        let (columns, bands) = layers.map_or_else(|| in_order_found(&graph), |columns| (columns, Vec::new()));
        let mut places = vec![Point::ZERO; graph.nodes.len()];
        for (column, nodes) in columns.iter().enumerate() {
            for (row, &node) in nodes.iter().enumerate() {
                places[node] = Point::new(column as f64, row as f64 - (nodes.len() - 1) as f64 / 2.0);
            }
        }
        let games: Arc<[Game]> = graph.nodes.iter().map(|node| node.game.clone()).collect();
        let (keys, rows) = (games.iter().map(Game::key).collect(), columns.iter().map(Vec::len).max().unwrap_or(1));
        // A single file of nodes needs room above and below for its arrows.
        let rows = rows.max(if graph.arrows >= graph.nodes.len() { 3 } else { 1 });
        let curved = graph.arrows().take(if graph.arrows <= MOST_CURVED { usize::MAX } else { 0 });
        meter.spend((graph.arrows.min(MOST_CURVED) * places.len()) as u64 * 40)?;
        let bows = curved.map(|(from, to)| clearest_bow(places[from], places[to], &places, rows)).collect();
        Ok(GraphLayout {
            is_full: graph.nodes.len() == PARTIAL_GRAPH_LIMITS.nodes,
            graph,
            whole,
            games,
            keys,
            places,
            bows,
            bands,
            columns: columns.len(),
            rows,
        })
    }
}

/// Columns by the longest play left, each ordered for few crossings; `None` if there is a cycle.
///
/// Only the transitive reduction is laid out. Its arrows determine the layers, are a small
/// fraction of the whole, and are the short ones whose crossings the eye notices.
pub fn layered(count: usize, arrows: &[[u32; 2]], meter: &mut Meter) -> Result<Option<Vec<Vec<usize>>>, Stop> {
    let mut directed = DiGraph::<(), ()>::with_capacity(count, arrows.len());
    (0..count).for_each(|_| _ = directed.add_node(()));
    directed.extend_with_edges(arrows.iter().map(|&[from, to]| (from, to)));
    let Ok(order) = toposort(&directed, None) else { return Ok(None) };
    meter.spend(100 * arrows.len() as u64 + 40_000 * count as u64)?;
    let (sorted, _) = tred::dag_to_toposorted_adjacency_list::<_, u32>(&directed, &order);
    let (reduced, _) = tred::dag_transitive_reduction_closure(&sorted);
    let number = |place: u32| order[place as usize].index() as u32;
    let needed: Vec<(u32, u32)> = reduced
        .node_indices()
        .flat_map(|from| reduced.neighbors(from).map(move |to| (number(from), number(to))))
        .collect();

    let config = Config { ranking_type: RankingType::Down, transpose: false, ..Config::default() };
    let mut across = vec![(usize::MAX, 0.0); count];
    let groups = if needed.is_empty() { Vec::new() } else { rust_sugiyama::from_edges(&needed, &config) };
    for (places, ..) in groups {
        let group = places.iter().map(|(node, _)| *node).min().unwrap_or(0);
        let linked = |&(node, _): &(usize, _)| {
            node < count && directed.neighbors_undirected((node as u32).into()).next().is_some()
        };
        places.into_iter().filter(linked).for_each(|(node, (x, _))| across[node] = (group, x));
    }
    let mut nodes: Vec<usize> = (0..count).collect();
    nodes.sort_by(|&a, &b| across[a].0.cmp(&across[b].0).then(across[a].1.total_cmp(&across[b].1)));

    let mut heights = vec![0; count];
    for &node in order.iter().rev() {
        heights[node.index()] = directed.neighbors(node).map(|option| heights[option.index()] + 1).max().unwrap_or(0);
    }
    let highest = heights.iter().copied().max().unwrap_or(0);
    let mut columns = vec![Vec::new(); highest + 1];
    nodes.into_iter().for_each(|node| columns[highest - heights[node]].push(node));
    Ok(Some(columns))
}

/// Columns by the moves it took to find each node, broken where they grow too tall to read.
fn in_order_found(graph: &Graph) -> (Vec<Vec<usize>>, Vec<Range<usize>>) {
    let mut depths = vec![0; graph.nodes.len()];
    for (index, node) in graph.nodes.iter().enumerate() {
        depths[index] = node.reached_by.as_ref().map_or(0, |(from, _)| depths[*from] + 1);
    }
    let nodes: Vec<usize> = (0..graph.nodes.len()).collect();
    let (mut columns, mut bands) = (Vec::new(), Vec::new());
    for layer in nodes.chunk_by(|&a, &b| depths[a] == depths[b]) {
        let first = columns.len();
        columns.extend(layer.chunks(layer.len().div_ceil(layer.len().div_ceil(TALLEST_COLUMN))).map(<[usize]>::to_vec));
        bands.push(first..columns.len());
    }
    (columns, bands)
}

/// How far the middle of an arrow should stray from the straight line, in rows.
pub fn clearest_bow(from: Point, to: Point, places: &[Point], rows: usize) -> f64 {
    let between: Vec<&Point> = places.iter().filter(|place| from.x < place.x && place.x < to.x).collect();
    if between.is_empty() {
        return 0.0;
    }
    let cost = |&bow: &f64| {
        let height_at = |x: f64| {
            let along = (x - from.x) / (to.x - from.x);
            from.lerp(to, along).y + 4.0 * bow * along * (1.0 - along)
        };
        let nearness = |place: &&Point| {
            [-0.3, 0.0, 0.3]
                .map(|side| (0.42 - (height_at(place.x + side) - place.y).abs()).max(0.0).powi(2))
                .iter()
                .sum::<f64>()
        };
        let outside = (height_at((from.x + to.x) / 2.0).abs() - rows as f64 / 2.0 + 0.03).max(0.0);
        // Longer arrows bow a little more, so that those from one node do not run together.
        between.iter().map(nearness).sum::<f64>() + 10.0 * outside + 0.05 * (bow.abs() - 0.06 * (to.x - from.x)).abs()
    };
    let bows = (-16..=16).map(|step| f64::from(step) * 0.09);
    bows.map(|bow| (cost(&bow), bow)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, bow)| bow)
}
