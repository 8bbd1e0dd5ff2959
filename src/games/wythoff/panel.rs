//! The rules of a game on the lattice, its piles, a value to pick out, and going to a far point.

use super::lattice::rules::{KING, KNIGHT, Lattice, QUEEN, ROOK};
use super::rules::Wythoff;
use crate::engines::rays_and_steps::{MOST_OFFSETS, Offset, Piles};
use crate::figure::{Ink, TextStyle};
use crate::kit::controls::lattice::looking;
use crate::kit::{Intent, View};
use crate::solver::Part;
use crate::widgets;
use crate::widgets::fields::slider;
use egui::{Rect, Ui, vec2};

/// The editor has the offsets below these, across and up.
const EDITED: [u64; 2] = [6, 5];
const CELL: f32 = 25.0;
const WIDEST_ON_THE_SLIDER: i64 = 10;

/// `None` is Wythoff's own game.
fn variants() -> [(&'static str, Option<Lattice>); 8] {
    let drawn = |offsets: &[Offset]| Some(Lattice::Drawn(offsets.into()));
    [
        ("Wythoff", None),
        ("Two-heap Nim", drawn(&ROOK)),
        ("Wider diagonal", Some(Lattice::Wide(2))),
        ("Maharaja", Some(Lattice::Maharaja)),
        ("King", drawn(&KING)),
        ("Knight", drawn(&KNIGHT)),
        ("Euclid", Some(Lattice::Euclid)),
        ("Your own moves", drawn(&QUEEN)),
    ]
}

fn under(rules: Option<Lattice>, at: Piles) -> Intent {
    Intent::Edit(rules.map_or(Part::new(Wythoff, at), |rules| Part::new(rules, at)), None)
}

fn variant(ui: &mut Ui, now: Option<&Lattice>, at: Piles) -> Option<Intent> {
    let variants = variants();
    let is_now = |(_, rules): &(_, Option<Lattice>)| {
        rules.as_ref() == now || matches!((rules, now), (Some(Lattice::Wide(_)), Some(Lattice::Wide(_))))
    };
    let chosen = variants.iter().position(is_now).unwrap_or(variants.len() - 1);
    widgets::choice(ui, "Rules", &variants.each_ref().map(|(name, _)| *name), chosen)
        .map(|index| under(variants[index].1.clone(), at))
}

/// The token is at the top right, and each other cell is where a move would take it.
fn move_editor(ui: &mut Ui, offsets: &[Offset]) -> Option<Vec<Offset>> {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), EDITED[1] as f32 * CELL));
    let (grid, advice) = area.split_left_right_at_x(area.left() + EDITED[0] as f32 * CELL);
    widgets::within(
        ui,
        "advice",
        advice.with_min_x(advice.left() + 10.0),
        egui::Layout::top_down(egui::Align::Min),
        |ui| {
            widgets::label(
                ui,
                "Click a cell once for a step there, again for a ray, and again for neither.",
                TextStyle::quiet(),
            )
        },
    );
    let mut edited = None;
    for first in itertools::iproduct!(0..EDITED[0], 0..EDITED[1]).map(Piles::from) {
        let cell = Rect::from_min_size(
            grid.right_top() + vec2(-1.0 - first[0] as f32, first[1] as f32) * CELL,
            vec2(CELL, CELL),
        )
        .shrink(1.0);
        if first == [0, 0] {
            widgets::picture(ui, cell.center() + vec2(0.0, 2.0), |figure, centre| figure.pawn(centre, 22.0));
            continue;
        }
        let now = offsets.iter().filter(|offset| offset.first == first).max_by_key(|offset| offset.then);
        let state = now.map_or("none", |offset| if offset.then.is_some() { "ray" } else { "step" });
        let response = widgets::pressable(
            ui,
            cell,
            ui.scope_id().with(first),
            &format!("Offset {},{}: {state}", first[0], first[1]),
            None,
        );
        let is_on_a_ray = offsets.iter().any(|offset| offset.takes(first));
        let fill = if now.is_some() {
            Ink::Indigo
        } else if is_on_a_ray {
            Ink::IndigoTint
        } else {
            Ink::Card
        };
        widgets::plate(ui, cell, fill, if response.hovered() { Ink::Indigo } else { Ink::Line });
        widgets::picture(ui, cell.center(), |figure, centre| match now.map(|offset| offset.then) {
            Some(Some([across, up])) => {
                let along = crate::figure::Vec2::new(-(across as f64), up as f64).normalize() * 8.5;
                figure.arrow([centre - along, centre + along], Ink::Board.stroke(1.8));
            }
            Some(None) => figure.disc(centre, 4.0, Ink::Board),
            None => {}
        });
        let next = now.map_or(Some(Offset::step(first)), |now| now.then.is_none().then_some(Offset::ray(first)));
        if response.clicked() && (now.is_some() || offsets.len() < MOST_OFFSETS) {
            edited = Some(offsets.iter().copied().filter(|offset| offset.first != first).chain(next).collect());
        }
    }
    edited
}

pub fn wythoff_controls(ui: &mut Ui, view: &View<Wythoff>) -> Option<Intent> {
    variant(ui, None, *view.at).or(looking(ui, view, ["Kittens", "Puppies"]))
}

pub fn controls(ui: &mut Ui, view: &View<Lattice>) -> Option<Intent> {
    let variant = variant(ui, Some(view.rules), *view.at);
    let rules = match (view.rules, view.rules.offsets()) {
        (&Lattice::Wide(width), _) => {
            slider(ui, "a", width as i64, 2..=WIDEST_ON_THE_SLIDER).map(|width| Lattice::Wide(width as u64))
        }
        (_, Some(offsets)) => move_editor(ui, offsets).map(|offsets| Lattice::Drawn(offsets.into())),
        (_, None) => None,
    };
    variant.or(rules.map(|rules| under(Some(rules), *view.at))).or(looking(ui, view, ["x", "y"]))
}
