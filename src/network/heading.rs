//! Finding the heading of an edge list, and what it says of the columns.

use super::file::FileError;
use super::table::{Row, is_number};
use crate::text::{abridged, joined};
use itertools::Itertools;

/// A heading is looked for in this many rows from the top.
const MOST_TITLE_ROWS: usize = 10;

/// What the two ends of an edge are called, less any digits and spaces.
const PAIRS: [(&str, &str); 25] = [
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

/// Words that head a column of nodes, of the nodes that edges lead to, of facts about edges, and of facts about nodes.
const NODE_WORDS: &[&str] = &["state", "position", "node", "vertex", "point", "from", "source", "parent", "current"];
const TARGET_WORDS: &[&str] =
    &["next", "to", "target", "move", "option", "successor", "child", "destination", "neighbour", "neighbor"];
const EDGE_FACT_WORDS: &[&str] = &["weight", "label", "cost", "type", "note", "comment", "id"];
const NODE_FACT_WORDS: &[&str] =
    &["value", "outcome", "grundy", "colour", "color", "winner", "name", "label", "degree"];

/// Which columns hold what.
pub struct Columns {
    pub from: usize,
    pub to: Vec<usize>,
    /// Gephi's `TextStyle`, which says whether an edge is directed.
    pub direction: Option<usize>,
}

impl Default for Columns {
    fn default() -> Self {
        Self { from: 0, to: vec![1], direction: None }
    }
}

pub struct Heading {
    /// The index of its row. The rows above are a title.
    pub row: usize,
    pub columns: Columns,
    /// Whether it is one of the known pairs, which leaves no doubt that the file is an edge list.
    pub is_pair: bool,
}

/// A name without its digits, signs and capitals.
fn stem(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")
}

fn has_word(cell: &str, known: &[&str]) -> bool {
    let cell = cell.to_lowercase();
    let mut words = cell.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| known.contains(&word) || word.strip_suffix('s').is_some_and(|word| known.contains(&word)))
}

/// Whether a name is in a later row. Among `u2` and `v7`, so is `u1`.
fn occurs(name: &str, later: &[Row]) -> bool {
    let family = name.ends_with(|last: char| last.is_ascii_digit()).then(|| stem(name));
    let is_alike = |cell: &String| family.as_ref().is_some_and(|family| !is_number(cell) && stem(cell) == *family);
    !name.is_empty() && later.iter().flat_map(|row| &row.cells).any(|cell| cell == name || is_alike(cell))
}

fn is_new_words(row: &Row, later: &[Row]) -> bool {
    row.cells.iter().all(|cell| !is_number(cell) && !occurs(cell, later))
}

fn named_pair(cells: &[String]) -> Option<[usize; 2]> {
    let stems = cells.iter().map(|cell| stem(cell)).collect_vec();
    PAIRS.iter().find_map(|(from, to)| {
        let from = stems.iter().position(|stem| stem == from)?;
        Some([from, (0..stems.len()).find(|&column| column != from && stems[column] == *to)?])
    })
}

/// The lowest of the first rows that is a known pair, or else that names columns. All above it must occur nowhere else.
pub fn find(rows: &[Row]) -> Result<Option<Heading>, FileError> {
    let is_title = |&index: &usize| {
        let is_new = |cell: &String| !rows[index + 1..].iter().skip(1).any(|row| row.cells.contains(cell));
        rows[index].cells.iter().all(|cell| cell.is_empty() || is_new(cell))
    };
    let last = (0..rows.len().min(MOST_TITLE_ROWS)).find(|index| !is_title(index)).unwrap_or(MOST_TITLE_ROWS);
    let candidates = (0..rows.len().min(last + 1)).rev().filter(|&index| {
        let (row, later) = (&rows[index], &rows[index + 1..]);
        let is_named_above = |cell: &String| rows[..index].iter().any(|above| above.cells.contains(cell));
        let follows_on = row.cells.iter().any(is_named_above) && named_pair(&row.cells).is_none();
        let is_a_sentence = row.cells.last().is_some_and(|cell| cell.ends_with(['.', '!', '?']));
        row.cells.len() > 1
            && !is_a_sentence
            && is_new_words(row, later)
            && !follows_on
            && (index == 0 || !later.is_empty())
    });
    let headings = candidates.filter(|&index| names_columns(&rows[index], &rows[index + 1..]));
    let Some(index) = headings.min_by_key(|&index| named_pair(&rows[index].cells).is_none()) else {
        return refuse_an_unknown_heading(rows).map(|()| None);
    };
    let (row, later) = (&rows[index], &rows[index + 1..]);
    if later.is_empty() {
        return Err(FileError::at(row.line, "this is a heading, and there is no edge under it"));
    }
    // R leaves the column of row numbers without a heading.
    let lacks_one = later.iter().all(|under| under.cells.len() == row.cells.len() + 1 && is_number(&under.cells[0]));
    let cells = lacks_one.then(String::new).into_iter().chain(row.cells.iter().cloned()).collect_vec();
    refuse_a_second_heading_row(later)?;
    let columns = columns(&cells, later).map_err(|cause| FileError::at(row.line, cause))?;
    Ok(Some(Heading { row: index, columns, is_pair: named_pair(&cells).is_some() }))
}

