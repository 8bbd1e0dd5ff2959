//! An octal code. Digit k says what taking k neighbours may leave: 1 for no row, 2 for one, 4 for two.

use crate::text::{Reader, TextError, joined, listed};
use std::fmt;
use std::sync::Arc;

/// The digits of a code, from the one for taking no pins to the last that is not 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(Arc<[u8]>);

impl Code {
    /// The most digits that may follow the point.
    pub const MOST_DIGITS: usize = 64;

    /// What each bit of a digit allows.
    pub const BITS: [(u8, &str); 3] = [(1, "as a whole row"), (2, "from an end"), (4, "from the middle")];

    /// `None` if no digit allows a move.
    pub fn new(digits: &[u8]) -> Option<Self> {
        digits.iter().rposition(|&digit| digit > 0).map(|last| Self(digits[..=last].into()))
    }

    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The code with one bit of one digit changed; `None` if that leaves no move.
    pub fn toggled(&self, taken: usize, bit: u8) -> Option<Self> {
        let mut digits = self.0.to_vec();
        digits.resize(digits.len().max(taken + 1), 0);
        digits[taken] ^= bit;
        Self::new(&digits)
    }

    pub fn dawsons_kayles() -> Self {
        Self([0, 0, 7].into())
    }

    /// Reads the code, in brackets or not.
    pub fn read(reader: &mut Reader) -> Result<Self, TextError> {
        let is_bracketed = reader.eat('(');
        let start = reader.here();
        let Some(written) = reader.take_while(|letter| letter.is_ascii_digit() || letter == '.') else {
            return Err(reader.expected("a code such as 0.77"));
        };
        let (place, (whole, fraction)) = (reader.since(start), written.split_once('.').unwrap_or((written, "")));
        if !matches!(whole, "" | "0" | "4") || fraction.contains('.') || !is_bracketed && !written.contains('.') {
            return Err(reader.mistake(place, "a code starts with `0.`, or with `4.` to allow a plain split"));
        } else if let Some(wrong) = written.find(['8', '9']).map(|index| start + index) {
            return Err(reader.mistake(wrong..wrong + 1, "an octal digit is at most 7"));
        } else if fraction.trim_end_matches('0').len() > Self::MOST_DIGITS {
            return Err(reader.limit(place, format!("a code can have at most {} digits", Self::MOST_DIGITS)));
        }
        let digits: Vec<u8> = format!("{whole:0>1}{fraction}").bytes().map(|digit| digit - b'0').collect();
        let code = Self::new(&digits).ok_or_else(|| reader.mistake(place, "this code allows no move"))?;
        if is_bracketed {
            reader.close_bracket()?;
        }
        Ok(code)
    }

    pub fn in_words(&self) -> String {
        let way = |(taken, &digit): (usize, &u8)| {
            let places = Self::BITS.iter().filter(|(bit, _)| digit & bit > 0).map(|(_, place)| place);
            match (taken, digit) {
                (0, _) => "split a row in two".into(),
                (_, 7) => format!("take {taken} from anywhere"),
                _ => format!("take {taken} {}", listed(places, "or")),
            }
        };
        let ways = self.0.iter().enumerate().filter(|&(_, &digit)| digit > 0).map(way);
        format!("In one row of pins, {}.", joined(ways, "; "))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = if self.0.len() > 1 { &self.0[1..] } else { &[0] };
        write!(f, "{}.{}", self.0[0], joined(fraction, ""))
    }
}
