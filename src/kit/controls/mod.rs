//! The controls that several games' panels share.

pub mod heaps;
pub mod lattice;
