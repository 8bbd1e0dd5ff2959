//! What the cells and the pieces of each game look like.

use super::geometry::Geometry;
use crate::engines::pictures::Changes;
use crate::figure::{Figure, Id, Ink, Motion, Pen, Point, Rect, TextStyle};
use crate::games::boards::rules::BoardGame;
use crate::games::boards::solving::OnGrid;
use crate::games::boards::text::slide;
use crate::kit::art;
use crate::language::pictures::{Grid, HOLE};
use crate::solver::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Dominoes,
    Amphibians,
    Stones,
    Paint,
    Turtles,
    Coins,
    Crosses,
    Queens,
    Letters,
}

pub fn ink_of(owner: Option<Side>) -> Ink {
    owner.map_or(Ink::Bark, |side| [Ink::Blue, Ink::Crimson][side as usize])
}

impl BoardGame {
    /// The side that a piece belongs to: the only one whose moves put it down.
    fn owner_of(&self, piece: u8) -> Option<Side> {
        let mut putting =
            self.pictures().moves.iter().filter(|rule| rule.pattern.changes().any(|(_, after)| after == piece));
        let owner = match (piece, self.look()) {
            (b'L' | b'R', Look::Queens | Look::Stones) => Side::BOTH[usize::from(piece == b'R')],
            _ => putting.next()?.owner.filter(|&first| putting.all(|rule| rule.owner == Some(first)))?,
        };
        Some(self.side_in_rules(owner))
    }

    /// Draws a piece to fill a cell. Right's pieces differ from Left's in more than colour, for print.
    pub(super) fn draw_piece(&self, piece: u8, centre: Point, cell: f64, figure: &mut Figure) {
        let owner = self.owner_of(piece);
        let (ink, pen) = (ink_of(owner), &mut figure.pen(centre, cell));
        match (self.look(), piece) {
            (Look::Dominoes, b'L' | b'R' | b'X') => {
                _ = pen.rect((-0.43, -0.43), (0.43, 0.43), 0.12, ink).disc((0.0, 0.0), 0.08, Ink::Board)
            }
            (Look::Amphibians, b'T' | b'F') => amphibian(pen, if piece == b'T' { 1.0 } else { -1.0 }, ink),
            (Look::Stones, b'L' | b'R') => stone(pen, owner),
            (Look::Paint, b'L' | b'R') => paint(pen, owner),
            (Look::Turtles, b'H' | b'T') => turtle(pen, piece == b'H'),
            (Look::Coins, b'C') => art::penny(&mut figure.pen(centre, cell * 0.92)),
            (Look::Crosses, b'X') => {
                _ = pen.line(&[(-0.28, -0.28), (0.28, 0.28)], 0.11, ink).line(
                    &[(-0.28, 0.28), (0.28, -0.28)],
                    0.11,
                    ink,
                )
            }
            (Look::Crosses, b'O') => _ = pen.disc((0.0, 0.0), 0.29, ink.stroke(0.11)),
            (Look::Queens, b'L' | b'R') => queen(pen, owner),
            _ => {
                pen.disc((0.0, 0.0), 0.39, ink);
                if cell >= 18.0 {
                    figure.text(
                        centre,
                        (piece as char).to_string(),
                        TextStyle::new((cell * 0.45).max(TextStyle::LEAST).floor(), Ink::Board).bold().centred(),
                    );
                }
            }
        }
    }

    pub(super) fn draw_cells(&self, grid: &Grid, geometry: &Geometry, figure: &mut Figure) {
        let is_chequered = matches!(self.look(), Look::Queens | Look::Letters | Look::Stones) && grid.height() > 1;
        for (cell, &piece) in grid.cells().iter().enumerate() {
            let ([row, column], rect) = (grid.place_of(cell), geometry.rect(cell));
            let fill = if is_chequered && (row + column) % 2 == 0 { Ink::Card } else { Ink::Table };
            if piece != HOLE || self.look() == Look::Queens {
                figure.rect(rect, 0.0, fill.edged(Ink::Leaf, (geometry.cell * 0.03).clamp(0.5, 1.5)));
            }
            if piece == HOLE && self.look() == Look::Queens {
                burn(&mut figure.pen(rect.center(), geometry.cell));
            }
        }
    }

