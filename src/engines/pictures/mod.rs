//! Runs picture rules: plainly on a grid, which defines them, and on bits for the solver of regions.

mod compiled;
pub mod mirror;
mod packed;
mod plain;
mod shapes;
mod symmetry;
mod termination;

pub use plain::{Changes, ending, is_too_slow, moves, shown};
pub use termination::always_ends;

use super::regions::planes::{BoardBits, StripBits};
use super::regions::{BoardSolver, Convention, solver_of};
use crate::language::pictures::BoardRules;
use compiled::Compiled;
use packed::PackedPictures;

/// A solver for boards of one size, under rules that always end. `None` if the rules are too many to lay out, or tell
/// too many pieces apart.
pub fn solver(rules: &BoardRules, size: [usize; 2], convention: Convention) -> Option<Box<dyn BoardSolver>> {
    let compiled = Compiled::new(rules, size)?;
    Some(match (compiled.layout.bits(), compiled.layout.pieces.len()) {
        (..=64, ..=1) => solver_of(PackedPictures::<u64, 1>::new(compiled), convention),
        (..=64, ..=3) => solver_of(PackedPictures::<u64, 3>::new(compiled), convention),
        (..=128, ..=3) => solver_of(PackedPictures::<u128, 3>::new(compiled), convention),
        (..=128, ..=8) => solver_of(PackedPictures::<u128, 8>::new(compiled), convention),
        (..=448, ..=3) => solver_of(PackedPictures::<StripBits, 3>::new(compiled), convention),
        (..=1088, ..=8) => solver_of(PackedPictures::<BoardBits, 8>::new(compiled), convention),
        _ => return None,
    })
}
