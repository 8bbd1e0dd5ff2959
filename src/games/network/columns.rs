//! An edge list in columns, as spreadsheets, networkx, R and SageMath write them.

use super::file::{FORMATS, FileError, is_comment, sample, without_remark};
use super::{Builder, Network};
use crate::games::text::unquoted;
use crate::words::abridged;
use itertools::Itertools;

/// What the two columns are called, less any digits and spaces.
const HEADINGS: [(&str, &str); 25] = [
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
    ("v", "v"),
    ("position", "nextposition"),
    ("откуда", "куда"),
];

const MOST_COLUMNS: usize = 1000;

/// A line's number and its fields.
type Row = (usize, Vec<String>);

fn is_number(field: &str) -> bool {
    field.starts_with(|first: char| !first.is_alphabetic())
        && field.replace(',', ".").replace(['−', '–'], "-").parse::<f64>().is_ok()
}

/// Splits where `parts` says so, but never inside quotes or brackets. `None` if a quote is left open.
fn split_outside(line: &str, parts: impl Fn(char) -> bool) -> Option<Vec<&str>> {
    let (mut fields, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0usize, false);
    for (index, letter) in line.char_indices() {
        match letter {
            '"' | '“' | '”' | '„' => is_quoted = !is_quoted,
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
    let has_decimal_comma = |line: &str| {
        line.split(' ').nth(2).is_some_and(is_number) && line.split(' ').take(2).all(|word| !word.contains(','))
    };
    let lines = || sample(text).filter(|line| !has_decimal_comma(line) || line.contains(['\t', ';']));
    let count = |parts: &dyn Fn(char) -> bool| {
        lines().filter(|line| split_outside(line, parts).is_some_and(|fields| fields.len() > 1)).count()
    };
    let divided = count(&|letter| " \t;,".contains(letter));
    [b'\t', b';', b',']
        .into_iter()
        .find(|&sign| 10 * count(&|letter| letter == char::from(sign)) >= (9 * divided).max(1))
}

fn row(line: usize, fields: Option<Vec<&str>>) -> Result<Row, FileError> {
    let fields = fields.ok_or_else(|| FileError::at(line, "the closing quote is missing"))?;
    let name = |field: &str| {
        if field.starts_with(['−', '–']) && is_number(field) {
            field.replace(['−', '–'], "-")
        } else {
            field.into()
        }
    };
    Ok((line, fields.into_iter().map(unquoted).map(name).collect()))
}

fn inside_brackets(text: &str) -> Option<&str> {
    let whole =
        split_outside(text, |letter| letter == ',' || letter.is_whitespace()).filter(|groups| groups.len() == 1)?[0];
    whole.strip_prefix(['(', '['])?.strip_suffix([')', ']'])
}

/// The first two of a tuple, as Python prints one.
fn tuple(line: usize, text: &str) -> Result<Row, FileError> {
    let inside = inside_brackets(text)
        .ok_or_else(|| FileError::at(line, format!("`{}` is no pair in brackets", abridged(text, 24))))?;
    row(line, split_outside(inside, |letter| letter == ',').map(|all| all.into_iter().take(2).collect()))
}

fn spaced(line: &str) -> Option<Vec<&str>> {
    let words = split_outside(line, char::is_whitespace)?.into_iter().take_while(|word| !word.starts_with('#'));
    match words.map(|word| word.trim_matches([',', ';'])).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [only] => split_outside(only, |letter| ",;".contains(letter)),
        ref words => Some(words.to_vec()),
    }
}

/// `text` has no comment lines.
fn rows(text: &str, delimiter: Option<u8>) -> Box<dyn Iterator<Item = Result<Row, FileError>> + '_> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let list = Some(text.trim()).filter(|text| text.starts_with('[')).and_then(inside_brackets);
    if let Some(list) = list.filter(|list| list.trim_start().starts_with(['(', '['])) {
        return Box::new(
            split_outside(list, |letter| letter == ',').unwrap_or_default().into_iter().map(|text| tuple(1, text)),
        );
    } else if sample(text).all(|line| inside_brackets(line).is_some()) {
        return Box::new(lines.map(|(number, line)| tuple(number, line)));
    }
    let delimiter = match delimiter {
        None => return Box::new(lines.map(|(number, line)| row(number, spaced(line)))),
        // Names in brackets are not quoted, though they may hold the delimiter.
        Some(sign) if sample(text).any(|line| line.starts_with('(')) => {
            return Box::new(
                lines.map(move |(number, line)| row(number, split_outside(line, |letter| letter == char::from(sign)))),
            );
        }
        Some(sign) => sign,
    };
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    Box::new(reader.into_records().flatten().map(move |record| {
        let skipped = |at: u64| text[at as usize..].bytes().take_while(|&byte| byte == b'\n').count();
        let line = record.position().map_or(1, |at| at.line() as usize + skipped(at.byte()));
        if record.iter().take(2).any(|field| field.contains('\n')) {
            return Err(FileError::at(line, "a name runs over the end of the line: a closing quote is missing"));
        } else if record.len() == 1 && record[0].trim().contains([' ', '\t', ',', ';']) {
            return Err(FileError::at(line, "this line's names are not parted as those of the other lines are"));
        }
        row(
            line,
            Some(
                record
                    .iter()
                    .map(|field| if field.contains('#') { without_remark(field) } else { field }.trim())
                    .collect(),
            ),
        )
    }))
}

fn letters_of(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")
}

/// The columns of the two ends, if the first row names columns rather than nodes.
fn heading(first: &[String], later: &[Row]) -> Option<[usize; 2]> {
    // R leaves the column of row names without a heading.
    let lacks_one = later.iter().all(|(_, row)| row.len() == first.len() + 1)
        && later.iter().all(|(_, row)| is_number(&row[0]))
        && !first.iter().any(|name| is_number(name));
    let first: Vec<&str> = lacks_one.then_some("").into_iter().chain(first.iter().map(String::as_str)).collect();
    let plain: Vec<String> = first.iter().map(|name| letters_of(name)).collect();
    let named = HEADINGS.iter().find_map(|(from, to)| {
        let from = plain.iter().position(|name| name == from)?;
        Some([from, (0..plain.len()).find(|&column| column != from && plain[column] == *to)?])
    });
    let has_index = first.len() > 2 && first[0].is_empty();
    let ends = named.unwrap_or(if has_index { [1, 2] } else { [0, 1] });
    let nodes = || later.iter().flat_map(|(_, row)| ends.iter().filter_map(|&column| row.get(column)));
    // In a file of `u2` and `v7`, the first line's `u1` is a node too.
    let is_a_node = |column: usize| {
        let is_numbered = first[column].ends_with(|last: char| last.is_ascii_digit()) && !has_index;
        nodes()
            .any(|node| node == first[column] || is_numbered && !is_number(node) && letters_of(node) == plain[column])
    };
    let heads_numbers = |column: usize| {
        !first[column].is_empty()
            && !is_number(first[column])
            && later.iter().all(|(_, row)| row.get(column).is_some_and(|field| is_number(field)))
    };
    let is_heading =
        || named.is_some() || has_index || (0..2).all(heads_numbers) || (2..first.len()).any(heads_numbers);
    (first.len() > 1 && !later.is_empty() && is_heading() && !ends.into_iter().any(is_a_node)).then_some(ends)
}

/// Whether the rows, with or without the first, end in a square of 0s and 1s.
fn is_matrix(rows: &[Row]) -> bool {
    let is_square = |rows: &[Row]| {
        let is_bits = |row: &[String]| {
            row.iter().rev().take(rows.len()).all(|field| ["0", "1", "0.0", "1.0"].contains(&field.as_str()))
        };
        rows.len() > 2 && rows.iter().all(|(_, row)| (rows.len()..=rows.len() + 1).contains(&row.len()) && is_bits(row))
    };
    is_square(rows) || rows.get(1..).is_some_and(is_square)
}

/// A number there is taken for a weight.
fn node_in_a_later_column(rows: &[Row]) -> Option<(usize, &str)> {
    let nodes: rustc_hash::FxHashSet<&String> = rows.iter().flat_map(|(_, fields)| fields.iter().take(2)).collect();
    let is_node = |field: &&String| !field.is_empty() && !is_number(field) && nodes.contains(field);
    rows.iter().find_map(|(line, fields)| Some((*line, fields.iter().skip(2).find(is_node)?.as_str())))
}

/// Keeps the numbers of the lines.
fn without_comments(text: &str) -> String {
    text.lines().map(|line| if is_comment(line) || line.starts_with("sep=") { "" } else { line }).join("\n")
}

/// Each line is a node, and then the nodes that it leads to.
pub fn read_adjacency_list(text: &str) -> Result<Network, FileError> {
    let mut builder = Builder::default();
    for (number, line) in (1..).zip(without_comments(text).lines()) {
        let nodes: Vec<_> = row(number, spaced(line))?.1.iter().map(|name| builder.node(name)).collect();
        builder.check_room(nodes.len()).map_err(FileError::limit)?;
        nodes.iter().skip(1).for_each(|&to| builder.edge(nodes[0], to, false));
    }
    Ok(builder.finish())
}

pub fn read(text: &str) -> Result<Network, FileError> {
    const LOOKED_AHEAD: usize = 10_000;
    let text = without_comments(text);
    let delimiter = delimiter(&text);
    let narrow = |row: Result<Row, FileError>| match row? {
        (line, fields) if fields.len() > MOST_COLUMNS => Err(FileError {
            past_limit: true,
            ..FileError::at(
                line,
                format!("an edge list can have at most {MOST_COLUMNS} columns, and a matrix is not read. {FORMATS}"),
            )
        }),
        row => Ok(row),
    };
    let mut rows =
        rows(&text, delimiter).map(narrow).filter_ok(|(_, fields)| fields.iter().any(|field| !field.is_empty()));
    let first: Vec<Row> = rows.by_ref().take(LOOKED_AHEAD).try_collect()?;
    if is_matrix(&first) {
        return Err(FileError::at(first[0].0, format!("this looks like an adjacency matrix. {FORMATS}")));
    }
    let named = first.split_first().and_then(|((_, heading_row), later)| heading(heading_row, later));
    if let Some((line, name)) = named.is_none().then(|| node_in_a_later_column(&first)).flatten() {
        let advice = "Give the columns a heading, or end the name of an adjacency list in .adjlist";
        return Err(FileError::at(
            line,
            format!("`{}` is a node, but stands after the two of the edge. {advice}", abridged(name, 24)),
        ));
    }
    let (ends, mut builder, mut width) = (named.unwrap_or([0, 1]), Builder::default(), None);
    for row in first.into_iter().skip(named.is_some().into()).map(Ok).chain(rows) {
        let (line, fields) = row?;
        let filled = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        if named.is_none() && filled > 1 {
            check_extras(&fields[2..filled], &mut width, delimiter.is_none())
                .map_err(|cause| FileError::at(line, cause))?;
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
