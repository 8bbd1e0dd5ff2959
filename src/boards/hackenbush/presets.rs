//! Forests to start from.

use crate::boards::{Drawing, Preset};
use crate::figure::Point;
use crate::words::joined;
use std::sync::Arc;

/// Point n + 1: the point it grows from, and where it stands.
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

fn planted(name: &'static str, twigs: &[Twig]) -> Preset {
    let numbered = || (1u32..).zip(twigs);
    let edges = joined(numbered().map(|(point, (from, ..))| format!("{from}-{point}")), " ");
    let points = numbered().map(|(point, &(_, x, y))| (point, Point::new(x, y))).collect();
    let feet = numbered().filter(|(_, twig)| twig.0 == 0).map(|(point, twig)| (point, twig.1 + 0.04)).collect();
    let drawing = Drawing { points: Arc::new(points), feet: Arc::new(feet), ..Drawing::default() };
    Preset { name, text: format!("hackenbush {edges}"), drawing }
}

pub fn all() -> Vec<Preset> {
    let forests = [("Orchard", ORCHARD), ("Oak", OAK), ("Bamboo", BAMBOO), ("Fir", FIR)];
    forests
        .into_iter()
        .map(|(name, twigs)| planted(name, twigs))
        .chain([Preset::new("Bare ground", "hackenbush none")])
        .collect()
}
