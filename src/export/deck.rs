//! A lesson as slides: a PDF with one page per click, or Beamer with one frame per scene.

use super::{ExportError, check_complete, check_exportable, pdf_bytes, tex_bytes};
use crate::figure::Prose;
use crate::figure::pdf::Pdf;
use crate::figure::tex::{self, Tex};
use crate::figure::{Ink, Page, Size, Theme};
use crate::lesson::file::{Lesson, Scene};
use crate::lesson::{Slide, slide};
use crate::solver::{Answers, Stop};
use itertools::Itertools;

const MOST_PAGES: usize = 2000;
/// TeX holds several copies of a frame's source, so a longer scene goes on in a new frame,
/// and a longer page is refused.
const FRAME_BYTES: usize = 60_000;
const MOST_PAGE_BYTES: usize = 300_000;

/// The aspect ratio of slides: 16:9 or 4:3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AspectRatio {
    #[default]
    Wide,
    Narrow,
}

impl AspectRatio {
    /// The size of a slide, in printer's points.
    fn page_size(self) -> Size {
        Size::new(if self == Self::Wide { 960.0 } else { 720.0 }, 540.0)
    }

    pub(super) fn page(self, slide: &Slide, answers: &Answers) -> Result<Page, ExportError> {
        let (view, _) = slide::page_for(self.page_size());
        let page = Page { figure: slide.figure(view, answers), view, title: Prose::read(&slide.title).to_string() };
        answers.refusal().map_or_else(|| check_complete(page), |stop| Err(stop.into()))
    }
}

/// Adds the scene's number to an error.
pub(super) fn in_scene(number: usize, error: ExportError) -> ExportError {
    let cause = match error {
        ExportError::TooLarge(cause) => cause,
        ExportError::Stopped(stop @ (Stop::Memory(_) | Stop::Work(_) | Stop::Limit(_) | Stop::Cycle)) => {
            format!("an answer is missing, since {stop}")
        }
        ExportError::TooLargeForTex(cause) => format!("{cause}. Zoom in there, or export the deck as PDF"),
        other => return other,
    };
    ExportError::TooLarge(format!("in scene {number}, {cause}"))
}

/// Calls `visit` for each page, with its scene and click.
fn each_page(
    lesson: &Lesson,
    shape: AspectRatio,
    answers: &mut Answers,
    mut visit: impl FnMut(&Scene, usize, Page) -> Result<(), ExportError>,
) -> Result<(), ExportError> {
    check_exportable(lesson)?;
    let (all, mut done) = (lesson.scenes.iter().map(|scene| scene.steps.len() + 1).sum(), 0);
    if all > MOST_PAGES {
        return Err(ExportError::TooLarge(format!(
            "a deck can have at most {MOST_PAGES} pages, and this one would have {all}"
        )));
    }
    for (number, scene) in (1..).zip(&lesson.scenes) {
        for click in 0..=scene.steps.len() {
            answers.report_pages_done(done, all)?;
            let visited = shape.page(&scene.slide(click), answers).and_then(|page| visit(scene, click, page));
            visited.map_err(|error| in_scene(number, error))?;
            done += 1;
        }
    }
    Ok(())
}

pub fn pdf(lesson: &Lesson, shape: AspectRatio, theme: Theme, answers: &mut Answers) -> Result<Vec<u8>, ExportError> {
    let mut pdf = Pdf::new(&Prose::read(&lesson.title()).to_string(), theme);
    each_page(lesson, shape, answers, |scene, click, page| {
        if click == 0 {
            pdf.bookmark(scene.name());
        }
        pdf.add_page(&page, shape.page_size().width / page.view.width());
        Ok(())
    })?;
    pdf_bytes(pdf)
}

/// The TikZ statements of one Beamer frame in drawing order, each with the numbers of the overlays that show it.
#[derive(Default)]
struct BeamerOverlays {
    statements: Vec<(String, Vec<usize>)>,
    count: usize,
}

