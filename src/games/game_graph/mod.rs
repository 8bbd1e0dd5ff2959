//! A token on a game graph.

pub mod board;
pub mod rules;
pub mod text;
