//! The dialog that asks for a file: a path to type, and a button for the system's file chooser.

use super::background::BackgroundTask;
use crate::figure::{Ink, TextStyle};
use crate::text::{capitalised, joined};
use crate::widgets::{self, fields};
use egui::Ui;
use std::path::{Path, PathBuf};

const FORM_WIDTH: f32 = 480.0;

/// The folder that dialogs start in. It is the current one, unless that is the root or the program's own, as after a
/// start from an icon. Then it is the home folder.
pub fn usual_folder() -> PathBuf {
    let own = std::env::current_exe().unwrap_or_default();
    let current =
        std::env::current_dir().ok().filter(|folder| folder.parent().is_some() && own.parent() != Some(folder));
    current.or_else(std::env::home_dir).unwrap_or_default()
}

fn chooser_id() -> egui::Id {
    egui::Id::unique("file chooser")
}

/// Makes the system's file chooser a child of this window, so that it cannot open behind it.
pub fn own_the_chooser(context: &egui::Context, window: &eframe::Frame) {
    context.data_mut(|data| data.insert_temp(chooser_id(), rfd::FileDialog::new().set_parent(window)));
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathPurpose {
    Open,
    Save,
}

pub enum PromptReply {
    Chosen(PathBuf),
    Cancelled,
}

pub struct PathPrompt {
    path: String,
    purpose: PathPurpose,
    problem: Option<String>,
    browsing: BackgroundTask<Option<PathBuf>>,
    is_new: bool,
    /// What the system's chooser lists, for opening. For saving, it lists files like the one that is typed.
    extensions: &'static [&'static str],
}

impl PathPrompt {
    pub fn new(purpose: PathPurpose, path: &Path) -> Self {
        Self {
            path: path.display().to_string(),
            purpose,
            problem: None,
            browsing: BackgroundTask::default(),
            is_new: true,
            extensions: &[],
        }
    }

    pub fn for_new_file(folder: &Path, name: &str, extension: &str) -> Self {
        Self::new(PathPurpose::Save, &crate::text::files::unused_path(folder, name, extension))
    }

    pub fn listing(self, extensions: &'static [&'static str]) -> Self {
        Self { extensions, ..self }
    }

    pub fn purpose(&self) -> PathPurpose {
        self.purpose
    }

    pub fn path(&self) -> PathBuf {
        // The path may be in quotes, as a file manager copies it, or start with `~`, as in a shell.
        let typed = crate::text::unquoted(self.path.trim());
        let home = typed
            .strip_prefix('~')
            .and_then(|rest| Some(std::env::home_dir()?.join(rest.strip_prefix(std::path::is_separator)?)));
        home.unwrap_or_else(|| std::path::absolute(typed).unwrap_or_else(|_| typed.into()))
    }

    pub fn set_path(&mut self, path: &Path) {
        self.path = path.display().to_string();
        self.problem = None;
    }

    pub fn fail(&mut self, cause: &str) {
        self.problem = Some(format!("{}.", capitalised(cause)));
    }

    /// `above` adds what goes between the title and the path.
    pub fn show(
        &mut self,
        ui: &Ui,
        title: &str,
        note: &str,
        above: impl FnOnce(&mut Ui, &mut Self),
    ) -> Option<PromptReply> {
        self.show_beside(ui, title, note, None::<fn(&mut Ui)>, above)
    }

    /// Like [`Self::show`], with a second column that `beside` fills.
    pub fn show_beside(
        &mut self,
        ui: &Ui,
        title: &str,
        note: &str,
        beside: Option<impl FnOnce(&mut Ui)>,
        above: impl FnOnce(&mut Ui, &mut Self),
    ) -> Option<PromptReply> {
        match self.browsing.finished() {
            Some(Some(Some(path))) => {
                self.path = path.display().to_string();
                return Some(PromptReply::Chosen(path));
            }
            Some(_) => self.fail("no file was chosen. You can type its path above"),
            None => {}
        }
        let width = if beside.is_some() { 900.0 } else { FORM_WIDTH };
        let shown = widgets::dialog(ui, "path prompt", width, |ui| {
            let columns = ui.horizontal_top(|ui| {
                let reply = ui.vertical(|ui| {
                    ui.set_width(FORM_WIDTH);
                    ui.heading(title);
                    above(ui, self);
                    self.form(ui, note)
                });
                if let Some(beside) = beside {
                    ui.add_space(16.0);
                    ui.vertical(beside);
                }
                reply.inner
            });
            columns.inner
        });
        if shown.should_close() { Some(PromptReply::Cancelled) } else { shown.inner }
    }

    /// Without a filter, Windows would add no extension to the name that is typed.
    fn chooser(&self, context: &egui::Context) -> rfd::FileDialog {
        let (path, dialog) =
            (self.path(), context.data(|data| data.get_temp::<rfd::FileDialog>(chooser_id())).unwrap_or_default());
        let dialog = dialog.set_directory(if path.is_dir() { &path } else { path.parent().unwrap_or(&path) });
        let typed = crate::text::files::extension_of(&path);
        let extensions =
            if self.purpose == PathPurpose::Save && !typed.is_empty() { &[&*typed] } else { self.extensions };
        let dialog = match extensions {
            [] => dialog,
            _ => {
                dialog.add_filter(joined(extensions.iter().map(|extension| format!(".{extension}")), ", "), extensions)
            }
        };
        // macOS has no menu of filters, and takes the star for an extension.
        if cfg!(target_os = "macos") { dialog } else { dialog.add_filter("All files", &["*"]) }
    }

    fn form(&mut self, ui: &mut Ui, note: &str) -> Option<PromptReply> {
        let field = ui.horizontal(|ui| {
            let field =
                ui.add(fields::text_field(&mut self.path, egui::Id::unique("path"), 380.0)).accessible_name("File");
            if widgets::button(ui, "Browse…").clicked() && !self.browsing.is_running() {
                let (path, purpose) = (self.path(), self.purpose);
                let dialog = self.chooser(ui.ctx());
                self.browsing = BackgroundTask::start(ui.ctx(), move || match purpose {
                    PathPurpose::Open => dialog.pick_file(),
                    PathPurpose::Save => {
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
        let replaces = self.purpose == PathPurpose::Save && path.is_file();
        let (note, ink) = match &self.problem {
            Some(problem) => (problem.as_str(), Ink::Blunder),
            None if replaces => ("A file of this name is already there.", Ink::Blunder),
            None => (note, Ink::Quiet),
        };
        widgets::label(ui, note, TextStyle::body().inked(ink));
        let verb = match self.purpose {
            PathPurpose::Open => "Open",
            PathPurpose::Save if replaces => "Replace",
            PathPurpose::Save => "Save",
        };
        ui.horizontal(|ui| {
            let chosen = widgets::main_button(ui, verb).clicked() || fields::submitted(&field) && !replaces;
            if widgets::button(ui, "Cancel").clicked() {
                Some(PromptReply::Cancelled)
            } else {
                chosen.then_some(PromptReply::Chosen(path))
            }
        })
        .inner
    }
}
