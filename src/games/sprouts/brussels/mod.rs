//! Brussels Sprouts.

pub mod rules;
pub mod text;
