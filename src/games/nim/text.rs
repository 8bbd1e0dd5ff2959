//! Reads and writes Nim as text, and puts its moves into words.

use super::rules::Nim;
use crate::kit::heaps::{self, Heaps, Take};
use crate::kit::{Entry, Notation};
use crate::text::{Reader, TextError, joined};

impl Notation for Nim {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Heaps), TextError> {
        Ok((Self, heaps::read(reader)?))
    }

    fn position_text(&self, at: &Heaps) -> String {
        joined(at, ",")
    }

    fn move_text(&self, at: &Heaps, take: &Take) -> String {
        take.text(at)
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        "Take as many berries as you like, but all from one heap.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Heaps) {
        let largest = if random.bool() { 2 } else { 7 };
        (Self, heaps::sample(random, 4, largest))
    }
}
