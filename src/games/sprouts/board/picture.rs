//! Draws a paper: tinted lands, smooth lines, and spots that show their lives.

use super::arms;
use super::drafting::Settling;
use super::paper::{PAPER_BOUNDS, Paper};
use super::prepared::PreparedPaper;
use crate::figure::{Figure, Ink, Item, Point, Rect, Stroke, TextStyle, Vec2};
use itertools::Itertools;
use kurbo::TranslateScale;

/// The tints of lands. They avoid green and red, which say who wins.
const TINTS: [Ink; 4] = [Ink::paint(0x4C8DE8), Ink::paint(0xE0B020), Ink::paint(0xA070E0), Ink::paint(0x30B8D0)];
/// The share of a clip in which a routed line is drawn.
const TRACING: f64 = 0.55;

/// The transform from the paper's coordinates to the figure's.
#[derive(Clone, Copy)]
pub struct ToScreen(pub TranslateScale);

impl ToScreen {
    pub fn fitting(bounds: Rect, frame: Rect) -> Self {
        let scale = (frame.width() / bounds.width()).min(frame.height() / bounds.height()).max(0.01);
        Self(TranslateScale::new(frame.center().to_vec2() - bounds.center().to_vec2() * scale, scale))
    }

    pub fn at(self, point: Point) -> Point {
        self.0 * point
    }

    pub fn on_paper(self, point: Point) -> Point {
        self.0.inverse() * point
    }

    pub fn radius(self) -> f64 {
        // A spot is large enough for its number, unless the whole paper is tiny.
        (16.0 * self.0.scale).clamp(if self.0.scale > 0.22 { 8.5 } else { 4.0 }, 14.0)
    }

    pub fn width(self) -> f64 {
        (4.0 * self.0.scale).clamp(if self.0.scale > 0.22 { 2.2 } else { 1.5 }, 3.5)
    }

    /// Transforms a line to the screen and rounds off its corners. The ends stay where they are.
    fn smooth(self, points: impl IntoIterator<Item = Point>) -> Vec<Point> {
        let cut = |points: Vec<Point>| {
            let inner = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| pair[0].lerp(pair[1], share)));
            points.first().copied().into_iter().chain(inner).chain(points.last().copied()).dedup().collect_vec()
        };
        cut(points.into_iter().map(|point| self.at(point)).collect())
    }

    pub fn line(self, figure: &mut Figure, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        figure.line(self.smooth(points), stroke);
    }

    pub fn background(self, figure: &mut Figure) {
        figure.rect(self.0 * PAPER_BOUNDS, 6.0, Ink::Card.edged(Ink::Line, 1.0));
    }

    /// Dead regions fade, and where there are several lands each has a tint.
    pub fn regions(self, figure: &mut Figure, prepared: &PreparedPaper) {
        for ((triangles, land), walks) in prepared.patches.iter().zip(&prepared.reading.regions) {
            let (opacity, ink) = match *land {
                None => (0.16, Ink::Unknown),
                Some(land) if prepared.lands.len() > 1 => (0.2, tint(prepared, land)),
                Some(_) => continue,
            };
            let rims = walks
                .iter()
                .map(|walk| walk.iter().map(|&vertex| self.at(prepared.reading.net.points[vertex])).collect())
                .collect();
            let triangles = triangles.iter().map(|corners| corners.map(|corner| self.at(corner))).collect();
            figure.faded(opacity, |figure| figure.items.push(Item::Patch { rims, triangles, ink }));
        }
    }

    /// Draws the lines. The last is highlighted, and only `last_share` of its length is drawn.
    pub fn lines(self, figure: &mut Figure, paper: &Paper, last_share: f64) {
        for line in 0..paper.lines() {
            let (mut points, is_last) = (self.smooth(paper.line(line)), line + 1 == paper.lines());
            points.truncate((points.len() as f64 * if is_last { last_share } else { 1.0 }).ceil() as usize);
            figure.line(points, if is_last { Ink::Indigo } else { Ink::Text }.stroke(self.width()));
        }
    }

    pub fn spots(self, figure: &mut Figure, paper: &Paper, lit: Option<usize>) {
        let radius = self.radius();
        for (spot, centre) in paper.spots.iter().map(|&place| self.at(place)).enumerate() {
            let (lives, ink) = (paper.lives(spot), if lit == Some(spot) { Ink::Indigo } else { Ink::Text });
            if lives == 0 {
                figure.disc(centre, radius * 0.5, Ink::Quiet);
            } else if paper.has_crosses {
                for tip in
                    arms::directions(paper, spot).into_iter().map(|arm| centre + Vec2::from_angle(arm) * radius * 1.6)
                {
                    figure.line([centre, tip], ink.stroke(self.width()));
                    figure.disc(tip, radius * 0.36, Ink::Card.edged(ink, self.width() * 0.6));
                }
            } else {
                figure.disc(centre, radius, ink.edged(Ink::Card, 1.5));
                if radius >= 8.0 {
                    figure.text(
                        centre,
                        lives.to_string(),
                        TextStyle::new((radius * 1.15).max(TextStyle::LEAST).floor(), Ink::Card).bold().centred(),
                    );
                }
            }
        }
    }

    /// The frame of the animation at `share`, which runs from 0 to 1.
    pub fn animation_frame(self, settling: &Settling, share: f64) -> Figure {
        let (mut figure, tracing) = (Figure::default(), if settling.is_routed { TRACING } else { 0.0 });
        let eased = ((share - tracing) / (1.0 - tracing)).clamp(0.0, 1.0).powi(2);
        let paper = &settling.frames[(eased * (settling.frames.len() - 1) as f64).round() as usize];
        self.lines(&mut figure, paper, if share < tracing { share / tracing } else { 1.0 });
        self.spots(&mut figure, &paper.first_lines(paper.lines() - usize::from(share < tracing)), None);
        figure
    }
}

pub fn tint(prepared: &PreparedPaper, land: usize) -> Ink {
    let older = prepared.lands.iter().filter(|other| other.first_spot < prepared.lands[land].first_spot).count();
    TINTS[older % TINTS.len()]
}

pub fn draw_small(paper: &Paper, frame: Rect, figure: &mut Figure) {
    let points = paper.spots.iter().chain(paper.curves.iter().flat_map(|curve| &curve.bends));
    let bounds = points.map(|&point| Rect::from_center_size(point, (90.0, 90.0))).reduce(|all, more| all.union(more));
    let to_screen = ToScreen::fitting(bounds.unwrap_or(PAPER_BOUNDS), frame);
    (0..paper.lines()).for_each(|line| to_screen.line(figure, paper.line(line), Ink::Text.stroke(1.1)));
    for spot in (0..paper.spots.len()).filter(|&spot| paper.lives(spot) > 0) {
        figure.disc(to_screen.at(paper.spots[spot]), (frame.height() * 0.06).clamp(1.6, 3.2), Ink::Text);
    }
}
