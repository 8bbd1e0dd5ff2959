//! The game on show: its state, the actions that change it, undo, the computer, and the words and pictures made of it.

pub mod action;
mod boards;
pub mod caption;
pub mod captions;
pub mod colouring;
pub mod computer;
pub mod conjecture;
pub mod facts;
pub mod game_session;
pub mod game_state;
pub mod narration;
pub mod pin;
pub mod renderer;
pub mod review;

pub use action::Action;
pub use caption::Caption;
pub use computer::{Computer, Skill};
pub use game_session::{GameSession, Tick};
pub use game_state::{GameState, Player, Topic};
pub use renderer::Renderer;
pub use review::{Judgement, judge, last_slip};
