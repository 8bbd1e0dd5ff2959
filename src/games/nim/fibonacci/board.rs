//! Draws Fibonacci Nim as pennies, with the Zeckendorf sum of the heap.

use super::rules::{Fibonacci, LimitedHeap, zeckendorf};
use crate::figure::{Ink, Pen, Point, Rect, TextStyle};
use crate::kit::heap_rows::{self, Counters, HeapList};
use crate::kit::heaps::{Heaps, Take};
use crate::kit::{Board, InteractiveFigure, Level, NoState, Tabulated, View, ViewKind, art, number_line};
use crate::solver::Play;
use crate::text::joined;

const CAPTION_HEIGHT: f64 = 44.0;

impl HeapList for LimitedHeap {
    fn heaps(&self) -> &[u64] {
        std::slice::from_ref(&self.size)
    }

    fn of_heaps(heaps: Heaps) -> Self {
        Self::fresh(heaps.first().copied().unwrap_or(0))
    }
}

impl Counters for Fibonacci {
    const ART: fn(&mut Pen) = art::penny;
    const HEAPS_CAN_BE_ADDED: bool = false;

    fn taking(view: &View<Self>, take: Take) -> Option<Take> {
        (take.count <= view.at.most).then_some(take)
    }
}

/// Writes the limit on the next take and, if answers are shown, the Zeckendorf sum that decides the game.
fn draw_caption(view: &View<Fibonacci>, frame: Rect, picture: &mut InteractiveFigure) {
    let (terms, most) = (zeckendorf(view.at.size), view.at.most);
    let decides = view.game.play == Play::Normal && view.game.parts.len() == 1;
    let shows_sum = decides && view.visible.level() > Level::Hide && view.visible.step().is_none();
    let least = if shows_sum { terms.last() } else { None };
    let mut write = |y: f64, text: String, style: TextStyle| {
        let style = style.centred().fitted(&text, frame.width());
        picture.figure.text(Point::new(frame.center().x, frame.y0 + y), style.elide(&text, frame.width()), style);
    };
    let Some(&least) = least else {
        write(CAPTION_HEIGHT / 2.0, format!("At most {most} may be taken now"), TextStyle::new(15.0, Ink::Text));
        return;
    };
    write(
        13.0,
        format!("Zeckendorf sum: {} = {}", view.at.size, joined(&terms, " + ")),
        TextStyle::new(17.0, Ink::Text).bold(),
    );
    let (words, ink) = if least <= most { ("can be", Ink::Red) } else { ("cannot be", Ink::Green) };
    write(
        34.0,
        format!("At most {most} now, so its least term, {least}, {words} taken."),
        TextStyle::body().inked(ink),
    );
}

impl Board for Fibonacci {
    type State = NoState;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let pennies_share = match view.view_kind {
            ViewKind::Positions => 0.0,
            _ if view.view_kind == ViewKind::Pieces || view.game.parts.len() > 1 => 1.0,
            _ => 0.68,
        };
        let upper = Rect { y1: frame.y0 + frame.height() * pennies_share, ..frame };
        if pennies_share > 0.0 {
            let table = Rect { y1: upper.y1 - CAPTION_HEIGHT - 4.0, ..upper };
            picture.figure.rect(table, 16.0, Ink::Table.edged(Ink::Line, 1.0));
            heap_rows::draw(view, table.inflate(-10.0, -4.0), picture);
            draw_caption(view, Rect { y0: table.y1 + 4.0, ..upper }, picture);
        }
        if pennies_share < 1.0 {
            number_line::draw_for_reference(
                view,
                Rect { y0: upper.y1, ..frame },
                "Each heap before the first move",
                picture,
            );
        }
    }
}

impl Tabulated for Fibonacci {}
