//! Handles the pointer: cutting, painting and drawing edges. It also turns an edited diagram back into a position.

use super::grafting::{Branch, Handle};
use super::layout::{FIRST_FOOT, edge_of};
use super::picture::{point_radius, spacing};
use super::selection;
use crate::figure::{Point, Rect};
use crate::games::hackenbush::rules::{Cut, Edge, Hackenbush, Position};
use crate::kit::Target;
use crate::kit::graph_editor::Tool;
use crate::kit::graph_editor::{Diagram, EditedGame, GraphEditor, Link, PlacedDiagram, PointId};
use crate::kit::{Area, Intent, InteractiveFigure, Mode, View};
use crate::solver::Part;
use crate::solver::{Game, Play};
use rustc_hash::FxHashSet;
use std::rc::Rc;

struct EditedDrawing {
    /// The diagram as it was, for naming what is in it.
    before: Diagram,
    colour: u8,
}

impl EditedGame for EditedDrawing {
    fn point_name(&self, point: PointId) -> String {
        let link = || self.before.links.iter().find(|link| link.ends.contains(&point));
        match self.before.points[&point].y {
            0.0 => format!("the foot of {}", link().map(|link| self.link_name(link)).unwrap_or_default()),
            _ => format!("point {point}"),
        }
    }

    fn link_name(&self, link: &Link) -> String {
        let edge = edge_of(link, &self.before);
        Edge { ends: [edge.identity().0, edge.identity().1], ..edge }.to_string()
    }

    fn new_link(&self, ends: [PointId; 2], _: &Diagram) -> Link {
        Link { ends, colour: self.colour, ..Link::default() }
    }

    fn first_free(&self) -> PointId {
        1
    }

    /// What does not reach the ground stays in the drawing, and out of the game.
    fn rebuilt(&self, mut diagram: Diagram, sheet: &PlacedDiagram) -> Intent {
        diagram.links.retain(|link| !link.is_hidden);
        let linked: FxHashSet<PointId> = diagram.links.iter().flat_map(|link| link.ends).collect();
        diagram.points.retain(|point, _| linked.contains(point));
        for (point, place) in diagram.points.clone() {
            let was_a_point = self.before.points.get(&point).is_some_and(|place| place.y != 0.0);
            let least = match place.y {
                0.0 if point < FIRST_FOOT => FIRST_FOOT,
                0.0 => continue,
                _ if point >= FIRST_FOOT && !was_a_point => 1,
                _ => continue,
            };
            let renumbered = diagram.add_point(place, least);
            diagram.merge(point, renumbered);
        }
        let edges: Vec<Edge> = diagram.links.iter().map(|link| edge_of(link, &diagram)).collect();
        Intent::Edit(Part::new(Hackenbush, Position::standing(&edges).0), Some(sheet.saving_layout(&diagram)))
    }
}

pub fn editor(sheet: PlacedDiagram) -> Rc<GraphEditor> {
    let (radius, drawn) = (
        point_radius(spacing(&sheet)) + 2.0,
        EditedDrawing { before: sheet.diagram.clone(), colour: sheet.layout().colour },
    );
    GraphEditor::new(sheet, radius, drawn)
}

pub fn add(view: &View<Hackenbush>, sheet: PlacedDiagram, frame: Rect, picture: &mut InteractiveFigure) {
    let (is_roomy, editor) = (spacing(&sheet) >= 18.0, editor(sheet));
    let (sheet, above_ground) = (&editor.sheet, editor.sheet.area);
    let tool = view.editing().then(|| view.board_state().tool);
    editor.add_background_targets(view, frame.y0, picture);
    if tool == Some(Tool::Select) {
        selection::add_targets(&editor, picture);
        return;
    }
    if tool == Some(Tool::Draw) && sheet.shows_ground() {
        let (on_click, on_drag) = (editor.clone(), editor.clone());
        picture
            .target(
                picture.id("ground"),
                Area::Rect(Rect { y0: above_ground.y1 - 10.0, ..frame }),
                "Draw from the ground",
            )
            .click(move |at| on_click.sprout(Err(Point::new(at.x, above_ground.y1))))
            .drag(move |from, to| on_drag.link(Err(Point::new(from.x, above_ground.y1)), to));
    }
    let (choosing, colour) = (view.choosing(), view.board_state().colour);
    // A graft starts a new game, so it must not happen by accident in the middle of one.
    let may_graft = view.editing()
        || view.mode == Mode::Play && view.played.is_empty() && view.played_next.is_none() && view.playable;
    let carry = |handle: Handle, target: &mut Target| {
        let (editor, alone) = (editor.clone(), target.drag.clone());
        target.shift_drag.clone_from(&alone);
        target.drag = Some(Rc::new(move |trail| match Branch::at(handle, &editor.sheet) {
            Some(branch) => branch.dragged(&editor, *trail.first()?, *trail.last()?, may_graft),
            None => alone.as_ref()?(trail),
        }));
    };
    editor.add_link_targets(view, picture, |index, target| {
        carry(Handle::Link(index), target);
        match (tool, view.at.edges().get(index)) {
            (Some(Tool::Draw), _) => {
                let (editor, link) = (editor.clone(), sheet.diagram.links[index]);
                target.click(move |_| editor.edited(|diagram| diagram.links[index].colour = colour)).name = format!(
                    "Paint {} {}",
                    edge_of(&link, &sheet.diagram),
                    ["plain", "blue", "red"][usize::from(colour)]
                );
            }
            (None, Some(edge)) => match edge.owner {
                Some(owner) if owner != view.game.turn => {
                    let refusal =
                        format!("Only {} may cut {edge}, and {} is to move.", owner.name(), view.game.turn.name());
                    target.click_for(Intent::Refuse(refusal)).name = format!("{}'s edge {edge}", owner.name());
                }
                _ => {
                    let choosing = choosing.clone();
                    target.click(move |_| choosing(&Cut(index))).name = format!("Cut {edge}");
                }
            },
            _ => {}
        }
    });
    if is_roomy {
        editor.add_point_targets(view, picture, |point, target| {
            if tool != Some(Tool::Draw) {
                carry(Handle::Point(point), target);
            }
        });
    }
}

/// Lets a right-click on a branch's value ask why it has it. All else there acts as on the edge.
pub fn offer_reasons(view: &View<Hackenbush>, values: &[(usize, Rect)], picture: &mut InteractiveFigure) {
    for &(edge, rect) in values {
        let id = picture.id(("link", edge));
        if view.hovers(id)
            && let Some(mut target) = picture.targets.iter().find(|target| target.id == id).cloned()
        {
            let branch = view.at.replanted(view.at.branch(edge).into_iter(), view.at.edges()[edge].ends[0]);
            target.area = Area::Rect(rect);
            target.name.clear();
            target.asks_about = Some(Game::of(Part::new(Hackenbush, branch), Play::Normal));
            picture.targets.push(target);
        }
    }
}
