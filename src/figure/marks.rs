//! The marks that mean the same in every game and every export.

use super::{Figure, Group, Ink, Item, Motion, Point, Stamp, TextStyle, square};

const UNKNOWN: &str = "unknown";
/// The width of a cell that its digits leave free.
const BESIDE_DIGITS: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The outcome is not known, or is hidden from the class.
    Unknown,
    Green,
    /// A position that the latest step of the colouring made green.
    NewGreen,
    /// A red position, or on a move, one that leaves red and so does not win.
    Red,
    Draw,
    /// The move that threw a win away.
    Blunder,
    /// A move to a green position.
    Winning,
    /// Who wins where the sides differ, whoever starts.
    Class(Class),
    /// A Grundy value, on a scale that ends at `largest`.
    Value {
        value: u64,
        largest: u64,
    },
}

/// The four outcome classes. Their marks differ in shape from each other, and from the green disc and the red tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Left,
    Right,
    /// Whoever starts loses.
    Zero,
    /// Whoever starts wins.
    Fuzzy,
}

impl Class {
    pub fn ink(self) -> Ink {
        [Ink::Blue, Ink::Crimson, Ink::Text, Ink::Bark][self as usize]
    }
}

/// How a position's colour differs from that in the game it is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It is green here, and not there.
    Gained,
    Lost,
    /// It is red in one and a draw in the other.
    Other,
}

impl Mark {
    /// How the mark is animated when it appears.
    pub fn entrance(self) -> Motion {
        if self == Self::NewGreen { Motion::Grow } else { Motion::Appear }
    }

    /// The least cell that has room for all the digits of a value. Other marks need none.
    pub fn room_for_digits(self) -> f64 {
        match self {
            Self::Value { value, .. } => (TextStyle::LEAST * width_in_ems(value) + BESIDE_DIGITS).ceil(),
            _ => 0.0,
        }
    }

    /// From this size on, a value is printed on its tile.
    pub const NUMBERED_FROM: f64 = 20.0;
}

impl Figure {
    /// A mark filling a cell of this size.
    pub fn mark(&mut self, centre: Point, cell: f64, mark: Mark) {
        self.mark_with(centre, cell, mark, |ink| ink);
    }

    /// Draws a mark in the light theme's colours, for a background that is the same in every theme.
    pub fn light_mark(&mut self, centre: Point, cell: f64, mark: Mark) {
        self.mark_with(centre, cell, mark, Ink::as_in_light);
    }