/// A row of units or remarks under the heading has words above numbers, or is all in brackets.
fn refuse_a_second_heading_row(rows: &[Row]) -> Result<(), FileError> {
    let [first, later @ ..] = rows else { return Ok(()) };
    let is_word_over_numbers = |(column, cell): (usize, &String)| {
        later.len() > 1 && cell.contains(char::is_alphabetic) && !is_number(cell) && heads_numbers(column, later)
    };
    // One end may well be a word among numbers, as `start` or `end` is.
    let words_over_numbers = first
        .cells
        .iter()
        .enumerate()
        .filter(|&cell| is_word_over_numbers(cell))
        .map(|(column, _)| column)
        .collect_vec();
    let is_remark = |cell: &String| {
        cell.is_empty() || cell.starts_with(['(', '[']) && !later.iter().any(|row| row.cells[0].starts_with(['(', '[']))
    };
    if words_over_numbers.len() > 1
        || words_over_numbers.iter().any(|&column| column > 1)
        || !later.is_empty() && first.cells.iter().all(is_remark)
    {
        return Err(FileError::at(
            first.line,
            "this may be a second row of the heading. If so, put `#` before it. If it is an edge, move it to the end",
        ));
    }
    Ok(())
}

fn heads_numbers(column: usize, later: &[Row]) -> bool {
    !later.is_empty() && later.iter().all(|row| row.cells.get(column).is_some_and(|cell| is_number(cell)))
}

fn names_columns(row: &Row, later: &[Row]) -> bool {
    let is_known = |cell: &String| [NODE_WORDS, TARGET_WORDS].iter().any(|known| has_word(cell, known));
    let has_row_numbers =
        row.cells.len() > 2 && row.cells[0].is_empty() && !row.cells[1].is_empty() && heads_numbers(0, later);
    named_pair(&row.cells).is_some()
        || row.doubt.is_none()
            && (row.cells.iter().any(is_known)
                || has_row_numbers
                || (0..2).all(|column| heads_numbers(column, later))
                || (2..row.cells.len()).any(|column| heads_numbers(column, later)))
}

fn columns(cells: &[String], later: &[Row]) -> Result<Columns, String> {
    let pair = named_pair(cells);
    let first = usize::from(cells.len() > 2 && cells[0].is_empty());
    let is_target = |column: usize| has_word(&cells[column], TARGET_WORDS);
    let is_reversed = is_target(first) && !is_target(first + 1);
    let [from, to] = pair.unwrap_or(if is_reversed { [first + 1, first] } else { [first, first + 1] });
    // `Position, Move 1, Move 2` has a column for each move.
    let is_another_target = |&column: &usize| {
        column == to
            || column > to && stem(&cells[column]) == stem(&cells[to]) && stem(&cells[to]) != stem(&cells[from])
    };
    let targets = (0..cells.len()).filter(is_another_target).collect_vec();
    let advice = "Call the two ends of an edge `from` and `to`";
    if pair.is_none() {
        let is_a_fact = |&column: &usize| {
            let has_any = |lists: [&[&str]; 2]| lists.iter().any(|known| has_word(&cells[column], known));
            has_any([NODE_FACT_WORDS, EDGE_FACT_WORDS]) && !has_any([NODE_WORDS, TARGET_WORDS])
        };
        if let Some(fact) = [to, from].into_iter().find(is_a_fact) {
            return Err(format!("this looks like a table of `{}`, not of edges. {advice}", abridged(&cells[fact], 24)));
        }
        let holds_names = !heads_numbers(from, later);
        let is_understood = |&column: &usize| {
            column < first + 2
                || targets.contains(&column)
                || has_word(&cells[column], EDGE_FACT_WORDS)
                || holds_names && heads_numbers(column, later)
        };
        if let Some(column) = (0..cells.len()).find(|column| !is_understood(column)) {
            return Err(format!("it is not clear what `{}` heads. {advice}", abridged(&cells[column], 24)));
        }
    }
    Ok(Columns { from, to: targets, direction: cells.iter().position(|cell| stem(cell) == "type") })
}

/// A first row of words that come nowhere else may be an edge apart from all the others, or a heading.
fn refuse_an_unknown_heading(rows: &[Row]) -> Result<(), FileError> {
    // Where nodes are called `c`, `d` and so on, `a b` is an edge. `x y` and the like are common headings all the same.
    let is_letter = |cell: &String| matches!(cell.as_bytes(), [b'a'..=b'h'] | [b'A'..=b'H']);
    let is_capital = |cell: &String| cell.starts_with(char::is_uppercase);
    match rows {
        [first, second, ..]
            if first.cells.iter().all(is_letter)
                && second
                    .cells
                    .iter()
                    .any(|cell| is_letter(cell) && is_capital(cell) == is_capital(&first.cells[0])) =>
        {
            Ok(())
        }
        [first, later @ ..] if !later.is_empty() && first.cells.len() > 1 && is_new_words(first, later) => {
            Err(first.doubt_as_error().unwrap_or_else(|| ambiguous(first, "a heading")))
        }
        _ => Ok(()),
    }
}

/// For a first row that is either an edge or `something` else.
pub fn ambiguous(row: &Row, something: &str) -> FileError {
    let text = abridged(&joined(&row.cells, " "), 40);
    FileError::at(
        row.line,
        format!(
            "`{text}` may be {something} or an edge. If it is no edge, put `#` before it. \
             If it is one, put a heading of `from` and `to` above it"
        ),
    )
}
