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
mod catalog;
mod cli;
mod engines;
mod export;
mod figure;
mod games;
mod kit;
mod language;
mod lesson;
mod network;
mod session;
mod solver;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "gui")]
mod widgets;

pub use api::{Game, Solution, WinningMove};
pub use solver::{Budget, Outcome, Side, Stop};
pub use text::TextError;

/// For this crate's own binary, tests and benchmarks. It promises nothing.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "gui")]
    pub mod app {
        pub use crate::app::*;
    }
    pub mod catalog {
        pub use crate::catalog::*;
    }
    pub mod cli {
        pub use crate::cli::*;
    }
    pub mod engines {
        pub use crate::engines::*;
    }
    pub mod export {
        pub use crate::export::*;
    }
    pub mod figure {
        pub use crate::figure::*;
    }
    pub mod games {
        pub use crate::games::*;
    }
    pub mod kit {
        pub use crate::kit::*;
    }
    pub mod language {
        pub use crate::language::*;
    }
    pub mod lesson {
        pub use crate::lesson::*;
    }
    pub mod network {
        pub use crate::network::*;
    }
    pub mod session {
        pub use crate::session::*;
    }
    pub mod solver {
        pub use crate::solver::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
}
