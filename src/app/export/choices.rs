//! The options of the export dialog, and the export that they describe.

use super::documents::DocumentChoices;
use crate::app::frame::FrameContext;
use crate::app::path_prompt::PathPrompt;
use crate::export::Handout;
use crate::export::Poster;
use crate::export::{AspectRatio, Export, ExportError, Format, PaperSize, Subject, TableKind, Worksheet, poster};
use crate::figure::Ink;
use crate::figure::TextStyle;
use crate::figure::{Size, Theme, png};
use crate::kit::Level;
use crate::kit::Mode;
use crate::kit::controls::lattice::read_range;
use crate::kit::{AxisRanges, Intent};
use crate::lesson::{Slide, Workspace};
use crate::session::{Action, GameState};
use crate::text::capitalised;
use crate::widgets::{self, Segments, fields};
use egui::Ui;
use std::path::{Path, PathBuf};

/// The width of each row's control.
pub const WIDTH: f32 = 380.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExportKind {
    #[default]
    Figure,
    Slide,
    Deck,
    Worksheet,
    Table,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum AnswerDisplay {
    #[default]
    AsShown,
    Blank,
    Coloured,
    Values,
}

#[derive(Default)]
pub struct ExportChoices {
    pub what: ExportKind,
    pub theme: Theme,
    answers: AnswerDisplay,
    is_bare: bool,
    /// Whether the board on show has a token to leave out.
    pub has_token: bool,
    /// The axes of the lattice on show, if there is one.
    pub ranges: Option<AxisRanges>,
    hides_token: bool,
    title: String,
    /// The range of cells, as it is being typed.
    cells: String,
    poster_paper: Option<PaperSize>,
    is_fragment: bool,
    pub documents: DocumentChoices,

    pixels_wide: Option<u32>,
    shape: AspectRatio,
    listing: Option<TableKind>,
    /// Whether a worksheet is of the open lesson, rather than of the game on show.
    is_of_lesson: bool,
}

pub fn choice_row<T: Copy + PartialEq>(ui: &mut Ui, name: &str, options: &[(T, &str)], chosen: &mut T) {
    *chosen = widgets::named_row(ui, name, |ui| Segments::new(options, *chosen).show(ui, WIDTH)).unwrap_or(*chosen);
}

/// Gives a file name this ending in place of any other of them, so that a key is not handed out by mistake.
fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = ["-key", "-sheet", "-handout"].iter().find_map(|old| stem.strip_suffix(old)).unwrap_or(&stem);
    path.with_file_name(format!("{stem}{ending}.{}", path.extension().unwrap_or_default().display()))
}

fn possible_kinds(workspace: &Workspace) -> Vec<(ExportKind, &'static str)> {
    let (has_game, has_lesson) = (!workspace.live_sessions().is_empty(), workspace.open_lesson().is_some());
    let all = [
        (ExportKind::Figure, "Figure", has_game),
        (ExportKind::Slide, "Slide", true),
        (ExportKind::Deck, "Deck", has_lesson),
        (ExportKind::Worksheet, "Worksheet", true),
        (ExportKind::Table, "Table", has_game),
    ];
    all.into_iter().filter_map(|(what, name, is_possible)| is_possible.then_some((what, name))).collect()
}

impl ExportChoices {
    pub fn begin(&mut self, what: Option<ExportKind>, theme: Theme, workspace: &Workspace) {
        self.cells.clear();
        self.documents.has_notes = false;
        self.is_of_lesson = what.is_some() || workspace.open_lesson_on_show().is_some();
        self.what = what.unwrap_or(if self.is_of_lesson { ExportKind::Slide } else { ExportKind::Figure });
        if self.theme != Theme::Print {
            self.theme = theme;
        }
        self.answers = AnswerDisplay::AsShown;
        self.documents.is_key = false;
    }

