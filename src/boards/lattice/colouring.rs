//! The cells of a lattice, coloured by outcome or by value.

use super::Plane;
use crate::boards::{Level, Sketch, View};
use crate::figure::{Figure, Ink, Item, Mark, Point, Rect, Tiles, Type, square};
use crate::games::Notation;
use crate::solver::Region;

/// Values need a table, which is kept to this many cells a side.
pub const VALUES_UP_TO: u64 = 2048;
/// Cells are gathered into blocks of at least this many points.
const LEAST_BLOCK: f64 = 3.0;
/// However small its cell, a green point is drawn this large.
const LEAST_GREEN: f64 = 3.5;

pub fn draw<R: Notation<Position = [u64; 2]>>(view: &View<R>, plane: &Plane, sketch: &mut Sketch) {
    let region = plane.region(LEAST_BLOCK);
    let greens = view.insight.greens(view.rules, &region);
    let side = plane.cell * region.stride as f64;
    let shaped = plane.cell >= Tiles::SHAPED_FROM;
    let tiles = |region: &Region, inks| {
        Item::Tiles(Tiles { corner: plane.corner_of(region), side, columns: region.blocks()[0] as usize, inks })
    };
    let index = |[x, y]: [u64; 2]| ((y - region.y.start) * region.blocks()[0] + x - region.x.start) as usize;

    let mut cells = Figure::default();
    let by_value = view.insight.level() == Level::Values;
    let valued = Region {
        x: region.x.start..region.x.end.min(VALUES_UP_TO),
        y: region.y.start..region.y.end.min(VALUES_UP_TO),
        ..region
    };
    let values = (valued.block_count() > 0).then(|| view.insight.cell_values(view.rules, &valued)).flatten();
    let backdrop = if greens.is_some() && !by_value { Ink::RedTile } else { Ink::Unknown };
    if shaped {
        let mut inks = vec![Some(backdrop); region.block_count() as usize];
        let covered = values.iter().flat_map(|_| valued.corners());
        greens
            .iter()
            .flat_map(|greens| greens.iter().copied())
            .chain(covered)
            .for_each(|point| inks[index(point)] = None);
        if backdrop == Ink::RedTile {
            let in_reach = region.corners().filter(|to| view.rules.move_between(view.at, to).is_some());
            in_reach.for_each(|point| inks[index(point)] = inks[index(point)].and(Some(Ink::RedTileInReach)));
        }
        cells.items.push(tiles(&region, inks));
    } else if backdrop == Ink::RedTile {
        cells.rect(plane.rect, 0.0, backdrop);
    } else {
        cells.items.push(Item::Tiles(dots(plane.rect)));
    }
    if let Some(values) = &values {
        let largest = sketch.scale_to(values.iter().max().map_or(1, |value| value.0));
        let inks: Vec<_> =
            values.iter().map(|value| (value.0 > 0 || !shaped).then(|| Ink::of_value(value.0, largest))).collect();
        let mut numbers = Figure::default();
        for ((point, value), ink) in
            valued.corners().zip(values.iter()).zip(&inks).take_while(|_| plane.cell >= Mark::NUMBERED_FROM)
        {
            if let Some(ink) = ink {
                numbers.number_on_tile(plane.centre(point), plane.cell, value.0, ink.lettering());
            }
        }
        cells.items.push(tiles(&valued, inks));
        cells.items.append(&mut numbers.items);
    }
    let green = if by_value { Mark::Value { value: 0, largest: 1 } } else { Mark::Green };
    for &point in greens.iter().flat_map(|greens| greens.iter()) {
        match shaped {
            true => cells.mark(plane.centre(point), plane.cell, green),
            false => cells.rect(square(plane.centre(point), plane.cell.max(LEAST_GREEN)), 0.0, Ink::Green),
        }
    }
    if by_value && valued != region {
        note(&mut cells, plane.rect, &format!("Values are known for piles below {VALUES_UP_TO}"));
    }
    sketch.figure.clipped(plane.rect, |figure| *figure = cells);
}

/// "Unknown" for cells too small to have a dot each.
fn dots(rect: Rect) -> Tiles {
    const SIDE: f64 = 16.0;
    let (columns, rows) = ((rect.width() / SIDE).ceil() as usize, (rect.height() / SIDE).ceil() as usize);
    Tiles { corner: Point::new(rect.x0, rect.y1), side: SIDE, columns, inks: vec![Some(Ink::Unknown); columns * rows] }
}

fn note(figure: &mut Figure, rect: Rect, text: &str) {
    let centre = Point::new(rect.center().x, rect.y0 + 22.0);
    figure.rect(
        Rect::from_center_size(centre, (Type::body().width(text) + 24.0, 28.0)),
        8.0,
        Ink::Card.edged(Ink::Line, 1.0),
    );
    figure.text(centre, text, Type::body().centred());
}
