//! Draws the two piles as animals. Row n holds the nth kitten and puppy, and between them a button to take n of each.

use crate::engines::rays_and_steps::{PileTake, Piles};
use crate::figure::{Ink, Mark, Motion, Pen, Point, Rect, TextStyle, square};
use crate::games::wythoff::rules::Wythoff;
use crate::kit::{Area, InteractiveFigure, View, art};
use crate::text::{LARGEST, counted};

pub const LEAST_WIDTH: f64 = 144.0;
const HEADING_HEIGHT: f64 = 56.0;
const LEAST_PITCH: f64 = 26.0;

struct PileStyle {
    plural: &'static str,
    singular: &'static str,
    art: fn(&mut Pen),
    /// How far the pile's column is from the middle, as a share of the width.
    offset: f64,
    ray: [u64; 2],
}

const PILES: [PileStyle; 2] = [
    PileStyle { plural: "kittens", singular: "kitten", art: art::kitten, offset: -0.3, ray: [1, 0] },
    PileStyle { plural: "puppies", singular: "puppy", art: art::puppy, offset: 0.3, ray: [0, 1] },
];

/// Returns the piles that the previewed move would leave.
fn previewed_piles(view: &View<Wythoff>) -> Option<Piles> {
    if view.previewed().is_some() { view.pointed_position() } else { None }
}

pub fn draw(view: &View<Wythoff>, frame: Rect, picture: &mut InteractiveFigure) {
    picture.figure.rect(frame, 10.0, Ink::Panel.edged(Ink::Line, 1.0));
    let height = frame.height() - HEADING_HEIGHT - 8.0;
    let wanted = (view.sized_for[0].max(view.sized_for[1]) + 1).max(view.at[0].max(view.at[1]));
    let pitch = (height / wanted as f64).min(frame.width() * 0.34).max(LEAST_PITCH);
    // The last row is kept for the count of those that do not fit, or for adding one.
    let rows = ((height / pitch + 0.01) as u64).saturating_sub(1);
    let centre = |offset: f64, row: u64| {
        Point::new(frame.center().x + offset * frame.width(), frame.y0 + HEADING_HEIGHT + (row as f64 - 0.5) * pitch)
    };
    let marks = view.marks();
    let leaving = previewed_piles(view).map_or([0, 0], |to| [0, 1].map(|pile| view.at[pile] - to[pile]));
    let add_move_target = |picture: &mut InteractiveFigure, taken: PileTake, area: Rect| {
        if marks.of(&taken) == Mark::Winning {
            picture.figure.mark(Point::new(area.x1 - 7.0, area.y1 - 6.0), 15.0, Mark::Winning);
        }
        let choosing = view.choosing();
        picture
            .target(picture.id(("pile", taken)), Area::Rect(area), view.move_name(&taken))
            .click(move |_| choosing(&taken));
    };
    for (index, pile) in PILES.iter().enumerate() {
        let (count, column) = (view.at[index], frame.width() * 0.41);
        let numeral = TextStyle::new(18.0, Ink::Text).bold().centred().fitted(&count.to_string(), column);
        picture.figure.text(
            (centre(pile.offset, 0).x, frame.y0 + 17.0),
            if numeral.width(&count.to_string()) <= column { count.to_string() } else { "many".into() },
            numeral,
        );
        picture.figure.text((centre(pile.offset, 0).x, frame.y0 + 36.0), pile.plural, TextStyle::quiet().centred());
        for row in 1..=count.min(rows) {
            // Ids count from the bottom, so an animal keeps its id when those above it are taken.
            let (at, id) = (centre(pile.offset, row), picture.id((pile.plural, count - row)));
            picture.figure.faded(if row <= leaving[index] { 0.5 } else { 1.0 }, |figure| {
                figure.actor(id, Motion::Shrink, at, |figure| (pile.art)(&mut figure.pen(at, pitch * 0.88)));
            });
            add_move_target(picture, PileTake::along(pile.ray, row), square(at, pitch));
        }
        if leaving[index] > 0 && rows > 0 {
            let taken = square(centre(pile.offset, 1), pitch)
                .union(square(centre(pile.offset, leaving[index].min(rows)), pitch));
            picture.figure.rect(taken, 10.0, Ink::Indigo.stroke(2.5));
        }
        let after_last = centre(pile.offset, count.min(rows) + 1);
        if count > rows {
            picture.figure.text(after_last, "⋮", TextStyle::new(18.0, Ink::Quiet).centred());
        } else if view.editing() {
            let (id, setting_up) = (picture.id(pile.singular), view.setting_up());
            let more = [0, 1].map(|axis| (view.at[axis] + pile.ray[axis]).min(LARGEST));
            art::plus(&mut picture.figure.pen(after_last, pitch.min(34.0)), view.hovers(id));
            picture
                .target(id, Area::Rect(square(after_last, pitch)), format!("Add a {}", pile.singular))
                .click(move |_| setting_up(more));
        }
    }
    for row in 1..=view.at[0].min(view.at[1]).min(rows) {
        let (taken, at) = (PileTake([row, row]), centre(0.0, row));
        let button = Rect::from_center_size(at, (24.0, 21.0));
        let (fill, ink) =
            if view.previewed() == Some(&taken) { (Ink::Indigo, Ink::Board) } else { (Ink::IndigoTint, Ink::Indigo) };
        picture.figure.rect(button, 7.0, fill);
        picture.figure.text(at, row.to_string(), TextStyle::new(TextStyle::LEAST, ink).bold().centred());
        add_move_target(picture, taken, button.inflate(4.0, (pitch - 21.0).min(12.0) / 2.0));
        if row == 1 && pitch >= 38.0 {
            picture.figure.text(at - (0.0, 18.0), "both", TextStyle::quiet().centred());
        }
    }
}

