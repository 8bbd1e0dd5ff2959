//! Draws the axis or the centre of a mirror strategy, and says why it works or where it breaks.

use super::explain::Overlay;
use super::geometry::Geometry;
use crate::engines::pictures::mirror::Symmetry;
use crate::figure::{Figure, Ink, Point};
use crate::games::boards::mirror::{MirrorOf, MirrorReport};
use crate::games::boards::rules::BoardGame;
use crate::games::boards::text::cell_name;
use crate::kit::{Explanation, Level, Notation, View, VisibleAnswers};
use crate::solver::{Answer, Play, Rules};
use crate::text::listed;
use std::sync::Arc;

pub fn applies(view: &View<BoardGame>) -> bool {
    view.game.play == Play::Normal && view.game.parts.len() == 1 && view.rules.may_have_a_mirror()
}

fn report(view: &View<BoardGame>, visible: VisibleAnswers) -> Answer<Arc<MirrorReport>> {
    visible.about_table(MirrorOf(view.rules.clone(), view.at.clone(), view.game.turn))
}

fn in_words(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::HalfTurn => "a half turn about the centre",
        Symmetry::LeftToRight => "reflection in the upright axis",
        Symmetry::TopToBottom => "reflection in the level axis",
        Symmetry::Diagonal | Symmetry::OtherDiagonal => "reflection in the diagonal",
    }
}

fn images(view: &View<BoardGame>, cells: &[usize], symmetry: Symmetry) -> Vec<usize> {
    cells.iter().map(|&cell| symmetry.image(cell, [view.at.height(), view.at.width()])).collect()
}

pub fn explain(view: &View<BoardGame>, stage: u64) -> Explanation {
    const WHY: &str = "No move can spoil its own image. So whoever copies always has a move, and makes the last one.";
    if !applies(view) {
        return Explanation::only(
            "Copying proves a win only in normal play of a game that ends, with moves that are pictures.",
        );
    }
    let names = |cells: &[usize]| listed(cells.iter().map(|&cell| cell_name(view.at, cell)), "and");
    let sides = if view.game.is_partizan() { ", with the sides swapped" } else { "" };
    let Some(report) = report(view, view.visible.revealing()).done() else {
        return Explanation::only("Looking for a mirror…");
    };
    match &*report {
        MirrorReport::SecondWins(symmetry) => Explanation::staged(
            stage,
            [
                format!(
                    "The board is the same after {}{sides}. Whoever moves second answers each move with its image.",
                    in_words(*symmetry)
                ),
                WHY.into(),
            ],
        ),
        MirrorReport::FirstWins(chosen, symmetry) => Explanation::staged(
            stage,
            [
                format!(
                    "First {}. The board is then the same after {}{sides}, so answer each move with its image.",
                    view.rules.move_text(view.at, chosen),
                    in_words(*symmetry)
                ),
                WHY.into(),
            ],
        ),
        MirrorReport::Fails(symmetry, flaw) => {
            let image = names(&images(view, &flaw.cells, *symmetry));
            let why = match flaw.is_forbidden {
                true => format!("Together with its image on {image}, it can make a picture that the rules forbid."),
                false => format!("It takes a cell that its image, on {image}, needs."),
            };
            Explanation::staged(
                stage,
                [
                    format!(
                        "The board is the same after {}{sides}. Can the second player simply copy?",
                        in_words(*symmetry)
                    ),
                    format!(
                        "A move on {} cannot always be copied. {why} So copying proves nothing here.",
                        names(&flaw.cells)
                    ),
                ],
            )
        }
        MirrorReport::PositionDiffers => {
            Explanation::only("This position has no symmetry to copy by, and no one move gives it one that works.")
        }
        MirrorReport::RulesDiffer => Explanation::only(
            "On this board, no half turn or reflection turns each move of one player into a move of the other.",
        ),
    }
}

pub fn draw(view: &View<BoardGame>, geometry: &Geometry, figure: &mut Figure) {
    let stage = view.visible.overlay(Overlay::Mirror);
    // On a board that is too large to search, the mirror is the only reason for the verdict.
    let is_the_reason = view.visible.level() > Level::Hide && view.game.winning_moves_are_costly();
    if !applies(view) || stage == 0 && !is_the_reason || geometry.columns != view.at.width() {
        return;
    }
    let Some(report) = report(view, if stage > 0 { view.visible.revealing() } else { view.visible }).done() else {
        return;
    };
    let mut outline = |cells: &[usize], inset: f64, stroke| {
        cells.iter().for_each(|&cell| {
            figure.rect(geometry.rect(cell).inset(-inset * geometry.cell), geometry.cell * 0.1, stroke)
        });
    };
    let width = (geometry.cell * 0.05).clamp(2.0, 4.0);
    let symmetry = match &*report {
        MirrorReport::SecondWins(symmetry) => {
            let example =
                view.rules.own_moves(view.at, view.game.turn).take(view.at.width() + 4).last().filter(|_| stage > 0);
            let cells: Vec<usize> = example.iter().flatten().map(|&(cell, _)| cell.into()).collect();
            outline(&cells, 0.06, Ink::Red.stroke(width));
            outline(&images(view, &cells, *symmetry), 0.06, Ink::Green.stroke(width));
            *symmetry
        }
        MirrorReport::FirstWins(chosen, symmetry) => {
            outline(&chosen.iter().map(|&(cell, _)| cell.into()).collect::<Vec<_>>(), 0.06, Ink::Green.stroke(width));
            *symmetry
        }
        MirrorReport::Fails(symmetry, flaw) if stage > 0 => {
            if stage > 1 {
                outline(&flaw.cells, 0.06, Ink::Blunder.stroke(width));
                outline(&images(view, &flaw.cells, *symmetry), 0.16, Ink::Indigo.stroke(width).dashed(2.0 * width));
            }
            *symmetry
        }
        _ => return,
    };
    let (board, stroke) = (geometry.bounds(), Ink::Indigo.stroke(width).dashed(3.0 * width));
    let (centre, point) = (board.center(), Point::new);
    match symmetry {
        Symmetry::HalfTurn => {
            figure.disc(centre, 2.2 * width, Ink::Indigo.edged(Ink::Board, 1.5));
            figure.disc(centre, 4.0 * width, Ink::Indigo.stroke(width / 2.0));
        }
        Symmetry::LeftToRight => figure.line([point(centre.x, board.y0), point(centre.x, board.y1)], stroke),
        Symmetry::TopToBottom => figure.line([point(board.x0, centre.y), point(board.x1, centre.y)], stroke),
        Symmetry::Diagonal => figure.line([point(board.x0, board.y0), point(board.x1, board.y1)], stroke),
        Symmetry::OtherDiagonal => figure.line([point(board.x1, board.y0), point(board.x0, board.y1)], stroke),
    }
}
