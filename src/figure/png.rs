//! A page as pixels, and as PNG.

use super::surface::{Colour, Painter, Surface};
use super::{Face, Ink, Page, Point, Rect, Stroke, TextStyle, Theme};
use kurbo::{BezPath, PathEl};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;
use tiny_skia::{
    Color, FillRule, IntRect, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, StrokeDash,
    Transform,
};

/// The allowed width and height of a picture, in pixels.
pub const SIDES: RangeInclusive<u32> = 16..=8192;
pub struct Bitmap(Pixmap);

impl Bitmap {
    /// Paints the page `width` pixels wide. Returns `None` if a side would be longer than [`SIDES`] allows.
    pub fn of(page: &Page, theme: Theme, width: u32) -> Option<Self> {
        let scale = f64::from(width) / page.view.width();
        let [width, height] =
            [page.view.width(), page.view.height()].map(|side| ((side * scale).round() as u32).max(1));
        if width.max(height) > *SIDES.end() {
            return None;
        }
        let mut pixmap = Pixmap::new(width, height)?;
        let [red, green, blue] = theme.colour(Ink::Board);
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        let transform =
            Transform::from_scale(scale as f32, scale as f32).pre_translate(-page.view.x0 as f32, -page.view.y0 as f32);
        let mut canvas = PixelSurface { pixmap, transform, glyphs: FxHashMap::default() };
        Painter::new(theme).figure(&page.figure, &mut canvas);
        Some(Self(canvas.pixmap))
    }

    pub fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// The pixels, all opaque, row by row from the top.
    pub fn rgba(&self) -> &[u8] {
        self.0.data()
    }

    pub fn png(&self) -> Vec<u8> {
        encode(self.rgba(), [self.0.width(), self.0.height()], png::Filter::Up, 1)
    }
}

/// For a picture with one pixel to a cell. Its rows are unlike, so a filter would only hide its few colours.
pub(super) fn encode_cells(rgba: &[u8], size: [u32; 2]) -> Vec<u8> {
    encode(rgba, size, png::Filter::NoFilter, 6)
}

fn encode(rgba: &[u8], [width, height]: [u32; 2], filter: png::Filter, level: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    encoder.set_filter(filter);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(rgba))
        .expect("a picture with an area fits in memory");
    bytes
}

struct PixelSurface {
    pixmap: Pixmap,
    transform: Transform,
    /// The outlines of the glyphs drawn so far, in the font's own units.
    glyphs: FxHashMap<(Face, u16), Option<Path>>,
}

struct GlyphOutline(PathBuilder);

impl ttf_parser::OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn skia_path(path: &BezPath) -> Option<Path> {
    let mut built = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => built.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => built.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(by, to) => built.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                built.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => built.close(),
        }
    }
    built.finish()
}

fn paint(Colour { rgb: [red, green, blue], opacity }: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    paint
}

impl Surface for PixelSurface {
    fn fill(&mut self, path: &BezPath, colour: Colour) {
        if let Some(path) = skia_path(path) {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::EvenOdd, self.transform, None);
        }
    }

    fn stroke(&mut self, path: &BezPath, stroke: Stroke, colour: Colour) {
        let stroke = tiny_skia::Stroke {
            width: stroke.width as f32,
            line_cap: if stroke.dash.is_some() { LineCap::Butt } else { LineCap::Round },
            line_join: LineJoin::Round,
            dash: stroke.dash.and_then(|dash| StrokeDash::new(vec![dash as f32; 2], 0.0)),
            ..Default::default()
        };
        if let Some(path) = skia_path(path) {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    fn text(&mut self, mut start: Point, text: &str, style: TextStyle, colour: Colour) {
        let face = style.face.parsed();
        let paint = paint(colour);
        let scale = style.size as f32 / f32::from(face.units_per_em());
        for (glyph, advance) in text.chars().map(|letter| style.face.glyph(letter)) {
            let outline = self.glyphs.entry((style.face, glyph.0)).or_insert_with(|| {
                let mut outline = GlyphOutline(PathBuilder::new());
                face.outline_glyph(glyph, &mut outline).and_then(|_| outline.0.finish())
            });
            if let Some(outline) = outline {
                let place = self.transform.pre_translate(start.x as f32, start.y as f32).pre_scale(scale, -scale);
                self.pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
            }
            start.x += advance * style.size;
        }
    }

    fn pixels(&mut self, pixels: Vec<u8>, [columns, rows]: [u32; 2], rect: Rect, opacity: f64) {
        let Some(source) = IntSize::from_wh(columns, rows).and_then(|size| Pixmap::from_vec(pixels, size)) else {
            return;
        };
        let place = self
            .transform
            .pre_translate(rect.x0 as f32, rect.y0 as f32)
            .pre_scale(rect.width() as f32 / columns as f32, rect.height() as f32 / rows as f32);
        self.pixmap.draw_pixmap(
            0,
            0,
            source.as_ref(),
            &PixmapPaint { opacity: opacity as f32, ..Default::default() },
            place,
            None,
        );
    }

    /// Paints on a copy of the clipped area, which is much quicker than painting through a mask.
    fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let Transform { sx: scale, tx, ty, .. } = self.transform;
        let x = |x: f64| (x as f32 * scale + tx).round().clamp(0.0, self.pixmap.width() as f32) as i32;
        let y = |y: f64| (y as f32 * scale + ty).round().clamp(0.0, self.pixmap.height() as f32) as i32;
        let Some(area) = IntRect::from_ltrb(x(clip.x0), y(clip.y0), x(clip.x1), y(clip.y1)) else { return };
        let Some(part) = self.pixmap.clone_rect(area) else { return };
        let whole = std::mem::replace(&mut self.pixmap, part);
        let outer = self.transform;
        self.transform = outer.post_translate(-area.x() as f32, -area.y() as f32);
        draw(self);
        let part = std::mem::replace(&mut self.pixmap, whole);
        let width = area.width() as usize;
        let across = self.pixmap.width() as usize;
        let rows = self.pixmap.pixels_mut().chunks_mut(across).skip(area.y() as usize);
        for (row, painted) in rows.zip(part.pixels().chunks(width)) {
            row[area.x() as usize..][..width].copy_from_slice(painted);
        }
        self.transform = outer;
    }
}
