//! Making scenes from what is done on a board.

use crate::lesson::file::{Scene, SceneEdit};
use crate::lesson::step::Step;
use crate::lesson::{LessonEdit, Place, Slide, Talk};
use crate::session::Stage;

pub(super) struct Recording {
    scene: usize,
    /// The stage before the last step, and after it.
    stages: [Stage; 2],
}

impl Talk {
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
        let longer = scene.edited(SceneEdit::InsertStep(usize::MAX, Box::new(step)));
        // A step that the scene cannot hold ends the recording, where going on would silently drop more.
        if longer.steps.len() == scene.steps.len() {
            return self.stop_recording();
        }
        *scene = longer;
        self.replace(lesson, Place { scene: index, click: usize::MAX });
    }
}
