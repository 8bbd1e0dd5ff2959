//! Reads and writes Fibonacci Nim as text, and puts its moves into words.

use super::rules::{Fibonacci, LimitedHeap};
use crate::kit::heaps::Take;
use crate::kit::{Entry, Notation};
use crate::text::{Reader, TextError};

impl Notation for Fibonacci {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, LimitedHeap), TextError> {
        let start = reader.here();
        match reader.numbers("a heap size")?[..] {
            [size] => Ok((Self, LimitedHeap::fresh(size))),
            [size, most] => Ok((Self, LimitedHeap::new(size, most))),
            _ => {
                Err(reader
                    .mistake(reader.since(start), "there is one heap, and after it the most that may be taken now"))
            }
        }
    }

    fn position_text(&self, at: &LimitedHeap) -> String {
        if *at == LimitedHeap::fresh(at.size) { at.size.to_string() } else { format!("{},{}", at.size, at.most) }
    }

    fn move_text(&self, at: &LimitedHeap, take: &Take) -> String {
        take.text(&[at.size])
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        "First take any number, but not all. Then take at most twice the last take.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, LimitedHeap) {
        (Self, LimitedHeap::new(random.u64(0..=40), random.u64(0..=30)))
    }
}
