//! Finding the heading of an edge list, and what it says of the columns.

use super::table::{TableRow, is_number};
use crate::text::{TextError, abridged, joined};
use itertools::Itertools;
use rustc_hash::FxHashMap;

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

/// These four lists hold words that head a column of nodes, of targets, of moves, and of facts about edges.
const NODE_WORDS: &[&str] = &["state", "position", "node", "vertex", "point", "from", "source", "parent", "current"];
const TARGET_WORDS: &[&str] = &["next", "to", "target", "successor", "child", "destination", "neighbour", "neighbor"];
const MOVE_WORDS: &[&str] = &["move", "option"];
const EDGE_FACT_WORDS: &[&str] = &["weight", "label", "cost", "type", "note", "comment", "id"];

/// Which columns hold what.
pub struct ColumnRoles {
    pub from: usize,
    pub to: Vec<usize>,
    /// Gephi's `Type`, which says whether an edge is directed.
    pub direction: Option<usize>,
    /// How many columns have a heading.
    pub count: usize,
}

impl Default for ColumnRoles {
    fn default() -> Self {
        Self { from: 0, to: vec![1], direction: None, count: usize::MAX }
    }
}

pub struct Heading {
    /// The index of its row. The rows above are a title.
    pub row: usize,
    pub columns: ColumnRoles,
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

fn find_pair(cells: &[String], pairs: &[(&str, &str)]) -> Option<[usize; 2]> {
    let stems = cells.iter().map(|cell| stem(cell)).collect_vec();
    pairs.iter().find_map(|(from, to)| {
        let from = stems.iter().position(|stem| stem == from)?;
        Some([from, (0..stems.len()).find(|&column| column != from && stems[column] == *to)?])
    })
}

/// Whether a row has `from` and `to`, or `source` and `target`. Nobody means those as an edge.
pub fn is_surely_a_heading(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell.starts_with(['f', 'F', 's', 'S'])) && find_pair(cells, &PAIRS[..2]).is_some()
}

/// The last row that each name is in. `u1` counts as the same name as `u2`.
struct Occurrences(FxHashMap<String, usize>);

impl Occurrences {
    fn key(cell: &str) -> String {
        let family = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
        if family.len() < cell.len() { format!("{family}0") } else { cell.into() }
    }

    fn of(rows: &[TableRow]) -> Self {
        let words = rows.iter().enumerate().flat_map(|(index, row)| row.cells.iter().map(move |cell| (cell, index)));
        Self(
            words
                .filter(|(cell, _)| cell.contains(|letter: char| !letter.is_ascii_digit()))
                .map(|(cell, index)| (Self::key(cell), index))
                .collect(),
        )
    }

    /// Whether no word of a row is in a row below `index`.
    fn are_all_above(&self, row: &TableRow, index: usize) -> bool {
        row.cells.iter().all(|cell| self.0.get(&Self::key(cell)).is_none_or(|&last| last <= index))
    }
}

