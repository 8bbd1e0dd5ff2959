//! Takeaway: players take counters from one heap at a time, and only certain amounts may be taken.

mod board;
#[cfg(feature = "gui")]
mod panel;
pub mod rules;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, Mode, Preset, ViewKind, explanations, tabulated};
use rules::Takeaway;

pub static ENTRY: Entry = Entry {
    title: "Takeaway",
    names: &["takeaway", "take away", "subtraction"],
    group: Group::Heaps,
    text_help: "In brackets come the amounts that may be taken: a list, a range such as 1..6, or squares or primes. Without them, 1 to 4. Then come the heaps.",
    examples: &["takeaway 16", "takeaway(1,3,4) 10", "takeaway(squares) 40", "takeaway(1..6) 3,5,8"],
    axes: &["n"],
    presets,
    icon,
    gestures,
    marks: "The line colours every size of heap.",
    task: "Colour each size of heap on the line. Each box under a penny is a move: give it the colour of the heap that is left.",
    views: &[(ViewKind::Pieces, "Only the pennies"), (ViewKind::Positions, "Only the line")],
    explanations: explanations::<Takeaway>(),
    tabulated: tabulated::<Takeaway>(),
    as_rule_file: |part, _| Some(part.get::<Takeaway>()?.0.0.as_rule_file()),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Takeaway>()
};

fn presets() -> Vec<Preset> {
    vec![
        Preset::new("Sixteen pennies", "takeaway 16"),
        Preset::new("Take 1, 3 or 4", "takeaway(1,3,4) 20"),
        Preset::new("Squares", "takeaway(squares) 40"),
        Preset::new("Primes", "takeaway(primes) 40"),
        Preset::new("Three heaps", "takeaway(1,3,4) 5,8,10"),
    ]
}

fn icon(pen: &mut Pen, ink: Ink) {
    for (shift, y) in [(0.06, -0.28), (-0.06, 0.0), (0.0, 0.28)] {
        pen.rect((shift - 0.4, y - 0.1), (shift + 0.4, y + 0.1), 0.1, ink);
    }
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a penny to take it and those after it.",
        Mode::Edit => "Click the line, or drag the token, to set the heap.",
    }
}
