//! The numbered and named axes of a lattice.

use super::{Plane, Viewport};
use crate::figure::{Figure, Rect, TextStyle};
use crate::kit::plot::Axis;

/// Ticks from here on are counted from a round number, which the axis's name gives.
const OFFSET_TICKS_FROM: u64 = 10_000_000;

fn base(viewport: Viewport, axis: usize) -> u64 {
    let corner = viewport.corner[axis];
    let unit = 10u64.pow((viewport.cells as u64 * 3).ilog10() + 1);
    if corner < OFFSET_TICKS_FROM { 0 } else { corner / unit * unit }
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

pub fn draw(figure: &mut Figure, plane: &Plane, frame: Rect, names: [&str; 2], token: Option<[u64; 2]>) {
    let name = |axis: usize| match base(plane.viewport, axis) {
        0 => names[axis].to_owned(),
        base => format!("{}: {base} + …", names[axis]),
    };
    let (upwards, style) = (format!("↑ {}", name(1)), TextStyle::body().bold());
    // The zoom buttons are at the other end of this line.
    let upwards = if base(plane.viewport, 1) > 0 { style.elide(&upwards, frame.width() - 130.0) } else { upwards };
    figure.text((frame.x0, plane.rect.y0 - 15.0), upwards, style);
    figure.text((plane.rect.x1, plane.rect.y1 + 31.0), format!("{} →", name(0)), TextStyle::body().bold().right());
    for axis in 0..2 {
        draw_ticks(figure, plane, axis, token.map(|token| token[axis]));
    }
}

fn draw_ticks(figure: &mut Figure, plane: &Plane, axis: usize, token: Option<u64>) {
    let (base, region, width) = (base(plane.viewport, axis), plane.region(0.0), tick_width(plane.viewport, axis));
    let rect = plane.rect;
    // A wide view may run on to longer numbers than were allowed for.
    let widest = TextStyle::quiet().bold().width(&format!(
        "{}{}",
        if base > 0 { "+" } else { "" },
        region.x.end - 1 - base.min(region.x.start)
    ));
    let width = if axis == 0 { widest } else { width };
    let first = plane.centre([region.x.start, region.y.start]);
    let (line, spacing) = match axis {
        0 => (
            Axis {
                is_horizontal: true,
                numbers: region.x,
                start: first.x,
                pitch: plane.cell,
                room: rect.x0..=rect.x1 - width / 2.0 + 4.0,
            },
            width + 3.0,
        ),
        _ => (
            Axis {
                is_horizontal: false,
                numbers: region.y,
                start: first.y,
                pitch: plane.cell,
                room: rect.y0..=rect.y1,
            },
            15.0,
        ),
    };
    let label = |pile: u64| if base > 0 { format!("+{}", pile - base) } else { pile.to_string() };
    let token = token.filter(|&token| line.shows(token));
    // Labels that would not fit every cell are set well apart.
    for pile in line.ticks(if plane.cell >= spacing { spacing } else { spacing * 1.5 }) {
        if token.is_none_or(|token| token.abs_diff(pile) as f64 * plane.cell >= spacing + 1.0) {
            line.label(figure, rect, pile, label(pile));
        }
    }
    if let Some(token) = token {
        line.highlight(figure, rect, token, label(token), width);
    }
}
