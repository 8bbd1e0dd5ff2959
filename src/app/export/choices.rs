//! What the export dialog asks, and the export that the answers make.

use crate::app::frame::Frame;
use crate::app::path_prompt::PathPrompt;
use crate::export::{Export, ExportError, Format, Listing, Paper, Shape, Sheet, Subject, poster};
use crate::figure::{Size, Theme, png};
use crate::kit::Level;
use crate::lesson::{Slide, Workspace};
use crate::session::{Action, GameState};
use crate::widgets::{self, Segments, fields};
use egui::Ui;
use std::path::{Path, PathBuf};

/// Of each row's control.
pub const WIDTH: f32 = 380.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum What {
    #[default]
    Figure,
    Slide,
    Deck,
    Sheet,
    Table,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Answers {
    #[default]
    AsShown,
    Blank,
    Coloured,
}

#[derive(Default)]
pub struct Choices {
    pub what: What,
    theme: Theme,
    answers: Answers,
    is_bare: bool,
    is_fragment: bool,
    is_key: bool,
    has_notes: bool,
    pixels_wide: Option<u32>,
    shape: Shape,
    paper: Paper,
    listing: Option<Listing>,
    /// Whether a worksheet is of the open lesson, rather than of the game on show.
    is_of_lesson: bool,
}

fn row<T: Copy + PartialEq>(ui: &mut Ui, name: &str, options: &[(T, &str)], chosen: &mut T) {
    *chosen = widgets::named_row(ui, name, |ui| Segments::new(options, *chosen).show(ui, WIDTH)).unwrap_or(*chosen);
}

/// So that the key is not handed out by mistake.
fn named_as_key(path: &Path, is_key: bool) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.strip_suffix("-key").unwrap_or(&stem);
    path.with_file_name(format!(
        "{stem}{}.{}",
        if is_key { "-key" } else { "" },
        path.extension().unwrap_or_default().display()
    ))
}

fn possible(workspace: &Workspace) -> Vec<(What, &'static str)> {
    let (has_game, has_lesson) = (!workspace.live_sessions().is_empty(), workspace.open_lesson().is_some());
    let all = [
        (What::Figure, "Figure", has_game),
        (What::Slide, "Slide", true),
        (What::Deck, "Deck", has_lesson),
        (What::Sheet, "Worksheet", true),
        (What::Table, "Table", has_game),
    ];
    all.into_iter().filter_map(|(what, name, is_possible)| is_possible.then_some((what, name))).collect()
}

impl Choices {
    pub fn begin(&mut self, what: Option<What>, theme: Theme, workspace: &Workspace) {
        self.has_notes = false;
        self.is_of_lesson = what.is_some() || workspace.open_lesson_on_show().is_some();
        self.what = what.unwrap_or(if self.is_of_lesson { What::Slide } else { What::Figure });
        (self.theme, self.answers, self.is_key) =
            (if self.theme == Theme::Print { self.theme } else { theme }, Answers::AsShown, false);
    }

