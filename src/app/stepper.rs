//! The controls for colouring step by step, by hand or automatically.

use super::commands::Command;
use super::frame::FrameContext;
use crate::figure::{Ink, TextStyle};
use crate::kit::Level;
use crate::lesson::Workspace;
use crate::session::{Action, Renderer, colouring};
use crate::solver::Answers;
use crate::widgets;
use crate::widgets::style::CONTROL_HEIGHT;
use egui::{Align, Context, Layout, Rect, Ui, vec2};

const SECONDS_PER_STEP: f64 = 0.9;
const SPEEDS: [(f64, &str); 4] = [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];

pub struct Stepper {
    pub speed: f64,
    /// The time of the last automatic step, or `None` while stopped.
    stepped_at: Option<f64>,
}

impl Default for Stepper {
    fn default() -> Self {
        Self { speed: 1.0, stepped_at: None }
    }
}

impl Stepper {
    pub fn start(&mut self, context: &Context) {
        self.stepped_at = Some(context.input(|input| input.time));
    }

    pub fn stop(&mut self) {
        self.stepped_at = None;
    }

    /// Takes a step when one is due, and returns whether it did.
    pub fn tick(&mut self, context: &Context, workspace: &mut Workspace, answers: &Answers) -> bool {
        let (Some(stepped_at), Some(session)) = (self.stepped_at, workspace.live_sessions_mut().first_mut()) else {
            return false;
        };
        let now = context.input(|input| input.time);
        let wait = stepped_at + SECONDS_PER_STEP / self.speed - now;
        if wait > 0.0 {
            context.request_repaint_after_secs(wait as f32);
            return false;
        }
        let renderer = Renderer::of(session.game_state(), answers, false);
        if let Some(step) = colouring::forward(renderer) {
            session.apply(step);
        }
        self.stepped_at = session.game_state().step().map(|_| now);
        true
    }

    pub(super) fn show(&self, ui: &mut Ui, area: Rect, frame: &mut FrameContext) {
        let (renderer, state) = (frame.renderer, frame.game_state());
        let (forward, is_playing) = (colouring::forward(renderer), self.stepped_at.is_some());
        let left = widgets::within(ui, "steps", area, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if widgets::clicked_if_enabled(ui, state.step() > Some(0), |ui| widgets::button(ui, "Back"))
                && let Some(back) = colouring::back(renderer)
            {
                frame.act(back);
            }
            let is_last = matches!(forward, Some(Action::SetStep(None)));
            if widgets::main_button(ui, if is_last { "Finish" } else { "Colour next" }).clicked()
                && let Some(forward) = forward
            {
                frame.act(forward);
            }
            if widgets::button(ui, if is_playing { "Stop" } else { "Run" }).clicked() {
                frame.command(Command::AutoStep(!is_playing));
            }
            let current = SPEEDS.iter().position(|(speed, _)| *speed == self.speed).unwrap_or(0);
            let speed = widgets::next_pressable(ui, vec2(30.0, CONTROL_HEIGHT), "Speed of the run", None)
                .on_hover_text("Speed of the run");
            widgets::write(ui, speed.rect, SPEEDS[current].1, TextStyle::body().bold().inked(Ink::Indigo).centred());
            if speed.clicked() {
                frame.command(Command::Speed(SPEEDS[(current + 1) % SPEEDS.len()].0));
            }
            if widgets::button(ui, "Colour all").clicked() {
                frame.act(Action::SetStep(None));
            }
            ui.min_rect().right()
        });
        let slider = Rect::from_x_y_ranges(left + 8.0..=area.right(), area.y_range());
        if slider.width() >= 90.0 {
            show_slider(ui, slider, frame);
        }
    }
}

fn show_slider(ui: &mut Ui, area: Rect, frame: &mut FrameContext) {
    let (label, rail) = area.shrink2(vec2(0.0, 10.0)).split_top_bottom_at_fraction(0.5);
    let total = match colouring::total(frame.renderer) {
        Some(total) if frame.game_state().level() > Level::Hide => total,
        _ => {
            widgets::write(ui, area, "Step by step", TextStyle::quiet());
            return;
        }
    };
    let mut step = frame.game_state().step().map_or(total, |step| step.min(total));
    widgets::write(ui, label, &format!("step {step} of {total}"), TextStyle::quiet().right());
    if area.width() >= 170.0 {
        widgets::write(ui, label, "Colouring", TextStyle::quiet().bold().inked(Ink::Text));
    }
    if crate::widgets::fields::rail(ui, "Step of the colouring", rail, &mut step, 0..=total) {
        frame.act(Action::SetStep(Some(step)));
    }
}
