//! `nochance solve`.

use super::{Failure, progress, read_game};
use crate::api::{Game, Solution};
use crate::catalog::LONGEST_TEXT;
use crate::games::text::is_blank;
use crate::lesson::narration;
use crate::solver::{Budget, Nimber, Solver};
use crate::words::capitalised;
use serde_json::json;
use std::io::{self, BufRead, Read, Write};

#[derive(clap::Args)]
pub struct Solve {
    /// Game text, or `-` to read one game a line from standard input
    #[arg(required = true, allow_negative_numbers = true)]
    game: Vec<String>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    /// Also give the Grundy value
    #[arg(long)]
    value: bool,
    /// Stop at one winning move
    #[arg(long)]
    first: bool,
}

impl Solve {
    /// Returns the exit status.
    pub fn run(&self, budget: Budget) -> Result<u8, Failure> {
        let (solver, mut out) = (Solver::default(), io::stdout().lock());
        if self.game != ["-"] {
            writeln!(out, "{}", self.answer(&self.game, &solver, budget)?)?;
            return Ok(0);
        }
        let (mut input, mut worst) = (io::stdin().lock(), 0);
        for number in 1.. {
            let Some(line) = next_line(&mut input)? else { break };
            if line.trim_start_matches(is_blank).chars().next().is_none_or(|first| first == '#') {
                continue;
            }
            let answer = self.answer(&[line], &solver, budget).unwrap_or_else(|failure| {
                worst = failure.report_at(&format!("line {number}: ")).max(worst);
                let message = format!("line {number}: {failure}");
                if self.json { json!({ "error": message }).to_string() } else { format!("error: {message}") }
            });
            writeln!(out, "{answer}")?;
        }
        Ok(worst)
    }

    fn answer(&self, words: &[String], solver: &Solver, budget: Budget) -> Result<String, Failure> {
        let game = Game(read_game(words)?);
        let (solution, value) = progress::watching(|watch| {
            let meter = &mut solver.meter(budget, watch);
            let value = if self.value { solver.value(&game.0, meter)? } else { None };
            game.solve_with(solver, self.first, meter).map(|solution| (solution, value))
        })?;
        Ok(if self.json { self.as_json(&game, &solution, value) } else { self.in_words(&game, &solution, value) })
    }

    fn as_json(&self, game: &Game, solution: &Solution, value: Option<Nimber>) -> String {
        let moves: Vec<_> = solution
            .winning_moves
            .iter()
            .map(|chosen| json!({ "move": chosen.words, "to": chosen.to.to_string() }))
            .collect();
        let mut object =
            json!({ "game": game.to_string(), "outcome": solution.outcome.to_string(), "winning_moves": moves });
        if !self.first {
            object["more"] = solution.more.into();
        }
        if self.value {
            object["grundy"] = value.map(|value| value.0).into();
            object["value"] = value.map(|value| value.to_string()).into();
        }
        object.to_string()
    }

    fn in_words(&self, game: &Game, solution: &Solution, value: Option<Nimber>) -> String {
        let first = solution.winning_moves.first().map(|chosen| chosen.words.as_str());
        let colour = capitalised(narration::colour(solution.outcome));
        let mut lines =
            vec![game.to_string(), format!("{colour}. {}.", narration::verdict(&game.0, solution.outcome, first))];
        if self.value {
            lines.push(
                value.map_or("Misère play has no Grundy value.".into(), |value| format!("Grundy value: {}", value.0)),
            );
        }
        lines.extend(solution.winning_moves.iter().map(|chosen| format!("  {} -> {}", chosen.words, chosen.to)));
        if solution.more {
            lines.push("  and more".into());
        }
        lines.join("\n")
    }
}

/// One line, without its ending. One past the limit of game text is cut just past it, to be refused.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_TEXT as u64 + 3).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_end_matches(['\n', '\r']).into()))
}
