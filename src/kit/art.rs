//! Drawings of game pieces and small signs, each within a unit square about the origin.

use crate::figure::{Ink, Pen};

const DARK: Ink = Ink::paint(0x2A2230);

pub fn berry(pen: &mut Pen) {
    pen.stamp("berry", |pen| {
        pen.disc((0.0, 0.0), 0.44, Ink::paint(0x5A4FC4)).disc((-0.03, -0.04), 0.375, Ink::paint(0x8478EC)).arc(
            (-0.02, -0.03),
            0.27,
            (0.53, 0.66),
            0.07,
            Ink::paint(0xDAD5FF),
        );
        for (dx, dy) in [(0.0, -0.11), (0.105, -0.035), (0.065, 0.09), (-0.065, 0.09), (-0.105, -0.035)] {
            pen.line(&[(0.1, -0.06), (0.1 + dx, -0.06 + dy)], 0.05, Ink::paint(0x342C7C));
        }
    });
}

pub fn penny(pen: &mut Pen) {
    pen.stamp("penny", |pen| {
        let relief = Ink::paint(0x9A5726);
        pen.disc((0.0, 0.035), 0.44, Ink::paint(0x7E4520))
            .disc((0.0, -0.01), 0.44, Ink::paint(0xCB8548))
            .disc((0.0, -0.01), 0.34, Ink::paint(0xDDA068).edged(relief, 0.025))
            .arc((0.0, -0.01), 0.39, (0.55, 0.72), 0.04, Ink::paint(0xF6D2A8))
            .line(&[(-0.09, -0.11), (0.01, -0.19), (0.01, 0.16)], 0.07, relief)
            .line(&[(-0.1, 0.17), (0.12, 0.17)], 0.06, relief);
    });
}

pub fn kitten(pen: &mut Pen) {
    pen.stamp("kitten", |pen| {
        let (fur, pink) = (Ink::paint(0xA9ADBD), Ink::paint(0xE9B7C4));
        for side in [-1.0, 1.0] {
            pen.polygon(&[(side * 0.41, -0.02), (side * 0.39, -0.48), (side * 0.05, -0.24)], fur)
                .polygon(&[(side * 0.34, -0.14), (side * 0.335, -0.37), (side * 0.16, -0.24)], pink);
        }
        pen.oval((0.0, 0.07), (0.43, 0.36), 0.0, fur).oval((0.0, 0.23), (0.2, 0.15), 0.0, Ink::paint(0xF1F1F6));
        for side in [-1.0, 1.0] {
            pen.oval((side * 0.17, 0.02), (0.05, 0.07), 0.0, DARK)
                .line(&[(side * 0.22, 0.18), (side * 0.5, 0.13)], 0.025, Ink::Quiet)
                .line(&[(side * 0.22, 0.24), (side * 0.49, 0.29)], 0.025, Ink::Quiet)
                .line(&[(0.0, 0.21), (side * 0.03, 0.28), (side * 0.09, 0.28)], 0.025, DARK);
        }
        pen.polygon(&[(-0.06, 0.14), (0.06, 0.14), (0.0, 0.22)], Ink::paint(0xC96B86));
    });
}

pub fn puppy(pen: &mut Pen) {
    pen.stamp("puppy", |pen| {
        pen.oval((0.0, 0.0), (0.35, 0.4), 0.0, Ink::paint(0xDDAA6A))
            .oval((0.0, 0.37), (0.065, 0.1), 0.0, Ink::paint(0xE0879B))
            .oval((0.0, 0.19), (0.21, 0.17), 0.0, Ink::paint(0xFBEFD9))
            .oval((0.0, 0.12), (0.085, 0.06), 0.0, DARK);
        for side in [-1.0, 1.0] {
            pen.oval((side * 0.36, -0.06), (0.125, 0.28), side * -0.28, Ink::paint(0x85552F))
                .disc((side * 0.135, -0.08), 0.052, DARK)
                .line(&[(0.0, 0.16), (side * 0.02, 0.25), (side * 0.11, 0.25)], 0.025, DARK);
        }
    });
}

