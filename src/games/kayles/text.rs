//! Reads and writes Kayles and its relatives as text, and puts their moves into words.

use crate::engines::take_and_break::{Break, Code, TakeAndBreak};
use crate::kit::heaps::{self, Heaps};
use crate::kit::{Entry, Notation};
use crate::text::{Reader, TextError, joined};

impl Notation for TakeAndBreak {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Heaps), TextError> {
        let rules = match name {
            "kayles" => Self::Kayles,
            "dawson" | "dawson chess" => Self::Dawson,
            "dawson kayles" => Self::Octal(Code::dawsons_kayles()),
            "grundy" => Self::Grundy,
            "lasker" | "lasker nim" => Self::Lasker,
            _ => Self::Octal(Code::read(reader)?),
        };
        Ok((rules, heaps::read(reader)?))
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Kayles => "kayles",
            Self::Dawson => "dawson",
            Self::Octal(_) => "octal",
            Self::Grundy => "grundy",
            Self::Lasker => "lasker",
        }
    }

    fn options_text(&self, _: &Heaps) -> String {
        if let Self::Octal(code) = self { format!("({code})") } else { String::new() }
    }

    fn position_text(&self, at: &Heaps) -> String {
        joined(at, ",")
    }

    fn move_text(&self, at: &Heaps, chosen: &Break) -> String {
        let ([left, right], first) = (chosen.sides(at[chosen.heap]), chosen.left + 1);
        let row = format!("row {}", chosen.heap + 1);
        let of_row = if at.len() > 1 { format!(" of {row}") } else { String::new() };
        match chosen.taken {
            0 if at.len() > 1 => format!("split {row} into {left} and {right}"),
            0 => format!("split into {left} and {right}"),
            1 => format!("take pin {first}{of_row}"),
            2 => format!("take pins {first} and {}{of_row}", first + 1),
            taken => format!("take pins {first} to {}{of_row}", left + taken),
        }
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        match self {
            Self::Kayles => "Knock down one pin, or two that stand side by side.".into(),
            Self::Dawson => "Knock down a pin, and with it the pins that stand next to it.".into(),
            Self::Octal(code) => code.in_words(),
            Self::Grundy => "Split one row into two rows of different lengths.".into(),
            Self::Lasker => "Take any number of pins from the end of one row, or split a row in two.".into(),
        }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Heaps) {
        let digits = [4 * random.u8(0..2), random.u8(0..8), random.u8(0..8), random.u8(0..8)];
        let rules = match random.u8(0..8) {
            0 => Self::Dawson,
            1 => Self::Grundy,
            2 => Self::Lasker,
            3 => Self::Kayles,
            _ => Code::new(&digits).map_or(Self::Kayles, Self::Octal),
        };
        (rules, if random.bool() { vec![random.u64(0..=14)] } else { heaps::sample(random, 3, 5) })
    }

    fn title(&self) -> &'static str {
        match self {
            Self::Kayles => "Kayles",
            Self::Dawson => "Dawson's chess",
            Self::Octal(_) => "An octal game",
            Self::Grundy => "Grundy's game",
            Self::Lasker => "Lasker's Nim",
        }
    }
}
