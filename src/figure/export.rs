//! Saving a figure in the format that its file name asks for.

use super::{Figure, Size, Theme, png, svg};
use crate::files;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot tell a format from the name `{}`: end it in .svg or .png", .0.display())]
    UnknownFormat(PathBuf),
    #[error("cannot write `{}`: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let named =
            |format: &Self| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()));
        Self::ALL.into_iter().find(named).ok_or_else(|| ExportError::UnknownFormat(path.to_owned()))
    }
}

/// A figure with all that a file needs besides.
pub struct Page {
    pub figure: Figure,
    pub size: Size,
    pub theme: Theme,
    pub title: String,
}

impl Page {
    pub fn svg(&self) -> String {
        svg::write(&self.figure, self.size, self.theme, &self.title)
    }

    pub fn save(&self, path: &Path) -> Result<(), ExportError> {
        let bytes = match Format::of(path)? {
            Format::Svg => Ok(self.svg().into_bytes()),
            Format::Png => png::render(&self.svg()),
        };
        bytes
            .and_then(|bytes| files::write_whole(path, &bytes))
            .map_err(|cause| ExportError::Unwritable(path.to_owned(), cause))
    }
}
