//! The errors of commands, with their messages and exit statuses.

use crate::export::ExportError;
use crate::lesson::file::{LessonError, Problem, Severity};
use crate::solver::Stop;
use crate::text::{TextError, abridged};
use std::io::{self, Write};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{error}")]
    Text { text: String, error: TextError },
    /// A command that makes no sense for its game.
    #[error("{0}")]
    Request(String),
    #[error("{0}")]
    TooLarge(String),
    #[error("{0}{advice}", advice = advice(.0))]
    Refused(#[from] Stop),
    #[error(transparent)]
    Export(ExportError),
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error(transparent)]
    InLesson(#[from] Problem),
    #[error("cannot read or write: {0}")]
    Stream(#[from] io::Error),
    #[error("{0}\n`nochance solve` and the other commands work without a window.")]
    NoWindow(String),
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::Stopped(stop) => Self::Refused(stop),
            ExportError::Lesson(problem) => Self::InLesson(problem),
            ExportError::Failed(error) => Self::Stream(error),
            ExportError::TooLarge(_) | ExportError::TooLargeForTex(_) => Self::TooLarge(error.to_string()),
            other => Self::Export(other),
        }
    }
}

fn advice(stop: &Stop) -> &'static str {
    match stop {
        Stop::Memory(_) => "; --memory raises it",
        Stop::Work(_) => "; --work raises it",
        Stop::Limit(_) | Stop::Cycle | Stop::Mistake(_) | Stop::Cancelled | Stop::Failed => "",
    }
}

impl Failure {
    /// Drops the quoted game text. Use it when the program made that text from a file name, and the user never saw it.
    pub fn without_the_text(self) -> Self {
        match self {
            Self::Text { error, .. } if error.past_limit => Self::TooLarge(error.cause),
            Self::Text { error, .. } => Self::Request(error.cause),
            other => other,
        }
    }

    pub fn status(&self) -> u8 {
        match self {
            // The reader closed the pipe, as `head` does, which is no error.
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Self::Text { error, .. } if error.past_limit => 3,
            Self::Lesson(LessonError::TooLarge) | Self::InLesson(Problem { severity: Severity::Limit, .. }) => 3,
            Self::Refused(Stop::Mistake(_))
            | Self::Text { .. }
            | Self::Request(_)
            | Self::Export(_)
            | Self::Lesson(_)
            | Self::InLesson(_) => 2,
            Self::Refused(Stop::Memory(_) | Stop::Work(_) | Stop::Limit(_) | Stop::Cycle) | Self::TooLarge(_) => 3,
            Self::Refused(_) | Self::Stream(_) | Self::NoWindow(_) => 1,
        }
    }

    /// Prints the message to standard error, and returns the exit status.
    pub fn report(&self) -> u8 {
        self.report_at("")
    }

    pub fn report_at(&self, place: &str) -> u8 {
        let message = match self {
            Self::Text { text, error } => with_carets(text, error),
            other => other.to_string(),
        };
        if self.status() != 0 {
            // With standard error closed there is nobody left to tell.
            let _ = writeln!(io::stderr(), "nochance: {place}{message}");
        }
        self.status()
    }
}

/// The message, then the text around the mistake with carets under it.
fn with_carets(text: &str, error: &TextError) -> String {
    const CONTEXT: usize = 40;
    let shown = |part: &str| part.replace(char::is_control, " ");
    let skipped = (error.column - 1).saturating_sub(CONTEXT);
    let before: String = text[..error.place.start].chars().skip(skipped).collect();
    let before = format!("{}{}", if skipped > 0 { "…" } else { "" }, shown(&before));
    let (wrong, after) = (abridged(&text[error.place.clone()], CONTEXT), abridged(&text[error.place.end..], CONTEXT));
    let carets = format!("{}{}", " ".repeat(before.chars().count()), "^".repeat(wrong.chars().count().max(1)));
    let advice =
        error.suggestion.as_ref().map(|mended| format!("\n  try: {}", abridged(mended, 200))).unwrap_or_default();
    format!(
        "column {}: {}\n  {before}{}{}\n  {carets}{advice}",
        error.column,
        error.cause,
        shown(&wrong),
        shown(&after)
    )
}
