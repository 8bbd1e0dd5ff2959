//! The bundled font, which measures text the same on every machine.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

/// How far the baseline lies below the middle of a capital, as a share of the size.
pub const BASELINE_DROP: f64 = 0.365;

static PARSED: LazyLock<[ttf_parser::Face<'static>; 3]> =
    LazyLock::new(|| Face::ALL.map(|face| ttf_parser::Face::parse(face.file(), 0).expect("the bundled font is sound")));

impl Face {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Mono];

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
            Self::Mono => dejavu::sans_mono::regular(),
        }
    }

    pub fn width(self, text: &str, size: f64) -> f64 {
        let face = &PARSED[self as usize];
        let advance =
            |letter| face.glyph_hor_advance(face.glyph_index(letter).unwrap_or_default()).map_or(0.0, f64::from);
        text.chars().map(advance).sum::<f64>() * size / f64::from(face.units_per_em())
    }
}
