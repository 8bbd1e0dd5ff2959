//! The slim bar that moving the mouse brings up while presenting, for trying things on the board.

use super::ClickerCommand;
use crate::app::frame::FrameContext;
use crate::app::game_line::GameLine;
use crate::app::lesson::LessonCommand;
use crate::app::toolbar;
use crate::app::top_bar;
use crate::figure::Ink;
use crate::kit::Mode;
use crate::kit::ViewKind;
use crate::lesson::LessonPosition;
use crate::session::colouring;
use crate::session::{Action, Computer, Player, Skill};
use crate::widgets;
use crate::widgets::style::{CONTROL_HEIGHT, colour};
use egui::{Align, Layout, Rect, Ui, vec2};

/// Returns whether the pointer is on the bar.
pub fn show(ui: &mut Ui, screen: Rect, game_line: &mut GameLine, frame: &mut FrameContext) -> bool {
    let bar = screen.with_min_y(screen.bottom() - CONTROL_HEIGHT - 12.0);
    let area = egui::Area::new(egui::Id::unique("presenting bar")).fixed_pos(bar.min).fade_in(false).constrain(false);
    area.show(ui.ctx(), |ui| {
        ui.set_min_size(bar.size());
        ui.painter().rect_filled(bar, 0.0, colour(ui, Ink::Panel));
        ui.painter().hline(bar.x_range(), bar.top(), (1.0, colour(ui, Ink::Line)));
        let row = bar.shrink2(vec2(8.0, 6.0));
        let left = widgets::within(ui, "presenting controls", row, Layout::right_to_left(Align::Center), |ui| {
            controls(ui, frame);
            ui.min_rect().left()
        });
        if frame.session().is_some() {
            game_line.show(ui, row.with_max_x((left - 8.0).min(row.left() + 640.0)), frame);
        }
    });
    ui.input(|input| input.pointer.hover_pos()).is_some_and(|pointer| bar.contains(pointer))
}

fn controls(ui: &mut Ui, frame: &mut FrameContext) {
    ui.spacing_mut().item_spacing.x = 6.0;
    if widgets::button(ui, "Leave").clicked() {
        frame.command(ClickerCommand::Leave);
    }
    let more = widgets::button(ui, "More ▾");
    widgets::menu_of(&more, |ui| more_menu(ui, frame));
    if let Some(open_lesson) = frame.workspace.open_lesson_on_show() {
        let (place, count) = (open_lesson.place(), open_lesson.lesson().scenes.len());
        // Scenes are listed by number only, because the audience sees this menu too.
        widgets::menu(ui, &format!("Scene {} of {count}", place.scene + 1), |ui| {
            ui.set_width(120.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            egui::ScrollArea::vertical().max_height(520.0).show(ui, |ui| {
                if let Some(scene) = (0..count)
                    .filter(|&scene| {
                        widgets::list_row(ui, None, &format!("Scene {}", scene + 1), scene == place.scene).clicked()
                    })
                    .last()
                {
                    frame.command(LessonCommand::GoTo(LessonPosition { scene, click: 0 }));
                }
            });
        });
        if widgets::button(ui, "Restore (R)").clicked() {
            frame.command(ClickerCommand::Restore);
        }
    }
    if frame.session().is_some() {
        top_bar::levels(ui, frame);
        let guessing = frame.game_state().mode() == Mode::Guess;
        let button = if guessing { widgets::main_button(ui, "Guess") } else { widgets::button(ui, "Guess") };
        if button.clicked() {
            frame.act(Action::SetMode(if guessing { Mode::Play } else { Mode::Guess }));
        }
    }
}

/// The ways to look into the position on the board, which may be a "what if".
fn exploring(ui: &mut Ui, frame: &mut FrameContext) {
    let state = frame.game_state();
    if colouring::can_step(frame.renderer) && widgets::menu_row(ui, "Colour step by step").clicked() {
        frame.act(Action::SetStep(Some(0)));
    }
    let is_graph = state.view_kind() == ViewKind::Graph;
    if widgets::list_row(ui, None, "Graph of all positions", is_graph).clicked() {
        frame.act(Action::SetView(if is_graph { ViewKind::Board } else { ViewKind::Graph }));
    }
    if frame.visible().outcome(state.game()).done().is_some() && widgets::menu_row(ui, "Why?").clicked() {
        toolbar::ask_why(frame);
    }
    toolbar::explanation_rows(ui, frame);
    ui.separator();
}

fn more_menu(ui: &mut Ui, frame: &mut FrameContext) {
    ui.set_width(240.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    if frame.session().is_some() {
        let (state, computer) = (frame.game_state(), Computer { skill: Skill::Perfect, seat: Player::Second });
        exploring(ui, frame);
        if widgets::list_row(ui, None, "The class plays the computer", state.computer().is_some()).clicked() {
            frame.act(Action::SetOpponent(state.computer().is_none().then_some(computer)));
        }
        if widgets::list_row(ui, None, "Edit the position", state.mode() == Mode::Edit).clicked() {
            frame.act(Action::SetMode(if state.mode() == Mode::Edit { Mode::Play } else { Mode::Edit }));
        }
    }
    if widgets::list_row(ui, None, "Presenter's window", false).clicked() {
        frame.command(ClickerCommand::PresentersWindow);
    }
    if widgets::list_row(ui, None, "Dark or light theme", false).clicked() {
        frame.command(crate::app::commands::Command::ToggleTheme);
    }
}
