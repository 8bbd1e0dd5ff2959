//! Overlays that explain Nim's strategy, by mirroring two heaps and by writing heaps in binary.

use crate::figure::{Figure, Ink, Point, Rect, TextStyle, Vec2};
use crate::games::nim::rules::Nim;
use crate::kit::heap_rows::HeapLayout;
use crate::kit::heaps::Take;
use crate::kit::{Area, Explanation, InteractiveFigure, Level, View, art, nim_sum, overlays};
use crate::solver::{Nimber, Play};
use crate::text::joined;

overlays! {
    pub enum Overlay {
        Binary = "binary", "Heaps in binary";
        Mirror = "mirror", "Mirroring two heaps";
    }
}

/// Groups larger than 2 to this power are written as digits.
const LARGEST_GROUP_DRAWN: u32 = 5;

fn nim_sum_of(view: &View<Nim>) -> Nimber {
    view.at.iter().map(|&heap| Nimber(heap)).sum()
}

fn bits(view: &View<Nim>) -> u32 {
    view.at.iter().chain(view.sized_for).max().and_then(|heap| heap.checked_ilog2()).unwrap_or(0) + 1
}

fn winning_take(view: &View<Nim>) -> Option<Take> {
    let moves = view.visible.revealing().winning_moves(view.game).done()?;
    moves.iter().find(|chosen| chosen.part == view.index)?.within.get().copied()
}

pub fn explain(view: &View<Nim>, overlay: Overlay, stage: u64) -> Explanation {
    if view.game.play == Play::Misere || view.game.parts.len() > 1 {
        return Explanation::only("This argument is for normal play of Nim on its own.");
    }
    if overlay == Overlay::Mirror {
        return Explanation::only(match view.at[..] {
            [0, 0] => "The mirror had the last move, as it always does.".into(),
            [a, b] if a == b => {
                format!("The heaps are equal. Whatever is taken from one, take from the other: {a},{a} is green.")
            }
            [a, b] => format!("One heap is {} ahead. Take the surplus to make them equal, then mirror.", a.abs_diff(b)),
            _ => "Mirroring needs exactly two heaps.".into(),
        });
    }
    let (sum, largest) = (nim_sum_of(view), view.at.iter().copied().max().unwrap_or(0));
    let powers = (0..64).rev().map(|bit| largest & 1 << bit).filter(|&power| power > 0);
    let example = if largest.count_ones() > 1 && largest < 1000 {
        format!(": {largest} = {}", joined(powers, " + "))
    } else {
        String::new()
    };
    let sum_text = match sum {
        Nimber(0) => "In every column the groups pair off. The nim-sum is 0.".into(),
        _ => format!("Pair the groups off in each column. What is left over is the nim-sum, {}.", sum.0),
    };
    let move_text = match winning_take(view) {
        Some(take) => format!(
            "Pair everything off: take {} from {}, leaving {}.",
            take.count,
            view.at[take.heap],
            view.at[take.heap] - take.count
        ),
        None if sum != Nimber(0) => "Some move pairs everything off.".into(),
        None => "A move changes one heap only, so it always breaks some pair.".into(),
    };
    Explanation::staged(stage, [format!("Split each heap into different powers of two{example}."), sum_text, move_text])
}

/// Joins the berries that mirror each other, and rings the surplus.
pub fn draw_mirror(view: &View<Nim>, rows: &[HeapLayout], figure: &mut Figure) {
    let (&[a, b], [upper, lower]) = (&view.at[..], rows) else { return };
    if !upper.is_one_line_of(a) || !lower.is_one_line_of(b) {
        return;
    }
    for berry in 0..a.min(b) {
        // The line starts under the berry's mark, if marks are shown.
        let (centre, slot) = (upper.centre(berry), upper.slot(berry));
        let top =
            Point::new(centre.x, if view.visible.level() == Level::Hide { slot.y0 + slot.width() } else { slot.y1 });
        figure.line([top, Point::new(top.x, lower.slot(berry).y0)], Ink::Indigo.stroke(2.5));
    }
    if a != b {
        let longer = if a > b { upper } else { lower };
        let surplus = longer.slot(a.min(b)).union(longer.slot(a.max(b) - 1));
        figure.rect(surplus, 10.0, Ink::Indigo.stroke(2.5));
        let label_y = if a > b { surplus.y1 + 10.0 } else { surplus.y0 - 10.0 };
        figure.text(
            (surplus.center().x, label_y),
            format!("surplus {}", a.abs_diff(b)),
            TextStyle::body().bold().inked(Ink::Indigo).centred(),
        );
    }
}

/// Returns how many berries go across and down in a group of 2 to the power `bit`.
fn group_grid(bit: u32) -> Vec2 {
    Vec2::new(f64::from(1 << bit.div_ceil(2)), f64::from(1 << (bit / 2)))
}

