//! The items of a figure as TikZ statements, with y upwards.

use super::definitions::Definitions;
use super::loops::{Batches, Lattice, TikzShape, place, wrapped};
use super::{MOST_SHAPES, Tex, TooLarge, rounded};
use crate::figure::Face;
use crate::figure::{Align, Figure, Group, Ink, Item, Point, Rect, Style, Tiles, font, square};
use itertools::Itertools;
use kurbo::Line;

/// No shape may reach further than this from the page, since TeX cannot measure beyond 16383 points.
const MOST_OVERHANG: f64 = 4000.0;

pub struct PictureWriter<'a> {
    tex: &'a mut Tex,
    /// The point of the figure that is (0,0).
    origin: Point,
    visible: Rect,
    lattice: Option<Lattice>,
    batches: Batches,
    statements: Vec<String>,
    shapes: usize,
    is_a_pic: bool,
}

/// The part of a segment inside a rectangle.
fn inside(Line { p0: from, p1: to }: Line, rect: Rect) -> Option<[Point; 2]> {
    let along = to - from;
    let mut span = [0.0f64, 1.0];
    for (start, run, sides) in [(from.x, along.x, [rect.x0, rect.x1]), (from.y, along.y, [rect.y0, rect.y1])] {
        let [near, far] = sides.map(|side| (side - start) / run);
        span = [span[0].max(near.min(far)), span[1].min(near.max(far))];
    }
    (span[0] < span[1]).then(|| span.map(|share| from + along * share))
}

impl<'a> PictureWriter<'a> {
    pub fn new(tex: &'a mut Tex, origin: Point, visible: Rect) -> Self {
        Self {
            tex,
            origin,
            visible,
            lattice: None,
            batches: Batches::default(),
            statements: Vec::new(),
            shapes: 0,
            is_a_pic: false,
        }
    }

    /// The statements, and how many shapes they draw.
    pub fn of(mut self, figure: &Figure) -> Result<(Vec<String>, usize), TooLarge> {
        self.figure(figure)?;
        self.flush();
        Ok((self.statements, self.shapes))
    }

    fn flush(&mut self) {
        self.batches.write(self.lattice, &mut self.statements);
    }

    fn push_statement(&mut self, statement: String) {
        self.flush();
        self.statements.push(statement);
    }

    fn count(&mut self, shapes: usize) -> Result<(), TooLarge> {
        self.shapes += shapes;
        if self.shapes > MOST_SHAPES { Err(TooLarge::Shapes) } else { Ok(()) }
    }

    fn at(&self, point: Point) -> Point {
        Point::new(point.x - self.origin.x, self.origin.y - point.y)
    }

    fn figure(&mut self, figure: &Figure) -> Result<(), TooLarge> {
        figure.items.iter().try_for_each(|item| self.item(item))
    }

    fn item(&mut self, item: &Item) -> Result<(), TooLarge> {
        let Some(bounds) = item.bounds().filter(|bounds| bounds.overlaps(self.visible)) else { return Ok(()) };
        let near = self.visible.inflate(20.0, 20.0);
        let is_near = self.visible.inflate(MOST_OVERHANG, MOST_OVERHANG).contains_rect(bounds);
        match item {
            Item::Group(group) => self.group(group, bounds),
            Item::Tiles(tiles) if tiles.is_drawn_as_shapes() => self.tiles(tiles),
            Item::Tiles(tiles) => self.strips(tiles),
            Item::Line { points, closed: false, stroke } if !is_near => {
                let mut pieces = points.windows(2).filter_map(|ends| inside(Line::new(ends[0], ends[1]), near));
                pieces
                    .try_for_each(|ends| self.item(&Item::Line { points: ends.into(), closed: false, stroke: *stroke }))
            }
            &Item::Rect { rect, radius, style } if !is_near => {
                self.item(&Item::Rect { rect: rect.intersect(near), radius, style })
            }
            _ if !is_near => Err(TooLarge::TooWide),
            _ => {
                if let Some(shape) = self.shape(item, bounds) {
                    self.batches.add(shape);
                }
                self.count(match item {
                    Item::Line { points, .. } | Item::Polygon { points, .. } => 1 + points.len() / 16,
                    Item::Patch { rims, .. } => 1 + rims.iter().flatten().count() / 16,
                    _ => 1,
                })
            }
        }
    }

