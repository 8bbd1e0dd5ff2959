//! `nochance solve`, which says who wins one game, or each game of a list or a lesson.

use super::failure::Failure;
use super::input::{Input, read_game, without_empty_columns};
use super::progress;
use crate::api::{Game, Solution};
use crate::catalog::{LONGEST_TEXT, entry_of};
use crate::lesson::file::{Lesson, Severity};
use crate::session::narration;
use crate::solver::questions::Question;
use crate::solver::values::{Thermograph, ThermographOf, Value, ValueOf};
use crate::solver::{Budget, Meter, Outcome, Remoteness, Side, Solver};
use crate::text::{capitalised, files, is_blank};
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;
use serde_json::json;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};

/// A few milliseconds, so that lengths never hold up an answer that was not asked for them.
const STEPS_FOR_A_LENGTH: u64 = 4_000_000;

type Facts = Vec<(&'static str, serde_json::Value)>;

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Game text, a graph or rule file, a lesson (.toml) for the games of its scenes, a file with one game a line, or
    /// `-` to read such lines from standard input
    #[arg(required = true, allow_negative_numbers = true)]
    game: Vec<String>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    /// Also give the value, with its stops, mean and temperature
    #[arg(long)]
    value: bool,
    /// Spend the whole budget, if need be, on the lengths of best play and of the longest game
    #[arg(long)]
    lengths: bool,
    /// Stop at one winning move
    #[arg(long)]
    first: bool,
}

impl SolveArgs {
    /// Returns the exit status.
    pub fn run(&self, budget: Budget) -> Result<u8, Failure> {
        match Input::of(&self.game) {
            _ if self.game == ["-"] => self.run_on_list(io::stdin().lock(), budget),
            Input::List(path) => self.run_on_list(File::open(path)?, budget),
            Input::Lesson(path) => self.run_on_lesson(&Lesson::open(&path)?, budget),
            input => {
                writeln!(io::stdout(), "{}", self.answer(input.game(), &Solver::default(), budget)?)?;
                Ok(0)
            }
        }
    }

