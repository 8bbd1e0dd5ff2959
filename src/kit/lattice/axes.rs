//! The numbered and named axes of a lattice.

use super::{Plane, Viewport};
use crate::figure::{Figure, Ink, Point, Rect, TextStyle};

/// Ticks from here on are counted from a round number, which the axis's name gives.
const LONG: u64 = 10_000_000;

fn base(viewport: Viewport, axis: usize) -> u64 {
    let corner = viewport.corner[axis];
    let unit = 10u64.pow((viewport.cells as u64 * 3).ilog10() + 1);
    if corner < LONG { 0 } else { corner / unit * unit }
}

/// The width of the longest tick, judged before the view's shape is known.
fn tick_width(viewport: Viewport, axis: usize) -> f64 {
    let base = base(viewport, axis);
    let last = viewport.corner[axis] - base + (viewport.cells * 1.5) as u64;
    TextStyle::quiet().bold().width(&format!("{}{last}", if base > 0 { "+" } else { "" }))
}

/// The part of the frame that the axes leave for the cells.
pub fn room_inside(frame: Rect, viewport: Viewport) -> Rect {
    let left = frame.x0 + tick_width(viewport, 1).ceil() + 12.0;
    Rect::new(left, frame.y0 + 26.0, frame.x1.max(left + 1.0), (frame.y1 - 38.0).max(frame.y0 + 27.0))
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `cells`.
pub fn round_step(cells: f64) -> u64 {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    steps.into_iter().find(|&step| step as f64 >= cells).unwrap_or(1)
}

pub fn draw(figure: &mut Figure, plane: &Plane, frame: Rect, names: [&str; 2], token: Option<[u64; 2]>) {
    let name = |axis: usize| match base(plane.viewport, axis) {
        0 => names[axis].to_owned(),
        base => format!("{}: {base} + …", names[axis]),
    };
    figure.text((frame.x0, frame.y0 + 11.0), format!("↑ {}", name(1)), TextStyle::body().bold());
    figure.text((plane.rect.x1, frame.y1 - 7.0), format!("{} →", name(0)), TextStyle::body().bold().right());
    for axis in 0..2 {
        draw_ticks(figure, plane, axis, token.map(|token| token[axis]));
    }
}

fn draw_ticks(figure: &mut Figure, plane: &Plane, axis: usize, token: Option<u64>) {
    let (base, region, width) = (base(plane.viewport, axis), plane.region(0.0), tick_width(plane.viewport, axis));
    let (range, spacing) = if axis == 0 { (region.x, width + 1.0) } else { (region.y, 15.0) };
    let place = |pile: u64| {
        let centre = plane.centre([pile, pile]);
        let (at, inside) = match axis {
            0 => (
                Point::new(centre.x, plane.rect.y1 + 13.0),
                (plane.rect.x0..plane.rect.x1 - width / 2.0 + 4.0).contains(&centre.x),
            ),
            _ => (
                Point::new(plane.rect.x0 - 6.0 - width / 2.0, centre.y),
                (plane.rect.y0..=plane.rect.y1).contains(&centre.y),
            ),
        };
        (inside && range.contains(&pile)).then_some(at)
    };
    let label = |pile: u64| if base > 0 { format!("+{}", pile - base) } else { pile.to_string() };
    let step = round_step(if plane.cell >= spacing { 1.0 } else { spacing * 1.5 / plane.cell });
    let token_at = token.and_then(place);
    for pile in (range.start.next_multiple_of(step)..range.end).step_by(step as usize) {
        if let Some(at) = place(pile).filter(|at| token_at.is_none_or(|token| token.distance(*at) >= spacing - 0.5)) {
            match axis {
                0 => figure.text(at, label(pile), TextStyle::quiet().centred()),
                _ => figure.text(at + (width / 2.0 - 1.0, 0.0), label(pile), TextStyle::quiet().right()),
            }
        }
    }
    if let Some((at, token)) = token_at.zip(token) {
        figure.rect(Rect::from_center_size(at, (width + 7.0, 18.0)), 6.0, Ink::Indigo);
        figure.text(at, label(token), TextStyle::quiet().bold().inked(Ink::Board).centred());
    }
}
