//! Which part of a lattice is in view. Far out, a float cannot tell cells apart, so the view is
//! held as a whole corner and everything is measured from there.

use crate::figure::{Point, Rect};
use crate::solver::Region;
use crate::text::LARGEST;

const FEWEST_CELLS: f64 = 6.0;
const MOST_CELLS: f64 = Viewport::MOST_CELLS as f64;
const USUAL_CELLS: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The cell in the bottom left corner.
    pub corner: [u64; 2],
    /// The share of that cell which lies outside the view.
    pub hidden: [f64; 2],
    /// Cells along the shorter side of the view.
    pub cells: f64,
}

impl Viewport {
    pub const MOST_CELLS: u64 = 4_000_000;

    pub fn shows_origin(self) -> bool {
        self.corner == [0, 0] && self.hidden.iter().all(|&share| share < 1e-6)
    }

    /// The nearest viewport that is sure to show no pile of `limit` or more.
    pub fn below(self, limit: u64) -> Self {
        let cells = self.cells.min(limit as f64);
        let last = limit - cells as u64;
        let hidden = [0, 1].map(|axis| if self.corner[axis] < last { self.hidden[axis] } else { 0.0 });
        Self { corner: self.corner.map(|corner| corner.min(last)), hidden, cells }
    }

    pub fn from_origin(cells: f64) -> Self {
        Self { corner: [0, 0], hidden: [0.0; 2], cells: cells.clamp(FEWEST_CELLS, MOST_CELLS) }
    }

    /// Shows all of a game that begins at `start`, or if that is too much, the surroundings of `now`.
    /// With `snugly`, it uses as few cells as will do, which suits presenting.
    pub fn fitting(start: [u64; 2], now: [u64; 2], snugly: bool) -> Self {
        let longest = start[0].max(start[1]) as f64;
        let cells = if snugly { (longest + 1.0).max(11.0) } else { (longest * 1.1 + 2.0).ceil().max(USUAL_CELLS) };
        if cells > MOST_CELLS { Self::around(now) } else { Self::from_origin(cells) }
    }

    /// Rounds the viewport to whole cells, as a lesson file keeps it.
    pub fn rounded(self) -> Self {
        let corner = [0, 1].map(|axis| (self.corner[axis] + self.hidden[axis].round() as u64).min(LARGEST));
        Self { corner, ..Self::from_origin(self.cells.round()) }
    }

    pub fn around(point: [u64; 2]) -> Self {
        Self { corner: point.map(|pile| pile.saturating_sub(USUAL_CELLS as u64 / 2)), ..Self::from_origin(USUAL_CELLS) }
    }
}

/// A viewport laid on a rectangle of the figure.
#[derive(Clone, Copy)]
pub struct Plane {
    pub viewport: Viewport,
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f64,
}

impl Plane {
    pub fn new(viewport: Viewport, rect: Rect) -> Self {
        Self { viewport, rect, cell: rect.size().min_side().max(1.0) / viewport.cells }
    }

    pub fn centre(&self, point: [u64; 2]) -> Point {
        let cells = |axis: usize| {
            (i128::from(point[axis]) - i128::from(self.viewport.corner[axis])) as f64 + 0.5 - self.viewport.hidden[axis]
        };
        Point::new(self.rect.x0 + cells(0) * self.cell, self.rect.y1 - cells(1) * self.cell)
    }

    /// The cell under a point of the figure, and how far into it the point lies.
    fn locate(&self, at: Point) -> [(u64, f64); 2] {
        let from_corner = [at.x - self.rect.x0, self.rect.y1 - at.y];
        [0, 1].map(|axis| {
            let cells = from_corner[axis] / self.cell + self.viewport.hidden[axis];
            match u64::try_from(i128::from(self.viewport.corner[axis]) + cells.floor() as i128) {
                Ok(cell) => (cell.min(LARGEST), cells - cells.floor()),
                Err(_) => (0, 0.0),
            }
        })
    }

    pub fn cell_at(&self, at: Point) -> [u64; 2] {
        self.locate(at).map(|(cell, _)| cell)
    }

    /// The cell under the point of the view that is nearest to `at`.
    pub fn cell_in_view(&self, at: Point) -> [u64; 2] {
        let inner = self.rect.inset(-(self.cell / 2.0).min(0.01));
        self.cell_at(Point::new(at.x.max(inner.x0).min(inner.x1), at.y.max(inner.y0).min(inner.y1)))
    }

    /// The viewport in which this part of the figure fills the view, with at most `most_cells` on its shorter side.
    pub fn zoomed_to(&self, rect: Rect, most_cells: f64) -> Viewport {
        let wanted = self.viewport.cells * (rect.width() / self.rect.width()).max(rect.height() / self.rect.height());
        let cells = wanted.clamp(FEWEST_CELLS, most_cells.clamp(FEWEST_CELLS, MOST_CELLS));
        if cells != wanted && cells == self.viewport.cells && (wanted / cells - 1.0).abs() > 1e-4 {
            // Zooming on at the limit must not creep sideways.
            return self.viewport;
        }
        let corner = self.locate(Point::new(rect.x0, rect.y1));
        Viewport { corner: corner.map(|(cell, _)| cell), hidden: corner.map(|(_, share)| share), cells }
    }

    /// Cuts the view off after this many cells across and up.
    pub fn crop(&mut self, [across, up]: [f64; 2]) {
        self.rect.x1 = self.rect.x1.min(self.rect.x0 + across * self.cell);
        self.rect.y0 = self.rect.y0.max(self.rect.y1 - up * self.cell);
    }

    /// The cells in view, in blocks of at least this many points a side.
    pub fn region(&self, least_block: f64) -> Region {
        let stride = ((least_block / self.cell - 1e-9).ceil() as u64).max(1);
        let far = self.cell_in_view(Point::new(self.rect.x1, self.rect.y0));
        // Blocks keep their places while the view is panned, so that nothing shimmers.
        let side = |axis: usize| self.viewport.corner[axis] / stride * stride..far[axis] + 1;
        Region { x: side(0), y: side(1), stride }
    }

    /// The bottom left corner of a region's first cell.
    pub fn corner_of(&self, region: &Region) -> Point {
        self.centre([region.x.start, region.y.start]) + (-self.cell / 2.0, self.cell / 2.0)
    }

    pub fn shows(&self, point: [u64; 2]) -> bool {
        self.rect.inflate(self.cell / 2.0, self.cell / 2.0).contains(self.centre(point))
    }
}
