//! Hackenbush as a drawing to make, paint and cut.

pub mod badges;
pub mod collapse;
pub mod gestures;
pub mod ground;
pub mod layout;
pub mod picture;
pub mod presets;
pub mod selection;

use super::rules::{Hackenbush, Position};
use crate::figure::{Figure, Ink, Pen, Rect};
use crate::kit::{
    Board, DrawContext, Drawing, Explanation, InteractiveFigure, Mode, Overlay, Pointing, Preset, View, nim_sum,
};
use crate::solver::Part;

/// More edges than this are summarised.
const MOST_DRAWN: usize = 2000;
/// The strip under the ground line, where values are summed.
const SOIL: f64 = 64.0;

impl Board for Hackenbush {
    const TITLE: &'static str = "Hackenbush";
    const MOVE: &'static str = "cut";
    const TASK: &'static str = "Mark each cut that wins for a player who may make it.";
    const MARKS: &'static str = "A badge says whether that cut wins.";
    const OVERLAYS: &'static [Overlay] = collapse::OVERLAYS;

    fn presets() -> Vec<Preset> {
        presets::all()
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let edges = view.at.edges().len();
        if edges > MOST_DRAWN {
            return picture.summary(frame, &format!("{edges} edges"), &format!("Up to {MOST_DRAWN} edges are drawn."));
        }
        let is_alone = view.game.parts.len() == 1;
        let sky = Rect { y1: frame.y1 - if is_alone { SOIL.min(frame.height() * 0.2) } else { 12.0 }, ..frame };
        let sheet = layout::sheet(layout::diagram(view), view.drawing, sky, !is_alone || view.presenting);
        let stage = view.visible.overlay(collapse::COLLAPSE);
        if let Some((position, drawing)) = (stage > 0).then(|| collapse::collapsed(view, &sheet, stage)).flatten() {
            // An equal game, only to be looked at.
            let game = view.game.with_part(view.index, Part::new(Self, position.clone()));
            let (visible, pointing) = (view.visible.revealing(), Pointing::NOTHING);
            let context = DrawContext {
                game: &game,
                drawing: &drawing,
                visible,
                pointing,
                played_next: None,
                pointed_move: None,
                ..**view
            };
            if let Some(view) = View::new(context) {
                picture::draw(
                    &view,
                    &layout::sheet(layout::laid_out(&position, &drawing), &drawing, sky, false),
                    frame,
                    false,
                    picture,
                );
            }
            return;
        }
        picture::draw(view, &sheet, frame, true, picture);
        gestures::add(view, sheet, frame, picture);
    }

    fn explain(view: &View<Self>, _: &str, stage: u64) -> Explanation {
        collapse::explain(view, stage)
    }

    fn carry_over(drawing: &Drawing, (_, old): (&Self, &Position), (_, new): (&Self, &Position)) -> Option<Drawing> {
        layout::carry_over(drawing, old, new)
    }

    fn is_square(view: &View<Self>) -> bool {
        view.sized_for.edges().len() > 4 || view.sized_for.is_partizan()
    }

    fn thumbnail(
        at: &Position,
        start: &Position,
        _: crate::kit::VisibleAnswers,
        frame: Rect,
        figure: &mut Figure,
    ) -> bool {
        let fits = start.edges().len() <= 60;
        if fits {
            let whole = layout::sheet(layout::placed(start, &Drawing::default()), &Drawing::default(), frame, true);
            let drawing = whole.drawing_of(&whole.diagram);
            picture::draw_small(&layout::sheet(layout::placed(at, &drawing), &drawing, frame, true), figure);
        }
        fits
    }

    fn table(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) -> f64 {
        let Some(values) = view.visible.piece_values(view.part()).filter(|_| view.at.edges().len() <= MOST_DRAWN)
        else {
            return 0.0;
        };
        let plants: Vec<_> = ground::plants_from_left(view.at, &layout::diagram(view), &values)
            .into_iter()
            .map(|(_, value)| value)
            .collect();
        nim_sum::table(&mut picture.figure, frame, "Part", &plants)
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click an edge to cut it. Drag a point, an edge, or the plate under a foot.",
            Mode::Edit => "Drag from a point's rim, or from the ground, to draw.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        pen.line(&[(-0.42, 0.42), (0.42, 0.42)], 0.1, ink)
            .line(&[(0.0, 0.42), (0.0, 0.02), (-0.3, -0.3)], 0.1, ink)
            .line(&[(0.0, 0.02), (0.18, -0.2), (0.14, -0.46)], 0.1, ink)
            .line(&[(0.18, -0.2), (0.42, -0.28)], 0.1, ink);
    }
}
