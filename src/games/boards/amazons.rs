//! Amazons: move a queen, then shoot an arrow from it that burns a cell.

use crate::engines::pictures::Changes;
use crate::engines::regions::planes::{Bits, BoardBits, Layout, Symmetry, at_origin, union};
use crate::engines::regions::{BoardSolver, Convention, Packed, Regions, solver_of};
use crate::language::pictures::{EMPTY, Grid, HOLE, ORIENTATIONS, Step};
use crate::solver::Side;
use itertools::{Itertools, iproduct};
use std::marker::PhantomData;

const DIRECTIONS: [Step; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
const QUEENS: [u8; 2] = *b"LR";

/// The cells that a queen sees from `from`, when `vacated` counts as empty.
fn in_sight(grid: &Grid, from: usize, vacated: usize) -> Vec<usize> {
    let ray = |[down, right]: Step| {
        let places =
            std::iter::successors(Some(grid.place_of(from)), move |[row, column]| Some([row + down, column + right]));
        places
            .skip(1)
            .map_while(|place| grid.cell_at(place).filter(|&cell| cell == vacated || grid.cells()[cell] == EMPTY))
    };
    DIRECTIONS.into_iter().flat_map(ray).collect()
}

pub fn moves(grid: &Grid, side: Option<Side>) -> impl Iterator<Item = Changes> + use<> {
    let is_own = |piece: u8| Side::BOTH.into_iter().any(|own| own.may_make(side) && piece == QUEENS[own as usize]);
    let (queens, grid) = (grid.cells().iter().positions(|&piece| is_own(piece)).collect_vec(), grid.clone());
    queens.into_iter().flat_map(move |from| {
        let (grid, queen) = (grid.clone(), grid.cells()[from]);
        in_sight(&grid, from, from).into_iter().flat_map(move |to| {
            in_sight(&grid, to, from).into_iter().map(move |hit| {
                let changes =
                    [(hit, HOLE), (to, queen), (from, EMPTY)].into_iter().take(if hit == from { 2 } else { 3 });
                changes.map(|(cell, piece)| (cell as u16, piece)).sorted().collect()
            })
        })
    })
}

pub fn solver([height, width]: [usize; 2], convention: Convention) -> Box<dyn BoardSolver> {
    let symmetries = iproduct!(&ORIENTATIONS[..8], [false, true]).map(|(&orientation, negates)| Symmetry {
        orientation,
        swapped: [0, usize::from(negates)],
        negates,
    });
    let layout = Layout {
        height,
        width,
        stride: width + 1,
        pieces: vec![b'L', b'R', EMPTY],
        symmetries: symmetries.skip(1).collect(),
    };
    let steps = DIRECTIONS.map(|direction| layout.offset(direction));
    // A step must stay within the word, even on a board of one row.
    match layout.bits().max(width + 3) {
        ..=64 => solver_of(PackedAmazons::<u64> { layout, steps, bits: PhantomData }, convention),
        _ => solver_of(PackedAmazons::<BoardBits> { layout, steps, bits: PhantomData }, convention),
    }
}

/// A position is Left's queens, Right's queens and the empty cells.
#[derive(Clone)]
struct PackedAmazons<B> {
    layout: Layout,
    steps: [i32; 8],
    bits: PhantomData<B>,
}

impl<B: Bits> PackedAmazons<B> {
    fn in_sight(&self, queens: B, empty: B) -> B {
        let mut seen = B::zero();
        for &step in &self.steps {
            let mut front = queens.shifted(step) & empty;
            while !front.is_zero() {
                seen = seen | front;
                front = front.shifted(step) & empty;
            }
        }
        seen
    }
}

impl<B: Bits> Packed for PackedAmazons<B> {
    type Position = [B; 3];

    fn packed(&self, grid: &Grid) -> [B; 3] {
        self.layout.packed(grid)
    }

    fn options(&self, at: &[B; 3], side: Side) -> Vec<[B; 3]> {
        let mut options = Vec::new();
        for from in at[side as usize].cells().map(B::cell) {
            for to in self.in_sight(from, at[2]).cells().map(B::cell) {
                let mut moved = *at;
                moved[side as usize] = at[side as usize] ^ from ^ to;
                let empty = at[2] ^ from ^ to;
                options.extend(self.in_sight(to, empty).cells().map(|hit| [moved[0], moved[1], empty ^ B::cell(hit)]));
            }
        }
        options
    }

    fn mobility(&self, at: &[B; 3], side: Side) -> u32 {
        self.in_sight(at[side as usize], at[2]).count_ones()
    }

    fn regions(&mut self, at: &[B; 3]) -> Regions<[B; 3]> {
        let (mut regions, mut unplaced) = (Regions::new(), union(at));
        while let Some(queen) = ((at[0] | at[1]) & unplaced).cells().next() {
            let (mut cells, mut before) = (B::cell(queen), B::zero());
            while cells != before {
                before = cells;
                cells = self.steps.iter().fold(cells, |cells, &step| cells | cells.shifted(step) & unplaced);
            }
            unplaced = unplaced & !cells;
            regions.extend((!(at[2] & cells).is_zero()).then(|| at.map(|plane| plane & cells)));
        }
        regions
    }

    fn live_cells(&mut self, region: &[B; 3]) -> Vec<usize> {
        self.layout.grid_cells(union(region))
    }

    fn key(&self, region: &[B; 3]) -> [B; 3] {
        at_origin(region)
    }

    fn images(&self, region: &[B; 3], visit: impl FnMut([B; 3], bool)) {
        self.layout.images(region, visit);
    }

    /// A cell here gives about twice the moves that it does in other games.
    fn size(&self, region: &[B; 3]) -> u32 {
        2 * union(region).count_ones()
    }

    fn steps(&self) -> [u64; 2] {
        [5, 8].map(|steps| steps * size_of::<B>() as u64)
    }
}
