//! Draws the board that Sprouts and Brussels Sprouts share.

use super::curve_game::CurveGame;
use super::drafting::{self, Draft};
use super::gestures;
use super::paper::PAPER_BOUNDS;
use super::picture::ToScreen;
use super::prepared::PreparedPaper;
use crate::figure::{Figure, Id, Ink, Point, Rect, TextStyle};
use crate::kit::explanation::mark_and_ink;
use crate::kit::{Area, Clip, Intent, InteractiveFigure, PenStroke, View};
use crate::solver::{Erased, Move};
use crate::text::capitalised;
use std::rc::Rc;

/// The room under the paper for a line of text.
const CAPTION_HEIGHT: f64 = 28.0;
const ROW_HEIGHT: f64 = 28.0;

/// Draws the board. `annotate` adds the game's own marks to a finished picture, and may return a caption.
pub fn draw<R: CurveGame>(
    view: &View<R>,
    frame: Rect,
    picture: &mut InteractiveFigure,
    annotate: impl FnOnce(&PreparedPaper, ToScreen, &mut Figure) -> Option<String>,
) {
    let has_caption = view.game.parts.len() == 1 && !view.presenting;
    let to_screen = ToScreen::fitting(
        PAPER_BOUNDS,
        Rect { y1: frame.y1 - if has_caption { CAPTION_HEIGHT } else { 0.0 }, ..frame }.inflate(-2.0, -2.0),
    );
    let (prepared, settled, is_current) = match drafting::draft(view) {
        Draft::NoPicture => {
            list_moves(view, frame, picture);
            return;
        }
        Draft::Waiting(None) => {
            picture.figure.text(frame.center(), "Drawing…", TextStyle::new(15.0, Ink::Quiet).centred());
            return;
        }
        Draft::Waiting(Some(prepared)) => (prepared, None, false),
        Draft::Done(prepared, settled) => (prepared, settled, true),
    };
    let lit = (0..prepared.paper().spots.len()).find(|&spot| view.hovers(picture.id(("spot", spot))));
    let figure = &mut picture.figure;
    to_screen.background(figure);
    let first_item = figure.items.len();
    to_screen.regions(figure, &prepared);
    to_screen.lines(figure, prepared.paper(), 1.0);
    let advice = if is_current { draw_candidate_move(view, &prepared, to_screen, figure) } else { None };
    to_screen.spots(figure, prepared.paper(), lit);
    if !is_current {
        return;
    }
    let words = annotate(&prepared, to_screen, figure);
    if let Some(stroke) = view.stroke() {
        draw_fault(figure, to_screen, stroke.fault_at);
    }
    if let Some(settled) = settled
        && view.stroke().is_none()
    {
        let (id, seconds) = (Id::of(&settled.frames[0]), if settled.is_routed { 0.8 } else { 0.25 });
        picture.clips.push(Clip {
            id,
            seconds,
            items: first_item..figure.items.len(),
            at: Rc::new(move |share| to_screen.animation_frame(&settled, share)),
        });
    }
    if let Some(words) = advice.map(String::from).or(if has_caption { words } else { None }) {
        let style = TextStyle::new(15.0, Ink::Text).centred().fitted(&words, frame.width());
        figure.text(
            (
                frame.center().x,
                (to_screen.0 * PAPER_BOUNDS).y1
                    + if has_caption { CAPTION_HEIGHT / 2.0 + 3.0 } else { -CAPTION_HEIGHT / 2.0 },
            ),
            style.elide(&words, frame.width()),
            style,
        );
    }
    gestures::add(view, &prepared, to_screen, picture);
}

fn ink_of<R: CurveGame>(view: &View<R>, within: Erased) -> Ink {
    let outcome = view.visible.outcome(&view.game.after(&Move { part: view.index, within })).done();
    outcome.map_or(Ink::Indigo, |outcome| mark_and_ink(outcome).1)
}

/// Draws the line under the pen, or else the previewed or hinted move. Returns a caption if a hint found no move.
fn draw_candidate_move<R: CurveGame>(
    view: &View<R>,
    prepared: &PreparedPaper,
    to_screen: ToScreen,
    figure: &mut Figure,
) -> Option<&'static str> {
    if let Some(PenStroke { points, fault_at, result, .. }) = view.stroke() {
        let stroke = match result {
            Ok((chosen, _)) => ink_of(view, chosen.clone()).stroke(to_screen.width() * 1.6),
            Err(_) if fault_at.is_some() => Ink::Blunder.stroke(to_screen.width()).dashed(6.0),
            Err(_) => Ink::Indigo.stroke(to_screen.width()),
        };
        to_screen.line(figure, points.iter().copied(), stroke);
        return None;
    }
    let hint = view.visible.hint(view.game).done();
    let hinted =
        hint.iter().flatten().filter(|chosen| chosen.part == view.index).find_map(|chosen| chosen.within.get());
    let Some(chosen) = view.previewed().or(hinted) else {
        return hint.filter(Option::is_none).map(|_| "No move wins by force here.");
    };
    let settled = drafting::continued::<R>(view.visible, prepared, &view.rules.after(view.at, chosen)).done()??;
    let ink = if Some(chosen) == hinted { Ink::Green } else { ink_of(view, Erased::new(chosen.clone())) };
    to_screen.line(
        figure,
        settled.frames[0].line(prepared.paper().lines()),
        ink.stroke(to_screen.width() * 1.3).dashed(8.0),
    );
    None
}

pub fn draw_fault(figure: &mut Figure, to_screen: ToScreen, place: Option<Point>) {
    if let Some(centre) = place.map(|place| to_screen.at(place)) {
        figure.disc(centre, to_screen.radius() + 4.0, Ink::Blunder.stroke(2.5));
    }
}

/// Lists the moves as buttons, for a position that could not be drawn.
fn list_moves<R: CurveGame>(view: &View<R>, frame: Rect, picture: &mut InteractiveFigure) {
    let head = Rect { y1: frame.y0 + 110.0, ..frame };
    let why = if R::starts(view.at).is_empty() && R::HAS_CROSSES {
        format!("Up to {} crosses are drawn.", super::most_placed(true))
    } else {
        "No drawing of this position was found. These are its first moves.".into()
    };
    picture.summary(head, &view.rules.position_text(view.at), &why);
    let (marks, choosing, rows) = (view.marks(), view.choosing(), ((frame.y1 - head.y1) / ROW_HEIGHT) as usize);
    for (row, chosen) in view.rules.all_moves(view.at).take(rows).enumerate() {
        let rect = Rect::from_center_size(
            (frame.center().x, head.y1 + (row as f64 + 0.5) * ROW_HEIGHT),
            (frame.width().min(620.0), ROW_HEIGHT - 3.0),
        );
        let (id, words) = (picture.id(("move", row)), capitalised(&view.rules.move_text(view.at, &chosen)));
        let leaves = view.rules.position_text(&view.rules.after(view.at, &chosen));
        let text = format!("{words} → {leaves}");
        picture.figure.rect(rect, 6.0, if view.hovers(id) { Ink::IndigoTint } else { Ink::Card }.edged(Ink::Line, 1.0));
        picture.figure.mark(Point::new(rect.x0 + 16.0, rect.center().y), 17.0, marks.of(&chosen));
        picture.figure.text(
            (rect.x0 + 32.0, rect.center().y),
            TextStyle::body().elide(&text, rect.width() - 40.0),
            TextStyle::body(),
        );
        let intent: Option<Intent> = choosing(&chosen);
        picture.target(id, Area::Rect(rect), format!("Move to {leaves}")).click(move |_| intent.clone());
    }
}
