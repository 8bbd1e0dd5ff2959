//! The Grundy values of a rectangle at the origin, under any offsets.
//!
//! Each ray keeps a set of the values that it reaches along each of its lines, so a cell's value is the first that all
//! its sets lack. The cells are valued in square tiles, whose sets stay in the cache. No line meets two tiles of one
//! antidiagonal, so those tiles are shared between cores.

use super::{Offset, Piles, reach};
use crate::engines::value_set::ValueSet;
use crate::solver::{Claim, Meter, Nimber, PARALLEL_THRESHOLD, Region, Stop, Totals};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The side of a tile.
const SIDE: usize = 128;
/// Stands for the value of a cell that is off the lattice.
const NO_VALUE: u32 = u32::MAX;

type Point = [usize; 2];
type Tile = [[u32; SIDE]; SIDE];

#[derive(Default)]
pub struct ValueGrid {
    pub size: Piles,
    /// Row by row. If the piles can be swapped, the tiles above the diagonal stay `None`.
    tiles: Vec<Option<Arc<Tile>>>,
    across: usize,
    is_symmetric: bool,
    _claim: Claim,
}

/// A ray, and how its lines cross any tile.
struct Ray {
    first: Point,
    then: Point,
    /// Which line each cell of a tile is on.
    lines: Box<[[u16; SIDE]; SIDE]>,
    /// The first and the last cell of each line within the tile.
    ends: Vec<[Point; 2]>,
}

impl Ray {
    fn new(first: Point, then: Point) -> Self {
        let (mut lines, mut ends) = (Box::new([[0; SIDE]; SIDE]), Vec::<[Point; 2]>::new());
        for (y, x) in iproduct!(0..SIDE, 0..SIDE) {
            lines[y][x] = back([x, y], then).map_or(ends.len() as u16, |[x, y]| lines[y][x]);
            match ends.get_mut(usize::from(lines[y][x])) {
                Some([_, last]) => *last = [x, y],
                None => ends.push([[x, y]; 2]),
            }
        }
        Self { first, then, lines, ends }
    }

    fn is_plain(&self) -> bool {
        self.first == self.then
    }

    /// Whether its lines run from above the diagonal to below it.
    fn is_shallow(&self) -> bool {
        self.then[0] > self.then[1]
    }
}

#[inline(always)]
fn back([x, y]: Point, [across, up]: Point) -> Option<Point> {
    Some([x.checked_sub(across)?, y.checked_sub(up)?])
}

fn plus([x, y]: Point, [across, up]: Point) -> Point {
    [x + across, y + up]
}

/// What an offset reaches from each cell of one row of a tile.
struct Reached {
    offset: Point,
    values: [u32; SIDE],
}

impl Reached {
    fn new(offset: Point) -> Self {
        Self { offset, values: [0; SIDE] }
    }

    /// Gathers all but the values of the row itself.
    #[inline(always)]
    fn start_row(&mut self, grid: &ValueGrid, tile: &Tile, corner: Point, y: usize) {
        let [across, up] = self.offset;
        let outside = if up > y { SIDE } else { across.min(SIDE) };
        for (x, value) in self.values[..outside].iter_mut().enumerate() {
            *value = back(plus(corner, [x, y]), self.offset).map_or(NO_VALUE, |point| grid.value(point));
        }
        if outside < SIDE {
            self.values[outside..].copy_from_slice(&tile[y - up][..SIDE - outside]);
        }
    }

    #[inline(always)]
    fn at(&self, x: usize, row: &[u32; SIDE]) -> u32 {
        let [across, up] = self.offset;
        if up == 0 && across <= x { row[x - across] } else { self.values[x] }
    }
}

/// A ray as it crosses one tile.
struct Crossing<'a> {
    number: usize,
    ray: &'a Ray,
    sets: Vec<ValueSet>,
}

/// The work on one tile.
struct Task<'a> {
    corner: Point,
    rays: Vec<Crossing<'a>>,
    /// The values, once they are found. A task that starts with them only adds them to the sets.
    tile: Option<Arc<Tile>>,
}

