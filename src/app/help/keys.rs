//! The page on what the colours mean, and on the keys.

use crate::app::keys::SHORTCUTS;
use crate::figure::{Ink, TextStyle};
use crate::solver::Budget;
use crate::widgets::{self};
use egui::Ui;

const COLOURS: &str = "A position is green (P) if whoever moved there wins, and red (N) if whoever moves next wins. \
    From red there is always a move to green, and from green every move leads to red. So to win, keep handing over green.";
const VALUES: &str = "A position's value is the size of the Nim heap that it equals. Green is value 0.";

const GESTURES: &str = "On every board, a click moves in Play, changes the position in Edit and colours in Guess. A right-click asks why. \
    Where there are zoom buttons, scrolling zooms and dragging the background pans.";
/// The keys that are not in [`SHORTCUTS`].
const OTHER_KEYS: [(&str, &str); 14] = [
    ("1, 2, 3…", "Choose a game"),
    ("Ctrl ↓ or ↑", "Next, previous game"),
    ("Tab, arrows", "Go to a control or a move"),
    ("Enter", "Press it, or play it"),
    ("Esc", "Cancel, or leave"),
    ("Ctrl + or −", "Larger, smaller controls"),
    ("Ctrl 0", "Controls of usual size"),
    ("Ctrl C or V", "Copy, paste a scene"),
    ("F5", "Present"),
    ("PageDown", "Next click or step"),
    ("PageUp", "Previous click or step"),
    ("B or .", "Blank the screen"),
    ("[ and ]", "Previous, next scene"),
    ("R", "Restore the scene"),
];

pub fn show(ui: &mut Ui, budget: Budget) {
    widgets::label(ui, format!("{COLOURS} {VALUES}"), TextStyle::body());
    widgets::label(ui, GESTURES, TextStyle::body());
    ui.add_space(8.0);
    let command = if cfg!(target_os = "macos") { "⌘" } else { "Ctrl" };
    let mut keys: Vec<_> = OTHER_KEYS.map(|(keys, does)| (keys.replace("Ctrl", command), does)).into();
    keys.extend(SHORTCUTS.iter().map(|shortcut| (ui.ctx().format_shortcut(&shortcut.keys), shortcut.does)));
    let rows = keys.len().div_ceil(3);
    egui::Grid::new("keys").spacing([24.0, 2.0]).show(ui, |ui| {
        for row in 0..rows {
            for (keys, does) in keys.iter().skip(row).step_by(rows) {
                widgets::label(ui, keys, TextStyle::body().bold().inked(Ink::Indigo));
                widgets::label(ui, *does, TextStyle::body());
            }
            ui.end_row();
        }
    });
    ui.add_space(8.0);
    let limits = format!(
        "The solver may use {} MiB, and {} billion steps for one answer.",
        budget.memory >> 20,
        budget.work / 1_000_000_000
    );
    widgets::label(
        ui,
        format!("{limits} nochance {}, set in the DejaVu fonts.", env!("CARGO_PKG_VERSION")),
        TextStyle::quiet(),
    );
}
