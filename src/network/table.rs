//! Turns rows of cells into edges. Rows that could be a title, counts, a matrix or lists of neighbours are refused.

use super::NetworkBuilder;
use super::file::FORMATS;
use super::heading::{self, ColumnRoles};
use crate::text::{TextError, abridged};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

/// How many rows from the top are used to judge the layout of the table.
const SAMPLED_ROWS: usize = 10_000;

pub struct TableRow {
    pub line: usize,
    pub cells: Vec<String>,
    /// A cell that is not in quotes and does not look like a name.
    pub suspect_cell: Option<String>,
}

impl TableRow {
    pub fn suspect_cell_error(&self) -> Option<TextError> {
        let cause = format!(
            "`{}` looks like prose or code. If it is a name, put it in quotes; if not, put `#` before the line. {FORMATS}",
            self.suspect_cell.as_ref()?
        );
        Some(TextError::in_line(self.line, cause))
    }

    fn whole_numbers(&self) -> Option<Vec<u64>> {
        self.cells.iter().map(|cell| cell.parse().ok()).collect()
    }
}

/// Whether the cell is a number, with a decimal point or comma and any kind of minus sign.
pub fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| !first.is_alphabetic())
        && cell.replace(',', ".").replace(['−', '–'], "-").parse::<f64>().is_ok()
}

pub(super) fn read(mut rows: impl Iterator<Item = Result<TableRow, TextError>>) -> Result<NetworkBuilder, TextError> {
    let mut first: Vec<TableRow> = rows.by_ref().take(SAMPLED_ROWS).try_collect()?;
    let Some(top) = first.first().map(|row| row.line) else { return Ok(NetworkBuilder::default()) };
    if is_matrix(&first) {
        return Err(TextError::in_line(top, format!("this looks like an adjacency matrix. {FORMATS}")));
    }
    let mut builder = NetworkBuilder::default();
    let heading = heading::find(&first)?;
    let has_heading = heading.is_some();
    let allows_any_name = heading.as_ref().is_some_and(|found| found.is_pair);
    let columns = heading.map_or_else(ColumnRoles::default, |heading| {
        let skipped = first.drain(..=heading.row).collect_vec();
        if heading.row > 0 {
            builder.note(format!("skipped the title from line {top}"));
        }
        builder.note(format!("skipped the heading on line {}", skipped[heading.row].line));
        if heading.columns.count > heading.columns.to.len() + 1 + usize::from(heading.columns.direction.is_some()) {
            builder.note("left out the other columns".into());
        }
        heading.columns
    });
    if !has_heading {
        refuse_lists_of_neighbours(&first)?;
    }
    refuse_targets_that_are_no_names(&first, &columns)?;
    let starts_alone = !has_heading && first[0].cells.len() == 1;
    let counts = first[0].whole_numbers().filter(|numbers| !has_heading && numbers.len() <= 2);
    let mut width = None;
    let mut later = BodySize::default();
    for (index, row) in first.into_iter().map(Ok).chain(rows).enumerate() {
        let row = row?;
        if !allows_any_name && let Some(error) = row.suspect_cell_error() {
            return Err(error);
        } else if heading::is_surely_a_heading(&row.cells) {
            return Err(TextError::in_line(
                row.line,
                "this is a heading among the edges. Delete it, or put `#` before it",
            ));
        } else if row.cells.len() > columns.count {
            return Err(TextError::in_line(
                row.line,
                "this line has more columns than the heading. Give each column a name",
            ));
        } else if !has_heading && row.cells.len() > 1 {
            check_weights(&row, *width.get_or_insert(row.cells.len()))?;
        }
        if counts.is_some() && index > 0 {
            later.add(&row);
        }
        add_edges(&row, &columns, &mut builder)?;
    }
    if let Some(counts) = counts
        && later.is_counted_by(&counts)
    {
        let cells = counts.iter().map(u64::to_string).collect();
        return Err(heading::ambiguous(
            &TableRow { line: top, cells, suspect_cell: None },
            "the counts of nodes and edges",
        ));
    } else if builder.edges().is_empty() {
        return Err(TextError::in_whole(format!("no line has two names, so no edge was found. {FORMATS}")));
    } else if width > Some(2) {
        builder.note("left out the numbers after the second column".into());
    }
    refuse_two_spellings(&builder)?;
    if starts_alone { refuse_a_lone_title(top, builder) } else { Ok(builder) }
}

