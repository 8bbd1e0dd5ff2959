//! The board that Sprouts and Brussels Sprouts share.

use super::curve_game::Pencil;
use super::drafting::{self, Draft};
use super::gestures;
use super::page::Page;
use super::paper::SHEET;
use super::picture::Easel;
use crate::figure::{Figure, Id, Ink, Point, Rect, Type};
use crate::kit::explanation::look_of;
use crate::kit::{Area, Film, Intent, PenStroke, Sketch, View};
use crate::solver::{Erased, Move};
use crate::text::capitalised;
use std::rc::Rc;

/// Under the paper, for a line of figures.
const FOOT: f64 = 28.0;
const ROW: f64 = 28.0;

/// `annotate` adds the game's own marks to a finished picture, and may give words for under it.
pub fn draw<R: Pencil>(
    view: &View<R>,
    frame: Rect,
    sketch: &mut Sketch,
    annotate: impl FnOnce(&Page, Easel, &mut Figure) -> Option<String>,
) {
    let has_foot = view.game.parts.len() == 1 && !view.presenting;
    let easel =
        Easel::fitting(SHEET, Rect { y1: frame.y1 - if has_foot { FOOT } else { 0.0 }, ..frame }.inflate(-2.0, -2.0));
    let (page, settled, is_current) = match drafting::draft(view) {
        Draft::NoPicture => return list_moves(view, frame, sketch),
        Draft::Waiting(None) => {
            return sketch.figure.text(frame.center(), "Drawing…", Type::new(15.0, Ink::Quiet).centred());
        }
        Draft::Waiting(Some(page)) => (page, None, false),
        Draft::Done(page, settled) => (page, settled, true),
    };
    let lit = (0..page.paper().spots.len()).find(|&spot| view.hovers(sketch.id(("spot", spot))));
    let figure = &mut sketch.figure;
    easel.sheet(figure);
    let first_item = figure.items.len();
    easel.regions(figure, &page);
    easel.lines(figure, page.paper(), 1.0);
    let advice = is_current.then(|| draw_considered(view, &page, easel, figure)).flatten();
    easel.spots(figure, page.paper(), lit);
    if !is_current {
        return;
    }
    let words = annotate(&page, easel, figure);
    if let Some(stroke) = view.stroke() {
        draw_fault(figure, easel, stroke.fault_at);
    }
    if let Some(settled) = settled.filter(|_| view.stroke().is_none()) {
        let (id, seconds) = (Id::of(&settled.frames[0]), if settled.is_routed { 0.8 } else { 0.25 });
        sketch.films.push(Film {
            id,
            seconds,
            items: first_item..figure.items.len(),
            at: Rc::new(move |share| easel.moment(&settled, share)),
        });
    }
    if let Some(words) = advice.map(String::from).or(words.filter(|_| has_foot)) {
        let style = Type::new(15.0, Ink::Text).centred().fitted(&words, frame.width());
        figure.text(
            (frame.center().x, (easel.0 * SHEET).y1 + if has_foot { FOOT / 2.0 + 3.0 } else { -FOOT / 2.0 }),
            style.elide(&words, frame.width()),
            style,
        );
    }
    gestures::add(view, &page, easel, sketch);
}

fn ink_of<R: Pencil>(view: &View<R>, within: Erased) -> Ink {
    let outcome = view.insight.outcome(&view.game.after(&Move { part: view.index, within })).done();
    outcome.map_or(Ink::Indigo, |outcome| look_of(outcome).1)
}

/// The line under the pen, or else a move that is pointed at or hinted. Returns what there is to say of a hint.
fn draw_considered<R: Pencil>(view: &View<R>, page: &Page, easel: Easel, figure: &mut Figure) -> Option<&'static str> {
    if let Some(PenStroke { points, fault_at, result, .. }) = view.stroke() {
        let stroke = match result {
            Ok((chosen, _)) => ink_of(view, chosen.clone()).stroke(easel.width() * 1.6),
            Err(_) if fault_at.is_some() => Ink::Blunder.stroke(easel.width()).dashed(6.0),
            Err(_) => Ink::Indigo.stroke(easel.width()),
        };
        easel.line(figure, points.iter().copied(), stroke);
        return None;
    }
    let hint = view.insight.hint(view.game).done();
    let hinted =
        hint.iter().flatten().filter(|chosen| chosen.part == view.index).find_map(|chosen| chosen.within.get());
    let Some(chosen) = view.previewed().or(hinted) else {
        return hint.filter(Option::is_none).map(|_| "No move wins by force here.");
    };
    let settled = drafting::continued::<R>(view.insight, page, &view.rules.after(view.at, chosen)).done()??;
    let ink = if Some(chosen) == hinted { Ink::Green } else { ink_of(view, Erased::new(chosen.clone())) };
    easel.line(figure, settled.frames[0].line(page.paper().lines()), ink.stroke(easel.width() * 1.3).dashed(8.0));
    None
}

pub fn draw_fault(figure: &mut Figure, easel: Easel, place: Option<Point>) {
    if let Some(centre) = place.map(|place| easel.at(place)) {
        figure.disc(centre, easel.radius() + 4.0, Ink::Blunder.stroke(2.5));
    }
}

/// For a position that no line of play was found to.
fn list_moves<R: Pencil>(view: &View<R>, frame: Rect, sketch: &mut Sketch) {
    let head = Rect { y1: frame.y0 + 110.0, ..frame };
    let why = match R::starts(view.at).is_empty() && R::HAS_CROSSES {
        true => format!("Up to {} crosses are drawn.", super::most_placed(true)),
        false => "No drawing of this position was found. These are its first moves.".into(),
    };
    sketch.summary(head, &view.rules.position_text(view.at), &why);
    let (marks, choosing, rows) = (view.marks(), view.choosing(), ((frame.y1 - head.y1) / ROW) as usize);
    for (row, chosen) in view.rules.moves(view.at).take(rows).enumerate() {
        let rect = Rect::from_center_size(
            (frame.center().x, head.y1 + (row as f64 + 0.5) * ROW),
            (frame.width().min(620.0), ROW - 3.0),
        );
        let (id, words) = (sketch.id(("move", row)), capitalised(&view.rules.move_text(view.at, &chosen)));
        let leaves = view.rules.position_text(&view.rules.after(view.at, &chosen));
        let text = format!("{words} → {leaves}");
        sketch.figure.rect(rect, 6.0, if view.hovers(id) { Ink::IndigoTint } else { Ink::Card }.edged(Ink::Line, 1.0));
        sketch.figure.mark(Point::new(rect.x0 + 16.0, rect.center().y), 17.0, marks.of(&chosen));
        sketch.figure.text(
            (rect.x0 + 32.0, rect.center().y),
            Type::body().elide(&text, rect.width() - 40.0),
            Type::body(),
        );
        let intent: Option<Intent> = choosing(&chosen);
        sketch.target(id, Area::Rect(rect), format!("Move to {leaves}")).click(move |_| intent.clone());
    }
}
