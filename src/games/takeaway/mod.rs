//! Takeaway.

pub mod board;
#[cfg(feature = "gui")]
pub mod panel;
pub mod rules;
pub mod text;
