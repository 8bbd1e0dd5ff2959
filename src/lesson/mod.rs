//! Lessons: their file, scenes and slides, recording, and the autosave of the whole window.

pub mod autosave;
pub mod bundled;
pub mod file;
mod homework;
mod open_lesson;
pub mod slide;
pub mod snapshot;
pub mod step;
#[cfg(test)]
mod tests;
mod workspace;

pub use homework::{ExerciseKind, Homework, MOST_SPACE};
pub use open_lesson::{LessonEdit, LessonPosition, OpenLesson};
pub use slide::Slide;
pub use workspace::Workspace;
