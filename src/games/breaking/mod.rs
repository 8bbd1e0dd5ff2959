//! Take-and-break games: Kayles, Dawson's chess, any octal code, Grundy's game and Lasker's Nim.

mod code;
mod fast;
mod misere;
mod splits;
mod values;

pub use code::Code;

use super::Notation;
use super::heaps::{self, Heaps};
use super::text::{Reader, TextError};
use crate::solver::period::Theorem;
use crate::solver::{Erased, FastPath, Moves, Play, Rules};
use crate::words::joined;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Breaking {
    Kayles,
    Dawson,
    Octal(Code),
    Grundy,
    Lasker,
}

/// Takes `taken` neighbours out of the row at index `heap`, leaving `left` before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Break {
    pub heap: usize,
    pub left: u64,
    pub taken: u64,
}

impl Break {
    /// What stays on either side, of a row of this size.
    pub fn sides(self, size: u64) -> [u64; 2] {
        [self.left, size - self.left - self.taken]
    }
}

impl Breaking {
    /// The digits that say what taking 0, 1, 2 and so on may leave, for a game that has them.
    pub fn digits(&self) -> Option<&[u8]> {
        match self {
            Self::Kayles => Some(&[0, 7, 7]),
            Self::Dawson => Some(&[0, 1, 3, 7]),
            Self::Octal(code) => Some(code.digits()),
            Self::Grundy | Self::Lasker => None,
        }
    }

    /// Whether taking this many may leave these on the two sides.
    pub fn allows(&self, taken: u64, sides: [u64; 2]) -> bool {
        let rows_left = sides.iter().filter(|&&side| side > 0).count();
        match self.digits() {
            Some(digits) => digits.get(taken as usize).is_some_and(|digit| digit >> rows_left & 1 == 1),
            None if *self == Self::Grundy => taken == 0 && rows_left == 2 && sides[0] != sides[1],
            None => (taken == 0 && rows_left == 2) || (taken > 0 && sides[1] == 0),
        }
    }

    /// The most that a move can take from a row of this size.
    pub fn most_taken(&self, size: u64) -> u64 {
        match self.digits() {
            Some(digits) => size.min(digits.len() as u64 - 1),
            None if *self == Self::Grundy => 0,
            None => size,
        }
    }

    /// Whether taking this many may leave two rows.
    fn splits(&self, taken: u64) -> bool {
        self.allows(taken, [1, 2])
    }

    /// The moves in one row of this size.
    pub fn breaks(&self, heap: usize, size: u64) -> impl Iterator<Item = Break> + use<> {
        let rules = self.clone();
        (0..=self.most_taken(size)).flat_map(move |taken| {
            let (rest, rules) = (size - taken, rules.clone());
            // Without a split, only the two ends are worth trying.
            let lefts = (0..=rest).step_by(if rules.splits(taken) { 1 } else { rest.max(1) as usize });
            lefts.filter(move |&left| rules.allows(taken, [left, rest - left])).map(move |left| Break {
                heap,
                left,
                taken,
            })
        })
    }
}

fn filled(heaps: &[u64]) -> Vec<u64> {
    heaps.iter().copied().filter(|&size| size > 0).collect()
}

impl Rules for Breaking {
    type Position = Heaps;
    type Move = Break;

    fn moves(&self, at: &Heaps) -> Moves<Break> {
        let rules = self.clone();
        Box::new(at.clone().into_iter().enumerate().flat_map(move |(heap, size)| rules.breaks(heap, size)))
    }

    /// An emptied row goes, unless it is the last.
    fn after(&self, at: &Heaps, chosen: &Break) -> Heaps {
        let sides = chosen.sides(at[chosen.heap]).into_iter().filter(|&side| side > 0);
        let mut heaps = Vec::with_capacity(at.len() + 1);
        heaps.extend(at[..chosen.heap].iter().copied().chain(sides).chain(at[chosen.heap + 1..].iter().copied()));
        heaps.resize(heaps.len().max(1), 0);
        heaps
    }

    fn key(&self, at: Heaps) -> Heaps {
        heaps::key(at)
    }

    fn likeness(&self, at: &Heaps, chosen: &Break) -> Erased {
        let [left, right] = chosen.sides(at[chosen.heap]);
        Erased::new((chosen.taken, left.min(right), left.max(right)))
    }

    fn weight(&self, at: &Heaps) -> u64 {
        heaps::weight(at)
    }

    fn move_between(&self, from: &Heaps, to: &Heaps) -> Option<Break> {
        let (before, wanted) = (filled(from), filled(to));
        let place = before.iter().zip(&wanted).take_while(|(before, wanted)| before == wanted).count();
        let (heap, &size) = from.iter().enumerate().filter(|&(_, &size)| size > 0).nth(place)?;
        let rows_left = (wanted.len() + 1).checked_sub(before.len()).filter(|&rows| rows <= 2)?;
        let kept = wanted.get(place..place + rows_left)?;
        let taken = size.checked_sub(kept.iter().sum())?;
        let chosen = Break { heap, left: kept.first().copied().unwrap_or(0), taken };
        // Of equal rows with an empty one between them, only one leaves the rows in just this order.
        let earlier =
            Break { heap: from.iter().zip(to).take_while(|(before, wanted)| before == wanted).count(), ..chosen };
        let is_exact = from.get(earlier.heap) == Some(&size) && self.after(from, &earlier) == *to;
        let chosen = if is_exact { earlier } else { chosen };
        (self.allows(taken, chosen.sides(size)) && filled(&self.after(from, &chosen)) == wanted).then_some(chosen)
    }

    fn at_point(&self, [heap, _]: [u64; 2]) -> Option<Heaps> {
        Some(vec![heap])
    }

    fn point_of(&self, at: &Heaps) -> Option<[u64; 2]> {
        Some([*at.first()?, 0])
    }

    fn periodicity(&self) -> Option<Theorem> {
        self.digits().map(|digits| Theorem::Splitting(digits.len() as u64 - 1))
    }

    fn merged(&self, at: &Heaps, other: &Heaps) -> Option<Heaps> {
        Some([&at[..], other].concat())
    }

    fn pieces(&self, at: &Heaps) -> Vec<Heaps> {
        heaps::each_alone(at)
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(match play {
            Play::Normal => Box::new(fast::Tables::new(self.clone())),
            Play::Misere => Box::new(misere::Partitions::new(self)),
        })
    }
}

impl Notation for Breaking {
    const NAMES: &'static [&'static str] =
        &["kayles", "dawson", "octal", "grundy", "lasker", "dawson chess", "dawson kayles", "lasker nim"];
    const AXES: &'static [&'static str] = &["n"];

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

    fn how_to_play(&self) -> String {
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
}
