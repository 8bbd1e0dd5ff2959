//! Mirror strategies: on a symmetric board, the second player wins by answering each move with its image.
//!
//! That works if no move can spoil its own image, either by changing a cell that the image needs, or by making a
//! `never` picture together with it. The game must end, and be decided by the last move in normal play.

use super::shapes::Shape;
use crate::engines::regions::planes::ON_BOARD;
use crate::language::pictures::{BoardRules, Cell, Grid, HOLE, Pattern};
use crate::solver::Side;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// No mirror is looked for if the pictures, laid everywhere on the board, have more cells than this.
const MOST_CELLS: usize = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    HalfTurn,
    LeftToRight,
    TopToBottom,
    /// In the diagonal from the top left corner.
    Diagonal,
    OtherDiagonal,
}

impl Symmetry {
    const ALL: [Self; 5] = [Self::HalfTurn, Self::LeftToRight, Self::TopToBottom, Self::Diagonal, Self::OtherDiagonal];

    fn fits(self, [height, width]: [usize; 2]) -> bool {
        height == width || !matches!(self, Self::Diagonal | Self::OtherDiagonal)
    }

    pub fn image(self, cell: usize, [height, width]: [usize; 2]) -> usize {
        let (row, column) = (cell / width, cell % width);
        let (far_row, far_column) = (height - 1 - row, width - 1 - column);
        let [row, column] = match self {
            Self::HalfTurn => [far_row, far_column],
            Self::LeftToRight => [row, far_column],
            Self::TopToBottom => [far_row, column],
            Self::Diagonal => [column, row],
            Self::OtherDiagonal => [far_column, far_row],
        };
        row * width + column
    }
}

/// A symmetry that keeps the rules, once it also swaps the sides, where they differ, and these two pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    pub symmetry: Symmetry,
    swapped: [u8; 2],
}

impl Mirror {
    fn piece(self, piece: u8) -> u8 {
        self.swapped.iter().position(|&own| own == piece).map_or(piece, |index| self.swapped[1 - index])
    }
}

/// A cell, the piece that a picture wants there, and the piece that it leaves.
type Demand = (u16, u8, u8);
/// A picture at one place on the board, with its cells in order.
type Placement = SmallVec<[Demand; 4]>;

/// A move that spoils its own image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The cells that the move changes.
    pub cells: Vec<usize>,
    /// Whether the two would make a forbidden picture. If not, they need the same cell.
    pub is_forbidden: bool,
}

/// The rules laid out on a board of one size. A piece that no picture asks about counts as a hole.
pub struct Mirrors {
    size: [usize; 2],
    is_asked_about: [bool; 256],
    is_permanent: [bool; 256],
    moves: Vec<(Placement, Side)>,
    nevers: Vec<Placement>,
    /// For each cell, the indices of the `nevers` that lie on it.
    nevers_on: Vec<Vec<u32>>,
    mirrors: Vec<Mirror>,
}

fn changed(placement: &Placement) -> impl Iterator<Item = usize> + Clone {
    placement.iter().filter(|(_, before, after)| before != after).map(|&(cell, ..)| cell.into())
}

/// What a move leaves on a cell, if it looks at that cell.
fn left_by(placement: &Placement, cell: u16) -> Option<u8> {
    placement.iter().find(|demand| demand.0 == cell).map(|&(.., after)| after)
}

