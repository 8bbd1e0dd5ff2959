//! Reading the names of a class.

use super::MOST_COPIES;
use crate::text::{abridged, files};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const LARGEST_FILE: u64 = 1_000_000;
const MOST_ABOVE_THE_NAMES: usize = 6;
const LONGEST_NAME: usize = 80;
/// A row with one of these is a heading, and says which columns hold the names.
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

/// The index of the heading among the rows, and its columns. Only shorter rows, such as a title, can stand above it.
fn heading(rows: &[Vec<String>]) -> Option<(usize, Vec<usize>)> {
    let filled = |row: &[String]| row.iter().filter(|cell| !cell.trim().is_empty()).count();
    let (index, columns) = rows
        .iter()
        .take(MOST_ABOVE_THE_NAMES)
        .enumerate()
        .find_map(|(index, row)| Some((index, name_columns(row)?)))?;
    // In `Ann,student`, the word is no heading: other rows have it too.
    let is_repeated = rows[index + 1..].iter().any(|row| row.get(columns[0]) == rows[index].get(columns[0]));
    (!is_repeated && rows[..index].iter().all(|row| filled(row) < filled(&rows[index]))).then_some((index, columns))
}

/// A name on each line, or a column of a table. Outside CSV only a tab ends a column.
pub fn names_in(text: &str, is_csv: bool) -> Result<Vec<String>, String> {
    let text = files::with_every_break_a_line(text);
    let is_a_row =
        |line: &str| !["sep=", "#", "```"].iter().any(|start| line.starts_with(start)) && !line.trim().is_empty();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| is_a_row(line)).collect_vec();
    if lines.len() > 10 * MOST_COPIES {
        return Err(format!("there can be at most {MOST_COPIES} names"));
    }
    let first_sign = |(_, line): &(usize, &str)| {
        let outside_quotes: String = line.split('"').step_by(2).collect();
        [b'\t', b';', b','].into_iter().find(|&sign| is_csv && outside_quotes.contains(char::from(sign)))
    };
    let delimiter = lines.iter().find_map(first_sign).unwrap_or(b'\t');
    let rows = lines.iter().map(|(_, line)| cells(line, delimiter)).collect_vec();
    let (first, columns) = heading(&rows).map_or((0, vec![0]), |(index, columns)| (index + 1, columns));
    let has_named_columns = first > 0 && rows[first - 1].len() > 1;
    let (mut names, mut taken) = (Vec::<String>::new(), FxHashSet::default());
    for ((number, line), cells) in lines.into_iter().zip(rows).skip(first) {
        let mistake = |cause: &str| format!("line {number}, `{}`, {cause}", abridged(line.trim(), 30));
        let words = columns.iter().filter_map(|&column| cells.get(column)).flat_map(|cell| cell.split_whitespace());
        let name: String = crate::text::joined(words, " ").nfc().collect();
        if cells.iter().all(|cell| cell.trim().is_empty()) || cells[0].eq_ignore_ascii_case("total") {
            continue;
        } else if name.is_empty() {
            return Err(mistake("has no name"));
        } else if is_csv && line.matches('"').count() % 2 == 1 {
            return Err(mistake("lacks a closing quote"));
        } else if delimiter == b','
            && !has_named_columns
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
