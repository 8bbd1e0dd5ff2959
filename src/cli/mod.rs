//! The command line, with one module for each command.

mod choices;
mod compare;
mod conjecture;
mod export;
mod extent;
mod failure;
mod input;
mod period;
mod progress;
mod prove;
mod sheet;
mod shell;
mod solve;
mod table;
#[cfg(feature = "gui")]
mod window;

use crate::catalog;
use crate::kit::Entry;
use crate::solver::Budget;
use clap::{Args, Parser, Subcommand};
use itertools::Itertools;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  nochance                                     open the window
  nochance chomp 4x7                           open it on this game
  nochance --present lecture.toml              give a lesson
  nochance solve nim 4,5,17                    who wins, and how
  nochance solve --json --value \"wythoff 7,10 + nim 3\"
  nochance solve --json - < games.txt          one game a line
  nochance table kayles --to 100 --value
  nochance period \"octal(0.137)\"
  nochance compare \"chomp 2x2\" \"nim 2\"
  nochance conjecture takeaway --p-if \"n % 5 == 0\" --to 200
  nochance prove \"takeaway(2,5,7)\"             find the pattern, and prove it
  nochance export wythoff 7,10 -o lattice.svg     or .png, .pdf, .tex, .xlsx, .csv
  nochance export lecture.toml -o deck.pdf
  nochance sheet \"nim 3,5,7\" \"chomp 3x4\" -o sheet.pdf";

const NOTES: &str = "\
Put `misere` first for the last move to lose. Join games with `+` for a sum.

Exit status: 0 answered, 2 wrong input, 3 past a limit, 1 anything else.

The window autosaves to ~/.local/state/nochance (on Windows, %APPDATA%\\nochance), or to $NOCHANCE_STATE.
$NOCHANCE_RENDERER=wgpu draws it without OpenGL.";

fn after_help() -> String {
    let examples = |family: &&[&Entry]| {
        family
            .iter()
            .flat_map(|entry| entry.examples)
            .chunks(4)
            .into_iter()
            .map(|mut row| row.join("    "))
            .join("\n  ")
    };
    format!("{EXAMPLES}\n\nGames:\n  {}\n  {NOTES}", catalog::FAMILIES.iter().map(examples).join("\n  "))
}

/// See who wins a combinatorial game, and why.
///
/// Green (P): whoever moved here wins. Red (N): whoever moves next wins.
#[derive(Parser)]
#[command(version, after_help = after_help())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The game, the lesson (a .toml file), the rule file or the graph file to open the window on
    #[arg(value_name = "GAME | LESSON")]
    game: Vec<String>,
    /// Start presenting, on the whole screen
    #[arg(long)]
    present: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Subcommand)]
enum Command {
    /// Say who wins, and list the winning moves
    Solve(solve::SolveArgs),
    /// List the outcome of every heap or lattice point, as CSV
    Table(table::TableArgs),
    /// Find the least period of a heap game's Grundy values
    Period(period::PeriodArgs),
    /// Say whether two games are equal: prints =, <, > or ||
    Compare(compare::CompareArgs),
    /// Find the first position where a guess at the green ones fails
    Conjecture(conjecture::ConjectureArgs),
    /// Prove a pattern of green positions, or refute it
    Prove(prove::ProveArgs),
    /// Save a figure, a table, or a lesson as slides
    Export(Box<export::ExportArgs>),
    /// Make a worksheet, or its answer key
    Sheet(sheet::SheetArgs),
    /// Print the script that lets a shell complete these commands
    Completions(shell::CompletionsArgs),
    /// Write the man pages
    Manual(shell::ManualArgs),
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

pub fn run() -> ExitCode {
    #[cfg(feature = "gui")]
    let lacks_a_console = window::lacks_a_console();
    let cli = Cli::parse_from(std::env::args_os().map(input::shielded_from_flags));
    let budget = cli.limits.budget();
    let done = match &cli.command {
        Some(Command::Solve(solve)) => return solve.run(budget).unwrap_or_else(|failure| failure.report()).into(),
        Some(Command::Table(table)) => table.run(budget),
        Some(Command::Period(period)) => period.run(budget),
        Some(Command::Compare(compare)) => compare.run(budget),
        Some(Command::Conjecture(conjecture)) => conjecture.run(budget),
        Some(Command::Prove(prove)) => prove.run(budget),
        Some(Command::Export(export)) => export.run(budget),
        Some(Command::Sheet(sheet)) => sheet.run(budget),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Manual(manual)) => manual.run(),
        #[cfg(feature = "gui")]
        None => window::open(&cli, lacks_a_console),
        #[cfg(not(feature = "gui"))]
        None => Err(failure::Failure::NoWindow("this build has no window: build it with the `gui` feature".into())),
    };
    done.map_or_else(|failure| failure.report(), |()| 0).into()
}
