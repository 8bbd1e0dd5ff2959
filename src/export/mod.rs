//! Everything that leaves the program as a file for others: figures, decks, worksheets and tables.

mod deck;
mod format;
mod handout;
mod paper;
pub mod poster;
mod printed;
mod rows;
mod sheet;
mod tables;

use crate::kit::DrawContext;
pub use deck::AspectRatio;
pub use format::Format;
pub use handout::Handout;
pub use paper::PaperSize;
pub use poster::Poster;
pub use printed::PrintedPage;
pub use sheet::{Copies, MOST_COPIES, Worksheet, has_a_pattern, names_in, read_names};
pub use tables::TableKind;

use crate::figure::pdf::Pdf;
use crate::figure::png::{self, Bitmap};
use crate::figure::tex::{self, Tex};
use crate::figure::{Omission, Page, Size, Theme, svg};
use crate::lesson::Slide;
use crate::lesson::file::{Lesson, Problem};
use crate::session::GameState;
use crate::solver::{Answers, Stop};
use crate::text::{capitalised, files, listed};
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

/// Printer's points per point of a figure: 12 on the screen becomes 9 on paper.
const PRINT_SCALE: f64 = 0.75;
/// The usual pixels per point of a PNG, which look sharp on a slide.
const USUAL_DENSITY: f64 = 2.0;
/// The usual resolution of a PNG that is meant for paper.
const PIXELS_AN_INCH: f64 = 200.0;
/// The smallest cell that a file holds, in points: about 3,000 along the usual board's height.
const FINEST_GRAIN: f64 = 0.18;

/// What is exported.
pub enum Subject {
    Figure(Poster),
    Slide(Slide, AspectRatio),
    Deck {
        lesson: Lesson,
        shape: AspectRatio,
        /// Whether Beamer gets the presenter's notes.
        has_notes: bool,
    },
    Handout(Handout),
    Worksheet(Worksheet),
    Table {
        state: GameState,
        board: Size,
        listing: Option<TableKind>,
    },
}

pub struct Export {
    pub subject: Subject,
    pub theme: Theme,
    /// The width of a PNG.
    pub pixels_wide: Option<u32>,
    /// Whether TeX is to be put into another document, rather than be one.
    pub is_fragment: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("`{}` names no format that this can be written in: end it in {}", .0.display(), Format::listed(.1))]
    UnknownFormat(PathBuf, &'static [Format]),
    #[error("cannot write `{}`: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error("{0}")]
    NotApplicable(String),
    #[error("the lesson has a mistake in {0}")]
    Lesson(Problem),
    #[error("{0}")]
    TooLarge(String),
    #[error("{0}. Zoom in, or export it as PDF and use \\includegraphics")]
    TooLargeForTex(#[from] tex::TooLarge),
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error("cannot make the file: {0}")]
    Failed(#[from] io::Error),
}

/// Refuses text that the format would show wrongly.
fn check_characters(unsupported: &BTreeSet<char>, format: Format) -> Result<(), ExportError> {
    const MOST_NAMED: usize = 8;
    if unsupported.is_empty() {
        return Ok(());
    }
    let named = unsupported.iter().take(MOST_NAMED).map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
    let others = (unsupported.len() > MOST_NAMED).then(|| format!("{} more", unsupported.len() - MOST_NAMED));
    let named = listed(named.chain(others), "and");
    Err(ExportError::TooLarge(match format {
        Format::Tex => format!("plain pdflatex cannot set {named}. PDF has more letters, and a figure as SVG has all"),
        _ => {
            format!(
                "{named} cannot be set in the bundled font, or from left to right. Write it in other letters; only a figure as SVG has them all"
            )
        }
    }))
}

/// Refuses a page that has a placeholder instead of a picture or an answer.
fn check_complete(page: Page) -> Result<Page, ExportError> {
    let cause = page.figure.omissions().into_iter().find_map(|omission| match omission {
        Omission::Content(cause) => Some(cause.trim_end_matches('.').to_owned()),
        Omission::Names | Omission::Cells => None,
    });
    cause.map_or(Ok(page), |cause| {
        Err(ExportError::TooLarge(format!("the picture would not be whole. {}", capitalised(&cause))))
    })
}

fn pdf_bytes(pdf: Pdf) -> Result<Vec<u8>, ExportError> {
    let (bytes, unsupported) = pdf.finish()?;
    check_characters(&unsupported, Format::Pdf).map(|()| bytes)
}

fn tex_bytes(text: String, tex: &Tex) -> Result<Vec<u8>, ExportError> {
    check_characters(&tex.unset, Format::Tex).map(|()| text.into_bytes())
}

impl Subject {
    pub fn formats(&self) -> &'static [Format] {
        match self {
            Self::Figure(_) | Self::Slide(..) => Format::FIGURES,
            Self::Deck { .. } | Self::Handout(_) | Self::Worksheet(_) => Format::DOCUMENTS,
            Self::Table { .. } => Format::TABLES,
        }
    }
}

/// In all of these methods, `answers` must come from [`Answers::waiting`].
impl Export {
    pub fn of(subject: Subject) -> Self {
        Self { subject, theme: Theme::Light, pixels_wide: None, is_fragment: false }
    }

    /// Writes the file atomically, in the format that its extension names.
    pub fn save(&self, path: &Path, answers: &mut Answers) -> Result<(), ExportError> {
        let bytes = self.make(Format::of(path, self.subject.formats())?, answers)?;
        answers.report_pages_done(1, 1)?;
        files::write_atomically(path, &bytes).map_err(|cause| ExportError::Unwritable(path.to_owned(), cause))
    }

