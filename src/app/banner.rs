//! The banner, a card for progress, refusals and notices. It floats, so the layout never shifts.

use super::commands::Command;
use super::frame::FrameContext;
use super::lesson::{LessonCommand, OfferAnswer};
use crate::figure::{Ink, TextStyle};
use crate::solver::{Budget, Game, Stop};
use crate::text::{abridged, capitalised};
use crate::widgets;
use egui::{Align2, Rect, Ui, vec2};
use std::time::Duration;

/// Work that is done sooner than this is not worth a progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(200);
/// The window offers no more memory than this; the command line's `--memory` can.
const MOST_MEMORY: u64 = 8 << 30;
const MOST_TIMES_THE_WORK: u64 = 64;

#[derive(Default)]
pub struct Banner {
    notice: Option<String>,
    /// The refusal that the user dismissed, and the game it was for.
    dismissed: Option<(Stop, Game)>,
}

impl Banner {
    pub fn tell(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    /// Says what was read from the game's graph files, if it has any.
    pub fn tell_what_was_read(&mut self, game: &Game) {
        let reports = crate::catalog::file_reports(game);
        if !reports.is_empty() {
            self.tell(format!("Read {}.", reports.join(". Read ")));
        }
    }

    pub fn dismiss(&mut self) {
        self.notice = None;
    }

    /// `offer` describes the unsaved work that another window left, if there is any.
    pub(super) fn show(&mut self, ui: &Ui, row: Rect, offer: Option<&str>, frame: &mut FrameContext) {
        let answers = frame.renderer.answers;
        // A lesson's slides are solved in advance, and the user is not told about that work.
        let is_own_work = frame.workspace.open_lesson_on_show().is_none_or(|open_lesson| open_lesson.is_what_if());
        let progress = if is_own_work { answers.progress() } else { None };
        if progress.is_some() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        let width = (row.width() - 56.0).min(720.0);
        let card = |add: &mut dyn FnMut(&mut Ui)| {
            let area = egui::Area::new(egui::Id::unique("banner"))
                .pivot(Align2::CENTER_BOTTOM)
                .fixed_pos(row.center_bottom() - vec2(0.0, 1.0));
            area.show(ui.ctx(), |ui| {
                egui::Frame::popup(ui.style()).inner_margin(egui::Margin::symmetric(12, 4)).show(ui, |ui| {
                    let layout = egui::Layout::right_to_left(egui::Align::Center);
                    ui.allocate_ui_with_layout(vec2(width, 32.0), layout, add)
                })
            });
        };
        let say = |ui: &mut Ui, text: &str| {
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
                widgets::label(ui, text, TextStyle::body())
            });
        };
        if let Some(progress) = progress.filter(|progress| progress.running_for >= PROGRESS_DELAY) {
            card(&mut |ui| {
                let is_escaped = ui.input(|input| input.key_pressed(egui::Key::Escape) && !input.pointer.any_down());
                if widgets::button(ui, "Cancel").clicked() || is_escaped {
                    frame.command(Command::Cancel);
                }
                if let Some(done) = progress.fraction {
                    let bar = egui::ProgressBar::new(done).desired_width(width * 0.45).desired_height(8.0);
                    ui.add(bar.fill(crate::widgets::style::colour(ui, Ink::Indigo))).accessible_name("Progress");
                }
                say(ui, &format!("Solving… {} s", progress.running_for.as_secs()));
            });
        } else if let Some(stop) = answers.refusal()
            && is_own_work
            && self.notice.is_none()
            && self.dismissed != Some((stop.clone(), frame.game_state().game().clone()))
        {
            card(&mut |ui| {
                if widgets::button(ui, "OK").clicked() {
                    self.dismissed = Some((stop.clone(), frame.game_state().game().clone()));
                }
                if let Some((offer, budget)) = retry_offer(&stop, answers.budget(), answers.least_needed())
                    && widgets::button(ui, &offer).clicked()
                {
                    frame.command(Command::Retry(budget));
                }
                say(ui, &format!("{}.", capitalised(&stop.to_string())));
            });
        } else if let Some(notice) = self.notice.clone() {
            card(&mut |ui| {
                if widgets::button(ui, "OK").clicked() {
                    self.notice = None;
                }
                say(ui, &notice);
            });
        } else if let Some(work) = offer {
            card(&mut |ui| {
                for (name, answer) in
                    [("Later", OfferAnswer::Later), ("Discard", OfferAnswer::Discard), ("Open it", OfferAnswer::Open)]
                {
                    if widgets::button(ui, name).clicked() {
                        frame.command(LessonCommand::AnswerOffer(answer));
                    }
                }
                say(ui, &format!("Another window left work: {}.", abridged(work, 80)));
            });
        }
    }
}

/// The label of a button that retries after a refusal, and the budget to retry with. There is none if the work is
/// known to need more than the window can offer.
fn retry_offer(stop: &Stop, budget: Budget, needed: Budget) -> Option<(String, Budget)> {
    match *stop {
        Stop::Memory(limit) => {
            let memory = needed.memory.checked_next_power_of_two()?.max(limit.saturating_mul(2));
            (memory <= MOST_MEMORY).then(|| (format!("Allow {} MiB", memory >> 20), Budget { memory, ..budget }))
        }
        Stop::Work(limit) => {
            let times = (needed.work / limit.max(1)).saturating_add(1).max(4);
            (times <= MOST_TIMES_THE_WORK).then(|| {
                (format!("Allow {times} times as much"), Budget { work: limit.saturating_mul(times), ..budget })
            })
        }
        Stop::Cancelled => Some(("Solve".into(), budget)),
        Stop::Failed | Stop::Limit(_) | Stop::Cycle | Stop::Mistake(_) => None,
    }
}
