//! Graphviz's DOT language, as far as it says which nodes and arrows Graphviz draws.

mod attributes;
mod lexer;

use super::{Network, NetworkBuilder, Node};
use crate::text::{TextError, abridged, counted};
use attributes::Attributes;
use itertools::Itertools;
use lexer::{Lexer, Token};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::Write;

const DEEPEST: usize = 100;

struct DotParser<'a> {
    lexer: Lexer<'a>,
    token: Token,
    line: usize,
    is_directed: bool,
    builder: NetworkBuilder,
    /// The attributes of the nodes that have any that matter.
    nodes: FxHashMap<Node, Attributes>,
    /// What `node [...]` and `edge [...]` have set, until the end of the subgraph.
    defaults: Defaults,
    hidden_edges: usize,
}

#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

impl<'a> DotParser<'a> {
    /// Reads up to the opening brace.
    fn start(text: &'a str) -> Result<Self, TextError> {
        let mut lexer = Lexer::new(text);
        let (token, line) = lexer.next()?;
        let mut parser = Self {
            lexer,
            token,
            line,
            is_directed: false,
            builder: NetworkBuilder::default(),
            nodes: FxHashMap::default(),
            defaults: Defaults::default(),
            hidden_edges: 0,
        };
        parser.eat_keyword("strict")?;
        parser.is_directed = parser.eat_keyword("digraph")?;
        if !parser.is_directed && !parser.eat_keyword("graph")? {
            return Err(parser.expected("`digraph` or `graph`"));
        }
        if parser.token != Token::Sign('{') {
            parser.name()?;
        }
        if parser.token == Token::Sign('{') { Ok(parser) } else { Err(parser.expected("`{`")) }
    }

    fn advance(&mut self) -> Result<Token, TextError> {
        let (next, line) = self.lexer.next()?;
        if next != Token::End {
            self.line = line;
        }
        Ok(std::mem::replace(&mut self.token, next))
    }

    fn expected(&self, what: &str) -> TextError {
        let found = match &self.token {
            Token::Word(text) | Token::Quoted(text) => format!("`{}`", abridged(text, 24)),
            Token::Edge { .. } => "an edge".into(),
            Token::Sign(sign) => format!("`{}`", sign.escape_debug()),
            Token::End => "the end of the file".into(),
        };
        TextError::in_line(self.line, format!("expected {what}, found {found}"))
    }

    fn eat(&mut self, sign: char) -> Result<bool, TextError> {
        Ok(self.token == Token::Sign(sign) && self.advance().map(|_| true)?)
    }

    fn eat_keyword(&mut self, keyword: &str) -> Result<bool, TextError> {
        Ok(matches!(&self.token, Token::Word(word) if word.eq_ignore_ascii_case(keyword))
            && self.advance().map(|_| true)?)
    }

    fn name(&mut self) -> Result<String, TextError> {
        let mut name = String::new();
        loop {
            let (Token::Word(text) | Token::Quoted(text)) = &self.token else { return Err(self.expected("a name")) };
            name.push_str(text);
            if !(matches!(self.advance()?, Token::Quoted(_)) && self.eat('+')?) {
                return Ok(name);
            }
        }
    }

    /// Reads any lists of attributes, on top of those given.
    fn attributes(&mut self, mut attributes: Attributes) -> Result<Attributes, TextError> {
        while self.eat('[')? {
            while !self.eat(']')? {
                let line = self.line;
                let key = self.name().map_err(|_| self.expected("an attribute or `]`"))?;
                if self.eat('=')? {
                    attributes.set(&key, self.name()?).map_err(|cause| TextError::in_line(line, cause))?;
                }
                let _ = self.eat(',')? || self.eat(';')?;
            }
        }
        Ok(attributes)
    }

