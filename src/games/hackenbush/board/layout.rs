//! Places the points and edges of a drawing. Wherever an edge meets the ground it has a point of its own, called a
//! foot.

use crate::figure::{Point, Rect, Vec2};
use crate::games::hackenbush::rules::adjacency::Adjacency;
use crate::games::hackenbush::rules::{Cut, Edge, GROUND, Hackenbush, Position};
use crate::kit::BoardState;
use crate::kit::View;
use crate::kit::graph_editor::Layout;
use crate::kit::graph_editor::{Diagram, Link, PlacedDiagram, PointId, is_an_edit};
use crate::solver::{Part, Side};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Feet are numbered from here, out of the way of the points in the game text.
pub const FIRST_FOOT: PointId = 1 << 30;

/// A link's colour is an index into this.
pub const OWNERS: [Option<Side>; 3] = [None, Some(Side::Left), Some(Side::Right)];

pub fn edge_of(link: &Link, diagram: &Diagram) -> Edge {
    let number = |end: PointId| if diagram.points[&end].y == 0.0 { GROUND } else { end };
    Edge { ends: link.ends.map(number), owner: OWNERS[usize::from(link.colour) % OWNERS.len()] }
}

/// A position as a diagram: first its own edges in their order, then those that hang loose or have been cut.
pub fn diagram(view: &View<Hackenbush>) -> Diagram {
    let start = view.path[0].parts.get(view.index).and_then(Part::get::<Hackenbush>).map(|(_, start)| start);
    // Cutting must not rearrange what is left, so it is the start that is laid out.
    let origins = start
        .filter(|start| start.edges().len() <= super::MOST_DRAWN)
        .and_then(|start| Some((start, origins(view, start)?)));
    let (start, origins) = origins.unwrap_or_else(|| (view.at, (0..view.at.edges().len()).collect()));
    let mut diagram = laid_out(start, &view.board_state());
    for (index, link) in diagram.links.iter_mut().enumerate() {
        link.rank = index;
        link.is_hidden = if index < start.edges().len() {
            origins.binary_search(&index).is_err()
        } else {
            link.is_hidden || !view.editing()
        };
    }
    diagram.links.sort_by_key(|link| origins.binary_search(&link.rank).is_err());
    diagram
}

/// For each edge that stands, its index at the start. Twins are told apart by the moves that were played.
fn origins(view: &View<Hackenbush>, start: &Position) -> Option<Vec<usize>> {
    let mut origins: Vec<usize> = (0..start.edges().len()).collect();
    for (chosen, left) in view.played.iter().zip(&view.path[1..]).filter(|(chosen, _)| chosen.part == view.index) {
        let (&Cut(cut), (_, left)) = (chosen.within.get()?, left.parts[view.index].get::<Hackenbush>()?);
        let mut standing = left.edges().iter().peekable();
        origins.remove(cut);
        origins
            .retain(|&origin| standing.next_if(|edge| edge.identity() == start.edges()[origin].identity()).is_some());
    }
    (origins.len() == view.at.edges().len()).then_some(origins)
}

pub fn laid_out(position: &Position, drawing: &Layout) -> Diagram {
    as_drawn(position, drawing).unwrap_or_else(|| placed(position, drawing))
}

/// The stored diagram with the position's edges first, or `None` if it lacks any of them.
fn as_drawn(position: &Position, drawing: &Layout) -> Option<Diagram> {
    let links = &drawing.links;
    let is_sound =
        !links.is_empty() && links.iter().flat_map(|link| link.ends).all(|end| drawing.points.contains_key(&end));
    if !is_sound {
        return None;
    }
    let mut diagram = Diagram { points: (*drawing.points).clone(), links: Vec::new() };
    let edges: Vec<Edge> = links.iter().map(|link| edge_of(link, &diagram)).collect();
    let (mut unused, mut is_used) = (FxHashMap::<_, Vec<usize>>::default(), vec![false; links.len()]);
    edges.iter().enumerate().rev().for_each(|(index, edge)| unused.entry(edge.identity()).or_default().push(index));
    for edge in position.edges() {
        let index = unused.get_mut(&edge.identity())?.pop()?;
        is_used[index] = true;
        diagram.links.push(links[index]);
    }
    // Any other edge that would reach the ground was cut before this game began, so it is hidden.
    let others = links.iter().zip(Position::standing(&edges).1).zip(is_used).filter(|(_, is_used)| !is_used);
    diagram.links.extend(others.map(|((&link, stands), _)| Link { is_hidden: stands, ..link }));
    Some(diagram)
}