    pub fn formats(&self) -> &'static [Format] {
        match self.what {
            What::Figure | What::Slide => Format::FIGURES,
            What::Deck | What::Sheet => Format::DOCUMENTS,
            What::Table => Format::TABLES,
        }
    }

    pub fn note(&self) -> &'static str {
        match self.what {
            What::Sheet if self.is_key => "The worksheet, coloured and answered.",
            What::Figure => "The board, with its step, explanations and view as they now are.",
            What::Slide => "What the room would see now.",
            What::Deck => "The whole lesson, with a page for each click.",
            What::Sheet if self.is_of_lesson => "Rules, a blank figure and questions for each game of the lesson.",
            What::Sheet => "The rules, a blank figure and questions on this game.",
            What::Table => "A table always holds the answers.",
        }
    }

    pub fn show(&mut self, ui: &mut Ui, prompt: &mut PathPrompt, frame: &Frame) {
        let before = self.what;
        row(ui, "What", &possible(frame.workspace), &mut self.what);
        let (typed, formats) = (Format::of(&prompt.path(), self.formats()).ok(), self.formats());
        let tex = ["TikZ", "TikZ", "Beamer", "LaTeX", "LaTeX"][self.what as usize];
        let named =
            formats.iter().map(|&format| (Some(format), ["SVG", "PNG", "PDF", tex, "CSV", "Excel"][format as usize]));
        let mut format = if self.what != before && self.what == What::Table { None } else { typed }
            .or((self.what != before).then_some(formats[0]));
        row(ui, "Format", &named.collect::<Vec<_>>(), &mut format);
        if let Some(format) = format.filter(|_| format != typed) {
            prompt.set_path(&prompt.path().with_extension(format.extension()));
        }
        let top = ui.cursor().top();
        let was_key = self.is_key;
        self.show_details(ui, format, frame);
        if self.is_key != was_key {
            prompt.set_path(&named_as_key(&prompt.path(), self.is_key));
        }
        // The same height whatever is chosen, so that nothing moves under the pointer.
        let row_height = crate::widgets::style::CONTROL_HEIGHT + ui.spacing().item_spacing.y;
        ui.add_space((top + 4.0 * row_height - ui.cursor().top()).max(0.0));
    }

    fn show_details(&mut self, ui: &mut Ui, format: Option<Format>, frame: &Frame) {
        let themes = [(Theme::Light, "Light"), (Theme::Print, "Black and white"), (Theme::Dark, "Dark")];
        let answers = [(Answers::AsShown, "As shown"), (Answers::Blank, "Blank"), (Answers::Coloured, "Coloured")];
        match self.what {
            What::Sheet => {
                self.theme = if self.theme == Theme::Dark { Theme::Light } else { self.theme };
                row(ui, "Colours", &themes[..2], &mut self.theme);
                row(ui, "Version", &[(false, "For students"), (true, "Answer key")], &mut self.is_key);
                row(ui, "Paper", &[(Paper::A4, "A4"), (Paper::Letter, "Letter")], &mut self.paper);
            }
            What::Table => {
                let listings = Listing::of(frame.game_state().game());
                self.listing = self
                    .listing
                    .filter(|listing| listings.contains(listing))
                    .or(Some(Listing::usual(frame.game_state())));
                let named = listings
                    .iter()
                    .map(|&listing| (Some(listing), ["Positions", "Moves", "Parts", "d, k, p"][listing as usize]));
                row(ui, "Rows", &named.collect::<Vec<_>>(), &mut self.listing);
            }
            What::Figure => {
                row(ui, "Colours", &themes, &mut self.theme);
                row(ui, "Answers", &answers, &mut self.answers);
                row(ui, "With", &[(false, "Heading and legend"), (true, "The board alone")], &mut self.is_bare);
            }
            What::Slide | What::Deck => {
                row(ui, "Colours", &themes, &mut self.theme);
                row(ui, "Shape", &[(Shape::Wide, "16:9"), (Shape::Narrow, "4:3")], &mut self.shape);
            }
        }
        if format == Some(Format::Png) {
            let sides = u64::from(*png::SIDES.start())..=u64::from(*png::SIDES.end());
            let width = self.pixels_wide.get_or_insert(1920);
            *width = fields::stepper(ui, "Pixels wide", u64::from(*width), sides).map_or(*width, |width| width as u32);
        } else if format == Some(Format::Tex) && self.what == What::Deck {
            row(ui, "Your notes", &[(false, "Left out"), (true, "In the source")], &mut self.has_notes);
        } else if format == Some(Format::Tex) && self.what != What::Sheet {
            row(ui, "As", &[(false, "A whole document"), (true, "A fragment")], &mut self.is_fragment);
        }
    }

    fn game_state(&self, frame: &Frame) -> GameState {
        let mut state = frame.game_state().clone();
        match self.answers {
            Answers::AsShown => {}
            Answers::Blank => state.apply(Action::SetLevel(Level::Hide)),
            Answers::Coloured => state.apply(Action::SetStep(None)),
        }
        if self.answers == Answers::AsShown { state } else { state.without_hint() }
    }

    pub fn export(&self, board: Size, frame: &Frame) -> Result<Export, ExportError> {
        let (workspace, lesson) =
            (frame.workspace, frame.workspace.open_lesson().map(|open_lesson| open_lesson.lesson()));
        let states = || workspace.live_sessions().iter().map(|session| session.game_state().clone()).collect();
        let board = if workspace.open_lesson_on_show().is_some() { poster::USUAL_BOARD } else { board };
        let subject = match (self.what, lesson) {
            (What::Figure, _) => Subject::Figure { state: self.game_state(frame), board, is_bare: self.is_bare },
            (What::Table, _) => Subject::Table { state: frame.game_state().clone(), board, listing: self.listing },
            (What::Deck, Some(lesson)) => {
                Subject::Deck { lesson: lesson.clone(), shape: self.shape, has_notes: self.has_notes }
            }
            (What::Slide | What::Deck, _) => Subject::Slide(
                Slide { states: states(), ..workspace.slide_on_show(frame.game_state()).into_owned() },
                self.shape,
            ),
            (What::Sheet, _) => {
                let mut sheet =
                    lesson.filter(|_| self.is_of_lesson).map_or_else(|| Sheet::of("", states()), Sheet::of_lesson)?;
                (sheet.is_key, sheet.paper) = (self.is_key, self.paper);
                Subject::Sheet(sheet)
            }
        };
        Ok(Export { subject, theme: self.theme, pixels_wide: self.pixels_wide, is_fragment: self.is_fragment })
    }
}
