//! Takeaway as pennies on a table, above a number line.

use super::heap_rows::{self, Counters};
use super::{Board, Mode, Preset, Sketch, View, art, nim_sum, number_line};
use crate::figure::{Ink, Pen, Rect};
use crate::games::takeaway::Takeaway;

impl Board for Takeaway {
    const TITLE: &'static str = "Takeaway";
    const MARKS: &'static str = "The line colours every size of heap.";

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("Sixteen pennies", "takeaway 16"),
            Preset::new("Take 1, 3 or 4", "takeaway(1,3,4) 20"),
            Preset::new("Squares", "takeaway(squares) 40"),
            Preset::new("Primes", "takeaway(primes) 40"),
        ]
    }

    fn draw(view: &View<Self>, frame: Rect, sketch: &mut Sketch) {
        let table = Rect { y1: frame.y0 + frame.height() * if view.at.len() > 2 { 0.62 } else { 0.46 }, ..frame };
        sketch.figure.rect(table, 16.0, Ink::Table.edged(Ink::Line, 1.0));
        let may_take = |count| view.rules.0.contains(count);
        let pennies = Counters { art: art::penny, largest_pitch: 80.0, may_take: &may_take, heaps_can_be_added: false };
        heap_rows::draw(view, table.inflate(-16.0, -4.0), sketch, &pennies);
        number_line::draw(view, Rect { y0: table.y1 + 12.0, ..frame }, sketch);
    }

    fn table(view: &View<Self>, frame: Rect, sketch: &mut Sketch) -> f64 {
        let values = view.insight.piece_values(view.part()).filter(|values| values.len() > 1);
        values.map_or(0.0, |values| nim_sum::table(&mut sketch.figure, frame, "Heap", &values))
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play => "Click a penny to take it and those after it.",
            Mode::Edit => "Click the line, or drag the token, to set the heap.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        for (shift, y) in [(0.06, -0.28), (-0.06, 0.0), (0.0, 0.28)] {
            pen.rect((shift - 0.4, y - 0.1), (shift + 0.4, y + 0.1), 0.1, ink);
        }
    }
}
