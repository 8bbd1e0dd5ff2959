//! A paper ready to be shown: its regions cut into triangles, and grouped into lands.

use super::paper::Paper;
use super::reading::PaperReading;
use crate::figure::Point;
use crate::games::sprouts::rules::map::Map;
use crate::games::sprouts::rules::{END_REGION, Lands};
use itertools::Itertools;
use petgraph::unionfind::UnionFind;
use spade::Triangulation;
use spade::handles::FixedVertexHandle;

pub struct Land {
    pub position: Lands,
    /// A place far from any line, for the land's label.
    pub middle: Point,
    /// The land's oldest spot, by which it keeps its tint from move to move.
    pub first_spot: usize,
}

pub struct PreparedPaper {
    pub reading: PaperReading,
    /// For each region, its triangles and the index of its land. A region with no move left is in no land.
    pub patches: Vec<(Vec<[Point; 3]>, Option<usize>)>,
    pub lands: Vec<Land>,
}

fn triangles_by_region(reading: &PaperReading) -> Option<Vec<Vec<[Point; 3]>>> {
    let triangles = reading.net.triangles()?;
    let mut joined = UnionFind::new(triangles.num_all_faces());
    for edge in triangles.directed_edges().filter(|edge| !edge.is_constraint_edge()) {
        joined.union(edge.face().index(), edge.rev().face().index());
    }
    let corners = |face: spade::handles::FaceHandle<_, _, _, _, _>| {
        face.positions().map(|point: spade::Point2<f64>| Point::new(point.x, point.y))
    };
    let mut groups = triangles.inner_faces().map(|face| (joined.find(face.index()), corners(face))).into_group_map();
    let of_region = |walks: &Vec<Vec<usize>>| {
        let [from, to] = [0, 1].map(|step| FixedVertexHandle::from_index(walks[0][step]));
        groups.remove(&joined.find(triangles.get_edge_from_neighbors(from, to)?.face().index()))
    };
    reading.regions.iter().map(of_region).collect()
}

impl PreparedPaper {
    pub fn of(paper: Paper) -> Self {
        Self::read(PaperReading::of(paper))
    }

    pub fn read(reading: PaperReading) -> Self {
        let (paper, count) = (&reading.paper, reading.regions.len());
        let mut triangles = triangles_by_region(&reading).unwrap_or_else(|| vec![Vec::new(); count]);
        let spots_of = |region: usize| {
            reading
                .corners
                .iter()
                .flatten()
                .filter(move |corner| corner.region == region)
                .map(|corner| corner.spot)
                .unique()
        };
        let has_move = |&region: &usize| {
            if paper.has_crosses {
                reading.free_arms().iter().filter(|(corner, _)| corner.region == region).count() > 1
            } else {
                spots_of(region).map(|spot| paper.lives(spot)).sum::<usize>() > 1
            }
        };
        let (live, mut joined) = ((0..count).filter(has_move).collect_vec(), UnionFind::new(count));
        for [&one, &other] in live.iter().array_combinations() {
            if paper.has_crosses || spots_of(one).any(|spot| spots_of(other).contains(&spot)) {
                joined.union(one, other);
            }
        }
        let roots = live.iter().map(|&region| joined.find(region)).unique().collect_vec();
        let land_of = |region: usize| roots.iter().position(|&root| root == joined.find(region));
        let land = |index: usize| {
            let regions = live.iter().copied().filter(|&region| land_of(region) == Some(index)).collect_vec();
            let centres = regions
                .iter()
                .flat_map(|&region| &triangles[region])
                .map(|[a, b, c]| (super::net::area([*a, *b, *c].into_iter()), a.midpoint(*b).lerp(*c, 1.0 / 3.0)));
            let largest = centres.k_largest_by(12, |one, other| one.0.total_cmp(&other.0)).map(|(_, centre)| centre);
            Land {
                position: if paper.has_crosses { Lands::fresh(0) } else { position_of(&reading, &regions) },
                middle: largest.max_by_key(|&centre| reading.net.clearance(centre, None) as u32).unwrap_or_default(),
                first_spot: regions.iter().flat_map(|&region| spots_of(region)).min().unwrap_or(0),
            }
        };
        let lands = (0..roots.len()).map(land).collect();
        let patches = (0..count).map(|region| (std::mem::take(&mut triangles[region]), land_of(region))).collect();
        Self { reading, patches, lands }
    }

    pub fn paper(&self) -> &Paper {
        &self.reading.paper
    }
}

fn position_of(reading: &PaperReading, regions: &[usize]) -> Lands {
    let (map, mut start) = (&reading.chart.map, 0);
    let is_wanted = |region: &&[u8]| {
        start += region.len();
        regions.contains(&reading.corner(start - region.len()).region)
    };
    let corners =
        map.corners.split_inclusive(|&spot| spot == END_REGION).filter(is_wanted).flatten().copied().collect();
    Lands::of(&Map { corners, lives: map.lives })
}
