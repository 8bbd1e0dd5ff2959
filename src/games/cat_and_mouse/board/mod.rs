//! The board of Cat and Mouse. Each point is marked with the result if one of the animals stood there.

mod explain;
mod picture;
mod state;

use super::rules::{CatAndMouse, Chase};
use crate::figure::Rect;
use crate::kit::Commentary;
use crate::kit::Explanations;
use crate::kit::graph_editor::Layout;
use crate::kit::named_graph::{self, PlacementStyle};
use crate::kit::{Area, Board, Explanation, Intent, InteractiveFigure, Mode, Preset, View, VisibleAnswers};
use crate::kit::{Facts, PartState, Solving};
use crate::network::Node;
use crate::solver::Stop;
use crate::solver::{Part, Rules};
use crate::text::counted;
pub use state::State;
use std::sync::Arc;

const HEADING_HEIGHT: f64 = 22.0;

/// The chase with one of the animals put on another point.
fn placed(at: Chase, is_mouse: bool, point: Node) -> Chase {
    if is_mouse { Chase { mouse: point, ..at } } else { Chase { cat: point, ..at } }
}

pub fn presets() -> Vec<Preset> {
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

impl Board for CatAndMouse {
    type State = State;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let (board, at) = (&view.rules.network, *view.at);
        let area = Rect {
            y0: frame.y0 + HEADING_HEIGHT,
            y1: frame.y1 - if view.presenting { 0.0 } else { HEADING_HEIGHT },
            ..frame
        };
        let Some(editor) = named_graph::editor(view, board.edges(), PlacementStyle::Spring, area, picture) else {
            return;
        };
        picture::draw(view, &editor, frame, picture);

        let (moves, choosing): (Vec<Node>, _) = (view.rules.all_moves(&at).collect(), view.choosing());
        editor.add_background_targets(view, if view.editing() { editor.sheet.area.y0 } else { frame.y0 }, picture);
        if view.editing() {
            editor.add_link_targets(view, picture, |_, _| {});
        }
        editor.add_point_targets(view, picture, |point, target| {
            let (choosing, rules) = (choosing.clone(), view.rules.clone());
            let meant = placed(at, view.board_state().marks_mouse, point);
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

        for (is_mouse, name, point) in [(false, "The cat", at.cat), (true, "The mouse", at.mouse)] {
            let reach = picture::animal_size(&editor) * 0.4;
            let (place, is_editing, is_its_turn) =
                (editor.sheet.place(point), view.editing(), at.cat_to_move != is_mouse);
            let (editor, moves, choosing, setting_up) =
                (editor.clone(), moves.clone(), choosing.clone(), view.setting_up());
            let catch = if view.mode == Mode::Play && moves.contains(&point) { choosing(&point) } else { None };
            // In Play, dropping the animal whose turn it is makes a move. Any other drop sets up a new position.
            let dropped = move |_, to| {
                let to = editor.sheet.point_near(to, editor.sheet.unit, |_| true)?;
                if is_editing || !is_its_turn {
                    if to == point { None } else { setting_up(placed(at, is_mouse, to)) }
                } else if moves.contains(&to) {
                    choosing(&to)
                } else {
                    None
                }
            };
            picture
                .target(picture.id(name), Area::Disc(place, reach), format!("{name} (on the board)"))
                .uncoloured()
                .drag(dropped)
                .click(move |_| catch.clone());
        }
    }

    fn is_square(_: &View<Self>) -> bool {
        true
    }

    fn carry_over(
        state: &Self::State,
        (from, _): (&Self, &Self::Position),
        (to, _): (&Self, &Self::Position),
    ) -> Option<Self::State> {
        named_graph::carry_over(state, &from.network, &to.network)
    }
}

impl Explanations for CatAndMouse {
    type Overlay = explain::Overlay;

    fn explain(view: &View<Self>, overlay: Self::Overlay, _: u64) -> Explanation {
        Explanation::only(explain::explain(view, overlay))
    }
}

impl Commentary for CatAndMouse {
    fn sides(&self, at: &Chase) -> Option<[&'static str; 2]> {
        Some(if at.cat_to_move { ["The cat", "The mouse"] } else { ["The mouse", "The cat"] })
    }

    fn why_over(&self, at: &Chase) -> Option<&'static str> {
        Some(if at.is_caught() { "The mouse is caught." } else { "The cat has used up its moves." })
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

    fn facts(&self, at: &Chase, solve: Solving<Self>) -> Result<Facts, Stop> {
        let winner = if solve(at)?.outcome == at.outcome_if(true) { "cat" } else { "mouse" };
        let cat_moves = solve(&at.unlimited())?.ends().map(|moves| at.cat_moves_among(moves));
        Ok(vec![("winner", winner.into()), ("cat_moves", cat_moves.into())])
    }
}

/// A board whose points stand on two rings of `count`, starting `turn` of a turn from the east.
fn placed_preset(name: &'static str, edges: &str, count: u32, turn: f64) -> Preset {
    let place = |point: u32| {
        let angle = (turn - f64::from(point % count) / f64::from(count)) * std::f64::consts::TAU;
        (crate::figure::Vec2::from_angle(angle) * if point < count { 2.3 } else { 1.1 }).to_point()
    };
    let layout =
        Layout { points: Arc::new((0..2 * count).map(|point| (point, place(point))).collect()), ..Layout::default() };
    Preset { name, text: format!("catmouse({edges}"), state: PartState::of(State { layout, marks_mouse: false }) }
}
