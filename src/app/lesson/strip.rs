//! The strip of scenes along the bottom, while a lesson is open.

use super::reordering::List;
use super::reordering::dropped_on;
use super::{LessonCommand, Lessons};
use crate::app::frame::FrameContext;
use crate::figure::{Ink, TextStyle};
use crate::lesson::Slide;
use crate::lesson::file::Scene;
use crate::lesson::step::Step;
use crate::lesson::{LessonEdit, LessonPosition, OpenLesson, bundled};
use crate::text::abridged;
use crate::widgets;
use crate::widgets::RightRow;
use crate::widgets::style::{CONTROL_HEIGHT, colour};
use egui::{Align, Layout, Rect, ScrollArea, Ui, vec2};

pub fn show_strip(ui: &mut Ui, area: Rect, lessons: &Lessons, frame: &mut FrameContext) {
    let Some(open_lesson) = frame.workspace.open_lesson() else { return };
    let adding = RightRow::new(ui, "adding scenes", area.shrink2(vec2(12.0, (area.height() - CONTROL_HEIGHT) / 2.0)));
    scenes(ui, adding.rest(), area.bottom(), open_lesson, lessons, frame);
    adding.show(ui, |ui| {
        if frame.workspace.open_lesson_on_show().is_none() {
            if widgets::button(ui, "Add this view").clicked() {
                frame.command(LessonCommand::AddView);
            }
            let steps = open_lesson.scene().map_or(0, |scene| scene.steps.len());
            let record = if open_lesson.is_recording() {
                widgets::main_button(ui, &format!("Stop recording ({steps})"))
            } else {
                widgets::button(ui, "Record")
            };
            if record.on_hover_text("Adds this view, and takes down what you then do as its steps").clicked() {
                frame.command(LessonCommand::Record(!open_lesson.is_recording()));
            }
        }
        widgets::menu(ui, "Add", |ui| adding_menu(ui, lessons, frame));
    });
}

/// The row's scroll bar may reach down to `bottom`.
fn scenes(ui: &mut Ui, row: Rect, bottom: f32, open_lesson: &OpenLesson, lessons: &Lessons, frame: &mut FrameContext) {
    if open_lesson.lesson().scenes.is_empty() {
        widgets::write(ui, row, "The lesson's scenes will be listed here.", TextStyle::body().inked(Ink::Quiet));
        return;
    }
    widgets::within(ui, "scenes", row.with_max_y(bottom), Layout::top_down(Align::Min), |ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal()
            .animated(false)
            .show(ui, |ui| ui.horizontal(|ui| chips(ui, open_lesson, lessons, frame)));
    });
}

fn chips(ui: &mut Ui, open_lesson: &OpenLesson, lessons: &Lessons, frame: &mut FrameContext) {
    let current = open_lesson.place().scene;
    let moved =
        widgets::has_changed(ui, "scene in view", (current, open_lesson.lesson().scenes.len(), lessons.shows_private));
    ui.spacing_mut().item_spacing.x = 6.0;
    for (index, scene) in open_lesson.lesson().scenes.iter().enumerate() {
        let title = if lessons.shows_private || index == current {
            format!("  {}", abridged(&scene.name(), 22))
        } else {
            String::new()
        };
        let (text, name) = (format!("{}{title}", index + 1), format!("Scene {}", index + 1));
        let response = widgets::next_pressable(
            ui,
            vec2(TextStyle::body().width(&text) as f32 + 24.0, CONTROL_HEIGHT),
            &name,
            Some(index == current),
        );
        let (fill, ink) = if scene.has_mistake() {
            (Ink::BlunderTint, Ink::Blunder)
        } else if index == current && frame.workspace.open_lesson_on_show().is_some() {
            (Ink::IndigoTint, Ink::Indigo)
        } else {
            (Ink::Card, Ink::Text)
        };
        widgets::card_background(ui, response.rect, fill, if response.hovered() { Ink::Indigo } else { Ink::Line });
        if index == current {
            ui.painter().rect_stroke(response.rect, 8.0, (2.0, colour(ui, Ink::Indigo)), egui::StrokeKind::Inside);
            if moved {
                response.scroll_to_me(Some(Align::Center));
            }
        }
        widgets::write(ui, response.rect, &text, TextStyle::body().inked(ink).centred());
        if lessons.shows_private
            && let Some(from) = dropped_on(ui, &response, List::Scenes, index)
        {
            frame.command(LessonCommand::Edit(LessonEdit::Move(from, index)));
        }
        if response.clicked() {
            frame.command(LessonCommand::GoTo(if index == current {
                open_lesson.place()
            } else {
                LessonPosition { scene: index, click: 0 }
            }));
        }
    }
}

fn adding_menu(ui: &mut Ui, lessons: &Lessons, frame: &mut FrameContext) {
    ui.set_width(270.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    if widgets::menu_row(ui, "A scene of text").clicked() {
        frame.command(LessonCommand::AddScene(Scene::new("A title", &Step::default(), true).into()));
    }
    let state = frame.game_state();
    let title = Slide::titled_after(state).title;
    if widgets::menu_row(ui, &format!("{title}, with its rules")).clicked() {
        let hidden = crate::session::GameState::hidden(state.game().clone());
        let shown =
            Step { drawing: Step::capturing(state).drawing.filter(|_| state.shown() == 0), ..Step::capturing(&hidden) };
        frame.command(LessonCommand::AddScene(
            Scene::new(&title, &Step { caption: Some("{rules}".into()), ..shown }, true).into(),
        ));
    }
    if let Some(copied) = &lessons.copied
        && widgets::menu_row(ui, "Paste the copied scene").clicked()
    {
        frame.command(LessonCommand::Paste(copied.clone()));
    }
    ui.add_space(8.0);
    widgets::label(ui, "Borrow a scene from", TextStyle::quiet().bold());
    for (title, lesson) in bundled::all() {
        let row = widgets::menu_row(ui, &format!("{title} ▸"));
        egui::containers::menu::SubMenu::new().show(ui, &row, |ui| {
            ui.set_width(230.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            for scene in &lesson.scenes {
                if widgets::menu_row(ui, &scene.name()).clicked() {
                    frame.command(LessonCommand::Edit(LessonEdit::Insert(vec![scene.clone()])));
                }
            }
        });
    }
}
