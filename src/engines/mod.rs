//! Fast methods for whole families of rules. They know no board and no game text.

pub mod pictures;
pub mod rays_and_steps;
pub mod regions;
pub mod subtraction;
pub mod take_and_break;
#[cfg(test)]
mod tests;
pub mod value_set;
