//! The words that options take, each with what it stands for.

use crate::export::{AspectRatio, PaperSize, TableKind};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Each choice is its word, its help, which may be empty, and its meaning.
fn one_of<T: Copy + Send + Sync>(choices: &'static [(&str, &str, T)]) -> impl TypedValueParser<Value = T> {
    let words =
        choices.iter().map(|&(word, help, _)| PossibleValue::new(word).help((!help.is_empty()).then_some(help)));
    PossibleValuesParser::new(words).try_map(|typed| {
        choices
            .iter()
            .find(|(word, ..)| word.eq_ignore_ascii_case(&typed))
            .map(|choice| choice.2)
            .ok_or("no such choice")
    })
}

pub fn paper() -> impl TypedValueParser<Value = PaperSize> {
    one_of(&[("a4", "", PaperSize::A4), ("letter", "", PaperSize::Letter)])
}

pub fn poster_paper() -> impl TypedValueParser<Value = PaperSize> {
    use PaperSize::{A0, A1, A2, A3, A4, Letter};
    one_of(&[("a4", "", A4), ("letter", "", Letter), ("a3", "", A3), ("a2", "", A2), ("a1", "", A1), ("a0", "", A0)])
}

pub fn shape() -> impl TypedValueParser<Value = AspectRatio> {
    one_of(&[("16:9", "", AspectRatio::Wide), ("4:3", "", AspectRatio::Narrow)])
}

pub fn listing() -> impl TypedValueParser<Value = TableKind> {
    one_of(&[
        (
            "positions",
            "The cells of the line, plot or lattice in view, or else every position that play can reach",
            TableKind::Positions,
        ),
        ("moves", "Each move, and what it leaves", TableKind::Moves),
        ("parts", "The value of each heap, or of each part of a sum", TableKind::Parts),
        ("pairs", "The green pairs of a lattice, with their differences", TableKind::Pairs),
    ])
}