    pub fn formats(&self) -> &'static [Format] {
        match self.what {
            ExportKind::Figure | ExportKind::Slide => Format::FIGURES,
            ExportKind::Deck | ExportKind::Worksheet => Format::DOCUMENTS,
            ExportKind::Table => Format::TABLES,
        }
    }

    /// Whether it is a worksheet or a handout.
    pub fn is_printed(&self) -> bool {
        self.what == ExportKind::Worksheet || self.what == ExportKind::Deck && self.documents.is_handout
    }

    /// What the name of the file ends in.
    pub fn ending(&self) -> &'static str {
        match self.what {
            ExportKind::Worksheet if self.documents.is_key => "-key",
            ExportKind::Worksheet => "-sheet",
            ExportKind::Deck if self.documents.is_handout => "-handout",
            _ => "",
        }
    }

    fn is_on_paper(&self) -> bool {
        self.what == ExportKind::Figure && self.poster_paper.is_some()
    }

    pub fn note(&self) -> &'static str {
        match self.what {
            ExportKind::Worksheet if self.documents.is_key => "The worksheet, coloured and answered.",
            ExportKind::Figure => "The board, with its step, explanations and view as they now are.",
            ExportKind::Slide => "What the room would see now.",
            ExportKind::Deck if self.is_printed() => "The last slide of each scene, six to a page.",
            ExportKind::Deck => "The whole lesson, with a page for each click.",
            ExportKind::Worksheet if self.is_of_lesson => {
                "Rules, a blank figure and questions for each game of the lesson."
            }
            ExportKind::Worksheet => "The rules, a blank figure and questions on this game.",
            ExportKind::Table => "A table always holds the answers.",
        }
    }

    pub fn show(&mut self, ui: &mut Ui, prompt: &mut PathPrompt, frame: &mut FrameContext) {
        let (before, old_ending) = (self.what, self.ending());
        choice_row(ui, "What", &possible_kinds(frame.workspace), &mut self.what);
        let (typed, formats) = (Format::of(&prompt.path(), self.formats()).ok(), self.formats());
        let tex = ["TikZ", "TikZ", "Beamer", "LaTeX", "LaTeX"][self.what as usize];
        let named =
            formats.iter().map(|&format| (Some(format), ["SVG", "PNG", "PDF", tex, "CSV", "Excel"][format as usize]));
        let mut format = if self.what != before && self.what == ExportKind::Table { None } else { typed }
            .or((self.what != before).then_some(formats[0]));
        choice_row(ui, "Format", &named.collect::<Vec<_>>(), &mut format);
        if let Some(format) = format
            && Some(format) != typed
        {
            prompt.set_path(&prompt.path().with_extension(format.extension()));
        }
        if matches!(format, Some(Format::Svg | Format::Tex)) {
            self.poster_paper = None;
        }
        let (top, was_on_paper) = (ui.cursor().top(), self.is_on_paper());
        self.show_details(ui, format, frame);
        // A sheet of paper is best printed from a PDF.
        if self.is_on_paper() && !was_on_paper && !matches!(format, Some(Format::Pdf | Format::Png)) {
            prompt.set_path(&prompt.path().with_extension(Format::Pdf.extension()));
        }
        if self.ending() != old_ending {
            prompt.set_path(&with_ending(&prompt.path(), self.ending()));
        }
        // The dialog keeps its height whatever is chosen, so that nothing moves under the pointer.
        let row_height = crate::widgets::style::CONTROL_HEIGHT + ui.spacing().item_spacing.y;
        ui.add_space((top + 8.0 * row_height - ui.cursor().top()).max(0.0));
    }

    fn show_details(&mut self, ui: &mut Ui, format: Option<Format>, frame: &mut FrameContext) {
        let themes = [(Theme::Light, "Light"), (Theme::Print, "Black and white"), (Theme::Dark, "Dark")];
        let answers = [
            (AnswerDisplay::AsShown, "As shown"),
            (AnswerDisplay::Blank, "Blank"),
            (AnswerDisplay::Coloured, "Coloured"),
            (AnswerDisplay::Values, "Values"),
        ];
        if self.what == ExportKind::Deck {
            choice_row(ui, "As", &[(false, "Slides"), (true, "A handout")], &mut self.documents.is_handout);
        }
        if self.is_printed() && self.theme == Theme::Dark {
            self.theme = Theme::Light;
        }
        match self.what {
            ExportKind::Worksheet => {
                choice_row(ui, "Colours", &themes[..2], &mut self.theme);
                self.documents.show_worksheet(ui);
            }
            ExportKind::Deck if self.documents.is_handout => {
                choice_row(ui, "Colours", &themes[..2], &mut self.theme);
                self.documents.show_paper(ui);
            }
            ExportKind::Table => {
                let listings = TableKind::of(frame.game_state().game());
                self.listing = self
                    .listing
                    .filter(|listing| listings.contains(listing))
                    .or(Some(TableKind::usual(frame.game_state())));
                let named = listings
                    .iter()
                    .map(|&listing| (Some(listing), ["Positions", "Moves", "Parts", "Green pairs"][listing as usize]));
                choice_row(ui, "Rows", &named.collect::<Vec<_>>(), &mut self.listing);
            }
            ExportKind::Figure => {
                choice_row(ui, "Colours", &themes, &mut self.theme);
                let has_values = frame.game_state().game().why_no_value().is_none();
                choice_row(ui, "Answers", &answers[..3 + usize::from(has_values)], &mut self.answers);
                choice_row(ui, "With", &[(false, "Heading and legend"), (true, "The board alone")], &mut self.is_bare);
                if self.has_token {
                    choice_row(ui, "Token", &[(false, "With its moves"), (true, "Left out")], &mut self.hides_token);
                }
                if !self.is_bare {
                    let field = fields::text_field(&mut self.title, egui::Id::unique("title"), WIDTH)
                        .hint_text("your own heading, if you like")
                        .char_limit(200);
                    widgets::named_row(ui, "Title", |ui| ui.add(field).accessible_name("Title"));
                }
                if let Some(ranges) = &self.ranges {
                    let [x, y] = &ranges.shown;
                    let hint = format!("{} by {} now; for more, type as in 0..1999", x.end - x.start, y.end - y.start);
                    let read = |text: &str| read_range(text).and_then(|range| (ranges.set)([range.clone(), range]));
                    let field = fields::text_field(&mut self.cells, ui.scope_id().with("cells"), WIDTH).hint_text(hint);
                    let response = widgets::named_row(ui, "Cells", |ui| ui.add(field).accessible_name("Cells"));
                    // Like the title, the range is taken as it is typed, so that Save needs no Enter first.
                    match read(&self.cells) {
                        _ if self.cells.trim().is_empty() => {}
                        Ok(change) if response.changed() => frame.act(Action::Board(0, Intent::Look(change))),
                        Ok(_) => {}
                        Err(cause) => {
                            let ink = if response.has_focus() { Ink::Quiet } else { Ink::Blunder };
                            widgets::label(ui, capitalised(&cause) + ".", TextStyle::body().inked(ink));
                        }
                    }
                }
                let sizes = PaperSize::ALL.map(|paper| (Some(paper), paper.name()));
                choice_row(ui, "Paper", &[&[(None, "Fit")], &sizes[..]].concat(), &mut self.poster_paper);
            }
            ExportKind::Slide | ExportKind::Deck => {
                choice_row(ui, "Colours", &themes, &mut self.theme);
                choice_row(ui, "Shape", &[(AspectRatio::Wide, "16:9"), (AspectRatio::Narrow, "4:3")], &mut self.shape);
            }
        }
        if format == Some(Format::Png) && !self.is_on_paper() {
            let sides = u64::from(*png::SIDES.start())..=u64::from(*png::SIDES.end());
            let width = self.pixels_wide.get_or_insert(1920);
            *width = fields::stepper(ui, "Pixels wide", u64::from(*width), sides).map_or(*width, |width| width as u32);
        } else if self.what == ExportKind::Deck && (format == Some(Format::Tex) || self.is_printed()) {
            choice_row(ui, "Your notes", &[(false, "Left out"), (true, "Put in")], &mut self.documents.has_notes);
        } else if format == Some(Format::Tex) && self.what != ExportKind::Worksheet {
            choice_row(ui, "As", &[(false, "A whole document"), (true, "A fragment")], &mut self.is_fragment);
        }
    }

    fn game_state(&self, frame: &FrameContext) -> GameState {
        let mut state = frame.game_state().clone();
        match self.answers {
            AnswerDisplay::AsShown => {}
            AnswerDisplay::Blank => {
                state.apply(Action::SetMode(Mode::Play));
                state.apply(Action::SetLevel(Level::Hide));
            }
            AnswerDisplay::Coloured => state.apply(Action::SetStep(None)),
            AnswerDisplay::Values => {
                state.apply(Action::SetStep(None));
                state.apply(Action::SetLevel(Level::Values));
            }
        }
        if self.answers == AnswerDisplay::AsShown { state } else { state.without_hint() }
    }

    pub fn export(&self, board: Size, frame: &FrameContext) -> Result<Export, ExportError> {
        let (workspace, lesson) =
            (frame.workspace, frame.workspace.open_lesson().map(|open_lesson| open_lesson.lesson()));
        let states = || workspace.live_sessions().iter().map(|session| session.game_state().clone()).collect();
        let board = if workspace.open_lesson_on_show().is_some() { poster::USUAL_BOARD } else { board };
        let subject = match (self.what, lesson) {
            (ExportKind::Figure, _) => Subject::Figure(Poster {
                state: self.game_state(frame),
                board,
                is_bare: self.is_bare,
                title: Some(self.title.trim().to_owned()).filter(|title| !title.is_empty()),
                paper: self.poster_paper,
                hides_token: self.has_token && self.hides_token,
            }),
            (ExportKind::Table, _) => {
                Subject::Table { state: frame.game_state().clone(), board, listing: self.listing }
            }
            (ExportKind::Deck, Some(lesson)) if self.is_printed() => {
                let DocumentChoices { paper, has_notes, .. } = self.documents;
                Subject::Handout(Handout { lesson: lesson.clone(), paper, has_notes })
            }
            (ExportKind::Deck, Some(lesson)) => {
                Subject::Deck { lesson: lesson.clone(), shape: self.shape, has_notes: self.documents.has_notes }
            }
            (ExportKind::Slide | ExportKind::Deck, _) => Subject::Slide(
                Slide { states: states(), ..workspace.slide_on_show(frame.game_state()).into_owned() },
                self.shape,
            ),
            (ExportKind::Worksheet, _) => {
                let mut sheet = match lesson {
                    Some(lesson) if self.is_of_lesson => Worksheet::of_lesson(lesson)?,
                    _ => Worksheet::of("", states())?,
                };
                sheet.is_key = self.documents.is_key;
                sheet.paper = self.documents.paper;
                sheet.copies = self.documents.copies()?;
                Subject::Worksheet(sheet)
            }
        };
        let pixels_wide = if self.is_on_paper() { None } else { self.pixels_wide };
        Ok(Export { subject, theme: self.theme, pixels_wide, is_fragment: self.is_fragment })
    }
}
