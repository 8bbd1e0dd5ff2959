//! The side panel of Kayles and its relatives, which sets the rules, the rows and the digits of an octal code.

use crate::engines::take_and_break::{Code, TakeAndBreak};
use crate::figure::TextStyle;
use crate::kit::controls::heaps;
use crate::kit::{Intent, Notation, View};
use crate::solver::Part;
use crate::widgets;
use egui::{Ui, vec2};

/// How many digits get tick boxes. Later digits can only be typed in the game text.
const MOST_TICKED: usize = 9;
const NO_MOVE: &str = "At least one move must be allowed.";

pub fn controls(ui: &mut Ui, view: &View<TakeAndBreak>) -> Option<Intent> {
    let code = Code::new(view.rules.digits().or(TakeAndBreak::Kayles.digits())?)?;
    let family = [
        TakeAndBreak::Kayles,
        TakeAndBreak::Dawson,
        TakeAndBreak::Octal(code.clone()),
        TakeAndBreak::Grundy,
        TakeAndBreak::Lasker,
    ];
    let chosen = family.iter().position(|rules| rules == view.rules)?;
    let mut rules = widgets::choice(ui, "Rules", &family.each_ref().map(Notation::title), chosen)
        .map(|index| family[index].clone());
    if let TakeAndBreak::Octal(code) = view.rules {
        widgets::popover(&widgets::button(ui, "Change what may be taken…"), "octal code", 272.0, |ui| {
            rules = digit_ticks(ui, code).map(TakeAndBreak::Octal).or(rules.take());
        });
    }
    let rows = heaps::controls(ui, view.editing(), view.sized_for, "Pins at the start", "Rows");
    (rules.is_some() || rows.is_some()).then(|| {
        Intent::Edit(
            Part::new(rules.unwrap_or_else(|| view.rules.clone()), rows.unwrap_or_else(|| view.sized_for.clone())),
            None,
        )
    })
}

fn digit_ticks(ui: &mut Ui, code: &Code) -> Option<Code> {
    const NAME_WIDTH: f32 = 50.0;
    let mut changed = None;
    let mut tick = |ui: &mut Ui, width: f32, taken: usize, bit: u8, text: &str, name: &str| {
        let response = widgets::tick(
            ui,
            vec2(width, 26.0),
            text,
            name,
            code.digits().get(taken).is_some_and(|digit| digit & bit > 0),
        );
        match code.toggled(taken, bit) {
            None => drop(response.on_hover_text(NO_MOVE)),
            Some(toggled) => {
                if response.on_hover_text(name).clicked() {
                    changed = Some(toggled);
                }
            }
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for taken in 1..=code.digits().len().clamp(3, MOST_TICKED) {
            ui.horizontal(|ui| {
                let (_, name) = ui.allocate_space(vec2(NAME_WIDTH, 26.0));
                widgets::write(ui, name, &format!("Take {taken}"), TextStyle::body());
                let width = (ui.available_width() - 8.0) / 3.0;
                for ((bit, place), text) in Code::BITS.into_iter().zip(["whole", "end", "middle"]) {
                    tick(ui, width, taken, bit, text, &format!("Allow taking {taken} {place}"));
                }
            });
        }
        tick(ui, ui.available_width(), 0, 4, "Split a row, taking none", "Allow splitting a row");
    });
    changed
}
