//! An edge list with signs, as in game text: `a->b->c`, `a-b`, `a<b`.

use super::NetworkBuilder;
use super::lines::{non_empty_lines, sample};
use super::notation::{has_arrow, read_chain};
use super::table::refuse_a_lone_title;
use crate::text::{Reader, TextError, abridged};
use itertools::Itertools;

const DASHES: [char; 4] = ['-', '–', '—', '−'];

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

/// Whether a line could be edges such as `a-b`. A dash that starts a word, as in `1 -1`, is a minus sign.
fn is_dashed(line: &str) -> bool {
    let is_negative = |word: &str| word.starts_with(DASHES) && !word.trim_matches(DASHES).is_empty();
    line.contains(DASHES) && !words(line).any(is_negative) && read_line(1, line, &mut NetworkBuilder::default()).is_ok()
}

/// Whether signs, rather than columns, join the names on most lines.
pub fn is_chains(text: &str) -> Result<bool, TextError> {
    let lines = sample(text).filter(|line| line.contains(DASHES) || has_arrow(line) || words(line).nth(1).is_some());
    let lines = lines.collect_vec();
    // A sign after the second column is part of a label.
    let starts_with_arrow = |line: &&&str| line.split(['\t', ',', ';', '{']).next().is_some_and(has_arrow);
    if 2 * lines.iter().filter(starts_with_arrow).count() >= lines.len().max(1) {
        return Ok(true);
    } else if 2 * lines.iter().filter(|line| is_dashed(line)).count() <= lines.len() {
        return Ok(false);
    }
    let pairs = lines.iter().filter(|line| words(line).count() == 2).count();
    if 2 * pairs <= lines.len() {
        return Ok(true);
    }
    // Two hyphenated words are either two edges or the two ends of one. Names repeat in a file, but edges do not.
    let all = || lines.iter().flat_map(|line| words(line));
    if !all().all_unique() {
        Ok(false)
    } else if !all().flat_map(|word| word.split(DASHES)).all_unique() {
        Ok(true)
    } else {
        Err(TextError::in_whole(
            "a hyphen here may join two nodes, or be part of a name. Write one edge a line, or put the names in quotes",
        ))
    }
}

pub(super) fn read(text: &str) -> Result<NetworkBuilder, TextError> {
    let mut builder = NetworkBuilder::default();
    let mut lone_start = None;
    for (index, (number, line)) in non_empty_lines(text).enumerate() {
        if !read_line(number, line, &mut builder)? && index == 0 {
            lone_start = Some(number);
        }
    }
    match lone_start {
        Some(number) => refuse_a_lone_title(number, builder),
        None => Ok(builder),
    }
}

/// A line has edges, or one name alone. Returns whether it has edges.
fn read_line(number: usize, line: &str, builder: &mut NetworkBuilder) -> Result<bool, TextError> {
    let wrong = |error: TextError| TextError { line: Some(number), column: 0, suggestion: None, ..error };
    let mut reader = Reader::new(line);
    let mut items = 0;
    let mut lone_name = None;
    while reader.peek().is_some() {
        let start = reader.here();
        if reader.eat(',') || reader.eat(';') {
            continue;
        }
        items += 1;
        if read_chain(&mut reader, None, builder).map_err(wrong)? == 0 {
            lone_name = lone_name.or(Some(&line[reader.since(start)]));
        }
    }
    match lone_name {
        Some(name) if items > 1 => Err(TextError::in_line(
            number,
            format!(
                "`{}` is joined to nothing. Write each edge in full, a name with spaces in quotes, and `#` before a remark",
                abridged(name, 24)
            ),
        )),
        _ => Ok(lone_name.is_none()),
    }
}
