//! The picture in the export dialog of what the file will hold.

use crate::export::{Export, ExportError};
use crate::figure::{Figure, Ink};
use crate::solver::Answers;
use crate::text::capitalised;
use crate::widgets::placement::to_figure;
use crate::widgets::textures::Textures;
use crate::widgets::{self, Placement, paint};
use egui::{Role, Sense, Ui, WidgetInfo, vec2};

#[derive(Default)]
pub struct Preview {
    textures: Textures,
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, export: Result<Export, ExportError>, answers: &Answers) {
        let (page, theme) = match export.and_then(|export| Ok((export.preview(answers)?, export.theme))) {
            Ok(page) => page,
            Err(cause) => return widgets::note(ui, &format!("{}.", capitalised(&cause.to_string()))),
        };
        let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), 500.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
        let room = to_figure(room);
        let scale = (room.width() / page.view.width()).min(room.height() / page.view.height());
        let placement = Placement::new(room.center() - page.view.center().to_vec2() * scale, scale);
        let mut figure = Figure::default();
        figure.rect(page.view, 0.0, Ink::Board.edged(Ink::Unknown, 2.0 / scale));
        figure.items.extend(page.figure.items);
        paint::paint_in_theme(ui, placement.to_screen(page.view), &figure, placement, theme, &mut self.textures);
    }
}
