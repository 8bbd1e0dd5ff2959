//! Graphviz's DOT language, as far as it says which nodes and edges there are.

use super::file::FileError;
use super::text::ARROWS;
use super::{Builder, Network, Node};
use crate::words::abridged;
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::Write;

const DEEPEST: usize = 100;
/// As DOT has them and as word processors change them, each with whether it is directed.
const EDGES: [(&str, bool); 8] =
    [("->", true), ("–>", true), ("−>", true), ("—>", true), ("--", false), ("−−", false), ("—", false), ("–", false)];

#[derive(Clone, Debug, PartialEq)]
enum Token {
    /// A bare word, which may be a keyword.
    Word(String),
    Quoted(String),
    Edge {
        is_directed: bool,
    },
    Sign(char),
    End,
}

fn edge_at(text: &str) -> Option<(&str, bool)> {
    let arrow = || Some((&text[..text.len() - text.strip_prefix(ARROWS)?.len()], true));
    EDGES.into_iter().find(|(sign, _)| text.starts_with(sign)).or_else(arrow)
}

struct Lexer<'a> {
    rest: &'a str,
    line: usize,
}

impl Lexer<'_> {
    fn skip(&mut self, bytes: usize) {
        self.line += self.rest[..bytes].matches('\n').count();
        self.rest = &self.rest[bytes..];
    }

    fn unclosed(&self, what: &str) -> FileError {
        FileError::at(self.line, format!("this {what} is never closed"))
    }

    fn skip_blanks(&mut self) -> Result<(), FileError> {
        loop {
            self.skip(self.rest.len() - self.rest.trim_start().len());
            if self.rest.starts_with("/*") {
                self.skip(self.rest[2..].find("*/").ok_or_else(|| self.unclosed("comment"))? + 4);
            } else if self.rest.starts_with('#') || self.rest.starts_with("//") {
                self.skip(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else {
                return Ok(());
            }
        }
    }

    fn quoted(&mut self) -> Result<String, FileError> {
        if self.rest.starts_with(r#""\n""#) {
            self.skip(4);
            return Ok("\n".into());
        }
        let (mut text, mut letters) = (String::new(), self.rest.char_indices());
        let closers = if letters.next().is_some_and(|(_, quote)| quote == '"') { "\"" } else { "”“\"" };
        while let Some((index, letter)) = letters.next() {
            match letter {
                '\\' => match letters.next().map_or('\\', |(_, next)| next) {
                    '\n' => {}
                    escaped @ ('"' | '\\') => text.push(escaped),
                    other => text.extend(['\\', other]),
                },
                _ if closers.contains(letter) => {
                    self.skip(index + letter.len_utf8());
                    return Ok(text);
                }
                '\n' => text.push(' '),
                _ => text.push(letter),
            }
        }
        Err(self.unclosed("quote"))
    }

    /// The next token, and its line.
    fn next(&mut self) -> Result<(Token, usize), FileError> {
        self.skip_blanks()?;
        let (rest, line) = (self.rest, self.line);
        let in_word = |letter: char| {
            letter.is_alphanumeric() || "_.".contains(letter) || !letter.is_ascii() && !letter.is_whitespace()
        };
        let (token, bytes) = match rest.chars().next() {
            None => (Token::End, 0),
            Some('"' | '“' | '„') => (Token::Quoted(self.quoted()?), 0),
            Some('<') => {
                let mut depth = 0;
                let closes = |letter| {
                    depth += i64::from(letter == '<') - i64::from(letter == '>');
                    depth == 0
                };
                let end = rest.find(closes).ok_or_else(|| self.unclosed("`<`"))?;
                (Token::Quoted(rest[1..end].into()), end + 1)
            }
            _ if let Some((sign, is_directed)) = edge_at(rest) => (Token::Edge { is_directed }, sign.len()),
            Some(first)
                if in_word(first)
                    || first == '-' && rest[1..].starts_with(|next: char| next.is_ascii_digit() || next == '.') =>
            {
                // An en dash is at home inside a name.
                let ends_it = |&(index, letter): &(usize, char)| {
                    !in_word(letter)
                        || !letter.is_ascii() && edge_at(&rest[index..]).is_some_and(|(sign, _)| sign != "–")
                };
                let end = rest.char_indices().skip(1).find(ends_it).map_or(rest.len(), |(index, _)| index);
                (Token::Word(rest[..end].into()), end)
            }
            Some(sign) => (Token::Sign(sign), sign.len_utf8()),
        };
        self.skip(bytes);
        Ok((token, line))
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    token: Token,
    line: usize,
    is_directed: bool,
    builder: Builder,
    labels: FxHashMap<Node, String>,
    has_names: bool,
}

impl<'a> Parser<'a> {
    /// Reads up to the opening brace.
    fn start(text: &'a str) -> Result<Self, FileError> {
        let mut lexer = Lexer { rest: text, line: 1 };
        let (token, line) = lexer.next()?;
        let mut parser = Self {
            lexer,
            token,
            line,
            is_directed: false,
            builder: Builder::default(),
            labels: FxHashMap::default(),
            has_names: false,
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

    fn advance(&mut self) -> Result<Token, FileError> {
        let (next, line) = self.lexer.next()?;
        if next != Token::End {
            self.line = line;
        }
        Ok(std::mem::replace(&mut self.token, next))
    }

    fn expected(&self, what: &str) -> FileError {
        let found = match &self.token {
            Token::Word(text) | Token::Quoted(text) => format!("`{}`", abridged(text, 24)),
            Token::Edge { .. } => "an edge".into(),
            Token::Sign(sign) => format!("`{}`", sign.escape_debug()),
            Token::End => "the end of the file".into(),
        };
        FileError::at(self.line, format!("expected {what}, found {found}"))
    }

    fn eat(&mut self, sign: char) -> Result<bool, FileError> {
        Ok(self.token == Token::Sign(sign) && self.advance().map(|_| true)?)
    }

    fn eat_keyword(&mut self, keyword: &str) -> Result<bool, FileError> {
        Ok(matches!(&self.token, Token::Word(word) if word.eq_ignore_ascii_case(keyword))
            && self.advance().map(|_| true)?)
    }

    fn name(&mut self) -> Result<String, FileError> {
        let mut name = String::new();
        loop {
            let (Token::Word(text) | Token::Quoted(text)) = &self.token else { return Err(self.expected("a name")) };
            name.push_str(text);
            if !(matches!(self.advance()?, Token::Quoted(_)) && self.eat('+')?) {
                return Ok(name);
            }
        }
    }

    /// Reads any lists of attributes, and returns the label among them.
    fn attributes(&mut self) -> Result<Option<String>, FileError> {
        let mut label = None;
        while self.eat('[')? {
            while !self.eat(']')? {
                let key = self.name().map_err(|_| self.expected("an attribute or `]`"))?;
                if self.eat('=')? {
                    self.has_names |= key == "name";
                    label = Some(self.name()?).filter(|_| key == "label" || key == "name").or(label);
                }
                let _ = self.eat(',')? || self.eat(';')?;
            }
        }
        Ok(label)
    }

    /// Reads statements in braces, and returns the nodes that they name.
    fn block(&mut self, depth: usize) -> Result<Vec<Node>, FileError> {
        if depth > DEEPEST {
            return Err(FileError::limit(format!("subgraphs can be at most {DEEPEST} deep")));
        }
        if !self.eat('{')? {
            return Err(self.expected("`{`"));
        }
        let mut named = Vec::new();
        while !self.eat('}')? {
            if self.token == Token::End {
                return Err(self.expected("`}`"));
            } else if self.eat_keyword("node")? || self.eat_keyword("edge")? || self.eat_keyword("graph")? {
                self.attributes()?;
            } else if !self.eat(';')? && !self.eat(',')? {
                self.statement(depth, &mut named)?;
            }
        }
        let mut seen = FxHashSet::default();
        named.retain(|&node| seen.insert(node));
        Ok(named)
    }

    fn statement(&mut self, depth: usize, named: &mut Vec<Node>) -> Result<(), FileError> {
        let (mut tails, mut is_edge) = (self.ends(depth)?, false);
        while let Token::Edge { is_directed } = self.token {
            if is_directed != self.is_directed {
                return Err(FileError::at(self.line, "a `digraph` has `->` edges, and a `graph` has `--` edges"));
            }
            self.advance()?;
            let heads = self.ends(depth)?;
            self.builder.check_room(2 * tails.len() * heads.len()).map_err(FileError::limit)?;
            tails.iter().for_each(|&tail| heads.iter().for_each(|&head| self.builder.edge(tail, head, !is_directed)));
            named.append(&mut tails);
            (tails, is_edge) = (heads, true);
        }
        if let (Some(label), &[node], false) = (self.attributes()?, &tails[..], is_edge) {
            self.labels.insert(node, label);
        }
        named.append(&mut tails);
        self.builder.check_room(0).map_err(FileError::limit)
    }

    /// A subgraph, or nodes with commas between them. An assignment names none.
    fn ends(&mut self, depth: usize) -> Result<Vec<Node>, FileError> {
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
            nodes.extend((name != "\n").then(|| self.builder.node(&name)));
            if !self.eat(',')? || !matches!(self.token, Token::Word(_) | Token::Quoted(_)) {
                return Ok(nodes);
            }
        }
    }
}

pub fn is_dot(text: &str) -> bool {
    Parser::start(text).is_ok()
}

/// The edges of an undirected graph go both ways.
pub fn read(text: &str) -> Result<Network, FileError> {
    let mut parser = Parser::start(text)?;
    parser.block(0)?;
    if !parser.eat(';')? && parser.token != Token::End {
        return Err(parser.expected("the end of the file after one graph"));
    }
    let network = parser.builder.finish();
    // SageMath and igraph number their nodes, and give the names as attributes.
    let is_numbered = |node: Node| network.name(node).trim_start_matches("node_").parse::<u64>().is_ok();
    let label = |node: Node| {
        parser
            .labels
            .get(&node)
            .filter(|_| is_numbered(node) && (parser.has_names || network.name(node).starts_with("node_")))
            .map(|label| Box::from(label.as_str()))
    };
    let labels = network.nodes().map(label).collect::<Option<Vec<Box<str>>>>();
    let distinct = labels.filter(|labels| labels.iter().collect::<FxHashSet<_>>().len() == labels.len());
    Ok(distinct.map_or_else(|| network.clone(), |labels| Network::new(labels, network.edges().to_vec())))
}

pub fn write(network: &Network, is_directed: bool) -> String {
    let name = |node: Node| format!("\"{}\"", network.name(node).replace('\\', "\\\\").replace('"', "\\\""));
    let (mut text, sign) =
        if is_directed { (String::from("digraph {\n"), "->") } else { (String::from("graph {\n"), "--") };
    network.nodes().for_each(|node| _ = writeln!(text, "  {};", name(node)));
    network.edges().iter().for_each(|&[from, to]| _ = writeln!(text, "  {} {sign} {};", name(from), name(to)));
    text + "}\n"
}
