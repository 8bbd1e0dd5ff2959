//! The export formats. The extension of a file name chooses between them.

use super::ExportError;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Pdf,
    Tex,
    Csv,
    Xlsx,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Svg, Self::Png, Self::Pdf, Self::Tex, Self::Xlsx, Self::Csv];
    pub const FIGURES: &[Self] = &[Self::Svg, Self::Png, Self::Pdf, Self::Tex];
    pub const DOCUMENTS: &[Self] = &[Self::Pdf, Self::Tex];
    pub const TABLES: &[Self] = &[Self::Xlsx, Self::Csv, Self::Tex];

    pub fn extension(self) -> &'static str {
        ["svg", "png", "pdf", "tex", "csv", "xlsx"][self as usize]
    }

    pub fn is_spreadsheet(self) -> bool {
        matches!(self, Self::Csv | Self::Xlsx)
    }

    pub fn of(path: &Path, known: &'static [Self]) -> Result<Self, ExportError> {
        let named =
            |format: &Self| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()));
        known.iter().copied().find(named).ok_or_else(|| ExportError::UnknownFormat(path.to_owned(), known))
    }

    pub(super) fn listed(formats: &[Self]) -> String {
        crate::text::listed(formats.iter().map(|format| format!(".{}", format.extension())), "or")
    }
}
