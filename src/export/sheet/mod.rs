//! Worksheets: for each game its rules, a figure and questions; copies that differ; and the key to them.

mod copies;
mod exercise;
mod latex;
mod names;
mod pages;
mod solutions;
mod task;

pub use copies::{Copies, MOST_COPIES};
pub use names::{names_in, read_names};
pub use task::has_a_pattern;

use super::{ExportError, PaperSize, check_exportable};
use crate::lesson::file::Lesson;
use crate::session::GameState;
use crate::solver::{Answers, Game};
use crate::text::abridged;
use exercise::Exercise;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use task::Task;

const MOST_GAMES: usize = 100;
/// The most exercises in all the copies together.
const MOST_PRINTED: usize = 5000;
const INTRODUCTION: &str = "Call a position green (P) if whoever moved there can force a win, and red (N) if whoever moves next can. \
    Where the game is over, its rules say who has won. Anywhere else, a position is red if some move leaves green, and green if every move leaves red. \
    Draw green as a disc, and red as a square.";

pub struct Worksheet {
    title: String,
    tasks: Vec<Task>,
    pub is_key: bool,
    pub paper: PaperSize,
    /// Without them, one sheet serves the whole class.
    pub copies: Option<Copies>,
}

/// The sheet of one student, or of all.
struct Sheet {
    /// The student's name, or the number of the copy.
    name: Option<String>,
    exercises: Vec<Rc<Exercise>>,
}

impl Worksheet {
    pub fn of(title: &str, states: Vec<GameState>) -> Result<Self, ExportError> {
        let states = states.iter().unique_by(|state| state.game().clone());
        Self::of_tasks(title, states.map(Task::usual).collect())
    }

    /// Titles and captions are left out, as they might give answers away.
    pub fn of_lesson(lesson: &Lesson) -> Result<Self, ExportError> {
        check_exportable(lesson)?;
        Self::of_tasks(&lesson.title(), task::of_lesson(lesson)?)
    }

    fn of_tasks(title: &str, tasks: Vec<Task>) -> Result<Self, ExportError> {
        match tasks.len() {
            0 => Err(ExportError::NotApplicable("a worksheet needs a game, and there is none".into())),
            1..=MOST_GAMES => {
                let paper = PaperSize::default();
                let mut sheet = Self { title: "Who wins?".into(), tasks, is_key: false, paper, copies: None };
                sheet.set_title(title);
                Ok(sheet)
            }
            _ => Err(ExportError::TooLarge(format!("a worksheet can have at most {MOST_GAMES} games"))),
        }
    }

    pub fn set_title(&mut self, title: &str) {
        if !title.trim().is_empty() {
            self.title = abridged(title, 200);
        }
    }

    pub(super) fn title(&self) -> &str {
        &self.title
    }

    /// What the teacher should know of the copies: which exercises could not vary, and whether two sheets are alike.
    pub fn remarks(&self, answers: &Answers) -> Result<Vec<String>, ExportError> {
        self.copies.as_ref().map_or(Ok(Vec::new()), |copies| Ok(copies.deal(&self.tasks, answers)?.remarks))
    }

    /// The first `most` sheets.
    fn sheets(&self, most: usize, answers: &mut Answers) -> Result<Vec<Sheet>, ExportError> {
        let (names, positions) = match &self.copies {
            None => (vec![None], vec![vec![None; self.tasks.len()]]),
            Some(copies) if copies.count() * self.tasks.len() > MOST_PRINTED => {
                return Err(ExportError::TooLarge(format!("all the copies can have at most {MOST_PRINTED} exercises")));
            }
            Some(copies) => {
                (copies.names().into_iter().map(Some).collect(), copies.deal(&self.tasks, answers)?.positions)
            }
        };
        let (mut made, mut sheets) = (FxHashMap::<(usize, Option<Game>), Rc<Exercise>>::default(), Vec::new());
        let all = names.len().min(most) * self.tasks.len();
        for (name, positions) in names.into_iter().zip(positions).take(most) {
            let mut exercises = Vec::new();
            for key in positions.into_iter().enumerate() {
                let (index, task) = (key.0, &self.tasks[key.0]);
                answers.report_pages_done(sheets.len() * self.tasks.len() + index, all)?;
                if !made.contains_key(&key) {
                    let task = key.1.as_ref().map_or_else(|| task.clone(), |game| task.moved_to(game));
                    let exercise = Exercise::new(index + 1, &task, self.is_key, answers).map_err(|error| match error {
                        ExportError::TooLarge(cause) => {
                            ExportError::TooLarge(format!("in game {}, {cause}", index + 1))
                        }
                        other => other,
                    });
                    made.insert(key.clone(), Rc::new(exercise?));
                }
                exercises.push(made[&key].clone());
            }
            sheets.push(Sheet { name, exercises });
        }
        Ok(sheets)
    }

    fn is_by_name(&self) -> bool {
        self.copies.as_ref().is_some_and(Copies::are_named)
    }

    /// The key to many copies runs on from one student to the next, with smaller figures.
    fn is_key_to_copies(&self) -> bool {
        self.is_key && self.copies.is_some()
    }
}
