//! Finds the turns and mirror images under which picture rules stay the same, or swap their sides.

use super::shapes::{Shape, ShapeCell};
use crate::engines::regions::planes::{ON_BOARD, Symmetry, turned};
use crate::language::Ending;
use crate::language::pictures::ORIENTATIONS;
use crate::solver::Side;
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// What the rules say of a shape.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    MoveOf(Side),
    Never,
    /// An ending, with its rank among those that disagree with it.
    Ends(Ending, usize),
}

impl Role {
    fn negated(self) -> Self {
        match self {
            Self::MoveOf(side) => Self::MoveOf(side.other()),
            Self::Ends(Ending::WinFor(side), rank) => Self::Ends(Ending::WinFor(side.other()), rank),
            other => other,
        }
    }
}

/// All symmetries but the identity, with those of one orientation together.
/// `pieces` are those that the rules ask about.
pub fn symmetries(shapes: &[(Role, Shape)], pieces: &[u8], is_partizan: bool) -> Vec<Symmetry> {
    let known: FxHashSet<&(Role, Shape)> = shapes.iter().collect();
    let holds = |symmetry: &Symmetry| {
        let [one, other] = symmetry.swapped.map(|plane| pieces.get(plane).copied());
        let renamed = |piece: u8| {
            if Some(piece) == one {
                other
            } else if Some(piece) == other {
                one
            } else {
                None
            }
            .unwrap_or(piece)
        };
        let image = |cell: &ShapeCell| ShapeCell {
            place: turned(cell.place, symmetry.orientation),
            before: renamed(cell.before),
            after: renamed(cell.after),
        };
        shapes.iter().all(|(role, shape)| {
            known.contains(&(
                if symmetry.negates { role.negated() } else { *role },
                Shape::new(shape.0.iter().map(image)),
            ))
        })
    };
    let planes = (0..pieces.len()).filter(|&plane| pieces[plane] != ON_BOARD);
    let swaps = [[0, 0]].into_iter().chain(planes.array_combinations()).collect_vec();
    let found = ORIENTATIONS[..8].iter().flat_map(|&orientation| {
        let keeping = Some(Symmetry { orientation, swapped: [0, 0], negates: false }).filter(holds);
        let negating = swaps.iter().map(|&swapped| Symmetry { orientation, swapped, negates: true });
        keeping.into_iter().chain(negating.take_while(|_| is_partizan).find(holds))
    });
    found.skip(1).collect()
}
