//! A grid of tiles as one item, so that tens of thousands cost little.

use super::{Ink, Item, Point, Rect, Theme, square};

#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    /// The bottom left corner of the first tile.
    pub corner: Point,
    pub side: f64,
    pub columns: usize,
    /// The tiles, row by row from the bottom.
    /// [`Ink::Unknown`] is drawn as a dot, [`Ink::Green`] as a disc, and `None` is not drawn.
    pub inks: Vec<Option<Ink>>,
}

impl Tiles {
    /// Smaller tiles than this are plain fills without gaps.
    pub const SHAPED_FROM: f64 = 6.0;
    /// A green tile stays a disc down to this size, since a square would mean red.
    const DISCS_FROM: f64 = 4.0;

    pub fn rows(&self) -> usize {
        self.inks.len() / self.columns.max(1)
    }

    /// Whether the tiles are large enough to be drawn as separate shapes rather than as pixels.
    pub fn is_drawn_as_shapes(&self) -> bool {
        self.side >= Self::SHAPED_FROM || self.side >= Self::DISCS_FROM && self.inks.contains(&Some(Ink::Green))
    }

    pub fn bounds(&self) -> Rect {
        let (width, height) = (self.columns as f64 * self.side, self.rows() as f64 * self.side);
        Rect::new(self.corner.x, self.corner.y - height, self.corner.x + width, self.corner.y)
    }

    pub fn gap(&self) -> f64 {
        if self.side < 14.0 { 1.0 } else { 2.0 }
    }

    pub fn rounding(&self) -> f64 {
        (self.side * 0.14).min(6.0)
    }

    pub fn dot_radius(&self) -> f64 {
        (self.side * 0.08).clamp(0.8, 4.0)
    }

    /// Each tile's square, without its gap.
    pub fn shapes(&self) -> impl Iterator<Item = (Rect, Ink)> {
        self.inks.iter().enumerate().filter_map(|(index, ink)| {
            let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
            let centre = self.corner + ((column + 0.5) * self.side, -(row + 0.5) * self.side);
            ink.map(|ink| (square(centre, self.side - self.gap()), ink))
        })
    }

    /// What is drawn for one of [`Self::shapes`].
    pub fn item(&self, rect: Rect, ink: Ink) -> Item {
        match ink {
            Ink::Unknown => Item::Disc { centre: rect.center(), radius: self.dot_radius(), style: ink.into() },
            Ink::Green => Item::Disc { centre: rect.center(), radius: rect.width() / 2.0, style: ink.into() },
            _ => Item::Rect { rect, radius: self.rounding(), style: ink.into() },
        }
    }

    /// One premultiplied RGBA pixel for each tile, from the top left. Dots are too small to show.
    pub fn pixels(&self, theme: Theme) -> Vec<[u8; 4]> {
        let opaque = |ink| {
            let [red, green, blue] = theme.colour(ink);
            [red, green, blue, 255]
        };
        let scale: Vec<_> = (0..=255).map(|shade| opaque(Ink::Value(shade))).collect();
        let pixel = |ink: &Option<Ink>| match *ink {
            None | Some(Ink::Unknown) => [0; 4],
            Some(Ink::Value(shade)) => scale[usize::from(shade)],
            Some(ink) => opaque(ink),
        };
        let mut pixels = Vec::with_capacity(self.inks.len());
        self.inks.chunks(self.columns.max(1)).rev().for_each(|row| pixels.extend(row.iter().map(pixel)));
        pixels
    }
}