    fn shape(&mut self, item: &Item, bounds: Rect) -> Option<TikzShape> {
        let offset = |from: Point, to: &Point| format!("+{}", place(Point::new(to.x - from.x, from.y - to.y)));
        let onwards = |from: Point, points: &[Point], closed: bool| {
            let course: String = points.iter().skip(1).map(|to| format!(" -- {}", offset(from, to))).collect();
            course + if closed { " -- cycle" } else { "" }
        };
        let mut path = |style: Style, rounding: f64| {
            let written = if self.is_a_pic { Definitions::options } else { Definitions::style };
            format!(r"\path[{}]", written(&mut self.tex.definitions, style, rounding))
        };
        let mut number = None;
        let (anchor, before, after) = match item {
            Item::Omitted(_) => return None,
            Item::Rect { rect, radius, style } => {
                let [low, high] =
                    [(rect.x0, rect.y1), (rect.x1, rect.y0)].map(|corner| offset(rect.center(), &corner.into()));
                (
                    rect.center(),
                    path(*style, radius.min(rect.abs().size().min_side() / 2.0 - 0.1)),
                    format!(" {low} rectangle {high}"),
                )
            }
            Item::Disc { centre, radius, style } => {
                (*centre, path(*style, 0.0), format!(" circle ({})", rounded(*radius, 1)))
            }
            Item::Polygon { points, style } => (points[0], path(*style, 0.0), onwards(points[0], points, true)),
            Item::Line { points, closed, stroke } => {
                (points[0], path((*stroke).into(), 0.0), onwards(points[0], points, *closed))
            }
            Item::Patch { rims, ink, .. } => {
                let from = *rims.iter().flatten().next()?;
                let rim = |rim: &Vec<Point>| format!(" {}{}", offset(from, &rim[0]), onwards(from, rim, true));
                (
                    from,
                    path((*ink).into(), 0.0) + "[even odd rule]",
                    rims.iter().filter(|rim| rim.len() > 2).map(rim).collect(),
                )
            }
            Item::Text { at, text, style } => {
                let anchor = match style.align {
                    Align::Left => "base west",
                    Align::Centre => "base",
                    Align::Right => "base east",
                };
                number = text.parse().ok().filter(|number: &u64| number.to_string() == *text);
                let label = if number.is_some() { String::new() } else { format!(" {{{}}}", self.tex.text(text)) };
                let node = format!(r"\node[{}, anchor={anchor}] at", self.tex.definitions.text_style(*style));
                (*at + (0.0, font::BASELINE_DROP * style.size), node, label)
            }
            Item::Tiles(_) | Item::Group(_) => return None,
        };
        Some(TikzShape { before, at: self.at(anchor), after, number, bounds })
    }

