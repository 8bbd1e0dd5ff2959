//! Picture rules laid out for a board of one size, as offsets into bit planes.

use super::shapes::{Shape, ShapeCell, span};
use super::symmetry::{Role, symmetries};
use crate::engines::regions::planes::{Layout, ON_BOARD};
use crate::language::Ending;
use crate::language::pictures::{BoardRules, HOLE, Step};
use crate::solver::Side;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

/// Rules are not laid out if one picture has more cells than this at all its lengths, or they need more comparisons.
const MOST_WORK: usize = 400_000;

/// A plane, at an offset from the first cell of a picture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Probe {
    pub plane: usize,
    pub offset: i32,
}

/// Pieces round a move that forbid it, since it would complete a `never` picture with them.
#[derive(Clone)]
pub struct Veto {
    pub reads: Vec<Probe>,
    /// Whether no move can ever take those pieces away.
    pub is_permanent: bool,
    /// The link between the move and those cells, and the offset of its first cell.
    pub link: (usize, i32),
}

#[derive(Clone)]
pub struct CompiledMove {
    /// Whether Left may make it, and whether Right may.
    pub sides: [bool; 2],
    pub reads: Vec<Probe>,
    /// The offsets of the cells that it changes.
    pub changed: Vec<i32>,
    /// What it puts there, leaving out pieces that have no plane.
    pub writes: Vec<Probe>,
    pub vetoes: Vec<Veto>,
    pub link: usize,
}

#[derive(Clone)]
pub struct Compiled {
    /// Only the pieces that some picture asks about have a plane.
    pub layout: Layout,
    pub moves: Vec<CompiledMove>,
    pub endings: Vec<(Vec<Probe>, Ending)>,
    /// Sets of offsets, the first being 0. The cells of one set belong to one region, wherever that set can matter.
    pub links: Vec<Vec<i32>>,
}

/// Every shape that the rules have on a square board of this side.
fn shapes_of(rules: &BoardRules, longest: usize) -> Option<Vec<(Role, Shape)>> {
    let moves = rules.moves.iter().flat_map(|rule| {
        Side::BOTH.into_iter().filter(|side| side.may_make(rule.owner)).map(|side| (Role::MoveOf(side), &rule.pattern))
    });
    let ranks = rules.endings.iter().chunk_by(|(_, ending)| *ending);
    let endings = ranks
        .into_iter()
        .enumerate()
        .flat_map(|(rank, (ending, lines))| lines.map(move |(pattern, _)| (Role::Ends(ending, rank), pattern)));
    let (mut shapes, mut cells) = (Vec::new(), 0);
    for (role, pattern) in moves.chain(rules.never.iter().map(|pattern| (Role::Never, pattern))).chain(endings) {
        for shape in Shape::all_of(pattern, longest, MOST_WORK)? {
            cells += shape.0.len();
            shapes.push((role, shape));
        }
        if cells > 2 * MOST_WORK {
            return None;
        }
    }
    Some(shapes)
}

/// The cells round a move that would complete a `never` shape, if that lay with its first cell at `corner`.
fn veto_cells(moved: &Shape, never: &Shape, corner: Step) -> Option<Vec<(Step, u8)>> {
    let mut needed = Vec::new();
    for cell in &never.0 {
        let place = [0, 1].map(|axis| corner[axis] + cell.place[axis]);
        match moved.0.iter().find(|own| own.place == place && own.after != ON_BOARD) {
            Some(own) if cell.before != ON_BOARD && cell.before != own.after => return None,
            Some(_) => {}
            None => needed.push((place, cell.before)),
        }
    }
    Some(needed)
}

