//! Chomp's side panel, which sets the size of the bar.

use super::rules::{Chomp, LONGEST_SIDE};
use crate::kit::{Intent, View};
use crate::widgets;
use crate::widgets::fields::stepper;
use egui::Ui;

pub fn controls(ui: &mut Ui, view: &View<Chomp>) -> Option<Intent> {
    let mut intent = None;
    widgets::popover(&widgets::button(ui, "Change the size…"), "size of the bar", 240.0, |ui| {
        intent = size(ui, view)
    });
    intent
}

fn size(ui: &mut Ui, view: &View<Chomp>) -> Option<Intent> {
    let bar = if view.editing() { view.at } else { view.sized_for };
    let (rows, columns) = (bar.height(), bar.width());
    let new_rows = stepper(ui, "Rows", rows.into(), 1..=LONGEST_SIDE).map(|rows| bar.resized(rows as u32, columns));
    let new_columns =
        stepper(ui, "Columns", columns.into(), 1..=LONGEST_SIDE).map(|columns| bar.resized(rows, columns as u32));
    view.setting_up()(new_rows.or(new_columns)?)
}
