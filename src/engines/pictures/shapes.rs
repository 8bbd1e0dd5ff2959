//! A picture in one orientation, with a length chosen for each of its runs.

use crate::engines::regions::planes::{ON_BOARD, turned};
use crate::language::pictures::{Cell, EMPTY, Orientation, Pattern, Step};
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapeCell {
    pub place: Step,
    pub before: u8,
    pub after: u8,
}

impl ShapeCell {
    pub fn changes(&self) -> bool {
        self.before != self.after
    }
}

/// The cells that a picture asks about, row by row, the first of them at the origin.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(pub Vec<ShapeCell>);

/// The rows and the columns that some places span.
pub fn span(places: impl Iterator<Item = Step> + Clone) -> [usize; 2] {
    [0, 1].map(|axis| {
        let ends = places.clone().map(|place| place[axis]).minmax().into_option();
        ends.map_or(0, |(least, most)| (most - least + 1) as usize)
    })
}

impl Shape {
    pub fn new(cells: impl Iterator<Item = ShapeCell>) -> Self {
        let mut cells = cells.sorted().collect_vec();
        let first = cells[0].place;
        cells.iter_mut().for_each(|cell| cell.place = [0, 1].map(|axis| cell.place[axis] - first[axis]));
        Self(cells)
    }

    /// A cell that may hold anything is left out,
    /// unless it makes the picture larger and so must itself be on the board.
    pub fn stretched(pattern: &Pattern, run_lengths: &[usize], orientation: Orientation) -> Self {
        let (mut cells, mut lengths, mut column) = (Vec::new(), run_lengths.iter().copied(), 0);
        for (index, &cell) in pattern.cells.iter().enumerate() {
            let ((before, after), row) = match cell {
                Cell::Piece { before, after } => ((before, after), index / pattern.width),
                Cell::EmptyRun => ((EMPTY, EMPTY), 0),
                Cell::Any | Cell::AnyRun => ((ON_BOARD, ON_BOARD), index / pattern.width),
            };
            if index % pattern.width == 0 {
                column = 0;
            }
            for _ in 0..if cell.is_a_run() { lengths.next().unwrap_or(0) } else { 1 } {
                cells.push(ShapeCell { place: turned([row as i32, column], orientation), before, after });
                column += 1;
            }
        }
        let specific = cells.iter().filter(|cell| cell.before != ON_BOARD);
        if span(specific.clone().map(|cell| cell.place)) == span(cells.iter().map(|cell| cell.place)) {
            Self::new(specific.copied())
        } else {
            Self::new(cells.into_iter())
        }
    }

    /// All shapes of a picture that are no longer than `longest`. `None` if they have more than `most_cells` in all.
    pub fn all_of(pattern: &Pattern, longest: usize, most_cells: usize) -> Option<Vec<Self>> {
        let Some(spare) = (longest + pattern.runs()).checked_sub(pattern.width) else { return Some(Vec::new()) };
        let (mut shapes, mut cells) = (Vec::new(), 0);
        for lengths in (0..pattern.runs()).map(|_| 0..=spare).multi_cartesian_product() {
            cells += pattern.cells.len() + lengths.iter().sum::<usize>();
            if cells > most_cells {
                return None;
            } else if lengths.iter().sum::<usize>() <= spare {
                shapes
                    .extend(pattern.orientations().map(|orientation| Self::stretched(pattern, &lengths, orientation)));
            }
        }
        Some(shapes.into_iter().unique().collect())
    }

    pub fn places(&self) -> impl Iterator<Item = Step> + Clone {
        self.0.iter().map(|cell| cell.place)
    }

    /// The most columns from one of its cells to the next that lies further right.
    pub fn widest_gap(&self) -> usize {
        let columns = self.places().map(|[_, column]| column).sorted();
        columns.tuple_windows().map(|(left, right)| (right - left) as usize).max().unwrap_or(0)
    }
}
