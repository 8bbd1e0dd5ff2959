//! Fibonacci Nim.

pub mod board;
pub mod rules;
pub mod text;
