//! `nochance period`, which finds the period of a heap game's Grundy values.

use super::failure::Failure;
use super::input::{read_table, whole_number};
use super::progress;
use crate::catalog::TableRequest;
use crate::kit::sequence::period_in_words;
use crate::solver::questions::Question;
use crate::solver::table::{Periodicity, Table};
use crate::solver::{Budget, Solver};
use serde_json::json;
use std::io::{self, Write};

/// Without `--to`, the search ends at this heap, or after this many steps.
const USUAL_REACH: u64 = 1_000_000;
const USUAL_EFFORT: u64 = 2_000_000_000;

#[derive(clap::Args)]
pub struct PeriodArgs {
    /// Game text for a game on heaps; it needs no position
    #[arg(required = true)]
    game: Vec<String>,
    /// The largest heap to look at [default: a million, or as far as a few seconds reach]
    #[arg(long, value_name = "N", value_parser = whole_number)]
    to: Option<u64>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl PeriodArgs {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        let TableRequest { game, part, axes } = read_table(&self.game)?;
        let (Some(table), [_]) = (Table::of(&game, part), &axes.names[..]) else {
            return Err(Failure::Request(
                "a period is for a game on heaps, and this one is played on a lattice".into(),
            ));
        };
        let game = table.game_at([0, 0]);
        if let Some(cause) = game.why_no_value().or(game.is_partizan().then_some("A game whose sides differ has none."))
        {
            return Err(Failure::Request(format!("a period is of Grundy values. {cause}")));
        }
        let (to, effort) = self.to.map_or((USUAL_REACH, USUAL_EFFORT.min(budget.work / 4)), |to| (to, u64::MAX));
        let solver = Solver::default();
        let pattern = progress::with_progress(|watch| {
            Periodicity { table, to, effort }.answer(&solver, &mut solver.meter(budget, watch))
        })?;
        let object = json!({
            "period": pattern.period.map(|period| period.length),
            "start": pattern.period.map(|period| period.start),
            "saltus": pattern.period.map(|_| pattern.saltus),
            "proved": pattern.proved,
            "checked_to": pattern.checked_to,
        });
        Ok(writeln!(io::stdout(), "{}", if self.json { object.to_string() } else { period_in_words(&pattern) })?)
    }
}
