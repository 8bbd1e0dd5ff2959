//! A slide, magnified to fill a rectangle, with boards that can be played on.

use super::figure_view::FigureView;
use super::frame::FrameContext;
use crate::figure::Ink;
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

/// Shows the lesson's slide. With no lesson on show, the game's board is laid out as a slide.
pub fn show(ui: &mut Ui, rect: Rect, views: &mut [FigureView], frame: &mut FrameContext) {
    let slide = frame.workspace.slide_on_show(frame.game_state());
    let renderers: Vec<Renderer> = (0..).map_while(|session_index| frame.renderer_at(session_index)).collect();
    let (page, placement) = page_on(rect);
    let composition = slide.compose(&renderers, page);
    ui.painter().rect_filled(rect, 0.0, colour(ui, Ink::Board));
    paint_placed(ui, rect, &composition.words, placement);
    let spoken = || crate::text::joined(composition.words.texts().into_iter().map(|(text, _)| text), " ");
    ui.interact(rect, egui::Id::unique("slide"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    for (session_index, (view, own)) in views.iter_mut().zip(composition.frames).enumerate() {
        frame.select_session(session_index);
        let picture = frame.renderer.boards(own);
        view.show(
            ui,
            placement.to_screen(own.inflate(6.0, 6.0)).intersect(rect),
            placement,
            &format!("Board {}", session_index + 1),
            picture,
            frame,
        );
    }
    frame.select_focused_session();
}

/// Shows a slide that takes no input.
pub fn preview(ui: &Ui, rect: Rect, slide: &Slide, view: &mut FigureView, answers: &Answers) {
    let (page, placement) = page_on(rect);
    ui.painter().rect(rect, 0.0, colour(ui, Ink::Board), (1.0, colour(ui, Ink::Line)), egui::StrokeKind::Outside);
    view.show_still(ui, rect, placement, &slide.figure(page, answers));
}

/// Draws a slide off screen to start its solves, so that showing it later does not wait for the solver.
pub fn solve(slide: &Slide, frame: &FrameContext) {
    slide.figure(slide::page_for((16.0, 10.0).into()).0, frame.renderer.answers);
}

pub fn solve_ahead(frame: &FrameContext) {
    if let Some(open_lesson) = frame.workspace.open_lesson_on_show() {
        for slide in open_lesson.ahead() {
            solve(slide, frame);
        }
    }
}
