//! The side panel: commands for a selection, and a field that makes the stalk of a fraction.

use super::board::selection::{self, SelectionChange};
use super::rules::{Hackenbush, Position};
use super::text::read_stalk;
use crate::kit::PartState;
use crate::kit::graph_editor::Layout;
use crate::kit::graph_editor::Tool;
use crate::kit::{Intent, View};
use crate::solver::Part;
use crate::text::Reader;
use crate::widgets;
use crate::widgets::fields::entry;
use egui::Ui;

fn stalk(text: &str) -> Result<Position, String> {
    let mut reader = Reader::new(text);
    let stalk = read_stalk(&mut reader).map_err(|error| error.cause)?;
    reader.peek().map_or(Ok(stalk), |_| Err(reader.expected("nothing more").cause))
}

pub fn controls(ui: &mut Ui, view: &View<Hackenbush>) -> Option<Intent> {
    let drawing = &*view.board_state();
    if !view.editing() {
        let fresh = |stalk| Intent::Edit(Part::new(Hackenbush, stalk), Some(PartState::default().into()));
        return entry(ui, "Draw a stalk worth", "3/8", stalk).map(fresh);
    }
    let mut intent = None;
    if drawing.tool == Tool::Select {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (name, change) in [
                ("Double", SelectionChange::Copy),
                ("Mirror", SelectionChange::Mirror),
                ("Swap", SelectionChange::SwapColours),
            ] {
                let what = if matches!(change, SelectionChange::SwapColours) { "Swap blue and red in" } else { name };
                if widgets::toggle(ui, name, false)
                    .on_hover_text(format!("{what} the selection, or with none the whole drawing."))
                    .clicked()
                {
                    intent = selection::changed(view, change);
                }
            }
        });
    }
    let tidied = widgets::button(ui, "Tidy the drawing")
        .clicked()
        .then(|| Intent::Arrange(Layout { tool: drawing.tool, colour: drawing.colour, ..Layout::default() }.into()));
    intent.or(tidied)
}
