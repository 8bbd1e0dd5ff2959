//! Kayles and the other games in which rows split.

pub mod board;
#[cfg(feature = "gui")]
pub mod panel;
pub mod rules;
pub mod text;
