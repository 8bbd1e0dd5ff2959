//! The error that every parser returns: what is wrong, and where.

use std::fmt;
use std::ops::Range;

/// Text that cannot be read.
///
/// ```
/// let error = "chmop 4x7".parse::<nochance::Game>().unwrap_err();
/// assert_eq!((error.place, error.suggestion.as_deref()), (0..5, Some("chomp 4x7")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct TextError {
    /// The bytes of the text at fault; empty where something is missing.
    pub place: Range<usize>,
    /// The line, counted from 1, in a text that may have several.
    pub line: Option<usize>,
    /// Where `place` starts, in characters from 1. It is 0 where a whole line or file is at fault.
    pub column: usize,
    /// What is wrong, in words.
    pub cause: String,
    /// The text that was evidently meant, if there is one.
    pub suggestion: Option<String>,
    /// The text is well formed, but past a stated limit.
    pub past_limit: bool,
}

impl TextError {
    /// The error has no line or column until [`Self::located`] adds them.
    pub(crate) fn new(place: Range<usize>, cause: impl Into<String>) -> Self {
        Self { place, line: None, column: 0, cause: cause.into(), suggestion: None, past_limit: false }
    }

    pub(crate) fn in_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::in_whole(cause) }
    }

    pub(crate) fn in_whole(cause: impl Into<String>) -> Self {
        Self::new(0..0, cause)
    }

    /// An error for text that is well formed but past a size limit.
    pub(crate) fn limit(place: Range<usize>, cause: impl Into<String>) -> Self {
        Self::new(place, cause).into_limit()
    }

    pub(crate) fn too_large(cause: String) -> Self {
        Self::limit(0..0, cause)
    }

    /// Marks the error as a size limit rather than a mistake.
    pub(crate) fn into_limit(self) -> Self {
        Self { past_limit: true, ..self }
    }

    /// Adds the line and the column that `place` has in `text`.
    pub(crate) fn located(self, text: &str) -> Self {
        let before = &text[..self.place.start];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        Self { line: Some(before.matches('\n').count() + 1), column, ..self }
    }

    pub(crate) fn suggesting(self, text: String) -> Self {
        Self { suggestion: Some(text), ..self }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (None, 0) => {}
            (None, column) => write!(f, "column {column}: ")?,
            (Some(line), 0) => write!(f, "line {line}: ")?,
            (Some(line), column) => write!(f, "line {line}, column {column}: ")?,
        }
        f.write_str(&self.cause)?;
        self.suggestion.as_ref().map_or(Ok(()), |text| write!(f, "; try `{text}`"))
    }
}
