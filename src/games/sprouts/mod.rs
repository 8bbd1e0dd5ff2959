//! Sprouts.

pub mod board;
pub mod brussels;
#[cfg(feature = "gui")]
pub mod panel;
pub mod rules;
pub mod text;
