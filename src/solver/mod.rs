//! The one solver. It knows no game: everything follows from [`Rules::moves`].

pub mod answers;
pub mod backward;
pub mod budget;
pub mod engine;
pub mod erased;
pub mod game;
pub mod graph;
pub mod grid;
pub mod labels;
pub mod part;
pub mod period;
pub mod questions;
pub mod region;
pub mod rules;
pub mod search;
pub mod solve;
pub mod table;
pub mod totals;
pub mod values;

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
