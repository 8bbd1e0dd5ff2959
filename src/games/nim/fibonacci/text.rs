//! Fibonacci Nim: game text, and moves in words.

use super::rules::{Fibonacci, Pile};
use crate::kit::Entry;
use crate::kit::Notation;
use crate::kit::heaps::Take;
use crate::text::{Reader, TextError};

impl Notation for Fibonacci {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Pile), TextError> {
        let start = reader.here();
        match reader.numbers("a heap size")?[..] {
            [size] => Ok((Self, Pile::fresh(size))),
            [size, most] => Ok((Self, Pile::new(size, most))),
            _ => {
                Err(reader
                    .mistake(reader.since(start), "there is one heap, and after it the most that may be taken now"))
            }
        }
    }

    fn position_text(&self, at: &Pile) -> String {
        if *at == Pile::fresh(at.size) { at.size.to_string() } else { format!("{},{}", at.size, at.most) }
    }

    fn move_text(&self, at: &Pile, take: &Take) -> String {
        take.text(&[at.size])
    }

    fn how_to_play(&self) -> String {
        "First take any number, but not all. Then take at most twice the last take.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Pile) {
        (Self, Pile::new(random.u64(0..=40), random.u64(0..=30)))
    }
}
