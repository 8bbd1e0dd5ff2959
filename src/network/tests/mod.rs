//! The tests of `network`.

mod formats;
mod strictness;
