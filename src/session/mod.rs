//! The game on show: its state, the actions that change it, undo, the computer, and the words and pictures made of it.

mod action;
mod boards;
mod caption;
pub mod captions;
pub mod colouring;
mod computer;
pub mod conjecture;
mod examples;
pub(crate) mod facts;
mod game_session;
mod game_state;
pub mod narration;
pub mod pin;
pub mod proof;
mod renderer;
mod review;
#[cfg(test)]
mod tests;
mod typed_claim;
mod why;

pub use action::Action;
pub use caption::Caption;
pub use computer::{Computer, Skill};
pub use game_session::{GameSession, Tick};
pub use game_state::{GameState, Player, Topic};
pub use renderer::Renderer;
pub use review::{Judgement, judge, last_blunder};