    fn mark_with(&mut self, centre: Point, cell: f64, mark: Mark, ink: fn(Ink) -> Ink) {
        let tile = square(centre, cell - (cell * 0.1).min(2.0));
        let rounding = (cell * 0.14).min(6.0);
        match mark {
            Mark::Unknown => self.stamp(UNKNOWN, centre, cell, |figure| {
                figure.disc(centre, (cell * 0.08).clamp(1.5, 4.0), ink(Ink::Unknown))
            }),
            Mark::Green => self.disc(centre, cell * 0.41, ink(Ink::Green)),
            Mark::NewGreen => {
                self.disc(centre, cell * 0.5, ink(Ink::GreenTint));
                self.outline(
                    ring(centre, cell * 0.5),
                    ink(Ink::Green).stroke((cell * 0.07).max(1.2)).dashed(cell * 0.157),
                );
                self.disc(centre, cell * 0.33, ink(Ink::Green));
            }
            Mark::Blunder => {
                self.disc(centre, cell * 0.55, Ink::BlunderTint.edged(Ink::Blunder, 1.5));
                self.warning(centre - (0.0, cell * 0.05), cell * 0.66);
            }
            Mark::Class(class) => {
                let mut pen = self.pen(centre, cell);
                match class {
                    Class::Left => pen.polygon(&[(-0.46, 0.0), (0.3, -0.42), (0.3, 0.42)], ink(Ink::Blue)),
                    Class::Right => pen.polygon(&[(0.46, 0.0), (-0.3, 0.42), (-0.3, -0.42)], ink(Ink::Crimson)),
                    Class::Zero => pen.disc((0.0, 0.0), 0.3, ink(Ink::Board).edged(ink(Ink::Text), 0.14)),
                    Class::Fuzzy => {
                        pen.polygon(&[(-0.44, 0.0), (0.0, -0.44), (0.44, 0.0), (0.0, 0.44)], ink(Ink::Bark))
                    }
                };
            }
            Mark::Red => self.rect(tile, rounding, ink(Ink::RedTile)),
            Mark::Draw => {
                let hexagon = [(-0.48, 0.0), (-0.24, -0.42), (0.24, -0.42), (0.48, 0.0), (0.24, 0.42), (-0.24, 0.42)];
                self.pen(centre, cell).polygon(&hexagon, ink(Ink::DrawTile).edged(ink(Ink::Draw), 0.06));
            }
            Mark::Winning => self.pen(centre, cell).stamp("winning move", |pen| {
                pen.disc((0.0, 0.0), 0.57, ink(Ink::Board))
                    .disc((0.0, 0.0), 0.5, ink(Ink::Green).stroke(0.05))
                    .disc((0.0, 0.0), 0.41, ink(Ink::Green))
                    .line(&[(-0.19, 0.01), (-0.05, 0.15), (0.2, -0.14)], 0.1, ink(Ink::Board));
            }),
            Mark::Value { value, largest } => {
                let fill = if value == 0 { Ink::Green } else { Ink::of_value(value, largest) };
                if value == 0 {
                    self.disc(centre, cell * 0.43, ink(fill));
                } else {
                    self.rect(tile, rounding, ink(fill));
                }
                self.number_on_tile(centre, cell, value, ink(fill.lettering()));
            }
        }
    }

    /// Prints a value on its tile, where it fits.
    pub fn number_on_tile(&mut self, centre: Point, cell: f64, value: u64, ink: Ink) {
        let size =
            (cell * 0.45).clamp(TextStyle::LEAST, 24.0).min((cell - BESIDE_DIGITS) / width_in_ems(value)).floor();
        if cell >= Mark::NUMBERED_FROM && size >= TextStyle::LEAST {
            self.text(centre, value.to_string(), TextStyle::new(size, ink).centred());
        }
    }

    /// The token, standing on the middle of its cell.
    pub fn pawn(&mut self, centre: Point, cell: f64) {
        self.pen(centre, cell).stamp("token", |pen| {
            for style in [Ink::Board.edged(Ink::Board, 0.16), Ink::Indigo.into()] {
                pen.disc((0.0, -0.46), 0.2, style)
                    .rect((-0.2, -0.3), (0.2, -0.19), 0.05, style)
                    .polygon(&[(-0.1, -0.22), (0.1, -0.22), (0.2, 0.2), (-0.2, 0.2)], style)
                    .rect((-0.32, 0.15), (0.32, 0.35), 0.09, style);
            }
        });
    }

    /// Puts an empty box, to be coloured by hand, in the place of each unknown mark.
    pub fn open_blanks(&mut self) {
        for item in &mut self.items {
            match item {
                Item::Group(Group { stamp: Some(Stamp { name: UNKNOWN, centre, size }), .. }) => {
                    let side = (*size * 0.84).min(36.0);
                    *item = Item::Rect { rect: square(*centre, side), radius: side * 0.14, style: Ink::Blank.into() };
                }
                Item::Group(group) => group.figure.open_blanks(),
                Item::Tiles(tiles) if tiles.is_drawn_as_shapes() => {
                    for ink in tiles.inks.iter_mut().flatten().filter(|ink| **ink == Ink::Unknown) {
                        *ink = Ink::Blank;
                    }
                }
                _ => {}
            }
        }
    }

