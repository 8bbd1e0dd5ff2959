//! Moore's Nim.

pub mod board;
pub mod rules;
pub mod text;
