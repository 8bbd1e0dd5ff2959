//! Selecting points, and moving, copying, mirroring, recolouring and deleting what lies between them.

use super::{gestures, layout};
use crate::figure::{Ink, Point, Rect, Vec2};
use crate::games::hackenbush::rules::Hackenbush;
use crate::kit::StateChange;
use crate::kit::graph_editor::Layout;
use crate::kit::graph_editor::{Diagram, GraphEditor, Link, PointId};
use crate::kit::{Area, Intent, InteractiveFigure, View};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub enum SelectionChange {
    Copy,
    Mirror,
    SwapColours,
}

fn selecting(editor: &GraphEditor, points: BTreeSet<PointId>) -> Option<Intent> {
    let layout = editor.sheet.layout_of(&editor.sheet.diagram);
    Some(Intent::Look(Layout { selected: Arc::new(points), ..layout }.into()))
}

/// A drag on the paper selects the points in a box, and a click on an edge all that is joined to it.
pub(super) fn add_targets(editor: &Rc<GraphEditor>, picture: &mut InteractiveFigure) {
    let (sheet, on_click, on_drag) = (&editor.sheet, editor.clone(), editor.clone());
    let in_box = move |from, to| {
        let inside =
            |point: &PointId| Rect::from_points(from, to).inflate(2.0, 2.0).contains(on_drag.sheet.place(*point));
        selecting(&on_drag, on_drag.sheet.points().filter(inside).collect())
    };
    picture
        .target(picture.id("box"), Area::Rect(sheet.area.inflate(0.0, 8.0)), "")
        .click(move |_| selecting(&on_click, BTreeSet::new()))
        .drag(in_box);
    for (index, link) in sheet.diagram.links.iter().enumerate().filter(|(_, link)| !link.is_hidden) {
        let (editor, end, name) = (
            editor.clone(),
            link.ends[0],
            format!("Select all that is joined to {}", layout::edge_of(link, &sheet.diagram)),
        );
        let joined = move |_| {
            let shown = Diagram {
                links: editor.sheet.diagram.links.iter().filter(|link| !link.is_hidden).copied().collect(),
                ..Diagram::default()
            };
            selecting(&editor, shown.joined_to([end]))
        };
        picture.target(picture.id(("select", index)), Area::Along(sheet.wires[index], 12.0), name).click(joined);
    }
    let selected = sheet.layout().selected.clone();
    let Some(bounds) = sheet.diagram.bounds_of(selected.iter().copied()) else { return };
    let (on_delete, deleted) = (editor.clone(), selected.clone());
    let delete = move |_| on_delete.edited(|diagram| diagram.remove_points(|point| deleted.contains(&point)));
    picture.deletion = Some((picture.part, Rc::new(delete)));
    let frame = Rect::from_points(sheet.to_figure(bounds.origin()), sheet.to_figure(Point::new(bounds.x1, bounds.y1)))
        .inflate(16.0, 16.0)
        .intersect(sheet.area.inflate(0.0, 10.0));
    picture.controls.rect(frame, 8.0, Ink::Indigo.stroke(1.5));
    let places =
        selected.iter().filter(|point| sheet.diagram.points.contains_key(point)).map(|&point| sheet.place(point));
    places
        .filter(|&place| sheet.shows(place))
        .for_each(|place| picture.controls.disc(place, editor.radius, Ink::Indigo));
    let editor = editor.clone();
    // The selection stays on the ground unless it is lifted well clear, and never sinks below it.
    let moved = move |from: Point, to: Point| {
        let (unit, shift) = (editor.sheet.unit, to - from);
        let rise = Some(-shift.y / unit).filter(|rise| (bounds.y0 + rise) * unit > 16.0).unwrap_or(-bounds.y0);
        let shifted = |diagram: &mut Diagram| {
            for (_, place) in diagram.points.iter_mut().filter(|(point, _)| selected.contains(point)) {
                *place += Vec2::new(shift.x / unit, rise);
                place.y = if place.y * unit < 4.0 { 0.0 } else { place.y };
            }
        };
        if (bounds.y0 == 0.0) == (bounds.y0 + rise == 0.0) { editor.arranged(shifted) } else { editor.edited(shifted) }
    };
    picture.target(picture.id("selection"), Area::Rect(frame), "Drag the selection").drag(moved);
}

/// Applies a change to the selection, or to the whole drawing if nothing is selected.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn changed(view: &View<Hackenbush>, change: SelectionChange) -> Option<Intent> {
    if view.at.edges().len() > super::MOST_DRAWN {
        return None;
    }
    let diagram = layout::diagram(view);
    let editor =
        gestures::editor(layout::sheet(diagram, &view.board_state(), Rect::new(0.0, 0.0, 800.0, 600.0), false));
    let chosen: BTreeSet<PointId> = editor
        .sheet
        .points()
        .filter(|point| view.board_state().selected.is_empty() || view.board_state().selected.contains(point))
        .collect();
    let (bounds, whole) = (
        editor.sheet.diagram.bounds_of(chosen.iter().copied())?,
        editor.sheet.diagram.bounds_of(editor.sheet.points())?,
    );
    let is_inside = |link: &Link| !link.is_hidden && link.ends.iter().all(|end| chosen.contains(end));
    let mut copies = BTreeMap::new();
    let edit = editor.edited(|diagram| match change {
        SelectionChange::Copy => {
            for &point in &chosen {
                let place = diagram.points[&point] + (whole.x1 + 1.0 - bounds.x0, 0.0);
                copies.insert(point, diagram.add_point(place, if place.y == 0.0 { layout::FIRST_FOOT } else { 1 }));
            }
            let copied = |link: &Link| Link { ends: link.ends.map(|end| copies[&end]), ..*link };
            diagram.links.extend(editor.sheet.diagram.links.iter().filter(|link| is_inside(link)).map(copied));
        }
        SelectionChange::Mirror => {
            diagram
                .points
                .iter_mut()
                .filter(|(point, _)| chosen.contains(point))
                .for_each(|(_, place)| place.x = bounds.x0 + bounds.x1 - place.x);
            diagram.links.iter_mut().filter(|link| is_inside(link)).for_each(|link| link.bend.x = -link.bend.x);
        }
        SelectionChange::SwapColours => diagram
            .links
            .iter_mut()
            .filter(|link| is_inside(link))
            .for_each(|link| link.colour = (3 - link.colour % 3) % 3),
    });
    let Some(Intent::Edit(part, Some(StateChange { board: Some(edited), .. }))) = edit else { return edit };
    let edited = Arc::unwrap_or_clone(edited.get::<Layout>());
    let layout = match change {
        SelectionChange::Copy => Layout { window: None, selected: Arc::new(copies.into_values().collect()), ..edited },
        _ => Layout { window: view.board_state().window, ..edited },
    };
    Some(Intent::Edit(part, Some(layout.into())))
}
