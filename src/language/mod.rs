//! The small language of rule files and conjectures. It can only compute with whole numbers: it has no way to
//! reach a file, to recurse or to loop, except over the ranges of a move.

pub mod conjecture;
mod ending;
pub mod examples;
mod expression;
mod guesses;
mod interval;
mod line;
mod linear;
mod open_ranges;
mod parser;
pub mod pictures;
pub mod program;
pub mod proof;
mod real;
mod statements;
mod subtraction;
pub mod survey;
#[cfg(test)]
mod tests;
pub mod tokens;
pub mod wording;

use crate::text::TextError;
pub use ending::Ending;
pub use expression::{EvalError, Expression, Slots};
use interval::{Bounds, Interval};
pub use line::Line;
use parser::{Dialect, Parser, Scope};
pub use parser::{FUNCTIONS, KEYWORDS, PHRASE_WORDS};
pub use program::{LONGEST_FILE, Program};
pub use subtraction::Progression;

use crate::solver::Stop;
use crate::text::{Reader, joined};

pub const MOST_NUMBERS: usize = 8;
pub const MOST_LOOPS: usize = 8;

/// What the positions of a rule file are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    /// A fixed count of named numbers.
    Numbers,
    /// Any count of numbers, or of pieces that are made of numbers.
    Lists,
    Board,
}

impl RuleKind {
    /// Text with mistakes has a kind too.
    pub fn of(text: &str) -> Self {
        let is_for_lists = |line: &str| {
            let mut reader = Reader::new(line);
            let _has_a_side = reader.eat_word("left") || reader.eat_word("right");
            ["numbers", "row", "split"].iter().any(|word| reader.eat_word(word))
        };
        if pictures::is_for_a_board(text) {
            Self::Board
        } else if text.lines().any(is_for_lists) {
            Self::Lists
        } else {
            Self::Numbers
        }
    }
}

/// The names of the numbers of a position, and of any that stay fixed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Axes {
    pub names: Vec<String>,
    pub constants: Vec<(String, i64)>,
    /// Other words for the first of `names`, as a picture labels its axes.
    pub aliases: &'static [&'static str],
}

impl Axes {
    pub fn named(names: &[&str]) -> Self {
        Self { names: names.iter().map(|&name| name.into()).collect(), ..Self::default() }
    }

    /// Writes the numbers with their names, as in "x = 3, y = 5".
    pub fn naming(&self, numbers: &[u64]) -> String {
        joined(self.names.iter().zip(numbers).map(|(name, number)| format!("{name} = {number}")), ", ")
    }
}

/// Something that is true or false of each position.
#[derive(Debug)]
pub struct Condition {
    expression: Expression,
    axes: Axes,
    /// Roughly how many steps one evaluation takes.
    pub cost: u64,
}

impl Condition {
    pub fn read(text: &str, axes: &Axes) -> Result<Self, TextError> {
        let tokens = tokens::of(text);
        let parse = || {
            let mut parser = Parser::new(text, &tokens, text.len())?;
            parser.dialect = Dialect::Algebra;
            let expression = parser.condition(&Scope::with_aliases(axes))?;
            parser.end().map(|()| Self { cost: expression.cost(), expression, axes: axes.clone() })
        };
        parse().map_err(|error| TextError { column: text[..error.place.start].chars().count() + 1, ..error })
    }

    /// Whether it mentions only the first two numbers.
    pub fn is_planar(&self) -> bool {
        !self.expression.reads(&(2..MOST_NUMBERS))
    }

    #[inline]
    pub fn holds(&self, numbers: &[u64]) -> Result<bool, Stop> {
        let mut slots = Slots::default();
        slots.iter_mut().zip(numbers).for_each(|(slot, &number)| *slot = number as i64);
        let fault =
            |fault: EvalError| Stop::mistake(format!("in the condition, {fault} at {}", self.axes.naming(numbers)));
        self.expression.value(&slots).map(|value| value != 0).map_err(fault)
    }
}

/// Replaces each `^` that is not before a number by `xor`, which is what programmers mean by it. Returns `None` if that
/// changes nothing.
fn with_xor_for_carets(text: &str) -> Option<String> {
    let tokens = tokens::of(text);
    let mut changed = text.to_owned();
    let is_caret =
        |pair: &&[tokens::Token]| &text[pair[0].place.clone()] == "^" && pair[1].kind != tokens::TokenKind::Number;
    for pair in tokens.windows(2).filter(is_caret).rev() {
        changed.replace_range(text[..pair[0].place.start].trim_end().len()..pair[1].place.start, " xor ");
    }
    (changed != text).then_some(changed)
}