pub fn skull(pen: &mut Pen, background: Ink) {
    pen.stamp("skull", |pen| {
        let bone = Ink::paint(0xFFF7E8);
        pen.oval((0.0, -0.1), (0.42, 0.38), 0.0, bone).rect((-0.23, 0.1), (0.23, 0.48), 0.08, bone);
        pen.polygon(&[(0.0, 0.06), (0.06, 0.19), (-0.06, 0.19)], background);
        for side in [-1.0, 1.0] {
            pen.disc((side * 0.17, -0.07), 0.11, background).line(
                &[(side * 0.08, 0.33), (side * 0.08, 0.48)],
                0.04,
                background,
            );
        }
    });
}

/// Draws the sign that is clicked to add something.
pub fn plus(pen: &mut Pen, lit: bool) {
    sign(pen, lit, [(0.0, 0.18), (0.18, 0.0)]);
}

/// Draws the sign that is clicked to remove something.
pub fn cross(pen: &mut Pen, lit: bool) {
    sign(pen, lit, [(0.13, 0.13), (0.13, -0.13)]);
}

fn sign(pen: &mut Pen, lit: bool, arms: [(f64, f64); 2]) {
    let (fill, ink) = if lit { (Ink::Indigo, Ink::Board) } else { (Ink::IndigoTint, Ink::Indigo) };
    pen.disc((0.0, 0.0), 0.4, fill.edged(Ink::Indigo, 0.04));
    for (x, y) in arms {
        pen.line(&[(-x, -y), (x, y)], 0.08, ink);
    }
}

pub fn pin(pen: &mut Pen) {
    pen.stamp("pin", |pen| {
        let (ivory, rim) = (Ink::paint(0xFBF6EC), Ink::paint(0x6F6558));
        let neck = [(-0.05, -0.3), (0.05, -0.3), (0.075, -0.12), (-0.075, -0.12)];
        let shoulders = [(-0.07, -0.14), (0.07, -0.14), (0.152, 0.1), (-0.152, 0.1)];
        // The outline first, so that the fill covers it where the pieces meet.
        for style in [rim.edged(rim, 0.035), ivory.into()] {
            pen.oval((0.0, -0.37), (0.085, 0.105), 0.0, style).polygon(&neck, style).polygon(&shoulders, style);
            pen.oval((0.0, 0.17), (0.16, 0.24), 0.0, style);
            pen.polygon(&[(-0.145, 0.27), (0.145, 0.27), (0.09, 0.47), (-0.09, 0.47)], style);
        }
        for (y, half) in [(-0.23, 0.058), (-0.16, 0.068)] {
            pen.rect((-half, y - 0.018), (half, y + 0.018), 0.0, Ink::paint(0x5A4FC4));
        }
    });
}

pub fn mouse(pen: &mut Pen) {
    pen.stamp("mouse", |pen| {
        let (fur, pink) = (Ink::paint(0xB58F6B), Ink::paint(0xF0BFC0));
        for side in [-1.0, 1.0] {
            pen.disc((side * 0.28, -0.22), 0.22, fur).disc((side * 0.29, -0.23), 0.145, pink);
        }
        pen.oval((0.0, 0.04), (0.27, 0.24), 0.0, fur)
            .polygon(&[(-0.24, 0.15), (0.24, 0.15), (0.04, 0.43), (-0.04, 0.43)], fur);
        for side in [-1.0, 1.0] {
            pen.disc((side * 0.105, 0.08), 0.042, DARK)
                .line(&[(side * 0.08, 0.33), (side * 0.4, 0.25)], 0.022, Ink::Quiet)
                .line(&[(side * 0.08, 0.36), (side * 0.38, 0.42)], 0.022, Ink::Quiet);
        }
        pen.disc((0.0, 0.41), 0.06, Ink::paint(0xC96B86));
    });
}
