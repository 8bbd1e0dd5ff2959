//! What is wrong with a piece of a lesson file, and in which line.

use super::escapes::{self, USE_SINGLE_QUOTES};
use super::keys;
use crate::figure::Prose;
use crate::text::{abridged, nearest};
use toml_edit::TableLike;

const MOST_REMARKS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The problem is worth knowing about, but the lesson still works.
    Remark,
    Mistake,
    /// The lesson exceeds one of the program's limits.
    Limit,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}{}: {cause}", scene.map(|scene| format!(" (scene {scene})")).unwrap_or_default())]
pub struct Problem {
    pub line: usize,
    /// The number of the scene, counted from 1.
    pub scene: Option<usize>,
    pub cause: String,
    pub severity: Severity,
}

/// Collects the problems of one piece of the file, and finds their line numbers.
pub struct SourceChecker<'a> {
    pub text: &'a str,
    pub problems: Vec<Problem>,
}

impl SourceChecker<'_> {
    pub fn mistake(&self, offset: Option<usize>, cause: impl Into<String>) -> Problem {
        let line = 1 + self.text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count();
        Problem { line, scene: None, cause: cause.into(), severity: Severity::Mistake }
    }

    pub fn syntax_error(&self, error: &toml_edit::TomlError) -> Problem {
        let offset = error.span().map(|span| span.start.min(self.text.trim_end().len()));
        let problem = self.mistake(offset, error.message().trim().replace('\n', ": "));
        let line = self.text.lines().nth(problem.line - 1).unwrap_or_default();
        let is_at_an_escape =
            line.contains('\\') && ["escape", "unicode", "hex"].iter().any(|word| problem.cause.contains(word));
        let cause = match line {
            _ if line.starts_with("```") => "this is the fence of a Markdown block: delete the line".into(),
            _ if is_at_an_escape => format!("in double quotes, a backslash starts an escape: {USE_SINGLE_QUOTES}"),
            _ if line.contains("= “") || line.contains("=“") => {
                "text needs straight quotes (\"), not curly ones".into()
            }
            _ if line.split('"').next().is_some_and(|keys| keys.contains('\u{a0}')) => {
                "there is a non-breaking space here: type an ordinary one".into()
            }
            _ if line.matches('"').count() % 2 == 1 && problem.cause.contains("string") => {
                "the closing quote is missing".into()
            }
            _ => problem.cause,
        };
        Problem { cause, ..problem }
    }

    pub fn mistake_at_key(&self, table: &dyn TableLike, key: &str, cause: impl Into<String>) -> Problem {
        self.mistake(table.key(key).and_then(toml_edit::Key::span).map(|span| span.start), cause)
    }

    pub fn check_escapes(&self, table: &dyn TableLike, key: &str) -> Result<(), Problem> {
        let cause = table.get(key).and_then(|item| escapes::mistake_in(item, self.text));
        cause.map_or(Ok(()), |cause| Err(self.mistake_at_key(table, key, cause)))
    }

    pub fn text_of(&self, table: &dyn TableLike, key: &str) -> Result<String, Problem> {
        let Some(item) = table.get(key) else { return Ok(String::new()) };
        self.check_escapes(table, key)?;
        item.as_value()
            .and_then(|value| keys::text(value).ok())
            .ok_or_else(|| self.mistake_at_key(table, key, format!("`{key}` should be text in quotes")))
    }

    /// Names the formulas under a key that will be shown as text.
    pub fn note_formulas(&mut self, table: &dyn TableLike, key: &str) {
        let prose = Prose::read(table.get(key).and_then(toml_edit::Item::as_str).unwrap_or_default());
        for cause in prose.mistakes().iter().take(MOST_REMARKS.saturating_sub(self.problems.len())) {
            self.problems.push(Problem { severity: Severity::Remark, ..self.mistake_at_key(table, key, cause) });
        }
    }

    pub fn note_unknown_key<'k>(&mut self, table: &dyn TableLike, key: &str, known: impl Iterator<Item = &'k str>) {
        if self.problems.len() < MOST_REMARKS {
            let advice = nearest(key, known).map(|name| format!("; was `{name}` meant?")).unwrap_or_default();
            let problem =
                self.mistake_at_key(table, key, format!("`{}` is not used, but is kept{advice}", abridged(key, 24)));
            self.problems.push(Problem { severity: Severity::Remark, ..problem });
        }
    }

    pub fn note_unknown(&mut self, table: &dyn TableLike, known: &[&str]) {
        for (key, _) in table.iter().filter(|(key, _)| !known.contains(key)) {
            self.note_unknown_key(table, key, known.iter().copied());
        }
    }
}
