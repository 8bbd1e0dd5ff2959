//! Prose as LaTeX. A formula is written from its tree, so no command that a user typed reaches TeX.

use super::{Tex, escape};
use crate::figure::formula::{Lettering, Node};
use crate::figure::prose::{Content, Prose, Span};
use itertools::Itertools;

impl Tex {
    pub fn prose(&mut self, prose: &Prose) -> String {
        let mut paragraphs = prose.paragraphs.iter().map(|paragraph| match &paragraph.marker {
            Some(marker) => {
                format!(r"\hangindent1.5em\noindent\makebox[1.5em][l]{{{}}}", self.text(marker))
                    + &self.spans(&paragraph.spans)
            }
            None => self.spans(&paragraph.spans),
        });
        paragraphs.join("\\endgraf\n")
    }

    pub(super) fn spans(&mut self, spans: &[Span]) -> String {
        let span = |span: &Span| {
            let written = match &span.content {
                Content::Text(text) => self.text(text),
                Content::Formula(nodes) => match self.row(nodes) {
                    row if row.is_empty() => row,
                    row => format!("${row}$"),
                },
            };
            if span.is_bold { format!(r"\textbf{{\boldmath {written}}}") } else { written }
        };
        spans.iter().map(span).collect()
    }

    fn row(&mut self, nodes: &[Node]) -> String {
        nodes.iter().map(|node| self.node(node)).collect()
    }

    /// The node without braces of its own, to go inside those of a command.
    fn argument(&mut self, node: &Node) -> String {
        if let Node::Row(nodes) = node { self.row(nodes) } else { self.node(node) }
    }

    fn node(&mut self, node: &Node) -> String {
        match node {
            &Node::Sign(sign, _, lettering) => self.sign(sign, lettering),
            Node::Text(text) => format!(r"\mbox{{{}}}", self.text(text)),

            Node::Function(name) if name.chars().all(|letter| letter.is_ascii_alphanumeric()) => {
                format!(r"\mathop{{\mathrm{{{name}}}}}\nolimits ")
            }
            Node::Function(name) => format!(r"\mathop{{\mbox{{{}}}}}\nolimits ", self.text(name)),
            Node::Row(nodes) if nodes.iter().all(|node| matches!(node, Node::Sign(..))) && !nodes.is_empty() => {
                self.row(nodes)
            }
            Node::Row(nodes) => format!("{{{}}}", self.row(nodes)),
            Node::Fraction { parts, has_bar } => {
                let [top, bottom] = parts.each_ref().map(|part| self.argument(part));
                if *has_bar { format!(r"\frac{{{top}}}{{{bottom}}}") } else { format!(r"{{{top}\atop {bottom}}}") }
            }
            Node::Root { inner, index } => {
                let index = index.as_ref().map(|index| format!("[{{{}}}]", self.argument(index)));
                format!(r"\sqrt{}{{{}}}", index.unwrap_or_default(), self.argument(inner))
            }
            Node::Scripts { base, below, above } => {
                let is_operator = matches!(**base, Node::Function(_))
                    || matches!(**base, Node::Sign(sign, ..) if !sign.is_alphanumeric());
                let mut written = if is_operator { self.node(base) } else { format!("{{{}}}", self.argument(base)) };
                for (sign, script) in [('_', below), ('^', above)] {
                    written.extend(script.as_ref().map(|script| match &**script {
                        Node::Sign('′', ..) => format!(r"{sign}\prime "),
                        script => format!("{sign}{{{}}}", self.argument(script)),
                    }));
                }
                written
            }
            Node::Fenced(brackets, inner) => {
                let [open, close] = brackets.map(|bracket| match bracket {
                    Some(bracket) if "()[]{}|‖⌊⌋⌈⌉⟨⟩/".contains(bracket) => {
                        self.sign(bracket, Lettering::Usual)
                    }
                    other => {
                        self.unset.extend(other);
                        ".".into()
                    }
                });
                format!(r"\left{open}{}\right{close}", self.argument(inner))
            }
            Node::Overline(inner) => format!(r"\overline{{{}}}", self.argument(inner)),
            Node::Struck(inner) => format!(r"\not {}", self.argument(inner)),
            Node::Space(ems) => format!(r"\mkern{:.0}mu ", ems * 18.0),
            Node::Gap(_) => String::new(),
        }
    }

    fn sign(&mut self, sign: char, lettering: Lettering) -> String {
        match lettering {
            _ if let Some(command) = escape::in_a_formula(sign) => command,
            _ if !sign.is_ascii_alphanumeric() => format!(r"\mbox{{{}}}", self.text(&sign.to_string())),
            Lettering::Usual => sign.to_string(),
            Lettering::Upright => format!(r"\mathrm{{{sign}}}"),
            Lettering::Bold => format!(r"\mathbf{{{sign}}}"),
            Lettering::Calligraphic => format!(r"\mathcal{{{sign}}}"),
            Lettering::Blackboard => format!(r"\ifdefined\mathbb\mathbb{{{sign}}}\else\mathbf{{{sign}}}\fi "),
        }
    }
}
