//! A worksheet laid out on pages. The students' copy is made without solving anything.

use super::{Exercise, INTRODUCTION};
use crate::export::{ExportError, Worksheet, pdf_bytes};
use crate::figure::pdf::Pdf;
use crate::figure::{Figure, Ink, Point, Rect, TextStyle, Theme};
use crate::solver::Answers;
use kurbo::TranslateScale;

const MARGIN: f64 = 48.0;
/// Printer's points per point of a figure.
const SCALE: f64 = 0.69;
const LINE_TO_WRITE_ON: f64 = 21.0;

/// Something that is kept on one page, drawn from its top left corner.
struct Block<'a> {
    words: Figure,
    figure: Option<(&'a Figure, TranslateScale)>,
    height: f64,
}

fn body_style() -> TextStyle {
    TextStyle::new(10.0, Ink::Text)
}

fn horizontal_line(words: &mut Figure, left: f64, right: f64, y: f64) {
    words.line([Point::new(left, y), Point::new(right, y)], Ink::Unknown.stroke(0.5));
}

fn text_block(draw: impl FnOnce(&mut Figure) -> f64) -> Block<'static> {
    let mut words = Figure::default();
    Block { height: draw(&mut words), words, figure: None }
}

/// A block for each line.
fn lines(text: &str, left: f64, width: f64, style: TextStyle) -> Vec<Block<'static>> {
    let line = |line: String| text_block(|words| words.paragraph(Point::new(left, 0.0), width, &line, style));
    style.wrap(text, width - left).into_iter().map(line).collect()
}

fn lettered(letter: char, text: &str, width: f64) -> Block<'static> {
    text_block(|words| {
        words.paragraph(Point::ZERO, width, &format!("({letter})"), body_style());
        words.paragraph(Point::new(20.0, 0.0), width - 20.0, text, body_style())
    })
}

impl Exercise {
    fn blocks(&self, width: f64) -> Vec<Block<'_>> {
        let gap = |height: f64| text_block(|_| height);
        let mut blocks = lines(&self.title, 0.0, width, TextStyle::new(13.0, Ink::Indigo).bold());
        blocks.push(gap(2.0));
        blocks.extend(lines(&self.rules, 0.0, width, body_style()));
        blocks.extend([gap(4.0), lettered('a', self.task, width), gap(4.0)]);
        let (view, scale) = (self.figure.view, SCALE * self.scale);
        let corner = Point::new((width - view.width() * scale) / 2.0, 0.0) - view.origin().to_vec2() * scale;
        let figure = Some((&self.figure.figure, TranslateScale::new(corner.to_vec2(), scale)));
        blocks.push(Block { words: Figure::default(), figure, height: view.height() * scale + 6.0 });
        for (letter, question) in ('b'..).zip(&self.questions) {
            blocks.push(lettered(letter, &question.text, width));
            match &question.answer {
                Some(answer) => {
                    blocks.push(gap(2.0));
                    blocks.extend(lines(answer, 20.0, width, body_style().inked(Ink::Indigo).bold()));
                }
                None => blocks.push(text_block(|words| {
                    horizontal_line(words, 20.0, width, LINE_TO_WRITE_ON);
                    LINE_TO_WRITE_ON + 2.0
                })),
            }
            blocks.push(gap(6.0));
        }
        blocks
    }
}

impl Worksheet {
    fn heading(&self, width: f64) -> Block<'static> {
        let mut words = Figure::default();
        if self.is_key {
            words.text((width, 14.0), "Answer key", TextStyle::new(13.0, Ink::Indigo).bold().right());
        } else {
            words.text((width - 150.0, 14.0), "Name", body_style().right());
            horizontal_line(&mut words, width - 145.0, width, 19.0);
        }
        let mut y =
            words.paragraph(Point::ZERO, width - 195.0, &self.title, TextStyle::new(18.0, Ink::Text).bold()) + 8.0;
        y += words.paragraph(Point::new(0.0, y), width, INTRODUCTION, body_style());
        Block { words, figure: None, height: y }
    }

    pub(crate) fn pdf(&self, theme: Theme, answers: &mut Answers) -> Result<Vec<u8>, ExportError> {
        let size = self.paper.size();
        let (printable, exercises): (Rect, _) = (size.to_rect().inset(-MARGIN), self.exercises(answers)?);
        let groups = [vec![self.heading(printable.width())]]
            .into_iter()
            .chain(exercises.iter().map(|exercise| exercise.blocks(printable.width())));
        let (mut pages, mut page, mut top) = (Vec::new(), Vec::<(Block, f64)>::new(), printable.y0);
        for blocks in groups {
            // An exercise is kept on one page, unless it is taller than a page.
            let mut needed =
                Some(blocks.iter().map(|block| block.height).sum::<f64>()).filter(|&all| all <= printable.height());
            for block in blocks {
                if top + needed.take().unwrap_or(block.height) > printable.y1 + 0.01 && !page.is_empty() {
                    pages.push(std::mem::take(&mut page));
                    top = printable.y0;
                }
                let height = block.height;
                page.push((block, top));
                top += height;
            }
            top += 14.0;
        }
        pages.push(page);
        let mut pdf = Pdf::new(&self.title, theme);
        for (number, page) in (1..).zip(&pages) {
            let mut foot = Figure::default();
            foot.text(
                (printable.center().x, printable.y1 + 20.0),
                format!("{number} of {}", pages.len()),
                TextStyle::new(8.0, Ink::Quiet).centred(),
            );
            let mut figures = Vec::new();
            for (block, top) in page {
                let place = TranslateScale::translate((printable.x0, *top));
                figures.push((&block.words, place));
                figures.extend(block.figure.map(|(figure, within)| (figure, place * within)));
            }
            figures.push((&foot, TranslateScale::default()));
            pdf.add_sheet(size, &figures);
        }
        pdf_bytes(pdf)
    }
}
