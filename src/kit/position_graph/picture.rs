//! The nodes and arrows of a laid-out graph.

use super::GraphLayout;
use super::layout::MOST_CURVED;
use crate::figure::{Figure, Ink, Mark, Point, Rect, Size, TextStyle, Vec2, curve};
use crate::kit::VisibleLabel;
use crate::kit::explanation::{mark_of, reason};
use crate::solver::Outcome;
use crate::text::{counted, joined};

/// A node smaller than this is drawn as a plain mark, without a card.
pub const LEAST_PLATE: f64 = 15.0;

/// Where the nodes stand in the figure.
pub struct NodePositions {
    pub centres: Vec<Point>,
    node: Size,
    pub pitch: Vec2,
}

impl NodePositions {
    /// `window` is the part of the unit square that fills the frame.
    pub fn new(layout: &GraphLayout, frame: Rect, window: Rect) -> Self {
        let fitted = Vec2::new(
            (frame.width() / layout.columns as f64).min(190.0),
            (frame.height() / (layout.rows + usize::from(!layout.whole)) as f64).min(150.0),
        );
        let pitch = fitted / window.width();
        let middle = frame.origin()
            + Vec2::new((0.5 - window.x0) * frame.width(), (0.5 - window.y0) * frame.height()) / window.width();
        let centre =
            |place: &Point| middle + ((place.x - (layout.columns - 1) as f64 / 2.0) * pitch.x, place.y * pitch.y);
        let width = (pitch.x * 0.62).min(pitch.y * 1.6).min(104.0);
        Self {
            centres: layout.places.iter().map(centre).collect(),
            node: Size::new(width, (width * 0.8).min(pitch.y * 0.66)),
            pitch,
        }
    }

    pub fn plate(&self, node: usize) -> Rect {
        Rect::from_center_size(self.centres[node], self.node)
    }

    /// The path of an arrow from the rim of one node to that of another, bowing by `bow` rows.
    fn arrow(&self, from: usize, to: usize, bow: f64) -> Vec<Point> {
        let (a, b) = (self.centres[from], self.centres[to]);
        if from == to {
            let top = a - (0.0, self.node.height / 2.0 + 2.0);
            return curve(top - (7.0, 0.0), top - (0.0, 34.0), top + (7.0, 0.0));
        }
        let bow = if a.x == b.x {
            Vec2::new(self.pitch.x * 0.8 * (b.y - a.y).signum(), 0.0)
        } else {
            Vec2::new(0.0, 2.0 * bow * self.pitch.y)
        };
        let path = kurbo::QuadBez::new(a, a.midpoint(b) + bow, b);
        let clear_of = |node: usize, mut times: Box<dyn Iterator<Item = i32>>| {
            let plate = self.plate(node).inflate(2.0, 2.0);
            times
                .find(|&time| !plate.contains(kurbo::ParamCurve::eval(&path, f64::from(time) / 100.0)))
                .map_or(0.5, |time| f64::from(time) / 100.0)
        };
        let part = kurbo::ParamCurve::subsegment(
            &path,
            clear_of(from, Box::new(0..100))..clear_of(to, Box::new((0..100).rev())),
        );
        if bow == Vec2::ZERO { vec![part.p0, part.p2] } else { curve(part.p0, part.p1, part.p2) }
    }
}

/// Draws a band behind the columns that hold the positions found after the same number of moves.
pub fn draw_bands(figure: &mut Figure, layout: &GraphLayout, placed: &NodePositions, area: Rect) {
    let x = |column: usize| placed.centres[0].x + (column as f64 - 0.5) * placed.pitch.x;
    for (moves, columns) in layout.bands.iter().enumerate().skip(1) {
        let (band, name) = (
            Rect::new(x(columns.start) + 2.0, area.y0, x(columns.end) - 2.0, area.y1),
            format!("after {}", counted(moves as u64, "move", "moves")),
        );
        figure.rect(band, 10.0, Ink::Panel.edged(Ink::Line, 1.0));
        figure.text(
            (band.center().x, band.y0 + 9.0),
            TextStyle::quiet().elide(&name, band.width()),
            TextStyle::quiet().centred(),
        );
    }
}

