//! Changing the open lesson, with undo and redo.

use crate::lesson::file::{Lesson, LessonError, MOST_SCENES, Scene, SceneEdit, is_one_scene};
use crate::lesson::{LessonPosition, OpenLesson};

const UNDO_DEPTH: usize = 100;

#[derive(Clone, Debug)]
pub enum LessonEdit {
    Title(String),
    /// Edits the scene on show.
    Scene(SceneEdit),
    /// Inserts scenes after the one on show.
    Insert(Vec<Scene>),
    Delete,
    /// Moves the scene at the first index to the second.
    Move(usize, usize),
}

impl OpenLesson {
    /// Applies an edit, unless it would put a mistake into a scene that has none. The error is a message for the user.
    pub fn edit(&mut self, edit: LessonEdit) -> Result<(), String> {
        let (mut lesson, mut place, mut typed_field) = (self.lesson.clone(), self.place, None);
        let is_empty = lesson.scenes.is_empty();
        match edit {
            LessonEdit::Title(title) => lesson.set_title(&title),
            LessonEdit::Insert(scenes) if lesson.scenes.len() + scenes.len() > MOST_SCENES => {
                return Err(LessonError::TooLarge.to_string());
            }
            LessonEdit::Insert(scenes) => {
                place = LessonPosition { scene: place.scene + usize::from(!is_empty), click: 0 };
                scenes.into_iter().rev().for_each(|scene| lesson.insert(place.scene, scene));
            }
            _ if is_empty => return Ok(()),
            LessonEdit::Delete => {
                lesson.remove(place.scene);
                place.click = 0;
            }
            LessonEdit::Move(from, index) => {
                let scene = lesson.remove(from.min(lesson.scenes.len() - 1));
                place.click = if from == place.scene { place.click } else { 0 };
                place.scene = index.min(lesson.scenes.len());
                lesson.insert(place.scene, scene);
            }
            LessonEdit::Scene(SceneEdit::Source(source)) if !is_one_scene(&source) => {
                return Err("a scene's text starts with the line [[scene]], and has it only once".into());
            }
            LessonEdit::Scene(edit) => {
                let (old, is_source) = (&lesson.scenes[place.scene], matches!(edit, SceneEdit::Source(_)));
                match edit {
                    SceneEdit::InsertStep(index, _) => place.click = index + 1,
                    SceneEdit::MoveStep(_, to) => place.click = to + 1,
                    SceneEdit::DeleteStep(_) | SceneEdit::AddGame(_) | SceneEdit::Opening(_) => {}
                    _ => typed_field = Some((place, std::mem::discriminant(&edit))),
                }
                let new = old.edited(edit);
                if let Some(problem) = new.problems.last()
                    && new.has_mistake()
                    && !old.has_mistake()
                    && !is_source
                {
                    return Err(format!("that would break the scene: {}", problem.cause));
                }
                if new.source == old.source {
                    return Ok(());
                }
                lesson.scenes[place.scene] = new;
            }
        }
        if typed_field.is_none() || typed_field != self.last_typed_field {
            self.past.drain(..self.past.len().saturating_sub(UNDO_DEPTH));
            self.past.push((self.lesson.clone(), self.place));
        }
        self.future.clear();
        self.last_typed_field = typed_field;
        self.recording = None;
        self.replace(lesson, place);
        Ok(())
    }

    pub(super) fn replace(&mut self, lesson: Lesson, place: LessonPosition) {
        self.title = lesson.title();
        self.problems = lesson.problems();
        self.unsaved = self.saved.as_ref() != Some(&lesson.text());
        self.lesson = lesson;
        self.sessions.clear();
        self.go_to(place);
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo_edit(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo_edit(&mut self) {
        if let Some(earlier) = self.past.pop() {
            let undone = self.switch_to(earlier);
            self.future.push(undone);
        }
    }

    pub fn redo_edit(&mut self) {
        if let Some(later) = self.future.pop() {
            let previous = self.switch_to(later);
            self.past.push(previous);
        }
    }

    fn switch_to(&mut self, (lesson, place): (Lesson, LessonPosition)) -> (Lesson, LessonPosition) {
        let previous = (self.lesson.clone(), self.place);
        self.last_typed_field = None;
        self.recording = None;
        self.replace(lesson, place);
        previous
    }
}
