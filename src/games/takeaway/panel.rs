//! The heap, and the amounts that may be taken.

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

const TICKS_A_ROW: u64 = 8;
const TICK_ROWS: u64 = 2;

pub fn controls(ui: &mut Ui, view: &View<Takeaway>) -> Option<Intent> {
    let (amounts, start) = (&view.rules.0, view.sized_for);
    let heaps = heaps::controls(ui, start, "Heap at the start", "Heaps");
    let most = amounts.largest().and_then(|most| stepper(ui, "Take at most", most, 1..=LARGEST)).map(Amounts::up_to);
    let ticked = ticks(ui, amounts);
    let changed = (heaps, most.or(ticked));
    (changed != (None, None)).then(|| {
        let rules = Takeaway(changed.1.unwrap_or_else(|| amounts.clone()));
        Intent::Edit(Part::new(rules, changed.0.unwrap_or_else(|| start.clone())), None)
    })
}

fn ticks(ui: &mut Ui, amounts: &Amounts) -> Option<Amounts> {
    widgets::label(ui, "Or tick the amounts allowed", TextStyle::body());
    let width = (ui.available_width() + 4.0) / TICKS_A_ROW as f32 - 4.0;
    let mut changed = None;
    for row in 0..TICK_ROWS {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for amount in (1..=TICKS_A_ROW).map(|column| row * TICKS_A_ROW + column) {
                let name = format!("Allow taking {amount}");
                let response =
                    widgets::tick(ui, vec2(width, 28.0), &amount.to_string(), &name, amounts.contains(amount));
                match amounts.toggled(amount, TICK_ROWS * TICKS_A_ROW) {
                    None => drop(response.on_hover_text("At least one amount must be allowed.")),
                    toggled if response.clicked() => changed = toggled,
                    Some(_) => {}
                }
            }
        });
    }
    changed
}
