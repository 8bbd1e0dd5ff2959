//! The cells of a lattice, coloured by outcome or by value.

use super::{Latticed, Plane};
use crate::figure::{Figure, Ink, Item, Mark, Omission, Point, Rect, TextStyle, Tiles};
use crate::kit::DrawContext;
use crate::kit::explanation::{largest_value, mark_of};
use crate::kit::{Colouring, InteractiveFigure, Level, MOST_CELLS, View, VisibleLabel};
use crate::solver::{Outcome, Region};
use std::sync::Arc;

/// More green points than this are drawn as a texture.
const MOST_DOTS: usize = 3000;

/// However small its cell, a green point is drawn this large.
const LEAST_GREEN: f64 = 4.4;
const GROWING_SIDES: [u64; 3] = [100, 512, 2048];

/// A green point of a colouring in progress, and how many steps ago it was found.
pub struct SteppedGreen {
    pub point: [u64; 2],
    pub age: u64,
}

#[derive(Default)]
pub struct DrawnGreens {
    /// The green points in view, or one from each block. `None` while they are hidden or unknown.
    pub greens: Option<Arc<Vec<[u64; 2]>>>,
    pub stepped: Vec<SteppedGreen>,
}

/// Whether the game's own tables can colour it, rather than a search for each cell.
pub fn has_tables<R: Latticed>(view: &View<R>) -> bool {
    let properties = view.rules.properties();
    view.game.parts.len() == 1 && !(properties.may_never_end || properties.may_end_in_a_draw || view.game.is_partizan())
}

pub fn draw<R: Latticed>(view: &View<R>, plane: &Plane, picture: &mut InteractiveFigure) -> DrawnGreens {
    let is_finished = view.visible.step().is_none();
    let coloured = if has_tables(view) && is_finished {
        draw_from_tables(view, plane, picture)
    } else {
        draw_cell_by_cell(view, plane, picture)
    };
    if view.game.parts.len() == 1 && is_finished && !view.game.is_partizan() {
        super::compare::mark(view, plane, picture);
    } else {
        picture.differences.is_partial = true;
    }
    coloured
}

/// The part of a region that has piles below a limit.
fn below(region: &Region, limit: u64) -> Region {
    let [x, y] = [&region.x, &region.y].map(|side| side.start..side.end.min(limit).max(side.start));
    Region { x, y, ..*region }
}

/// The answer for as much of a region as is done, from the origin outwards, so that a large table appears in stages.
pub fn largest_answered<T>(
    region: &Region,
    is_tabled: bool,
    ask: impl Fn(&Region) -> Option<T>,
) -> Option<(Region, T)> {
    let far = region.x.end.max(region.y.end);
    let smaller = GROWING_SIDES
        .into_iter()
        .filter(|&side| is_tabled && 2 * side <= far)
        .map(|side| below(region, side / region.stride * region.stride));
    let parts = smaller.filter(|part| part.block_count() > 0).chain([region.clone()]);
    parts.map_while(|part| ask(&part).map(|answer| (part, answer))).last()
}

/// The blocks in view that can be coloured.
pub fn colourable_part<R: Latticed>(view: &View<R>, region: &Region) -> Region {
    let cells = Region { stride: 1, ..region.clone() }.block_count();
    let has_a_pattern = cells <= 4 * MOST_CELLS && view.visible.knows_a_pattern(view.game);
    below(region, if has_a_pattern { u64::MAX } else { view.rules.coloured_below(cells) })
}

/// The ink of a cell with this value. While one value is picked out, all others are drawn pale.
fn value_ink<R: Latticed>(view: &View<R>, value: u64, largest: u64) -> Ink {
    match view.view_state.picked {
        Some(picked) if picked == value => Ink::Indigo,
        Some(_) => Ink::Track,
        None => Ink::of_value(value, largest),
    }
}

