//! What the boards of graphs with named nodes share: placing, editing, and the look of a node.

pub mod placing;

pub use placing::PlacementStyle;

use super::graph_editor::{
    Diagram, EditedGame, GraphEditor, HasLayout, Layout, Link, PlacedDiagram, PointId, is_an_edit,
};
use super::{BoardState, Intent, InteractiveFigure, OnGraph, View};
use crate::figure::{Figure, Ink, Mark, Omission, Point, Rect, TextStyle};
use crate::network::{Network, Node, letter_name};
use crate::solver::{Answer, Part};
use crate::text::{abridged, counted};
use placing::PlacementQuestion;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A graph with more nodes or edges than these limits gets a summary instead of a drawing.
const MOST_NODES_DRAWN: usize = 2600;
const MOST_EDGES_DRAWN: usize = 6000;

struct NetworkSubject {
    network: Network,
    style: PlacementStyle,
    game_on: Box<dyn Fn(Network) -> Result<Part, String>>,
}

impl EditedGame for NetworkSubject {
    fn point_name(&self, point: PointId) -> String {
        abridged(self.network.name(point), 40)
    }

    fn link_name(&self, link: &Link) -> String {
        let [from, to] = link.ends.map(|end| self.point_name(end));
        match self.style {
            PlacementStyle::Flow => format!("the arrow from {from} to {to}"),
            PlacementStyle::Hasse | PlacementStyle::Spring => format!("the line from {from} to {to}"),
        }
    }

    /// In a Hasse diagram the lower end is the lesser, wherever the drag began.
    fn new_link(&self, mut ends: [PointId; 2], diagram: &Diagram) -> Link {
        if self.style == PlacementStyle::Hasse && diagram.points[&ends[0]].y > diagram.points[&ends[1]].y {
            ends.reverse();
        }
        Link { ends, ..Link::default() }
    }

    /// In a Hasse diagram, links the elements below the deleted one to those above it, to keep their order.
    fn bypass(&self, point: PointId, diagram: &mut Diagram) {
        if self.style != PlacementStyle::Hasse {
            return;
        }
        let others = |end: usize| {
            diagram.links.iter().filter(move |link| link.ends[end] == point).map(move |link| link.ends[1 - end])
        };
        let through: Vec<Link> = others(1)
            .flat_map(|lower| others(0).map(move |upper| Link { ends: [lower, upper], ..Link::default() }))
            .collect();
        diagram.links.extend(through);
    }

    fn first_free(&self) -> PointId {
        self.network.nodes().end
    }

    fn rebuilt(&self, mut diagram: Diagram, sheet: &PlacedDiagram) -> Intent {
        let (old, ids) = (&self.network, diagram.points.keys().copied().collect::<Vec<_>>());
        if ids.is_empty() {
            return Intent::Refuse("The last point cannot be deleted.".into());
        }
        let is_numbered = old.count() > 0 && old.names().iter().all(|name| name.parse::<u64>().is_ok());
        let new_name = |index: usize| if is_numbered { (index + 1).to_string() } else { letter_name(index) };
        let mut unused = (0..).map(new_name).filter(|name| old.find(name).is_none());
        let names = ids
            .iter()
            .map(|&id| {
                old.names().get(id as usize).cloned().unwrap_or_else(|| unused.next().unwrap_or_default().into())
            })
            .collect();
        let node = |id: PointId| ids.partition_point(|&other| other < id) as Node;
        diagram.links.iter_mut().for_each(|link| link.ends = link.ends.map(node));
        diagram.points = (0..).zip(diagram.points.into_values()).collect();
        match (self.game_on)(Network::new(names, diagram.links.iter().map(|link| link.ends).collect())) {
            Ok(part) => Intent::Edit(part, Some(sheet.saving_layout(&diagram))),
            Err(cause) => Intent::Refuse(format!("That cannot be drawn: {cause}.")),
        }
    }
}

/// Adapts a layout to an edited network. Nodes keep their places by name, and new ones go by their neighbours.
pub fn carry_over<S: HasLayout>(state: &S, old: &Network, new: &Network) -> Option<S> {
    let saved = state.layout();
    if !saved.points.keys().copied().eq(old.nodes()) || new.count() > MOST_NODES_DRAWN {
        return None;
    }
    let renumbered: Vec<Option<Node>> = old.names().iter().map(|name| new.find(name)).collect();
    let moved = |[from, to]: [Node; 2]| Some([(*renumbered.get(from as usize)?)?, (*renumbered.get(to as usize)?)?]);
    let edges: FxHashSet<[Node; 2]> = new.edges().iter().copied().collect();
    let shared = old.edges().iter().filter_map(|&ends| moved(ends)).filter(|ends| edges.contains(ends)).count();
    let points = saved.points.iter().filter_map(|(&node, &place)| Some((renumbered[node as usize]?, place)));
    let mut diagram = Diagram { points: points.collect(), links: Vec::new() };
    let bounds = diagram.bounds_of(new.nodes())?;
    if !is_an_edit(shared, old.edges().len(), edges.len()) {
        return None;
    }
    for node in new.nodes() {
        if !diagram.points.contains_key(&node) {
            let neighbours = new.edges().iter().filter(|ends| ends.contains(&node)).flatten().copied();
            let wanted = diagram.bounds_of(neighbours).map_or(Point::new(bounds.x1, bounds.y0), |near| near.center());
            diagram.points.insert(node, diagram.free_place(wanted + (0.8, 0.6), f64::MIN));
        }
    }
    let links = saved.links.iter().filter_map(|link| Some(Link { ends: moved(link.ends)?, ..*link }));
    let layout = Layout { points: diagram.points.into(), links: links.collect::<Vec<_>>().into(), ..saved.refitted() };
    Some(state.with_layout(layout))
}

