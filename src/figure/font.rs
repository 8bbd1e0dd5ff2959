//! The bundled font, which measures text the same on every machine.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
    /// The letters of formulas.
    Italic,
    BoldItalic,
}

/// How far the baseline lies below the middle of a capital, as a share of the size.
pub const BASELINE_DROP: f64 = 0.365;

static PARSED: LazyLock<[ttf_parser::Face<'static>; Face::ALL.len()]> =
    LazyLock::new(|| Face::ALL.map(|face| ttf_parser::Face::parse(face.file(), 0).expect("the bundled font is sound")));

impl Face {
    pub const ALL: [Self; 5] = [Self::Regular, Self::Bold, Self::Mono, Self::Italic, Self::BoldItalic];

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
            Self::Mono => dejavu::sans_mono::regular(),
            Self::Italic => dejavu::sans::oblique(),
            Self::BoldItalic => dejavu::sans::bold_oblique(),
        }
    }

    pub(super) fn parsed(self) -> &'static ttf_parser::Face<'static> {
        &PARSED[self as usize]
    }

    pub(super) fn has(self, letter: char) -> bool {
        self.parsed().glyph_index(letter).is_some()
    }

    /// A letter's glyph, and its width as a share of the size.
    pub(super) fn glyph(self, letter: char) -> (ttf_parser::GlyphId, f64) {
        let face = self.parsed();
        let glyph = face.glyph_index(letter).unwrap_or_default();
        (glyph, face.glyph_hor_advance(glyph).map_or(0.0, f64::from) / f64::from(face.units_per_em()))
    }

    pub fn width(self, text: &str, size: f64) -> f64 {
        // Looking every letter up in the font would take a sixth of a frame.
        static ASCII: LazyLock<[[f64; 128]; Face::ALL.len()]> =
            LazyLock::new(|| Face::ALL.map(|face| std::array::from_fn(|code| face.glyph(char::from(code as u8)).1)));
        let known = &ASCII[self as usize];
        text.chars()
            .map(|letter| known.get(letter as usize).copied().unwrap_or_else(|| self.glyph(letter).1))
            .sum::<f64>()
            * size
    }
}
