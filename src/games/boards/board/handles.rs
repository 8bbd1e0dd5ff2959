//! Gives each move a place to click, its handle.
//! Moves that differ only in a second cell share one, and take two clicks.

use super::geometry::Geometry;
use crate::engines::pictures::Changes;
use crate::figure::{Point, Vec2};
use crate::games::boards::rules::BoardGame;
use crate::games::boards::text::slide;
use crate::language::pictures::{Cell, EMPTY, Grid, HOLE};
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The first click of a move.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Gesture {
    /// The piece that is picked up, if one is.
    pub from: Option<usize>,
    /// Where it is put down, or else the cells that are clicked.
    pub cells: Vec<usize>,
}

pub struct Handle {
    pub gesture: Gesture,
    pub centre: Point,
    /// Whether it shares its cell with another handle.
    pub is_crowded: bool,
    pub moves: Vec<Changes>,
}

impl BoardGame {
    /// A move's first click, and the cell of its second if it needs one.
    pub(super) fn clicks(&self, grid: &Grid, changes: &Changes) -> (Gesture, Option<usize>) {
        let cells = changes.iter().map(|&(cell, _)| usize::from(cell));
        let reaches_far = || self.pictures().moves.iter().any(|rule| rule.pattern.cells.contains(&Cell::AnyRun));
        match slide(grid, changes) {
            Some([from, to]) => {
                let shot = changes.iter().find(|&&(_, piece)| piece == HOLE).map(|&(cell, _)| cell.into());
                (Gesture { from: Some(from), cells: vec![to] }, shot)
            }
            None if reaches_far() => {
                (Gesture { from: None, cells: cells.clone().max().into_iter().collect() }, cells.min())
            }
            None => (Gesture { from: None, cells: cells.collect() }, None),
        }
    }

    /// The handles of first clicks.
    pub(super) fn handles(&self, grid: &Grid, moves: &[Changes], geometry: &Geometry) -> Vec<Handle> {
        let (mut handles, mut shared) = (Vec::<Handle>::new(), FxHashMap::default());
        for chosen in moves {
            let (gesture, second) = self.clicks(grid, chosen);
            let place =
                if second.is_some() { *shared.entry(gesture.clone()).or_insert(handles.len()) } else { handles.len() };
            if place == handles.len() {
                handles.push(Handle {
                    centre: centre_of(&gesture, grid, geometry),
                    gesture,
                    is_crowded: false,
                    moves: Vec::new(),
                });
            }
            handles[place].moves.push(chosen.clone());
        }
        spread(handles, geometry)
    }

    /// The handles of the second clicks that can follow a first.
    pub(super) fn second_handles(&self, grid: &Grid, first: &Handle, geometry: &Geometry) -> Vec<Handle> {
        let handle = |chosen: &Changes| {
            let cell = self.clicks(grid, chosen).1?;
            let gesture = Gesture { from: None, cells: vec![cell] };
            Some(Handle {
                centre: centre_of(&gesture, grid, geometry),
                gesture,
                is_crowded: false,
                moves: vec![chosen.clone()],
            })
        };
        spread(first.moves.iter().filter_map(handle).collect(), geometry)
    }
}

/// A handle keeps off the pieces: a capture has it on the line between the two, and a piece that changes has it above.
fn centre_of(gesture: &Gesture, grid: &Grid, geometry: &Geometry) -> Point {
    let (first, is_taken) = (gesture.cells[0], grid.cells()[gesture.cells[0]] != EMPTY);
    let mean =
        gesture.cells.iter().map(|&cell| geometry.centre(cell).to_vec2()).sum::<Vec2>() / gesture.cells.len() as f64;
    match gesture.from {
        Some(from) if is_taken => geometry.centre(first) + towards(first, from, grid) * geometry.cell / 2.0,
        None if is_taken && gesture.cells.len() == 1 => mean.to_point() + Vec2::new(-0.3, -0.33) * geometry.cell,
        // Where a strip wraps between a move's cells, their mean is far from both.
        _ if grid.height() == 1
            && gesture.cells.iter().any(|&cell| geometry.centre(cell).y != geometry.centre(first).y) =>
        {
            geometry.centre(first) + (geometry.cell / 2.0, 0.0)
        }
        _ => mean.to_point(),
    }
}

/// The step, of at most one cell each way, from one cell in the direction of another.
fn towards(cell: usize, other: usize, grid: &Grid) -> Vec2 {
    let [down, right] = [0, 1].map(|axis| f64::from(grid.place_of(other)[axis] - grid.place_of(cell)[axis]));
    Vec2::new(right, down) / right.abs().max(down.abs())
}

/// Moves apart the handles that coincide: each towards the piece that it moves, or else round a circle.
fn spread(mut handles: Vec<Handle>, geometry: &Geometry) -> Vec<Handle> {
    let places =
        handles.iter().enumerate().map(|(index, handle)| ((handle.centre.x as i64, handle.centre.y as i64), index));
    for together in places.into_group_map().into_values().filter(|together| together.len() > 1) {
        let are_slides = together.iter().map(|&index| handles[index].gesture.from).all_unique();
        for (rank, &index) in together.iter().enumerate() {
            let handle = &mut handles[index];
            let direction = match handle.gesture.from {
                Some(from) if are_slides => (geometry.centre(from) - handle.centre).normalize(),
                _ => -Vec2::from_angle(std::f64::consts::TAU * rank as f64 / together.len() as f64),
            };
            handle.centre += direction * geometry.cell * 0.25;
            handle.is_crowded = true;
        }
    }
    handles
}
