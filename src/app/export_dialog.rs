//! Saving the figure on show. The work, and the system's file dialog, run off the window's thread.

use super::widgets::{self, Segments};
use super::{Frame, style};
use crate::catalog::kind_of;
use crate::figure::export::Format;
use crate::figure::{Ink, Size, Type};
use crate::lesson::{Stage, poster};
use crate::words::capitalised;
use egui::{Context, Ui};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};

#[derive(Default)]
pub struct ExportDialog {
    open: bool,
    path: String,
    problem: Option<String>,
    browsing: Option<Receiver<Option<PathBuf>>>,
    saving: Option<Receiver<Result<(), String>>>,
}

fn in_background<T: Send + 'static>(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let ((sender, receiver), context) = (mpsc::channel(), context.clone());
    std::thread::spawn(move || {
        if sender.send(work()).is_ok() {
            context.request_repaint();
        }
    });
    receiver
}

/// The result of background work that has ended; the inner `None` if it ended without one.
fn finished<T>(work: &mut Option<Receiver<T>>) -> Option<Option<T>> {
    match work.as_ref()?.try_recv() {
        Err(TryRecvError::Empty) => None,
        ended => {
            *work = None;
            Some(ended.ok())
        }
    }
}

impl ExportDialog {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Offers a file named after the game, in the folder and format last used.
    pub fn open(&mut self, stage: &Stage) {
        let name = match &stage.game().parts[..] {
            [part] => kind_of(part).names()[0],
            _ => "sum",
        };
        let last = Path::new(&self.path);
        let folder = last.parent().map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned);
        self.path =
            folder.join(name).with_extension(Format::of(last).unwrap_or(Format::Svg).extension()).display().to_string();
        (self.open, self.problem) = (true, None);
    }

    /// Returns news for the user.
    pub(super) fn show(&mut self, ui: &Ui, board: Size, frame: &Frame) -> Option<String> {
        match finished(&mut self.browsing) {
            Some(Some(Some(path))) => self.path = path.display().to_string(),
            Some(_) => self.problem = Some("No file was chosen. You can type its path above.".into()),
            None => {}
        }
        match finished(&mut self.saving).map(|saved| saved.unwrap_or(Err("the export failed".into()))) {
            Some(Ok(())) => {
                self.open = false;
                return Some(format!("Saved {}", self.path.trim()));
            }
            Some(Err(cause)) => (self.open, self.problem) = (true, Some(capitalised(&cause) + ".")),
            None => {}
        }
        if self.open {
            let card =
                egui::Modal::new(egui::Id::unique("export")).frame(egui::Frame::popup(ui.style()).inner_margin(24));
            if card.show(ui.ctx(), |ui| self.form(ui, board, frame)).should_close() {
                self.open = false;
            }
        }
        None
    }

    fn form(&mut self, ui: &mut Ui, board: Size, frame: &Frame) {
        ui.set_width(480.0);
        ui.spacing_mut().item_spacing.y = 12.0;
        ui.heading("Export the figure");
        let path = PathBuf::from(self.path.trim());
        let formats = [(Some(Format::Svg), "SVG"), (Some(Format::Png), "PNG")];
        if let Some(Some(format)) = Segments::new(&formats, Format::of(&path).ok()).show(ui, 160.0) {
            self.path = path.with_extension(format.extension()).display().to_string();
        }
        let field = ui.horizontal(|ui| {
            let field = ui
                .add(widgets::text_field(&mut self.path, egui::Id::unique("export path"), 380.0))
                .accessible_name("File");
            if widgets::button(ui, "Browse…").clicked() && self.browsing.is_none() {
                let dialog = rfd::FileDialog::new()
                    .set_directory(path.parent().unwrap_or(&path))
                    .set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
                self.browsing = Some(in_background(ui.ctx(), move || dialog.save_file()));
            }
            field
        });
        if field.inner.changed() {
            self.problem = None;
        }
        let replaces = path.is_file() && !self.is_saving();
        let (note, ink) = match &self.problem {
            Some(problem) => (problem.as_str(), Ink::Blunder),
            None if self.is_saving() => ("Saving…", Ink::Quiet),
            None if replaces => ("A file of this name is already there.", Ink::Blunder),
            None => ("The board as it is shown, with its game text, verdict and legend.", Ink::Quiet),
        };
        widgets::label(ui, note, Type::body().inked(ink));
        ui.horizontal(|ui| {
            let pressed = widgets::main_button(ui, if replaces { "Replace" } else { "Save" }).clicked();
            if (pressed || widgets::submitted(&field.inner) && !replaces) && !self.is_saving() {
                let (stage, answers, theme) = (
                    frame.stage().clone(),
                    frame.showing.answers.for_another_thread(Default::default()),
                    style::theme(ui.ctx()),
                );
                self.saving = Some(in_background(ui.ctx(), move || {
                    let page = poster::page(&stage, &answers(), board, theme).map_err(|stop| stop.to_string())?;
                    page.save(&path).map_err(|error| error.to_string())
                }));
            }
            if widgets::button(ui, "Close").clicked() {
                self.open = false;
            }
        });
    }
}
