//! A worksheet laid out on pages.

use super::exercise::Exercise;
use super::{INTRODUCTION, Sheet};
use crate::export::printed::{self, Block, PrintedPage, body_style};
use crate::export::{ExportError, Worksheet};
use crate::figure::{Figure, Ink, Point, Prose, TextStyle, Vec2};
use crate::solver::Answers;

/// Printer's points per point of a figure: on a sheet, and in the key to many copies.
const SCALES: [f64; 2] = [0.69, 0.42];
const LINE_TO_WRITE_ON: f64 = 21.0;
const INDENT: f64 = 20.0;

fn horizontal_line(words: &mut Figure, left: f64, right: f64, y: f64) {
    words.line([Point::new(left, y), Point::new(right, y)], Ink::Unknown.stroke(0.5));
}

fn lettered(letter: &str, text: &Prose, width: f64) -> Vec<Block> {
    let mut lines = Block::lines(text, if letter.is_empty() { 0.0 } else { INDENT }, width, body_style());
    if let Some(first) = lines.first_mut() {
        first.add(Block::drawn(|words| words.paragraph(Point::ZERO, width, letter, body_style())), Vec2::ZERO);
    }
    lines
}

impl Exercise {
    /// A brief exercise has its game text in place of its rules.
    fn blocks(&self, width: f64, is_brief: bool) -> Vec<Block> {
        let (size, room) = if is_brief { (11.0, 0.75 * width) } else { (13.0, width) };
        let mut blocks = Block::lines(&Prose::plain(&self.title), 0.0, room, TextStyle::new(size, Ink::Indigo).bold());
        blocks.push(Block::gap(2.0));
        blocks.extend(if is_brief {
            Block::lines(&Prose::plain(&self.game_text), 0.0, width, body_style().mono())
        } else {
            Block::lines(&self.rules, 0.0, width, body_style())
        });
        let mut letters = self.letters();
        if let Some((task, letter)) = self.task.iter().zip(&mut letters).next() {
            blocks.push(Block::gap(4.0));
            blocks.extend(lettered(&letter, task, width));
        }
        blocks.push(Block::gap(4.0));
        if let Some((page, scale)) = &self.figure {
            blocks
                .extend([Block::picture(page.clone(), SCALES[usize::from(is_brief)] * scale, width), Block::gap(6.0)]);
        }
        for (question, letter) in self.questions.iter().zip(letters) {
            let left = if letter.is_empty() { 0.0 } else { INDENT };
            blocks.extend(lettered(&letter, &question.text, width));
            match &question.answer {
                Some(answer) => {
                    blocks.extend(Block::lines(answer, left, width, body_style().inked(Ink::Indigo).bold()))
                }
                None => blocks.extend((0..question.space).map(|_| {
                    Block::drawn(|words| {
                        horizontal_line(words, left, width, LINE_TO_WRITE_ON - 1.0);
                        LINE_TO_WRITE_ON
                    })
                })),
            }
            blocks.push(Block::gap(6.0));
        }
        blocks
    }
}

impl Worksheet {
    fn heading(&self, name: Option<&str>, width: f64) -> Block {
        let (corner, is_named) = (TextStyle::new(13.0, Ink::Indigo).bold().right(), self.is_by_name());
        Block::drawn(|words| {
            let mut top = 0.0;
            match name {
                _ if self.is_key => words.text((width, 14.0), "Answer key", corner),
                Some(name) if is_named => top = words.paragraph(Point::new(width, 5.0), 190.0, name, corner) + 5.0,
                _ => {
                    words.text((width - 150.0, 14.0), "Name", body_style().right());
                    horizontal_line(words, width - 145.0, width, 19.0);
                    if let Some(number) = name {
                        words.text((width, 29.0), number, body_style().bold().right());
                        top = 32.0;
                    }
                }
            }
            let title = TextStyle::new(18.0, Ink::Text).bold();
            top = words.prose(Point::ZERO, width - 195.0, &Prose::read(&self.title), title).max(top) + 8.0;
            top + words.paragraph(Point::new(0.0, top), width, INTRODUCTION, body_style())
        })
    }

    /// The pages of the first `most` sheets.
    pub(in crate::export) fn pages(&self, most: usize, answers: &mut Answers) -> Result<Vec<PrintedPage>, ExportError> {
        let (width, sheets) = (printed::text_width(self.paper), self.sheets(most, answers)?);
        let groups = |sheet: &Sheet| -> Vec<Vec<Block>> {
            sheet.exercises.iter().map(|exercise| exercise.blocks(width, self.is_key_to_copies())).collect()
        };
        // The seed is printed, since the key must be made with the same one.
        let seed = self.copies.as_ref().map(|copies| format!("seed {} · ", copies.seed)).unwrap_or_default();
        if !self.is_key_to_copies() {
            let pages = |sheet: &Sheet| {
                let foot = sheet.name.as_ref().map(|name| format!("{name} · {seed}")).unwrap_or_default();
                let heading = vec![self.heading(sheet.name.as_deref(), width)];
                printed::paginate([heading].into_iter().chain(groups(sheet)), self.paper, &foot)
            };
            return Ok(sheets.iter().flat_map(pages).collect());
        }
        let under_a_name = |sheet: &Sheet| {
            let name = Block::drawn(|words| {
                horizontal_line(words, 0.0, width, 0.0);
                let style = TextStyle::new(15.0, Ink::Text).bold();
                words.paragraph(Point::new(0.0, 4.0), width, sheet.name.as_deref().unwrap_or_default(), style) + 8.0
            });
            let (mut groups, style) = (groups(sheet), TextStyle::new(9.0, Ink::Quiet).right());
            let whose = style.elide(sheet.name.as_deref().unwrap_or_default(), width / 4.0);
            // Any exercise may start a page, and a marker must see whose it is.
            for heading in groups.iter_mut().skip(1).filter_map(|blocks| blocks.first_mut()) {
                let label = Block::drawn(|words| {
                    words.text((width, 6.0), &whose, style);
                    0.0
                });
                heading.add(label, Vec2::ZERO);
            }
            groups[0].insert(0, name);
            groups
        };
        let heading = [vec![self.heading(None, width)]].into_iter();
        Ok(printed::paginate(heading.chain(sheets.iter().flat_map(under_a_name)), self.paper, &seed))
    }
}