/// Values a tile under a few rays that each reach the cells of their own line. Their sets stay in registers.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn value_tile<const N: usize>(grid: &ValueGrid, corner: Point, rays: &mut [Crossing; N], steps: &[Point]) -> Tile {
    let (mut tile, mut steps) = ([[0; SIDE]; SIDE], steps.iter().copied().map(Reached::new).collect_vec());
    let mut rays = rays.each_mut().map(|crossing| (&*crossing.ray.lines, &mut crossing.sets[..]));
    for y in 0..SIDE {
        steps.iter_mut().for_each(|step| step.start_row(grid, &tile, corner, y));
        let mirrored = grid.mirrored_in_row(corner, y);
        for x in 0..SIDE {
            let places: [usize; N] = std::array::from_fn(|ray| rays[ray].0[y][x].into());
            let sets = rays.iter().zip(places).map(|((_, sets), place)| &sets[place]);
            let near = steps.iter().map(|step| step.at(x, &tile[y]));
            let value = if x < mirrored { tile[x][y] } else { ValueSet::least_missing(sets, near) };
            rays.iter_mut().zip(places).for_each(|((_, sets), place)| sets[place].insert(value));
            tile[y][x] = value;
        }
    }
    tile
}

impl Task<'_> {
    fn run(&mut self, grid: &ValueGrid, steps: &[Point]) {
        let (corner, is_plain) = (self.corner, self.rays.iter().all(|crossing| crossing.ray.is_plain()));
        if let Some(tile) = self.tile.as_ref().filter(|_| is_plain) {
            for Crossing { ray, sets, .. } in &mut self.rays {
                let cells = ray.lines.as_flattened().iter().zip(tile.as_flattened());
                cells.for_each(|(&line, &value)| sets[usize::from(line)].insert(value));
            }
            return;
        }
        let rays = if is_plain { &mut self.rays[..] } else { &mut [] };
        let tile = match rays.len() {
            2 if let Ok(rays) = rays.try_into() => value_tile::<2>(grid, corner, rays, steps),
            3 if let Ok(rays) = rays.try_into() => value_tile::<3>(grid, corner, rays, steps),
            4 if let Ok(rays) = rays.try_into() => value_tile::<4>(grid, corner, rays, steps),
            _ => self.under_any_rays(grid, steps),
        };
        self.tile.get_or_insert_with(|| tile.into());
    }

    fn under_any_rays(&mut self, grid: &ValueGrid, steps: &[Point]) -> Tile {
        let (corner, mut tile) = (self.corner, self.tile.as_deref().copied().unwrap_or([[0; SIDE]; SIDE]));
        let mut steps = steps.iter().filter(|_| self.tile.is_none()).copied().map(Reached::new).collect_vec();
        // A ray that starts beside its line takes in a value before each cell, and a plain one after it.
        let (mut plain, beside): (Vec<_>, Vec<_>) = self.rays.iter_mut().partition(|crossing| crossing.ray.is_plain());
        let mut beside = beside.into_iter().map(|crossing| (Reached::new(crossing.ray.first), crossing)).collect_vec();
        for y in 0..SIDE {
            let all = beside.iter_mut().map(|(reached, _)| reached).chain(&mut steps);
            all.for_each(|reached| reached.start_row(grid, &tile, corner, y));
            for x in 0..SIDE {
                for (reached, crossing) in &mut beside {
                    match reached.at(x, &tile[y]) {
                        NO_VALUE => {}
                        value => crossing.sets[usize::from(crossing.ray.lines[y][x])].insert(value),
                    }
                }
                if x < grid.mirrored_in_row(corner, y) {
                    tile[y][x] = tile[x][y];
                } else if self.tile.is_none() {
                    let rays = plain.iter().chain(beside.iter().map(|(_, crossing)| crossing));
                    let sets = rays.map(|crossing| &crossing.sets[usize::from(crossing.ray.lines[y][x])]);
                    tile[y][x] = ValueSet::least_missing(sets, steps.iter().map(|step| step.at(x, &tile[y])));
                }
                plain.iter_mut().for_each(|own| own.sets[usize::from(own.ray.lines[y][x])].insert(tile[y][x]));
            }
        }
        tile
    }
}

