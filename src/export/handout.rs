//! A lesson on a few sheets: for each scene the words that it opens with, and its last slide.

use super::deck::in_scene;
use super::printed::{self, Block, PrintedPage};
use super::{AspectRatio, ExportError, PaperSize, check_exportable, tex_bytes};
use crate::figure::tex::{self, Tex};
use crate::figure::{Ink, Page, Point, Prose, TextStyle, Theme, Vec2};
use crate::lesson::file::Lesson;
use crate::session::{Renderer, facts};
use crate::solver::Answers;
use itertools::Itertools;

const GUTTER: f64 = 16.0;

pub struct Handout {
    pub lesson: Lesson,
    pub paper: PaperSize,
    pub has_notes: bool,
}

struct PrintedScene {
    opening: Prose,
    slide: Page,
    notes: Prose,
}

impl Handout {
    fn scenes(&self, answers: &mut Answers) -> Result<Vec<PrintedScene>, ExportError> {
        check_exportable(&self.lesson)?;
        let mut scenes = Vec::new();
        for (index, scene) in self.lesson.scenes.iter().enumerate() {
            answers.report_pages_done(index, self.lesson.scenes.len())?;
            let (first, last) = (scene.slide(0), scene.slide(scene.steps.len()));
            let mut slide = AspectRatio::Narrow.page(&last, answers).map_err(|error| in_scene(index + 1, error))?;
            slide.figure.rect(slide.view.inset(-0.5), 0.0, Ink::Unknown.stroke(1.0));
            let opening = first.caption.as_deref().filter(|_| first.caption != last.caption).unwrap_or_default();
            let renderer = first.states.get(first.focus).map(|state| Renderer::of(state, answers, true));
            let notes = Prose::read(if self.has_notes { scene.notes.trim() } else { "" });
            scenes.push(PrintedScene { opening: facts::fill_in(opening, renderer).prose, slide, notes });
        }
        Ok(scenes)
    }

    pub(super) fn pages(&self, answers: &mut Answers) -> Result<Vec<PrintedPage>, ExportError> {
        let (width, small) = (printed::text_width(self.paper), TextStyle::new(8.5, Ink::Text));
        let column = (width - GUTTER) / 2.0;
        let title = Prose::read(&self.lesson.title());
        let mut groups = vec![vec![Block::drawn(|words| {
            words.prose(Point::ZERO, width, &title, TextStyle::new(18.0, Ink::Text).bold())
        })]];
        for pair in &self.scenes(answers)?.into_iter().chunks(2) {
            let (mut openings, mut slides, mut notes) = (Block::default(), Block::default(), [Vec::new(), Vec::new()]);
            for (side, scene) in pair.enumerate() {
                let (left, scale) =
                    (Vec2::new(side as f64 * (column + GUTTER), 0.0), column / scene.slide.view.width());
                openings.add(Block::stacked(Block::lines(&scene.opening, 0.0, column, small)), left);
                slides.add(Block::picture(scene.slide, scale, column), left + Vec2::new(0.0, 2.0));
                notes[side] = Block::lines(&scene.notes, left.x, left.x + column, small.inked(Ink::Indigo));
            }
            let [left, right] = notes;
            let side_by_side = left.into_iter().zip_longest(right).map(|pair| {
                pair.reduce(|mut left, right| {
                    left.add(right, Vec2::ZERO);
                    left
                })
            });
            groups.push([openings, slides, Block::gap(2.0)].into_iter().chain(side_by_side).collect());
        }
        Ok(printed::paginate(groups, self.paper, ""))
    }

    pub(super) fn latex(&self, theme: Theme, answers: &mut Answers) -> Result<Vec<u8>, ExportError> {
        let mut tex = Tex::new(theme);
        let mut body = format!(
            "{{\\Large\\bfseries\\boldmath {}}}\\footnotesize\n",
            tex.prose(&Prose::read(&self.lesson.title()))
        );
        for (row, pair) in self.scenes(answers)?.chunks(2).enumerate() {
            let mut boxes = Vec::new();
            for (number, scene) in (2 * row + 1..).zip(pair) {
                let statements = tex.statements(&scene.slide).map_err(|error| in_scene(number, error.into()))?;
                let picture = tex::picture(scene.slide.view.size(), r"\linewidth", &statements);
                let opening = tex.prose(&scene.opening);
                boxes.push(format!(
                    "\\begin{{minipage}}[b]{{0.48\\linewidth}}\n{opening}\\par\n{picture}\\end{{minipage}}"
                ));
            }
            body += &format!("\\par\\medskip\n{}\\par\n", boxes.join("\\hfill\n"));
            // Outside the boxes, long notes can go on overleaf.
            for scene in pair.iter().filter(|scene| !scene.notes.is_empty()) {
                body += &format!("\\textbf{{{}.}} {}\\par\n", tex.text(&scene.slide.title), tex.prose(&scene.notes));
            }
        }
        tex_bytes(printed::article(self.paper, &tex.definitions(), &body), &tex)
    }
}
