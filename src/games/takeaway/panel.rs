//! Takeaway's side panel, which sets the heaps and the amounts that may be taken.

use super::rules::Takeaway;
use crate::engines::subtraction::Amounts;
use crate::figure::TextStyle;
use crate::kit::controls::heaps;
use crate::kit::{Intent, View};
use crate::solver::Part;
use crate::text::LARGEST;
use crate::widgets;
use crate::widgets::fields::stepper;
use egui::{Ui, vec2};

const TICKS_PER_ROW: u64 = 8;
const TICK_ROWS: u64 = 2;

pub fn controls(ui: &mut Ui, view: &View<Takeaway>) -> Option<Intent> {
    let (amounts, start) = (&view.rules.0, view.sized_for);
    let heaps = heaps::controls(ui, view.editing(), start, "Heap at the start", "Heaps");
    let mut new_amounts = None;
    widgets::popover(&widgets::button(ui, "Change what may be taken…"), "amounts", 272.0, |ui| {
        let ticked = amount_ticks(ui, amounts);
        let most = amounts.largest().and_then(|most| stepper(ui, "Or all from 1 to", most, 1..=LARGEST));
        new_amounts = ticked.or(most.map(Amounts::up_to));
    });
    if heaps.is_none() && new_amounts.is_none() {
        return None;
    }
    let rules = Takeaway(new_amounts.unwrap_or_else(|| amounts.clone()));
    Some(Intent::Edit(Part::new(rules, heaps.unwrap_or_else(|| start.clone())), None))
}

fn amount_ticks(ui: &mut Ui, amounts: &Amounts) -> Option<Amounts> {
    widgets::label(ui, "Choose the amounts that may be taken", TextStyle::body());
    let width = (ui.available_width() + 4.0) / TICKS_PER_ROW as f32 - 4.0;
    let mut changed = None;
    for row in 0..TICK_ROWS {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for amount in (1..=TICKS_PER_ROW).map(|column| row * TICKS_PER_ROW + column) {
                let name = format!("Allow taking {amount}");
                let response =
                    widgets::tick(ui, vec2(width, 28.0), &amount.to_string(), &name, amounts.contains(amount));
                match amounts.toggled(amount, TICK_ROWS * TICKS_PER_ROW) {
                    None => drop(response.on_hover_text("At least one amount must be allowed.")),
                    toggled if response.clicked() => changed = toggled,
                    Some(_) => {}
                }
            }
        });
    }
    changed
}
