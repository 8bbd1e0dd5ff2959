//! An open lesson: where in it we are, what is on show, and whether it has been changed.

use super::file::{Lesson, LessonError, MOST_SCENES, Problem, Scene, SceneEdit};
use super::step::Step;
use super::{Action, Desk, Slide, Stage};
use std::path::{Path, PathBuf};

const UNDO_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub scene: usize,
    /// 0 is what the scene opens on.
    pub click: usize,
}

#[derive(Clone, Debug)]
pub enum LessonEdit {
    Title(String),
    /// Of the scene on show.
    Scene(SceneEdit),
    /// After the scene on show.
    Insert(Vec<Scene>),
    Delete,
    MoveTo(usize),
}

pub struct Talk {
    lesson: Lesson,
    title: String,
    problems: Vec<Problem>,
    path: Option<PathBuf>,
    /// The text as it was opened or last saved; `None` if it never was.
    saved: Option<String>,
    unsaved: bool,
    place: Place,
    slide: Slide,
    /// The slide's stages, free to be played on.
    desks: Vec<Desk>,
    /// The slides that the coming clicks show, to be solved ahead.
    ahead: Vec<Slide>,
    past: Vec<(Lesson, Place)>,
    /// Typing in one field is one step to undo.
    last_typed: Option<(Place, std::mem::Discriminant<SceneEdit>)>,
    recording: Option<Recording>,
}

struct Recording {
    scene: usize,
    /// The stage before the last step, and after it.
    stages: [Stage; 2],
}

impl Talk {
    pub fn new(lesson: Lesson, path: Option<PathBuf>) -> Self {
        let (title, problems, saved) = (lesson.title(), lesson.problems(), Some(lesson.text()));
        let scene = lesson.scenes.iter().position(|scene| !scene.broken).unwrap_or(0);
        let (slide, desks, ahead, past) = Default::default();
        let mut talk = Self {
            lesson,
            title,
            problems,
            path,
            saved,
            unsaved: false,
            place: Place::default(),
            slide,
            desks,
            ahead,
            past,
            last_typed: None,
            recording: None,
        };
        talk.go_to(Place { scene, click: 0 });
        talk
    }

    /// For work brought back after a crash.
    pub fn never_saved(mut self) -> Self {
        (self.saved, self.unsaved) = (None, true);
        self
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.lesson.scenes.get(self.place.scene)
    }

    pub fn slide(&self) -> &Slide {
        &self.slide
    }

    pub fn desks(&self) -> &[Desk] {
        &self.desks
    }

    pub fn desks_mut(&mut self) -> &mut [Desk] {
        &mut self.desks
    }

    pub fn ahead(&self) -> &[Slide] {
        &self.ahead
    }

    /// Whether the boards have been changed from what the scene shows. Guessing is no change.
    pub fn is_what_if(&self) -> bool {
        self.desks.iter().zip(&self.slide.stages).any(|(desk, scripted)| !desk.stage().looks_like(scripted))
    }

    /// The next scene that can be shown.
    pub fn next_scene(&self) -> Option<usize> {
        (self.place.scene + 1..self.lesson.scenes.len()).find(|&scene| !self.lesson.scenes[scene].broken)
    }

    pub fn next_place(&self) -> Option<Place> {
        match self.scene()? {
            scene if self.place.click < scene.steps.len() => Some(Place { click: self.place.click + 1, ..self.place }),
            _ => self.next_scene().map(|scene| Place { scene, click: 0 }),
        }
    }

    /// The next click. After a "what if" it restores the scene, and at the very end it stays.
    pub fn forward(&mut self) {
        self.go_to(self.next_place().filter(|_| !self.is_what_if()).unwrap_or(self.place));
    }

    pub fn back(&mut self) {
        let earlier_scene = || {
            (0..self.place.scene)
                .rfind(|&scene| !self.lesson.scenes[scene].broken)
                .map(|scene| Place { scene, click: usize::MAX })
        };
        let earlier = self.place.click.checked_sub(1).map(|click| Place { click, ..self.place }).or_else(earlier_scene);
        self.go_to(earlier.filter(|_| !self.is_what_if()).unwrap_or(self.place));
    }

    /// Goes to the nearest place there is. The class's guesses stay for as long as the scene does.
    pub fn go_to(&mut self, place: Place) {
        let scene = place.scene.min(self.lesson.scenes.len().saturating_sub(1));
        let same_scene = scene == self.place.scene;
        self.place =
            Place { scene, click: place.click.min(self.lesson.scenes.get(scene).map_or(0, |scene| scene.steps.len())) };
        self.slide = self.slide_at(self.place);
        let mut desks: Vec<Desk> = self.slide.stages.iter().cloned().map(Desk::new).collect();
        for (desk, old) in
            desks.iter_mut().zip(&self.desks).filter(|(desk, old)| same_scene && desk.start() == old.start())
        {
            desk.apply(Action::SetGuesses(old.stage().guesses().clone()));
        }
        self.desks = desks;
        let next_scene =
            self.next_scene().into_iter().flat_map(|scene| [0, usize::MAX].map(|click| Place { scene, click }));
        self.ahead = self.next_place().into_iter().chain(next_scene).map(|place| self.slide_at(place)).collect();
        self.ahead.dedup();
    }

