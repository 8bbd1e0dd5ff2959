//! A coloured lattice of two-pile positions, to pan and zoom.

mod axes;
mod colouring;
pub mod slices;
pub mod slopes;
pub mod token;
mod viewport;

pub use colouring::SteppedGreen;
pub use viewport::{Plane, Viewport};

use super::{Canvas, Chart, InteractiveFigure, Notation, View, ViewState};
use crate::figure::{Point, Rect, square};
use crate::solver::{Region, RulesExt};
use std::rc::Rc;

/// A game whose positions are the points of a lattice.
pub trait Latticed: Notation {
    /// The pile size from which colouring stops, for a view that holds this many cells.
    fn coloured_below(&self, _cells: u64) -> u64 {
        u64::MAX
    }

    /// Values need a table, which is kept to this many cells a side: a power of 2.
    fn valued_below(&self) -> u64 {
        2048
    }

    /// The points of a region that one move reaches.
    fn options_in(&self, at: &Self::Position, region: &Region) -> Vec<[u64; 2]> {
        region
            .corners()
            .filter(|&to| self.at_point(to).is_some_and(|to| self.move_between(at, &to).is_some()))
            .collect()
    }

    fn point(&self, at: &Self::Position) -> [u64; 2] {
        self.properties().coordinates.and_then(|table| table.point_of(at)).unwrap_or_default()
    }
}

/// Draws the axes and the colouring, and returns the plane for the game to draw on,
/// with the greens that a colouring in progress has found.
pub fn draw<R: Latticed>(
    view: &View<R>,
    mut frame: Rect,
    names: [&str; 2],
    picture: &mut InteractiveFigure,
) -> (Plane, Vec<SteppedGreen>) {
    let viewport = viewport_of(view);
    let room = axes::room_inside(frame, viewport);
    let mut plane = Plane::new(viewport, room);
    if view.presenting {
        // The lattice is square on every screen, so that it shows just the cells that are stepped through.
        let side = plane.rect.size().min_side();
        plane.rect = Rect::from_center_size(plane.rect.center(), (side, side));
        frame = Rect::new(
            plane.rect.x0 - (room.x0 - frame.x0),
            plane.rect.y0 - (room.y0 - frame.y0),
            plane.rect.x1,
            plane.rect.y1 + frame.y1 - room.y1,
        );
    } else if view.view_state.viewport.is_none() {
        // Until it is panned, the lattice shows whole cells only.
        let size = (plane.rect.size() / plane.cell + (0.001, 0.001).into()).floor() * plane.cell;
        plane.rect = Rect::from_origin_size((plane.rect.x0, plane.rect.y1 - size.height), size);
    }
    axes::draw(&mut picture.figure, &plane, frame, names, view.shows_token().then_some(view.rules.point(view.at)));
    let stepped = colouring::draw(view, &plane, picture);
    let view_state = view.view_state.clone();
    picture.canvases.push(Canvas {
        part: picture.part,
        rect: plane.rect,
        focus: view
            .view_state
            .spotlight
            .into_iter()
            .chain([view.rules.point(view.at)])
            .find(|&point| plane.shows(point))
            .map_or(plane.rect.center(), |point| plane.centre(point)),
        buttons_at: Point::new(plane.rect.x1, frame.y0 + 11.0),
        refitted: view_state.refitted().into(),
        zoomed_to: Rc::new(move |rect| {
            ViewState { viewport: Some(plane.zoomed_to(rect)), ..view_state.clone() }.into()
        }),
    });
    let Region { x, y, .. } = plane.region(0.0);
    let cell = Rc::new(move |numbers: &[u64]| square(plane.centre([numbers[0], numbers[1]]), plane.cell));
    picture.chart.get_or_insert(Chart {
        part: view.index,
        axes: view.rules.axes(),
        ends: vec![x.end, y.end],
        shown: vec![x, y],
        clip: Some(plane.rect),
        cell,
    });
    let guessed = view.guessed_positions().into_iter().map(|(at, guess)| (view.rules.point(at), guess));
    for (point, guess) in guessed.filter(|(point, _)| plane.shows(*point)) {
        guess.draw(&mut picture.figure, plane.centre(point), plane.cell.max(10.0));
    }
    (plane, stepped)
}

/// The square of cells that the viewport is sure to show.
pub fn stepped_region(viewport: Viewport) -> Region {
    let [x, y] = viewport.corner.map(|corner| corner..corner + viewport.cells.ceil() as u64);
    Region::exact(x, y)
}

pub fn viewport_of<R: Latticed>(view: &View<R>) -> Viewport {
    view.view_state.viewport.unwrap_or_else(|| {
        Viewport::fitting(
            view.rules.point(view.sized_for),
            view.rules.point(view.at),
            view.presenting || view.game.parts.len() > 1,
        )
    })
}

/// The view state that zooms in on a point and highlights it.
pub fn go_to(view_state: &ViewState, point: [u64; 2]) -> ViewState {
    ViewState { viewport: Some(Viewport::around(point)), spotlight: Some(point), ..view_state.clone() }
}
