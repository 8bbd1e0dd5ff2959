//! A worksheet laid out on pages. The students' copy is made without solving anything.

use super::{Exercise, INTRODUCTION, Paper, Sheet};
use crate::figure::pdf::Pdf;
use crate::figure::{Figure, Ink, Point, Rect, Size, Theme, Type};
use crate::lesson::export::{ExportError, Made};
use crate::solver::Answers;
use kurbo::TranslateScale;

const MARGIN: f64 = 48.0;
/// Printer's points to a point of a figure.
const SCALE: f64 = 0.69;
const LINE_TO_WRITE_ON: f64 = 21.0;

/// Something that is kept on one page, drawn from its top left corner.
struct Block<'a> {
    words: Figure,
    figure: Option<(&'a Figure, TranslateScale)>,
    height: f64,
}

fn body() -> Type {
    Type::new(10.0, Ink::Text)
}

fn rule(words: &mut Figure, left: f64, right: f64, y: f64) {
    words.line([Point::new(left, y), Point::new(right, y)], Ink::Unknown.stroke(0.5));
}

impl Exercise {
    fn block(&self, width: f64) -> Block<'_> {
        let mut words = Figure::default();
        let mut y = words.paragraph(Point::ZERO, width, &self.title, Type::new(13.0, Ink::Indigo).bold()) + 2.0;
        y += words.paragraph(Point::new(0.0, y), width, &self.rules, body()) + 4.0;
        let item = |words: &mut Figure, letter: char, text: &str, y: f64| {
            words.paragraph(Point::new(0.0, y), width, &format!("({letter})"), body());
            words.paragraph(Point::new(20.0, y), width - 20.0, text, body())
        };
        y += item(&mut words, 'a', self.task, y) + 4.0;
        let view = self.figure.view;
        let corner = Point::new((width - view.width() * SCALE) / 2.0, y) - view.origin().to_vec2() * SCALE;
        y += view.height() * SCALE + 6.0;
        for (letter, question) in ('b'..).zip(&self.questions) {
            y += item(&mut words, letter, &question.text, y);
            y += match &question.answer {
                Some(answer) => {
                    words.paragraph(Point::new(20.0, y + 2.0), width - 20.0, answer, body().inked(Ink::Indigo).bold())
                        + 8.0
                }
                None => {
                    rule(&mut words, 20.0, width, y + LINE_TO_WRITE_ON);
                    LINE_TO_WRITE_ON + 8.0
                }
            };
        }
        Block { words, figure: Some((&self.figure.figure, TranslateScale::new(corner.to_vec2(), SCALE))), height: y }
    }
}

impl Sheet {
    fn heading(&self, width: f64) -> Block<'static> {
        let mut words = Figure::default();
        if self.is_key {
            words.text((width, 14.0), "Answer key", Type::new(13.0, Ink::Indigo).bold().right());
        } else {
            words.text((width - 150.0, 14.0), "Name", body().right());
            rule(&mut words, width - 145.0, width, 19.0);
        }
        let mut y = words.paragraph(Point::ZERO, width - 195.0, &self.title, Type::new(18.0, Ink::Text).bold()) + 8.0;
        y += words.paragraph(Point::new(0.0, y), width, INTRODUCTION, body());
        Block { words, figure: None, height: y }
    }

    pub(in crate::lesson::export) fn pdf(&self, theme: Theme, answers: &mut Answers) -> Result<Made, ExportError> {
        let size = if self.paper == Paper::A4 { Size::new(595.28, 841.89) } else { Size::new(612.0, 792.0) };
        let (room, exercises): (Rect, _) = (size.to_rect().inset(-MARGIN), self.exercises(self.is_key, answers)?);
        let blocks = [self.heading(room.width())]
            .into_iter()
            .chain(exercises.iter().map(|exercise| exercise.block(room.width())));
        let (mut pages, mut top) = (Vec::<Vec<(Block, f64)>>::new(), f64::INFINITY);
        for block in blocks {
            if top + block.height > room.y1 {
                pages.push(Vec::new());
                top = room.y0;
            }
            let below = top + block.height + 14.0;
            pages.last_mut().into_iter().zip([(block, top)]).for_each(|(page, placed)| page.push(placed));
            top = below;
        }
        let mut pdf = Pdf::new(&self.title, theme);
        for (number, page) in (1..).zip(&pages) {
            let mut foot = Figure::default();
            foot.text(
                (room.center().x, room.y1 + 20.0),
                format!("{number} of {}", pages.len()),
                Type::new(8.0, Ink::Quiet).centred(),
            );
            let mut figures = Vec::new();
            for (block, top) in page {
                let place = TranslateScale::translate((room.x0, *top));
                figures.push((&block.words, place));
                figures.extend(block.figure.map(|(figure, within)| (figure, place * within)));
            }
            figures.push((&foot, TranslateScale::default()));
            pdf.add_sheet(size, &figures);
        }
        Made::of_pdf(pdf)
    }
}
