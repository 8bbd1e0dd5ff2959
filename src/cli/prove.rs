//! `nochance prove`, which settles a guess at the green positions for all positions at once.

use super::extent::{read_condition, table_for};
use super::failure::Failure;
use super::input::whole_number;
use super::progress;
use crate::language::conjecture::Direction;
use crate::language::proof::{Paragraph, ProofResult, Prove, Verdict};
use crate::session::proof;
use crate::solver::questions::Question;
use crate::solver::{Budget, Solver};
use crate::text::joined;
use serde_json::json;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct ProveArgs {
    /// Game text for a game on heaps, on a lattice or from a rule file; it needs no position
    #[arg(required = true)]
    game: Vec<String>,
    /// The claim: a position is green (P) exactly if this holds. It is written as for `conjecture`.
    /// Without it, a claim is looked for
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    p_if: Option<String>,
    /// The least heap or coordinate that the claim is about
    #[arg(long, value_name = "M", default_value_t = 0, value_parser = whole_number)]
    from: u64,
    /// The claim is only about the positions where this holds, as in "x <= y"
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    within: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl ProveArgs {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        let conditions = || self.p_if.iter().map(|claim| Direction::split(claim).1).chain(self.within.as_deref());
        let is_about_one_heap = |axes: &_| conditions().next().is_some_and(|first| read_condition(first, axes).is_ok());
        let table = table_for(&self.game, is_about_one_heap)?;
        conditions().try_for_each(|condition| read_condition(condition, &table.axes).map(drop))?;
        let question = proof::question(&table.game, table.part, table.axes, self.p_if.clone());
        let (question, solver) =
            (Prove { from: self.from, within: self.within.clone(), ..question }, Solver::default());
        let result = progress::with_progress(|watch| question.answer(&solver, &mut solver.meter(budget, watch)))?;
        let text = if self.json { as_json(&result) } else { in_words(&result, &question.in_words(&result)) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn as_json(result: &ProofResult) -> String {
    // A counterexample can pass 64 bits, which JSON allows and `serde_json` does not.
    let (verdict, rest) = match &result.verdict {
        Verdict::Proved(_) => ("proved", "null".into()),
        Verdict::Refuted { position, .. } => ("refuted", format!("[{}]", joined(position, ","))),
        Verdict::Open { reason, checked_to } => {
            ("open", format!("null,\"reason\":{},\"checked_to\":{}", json!(reason), json!(checked_to)))
        }
    };
    format!("{{\"verdict\":\"{verdict}\",\"p_if\":{},\"counterexample\":{rest}}}", json!(result.claim))
}

fn in_words(result: &ProofResult, paragraphs: &[Paragraph]) -> String {
    let claim = result
        .claim
        .as_deref()
        .map(Direction::split)
        .map(|(way, condition)| format!("Green {} {}", way.words(), condition.trim()));
    let step = |(index, step): (usize, &Paragraph)| {
        let number = if index > 0 { format!("\n{index}. ") } else { String::new() };
        let cases: String = step.cases.iter().map(|case| format!("\n     {case}")).collect();
        format!("{number}{}. {}{cases}", step.heading, step.text)
    };
    joined(claim.into_iter().chain(paragraphs.iter().enumerate().map(step)), "\n")
}
