//! Figures as TikZ that plain pdflatex compiles and that a person can read and edit.

mod definitions;
mod escape;
mod loops;
mod picture;
mod prose;

use super::{Ink, Page, Point, Size, Theme};
use definitions::Definitions;
use picture::PictureWriter;
use std::collections::BTreeSet;

/// The most shapes on one page that fit in TeX Live's default memory.
const MOST_SHAPES: usize = 5000;

/// Shields a fragment from its document: from the signs that babel's languages make active, and from styles that every
/// picture inherits. It holds none of those signs itself until they are safe.
const SHIELD: &str = r"\catcode33 12 \catcode34 12 \catcode39 12 \catcode44 12 \catcode45 12 \catcode46 12
\catcode58 12 \catcode59 12 \catcode60 12 \catcode61 12 \catcode62 12 \catcode63 12 \catcode96 12
\tikzset{every picture/.style={}, every scope/.style={}, every path/.style={}, every node/.style={},
  every pic/.style={}, every circle/.style={}, every rectangle node/.style={}, every text node part/.style={},
  handle active characters in code/.try=false, handle active characters in nodes/.try=false}
";
/// The share of the text's height that a fragment may take, which leaves room for a frame's title or a caption.
const MOST_HEIGHT: f64 = 0.8;

#[derive(Debug, thiserror::Error)]
pub enum TooLarge {
    #[error("this figure has more than the {MOST_SHAPES} shapes that TeX can hold")]
    Shapes,
    #[error("a shape of this figure is wider than TeX can measure")]
    TooWide,
    #[error("a slide would take more than the {0} kB of source that Beamer can hold")]
    Frame(usize),
}

/// The writer of one file. It gathers what the top of that file must define.
pub struct Tex {
    definitions: Definitions,
    /// The characters that could not be set.
    pub unset: BTreeSet<char>,
}

/// Rounds to `places` decimals. The tiny factor makes halves round the same way despite floating-point error.
fn rounded(number: f64, places: i32) -> f64 {
    (number * 10f64.powi(places) * (1.0 + 1e-9)).round() / 10f64.powi(places) + 0.0
}

fn indented(statement: &str, depth: usize) -> String {
    statement.lines().map(|line| format!("{:depth$}{line}\n", "")).collect()
}

/// A `tikzpicture` of this size, scaled to a width given in TeX.
pub fn picture(size: Size, width: &str, statements: &[String]) -> String {
    let mut body = format!("  \\clip (0,0) rectangle {};\n", loops::place(size.to_vec2().to_point()));
    let mut depth = 2;
    for statement in statements {
        depth -= 2 * usize::from(statement.starts_with(r"\end") && depth > 2);
        body += &indented(statement, depth);
        depth += 2 * usize::from(statement.starts_with(r"\begin"));
    }
    format!("\\resizebox{{{width}}}{{!}}{{%\n\\begin{{tikzpicture}}[game]\n{body}\\end{{tikzpicture}}}}%\n")
}

impl Tex {
    pub fn new(theme: Theme) -> Self {
        Self { definitions: Definitions::new(theme), unset: BTreeSet::new() }
    }

    pub fn text(&mut self, text: &str) -> String {
        escape::escape(text, &mut self.unset)
    }

    pub fn colour(&mut self, ink: Ink) -> String {
        self.definitions.colour(ink)
    }

    /// The colour and style definitions that everything written so far needs.
    pub fn definitions(&self) -> String {
        self.definitions.text()
    }

    /// The body of a [`picture`], without a background.
    pub fn statements(&mut self, page: &Page) -> Result<Vec<String>, TooLarge> {
        let (statements, _) =
            PictureWriter::new(self, Point::new(page.view.x0, page.view.y1), page.view).of(&page.figure)?;
        Ok(statements)
    }

    /// A file for one figure: a document just its size, or a fragment to `\input`.
    pub fn figure(&mut self, page: &Page, is_fragment: bool) -> Result<String, TooLarge> {
        let size = page.view.size();
        let background =
            format!(r"\fill[{}] (0,0) rectangle {};", self.colour(Ink::Board), loops::place(size.to_vec2().to_point()));
        let statements = [vec![background], self.statements(page)?].concat();
        let title = self.text(&crate::text::abridged(&page.title, 100));
        let definitions = self.definitions();
        if is_fragment {
            let widest = rounded((MOST_HEIGHT * size.width / size.height).min(20.0), 3);
            let picture = picture(size, r"\gamewidth", &statements);
            return Ok(format!(
                r"% {title}
% Needs \usepackage{{tikz}}.
\begingroup
{SHIELD}{definitions}% As wide as the line, unless that would be too high.
\edef\gamewidth{{\the\dimexpr\ifdim\linewidth<{widest}\textheight\linewidth\else{widest}\textheight\fi\relax}}%
\noindent{picture}\endgroup
"
            ));
        }
        let paper = size * 0.5;
        let picture = picture(size, r"\paperwidth", &statements);
        Ok(format!(
            "% {title}\n\\documentclass{{article}}\n\\usepackage{{tikz}}\n\\setlength{{\\paperwidth}}{{{}pt}}\n\\setlength{{\\paperheight}}{{{}pt}}\n\\setlength{{\\hoffset}}{{-1in}}\n\\setlength{{\\voffset}}{{-1in}}\n{definitions}\\begin{{document}}\n\\shipout\\hbox{{%\n{picture}}}\n\\end{{document}}\n",
            rounded(paper.width, 1),
            rounded(paper.height, 1)
        ))
    }
}
