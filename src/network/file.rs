//! Reading a graph from a file or the clipboard: choosing the format, and saying what was read or why it was not.

use super::{Network, NetworkBuilder, adjacency, chains, columns, dot, graph6, json, lines, python};
use crate::text::TextError;
use crate::text::files::{self, extension_of};
use std::path::Path;

/// This limit and the next are in bytes.
const LARGEST_FILE: u64 = 200_000_000;
const LONGEST_LINE: usize = 20_000_000;

pub(super) const FORMATS: &str = "Save the graph as DOT, graph6, networkx's JSON, or a list with one edge a line";

/// The extensions of files that can only be graphs, and of those that may hold other things too.
const GRAPH_EXTENSIONS: [&str; 7] = ["dot", "gv", "g6", "edges", "edgelist", "adjlist", "json"];
const TEXT_EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];

/// Formats that are refused by name: the extensions of each, and how its text starts once spaces are dropped.
const OTHER_FORMATS: [(&str, &[&str], &[&str]); 8] = [
    ("GML", &["gml"], &["graph[", "Creator\""]),
    ("XML, such as GraphML or GEXF", &["graphml", "gexf", "xml"], &["<"]),
    ("Pajek's format", &["net"], &["*Vertices", "*vertices", "*Network"]),
    ("a matrix", &["mtx"], &["%%MatrixMarket"]),
    ("sparse6 or digraph6", &["s6", "d6"], &[">>sparse6<<", ">>digraph6<<"]),
    ("Trivial Graph Format", &["tgf"], &[]),
    ("Mermaid", &["mmd"], &["flowchartTD", "flowchartLR", "graphTD", "graphLR"]),
    ("a Markdown table", &[], &["|"]),
];

/// Whether the extension is used only for graphs, even if in a format that cannot be read.
pub fn has_graph_extension(name: impl AsRef<Path>) -> bool {
    let extension = extension_of(name.as_ref());
    GRAPH_EXTENSIONS.contains(&&*extension) || OTHER_FORMATS.iter().any(|format| format.1.contains(&&*extension))
}

/// Whether a file of this name may hold a graph.
pub fn has_usual_extension(name: impl AsRef<Path>) -> bool {
    TEXT_EXTENSIONS.contains(&&*extension_of(name.as_ref())) || has_graph_extension(name)
}

pub fn open(path: &Path) -> Result<Network, TextError> {
    let text = files::read_text(path, LARGEST_FILE)
        .map_err(|error| TextError::in_whole(format!("the file cannot be read: {error}")))?;
    let too_large = || TextError::too_large(format!("a graph file can have at most {} MB", LARGEST_FILE / 1_000_000));
    read(&text.ok_or_else(too_large)?, &extension_of(path))
}

/// Reads a graph. If the extension does not settle the format, it is recognised from the text.
pub fn read(text: &str, extension: &str) -> Result<Network, TextError> {
    if text.contains('\0') {
        return Err(TextError::in_whole(format!("this is not text. {FORMATS}")));
    }
    let text = &*lines::normalised(text);
    let builder = match extension {
        "dot" | "gv" => dot::read(text),
        "g6" => graph6::read(text),
        _ if dot::is_dot(text) => dot::read(text),
        _ if let Some(format) = other_format(text, extension) => {
            Err(TextError::in_whole(format!("this looks like {format}, which is not read. {FORMATS}")))
        }
        _ if text.lines().any(|line| line.len() > LONGEST_LINE) => Err(TextError::too_large(format!(
            "a line of an edge list can have at most {} MB",
            LONGEST_LINE / 1_000_000
        ))),
        _ if graph6::is_graph6(text) => graph6::read(text),
        _ => read_list(&lines::without_comments(text), extension)
            .and_then(|builder| refuse_a_commented_node(text, builder)),
    }?;
    if builder.is_empty() { Err(TextError::in_whole("it holds no node")) } else { Ok(builder.finish_file()) }
}

fn read_list(text: &str, extension: &str) -> Result<NetworkBuilder, TextError> {
    if extension == "adjlist" {
        adjacency::read(text)
    } else if extension == "json" || python::is_literal(text)? {
        json::read(text)
    } else if adjacency::has_colons(text) {
        adjacency::read_with_colons(text)
    } else if chains::is_chains(text)? {
        chains::read(text)
    } else {
        columns::read(text)
    }
}

/// Where a node is called `#1`, a line that starts with it is more likely an edge than a comment.
fn refuse_a_commented_node(text: &str, builder: NetworkBuilder) -> Result<NetworkBuilder, TextError> {
    let starts_with_a_node = |(_, line): &(usize, &str)| {
        let first = line.split([' ', '\t', ',', ';']).next().unwrap_or_default();
        line.starts_with(['#', '%']) && builder.numbers.contains_key(first)
    };
    match lines::non_empty_lines(text).find(starts_with_a_node) {
        Some((line, _)) => Err(TextError::in_line(
            line,
            "this is a comment, but starts with the name of a node. Put that name in quotes",
        )),
        None => Ok(builder),
    }
}

fn other_format(text: &str, extension: &str) -> Option<&'static str> {
    let letters = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
    let opening: String = letters.filter(|letter| !letter.is_whitespace()).take(20).collect();
    let (name, ..) = OTHER_FORMATS.iter().find(|(_, extensions, openings)| {
        extensions.contains(&extension) || openings.iter().any(|start| opening.starts_with(start))
    })?;
    Some(name)
}