/// Adapts a layout to an edited position. Edges that remain stay put, and a new point goes above its neighbour.
pub fn carry_over(drawing: &Layout, old: &Position, new: &Position) -> Option<Layout> {
    if drawing.points.is_empty() || old.edges().len().max(new.edges().len()) > super::MOST_DRAWN {
        return None;
    }
    let mut diagram = laid_out(old, drawing);
    let (mut missing, mut links) = (new.edges().to_vec(), Vec::new());
    for (link, edge) in diagram.links.iter().zip(old.edges()) {
        if let Some(index) = missing.iter().position(|wanted| wanted.identity() == edge.identity()) {
            missing.remove(index);
            links.push(*link);
        }
    }
    if !is_an_edit(links.len(), old.edges().len(), new.edges().len()) {
        return None;
    }
    let loose = diagram.links[old.edges().len()..].iter().filter(|link| !link.is_hidden);
    diagram.links = links.into_iter().chain(loose.copied()).collect();
    diagram.points.retain(|point, _| diagram.links.iter().any(|link| link.ends.contains(point)));
    while !missing.is_empty() {
        let is_placed = |end: &PointId| *end == GROUND || diagram.points.contains_key(end);
        let edge = missing.remove(missing.iter().position(|edge| edge.ends.iter().any(is_placed))?);
        add_edge(&mut diagram, edge);
    }
    Some(Layout { points: diagram.points.into(), links: diagram.links.into(), ..drawing.refitted() })
}

/// Adds an edge, one end of which must be the ground or already placed.
fn add_edge(diagram: &mut Diagram, edge: Edge) {
    let beside_all = diagram.bounds_of(diagram.points.keys().copied()).map_or(0.0, |bounds| bounds.x1 + 1.0);
    let anchor =
        edge.ends.iter().find_map(|end| diagram.points.get(end)).copied().unwrap_or(Point::new(beside_all, 0.0));
    let mut foot = None;
    let ends = edge.ends.map(|end| {
        if end == GROUND {
            let is_free = |x: &f64| diagram.points.values().all(|other| other.distance(Point::new(*x, 0.0)) > 0.4);
            let x = (0..).map(|step| anchor.x + 0.5 * f64::from(step)).find(is_free).unwrap_or(anchor.x);
            return *foot.get_or_insert_with(|| diagram.add_point(Point::new(x, 0.0), FIRST_FOOT));
        } else if !diagram.points.contains_key(&end) {
            diagram.points.insert(end, diagram.free_place(anchor + (0.0, 1.0), 0.5));
        }
        end
    });
    diagram.links.push(Link { ends, colour: edge.identity().2, ..Link::default() });
}

