//! What is on show, how it changes, and how it is put into words and pictures.

mod computer;
mod desk;
pub mod narration;
pub mod poster;
mod review;
mod stage;
pub mod staging;
mod workspace;

pub use computer::{Computer, Skill, THINKING_TIME};
pub use desk::Desk;
pub use review::{Judgement, judge, last_slip};
pub use stage::{Action, Player, Stage};
pub use workspace::Workspace;