fn add_edges(row: &TableRow, columns: &ColumnRoles, builder: &mut NetworkBuilder) -> Result<(), TextError> {
    let cell = |column: usize| row.cells.get(column).filter(|name| !name.is_empty());
    let from =
        cell(columns.from).ok_or_else(|| TextError::in_line(row.line, "the first name of the edge is missing"))?;
    let is_undirected = columns
        .direction
        .and_then(cell)
        .is_some_and(|kind| ["undirected", "mutual"].iter().any(|word| kind.eq_ignore_ascii_case(word)));
    let from = builder.node(from);
    for to in columns.to.iter().filter_map(|&column| cell(column)) {
        let to = builder.node(to);
        builder.edge(from, to, is_undirected);
    }
    builder.check_size(0).map_err(TextError::too_large)
}

/// Refuses names that are probably two spellings of one, such as `Start` and `start`, or `1.0` and `1`. Names of fewer
/// than three letters may differ in case.
fn refuse_two_spellings(builder: &NetworkBuilder) -> Result<(), TextError> {
    let is_plain = |name: &str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let mut seen = FxHashMap::<String, &str>::default();
    for name in builder.numbers.keys().filter(|name| !is_plain(name)).sorted() {
        let folded = name.nfkc().collect::<String>().trim_end_matches('.').to_lowercase();
        let folded = match folded.strip_suffix(".0") {
            Some(whole) if is_number(whole) => whole.into(),
            _ if folded.chars().filter(|letter| letter.is_alphabetic()).count() < 3 => continue,
            _ => folded,
        };
        let plain =
            builder.numbers.get_key_value(&*folded).map(|(other, _)| &**other).filter(|other| **other != **name);
        if let Some(other) = plain.or(seen.insert(folded, name)) {
            let [name, other] = [&**name, other].map(|name| abridged(name, 24));
            let advice = "Spell them alike or, if they do differ, write the edges with `->`";
            return Err(TextError::in_whole(format!("`{name}` and `{other}` may be one node or two. {advice}")));
        }
    }
    Ok(())
}

/// The first node is where play starts. One that stands alone and has no edge is more likely a title.
pub(super) fn refuse_a_lone_title(line: usize, builder: NetworkBuilder) -> Result<NetworkBuilder, TextError> {
    if builder.edges().is_empty() || builder.edges().iter().any(|ends| ends.contains(&0)) {
        return Ok(builder);
    }
    Err(TextError::in_line(
        line,
        "this may be a title, or a node without edges. If it is a title, put `#` before it. If it is a node, move it to the end",
    ))
}

/// Without a heading, only numbers may follow the two names, and as many on every line.
fn check_weights(row: &TableRow, usual_width: usize) -> Result<(), TextError> {
    let advice = "an edge is two names on a line. Quote a name that has spaces, and give other columns a heading";
    let cause = match row.cells[2..].iter().find(|cell| !is_number(cell)) {
        Some(name) => format!("`{}` is a third name, but {advice}", abridged(name, 24)),
        None if row.cells.len() == usual_width => return Ok(()),
        None => format!("this line has {} columns and the first had {usual_width}, but {advice}", row.cells.len()),
    };
    Err(TextError::in_line(row.line, cause))
}

