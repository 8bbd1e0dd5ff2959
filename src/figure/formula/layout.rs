//! Setting a formula as letters and rules.

use super::{Class, Lettering, Node};
use crate::figure::font::BASELINE_DROP;
use crate::figure::{Align, Face, Figure, Point, TextStyle, Vec2};

/// How much smaller a script is, and a part of a fraction.
const SCRIPT_SCALE: f64 = 0.72;
const FRACTION_SCALE: f64 = 0.8;
/// The rest are shares of the size: the height of a minus sign, how far letters reach up and down, and a rule's width.
const AXIS: f64 = 0.31;
const LETTER_REACH: [f64; 2] = [0.76, 0.2];
const RULE: f64 = 0.065;

/// Something that has been set, with its baseline starting at the origin.
#[derive(Clone, Debug, Default)]
pub struct Laid {
    pub width: f64,
    pub ascent: f64,
    pub descent: f64,
    texts: Vec<(Point, String, TextStyle)>,
    rules: Vec<(Vec<Point>, TextStyle)>,
}

impl Laid {
    pub fn text(text: &str, style: TextStyle) -> Self {
        let [ascent, descent] = LETTER_REACH.map(|share| share * style.size);
        let texts = vec![(Point::ZERO, text.to_owned(), TextStyle { align: Align::Left, ..style })];
        Self { width: style.width(text), ascent, descent, texts, rules: Vec::new() }
    }

    pub fn formula(nodes: &[Node], style: TextStyle) -> Self {
        let mut row = Self::default();
        nodes.iter().for_each(|node| row.append(Self::node(node, style)));
        row
    }

    pub fn append(&mut self, other: Self) {
        self.place(other, Vec2::new(self.width, 0.0));
    }

    fn place(&mut self, other: Self, shift: Vec2) {
        self.width = shift.x + other.width;
        self.ascent = self.ascent.max(other.ascent - shift.y);
        self.descent = self.descent.max(other.descent + shift.y);
        self.texts.extend(other.texts.into_iter().map(|(at, text, style)| (at + shift, text, style)));
        let moved = |(points, style): (Vec<Point>, _)| (points.into_iter().map(|point| point + shift).collect(), style);
        self.rules.extend(other.rules.into_iter().map(moved));
    }

    fn rule(&mut self, points: &[(f64, f64)], style: TextStyle) {
        self.rules.push((points.iter().map(|&point| point.into()).collect(), style));
    }

    pub fn draw(self, start: Point, figure: &mut Figure) {
        for (at, text, style) in self.texts {
            figure.text(start + at.to_vec2() - (0.0, BASELINE_DROP * style.size), text, style);
        }
        for (points, style) in self.rules {
            let points: Vec<Point> = points.into_iter().map(|point| start + point.to_vec2()).collect();
            figure.line(points, style.ink.stroke(RULE * style.size));
        }
    }

    fn node(node: &Node, style: TextStyle) -> Self {
        let size = style.size;
        match node {
            &Node::Sign(sign, class, lettering) => Self::sign(sign, class, lettering, style),
            Node::Text(text) | Node::Function(text) => Self::text(text, style),
            Node::Row(nodes) => Self::formula(nodes, style),
            Node::Space(ems) | Node::Gap(ems) => Self { width: ems * size, ..Self::default() },
            Node::Fraction { parts, has_bar } => Self::fraction(parts, *has_bar, style),
            Node::Root { inner, index } => Self::root(inner, index.as_deref(), style),
            Node::Scripts { base, below, above } => Self::scripts(base, below.as_deref(), above.as_deref(), style),
            Node::Fenced([open, close], inner) => {
                let inner = Self::node(inner, style);
                let reach = (inner.ascent - AXIS * size).max(inner.descent + AXIS * size);
                let large = TextStyle { size: (2.0 * reach).max(size), face: Face::Regular, ..style };
                let mut fenced = Self::default();
                let bracket = |fenced: &mut Self, sign: &Option<char>| {
                    let drop = Vec2::new(fenced.width, AXIS * (large.size - size));
                    fenced.place(Self::text(&sign.iter().collect::<String>(), large), drop);
                };
                bracket(&mut fenced, open);
                fenced.append(inner);
                bracket(&mut fenced, close);
                fenced
            }
            Node::Overline(inner) => {
                let mut laid = Self::node(inner, style);
                laid.ascent += 0.14 * size;
                laid.rule(&[(0.05 * size, -laid.ascent), (laid.width, -laid.ascent)], style);
                laid
            }
            Node::Struck(inner) => {
                let mut laid = Self::node(inner, style);
                let middle = laid.width / 2.0;
                laid.rule(&[(middle - 0.18 * size, 0.08 * size), (middle + 0.18 * size, -0.7 * size)], style);
                laid
            }
        }
    }