impl Compiled {
    pub fn new(rules: &BoardRules, [height, width]: [usize; 2]) -> Option<Self> {
        let mut shapes = shapes_of(rules, height.max(width))?;
        let pieces =
            shapes.iter().flat_map(|(_, shape)| &shape.0).map(|cell| cell.before).sorted().dedup().collect_vec();
        // A piece that no picture asks about is as good as a hole.
        for cell in shapes.iter_mut().flat_map(|(_, shape)| &mut shape.0).filter(|cell| !pieces.contains(&cell.after)) {
            cell.after = HOLE;
        }
        let symmetries = symmetries(&shapes, &pieces, rules.is_partizan());
        let fits = |[rows, columns]: [usize; 2]| rows <= height && columns <= width;
        shapes.retain(|(_, shape)| fits(span(shape.places())));
        let stride = width + shapes.iter().map(|(_, shape)| shape.widest_gap()).max().unwrap_or(0);
        let layout = Layout { height, width, stride, pieces, symmetries };
        let mut compiled = Self { layout, moves: Vec::new(), endings: Vec::new(), links: Vec::new() };

        let (mut moves, mut never) = (Vec::<(&Shape, [bool; 2])>::new(), Vec::new());
        let mut places = FxHashMap::default();
        for (role, shape) in &shapes {
            match *role {
                Role::MoveOf(side) => {
                    let place = *places.entry(shape).or_insert(moves.len());
                    moves.resize(moves.len().max(place + 1), (shape, [false; 2]));
                    moves[place].1[side as usize] = true;
                }
                Role::Never => never.push(shape),
                Role::Ends(ending, _) => compiled.endings.push((compiled.reads(shape), ending)),
            }
        }
        let cells = |shapes: &mut dyn Iterator<Item = &Shape>| shapes.map(|shape| shape.0.len().pow(2)).sum::<usize>();
        if cells(&mut moves.iter().map(|(shape, _)| *shape)).saturating_mul(cells(&mut never.iter().copied()))
            > 10 * MOST_WORK
        {
            return None;
        }
        let movable =
            rules.moves.iter().flat_map(|rule| rule.pattern.changes()).map(|(piece, _)| piece).unique().collect_vec();
        let mut links = FxHashMap::default();
        for (shape, sides) in moves {
            compiled.add_move(shape, sides, &never, &movable, &mut links);
        }
        compiled.links = links.into_iter().sorted_by_key(|(_, link)| *link).map(|(offsets, _)| offsets).collect();
        Some(compiled)
    }

    fn probe(&self, place: Step, piece: u8) -> Option<Probe> {
        Some(Probe { plane: self.layout.pieces.binary_search(&piece).ok()?, offset: self.layout.offset(place) })
    }

    fn reads(&self, shape: &Shape) -> Vec<Probe> {
        shape.0.iter().filter_map(|cell| self.probe(cell.place, cell.before)).collect()
    }

    fn add_move(
        &mut self,
        shape: &Shape,
        sides: [bool; 2],
        never: &[&Shape],
        movable: &[u8],
        links: &mut FxHashMap<Vec<i32>, usize>,
    ) {
        let mut link = |offsets: Vec<i32>| {
            let (first, count) = (offsets.iter().copied().min().unwrap_or(0), links.len());
            (*links.entry(offsets.iter().map(|offset| offset - first).sorted().collect()).or_insert(count), first)
        };
        let changes: Vec<&ShapeCell> = shape.0.iter().filter(|cell| cell.changes()).collect();
        let changed = changes.iter().map(|cell| self.layout.offset(cell.place)).collect_vec();
        let overlaps = iproduct!(&changes, never).flat_map(|(own, never)| {
            let alike = never.0.iter().filter(|cell| cell.before == own.after);
            alike.filter_map(|cell| veto_cells(shape, never, [0, 1].map(|axis| own.place[axis] - cell.place[axis])))
        });
        let mut vetoes = Vec::new();
        for cells in overlaps.unique() {
            let [rows, columns] = span(shape.places().chain(cells.iter().map(|(place, _)| *place)));
            if rows <= self.layout.height && columns <= self.layout.width {
                let reads = cells.iter().filter_map(|&(place, piece)| self.probe(place, piece)).collect_vec();
                let link = link(reads.iter().map(|read| read.offset).chain([changed[0]]).collect());
                vetoes.push(Veto {
                    is_permanent: cells.iter().all(|(_, piece)| !movable.contains(piece)),
                    reads,
                    link,
                });
            }
        }
        let reads = self.reads(shape);
        let writes = changes.iter().filter_map(|cell| self.probe(cell.place, cell.after)).collect();
        let (link, _) = link(reads.iter().map(|read| read.offset).collect());
        self.moves.push(CompiledMove { sides, reads, changed, writes, vetoes, link });
    }
}
