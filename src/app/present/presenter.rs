//! A second window for the presenter alone: the notes, the answer, and what comes next.

use super::{Clicker, Room, read_clicker};
use crate::app::frame::Frame;
use crate::app::slide_view;
use crate::figure::{Ink, Type};
use crate::lesson::Talk;
use crate::session::narration;
use crate::widgets;
use crate::widgets::style::colour;
use egui::{Align, Context, Layout, Ui, ViewportBuilder, ViewportId, vec2};

pub fn show_presenters_window(context: &Context, room: &Room, frame: &mut Frame) {
    if !room.presenters_window {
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
            read_clicker(ui, room, frame);
            if ui.input(|input| input.viewport().close_requested()) {
                frame.command(Clicker::PresentersWindow);
            }
        }
        ui.painter().rect_filled(ui.max_rect(), 0.0, colour(ui, Ink::Panel));
        let (now, next) = ui.max_rect().shrink(16.0).split_left_right_at_fraction(0.5);
        widgets::within(ui, "now", now.with_max_x(now.right() - 16.0), Layout::top_down(Align::Min), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| show_now(ui, room, frame))
        });
        if let Some(talk) = frame.workspace.talk_on_show() {
            widgets::within(ui, "next", next, Layout::top_down(Align::Min), |ui| show_next(ui, talk, room, frame));
        }
    });
}

fn section(ui: &mut Ui, title: &str, text: &str) {
    widgets::label(ui, title, Type::quiet().bold());
    widgets::label(ui, text, Type::new(16.0, Ink::Text));
    ui.add_space(12.0);
}

fn show_now(ui: &mut Ui, room: &Room, frame: &Frame) {
    if room.blank {
        widgets::label(ui, "The screen is blank. A click wakes it.", Type::new(16.0, Ink::Blunder).bold());
    }
    if let Some((talk, scene)) = frame.workspace.talk_on_show().and_then(|talk| Some((talk, talk.scene()?))) {
        let (place, count) = (talk.place(), talk.lesson().scenes.len());
        section(
            ui,
            &format!("Scene {} of {count}, click {} of {}", place.scene + 1, place.click, scene.steps.len()),
            &scene.name(),
        );
        section(ui, "Notes", if scene.notes.is_empty() { "None." } else { &scene.notes });
    }
    for showing in (0..).map_while(|seat| frame.showing_at(seat)) {
        let (stage, game) = (showing.stage, crate::catalog::position_name(showing.stage.game()));
        section(
            ui,
            &format!("The answer for {game}"),
            &narration::headline(stage, stage.insight(showing.answers).revealing()),
        );
    }
}

fn show_next(ui: &mut Ui, talk: &Talk, room: &Room, frame: &Frame) {
    let Some(next) = talk.ahead().first().filter(|_| talk.next_place().is_some()) else {
        return section(ui, "Next click", "This is the last.");
    };
    widgets::label(ui, "Next click", Type::quiet().bold());
    let width = ui.available_width().min((ui.available_height() - 70.0) * 4.0 / 3.0);
    let (_, rect) = ui.allocate_space(vec2(width, width * 0.75));
    slide_view::preview(ui, rect, next, &mut room.next_slide.borrow_mut(), frame.showing.answers);
    ui.add_space(12.0);
    section(
        ui,
        "Next scene",
        &talk.next_scene().map_or("This is the last.".into(), |scene| talk.lesson().scenes[scene].name()),
    );
}
