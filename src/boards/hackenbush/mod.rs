//! Hackenbush as trees to drag, grow and cut.

mod collapse;
mod gestures;
mod layout;
mod picture;
mod presets;

use super::{Board, Explanation, Mode, Overlay, Pointing, Preset, Setting, Sketch, View, nim_sum};
use crate::figure::{Figure, Ink, Pen, Rect};
use crate::games::hackenbush::{Forest, Hackenbush};
use crate::solver::{Nimber, Part};
use layout::Garden;

/// More edges than this are summarised.
const MOST_DRAWN: usize = 2000;

impl Board for Hackenbush {
    const TITLE: &'static str = "Hackenbush";
    const MOVE: &'static str = "cut";
    const MARKS: &'static str = "An edge's mark shows what cutting it leaves.";
    const OVERLAYS: &'static [Overlay] = collapse::OVERLAYS;

    fn presets() -> Vec<Preset> {
        presets::all()
    }

    fn draw(view: &View<Self>, frame: Rect, sketch: &mut Sketch) {
        let edges = view.at.edges().len();
        if edges > MOST_DRAWN {
            return sketch.summary(frame, &format!("{edges} edges"), &format!("Up to {MOST_DRAWN} edges are drawn."));
        }
        let garden = Garden::new(view, frame);
        let stage = view.insight.overlay(collapse::COLLAPSE);
        if let Some((forest, drawing)) = (stage > 0).then(|| collapse::collapsed(view, &garden, stage)).flatten() {
            // An equal game, only to be looked at.
            let game = view.game.with_part(view.index, Part::new(Self, forest));
            let setting = Setting {
                game: &game,
                drawing: &drawing,
                insight: view.insight.revealing(),
                pointing: Pointing::NOTHING,
                played_next: None,
                ..**view
            };
            if let Some(view) = View::new(setting) {
                picture::draw(&view, &Garden::new(&view, frame), false, sketch);
            }
            return;
        }
        picture::draw(view, &garden, true, sketch);
        gestures::add(view, garden, sketch);
    }

    fn explain(view: &View<Self>, _: &str, stage: u64) -> Explanation {
        collapse::explain(view, stage)
    }

    fn is_square(view: &View<Self>) -> bool {
        view.sized_for.edges().len() > 4
    }

    fn thumbnail(at: &Forest, start: &Forest, frame: Rect, figure: &mut Figure) -> bool {
        start.edges().len() <= 60 && layout::thumbnail(at, start, frame, figure).is_some()
    }

    fn table(view: &View<Self>, frame: Rect, sketch: &mut Sketch) -> f64 {
        let Some(values) = view.insight.piece_values(view.part()) else { return 0.0 };
        let trees: Vec<Nimber> =
            trunks_from_left(view.at, &view.drawing.feet).into_iter().map(|trunk| values[trunk]).collect();
        nim_sum::table(&mut sketch.figure, frame, "Tree", &trees)
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click an edge to cut it. Drag a point, or a tree by its foot.",
            Mode::Edit => "Drag from a point's rim or the ground to grow. Click an edge to delete it.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        pen.line(&[(-0.42, 0.42), (0.42, 0.42)], 0.1, ink)
            .line(&[(0.0, 0.42), (0.0, 0.02), (-0.3, -0.3)], 0.1, ink)
            .line(&[(0.0, 0.02), (0.18, -0.2), (0.14, -0.46)], 0.1, ink)
            .line(&[(0.18, -0.2), (0.42, -0.28)], 0.1, ink);
    }
}

/// The edges that stand on the ground. Those with no place of their own keep the text's order.
fn trunks_from_left(forest: &Forest, feet: &std::collections::BTreeMap<u32, f64>) -> Vec<usize> {
    let mut trunks: Vec<usize> =
        (0..forest.edges().len()).filter(|&index| forest.edges()[index].parent().is_none()).collect();
    let foot = |trunk: usize| feet.get(&forest.edges()[trunk].tip).copied().unwrap_or_default();
    trunks.sort_by(|&a, &b| foot(a).total_cmp(&foot(b)));
    trunks
}
