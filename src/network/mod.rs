//! A graph with named nodes, as it is typed, drawn or read from a file.

mod adjacency;
mod chains;
mod columns;
pub mod dot;
pub mod file;
mod graph6;
mod heading;
mod json;
mod lines;
pub mod notation;
mod python;
mod table;
#[cfg(test)]
mod tests;

use crate::solver::Arrows;
use crate::text::{abridged, counted, joined, nearest};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::{BuildHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub type Node = u32;

const MOST_NODES: usize = 5_000_000;
const MOST_EDGES: usize = 10_000_000;

/// Nodes are numbered in the order they were first named. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Network {
    contents: Arc<Contents>,
    /// The file whose name stands for the network in game text. Equality ignores it.
    file: Option<Arc<SourceFile>>,
    import: Option<Arc<ImportDetails>>,
}

#[derive(Debug)]
struct SourceFile {
    /// The name as the user typed it.
    name: String,
    path: PathBuf,
}

/// What a file's reader found besides the graph.
#[derive(Debug)]
struct ImportDetails {
    /// As in "4 nodes and 3 arrows; skipped the heading on line 2".
    report: String,
    /// Each node's other name, where a file gives it both an identifier and a label.
    aliases: Vec<Box<str>>,
}

#[derive(Debug, PartialEq, Eq)]
struct Contents {
    fingerprint: u64,
    names: Vec<Box<str>>,
    edges: Vec<[Node; 2]>,
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.contents, &other.contents) || self.contents == other.contents
    }
}

impl Eq for Network {}

impl Hash for Network {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.contents.fingerprint);
    }
}

impl Network {
    /// Names must differ. An edge that is given again is dropped.
    pub fn new(names: Vec<Box<str>>, mut edges: Vec<[Node; 2]>) -> Self {
        let mut seen = FxHashSet::with_capacity_and_hasher(edges.len(), FxBuildHasher);
        edges.retain(|&[from, to]| seen.insert(u64::from(from) << 32 | u64::from(to)));
        let fingerprint = FxBuildHasher.hash_one((&names, &edges));
        Self { contents: Arc::new(Contents { fingerprint, names, edges }), file: None, import: None }
    }

    pub fn count(&self) -> usize {
        self.contents.names.len()
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.count() as Node
    }

    pub fn name(&self, node: Node) -> &str {
        &self.contents.names[node as usize]
    }

    pub fn names(&self) -> &[Box<str>] {
        &self.contents.names
    }

    pub fn edges(&self) -> &[[Node; 2]] {
        &self.contents.edges
    }

    pub fn arrows(&self) -> Arrows {
        Arrows::new(self.count(), self.edges().iter().copied())
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        self.nodes().find(|&node| self.name(node) == name)
    }

    /// Like [`Self::find`], but a node also answers to the other name that its file gave it.
    fn find_by_name_or_alias(&self, name: &str) -> Option<Node> {
        let by_alias = || self.import.as_ref()?.aliases.iter().position(|alias| **alias == *name);
        self.find(name).or_else(|| Some(by_alias()? as Node))
    }

    /// What was read, if the network came from a file or the clipboard.
    pub fn report(&self) -> Option<&str> {
        Some(&self.import.as_ref()?.report)
    }

    /// The node's name that is closest to a misspelt one.
    fn nearest_name(&self, name: &str) -> &str {
        const MOST_COMPARED: usize = 50_000;
        let names = || self.names().iter().take(MOST_COMPARED).map(|name| &**name).filter(|name| name.len() <= 200);
        let name = abridged(name, 40);
        let by_distance = || names().min_by_key(|known| strsim::levenshtein(&name, known));
        let but_for_case = names().find(|known| known.to_lowercase() == name.to_lowercase());
        but_for_case
            .or_else(|| by_distance().filter(|known| strsim::levenshtein(&name, known) <= 1))
            .or_else(|| nearest(&name, names()))
            .or_else(by_distance)
            .unwrap_or(self.name(0))
    }

    pub fn file(&self) -> Option<&str> {
        Some(&self.file.as_ref()?.name)
    }

    pub fn in_file(self, name: &str, path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Self { file: Some(Arc::new(SourceFile { name: name.into(), path })), ..self }
    }

