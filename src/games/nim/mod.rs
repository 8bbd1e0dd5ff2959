//! Nim.

pub mod board;
pub mod fibonacci;
pub mod moore;
#[cfg(feature = "gui")]
pub mod panel;
pub mod rules;
pub mod text;
