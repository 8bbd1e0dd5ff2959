//! Kayles and its relatives: players knock pins out of a row, which may split the row in two.

mod board;
#[cfg(feature = "gui")]
mod panel;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use crate::engines::take_and_break::TakeAndBreak;
use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, Mode, Preset, ViewKind, tabulated};

pub static ENTRY: Entry = Entry {
    title: "Kayles",
    names: &["kayles", "dawson", "octal", "grundy", "lasker", "dawson chess", "dawson kayles", "lasker nim"],
    group: Group::Heaps,
    text_help: "The name of the rules, or an octal code in brackets. Then the lengths of the rows.",
    examples: &["kayles 12", "dawson 10", "grundy 10", "octal(0.137) 10", "lasker 2,5,7"],
    axes: &["n"],
    presets,
    icon,
    gestures,
    marks: "A mark under the pins shows what knocking them down leaves.",
    task: "Colour each size on the line. Each box under the pins is a move: give it the colour of what is left. Pins count from the left.",
    views: &[(ViewKind::Pieces, "Only the pins"), (ViewKind::Positions, "Only the line")],
    tabulated: tabulated::<TakeAndBreak>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| panel::controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<TakeAndBreak>()
};

fn presets() -> Vec<Preset> {
    vec![
        Preset::new("Twelve pins", "kayles 12"),
        Preset::new("Three rows", "kayles 3,7,5"),
        Preset::new("Dawson's chess", "dawson 10"),
        Preset::new("Dawson's Kayles", "octal(0.07) 16"),
        Preset::new("Officers", "octal(0.6) 12"),
        Preset::new("Grundy's game", "grundy 13"),
        Preset::new("Lasker's Nim", "lasker 2,5,7"),
    ]
}

fn icon(pen: &mut Pen, ink: Ink) {
    for x in [-0.24, 0.24] {
        pen.disc((x, -0.35), 0.11, ink).rect((x - 0.06, -0.35), (x + 0.06, 0.0), 0.0, ink).oval(
            (x, 0.17),
            (0.17, 0.31),
            0.0,
            ink,
        );
    }
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Click a pin or a mark, or drag over several pins.",
        Mode::Edit => "Click a pin to remove it, or + to add one.",
    }
}