    fn sign(sign: char, class: Class, lettering: Lettering, style: TextStyle) -> Self {
        let slanted = if style.face == Face::Bold { Face::BoldItalic } else { Face::Italic };
        let (sign, face) = match lettering {
            Lettering::Usual if sign.is_ascii_alphabetic() || ('α'..='ϵ').contains(&sign) => (sign, slanted),
            Lettering::Calligraphic => (sign, slanted),
            Lettering::Bold => (sign, Face::Bold),
            Lettering::Blackboard => {
                let doubled = "CℂNℕPℙQℚRℝZℤ".split(sign).nth(1).and_then(|rest| rest.chars().next());
                doubled.filter(|_| sign.is_ascii()).map_or((sign, Face::Bold), |doubled| (doubled, Face::Regular))
            }
            _ => (sign, style.face),
        };
        let face = if face.has(sign) { face } else { Face::Regular };
        let size = style.size * if class == Class::Large { 1.1 } else { 1.0 };
        Self::text(&sign.to_string(), TextStyle { face, size, ..style })
    }

    fn small(node: &Node, scale: f64, style: TextStyle) -> Self {
        Self::node(node, TextStyle { size: style.size * scale, ..style })
    }

    fn fraction(parts: &[Node; 2], has_bar: bool, style: TextStyle) -> Self {
        let [top, bottom] = parts.each_ref().map(|part| Self::small(part, FRACTION_SCALE, style));
        let (size, mut laid) = (style.size, Self::default());
        let width = top.width.max(bottom.width) + 0.3 * size;
        let shifts = [-top.descent - 0.06 * size, bottom.ascent + 0.12 * size];
        for (part, shift) in [top, bottom].into_iter().zip(shifts) {
            let left = (width - part.width) / 2.0;
            laid.place(part, Vec2::new(left, shift - AXIS * size));
        }
        if has_bar {
            laid.rule(&[(0.1 * size, -AXIS * size), (width - 0.1 * size, -AXIS * size)], style);
        }
        Self { width, ..laid }
    }

    fn root(inner: &Node, index: Option<&Node>, style: TextStyle) -> Self {
        let (inner, size, mut laid) = (Self::node(inner, style), style.size, Self::default());
        let (top, foot) = (-inner.ascent - 0.14 * size, inner.descent - 0.1 * size);
        if let Some(index) = index {
            laid.place(Self::small(index, 0.55, style), Vec2::new(0.0, foot - 0.6 * size));
        }
        let left = (laid.width - 0.3 * size).max(0.0);
        let at = |across: f64, y: f64| (left + across * size, y);
        let end = (left + 0.7 * size + inner.width, top);
        laid.rule(
            &[at(0.05, foot - 0.38 * size), at(0.17, foot - 0.44 * size), at(0.34, foot), at(0.58, top), end],
            style,
        );
        laid.place(inner, Vec2::new(left + 0.64 * size, 0.0));
        Self { width: end.0 + 0.06 * size, ascent: laid.ascent.max(-top), ..laid }
    }

    fn scripts(base: &Node, below: Option<&Node>, above: Option<&Node>, style: TextStyle) -> Self {
        let (mut laid, size) = (Self::node(base, style), style.size);
        if matches!(above, Some(Node::Sign('′', ..))) && below.is_none() {
            laid.append(Self::text("′", style));
            return laid;
        }
        let drop = laid.descent.max(0.2 * size) + if above.is_some() { 0.08 * size } else { 0.0 };
        let rise = (laid.ascent - 0.36 * size).max(0.4 * size);
        let (left, mut width) = (laid.width, laid.width);
        for (script, shift) in [(below, Vec2::new(left, drop)), (above, Vec2::new(left + 0.04 * size, -rise))] {
            if let Some(script) = script {
                laid.place(Self::small(script, SCRIPT_SCALE, style), shift);
                width = width.max(laid.width);
            }
        }
        Self { width: width + 0.03 * size, ..laid }
    }
}