impl BeamerOverlays {
    fn bytes(&self) -> usize {
        self.statements.iter().map(|(statement, _)| statement.len()).sum()
    }

    fn add(&mut self, statements: Vec<String>) {
        self.count += 1;
        let mut next = 0;
        for statement in statements {
            let known = self.statements[next..].iter().position(|(known, _)| *known == statement);
            next += known.unwrap_or(0);
            if known.is_none() {
                self.statements.insert(next, (statement, Vec::new()));
            }
            self.statements[next].1.push(self.count);
            next += 1;
        }
    }

    fn into_latex(self) -> Vec<String> {
        let spans = |overlays: &[usize]| {
            let span = |run: &[usize]| {
                if run.len() == 1 { run[0].to_string() } else { format!("{}-{}", run[0], run[run.len() - 1]) }
            };
            overlays.chunk_by(|one, next| one + 1 == *next).map(span).join(",")
        };
        let mut latex = Vec::new();
        for alike in self.statements.chunk_by(|one, next| one.1 == next.1) {
            let statements = alike.iter().map(|(statement, _)| statement.clone());
            match &alike[0].1 {
                overlays if overlays.len() == self.count => latex.extend(statements),
                overlays => latex.push(format!(
                    "\\only<{}>{{\n  {}\n}}",
                    spans(overlays) + if overlays.contains(&self.count) { "" } else { "|handout:0" },
                    statements.format("\n").to_string().replace('\n', "\n  ")
                )),
            }
        }
        latex
    }
}

pub fn beamer(
    lesson: &Lesson,
    shape: AspectRatio,
    theme: Theme,
    has_notes: bool,
    answers: &mut Answers,
) -> Result<Vec<u8>, ExportError> {
    let (mut tex, mut frames, mut overlays) = (Tex::new(theme), String::new(), BeamerOverlays::default());
    each_page(lesson, shape, answers, |scene, click, page| {
        let statements = tex.statements(&page)?;
        if statements.iter().map(String::len).sum::<usize>() > MOST_PAGE_BYTES {
            return Err(tex::TooLarge::Frame(MOST_PAGE_BYTES / 1000).into());
        }
        overlays.add(statements);
        if click == scene.steps.len() || overlays.bytes() > FRAME_BYTES {
            let count = overlays.count;
            let picture =
                tex::picture(page.view.size(), r"0.97\paperwidth", &std::mem::take(&mut overlays).into_latex());
            let notes = Some(scene.notes.trim())
                .filter(|notes| has_notes && !notes.is_empty() && count == click + 1)
                .map(|notes| format!("\\note<1>{{{}}}\n", tex.prose(&Prose::read(notes))));
            let name = tex.text(&crate::text::abridged(&scene.name(), 100));
            frames += &format!(
                "\n% {name}\n\\begin{{frame}}<1-{0}{2}>[plain,fragile]\n\\only<{0}>{{}}\\centering\n{picture}{1}\\end{{frame}}\n",
                count,
                notes.unwrap_or_default(),
                if click == scene.steps.len() { "" } else { "|handout:0" }
            );
        }
        Ok(())
    })?;
    let (ratio, background, title) =
        (if shape == AspectRatio::Wide { 169 } else { 43 }, tex.colour(Ink::Board), tex.text(&lesson.title()));
    let notes_advice = if has_notes { "% To print the notes: \\setbeameroption{show notes}\n" } else { "" };
    let text = format!(
        r"% {title}
\documentclass[aspectratio={ratio}]{{beamer}}
\usepackage{{tikz}}
{notes_advice}\setbeamertemplate{{navigation symbols}}{{}}
\setbeamersize{{text margin left=0pt, text margin right=0pt}}
{}\setbeamercolor{{background canvas}}{{bg={background}}}

\begin{{document}}
{frames}
\end{{document}}
",
        tex.definitions()
    );
    tex_bytes(text, &tex)
}
