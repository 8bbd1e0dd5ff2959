//! Draws the ground, and under it the value: a nim-sum, a place on the number line, or a name.

use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use crate::games::hackenbush::rules::GROUND;
use crate::games::hackenbush::rules::adjacency::Adjacency;
use crate::games::hackenbush::rules::{Hackenbush, Position};
use crate::kit::graph_editor::{Diagram, PlacedDiagram};
use crate::kit::{InteractiveFigure, View, nim_sum};
use crate::solver::values::Value;
use crate::solver::{Game, Part, Play};
use crate::solver::{Nimber, Side};
use crate::text::{abridged, counted};

pub fn draw(view: &View<Hackenbush>, sheet: &PlacedDiagram, frame: Rect, picture: &mut InteractiveFigure) {
    let (ground, is_alone) = (Rect { y0: sheet.area.y1, ..frame }, view.game.parts.len() == 1);
    picture.figure.rect(ground, 0.0, Ink::Soil);
    if sheet.shows_ground() {
        let ink = if view.hovers(picture.id("ground")) { Ink::Indigo } else { Ink::Bark };
        picture.figure.rect(Rect { y1: ground.y0 + 5.0, ..ground }, 0.0, ink);
        if is_alone && ground.height() > 30.0 {
            picture.figure.text((ground.x0 + 6.0, ground.y0 - 10.0), "ground (0)", TextStyle::quiet());
        }
    }
    if sheet.points().next().is_none() && view.editing() {
        picture.figure.text(
            sheet.area.center(),
            "Drag up from the ground to draw an edge",
            TextStyle::new(15.0, Ink::Quiet).centred(),
        );
    }
    let strip = Rect { y0: ground.y0 + if view.presenting { 6.0 } else { 10.0 }, ..ground };
    if let Some(values) = view.visible.piece_values(view.part())
        && is_alone
    {
        let plants = plants_from_left(view.at, &sheet.diagram, &values);
        let feet: Vec<_> =
            plants.iter().map(|plant| (sheet.to_figure(Point::new(plant.x, 0.0)).x, plant.value)).collect();
        let places = draw_sum(&feet, strip, &mut picture.figure);
        for ((number, plant), x) in (1..).zip(&plants).zip(if view.editing() { Vec::new() } else { places }) {
            let rect = Rect::from_center_size((x, strip.center().y), (44.0, strip.height()));
            picture.offer_why(rect, &format!("tree {number}"), Game::of(plant.part(view.at), Play::Normal));
        }
    } else if let Some(value) = view.revealing_summands().value(view.game)
        && is_alone
        && view.at.is_partizan()
    {
        draw_value(view, &value, strip, &mut picture.figure);
    }
}

/// A part of the drawing that meets the rest only at the ground.
pub struct Plant {
    x: f64,
    pub value: Nimber,
    edges: Vec<usize>,
}

impl Plant {
    pub fn part(&self, position: &Position) -> Part {
        Part::new(Hackenbush, position.replanted(self.edges.iter().copied(), GROUND))
    }
}

/// `values` are the position's piece values.
pub fn plants_from_left(position: &Position, diagram: &Diagram, values: &[Nimber]) -> Vec<Plant> {
    let plant = |(edges, &value): (Vec<usize>, &Nimber)| {
        let feet = edges.iter().flat_map(|&edge| diagram.links[edge].ends).filter(|end| diagram.points[end].y == 0.0);
        Plant { x: diagram.bounds_of(feet).unwrap_or_default().center().x, value, edges }
    };
    let mut plants: Vec<_> = Adjacency::of(position.edges())
        .plants()
        .into_iter()
        .zip(&values[position.edges().len()..])
        .map(plant)
        .collect();
    plants.sort_by(|a, b| a.x.total_cmp(&b.x));
    plants
}

