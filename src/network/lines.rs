//! Cleans the lines of a graph file of comments and of what word processors add. Line numbers do not change.

use crate::text::{files, is_blank};
use itertools::Itertools;
use std::borrow::Cow;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Normalises spaces, line ends and accents, and blanks out Markdown fences.
pub fn normalised(text: &str) -> Cow<'_, str> {
    let is_odd = |letter: char| is_blank(letter) && !" \t\n".contains(letter);
    let usual = |letter: char| if is_odd(letter) { letter.is_whitespace().then_some(' ') } else { Some(letter) };
    let mut text = Cow::from(text);
    if text.contains(is_odd) {
        text = files::with_every_break_a_line(&text).chars().filter_map(usual).collect();
    }
    if !text.is_ascii() && !is_nfc(&text) {
        text = text.nfc().collect();
    }
    if text.contains("```") {
        text = text.lines().map(|line| if line.trim_start().starts_with("```") { "" } else { line }).join("\n").into();
    }
    text
}

/// Drops comments. Also drops bullets or list numbers, if every line has one.
pub fn without_comments(text: &str) -> String {
    let uncommented = text.lines().map(before_comment).join("\n");
    if sample(&uncommented).all(|line| after_bullet(line).is_some()) {
        return uncommented.lines().map(|line| after_bullet(line).unwrap_or(line)).join("\n");
    }
    uncommented
}

fn before_comment(line: &str) -> &str {
    let start = line.trim_start();
    if start.starts_with(['#', '%']) || start.starts_with("//") {
        return "";
    } else if !line.contains(['#', '/']) {
        return line;
    }
    let remark = [" # ", "\t# ", " // "].iter().filter_map(|sign| line.find(sign)).min();
    remark.filter(|&at| line[..at].matches('"').count().is_multiple_of(2)).map_or(line, |at| &line[..at])
}

fn after_bullet(line: &str) -> Option<&str> {
    let (mark, rest) = line.trim_start().split_once([' ', '\t'])?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    let is_bullet = ["•", "◦", "▪", "·", "\u{f0b7}", "-", "*"].contains(&mark);
    // With only a name after it, the mark is itself a name.
    ((is_number || is_bullet) && !rest.trim().chars().all(char::is_alphanumeric)).then(|| rest.trim_start())
}

/// The lines that hold anything, each with its number.
pub fn non_empty_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The first non-empty lines, from which the file's format is chosen. All later lines must then follow that format.
pub fn sample(text: &str) -> impl Iterator<Item = &str> + Clone {
    non_empty_lines(text).map(|(_, line)| line).take(500)
}
