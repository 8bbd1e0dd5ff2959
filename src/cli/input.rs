//! What the arguments of a command name: game text, or a file that holds a lesson, rules, a graph or a list of games.

use super::failure::Failure;
use crate::catalog::{self, TableRequest};
use crate::lesson::file::{Lesson, LessonError, Severity};
use crate::network::{file, notation};
use crate::solver::Game;
use crate::text::{Reader, files, is_blank, unquoted};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

pub enum Input {
    Text(String),
    Lesson(PathBuf),
    Rules(PathBuf),
    Graph(PathBuf),
    /// One game a line.
    List(PathBuf),
}

impl Input {
    pub fn of(words: &[String]) -> Self {
        let path = match words {
            [word] => PathBuf::from(word),
            _ => return Self::Text(game_text(words)),
        };
        match files::extension_of(&path).as_str() {
            "toml" => Self::Lesson(path),
            "rule" => Self::Rules(path),
            _ if file::has_graph_extension(&path) => Self::Graph(path),
            _ if !path.is_file() || catalog::is_game_text(&words[0]) => Self::Text(game_text(words)),
            _ => Self::of_text_file(path),
        }
    }

    /// The first lines say what a file holds, where its name does not.
    fn of_text_file(path: PathBuf) -> Self {
        let mut bytes = Vec::new();
        // If it cannot be read, whichever reader is chosen will say so.
        let _ = File::open(&path).and_then(|file| file.take(1 << 16).read_to_end(&mut bytes));
        let start = files::with_every_break_a_line(&encoding_rs::UTF_8.decode(&bytes).0);
        let is_a_game = |line: &str| catalog::is_game_text(&game_text(&[without_empty_columns(line).into()]));
        if !matches!(Lesson::parse(&start), Err(LessonError::NoScenes)) || start.starts_with(r"{\rtf") {
            Self::Lesson(path)
        } else if file::has_usual_extension(&path) && !start.lines().take(50).any(is_a_game) {
            Self::Graph(path)
        } else {
            Self::List(path)
        }
    }

    /// Reads the input as one game. A rule file starts at the position that the window would start it at.
    pub fn game(&self) -> Result<Game, Failure> {
        let quoted = |path: &Path| notation::written(&path.to_string_lossy()).into_owned();
        match self {
            Self::Text(text) => read_text(text),
            Self::Graph(path) => read_text(&format!("graph({})", quoted(path))).map_err(Failure::without_the_text),
            Self::Rules(path) => {
                let text = format!("rule({})", quoted(path));
                // A file that gives no start has a position only as a table does.
                let game = read_text(&text)
                    .or_else(|_| read_table(&[text]).map(|table| table.game))
                    .map_err(Failure::without_the_text)?;
                Ok(catalog::rule_files::at_usual_start(&game).unwrap_or(game))
            }
            Self::Lesson(path) => Err(Failure::Request(format!("`{}` is a lesson, not one game", path.display()))),
            Self::List(path) => Err(Failure::Request(format!(
                "`{}` is no lesson, rule file or graph. If it has a game on each line, `nochance solve` reads it",
                path.display()
            ))),
        }
    }
}

/// Joins the arguments into game text, and removes any quotes that the shell left on.
pub fn game_text(words: &[String]) -> String {
    let text = words.join(" ");
    let bare = unquoted(text.trim_matches(is_blank));
    if bare.len() < text.trim_matches(is_blank).len() { bare.into() } else { text }
}

/// Puts a space before game text that starts with `-`, so that it is not taken for a flag.
pub fn shielded_from_flags(argument: OsString) -> OsString {
    let is_negated =
        |text: &&str| text.strip_prefix('-').is_some_and(catalog::starts_a_part) && text.parse::<f64>().is_err();
    argument.to_str().filter(is_negated).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

/// Reads the value of a flag as game text would, so that `10^6` is a million.
pub fn whole_number(text: &str) -> Result<u64, String> {
    let mut reader = Reader::new(text);
    let number = reader.number("a number").map_err(|mistake| mistake.cause)?;
    if reader.peek().is_none() { Ok(number) } else { Err("write a whole number, as in 5000 or 10^6".into()) }
}

/// Trims the separators that a spreadsheet writes for its empty columns.
pub fn without_empty_columns(line: &str) -> &str {
    line.trim_end_matches([',', ';', '\t'])
}

pub fn read_game(words: &[String]) -> Result<Game, Failure> {
    read_text(&game_text(words))
}

/// Parses game text. On a terminal, it also reports what was read from each graph file.
fn read_text(text: &str) -> Result<Game, Failure> {
    let game = catalog::read(text).map_err(|error| Failure::Text { text: text.into(), error })?;
    if io::stderr().is_terminal() {
        for report in catalog::file_reports(&game) {
            writeln!(io::stderr(), "nochance: read {report}")?;
        }
    }
    Ok(game)
}

pub fn read_table(words: &[String]) -> Result<TableRequest, Failure> {
    let text = game_text(words);
    let is_a_rule_file = Path::new(&text).extension().is_some_and(|extension| extension == "rule");
    let text = if is_a_rule_file { format!("rule({})", notation::written(&text)) } else { text };
    catalog::read_table(&text).map_err(|error| Failure::Text { text, error })
}

/// Opens a lesson, and warns on standard error about anything ignored, such as a misspelt key.
pub fn open_lesson(path: &Path) -> Result<Lesson, Failure> {
    let lesson = Lesson::open(path)?;
    for remark in lesson.problems().iter().filter(|problem| problem.severity == Severity::Remark) {
        writeln!(io::stderr(), "nochance: {remark}")?;
    }
    Ok(lesson)
}
