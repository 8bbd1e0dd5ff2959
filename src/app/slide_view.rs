//! A slide on the screen, magnified to fill a rectangle, with its boards alive.

use super::frame::Frame;
use super::host::Host;
use crate::figure::{Ink, Item};
use crate::lesson::{Slide, slide};
use crate::session::Renderer;
use crate::solver::Answers;
use crate::widgets::Placement;
use crate::widgets::paint::paint_placed;
use crate::widgets::placement::to_figure;
use crate::widgets::style::colour;
use egui::{Rect, Role, Sense, Ui, WidgetInfo};

/// The page that fills the rectangle, and how it is laid on it.
fn page_on(rect: Rect) -> (crate::figure::Rect, Placement) {
    let screen = to_figure(rect);
    let (page, scale) = slide::page_for(screen.size());
    (page, Placement::new(screen.origin(), scale))
}

/// The lesson's slide, or with no lesson on show the game's board as one.
pub fn show(ui: &mut Ui, rect: Rect, hosts: &mut [Host], frame: &mut Frame) {
    let slide = frame.workspace.slide_on_show(frame.game_state());
    let renderers: Vec<Renderer> = (0..).map_while(|seat| frame.renderer_at(seat)).collect();
    let (page, placement) = page_on(rect);
    let composition = slide.compose(&renderers, page);
    ui.painter().rect_filled(rect, 0.0, colour(ui, Ink::Board));
    paint_placed(ui, rect, &composition.words, placement);
    let spoken = || {
        composition
            .words
            .items
            .iter()
            .filter_map(|item| if let Item::Text { text, .. } = item { Some(text.as_str()) } else { None })
            .collect::<Vec<_>>()
            .join(" ")
    };
    ui.interact(rect, egui::Id::unique("slide"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    for (seat, (host, own)) in hosts.iter_mut().zip(composition.frames).enumerate() {
        frame.sit_at(seat);
        let picture = frame.renderer.boards(own);
        host.show(
            ui,
            placement.to_screen(own.inflate(6.0, 6.0)).intersect(rect),
            placement,
            &format!("Board {}", seat + 1),
            picture,
            frame,
        );
    }
    frame.sit_at_focus();
}

/// A slide only to be looked at.
pub fn preview(ui: &Ui, rect: Rect, slide: &Slide, host: &mut Host, answers: &Answers) {
    let (page, placement) = page_on(rect);
    ui.painter().rect(rect, 0.0, colour(ui, Ink::Board), (1.0, colour(ui, Ink::Line)), egui::StrokeKind::Outside);
    host.show_still(ui, rect, placement, &slide.figure(page, answers));
}

/// PartState a slide unseen asks its questions, so that showing it will not wait for the solver.
pub fn solve(slide: &Slide, frame: &Frame) {
    slide.figure(slide::page_for((16.0, 10.0).into()).0, frame.renderer.answers);
}

pub fn solve_ahead(frame: &Frame) {
    frame
        .workspace
        .open_lesson_on_show()
        .iter()
        .flat_map(|open_lesson| open_lesson.ahead())
        .for_each(|slide| solve(slide, frame));
}
