//! The drawings that are offered as starting positions.

use super::layout::{FIRST_FOOT, edge_of};
use crate::figure::Point;
use crate::kit::PartState;
use crate::kit::Preset;
use crate::kit::graph_editor::Layout;
use crate::kit::graph_editor::{Diagram, Link};
use crate::text::joined;
use std::sync::Arc;

/// The point that a twig grows from, and the x and y of its tip. The twig at index n ends at point n + 1.
type Twig = (u32, f64, f64);

#[rustfmt::skip]
const ORCHARD: &[Twig] = &[
    (0, 1.2, 1.0), (1, 0.55, 1.85), (1, 1.8, 1.95), (2, 0.3, 2.85), (3, 1.3, 2.9), (3, 2.35, 2.8), (5, 1.4, 3.9),
    (0, 3.6, 0.95), (8, 3.5, 2.0), (9, 3.1, 3.0), (9, 4.1, 2.95),
    (0, 5.5, 1.0), (12, 4.8, 1.8), (12, 6.1, 1.85), (14, 5.95, 2.85), (15, 5.6, 3.8), (16, 6.3, 4.5),
];

#[rustfmt::skip]
const OAK: &[Twig] = &[
    (0, 0.05, 1.2), (1, -1.1, 1.95), (1, 0.1, 2.35), (1, 1.25, 1.9),
    (2, -2.2, 2.2), (2, -1.45, 3.0), (5, -3.15, 2.0), (5, -2.8, 3.05), (6, -2.0, 3.9),
    (3, -0.45, 3.35), (3, 0.7, 3.3), (10, -1.05, 4.3), (10, -0.05, 4.45), (11, 1.1, 4.3),
    (4, 1.8, 2.9), (4, 2.4, 2.0), (15, 2.3, 3.85), (16, 3.15, 2.75),
];

#[rustfmt::skip]
const BAMBOO: &[Twig] = &[
    (0, 0.0, 1.0), (1, -0.1, 2.0), (2, -0.35, 2.95),
    (0, 1.7, 1.0), (4, 1.75, 2.0), (5, 1.7, 3.0), (6, 1.55, 4.0), (7, 1.25, 4.95),
    (0, 3.4, 1.0), (9, 3.45, 2.0), (10, 3.6, 3.0), (11, 3.95, 3.9),
    (0, 5.1, 1.0), (13, 5.35, 1.95),
];

#[rustfmt::skip]
const FIR: &[Twig] = &[
    (0, 0.0, 1.2), (1, -1.15, 1.0), (2, -2.3, 1.1), (1, 1.15, 1.0), (4, 2.3, 1.1),
    (1, 0.0, 2.25), (6, -0.95, 2.0), (7, -1.85, 2.15), (6, 1.5, 2.05),
    (6, 0.0, 3.25), (10, -1.1, 3.1), (10, 1.1, 3.1), (10, 0.0, 4.25),
];

fn forest_preset(name: &'static str, twigs: &[Twig]) -> Preset {
    let numbered = || (1u32..).zip(twigs);
    let edges = joined(numbered().map(|(point, (from, ..))| format!("{from}-{point}")), " ");
    let points = numbered().map(|(point, &(_, x, y))| (point, Point::new(x, y))).collect();
    let feet = numbered().filter(|(_, twig)| twig.0 == 0).map(|(point, twig)| (point, twig.1 + 0.04)).collect();
    let drawing = Layout { points: Arc::new(points), feet: Arc::new(feet), ..Layout::default() };
    Preset { name, text: format!("hackenbush {edges}"), state: PartState::of(drawing) }
}

/// The points, numbered from 1, of which those at height 0 are feet. Then the edges: two points, a colour
/// (`G`, `B` or `R`), and a bend.
struct PresetDrawing(&'static [(f64, f64)], &'static [(u32, u32, char, (f64, f64))]);

const STRAIGHT: (f64, f64) = (0.0, 0.0);

#[rustfmt::skip]
const HOUSE: PresetDrawing = PresetDrawing(
    &[(0.0, 2.0), (3.0, 2.0), (1.5, 3.5), (2.4, 2.65), (2.4, 3.7), (1.1, 1.1), (1.9, 1.1), (4.4, 1.1), (0.0, 0.0), (3.0, 0.0), (1.1, 0.0), (1.9, 0.0), (4.4, 0.0)],
    &[(9, 1, 'G', STRAIGHT), (10, 2, 'G', STRAIGHT), (1, 2, 'G', STRAIGHT), (1, 3, 'G', STRAIGHT), (3, 4, 'G', STRAIGHT), (2, 4, 'G', STRAIGHT),
      (4, 5, 'G', STRAIGHT), (5, 5, 'G', (0.45, 0.45)), (11, 6, 'G', STRAIGHT), (12, 7, 'G', STRAIGHT), (6, 7, 'G', (0.0, 0.3)),
      (13, 8, 'G', STRAIGHT), (8, 8, 'G', (0.0, 1.1))],
);

