//! Games in which a move takes from a row and may split it: the octal games, Grundy's game and Lasker's Nim.

mod code;
mod splits;
pub mod values;

pub use code::Code;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TakeAndBreak {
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

impl TakeAndBreak {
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
    pub fn splits(&self, taken: u64) -> bool {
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
