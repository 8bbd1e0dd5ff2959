//! Handles the pointer: cutting, painting and drawing edges. It also turns an edited diagram back into a position.

use super::layout::{FIRST_FOOT, OWNERS, edge_of};
use super::picture::{point_radius, spacing};
use super::selection;
use crate::figure::{Point, Rect};
use crate::games::hackenbush::rules::{Cut, Edge, Hackenbush, Position};
use crate::kit::graph_editor::Tool;
use crate::kit::graph_editor::{Diagram, EditedGame, GraphEditor, Link, PlacedDiagram, PointId};
use crate::kit::{Area, Intent, InteractiveFigure, Mode, View};
use crate::solver::Part;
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
    editor.add_background_targets(view, Point::new(above_ground.x1, above_ground.y0 + 11.0), picture);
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
    editor.add_link_targets(view, picture, |index, target| match (tool, view.at.edges().get(index)) {
        (Some(Tool::Paint), _) => {
            let (editor, link) = (editor.clone(), sheet.diagram.links[index]);
            // An edge that has the colour already takes the next, so that a click always paints.
            let colour = if link.colour == colour { (colour + 1) % OWNERS.len() as u8 } else { colour };
            target.click(move |_| editor.edited(|diagram| diagram.links[index].colour = colour)).name =
                format!("Paint {} {}", edge_of(&link, &sheet.diagram), ["plain", "blue", "red"][usize::from(colour)]);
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
    });
    if is_roomy {
        editor.add_point_targets(view, picture, |_, _| {});
        add_plate_targets(&editor, picture);
    }
    if view.mode == Mode::Edit {
        editor.draw_deletion(view, picture);
    }
}

/// The handle under a foot, by which it is dragged along the ground.
pub fn plate(foot: Point) -> Rect {
    Rect::from_center_size(foot + (0.0, 12.0), (30.0, 12.0))
}

/// A plate slides its foot along the ground, with all that is joined to it.
fn add_plate_targets(editor: &Rc<GraphEditor>, picture: &mut InteractiveFigure) {
    let sheet = &editor.sheet;
    for foot in sheet.points().filter(|&point| sheet.is_grounded(point) && sheet.shows(sheet.place(point))) {
        let Some(link) = sheet.diagram.links.iter().find(|link| link.ends.contains(&foot)) else { continue };
        let (id, place, editor) = (picture.id(("plate", foot)), sheet.place(foot), editor.clone());
        let slide = move |from: Point, to: Point| {
            let shift = editor.sheet.standing_place(place + (to - from)).x - editor.sheet.standing_place(place).x;
            let joined = editor.sheet.diagram.joined_to(foot);
            editor.arranged(|diagram| {
                diagram
                    .points
                    .iter_mut()
                    .filter(|(point, _)| joined.contains(point))
                    .for_each(|(_, place)| place.x += shift)
            })
        };
        picture
            .target(
                id,
                Area::Rect(plate(place).inflate(2.0, 2.0)),
                format!("Slide what stands on {}", edge_of(link, &sheet.diagram)),
            )
            .drag(slide);
    }
}
