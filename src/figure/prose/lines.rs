//! Breaking prose into lines, and drawing them.

use super::{Content, Paragraph, Prose, Span};
use crate::figure::font::BASELINE_DROP;
use crate::figure::formula::{Laid, Node};
use crate::figure::text::words;
use crate::figure::{Figure, Item, Point, TextStyle};

/// The indent of an item of a list, as a share of the size.
const INDENT: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct ProseLine {
    marker: Option<String>,
    indent: f64,
    spans: Vec<Span>,
    style: TextStyle,
    laid: Laid,
}

/// A line with formulas or bold words, for a writer that sets it by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct SetLine {
    /// Where its baseline starts.
    pub(in crate::figure) start: Point,
    pub(in crate::figure) spans: Vec<Span>,
    pub(in crate::figure) style: TextStyle,
}

fn laid(spans: &[Span], style: TextStyle) -> Laid {
    let mut line = Laid::default();
    for span in spans {
        let style = if span.is_bold { style.bold() } else { style };
        line.append(match &span.content {
            Content::Text(text) => Laid::text(text, style),
            Content::Formula(nodes) => Laid::formula(nodes, style),
        });
    }
    line
}

fn join(spans: &mut Vec<Span>, span: Span) {
    match (spans.last_mut().filter(|last| last.is_bold == span.is_bold).map(|last| &mut last.content), span.content) {
        (Some(Content::Text(text)), Content::Text(more)) => *text += &more,
        (Some(Content::Formula(nodes)), Content::Formula(more)) => nodes.extend(more),
        (_, content) => spans.push(Span { content, is_bold: span.is_bold }),
    }
}

/// What is kept on one line, with the space that comes before it.
#[derive(Default)]
struct Word {
    space: Option<Span>,
    spans: Vec<Span>,
}

impl Paragraph {
    /// A line breaks at a space, and after an operator in a formula that is too long to keep whole.
    fn words(&self, width: f64, style: TextStyle) -> Vec<Word> {
        let mut all = vec![Word::default()];
        for span in &self.spans {
            let of = |content| Span { content, is_bold: span.is_bold };
            let mut add = |space: Option<Content>, content| {
                all.extend(space.map(|space| Word { space: Some(of(space)), spans: Vec::new() }));
                all.last_mut().into_iter().zip([content]).for_each(|(word, content)| word.spans.push(of(content)));
            };
            match &span.content {
                Content::Text(text) => {
                    for (index, word) in words(text).enumerate() {
                        add((index > 0).then(|| Content::Text(" ".into())), Content::Text(word.into()));
                    }
                }
                Content::Formula(nodes) if Laid::formula(nodes, style).width > width * 0.9 => {
                    let (mut gaps, mut space) = (0, None);
                    for node in nodes {
                        gaps += usize::from(matches!(node, Node::Gap(0.2..)));
                        let content = Content::Formula(vec![node.clone()]);
                        if matches!(node, Node::Gap(0.2..)) && gaps % 2 == 0 {
                            space = Some(content);
                        } else {
                            add(space.take(), content);
                        }
                    }
                }
                whole => add(None, whole.clone()),
            }
        }
        all
    }

    fn lines(&self, width: f64, style: TextStyle) -> Vec<ProseLine> {
        let indent = self.marker.as_ref().map_or(0.0, |marker| (INDENT * style.size).max(style.width(marker) + 4.0));
        let (width, mut lines, mut used) = (width - indent, vec![Vec::new()], 0.0);
        for Word { space, spans } in self.words(width, style) {
            let (gap, own) = (laid(space.as_slice(), style).width, laid(&spans, style).width);
            let is_full = used > 0.0 && used + gap + own > width + 1e-6;
            if is_full {
                lines.push(Vec::new());
            }
            used = if is_full { own } else { used + gap + own };
            let (line, space) = (lines.len() - 1, space.filter(|_| !is_full));
            space.into_iter().chain(spans).for_each(|span| join(&mut lines[line], span));
        }
        let line = |(index, mut spans): (usize, Vec<Span>)| {
            if let [Span { content: Content::Text(text), is_bold: false }] = &mut spans[..] {
                *text = style.elide(text, width);
            }
            // A formula that cannot be broken is set smaller.
            let style = TextStyle { size: style.size * (width / laid(&spans, style).width).clamp(0.5, 1.0), ..style };
            let marker = self.marker.clone().filter(|_| index == 0);
            ProseLine { marker, indent, laid: laid(&spans, style), spans, style }
        };
        lines.into_iter().enumerate().map(line).collect()
    }
}

impl Prose {
    pub fn lines(&self, width: f64, style: TextStyle) -> Vec<ProseLine> {
        self.paragraphs.iter().flat_map(|paragraph| paragraph.lines(width, style)).collect()
    }

    pub fn height(&self, width: f64, style: TextStyle) -> f64 {
        self.lines(width, style).iter().map(|line| line.height(style.line_height())).sum()
    }
}

impl ProseLine {
    /// How far a tall formula reaches above and below the room of a line of words.
    fn overhang(&self) -> [f64; 2] {
        [(self.laid.ascent, 0.96), (self.laid.descent, 0.3)]
            .map(|(reach, room)| (reach - room * self.style.size).max(0.0))
    }

    pub fn height(&self, leading: f64) -> f64 {
        leading + self.overhang().iter().sum::<f64>()
    }

    pub fn width(&self) -> f64 {
        self.indent + self.laid.width
    }

    /// Draws it downwards from `top`, and returns its height.
    pub fn draw(self, top: Point, leading: f64, figure: &mut Figure) -> f64 {
        let (height, style) = (self.height(leading), self.style);
        let at = top + (self.indent, self.overhang()[0] + leading / 2.0);
        if let Some(marker) = self.marker {
            figure.text((top.x, at.y), marker, style);
        }
        if let [Span { content: Content::Text(text), is_bold }] = &self.spans[..] {
            figure.text(at, text, if *is_bold { style.bold() } else { style });
        } else if !self.spans.is_empty() {
            let start = at + (0.0, BASELINE_DROP * style.size);
            figure.faded(1.0, |figure| self.laid.draw(start, figure));
            if let Some(Item::Group(group)) = figure.items.last_mut() {
                group.line = Some(Box::new(SetLine { start, spans: self.spans, style }));
            }
        }
        height
    }
}

impl Figure {
    /// Draws wrapped prose downwards from `top`, and returns its height.
    pub fn prose(&mut self, top: Point, width: f64, prose: &Prose, style: TextStyle) -> f64 {
        let lines = prose.lines(width, style).into_iter();
        lines.fold(0.0, |height, line| height + line.draw(top + (0.0, height), style.line_height(), self))
    }
}
