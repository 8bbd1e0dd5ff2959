//! The sizes of paper that can be printed on.

use crate::figure::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaperSize {
    #[default]
    A4,
    Letter,
    A3,
    A2,
    A1,
    A0,
}

impl PaperSize {
    pub const ALL: [Self; 6] = [Self::A4, Self::Letter, Self::A3, Self::A2, Self::A1, Self::A0];

    pub fn name(self) -> &'static str {
        ["A4", "Letter", "A3", "A2", "A1", "A0"][self as usize]
    }

    /// Its size upright, in printer's points.
    pub fn size(self) -> Size {
        let millimetres =
            [(210.0, 297.0), (215.9, 279.4), (297.0, 420.0), (420.0, 594.0), (594.0, 841.0), (841.0, 1189.0)];
        Size::from(millimetres[self as usize]) * (72.0 / 25.4)
    }
}
