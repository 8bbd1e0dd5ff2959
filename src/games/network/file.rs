//! Reading a graph from a file or the clipboard, in whichever format it is.

use super::text::{ARROWS, OTHER_RELATIONS, read_chain};
use super::typed;
use super::{Builder, Network, columns, dot, graph6};
use crate::files::{self, extension_of};
use crate::games::text::{Reader, TextError};
use crate::words::abridged;
use std::fmt;
use std::path::Path;

/// In bytes.
const LARGEST_FILE: u64 = 200_000_000;
const LONGEST_LINE: usize = 20_000_000;

pub(super) const FORMATS: &str = "Save the graph as DOT, graph6, or a list with one edge a line";

#[derive(Debug, PartialEq, Eq)]
pub struct FileError {
    pub line: Option<usize>,
    pub cause: String,
    pub past_limit: bool,
}

impl FileError {
    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into(), past_limit: false }
    }

    fn whole(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into(), past_limit: false }
    }

    pub(super) fn limit(cause: String) -> Self {
        Self { past_limit: true, ..Self::whole(cause) }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        f.write_str(&self.cause)
    }
}

pub fn has_usual_extension(name: impl AsRef<Path>) -> bool {
    ["dot", "gv", "g6", "txt", "csv", "tsv", "edges", "edgelist", "adjlist"]
        .contains(&extension_of(name.as_ref()).as_str())
}

pub fn open(path: &Path) -> Result<Network, FileError> {
    let text = files::read_text(path, LARGEST_FILE)
        .map_err(|error| FileError::whole(format!("the file cannot be read: {error}")))?;
    let too_large = || FileError::limit(format!("a graph file can have at most {} MB", LARGEST_FILE / 1_000_000));
    read(&text.ok_or_else(too_large)?, &extension_of(path))
}

/// Where the extension does not give the format, the text does.
pub fn read(text: &str, extension: &str) -> Result<Network, FileError> {
    if text.contains('\0') {
        return Err(FileError::whole(format!("this is not text. {FORMATS}")));
    }
    let text = &*typed::plain(text);
    let network = match extension {
        "dot" | "gv" => dot::read(text),
        "g6" => graph6::read(text),
        _ if text.lines().any(|line| line.len() > LONGEST_LINE) && !dot::is_dot(text) => {
            Err(FileError::limit(format!("a line of an edge list can have at most {} MB", LONGEST_LINE / 1_000_000)))
        }
        "adjlist" => columns::read_adjacency_list(text),
        "s6" | "d6" | "net" | "gml" | "graphml" | "gexf" | "mtx" => {
            Err(FileError::whole(format!("`.{extension}` files are not read. {FORMATS}")))
        }
        _ if dot::is_dot(text) => dot::read(text),
        _ if text.starts_with(graph6::HEADER) => graph6::read(text),
        _ if let Ok(network) = graph6::read(text) => Ok(network),
        _ if let Some(list) = typed::without_colons(text) => columns::read_adjacency_list(&list),
        _ if is_chains(text) => read_chains(text),
        _ => columns::read(text).and_then(|network| match network.edges() {
            [] if network.count() > 0 => {
                Err(FileError::whole(format!("no line has two names, so no edge was found. {FORMATS}")))
            }
            _ => Ok(network),
        }),
    }?;
    if network.count() == 0 { Err(FileError::whole("it holds no node")) } else { Ok(network) }
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%']) || line.starts_with("//")
}

pub(super) fn without_remark(line: &str) -> &str {
    let remark = [" # ", "\t# ", " // "].iter().filter_map(|sign| line.find(sign)).min();
    remark.filter(|&at| line[..at].matches('"').count().is_multiple_of(2)).map_or(line, |at| &line[..at])
}

/// The first lines that hold anything.
pub(super) fn sample(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| !line.trim().is_empty() && !is_comment(line)).take(500).map(without_remark)
}

/// Whether edges are written with signs, as in game text, rather than in columns.
fn is_chains(text: &str) -> bool {
    let words = |line| {
        str::split(line, [' ', '\t', ',', ';']).filter(|word: &&str| !word.is_empty()).take(64).collect::<Vec<_>>()
    };
    let lines: Vec<Vec<&str>> = sample(text).map(words).collect();
    let has_sign = |word: &&str| {
        word.contains(['←', '<', '>'])
            || word.contains(ARROWS)
            || word.contains(OTHER_RELATIONS)
            || ["-", "--", "–", "—", "−"].contains(word)
    };
    let has_dash = |word: &&str| word.trim_matches('-').contains(['-', '–', '—', '−']);
    // A sign inside the first of several columns belongs to a name.
    let is_signed = |line: &&str| {
        let mut fields =
            line.split('{').next().unwrap_or_default().split(['\t', ',', ';']).filter(|field| !field.trim().is_empty());
        let signed = |field: &str| field.split(' ').any(|word| has_sign(&word));
        fields.next().is_some_and(signed) && fields.next().is_none_or(signed)
    };
    let signed = sample(text).filter(is_signed).count();
    // Two names with hyphens are a row of two columns, unless most rows show otherwise.
    let all_dashed = lines.iter().all(|words| words.len() == 1 || words.iter().all(has_dash));
    let [pairs, others] = [true, false].map(|is_pair| {
        lines.iter().filter(|words| (words.len() == 2) == is_pair && words.iter().any(has_dash)).count()
    });
    2 * signed >= lines.iter().filter(|words| words.len() > 1).count().max(1) || all_dashed && others >= pairs.max(1)
}

fn read_chains(text: &str) -> Result<Network, FileError> {
    let mut builder = Builder::default();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_comment(line)) {
        let mut reader = Reader::new(if line.contains(['#', '/']) { without_remark(line) } else { line });
        let (mut has_edge, mut lone_name) = (false, None);
        while reader.peek().is_some() {
            let start = reader.here();
            if !reader.eat(',') && !reader.eat(';') {
                let wrong =
                    |error: TextError| FileError { past_limit: error.past_limit, ..FileError::at(number, error.cause) };
                match read_chain(&mut reader, None, &mut builder).map_err(wrong)? {
                    0 => lone_name = Some(&reader.text()[reader.since(start)]),
                    _ => has_edge = true,
                }
            }
        }
        if let Some(name) = lone_name.filter(|_| has_edge) {
            return Err(FileError::at(
                number,
                format!("`{}` is joined to nothing. Put a name with spaces in quotes", abridged(name, 24)),
            ));
        }
    }
    Ok(builder.finish())
}
