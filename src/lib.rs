//! Who wins a combinatorial game, and how.
//!
//! Parse a [`Game`] from game text, solve it within a [`Budget`], and read the [`Solution`].
//!
//! ```
//! use nochance::{Budget, Game, Outcome};
//!
//! let game: Game = "nim 4,5,17".parse()?;
//! let solution = game.solve(Budget::default())?;
//! assert_eq!(solution.outcome, Outcome::Next);
//! assert_eq!(solution.winning_moves[0].to.to_string(), "nim 4,5,1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
#[cfg(feature = "gui")]
mod app;
mod boards;
mod catalog;
mod cli;
mod figure;
mod files;
mod games;
mod lesson;
mod solver;
mod words;

pub use api::{Game, Solution, WinningMove};
pub use games::text::TextError;
pub use solver::{Budget, Outcome, Side, Stop};

/// For this crate's own binary, tests and benchmarks. It promises nothing.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "gui")]
    pub mod app {
        pub use crate::app::*;
    }
    pub mod boards {
        pub use crate::boards::*;
    }
    pub mod catalog {
        pub use crate::catalog::*;
    }
    pub mod cli {
        pub use crate::cli::*;
    }
    pub mod figure {
        pub use crate::figure::*;
    }
    pub mod games {
        pub use crate::games::*;
    }
    pub mod lesson {
        pub use crate::lesson::*;
    }
    pub mod solver {
        pub use crate::solver::*;
    }
}