/// Draws the heaps as groups in columns, with their sum from stage 2 and the winning move from stage 3.
/// Returns whether there was room.
pub fn draw_binary(view: &View<Nim>, frame: Rect, stage: u64, picture: &mut InteractiveFigure) -> bool {
    let (bits, heaps, sum) = (bits(view), view.at, nim_sum_of(view));
    let heading = 22.0;
    let row_height = ((frame.height() - heading) / (heaps.len() as f64 + 0.8)).min(150.0);
    let numeral = TextStyle::new(
        (row_height * 0.42).clamp(TextStyle::LEAST, if frame.width() < 220.0 { 16.0 } else { 28.0 }).floor(),
        Ink::Text,
    )
    .bold();
    let label_width = numeral.width(&(1u64 << bits.min(63)).to_string()) + 10.0;
    let column_width = ((frame.width() - label_width) / f64::from(bits)).min(170.0);
    if row_height < 18.0 || column_width < 13.0 {
        return false;
    }
    let size = (label_width + column_width * f64::from(bits), heading + row_height * (heaps.len() as f64 + 0.8));
    let table = Rect::from_center_size(frame.center(), size);
    let column = |bit: u32| Rect {
        x0: table.x1 - f64::from(bit + 1) * column_width,
        x1: table.x1 - f64::from(bit) * column_width,
        ..table
    };
    let row_y = |heap: usize| table.y0 + heading + (heap as f64 + 0.5) * row_height;
    let largest_grid = group_grid((bits - 1).min(LARGEST_GROUP_DRAWN));
    let berry = ((column_width - 16.0) / largest_grid.x).min((row_height - 10.0) / largest_grid.y).min(40.0);
    let as_berries = bits <= LARGEST_GROUP_DRAWN + 1 && berry >= 8.0 && frame.width() >= 220.0;
    let digit =
        TextStyle { size: numeral.size.min(column_width * 0.9).floor().max(TextStyle::LEAST), ..numeral }.centred();
    let sum_top = table.y1 - 0.8 * row_height;
    let winning = winning_take(view);

    for bit in 0..bits {
        let (lane, odd) = (column(bit).inflate(-2.0, 0.0), sum.0 >> bit & 1 == 1);
        picture.figure.rect(
            lane,
            8.0,
            if stage >= 2 && odd { Ink::Panel.edged(Ink::RedTileInReach, 2.0) } else { Ink::Panel.into() },
        );
        let name = format!("{}{}", 1u64 << bit, if column_width > 44.0 { "s" } else { "" });
        if TextStyle::quiet().width(&name) < column_width {
            picture.figure.text((lane.center().x, table.y0 + 12.0), name, TextStyle::quiet().bold().centred());
        }
        let holders: Vec<usize> = (0..heaps.len()).filter(|&heap| heaps[heap] >> bit & 1 == 1).collect();
        if stage >= 2 && as_berries {
            for pair in holders.chunks_exact(2) {
                picture.figure.line(
                    [pair[0], pair[1]].map(|heap| Point::new(lane.center().x, row_y(heap))),
                    Ink::Unknown.stroke(3.0),
                );
            }
        }
        if stage >= 2 {
            picture.figure.text(
                (lane.center().x, (sum_top + table.y1) / 2.0),
                if odd { "1" } else { "0" },
                digit.inked(if odd { Ink::Red } else { Ink::Quiet }),
            );
        }
        for heap in 0..heaps.len() {
            let centre = Point::new(lane.center().x, row_y(heap));
            match (holders.contains(&heap), as_berries) {
                (true, true) => draw_group(view, Take { heap, count: 1 << bit }, centre, berry, picture),
                (true, false) => picture.figure.text(centre, "1", digit),
                (false, true) => {}
                (false, false) => picture.figure.text(centre, "0", TextStyle::new(digit.size, Ink::Unknown).centred()),
            }
        }
    }
    for (heap, size) in heaps.iter().enumerate() {
        picture.figure.text(
            (table.x0 + label_width - 8.0, row_y(heap)),
            size.to_string(),
            numeral.right().inked(Ink::Indigo),
        );
    }
    if stage >= 2 {
        picture.figure.line([Point::new(table.x0, sum_top), Point::new(table.x1, sum_top)], Ink::Text.stroke(1.5));
        picture.figure.text(
            (table.x0 + label_width - 8.0, (sum_top + table.y1) / 2.0),
            sum.0.to_string(),
            numeral.right().inked(nim_sum::ink_of(sum)),
        );
    }
    if stage >= 3
        && let Some(take) = winning
    {
        let row = Rect::from_center_size((table.center().x, row_y(take.heap)), (table.width() + 6.0, row_height));
        picture.figure.rect(row, 8.0, Ink::Green.stroke(2.5));
        let (words, style) = (format!("take {}", take.count), TextStyle::body().bold().inked(Ink::Board).centred());
        let tag = Rect::from_center_size(
            (row.center().x, if take.heap == 0 { row.y1 } else { row.y0 }),
            (style.width(&words) + 14.0, 18.0),
        );
        picture.figure.rect(tag, 9.0, Ink::Green);
        picture.figure.text(tag.center(), words, style);
    }
    picture.abridged = true;
    true
}

/// Draws a group of berries. A click on it takes them all.
fn draw_group(view: &View<Nim>, take: Take, centre: Point, berry: f64, picture: &mut InteractiveFigure) {
    let grid = group_grid(take.count.ilog2());
    let (bounds, is_previewed) =
        (Rect::from_center_size(centre, (grid * berry).to_size()), view.previewed() == Some(&take));
    picture.figure.rect(
        bounds.inflate(3.0, 3.0),
        berry * 0.5 + 3.0,
        Ink::Card.edged(if is_previewed { Ink::Indigo } else { Ink::Unknown }, if is_previewed { 2.5 } else { 1.2 }),
    );
    for index in 0..take.count {
        let place = Vec2::new((index % grid.x as u64) as f64, (index / grid.x as u64) as f64);
        art::berry(&mut picture.figure.pen(bounds.origin() + (place + Vec2::splat(0.5)) * berry, berry));
    }
    let choosing = view.choosing();
    picture.target(picture.id(take), Area::Rect(bounds), view.move_name(&take)).click(move |_| choosing(&take));
}
