//! Reads and writes Wythoff's game as text, and puts its moves into words.

use super::rules::Wythoff;
use crate::engines::rays_and_steps::{PileTake, Piles};
use crate::kit::{Entry, Notation};
use crate::language::Axes;
use crate::text::{Reader, TextError, counted, joined};

/// Reads the `(2)` of `wythoff(2)`, if it is there. A position in brackets has two numbers, and is left unread.
pub fn read_diagonal_width(reader: &mut Reader) -> Option<u64> {
    let mut ahead = reader.clone();
    if !ahead.eat('(') {
        return None;
    }
    let width = ahead.number("").ok()?;
    if !ahead.eat(')') {
        return None;
    }
    *reader = ahead;
    Some(width)
}

/// Whether the text after the name means this game. Any width but 1 belongs to the lattice variant.
pub fn answers_to(options: &Reader) -> bool {
    read_diagonal_width(&mut options.clone()).is_none_or(|width| width == 1)
}

impl Notation for Wythoff {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Piles), TextError> {
        read_diagonal_width(reader);
        let start = reader.here();
        let piles = reader.numbers("a pile size")?;
        let cause = "there are two piles: kittens, then puppies";
        match piles[..] {
            [_] if !reader.at_end_of_part() => Err(reader.expected("`,` and the number of puppies")),
            [kittens, puppies] => Ok((Self, [kittens, puppies])),
            _ => Err(reader.mistake(reader.since(start), cause)),
        }
    }

    fn axes(&self) -> Axes {
        Axes { aliases: &["kittens", "puppies"], ..Axes::named(super::ENTRY.axes) }
    }

    fn position_text(&self, at: &Piles) -> String {
        joined(at, ",")
    }

    fn position_name(&self, at: &Piles) -> String {
        format!("({}, {})", at[0], at[1])
    }

    fn move_text(&self, _: &Piles, taken: &PileTake) -> String {
        match taken.0 {
            [kittens, 0] => format!("take {}", counted(kittens, "kitten", "kittens")),
            [0, puppies] => format!("take {}", counted(puppies, "puppy", "puppies")),
            [each, _] => format!("take {each} of each"),
        }
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        "Take any number of kittens, or of puppies, or the same number of both.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Piles) {
        let largest = if random.bool() { 4 } else { 16 };
        (Self, [random.u64(0..=largest), random.u64(0..=largest)])
    }
}
