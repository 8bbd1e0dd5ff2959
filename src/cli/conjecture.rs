//! `nochance conjecture`, which looks for a counterexample to a guess at the green positions.

use super::extent::{PositionArgs, Positions, read_condition};
use super::failure::Failure;
use super::progress;
use crate::catalog;
use crate::language::conjecture;
use crate::session::conjecture::in_words;
use crate::solver::questions::Question;
use crate::solver::{Budget, Solver};
use serde_json::json;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct ConjectureArgs {
    #[command(flatten)]
    extent: PositionArgs,
    /// The guess: a position is green (P) exactly if this holds. The numbers are n, or x and y, or a, b and c for
    /// `nim 0,0,0`, or as a rule file names them. Begin with "only if" or "if" for a guess that runs one way
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    p_if: String,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl ConjectureArgs {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        let Positions { grid, axes, ranges, .. } =
            self.extent.positions(Some(conjecture::Direction::split(&self.p_if).1))?;
        read_condition(conjecture::Direction::split(&self.p_if).1, &axes)?;
        let question = conjecture::Conjecture {
            grid,
            axes,
            ranges,
            guess: self.p_if.clone(),
            within: self.extent.within.clone(),
            most: 1,
        };
        let solver = Solver::default();
        let finding = progress::with_progress(|watch| question.answer(&solver, &mut solver.meter(budget, watch)))?;
        let mut object = json!({ "holds": finding.wrong.is_empty(), "counterexample": finding.wrong.first(), "checked": finding.checked });
        if let Some((outcome, chosen)) = &finding.first
            && let Some(game) = finding.wrong.first().and_then(|numbers| question.grid.game_at(numbers))
        {
            object["outcome"] = outcome.to_string().into();
            object["winning_move"] = chosen.as_ref().map(|chosen| json!({ "move": catalog::move_text(&game, chosen), "to": catalog::text(&game.after(chosen)) })).into();
        }
        if let Some(guess) = &finding.holds_as {
            object["holds_as"] = guess.as_str().into();
        }
        Ok(writeln!(
            io::stdout(),
            "{}",
            if self.json { object.to_string() } else { in_words(&question, &finding, true) }
        )?)
    }
}
