//! The side panels of Wythoff's game and its variants, which edit the moves and place the token.

use super::lattice::rules::{KING, KNIGHT, LatticeGame, QUEEN, ROOK};
use super::rules::Wythoff;
use crate::engines::rays_and_steps::{MOST_OFFSETS, Offset, Piles};
use crate::figure::{Ink, TextStyle};
use crate::kit::controls::lattice::looking;
use crate::kit::{Intent, View};
use crate::solver::Part;
use crate::widgets;
use crate::widgets::fields::slider;
use egui::{Rect, Ui, vec2};

/// The size of the move editor's grid, across and up.
const EDITOR_CELLS: [u64; 2] = [6, 5];
const CELL: f32 = 32.0;
const WIDEST_ON_THE_SLIDER: i64 = 10;

fn edit_intent(rules: LatticeGame, at: Piles) -> Intent {
    Intent::Edit(Part::new(rules, at), None)
}

/// Shows a grid with the token at the top right, where each other cell is the end of a possible move. Returns the new
/// offsets after a click.
fn move_editor(ui: &mut Ui, offsets: &[Offset]) -> Option<Vec<Offset>> {
    widgets::label(
        ui,
        "Click where the token may go. Click again for any multiple of that step, and again to take it away.",
        TextStyle::body(),
    );
    let (_, grid) = ui.allocate_space(vec2(EDITOR_CELLS[0] as f32, EDITOR_CELLS[1] as f32) * CELL);
    let mut edited = None;
    for first in itertools::iproduct!(0..EDITOR_CELLS[0], 0..EDITOR_CELLS[1]).map(Piles::from) {
        let cell = Rect::from_min_size(
            grid.right_top() + vec2(-1.0 - first[0] as f32, first[1] as f32) * CELL,
            vec2(CELL, CELL),
        )
        .shrink(1.0);
        if first == [0, 0] {
            widgets::picture(ui, cell.center() + vec2(0.0, 2.0), |figure, centre| figure.pawn(centre, 22.0));
            continue;
        }
        let current = offsets.iter().filter(|offset| offset.first == first).max_by_key(|offset| offset.then);
        let state = current.map_or("none", |offset| if offset.then.is_some() { "ray" } else { "step" });
        let response = widgets::pressable(
            ui,
            cell,
            ui.scope_id().with(first),
            &format!("Offset {},{}: {state}", first[0], first[1]),
            None,
        );
        let response = response.on_hover_text(format!("{} left, {} down", first[0], first[1]));
        let is_on_a_ray = offsets.iter().any(|offset| offset.takes(first));
        let fill = if current.is_some() {
            Ink::Indigo
        } else if is_on_a_ray {
            Ink::IndigoTint
        } else {
            Ink::Card
        };
        widgets::card_background(ui, cell, fill, if response.hovered() { Ink::Indigo } else { Ink::Line });
        widgets::picture(ui, cell.center(), |figure, centre| match current.map(|offset| offset.then) {
            Some(Some([across, up])) => {
                let along = crate::figure::Vec2::new(-(across as f64), up as f64).normalize() * 8.5;
                figure.arrow([centre - along, centre + along], Ink::Board.stroke(1.8));
            }
            Some(None) => figure.disc(centre, 4.0, Ink::Board),
            None => {}
        });
        let next =
            current.map_or(Some(Offset::step(first)), |current| current.then.is_none().then_some(Offset::ray(first)));
        if response.clicked() && (current.is_some() || offsets.len() < MOST_OFFSETS) {
            edited = Some(offsets.iter().copied().filter(|offset| offset.first != first).chain(next).collect());
        }
    }
    edited
}

/// Offers well-known rules for the same position. `None` stands for Wythoff's own game.
fn named_rules(ui: &mut Ui, current: Option<&LatticeGame>, at: Piles) -> Option<Intent> {
    let drawn = |offsets: &[Offset]| Some(LatticeGame::Drawn(offsets.into()));
    let named = [
        ("Wythoff", None),
        ("Two-heap Nim", drawn(&ROOK)),
        ("Maharaja", Some(LatticeGame::Maharaja)),
        ("Wider diagonal", Some(LatticeGame::Wide(2))),
        ("King", drawn(&KING)),
        ("Knight", drawn(&KNIGHT)),
        ("Euclid", Some(LatticeGame::Euclid)),
    ];
    let chosen = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        named.into_iter().filter(|(name, rules)| widgets::toggle(ui, name, rules.as_ref() == current).clicked()).last()
    });
    Some(chosen.inner?.1.map_or(Intent::Edit(Part::new(Wythoff, at), None), |rules| edit_intent(rules, at)))
}

/// A button that opens the move editor and the named rules.
fn change_rules(ui: &mut Ui, current: Option<&LatticeGame>, at: Piles) -> Option<Intent> {
    let (offsets, mut intent) = (current.map_or(Some(&QUEEN[..]), LatticeGame::offsets), None);
    let button = widgets::button(ui, if offsets.is_some() { "Add a move…" } else { "Other rules…" });
    widgets::popover(&button, "move editor", 240.0, |ui| {
        let edited = offsets.and_then(|offsets| move_editor(ui, offsets));
        intent =
            named_rules(ui, current, at).or(edited.map(|offsets| edit_intent(LatticeGame::Drawn(offsets.into()), at)));
    });
    intent
}

pub fn wythoff_controls(ui: &mut Ui, view: &View<Wythoff>) -> Option<Intent> {
    change_rules(ui, None, *view.at).or(looking(ui, view, ["Kittens", "Puppies"]))
}

pub fn controls(ui: &mut Ui, view: &View<LatticeGame>) -> Option<Intent> {
    let rules = change_rules(ui, Some(view.rules), *view.at);
    let width = if let LatticeGame::Wide(width) = *view.rules {
        slider(ui, "Width", width as i64, 2..=WIDEST_ON_THE_SLIDER)
    } else {
        None
    };
    let widened = width.map(|width| edit_intent(LatticeGame::Wide(width as u64), *view.at));
    rules.or(widened).or(looking(ui, view, ["x", "y"]))
}
