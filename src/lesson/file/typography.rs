//! Undoing what a word processor does to TOML: curly quotes, odd spaces and minus signs.

use crate::text::is_blank;
use toml_edit::Document;

const DOUBLE: [char; 4] = ['"', '“', '”', '„'];
const SINGLE: [char; 4] = ['\'', '‘', '’', '‚'];

/// Straightens the text only if that turns invalid TOML into valid TOML. Lines keep their numbers.
pub fn mended(text: &str) -> String {
    let is_toml = |text: &str| Document::parse(text).is_ok();
    if !text.is_ascii() && !is_toml(text) {
        let straight = straightened(text);
        if is_toml(&straight) {
            return straight;
        }
    }
    text.into()
}

fn straightened(mut rest: &str) -> String {
    let mut toml = String::new();
    while let Some(first) = rest.chars().next() {
        let mut after = &rest[first.len_utf8()..];
        match first {
            '#' => {
                let (comment, later) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
                toml += comment;
                after = later;
            }
            _ if let Some(quotes) = [DOUBLE, SINGLE].into_iter().find(|quotes| quotes.contains(&first)) => {
                let Some((string, later)) = string_at(rest, quotes) else { return toml + rest };
                toml += &string;
                after = later;
            }
            '−' | '–' => toml.push('-'),
            _ if is_blank(first) && !first.is_ascii_whitespace() => toml.push(' '),
            _ => toml.push(first),
        }
        rest = after;
    }
    toml
}

/// The string that the text starts with, in straight quotes, and the text after it.
fn string_at(text: &str, quotes: [char; 4]) -> Option<(String, &str)> {
    let count = if after_quotes(text, quotes, 3).is_some() { 3 } else { 1 };
    let (inside, mut is_escaped, mut open_quotes) = (after_quotes(text, quotes, count)?, false, 0usize);
    for (index, letter) in inside.char_indices().take_while(|&(_, letter)| count == 3 || letter != '\n') {
        // A curly quote may belong to the string's content rather than close it.
        let closes = |after: &&str| {
            !is_escaped && (count == 3 || letter == quotes[0] || open_quotes == 0 && follows_a_value(after))
        };
        if let Some(after) = after_quotes(&inside[index..], quotes, count).filter(closes) {
            let delimiter = quotes[0].to_string().repeat(count);
            return Some((format!("{delimiter}{}{delimiter}", &inside[..index]), after));
        }
        if quotes[1..].contains(&letter) {
            open_quotes = if letter != quotes[2] && (index == 0 || inside[..index].ends_with([' ', '('])) {
                open_quotes + 1
            } else {
                open_quotes.saturating_sub(1)
            };
        }
        is_escaped = letter == '\\' && quotes == DOUBLE && !is_escaped;
    }
    None
}

fn after_quotes(text: &str, quotes: [char; 4], count: usize) -> Option<&str> {
    (0..count).try_fold(text, |text, _| text.strip_prefix(quotes))
}

/// Whether the text could come right after a complete TOML value.
fn follows_a_value(text: &str) -> bool {
    let skip = |text| str::trim_start_matches(text, |letter| letter != '\n' && is_blank(letter));
    let ends_here = |text: &str| text.is_empty() || text.starts_with(['\n', '#', ']', '}']);
    let starts_another = |text| {
        let after_key = skip(str::trim_start_matches(text, |letter: char| letter.is_ascii_alphabetic()));
        ends_here(text) || text.starts_with(DOUBLE) || text.starts_with(SINGLE) || after_key.starts_with('=')
    };
    ends_here(skip(text)) || skip(text).strip_prefix(',').is_some_and(|text| starts_another(skip(text)))
}
