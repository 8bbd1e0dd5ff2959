//! The [`Rules`] of Col and Snort on a graph. A position is a strip with a cell for each point.

use crate::engines::regions::planes::Bits;
use crate::engines::regions::{BoardSolver, Convention, Packed, Regions, solver_of};
use crate::games::boards::solving::{GridSolving, OnGrid};
use crate::language::pictures::{EMPTY, Grid};
use crate::network::{Network, Node};
use crate::solver::values::{Partizan, Valuer};
use crate::solver::{FastPath, MoveSource, Play, Properties, Rules, Side};
use itertools::iproduct;

pub const PAINTS: [u8; 2] = *b"LR";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Colouring {
    pub network: Network,
    /// In Snort neighbours may not differ in colour. In Col they may not be alike.
    pub is_snort: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint(pub Node, pub Side);

impl Colouring {
    pub fn unpainted(&self) -> Grid {
        Grid::one_empty_cell().tiled(1, self.network.count())
    }

    /// The side that may not paint beside this one.
    fn barred_by(&self, side: Side) -> Side {
        if self.is_snort { side.other() } else { side }
    }

    /// For each point, whether Left and Right are free to give it their colours, were it not painted.
    pub fn freedoms(&self, at: &Grid) -> Vec<[bool; 2]> {
        let mut freedoms = vec![[true; 2]; self.network.count()];
        for (&[one, other], side) in
            iproduct!(self.network.edges(), Side::BOTH).filter(|([one, other], _)| one != other)
        {
            for [painted, beside] in [[one, other], [other, one]] {
                freedoms[beside as usize][self.barred_by(side) as usize] &=
                    at.cells()[painted as usize] != PAINTS[side as usize];
            }
        }
        freedoms
    }

    pub fn paints(&self, at: &Grid, mover: Option<Side>) -> Vec<Paint> {
        let freedoms = self.freedoms(at);
        let is_legal = |&(node, side): &(Node, Side)| {
            side.may_make(mover) && at.cells()[node as usize] == EMPTY && freedoms[node as usize][side as usize]
        };
        iproduct!(self.network.nodes(), Side::BOTH).filter(is_legal).map(|(node, side)| Paint(node, side)).collect()
    }
}

impl Rules for Colouring {
    type Position = Grid;
    type Move = Paint;

    fn moves(&self, at: &Grid, side: Option<Side>) -> impl MoveSource<Self> + use<> {
        self.paints(at, side).into_iter()
    }

    fn after(&self, at: &Grid, &Paint(node, side): &Paint) -> Grid {
        at.with([(node as usize, PAINTS[side as usize])])
    }

    fn weight(&self, at: &Grid) -> u64 {
        60 + 2 * at.cells().len() as u64
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties {
            partizan: Some(self),
            convert_position: Some(|rules, other, at| (rules == other).then(|| at.clone())),
            ..Properties::default()
        }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(GridSolving::new(self, play)))
    }
}

impl Partizan<Self> for Colouring {
    fn is_partizan(&self, _: &Grid) -> bool {
        true
    }

    fn negative(&self, at: &Grid) -> (Self, Grid) {
        let swapped = |cell: u8| PAINTS.iter().position(|&paint| paint == cell).map_or(cell, |side| PAINTS[1 - side]);
        (self.clone(), Grid::from_fn(1, at.width(), |_, node| swapped(at.cells()[node])))
    }

    fn valuer(&self) -> Option<Box<dyn Valuer<Self>>> {
        Some(Box::new(GridSolving::new(self, Play::Normal)))
    }
}

impl OnGrid for Colouring {
    fn convention(&self, play: Play) -> Convention {
        Convention { when_stuck: play.when_stuck(), has_values: play == Play::Normal, is_partizan: true }
    }

    fn solver(&self, [_, points]: [usize; 2], play: Play) -> Option<Box<dyn BoardSolver>> {
        if points > u128::BITS as usize {
            return None;
        }
        let mut neighbours = vec![0; points];
        for &[one, other] in self.network.edges() {
            neighbours[one as usize] |= 1 << other;
            neighbours[other as usize] |= 1 << one;
        }
        Some(solver_of(PackedColouring { rules: self.clone(), neighbours }, self.convention(play)))
    }
}

/// A position is the points that Left may paint, and those that Right may.
#[derive(Clone)]
struct PackedColouring {
    rules: Colouring,
    neighbours: Vec<u128>,
}

impl Packed for PackedColouring {
    type Position = [u128; 2];

    fn packed(&self, grid: &Grid) -> [u128; 2] {
        Side::BOTH.map(|side| self.rules.paints(grid, Some(side)).iter().map(|Paint(node, _)| 1 << node).sum())
    }

    fn options(&self, at: &[u128; 2], side: Side) -> Vec<[u128; 2]> {
        let after = |point: usize| {
            let mut left = at.map(|points| points & !(1 << point));
            left[self.rules.barred_by(side) as usize] &= !self.neighbours[point];
            left
        };
        at[side as usize].cells().map(after).collect()
    }

    fn mobility(&self, at: &[u128; 2], side: Side) -> u32 {
        at[side as usize].count_ones()
    }

    /// An edge joins two points only while painting one can take a move from the other.
    fn regions(&mut self, at: &[u128; 2]) -> Regions<[u128; 2]> {
        let (mut regions, mut unplaced) = (Regions::new(), at[0] | at[1]);
        while let Some(first) = unplaced.cells().next() {
            let (mut points, mut waiting) = (0, 1 << first);
            while let Some(point) = Bits::cells(waiting).next() {
                points |= 1 << point;
                for side in Side::BOTH.into_iter().filter(|&side| at[side as usize] >> point & 1 == 1) {
                    waiting |= self.neighbours[point] & at[self.rules.barred_by(side) as usize];
                }
                waiting &= !points;
            }
            unplaced &= !points;
            regions.push(at.map(|own| own & points));
        }
        regions
    }

    fn live_cells(&mut self, region: &[u128; 2]) -> Vec<usize> {
        (region[0] | region[1]).cells().collect()
    }

    fn key(&self, region: &[u128; 2]) -> [u128; 2] {
        *region
    }

    fn images(&self, &[left, right]: &[u128; 2], mut visit: impl FnMut([u128; 2], bool)) {
        visit([right, left], true);
    }

    fn size(&self, region: &[u128; 2]) -> u32 {
        (region[0] | region[1]).count_ones()
    }

    fn steps(&self) -> [u64; 2] {
        [15, 30 + 4 * self.neighbours.len() as u64]
    }
}