/// Labels each cell separately, as a stepped colouring, a game with draws or a part of a sum requires.
fn draw_cell_by_cell<R: Latticed>(view: &View<R>, plane: &Plane, picture: &mut InteractiveFigure) -> DrawnGreens {
    let (in_view, mut cells, mut coloured) = (plane.region(0.0), Figure::default(), DrawnGreens::default());
    let most = if in_view.block_count() > MOST_CELLS { MOST_CELLS.isqrt() } else { u64::MAX };
    let [x, y] = [&in_view.x, &in_view.y].map(|side| side.start..side.end.min(side.start.saturating_add(most)));
    let region = Region::exact(x, y);
    if region != in_view {
        cells.items.push(Item::Tiles(unknown_tiles(plane.rect)));
    }
    match view.cells(&region) {
        Some(Colouring { told: labels, .. }) => {
            let largest = largest_value(&labels).map_or(1, |largest| picture.scale_to(largest));
            let greens = region
                .corners()
                .zip(&labels)
                .filter(|(_, label)| label.is_some_and(|label| label.class.unwrap_or(label.outcome).is_green()));
            coloured.greens = Some(Arc::new(greens.map(|(point, _)| point).collect()));
            let (mut inks, mut on_top) = (Vec::new(), Figure::default());
            let is_crowded =
                labels.iter().flatten().filter(|label| label.outcome != Outcome::Next || label.class.is_some()).count()
                    > MOST_DOTS;
            for (point, &label) in region.corners().zip(&labels) {
                let centre = plane.centre(point);
                inks.push(match mark_of(label, largest) {
                    Mark::Unknown => Some(Ink::Unknown),
                    Mark::Red if label.is_some_and(VisibleLabel::is_fresh) => Some(Ink::RedTileInReach),
                    Mark::Red => Some(Ink::RedTile),
                    Mark::Value { value: value @ 1.., .. } => {
                        on_top.number_on_tile(centre, plane.cell, value, value_ink(view, value, largest).lettering());
                        Some(value_ink(view, value, largest))
                    }
                    Mark::Class(class) if is_crowded || plane.cell < LEAST_GREEN => Some(class.ink()),
                    mark @ Mark::Class(_) => {
                        on_top.mark(centre, plane.cell * 0.74, mark);
                        None
                    }
                    Mark::Draw if is_crowded => Some(Ink::DrawTile),
                    _ if is_crowded => Some(Ink::Green),
                    green => {
                        on_top.actor(
                            picture.id((point, label.map(|label| label.value))),
                            green.entrance(),
                            centre,
                            |figure| figure.mark(centre, plane.cell.max(LEAST_GREEN), green),
                        );
                        if let Some(VisibleLabel { value: None, age: Some(age), .. }) = label {
                            coloured.stepped.push(SteppedGreen { point, age });
                        }
                        None
                    }
                });
            }
            cells.items.push(block_tiles(plane, &region, inks));
            cells.items.append(&mut on_top.items);
            view.draw_values_on_cells(region.corners(), |point| plane.centre(point), plane.cell, &mut cells);
        }
        None => {
            let inks = vec![Some(Ink::Unknown); region.block_count() as usize];
            cells.items.push(block_tiles(plane, &region, inks));
        }
    }
    if region != in_view && view.visible.level() > Level::Hide {
        draw_note(&mut cells, plane.rect, "Zoom in to colour all that is in view");
    }
    picture.figure.clipped(plane.rect, |figure| *figure = cells);
    coloured
}

