//! Tools for text that all other modules share: English phrases, the game text reader, errors and files.

mod error;
pub mod files;
mod reader;
mod words;

pub use error::TextError;
pub use reader::{LARGEST, LONGEST_LIST, Reader, SUPERSCRIPTS, is_blank, superscript_value, unquoted};
pub use words::{abridged, capitalised, counted, joined, listed, nearest};