impl ValueGrid {
    #[inline]
    pub fn get(&self, at: Piles) -> Nimber {
        Nimber(self.value(at.map(|pile| pile as usize)).into())
    }

    #[inline(always)]
    fn value(&self, [x, y]: Point) -> u32 {
        let [x, y] = if self.is_symmetric && x < y { [y, x] } else { [x, y] };
        self.stored([x, y]).map_or(NO_VALUE, |tile| tile[y % SIDE][x % SIDE])
    }

    #[inline(always)]
    fn stored(&self, [x, y]: Point) -> Option<&Arc<Tile>> {
        self.tiles.get(y / SIDE * self.across + x / SIDE).filter(|_| x / SIDE < self.across)?.as_ref()
    }

    /// How many cells at the start of a tile's row lie above the diagonal of a symmetric grid.
    fn mirrored_in_row(&self, corner: Point, y: usize) -> usize {
        if self.is_symmetric && corner[0] == corner[1] { y } else { 0 }
    }

    /// The tile at this corner, if it or its mirror image has been valued.
    fn tile(&self, [x, y]: Point) -> Option<Arc<Tile>> {
        let mirrored = |tile: &Arc<Tile>| Arc::new(std::array::from_fn(|y| std::array::from_fn(|x| tile[x][y])));
        if self.is_symmetric && x < y { self.stored([y, x]).map(mirrored) } else { self.stored([x, y]).cloned() }
    }

    pub fn totals(&self, Region { x, y, .. }: &Region) -> Totals {
        let [x, y] = [x, y].map(|range| range.start as usize..range.end as usize);
        let of_tile = |(index, tile): (usize, &Option<Arc<Tile>>)| {
            let [left, bottom] = [index % self.across * SIDE, index / self.across * SIDE];
            let within = |x: &std::ops::Range<usize>, y: &std::ops::Range<usize>| -> Totals {
                let cut = |end: usize, corner: usize| end.saturating_sub(corner).min(SIDE);
                let rows = tile.iter().flat_map(|tile| &tile[cut(y.start, bottom)..cut(y.end, bottom)]);
                rows.map(|row| Totals::of_values(&row[cut(x.start, left)..cut(x.end, left)])).sum()
            };
            let own = within(&x, &y);
            match self.is_symmetric && left != bottom {
                true => [own, if x == y { own } else { within(&y, &x) }].into_iter().sum(),
                false => own,
            }
        };
        self.tiles.par_iter().with_min_len(64).enumerate().map(of_tile).sum()
    }

    pub fn in_whole_tiles(size: Piles) -> Piles {
        size.map(|side| side.next_multiple_of(SIDE as u64))
    }

