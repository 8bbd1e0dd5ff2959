//! `nochance sheet`, which makes a worksheet or its answer key.

use super::choices;
use super::export::save;
use super::failure::Failure;
use super::input::{Input, open_lesson, read_game};
use crate::export::Copies;
use crate::export::MOST_COPIES;
use crate::export::{self, Export, PaperSize, Subject};
use crate::figure::Theme;
use crate::session::GameState;
use crate::solver::{Budget, Game};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct SheetArgs {
    /// Games, each in its own quotes, or a lesson file
    #[arg(required = true, value_name = "GAME... | LESSON")]
    games: Vec<String>,
    /// The file to write: .pdf, or .tex for LaTeX
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The answer key, in place of the students' copy
    #[arg(long)]
    key: bool,
    #[arg(long, value_parser = choices::paper(), ignore_case = true, default_value = "a4")]
    paper: PaperSize,
    /// The heading [default: the lesson's title, or "Who wins?"]
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    #[arg(long, value_enum, default_value = "light")]
    theme: SheetTheme,
    /// This many numbered copies, each with its own positions
    #[arg(long, value_name = "N", group = "class", value_parser = clap::value_parser!(u64).range(1..=MOST_COPIES as u64))]
    copies: Option<u64>,
    /// A copy for each name in a file: one on each line, or the first column of a .csv
    #[arg(long, value_name = "FILE", group = "class")]
    names: Option<PathBuf>,
    /// Another seed deals other positions. Make the key with the same one
    #[arg(long, value_name = "S", requires = "class", default_value = "1")]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum SheetTheme {
    Light,
    /// Black and white, told apart by shape
    Print,
}

impl SheetArgs {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        let mut sheet = match Input::of(&self.games) {
            Input::Lesson(path) => export::Worksheet::of_lesson(&open_lesson(&path)?)?,
            _ => export::Worksheet::of("", self.read_games()?.into_iter().map(GameState::hidden).collect())?,
        };
        if let Some(title) = &self.title {
            sheet.set_title(title);
        }
        sheet.is_key = self.key;
        sheet.paper = self.paper;
        sheet.copies = match &self.names {
            Some(path) => Some(Copies::named(export::read_names(path).map_err(Failure::Request)?, self.seed)),
            None => self.copies.map(|count| Copies::numbered(count as usize, self.seed)),
        };
        let theme = if self.theme == SheetTheme::Print { Theme::Print } else { Theme::Light };
        save(&Export { theme, ..Export::of(Subject::Worksheet(sheet)) }, &self.output, budget)
    }

    /// An argument that starts with a letter starts a game, unless it follows `+` or `misere`.
    fn read_games(&self) -> Result<Vec<Game>, Failure> {
        let starts_a_game = |before: &String, word: &String| {
            word.starts_with(char::is_alphabetic)
                && !before.ends_with('+')
                && !["misere", "misère"].contains(&&*before.to_lowercase())
        };
        self.games
            .chunk_by(|before, word| !starts_a_game(before, word))
            .map(|words| Input::of(words).game())
            .collect::<Result<_, _>>()
            .or_else(|failure| read_game(&self.games).map(|game| vec![game]).or(Err(failure)))
    }
}
