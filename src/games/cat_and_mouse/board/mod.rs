//! Cat and Mouse on its board, with what each point would mean for one of the two.

pub mod explain;
pub mod picture;

use super::rules::{CatAndMouse, Chase};
use crate::figure::{Ink, Pen, Point, Rect};
use crate::kit::named_graph::{self, Style};
use crate::kit::{
    Area, Board, Explanation, Intent, InteractiveFigure, Mode, Notation, Overlay, Preset, View, VisibleAnswers,
};
use crate::network::Node;
use crate::solver::{Part, Rules};
use crate::text::counted;

const HEADING: f64 = 22.0;

/// The chase with one of the animals put on another point.
fn placed(at: Chase, is_mouse: bool, point: Node) -> Chase {
    if is_mouse { Chase { mouse: point, ..at } } else { Chase { cat: point, ..at } }
}

impl Board for CatAndMouse {
    const TITLE: &'static str = "Cat and Mouse";
    const TASK: &'static str = "Colour each point as the position would be with the cat there, and the rest unchanged.";
    const MARKS: &'static str = "A mark on an edge shows what that move leaves.";
    const OVERLAYS: &'static [Overlay] = explain::OVERLAYS;

    fn presets() -> Vec<Preset> {
        vec![
            Preset::new("Grid with a triangle", "catmouse"),
            Preset::new("Plain grid", "catmouse(6x4; plain)"),
            Preset::new("Cycle", "catmouse(a-b b-c c-d d-e e-f f-g g-a) a,d"),
            Preset::new("Tree", "catmouse(a-b b-c c-d b-e e-f e-g c-h h-i d-j; stay) a,i"),
            placed_preset("Cube", "a-b b-c c-d d-a e-f f-g g-h h-e a-e b-f c-g d-h) a,c", 4, 0.125),
            placed_preset(
                "Petersen graph",
                "a-b b-c c-d d-e e-a f g h i j f-h h-j j-g g-i i-f a-f b-g c-h d-i e-j; stay) a,c",
                5,
                0.25,
            ),
        ]
    }

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let (board, at) = (&view.rules.network, *view.at);
        let area = Rect { y0: frame.y0 + HEADING, y1: frame.y1 - if view.presenting { 0.0 } else { HEADING }, ..frame };
        let Some(editor) = named_graph::editor(view, board.edges(), Style::Spring, area, picture) else { return };
        picture::draw(view, &editor, frame, picture);

        let (moves, choosing): (Vec<Node>, _) = (view.rules.all_moves(&at).collect(), view.choosing());
        editor.offer_paper(view, Point::new(frame.x1, frame.y0 + 11.0), picture);
        if view.editing() {
            editor.offer_links(view, picture, |_, _| {});
        }
        editor.offer_points(view, picture, |point, target| {
            let (choosing, rules) = (choosing.clone(), view.rules.clone());
            let meant = placed(at, view.drawing.marks_second, point);
            match view.mode {
                Mode::Edit => {}
                Mode::Play if moves.contains(&point) => {
                    target.click(move |_| choosing(&point)).name = view.move_name(&point)
                }
                _ => {
                    target.click(move |_| Some(Intent::Inspect(Part::new(rules.clone(), meant)))).name =
                        format!("Point {}", board.name(point))
                }
            }
        });
        editor.draw_deletion(view, picture);
        for (is_mouse, name, point) in [(false, "The cat", at.cat), (true, "The mouse", at.mouse)] {
            let reach = picture::animal_size(&editor) * 0.4;
            let (place, is_editing, is_its_turn) =
                (editor.sheet.place(point), view.editing(), at.cat_to_move != is_mouse);
            let (editor, moves, choosing, setting_up) =
                (editor.clone(), moves.clone(), choosing.clone(), view.setting_up());
            let catch = moves.contains(&point).then(|| choosing(&point)).flatten().filter(|_| view.mode == Mode::Play);
            // In play, the one to move makes a move. The other is set down elsewhere, as both are in Edit.
            let dropped = move |_, to| match editor.sheet.point_near(to, editor.sheet.unit, |_| true)? {
                to if is_editing || !is_its_turn => setting_up(placed(at, is_mouse, to)).filter(|_| to != point),
                to => choosing(&to).filter(|_| moves.contains(&to)),
            };
            picture
                .target(picture.id(name), Area::Disc(place, reach), format!("{name} (on the board)"))
                .uncoloured()
                .drag(dropped)
                .click(move |_| catch.clone());
        }
    }

    fn explain(view: &View<Self>, overlay: &str, _: u64) -> Explanation {
        Explanation::only(explain::explain(view, overlay))
    }

    fn is_square(_: &View<Self>) -> bool {
        true
    }

    fn status_line(&self, at: &Chase, visible: VisibleAnswers) -> Option<String> {
        let needed = visible.lengths(self, || vec![at.unlimited()])?[0].ends().map(|moves| at.cat_moves_among(moves));
        Some(match (needed, at.limit) {
            _ if at.is_caught() => self.why_over(at)?.into(),
            (None, _) => "The cat can never force a catch.".into(),
            (Some(0), _) => "The mouse can only run into the cat.".into(),
            (Some(needed), Some(limit)) if needed > limit => {
                format!("The cat needs {}, and has {limit}.", counted(needed, "move", "moves"))
            }
            (Some(needed), _) => format!("The cat needs {} for the catch.", counted(needed, "move", "moves")),
        })
    }

    fn gestures(mode: Mode) -> &'static str {
        match mode {
            Mode::Play | Mode::Guess => "Click a neighbouring point, or drag the animal there.",
            Mode::Edit => "Drag the animals. Click to add a point, or drag from a rim to join.",
        }
    }

    fn icon(pen: &mut Pen, ink: Ink) {
        pen.oval((0.0, 0.1), (0.4, 0.33), 0.0, ink);
        for side in [-1.0, 1.0] {
            pen.polygon(&[(side * 0.39, 0.02), (side * 0.37, -0.46), (side * 0.04, -0.2)], ink);
        }
    }
}

/// A board whose points stand on two rings of `count`, starting `turn` of a turn from the east.
fn placed_preset(name: &'static str, edges: &str, count: u32, turn: f64) -> Preset {
    let place = |point: u32| {
        let angle = (turn - f64::from(point % count) / f64::from(count)) * std::f64::consts::TAU;
        (crate::figure::Vec2::from_angle(angle) * if point < count { 2.3 } else { 1.1 }).to_point()
    };
    let mut preset = Preset::new(name, &format!("catmouse({edges}"));
    preset.drawing.points = std::sync::Arc::new((0..2 * count).map(|point| (point, place(point))).collect());
    preset
}
