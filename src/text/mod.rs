//! Words, game text and files: what every other module reads and writes with.

pub mod error;
pub mod files;
pub mod reader;
pub mod words;

pub use error::TextError;
pub use reader::{LARGEST, LONGEST_LIST, Reader, SUPERSCRIPTS, is_blank, superscript_value, unquoted};
pub use words::{abridged, capitalised, counted, joined, listed, nearest};