impl Mirrors {
    /// The rules must always end.
    /// `None` if anything but the last move decides the game, or they are too many to lay out.
    pub fn new(rules: &BoardRules, size @ [height, width]: [usize; 2]) -> Option<Self> {
        if !rules.endings.is_empty() || rules.ends_in_its_own_way() {
            return None;
        }
        let (mut is_asked_about, mut is_permanent) = ([false; 256], [true; 256]);
        for cell in rules.patterns().flat_map(|pattern| &pattern.cells) {
            match *cell {
                Cell::Piece { before, after } => {
                    is_asked_about[usize::from(before)] = true;
                    is_permanent[usize::from(before)] &= before == after;
                }
                Cell::EmptyRun => is_asked_about[usize::from(crate::language::pictures::EMPTY)] = true,
                Cell::Any | Cell::AnyRun => {}
            }
        }
        // With holes in its pictures, a game can tell them from other pieces.
        if is_asked_about[usize::from(HOLE)] {
            is_asked_about = [true; 256];
        }
        let (board, mut cells_left) = (Grid::from_fn(height, width, |_, _| HOLE), MOST_CELLS);
        let seen = |piece: u8| if is_asked_about[usize::from(piece)] { piece } else { HOLE };
        let mut laid = |pattern: &Pattern| -> Option<Vec<Placement>> {
            let shapes = Shape::all_of(pattern, height.max(width), MOST_CELLS)?;
            cells_left = cells_left.checked_sub(shapes.iter().map(|shape| shape.0.len() * height * width).sum())?;
            let at = |(Shape(cells), first): (&Shape, usize)| {
                let place = |step: [i32; 2]| board.cell_at([0, 1].map(|axis| board.place_of(first)[axis] + step[axis]));
                let cells = cells.iter().map(|cell| Some((place(cell.place)? as u16, cell.before, cell.after)));
                let wanted = cells.collect::<Option<Placement>>()?.into_iter().filter(|demand| demand.1 != ON_BOARD);
                Some(wanted.map(|(cell, before, after)| (cell, before, seen(after))).collect())
            };
            Some(iproduct!(&shapes, 0..height * width).filter_map(at).collect())
        };
        let mut moves = Vec::new();
        for rule in &rules.moves {
            let sides = Side::BOTH.into_iter().filter(|side| side.may_make(rule.owner)).collect_vec();
            moves.extend(iproduct!(laid(&rule.pattern)?, sides));
        }
        let nevers = rules.never.iter().map(laid).collect::<Option<Vec<_>>>()?.concat();
        let mut nevers_on = vec![Vec::new(); height * width];
        for (index, never) in (0..).zip(&nevers) {
            never.iter().for_each(|&(cell, ..)| nevers_on[usize::from(cell)].push(index));
        }
        let mut laid_out = Self { size, is_asked_about, is_permanent, moves, nevers, nevers_on, mirrors: Vec::new() };
        laid_out.mirrors = laid_out.mirrors_of_the_rules(rules.pieces());
        Some(laid_out)
    }

    fn image(&self, placement: &Placement, mirror: Mirror) -> Placement {
        let image = |&(cell, before, after): &Demand| {
            (mirror.symmetry.image(cell.into(), self.size) as u16, mirror.piece(before), mirror.piece(after))
        };
        let mut cells: Placement = placement.iter().map(image).collect();
        cells.sort_unstable();
        cells
    }

