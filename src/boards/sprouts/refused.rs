//! Examples of the three lines that the rules forbid, found for the drawing on the board.

use super::reading::Reading;
use super::stroke::{self, Fault, Judged};
use crate::boards::{Explanation, Overlay};
use crate::figure::{Point, Vec2, curve};
use itertools::{Itertools, iproduct};

pub const REFUSED: Overlay = Overlay { name: "refused", title: "Lines that are not allowed" };
const FAULTS: [Fault; 3] = [Fault::Crossing, Fault::ThroughSpot, Fault::NoLife];
/// Only the lines between this many spots are tried.
const MOST_SPOTS: usize = 6;

fn fault_at(stage: u64) -> Fault {
    FAULTS[(stage as usize).clamp(1, FAULTS.len()) - 1]
}

/// An arc from a live spot that the pen would refuse for this stage's reason, and for no other.
pub fn example(reading: &Reading, stage: u64) -> Option<Judged> {
    let (paper, wanted) = (&reading.paper, fault_at(stage));
    let live = (0..paper.spots.len()).filter(|&spot| paper.lives(spot) > 0).take(MOST_SPOTS).collect_vec();
    let ends = (0..paper.spots.len())
        .filter(|&spot| (paper.lives(spot) == 0) == (wanted == Fault::NoLife))
        .take(MOST_SPOTS)
        .collect_vec();
    iproduct!(0..4, &live, &ends).filter(|(_, from, to)| from != to).find_map(|(tries, &from, &to)| {
        let [start, end] = [from, to].map(|spot| paper.spots[spot]);
        let aside = |share: f64| start.midpoint(end) + Vec2::turn_90(end - start) * share;
        let passed: Vec<Point> = match wanted {
            Fault::ThroughSpot => {
                paper.spots.iter().copied().filter(|spot| ![start, end].contains(spot)).take(MOST_SPOTS).collect()
            }
            _ => [1.0, -1.0].map(|side| aside(side * (0.2 + 0.25 * f64::from(tries)))).into(),
        };
        let arcs = passed.into_iter().map(|middle| curve(start, middle + (middle - start.midpoint(end)), end));
        arcs.map(|arc| stroke::judge(reading, from, &arc))
            .find(|judged| matches!(judged.result, Err((fault, _)) if fault == wanted))
    })
}

pub fn explain(stage: u64) -> Explanation {
    Explanation::staged(stage, FAULTS.map(|fault| fault.words(false).to_owned()))
}
