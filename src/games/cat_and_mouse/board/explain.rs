//! The overlays: the checkerboard argument, the odd cycle that breaks it, a best chase, and numbered steps.

use crate::figure::{Figure, Ink, Point, TextStyle};
use crate::games::cat_and_mouse::rules::{CatAndMouse, Chase};
use crate::kit::graph_editor::{GraphEditor, Wire};
use crate::kit::{View, overlays};
use crate::network::Node;
use crate::solver::Rules;
use crate::text::{abridged, counted, joined, listed};

overlays! {
    pub enum Overlay {
        Checkerboard = "checkerboard", "Why the cat can or cannot win";
        Colours = "colours", "Checkerboard alone";
        Chase = "chase", "A best chase";
        Steps = "steps", "Numbering the steps";
    }
}

/// The most moves, by both animals, that are drawn of a chase.
const LONGEST_CHASE: usize = 400;
/// Fewer moves are drawn of a chase that ends in no catch.
const LONGEST_ESCAPE: usize = 12;

pub fn shows_colours(view: &View<CatAndMouse>) -> bool {
    [Overlay::Checkerboard, Overlay::Colours].into_iter().any(|overlay| view.visible.overlay(overlay) > 0)
}

fn best_chase(view: &View<CatAndMouse>) -> Option<Vec<Chase>> {
    let line = view.visible.revealing().best_line(view.game, LONGEST_CHASE)?;
    let mut chases: Vec<Chase> =
        line.iter().filter_map(|game| Some(*game.lone_part()?.get::<CatAndMouse>()?.1)).collect();
    if !chases.last()?.is_caught() {
        chases.truncate(LONGEST_ESCAPE + 1);
    }
    Some(chases)
}

fn parity(view: &View<CatAndMouse>) -> String {
    let (at, colours) = (view.at, view.rules.checkerboard());
    let word = |is_black| if is_black { "black" } else { "white" };
    let [Some(cat), Some(mouse)] = [at.cat, at.mouse].map(|point| colours[point as usize]) else {
        return "An animal is on a point that fits neither colour, and can leave it for either.".into();
    };
    let whereabouts = if cat == mouse {
        format!("Both are on {}", word(cat))
    } else {
        format!("The cat is on {} and the mouse on {}", word(cat), word(mouse))
    };
    let meaning = if view.rules.steps_from(at.mover()).contains(&at.mover()) {
        "but staying put changes that"
    } else if (cat == mouse) == at.cat_to_move {
        "so a straight chase never lands the cat on the mouse's colour"
    } else {
        "so the cat lands on the mouse's colour, as it must for a catch"
    };
    format!("{whereabouts}, with the {} to move, {meaning}.", if at.cat_to_move { "cat" } else { "mouse" })
}

pub fn explain(view: &View<CatAndMouse>, overlay: Overlay) -> String {
    let name = |point: Node| view.rules.network.name(point);
    match overlay {
        Overlay::Checkerboard => match view.rules.odd_cycle(view.at.cat) {
            Some(cycle) => format!(
                "{} Going round the {} {} takes an odd number of steps, and changes that.",
                parity(view),
                if cycle.len() == 3 { "triangle" } else { "odd cycle" },
                abridged(&joined(cycle.into_iter().map(name), ", "), 40)
            ),
            None if view.rules.stay => parity(view),
            None => format!("{} No odd cycle can change that.", parity(view)),
        },
        Overlay::Chase => match best_chase(view).as_deref() {
            Some(chases @ [first, .., last]) if last.is_caught() => {
                let moves = counted(first.cat_moves_among(chases.len() as u64 - 1), "move", "moves");
                format!(
                    "The fastest catch against the longest flight: {moves} of the cat, ending on {}. The mouse's path is dashed.",
                    name(last.cat)
                )
            }
            Some([_, _, ..]) => "The first moves of a chase that the mouse survives. Its path is dashed.".into(),
            Some(_) => "The chase is over.".into(),
            None => "Looking for a best chase…".into(),
        },
        Overlay::Steps => {
            let steps =
                (1..).zip(view.rules.all_moves(view.at)).take(6).map(|(number, to)| format!("{} ({number})", name(to)));
            let steps = listed(steps, "or");
            if steps.is_empty() { "No step is left to take.".into() } else { format!("The next step is to {steps}.") }
        }
        _ => parity(view),
    }
}

/// Highlights the odd cycle. Call this before drawing the points, so that they cover it.
pub fn draw_under(view: &View<CatAndMouse>, editor: &GraphEditor, figure: &mut Figure) {
    if view.visible.overlay(Overlay::Checkerboard) == 0 {
        return;
    }
    let Some(cycle) = view.rules.odd_cycle(view.at.cat) else { return };
    let is_side = |&[a, b]: &[Node; 2]| {
        (0..cycle.len())
            .map(|side| [cycle[side], cycle[(side + 1) % cycle.len()]])
            .any(|side| side == [a, b] || side == [b, a])
    };
    for (_, wire) in view.rules.network.edges().iter().zip(&editor.sheet.wires).filter(|(ends, _)| is_side(ends)) {
        figure.line(wire.points(), Ink::Blunder.stroke((editor.radius * 0.45).max(3.0)));
    }
}

pub fn draw_over(view: &View<CatAndMouse>, editor: &GraphEditor, figure: &mut Figure) {
    let sheet = &editor.sheet;
    let number = |figure: &mut Figure, centre: Point, number: u64| {
        figure.disc(centre, 9.5, Ink::Indigo);
        figure.text(centre, number.to_string(), TextStyle::new(TextStyle::LEAST, Ink::Board).bold().centred());
    };
    if view.visible.overlay(Overlay::Steps) > 0 {
        (1..).zip(view.rules.all_moves(view.at)).for_each(|(count, to)| number(figure, sheet.place(to), count));
    }
    if view.visible.overlay(Overlay::Chase) == 0 {
        return;
    }
    let Some(chases) = best_chase(view) else { return };
    for (moves, pair) in (1..).zip(chases.windows(2)) {
        let is_cat = pair[0].cat_to_move;
        let [from, to] = [pair[0], pair[1]].map(|chase| sheet.place(if is_cat { chase.cat } else { chase.mouse }));
        // Each arrow bows to its own left, so that a way there and a way back stay apart.
        let bow = if from == to {
            (0.0, -0.6 * sheet.unit).into()
        } else {
            (to - from).turn_90() * if is_cat { -0.2 } else { -0.1 }
        };
        let wire = Wire { from, to, middle: from.midpoint(to) + bow };
        figure.arrow(
            wire.clear_by(editor.radius),
            if is_cat { Ink::Indigo.stroke(2.5) } else { Ink::Bark.stroke(2.0).dashed(4.0) },
        );
        if is_cat && sheet.unit >= 40.0 {
            number(figure, wire.at(0.42), chases[0].cat_moves_among(moves));
        }
    }
}
