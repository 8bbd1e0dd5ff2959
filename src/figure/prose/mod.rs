//! Text that a teacher writes, which may have formulas, bold words and lists.

mod lines;
#[cfg(test)]
mod tests;

pub use lines::{ProseLine, SetLine};

use super::formula::{self, Node};
use crate::text::abridged;
use itertools::Itertools;
use std::fmt;
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    pub(super) paragraphs: Vec<Paragraph>,
    mistakes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Paragraph {
    /// The bullet or the number of an item of a list.
    pub marker: Option<String>,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    pub content: Content,
    pub is_bold: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    Text(String),
    Formula(Vec<Node>),
}

/// The places of the formulas, with their dollar signs. The rule is Pandoc's, so that `$5 or $6` has none.
pub fn formulas_in(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut opening) = (Vec::new(), None);
    for (at, _) in text.match_indices('$') {
        let (before, after) = (text[..at].chars().next_back(), text[at + 1..].chars().next());
        let closes =
            before.is_some_and(|sign| !sign.is_whitespace()) && !after.is_some_and(|sign| sign.is_ascii_digit());
        match opening {
            _ if before == Some('\\') => {}
            Some(start) if closes && at > start + 1 => {
                found.push(start..at + 1);
                opening = None;
            }
            _ => opening = after.is_some_and(|sign| !sign.is_whitespace()).then_some(at),
        }
    }
    found
}

/// The places of the bold passages, with their stars. They start and end with a word, so that `2**3**2` has none.
fn bold_in(text: &str, formulas: &[Range<usize>]) -> Vec<Range<usize>> {
    let (mut found, mut opening) = (Vec::new(), None);
    let is_outside = |at: &usize| {
        formulas.get(formulas.partition_point(|formula| formula.end <= *at)).is_none_or(|next| !next.contains(at))
    };
    for at in text.match_indices("**").map(|(at, _)| at).filter(is_outside) {
        let (before, after) = (text[..at].chars().next_back(), text[at + 2..].chars().next());
        let is_edge = |inner: Option<char>, outer: Option<char>| {
            inner.is_some_and(|sign| !sign.is_whitespace() && sign != '*') && !outer.is_some_and(char::is_alphanumeric)
        };
        match opening {
            Some(start) if is_edge(before, after) => {
                found.push(start..at + 2);
                opening = None;
            }
            _ if is_edge(after, before) => opening = Some(at),
            _ => {}
        }
    }
    found
}

fn split_marker(line: &str) -> (Option<String>, &str) {
    match line.trim_start().split_once(' ') {
        Some(("-", rest)) => (Some("•".into()), rest),
        Some((marker, rest)) if marker.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok()) => {
            (Some(marker.into()), rest)
        }
        _ => (None, line),
    }
}

impl Prose {
    pub fn read(text: &str) -> Self {
        let mut prose = Self::default();
        for line in text.lines() {
            let (marker, line) = split_marker(line);
            let (mut spans, mut done) = (Vec::new(), 0);
            for bold in bold_in(line, &formulas_in(line)) {
                prose.read_passage(&line[done..bold.start], false, &mut spans);
                prose.read_passage(&line[bold.start + 2..bold.end - 2], true, &mut spans);
                done = bold.end;
            }
            prose.read_passage(&line[done..], false, &mut spans);
            prose.paragraphs.push(Paragraph { marker, spans });
        }
        prose
    }

    fn read_passage(&mut self, text: &str, is_bold: bool, spans: &mut Vec<Span>) {
        let words = |text: &str| Content::Text(text.replace(r"\$", "$"));
        let (mut contents, mut done) = (Vec::new(), 0);
        for place in formulas_in(text) {
            match formula::read(&text[place.start + 1..place.end - 1]) {
                Ok(nodes) => {
                    contents.extend([words(&text[done..place.start]), Content::Formula(nodes)]);
                    done = place.end;
                }
                Err(cause) => self.mistakes.push(format!("`{}` is shown as text: {cause}", abridged(&text[place], 30))),
            }
        }
        contents.push(words(&text[done..]));
        let is_empty = |content: &Content| *content == Content::Text(String::new());
        spans
            .extend(contents.into_iter().filter(|content| !is_empty(content)).map(|content| Span { content, is_bold }));
    }

    /// Text in which no sign has a special meaning.
    pub fn plain(text: &str) -> Self {
        let paragraph = |line: &str| Paragraph {
            marker: None,
            spans: vec![Span { content: Content::Text(line.into()), is_bold: false }],
        };
        Self { paragraphs: text.lines().map(paragraph).collect(), mistakes: Vec::new() }
    }

    /// What is wrong with its formulas.
    pub fn mistakes(&self) -> &[String] {
        &self.mistakes
    }

    pub fn is_empty(&self) -> bool {
        self.paragraphs.iter().all(|paragraph| paragraph.spans.is_empty())
    }

    /// Whether it begins with a number, a bullet or a bold word, and so needs no bullet.
    pub fn has_own_marker(&self) -> bool {
        self.paragraphs
            .first()
            .is_some_and(|first| first.marker.is_some() || first.spans.first().is_some_and(|span| span.is_bold))
    }

    /// Changes the words outside the formulas.
    pub fn with_words(mut self, mut change: impl FnMut(&str) -> String) -> Self {
        for span in self.paragraphs.iter_mut().flat_map(|paragraph| &mut paragraph.spans) {
            if let Content::Text(text) = &mut span.content {
                *text = change(text);
            }
        }
        self
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = |paragraph: &Paragraph| {
            let spans = paragraph.spans.iter().map(|span| match &span.content {
                Content::Text(text) => text.clone(),
                Content::Formula(nodes) => nodes.iter().map(Node::in_line).collect(),
            });
            paragraph.marker.iter().map(|marker| format!("{marker} ")).chain(spans).collect::<String>()
        };
        write!(formatter, "{}", self.paragraphs.iter().map(line).format("\n"))
    }
}
