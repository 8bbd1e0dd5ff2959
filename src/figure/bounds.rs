//! The bounding boxes of items and figures.

use super::{Figure, Item, Point, Rect, Stroke};

fn around<'a>(points: impl IntoIterator<Item = &'a Point>) -> Option<Rect> {
    points.into_iter().map(|&point| Rect::from_points(point, point)).reduce(|all, next| all.union(next))
}

impl Item {
    pub fn bounds(&self) -> Option<Rect> {
        let (rect, stroke): (Rect, Option<Stroke>) = match self {
            Self::Rect { rect, style, .. } => (rect.abs(), style.stroke),
            Self::Disc { centre, radius, style } => (super::square(*centre, 2.0 * radius), style.stroke),
            Self::Polygon { points, style } => (around(points)?, style.stroke),
            Self::Patch { rims, .. } => (around(rims.iter().flatten())?, None),
            Self::Line { points, stroke, .. } => (around(points)?, Some(*stroke)),
            Self::Text { text, .. } if text.is_empty() => return None,
            Self::Text { at, text, style } => {
                let Point { x, y } = style.start(*at, text);
                (Rect::new(x, y - 0.85 * style.size, x + style.width(text), y + 0.25 * style.size), None)
            }
            Self::Omitted(_) => return None,
            Self::Tiles(tiles) => (tiles.bounds(), None),
            Self::Group(group) => {
                (group.figure.bounds().map(|all| group.clip.map_or(all, |clip| clip.intersect(all)))?, None)
            }
        };
        let reach = stroke.map_or(0.0, |stroke| stroke.width / 2.0);
        Some(rect.inflate(reach, reach))
    }
}

impl Figure {
    pub fn bounds(&self) -> Option<Rect> {
        self.items.iter().filter_map(Item::bounds).reduce(|all, next| all.union(next))
    }
}
