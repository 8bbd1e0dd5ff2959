//! Undoing what word processors and people add to a list of edges. Lines keep their numbers.

use super::file::{is_comment, sample};
use crate::files;
use crate::games::text::is_blank;
use itertools::Itertools;
use std::borrow::Cow;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// With the usual spaces and line ends, one spelling of each accent, and no bullets.
pub fn plain(text: &str) -> Cow<'_, str> {
    let is_odd = |letter: char| is_blank(letter) && !" \t\n".contains(letter);
    let usual = |letter: char| if is_odd(letter) { letter.is_whitespace().then_some(' ') } else { Some(letter) };
    let mut text = Cow::from(text);
    if text.contains(is_odd) {
        text = files::with_every_break_a_line(&text).chars().filter_map(usual).collect();
    }
    if !text.is_ascii() && !is_nfc(&text) {
        text = text.nfc().collect();
    }
    each_line(&text, after_bullet).map_or(text, Cow::from)
}

/// For an adjacency list that is written `a: b c`.
pub fn without_colons(text: &str) -> Option<String> {
    each_line(text, |line| {
        let (name, rest) = line.trim_start().split_once(':')?;
        (!name.contains([' ', '\t', ',', '"']) && rest.chars().next().is_none_or(char::is_whitespace))
            .then(|| format!("{name} {rest}"))
    })
}

fn after_bullet(line: &str) -> Option<String> {
    let (mark, rest) = line.trim_start().split_once([' ', '\t'])?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    let is_bullet = ["•", "◦", "▪", "·", "\u{f0b7}", "-", "*"].contains(&mark);
    // With only a name after it, the mark is itself a name.
    ((is_number || is_bullet) && !rest.trim().chars().all(char::is_alphanumeric)).then(|| rest.trim_start().into())
}

/// `None` unless the change applies to all the first lines.
fn each_line(text: &str, change: impl Fn(&str) -> Option<String>) -> Option<String> {
    let changed = |line| (!is_comment(line)).then(|| change(line)).flatten().unwrap_or_else(|| line.into());
    sample(text).all(|line| change(line).is_some()).then(|| text.lines().map(changed).join("\n"))
}