/// Places the position at the stored points and feet, or lays it out afresh if any point is missing.
pub fn placed(position: &Position, drawing: &Layout) -> Diagram {
    let mut numbers = position.edges().iter().flat_map(|edge| edge.ends).filter(|&end| end != GROUND);
    let has_all = numbers.all(|number| drawing.points.get(&number).is_some_and(|place| place.y != 0.0));
    let adjacency = Adjacency::of(position.edges());
    let points = if has_all {
        adjacency.numbers[1..].iter().map(|number| (*number, drawing.points[number])).collect()
    } else {
        tidy(&adjacency)
    };
    let mut diagram = Diagram { points, links: Vec::new() };
    let mut next_loop = diagram.bounds_of(diagram.points.keys().copied()).map_or(0.0, |bounds| bounds.x1 + 1.0);
    let mut feet_under = FxHashMap::<u32, [f64; 2]>::default();
    position
        .edges()
        .iter()
        .filter(|edge| edge.ends[0] == GROUND)
        .for_each(|edge| feet_under.entry(edge.ends[1]).or_default()[0] += 1.0);
    for (edge, foot) in position.edges().iter().zip(FIRST_FOOT..) {
        let ([from, to], colour) = (edge.ends, edge.identity().2);
        let ends = match (from, to) {
            (GROUND, GROUND) => [diagram.add_point(Point::new(next_loop, 0.0), foot); 2],
            (GROUND, _) => {
                let [count, seen] = feet_under.entry(to).or_default();
                let under = if has_all && let Some(&x) = drawing.feet.get(&to) { x } else { diagram.points[&to].x };
                let x = under + (std::mem::replace(seen, *seen + 1.0) - (*count - 1.0) / 2.0) * (1.4 / *count).min(0.6);
                [diagram.add_point(Point::new(x, 0.0), foot), to]
            }
            _ => edge.ends,
        };
        next_loop += f64::from(u8::from(to == GROUND));
        let [a, b] = ends.map(|end| diagram.points[&end]);
        // A level edge would run through the points between its ends.
        let bend = if !has_all && a.y == b.y && a.distance(b) > 1.6 {
            Vec2::new(0.0, 0.3 + 0.04 * a.distance(b))
        } else {
            Vec2::ZERO
        };
        diagram.links.push(Link { ends, bend, colour, ..Link::default() });
    }
    diagram
}

/// Lays out a breadth-first tree with its tips side by side and each point centred under what it carries. The result is
/// stretched so that it is neither very tall nor very wide.
fn tidy(adjacency: &Adjacency) -> BTreeMap<PointId, Point> {
    const BETWEEN_TREES: f64 = 0.5;
    let upwards: Vec<[usize; 2]> = adjacency
        .upwards()
        .into_iter()
        .map(|(point, edge)| [point as usize, adjacency.across(edge, point) as usize])
        .collect();
    let mut leaves = vec![0.0f64; adjacency.numbers.len()];
    for &[point, below] in upwards.iter().rev() {
        leaves[point] = leaves[point].max(1.0);
        leaves[below] += leaves[point];
    }
    let (mut places, mut next_left) = (vec![Point::ZERO; leaves.len()], vec![0.0; leaves.len()]);
    for &[point, below] in &upwards {
        next_left[point] = next_left[below] + if below == 0 { BETWEEN_TREES } else { 0.0 };
        next_left[below] = next_left[point] + leaves[point];
        places[point] = Point::new(next_left[point] + leaves[point] / 2.0, places[below].y + 1.0);
    }
    let (width, height) = (next_left[0].max(1.0), places.iter().map(|place| place.y).fold(1.0, f64::max));
    let (across, up) = ((height * 0.9 / width).max(1.0), (width * 0.6 / height).max(1.0));
    adjacency
        .numbers
        .iter()
        .zip(places)
        .skip(1)
        .map(|(&number, place)| (number, Point::new(place.x * across, place.y * up)))
        .collect()
}

/// Fits a diagram into an area. `snugly` leaves less room round a small drawing, for a small frame.
pub fn sheet(diagram: Diagram, drawing: &Layout, above_ground: Rect, snugly: bool) -> PlacedDiagram {
    let bounds = PlacedDiagram::bounds_of(&diagram);
    let (least_width, least_height) = if snugly { (1.0, 2.7) } else { (2.0, 4.0) };
    let half_width = (bounds.width() * 0.52 + 0.5).max(least_width);
    let usual = Rect::new(
        bounds.center().x - half_width,
        0.0,
        bounds.center().x + half_width,
        (bounds.y1 * 1.06 + 0.7).max(least_height),
    );
    PlacedDiagram::new(diagram, drawing, above_ground, usual, true)
}
