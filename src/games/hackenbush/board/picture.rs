//! Draws the edges and points. An edge's colour and pattern say only whose it is.

use super::layout::{OWNERS, edge_of};
use super::{badges, ground};
use crate::figure::{Figure, Ink, Motion, Point, Rect, TextStyle, Vec2};
use crate::games::hackenbush::rules::adjacency::Adjacency;
use crate::games::hackenbush::rules::{Cut, Hackenbush};
use crate::kit::graph_editor::Tool;
use crate::kit::graph_editor::{PlacedDiagram, Wire};
use crate::kit::{InteractiveFigure, View};
use crate::solver::Side;

/// Edges at least this long, on the whole, get leaves, point numbers and badges.
pub const ROOMY: f64 = 30.0;
/// Below this, only winning cuts are marked.
pub const CRAMPED: f64 = 9.0;

/// The room that a typical edge in view has to itself.
pub fn spacing(sheet: &PlacedDiagram) -> f64 {
    let in_view = || sheet.wires.iter().filter(|wire| sheet.shows(wire.middle));
    let count = in_view().count() as f64;
    let mean_length =
        in_view().map(|wire| wire.from.distance(wire.middle) + wire.middle.distance(wire.to)).sum::<f64>() / count;
    if count == 0.0 {
        sheet.unit
    } else {
        mean_length.min((sheet.area.area() / count).sqrt() * 0.6).min(sheet.unit * 1.2)
    }
}

pub fn point_radius(spacing: f64) -> f64 {
    (spacing * 0.1).clamp(1.5, 7.0)
}

/// Plain is solid, Left's is dashed and Right's is dotted, so that they differ without their colours.
fn draw_edge(figure: &mut Figure, wire: Wire, owner: Option<Side>, width: f64) {
    let length = wire.from.distance(wire.at(0.25))
        + wire.at(0.25).distance(wire.middle)
        + wire.middle.distance(wire.at(0.75))
        + wire.at(0.75).distance(wire.to);
    let pieces = |pitch: f64| (length / pitch).round().clamp(2.0, 60.0) as u32;
    match owner {
        None => figure.line(wire.points(), Ink::Bark.stroke(width)),
        Some(Side::Left) if width < 1.6 => figure.line(wire.points(), Ink::Blue.stroke(width)),
        Some(Side::Right) if width < 1.6 => figure.line(wire.points(), Ink::Crimson.stroke(width)),
        Some(Side::Left) => {
            let count = pieces(width * 4.2);
            let dash = |piece: u32| [0.2, 0.5, 0.8].map(|along| wire.at((f64::from(piece) + along) / f64::from(count)));
            (0..count).for_each(|piece| figure.line(dash(piece), Ink::Blue.stroke(width)));
        }
        Some(Side::Right) => {
            let count = pieces(width * 1.9);
            (0..count).for_each(|piece| {
                figure.disc(wire.at((f64::from(piece) + 0.5) / f64::from(count)), width * 0.62, Ink::Crimson)
            });
        }
    }
}

pub fn draw_small(sheet: &PlacedDiagram, figure: &mut Figure) {
    figure.line(
        [Point::new(sheet.area.x0, sheet.area.y1), Point::new(sheet.area.x1, sheet.area.y1)],
        Ink::Bark.stroke(1.0),
    );
    for (link, &wire) in sheet.diagram.links.iter().zip(&sheet.wires) {
        draw_edge(figure, wire, edge_of(link, &sheet.diagram).owner, 1.7);
    }
    sheet
        .points()
        .filter(|&point| !sheet.is_grounded(point))
        .for_each(|point| figure.disc(sheet.place(point), (sheet.unit * 0.14).min(2.5), Ink::Bark));
}

/// For each edge, whether it falls with the cut or the deletion that is being considered.
fn falling(view: &View<Hackenbush>, picture: &InteractiveFigure) -> Vec<bool> {
    let edges = view.at.edges().len();
    let is_deleting = view.editing() && view.board_state().tool == Tool::Erase;
    let deleted = (0..edges).find(|&index| is_deleting && view.hovers(picture.id(("link", index))));
    match view.previewed() {
        Some(&Cut(cut)) => view.at.cut(cut).1.into_iter().map(|stands| !stands).collect(),
        None => (0..edges).map(|index| deleted == Some(index)).collect(),
    }
}

