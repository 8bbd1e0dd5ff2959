//! The user's own rules.

pub mod board;
#[cfg(feature = "gui")]
pub mod editor;
pub mod examples;
#[cfg(feature = "gui")]
pub mod panel;
pub mod rules;
pub mod text;
