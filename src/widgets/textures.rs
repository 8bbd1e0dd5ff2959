//! Draws a grid of tiles as one mesh, with a tinted sprite for each tile, or a single texel when tiles are tiny.

use super::placement::to_screen;
use super::style::colour_in;
use crate::figure::{Ink, Theme, Tiles};
use egui::{Color32, ColorImage, Context, Mesh, Rect, Shape, TextureHandle, TextureOptions, Vec2, pos2};
use kurbo::TranslateScale;

/// A texture for each grid of a figure, in painting order.
#[derive(Default)]
pub struct Textures {
    /// Each texture, with the side of its sprites in pixels if it holds sprites.
    slots: Vec<(TextureHandle, Option<usize>)>,
    used: usize,
}

impl Textures {
    pub fn begin_frame(&mut self) {
        self.slots.truncate(self.used);
        self.used = 0;
    }

    fn next(
        &mut self,
        context: &Context,
        sprite_side: Option<usize>,
        image: impl FnOnce() -> ColorImage,
    ) -> egui::TextureId {
        let options = if sprite_side.is_some() { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        match self.slots.get_mut(self.used) {
            Some((_, held)) if sprite_side.is_some() && *held == sprite_side => {}
            Some((texture, held)) => {
                texture.set(image(), options);
                *held = sprite_side;
            }
            None => self.slots.push((context.load_texture("tiles", image(), options), sprite_side)),
        }
        self.used += 1;
        self.slots[self.used - 1].0.id()
    }

    pub fn shape(
        &mut self,
        context: &Context,
        tiles: &Tiles,
        transform: TranslateScale,
        theme: Theme,
    ) -> Option<Shape> {
        let (bounds, largest) = (to_screen(transform * tiles.bounds()), context.input(|input| input.max_texture_side));
        if tiles.inks.is_empty() || tiles.columns.max(tiles.rows()) > largest {
            return None;
        }
        if !tiles.is_drawn_as_shapes() {
            let texels = || {
                tiles
                    .pixels(theme)
                    .into_iter()
                    .map(|[r, g, b, a]| Color32::from_rgba_premultiplied(r, g, b, a))
                    .collect()
            };
            let texture = self.next(context, None, || ColorImage::new([tiles.columns, tiles.rows()], texels()));
            return Some(Shape::image(
                texture,
                bounds,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            ));
        }

        let density = context.pixels_per_point();
        let (side, to_pixels) = ((tiles.side * transform.scale) as f32, transform.scale as f32 * density);
        let gap = (tiles.gap() as f32 * to_pixels).round().max(1.0) / density;
        let sprite_side = (((side - gap) * density).round() as usize).clamp(2, largest / 3 - 2);
        let radii = [tiles.rounding(), tiles.dot_radius()].map(|radius| radius as f32 * to_pixels);
        let mut mesh = Mesh::with_texture(self.next(context, Some(sprite_side), || sprites(sprite_side, radii)));
        let width = (3 * sprite_side + 4) as f32;
        let sprite = |left: usize| {
            Rect::from_min_size(pos2(left as f32 / width, 0.0), Vec2::new(sprite_side as f32 / width, 1.0))
        };
        let [tile, dot, disc] = [0, 1, 2].map(|index| sprite(index * (sprite_side + 2)));

        // Edges fall on whole pixels, so that every gap is equally wide.
        let snap = |edge: f32| (edge * density).round() / density;
        let lefts: Vec<f32> =
            (0..=tiles.columns).map(|column| snap(bounds.left() + column as f32 * side + gap / 2.0)).collect();
        let top_of = |row: usize| snap(bounds.bottom() - row as f32 * side + gap / 2.0);
        let scale: Vec<Color32> = (0..=255).map(|shade| colour_in(theme, Ink::Value(shade))).collect();
        mesh.reserve_vertices(4 * tiles.inks.len());
        mesh.reserve_triangles(2 * tiles.inks.len());
        for (row, inks) in tiles.inks.chunks(tiles.columns).enumerate() {
            let (top, bottom) = (top_of(row + 1), top_of(row) - gap);
            for (ink, edges) in inks.iter().zip(lefts.windows(2)) {
                let (sprite, colour) = match *ink {
                    None => continue,
                    Some(Ink::Value(shade)) => (tile, scale[usize::from(shade)]),
                    Some(ink @ Ink::Unknown) => (dot, colour_in(theme, ink)),
                    Some(ink @ Ink::Green) => (disc, colour_in(theme, ink)),
                    Some(ink) => (tile, colour_in(theme, ink)),
                };
                mesh.add_rect_with_uv(
                    Rect::from_min_max(pos2(edges[0], top), pos2(edges[1] - gap, bottom)),
                    sprite,
                    colour,
                );
            }
        }
        Some(Shape::mesh(mesh))
    }
}

/// A rounded square, a dot and a disc, side by side in white.
fn sprites(side: usize, [rounding, dot_radius]: [f32; 2]) -> ColorImage {
    let (width, half) = (3 * side + 4, side as f32 / 2.0);
    let texel = |index: usize| {
        let (column, row) = (index % width, index / width);
        let sprite = (column + 1) / (side + 2);
        let (left, (straight, radius)) =
            (sprite * (side + 2), [(half - rounding, rounding), (0.0, dot_radius), (0.0, half)][sprite]);
        let from_centre = Vec2::new(column as f32 - left as f32 + 0.5 - half, row as f32 + 0.5 - half).abs();
        let outside = (from_centre - Vec2::splat(straight)).max(Vec2::ZERO).length() - radius;
        Color32::from_white_alpha(((0.5 - outside).clamp(0.0, 1.0) * 255.0) as u8)
    };
    ColorImage::new([width, side], (0..width * side).map(texel).collect())
}
