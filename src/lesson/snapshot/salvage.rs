//! Recovering an autosave that is no longer valid TOML, by parsing each of its values alone.

use super::AutosaveFile;
use crate::lesson::file::FORMAT;
use toml_edit::Value;

const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];
/// The character that marks where bytes were lost.
pub const DAMAGE: char = char::REPLACEMENT_CHARACTER;

pub(super) fn readable_parts(text: &str) -> AutosaveFile {
    let text = text.replace(|letter: char| letter.is_control() && !"\n\r\t".contains(letter), &DAMAGE.to_string());
    // The lesson follows `unsaved`, so either key finds it.
    let after_unsaved = || {
        let line = text.find("\nunsaved = ")? + 1;
        Some(line + text[line..].find('\n')? + 1)
    };
    let lesson_at = text.find("lesson = \"\"\"").or(text.find("lesson = '''")).or_else(after_unsaved);
    let (head, tail) = text.split_at(lesson_at.unwrap_or(text.len()));
    let (games, replaced) = head.split_at(head.find("\nreplaced = ").unwrap_or(head.len()));
    let value = |key: &str| head.rsplit_once(&format!("\n{key} = "))?.1.lines().next()?.parse::<Value>().ok();
    let number = |key: &str| usize::try_from(value(key)?.as_integer()?).ok();
    let flag = |key: &str| value(key)?.as_bool();
    AutosaveFile {
        format: FORMAT,
        games: scenes_in(games),
        // An empty, unreadable entry stands for any that were damaged, so that the loss is reported.
        replaced: scenes_in(replaced)
            .into_iter()
            .chain(replaced.split("\ncurrent = ").next().filter(|text| text.contains(DAMAGE)).map(|_| String::new()))
            .collect(),
        current: number("current").unwrap_or_default(),
        on_lesson: flag("on-lesson").unwrap_or_default(),
        presenting: flag("presenting").unwrap_or_default(),
        path: value("path").and_then(|path| Some(path.as_str().filter(|path| !path.contains(DAMAGE))?.into())),
        scene: number("scene"),
        click: number("click"),
        unsaved: flag("unsaved").or(Some(true)),
        lesson: lesson_at.and_then(|_| lesson_in(tail)),
        saved: tail.rsplit_once("\nsaved = ").and_then(|(_, rest)| string_at(rest)),
    }
}

/// The TOML string that the text starts with.
fn string_at(text: &str) -> Option<String> {
    let token = toml_parser::Source::new(text).lex().next()?;
    Some(text[..token.span().end()].parse::<Value>().ok()?.as_str()?.into())
}

/// A board with a lost byte could be another game, so only those that are untouched are taken.
fn scenes_in(text: &str) -> Vec<String> {
    let starts = text.match_indices("\n[[scene]]").filter_map(|(at, _)| at.checked_sub(TRIPLE_QUOTES[0].len()));
    starts.filter_map(|at| string_at(text.get(at..)?)).filter(|scene| !scene.contains(DAMAGE)).collect()
}

/// Each scene of a lesson is read alone, so a lesson is taken even with damage in it, or with its end missing.
fn lesson_in(text: &str) -> Option<String> {
    let rest = text.trim_start_matches(|letter| letter == DAMAGE || "lesson = \"'".contains(letter));
    let (key, body) = (&text[..text.len() - rest.len()], rest.strip_prefix('\n').unwrap_or(rest));
    let fence = TRIPLE_QUOTES
        .into_iter()
        .find(|fence| key.contains(&fence[..1]))
        .or(TRIPLE_QUOTES.into_iter().find(|fence| text.trim_end().ends_with(fence)))?;
    let whole_lines = &body[..body.rfind('\n').map_or(0, |end| end + 1)];
    let closed = || string_at(&format!("{fence}\n{whole_lines}#{DAMAGE}\n{fence}"));
    string_at(&format!("{fence}\n{body}")).or_else(closed)
}
