//! Presenting: the figure on the whole screen, run by a clicker.

mod bar;
mod clicker;
mod presenter;

pub use clicker::{ClickerCommand, read_clicker};
pub use presenter::show_presenters_window;

use super::figure_view::FigureView;
use super::frame::FrameContext;
use super::game_line::GameLine;
use super::slide_view;
use crate::figure::Ink;
use crate::session::{GameState, colouring};
use crate::widgets;
use crate::widgets::style::colour;
use egui::{Color32, CursorIcon, Ui};
use std::cell::RefCell;
use std::sync::mpsc;

/// Seconds that the bar and the pointer stay after the mouse stops.
const LINGER_SECONDS: f64 = 2.5;

#[derive(Default)]
pub struct Presentation {
    pub presenting: bool,
    blank: bool,
    mouse_moved_at: Option<f64>,
    /// Whether the pointer is on the bar, where typing is meant for the game text.
    on_bar: bool,
    presenters_window: bool,
    is_placed: bool,
    /// When the first presentation began, or the presenter last restarted the clock.
    began_at: Option<f64>,
    /// The corner of a screen that the main window is not on, in points.
    pub other_screen: Option<egui::Pos2>,
    next_slide: RefCell<FigureView>,
    /// The game's state when presenting last ended, so that F5 can resume it unchanged.
    left_at: Option<GameState>,
    pub keeps_screen_awake: bool,
    /// The screen stays awake while this is kept.
    awake: Option<mpsc::Sender<()>>,
}

impl Presentation {
    /// Whether the presenter's window should now go to the other screen. Until the show starts, that may be the room's.
    /// It is true once, since asking the system for its screens is too slow for every frame.
    pub fn wants_a_screen(&mut self) -> bool {
        if !self.presenters_window {
            self.other_screen = None;
        }
        let is_due = self.presenters_window && self.presenting;
        !std::mem::replace(&mut self.is_placed, is_due) && is_due
    }

    /// Makes the next F5 present this state as it is, without blanking its colours.
    pub fn resume_at(&mut self, state: &GameState) {
        self.left_at = Some(state.clone());
    }
}

/// Keeps the screen on until the sender is dropped. The request can be slow, so it runs on a thread. A failure is
/// ignored.
fn keep_awake() -> mpsc::Sender<()> {
    let (sender, released) = mpsc::channel();
    std::thread::spawn(move || {
        let _guard = keepawake::Builder::default().display(true).reason("Presenting").app_name("nochance").create();
        let _ = released.recv();
    });
    sender
}

pub fn show(
    ui: &mut Ui,
    presentation: &mut Presentation,
    views: &mut [FigureView],
    game_line: &mut GameLine,
    frame: &mut FrameContext,
) {
    let (screen, now) = (ui.max_rect(), ui.input(|input| input.time));
    if ui.input(|input| input.pointer.delta().length() > 1.0 || input.pointer.any_down()) {
        presentation.mouse_moved_at = Some(now);
    }
    if presentation.blank {
        ui.painter().rect_filled(screen, 0.0, Color32::BLACK);
        ui.ctx().set_cursor_icon(CursorIcon::None);
        if widgets::pressable(ui, screen, egui::Id::unique("blank"), "Wake the screen", None).clicked() {
            frame.command(ClickerCommand::Blank);
        }
        if let Some(open_lesson) = frame.workspace.open_lesson_on_show() {
            slide_view::solve(open_lesson.slide(), frame);
        }
        return;
    }
    let in_use = presentation.mouse_moved_at.is_some()
        && (presentation.on_bar || ui.ctx().any_popup_open() || ui.ctx().text_edit_focused());
    let lingering = presentation.mouse_moved_at.map(|moved| moved + LINGER_SECONDS - now).filter(|&left| left > 0.0);
    if let Some(seconds) = lingering {
        ui.ctx().request_repaint_after_secs(seconds as f32);
    }
    let mouse_is_awake = in_use || lingering.is_some();
    // A resting mouse must not leave a preview on the slide.
    views.iter_mut().for_each(|view| view.ignores_pointer = !mouse_is_awake);
    slide_view::show(ui, screen, views, frame);
    views.iter_mut().for_each(|view| view.ignores_pointer = false);
    draw_progress(ui, screen, frame);
    presentation.on_bar = mouse_is_awake && bar::show(ui, screen, game_line, frame);
    if !presentation.on_bar && !ui.ctx().any_popup_open() {
        ui.ctx().set_cursor_icon(CursorIcon::None);
        if mouse_is_awake && let Some(pointer) = ui.input(|input| input.pointer.hover_pos()) {
            draw_pointer(ui, pointer, true);
        }
    }
}

/// Draws a thin bar that shows how far the scene, or the colouring, has come.
fn draw_progress(ui: &Ui, screen: egui::Rect, frame: &FrameContext) {
    let done = match frame.workspace.open_lesson_on_show() {
        Some(open_lesson) => {
            open_lesson.scene().map(|scene| open_lesson.place().click as f32 / scene.steps.len().max(1) as f32)
        }
        None => frame
            .game_state()
            .step()
            .zip(colouring::total(frame.renderer))
            .map(|(step, total)| step as f32 / total.max(1) as f32),
    };
    let track = screen.with_min_y(screen.bottom() - screen.height() / 140.0);
    if let Some(done) = done {
        ui.painter().rect_filled(track, 0.0, colour(ui, Ink::Track));
        ui.painter().rect_filled(
            track.with_max_x(track.left() + track.width() * done.min(1.0)),
            0.0,
            colour(ui, Ink::Indigo),
        );
    }
}

/// Draws a pointer. While presenting, it is large enough for the back row to see.
pub fn draw_pointer(ui: &Ui, tip: egui::Pos2, is_presenting: bool) {
    let size = if is_presenting { ui.max_rect().height() / 18.0 } else { 24.0 };
    let mut figure = crate::figure::Figure::default();
    for style in [Ink::Board.edged(Ink::Board, 0.12), Ink::Indigo.into()] {
        figure
            .pen((f64::from(tip.x), f64::from(tip.y)).into(), size.into())
            .polygon(&[(0.0, 0.0), (0.62, 0.58), (0.0, 0.85)], style)
            .polygon(&[(0.18, 0.6), (0.34, 0.53), (0.54, 0.98), (0.38, 1.05)], style);
    }
    crate::widgets::paint::paint_on_top(ui, &figure, crate::widgets::Placement::default());
}
