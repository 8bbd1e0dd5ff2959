//! The greens that a lattice has gained and lost against the game that it is compared with.

use super::colouring::{colourable_part, largest_answered};
use super::{Latticed, Plane};
use crate::figure::Change;
use crate::kit::{InteractiveFigure, Level, View};
use crate::solver::questions::{GreensOf, Question};
use crate::solver::table::Table;
use crate::solver::{Game, Meter, Region, Solver, Stop};
use rustc_hash::FxHashSet;

/// Differences are counted exactly in a square of this side, from the corner of the view.
const COUNTED_SIDE: u64 = 2048;
/// However small the cells, a change is drawn this large, and only one for each block of this side.
const LEAST_MARK: f64 = 9.0;

/// Compares the greens of two games in a region. Its stride says how far apart the marks should be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct GreenChanges([Game; 2], Region);

struct Changes {
    /// For the greens gained and those lost: how many were counted, and one from each block.
    found: [(u64, Vec<[u64; 2]>); 2],
    counted: Region,
}

impl Question for GreenChanges {
    type Answer = Changes;
    const MOST_STEPS: u64 = GreensOf::MOST_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Changes, Stop> {
        let Self(games, region) = self;
        let [x, y] = [&region.x, &region.y].map(|side| side.start..side.end.min(side.start + COUNTED_SIDE));
        let counted = Region::exact(x, y);
        let mut greens = |region: &Region| {
            let [now, before] =
                games.each_ref().map(|game| GreensOf(game.clone(), region.clone()).answer(solver, meter));
            let both = [now?, before?];
            meter.spend(60 * (both[0].len() + both[1].len()) as u64)?;
            Ok::<_, Stop>(both)
        };
        let near = greens(&counted)?;
        // Further out, a block differs only if one game has a green in it and the other has none.
        let far = if (&counted.x, &counted.y) == (&region.x, &region.y) { Default::default() } else { greens(region)? };
        let block = |point: &[u64; 2]| point.map(|pile| pile / region.stride);
        let only_in = |own: usize| {
            let others: FxHashSet<_> = near[1 - own].iter().collect();
            let mut points: Vec<[u64; 2]> = near[own].iter().filter(|point| !others.contains(point)).copied().collect();
            let (count, other_blocks) = (points.len() as u64, far[1 - own].iter().map(block).collect::<FxHashSet<_>>());
            points.extend(far[own].iter().filter(|point| !other_blocks.contains(&block(point))));
            let mut marked = FxHashSet::default();
            points.retain(|point| marked.insert(block(point)));
            (count, points)
        };
        Ok(Changes { found: [only_in(0), only_in(1)], counted })
    }
}

pub fn mark<R: Latticed>(view: &View<R>, plane: &Plane, picture: &mut InteractiveFigure) {
    picture.compared.push(plane.rect);
    let Some(before) = view.pinned.and_then(|pinned| view.game.under(pinned)) else { return };
    let (games, in_view) = ([view.game, &before].map(Table::anywhere), plane.region(0.0));
    let blocks = Region { stride: plane.region(LEAST_MARK * 0.7).stride, ..in_view.clone() };
    let ask = |part: &Region| view.visible.about_table(GreenChanges(games.clone(), part.clone())).done();
    let Some((_, changes)) = largest_answered(&colourable_part(view, &blocks), true, ask) else {
        picture.differences.is_unknown = true;
        return;
    };
    if changes.counted != in_view {
        let [x, y] = [changes.counted.x.end, changes.counted.y.end];
        let from = match [changes.counted.x.start, changes.counted.y.start] {
            [0, 0] => String::new(),
            [x, y] => format!("from ({x}, {y}) and "),
        };
        picture.differences.among = Some(format!("{from}below ({x}, {y})"));
    }
    let is_numbered = view.visible.level() == Level::Values && plane.cell >= crate::figure::Mark::NUMBERED_FROM;
    for (change, (count, points)) in [Change::Gained, Change::Lost].into_iter().zip(&changes.found).rev() {
        picture.differences.counts[change as usize] += count;
        picture.figure.clipped(plane.rect.inflate(2.0, 2.0), |figure| {
            for centre in points.iter().map(|&point| plane.centre(point)) {
                if is_numbered {
                    figure.change_on_corner(crate::figure::square(centre, plane.cell), change);
                } else {
                    figure.change(centre, plane.cell.max(LEAST_MARK), change);
                }
            }
        });
    }
}
