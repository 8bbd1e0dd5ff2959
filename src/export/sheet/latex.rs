//! A worksheet as LaTeX. The students' copy is made without solving anything.

use super::{BOARD, Exercise, INTRODUCTION};
use crate::export::{ExportError, Worksheet, tex_bytes};
use crate::figure::Theme;
use crate::figure::tex::{self, Tex};
use crate::solver::Answers;

fn picture(exercise: &Exercise, tex: &mut Tex) -> Result<String, ExportError> {
    let size = exercise.figure.view.size();
    Ok(tex::picture(
        size,
        &format!(r"{:.3}\linewidth", 0.88 * exercise.scale * size.width / BOARD.width),
        &tex.statements(&exercise.figure)?,
    ))
}

impl Worksheet {
    pub(crate) fn latex(&self, theme: Theme, answers: &mut Answers) -> Result<Vec<u8>, ExportError> {
        let (mut tex, mut body) = (Tex::new(theme), String::new());
        for exercise in self.exercises(answers)? {
            let [title, rules, task] = [&exercise.title, &exercise.rules, exercise.task].map(|text| tex.text(text));
            body += &format!("\n\\begin{{exercise}}{{{title}}}\n{rules}\n\n\\medskip\n(a) {task}\n");
            body += &format!("\\begin{{center}}\n{}\\end{{center}}\n", picture(&exercise, &mut tex)?);
            let mut questions = String::new();
            for (letter, question) in ('b'..).zip(&exercise.questions) {
                let answer = question
                    .answer
                    .as_ref()
                    .map_or(r"\blank".into(), |answer| format!("\\textbf{{{}}}", tex.text(answer)));
                questions += &format!("\n\\medskip\n({letter}) {}\\par\n{answer}\n", tex.text(&question.text));
            }
            // An answer may be too long to keep on the page of its figure.
            body += &if self.is_key {
                format!("\\end{{exercise}}\n{questions}")
            } else {
                format!("{questions}\\end{{exercise}}\n")
            };
        }
        let corner = if self.is_key { r"\textbf{Answer key}" } else { r"Name~\rule{5cm}{0.4pt}" };
        let (paper, title, introduction) =
            (self.paper.name().to_lowercase() + "paper", tex.text(&self.title), tex.text(INTRODUCTION));
        let text = format!(
            r"\documentclass[11pt,{paper}]{{article}}
\usepackage{{tikz}}

\setlength{{\textwidth}}{{\dimexpr\paperwidth-1.5in}}
\setlength{{\textheight}}{{\dimexpr\paperheight-1.6in}}
\setlength{{\oddsidemargin}}{{-0.25in}}
\setlength{{\topmargin}}{{-0.8in}}
\setlength{{\parindent}}{{0pt}}
\newenvironment{{exercise}}[1]{{\par\bigskip\begin{{minipage}}{{\linewidth}}\subsection*{{#1}}}}{{\end{{minipage}}\par}}
\newcommand{{\blank}}{{\rule{{0pt}}{{1.6em}}\hrulefill}}
{}
\begin{{document}}
{{\Large\bfseries {title}}}\hfill {corner}

\medskip
{introduction}
{body}
\end{{document}}
",
            tex.definitions()
        );
        tex_bytes(text, &tex)
    }
}
