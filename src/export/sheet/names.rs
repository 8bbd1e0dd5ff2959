//! Reading the names of a class.

use super::MOST_COPIES;
use crate::text::{abridged, files};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const LARGEST_FILE: u64 = 1_000_000;
const LONGEST_NAME: usize = 80;
/// A first row with one of these is a heading, and says which columns hold the names.
const WHOLE_NAME: &str = "name,names,student,students,student name,full name,pupil,pupils";
const FIRST_NAME: &str = "first name,given name,forename";
const LAST_NAME: &str = "last name,family name,surname";

/// The columns that a heading gives to the name. `None` if the row is no heading.
fn name_columns(row: &[String]) -> Option<Vec<usize>> {
    let find = |headings: &str| row.iter().position(|cell| headings.split(',').contains(&&*cell.trim().to_lowercase()));
    match [WHOLE_NAME, FIRST_NAME, LAST_NAME].map(find) {
        [_, Some(first), Some(last)] | [Some(first), None, Some(last)] | [Some(last), Some(first), None] => {
            Some(vec![first, last])
        }
        columns => Some(vec![columns.into_iter().flatten().next()?]),
    }
}

/// The error is a message for the user.
pub fn read_names(path: &Path) -> Result<Vec<String>, String> {
    let in_file = |cause: String| format!("cannot read names from `{}`: {cause}", path.display());
    let extension = files::extension_of(path);
    if ["xlsx", "xls", "ods", "numbers"].contains(&&*extension) {
        return Err(in_file("save the sheet as “CSV UTF-8” first".into()));
    }
    let text = files::read_text(path, LARGEST_FILE).map_err(|cause| in_file(cause.to_string()))?;
    let text = text.ok_or_else(|| in_file("it is larger than 1 MB".into()))?;
    names_in(&text, extension == "csv").map_err(in_file)
}

/// A name on each line, or the first column of a table. Outside CSV only a tab ends a column.
pub fn names_in(text: &str, is_csv: bool) -> Result<Vec<String>, String> {
    let text = files::with_every_break_a_line(text);
    let rows = || (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with("sep=") && !line.trim().is_empty());
    let first_row = rows().next().map_or(String::new(), |(_, line)| line.split('"').step_by(2).collect());
    let delimiter = [b'\t', b';'].into_iter().find(|&sign| first_row.contains(char::from(sign))).unwrap_or(b',');
    let delimiter = if is_csv { delimiter } else { b'\t' };
    let heading = rows().next().and_then(|(_, line)| name_columns(&cells(line, delimiter)));
    let (columns, mut names) = (heading.clone().unwrap_or(vec![0]), Vec::<String>::new());
    let mut taken = FxHashSet::default();
    for (number, line) in rows().skip(heading.iter().len()) {
        let mistake = |cause: &str| format!("line {number}, `{}`, {cause}", abridged(line.trim(), 30));
        let cells = cells(line, delimiter);
        let words = columns.iter().filter_map(|&column| cells.get(column)).flat_map(|cell| cell.split_whitespace());
        let name: String = crate::text::joined(words, " ").nfc().collect();
        if cells.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        } else if name.is_empty() {
            return Err(mistake("has no name"));
        } else if is_csv && line.matches('"').count() % 2 == 1 {
            return Err(mistake("lacks a closing quote"));
        } else if delimiter == b','
            && columns == [0]
            && cells.len() == 2
            && cells[1].starts_with(' ')
            && !line.starts_with('"')
        {
            return Err(mistake("may be one name or two columns: put the name in quotes, or use a .txt file"));
        } else if name.chars().count() > LONGEST_NAME {
            return Err(mistake(&format!("has more than {LONGEST_NAME} letters: give a name on each line")));
        } else if names.len() == MOST_COPIES {
            return Err(format!("there can be at most {MOST_COPIES} names"));
        }
        // Namesakes get different sheets, so the key must tell them apart.
        let numbered = (2..).map(|count| format!("{name} ({count})"));
        let free = [name.clone()].into_iter().chain(numbered).find(|name| !taken.contains(name));
        taken.extend(free.clone());
        names.extend(free);
    }
    if names.is_empty() { Err("there is no name yet".into()) } else { Ok(names) }
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let reader = csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).from_reader(line.as_bytes());
    reader.into_records().flatten().next().map(|record| record.iter().map(String::from).collect()).unwrap_or_default()
}
