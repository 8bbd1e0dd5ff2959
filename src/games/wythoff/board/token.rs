//! Draws the token and its three rays of moves, and makes them respond to the pointer.

use crate::engines::rays_and_steps::{PileTake, Piles, reach};
use crate::figure::{Figure, Ink, Mark, Point, square};
use crate::games::wythoff::rules::{RAYS, Wythoff};
use crate::kit::lattice::Plane;
use crate::kit::lattice::token::{DOTTED_FROM, ring};
use crate::kit::{Area, Intent, InteractiveFigure, Level, View};
use crate::solver::{Part, Rules};
use std::ops::RangeInclusive;

/// How near the pointer must be to a winning move, or to a ray, when cells are tiny.
const SNAP_DISTANCE: f64 = 8.0;

/// The numbers of steps along a ray that land in view.
fn steps_in_view(plane: &Plane, at: Piles, ray: [u64; 2]) -> RangeInclusive<u64> {
    let region = plane.region(0.0);
    let (mut first, mut last) = (0, reach(at, ray));
    for (axis, side) in [region.x, region.y].into_iter().enumerate() {
        if at[axis] < side.start || ray[axis] == 0 && at[axis] >= side.end {
            return RangeInclusive::new(1, 0);
        }
        if ray[axis] > 0 {
            (first, last) = (first.max((at[axis] + 1).saturating_sub(side.end)), last.min(at[axis] - side.start));
        }
    }
    first..=last
}

fn after_steps(at: Piles, ray: [u64; 2], steps: u64) -> Piles {
    Wythoff.after(&at, &PileTake::along(ray, steps))
}

/// The point of a ray, or the token's own, that is nearest to the pointer.
fn nearest_on_rays(plane: &Plane, at: Piles, pointer: Point) -> Piles {
    let cell = plane.cell_in_view(pointer);
    let on_ray = |ray: [u64; 2]| {
        let behind: i128 =
            (0..2).map(|axis| i128::from(ray[axis]) * (i128::from(at[axis]) - i128::from(cell[axis]))).sum();
        after_steps(at, ray, (behind / i128::from(ray[0] + ray[1])).clamp(0, reach(at, ray).into()) as u64)
    };
    let distance = |point: &Piles| plane.centre(*point).distance(pointer);
    RAYS.map(on_ray).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(at)
}

pub fn draw(view: &View<Wythoff>, plane: Plane, picture: &mut InteractiveFigure) {
    let at = *view.at;
    let marks = view.marks();
    let visible_end =
        |taken: &PileTake| Some(Wythoff.after(&at, taken)).filter(|&to| view.shows_moves() && plane.shows(to));
    let winners: Vec<Piles> = marks.winning.iter().filter_map(visible_end).collect();
    let (id, size) = (picture.id("token"), plane.cell.max(20.0));
    picture.has_token = view.shows_token();
    picture.figure.clipped(plane.rect.inflate(3.0, 3.0), |figure| {
        let numbered = view.visible.level() == Level::Values && plane.cell >= Mark::NUMBERED_FROM;
        if view.shows_moves() {
            for ray in RAYS {
                draw_ray(figure, &plane, at, ray, numbered);
            }
        }
        if let Some(to) = marks.slip.as_ref().and_then(visible_end) {
            figure.mark(plane.centre(to), plane.cell.max(16.0), Mark::Blunder);
        }
        for &to in &winners {
            figure.mark(plane.centre(to), plane.cell.max(16.0), Mark::Winning);
        }
        for point in
            view.pointed_position().into_iter().chain(view.view_state.spotlight).filter(|&point| plane.shows(point))
        {
            ring(figure, &plane, point);
        }
        if let Some(to) = view.previewed().and_then(visible_end) {
            figure.faded(0.55, |figure| figure.pawn(plane.centre(to), size));
        }
    });
    if plane.shows(at) && view.shows_token() {
        let centre = plane.centre(at);
        picture.figure.clipped(plane.rect.inflate(10.0, 12.0), |figure| view.draw_token(figure, id, centre, size));
    }
    add_targets(view, plane, winners, picture);
}

/// Over numbered cells, the ray is a chain of rings that leaves the numbers clear.
fn draw_ray(figure: &mut Figure, plane: &Plane, at: Piles, ray: [u64; 2], numbered: bool) {
    let steps = steps_in_view(plane, at, ray);
    if steps.is_empty() || reach(at, ray) == 0 {
        return;
    }
    if numbered {
        for centre in steps.filter(|&steps| steps > 0).map(|steps| plane.centre(after_steps(at, ray, steps))) {
            figure.rect(square(centre, plane.cell - 2.0), plane.cell * 0.2, Ink::Indigo.stroke(2.0));
        }
        return;
    }
    let ends = [steps.start().saturating_sub(1), (steps.end() + 1).min(reach(at, ray))];
    figure.line(ends.map(|steps| plane.centre(after_steps(at, ray, steps))), Ink::Indigo.stroke(2.0));
    if plane.cell >= DOTTED_FROM {
        for steps in steps {
            figure.disc(plane.centre(after_steps(at, ray, steps)), (plane.cell * 0.13).clamp(2.2, 6.0), Ink::Indigo);
        }
    }
}

fn add_targets(view: &View<Wythoff>, plane: Plane, winners: Vec<Piles>, picture: &mut InteractiveFigure) {
    let at = *view.at;
    let editing = view.editing();
    let (choosing, setting_up) = (view.choosing(), view.setting_up());
    let going_to = move |to: Piles| {
        if editing { setting_up(to) } else { Wythoff.move_between(&at, &to).and_then(|taken| choosing(&taken)) }
    };
    let near = move |point: &Piles, pointer: Point| {
        plane.cell < DOTTED_FROM && plane.centre(*point).distance(pointer) <= SNAP_DISTANCE
    };
    let snapped = move |pointer: Point| winners.iter().copied().find(|winner| near(winner, pointer));

    let (go, snap) = (going_to.clone(), snapped.clone());
    picture.target(picture.id("lattice"), Area::Rect(plane.rect), "").click(move |pointer| {
        let on_ray = Some(nearest_on_rays(&plane, at, pointer)).filter(|point| !editing && near(point, pointer));
        let point = snap(pointer).or(on_ray).unwrap_or_else(|| plane.cell_at(pointer));
        go(point).or_else(|| Some(Intent::Inspect(Part::new(Wythoff, point))))
    });
    if plane.cell >= DOTTED_FROM {
        for ray in RAYS {
            for to in steps_in_view(&plane, at, ray).filter(|&steps| steps > 0).map(|steps| after_steps(at, ray, steps))
            {
                let (go, cell) = (going_to.clone(), square(plane.centre(to), plane.cell).intersect(plane.rect));
                picture
                    .target(picture.id(to), Area::Rect(cell), format!("Move to ({}, {})", to[0], to[1]))
                    .click(move |_| go(to));
            }
        }
    }
    if plane.shows(at) && view.can_drag_token() {
        let area = Area::Rect(square(plane.centre(at), plane.cell.max(22.0)));
        picture.target(picture.id("token"), area, "Token").drag(move |_, pointer| {
            if editing {
                going_to(plane.cell_in_view(pointer))
            } else {
                going_to(snapped(pointer).unwrap_or_else(|| nearest_on_rays(&plane, at, pointer)))
            }
        });
    }
    picture.abridged |= plane.cell < 2.0 || !plane.shows([0, 0]);
}