    /// Reads statements in braces, and returns the nodes that they name.
    fn block(&mut self, depth: usize) -> Result<Vec<Node>, TextError> {
        if depth > DEEPEST {
            return Err(TextError::too_large(format!("subgraphs can be at most {DEEPEST} deep")));
        }
        if !self.eat('{')? {
            return Err(self.expected("`{`"));
        }
        let mut named = Vec::new();
        let outer_defaults = self.defaults.clone();
        while !self.eat('}')? {
            if self.token == Token::End {
                return Err(self.expected("`}`"));
            } else if self.eat_keyword("node")? {
                self.defaults.node = self.attributes(self.defaults.node.clone())?.without_names();
            } else if self.eat_keyword("edge")? {
                self.defaults.edge = self.attributes(self.defaults.edge.clone())?.without_names();
            } else if self.eat_keyword("graph")? {
                self.attributes(Attributes::default())?;
            } else if !self.eat(';')? && !self.eat(',')? {
                self.statement(depth, &mut named)?;
            }
        }
        self.defaults = outer_defaults;
        let mut seen = FxHashSet::default();
        named.retain(|&node| seen.insert(node));
        Ok(named)
    }

    fn statement(&mut self, depth: usize, named: &mut Vec<Node>) -> Result<(), TextError> {
        let mut chain = vec![self.ends(depth)?];
        while let Token::Edge { is_directed } = self.token {
            if is_directed != self.is_directed {
                return Err(TextError::in_line(self.line, "a `digraph` has `->` edges, and a `graph` has `--` edges"));
            }
            self.advance()?;
            chain.push(self.ends(depth)?);
            self.builder.check_size(chain.len()).map_err(TextError::too_large)?;
        }
        if let [nodes] = &chain[..] {
            let own = self.attributes(Attributes::default())?;
            if own != Attributes::default() {
                nodes.iter().for_each(|&node| self.nodes.entry(node).or_default().overlay(&own));
            }
        } else {
            let attributes = self.attributes(self.defaults.edge.clone())?;
            chain.windows(2).try_for_each(|pair| self.join(&pair[0], &pair[1], &attributes))?;
        }
        named.extend(chain.into_iter().flatten());
        self.builder.check_size(0).map_err(TextError::too_large)
    }

    /// An edge with an arrowhead at both ends, or at neither, goes both ways.
    fn join(&mut self, tails: &[Node], heads: &[Node], attributes: &Attributes) -> Result<(), TextError> {
        if attributes.is_invisible() {
            self.hidden_edges += tails.len() * heads.len();
            return Ok(());
        }
        self.builder.check_size(2 * tails.len() * heads.len()).map_err(TextError::too_large)?;
        let (forward, back) = attributes.arrowheads(self.is_directed);
        for (&tail, &head) in tails.iter().cartesian_product(heads) {
            let (from, to) = if back && !forward { (head, tail) } else { (tail, head) };
            self.builder.edge(from, to, forward == back);
        }
        Ok(())
    }

    fn node(&mut self, name: &str) -> Node {
        let count = self.builder.node_count();
        let node = self.builder.node(name);
        if node as usize == count && self.defaults.node.is_invisible() {
            self.nodes.insert(node, Attributes::invisible());
        }
        node
    }

    /// SageMath calls its nodes `node_0`, `node_1` and so on, and igraph numbers them.
    /// Both give the names as attributes.
    fn apply_labels(&mut self) {
        let names = self.builder.names();
        let label = |(node, name): (Node, &&str)| {
            let attributes = self.nodes.get(&node)?;
            let label = if name.parse::<u64>().is_ok() { &attributes.name } else { &attributes.label };
            label.as_deref().map(Box::from)
        };
        let Some(labels) = (0..).zip(&names).map(label).collect::<Option<Vec<Box<str>>>>() else { return };
        if !labels.iter().all_unique() {
            return;
        }
        let is_generated = names
            .iter()
            .enumerate()
            .all(|(node, name)| name.parse::<u64>().is_ok() || **name == format!("node_{node}"));
        if is_generated {
            self.builder.aliases = names.into_iter().map(Box::from).collect();
            self.builder.numbers = labels.into_iter().zip(0..).collect();
        } else {
            self.builder.aliases = labels;
        }
    }

