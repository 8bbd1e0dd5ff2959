//! Figures as pages of a PDF, with the fonts embedded.

use super::surface::{Colour, Painter, Surface};
use super::{Face, Figure, Ink, Page, Point, Rect, Size, Stroke, TextStyle, Theme};
use krilla::geom::{self, PathBuilder, Transform};
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::paint::{self, Fill, FillRule, LineCap, LineJoin, StrokeDash};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::{BezPath, PathEl, Shape, TranslateScale};
use std::collections::BTreeSet;
use std::sync::LazyLock;

static FONTS: LazyLock<[Font; Face::ALL.len()]> =
    LazyLock::new(|| Face::ALL.map(|face| Font::new(face.file().into(), 0).expect("the bundled font is sound")));

/// A PDF being written. It holds no date, so the same pages always give the same bytes.
pub struct Pdf {
    document: krilla::Document,
    theme: Theme,
    bookmarks: Option<Outline>,
    pages: usize,
    unset: BTreeSet<char>,
}

impl Pdf {
    pub fn new(title: &str, theme: Theme) -> Self {
        let mut document = krilla::Document::new();
        document.set_metadata(krilla::metadata::Metadata::new().title(title.into()).creator("nochance".into()));
        Self { document, theme, bookmarks: None, pages: 0, unset: BTreeSet::new() }
    }

    /// Adds a bookmark to the page that is added next.
    pub fn bookmark(&mut self, name: String) {
        let place = krilla::destination::XyzDestination::new(self.pages, geom::Point::from_xy(0.0, 0.0));
        self.bookmarks.get_or_insert_with(Outline::new).push_child(OutlineNode::new(name, place));
    }

    /// Adds a page that the figure fills. One unit of the figure is `scale` PDF points.
    pub fn add_page(&mut self, page: &Page, scale: f64) {
        let mut background = Figure::default();
        background.rect(page.view.inflate(1.0, 1.0), 0.0, Ink::Board);
        let place = TranslateScale::new(page.view.origin().to_vec2() * -scale, scale);
        self.add_sheet(page.view.size() * scale, &[(&background, place), (&page.figure, place)]);
    }

    /// Adds a page without a background, with each figure placed by its transform.
    pub fn add_sheet(&mut self, size: Size, figures: &[(&Figure, TranslateScale)]) {
        let settings = krilla::page::PageSettings::from_wh(size.width as f32, size.height as f32).unwrap_or_default();
        let mut page = self.document.start_page_with(settings);
        let mut surface = PdfSurface(page.surface());
        for &(figure, TranslateScale { translation, scale }) in figures {
            surface.0.push_transform(&Transform::from_row(
                scale as f32,
                0.0,
                0.0,
                scale as f32,
                translation.x as f32,
                translation.y as f32,
            ));
            Painter::new(self.theme).figure(figure, &mut surface);
            surface.0.pop();
            self.unset.extend(figure.outside_the_font());
        }
        self.pages += 1;
    }

    /// The file, and the characters that it could not set.
    pub fn finish(mut self) -> std::io::Result<(Vec<u8>, BTreeSet<char>)> {
        if let Some(bookmarks) = self.bookmarks {
            self.document.set_outline(bookmarks);
        }
        let bytes = self.document.finish().map_err(|error| std::io::Error::other(format!("{error:?}")))?;
        Ok((bytes, self.unset))
    }
}

struct PdfSurface<'a>(krilla::surface::Surface<'a>);

fn pdf_path(path: &BezPath) -> Option<geom::Path> {
    // Short numbers make a small file.
    let rounded = |point: Point| [point.x, point.y].map(|number| (number * 100.0).round() as f32 / 100.0);
    let mut built = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => built.move_to(rounded(to)[0], rounded(to)[1]),
            PathEl::LineTo(to) | PathEl::QuadTo(_, to) => built.line_to(rounded(to)[0], rounded(to)[1]),
            PathEl::CurveTo(first, second, to) => {
                let [[x1, y1], [x2, y2], [x, y]] = [first, second, to].map(rounded);
                built.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => built.close(),
        }
    }
    built.finish()
}

fn pdf_opacity(opacity: f64) -> NormalizedF32 {
    NormalizedF32::new(opacity as f32).unwrap_or(NormalizedF32::ONE)
}

fn paint(Colour { rgb: [red, green, blue], .. }: Colour) -> paint::Paint {
    krilla::color::rgb::Color::new(red, green, blue).into()
}

impl PdfSurface<'_> {
    fn draw(&mut self, path: &BezPath) {
        if let Some(path) = pdf_path(path) {
            self.0.draw_path(&path);
        }
    }

    fn fill_with(&mut self, colour: Colour) {
        self.0.set_stroke(None);
        self.0.set_fill(Some(Fill {
            paint: paint(colour),
            opacity: pdf_opacity(colour.opacity),
            rule: FillRule::EvenOdd,
        }));
    }
}

impl Surface for PdfSurface<'_> {
    fn fill(&mut self, path: &BezPath, colour: Colour) {
        self.fill_with(colour);
        self.draw(path);
    }

    fn stroke(&mut self, path: &BezPath, stroke: Stroke, colour: Colour) {
        self.0.set_fill(None);
        self.0.set_stroke(Some(paint::Stroke {
            paint: paint(colour),
            width: stroke.width as f32,
            line_cap: if stroke.dash.is_some() { LineCap::Butt } else { LineCap::Round },
            line_join: LineJoin::Round,
            opacity: pdf_opacity(colour.opacity),
            dash: stroke.dash.map(|dash| StrokeDash { array: vec![dash as f32; 2], offset: 0.0 }),
            ..Default::default()
        }));
        self.draw(path);
    }

    fn text(&mut self, start: Point, text: &str, style: TextStyle, colour: Colour) {
        self.fill_with(colour);
        let start = geom::Point::from_xy(start.x as f32, start.y as f32);
        let font = FONTS[style.face as usize].clone();
        let glyph = |(index, letter): (usize, char)| {
            let (glyph, advance) = style.face.glyph(letter);
            KrillaGlyph::new(
                GlyphId::new(glyph.0.into()),
                advance as f32,
                0.0,
                0.0,
                0.0,
                index..index + letter.len_utf8(),
                None,
            )
        };
        self.0.draw_glyphs(
            start,
            &text.char_indices().map(glyph).collect::<Vec<_>>(),
            font,
            text,
            style.size as f32,
            false,
        );
    }

    fn pixels(&mut self, pixels: Vec<u8>, [columns, rows]: [u32; 2], rect: Rect, opacity: f64) {
        let Some(size) = geom::Size::from_wh(rect.width() as f32, rect.height() as f32) else { return };
        self.0.push_transform(&Transform::from_translate(rect.x0 as f32, rect.y0 as f32));
        self.0.push_opacity(pdf_opacity(opacity));
        self.0.draw_image(krilla::image::Image::from_rgba8(pixels, columns, rows), size);
        self.0.pop();
        self.0.pop();
    }

    fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let Some(path) = pdf_path(&clip.to_path(0.0)) else { return };
        self.0.push_clip_path(&path, &FillRule::NonZero);
        draw(self);
        self.0.pop();
    }
}
