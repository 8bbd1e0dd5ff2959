//! An edge list in columns, as spreadsheets, networkx, R and SageMath write them.

use super::file::{FileError, is_comment, sample, without_remark};
use super::{Builder, Network};
use crate::words::abridged;
use itertools::Itertools;

/// What the two columns are called, less any digits and spaces.
const HEADINGS: [(&str, &str); 22] = [
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("src", "dest"),
    ("source", "destination"),
    ("origin", "destination"),
    ("tail", "head"),
    ("parent", "child"),
    ("start", "end"),
    ("u", "v"),
    ("node", "node"),
    ("vertex", "vertex"),
    ("nodea", "nodeb"),
    ("fromnode", "tonode"),
    ("sourceid", "targetid"),
    ("lower", "upper"),
    ("von", "nach"),
    ("quelle", "ziel"),
    ("de", "vers"),
    ("source", "cible"),
    ("origen", "destino"),
    ("column", "column"),
];

/// A line's number and its fields.
type Row = (usize, Vec<String>);

fn is_number(field: &str) -> bool {
    field.starts_with(|first: char| !first.is_alphabetic()) && field.replace(',', ".").parse::<f64>().is_ok()
}

fn unquoted(field: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”')];
    pairs.iter().find_map(|&(open, close)| field.strip_prefix(open)?.strip_suffix(close)).unwrap_or(field)
}

/// Splits where `parts` says so, but never inside quotes or brackets. `None` if a quote is left open.
fn split_outside(line: &str, parts: impl Fn(char) -> bool) -> Option<Vec<&str>> {
    let (mut fields, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0usize, false);
    for (index, letter) in line.char_indices() {
        match letter {
            '"' | '“' | '”' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '{' | '[' => depth += 1,
            ')' | '}' | ']' => depth = depth.saturating_sub(1),
            _ if depth == 0 && parts(letter) => {
                fields.push(line[std::mem::replace(&mut start, index + letter.len_utf8())..index].trim())
            }
            _ => {}
        }
    }
    fields.push(line[start..].trim());
    fields.retain(|field| !field.is_empty());
    (!is_quoted).then_some(fields)
}

/// The sign between columns, if it is not a space.
fn delimiter(text: &str) -> Option<u8> {
    let count = |parts: &dyn Fn(char) -> bool| {
        sample(text).filter(|line| split_outside(line, parts).is_some_and(|fields| fields.len() > 1)).count()
    };
    let divided = count(&|letter| " \t;,".contains(letter));
    [b'\t', b';', b','].into_iter().find(|&sign| {
        10 * count(&|letter| letter == char::from(sign)) >= (9 * divided).max(1)
            || divided == 0 && sample(text).any(|line| line.ends_with(char::from(sign)))
    })
}

fn rows(text: &str) -> Box<dyn Iterator<Item = Result<Row, FileError>> + '_> {
    let fields = |line: usize, fields: Option<Vec<&str>>| {
        let fields = fields.ok_or_else(|| FileError::at(line, "the closing quote is missing"))?;
        Ok((line, fields.into_iter().map(|field| unquoted(field).to_owned()).collect()))
    };
    // A list of tuples, as Python prints one.
    if let Some(list) = text
        .trim()
        .strip_prefix('[')
        .and_then(|list| list.strip_suffix(']'))
        .filter(|list| list.trim_start().starts_with('('))
    {
        let tuples = split_outside(list, |letter| letter == ',').unwrap_or_default().into_iter();
        let inside =
            tuples.map(|tuple| tuple.strip_prefix('(').and_then(|tuple| tuple.strip_suffix(')')).unwrap_or(tuple));
        return Box::new(inside.map(move |tuple| {
            fields(1, split_outside(tuple, |letter| letter == ',').map(|all| all.into_iter().take(2).collect()))
        }));
    }
    let Some(delimiter) = delimiter(text) else {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_comment(line));
        return Box::new(lines.map(move |(number, line)| {
            let line = if line.contains(['#', '/']) { without_remark(line) } else { line };
            fields(number, split_outside(line, |letter| letter.is_whitespace() || ",;".contains(letter)))
        }));
    };
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let records =
        reader.into_records().flatten().filter(|record| !is_comment(&record[0]) && !record[0].starts_with("sep="));
    Box::new(records.map(move |record| {
        let skipped = |at: u64| text[at as usize..].bytes().take_while(|&byte| byte == b'\n').count();
        let line = record.position().map_or(1, |at| at.line() as usize + skipped(at.byte()));
        match record.iter().take(2).any(|field| field.contains('\n')) {
            true => Err(FileError::at(line, "a name runs over the end of the line: a closing quote is missing")),
            false => fields(
                line,
                Some(
                    record
                        .iter()
                        .map(|field| if field.contains('#') { without_remark(field) } else { field }.trim())
                        .collect(),
                ),
            ),
        }
    }))
}

