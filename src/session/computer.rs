//! The computer as an opponent.

use super::{GameState, Player};
use crate::solver::questions::{BestMove, DrawingMoves, StrategyMove, WinningMoves};
use crate::solver::{Answer, Answers, Move, Outcome};
use serde::{Deserialize, Serialize};
use std::hash::BuildHasher;

/// The easy computer looks at no more moves than this.
const EASY_HORIZON: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Moves at random, but takes a win that is one move away.
    Easy,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub skill: Skill,
    pub seat: Player,
}

impl Computer {
    /// The best move known so far. It can only improve if asked again.
    ///
    /// The perfect player has none until it knows who wins: it never guesses.
    pub fn choice(self, state: &GameState, answers: &Answers) -> Option<Move> {
        let game = state.game();
        match self.skill {
            Skill::Easy => easy_choice(state),
            Skill::Perfect => {
                match answers.ask(StrategyMove(game.clone())) {
                    Answer::Done(chosen) if chosen.is_some() => return (*chosen).clone(),
                    Answer::Pending => return None,
                    _ => {}
                }
                let winning = answers.ask(WinningMoves(game.clone())).done()?;
                match answers.ask(BestMove(game.clone())) {
                    Answer::Done(best) if best.is_some() => (*best).clone(),
                    // In a game with cycles, a move that keeps the win may bring it no nearer, so wait for the best
                    // one.
                    Answer::Pending if game.may_cycle() => None,
                    _ if winning.is_empty() && game.may_draw() => {
                        answers.ask(DrawingMoves(game.clone())).done()?.first().cloned().or_else(|| game.moves().next())
                    }
                    // When losing, the first move is the smallest, which leaves the most room for a slip.
                    _ => winning.first().cloned().or_else(|| game.moves().next()),
                }
            }
        }
    }
}

fn easy_choice(state: &GameState) -> Option<Move> {
    let game = state.game();
    let horizon = EASY_HORIZON.min(1 + 2_000_000 / game.weight() as usize);
    let moves: Vec<Move> = game.moves().take(horizon).collect();
    let ends_in_a_win = |chosen: &&Move| game.after(chosen).outcome_at_end().is_some_and(Outcome::is_green);
    let seed = rustc_hash::FxBuildHasher.hash_one((crate::catalog::position_text(game), state.round(), state.shown()));
    moves.iter().find(ends_in_a_win).or_else(|| fastrand::Rng::with_seed(seed).choice(&moves)).cloned()
}