/// What an explanation changes in a drawing.
#[derive(Default)]
pub struct Emphasis {
    /// The edges that it is about.
    pub lit: Vec<usize>,
    /// The edges that this step has replaced, where they stood.
    pub replaced: Vec<Wire>,
    /// Whether badges leave out if their cut wins.
    pub hides_marks: bool,
}

/// Draws the position. Returns the edges whose badges show a branch's value, each with the place of that value.
pub fn draw(
    view: &View<Hackenbush>,
    sheet: &PlacedDiagram,
    frame: Rect,
    emphasis: &Emphasis,
    picture: &mut InteractiveFigure,
) -> Vec<(usize, Rect)> {
    let (edges, spacing, falling, adjacency) =
        (view.at.edges(), spacing(sheet), falling(view, picture), Adjacency::of(view.at.edges()));
    // On a plain tree, an edge is thicker the more it carries, and the outermost have leaves.
    let is_tree = !view.sized_for.is_partizan()
        && !view.at.is_partizan()
        && Adjacency::of(view.sized_for.edges()).numbers.len() > view.sized_for.edges().len()
        && adjacency.numbers.len() > edges.len();
    let (mut carried, mut above) =
        (vec![if is_tree { 1.0f64 } else { 4.0 }; sheet.wires.len()], vec![0.0; adjacency.numbers.len()]);
    if is_tree {
        for (point, edge) in adjacency.upwards().into_iter().rev() {
            carried[edge] += above[point as usize];
            above[adjacency.across(edge, point) as usize] += carried[edge];
        }
    }
    let width = |index: usize| (2.2 + 1.5 * carried[index].ln_1p()).min(9.0) * (spacing / 80.0).clamp(0.25, 1.2);
    let links = sheet.diagram.links.iter().zip(&sheet.wires).enumerate();
    let in_view: Vec<_> = links
        .filter(|(_, (link, wire))| !link.is_hidden && wire.bounds().inflate(30.0, 30.0).overlaps(sheet.area))
        .collect();

    ground::draw(view, sheet, frame, picture);
    let mut figure = Figure::default();
    let mut is_lit = falling;
    is_lit.resize(sheet.wires.len(), false);
    emphasis.lit.iter().for_each(|&index| is_lit[index] = true);
    for (ink, width) in [(Ink::IndigoTint, 14.0), (Ink::Indigo, 1.5)] {
        let stroke = ink.stroke(width * (spacing / ROOMY).min(1.0));
        emphasis
            .replaced
            .iter()
            .for_each(|wire| figure.line(wire.points(), if ink == Ink::Indigo { stroke.dashed(5.0) } else { stroke }));
    }
    for (ink, extra) in [(Ink::Indigo, 14.0), (Ink::IndigoTint, 10.0)] {
        for &(index, (_, wire)) in in_view.iter().filter(|(index, _)| is_lit[*index]) {
            figure.line(wire.points(), ink.stroke(width(index) + extra * (spacing / ROOMY).min(1.0)));
        }
    }
    let mut twins = rustc_hash::FxHashMap::<_, u32>::default();
    for &(index, (link, &wire)) in &in_view {
        let twin = *twins.entry(link.ends).and_modify(|count| *count += 1).or_default();
        let edge = |figure: &mut Figure| {
            figure.actor(picture.id((link.ends, twin)), Motion::Fall, wire.middle, |figure| {
                if carried[index] == 1.0 && spacing >= ROOMY && index < edges.len() {
                    let (foot, tip) =
                        if link.ends[1] == edges[index].ends[1] { (wire.from, wire.to) } else { (wire.to, wire.from) };
                    draw_leaves(figure, tip, tip - foot, (spacing * 0.36).min(34.0));
                }
                draw_edge(figure, wire, OWNERS[usize::from(link.colour) % OWNERS.len()], width(index));
            });
        };
        if index < edges.len() { edge(&mut figure) } else { figure.faded(0.35, edge) }
    }
    if let Some((_, (_, wire))) = in_view.iter().find(|(index, _)| *index >= edges.len()) {
        figure.text(wire.middle + (10.0, -12.0), "loose", TextStyle::quiet().bold());
    }
    draw_points(view, sheet, spacing, &mut figure, picture);
    let values = badges::draw(view, sheet, !emphasis.hides_marks, spacing, &mut figure, picture);
    picture.figure.clipped(sheet.area.inflate(0.0, 8.0).intersect(frame), |clipped| *clipped = figure);
    if view.sized_for.is_partizan() && view.game.parts.len() == 1 && !view.editing() {
        draw_key(view, Rect { y0: sheet.area.y0, ..frame }, &mut picture.figure);
    }
    values
}

