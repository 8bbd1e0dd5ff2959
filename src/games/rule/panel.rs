//! The controls for a rule file: a slider for each param, and fields for the position.

use super::rules::RuleGame;
use crate::kit::{Intent, View};
use crate::solver::Part;
use crate::text::LARGEST;
use crate::widgets::fields::{slider, stepper};
use egui::Ui;

pub fn controls(ui: &mut Ui, view: &View<RuleGame>) -> Option<Intent> {
    let (program, mut intent) = (view.rules.program(), None);
    for ((name, value), &default) in program.axes.constants.iter().zip(&program.defaults) {
        let reach = default.saturating_abs().saturating_mul(2).clamp(10, LARGEST as i64);
        let range = if default > 0 { 1 } else { default.saturating_mul(2).max(-reach) }..=reach;
        let rules = slider(ui, name, *value, range).map(|value| view.rules.with_param(name, value));
        intent = intent.or(rules.map(|rules| Intent::Edit(Part::new(rules, *view.at), None)));
    }
    if let [across, up] = &program.axes.names[..] {
        return intent.or(crate::kit::controls::lattice::looking(ui, view, [across, up]));
    }
    if !view.editing() {
        return intent;
    }
    for (index, name) in program.axes.names.iter().enumerate() {
        let mut at = *view.at;
        let moved = stepper(ui, name, at[index], 0..=LARGEST).map(|number| {
            at[index] = number;
            at
        });
        intent = intent.or(moved.and_then(view.setting_up()));
    }
    intent
}