/// Whether the rows, with or without the first, end in a square of 0s and 1s.
fn is_matrix(rows: &[TableRow]) -> bool {
    let is_square = |rows: &[TableRow]| {
        let is_bit = |cell: &String| ["0", "1", "0.0", "1.0"].contains(&cell.as_str());
        let fits = |row: &TableRow| {
            (rows.len()..=rows.len() + 1).contains(&row.cells.len())
                && row.cells.iter().rev().take(rows.len()).all(is_bit)
        };
        rows.len() > 2 && rows.iter().all(fits)
    };
    is_square(rows) || is_square(&rows[1..])
}

/// Refuses rows of three whole numbers whose first numbers all differ: they could be weighted edges or lists of
/// neighbours.
fn refuse_lists_of_neighbours(rows: &[TableRow]) -> Result<(), TextError> {
    let is_ambiguous = rows.iter().any(|row| row.cells.len() > 2)
        && rows.iter().all(|row| row.whole_numbers().is_some())
        && rows.iter().map(|row| &row.cells[0]).all_unique();
    if !is_ambiguous {
        return Ok(());
    }
    Err(TextError::in_line(
        rows[0].line,
        "these may be lists of neighbours, or edges with weights. For lists, end the file's name in .adjlist. \
         For weights, put a heading of `from`, `to` and `weight` above them",
    ))
}

/// Whether a name is a way of writing "no move".
pub fn is_a_placeholder(name: &str) -> bool {
    name.len() <= 6
        && ["-", "–", "—", "∅", "none", "(none)", "n/a", "na", "nan", "null"].contains(&name.to_lowercase().as_str())
}

pub fn placeholder_error(line: usize, name: &str) -> TextError {
    TextError::in_line(
        line,
        format!(
            "`{name}` may mean that there is no move. If so, leave it out. If it is a node, also give it a line of its own"
        ),
    )
}

/// Refuses `N/A`, or `"2 1"` where those are nodes, unless it also starts a row.
fn refuse_targets_that_are_no_names(rows: &[TableRow], columns: &ColumnRoles) -> Result<(), TextError> {
    let sources: FxHashSet<&str> =
        rows.iter().filter_map(|row| row.cells.get(columns.from)).map(|cell| &**cell).collect();
    let is_a_list = |cell: &str| {
        let pieces = cell.split([' ', ',', ';', '|', '/']).filter(|piece| !piece.is_empty());
        let may_be_a_node =
            |piece: &str| sources.contains(piece) || is_number(piece) || piece.len() == 1 || cell.contains([',', ';']);
        pieces.clone().any(|piece| sources.contains(piece)) && pieces.clone().all(may_be_a_node)
    };
    for row in rows {
        for cell in columns
            .to
            .iter()
            .filter_map(|&column| row.cells.get(column))
            .filter(|cell| !sources.contains(cell.as_str()))
        {
            if is_a_placeholder(cell) {
                return Err(placeholder_error(row.line, cell));
            } else if is_a_list(cell) {
                let advice = "Write one edge a line or, if it is one name, also give it a line of its own";
                return Err(TextError::in_line(
                    row.line,
                    format!("`{}` looks like a list of nodes. {advice}", abridged(cell, 24)),
                ));
            }
        }
    }
    Ok(())
}

/// The size of the rows under the first, which a first row such as `4 3` may be counting.
#[derive(Default)]
struct BodySize {
    rows: u64,
    largest: u64,
    has_zero: bool,
}

impl BodySize {
    fn add(&mut self, row: &TableRow) {
        self.rows += 1;
        for number in row.cells.iter().take(2).filter_map(|cell| cell.parse::<u64>().ok()) {
            self.largest = self.largest.max(number);
            self.has_zero |= number == 0;
        }
    }

    fn is_counted_by(&self, numbers: &[u64]) -> bool {
        let least_nodes = self.largest.saturating_add(self.has_zero.into());
        match *numbers {
            [nodes, edges] => edges == self.rows && edges > 0 && nodes >= least_nodes,
            [count] => count == self.rows || count == least_nodes,
            _ => false,
        }
    }
}
