//! The pages in the export dialog of a worksheet or a handout, which are made off the window's thread.

use super::ExportKind;
use super::documents::DocumentChoices;
use crate::app::background::BackgroundTask;
use crate::export::{Export, ExportError, PrintedPage};
use crate::figure::{Figure, Ink, TextStyle, Theme};
use crate::solver::{Answers, Watch};
use crate::text::capitalised;
use crate::widgets::placement::to_figure;
use crate::widgets::textures::Textures;
use crate::widgets::{self, Placement, icons, paint};
use egui::{Role, Sense, Ui, WidgetInfo, vec2};
use std::sync::Arc;

/// The pages, and what the teacher should know of them.
type Made = Result<(Vec<PrintedPage>, Vec<String>), ExportError>;

#[derive(Default)]
pub struct PrintedPreview {
    made_for: Option<(ExportKind, Theme, DocumentChoices)>,
    work: BackgroundTask<Made>,
    watch: Arc<Watch>,
    made: Option<Made>,
    page: usize,
    textures: Textures,
}

impl Drop for PrintedPreview {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

impl PrintedPreview {
    pub fn is_busy(&self) -> bool {
        self.work.is_running()
    }

    /// Starts to make the pages anew if the choices have changed.
    pub fn update(
        &mut self,
        ui: &Ui,
        choices: (ExportKind, Theme, DocumentChoices),
        answers: &Answers,
        export: impl FnOnce() -> Result<Export, ExportError>,
    ) {
        if self.made_for.as_ref() != Some(&choices) {
            self.made_for = Some(choices);
            std::mem::take(&mut self.watch).cancel();
            let (export, answers) = (export(), answers.for_another_thread(self.watch.clone()));
            self.work = BackgroundTask::start(ui.ctx(), move || {
                let (export, mut answers) = (export?, answers());
                let mut pages = export.printed_pages(1, &mut answers)?;
                pages
                    .iter_mut()
                    .flat_map(|page| &mut page.figures)
                    .for_each(|(figure, _)| figure.outline_as_printed(export.theme));
                Ok((pages, export.remarks(&answers)?))
            });
        }
        if let Some(made) = self.work.finished() {
            self.made = made;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, theme: Theme) {
        let (pages, remarks) = match &self.made {
            None => return widgets::note(ui, "Making the pages…"),
            Some(Err(cause)) => return widgets::note(ui, &format!("{}.", capitalised(&cause.to_string()))),
            Some(Ok(made)) => made,
        };
        self.page = self.page.min(pages.len() - 1);
        ui.horizontal(|ui| {
            let turns = [
                (icons::previous as icons::Icon, "Previous page", self.page.checked_sub(1)),
                (icons::next, "Next page", Some(self.page + 1).filter(|&next| next < pages.len())),
            ];
            for (icon, name, to) in turns {
                if widgets::clicked_if_enabled(ui, to.is_some(), |ui| widgets::icon_button(ui, icon, name, 28.0)) {
                    self.page = to.unwrap_or_default();
                }
            }
            let has_copies =
                matches!(&self.made_for, Some((ExportKind::Worksheet, _, choices)) if choices.has_copies());
            let whose = if has_copies { ", for the first student" } else { "" };
            widgets::label(ui, format!("Page {} of {}{whose}", self.page + 1, pages.len()), TextStyle::body());
        });
        let (page, height) = (&pages[self.page], if remarks.is_empty() { 520.0 } else { 460.0 });
        let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
        let scale = (to_figure(room).width() / page.size.width).min(f64::from(height) / page.size.height);
        let (on_screen, mut paper) = (Placement::new(to_figure(room).origin(), scale), Figure::default());
        paper.rect(page.size.to_rect(), 0.0, Ink::WHITE.edged(Ink::Unknown, 2.0 / scale));
        for (figure, place) in [(paper, Default::default())].iter().chain(&page.figures) {
            paint::paint_in_theme(ui, room, figure, Placement(on_screen.0 * *place), theme, &mut self.textures);
        }
        if !remarks.is_empty() {
            widgets::note(ui, &format!("{}.", capitalised(&crate::text::abridged(&remarks.join("; "), 170))));
        }
    }
}
