//! Making scenes from what is done on a board.

use crate::lesson::file::{Scene, SceneEdit};
use crate::lesson::step::Step;
use crate::lesson::{LessonEdit, LessonPosition, OpenLesson, Slide};
use crate::session::GameState;

pub(super) struct Recording {
    scene: usize,
    /// The state before the last step, and after it.
    states: [GameState; 2],
}

impl OpenLesson {
    /// Adds a scene that shows this state. If `recorded`, later calls of [`Self::record`] add steps to it.
    pub fn add_scene_showing(&mut self, state: &GameState, recorded: bool) -> Result<(), String> {
        let scene = Scene::new(&Slide::titled_after(state).title, &Step::capturing(state), recorded);
        self.edit(LessonEdit::Insert(vec![scene]))?;
        self.recording =
            recorded.then(|| Recording { scene: self.place.scene, states: [state.clone(), state.clone()] });
        Ok(())
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    pub fn stop_recording(&mut self) {
        self.recording = None;
    }

    /// Records what has changed since the last step. A run of pans and zooms makes one step.
    pub fn record(&mut self, now: &GameState) {
        let Some(Recording { scene: index, states: [before, last] }) = &mut self.recording else { return };
        let mut step = Step::between(last, now);
        if step == Step::default() {
            return;
        }
        let (mut lesson, index) = (self.lesson.clone(), *index);
        let scene = &mut lesson.scenes[index];
        if step.only_adjusts_view() && scene.steps.last().is_some_and(Step::only_adjusts_view) {
            step = Step::between(before, now);
            *scene = scene.edited(SceneEdit::DeleteStep(scene.steps.len() - 1));
        } else {
            before.clone_from(last);
        }
        last.clone_from(now);
        let longer = scene.edited(SceneEdit::InsertStep(usize::MAX, Box::new(step)));
        // A step that the scene cannot hold ends the recording, where going on would silently drop more.
        if longer.steps.len() == scene.steps.len() {
            self.stop_recording();
            return;
        }
        *scene = longer;
        self.replace(lesson, LessonPosition { scene: index, click: usize::MAX });
    }
}
