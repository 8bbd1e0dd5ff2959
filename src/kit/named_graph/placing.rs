//! Placing the nodes of a graph that was not drawn by hand.

use crate::figure::{Point, Vec2};
use crate::kit::graph_editor::{Diagram, Link};
use crate::kit::position_graph::{clearest_bow, layered};
use crate::network::{Network, Node};
use crate::solver::questions::Question;
use crate::solver::{Arrows, Meter, Solver, Stop};
use std::sync::Arc;

/// Larger graphs are placed by springs alone, and with fewer rounds.
const MOST_LAYERED: usize = 600;
const MOST_BENT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlacementStyle {
    /// From left to right where there is no cycle.
    Flow,
    /// From the bottom up.
    Hasse,
    Spring,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlacementQuestion {
    pub network: Network,
    pub edges: Arc<[[Node; 2]]>,
    pub style: PlacementStyle,
}

impl Question for PlacementQuestion {
    type Answer = Diagram;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<Diagram, Stop> {
        let count = self.network.count();
        let links = self.edges.iter().map(|&ends| Link { ends, ..Link::default() }).collect();
        let placed = |places: Vec<Point>| Diagram { points: (0..).zip(places).collect(), links };
        // Names such as `r2c5` give the places themselves, and an empty graph has nothing to place.
        if (self.style == PlacementStyle::Spring || count == 0)
            && let Some(places) = self.network.names().iter().map(|name| grid_place(name)).collect()
        {
            return Ok(placed(places));
        }
        // `layered` counts layers back from the sinks, so a poset's arrows must point to its least elements.
        let arrows: Vec<_> = self
            .edges
            .iter()
            .map(|&[from, to]| if self.style == PlacementStyle::Hasse { [to, from] } else { [from, to] })
            .collect();
        let wants_layers =
            self.style == PlacementStyle::Hasse || self.style == PlacementStyle::Flow && count <= MOST_LAYERED;
        let layers = if wants_layers { layered(count, &arrows, meter)? } else { None };
        let Some(layers) = layers else {
            let spread = if self.style == PlacementStyle::Flow { 1.35 } else { 1.15 };
            return Ok(placed(
                by_springs(count, &self.edges, meter)?.into_iter().map(|place| (place * spread).to_point()).collect(),
            ));
        };
        let mut cells = vec![Point::ZERO; count];
        for (layer, nodes) in layers.iter().enumerate() {
            for (row, &node) in nodes.iter().enumerate() {
                cells[node] = Point::new(layer as f64, row as f64 - (nodes.len() - 1) as f64 / 2.0);
            }
        }
        let (long, wide) = (layers.len() as f64, layers.iter().map(Vec::len).max().unwrap_or(1));
        let in_plane = |cell: Vec2| match self.style {
            PlacementStyle::Hasse => Vec2::new(cell.y * 1.25, -cell.x * (wide as f64 * 0.8 / long).max(1.1)),
            _ => Vec2::new(cell.x * (wide as f64 * 1.3 / long).max(1.35), -cell.y * 1.25),
        };
        let mut diagram = placed(cells.iter().map(|cell| in_plane(cell.to_vec2()).to_point()).collect());
        meter.spend((arrows.len().min(MOST_BENT) * count) as u64 * 40)?;
        if arrows.len() > MOST_BENT {
            return Ok(diagram);
        }
        for (link, [from, to]) in diagram.links.iter_mut().zip(&arrows) {
            link.bend =
                in_plane(Vec2::new(0.0, clearest_bow(cells[*from as usize], cells[*to as usize], &cells, wide.max(3))));
        }
        Ok(diagram)
    }
}

/// The place that a name such as `r2c5` gives.
fn grid_place(name: &str) -> Option<Point> {
    if name == CORNER {
        return Some(Point::new(1.0, -0.1));
    }
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    Some(Point::new(column.parse::<u16>().ok()?.into(), -f64::from(row.parse::<u16>().ok()?)))
}

/// Moves pairs of nodes towards their distance in the graph, by less in each round (stochastic stress descent).
fn by_springs(count: usize, edges: &[[Node; 2]], meter: &mut Meter) -> Result<Vec<Vec2>, Stop> {
    let neighbours = Arrows::new(count, edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]));
    let rounds = if count <= MOST_LAYERED { 40 } else { 8 };
    let _claim = meter.claim(6 * (count * count) as u64)?;
    meter.expect((count * count * (5 * rounds + 20)) as u64)?;
    let (mut pairs, apart) = (Vec::new(), (count as f32).sqrt().max(1.5));
    for start in 0..count {
        meter.spend(20 * count as u64)?;
        let (mut distances, mut found) = (vec![None; count], vec![start]);
        distances[start] = Some(0.0f32);
        for done in 0.. {
            let Some(&node) = found.get(done) else { break };
            for next in neighbours.from(node as Node).iter().map(|&next| next as usize) {
                if distances[next].is_none() {
                    distances[next] = distances[node].map(|distance| distance + 1.0);
                    found.push(next);
                }
            }
        }
        pairs.extend((0..start).map(|other| (start as Node, other as Node, distances[other].unwrap_or(apart))));
    }
    let mut random = fastrand::Rng::with_seed(1);
    let mut places: Vec<Vec2> = (0..count).map(|_| Vec2::new(random.f64(), random.f64())).collect();
    let first_rate = pairs.iter().map(|pair| f64::from(pair.2)).fold(1.0, f64::max).powi(2);
    for round in 0..rounds {
        meter.spend(10 * pairs.len() as u64)?;
        random.shuffle(&mut pairs);
        let rate = first_rate * (0.02 / first_rate).powf(round as f64 / (rounds - 1) as f64);
        for &(a, b, distance) in &pairs {
            let (apart, distance) = (places[a as usize] - places[b as usize], f64::from(distance));
            let length = apart.length_squared().sqrt().max(1e-6);
            let pull = apart * ((rate / (distance * distance)).min(1.0) * (length - distance) / (2.0 * length));
            places[a as usize] -= pull;
            places[b as usize] += pull;
        }
    }
    Ok(turned_horizontal(places))
}

/// Turns the longest axis to the horizontal, with the first node on the left.
fn turned_horizontal(places: Vec<Vec2>) -> Vec<Vec2> {
    let centre = places.iter().fold(Vec2::ZERO, |sum, &place| sum + place) / places.len().max(1) as f64;
    let doubled = |at: Vec2| Vec2::new(at.x * at.x - at.y * at.y, 2.0 * at.x * at.y);
    let axis =
        Vec2::from_angle(places.iter().fold(Vec2::ZERO, |sum, &place| sum + doubled(place - centre)).atan2() / 2.0);
    let axis = if places.first().is_some_and(|&first| (first - centre).dot(axis) > 0.0) { -axis } else { axis };
    places.into_iter().map(|place| Vec2::new((place - centre).dot(axis), axis.cross(place - centre))).collect()
}

pub const CORNER: &str = "corner";