/// Draws all arrows, and stresses those from the node pointed at, asked about, or on the board.
pub fn draw_arrows(
    figure: &mut Figure,
    layout: &GraphLayout,
    placed: &NodePositions,
    labels: &[Option<VisibleLabel>],
    [pointed, asked, current]: [Option<usize>; 3],
) {
    let arrows = || {
        layout
            .graph
            .arrows()
            .enumerate()
            .map(|(index, (from, to))| (from, to, layout.bows.get(index).copied().unwrap_or(0.0)))
    };
    let are_straight = layout.graph.arrows > MOST_CURVED;
    let room = if layout.whole { 60.0 } else { 4.0 } / layout.graph.arrows as f64;
    figure.faded((room.sqrt() * (placed.pitch.x / 60.0).clamp(1.0, 2.0)).clamp(0.16, 1.0), |figure| {
        for (from, to, bow) in arrows() {
            if are_straight {
                figure.line([placed.centres[from], placed.centres[to]], Ink::Unknown.stroke(1.0));
            } else {
                figure.arrow(placed.arrow(from, to, bow), Ink::Unknown.stroke(1.1));
            }
        }
    });
    let emphasis = |(from, to, bow): (usize, usize, f64)| {
        let explained = labels[from].filter(|label| {
            label.is_fresh() || asked == Some(from) || current == Some(from) && !label.outcome.is_green()
        });
        let ink = explained
            .and_then(|from| reason(from, labels[to]))
            .or((pointed.or(current.filter(|&current| current > 0 && !layout.whole)) == Some(from))
                .then_some(Ink::Indigo))?;
        Some((from, to, bow, ink))
    };
    for (from, to, bow, ink) in arrows().filter_map(emphasis).take(MOST_CURVED) {
        figure.arrow(placed.arrow(from, to, bow), ink.stroke(if placed.node.width < LEAST_PLATE { 1.2 } else { 2.0 }));
    }
}

/// A position's card: round and green, square and red, or plain, with its label on the corner.
pub fn draw_node(
    figure: &mut Figure,
    plate: Rect,
    label: Option<VisibleLabel>,
    largest: u64,
    draw_thumbnail: impl FnOnce(&mut Figure, Rect),
) {
    let side = plate.size().min_side();
    if side < LEAST_PLATE {
        match label {
            None => figure.disc(plate.center(), side * 0.42, Ink::Card.edged(Ink::Unknown, 1.2)),
            _ => figure.mark(plate.center(), side * 1.15, mark_of(label, largest)),
        }
        return;
    }
    match label.map(|label| label.outcome) {
        None => figure.rect(plate, 7.0, Ink::Card.edged(Ink::Unknown, 1.2)),
        Some(Outcome::Previous) => figure.rect(plate, side * 0.4, Ink::GreenTint.edged(Ink::Green, 2.5)),
        Some(Outcome::Next) => figure.rect(plate, 3.0, Ink::Card.edged(Ink::Value(128), 2.5)),
        Some(_) => figure.rect(plate, 7.0, Ink::DrawTile.edged(Ink::Draw, 1.5)),
    }
    draw_thumbnail(figure, plate.inset(-(side * 0.14).max(2.5)));
    if let Some(label) = label
        && side >= 26.0
    {
        let (corner, size) = (Point::new(plate.x1 - 1.0, plate.y0 + 1.0), Mark::NUMBERED_FROM);
        figure.mark(corner, size, mark_of(Some(VisibleLabel { age: None, ..label }), largest));
        if label.value.is_none() {
            let ink = if label.outcome.is_green() { Ink::Board } else { Ink::Text };
            figure.text(corner, label.outcome.to_string(), TextStyle::new(TextStyle::LEAST, ink).bold().centred());
        }
    }
}

pub fn draw_mex(
    figure: &mut Figure,
    plate: Rect,
    options: &[usize],
    labels: &[Option<VisibleLabel>],
    pitch: Vec2,
    area: Rect,
) {
    let values: std::collections::BTreeSet<u64> =
        options.iter().filter_map(|&option| Some(labels[option]?.value?.0)).collect();
    let (text, style) =
        (format!("mex{{{}}}", joined(values, ",")), TextStyle::new(TextStyle::LEAST, Ink::Indigo).bold().centred());
    let half = style.width(&text) / 2.0 + 4.0;
    if pitch.y >= plate.height() + 18.0 && 2.0 * half < area.width() {
        let centre = Point::new(plate.center().x.clamp(area.x0 + half, area.x1 - half), plate.y1 + 12.0);
        figure.rect(Rect::from_center_size(centre, (2.0 * half, 17.0)), 5.0, Ink::IndigoTint);
        figure.text(centre, text, style);
    }
}