    /// Draws the pieces. `history` is each move played, with the board before it: it tells which cells are one domino,
    /// and which piece has slid where. Pieces are animated if `part` is given.
    pub(super) fn draw_pieces(
        &self,
        grid: &Grid,
        history: &[(&Grid, &Changes)],
        geometry: &Geometry,
        part: Option<usize>,
        figure: &mut Figure,
    ) {
        let mut origins: Vec<usize> = (0..grid.cells().len()).collect();
        for [from, to] in history.iter().filter_map(|(before, changes)| slide(before, changes)) {
            origins.swap(from, to);
        }
        let partners = self.dominoes(grid, history, geometry);
        for (cell, &piece) in grid.cells().iter().enumerate().filter(|(_, piece)| piece.is_ascii_uppercase()) {
            let (centre, partner) = (geometry.centre(cell), partners[cell]);
            let draw = |figure: &mut Figure| match partner {
                Some(other) if other < cell => {}
                Some(other) => domino(figure, [cell, other].map(|cell| geometry.rect(cell)), self.owner_of(piece)),
                None => self.draw_piece(piece, centre, geometry.cell, figure),
            };
            match part {
                Some(part) => figure.actor(Id::of((part, origins[cell], piece)), Motion::Slide, centre, draw),
                None => draw(figure),
            }
        }
    }

    /// The other half of each domino. Those that were there from the start are paired from the top left.
    fn dominoes(&self, grid: &Grid, history: &[(&Grid, &Changes)], geometry: &Geometry) -> Vec<Option<usize>> {
        let (cells, mut partners) = (grid.cells(), vec![None; grid.cells().len()]);
        let played = history.iter().filter_map(|(_, changes)| {
            if let [(one, _), (other, _)] = changes[..] { Some([one, other].map(usize::from)) } else { None }
        });
        let guessed = (0..cells.len()).flat_map(|cell| {
            let (flat, upright) =
                ((cells[cell] != b'L').then_some(cell + 1), (cells[cell] != b'R').then_some(cell + grid.width()));
            flat.into_iter().chain(upright).map(move |other| [cell, other])
        });
        for [one, other] in played.chain(guessed).take_while(|_| self.look() == Look::Dominoes) {
            let is_free = |cell: usize| partners.get(cell) == Some(&None) && cells[cell] == cells[one];
            if is_free(one) && is_free(other) && geometry.are_adjacent(one, other) {
                (partners[one], partners[other]) = (Some(other), Some(one));
            }
        }
        partners
    }
}

fn domino(figure: &mut Figure, halves: [Rect; 2], owner: Option<Side>) {
    let (cell, whole) = (halves[0].width(), halves[0].union(halves[1]));
    let across = (halves[1].center() - halves[0].center()).turn_90() * 0.3;
    figure.rect(whole.inset(-0.07 * cell), cell * 0.14, ink_of(owner));
    figure.line([whole.center() - across, whole.center() + across], Ink::Board.stroke(cell * 0.025));
    halves.iter().for_each(|half| figure.disc(half.center(), cell * 0.08, Ink::Board));
}

fn stone(pen: &mut Pen, owner: Option<Side>) {
    pen.disc((0.0, 0.0), 0.35, ink_of(owner));
    match owner {
        Some(Side::Right) => pen.disc((0.0, 0.0), 0.2, Ink::Board.stroke(0.04)),
        _ => pen.arc((0.0, 0.0), 0.25, (0.55, 0.72), 0.04, Ink::Board),
    };
}

fn paint(pen: &mut Pen, owner: Option<Side>) {
    pen.rect((-0.45, -0.45), (0.45, 0.45), 0.1, ink_of(owner));
    if owner == Some(Side::Right) {
        pen.disc((0.0, 0.0), 0.2, Ink::Board.stroke(0.04));
    }
}

