//! The tests of `session`.

mod play;
mod stepping;
