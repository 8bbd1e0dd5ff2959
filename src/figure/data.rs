//! A table of text, as a spreadsheet, CSV or LaTeX.

use super::tex::Tex;
use crate::text::joined;
use itertools::Itertools;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};
use std::io;

/// A `tabular` cannot break, so a long table becomes several.
const ROWS_PER_PAGE: usize = 40;
const COLUMNS_PER_LINE: usize = 14;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextTable {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Whether LaTeX sets the header down the left side, as is usual for a sequence.
    pub is_sideways: bool,
}

/// A spreadsheet would run text that starts like a formula, unless an apostrophe comes first.
fn without_formula(field: &str) -> String {
    let is_a_whole_number = field.parse::<i128>().is_ok() && !field.starts_with('+');
    let is_risky = field.trim_start().starts_with(['=', '+', '-', '@']) || field.starts_with(['\t', '\r']);
    if is_risky && !is_a_whole_number { format!("'{field}") } else { field.into() }
}

impl TextTable {
    pub fn new(header: impl IntoIterator<Item = impl Into<String>>, rows: Vec<Vec<String>>) -> Self {
        Self { header: header.into_iter().map(Into::into).collect(), rows, is_sideways: false }
    }

    pub fn csv(&self) -> io::Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [&self.header].into_iter().chain(&self.rows) {
            writer.write_record(row.iter().map(|field| without_formula(field)))?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }

    /// Writes whole numbers as numbers if a spreadsheet can hold them exactly, and everything else as text.
    pub fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        const MOST_DIGITS: usize = 15;
        let mut workbook = Workbook::new();
        // A fixed date, so that the same table gives the same bytes.
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        let sheet = workbook.add_worksheet();
        let text = Format::new().set_num_format("@");
        sheet.write_row_with_format(0, 0, &self.header, &Format::new().set_bold())?.set_freeze_panes(1, 0)?;
        for (row, fields) in (1..).zip(&self.rows) {
            for (column, field) in (0..).zip(fields) {
                match field.parse::<i64>() {
                    Ok(number) if field.len() <= MOST_DIGITS && number.to_string() == *field => {
                        sheet.write_number(row, column, number as f64)?
                    }
                    _ => sheet.write_string_with_format(row, column, field, &text)?,
                };
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    }

    pub fn tabular(&self, tex: &mut Tex) -> String {
        let mut line = |fields: Vec<&String>| {
            format!("  {} \\\\\n", joined(fields.into_iter().map(|field| tex.text(field)), " & "))
        };
        let is_numeric =
            |column: usize| self.rows.iter().all(|row| row[column].bytes().all(|byte| byte.is_ascii_digit()));
        let columns = 0..self.header.len();
        let blocks =
            self.rows.chunks(if self.is_sideways { COLUMNS_PER_LINE } else { ROWS_PER_PAGE }).pad_using(1, |_| &[]);
        let block = |rows: &[Vec<String>]| {
            let (layout, lines): (String, Vec<String>) = if self.is_sideways {
                let across =
                    |column: usize| line([&self.header].into_iter().chain(rows).map(|row| &row[column]).collect());
                (format!("c|{}", "r".repeat(rows.len())), columns.clone().map(across).collect())
            } else {
                let layout = columns.clone().map(|column| if is_numeric(column) { 'r' } else { 'l' }).collect();
                (layout, [&self.header].into_iter().chain(rows).map(|row| line(row.iter().collect())).collect())
            };
            format!("\\begin{{tabular}}{{{layout}}}\n{}  \\hline\n{}\\end{{tabular}}\n", lines[0], lines[1..].concat())
        };
        blocks.map(block).join("\n\\medskip\n")
    }
}