    fn group(&mut self, group: &Group, bounds: Rect) -> Result<(), TooLarge> {
        if let Some(line) = &group.line {
            let before = format!(r"\node[{}, anchor=base west] at", self.tex.definitions.text_style(line.style));
            let text = self.tex.spans(&line.spans);
            // `\boldmath` leaves a command after its group, which must not be that of the node.
            let after = if line.style.face == Face::Bold {
                format!(r" {{{{\boldmath {text}}}}}")
            } else {
                format!(" {{{text}}}")
            };
            self.batches.add(TikzShape { before, at: self.at(line.start), after, number: None, bounds });
            return self.count(1);
        }
        if let Some(stamp) = group.stamp
            && group.figure.items.len() > 1
        {
            let (body, shapes) = PictureWriter { is_a_pic: true, ..PictureWriter::new(self.tex, stamp.centre, bounds) }
                .of(&group.figure)?;
            let after = format!(" {{{}}}", self.tex.definitions.pic(stamp.name, &body));
            self.batches.add(TikzShape {
                before: r"\pic at".into(),
                at: self.at(stamp.centre),
                after,
                number: None,
                bounds,
            });
            return self.count(shapes + 1);
        }
        let clip = group
            .clip
            .filter(|clip| group.figure.bounds().is_some_and(|all| !clip.inflate(0.5, 0.5).contains_rect(all)));
        if clip.is_none() && group.opacity >= 1.0 {
            return self.figure(&group.figure);
        }
        let outer = self.visible;
        let faded = (group.opacity < 1.0).then(|| format!("[opacity={}]", rounded(group.opacity, 2)));
        self.push_statement(format!(r"\begin{{scope}}{}", faded.unwrap_or_default()));
        if let Some(clip) = clip {
            self.visible = clip.intersect(outer);
            let [low, high] = [(self.visible.x0, self.visible.y1), (self.visible.x1, self.visible.y0)]
                .map(|corner| place(self.at(corner.into())));
            self.push_statement(format!(r"\clip {low} rectangle {high};"));
        }
        self.figure(&group.figure)?;
        self.push_statement(r"\end{scope}".into());
        self.visible = outer;
        Ok(())
    }

    /// If most tiles have one colour, a single loop draws the whole grid in it and the others are drawn on top.
    fn tiles(&mut self, tiles: &Tiles) -> Result<(), TooLarge> {
        self.flush();
        let first = tiles.corner + (tiles.side / 2.0, -tiles.side / 2.0);
        let is_first_grid = self.lattice.replace(Lattice { origin: self.at(first), side: tiles.side }).is_none();
        let usual = [Ink::RedTile, Ink::Unknown, Ink::Blank].into_iter().find(|&ink| {
            let count = tiles.inks.iter().filter(|&&own| own == Some(ink)).count();
            count == tiles.inks.len() || is_first_grid && count * 3 > tiles.inks.len() * 2
        });
        if let Some(ink) = usual
            && let Some(lattice) = self.lattice
        {
            self.count(tiles.inks.len())?;
            let tile = square(first, tiles.side - tiles.gap());
            let statement = self
                .shape(&tiles.item(tile, ink), tile)
                .map(|shape| shape.at(&lattice.place(), ""))
                .unwrap_or_default();
            let (columns, rows) = (tiles.columns - 1, tiles.rows() - 1);
            self.push_statement(wrapped(&format!(
                r"\foreach \x in {{0,...,{columns}}} \foreach \y in {{0,...,{rows}}} {statement}"
            )));
            let cleared = Tiles {
                inks: tiles.inks.iter().map(|&own| (own != usual).then_some(Ink::Board)).collect(),
                ..tiles.clone()
            };
            for (rect, ink) in cleared.shapes() {
                self.item(&Item::Rect { rect: square(rect.center(), tiles.side), radius: 0.0, style: ink.into() })?;
            }
        }
        let others = tiles.shapes().filter(|&(_, ink)| Some(ink) != usual);
        let theme = self.tex.definitions.theme();
        others
            .sorted_by_key(|&(_, ink)| theme.colour(ink))
            .try_for_each(|(rect, ink)| self.item(&tiles.item(rect, ink)))
    }

    /// Draws tiles that are too small for gaps, as one rectangle for each run of one colour.
    fn strips(&mut self, tiles: &Tiles) -> Result<(), TooLarge> {
        for (row, inks) in tiles.inks.chunks(tiles.columns.max(1)).enumerate() {
            let mut corner = tiles.corner - (0.0, (row + 1) as f64 * tiles.side);
            for run in inks.chunk_by(PartialEq::eq) {
                let rect = Rect::from_origin_size(corner, (run.len() as f64 * tiles.side, tiles.side));
                corner.x = rect.x1;
                if let Some(ink) = run[0]
                    && ink != Ink::Unknown
                {
                    self.item(&Item::Rect { rect, radius: 0.0, style: ink.edged(ink, 0.1) })?;
                }
            }
        }
        Ok(())
    }
}