/// Draws the piles spread out in rows, one above the other. A click on an animal takes it and those after it.
pub fn draw_spread(view: &View<Wythoff>, frame: Rect, picture: &mut InteractiveFigure) {
    let (most, heading) = (view.sized_for[0].max(view.sized_for[1]).max(view.at[0].max(view.at[1])).max(1), 22.0);
    let room = frame.height() / 2.0 - heading - 4.0;
    let holds = |pitch: f64| (frame.width() / pitch) as u64 * (room / pitch) as u64;
    let pitch = (16..=90).rev().map(f64::from).find(|&pitch| holds(pitch) >= most).unwrap_or(24.0);
    let per_row = ((frame.width() / pitch) as u64).clamp(1, most);
    let left = frame.center().x - per_row as f64 * pitch / 2.0;
    let left_after = previewed_piles(view).unwrap_or(*view.at);
    for (index, pile) in PILES.iter().enumerate() {
        let spare = (room - most.div_ceil(per_row) as f64 * pitch).max(0.0);
        let (count, top) = (view.at[index], frame.y0 + (index as f64 * frame.height() + spare) / 2.0);
        picture.figure.text(
            (left, top + 12.0),
            counted(count, pile.singular, pile.plural),
            TextStyle::new(15.0, Ink::Text).bold(),
        );
        for animal in 0..count.min(holds(pitch)) {
            let centre = Point::new(
                left + ((animal % per_row) as f64 + 0.5) * pitch,
                top + heading + ((animal / per_row) as f64 + 0.5) * pitch,
            );
            let id = picture.id((pile.plural, animal));
            let taken = PileTake::along(pile.ray, count - animal);
            let choosing = view.choosing();
            picture.figure.faded(if animal < left_after[index] { 1.0 } else { 0.4 }, |figure| {
                figure.actor(id, Motion::Shrink, centre, |figure| (pile.art)(&mut figure.pen(centre, pitch * 0.9)));
            });
            picture
                .target(id, Area::Rect(square(centre, pitch)), view.move_name(&taken))
                .click(move |_| choosing(&taken));
        }
    }
}
