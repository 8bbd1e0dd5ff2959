//! The one solver. It knows no game: everything follows from [`Rules::moves`].

mod answers;
mod backward;
mod budget;
mod engine;
mod erased;
mod game;
pub mod graph;
pub mod grid;
mod labels;
mod part;
pub mod partizan;
pub mod period;
pub mod questions;
mod region;
mod rules;
mod search;
mod solve;
pub mod table;
mod totals;

pub use answers::{Answer, Answers, Progress};
pub use backward::Arrows;
pub use budget::{Budget, Claim, Meter, Stop, WORTH_A_THREAD, Watch};
pub use erased::Erased;
pub use game::{Game, Move};
pub use labels::{Height, Label, Nimber, Outcome, Play, Remoteness, Side};
pub use part::Part;
pub use region::Region;
pub use rules::{FastPath, Moves, Rules, Shortcut};
pub use search::Search;
pub use solve::Solver;
pub use totals::Totals;
