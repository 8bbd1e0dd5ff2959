//! The text under a figure.

use crate::figure::Ink;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// The name of a rule, or empty.
    pub heading: String,
    pub ink: Ink,
    pub text: String,
}

impl Caption {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::headed("", Ink::Text, text.into())
    }

    pub fn headed(heading: &str, ink: Ink, text: String) -> Self {
        Self { heading: heading.into(), ink, text }
    }
}
