//! An octal code. Digit k says what taking k neighbours may leave: 1 for no row, 2 for one, 4 for two.

use crate::games::text::{Reader, TextError};
use crate::words::{abridged, joined, listed};
use std::fmt;
use std::sync::Arc;

/// From the digit for taking none, to the last that is not 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(Arc<[u8]>);

impl Code {
    /// After the point.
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

    /// Reads the code with its brackets.
    pub(super) fn read(reader: &mut Reader) -> Result<Self, TextError> {
        let bracket = reader.here();
        if !reader.eat('(') {
            let error = reader.expected("a code in brackets, such as (0.77),");
            return Err(error.suggesting(reader.replaced(bracket..bracket, "(0.77) ")));
        }
        let start = reader.here();
        let whole = reader.digits().unwrap_or("0");
        if !matches!(whole, "0" | "4") {
            let cause = "a code starts with `0.`, or with `4.` to allow a plain split";
            let instead = if reader.peek() == Some('.') { "0".into() } else { format!("0.{whole}") };
            return Err(reader.mend(reader.since(start), cause, &instead));
        }
        let has_point = reader.eat('.');
        let first_digit = reader.here();
        let fraction = has_point.then(|| reader.digits()).flatten().unwrap_or_default();
        if let Some(wrong) = fraction.find(['8', '9']).map(|index| first_digit + index) {
            return Err(reader.mend(wrong..wrong + 1, "an octal digit is at most 7", "7"));
        }
        if fraction.trim_end_matches('0').len() > Self::MOST_DIGITS {
            return Err(
                reader.limit(reader.since(start), format!("a code can have at most {} digits", Self::MOST_DIGITS))
            );
        }
        if reader.here() == start && reader.peek() != Some(')') {
            return Err(reader.expected("a code such as 0.77"));
        }
        let digits: Vec<u8> = whole.bytes().chain(fraction.bytes()).map(|digit| digit - b'0').collect();
        let code =
            Self::new(&digits).ok_or_else(|| reader.mend(reader.since(start), "this code allows no move", "0.77"))?;
        reader.close_bracket().map(|()| code)
    }

    pub(super) fn in_words(&self) -> String {
        let way = |(taken, &digit): (usize, &u8)| {
            let places = Self::BITS.iter().filter(|(bit, _)| digit & bit > 0).map(|(_, place)| place);
            match (taken, digit) {
                (0, _) => "split a row in two".into(),
                (_, 7) => format!("take {taken} from anywhere"),
                _ => format!("take {taken} {}", listed(places, "or")),
            }
        };
        let ways = self.0.iter().enumerate().filter(|&(_, &digit)| digit > 0).map(way);
        format!("In one row of pins, {}.", abridged(&joined(ways, "; "), 160))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = if self.0.len() > 1 { &self.0[1..] } else { &[0] };
        write!(f, "{}.{}", self.0[0], joined(fraction, ""))
    }
}