/// The columns of the two ends, if the first row names columns rather than nodes.
fn heading(first: &[String], later: &[Row]) -> Option<[usize; 2]> {
    let plain: Vec<String> =
        first.iter().map(|name| name.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")).collect();
    let named = HEADINGS.iter().find_map(|(from, to)| {
        let from = plain.iter().position(|name| name == from)?;
        Some([from, (0..plain.len()).find(|&column| column != from && plain[column] == *to)?])
    });
    let has_index = first.len() > 2 && first[0].is_empty();
    let ends = named.unwrap_or(if has_index { [1, 2] } else { [0, 1] });
    let names = ends.map(|column| first.get(column));
    let is_a_node =
        |name: &String| later.iter().any(|(_, row)| ends.iter().any(|&column| row.get(column) == Some(name)));
    let heads_numbers = |column: usize| {
        !first[column].is_empty()
            && !is_number(&first[column])
            && later.iter().all(|(_, row)| row.get(column).is_some_and(|field| is_number(field)))
    };
    let is_heading =
        || named.is_some() || has_index || (0..2).all(heads_numbers) || (2..first.len()).any(heads_numbers);
    (first.len() > 1 && !later.is_empty() && is_heading() && !names.iter().flatten().any(|name| is_a_node(name)))
        .then_some(ends)
}

pub fn read(text: &str) -> Result<Network, FileError> {
    const LOOKED_AHEAD: usize = 10_000;
    let mut rows = rows(text).filter_ok(|(_, fields)| fields.iter().any(|field| !field.is_empty()));
    let first: Vec<Row> = rows.by_ref().take(LOOKED_AHEAD).try_collect()?;
    let named = first.split_first().and_then(|((_, heading_row), later)| heading(heading_row, later));
    let (ends, is_spaced) = (named.unwrap_or([0, 1]), delimiter(text).is_none());
    let (mut builder, mut width) = (Builder::default(), None);
    for row in first.into_iter().skip(named.is_some().into()).map(Ok).chain(rows) {
        let (line, fields) = row?;
        let filled = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        if named.is_none() && filled > 1 {
            check_extras(&fields[2..filled], &mut width, is_spaced).map_err(|cause| FileError::at(line, cause))?;
        }
        match ends.map(|column| fields.get(column).filter(|name| !name.is_empty())) {
            [Some(from), Some(to)] => {
                let (from, to) = (builder.node(from), builder.node(to));
                builder.edge(from, to, false);
            }
            [Some(alone), None] => _ = builder.node(alone),
            [None, _] => return Err(FileError::at(line, "the first name of the edge is missing")),
        }
        builder.check_room(0).map_err(FileError::limit)?;
    }
    Ok(builder.finish())
}

/// Further columns are weights or labels, and are left out. What might be more names is refused, not guessed at.
fn check_extras(extras: &[String], width: &mut Option<usize>, is_spaced: bool) -> Result<(), String> {
    let advice = "an edge is two names on a line. Quote a name that has spaces, and give other columns a heading";
    if let Some(word) = extras.first().filter(|word| is_spaced && !is_number(word) && !word.starts_with('{')) {
        return Err(format!("`{}` is a third name, but {advice}", abridged(word, 24)));
    }
    let count = extras.iter().take_while(|field| !field.starts_with('{')).count();
    match *width.get_or_insert(count) {
        usual if usual == count => Ok(()),
        usual => Err(format!("this line has {} columns and the first had {}, but {advice}", count + 2, usual + 2)),
    }
}