    pub fn make(&self, format: Format, answers: &mut Answers) -> Result<Vec<u8>, ExportError> {
        match &self.subject {
            Subject::Deck { lesson, shape, has_notes } if format == Format::Tex => {
                deck::beamer(lesson, *shape, self.theme, *has_notes, answers)
            }
            Subject::Deck { lesson, shape, .. } => deck::pdf(lesson, *shape, self.theme, answers),
            Subject::Worksheet(sheet) if format == Format::Tex => sheet.latex(self.theme, answers),
            Subject::Worksheet(sheet) => {
                printed::pdf(sheet.title(), &sheet.pages(usize::MAX, answers)?, self.theme, answers)
            }
            Subject::Handout(handout) if format == Format::Tex => handout.latex(self.theme, answers),
            Subject::Handout(handout) => {
                printed::pdf(&handout.lesson.title(), &handout.pages(answers)?, self.theme, answers)
            }
            Subject::Table { state, board, listing } => {
                tables::make(state, *board, *listing, format, self.is_fragment, answers)
            }
            Subject::Figure(_) | Subject::Slide(..) => self.encode_page(&self.page(format, answers)?, format),
        }
    }

    /// The pages of a handout, or of the first `most` copies of a worksheet.
    pub fn printed_pages(&self, most: usize, answers: &mut Answers) -> Result<Vec<PrintedPage>, ExportError> {
        match &self.subject {
            Subject::Worksheet(sheet) => sheet.pages(most, answers),
            Subject::Handout(handout) => handout.pages(answers),
            _ => Err(ExportError::NotApplicable("only a worksheet or a handout is laid out on paper".into())),
        }
    }

    /// What the user should know of the file.
    pub fn remarks(&self, answers: &Answers) -> Result<Vec<String>, ExportError> {
        if let Subject::Worksheet(sheet) = &self.subject { sheet.remarks(answers) } else { Ok(Vec::new()) }
    }

    /// The page as a screen would show it. This alone can be used with answers that do not wait.
    pub fn preview(&self, answers: &Answers) -> Result<Page, ExportError> {
        match &self.subject {
            Subject::Figure(poster) => check_complete(poster.page(DrawContext::SCREEN_GRAIN, answers)?),
            Subject::Slide(slide, shape) => shape.page(slide, answers),
            _ => Err(ExportError::NotApplicable("only a figure or a slide is one picture".into())),
        }
    }

    /// The page with every cell that this format, at this size, has room for.
    pub fn page(&self, format: Format, answers: &Answers) -> Result<Page, ExportError> {
        let page = self.preview(answers)?;
        let (Subject::Figure(poster), true) = (&self.subject, page.figure.omissions().contains(&&Omission::Cells))
        else {
            return Ok(page);
        };
        let grain = match format {
            Format::Tex => return Ok(page),
            Format::Png => page.view.width() / f64::from(self.width_in_pixels(&page)),
            _ => FINEST_GRAIN,
        };
        check_complete(poster.page(grain.clamp(FINEST_GRAIN, DrawContext::SCREEN_GRAIN), answers)?)
    }

    /// Printer's points for each point of the page.
    fn print_scale(&self, page: &Page) -> f64 {
        match &self.subject {
            Subject::Figure(Poster { paper: Some(paper), .. }) => paper.size().max_side() / page.view.size().max_side(),
            _ => PRINT_SCALE,
        }
    }

    fn width_in_pixels(&self, page: &Page) -> u32 {
        let density = match &self.subject {
            _ if let Some(width) = self.pixels_wide => return width,
            Subject::Slide(..) => return 1920,
            Subject::Figure(Poster { paper: Some(_), .. }) => self.print_scale(page) * PIXELS_AN_INCH / 72.0,
            _ => USUAL_DENSITY,
        };
        (page.view.width() * density.min(f64::from(*png::SIDES.end() - 1) / page.view.size().max_side())).round() as u32
    }

    pub fn picture(&self, page: &Page) -> Result<Bitmap, ExportError> {
        check_characters(&page.figure.outside_the_font(), Format::Png)?;
        let too_large =
            || ExportError::TooLarge(format!("a PNG can be at most {} pixels wide and high", png::SIDES.end()));
        Bitmap::of(page, self.theme, self.width_in_pixels(page)).ok_or_else(too_large)
    }

    fn encode_page(&self, page: &Page, format: Format) -> Result<Vec<u8>, ExportError> {
        match format {
            Format::Png => Ok(self.picture(page)?.png()),
            Format::Pdf => {
                let mut pdf = Pdf::new(&page.title, self.theme);
                pdf.add_page(page, self.print_scale(page));
                pdf_bytes(pdf)
            }
            Format::Tex => {
                let mut tex = Tex::new(self.theme);
                tex_bytes(tex.figure(page, self.is_fragment)?, &tex)
            }
            Format::Csv | Format::Xlsx => Err(ExportError::NotApplicable("a figure is no table".into())),
            Format::Svg => Ok(svg::write(page, self.theme).into_bytes()),
        }
    }
}

/// Refuses a lesson that is empty or has a mistake, since scenes or steps would be missing from the export.
pub fn check_exportable(lesson: &Lesson) -> Result<(), ExportError> {
    let mistake =
        lesson.problems().into_iter().find(|problem| problem.severity != crate::lesson::file::Severity::Remark);
    match mistake {
        Some(problem) => Err(ExportError::Lesson(problem)),
        None if lesson.scenes.is_empty() => Err(ExportError::NotApplicable("the lesson has no scene yet".into())),
        None => Ok(()),
    }
}