/// Makes the editor for these edges of a game's network. On `None`, the reason has been drawn in the picture.
pub fn editor<R: OnGraph>(
    view: &View<R>,
    edges: &[[Node; 2]],
    style: PlacementStyle,
    frame: Rect,
    picture: &mut InteractiveFigure,
) -> Option<Rc<GraphEditor>> {
    let (network, state) = (view.rules.network().clone(), view.board_state());
    let size = format!(
        "{}, {}",
        counted(network.count() as u64, "point", "points"),
        counted(edges.len() as u64, "edge", "edges")
    );
    if network.count() > MOST_NODES_DRAWN || edges.len() > MOST_EDGES_DRAWN {
        picture.summary(
            frame,
            &size,
            &format!("Up to {MOST_NODES_DRAWN} points and {MOST_EDGES_DRAWN} edges are drawn."),
        );
        return None;
    }
    let diagram = if state.layout().points.keys().copied().eq(network.nodes()) {
        let bends: FxHashMap<_, _> = state.layout().links.iter().map(|link| (link.ends, link.bend)).collect();
        let link =
            |&ends: &[Node; 2]| Link { ends, bend: bends.get(&ends).copied().unwrap_or_default(), ..Link::default() };
        Diagram { points: (*state.layout().points).clone(), links: edges.iter().map(link).collect() }
    } else {
        match view.visible.ask_ungated(PlacementQuestion { network: network.clone(), edges: edges.into(), style }) {
            Answer::Done(diagram) => (*diagram).clone(),
            unknown => {
                picture.summary(
                    frame,
                    &size,
                    if unknown == Answer::Pending { "Laying it out…" } else { "It could not be laid out." },
                );
                return None;
            }
        }
    };
    let (bounds, margin) = (PlacedDiagram::bounds_of(&diagram), if view.editing() { 1.0 } else { 0.78 });
    let usual = Rect::from_center_size(
        bounds.center(),
        (bounds.width().max(2.4) + 2.0 * margin, bounds.height().max(1.6) + 2.0 * margin),
    );
    let sheet = PlacedDiagram::new(diagram, &*state, frame, usual, false);
    let radius = (sheet.unit * 0.28).clamp(1.5, 25.0);
    picture.abridged |= radius < 6.0;
    let (rules, at) = (view.rules.clone(), view.at.clone());
    let game_on = move |network| rules.on_network(&at, network).map(|(rules, at)| Part::new(rules, at));
    Some(GraphEditor::new(sheet, radius, NetworkSubject { network, style, game_on: Box::new(game_on) }))
}

/// Draws a node in the shape and colour of its mark. Returns whether `label` fitted and was drawn on it.
pub fn draw_node(figure: &mut Figure, centre: Point, radius: f64, mark: Mark, label: &str) -> bool {
    let ink = match mark {
        Mark::Green | Mark::NewGreen => Ink::Board,
        _ => Ink::Text,
    };
    match mark {
        Mark::Unknown => figure.disc(centre, radius, Ink::Card.edged(Ink::Unknown, (radius * 0.1).clamp(0.8, 1.6))),
        Mark::Red | Mark::Value { value: 1.., .. } => figure.mark(centre, radius * 1.9 + 1.0, mark),
        Mark::NewGreen => {
            figure.mark(centre, radius * 2.7, mark);
            figure.disc(centre, radius, Ink::Green);
        }
        _ => figure.mark(centre, radius * 2.4, mark),
    }
    let style = TextStyle::new((radius * 0.8).clamp(TextStyle::LEAST, 17.0).floor(), ink)
        .bold()
        .centred()
        .fitted(label, radius * 1.75);
    let fits = radius >= 7.0 && style.width(label) <= radius * 1.95 && !matches!(mark, Mark::Value { .. });
    if fits {
        figure.text(centre, label, style);
    }
    fits
}

/// Draws a name under its node, if there is room for one.
pub fn draw_name(figure: &mut Figure, editor: &GraphEditor, centre: Point, name: &str) {
    let (style, room) = (TextStyle::quiet().centred(), editor.sheet.unit * 1.3);
    let fits = room >= 30.0 && style.width(name) <= room;
    if room >= 30.0 {
        let (text, at) = (style.elide(name, room), centre + (0.0, editor.radius + 11.0));
        figure.faded(0.85, |figure| {
            figure.rect(Rect::from_center_size(at, (style.width(&text) + 4.0, 13.0)), 3.0, Ink::Board)
        });
        figure.text(at, text, style);
    }
    if !fits {
        figure.omit(Omission::Names);
    }
}
