//! The export dialog's options for what is made from a whole lesson: a deck, a handout or worksheets.

use super::choices::{WIDTH, choice_row};
use crate::export::{Copies, ExportError, MOST_COPIES, PaperSize, names_in};
use crate::figure::TextStyle;
use crate::widgets::{self, fields};
use egui::{ScrollArea, TextEdit, Ui};

#[derive(Clone, Copy, Default, PartialEq)]
enum Dealing {
    #[default]
    OneForAll,
    Numbered,
    ByName,
}

#[derive(Clone, PartialEq)]
pub struct DocumentChoices {
    pub is_handout: bool,
    pub has_notes: bool,
    pub is_key: bool,
    pub paper: PaperSize,
    dealing: Dealing,
    count: u64,
    names: String,
    seed: u64,
}

impl Default for DocumentChoices {
    fn default() -> Self {
        let (paper, dealing) = Default::default();
        Self {
            is_handout: false,
            has_notes: false,
            is_key: false,
            paper,
            dealing,
            count: 25,
            names: String::new(),
            seed: 1,
        }
    }
}

impl DocumentChoices {
    pub fn show_paper(&mut self, ui: &mut Ui) {
        choice_row(ui, "Paper", &[(PaperSize::A4, "A4"), (PaperSize::Letter, "Letter")], &mut self.paper);
    }

    pub fn show_worksheet(&mut self, ui: &mut Ui) {
        choice_row(ui, "Version", &[(false, "For students"), (true, "Answer key")], &mut self.is_key);
        self.show_paper(ui);
        let ways = [(Dealing::OneForAll, "All alike"), (Dealing::Numbered, "Different"), (Dealing::ByName, "By name")];
        choice_row(ui, "Copies", &ways, &mut self.dealing);
        match self.dealing {
            Dealing::OneForAll => return,
            Dealing::Numbered => {
                self.count = fields::stepper(ui, "How many", self.count, 1..=MOST_COPIES as u64).unwrap_or(self.count)
            }
            Dealing::ByName => self.show_names(ui),
        }
        let seed = fields::stepper(ui, "Seed (another one deals other positions)", self.seed, 0..=crate::text::LARGEST);
        self.seed = seed.unwrap_or(self.seed);
    }

    fn show_names(&mut self, ui: &mut Ui) {
        const HEIGHT: f32 = 108.0;
        let count = names_in(&self.names, false).map_or(0, |names| names.len());
        ui.horizontal_top(|ui| {
            let (_, label) =
                ui.allocate_space(egui::vec2(ui.available_width() - WIDTH - ui.spacing().item_spacing.x, 32.0));
            widgets::write(ui, label, &crate::text::counted(count as u64, "name", "names"), TextStyle::body());
            ScrollArea::vertical().min_scrolled_height(HEIGHT).max_height(HEIGHT).show(ui, |ui| {
                let field =
                    TextEdit::multiline(&mut self.names).desired_width(WIDTH).desired_rows(5).char_limit(200_000);
                let hint = "Type a name on each line, or paste a spreadsheet's column.";
                ui.add(field.margin(egui::Margin::symmetric(10, 6)).hint_text(hint)).accessible_name("Names");
            });
        });
    }

    pub fn has_copies(&self) -> bool {
        self.dealing != Dealing::OneForAll
    }

    pub fn copies(&self) -> Result<Option<Copies>, ExportError> {
        Ok(match self.dealing {
            Dealing::OneForAll => None,
            Dealing::Numbered => Some(Copies::numbered(self.count as usize, self.seed)),
            Dealing::ByName => {
                Some(Copies::named(names_in(&self.names, false).map_err(ExportError::NotApplicable)?, self.seed))
            }
        })
    }
}
