//! A second window for the presenter alone: the notes, the answer, and what comes next.

use super::{ClickerCommand, Presentation, read_clicker};
use crate::app::frame::FrameContext;
use crate::app::lesson::LessonCommand;
use crate::app::slide_view;
use crate::figure::{Ink, TextStyle};
use crate::lesson::LessonPosition;
use crate::lesson::OpenLesson;
use crate::session::narration;
use crate::widgets;
use crate::widgets::style::colour;
use egui::{Align, Context, Layout, Ui, ViewportBuilder, ViewportId, vec2};

pub fn show_presenters_window(context: &Context, presentation: &Presentation, frame: &mut FrameContext) {
    if !presentation.presenters_window {
        return;
    }
    let position = presentation.other_screen.map(|corner| corner + vec2(40.0, 40.0));
    let window = ViewportBuilder { position, ..Default::default() }
        .with_title("nochance: for the presenter")
        .with_inner_size([860.0, 540.0])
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

/// The time of day, and the minutes since the lecture began.
fn show_clock(ui: &mut Ui, presentation: &Presentation, frame: &mut FrameContext) {
    let minutes = presentation.began_at.map_or(0.0, |began| (ui.input(|input| input.time) - began) / 60.0);
    ui.horizontal(|ui| {
        widgets::label(ui, chrono::Local::now().format("%H:%M").to_string(), TextStyle::new(24.0, Ink::Text).bold());
        widgets::label(ui, format!("{} min so far", minutes.floor()), TextStyle::new(16.0, Ink::Quiet));
        if widgets::button(ui, "Restart").clicked() {
            frame.command(ClickerCommand::RestartClock);
        }
    });
    ui.ctx().request_repaint_after_for(std::time::Duration::from_secs(5), ViewportId::ROOT);
}

/// Only here do the scenes have their titles, which might give answers away.
fn jump_menu(ui: &mut Ui, open_lesson: &OpenLesson, frame: &mut FrameContext) {
    widgets::menu(ui, "Jump to a scene", |ui| {
        ui.set_width(300.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
            for (scene, title) in open_lesson.lesson().scenes.iter().map(|scene| scene.name()).enumerate() {
                let title = format!("{}. {}", scene + 1, title.replace('\n', " "));
                if widgets::list_row(ui, None, &title, scene == open_lesson.place().scene).clicked() {
                    frame.command(LessonCommand::GoTo(LessonPosition { scene, click: 0 }));
                }
            }
        });
    });
}

fn show_now(ui: &mut Ui, presentation: &Presentation, frame: &mut FrameContext) {
    show_clock(ui, presentation, frame);
    if presentation.blank {
        widgets::label(ui, "The screen is blank. A click wakes it.", TextStyle::new(16.0, Ink::Blunder).bold());
    }
    if let Some(open_lesson) = frame.workspace.open_lesson_on_show()
        && let Some(scene) = open_lesson.scene()
    {
        jump_menu(ui, open_lesson, frame);
        let (place, count) = (open_lesson.place(), open_lesson.lesson().scenes.len());
        section(
            ui,
            &format!("Scene {} of {count}, click {} of {}", place.scene + 1, place.click, scene.steps.len()),
            &scene.name(),
        );
        widgets::label(ui, "Notes", TextStyle::quiet().bold());
        widgets::prose(
            ui,
            if scene.notes.is_empty() { "None." } else { &scene.notes },
            TextStyle::new(16.0, Ink::Text),
        );
        ui.add_space(12.0);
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
