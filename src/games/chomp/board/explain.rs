//! Overlays that explain strategy stealing, and the strategies for a square and for two rows.

use super::{EATEN_TINT, Tray, outline_bite};
use crate::figure::{Figure, Ink, Point, Rect, TextStyle};
use crate::games::chomp::rules::{Bar, Bite, Chomp};
use crate::kit::{Explanation, View, overlays};
use crate::solver::{Game, Part, Play, Rules};

overlays! {
    pub enum Overlay {
        Stealing = "stealing", "Strategy stealing";
        Square = "square", "The strategy for a square";
        TwoRows = "two-rows", "The strategy for two rows";
    }
}

/// Finds a winning bite in a bar on its own. Returns `None` while the solver works, and `Some(None)` if no bite wins.
fn winning_bite(view: &View<Chomp>, bar: &Bar) -> Option<Option<Bite>> {
    let moves =
        view.visible.revealing().winning_moves(&Game::of(Part::new(Chomp, bar.clone()), Play::Normal)).done()?;
    Some(moves.first().and_then(|chosen| chosen.within.get().copied()))
}

fn corner(bar: &Bar) -> Bite {
    Bite { row: bar.height() - 1, column: bar.width() - 1 }
}

/// Checks that the overlay's argument holds for this bar. The error says what the argument needs.
pub fn applies(view: &View<Chomp>, overlay: Overlay) -> Result<(), &'static str> {
    let bar = view.at;
    match overlay {
        _ if view.game.play == Play::Misere || view.game.parts.len() > 1 => Err("normal play on one bar"),
        Overlay::Stealing if !bar.is_rectangle() || bar.squares() == 1 => Err("a whole rectangle"),
        Overlay::Square if bar.row(1) > 1 && !(bar.is_rectangle() && bar.height() == bar.width()) => {
            Err("a square, or the L that is left of one")
        }
        Overlay::TwoRows if bar.height() > 2 => Err("a bar of two rows"),
        _ => Ok(()),
    }
}

pub fn explain(view: &View<Chomp>, overlay: Overlay, stage: u64) -> Explanation {
    let bar = view.at;
    if let Err(needs) = applies(view, overlay) {
        return Explanation::only(format!("This argument needs {needs}."));
    }
    let place = |bite: Bite| format!("row {}, column {}", bite.row + 1, bite.column + 1);
    match overlay {
        Overlay::Stealing => {
            let [second, third] = match winning_bite(view, &Chomp.after(bar, &corner(bar))) {
                Some(Some(reply)) => [
                    format!("Here it does not: B has a winning reply, at {}.", place(reply)),
                    "But that bite eats the corner too, so A can steal it as the first move. Either way, A wins."
                        .into(),
                ],
                Some(None) => [
                    "Here it does win.".into(),
                    "Had B a winning reply, it would eat the corner too, and A could have played it first.".into(),
                ],
                None => [
                    "If it does not, B has a winning reply.".into(),
                    "But any bite eats the corner too, so A could have played it first. Either way, A wins.".into(),
                ],
            };
            Explanation::staged(
                stage,
                ["Let A nibble just the corner. If that wins, A has a winning move.".into(), second, third],
            )
        }
        Overlay::Square if bar.row(1) > 1 => {
            Explanation::only("Bite next to the poison, on the diagonal. That leaves two equal arms.")
        }
        Overlay::Square if bar.width() == bar.height() => {
            Explanation::only("The arms are equal. Whatever is eaten from one, eat from the other.")
        }
        Overlay::Square => Explanation::only("One arm is longer. Make them equal again."),
        _ if bar.width() == bar.row(1) + 1 => {
            Explanation::only("The top row is longer by one. Every bite spoils that, and the next can restore it.")
        }
        _ => Explanation::only("Leave the top row longer by exactly one. It ends with the poison alone."),
    }
}

pub(super) fn draw(view: &View<Chomp>, tray: Tray, figure: &mut Figure) {
    let bar = view.at;
    let shown = |overlay: Overlay| if applies(view, overlay).is_ok() { view.visible.overlay(overlay) } else { 0 };
    let draw_bite = |figure: &mut Figure, from: &Bar, bite: Bite, who: &str| {
        let after = Chomp.after(from, &bite);
        for place in tray.places().filter(|place| (after.row(place.row)..from.row(place.row)).contains(&place.column)) {
            figure.faded(0.55, |figure| figure.rect(tray.square(place), 0.0, Ink::paint(EATEN_TINT)));
        }
        outline_bite(figure, tray, from, &after);
        draw_badge(figure, tray.square(bite).center(), tray.cell, who);
    };
    if shown(Overlay::Stealing) > 0 {
        let nibbled = Chomp.after(bar, &corner(bar));
        match (shown(Overlay::Stealing), winning_bite(view, &nibbled).flatten()) {
            (1, _) | (_, None) => draw_bite(figure, bar, corner(bar), "A"),
            (2, Some(reply)) => {
                draw_bite(figure, bar, corner(bar), "A");
                draw_bite(figure, &nibbled, reply, "B");
            }
            (_, Some(reply)) => draw_bite(figure, bar, reply, "A"),
        }
    }
    if shown(Overlay::Square) + shown(Overlay::TwoRows) > 0 {
        match winning_bite(view, bar).flatten() {
            Some(bite) => draw_bite(figure, bar, bite, "✓"),
            // Equal numbers mark the squares that answer each other.
            None => {
                for pair in 1..bar.width() {
                    let partner = if shown(Overlay::Square) > 0 {
                        Bite { row: pair, column: 0 }
                    } else {
                        Bite { row: 1, column: pair - 1 }
                    };
                    for place in [Bite { row: 0, column: pair }, partner] {
                        draw_badge(figure, tray.square(place).center(), tray.cell, &pair.to_string());
                    }
                }
            }
        }
    }
}

fn draw_badge(figure: &mut Figure, centre: Point, cell: f64, text: &str) {
    let side = (cell * 0.56).max(18.0);
    figure.rect(
        Rect::from_center_size(centre, (side, side)),
        side / 2.0,
        Ink::Indigo.as_in_light().edged(Ink::WHITE, 2.0),
    );
    figure.text(centre, text, TextStyle::new((side * 0.55).max(TextStyle::LEAST).floor(), Ink::WHITE).bold().centred());
}
