//! Opening and saving rule files.

use super::App;
use super::commands::Command;
use super::frame::Frame;
use super::path_prompt::{PathPrompt, Purpose, Reply, usual_folder};
use crate::catalog;
use crate::games::rule::editor;
use crate::games::rule::text::read_file;
use crate::language::LONGEST_FILE;
use crate::text::{capitalised, files};
use egui::Ui;
use std::path::{Path, PathBuf};

pub enum RuleCommand {
    Ask(Purpose),
    Open(PathBuf),
    Save(PathBuf),
}

#[derive(Default)]
pub struct RuleFiles {
    prompt: Option<(PathPrompt, Purpose)>,
    /// The file last opened or saved.
    path: Option<PathBuf>,
}

pub fn is_rule_file(path: &Path) -> bool {
    files::extension_of(path) == "rule"
}

impl RuleFiles {
    pub fn is_open(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn show(&mut self, ui: &Ui, frame: &mut Frame) {
        let Some((prompt, purpose)) = &mut self.prompt else { return };
        let title = if *purpose == Purpose::Open { "Open rules" } else { "Save the rules" };
        match (prompt.show(ui, title, "A rule file is plain text, and its name ends in .rule.", |_, _| {}), purpose) {
            (None, _) => {}
            (Some(Reply::Cancelled), _) => self.prompt = None,
            (Some(Reply::Chosen(path)), Purpose::Open) => frame.command(Command::Rules(RuleCommand::Open(path))),
            (Some(Reply::Chosen(path)), Purpose::Save) => frame.command(Command::Rules(RuleCommand::Save(path))),
        }
    }
}

impl App {
    pub(super) fn obey_rules(&mut self, command: RuleCommand) {
        let (last, folder) = (self.rule_files.path.clone(), usual_folder());
        let done = match command {
            RuleCommand::Ask(purpose) => {
                let prompt = match (last, purpose) {
                    (Some(path), _) => PathPrompt::new(purpose, &path),
                    (None, Purpose::Open) => PathPrompt::new(purpose, &folder.join("")),
                    (None, Purpose::Save) => PathPrompt::for_new_file(&folder, "my-game", "rule"),
                };
                return self.rule_files.prompt = Some((prompt, purpose));
            }
            RuleCommand::Open(path) => self.open_rules(&path).map(|()| path),
            RuleCommand::Save(path) => self.save_rules(&path).map(|()| path),
        };
        match (done, &mut self.rule_files.prompt) {
            (Ok(path), _) => self.rule_files = RuleFiles { prompt: None, path: Some(path) },
            (Err(cause), Some((prompt, _))) => prompt.fail(&cause),
            (Err(cause), None) => self.banner.tell(format!("{}.", capitalised(&cause))),
        }
    }

    /// A file with a mistake opens too, to be mended.
    fn open_rules(&mut self, path: &Path) -> Result<(), String> {
        let text = read_file(path).map_err(|error| format!("cannot read `{}`: {error}", path.display()))?;
        if text.len() > LONGEST_FILE {
            return Err(format!("rules can be at most {} kB long", LONGEST_FILE / 1000));
        }
        self.workspace
            .turn_to(catalog::FAMILIES.iter().position(|family| family[0].names() == ["rule"]).unwrap_or_default());
        editor::rewritten(self.game_state(), &text, true).into_iter().for_each(|action| self.act(action));
        Ok(())
    }

    fn save_rules(&mut self, path: &Path) -> Result<(), String> {
        let text = editor::text_to_save(self.game_state()).unwrap_or_default();
        files::write_whole(path, text.as_bytes()).map_err(|error| format!("cannot save: {error}"))?;
        self.banner.tell(format!("Saved {}", path.display()));
        Ok(())
    }
}