/// Writes each plant's value under it, as far as there is room, and then their sum. Returns where each is written.
fn draw_sum(plants: &[(f64, Nimber)], ground: Rect, figure: &mut Figure) -> Vec<f64> {
    let total: Nimber = plants.iter().map(|&(_, value)| value).sum();
    let large =
        TextStyle::new((ground.height() * 0.52).clamp(TextStyle::LEAST, 26.0).floor(), Ink::Text).bold().centred();
    let (sign, y) = (TextStyle::new(large.size, Ink::Quiet).centred(), ground.center().y);
    let star = |value: Nimber| if value.0 == 0 { "0".to_owned() } else { format!("∗{}", value.0) };
    let total_left = ground.x1 - 12.0 - large.width(&star(total));
    figure.text((ground.x1 - 12.0, y), star(total), large.right().inked(nim_sum::ink_of(total)));
    let pitch = plants.iter().map(|&(_, value)| large.width(&star(value))).fold(0.0, f64::max) + large.size * 1.1;
    let room = ground.x0 + pitch / 2.0..total_left - large.size * 0.7 - pitch / 2.0;
    if plants.is_empty() || (plants.len() - 1) as f64 * pitch > room.end - room.start {
        let text = format!("{} =", counted(plants.len() as u64, "part", "parts"));
        figure.text((total_left - 10.0, y), text, sign.right());
        return Vec::new();
    }
    figure.text((total_left - large.size * 0.7, y), "=", sign);
    let mut places: Vec<f64> = Vec::new();
    for (place, &(foot, value)) in plants.iter().enumerate() {
        let latest = room.end - (plants.len() - 1 - place) as f64 * pitch;
        let previous = places.last().copied();
        let x = foot.max(previous.map_or(room.start, |previous| previous + pitch)).min(latest);
        figure.text((x, y), star(value), large);
        if let Some(previous) = previous {
            figure.text(((previous + x) / 2.0, y), "+", sign);
        }
        places.push(x);
    }
    places
}

/// Shows a number on a number line, between the best that Left and Right can leave. Other values are only named.
fn draw_value(view: &View<Hackenbush>, value: &Value, ground: Rect, figure: &mut Figure) {
    let Some(number) = value.number().map(|number| number.to_f64()) else {
        let text = format!("= {}", abridged(&value.spelt_out(), 200));
        let style = TextStyle::new(24.0, Ink::Text).bold().centred().fitted(&text, ground.width() - 16.0);
        figure.text(ground.center(), style.elide(&text, ground.width() - 16.0), style);
        return;
    };
    let options = view.revealing_summands().option_values(view.game, view.index).unwrap_or_default();
    let best = Side::BOTH.map(|side| {
        let option = options.iter().find(|option| option.is_best[side as usize])?;
        Some((option.value.number()?.to_f64(), abridged(option.value.name(), 16)))
    });
    let places = best.iter().flatten().map(|(place, _)| *place).chain([number]);
    let (low, high) = (places.clone().fold(f64::MAX, f64::min).floor(), places.fold(f64::MIN, f64::max).ceil());
    let (low, high) = if low == high { (low - 1.0, high + 1.0) } else { (low, high) };
    let (line, y) = (ground.inflate(-ground.width() * 0.22, 0.0), ground.center().y + 2.0);
    let x = |place: f64| line.x0 + (place - low) / (high - low) * line.width();
    figure.line([Point::new(ground.x0 + 10.0, y), Point::new(ground.x1 - 10.0, y)], Ink::Quiet.stroke(1.2));
    for whole in [low, high] {
        figure.line([Point::new(x(whole), y - 4.0), Point::new(x(whole), y + 4.0)], Ink::Quiet.stroke(1.2));
        if (x(whole) - x(number)).abs() > 44.0 {
            figure.text((x(whole), y - 12.0), (whole + 0.0).to_string(), TextStyle::quiet().centred());
        }
    }
    for (side, (place, name)) in Side::BOTH.into_iter().zip(best).filter_map(|(side, best)| Some((side, best?))) {
        let (ink, way, style) = if side == Side::Left {
            (Ink::Blue, -1.0, TextStyle::quiet().right())
        } else {
            (Ink::Crimson, 1.0, TextStyle::quiet())
        };
        let words = if view.presenting {
            format!("{}: {name}", side.name())
        } else {
            format!("{}'s best: {name}", side.name())
        };
        let room = if way < 0.0 { x(place) - ground.x0 } else { ground.x1 - x(place) };
        figure.polygon(
            [
                Point::new(x(place), y),
                Point::new(x(place) + way * 9.0, y - 5.0),
                Point::new(x(place) + way * 9.0, y + 5.0),
            ],
            ink,
        );
        figure.text((x(place) + way * 2.0, y + 13.0), style.bold().elide(&words, room - 4.0), style.bold().inked(ink));
    }
    let style = TextStyle::new(16.0, Ink::Text).bold().centred();
    figure.disc(Point::new(x(number), y), 4.5, Ink::Text);
    figure.text((x(number), y - 14.0), style.elide(&abridged(value.name(), 60), ground.width() * 0.44), style);
}
