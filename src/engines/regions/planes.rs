//! A position as one set of cells for each kind of piece, and the geometry of those sets.

use crate::language::pictures::{Grid, Orientation, Step};
use num_traits::PrimInt;
use smallvec::SmallVec;
use std::hash::Hash;

/// A set of cells, a bit for each.
pub trait Bits: PrimInt + Hash + Send + Sync + 'static {
    #[inline]
    fn cell(index: usize) -> Self {
        Self::one() << index
    }

    /// Moves every cell on by `offset`, which may be negative.
    #[inline]
    fn shifted(self, offset: i32) -> Self {
        if offset >= 0 { self << offset as usize } else { self >> -offset as usize }
    }

    #[inline]
    fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (!self.is_zero()).then(|| self.trailing_zeros() as usize)?;
            self = self & (self - Self::one());
            Some(index)
        })
    }
}

impl<B: PrimInt + Hash + Send + Sync + 'static> Bits for B {}

/// Enough bits for the longest strip, and for the largest board.
pub type StripBits = bnum::BUint<7>;
pub type BoardBits = bnum::BUint<17>;

/// Stands for every cell of the board, whatever it holds.
pub const ON_BOARD: u8 = b'?';

#[inline]
pub fn union<B: Bits>(planes: &[B]) -> B {
    planes.iter().fold(B::zero(), |all, &plane| all | plane)
}

/// Shifts all planes so that the first cell is bit 0.
#[inline]
pub fn at_origin<B: Bits, const N: usize>(planes: &[B; N]) -> [B; N] {
    let all = union(planes);
    if all.is_zero() { *planes } else { planes.map(|plane| plane >> all.trailing_zeros() as usize) }
}

pub fn turned([row, column]: Step, [along, down]: Orientation) -> Step {
    [0, 1].map(|axis| column * along[axis] + row * down[axis])
}

/// A way to turn or mirror a position that keeps its game, or gives its negative.
#[derive(Clone, Copy)]
pub struct Symmetry {
    pub orientation: Orientation,
    /// Two planes that change places. They may be the same.
    pub swapped: [usize; 2],
    pub negates: bool,
}

/// Lays rows one after another in the bits, with unused bits between them so that no move runs from one to the next.
#[derive(Clone)]
pub struct Layout {
    pub height: usize,
    pub width: usize,
    /// The bits from a cell to the one below it.
    pub stride: usize,
    /// The piece of each plane.
    pub pieces: Vec<u8>,
    pub symmetries: Vec<Symmetry>,
}

impl Layout {
    pub fn bits(&self) -> usize {
        (self.height - 1) * self.stride + self.width
    }

    pub fn offset(&self, [rows, columns]: Step) -> i32 {
        rows * self.stride as i32 + columns
    }

    pub fn packed<B: Bits, const N: usize>(&self, grid: &Grid) -> [B; N] {
        let mut planes = [B::zero(); N];
        for (plane, &piece) in planes.iter_mut().zip(&self.pieces) {
            let held = (0..grid.cells().len()).filter(|&cell| piece == ON_BOARD || grid.cells()[cell] == piece);
            *plane = held.fold(B::zero(), |bits, cell| bits | B::cell(self.offset(grid.place_of(cell)) as usize));
        }
        planes
    }

    /// The cells of a set, as a [`Grid`] numbers them.
    pub fn grid_cells<B: Bits>(&self, bits: B) -> Vec<usize> {
        bits.cells().map(|bit| bit / self.stride * self.width + bit % self.stride).collect()
    }

    /// See [`super::Packed::images`]. An image that would not fit on the board is left out.
    pub fn images<B: Bits, const N: usize>(&self, planes: &[B; N], mut visit: impl FnMut([B; N], bool)) {
        let mut cells = SmallVec::<[(usize, Step); 32]>::new();
        let (mut least, mut most, stride) = ([i32::MAX; 2], [0; 2], self.stride as u32);
        for (plane, bits) in planes.iter().enumerate() {
            for bit in bits.cells() {
                let place = [bit as u32 / stride, bit as u32 % stride].map(|number| number as i32);
                (least, most) =
                    ([0, 1].map(|axis| least[axis].min(place[axis])), [0, 1].map(|axis| most[axis].max(place[axis])));
                cells.push((plane, place));
            }
        }
        if cells.is_empty() {
            return;
        }
        let mut latest: Option<(Orientation, [B; N])> = None;
        for &Symmetry { orientation, swapped: [one, other], negates } in &self.symmetries {
            let [from, to] = [least, most].map(|corner| turned(corner, orientation));
            if from[0].abs_diff(to[0]) as usize >= self.height || from[1].abs_diff(to[1]) as usize >= self.width {
                continue;
            }
            let mut image = latest.filter(|(known, _)| *known == orientation).map_or_else(
                || {
                    let origin = self.offset([0, 1].map(|axis| from[axis].min(to[axis])));
                    let ([along, down], mut image) = (orientation.map(|step| self.offset(step)), [B::zero(); N]);
                    for &(plane, [row, column]) in &cells {
                        image[plane] = image[plane] | B::cell((column * along + row * down - origin) as usize);
                    }
                    at_origin(&image)
                },
                |(_, image)| image,
            );
            latest = Some((orientation, image));
            image.swap(one, other);
            visit(image, negates);
        }
    }
}
