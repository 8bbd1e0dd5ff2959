//! The mistake in a text, with its place.

use std::ops::Range;

/// Game text that cannot be read.
///
/// ```
/// let error = "chmop 4x7".parse::<nochance::Game>().unwrap_err();
/// assert_eq!((error.place, error.suggestion.as_deref()), (0..5, Some("chomp 4x7")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {cause}{}", suggestion.as_ref().map(|text| format!("; try `{text}`")).unwrap_or_default())]
#[non_exhaustive]
pub struct TextError {
    /// The bytes of the text at fault; empty where something is missing.
    pub place: Range<usize>,
    /// Where `place` starts, in characters from 1.
    pub column: usize,
    /// What is wrong, in words.
    pub cause: String,
    /// The text that was evidently meant, if there is one.
    pub suggestion: Option<String>,
    /// The text is well formed, but past a stated limit.
    pub past_limit: bool,
}

impl TextError {
    pub(crate) fn suggesting(self, text: String) -> Self {
        Self { suggestion: Some(text), ..self }
    }
}
