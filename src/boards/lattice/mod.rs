//! A coloured lattice of two-pile positions, to pan and zoom.

mod axes;
mod colouring;
mod viewport;

pub use colouring::VALUES_UP_TO;
pub use viewport::{Plane, Viewport};

use super::{Canvas, Drawing, Sketch, View};
use crate::figure::{Point, Rect};
use crate::games::Notation;
use std::rc::Rc;

/// Draws the axes and the colouring, and returns the plane for the game to draw on.
pub fn draw<R: Notation<Position = [u64; 2]>>(
    view: &View<R>,
    frame: Rect,
    names: [&str; 2],
    sketch: &mut Sketch,
) -> Plane {
    let viewport = viewport_of(view);
    let mut plane = Plane::new(viewport, axes::room_inside(frame, viewport));
    if view.drawing.viewport.is_none() {
        // Until it is panned, the lattice shows whole cells only.
        let size = (plane.rect.size() / plane.cell + (0.001, 0.001).into()).floor() * plane.cell;
        plane.rect = Rect::from_origin_size((plane.rect.x0, plane.rect.y1 - size.height), size);
    }
    axes::draw(&mut sketch.figure, &plane, frame, names, *view.at);
    colouring::draw(view, &plane, sketch);
    let drawing = view.drawing.clone();
    sketch.canvases.push(Canvas {
        part: sketch.part,
        rect: plane.rect,
        focus: view
            .drawing
            .spotlight
            .into_iter()
            .chain([*view.at])
            .find(|&point| plane.shows(point))
            .map_or(plane.rect.center(), |point| plane.centre(point)),
        buttons_at: Point::new(plane.rect.x1, frame.y0 + 11.0),
        refitted: drawing.refitted(),
        showing: Rc::new(move |rect| Drawing { viewport: Some(plane.showing(rect)), ..drawing.clone() }),
    });
    plane
}

pub fn viewport_of<R: Notation<Position = [u64; 2]>>(view: &View<R>) -> Viewport {
    view.drawing.viewport.unwrap_or_else(|| Viewport::fitting(*view.sized_for, *view.at))
}

/// The drawing with a point in the middle of a close view, and picked out.
pub fn go_to(drawing: &Drawing, point: [u64; 2]) -> Drawing {
    Drawing { viewport: Some(Viewport::around(point)), spotlight: Some(point), ..drawing.clone() }
}
