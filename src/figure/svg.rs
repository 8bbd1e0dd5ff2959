//! A figure as SVG.

use super::font::BASELINE_DROP;
use super::{Align, Face, Figure, Group, Ink, Item, Page, Point, Rect, Stroke, Style, TextStyle, Theme, Tiles};
use base64::Engine;
use rustc_hash::FxHashSet;

pub fn write(Page { figure, view, title }: &Page, theme: Theme) -> String {
    let [x, y, width, height] = [view.x0, view.y0, view.width(), view.height()].map(rounded);
    let mut svg = Svg { text: String::new(), theme, clips: FxHashSet::default() };
    svg.line(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" font-family="'DejaVu Sans', Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
    ));
    svg.line(format!("<title>{}</title>", escaped(title)));
    svg.rect(*view, 0.0, Ink::Board.into());
    svg.figure(figure);
    svg.line("</svg>".into());
    svg.text
}

struct Svg {
    text: String,
    theme: Theme,
    clips: FxHashSet<String>,
}

/// Rounds to two decimals. Adding zero turns -0 into 0.
fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

/// Escapes text for XML. Control characters, which XML cannot hold, become spaces.
fn escaped(text: &str) -> String {
    let printable = text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn rect_attributes(rect: Rect) -> String {
    let [x, y, width, height] = [rect.x0, rect.y0, rect.width().max(0.0), rect.height().max(0.0)].map(rounded);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

fn point_list(points: &[Point]) -> String {
    crate::text::joined(points.iter().map(|point| format!("{},{}", rounded(point.x), rounded(point.y))), " ")
}

impl Svg {
    fn line(&mut self, line: String) {
        self.text.push_str(&line);
        self.text.push('\n');
    }

    fn colour(&self, ink: Ink) -> String {
        let [red, green, blue] = self.theme.colour(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn paint(&self, style: Style) -> String {
        let style = self.theme.with_needed_outline(style);
        let fill = style.fill.map_or("none".into(), |ink| self.colour(ink));
        let Some(Stroke { ink, width, dash }) = style.stroke else { return format!(r#"fill="{fill}""#) };
        let dashes = dash.map(|dash| format!(r#" stroke-dasharray="{}" stroke-linecap="butt""#, rounded(dash)));
        format!(
            r#"fill="{fill}" stroke="{}" stroke-width="{}"{}"#,
            self.colour(ink),
            rounded(width),
            dashes.unwrap_or_default()
        )
    }

    fn figure(&mut self, figure: &Figure) {
        figure.items.iter().for_each(|item| self.item(item));
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Omitted(_) => {}
            Item::Rect { rect, radius, style } => self.rect(*rect, *radius, *style),
            Item::Disc { centre, radius, style } => self.disc(*centre, *radius, *style),
            Item::Polygon { points, style } => self.path("polygon", points, *style),
            Item::Patch { rims, ink, .. } => self.patch(rims, *ink),
            Item::Line { points, closed, stroke } => {
                self.path(if *closed { "polygon" } else { "polyline" }, points, (*stroke).into())
            }
            Item::Text { at, text, style } => self.text_element(*at, text, *style),
            Item::Tiles(tiles) => self.tiles(tiles),
            Item::Group(group) => self.group(group),
        }
    }

    fn rect(&mut self, rect: Rect, radius: f64, style: Style) {
        let radius = radius.min(rect.size().min_side() / 2.0).max(0.0);
        self.line(format!(r#"<rect {} rx="{}" {}/>"#, rect_attributes(rect), rounded(radius), self.paint(style)));
    }

    fn disc(&mut self, centre: Point, radius: f64, style: Style) {
        let [x, y, radius] = [centre.x, centre.y, radius].map(rounded);
        self.line(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, self.paint(style)));
    }

    fn path(&mut self, element: &str, points: &[Point], style: Style) {
        self.line(format!(r#"<{element} points="{}" {}/>"#, point_list(points), self.paint(style)));
    }

    fn patch(&mut self, rims: &[Vec<Point>], ink: Ink) {
        let course: String =
            rims.iter().filter(|rim| rim.len() > 2).map(|points| format!("M{}Z", point_list(points))).collect();
        self.line(format!(r#"<path d="{course}" fill-rule="evenodd" {}/>"#, self.paint(ink.into())));
    }

    fn text_element(&mut self, at: Point, text: &str, style: TextStyle) {
        let face = match style.face {
            Face::Regular => "",
            Face::Bold => r#" font-weight="bold""#,
            Face::Italic => r#" font-style="oblique""#,
            Face::BoldItalic => r#" font-weight="bold" font-style="oblique""#,
            Face::Mono => r#" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace""#,
        };
        let anchor = match style.align {
            Align::Left => "",
            Align::Centre => r#" text-anchor="middle""#,
            Align::Right => r#" text-anchor="end""#,
        };
        let [x, y, size] = [at.x, at.y + BASELINE_DROP * style.size, style.size].map(rounded);
        let fill = self.colour(style.ink);
        // Words that follow a formula begin with a space, which a viewer would drop.
        let spaces = if text.starts_with(' ') { r#" xml:space="preserve""# } else { "" };
        self.line(format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{face}{anchor}{spaces}>{}</text>"#,
            escaped(text)
        ));
    }

    fn tiles(&mut self, tiles: &Tiles) {
        if tiles.is_drawn_as_shapes() {
            tiles.shapes().for_each(|(rect, ink)| self.item(&tiles.item(rect, ink)));
        } else if !tiles.inks.is_empty() {
            let png = super::png::encode_cells(
                tiles.pixels(self.theme).as_flattened(),
                [tiles.columns as u32, tiles.rows() as u32],
            );
            let data = base64::engine::general_purpose::STANDARD.encode(png);
            let sharp =
                r#"preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated""#;
            self.line(format!(
                r#"<image {} {sharp} xlink:href="data:image/png;base64,{data}"/>"#,
                rect_attributes(tiles.bounds())
            ));
        }
    }

    fn group(&mut self, group: &Group) {
        let mut attributes = String::new();
        if let Some(clip) = group.clip {
            // Figures in one web page share their names, so a name is made of the shape that it stands for.
            let id = format!("clip_{}", crate::text::joined([clip.x0, clip.y0, clip.x1, clip.y1].map(rounded), "_"));
            if self.clips.insert(id.clone()) {
                self.line(format!(r#"<clipPath id="{id}"><rect {}/></clipPath>"#, rect_attributes(clip)));
            }
            attributes += &format!(r#" clip-path="url(#{id})""#);
        }
        if group.opacity < 1.0 {
            attributes += &format!(r#" opacity="{}""#, rounded(group.opacity));
        }
        if attributes.is_empty() {
            self.figure(&group.figure);
        } else {
            self.line(format!("<g{attributes}>"));
            self.figure(&group.figure);
            self.line("</g>".into());
        }
    }
}
