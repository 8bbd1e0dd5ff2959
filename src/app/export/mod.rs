//! The export dialog, and its work off the window's thread.

mod choices;
mod documents;
mod preview;
mod printed_preview;

use super::path_prompt::PathPurpose;
use crate::kit::InteractiveFigure;
pub use choices::ExportKind;

use super::background::BackgroundTask;
use super::frame::FrameContext;
use super::path_prompt::{PathPrompt, PromptReply, usual_folder};
use crate::catalog::lone_entry;
use crate::export::{Export, ExportError, Format};
use crate::figure::{Ink, Size, TextStyle};
use crate::solver::{Answers, Watch};
use crate::widgets::{self, style};
use choices::ExportChoices;
use egui::{ColorImage, Context, Ui};
use std::path::{Path, PathBuf};
use std::sync::Arc;

enum ExportJob {
    Save(PathBuf),
    CopyPicture,
    CopyText(Format),
}

#[derive(Default)]
pub struct ExportDialog {
    prompt: Option<PathPrompt>,
    choices: ExportChoices,
    last: PathBuf,
    preview: preview::Preview,
    printed: printed_preview::PrintedPreview,
    /// The running export. Its result is a notice for the banner.
    work: BackgroundTask<Result<String, ExportError>>,
    watch: Arc<Watch>,
}

impl ExportJob {
    fn run(self, mut export: Export, answers: &mut Answers, context: &Context) -> Result<String, ExportError> {
        match self {
            Self::Save(path) => export.save(&path, answers).map(|()| format!("Saved {}", path.display())),
            Self::CopyPicture => {
                let picture = export.picture(&export.page(Format::Png, answers)?)?;
                answers.report_pages_done(1, 1)?;
                context.copy_image(ColorImage::from_rgba_premultiplied(picture.size(), picture.rgba()));
                Ok("The picture is on the clipboard".into())
            }
            Self::CopyText(format) => {
                export.is_fragment = true;
                let bytes = export.make(format, answers)?;
                answers.report_pages_done(1, 1)?;
                context.copy_text(String::from_utf8_lossy(&bytes).into());
                Ok("It is on the clipboard, ready to paste".into())
            }
        }
    }
}

impl ExportDialog {
    pub fn is_open(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_running() || self.is_open() && self.choices.is_printed() && self.printed.is_busy()
    }

    /// Offers a file named after the game, in the folder and format last used.
    pub fn open(&mut self, context: &Context, what: Option<ExportKind>, workspace: &crate::lesson::Workspace) {
        self.choices.begin(what, style::theme(context), workspace);
        self.printed = Default::default();
        let (folder, formats) = (self.last.parent().map_or_else(usual_folder, Path::to_owned), self.choices.formats());
        let extension = Format::of(&self.last, formats).unwrap_or(formats[0]).extension();
        self.prompt = Some(match workspace.live_sessions().first() {
            Some(session) if workspace.open_lesson_on_show().is_none() && what.is_none() => {
                let name = lone_entry(session.game_state().game()).map_or("sum", |entry| entry.names[0]);
                PathPrompt::for_new_file(&folder, name, extension)
            }
            // A number after the title would be read as that of a lecture.
            _ => {
                let name = format!("{}{}.{extension}", workspace.lesson_file_name(), self.choices.ending());
                PathPrompt::new(PathPurpose::Save, &folder.join(name))
            }
        });
    }

    /// Returns a notice for the banner when an export has finished.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        board: Size,
        picture: &InteractiveFigure,
        frame: &mut FrameContext,
    ) -> Option<String> {
        let prompt = self.prompt.as_mut()?;
        self.choices.has_token = picture.has_token;
        self.choices.ranges =
            picture.canvases.iter().find(|canvas| canvas.part == 0).and_then(|canvas| canvas.ranges.clone());
        match self.work.finished() {
            Some(Some(Ok(news))) => {
                self.prompt = None;
                return Some(news);
            }
            Some(Some(Err(cause))) => prompt.fail(&cause.to_string()),
            Some(None) => prompt.fail("the export failed, which is a bug in nochance"),
            None => {}
        }
        let is_working = self.work.is_running();
        let mut job = None;
        let note = if is_working { "Working…" } else { self.choices.note() };
        let export = matches!(self.choices.what, ExportKind::Figure | ExportKind::Slide)
            .then(|| self.choices.export(board, frame));
        let answers = frame.renderer.answers;
        let (is_printed, theme) = (self.choices.is_printed(), self.choices.theme);
        if is_printed {
            let choices = (self.choices.what, theme, self.choices.documents.clone());
            self.printed.update(ui, choices, answers, || self.choices.export(board, frame));
        }
        let preview = |ui: &mut Ui| match export {
            Some(export) => self.preview.show(ui, export, answers),
            None if is_printed => self.printed.show(ui, theme),
            None => {}
        };
        let reply = prompt.show_beside(ui, "Export", note, Some(preview), |ui, prompt| {
            ui.spacing_mut().item_spacing.y = 8.0;
            self.choices.show(ui, prompt, frame);
            if is_working {
                show_progress(ui, &self.watch);
            } else {
                job = offer_to_copy(ui, self.choices.what);
            }
        });
        match reply {
            Some(PromptReply::Chosen(path)) => {
                self.last.clone_from(&path);
                job = Some(ExportJob::Save(path));
            }
            Some(PromptReply::Cancelled) => {
                self.last = prompt.path();
                self.watch.cancel();
                self.prompt = None;
                self.work = BackgroundTask::default();
                return None;
            }
            None => {}
        }
        if is_working {
            return None;
        }
        let job = job?;
        match self.choices.export(board, frame) {
            Ok(export) => {
                self.watch = Arc::default();
                let (answers, context) =
                    (frame.renderer.answers.for_another_thread(self.watch.clone()), ui.ctx().clone());
                self.work = BackgroundTask::start(ui.ctx(), move || job.run(export, &mut answers(), &context));
            }
            Err(cause) => prompt.fail(&cause.to_string()),
        }
        ui.ctx().request_repaint();
        None
    }
}

fn show_progress(ui: &mut Ui, watch: &Watch) {
    ui.ctx().request_repaint_after_secs(0.1);
    widgets::named_row(ui, "Done so far", |ui| match watch.fraction() {
        Some(done) => {
            let bar = egui::ProgressBar::new(done).desired_width(choices::WIDTH).desired_height(8.0);
            ui.add(bar.fill(style::colour(ui, Ink::Indigo))).accessible_name("Progress")
        }
        None => widgets::label(ui, format!("{:.1} billion steps", watch.spent() as f64 / 1e9), TextStyle::body()),
    });
}

fn offer_to_copy(ui: &mut Ui, what: ExportKind) -> Option<ExportJob> {
    let offers = match what {
        ExportKind::Figure | ExportKind::Slide => {
            vec![("Copy as TikZ", ExportJob::CopyText(Format::Tex)), ("Copy as a picture", ExportJob::CopyPicture)]
        }
        ExportKind::Table => {
            vec![("Copy as LaTeX", ExportJob::CopyText(Format::Tex)), ("Copy as CSV", ExportJob::CopyText(Format::Csv))]
        }
        ExportKind::Deck | ExportKind::Worksheet => Vec::new(),
    };
    widgets::named_row(ui, if offers.is_empty() { "" } else { "Clipboard" }, |ui| {
        offers.into_iter().filter(|(name, _)| widgets::button(ui, name).clicked()).last().map(|(_, job)| job)
    })
}
