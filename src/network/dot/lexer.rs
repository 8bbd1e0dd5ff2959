//! The words and signs of DOT.

use crate::network::notation::ARROWS;
use crate::text::TextError;

/// The edge signs of DOT and what word processors turn them into, each with whether it is directed.
const EDGES: [(&str, bool); 8] =
    [("->", true), ("–>", true), ("−>", true), ("—>", true), ("--", false), ("−−", false), ("—", false), ("–", false)];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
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

pub struct Lexer<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn skip(&mut self, bytes: usize) {
        self.line += self.rest[..bytes].matches('\n').count();
        self.rest = &self.rest[bytes..];
    }

    fn unclosed(&self, what: &str) -> TextError {
        TextError::in_line(self.line, format!("this {what} is never closed"))
    }

    fn skip_blanks(&mut self) -> Result<(), TextError> {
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

    fn quoted(&mut self) -> Result<String, TextError> {
        if self.rest.starts_with(r#""\n""#) {
            self.skip(4);
            return Ok("\n".into());
        }
        let mut text = String::new();
        let mut letters = self.rest.char_indices();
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
    pub fn next(&mut self) -> Result<(Token, usize), TextError> {
        self.skip_blanks()?;
        let rest = self.rest;
        let line = self.line;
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
                // An en dash may be part of a name, so it does not end the word.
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
