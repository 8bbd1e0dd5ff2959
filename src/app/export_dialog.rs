//! Saving the figure on show, off the window's thread.

use super::path_prompt::{Background, PathPrompt, Reply};
use super::widgets::Segments;
use super::{Frame, style};
use crate::catalog::lone_kind;
use crate::figure::Size;
use crate::figure::export::Format;
use crate::lesson::{Stage, poster};
use crate::solver::Watch;
use egui::Ui;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Default)]
pub struct ExportDialog {
    prompt: Option<PathPrompt>,
    last: PathBuf,
    saving: Background<Result<(), String>>,
    watch: Arc<Watch>,
}

impl ExportDialog {
    pub fn is_open(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_running()
    }

    /// Offers a file named after the game, in the folder and format last used.
    pub fn open(&mut self, stage: &Stage) {
        let name = lone_kind(stage.game()).map_or("sum", |kind| kind.names()[0]);
        let folder = self.last.parent().map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned);
        self.prompt =
            Some(PathPrompt::for_new_file(&folder, name, Format::of(&self.last).unwrap_or(Format::Svg).extension()));
    }

    /// Returns news for the user.
    pub(super) fn show(&mut self, ui: &Ui, board: Size, frame: &Frame) -> Option<String> {
        let prompt = self.prompt.as_mut()?;
        match self.saving.finished().map(|saved| saved.unwrap_or(Err("the export failed".into()))) {
            Some(Ok(())) => {
                self.prompt = None;
                return Some(format!("Saved {}", self.last.display()));
            }
            Some(Err(cause)) => prompt.fail(&cause),
            None => {}
        }
        let note = match self.watch.fraction() {
            _ if !self.saving.is_running() => {
                "The board as it is shown, with its game text, verdict and legend.".into()
            }
            Some(done) => format!("Solving… {:.0}%", done * 100.0),
            None => "Saving…".into(),
        };
        if self.saving.is_running() {
            ui.ctx().request_repaint_after_secs(0.2);
        }
        match prompt.show(ui, "Export the figure", &note, choose_format) {
            Some(Reply::Chosen(path)) if !self.saving.is_running() => {
                (self.last, self.watch) = (path.clone(), Arc::default());
                let (stage, theme) = (frame.stage().clone(), style::theme(ui.ctx()));
                let answers = frame.showing.answers.for_another_thread(self.watch.clone());
                self.saving = Background::start(ui.ctx(), move || {
                    let page = poster::page(&stage, &answers(), board, theme).map_err(|stop| stop.to_string())?;
                    page.save(&path).map_err(|error| error.to_string())
                });
            }
            Some(Reply::Cancelled) => {
                self.watch.cancel();
                (self.prompt, self.saving) = Default::default();
            }
            _ => {}
        }
        None
    }
}

fn choose_format(ui: &mut Ui, prompt: &mut PathPrompt) {
    let formats = [(Some(Format::Svg), "SVG"), (Some(Format::Png), "PNG")];
    if let Some(Some(format)) = Segments::new(&formats, Format::of(&prompt.path()).ok()).show(ui, 160.0) {
        prompt.path = prompt.path().with_extension(format.extension()).display().to_string();
    }
}
