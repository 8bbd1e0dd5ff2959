//! What a key says, and the games in which a mistake is to be found.

use super::exercise::BOARD;
use crate::catalog;
use crate::export::ExportError;
use crate::kit::{Chart, Level, ViewKind};
use crate::language::proof::{ProofResult, Verdict as ProofVerdict};
use crate::session::{Action, GameState, Renderer, facts, narration, proof};
use crate::solver::questions::{AllWinningMoves, Verdict, WinningMoves};
use crate::solver::{Answers, Game, Move, Outcome, Side};
use crate::text::{capitalised, joined, listed};
use itertools::Itertools;

const MOST_MOVES_NAMED: usize = 2000;
/// The longest game that is made up, and how many moves are looked at for each of its moves.
const LONGEST_RECORD: usize = 8;
const MOST_TRIED: usize = 30;

/// A move in words, with what it leaves if another move has the same words.
fn namer(game: &Game) -> impl Fn(&Move) -> String {
    let uses = game.moves().take(MOST_MOVES_NAMED).map(|chosen| catalog::move_text(game, &chosen)).counts();
    move |chosen| match catalog::move_text(game, chosen) {
        words if uses.get(&words).is_some_and(|&uses| uses > 1) => {
            format!("“{words}”, leaving {}", catalog::position_name(&game.after(chosen)))
        }
        words => format!("“{words}”"),
    }
}

fn winning_moves(game: &Game, answers: &Answers) -> Result<String, ExportError> {
    let moves = answers.waited_for(AllWinningMoves(game.clone()))?;
    if moves.len() > MOST_MOVES_NAMED {
        return Err(ExportError::TooLarge(format!("a key can list at most {MOST_MOVES_NAMED} winning moves")));
    }
    Ok(listed(moves.iter().map(namer(game)).unique().collect_vec(), "or"))
}

/// Says who wins and how. For a partizan game with `either_starts`, it answers for both starting players.
pub fn who_wins(game: &Game, either_starts: bool, answers: &Answers) -> Result<String, ExportError> {
    if game.is_partizan() && either_starts {
        let cases = Side::BOTH
            .map(|side| Ok(format!("If {} starts: {}", side.name(), who_wins(&game.with_turn(side), false, answers)?)));
        return cases.into_iter().process_results(|mut cases| cases.join(" "));
    }
    let (outcome, named) = (*answers.waited_for(Verdict(game.clone()))?, winning_moves(game, answers)?);
    let verdict = narration::verdict(game, outcome, None);
    let colour = format!("{}. ", capitalised(narration::colour(outcome)));
    Ok(match (outcome, catalog::sides(game)) {
        (Outcome::Next, Some(_)) if !named.is_empty() => format!("{verdict}, by {named}."),
        (Outcome::Next, None) if !named.is_empty() => format!("{colour}{verdict}, by {named}."),
        (Outcome::Previous, Some([mover, _])) if !game.is_over() => {
            format!("{verdict}. {mover} is to move, and every move loses.")
        }
        (_, Some(_)) => format!("{verdict}."),
        (_, None) => format!("{colour}{verdict}."),
    })
}

pub fn pattern(blank: &GameState, answers: &Answers) -> Result<String, ExportError> {
    let mut state = blank.clone();
    state.apply(Action::SetView(ViewKind::Positions));
    state.apply(Action::SetLevel(Level::Outcome));
    let renderer = Renderer::of(&state, answers, true);
    let greens = facts::fill_in("The green positions begin with {greens}.", Some(renderer)).prose;
    let chart = renderer.boards(BOARD.to_rect()).chart;
    answers.refusal().map_or(Ok(()), Err)?;
    // A formula may fit all that is on the page and still be false, so the key asks for a proof.
    let prove = |chart: Chart| answers.waited_for(proof::question(state.game(), chart.part, chart.axes, None));
    let rule = match chart.map(prove).transpose()?.as_deref() {
        Some(ProofResult { claim: Some(claim), verdict: ProofVerdict::Proved(_) }) => {
            format!("A position is green exactly if {claim}.")
        }
        Some(ProofResult { claim: Some(claim), verdict: ProofVerdict::Open { checked_to: Some(to), .. } }) => {
            format!("With numbers up to {to}, a position is green exactly if {claim}. Beyond that, it is not proved.")
        }
        _ => "No short formula was found. The next is always the first position with no move to a green.".into(),
    };
    Ok(format!("{greens} {rule}"))
}

/// A short game of best play, but for one move that throws the win away if any can.
pub fn game_with_a_mistake(start: &Game, answers: &Answers) -> Result<Vec<Move>, ExportError> {
    let mut random = fastrand::Rng::with_seed(catalog::text(start).bytes().map(u64::from).sum());
    let mut played = Vec::new();
    for sound_moves in [random.usize(1..4), 0] {
        let (mut game, mut has_slipped) = (start.clone(), false);
        played.clear();
        while played.len() < LONGEST_RECORD {
            let winning = answers.waited_for(WinningMoves(game.clone()))?;
            let mut losing = Vec::new();
            for chosen in game.moves().take(MOST_TRIED) {
                if !answers.waited_for(Verdict(game.after(&chosen)))?.is_green() {
                    losing.push(chosen);
                }
            }
            // The smaller moves come first, and make a longer game.
            losing.truncate(losing.len().div_ceil(2));
            let slips = !has_slipped && played.len() >= sound_moves && !winning.is_empty() && !losing.is_empty();
            has_slipped |= slips;
            let Some(chosen) = random.choice(if slips || winning.is_empty() { &losing[..] } else { &winning[..] })
            else {
                break;
            };
            game = game.after(chosen);
            played.push(chosen.clone());
        }
        if has_slipped {
            break;
        }
    }
    Ok(played)
}

/// Each move with the position that it is made from.
fn line<'a>(start: &Game, played: &'a [Move]) -> impl Iterator<Item = (Game, &'a Move)> {
    played.iter().scan(start.clone(), |game, chosen| Some((std::mem::replace(game, game.after(chosen)), chosen)))
}

pub fn record(start: &Game, played: &[Move]) -> String {
    let words = |(index, (game, chosen)): (usize, (Game, &Move))| {
        let mover = catalog::sides(&game).map_or(["A", "B"][index % 2], |[mover, _]| mover);
        format!("Move {}, {mover}: {}.", index + 1, namer(&game)(chosen))
    };
    joined(line(start, played).enumerate().map(words), " ")
}

pub fn mistakes(start: &Game, played: &[Move], answers: &Answers) -> Result<String, ExportError> {
    let mut found = Vec::new();
    for (number, (game, chosen)) in (1..).zip(line(start, played)) {
        let outcome = |game: Game| answers.waited_for(Verdict(game)).map(|outcome| *outcome);
        if outcome(game.clone())? == Outcome::Next && !outcome(game.after(chosen))?.is_green() {
            found.push(format!("Move {number}: {} would have won.", winning_moves(&game, answers)?));
        }
    }
    Ok(if found.is_empty() { "No move threw a win away.".into() } else { joined(found, " ") })
}