    pub fn slide_at(&self, place: Place) -> Slide {
        self.lesson
            .scenes
            .get(place.scene)
            .map(|scene| scene.slide(place.click.min(scene.steps.len())))
            .unwrap_or_default()
    }

    /// Refuses, with the reason, an edit that would leave a sound scene with a mistake.
    pub fn edit(&mut self, edit: LessonEdit) -> Result<(), String> {
        let (mut lesson, mut place, mut typed) = (self.lesson.clone(), self.place, None);
        let is_empty = lesson.scenes.is_empty();
        match edit {
            LessonEdit::Title(title) => lesson.set_title(&title),
            LessonEdit::Insert(scenes) if lesson.scenes.len() + scenes.len() > MOST_SCENES => {
                return Err(LessonError::TooLarge.to_string());
            }
            LessonEdit::Insert(scenes) => {
                place = Place { scene: place.scene + usize::from(!is_empty), click: 0 };
                scenes.into_iter().rev().for_each(|scene| lesson.insert(place.scene, scene));
            }
            _ if is_empty => return Ok(()),
            LessonEdit::Delete => {
                lesson.scenes.remove(place.scene);
                place.click = 0;
            }
            LessonEdit::MoveTo(index) => {
                let scene = lesson.scenes.remove(place.scene);
                place.scene = index.min(lesson.scenes.len());
                lesson.insert(place.scene, scene);
            }
            LessonEdit::Scene(edit) => {
                let (old, is_source) = (&lesson.scenes[place.scene], matches!(edit, SceneEdit::Source(_)));
                match edit {
                    SceneEdit::InsertStep(index, _) => place.click = index + 1,
                    SceneEdit::SwapSteps(index) => {
                        place.click = if place.click == index + 1 { index + 2 } else { index + 1 }
                    }
                    SceneEdit::DeleteStep(_) | SceneEdit::AddGame(_) => {}
                    _ => typed = Some((place, std::mem::discriminant(&edit))),
                }
                let new = old.edited(edit);
                if let Some(problem) =
                    new.problems.last().filter(|_| new.has_mistake() && !old.has_mistake() && !is_source)
                {
                    return Err(format!("that would break the scene: {}", problem.cause));
                }
                lesson.scenes[place.scene] = new;
            }
        }
        if typed.is_none() || typed != self.last_typed {
            self.past.drain(..self.past.len().saturating_sub(UNDO_DEPTH));
            self.past.push((self.lesson.clone(), self.place));
        }
        (self.last_typed, self.recording) = (typed, None);
        self.replace(lesson, place);
        Ok(())
    }

    fn replace(&mut self, lesson: Lesson, place: Place) {
        (self.title, self.problems) = (lesson.title(), lesson.problems());
        self.unsaved = self.saved.as_ref() != Some(&lesson.text());
        self.lesson = lesson;
        self.desks.clear();
        self.go_to(place);
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn undo_edit(&mut self) {
        if let Some((lesson, place)) = self.past.pop() {
            (self.last_typed, self.recording) = (None, None);
            self.replace(lesson, place);
        }
    }

    /// Adds a scene that looks as the stage does. A `recorded` one then follows [`Self::record`].
    pub fn add_view(&mut self, stage: &Stage, recorded: bool) -> Result<(), String> {
        let scene = Scene::new(&Slide::titled_after(stage).title, &Step::capturing(stage), recorded);
        self.edit(LessonEdit::Insert(vec![scene]))?;
        self.recording =
            recorded.then(|| Recording { scene: self.place.scene, stages: [stage.clone(), stage.clone()] });
        Ok(())
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    pub fn stop_recording(&mut self) {
        self.recording = None;
    }

    /// Takes down what has changed since the last step. A run of pans and zooms makes one step.
    pub fn record(&mut self, now: &Stage) {
        let Some(Recording { scene: index, stages: [before, last] }) = &mut self.recording else { return };
        let mut step = Step::between(last, now);
        if step == Step::default() {
            return;
        }
        let (mut lesson, index) = (self.lesson.clone(), *index);
        let scene = &mut lesson.scenes[index];
        if step.only_looks() && scene.steps.last().is_some_and(Step::only_looks) {
            step = Step::between(before, now);
            *scene = scene.edited(SceneEdit::DeleteStep(scene.steps.len() - 1));
        } else {
            before.clone_from(last);
        }
        last.clone_from(now);
        *scene = scene.edited(SceneEdit::InsertStep(usize::MAX, Box::new(step)));
        self.replace(lesson, Place { scene: index, click: usize::MAX });
    }

    /// A failed save changes nothing, here or on the disk.
    pub fn save_as(&mut self, path: PathBuf) -> Result<(), LessonError> {
        self.lesson.save(&path)?;
        (self.path, self.saved, self.unsaved) = (Some(path), Some(self.lesson.text()), false);
        Ok(())
    }
}