    /// Computes the values of a rectangle of whole tiles. Those in `known` are kept.
    pub fn of_offsets(size: Piles, offsets: &[Offset], known: &Self, meter: &mut Meter) -> Result<Self, Stop> {
        let swapped = |[x, y]: Piles| [y, x];
        let has_mirror_image =
            |own: &Offset| offsets.contains(&Offset { first: swapped(own.first), then: own.then.map(swapped) });
        let is_symmetric = size[0] == size[1] && offsets.iter().all(has_mirror_image);

        let (cells, narrow) = (size[0].saturating_mul(size[1]), size[0].min(size[1]));
        // No value exceeds the number of moves, or the sum of the piles.
        let moves: u64 = offsets.iter().map(|offset| 1 + offset.then.map_or(0, |then| reach(size, then))).sum();
        let largest = moves.min(size[0] + size[1]);
        let steps_of = |offset: &Offset| offset.then.map_or(2, |_| 6 + largest / 8192);
        let steps_a_cell = 4 + offsets.iter().map(steps_of).sum::<u64>();
        let stored = if is_symmetric { cells / 2 + narrow * SIDE as u64 } else { cells };
        let claim = meter.claim(stored.saturating_mul(4))?;
        meter.expect(stored.saturating_mul(steps_a_cell))?;
        let lines_in_use = |[across, up]: Piles| (across + up).saturating_mul(narrow + 2 * SIDE as u64).min(cells);
        let lines = offsets.iter().filter_map(|offset| offset.then).map(lines_in_use).fold(0, u64::saturating_add);
        let _held = meter.claim(lines.saturating_mul(ValueSet::bytes_for(largest)))?;

        let point = |piles: Piles| piles.map(|pile| pile as usize);
        let steps = offsets.iter().filter(|offset| offset.then.is_none()).map(|step| point(step.first)).collect_vec();
        let rays = offsets.iter().filter_map(|ray| Some(Ray::new(point(ray.first), point(ray.then?)))).collect_vec();
        let [across, up] = point(size).map(|side| side / SIDE);
        let mut grid = Self { size, tiles: vec![None; across * up], across, is_symmetric, _claim: claim };
        let mut sets = Sets { waiting: FxHashMap::default(), largest: largest as usize, size: point(size) };
        for sum in 0..(across + up).saturating_sub(1) {
            let corners = (sum.saturating_sub(up - 1)..=sum.min(across - 1)).map(|x| [x * SIDE, (sum - x) * SIDE]);
            let (mirrored, own): (Vec<_>, Vec<_>) = corners.partition(|[x, y]| is_symmetric && x < y);
            let steps_of =
                |&corner: &Point| if known.stored(corner).is_some() { steps_a_cell / 2 } else { steps_a_cell };
            let work = (SIDE * SIDE) as u64 * own.iter().map(steps_of).sum::<u64>();
            meter.spend(work)?;
            let mut tasks =
                own.into_iter().map(|corner| sets.task(corner, &rays, false, known.tile(corner))).collect_vec();
            let at_once = if work < PARALLEL_THRESHOLD { usize::MAX } else { 1 };
            tasks.par_iter_mut().with_min_len(at_once).for_each(|task| task.run(&grid, &steps));
            for Task { corner: [x, y], tile, .. } in &mut tasks {
                grid.tiles[*y / SIDE * across + *x / SIDE] = tile.take();
            }
            let own_count = tasks.len();
            tasks.extend(mirrored.into_iter().map(|corner| sets.task(corner, &rays, true, None)));
            tasks[own_count..].par_iter_mut().with_min_len(at_once).for_each(|task| {
                task.tile = grid.tile(task.corner);
                task.run(&grid, &steps);
            });
            tasks.into_iter().for_each(|task| sets.pass_on(task, is_symmetric));
        }
        Ok(grid)
    }
}

/// The sets of the lines that are between tiles.
struct Sets {
    /// By the number of the ray, and the next cell on the line.
    waiting: FxHashMap<(usize, Point), ValueSet>,
    largest: usize,
    size: Point,
}

impl Sets {
    /// Above the diagonal, only the rays that will cross it need what they meet.
    fn task<'a>(&mut self, corner: Point, rays: &'a [Ray], is_mirrored: bool, tile: Option<Arc<Tile>>) -> Task<'a> {
        let with_sets = |(number, ray): (usize, &'a Ray)| {
            let set = |&[first, _]: &[Point; 2]| {
                self.waiting.remove(&(number, plus(corner, first))).unwrap_or_else(|| ValueSet::up_to(self.largest))
            };
            Crossing { number, ray, sets: ray.ends.iter().map(set).collect() }
        };
        let rays = rays.iter().enumerate().filter(|(_, ray)| !is_mirrored || ray.is_shallow());
        Task { corner, rays: rays.map(with_sets).collect(), tile }
    }

    fn pass_on(&mut self, task: Task, is_symmetric: bool) {
        for Crossing { number, ray, sets } in task.rays {
            for (&[_, last], set) in ray.ends.iter().zip(sets) {
                let next @ [x, y] = plus(plus(task.corner, last), ray.then);
                let is_mirrored = is_symmetric && x / SIDE < y / SIDE;
                if x < self.size[0] && y < self.size[1] && (!is_mirrored || ray.is_shallow()) {
                    self.waiting.insert((number, next), set);
                }
            }
        }
    }
}
