//! Flowing words and figures onto sheets of paper.

use super::{ExportError, PaperSize, pdf_bytes};
use crate::figure::pdf::Pdf;
use crate::figure::{Figure, Ink, Page, Point, Prose, Rect, Size, TextStyle, Theme, Vec2};
use crate::solver::Answers;
use kurbo::TranslateScale;

const MARGIN: f64 = 48.0;
const MOST_SHRUNK: f64 = 0.3;
const GAP_BETWEEN_GROUPS: f64 = 14.0;

/// Figures, each with its place in printer's points.
type Placed = Vec<(Figure, TranslateScale)>;

pub struct PrintedPage {
    pub size: Size,
    pub figures: Placed,
}

/// Something that is kept on one page, drawn from its top left corner.
#[derive(Default)]
pub struct Block {
    figures: Placed,
    height: f64,
    /// Whether it is a figure, which may shrink a little to spare a page.
    can_shrink: bool,
}

pub fn body_style() -> TextStyle {
    TextStyle::new(10.0, Ink::Text)
}

pub fn text_width(paper: PaperSize) -> f64 {
    paper.size().width - 2.0 * MARGIN
}

impl Block {
    /// `draw` returns the height.
    pub fn drawn(draw: impl FnOnce(&mut Figure) -> f64) -> Self {
        let mut figure = Figure::default();
        Self { height: draw(&mut figure), figures: vec![(figure, TranslateScale::default())], can_shrink: false }
    }

    pub fn gap(height: f64) -> Self {
        Self { height, ..Self::default() }
    }

    /// A block for each line, so that a long text can go on overleaf.
    pub fn lines(prose: &Prose, left: f64, width: f64, style: TextStyle) -> Vec<Self> {
        let lines = prose.lines(width - left, style).into_iter();
        lines.map(|line| Self::drawn(|words| line.draw(Point::new(left, 0.0), style.line_height(), words))).collect()
    }

    /// A page of its own, shrunk and centred in the width.
    pub fn picture(page: Page, scale: f64, width: f64) -> Self {
        let corner = Vec2::new((width - page.view.width() * scale) / 2.0, 0.0) - page.view.origin().to_vec2() * scale;
        Self {
            height: page.view.height() * scale,
            figures: vec![(page.figure, TranslateScale::new(corner, scale))],
            can_shrink: true,
        }
    }

    fn shrink_by(&mut self, height: f64, width: f64) {
        let scale = 1.0 - height / self.height;
        let about_the_top = TranslateScale::new(Vec2::new(width * (1.0 - scale) / 2.0, 0.0), scale);
        self.figures.iter_mut().for_each(|(_, place)| *place = about_the_top * *place);
        self.height -= height;
    }

    pub fn add(&mut self, other: Self, at: Vec2) {
        self.height = self.height.max(at.y + other.height);
        self.figures.extend(other.figures.into_iter().map(|(figure, place)| (figure, at + place)));
    }

    pub fn stacked(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        blocks.into_iter().for_each(|block| stack.add(block, Vec2::new(0.0, stack.height)));
        stack
    }
}

/// Keeps each group on one page, unless it is taller than a page. `foot` goes before each page's number.
pub fn paginate(groups: impl IntoIterator<Item = Vec<Block>>, paper: PaperSize, foot: &str) -> Vec<PrintedPage> {
    let room: Rect = paper.size().to_rect().inset(-MARGIN);
    let (mut pages, mut page, mut top) = (Vec::new(), Block::default(), room.y0);
    for mut blocks in groups {
        let excess = top + blocks.iter().map(|block| block.height).sum::<f64>() - room.y1;
        if let Some(figure) =
            blocks.iter_mut().find(|block| block.can_shrink && (0.0..block.height * MOST_SHRUNK).contains(&excess))
        {
            figure.shrink_by(excess, room.width());
        }
        let mut needed = Some(blocks.iter().map(|block| block.height).sum::<f64>()).filter(|&all| all <= room.height());
        for block in blocks {
            if top + needed.take().unwrap_or(block.height) > room.y1 + 0.01 && !page.figures.is_empty() {
                pages.push(std::mem::take(&mut page));
                top = room.y0;
            }
            page.add(block, Vec2::new(room.x0, top));
            top = page.height;
        }
        top += GAP_BETWEEN_GROUPS;
    }
    pages.push(page);
    let count = pages.len();
    let finished = |(number, mut page): (usize, Block)| {
        let (mut words, style) = (Figure::default(), TextStyle::new(8.0, Ink::Quiet).centred());
        words.text((room.center().x, room.y1 + 20.0), format!("{foot}{number} of {count}"), style);
        page.figures.push((words, TranslateScale::default()));
        PrintedPage { size: paper.size(), figures: page.figures }
    };
    (1..).zip(pages).map(finished).collect()
}

pub fn pdf(title: &str, pages: &[PrintedPage], theme: Theme, answers: &mut Answers) -> Result<Vec<u8>, ExportError> {
    let mut pdf = Pdf::new(&Prose::read(title).to_string(), theme);
    for (done, page) in pages.iter().enumerate() {
        answers.report_pages_done(done, pages.len())?;
        pdf.add_sheet(page.size, &page.figures.iter().map(|(figure, place)| (figure, *place)).collect::<Vec<_>>());
    }
    pdf_bytes(pdf)
}

/// A LaTeX document with the same margins.
pub fn article(paper: PaperSize, definitions: &str, body: &str) -> String {
    format!(
        r"\documentclass[11pt,{}paper]{{article}}
\usepackage{{tikz}}

\setlength{{\textwidth}}{{\dimexpr\paperwidth-1.5in}}
\setlength{{\textheight}}{{\dimexpr\paperheight-1.6in}}
\setlength{{\oddsidemargin}}{{-0.25in}}
\setlength{{\topmargin}}{{-0.8in}}
\setlength{{\parindent}}{{0pt}}
{definitions}
\begin{{document}}
{body}
\end{{document}}
",
        paper.name().to_lowercase()
    )
}
