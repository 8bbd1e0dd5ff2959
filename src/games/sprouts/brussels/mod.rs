//! Brussels Sprouts: Sprouts played on the arms of crosses, in which no choice of move affects who wins.

pub mod rules;
mod text;

use crate::kit::{Entry, Mode, Preset, explanations};
use rules::Brussels;

pub static ENTRY: Entry = Entry {
    title: "Brussels Sprouts",
    names: &["brussels", "brussels sprouts"],
    text_help: "The number of crosses.",
    examples: &["brussels 3"],
    presets,
    icon: super::icon,
    gestures,
    marks: "Every move leaves the same colour.",
    task: "Play the game out, and count its moves.",
    explanations: explanations::<Brussels>(),
    #[cfg(feature = "gui")]
    panel: |ui, context| super::panel::brussels_controls(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<Brussels>()
};

fn presets() -> Vec<Preset> {
    vec![Preset::new("Brussels Sprouts", "brussels 2")]
}

fn gestures(mode: Mode) -> &'static str {
    match mode {
        Mode::Play | Mode::Guess => "Drag from a free arm to a free arm.",
        Mode::Edit => "Click to add a cross or remove a bare one. Drag any cross.",
    }
}
