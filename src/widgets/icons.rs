//! The icons on the window's buttons, each drawn within a unit square about the origin.

use crate::figure::{Ink, Pen};

pub type Icon = fn(&mut Pen, Ink);

fn turn_back(pen: &mut Pen, ink: Ink, side: f64) {
    let bend = if side > 0.0 { (-0.25, 0.25) } else { (0.25, 0.75) };
    pen.arc((0.12 * side, 0.12), 0.29, bend, 0.1, ink)
        .line(&[(0.12 * side, -0.17), (-0.4 * side, -0.17)], 0.1, ink)
        .line(&[(0.12 * side, 0.41), (-0.12 * side, 0.41)], 0.1, ink)
        .line(&[(-0.18 * side, -0.42), (-0.42 * side, -0.17), (-0.18 * side, 0.08)], 0.1, ink);
}

pub fn undo(pen: &mut Pen, ink: Ink) {
    turn_back(pen, ink, 1.0);
}

pub fn redo(pen: &mut Pen, ink: Ink) {
    turn_back(pen, ink, -1.0);
}

pub fn minus(pen: &mut Pen, ink: Ink) {
    pen.line(&[(-0.28, 0.0), (0.28, 0.0)], 0.09, ink);
}

pub fn plus(pen: &mut Pen, ink: Ink) {
    minus(pen, ink);
    pen.line(&[(0.0, -0.28), (0.0, 0.28)], 0.09, ink);
}

pub fn sum(pen: &mut Pen, ink: Ink) {
    plus(pen, ink);
    pen.disc((0.0, 0.0), 0.46, ink.stroke(0.08));
}

pub fn fit(pen: &mut Pen, ink: Ink) {
    for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        pen.line(&[(0.12 * x, 0.3 * y), (0.3 * x, 0.3 * y), (0.3 * x, 0.12 * y)], 0.08, ink);
    }
}

pub fn help(pen: &mut Pen, ink: Ink) {
    pen.disc((0.0, 0.0), 0.44, ink.stroke(0.08)).arc((0.0, -0.1), 0.13, (0.5, 1.22), 0.08, ink).disc(
        (0.0, 0.23),
        0.055,
        ink,
    );
    pen.line(&[(0.0, 0.03), (0.0, 0.08)], 0.08, ink);
}

fn chevron(pen: &mut Pen, ink: Ink, (x, y): (f64, f64)) {
    pen.line(
        &[(-0.14 * x - 0.3 * y, -0.14 * y - 0.3 * x), (0.16 * x, 0.16 * y), (-0.14 * x + 0.3 * y, -0.14 * y + 0.3 * x)],
        0.11,
        ink,
    );
}

pub fn next(pen: &mut Pen, ink: Ink) {
    chevron(pen, ink, (1.0, 0.0));
}

pub fn previous(pen: &mut Pen, ink: Ink) {
    chevron(pen, ink, (-1.0, 0.0));
}

pub fn up(pen: &mut Pen, ink: Ink) {
    chevron(pen, ink, (0.0, -1.0));
}

pub fn down(pen: &mut Pen, ink: Ink) {
    chevron(pen, ink, (0.0, 1.0));
}

pub fn delete(pen: &mut Pen, ink: Ink) {
    pen.line(&[(-0.25, -0.25), (0.25, 0.25)], 0.1, ink).line(&[(0.25, -0.25), (-0.25, 0.25)], 0.1, ink);
}

pub fn screen(pen: &mut Pen, ink: Ink) {
    pen.rect((-0.42, -0.36), (0.42, 0.2), 0.08, ink.stroke(0.08)).line(&[(0.0, 0.2), (0.0, 0.4)], 0.08, ink).line(
        &[(-0.2, 0.4), (0.2, 0.4)],
        0.08,
        ink,
    );
}

pub fn folder(pen: &mut Pen, ink: Ink) {
    pen.rect((-0.44, -0.2), (0.44, 0.36), 0.08, ink.stroke(0.08)).rect((-0.47, -0.38), (-0.02, -0.18), 0.08, ink);
}