    /// Removes invisible nodes, which only steer the layout.
    fn without_invisible_nodes(self) -> Result<NetworkBuilder, TextError> {
        let is_invisible = |node: Node| self.nodes.get(&node).is_some_and(Attributes::is_invisible);
        if !self.nodes.keys().any(|&node| is_invisible(node)) {
            return Ok(self.builder);
        }
        let names = self.builder.names();
        let old = &self.builder;
        let mut visible = NetworkBuilder {
            has_one_way_edge: old.has_one_way_edge,
            notes: old.notes.clone(),
            aliases: (0..)
                .zip(&old.aliases)
                .filter(|(node, _)| !is_invisible(*node))
                .map(|(_, alias)| alias.clone())
                .collect(),
            ..NetworkBuilder::default()
        };
        let renumbered: Vec<Option<Node>> =
            (0..).zip(&names).map(|(node, name)| (!is_invisible(node)).then(|| visible.node(name))).collect();
        for ends in old.edges() {
            let [from, to] = ends.map(|end| {
                renumbered[end as usize].ok_or_else(|| {
                    let name = abridged(names[end as usize], 24);
                    TextError::in_whole(format!(
                        "`{name}` is invisible, but an edge of it is drawn. Show both, or neither"
                    ))
                })
            });
            visible.edges.push([from?, to?]);
        }
        visible.note(format!(
            "left out {}",
            counted((names.len() - visible.node_count()) as u64, "invisible node", "invisible nodes")
        ));
        Ok(visible)
    }

    /// Reads one end of an edge: a subgraph, or nodes with commas between them. An assignment gives no nodes.
    fn ends(&mut self, depth: usize) -> Result<Vec<Node>, TextError> {
        let is_subgraph = self.eat_keyword("subgraph")?;
        if is_subgraph && self.token != Token::Sign('{') {
            self.name()?;
        }
        if is_subgraph || self.token == Token::Sign('{') {
            return self.block(depth + 1);
        }
        let mut nodes = Vec::new();
        loop {
            let name = self.name()?;
            if self.eat('=')? {
                return self.name().map(|_| nodes);
            }
            while self.eat(':')? {
                self.name()?;
            }
            // Some versions of pydot end a graph with a node that is only a line break.
            if name != "\n" {
                nodes.push(self.node(&name));
            }
            if !self.eat(',')? || !matches!(self.token, Token::Word(_) | Token::Quoted(_)) {
                return Ok(nodes);
            }
        }
    }
}

pub(super) fn is_dot(text: &str) -> bool {
    DotParser::start(text).is_ok()
}

pub(super) fn read(text: &str) -> Result<NetworkBuilder, TextError> {
    let mut parser = DotParser::start(text)?;
    parser.block(0)?;
    if !parser.eat(';')? && parser.token != Token::End {
        return Err(parser.expected("the end of the file after one graph"));
    }
    if parser.hidden_edges > 0 {
        parser
            .builder
            .note(format!("left out {}", counted(parser.hidden_edges as u64, "invisible edge", "invisible edges")));
    }
    parser.apply_labels();
    parser.without_invisible_nodes()
}

pub fn write(network: &Network, is_directed: bool) -> String {
    let name = |node: Node| format!("\"{}\"", network.name(node).replace('\\', "\\\\").replace('"', "\\\""));
    let (mut text, sign) =
        if is_directed { (String::from("digraph {\n"), "->") } else { (String::from("graph {\n"), "--") };
    network.nodes().for_each(|node| _ = writeln!(text, "  {};", name(node)));
    network.edges().iter().for_each(|&[from, to]| _ = writeln!(text, "  {} {sign} {};", name(from), name(to)));
    text + "}\n"
}
