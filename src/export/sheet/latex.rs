//! A worksheet as LaTeX.

use super::exercise::{BOARD, Exercise};
use super::{INTRODUCTION, Sheet};
use crate::export::{ExportError, Worksheet, printed, tex_bytes};
use crate::figure::tex::{self, Tex};
use crate::figure::{Prose, Theme};
use crate::solver::Answers;

const DEFINITIONS: &str = r"\newenvironment{exercise}[1]{\par\bigskip\begin{minipage}{\linewidth}\subsection*{#1}}{\end{minipage}\par}
\newcommand{\blank}{\rule{0pt}{1.6em}\hrulefill\par}
";

impl Worksheet {
    fn exercise_in_latex(&self, exercise: &Exercise, tex: &mut Tex) -> Result<String, ExportError> {
        let (is_brief, mut letters) = (self.is_key_to_copies(), exercise.letters());
        let rules = if is_brief {
            format!(r"\texttt{{{}}}", tex.text(&exercise.game_text))
        } else {
            tex.prose(&exercise.rules)
        };
        let mut top = format!("\n\\begin{{exercise}}{{{}}}\n{rules}\n", tex.text(&exercise.title));
        if let Some((task, letter)) = exercise.task.iter().zip(&mut letters).next() {
            top += &format!("\n\\medskip\n{letter} {}\n", tex.prose(task));
        }
        if let Some((page, scale)) = &exercise.figure {
            let share = if is_brief { 0.54 } else { 0.88 } * scale * page.view.width() / BOARD.width;
            let picture = tex::picture(page.view.size(), &format!(r"{share:.3}\linewidth"), &tex.statements(page)?);
            top += &format!("\\begin{{center}}\n{picture}\\end{{center}}\n");
        }
        let mut questions = String::new();
        for (question, letter) in exercise.questions.iter().zip(letters) {
            let answer = match &question.answer {
                Some(answer) => format!("{{\\bfseries\\boldmath {}\\par}}", tex.prose(answer)),
                None => r"\blank".repeat(question.space as usize),
            };
            questions += &format!("\n\\medskip\n{letter} {}\\par\n{answer}\n", tex.prose(&question.text));
        }
        // A long answer may not fit on the page of its figure.
        Ok(if self.is_key || exercise.questions.iter().map(|question| question.space).sum::<u64>() > 10 {
            format!("{top}\\end{{exercise}}\n{questions}")
        } else {
            format!("{top}{questions}\\end{{exercise}}\n")
        })
    }

    pub(in crate::export) fn latex(&self, theme: Theme, answers: &mut Answers) -> Result<Vec<u8>, ExportError> {
        let (mut tex, mut body) = (Tex::new(theme), String::new());
        let (title, introduction) = (tex.prose(&Prose::read(&self.title)), tex.text(INTRODUCTION));
        let heading = |corner: &str| {
            format!("{{\\Large\\bfseries\\boldmath {title}}}\\hfill {corner}\n\n\\medskip\n{introduction}\n")
        };
        if let Some(copies) = &self.copies {
            body += &format!("% Dealt with seed {}.\n", copies.seed);
        }
        if self.is_key {
            body += &heading(r"\textbf{Answer key}");
        }
        for Sheet { name, exercises } in self.sheets(usize::MAX, answers)? {
            let is_named = self.is_by_name();
            body += &match name.map(|name| tex.text(&name)) {
                None if self.is_key => String::new(),
                None => heading(r"Name~\rule{5cm}{0.4pt}"),
                Some(name) if self.is_key => format!("\n\\section*{{{name}}}\n"),
                Some(name) => {
                    let line = if is_named { "" } else { r"\quad Name~\rule{4cm}{0.4pt}" };
                    format!("\n\\clearpage\\setcounter{{page}}{{1}}\n{}", heading(&format!(r"\textbf{{{name}}}{line}")))
                }
            };
            for exercise in exercises {
                body += &self.exercise_in_latex(&exercise, &mut tex)?;
            }
        }
        tex_bytes(printed::article(self.paper, &format!("{DEFINITIONS}{}", tex.definitions()), &body), &tex)
    }
}