fn draw_leaves(figure: &mut Figure, tip: Point, heading: Vec2, size: f64) {
    for (turn, length) in [(-0.45, 1.0), (0.6, 0.8)] {
        let along = Vec2::from_angle(heading.atan2() + turn) * size * length;
        let bulge = |share: f64, side: f64| {
            tip + along * (0.12 + share) + along.turn_90() * side * share * (1.0 - share) * 1.05
        };
        let shares = (0..6).map(|step| f64::from(step) / 6.0);
        let rim: Vec<Point> =
            shares.clone().map(|share| bulge(share, -1.0)).chain(shares.map(|share| bulge(1.0 - share, 1.0))).collect();
        figure.polygon(rim, Ink::Leaf);
    }
}

fn draw_points(
    view: &View<Hackenbush>,
    sheet: &PlacedDiagram,
    spacing: f64,
    figure: &mut Figure,
    picture: &InteractiveFigure,
) {
    let radius = point_radius(spacing);
    for point in sheet.points().filter(|&point| spacing >= CRAMPED * 2.0 && sheet.shows(sheet.place(point))) {
        let (place, held) = (sheet.place(point), view.hovers(picture.id(("point", point))));
        figure.disc(
            place,
            radius,
            if held { Ink::Indigo.edged(Ink::Indigo, 2.0) } else { Ink::Board.edged(Ink::Bark, radius * 0.35) },
        );
        if !sheet.is_grounded(point) && spacing >= if view.presenting { ROOMY * 0.8 } else { ROOMY * 1.2 } {
            // The number goes on the side that the point's edges leave free.
            let others = sheet
                .wires
                .iter()
                .filter(|wire| wire.from == place || wire.to == place)
                .map(|wire| wire.at(if wire.from == place { 0.2 } else { 0.8 }) - place);
            let others: Vec<Vec2> = others.map(|along| along / along.length().max(1e-9)).collect();
            let crowding = |way: &Vec2| others.iter().map(|along| along.dot(*way)).fold(-1.0, f64::max);
            let ways = [0.5, 2.64, 0.0, std::f64::consts::PI, -0.6, -2.54, 1.57].map(Vec2::from_angle);
            let way = ways
                .into_iter()
                .find(|way| crowding(way) < 0.6)
                .or(ways.into_iter().min_by(|a, b| crowding(a).total_cmp(&crowding(b))));
            figure.text(
                place + way.unwrap_or_default() * (radius + if view.editing() { 17.0 } else { 12.0 }),
                point.to_string(),
                TextStyle::quiet().centred(),
            );
        }
    }
}

fn draw_key(view: &View<Hackenbush>, frame: Rect, figure: &mut Figure) {
    let mut left = frame.x0;
    for owner in [Some(Side::Left), Some(Side::Right), None]
        .into_iter()
        .filter(|&owner| owner.is_some() || view.sized_for.edges().iter().any(|edge| edge.owner.is_none()))
    {
        let (from, name) = (Point::new(left, frame.y0 + 11.0), owner.map_or("either", Side::name));
        draw_edge(figure, Wire { from, to: from + (28.0, 0.0), middle: from + (14.0, 0.0) }, owner, 3.2);
        figure.text(from + (33.0, 0.0), name, TextStyle::quiet());
        left += 45.0 + TextStyle::quiet().width(name);
    }
    if !view.presenting && view.visible.step().is_none() && view.revealing_summands().value(view.game).is_some() {
        let (y, best) = (frame.y0 + 11.0, TextStyle::quiet().bold());
        badges::draw_best(figure, Point::new(left, y), "best", best);
        figure.text(
            (left + best.width("best") + 10.0, y),
            "Numbers give the value after each cut.",
            TextStyle::quiet(),
        );
    }
}