/// A toad or a frog from the side, facing right if `facing` is 1 and left if it is -1.
fn amphibian(pen: &mut Pen, facing: f64, ink: Ink) {
    let at = |x: f64, y: f64| (x * facing, y);
    pen.oval(at(-0.05, 0.08), (0.32, 0.21), -0.45 * facing, ink)
        .oval(at(0.2, -0.1), (0.2, 0.14), -0.1 * facing, ink)
        .oval(at(-0.2, 0.19), (0.19, 0.13), 0.3 * facing, ink.edged(Ink::Table, 0.02))
        .line(&[at(-0.3, 0.33), at(-0.02, 0.33)], 0.06, ink)
        .line(&[at(0.12, 0.08), at(0.16, 0.33), at(0.29, 0.33)], 0.06, ink)
        .disc(at(0.16, -0.24), 0.085, Ink::WHITE.edged(ink, 0.03))
        .disc(at(0.18, -0.24), 0.035, Ink::paint(0x23202B))
        .line(&[at(0.39, -0.09), at(0.27, -0.04), at(0.17, -0.06)], 0.02, Ink::Board);
    if facing > 0.0 {
        for wart in [(-0.14, -0.03), (-0.03, -0.07), (-0.02, 0.04)] {
            pen.disc(wart, 0.022, Ink::Board);
        }
    }
}

/// A turtle from the side, on its feet or on its back.
fn turtle(pen: &mut Pen, is_upright: bool) {
    let (up, skin) = (if is_upright { 1.0 } else { -1.0 }, Ink::paint(0xC9A25E));
    let shell = if is_upright { Ink::paint(0x7A5230) } else { Ink::paint(0xB9AC98) };
    let at = |x: f64, y: f64| (x, y * up + if is_upright { 0.04 } else { 0.08 });
    let dome: Vec<_> = (0..=12)
        .map(|step| (f64::from(step) * std::f64::consts::PI / 12.0).sin_cos())
        .map(|(sin, cos)| at(0.3 * cos - 0.05, 0.1 - 0.34 * sin))
        .collect();
    pen.line(&[at(-0.2, 0.1), at(-0.23, 0.24)], 0.11, skin)
        .line(&[at(0.1, 0.1), at(0.13, 0.24)], 0.11, skin)
        .oval(at(0.32, 0.02), (0.12, 0.085), -0.3 * up, skin)
        .disc(at(0.36, -0.01), 0.02, Ink::paint(0x23202B))
        .polygon(&dome, shell)
        .line(&[at(-0.22, 0.08), at(-0.14, -0.08), at(0.04, -0.08), at(0.12, 0.08)], 0.025, skin)
        .line(&[at(-0.37, 0.11), at(0.27, 0.11)], 0.05, skin);
}

fn queen(pen: &mut Pen, owner: Option<Side>) {
    let ink = ink_of(owner);
    for (tip, foot) in [((-0.32, -0.18), -0.14), ((-0.12, -0.29), -0.06), ((0.12, -0.29), 0.06), ((0.32, -0.18), 0.14)]
    {
        pen.polygon(&[tip, (foot + 0.09, 0.18), (foot - 0.09, 0.18)], ink).disc(tip, 0.055, ink);
    }
    pen.polygon(&[(-0.24, 0.04), (0.24, 0.04), (0.22, 0.2), (-0.22, 0.2)], ink).rect(
        (-0.26, 0.23),
        (0.26, 0.33),
        0.04,
        ink,
    );
    if owner == Some(Side::Right) {
        pen.disc((0.0, 0.1), 0.055, Ink::Board);
    }
}

pub fn burn(pen: &mut Pen) {
    pen.rect((-0.44, -0.44), (0.44, 0.44), 0.1, Ink::Unknown)
        .line(&[(-0.16, -0.16), (0.16, 0.16)], 0.06, Ink::Board)
        .line(&[(-0.16, 0.16), (0.16, -0.16)], 0.06, Ink::Board);
}
