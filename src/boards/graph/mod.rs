//! The graph of all positions of any game.

mod layout;

pub use layout::{Arrangement, Layout};

use super::explanation::{largest_value, mark_of, reason};
use super::{Area, Canvas, Drawing, Intent, Mode, Portraits, Setting, Sketch, Told};
use crate::figure::{Figure, Ink, Mark, Point, Rect, Size, Type, Vec2, curve};
use crate::solver::graph::Census;
use crate::solver::{Answer, Game};
use crate::words::{counted, joined};
use layout::MOST_CURVED;
use std::rc::Rc;
use std::sync::Arc;

/// A node smaller than this is its mark alone.
const LEAST_PLATE: f64 = 19.0;
/// How many nodes off the path of play stay open.
const KEPT_OPEN: usize = 3;
const HEADING: f64 = 24.0;

/// The layout for a setting. It tells nothing of who wins.
pub fn layout_of(setting: &Setting) -> Answer<Arc<Layout>> {
    let ask = |opened| setting.insight.harmless(Arrangement { start: setting.path[0].clone(), opened });
    let latest = &setting.opened[setting.opened.len().saturating_sub(KEPT_OPEN)..];
    match ask(Vec::new()) {
        Answer::Done(whole) if !whole.whole => ask(setting.path.iter().chain(latest).cloned().collect()),
        answer => answer,
    }
}

/// "34 positions and 176 moves", once they are counted.
pub fn size_in_words(setting: &Setting) -> Option<String> {
    let counts = setting.insight.harmless(Census(setting.path[0].clone())).done()?;
    let (positions, moves) =
        (counted(counts.positions as u64, "position", "positions"), counted(counts.moves as u64, "move", "moves"));
    Some(if counts.complete { format!("{positions} and {moves}") } else { format!("at least {positions} and {moves}") })
}

/// Where the nodes stand in the figure.
struct Placed {
    centres: Vec<Point>,
    node: Size,
    pitch: Vec2,
}