    /// Draws a colour that the user guessed: the mark's outline with a question mark in it.
    pub fn guess(&mut self, centre: Point, cell: f64, green: bool) {
        let ink = if green { Ink::Green } else { Ink::Red };
        self.rect(
            square(centre, cell * 0.8),
            cell * if green { 0.4 } else { 0.08 },
            Ink::Card.edged(ink, (cell * 0.09).max(1.5)),
        );
        if cell >= 16.0 {
            self.text(centre, "?", TextStyle::new((cell * 0.5).max(TextStyle::LEAST).floor(), ink).bold().centred());
        }
    }

    /// A cross on the corner of a cell.
    pub fn wrong_guess(&mut self, centre: Point, cell: f64) {
        self.pen(centre + (cell * 0.3, cell * -0.3), (cell * 0.6).clamp(11.0, 22.0))
            .rect((-0.5, -0.5), (0.5, 0.5), 0.15, Ink::Blunder.edged(Ink::Board, 0.1))
            .line(&[(-0.2, -0.2), (0.2, 0.2)], 0.13, Ink::Board)
            .line(&[(0.2, -0.2), (-0.2, 0.2)], 0.13, Ink::Board);
    }

    /// Draws a change of colour, as large as the disc of a cell of this size.
    pub fn change(&mut self, centre: Point, cell: f64, change: Change) {
        let mut pen = self.pen(centre, cell);
        match change {
            Change::Gained => pen.stamp("gained green", |pen| {
                pen.disc((0.0, 0.0), 0.53, Ink::Highlight.edged(Ink::Green, 0.04)).disc((0.0, 0.0), 0.37, Ink::Green);
                if cell >= 11.0 {
                    pen.line(&[(-0.18, 0.0), (0.18, 0.0)], 0.09, Ink::Board).line(
                        &[(0.0, -0.18), (0.0, 0.18)],
                        0.09,
                        Ink::Board,
                    );
                }
            }),
            Change::Lost => pen.stamp("lost green", |pen| {
                pen.disc((0.0, 0.0), 0.35, Ink::Board.edged(Ink::Green, (3.5 / cell).min(0.13)));
            }),
            Change::Other => {
                pen.polygon(&[(0.0, -0.5), (0.5, 0.0), (0.0, 0.5), (-0.5, 0.0)], Ink::Text.edged(Ink::Board, 0.12));
            }
        }
    }

    /// [`Self::change`] on the corner of a cell, where it leaves the cell's own mark in sight.
    pub fn change_on_corner(&mut self, cell: super::Rect, change: Change) {
        let size = (cell.size().min_side() * 0.55).clamp(8.0, 20.0);
        let inset = (size * 0.4).min(cell.size().min_side() / 2.0);
        self.change(Point::new(cell.x1 - inset, cell.y0 + inset), size, change);
    }

    /// The sign of a move that threw a win away.
    pub fn warning(&mut self, centre: Point, size: f64) {
        self.pen(centre, size)
            .polygon(&[(0.0, -0.5), (0.55, 0.45), (-0.55, 0.45)], Ink::Blunder)
            .line(&[(0.0, -0.15), (0.0, 0.1)], 0.12, Ink::BlunderTint)
            .disc((0.0, 0.29), 0.07, Ink::BlunderTint);
    }

    /// The program's emblem: one green position among red ones.
    pub fn emblem(&mut self, centre: Point, size: f64) {
        let mut pen = self.pen(centre, size);
        pen.disc((-0.27, -0.27), 0.235, Ink::Green);
        for (x, y) in [(0.04, -0.5), (-0.5, 0.04), (0.04, 0.04)] {
            pen.rect((x, y), (x + 0.46, y + 0.46), 0.1, Ink::RedTile);
        }
    }
}

fn width_in_ems(value: u64) -> f64 {
    0.637 * f64::from(value.checked_ilog10().unwrap_or(0) + 1)
}

fn ring(centre: Point, radius: f64) -> Vec<Point> {
    (0..40)
        .map(|step| centre + super::Vec2::from_angle(f64::from(step) * std::f64::consts::TAU / 40.0) * radius)
        .collect()
}
