//! Finds examples, in the drawing on the board, of the three kinds of line that the rules forbid.

use super::reading::PaperReading;
use super::stroke::{self, JudgedStroke, StrokeFault};
use crate::figure::{Point, Vec2, curve};
use crate::kit::{Explanation, overlays};
use itertools::{Itertools, iproduct};

overlays! {
    pub enum Overlay {
        Refused = "refused", "Lines that are not allowed";
    }
}
const FAULTS: [StrokeFault; 3] = [StrokeFault::Crossing, StrokeFault::ThroughSpot, StrokeFault::NoLife];
/// Only the lines between this many spots are tried.
const SPOTS_TRIED: usize = 4;

fn fault_at(stage: u64) -> StrokeFault {
    FAULTS[(stage as usize).clamp(1, FAULTS.len()) - 1]
}

/// An arc from a live spot that the pen would refuse for this stage's reason, and for no other.
pub fn example(reading: &PaperReading, stage: u64) -> Option<JudgedStroke> {
    let (paper, wanted) = (&reading.paper, fault_at(stage));
    let live = (0..paper.spots.len()).filter(|&spot| paper.lives(spot) > 0).take(SPOTS_TRIED).collect_vec();
    let ends = (0..paper.spots.len())
        .filter(|&spot| (paper.lives(spot) == 0) == (wanted == StrokeFault::NoLife))
        .take(SPOTS_TRIED)
        .collect_vec();
    let arcs = iproduct!(&live, &ends).filter(|(from, to)| from != to).flat_map(|(&from, &to)| {
        let [start, end] = [from, to].map(|spot| paper.spots[spot]);
        let passed: Vec<Point> = match wanted {
            StrokeFault::ThroughSpot => {
                paper.spots.iter().copied().filter(|spot| ![start, end].contains(spot)).take(SPOTS_TRIED).collect()
            }
            _ => [0.25, -0.25, 0.5, -0.5].map(|share| start.midpoint(end) + Vec2::turn_90(end - start) * share).into(),
        };
        let bowed = passed.into_iter().flat_map(move |middle| {
            // Two arcs that meet at the middle stand clear of a line that runs straight through it.
            let bow = |from: Point, to: Point, side: f64| {
                curve(from, from.midpoint(to) + Vec2::turn_90(to - from) * side, to)
            };
            let waves = [0.45, -0.45].map(|side| [bow(start, middle, side), bow(middle, end, -side)].concat());
            waves.into_iter().chain([curve(start, middle + (middle - start.midpoint(end)), end)])
        });
        bowed.map(move |arc| stroke::judge(reading, from, &arc.into_iter().dedup().collect_vec()))
    });
    // The clearest is the one whose fault is farthest from any spot that has nothing to do with it.
    let clearness = |judged: &JudgedStroke| match judged.result {
        Err((fault, place)) if fault == wanted => {
            paper.spots.iter().map(|spot| spot.distance(place) as u32).filter(|&distance| distance > 0).min()
        }
        _ => None,
    };
    arcs.filter_map(|judged| Some((std::cmp::Reverse(clearness(&judged)?), judged)))
        .min_by_key(|(clearness, _)| *clearness)
        .map(|(_, judged)| judged)
}

pub fn explain(stage: u64) -> Explanation {
    Explanation::staged(stage, FAULTS.map(|fault| fault.words(false).to_owned()))
}