/// Colours the cells from the game's own tables, which is fast enough for any zoom.
fn draw_from_tables<R: Latticed>(view: &View<R>, plane: &Plane, picture: &mut InteractiveFigure) -> DrawnGreens {
    // Values come from far apart in a large table, which is slow, so there they are taken more thinly.
    let by_value = view.visible.level() == Level::Values;
    let is_on_screen = view.grain == DrawContext::SCREEN_GRAIN;
    let in_view =
        plane.region(if by_value && is_on_screen && plane.cell < 2.0 { view.grain + 1.0 } else { view.grain });
    let (colourable, valued_below) = (colourable_part(view, &in_view), view.rules.valued_below());
    let found = largest_answered(&colourable, view.rules.coloured_below(u64::MAX) < u64::MAX, |part| {
        view.visible.greens(view.rules, part)
    });
    let (region, greens) = found.map_or((colourable.clone(), None), |(part, greens)| (part, Some(greens)));

    let shaped = plane.cell >= Tiles::SHAPED_FROM;
    let index = |[x, y]: [u64; 2]| {
        ((y - region.y.start) / region.stride * region.blocks()[0] + (x - region.x.start) / region.stride) as usize
    };

    let mut cells = Figure::default();
    if in_view.stride > 1 {
        cells.omit(Omission::Cells);
    }
    let may_have_values = below(&region, valued_below);
    if region != in_view {
        cells.items.push(Item::Tiles(unknown_tiles(plane.rect)));
    }
    // Asking first for one far cell builds the table. Panning does not change that question, so cannot cancel it.
    let is_ready = |part: &Region| {
        let reach = part.x.end.max(part.y.end).next_power_of_two() - 1;
        view.visible.cell_values(view.rules, &Region::exact(reach..reach + 1, reach..reach + 1))
    };
    let ready =
        if may_have_values.block_count() > 0 { largest_answered(&may_have_values, true, is_ready) } else { None };
    let values = ready.as_ref().and_then(|(part, _)| view.visible.cell_values(view.rules, part));
    let valued = ready.map_or(may_have_values.clone(), |(part, _)| part);
    let backdrop = if greens.is_some() && !by_value { Ink::RedTile } else { Ink::Unknown };
    if shaped {
        let mut inks = vec![Some(backdrop); region.block_count() as usize];
        if let Some(greens) = &greens {
            greens.iter().for_each(|&point| inks[index(point)] = None);
        }
        if values.is_some() {
            valued.corners().for_each(|point| inks[index(point)] = None);
        }
        if backdrop == Ink::RedTile && view.shows_moves() {
            let in_reach = view.rules.options_in(view.at, &region).into_iter();
            in_reach.for_each(|point| inks[index(point)] = inks[index(point)].and(Some(Ink::RedTileInReach)));
        }
        if region.block_count() > 0 {
            cells.items.push(block_tiles(plane, &region, inks));
        }
    } else if backdrop == Ink::RedTile {
        let known = Rect::from_points(plane.corner_of(&region), plane.centre([region.x.end, region.y.end]))
            .intersect(plane.rect);
        cells.rect(known, 0.0, Ink::Board);
        cells.faded(if view.presenting { 0.45 } else { 1.0 }, |figure| figure.rect(known, 0.0, backdrop));
    } else {
        cells.items.push(Item::Tiles(unknown_tiles(plane.rect)));
    }
    if let Some(values) = &values {
        let largest = picture.scale_to(values.iter().max().map_or(1, |value| value.0));
        let inks: Vec<_> =
            values.iter().map(|value| (value.0 > 0 || !shaped).then(|| value_ink(view, value.0, largest))).collect();
        let mut numbers = Figure::default();
        if plane.cell >= Mark::NUMBERED_FROM {
            for ((point, value), ink) in valued.corners().zip(values.iter()).zip(&inks) {
                if let Some(ink) = ink {
                    numbers.number_on_tile(plane.centre(point), plane.cell, value.0, ink.lettering());
                }
            }
        }
        cells.items.push(block_tiles(plane, &valued, inks));
        cells.items.append(&mut numbers.items);
    }
    let green = if by_value { Mark::Value { value: 0, largest: 1 } } else { Mark::Green };
    let points = greens.as_deref().map_or(&[][..], Vec::as_slice);
    if points.len() > MOST_DOTS {
        let mut inks = vec![None; region.block_count() as usize];
        points.iter().for_each(|&point| inks[index(point)] = Some(Ink::Green));
        cells.items.push(block_tiles(plane, &region, inks));
    } else {
        // A finer picture gets finer dots, which leave the cells around them in sight.
        let least = if is_on_screen { LEAST_GREEN } else { LEAST_GREEN / 2.0 };
        points.iter().for_each(|&point| cells.mark(plane.centre(point), plane.cell.max(least), green));
    }
    if by_value && below(&colourable, valued_below) != in_view {
        draw_note(&mut cells, plane.rect, &format!("Values are known for piles below {valued_below}"));
    } else if colourable != in_view && view.visible.level() > Level::Hide {
        draw_note(
            &mut cells,
            plane.rect,
            &format!("Colours are shown for piles below {}", view.rules.coloured_below(u64::MAX)),
        );
    }
    picture.figure.clipped(plane.rect, |figure| *figure = cells);
    DrawnGreens { greens, stepped: Vec::new() }
}

/// One tile for each block of the region.
fn block_tiles(plane: &Plane, region: &Region, inks: Vec<Option<Ink>>) -> Item {
    let side = plane.cell * region.stride as f64;
    Item::Tiles(Tiles { corner: plane.corner_of(region), side, columns: region.blocks()[0] as usize, inks })
}

/// Covers a rectangle with the "unknown" pattern, for cells that are too small to have a dot each.
fn unknown_tiles(rect: Rect) -> Tiles {
    const SIDE: f64 = 16.0;
    let (columns, rows) = ((rect.width() / SIDE).ceil() as usize, (rect.height() / SIDE).ceil() as usize);
    Tiles { corner: Point::new(rect.x0, rect.y1), side: SIDE, columns, inks: vec![Some(Ink::Unknown); columns * rows] }
}

fn draw_note(figure: &mut Figure, rect: Rect, text: &str) {
    let centre = Point::new(rect.center().x, rect.y0 + 22.0);
    figure.rect(
        Rect::from_center_size(centre, (TextStyle::body().width(text) + 24.0, 28.0)),
        8.0,
        Ink::Card.edged(Ink::Line, 1.0),
    );
    figure.text(centre, text, TextStyle::body().centred());
    figure.omit(Omission::Content(text.into()));
}
