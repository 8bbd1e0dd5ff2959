//! Python's lists, tuples and dicts, rewritten as JSON. Lines keep their numbers.

use super::lines::sample;
use crate::text::TextError;
use itertools::Itertools;

/// Whether the text is a Python or JSON literal. Lines of two tuples each may instead be edges between nodes named by
/// tuples.
pub fn is_literal(text: &str) -> Result<bool, TextError> {
    if !text.trim_start().starts_with('(') {
        return Ok(text.trim_start().starts_with(['[', '{']));
    }
    let tuples = |line| str::split(line, '(').skip(1).map(|rest| rest.split(')').next().unwrap_or_default());
    if !sample(text).all(|line| tuples(line).count() == 2 && !line.ends_with(',')) {
        return Ok(true);
    }
    // Names repeat in a file, but edges do not. networkx puts an edge's data after its names.
    if text.contains(") {") || !sample(text).flat_map(tuples).all_unique() {
        return Ok(false);
    }
    Err(TextError::in_whole(
        "each pair in brackets may be an edge, or the name of a node. Write one edge a line, or put the names in quotes",
    ))
}

/// Bare words and numbers become strings. Tuples that follow one another make a list.
pub fn as_json(text: &str) -> String {
    let is_sequence = text.trim_start().starts_with('(');
    let mut json = String::from(if is_sequence { "[" } else { "" });
    let mut letters = text.chars().peekable();
    // A comma is written only once it is known that a value follows: Python allows one at the end.
    let mut needs_comma = false;
    while let Some(letter) = letters.next() {
        if needs_comma && !letter.is_whitespace() && !",;)]}".contains(letter) {
            json.push(',');
            needs_comma = false;
        }
        match letter {
            ',' | ';' => needs_comma = true,
            '(' => json.push('['),
            ')' | ']' | '}' => {
                json.push(if letter == ')' { ']' } else { letter });
                needs_comma = letter == ')';
            }
            '\'' | '"' | '‘' | '“' => {
                let closers = if matches!(letter, '\'' | '‘') { "'’" } else { "\"”" };
                let mut string = String::new();
                while let Some(next) = letters.next_if(|&next| next != '\n' && !closers.contains(next)) {
                    let escaped = if next == '\\' { letters.next_if(|&next| "\\'\"".contains(next)) } else { None };
                    string.push(escaped.unwrap_or(next));
                }
                // A missing quote is left for the JSON reader to point at.
                let is_closed = letters.next_if(|&next| next != '\n').is_some();
                json += &if is_closed { serde_json::Value::from(string).to_string() } else { "\"".into() };
            }
            _ if is_in_a_word(letter) => {
                let rest = std::iter::from_fn(|| letters.next_if(|&next| is_in_a_word(next)));
                json += &match [letter].into_iter().chain(rest).collect::<String>().as_str() {
                    "None" | "null" => "null".into(),
                    "True" | "true" => "true".into(),
                    "False" | "false" => "false".into(),
                    word => format!("\"{word}\""),
                };
            }
            _ => json.push(letter),
        }
    }
    json + if is_sequence { "]" } else { "" }
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_.-".contains(letter)
}
