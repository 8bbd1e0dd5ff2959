//! Other games on the lattice.

pub mod board;
pub mod rules;
pub mod text;