/// Finds the heading: the first row whose words occur in no later row, and that has a known pair or a known word.
pub fn find(rows: &[TableRow]) -> Result<Option<Heading>, TextError> {
    let occurrences = Occurrences::of(rows);
    let is_new_words = |index: usize| {
        let row = &rows[index];
        row.cells.len() > 1 && !row.cells.iter().any(|cell| is_number(cell)) && occurrences.are_all_above(row, index)
    };
    let is_heading = |&index: &usize| {
        let title = &rows[..index];
        let row = &rows[index];
        let may_be_an_edge = |above: &TableRow| {
            above.cells.iter().filter(|cell| !cell.is_empty()).count() > 1 && above.suspect_cell.is_none()
        };
        let has_known_word = row
            .cells
            .iter()
            .any(|cell| [NODE_WORDS, TARGET_WORDS, MOVE_WORDS].iter().any(|known| has_word(cell, known)));
        let is_a_sentence = row.cells.last().is_some_and(|cell| cell.ends_with(['.', '!', '?']));
        let is_known = find_pair(&row.cells, &PAIRS).is_some() || has_known_word && row.suspect_cell.is_none();
        is_new_words(index)
            && !is_a_sentence
            && title.iter().all(|above| occurrences.are_all_above(above, index))
            && (is_surely_a_heading(&row.cells) || is_known && !title.iter().any(may_be_an_edge))
    };
    let candidates = (0..rows.len().min(MOST_TITLE_ROWS)).filter(is_heading);
    let Some(index) = candidates.min_by_key(|&index| !is_surely_a_heading(&rows[index].cells)) else {
        // Above `c d`, the row `a b` is an edge, though `x y` may be a heading.
        let is_early_letters =
            |row: &TableRow| row.cells.iter().all(|cell| matches!(cell.as_bytes(), [b'a'..=b'h'] | []));
        let is_ambiguous = rows.len() > 1 && is_new_words(0) && !rows[..2].iter().all(is_early_letters);
        return if is_ambiguous {
            Err(rows[0].suspect_cell_error().unwrap_or_else(|| ambiguous(&rows[0], "a heading")))
        } else {
            Ok(None)
        };
    };
    let row = &rows[index];
    let later = &rows[index + 1..];
    let Some(below) = later.first() else {
        return Err(TextError::in_line(row.line, "this is a heading, and there is no edge under it"));
    };
    if later.len() > 1
        && is_new_words(index + 1)
        && (below.cells.len() > 2 || !is_surely_a_heading(&row.cells) || below.cells[0].starts_with(['(', '[']))
    {
        let advice = "If so, put `#` before it. If it is an edge, move it to the end";
        return Err(TextError::in_line(below.line, format!("this may be a second row of the heading. {advice}")));
    }
    // R leaves the column of row numbers without a heading.
    let lacks_one = later.iter().zip(1..).all(|(under, number): (&TableRow, usize)| {
        under.cells.len() == row.cells.len() + 1 && under.cells[0] == number.to_string()
    });
    let cells = lacks_one.then(String::new).into_iter().chain(row.cells.iter().cloned()).collect_vec();
    let columns = columns(&cells).map_err(|cause| {
        TextError::in_line(row.line, format!("{cause}. Call the two ends of an edge `from` and `to`"))
    })?;
    Ok(Some(Heading { row: index, columns, is_pair: find_pair(&cells, &PAIRS).is_some() }))
}

/// Under `Position, Move 1, Move 2` each move has a column. Under `State, Move, Next state` the move is only a label.
fn columns(cells: &[String]) -> Result<ColumnRoles, String> {
    let with_word = |known: &[&str]| cells.iter().positions(|cell| has_word(cell, known)).collect_vec();
    let (from, to) = match find_pair(cells, &PAIRS) {
        Some([from, to]) => {
            let is_like_to = |cell: &String| stem(cell) == stem(&cells[to]) && stem(cell) != stem(&cells[from]);
            (from, [to].into_iter().chain(cells.iter().positions(is_like_to)).unique().collect_vec())
        }
        None => {
            let to = [TARGET_WORDS, MOVE_WORDS].into_iter().map(with_word).find(|columns| !columns.is_empty());
            let to = to.ok_or("no column of this heading says where a move leads")?;
            let is_about_edges = |cell: &str| {
                !has_word(cell, NODE_WORDS) && (has_word(cell, EDGE_FACT_WORDS) || has_word(cell, MOVE_WORDS))
            };
            let others = cells
                .iter()
                .enumerate()
                .filter(|(column, cell)| !to.contains(column) && !cell.is_empty() && !is_about_edges(cell));
            let (from, _) =
                others.exactly_one().map_err(|_| "it is not clear which column of this heading a move starts from")?;
            (from, to)
        }
    };
    Ok(ColumnRoles { from, to, direction: cells.iter().position(|cell| stem(cell) == "type"), count: cells.len() })
}

/// The error for a first row that may be an edge or may be `something` else.
pub fn ambiguous(row: &TableRow, something: &str) -> TextError {
    let text = abridged(&joined(&row.cells, " "), 40);
    TextError::in_line(
        row.line,
        format!(
            "`{text}` may be {something} or an edge. If it is no edge, put `#` before it. \
             If it is one, put a heading of `from` and `to` above it"
        ),
    )
}
