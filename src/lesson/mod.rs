//! What is on show, how it changes, how it is put into words and pictures, and lessons made of it.

mod action;
pub mod autosave;
pub mod bundled;
pub mod caption;
pub mod colouring;
mod computer;
pub mod conjecture;
mod desk;
pub mod export;
pub mod file;
pub mod narration;
pub mod pin;
mod review;
pub mod slide;
pub mod snapshot;
mod stage;
pub mod staging;
pub mod step;
mod talk;
mod workspace;

pub use action::Action;
pub use computer::{Computer, Skill};
pub use desk::{Desk, Tick};
pub use review::{Judgement, judge, last_slip};
pub use slide::Slide;
pub use stage::{Player, Stage, Topic};
pub use talk::{LessonEdit, Place, Talk};
pub use workspace::Workspace;
