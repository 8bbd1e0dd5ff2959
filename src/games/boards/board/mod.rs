//! Draws a board of cells, with its pieces, its regions and its moves.

mod edit;
pub mod explain;
pub mod gallery;
pub mod geometry;
mod handles;
mod mirror;
mod pieces;
mod play;
mod regions;

use crate::solver::{Rules, Side};
pub use pieces::{Look, ink_of};

use super::rules::BoardGame;
use crate::engines::pictures::Changes;
use crate::figure::{Figure, Rect};
use crate::kit::rule_file::{self, State};
use crate::kit::{Board, InteractiveFigure, View, ViewKind, VisibleAnswers};
use crate::language::pictures::Grid;
use geometry::Geometry;

/// The room under the board for the sum of its regions.
const SUM_ROW: f64 = 30.0;
/// A thumbnail with smaller cells than this would show nothing.
const LEAST_THUMBNAIL_CELL: f64 = 3.0;

impl BoardGame {
    /// An empty board says little, so a picture of its game shows it a few moves on.
    pub(super) fn under_way(&self, at: &Grid) -> Grid {
        let moves = if at.cells().iter().any(u8::is_ascii_uppercase) { 0 } else { 3 };
        (0..moves).fold(at.clone(), |at, played| {
            let own: Vec<Changes> = self.own_moves(&at, Side::BOTH[played % 2]).take(100).collect();
            own.get(own.len() * (played + 1) / 4).map_or_else(|| at.clone(), |chosen| self.after(&at, chosen))
        })
    }

    pub(super) fn draw_small(&self, at: &Grid, frame: Rect, figure: &mut Figure) {
        let geometry = Geometry::of(at, frame, false);
        self.draw_cells(at, &geometry, figure);
        self.draw_pieces(at, &[], &geometry, None, figure);
    }
}

fn draw_board(view: &View<BoardGame>, frame: Rect, picture: &mut InteractiveFigure) {
    let is_alone = view.game.parts.len() == 1;
    let top = frame.y0 + if view.editing() { edit::BRUSH_ROW } else { 2.0 };
    let bottom = frame.y1 - if is_alone { SUM_ROW } else { 2.0 };
    let geometry = Geometry::of(view.at, Rect { y0: top, y1: bottom.max(top + 10.0), ..frame }, true);
    let played = view.path.iter().zip(view.played).filter(|(_, chosen)| chosen.part == view.index);
    let history: Vec<(&Grid, &Changes)> = played
        .filter_map(|(before, chosen)| Some((before.parts[view.index].get::<BoardGame>()?.1, chosen.within.get()?)))
        .collect();
    view.rules.draw_cells(view.at, &geometry, &mut picture.figure);
    geometry.draw_names(&mut picture.figure);
    view.rules.draw_pieces(view.at, &history, &geometry, Some(view.index), &mut picture.figure);
    if is_alone {
        let y = (geometry.bounds().y1 + if view.at.height() == 1 { 30.0 } else { 4.0 }).min(bottom);
        regions::draw(view, &geometry, Rect { y0: y, y1: y + SUM_ROW, ..frame }, picture);
    }
    explain::draw(view, &geometry, &mut picture.figure);
    mirror::draw(view, &geometry, &mut picture.figure);
    play::draw(view, &geometry, picture);
    if view.editing() {
        edit::draw(view, &geometry, Rect { y1: top, ..frame }, picture);
    }
}

impl Board for BoardGame {
    type State = State;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        if view.view_kind == ViewKind::Gallery && view.rules.named().is_some() && view.game.parts.len() == 1 {
            return gallery::draw(view, frame, picture);
        }
        rule_file::draw_unless_stale(&view.board_state(), frame, picture, |picture| draw_board(view, frame, picture));
    }

    fn thumbnail(&self, at: &Grid, _: &Grid, _: VisibleAnswers, frame: Rect, figure: &mut Figure) -> bool {
        let fits = Geometry::of(at, frame, false).cell >= LEAST_THUMBNAIL_CELL;
        if fits {
            self.draw_small(at, frame, figure);
        }
        fits
    }
}
