//! The side panels of Nim and its variants, which choose the rules and set the heaps.

use super::fibonacci::rules::{Fibonacci, LimitedHeap};
use super::moore::rules::Moore;
use super::rules::Nim;
use crate::kit::controls::heaps;
use crate::kit::{Intent, View};
use crate::solver::Part;
use crate::text::{LARGEST, LONGEST_LIST};
use crate::widgets;
use crate::widgets::fields::stepper;
use egui::Ui;

fn choose_variant(ui: &mut Ui, title: &str, heaps: &[u64]) -> Option<Intent> {
    let titles = [super::ENTRY.title, super::moore::ENTRY.title, super::fibonacci::ENTRY.title];
    let part = match widgets::choice(ui, "Rules", &titles, titles.iter().position(|known| *known == title)?)? {
        0 => Part::new(Nim, heaps.to_vec()),
        1 => Part::new(Moore(2), heaps.to_vec()),
        _ => Part::new(
            Fibonacci,
            LimitedHeap::fresh(heaps.iter().fold(0u64, |total, &heap| (total + heap).min(LARGEST))),
        ),
    };
    Some(Intent::Edit(part, None))
}

pub fn controls(ui: &mut Ui, view: &View<Nim>) -> Option<Intent> {
    choose_variant(ui, super::ENTRY.title, view.at)
        .or(heaps::count(ui, view.editing(), view.at, "Heaps").and_then(view.setting_up()))
}

pub fn moore_controls(ui: &mut Ui, view: &View<Moore>) -> Option<Intent> {
    let variant = choose_variant(ui, super::moore::ENTRY.title, view.at);
    let most = stepper(ui, "Heaps in one move", view.rules.0, 1..=LONGEST_LIST as u64);
    let rules = most.map(|most| Intent::Edit(Part::new(Moore(most), view.at.clone()), None));
    variant.or(rules).or(heaps::count(ui, view.editing(), view.at, "Heaps").and_then(view.setting_up()))
}

pub fn fibonacci_controls(ui: &mut Ui, view: &View<Fibonacci>) -> Option<Intent> {
    let variant = choose_variant(ui, super::fibonacci::ENTRY.title, &[view.at.size]);
    variant.or(stepper(ui, "Heap at the start", view.sized_for.size, 0..=LARGEST)
        .map(LimitedHeap::fresh)
        .and_then(view.setting_up()))
}
