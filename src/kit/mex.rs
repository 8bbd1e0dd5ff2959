//! Why a position has its value, in words: the values that its moves leave, and the least one missing.

use super::VisibleAnswers;
use crate::solver::Move;
use crate::solver::{Answer, Game};
use crate::text::listed;
use std::collections::BTreeMap;

/// Lists the values reached, as in "0 to 3, 5 and 6".
fn runs_in_words(reached: &BTreeMap<u64, Vec<Move>>) -> String {
    const MOST_RUNS: usize = 6;
    let values: Vec<u64> = reached.keys().copied().collect();
    let spell = |run: &[u64]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u64::to_string).collect(),
    };
    let mut words: Vec<String> = values.chunk_by(|a, b| a + 1 == *b).flat_map(spell).take(MOST_RUNS + 1).collect();
    if let Some(rest) = words.get_mut(MOST_RUNS) {
        *rest = "more".into();
    }
    listed(words, "and")
}

pub fn in_words(visible: VisibleAnswers, game: &Game, name: &str) -> Option<String> {
    let value = visible.grundy(game)?.0;
    Some(match visible.options_by_value(game) {
        Answer::Done(reached) if reached.is_empty() => {
            format!("There is no move from {name}, so the least value missing is 0.")
        }
        Answer::Done(reached) => {
            let noun = if reached.len() == 1 { "only the value" } else { "the values" };
            format!("Moves from {name} reach {noun} {}. The least one missing is {value}.", runs_in_words(&reached))
        }
        Answer::Refused(_) => {
            format!("{name} has too many moves to list. The least value that none of them leaves is {value}.")
        }
        Answer::Pending | Answer::Hidden => format!("Listing the moves from {name}…"),
    })
}
