//! Splitting an edge list into rows of cells, as spreadsheets, networkx and R write them.

use super::NetworkBuilder;
use super::file::FORMATS;
use super::lines::sample;
use super::notation::has_arrow;
use super::table::{self, TableRow, is_number};
use crate::text::{TextError, abridged, unquoted};
use itertools::Itertools;
use std::borrow::Cow;

const MOST_COLUMNS: usize = 1000;

pub(super) fn read(text: &str) -> Result<NetworkBuilder, TextError> {
    let text = as_csv(text);
    table::read(split(&text, delimiter(&text)))
}

/// Prepares text for the CSV reader: straightens quotes, quotes names such as `(0, 1)`, and drops Excel's `sep=` line
/// and networkx's `{…}`.
fn as_csv(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if !text.contains('"') && text.contains(['“', '”', '„']) {
        text = text.replace(['“', '”', '„'], "\"").into();
    }
    if !text.starts_with("sep=") && !text.contains(['(', '{']) {
        return text;
    }
    let plain = |line: &str| {
        let line = line.trim_end().strip_suffix('}').and_then(|line| line.split_once(" {")).map_or(line, |cut| cut.0);
        if line.starts_with("sep=") {
            String::new()
        } else if line.starts_with('(') && !line.contains('"') {
            line.replace('(', "\"(").replace(')', ")\"")
        } else {
            line.into()
        }
    };
    text.lines().map(plain).join("\n").into()
}

/// The first of tab, semicolon and comma that splits most rows, or else a space.
fn delimiter(text: &str) -> u8 {
    let outside_quotes = |line: &str| line.split('"').step_by(2).join("q");
    let rows = sample(text).map(outside_quotes).filter(|line| line.contains([' ', '\t', ';', ','])).collect_vec();
    // In `a b 1,5` the comma is a decimal point.
    let ends_in_a_weight = |row: &str| match row.split(' ').collect_vec()[..] {
        [from, to, weight] => is_number(weight) && !from.contains(',') && !to.contains(','),
        _ => false,
    };
    let parts = |sign: u8, row: &str| row.contains(char::from(sign)) && !(sign == b',' && ends_in_a_weight(row));
    let parts_most = |&sign: &u8| 2 * rows.iter().filter(|row| parts(sign, row)).count() > rows.len();
    [b'\t', b';', b','].into_iter().find(parts_most).unwrap_or(b' ')
}

/// The rows that hold anything, without their empty cells at the end.
pub fn split(text: &str, delimiter: u8) -> impl Iterator<Item = Result<TableRow, TextError>> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let row = move |record: csv::Result<csv::StringRecord>| {
        let record = record.map_err(|error| TextError::in_whole(error.to_string()))?;
        let (line, start) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        // A record's position is that of the blank lines before it.
        let rest = text[start..].trim_start_matches('\n');
        row(line + text.len() - start - rest.len(), &record, rest.lines().next().unwrap_or_default(), delimiter)
    };
    reader.into_records().map(row).filter_ok(|row| !row.cells.is_empty())
}

fn row(line: usize, record: &csv::StringRecord, written: &str, delimiter: u8) -> Result<TableRow, TextError> {
    let is_spaced = delimiter == b' ';
    // R writes an empty name in quotes, and other empty cells between spaces are just more spaces.
    let fields = record.iter().map(str::trim).filter(|field| !is_spaced || !field.is_empty());
    let mut cells: Vec<String> = fields.take(MOST_COLUMNS + 1).map(name).collect();
    if cells.len() > MOST_COLUMNS {
        let cause = format!("an edge list can have at most {MOST_COLUMNS} columns, and a matrix is not read");
        return Err(TextError { past_limit: true, ..TextError::in_line(line, format!("{cause}. {FORMATS}")) });
    }
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    let is_bare = |cell: &&String| !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let is_broken = |cell: &&String| cell.contains('\n') || cell.starts_with('"') && is_bare(cell);
    if cells.iter().take(2).any(|cell| is_broken(&cell)) {
        return Err(TextError::in_line(line, "a closing quote is missing, or a space stands before an opening one"));
    }
    if cells.iter().take(2).any(|cell| cell.contains(char::is_control)) {
        return Err(TextError::in_line(line, "a name holds a tab or a control character"));
    }
    if is_spaced && cells.len() == 3 && cells[1].len() <= 3 && has_arrow(&cells[1]) {
        return Err(TextError::in_line(line, "beside an arrow, a name with brackets or commas goes in double quotes"));
    }
    let odd = cells.iter().take(2).filter(|cell| is_no_name(cell, is_spaced || cells.len() == 1)).find(is_bare);
    let suspect_cell = odd.map(|cell| abridged(cell, 40));
    Ok(TableRow { line, cells, suspect_cell })
}

/// Normalises a minus sign, and strips the quotes that a space or a word processor hid from the CSV reader.
fn name(field: &str) -> String {
    if field.starts_with(['−', '–']) && is_number(field) {
        field.replace(['−', '–'], "-")
    } else {
        unquoted(field).into()
    }
}

/// Whether a cell looks like a sentence, code, or the rest of a line that is parted in another way.
fn is_no_name(cell: &str, must_be_one_word: bool) -> bool {
    const MOST_WORDS: usize = 3;
    if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) || is_number(cell) {
        return false;
    }
    cell.split(' ').filter(|word| word.contains(char::is_alphabetic)).count() > MOST_WORDS
        || must_be_one_word && cell.contains([' ', ',', ';'])
        || cell.ends_with(['.', '!', '?', ':', '…'])
        || cell.contains(['{', '}', '[', ']', '=', '|', '\\', '\t'])
        || cell.matches('(').count() != cell.matches(')').count()
        || has_arrow(cell)
}
