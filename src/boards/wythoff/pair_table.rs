//! The table of green pairs, which follows the part of the lattice in view.

use crate::boards::{Area, Intent, Sketch, View, lattice};
use crate::figure::{Ink, Point, Rect, Type};
use crate::games::wythoff::{Piles, Wythoff};
use crate::solver::{Part, Region, Rules};

const ROW: f64 = 21.0;
const BLOCK: f64 = 3.0 * ROW + 12.0;
const BLOCKS: usize = 2;

/// The pairs with no more kittens than puppies, from the first that the view could hold.
fn pairs_in_view(view: &View<Wythoff>, most: usize) -> Option<Vec<Piles>> {
    let [x, y] = lattice::viewport_of(view).corner;
    // No two smaller piles in a row are more than 2 apart.
    let smaller = x.min(y)..x.min(y) + 2 * most as u64 + 2;
    let greens = view.insight.greens(view.rules, &Region::exact(smaller.clone(), smaller.start..2 * smaller.end))?;
    let mut pairs: Vec<Piles> = greens.iter().copied().filter(|[kittens, puppies]| kittens <= puppies).collect();
    pairs.sort_unstable_by_key(|[kittens, puppies]| puppies - kittens);
    pairs.truncate(most);
    Some(pairs)
}

pub fn draw(view: &View<Wythoff>, frame: Rect, sketch: &mut Sketch) -> f64 {
    let Some(pairs) = pairs_in_view(view, 14) else { return 0.0 };
    let widest = pairs.last().map_or(0.0, |pair| Type::body().bold().width(&pair[1].to_string()));
    let room = frame.width() - 38.0;
    let columns = ((room / (widest + 10.0)) as usize).clamp(1, 7);
    let sorted = |[x, y]: Piles| [x.min(y), x.max(y)];
    // Where long numbers leave room for few pairs, those few end with the one that was looked up.
    let looked_up =
        view.drawing.spotlight.map(sorted).and_then(|[smaller, _]| pairs.iter().position(|pair| pair[0] >= smaller));
    let pairs = &pairs[looked_up.map_or(0, |index| (index + 1).saturating_sub(BLOCKS * columns))..];
    let card = Rect::new(frame.x0, frame.y0 + 24.0, frame.x1, frame.y0 + 24.0 + BLOCKS as f64 * BLOCK);
    sketch.figure.text((frame.x0, frame.y0 + 8.0), "Green pairs", Type::quiet().bold());
    sketch.figure.text((frame.x1, frame.y0 + 8.0), "d = puppies − kittens", Type::quiet().right());
    sketch.figure.rect(card, 10.0, Ink::Card.edged(Ink::Line, 1.0));

    let in_reach: Vec<Piles> =
        view.marks().winning.iter().map(|taken| Wythoff.after(view.at, taken)).chain([*view.at]).map(sorted).collect();
    let pointed = view.pointed_position().or(view.drawing.spotlight).map(sorted);
    for (block, pairs) in pairs.chunks(columns).take(BLOCKS).enumerate() {
        let top = card.y0 + block as f64 * BLOCK;
        let row_y = |row: usize| top + 6.0 + (row as f64 + 0.5) * ROW;
        if block > 0 {
            sketch
                .figure
                .line([Point::new(card.x0 + 10.0, top), Point::new(card.x1 - 10.0, top)], Ink::Line.stroke(1.0));
        }
        for (row, name) in ["d", "k", "p"].into_iter().enumerate() {
            sketch.figure.text((card.x0 + 17.0, row_y(row)), name, Type::body().bold().inked(Ink::Quiet).centred());
        }
        for (column, &pair) in pairs.iter().enumerate() {
            let width = room / columns as f64;
            let cell =
                Rect::from_origin_size((card.x0 + 30.0 + column as f64 * width, top + 5.0), (width, BLOCK - 10.0));
            let mut style = Type::body().centred();
            if in_reach.contains(&pair) {
                sketch.figure.rect(Rect { y0: cell.y0 + ROW + 1.0, ..cell }.inflate(-2.0, 0.0), 6.0, Ink::GreenTint);
                style = style.bold().inked(Ink::Green);
            }
            if pointed == Some(pair) {
                sketch.figure.rect(cell, 7.0, Ink::Indigo.stroke(2.0));
            }
            sketch.figure.text(
                (cell.center().x, row_y(0)),
                (pair[1] - pair[0]).to_string(),
                Type::body().inked(Ink::Quiet).centred(),
            );
            (0..2)
                .for_each(|pile| sketch.figure.text((cell.center().x, row_y(pile + 1)), pair[pile].to_string(), style));
            add_link(view, pair, cell, sketch);
        }
    }
    card.y1 - frame.y0
}

/// Pointing at a pair rings it on the lattice. One that is out of view is brought in by a click.
fn add_link(view: &View<Wythoff>, pair: Piles, cell: Rect, sketch: &mut Sketch) {
    let viewport = lattice::viewport_of(view);
    let in_view = (0..2).all(|axis| {
        pair[axis].checked_sub(viewport.corner[axis]).is_some_and(|cells| (cells + 1) as f64 <= viewport.cells)
    });
    let intent = match in_view {
        true => Intent::Inspect(Part::new(Wythoff, pair)),
        false => Intent::Look(lattice::go_to(view.drawing, pair)),
    };
    let name = format!("{} the pair ({}, {})", if in_view { "See" } else { "Go to" }, pair[0], pair[1]);
    sketch.target(sketch.id(("pair", pair)), Area::Rect(cell), name).click_for(intent);
}
