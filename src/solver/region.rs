//! A rectangular part of a game's table of positions.

use std::ops::Range;

/// A rectangle of a table, cut into square blocks so that a far view costs no more than a near one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub x: Range<u64>,
    pub y: Range<u64>,
    /// The side of a block, in cells.
    pub stride: u64,
}

impl Region {
    /// The region with every cell a block of its own.
    pub fn exact(x: Range<u64>, y: Range<u64>) -> Self {
        Self { x, y, stride: 1 }
    }

    /// The range of heaps, if the region lies in row 0, is not empty and has a stride of 1.
    pub fn as_row(&self) -> Option<Range<u64>> {
        (self.stride == 1 && self.y == (0..1) && !self.x.is_empty()).then(|| self.x.clone())
    }

    /// The number of blocks horizontally and vertically.
    pub fn blocks(&self) -> [u64; 2] {
        [&self.x, &self.y].map(|side| side.end.saturating_sub(side.start).div_ceil(self.stride))
    }

    pub fn block_count(&self) -> u64 {
        let [across, up] = self.blocks();
        across.saturating_mul(up)
    }

    pub fn contains(&self, [x, y]: [u64; 2]) -> bool {
        self.x.contains(&x) && self.y.contains(&y)
    }

    /// The first cell of each block, row by row from the bottom.
    pub fn corners(&self) -> impl Iterator<Item = [u64; 2]> + use<> {
        let ([across, up], x, y, stride) = (self.blocks(), self.x.start, self.y.start, self.stride);
        (0..up).flat_map(move |j| (0..across).map(move |i| [x + i * stride, y + j * stride]))
    }
}
