//! A second window for the presenter alone: the notes, the answer, and what comes next.

use super::{ClickerCommand, Presentation, read_clicker};
use crate::app::frame::FrameContext;
use crate::app::slide_view;
use crate::figure::{Ink, TextStyle};
use crate::lesson::OpenLesson;
use crate::session::narration;
use crate::widgets;
use crate::widgets::style::colour;
use egui::{Align, Context, Layout, Ui, ViewportBuilder, ViewportId, vec2};

pub fn show_presenters_window(context: &Context, presentation: &Presentation, frame: &mut FrameContext) {
    if !presentation.presenters_window {
        return;
    }
    let window = ViewportBuilder::default()
        .with_title("nochance: for the presenter")
        .with_inner_size([860.0, 480.0])
        .with_min_inner_size([560.0, 360.0]);
    context.show_viewport_immediate(ViewportId::from_hash_of("presenter"), window, |ui, class| {
        if class == egui::ViewportClass::EmbeddedWindow {
            ui.set_min_size(vec2(640.0, 360.0));
        } else {
            read_clicker(ui, presentation, frame);
            if ui.input(|input| input.viewport().close_requested()) {
                frame.command(ClickerCommand::PresentersWindow);
            }
        }
        ui.painter().rect_filled(ui.max_rect(), 0.0, colour(ui, Ink::Panel));
        let (now, next) = ui.max_rect().shrink(16.0).split_left_right_at_fraction(0.5);
        widgets::within(ui, "now", now.with_max_x(now.right() - 16.0), Layout::top_down(Align::Min), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| show_now(ui, presentation, frame))
        });
        if let Some(open_lesson) = frame.workspace.open_lesson_on_show() {
            widgets::within(ui, "next", next, Layout::top_down(Align::Min), |ui| {
                show_next(ui, open_lesson, presentation, frame)
            });
        }
    });
}

fn section(ui: &mut Ui, title: &str, text: &str) {
    widgets::label(ui, title, TextStyle::quiet().bold());
    widgets::label(ui, text, TextStyle::new(16.0, Ink::Text));
    ui.add_space(12.0);
}

fn show_now(ui: &mut Ui, presentation: &Presentation, frame: &FrameContext) {
    if presentation.blank {
        widgets::label(ui, "The screen is blank. A click wakes it.", TextStyle::new(16.0, Ink::Blunder).bold());
    }
    if let Some(open_lesson) = frame.workspace.open_lesson_on_show()
        && let Some(scene) = open_lesson.scene()
    {
        let (place, count) = (open_lesson.place(), open_lesson.lesson().scenes.len());
        section(
            ui,
            &format!("Scene {} of {count}, click {} of {}", place.scene + 1, place.click, scene.steps.len()),
            &scene.name(),
        );
        section(ui, "Notes", if scene.notes.is_empty() { "None." } else { &scene.notes });
    }
    for renderer in (0..).map_while(|session_index| frame.renderer_at(session_index)) {
        let (state, game) = (renderer.state, crate::catalog::position_name(renderer.state.game()));
        section(
            ui,
            &format!("The answer for {game}"),
            &narration::headline(state, state.visible(renderer.answers).revealing()),
        );
    }
}

fn show_next(ui: &mut Ui, open_lesson: &OpenLesson, presentation: &Presentation, frame: &FrameContext) {
    let (Some(next), Some(_)) = (open_lesson.ahead().first(), open_lesson.next_place()) else {
        section(ui, "Next click", "This is the last.");
        return;
    };
    widgets::label(ui, "Next click", TextStyle::quiet().bold());
    let width = ui.available_width().min((ui.available_height() - 70.0) * 4.0 / 3.0);
    let (_, rect) = ui.allocate_space(vec2(width, width * 0.75));
    slide_view::preview(ui, rect, next, &mut presentation.next_slide.borrow_mut(), frame.renderer.answers);
    ui.add_space(12.0);
    section(
        ui,
        "Next scene",
        &open_lesson.next_scene().map_or("This is the last.".into(), |scene| open_lesson.lesson().scenes[scene].name()),
    );
}
