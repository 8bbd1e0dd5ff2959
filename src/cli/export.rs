//! `nochance export`.

use super::{Failure, progress, read_game};
use crate::boards::Level;
use crate::catalog::graphs;
use crate::figure::Theme;
use crate::figure::export::Format;
use crate::files;
use crate::lesson::{Action, Stage, poster};
use crate::solver::{Answers, Budget};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Export {
    /// Game text
    #[arg(required = true, allow_negative_numbers = true)]
    game: Vec<String>,
    /// The file to write: its name ends in .svg or .png, or in .dot for the graph
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How much of the answer the figure shows
    #[arg(long, value_enum, default_value = "outcome")]
    show: Show,
    #[arg(long, value_enum, default_value = "light")]
    theme: Colours,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Show {
    Hide,
    Outcome,
    Values,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Colours {
    Light,
    Dark,
}

impl Export {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        if self
            .output
            .extension()
            .is_some_and(|extension| ["dot", "gv"].iter().any(|dot| extension.eq_ignore_ascii_case(dot)))
        {
            let dot = graphs::as_dot(&read_game(&self.game)?).map_err(Failure::TooLarge)?;
            let unwritable = |error| Failure::Request(format!("cannot write `{}`: {error}", self.output.display()));
            return files::write_whole(&self.output, dot.as_bytes()).map_err(unwritable);
        }
        Format::of(&self.output)?;
        let mut stage = Stage::new(read_game(&self.game)?, Vec::new());
        stage.apply(Action::SetLevel(match self.show {
            Show::Hide => Level::Hide,
            Show::Outcome => Level::Outcome,
            Show::Values => Level::Values,
        }));
        let theme = match self.theme {
            Colours::Light => Theme::Light,
            Colours::Dark => Theme::Dark,
        };
        let page = progress::watching(|watch| {
            poster::page(&stage, &Answers::watched(budget, watch), poster::USUAL_BOARD, theme)
        })?;
        Ok(page.save(&self.output)?)
    }
}
