//! Setting text: its style, and fitting it to a width.

use super::{Face, Figure, Ink, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub size: f64,
    pub face: Face,
    pub ink: Ink,
    pub align: Align,
}

impl TextStyle {
    /// The smallest font size that any figure uses.
    pub const LEAST: f64 = 12.0;

    pub fn new(size: f64, ink: Ink) -> Self {
        Self { size, face: Face::Regular, ink, align: Align::Left }
    }

    /// The small grey style of axis ticks and side notes.
    pub fn quiet() -> Self {
        Self::new(Self::LEAST, Ink::Quiet)
    }

    pub fn body() -> Self {
        Self::new(13.0, Ink::Text)
    }

    pub fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub fn mono(self) -> Self {
        Self { face: Face::Mono, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn width(self, text: &str) -> f64 {
        self.face.width(text, self.size)
    }

    /// Where the baseline of a line of text starts.
    pub fn start(self, at: Point, text: &str) -> Point {
        let share = match self.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        at + (-share * self.width(text), super::font::BASELINE_DROP * self.size)
    }

    pub fn line_height(self) -> f64 {
        self.size * 1.35
    }

    /// This style, made smaller until the text fits, but not below [`Self::LEAST`].
    pub fn fitted(self, text: &str, width: f64) -> Self {
        let size = (self.size * width / self.width(text).max(1.0)).min(self.size).floor();
        Self { size: size.max(Self::LEAST), ..self }
    }

    /// The text, cut with an ellipsis where it is too wide.
    pub fn elide(self, text: &str, width: f64) -> String {
        let mut used = 0.0;
        let mut cut = 0;
        let ellipsis = self.width("…");
        for (index, letter) in text.char_indices() {
            if used + ellipsis <= width {
                cut = index;
            }
            used += self.width(letter.encode_utf8(&mut [0; 4]));
            if used > width + 0.01 {
                return format!("{}…", &text[..cut]);
            }
        }
        text.to_owned()
    }

    /// The text broken into lines at spaces.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in words(paragraph) {
                let longer = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
                if self.width(&longer) <= width {
                    line = longer;
                } else {
                    if !line.is_empty() {
                        lines.push(line);
                    }
                    line = self.elide(word, width);
                }
            }
            lines.push(line);
        }
        lines
    }
}

/// The pieces between which a line may break. A short bracket, as in `(4, 7)`, stays whole.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    const LONGEST_BRACKET: usize = 22;
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let bracket = text.find(')').filter(|&end| text.starts_with('(') && end < LONGEST_BRACKET).unwrap_or(0);
        let end = text[bracket..].find(' ').map(|space| bracket + space);
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

impl Figure {
    /// Draws wrapped text downwards from `top`, and returns its height.
    pub fn paragraph(&mut self, top: Point, width: f64, text: &str, style: TextStyle) -> f64 {
        let mut height = 0.0;
        for line in style.wrap(text, width) {
            self.text((top.x, top.y + height + style.line_height() / 2.0), line, style);
            height += style.line_height();
        }
        height
    }
}