    /// Answers each line as it comes.
    fn run_on_list(&self, list: impl Read, budget: Budget) -> Result<u8, Failure> {
        let mut input = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(list));
        let (solver, mut worst) = (Solver::default(), 0);
        let mut number = 0;
        while let Some(bytes) = next_line(&mut input)? {
            let (lines, has_bad_bytes) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
            for line in files::with_every_break_a_line(lines.trim_end_matches(['\n', '\r'])).split('\n') {
                number += 1;
                let game = match line.trim_start_matches(is_blank).chars().next() {
                    None | Some('#') => continue,
                    _ if without_empty_columns(line).is_empty() => continue,
                    _ if has_bad_bytes && line.contains(char::REPLACEMENT_CHARACTER) && line.len() <= LONGEST_TEXT => {
                        Err(Failure::Request(format!("this is not UTF-8. {}", files::SAVE_AS_UTF_8)))
                    }
                    _ => read_game(&[without_empty_columns(line).into()]),
                };
                worst = worst.max(self.print(self.answer(game, &solver, budget), &format!("line {number}: "))?);
            }
        }
        Ok(worst)
    }

    /// Answers each game that a scene opens on. A mistake gets an error in its place.
    fn run_on_lesson(&self, lesson: &Lesson, budget: Budget) -> Result<u8, Failure> {
        let (solver, problems, mut worst) = (Solver::default(), lesson.problems(), 0);
        for scene in [None].into_iter().chain((1..=lesson.scenes.len()).map(Some)) {
            let sound = scene.map(|number| &lesson.scenes[number - 1]).filter(|scene| !scene.broken);
            for game in sound.iter().flat_map(|scene| scene.opening.games.iter().flatten()) {
                let place = format!("scene {}: ", scene.unwrap_or_default());
                worst =
                    worst.max(self.print(self.answer(read_game(std::slice::from_ref(game)), &solver, budget), &place)?);
            }
            for problem in problems.iter().filter(|problem| problem.scene == scene) {
                match problem.severity {
                    Severity::Remark => writeln!(io::stderr(), "nochance: {problem}")?,
                    _ => worst = worst.max(self.print(Err(problem.clone().into()), "")?),
                }
            }
        }
        Ok(worst)
    }

    /// Prints one answer of several, or why there is none, and returns its status.
    fn print(&self, answer: Result<String, Failure>, place: &str) -> io::Result<u8> {
        let status = answer.as_ref().map_or_else(|failure| failure.report_at(place), |_| 0);
        let line = answer.unwrap_or_else(|failure| {
            if self.json {
                json!({ "error": format!("{place}{failure}") }).to_string()
            } else {
                format!("error: {place}{failure}")
            }
        });
        writeln!(io::stdout(), "{line}").map(|()| status)
    }

    fn answer(
        &self,
        game: Result<crate::solver::Game, Failure>,
        solver: &Solver,
        budget: Budget,
    ) -> Result<String, Failure> {
        let game = Game(game?);
        let (solution, value, facts) = progress::with_progress(|watch| {
            let meter = &mut solver.meter(budget, watch);
            let value = if self.value { ValueOf(game.0.clone()).answer(solver, meter)? } else { None };
            let thermograph = if value.is_some() { ThermographOf(game.0.clone()).answer(solver, meter)? } else { None };
            let mut facts = game
                .0
                .lone_part()
                .and_then(|part| Some(entry_of(part).commentary?.facts(part, solver, meter)))
                .transpose()?
                .unwrap_or_default();
            if self.json || game.0.is_partizan() {
                facts.extend(thermograph.iter().flat_map(temperature_facts));
            }
            let solution = game.solve_with(solver, self.first, meter)?;
            facts.extend(length_facts(
                &game.0,
                if self.lengths { budget.work } else { STEPS_FOR_A_LENGTH },
                solver,
                meter,
            ));
            Ok::<_, crate::solver::Stop>((solution, value, facts))
        })?;
        Ok(if self.json {
            self.as_json(&game, &solution, value, facts)
        } else {
            self.in_words(&game, &solution, value, facts)
        })
    }

    fn as_json(&self, game: &Game, solution: &Solution, value: Option<Value>, facts: Facts) -> String {
        let moves: Vec<_> = solution
            .winning_moves
            .iter()
            .map(|chosen| {
                let mut object = json!({ "move": chosen.words, "to": chosen.to.to_string() });
                if let Some(player) = chosen.player {
                    object["player"] = player.name()[..1].into();
                }
                object
            })
            .collect();
        let mut object =
            json!({ "game": game.to_string(), "outcome": solution.outcome.to_string(), "winning_moves": moves });
        if !self.first {
            object["more"] = solution.more.into();
        }
        if self.value {
            object["grundy"] = value.as_ref().and_then(|value| Some(value.grundy()?.0)).into();
            object["value"] = value.as_ref().map(printed).into();
        }
        for (key, winner) in ["left_first", "right_first"].into_iter().zip(solution.winners.into_iter().flatten()) {
            object[key] = winner.map_or("D", |side| &side.name()[..1]).into();
        }
        facts.into_iter().for_each(|(key, fact)| object[key] = fact);
        object.to_string()
    }

    fn in_words(&self, game: &Game, solution: &Solution, value: Option<Value>, facts: Facts) -> String {
        let first = solution.winning_moves.first().map(|chosen| chosen.words.as_str());
        let colour = capitalised(narration::colour(solution.outcome));
        let verdict = if game.0.is_partizan() {
            format!("{} ({}).", narration::class(solution.outcome), solution.outcome)
        } else {
            format!("{colour}. {}.", narration::verdict(&game.0, solution.outcome, first))
        };
        let mut lines = vec![game.to_string(), verdict];
        if let Some(winners @ ([None, Some(_)] | [Some(_), None])) = solution.winners {
            lines.extend(Side::BOTH.into_iter().zip(winners).map(|(side, winner)| {
                let result = winner.map_or("it is a draw".into(), |winner| format!("{} wins", winner.name()));
                format!("If {} starts, {result}.", side.name())
            }));
        }
        lines.extend(self.value.then(|| match value {
            Some(value) if let Some(grundy) = value.grundy() => format!("Grundy value: {}", grundy.0),
            Some(value) => format!("Value: {}", printed(&value)),
            None => game.0.why_no_value().unwrap_or_default().into(),
        }));
        let spell = |fact: &serde_json::Value| {
            fact.as_str().map_or_else(|| fact.to_string().replace("null", "no limit"), String::from)
        };
        lines.extend(facts.iter().map(|(key, fact)| {
            format!(
                "{}: {}",
                capitalised(&key.replace("_right_first", ", if Right starts").replace('_', " ")),
                spell(fact)
            )
        }));
        lines.extend(solution.winning_moves.iter().map(|chosen| {
            format!(
                "  {}{} -> {}",
                chosen.player.map(|player| format!("{}: ", player.name())).unwrap_or_default(),
                chosen.words,
                chosen.to
            )
        }));
        if solution.more {
            lines.push("  and more: the list stops here".into());
        }
        lines.join("\n")
    }
}

/// The moves of best play and of the longest game, for each start that can be worked out in this many steps.
fn length_facts(game: &crate::solver::Game, steps: u64, solver: &Solver, meter: &mut Meter) -> Facts {
    let keys = [
        ["moves_in_best_play", "moves_in_longest_game"],
        ["moves_in_best_play_right_first", "moves_in_longest_game_right_first"],
    ];
    let mut facts = Facts::new();
    for (game, keys) in Side::BOTH.map(|side| game.with_turn(side)).iter().dedup().zip(keys) {
        let best = meter.within(steps, |meter| solver.remoteness(game, meter)).ok().flatten();
        let longest = meter.within(steps, |meter| solver.longest_game(game, meter)).ok().flatten();
        let best = best.filter(|best| best.outcome != Outcome::Draw).map(|best| best.moves);
        for (key, moves) in keys.into_iter().zip([best, longest.map(|height| height.0)]) {
            facts.extend(moves.map(|moves| (key, (moves != Remoteness::ENDLESS).then_some(moves).into())));
        }
    }
    facts
}

fn printed(value: &Value) -> &str {
    if value.is_too_long_to_print() { "too long to print" } else { value.name() }
}

fn temperature_facts(thermograph: &Thermograph) -> [(&'static str, serde_json::Value); 4] {
    [
        ("left_stop", thermograph.stop(Side::Left)),
        ("right_stop", thermograph.stop(Side::Right)),
        ("mean", thermograph.mean.clone()),
        ("temperature", thermograph.temperature.clone()),
    ]
    .map(|(key, number)| (key, number.to_string().into()))
}

/// Reads one line. A line longer than game text may be is cut just past the limit, so that the parser refuses it.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_TEXT as u64 + 3).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(bytes))
}