#[rustfmt::skip]
const DOG: PresetDrawing = PresetDrawing(
    &[(0.5, 1.3), (3.0, 1.3), (3.6, 2.4), (4.9, 2.2), (3.2, 3.3), (-0.4, 2.3), (0.0, 0.0), (1.0, 0.0), (2.5, 0.0), (3.5, 0.0)],
    &[(7, 1, 'B', STRAIGHT), (8, 1, 'R', STRAIGHT), (9, 2, 'B', STRAIGHT), (10, 2, 'B', STRAIGHT), (1, 2, 'R', (0.0, 0.45)), (1, 2, 'B', (0.0, -0.2)),
      (2, 3, 'R', STRAIGHT), (3, 4, 'B', (0.1, 0.4)), (3, 4, 'R', (-0.05, -0.35)), (3, 5, 'R', (-0.15, 0.0)), (1, 6, 'R', (-0.2, -0.15))],
);

#[rustfmt::skip]
const FLOWERS: PresetDrawing = PresetDrawing(
    &[(0.0, 2.2), (3.2, 1.8), (5.2, 1.2), (0.0, 0.0), (3.2, 0.0), (5.2, 0.0)],
    &[(4, 1, 'G', STRAIGHT), (1, 1, 'B', (-1.1, 0.1)), (1, 1, 'B', (1.1, 0.1)),
      (5, 2, 'G', STRAIGHT), (2, 2, 'R', (0.0, 1.2)), (6, 3, 'G', STRAIGHT)],
);

#[rustfmt::skip]
const BRIDGE: PresetDrawing = PresetDrawing(
    &[(1.0, 1.1), (2.6, 1.1), (4.2, 1.1), (1.8, 2.4), (3.4, 2.4), (0.0, 0.0), (5.2, 0.0), (2.6, 0.0)],
    &[(6, 1, 'B', STRAIGHT), (7, 3, 'R', STRAIGHT), (8, 2, 'B', STRAIGHT), (1, 2, 'R', STRAIGHT), (2, 3, 'B', STRAIGHT), (1, 4, 'B', STRAIGHT),
      (2, 4, 'R', STRAIGHT), (2, 5, 'R', STRAIGHT), (3, 5, 'B', STRAIGHT), (4, 5, 'R', STRAIGHT)],
);

#[rustfmt::skip]
const SAILING_BOAT: PresetDrawing = PresetDrawing(
    &[(0.0, 1.0), (2.0, 1.0), (4.2, 1.0), (2.0, 3.8), (2.0, 1.9), (3.7, 1.9), (2.9, 4.2), (0.8, 0.0), (3.4, 0.0)],
    &[(8, 1, 'B', STRAIGHT), (9, 3, 'R', STRAIGHT), (1, 2, 'G', STRAIGHT), (2, 3, 'G', STRAIGHT), (2, 5, 'G', STRAIGHT), (5, 4, 'B', STRAIGHT),
      (5, 6, 'R', STRAIGHT), (4, 6, 'R', (0.2, 0.15)), (1, 4, 'B', (-0.2, 0.15)), (4, 7, 'G', STRAIGHT)],
);

fn drawn_preset(name: &'static str, PresetDrawing(places, edges): PresetDrawing) -> Preset {
    let id = |point: u32| if places[point as usize - 1].1 == 0.0 { FIRST_FOOT + point } else { point };
    let colour = |letter: char| "GBR".find(letter).unwrap_or(0) as u8;
    let link = |&(from, to, letter, bend): &(u32, u32, char, (f64, f64))| Link {
        ends: [from, to].map(id),
        bend: bend.into(),
        colour: colour(letter),
        ..Link::default()
    };
    let diagram = Diagram {
        points: (1..).zip(places).map(|(point, &place)| (id(point), place.into())).collect(),
        links: edges.iter().map(link).collect(),
    };
    let text = format!("hackenbush {}", joined(diagram.links.iter().map(|link| edge_of(link, &diagram)), " "));
    Preset {
        name,
        text,
        state: PartState::of(Layout {
            points: Arc::new(diagram.points),
            links: Arc::new(diagram.links),
            ..Layout::default()
        }),
    }
}

pub fn all() -> Vec<Preset> {
    let forests = [("Orchard", ORCHARD), ("Oak", OAK), ("Bamboo", BAMBOO), ("Fir", FIR)]
        .map(|(name, twigs)| forest_preset(name, twigs));
    let drawings =
        [("House", HOUSE), ("Dog", DOG), ("Bridge", BRIDGE), ("Flowers", FLOWERS), ("Sailing boat", SAILING_BOAT)]
            .map(|(name, drawing)| drawn_preset(name, drawing));
    let typed = [("Three eighths", "hackenbush BRRB"), ("Bare ground", "hackenbush none")]
        .map(|(name, text)| Preset::new(name, text));
    forests.into_iter().chain(drawings).chain(typed).collect()
}