impl Placed {
    /// `window` is the part of the unit square that fills the frame.
    fn new(layout: &Layout, frame: Rect, window: Rect) -> Self {
        let fitted = Vec2::new(
            (frame.width() / layout.columns as f64).min(190.0),
            (frame.height() / layout.rows as f64).min(150.0),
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

    fn plate(&self, node: usize) -> Rect {
        Rect::from_center_size(self.centres[node], self.node)
    }

    /// From the rim of one node to that of another, bowing by this many rows.
    fn arrow(&self, from: usize, to: usize, bow: f64) -> Vec<Point> {
        let (a, b) = (self.centres[from], self.centres[to]);
        let bow = if a.x == b.x { Vec2::new(self.pitch.x, 0.0) } else { Vec2::new(0.0, 2.0 * bow * self.pitch.y) };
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

pub fn draw(setting: &Setting, portraits: Portraits, frame: Rect, sketch: &mut Sketch) {
    let layout = match layout_of(setting) {
        Answer::Done(layout) => layout,
        Answer::Refused(stop) => {
            return sketch.summary(frame, "No graph", &crate::words::capitalised(&stop.to_string()));
        }
        _ => return sketch.figure.text(frame.center(), "Laying out the graph…", Type::new(15.0, Ink::Quiet).centred()),
    };
    let advice = match layout.whole || setting.presenting {
        true => "",
        false if layout.is_full => ". The picture is full: Restart to open others.",
        false => ": too many to draw. Click a position to open it.",
    };
    let heading = size_in_words(setting).map_or("Counting…".into(), |size| crate::words::capitalised(&size)) + advice;
    let style = Type::body().inked(Ink::Quiet);
    sketch.figure.text(
        (frame.x0, frame.y0 + 11.0),
        style.elide(&heading, frame.width() - if setting.presenting { 0.0 } else { 90.0 }),
        style,
    );
    let area = Rect { y0: frame.y0 + HEADING, ..frame };
    let window = setting.drawing.graph_window.unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0));
    let placed = Placed::new(&layout, area, window);
    let told = setting
        .insight
        .positions(&layout.games)
        .map_or_else(|| vec![None; layout.games.len()], |colouring| colouring.told);
    let largest = largest_value(&told).map_or(1, |largest| sketch.scale_to(largest.max(4)));
    let node_of = |game: &Game| {
        let key = game.key();
        layout.keys.iter().position(|known| *known == key)
    };
    let (current, asked) = (node_of(setting.game), setting.insight.why().and_then(|(game, _)| node_of(game)));
    let pointed = (0..told.len()).find(|&node| setting.pointing.target == Some(sketch.id(("node", node))));
    let in_view: Vec<usize> = (0..told.len()).filter(|&node| placed.plate(node).overlaps(area)).collect();

    sketch.figure.clipped(area, |figure| {
        draw_arrows(
            figure,
            &layout,
            &placed,
            &told,
            [pointed, asked, current.filter(|_| setting.insight.step().is_none())],
        );
        for &node in &in_view {
            let plate = placed.plate(node);
            if [current, pointed, asked].contains(&Some(node)) {
                figure.rect(
                    plate.inflate(4.0, 4.0),
                    11.0,
                    Ink::Indigo.stroke(if current == Some(node) { 3.0 } else { 1.5 }),
                );
            }
            draw_node(figure, plate, told[node], largest, |figure, inner| {
                (portraits.draw)(&layout.games[node], &layout.games[0], inner, figure)
            });
            if !layout.graph.nodes[node].open {
                figure.text((plate.x1 + 3.0, plate.center().y), "…", Type::quiet());
            }
            if told[node].is_some_and(|told| {
                told.value.is_some() && (told.is_fresh() || told.age.is_none() && pointed == Some(node))
            }) {
                draw_mex(figure, plate, &layout.graph.nodes[node].options, &told, placed.pitch, area);
            }
        }
        for (node, guess) in
            setting.guesses.judged(setting.insight).filter_map(|(game, guess)| Some((node_of(game)?, guess)))
        {
            guess.draw(figure, Point::new(placed.plate(node).x0, placed.plate(node).y0), 20.0);
        }
    });
    for node in in_view {
        let (layout, game, guessing) = (layout.clone(), setting.game.clone(), setting.mode == Mode::Guess);
        let target = sketch.target(
            sketch.id(("node", node)),
            Area::Rect(placed.plate(node).inflate(2.0, 2.0).intersect(area)),
            format!("Go to {}", (portraits.name)(&layout.games[node])),
        );
        target.click(move |_| {
            let step = current.filter(|&current| !guessing && layout.graph.nodes[current].options.contains(&node));
            let direct = step.and_then(|_| {
                game.moves().take(layout::MOST_MOVES_SHOWN).find(|chosen| game.after(chosen).key() == layout.keys[node])
            });
            Some(match direct {
                Some(chosen) => Intent::Walk { afresh: false, moves: vec![chosen] },
                None => Intent::Walk { afresh: true, moves: layout.graph.path_to(node) },
            })
        });
    }
    add_canvas(setting.drawing, area, window, sketch);
}

/// `lit` are the node pointed at, the one asked about, and the one on the board.
fn draw_arrows(
    figure: &mut Figure,
    layout: &Layout,
    placed: &Placed,
    told: &[Option<Told>],
    [pointed, asked, current]: [Option<usize>; 3],
) {
    let arrows = || {
        layout
            .graph
            .arrows()
            .enumerate()
            .map(|(index, (from, to))| (from, to, layout.bows.get(index).copied().unwrap_or(0.0)))
    };
    let many = layout.graph.arrows > MOST_CURVED;
    figure.faded((60.0 / layout.graph.arrows as f64).sqrt().clamp(0.16, 1.0), |figure| {
        for (from, to, bow) in arrows() {
            match many {
                true => figure.line([placed.centres[from], placed.centres[to]], Ink::Unknown.stroke(1.0)),
                false => figure.arrow(placed.arrow(from, to, bow), Ink::Unknown.stroke(1.1)),
            }
        }
    });
    let emphasis = |(from, to, bow): (usize, usize, f64)| {
        let explained = told[from]
            .filter(|told| told.is_fresh() || asked == Some(from) || current == Some(from) && !told.outcome.is_green());
        let ink =
            explained.and_then(|from| reason(from, told[to])).or((pointed == Some(from)).then_some(Ink::Indigo))?;
        Some((from, to, bow, ink))
    };
    for (from, to, bow, ink) in arrows().filter_map(emphasis).take(MOST_CURVED) {
        figure.arrow(placed.arrow(from, to, bow), ink.stroke(if placed.node.width < LEAST_PLATE { 1.2 } else { 2.0 }));
    }
}

/// A position's card: round and green, square and red, or plain, with its label on the corner.
pub(super) fn draw_node(
    figure: &mut Figure,
    plate: Rect,
    told: Option<Told>,
    largest: u64,
    portrait: impl FnOnce(&mut Figure, Rect),
) {
    let side = plate.size().min_side();
    if side < LEAST_PLATE {
        return match told {
            None => figure.disc(plate.center(), side * 0.42, Ink::Card.edged(Ink::Unknown, 1.2)),
            _ => figure.mark(plate.center(), side * 1.15, mark_of(told, largest)),
        };
    }
    match told.map(|told| told.outcome.is_green()) {
        None => figure.rect(plate, 7.0, Ink::Card.edged(Ink::Unknown, 1.2)),
        Some(true) => figure.rect(plate, side * 0.4, Ink::GreenTint.edged(Ink::Green, 2.5)),
        Some(false) => figure.rect(plate, 3.0, Ink::Card.edged(Ink::RedTileInReach, 2.5)),
    }
    portrait(figure, plate.inset(-(side * 0.14).max(2.5)));
    if let Some(told) = told.filter(|_| side >= 26.0) {
        let (corner, size) = (Point::new(plate.x1 - 1.0, plate.y0 + 1.0), Mark::NUMBERED_FROM);
        figure.mark(corner, size, mark_of(Some(Told { age: None, ..told }), largest));
        if told.value.is_none() {
            let ink = if told.outcome.is_green() { Ink::Board } else { Ink::Text };
            figure.text(corner, told.outcome.to_string(), Type::new(Type::LEAST, ink).bold().centred());
        }
    }
}

fn draw_mex(figure: &mut Figure, plate: Rect, options: &[usize], told: &[Option<Told>], pitch: Vec2, area: Rect) {
    let values: std::collections::BTreeSet<u64> =
        options.iter().filter_map(|&option| Some(told[option]?.value?.0)).collect();
    let (text, style) =
        (format!("mex{{{}}}", joined(values, ",")), Type::new(Type::LEAST, Ink::Indigo).bold().centred());
    let half = style.width(&text) / 2.0 + 4.0;
    if pitch.y >= plate.height() + 18.0 && 2.0 * half < area.width() {
        let centre = Point::new(plate.center().x.clamp(area.x0 + half, area.x1 - half), plate.y1 + 12.0);
        figure.rect(Rect::from_center_size(centre, (2.0 * half, 17.0)), 5.0, Ink::IndigoTint);
        figure.text(centre, text, style);
    }
}

fn add_canvas(drawing: &Drawing, area: Rect, window: Rect, sketch: &mut Sketch) {
    let (drawing, refitted) = (drawing.clone(), Drawing { graph_window: None, ..drawing.clone() });
    let showing = move |rect: Rect| {
        let side = window.width() * rect.width() / area.width();
        if side < 0.02 {
            return drawing.clone();
        }
        let shift = Vec2::new((rect.x0 - area.x0) / area.width(), (rect.y0 - area.y0) / area.height()) * window.width();
        let (side, corner) = (side.min(1.0), window.origin() + shift);
        let corner = (corner.x.clamp(0.0, 1.0 - side), corner.y.clamp(0.0, 1.0 - side));
        Drawing { graph_window: Some(Rect::from_origin_size(corner, (side, side))), ..drawing.clone() }
    };
    let buttons_at = Point::new(area.x1, area.y0 - HEADING + 11.0);
    sketch.canvases.push(Canvas {
        part: 0,
        rect: area,
        focus: area.center(),
        buttons_at,
        showing: Rc::new(showing),
        refitted,
    });
}
