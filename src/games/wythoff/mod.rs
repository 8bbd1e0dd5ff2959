//! Puppies and Kittens, or Wythoff's game.

pub mod board;
pub mod lattice;
#[cfg(feature = "gui")]
pub mod panel;
pub mod rules;
pub mod text;
