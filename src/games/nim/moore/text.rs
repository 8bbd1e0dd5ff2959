//! Reads and writes Moore's Nim as text, and puts its moves into words.

use super::rules::{Moore, Takes};
use crate::kit::heaps::{self, Heaps};
use crate::kit::{Entry, Notation};
use crate::text::{Reader, TextError, joined, listed};

impl Notation for Moore {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Heaps), TextError> {
        if !reader.eat('(') {
            return Err(reader.expected("the most heaps that a move may take from, as in `moore(2)`"));
        }
        let start = reader.here();
        let most_heaps = reader.number("the most heaps that a move may take from")?;
        if most_heaps == 0 {
            return Err(reader.mistake(reader.since(start), "a move must take from at least 1 heap"));
        }
        reader.close_bracket()?;
        Ok((Self(most_heaps), heaps::read(reader)?))
    }

    fn options_text(&self, _: &Heaps) -> String {
        format!("({})", self.0)
    }

    fn position_text(&self, at: &Heaps) -> String {
        joined(at, ",")
    }

    fn move_text(&self, _: &Heaps, takes: &Takes) -> String {
        format!(
            "take {}",
            listed(takes.0.iter().map(|take| format!("{} from heap {}", take.count, take.heap + 1)), "and")
        )
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        match self.0 {
            1 => "Take as many berries as you like, but all from one heap.".into(),
            most => format!("Take as many berries as you like, from up to {most} heaps at once."),
        }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Heaps) {
        let largest = if random.bool() { 2 } else { 5 };
        (Self(random.u64(1..=3)), heaps::sample(random, 4, largest))
    }
}
