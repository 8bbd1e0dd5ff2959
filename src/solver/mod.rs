//! The solver that all games share. It knows no particular game: everything follows from [`Rules::moves`].

mod answers;
mod backward;
mod budget;
mod cache;
mod coordinates;
mod cycle_guess;
mod engine;
mod erased;
mod fast_path;
mod game;
pub mod graph;
pub mod grid;
mod growth;
mod in_turn;
mod labels;
pub mod memo;
mod misere;
mod moves;
mod part;
mod part_engine;
pub mod period;
mod properties;
mod proved;
pub mod questions;
mod region;
mod rules;
mod search;
mod solve;
mod sum;
pub mod table;
#[cfg(test)]
mod tests;
mod totals;
pub mod values;

pub use answers::{Answer, Answers, Progress};
pub use backward::Arrows;
pub use budget::{Budget, Claim, Meter, PARALLEL_THRESHOLD, Stop, Watch};
pub use coordinates::Coordinates;
pub use cycle_guess::CycleGuess;
pub use erased::Erased;
pub use fast_path::{FastPath, Shortcut};
pub use game::{Game, Move};
pub use growth::Growth;
pub use in_turn::SearchInTurn;
pub use labels::{Height, Label, Nimber, Outcome, Play, Remoteness, Side};
pub use misere::{ComponentSearch, Genus};
pub use moves::{MoveSource, Moves, until_failure};
pub use part::Part;
pub use properties::{Loopy, Properties};
pub use proved::ProvedPattern;
pub use region::Region;
pub use rules::{Rules, RulesExt};
pub use search::Search;
pub use solve::Solver;
pub use totals::Totals;

/// Runs one level of a deep recursion, on a fresh stack if little of the present one is left.
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, work)
}
