//! Autosaving the window's work, and taking it up at the next start.

use crate::app::rule_files::RuleCommand;
use crate::app::{App, Opening};
use crate::lesson::Talk;
use crate::lesson::autosave::Autosave;
use crate::lesson::snapshot::Snapshot;
use egui::Context;

impl App {
    /// Takes up what the last window left, as far as the command line does not ask for something else.
    pub(in crate::app) fn begin(&mut self, context: &Context, opening: Opening) {
        let asked_path = opening.lesson.as_ref().map(|(_, path)| path.as_path());
        let mut kept = Snapshot::default();
        match opening.state_folder.map(|folder| Autosave::start(folder, asked_path)) {
            Some(Ok((autosave, snapshot))) => {
                (self.lessons.recent, self.lessons.autosave, kept) =
                    (autosave.recent_files(), Some(autosave), snapshot.unwrap_or_default())
            }
            Some(Err(error)) => self.banner.tell(format!("Autosave is off: {error}.")),
            None => {}
        }
        let was_presenting = kept.presenting && opening.game.is_none() && opening.lesson.is_none();
        kept.lesson.take_if(|work| asked_path.is_some() && work.path.as_deref() != asked_path);
        self.workspace.resume(kept);
        if self.workspace.talk().is_some_and(Talk::is_unsaved) {
            self.banner.tell("Your unsaved changes have been brought back.".into());
        }
        if let Some(game) = opening.game {
            self.workspace.start_with(game);
        }
        opening.rule_file.into_iter().for_each(|path| self.obey_rules(RuleCommand::Open(path)));
        if let Some((lesson, path)) = opening.lesson {
            self.note_recent(&path);
            self.workspace.talk_or(|| Talk::new(lesson, Some(path)));
            self.workspace.turn_to_lesson();
        }
        if was_presenting {
            self.room.resume_at(self.workspace.stage());
        }
        if opening.present || was_presenting {
            self.start_presenting(context);
        }
        self.autosave();
    }

    pub(in crate::app) fn autosave(&self) {
        self.lessons.autosave.iter().for_each(|autosave| autosave.keep(self.workspace.snapshot(self.room.presenting)));
    }

    /// Closed on purpose, the window keeps its work, but comes back on a game and not in the middle of a talk.
    pub(in crate::app) fn leave(&mut self) {
        if let Some(autosave) = self.lessons.autosave.take() {
            autosave.keep(Snapshot { on_lesson: false, ..self.workspace.snapshot(false) });
        }
    }
}
