//! `nochance compare`, which says whether two games are equal.

use super::failure::Failure;
use super::input::read_game;
use super::progress;
use crate::session::narration;
use crate::solver::questions::{Comparison, Question};
use crate::solver::{Budget, Solver};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct CompareArgs {
    /// Game text, in quotes
    first: String,
    /// Game text, in quotes
    second: String,
}

impl CompareArgs {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        let [first, second] = [&self.first, &self.second].map(|text| read_game(std::slice::from_ref(text)));
        let (first, second) = (first?, second?);
        if let Some(cause) = first.why_no_value().or(second.why_no_value()) {
            return Err(Failure::Request(format!("games are compared by their values. {cause}")));
        }
        let solver = Solver::default();
        let order = progress::with_progress(|watch| {
            Comparison(first, second).answer(&solver, &mut solver.meter(budget, watch))
        })?;
        Ok(writeln!(io::stdout(), "{}", narration::order_sign(order))?)
    }
}
