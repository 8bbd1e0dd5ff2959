//! The command line: a module a command.

mod export;
mod failure;
mod progress;
mod solve;

use crate::solver::Budget;
use clap::{Args, Parser, Subcommand};
use failure::Failure;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  nochance                                     open the window
  nochance chomp 4x7                           open it on this game
  nochance solve nim 4,5,17                    who wins, and how
  nochance solve --json --value \"wythoff 7,10 + nim 3\"
  nochance solve --json - < games.txt          one game a line
  nochance export wythoff 7,10 -o lattice.svg

Games:
  takeaway 16    takeaway(1,3,4) 10    nim 3,5,7    wythoff 7,10
  chomp 4x7      chomp 5,3,1           hackenbush 0-1 1-2 1-3
  Put `misere` first for the last move to lose. Join games with `+` for a sum.

Exit status: 0 answered, 2 wrong input, 3 past a limit, 1 anything else.";

/// See who wins a combinatorial game, and why.
///
/// Green (P): whoever moved here wins. Red (N): whoever moves next wins.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The game to open the window on
    game: Vec<String>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Subcommand)]
enum Command {
    /// Say who wins, and list the winning moves
    Solve(solve::Solve),
    /// Save a game's figure as SVG or PNG
    Export(export::Export),
}

#[derive(Args)]
struct Limits {
    /// The memory that the solver may use
    #[arg(long, global = true, value_name = "MiB", default_value_t = Budget::default().memory >> 20, value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    memory: u64,
    /// The work that one answer may take, in billions of steps (each about a second)
    #[arg(long, global = true, value_name = "BILLIONS", default_value_t = Budget::default().work / 1_000_000_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    work: u64,
}

impl Limits {
    fn budget(&self) -> Budget {
        Budget { memory: self.memory << 20, work: self.work * 1_000_000_000 }
    }
}

/// Reads a game that may have come as several arguments.
fn read_game(words: &[String]) -> Result<crate::solver::Game, Failure> {
    let text = words.join(" ");
    crate::catalog::read(&text).map_err(|error| Failure::Text { text, error })
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let status = match &cli.command {
        Some(Command::Solve(solve)) => solve.run(cli.limits.budget()),
        Some(Command::Export(export)) => export.run(cli.limits.budget()).map(|()| 0),
        None => open_window(&cli).map(|()| 0),
    };
    ExitCode::from(status.unwrap_or_else(|failure| failure.report()))
}

fn open_window(cli: &Cli) -> Result<(), Failure> {
    let game = (!cli.game.is_empty()).then(|| read_game(&cli.game)).transpose()?;
    #[cfg(feature = "gui")]
    return crate::app::launch(game, cli.limits.budget()).map_err(Failure::NoWindow);
    #[cfg(not(feature = "gui"))]
    {
        let _ = (game, cli.limits.budget());
        Err(Failure::NoWindow("this build has no window: build it with the `gui` feature".into()))
    }
}
