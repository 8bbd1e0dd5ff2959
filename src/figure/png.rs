//! A figure as PNG, by way of its SVG.

use super::Face;
use resvg::{tiny_skia, usvg};
use std::io;
use std::sync::Arc;

/// Pixels to a point: sharp on a slide.
const DENSITY: f32 = 2.0;

pub fn render(svg: &str) -> io::Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    for face in Face::ALL {
        options.fontdb_mut().load_font_source(usvg::fontdb::Source::Binary(Arc::new(face.file())));
    }
    let tree = usvg::Tree::from_str(svg, &options).map_err(io::Error::other)?;
    let size = tree.size().to_int_size().scale_by(DENSITY);
    let picture = size.and_then(|size| tiny_skia::Pixmap::new(size.width(), size.height()));
    let mut picture = picture.ok_or_else(|| io::Error::other("the picture has no area"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(DENSITY, DENSITY), &mut picture.as_mut());
    picture.encode_png().map_err(io::Error::other)
}
