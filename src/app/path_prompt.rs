//! Asking for a file: a path to type, and the system's dialog for where there is one.

use super::background::Background;
use crate::figure::{Ink, TextStyle};
use crate::text::capitalised;
use crate::widgets::{self, fields};
use egui::Ui;
use std::path::{Path, PathBuf};

/// The current folder, unless the program was started from an icon in the root or in its own.
pub fn usual_folder() -> PathBuf {
    let own = std::env::current_exe().unwrap_or_default();
    let current =
        std::env::current_dir().ok().filter(|folder| folder.parent().is_some() && own.parent() != Some(folder));
    current.or_else(std::env::home_dir).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
}

pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
}

pub struct PathPrompt {
    pub path: String,
    purpose: Purpose,
    problem: Option<String>,
    browsing: Background<Option<PathBuf>>,
    is_new: bool,
}

impl PathPrompt {
    pub fn new(purpose: Purpose, path: &Path) -> Self {
        Self { path: path.display().to_string(), purpose, problem: None, browsing: Background::default(), is_new: true }
    }

    pub fn for_new_file(folder: &Path, name: &str, extension: &str) -> Self {
        Self::new(Purpose::Save, &crate::text::files::unused_path(folder, name, extension))
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn path(&self) -> PathBuf {
        // As a file manager copies it, or a shell writes it.
        let typed = crate::text::unquoted(self.path.trim());
        let home = typed
            .strip_prefix('~')
            .and_then(|rest| Some(std::env::home_dir()?.join(rest.strip_prefix(std::path::is_separator)?)));
        home.unwrap_or_else(|| std::path::absolute(typed).unwrap_or_else(|_| typed.into()))
    }

    pub fn set_path(&mut self, path: &Path) {
        (self.path, self.problem) = (path.display().to_string(), None);
    }

    pub fn fail(&mut self, cause: &str) {
        self.problem = Some(format!("{}.", capitalised(cause)));
    }

    /// `above` adds what goes between the title and the path.
    pub fn show(&mut self, ui: &Ui, title: &str, note: &str, above: impl FnOnce(&mut Ui, &mut Self)) -> Option<Reply> {
        match self.browsing.finished() {
            Some(Some(Some(path))) => return Some(Reply::Chosen(self.taking(path))),
            Some(_) => self.fail("no file was chosen. You can type its path above"),
            None => {}
        }
        let shown = widgets::dialog(ui, "path prompt", 480.0, |ui| {
            ui.heading(title);
            above(ui, self);
            self.form(ui, note)
        });
        shown.should_close().then_some(Reply::Cancelled).or(shown.inner)
    }

    fn taking(&mut self, path: PathBuf) -> PathBuf {
        self.path = path.display().to_string();
        path
    }

    fn form(&mut self, ui: &mut Ui, note: &str) -> Option<Reply> {
        let field = ui.horizontal(|ui| {
            let field =
                ui.add(fields::text_field(&mut self.path, egui::Id::unique("path"), 380.0)).accessible_name("File");
            if widgets::button(ui, "Browse…").clicked() && !self.browsing.is_running() {
                let (path, purpose) = (self.path(), self.purpose);
                let dialog = rfd::FileDialog::new().set_directory(if path.is_dir() {
                    &path
                } else {
                    path.parent().unwrap_or(&path)
                });
                self.browsing = Background::start(ui.ctx(), move || match purpose {
                    Purpose::Open => dialog.pick_file(),
                    Purpose::Save => {
                        dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file()
                    }
                });
            }
            field
        });
        let (field, path) = (field.inner, self.path());
        if std::mem::take(&mut self.is_new) {
            field.request_focus();
        }
        if field.changed() {
            self.problem = None;
        }
        let replaces = self.purpose == Purpose::Save && path.is_file();
        let (note, ink) = match &self.problem {
            Some(problem) => (problem.as_str(), Ink::Blunder),
            None if replaces => ("A file of this name is already there.", Ink::Blunder),
            None => (note, Ink::Quiet),
        };
        widgets::label(ui, note, TextStyle::body().inked(ink));
        let verb = match self.purpose {
            Purpose::Open => "Open",
            Purpose::Save if replaces => "Replace",
            Purpose::Save => "Save",
        };
        ui.horizontal(|ui| {
            let chosen = widgets::main_button(ui, verb).clicked() || fields::submitted(&field) && !replaces;
            widgets::button(ui, "Cancel")
                .clicked()
                .then_some(Reply::Cancelled)
                .or(chosen.then_some(Reply::Chosen(path)))
        })
        .inner
    }
}
