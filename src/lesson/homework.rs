//! What a scene asks on a worksheet.

/// The most lines that an answer can be given.
pub const MOST_SPACE: u64 = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Homework {
    pub kind: ExerciseKind,
    /// The teacher's own question, in place of those of the kind. It may be empty.
    pub question: String,
    /// What the key says to that question. It may be empty.
    pub answer: String,
    /// The lines to write each answer on.
    pub space: Option<u64>,
}

impl Homework {
    /// The usual lines for an answer that takes some sentences.
    pub const LONG_ANSWER: u64 = 3;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExerciseKind {
    /// Colour the board, and say who wins before and after one move.
    #[default]
    Usual,
    WhoWins,
    Colour,
    Pattern,
    Mistake,
    LeftOut,
}

impl ExerciseKind {
    /// Those that a lesson file names. The other two are `true` and `false`.
    pub const NAMED: [(&str, Self); 4] =
        [("who-wins", Self::WhoWins), ("colour", Self::Colour), ("pattern", Self::Pattern), ("mistake", Self::Mistake)];
}
