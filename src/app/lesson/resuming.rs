//! Autosaving the window's work, and restoring it at the next start.

use super::{OfferAnswer, Replacement};
use crate::app::{App, LaunchOptions};
use crate::lesson::autosave::{Autosave, OtherWindow};
use crate::lesson::snapshot::{LessonSnapshot, Snapshot};
use crate::lesson::{OpenLesson, Workspace};
use crate::session::GameState;
use crate::text::listed;
use egui::Context;

impl App {
    /// Restores what the last window left, and then opens what the command line asks for.
    pub(crate) fn restore_and_open(&mut self, context: &Context, opening: LaunchOptions) {
        let asked_path = opening.lesson.as_ref().map(|(_, path)| path.as_path());
        let mut kept = Snapshot::default();
        match opening.state_folder.map(|folder| Autosave::start(folder, asked_path)) {
            Some(Ok((autosave, snapshot))) => {
                self.lessons.recent = autosave.recent_files();
                self.lessons.autosave = Some(autosave);
                kept = snapshot.unwrap_or_default();
            }
            Some(Err(error)) => self.banner.tell(format!("Autosave is off: {error}.")),
            None => {}
        }
        let was_presenting = kept.presenting && opening.game.is_none() && opening.lesson.is_none();
        kept.lesson.take_if(|work| asked_path.is_some() && work.path.as_deref() != asked_path);
        self.workspace.resume(kept);
        if self.workspace.open_lesson().is_some_and(OpenLesson::is_unsaved) {
            self.banner.tell("Your unsaved changes have been brought back.".into());
        }
        if let Some(game) = opening.game {
            self.banner.tell_what_was_read(&game);
            self.workspace.start_with(game);
        }
        match opening.rule_file.map(|path| self.read_rules(path)) {
            Some(Ok((game, state))) => self.workspace.start_on(GameState::new(game, vec![state])),
            Some(Err(cause)) => self.fail(&cause),
            None => {}
        }
        if let Some((lesson, path)) = opening.lesson {
            self.note_recent(&path);
            self.workspace.open_lesson_or(|| OpenLesson::new(lesson, Some(path)));
            self.workspace.turn_to_lesson();
        }
        self.find_other_work();
        if was_presenting {
            self.presentation.resume_at(self.workspace.game_state());
        }
        if opening.present || was_presenting {
            self.start_presenting(context);
        }
        self.autosave();
    }

    /// Keeps, of the other windows' autosaves, those that hold work which this window lacks.
    fn find_other_work(&mut self) {
        let others = self.lessons.autosave.as_mut().map(|autosave| std::mem::take(&mut autosave.other_windows));
        let offer = |other: OtherWindow| {
            let lesson =
                other.snapshot.lesson.as_ref().filter(|lesson| lesson.unsaved).map(|_| "a lesson that is not saved");
            let games =
                self.workspace.work_in(&other.snapshot).into_iter().map(|(_, state)| Workspace::title_of(state.game()));
            let summary = listed(lesson.into_iter().chain(games), "and");
            (!summary.is_empty()).then_some((other, summary))
        };
        self.lessons.other_work = others.into_iter().flatten().filter_map(offer).collect();
    }

    pub(super) fn answer_offer(&mut self, context: &Context, answer: OfferAnswer) {
        let Some((other, _)) = self.lessons.other_work.pop() else { return };
        match answer {
            OfferAnswer::Later => {}
            OfferAnswer::Discard => drop(other.take()),
            OfferAnswer::Open if other.snapshot.lesson.as_ref().is_some_and(|lesson| lesson.unsaved) => {
                self.ask_then_replace(context, Replacement::OtherWindow(Box::new(other)))
            }
            OfferAnswer::Open => self.adopt_work(other),
        }
    }

    /// Takes over another window's boards, which can be undone. Its lesson replaces the open one only if it has unsaved
    /// changes.
    pub(super) fn adopt_work(&mut self, other: OtherWindow) {
        let Some(snapshot) = other.take() else {
            self.banner.tell("Another window has opened that work.".into());
            return;
        };
        self.workspace.take_work_from(&snapshot);
        if let Some(open_lesson) = snapshot.lesson.filter(|lesson| lesson.unsaved).and_then(LessonSnapshot::resume) {
            self.workspace.set_open_lesson(Some(open_lesson));
            self.workspace.turn_to_lesson();
        }
    }

    pub(crate) fn autosave(&self) {
        if let Some(autosave) = &self.lessons.autosave {
            autosave.keep(self.workspace.snapshot(self.presentation.presenting));
        }
    }

    /// Saves the work when the user closes the window. The next start is then on a game, not in the middle of a
    /// presentation.
    pub(crate) fn save_on_exit(&mut self) {
        if let Some(autosave) = self.lessons.autosave.take() {
            autosave.keep(Snapshot { on_lesson: false, ..self.workspace.snapshot(false) });
        }
    }
}
