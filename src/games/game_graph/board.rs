//! The board of a game graph: an editable drawing of the graph, with the token on it.

use super::rules::GameGraph;
use crate::figure::{Ink, Mark, Rect};
use crate::kit::Tabulated;
use crate::kit::explanation::{largest_value, mark_of, reason};
use crate::kit::graph_editor::Layout;
use crate::kit::named_graph::{self, PlacementStyle};
use crate::kit::{Area, Board, Intent, InteractiveFigure, Mode, View};
use crate::network::Node;
use crate::solver::{Part, Region};

fn every_node(view: &View<GameGraph>) -> Region {
    Region::exact(0..view.rules.network.count() as u64, 0..1)
}

/// What clicking a node, or dropping the token on it, does: set up a start, make a move, or inspect the node.
fn node_intent(view: &View<GameGraph>) -> impl Fn(Node) -> Option<Intent> + Clone + use<> {
    let (rules, at, is_editing, choosing, setting_up) =
        (view.rules.clone(), *view.at, view.editing(), view.choosing(), view.setting_up());
    move |node| {
        if is_editing {
            setting_up(node)
        } else if rules.options(at).contains(&node)
            && let Some(intent) = choosing(&node)
        {
            Some(intent)
        } else {
            Some(Intent::Inspect(Part::new(rules.clone(), node)))
        }
    }
}

impl Board for GameGraph {
    type State = Layout;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let (graph, at) = (&view.rules.network, *view.at);
        picture.may_draw |= view.rules.has_cycle();
        let Some(editor) = named_graph::editor(view, graph.edges(), PlacementStyle::Flow, frame, picture) else {
            return;
        };
        let (sheet, radius) = (&editor.sheet, editor.radius);
        let labels =
            view.cells(&every_node(view)).map_or_else(|| vec![None; graph.count()], |colouring| colouring.told);
        let largest = largest_value(&labels).map_or(1, |largest| picture.scale_to(largest.max(4)));
        let asked = view.visible.why().and_then(|(game, _)| Some(*game.parts.get(view.index)?.get::<Self>()?.1));
        let (marks, pointed, token) = (view.marks(), view.pointed_position(), picture.id("token"));
        let ids: Vec<_> =
            graph.nodes().map(|node| picture.id((node, mark_of(labels[node as usize], largest)))).collect();
        let token_at = sheet.place(at) - (0.0, radius * 1.25 + 4.0);
        picture.has_token |= view.shows_token();
        picture.figure.clipped(frame, |figure| {
            let width = (radius * 0.085).clamp(0.6, 1.8);
            let mut emphasised = Vec::new();
            for (&[from, to], wire) in
                graph.edges().iter().zip(&sheet.wires).filter(|(_, wire)| wire.bounds().overlaps(frame))
            {
                let explained = labels[from as usize].filter(|label| label.is_fresh() || asked == Some(from));
                let is_a_move = from == at && view.shows_moves();
                match explained.and_then(|from| reason(from, labels[to as usize])).or(is_a_move.then_some(Ink::Indigo))
                {
                    Some(ink) => emphasised.push((wire, ink, is_a_move && marks.winning.contains(&to))),
                    None if radius < 4.0 => figure.line(wire.points(), Ink::Unknown.stroke(width)),
                    None => figure.arrow(wire.clear_by(radius * 1.15 + 2.0), Ink::Unknown.stroke(width)),
                }
            }
            for (wire, ink, wins) in emphasised {
                figure.arrow(wire.clear_by(radius * 1.15 + 2.0), ink.stroke(width + 1.0));
                if wins {
                    figure.mark(wire.at(0.46), (radius * 0.9).clamp(10.0, 20.0), Mark::Winning);
                }
            }
            for node in graph.nodes().filter(|&node| frame.inflate(radius, radius).contains(sheet.place(node))) {
                let (centre, mark, mut is_named) = (sheet.place(node), mark_of(labels[node as usize], largest), false);
                figure.actor(ids[node as usize], mark.entrance(), centre, |figure| {
                    is_named = named_graph::draw_node(figure, centre, radius, mark, graph.name(node))
                });
                if !is_named {
                    named_graph::draw_name(figure, &editor, centre, graph.name(node));
                }
                if !view.editing() && [pointed, asked].contains(&Some(node)) {
                    figure.disc(centre, radius * 1.3 + 2.0, Ink::Indigo.stroke(2.5));
                }
            }
            for (&node, guess) in view.guessed_positions() {
                guess.draw(figure, sheet.place(node), radius * 2.4);
            }
            if view.shows_token() {
                view.draw_token(figure, token, token_at, (radius * 1.7).max(18.0));
            }
        });

        let node_intent = node_intent(view);
        editor.add_background_targets(view, frame.y0, picture);
        editor.add_link_targets(view, picture, |_, _| {});
        editor.add_point_targets(view, picture, |node, target| {
            let (node_intent, name) = (node_intent.clone(), graph.name(node));
            target.click(move |_| node_intent(node)).name = match view.mode {
                Mode::Edit => format!("Start from {name}"),
                _ if view.rules.options(at).contains(&node) => view.move_name(&node),
                _ => format!("Point {name}"),
            };
        });

        if view.can_drag_token() {
            let area = Area::Disc(token_at - (0.0, radius * 0.3), (radius * 0.6).max(8.0));
            picture
                .target(token, area, "Token")
                .drag(move |_, to| node_intent(editor.sheet.point_near(to, editor.sheet.unit, |_| true)?));
        }
    }

    fn carry_over(
        state: &Self::State,
        (from, _): (&Self, &Self::Position),
        (to, _): (&Self, &Self::Position),
    ) -> Option<Self::State> {
        named_graph::carry_over(state, &from.network, &to.network)
    }
}

impl Tabulated for GameGraph {
    fn stepped_region(view: &View<Self>) -> Option<Region> {
        (view.game.parts.len() == 1).then(|| every_node(view))
    }
}
