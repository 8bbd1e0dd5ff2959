//! Reads and writes Chomp as text, and puts its moves into words.

use super::rules::{Bar, Bite, Chomp, LONGEST_SIDE};
use crate::kit::{Entry, Notation};
use crate::text::{Reader, TextError, joined};

impl Notation for Chomp {
    fn entry(&self) -> &'static Entry {
        &super::ENTRY
    }

    fn read(_: &str, reader: &mut Reader) -> Result<(Self, Bar), TextError> {
        let start = reader.here();
        let mut ahead = reader.clone();
        let bracketed = ahead.eat('(');
        let height = ahead.number("the number of rows")?;
        let is_rectangle = ahead.eat_times_sign();
        let sizes = if is_rectangle {
            *reader = ahead;
            let width = reader.number("the number of columns")?;
            if bracketed {
                reader.close_bracket()?;
            }
            vec![height, width]
        } else {
            reader.numbers("a row length")?
        };
        let place = reader.since(start);
        if sizes.iter().any(|&size| size > LONGEST_SIDE) {
            return Err(reader.limit(place, format!("a bar can have at most {LONGEST_SIDE} rows and as many columns")));
        }
        if !is_rectangle && !sizes.is_sorted_by(|above, below| above >= below) {
            let cause = "a row cannot be longer than the one above it; a rectangle is written as in `3x5`";
            return Err(reader.mistake(place, cause));
        }
        if sizes[0] == 0 || is_rectangle && sizes[1] == 0 {
            return Err(reader.mistake(place, "a bar has at least the poisoned square"));
        }
        let bar = if is_rectangle {
            Bar::rectangle(sizes[0] as u32, sizes[1] as u32)
        } else {
            Bar(sizes.into_iter().filter(|&length| length > 0).map(|length| length as u32).collect())
        };
        Ok((Self, bar))
    }

    fn position_text(&self, at: &Bar) -> String {
        if at.is_rectangle() { format!("{}x{}", at.height(), at.width()) } else { joined(&at.0, ",") }
    }

    fn move_text(&self, _: &Bar, bite: &Bite) -> String {
        format!("bite row {}, column {}", bite.row + 1, bite.column + 1)
    }

    fn how_to_play(&self, _: &Self::Position) -> String {
        "Eat a square and all that is below and right of it. Nobody eats the poison.".into()
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Bar) {
        let mut bar = Bar::rectangle(random.u32(1..=5), random.u32(1..=5));
        for _ in 0..random.u8(0..3) {
            bar = bar.with_row(random.u32(0..bar.height()), random.u32(1..=6));
        }
        (Self, bar)
    }
}
