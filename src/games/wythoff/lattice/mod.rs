//! Variants of Wythoff's game, in which a token moves towards the corner of the lattice by other rules.

mod board;
pub mod rules;
mod text;

use crate::kit::ViewKind;
use crate::kit::{Entry, Mode, Preset, explanations, tabulated};
use rules::LatticeGame;

pub static ENTRY: Entry = Entry {
    title: "A game on the lattice",
    names: &[
        "lattice",
        "maharaja",
        "euclid",
        "wythoff",
        "puppies",
        "puppies and kittens",
        "wythoff nim",
        "maharaja nim",
    ],
    text_help: "A ray 1,2 takes any multiple of 1 and 2 from the two piles, and a step takes them once. wythoff(2) lets the two takes differ by less than 2.",
    examples: &["wythoff(2) 7,10", "maharaja 7,10", "euclid 7,10", "lattice(ray 1,0; step 1,2) 7,10"],
    axes: &["x", "y"],
    as_rule_file: |part, _| Some(part.get::<rules::LatticeGame>()?.0.as_rule_file()),
    presets,
    icon: super::icon,
    gestures,
    marks: "Each point is a position. A dot is one move from the token.",
    task: "Each cell is a position. Colour them all.",
    views: &[(ViewKind::Table, "Only the table")],
    explanations: explanations::<LatticeGame>(),
    tabulated: tabulated::<LatticeGame>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| super::panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<LatticeGame>()
};

fn presets() -> Vec<Preset> {
    vec![
        Preset::new("Two-heap Nim", "lattice(ray 1,0; ray 0,1) 7,10"),
        Preset::new("A wider diagonal", "wythoff(2) 7,10"),
        Preset::new("Maharaja", "maharaja 9,12"),
        Preset::new("King", "lattice(step 1,0; step 0,1; step 1,1) 7,10"),
        Preset::new("Knight", "lattice(step 1,2; step 2,1) 9,10"),
        Preset::new("Euclid", "euclid 7,18"),
    ]
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a dotted point to move. Scroll to zoom, drag to pan.",
        Mode::Edit => super::gestures(mode),
    }
}