    fn mirrors_of_the_rules(&self, pieces: Vec<u8>) -> Vec<Mirror> {
        let moves: FxHashSet<(&Placement, Side)> =
            self.moves.iter().map(|(placement, side)| (placement, *side)).collect();
        let nevers: FxHashSet<&Placement> = self.nevers.iter().collect();
        let keeps_the_rules = |&mirror: &Mirror| {
            moves.iter().all(|(placement, side)| moves.contains(&(&self.image(placement, mirror), side.other())))
                && nevers.iter().all(|never| nevers.contains(&self.image(never, mirror)))
        };
        let pieces = pieces.into_iter().filter(|&piece| self.is_asked_about[usize::from(piece)]);
        let swaps = [[HOLE; 2]].into_iter().chain(pieces.array_combinations()).collect_vec();
        let symmetries = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.fits(self.size));
        iproduct!(symmetries, swaps)
            .map(|(symmetry, swapped)| Mirror { symmetry, swapped })
            .filter(keeps_the_rules)
            .collect()
    }

    pub fn steps_to_lay_out(&self) -> u64 {
        20_000 + 9 * self.steps_for_a_flaw()
    }

    pub fn steps_for_a_flaw(&self) -> u64 {
        100 * (5 + self.moves.len() + self.nevers.len()) as u64
    }

    pub fn has_any(&self) -> bool {
        !self.mirrors.is_empty()
    }

    fn piece_at(&self, grid: &Grid, cell: usize) -> u8 {
        Some(grid.cells()[cell]).filter(|&piece| self.is_asked_about[usize::from(piece)]).unwrap_or(HOLE)
    }

    /// The mirrors that keep the rules and this position.
    pub fn keeping<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Mirror> + 'a {
        self.mirrors.iter().copied().filter(move |mirror| {
            let has_its_image = |cell: usize| {
                self.piece_at(grid, mirror.symmetry.image(cell, self.size)) == mirror.piece(self.piece_at(grid, cell))
            };
            (0..grid.cells().len()).all(has_its_image)
        })
    }

    /// The moves that may yet be made from here, and the pieces that each cell may yet hold.
    /// It errs only towards too many.
    fn possible(&self, grid: &Grid) -> (Vec<&Placement>, Vec<u128>) {
        let is_forbidden_for_good = |placement: &Placement| {
            let is_there = |&(cell, piece, _): &Demand| match left_by(placement, cell) {
                Some(left) => left == piece,
                None => self.piece_at(grid, cell.into()) == piece && self.is_permanent[usize::from(piece)],
            };
            self.nevers_under(placement).any(|never| never.iter().all(is_there))
        };
        let mut pieces = (0..grid.cells().len()).map(|cell| 1u128 << self.piece_at(grid, cell)).collect_vec();
        let mut waiting = self.moves.iter().map(|(placement, _)| placement).collect_vec();
        let mut live = Vec::new();
        loop {
            let before = waiting.len();
            waiting.retain(|&placement| {
                let is_ready = placement.iter().all(|&(cell, piece, _)| pieces[usize::from(cell)] >> piece & 1 == 1);
                if is_ready && !is_forbidden_for_good(placement) {
                    placement.iter().for_each(|&(cell, _, piece)| pieces[usize::from(cell)] |= 1 << piece);
                    live.push(placement);
                }
                !is_ready
            });
            if waiting.len() == before {
                return (live, pieces);
            }
        }
    }

    /// The `never` pictures that lie on a cell which the move changes.
    fn nevers_under<'a>(&'a self, placement: &'a Placement) -> impl Iterator<Item = &'a Placement> {
        changed(placement).flat_map(|cell| &self.nevers_on[cell]).map(|&index| &self.nevers[index as usize])
    }

    /// A move that may spoil its image, now or later. The mirror must keep the position.
    pub fn flaw(&self, grid: &Grid, mirror: Mirror) -> Option<Flaw> {
        let (live, pieces) = self.possible(grid);
        live.into_iter().find_map(|placement| {
            let image = self.image(placement, mirror);
            let overlaps = changed(placement).any(|cell| left_by(&image, cell as u16).is_some());
            let may_be_there = |&(cell, piece, _): &Demand| match left_by(placement, cell).or(left_by(&image, cell)) {
                Some(left) => left == piece,
                None => pieces[usize::from(cell)] >> piece & 1 == 1,
            };
            let needs_both = |never: &&Placement| changed(&image).any(|cell| left_by(never, cell as u16).is_some());
            let is_forbidden =
                || self.nevers_under(placement).filter(needs_both).any(|never| never.iter().all(may_be_there));
            (overlaps || is_forbidden()).then(|| Flaw { cells: changed(placement).collect(), is_forbidden: !overlaps })
        })
    }

    /// The mirror by which the second player wins from here.
    pub fn winning(&self, grid: &Grid) -> Option<Mirror> {
        self.keeping(grid).find(|&mirror| self.flaw(grid, mirror).is_none())
    }
}