    /// A copy that game text names by its absolute path. Returns `None` if the network has no file.
    pub fn with_full_path(&self) -> Option<Self> {
        let path = &self.file.as_ref()?.path;
        Some(self.clone().in_file(path.to_str()?, path))
    }

    /// Forgets the file, so that game text lists the edges instead.
    pub fn embedded(self) -> Self {
        Self { file: None, ..self }
    }

    /// A copy in which `start` is the first node, where play starts on a graph that is read from a file.
    pub fn starting_at(&self, start: Node) -> Self {
        let mut names = self.names().to_vec();
        names[..=start as usize].rotate_right(1);
        let moved = |node: Node| if node == start { 0 } else { node + Node::from(node < start) };
        Self::new(names, self.edges().iter().map(|ends| ends.map(moved)).collect())
    }

    /// Keeps one edge for each pair of nodes that are joined in either direction.
    pub fn undirected(self) -> Self {
        let mut seen = FxHashSet::default();
        let edges: Vec<_> = self.edges().iter().copied().filter(|&[a, b]| seen.insert([a.min(b), a.max(b)])).collect();
        if edges.len() == self.edges().len() {
            self
        } else {
            Self { contents: Self::new(self.names().to_vec(), edges).contents, ..self }
        }
    }

    /// Nodes `a`, `b`, `c` and so on.
    pub fn lettered(count: usize, edges: Vec<[Node; 2]>) -> Self {
        Self::new((0..count).map(|index| letter_name(index).into()).collect(), edges)
    }
}

/// `a` to `z`, then `a2` to `z2`, and so on.
pub fn letter_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26 + 1) }
}

/// A network being read.
#[derive(Default)]
struct NetworkBuilder {
    numbers: FxHashMap<Box<str>, Node>,
    edges: Vec<[Node; 2]>,
    has_one_way_edge: bool,
    notes: Vec<String>,
    aliases: Vec<Box<str>>,
}

impl NetworkBuilder {
    fn node(&mut self, name: &str) -> Node {
        let next = self.numbers.len() as Node;
        self.numbers.get(name).copied().unwrap_or_else(|| *self.numbers.entry(name.into()).or_insert(next))
    }

    fn edge(&mut self, from: Node, to: Node, both_ways: bool) {
        self.edges.push([from, to]);
        if both_ways {
            self.edges.push([to, from]);
        }
        self.has_one_way_edge |= !both_ways;
    }

    fn edges(&self) -> &[[Node; 2]] {
        &self.edges
    }

    fn node_count(&self) -> usize {
        self.numbers.len()
    }

    /// The names so far, in the order of their nodes.
    fn names(&self) -> Vec<&str> {
        let mut names = vec![""; self.numbers.len()];
        for (name, &node) in &self.numbers {
            names[node as usize] = name;
        }
        names
    }

    /// Adds to the report something that was left out.
    fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// Fails with a message if the graph would be too large with this many more edges.
    fn check_size(&self, edges: usize) -> Result<(), String> {
        if self.numbers.len() > MOST_NODES || self.edges.len().saturating_add(edges) > MOST_EDGES {
            return Err(format!("a graph can have at most {MOST_NODES} nodes and {MOST_EDGES} edges"));
        }
        Ok(())
    }

    fn finish(self) -> Network {
        let mut names = vec![Box::default(); self.numbers.len()];
        self.numbers.into_iter().for_each(|(name, node)| names[node as usize] = name);
        Network::new(names, self.edges)
    }

    /// The network, with a report of what was read.
    fn finish_file(mut self) -> Network {
        let (notes, aliases) = (std::mem::take(&mut self.notes), std::mem::take(&mut self.aliases));
        let is_directed = self.has_one_way_edge || self.edges.is_empty();
        let network = self.finish();
        let edges = if is_directed {
            counted(network.edges().len() as u64, "arrow", "arrows")
        } else {
            let count = network.edges().iter().filter(|[from, to]| from <= to).count();
            counted(count as u64, "two-way edge", "two-way edges")
        };
        let size = format!("{} and {edges}", counted(network.count() as u64, "node", "nodes"));
        let report = joined([size].into_iter().chain(notes), "; ");
        Network { import: Some(Arc::new(ImportDetails { report, aliases })), ..network }
    }
}
