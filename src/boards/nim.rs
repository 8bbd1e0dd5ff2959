//! Nim as heaps of berries.

use super::heap_rows::{self, Counters};
use super::{Board, Mode, Preset, Sketch, View, art, nim_sum};
use crate::figure::{Ink, Pen, Rect};
use crate::games::nim::Nim;

impl Board for Nim {
    const TITLE: &'static str = "Nim";
    const MARKS: &'static str = "The mark under a berry shows what taking it and those after it leaves.";

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("Three heaps", "nim 3,5,7"),
            Preset::new("Marienbad", "nim 1,3,5,7"),
            Preset::new("Twins", "nim 4,4"),
            Preset::new("One long heap", "nim 4,5,17"),
        ]
    }

    fn draw(view: &View<Self>, frame: Rect, sketch: &mut Sketch) {
        let berries = Counters { art: art::berry, largest_pitch: 84.0, may_take: &|_| true, heaps_can_be_added: true };
        heap_rows::draw(view, frame, sketch, &berries);
    }

    fn table(view: &View<Self>, frame: Rect, sketch: &mut Sketch) -> f64 {
        let values = view.insight.piece_values(view.part());
        values.map_or(0.0, |values| nim_sum::table(&mut sketch.figure, frame, "Heap", &values))
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play => "Click a berry to take it and those after it.",
            Mode::Edit => "Drag + to resize a heap. × removes it.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        for (column, row) in [(0, 2), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)] {
            pen.disc((f64::from(column - 1) * 0.34, f64::from(row - 1) * 0.34), 0.13, ink);
        }
    }
}
