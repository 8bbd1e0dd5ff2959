//! A worksheet as LaTeX, which holds the key too, behind one switch.

use super::{BOARD, Exercise, INTRODUCTION, Paper, Sheet};
use crate::figure::Theme;
use crate::figure::tex::{self, Tex};
use crate::lesson::export::{ExportError, Made};
use crate::solver::Answers;

fn picture(exercise: &Exercise, tex: &mut Tex) -> Result<String, ExportError> {
    let size = exercise.figure.view.size();
    Ok(tex::picture(
        size,
        &format!(r"{:.3}\linewidth", 0.88 * size.width / BOARD.width),
        &tex.statements(&exercise.figure)?,
    ))
}

impl Sheet {
    pub(in crate::lesson::export) fn latex(&self, theme: Theme, answers: &mut Answers) -> Result<Made, ExportError> {
        let (mut tex, mut body) = (Tex::new(theme), String::new());
        for (blank, key) in self.exercises(false, answers)?.iter().zip(&self.exercises(true, answers)?) {
            let [title, rules, task] = [&key.title, &key.rules, key.task].map(|text| tex.text(text));
            body += &format!("\n\\begin{{exercise}}{{{title}}}\n{rules}\n\\begin{{enumerate}}\n\\item {task}\n");
            body += &format!(
                "\\begin{{center}}\n\\ifkey\n{}\\else\n{}\\fi\n\\end{{center}}\n",
                picture(key, &mut tex)?,
                picture(blank, &mut tex)?
            );
            for question in &key.questions {
                body += &format!(
                    "\\item {}\n\\answer{{{}}}\n",
                    tex.text(&question.text),
                    tex.text(question.answer.as_deref().unwrap_or_default())
                );
            }
            body += "\\end{enumerate}\n\\end{exercise}\n";
        }
        let (paper, title, introduction) = (
            if self.paper == Paper::A4 { "a4paper" } else { "letterpaper" },
            tex.text(&self.title),
            tex.text(INTRODUCTION),
        );
        let text = format!(
            r"\documentclass[11pt,{paper}]{{article}}
\usepackage{{tikz}}

% \keytrue prints the answer key, and \keyfalse the students' copy.
\newif\ifkey
\key{}

\setlength{{\textwidth}}{{\dimexpr\paperwidth-1.5in}}
\setlength{{\textheight}}{{\dimexpr\paperheight-1.6in}}
\setlength{{\oddsidemargin}}{{-0.25in}}
\setlength{{\topmargin}}{{-0.8in}}
\setlength{{\parindent}}{{0pt}}
\renewcommand{{\labelenumi}}{{(\alph{{enumi}})}}
\newenvironment{{exercise}}[1]{{\par\bigskip\begin{{minipage}}{{\linewidth}}\subsection*{{#1}}}}{{\end{{minipage}}\par}}
\newcommand{{\answer}}[1]{{\par\ifkey\textbf{{#1}}\else\rule{{0pt}}{{1.6em}}\hrulefill\fi}}
{}
\begin{{document}}
{{\Large\bfseries {title}}}\hfill\ifkey\textbf{{Answer key}}\else Name~\rule{{5cm}}{{0.4pt}}\fi

\medskip
{introduction}
{body}
\end{{document}}
",
            self.is_key,
            tex.definitions()
        );
        Ok(Made::of_tex(text, &tex))
    }
}
