//! The controls of any lattice: a value to pick out, and the place of the token.

use crate::kit::lattice::{self, Latticed};
use crate::kit::{Intent, Level, View, ViewState};
use crate::solver::{Part, RulesExt};
use crate::text::{LARGEST, Reader};
use crate::widgets::fields::{entry, stepper};
use egui::Ui;
use std::ops::Range;

pub fn read_point(text: &str) -> Result<[u64; 2], String> {
    let mut reader = Reader::new(text);
    let numbers = reader.numbers("a pile size").map_err(|error| error.cause)?;
    let point = <[u64; 2]>::try_from(numbers).map_err(|_| "a position has two numbers: x, then y")?;
    reader.peek().map_or(Ok(point), |_| Err(reader.expected("nothing more").cause))
}

/// Shows the controls that every lattice has. The steppers for the two numbers appear only in Edit.
pub fn looking<R: Latticed>(ui: &mut Ui, view: &View<R>, names: [&str; 2]) -> Option<Intent> {
    let view_state = view.view_state;
    let picked = if view.visible.level() == Level::Values {
        stepper(ui, "Highlight the value", view_state.picked.unwrap_or(0), 0..=LARGEST)
    } else {
        None
    };
    let picked = picked
        .map(|value| Intent::Look(ViewState { picked: (value > 0).then_some(value), ..view_state.clone() }.into()));
    if !view.editing() {
        return picked;
    }
    let point = entry(ui, "Token at", &names.join(", ").to_lowercase(), read_point);
    let [x, y] = view.rules.point(view.at);
    let new_x = stepper(ui, names[0], x, 0..=LARGEST).map(|x| [x, y]);
    let new_y = stepper(ui, names[1], y, 0..=LARGEST).map(|y| [x, y]);
    let moved = point.or(new_x).or(new_y).and_then(|piles| view.rules.at_point(piles));
    let view_state = point.map_or_else(|| view_state.refitted(), |point| lattice::go_to(view_state, point));
    picked.or(moved.map(|at| Intent::Edit(Part::new(view.rules.clone(), at), Some(view_state.into()))))
}

/// Reads `10..50`, `10 to 50` or `10-50`, or `50` for all up to it.
pub fn read_range(text: &str) -> Result<Range<u64>, String> {
    let number = |text: &str| {
        let mut reader = Reader::new(text);
        reader.number("a number").ok().filter(|_| reader.peek().is_none())
    };
    let (first, last) =
        ["..", "to", "-", "–"].into_iter().find_map(|sign| text.split_once(sign)).unwrap_or(("0", text));
    match (number(first), number(last)) {
        (Some(first), Some(last)) if first <= last => Ok(first..last + 1),
        _ => Err("write the first and the last number, as in 0..100".into()),
    }
}
