//! Reading the names of a class.

use super::MOST_COPIES;
use crate::text::{abridged, files};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const LARGEST_FILE: u64 = 1_000_000;
const LONGEST_NAME: usize = 80;
/// A first row that begins with one of these is a heading, and no student.
const HEADINGS: &str = "name,names,student,students,student name,full name,first name,last name,given name,family name,surname,pupil,pupils";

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
    let outside_quotes = text.split('"').step_by(2).collect::<String>();
    let delimiter = [b'\t', b';', b','].into_iter().find(|&sign| is_csv && outside_quotes.contains(char::from(sign)));
    let (mut names, mut uses, mut is_first) = (Vec::new(), FxHashMap::<String, usize>::default(), true);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with("sep=")) {
        let mistake = |cause: &str| format!("line {number}, `{}`, {cause}", abridged(line.trim(), 30));
        let cells = cells(line, delimiter.unwrap_or(b'\t'));
        let name: String = cells.first().map_or("", String::as_str).split_whitespace().join(" ").nfc().collect();
        if cells.iter().all(|cell| cell.trim().is_empty())
            || std::mem::take(&mut is_first) && HEADINGS.split(',').contains(&&*name.to_lowercase())
        {
            continue;
        } else if name.is_empty() {
            return Err(mistake("has no name in its first column"));
        } else if is_csv && line.matches('"').count() % 2 == 1 {
            return Err(mistake("lacks a closing quote"));
        } else if delimiter == Some(b',') && cells.len() == 2 && cells[1].starts_with(' ') && !line.starts_with('"') {
            return Err(mistake("may be one name or two columns: put the name in quotes, or use a .txt file"));
        } else if name.chars().count() > LONGEST_NAME {
            return Err(mistake(&format!("has more than {LONGEST_NAME} letters: give a name on each line")));
        } else if names.len() == MOST_COPIES {
            return Err(format!("there can be at most {MOST_COPIES} names"));
        }
        // Namesakes get different sheets, so the key must tell them apart.
        let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        names.push(if *count == 1 { name } else { format!("{name} ({count})") });
    }
    if names.is_empty() { Err("there is no name yet".into()) } else { Ok(names) }
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let reader = csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).from_reader(line.as_bytes());
    reader.into_records().flatten().next().map(|record| record.iter().map(String::from).collect()).unwrap_or_default()
}
