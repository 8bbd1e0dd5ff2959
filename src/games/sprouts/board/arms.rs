//! Places the free arms of a cross. They are spread evenly between its lines, so they follow as the lines relax.

use super::paper::Paper;
use itertools::Itertools;
use std::f64::consts::TAU;

/// The arm and the direction of each line at a cross, by arm.
fn taken(paper: &Paper, spot: usize) -> Vec<(u8, f64)> {
    let ends = paper.curves.iter().flat_map(|curve| [(curve, 0, curve.bends.first()), (curve, 1, curve.bends.last())]);
    ends.filter(|(curve, end, _)| curve.ends[*end] == spot)
        .filter_map(|(curve, end, bend)| Some((curve.arms[end], (*bend? - paper.spots[spot]).atan2())))
        .sorted_by_key(|&(arm, _)| arm)
        .collect()
}

/// Between each line and the next: the first line's arm and direction, the angle to the next, and the free arms in it.
fn wedges(paper: &Paper, spot: usize) -> Vec<(u8, f64, f64, u8)> {
    let wedge = |(&(arm, angle), &(next_arm, next)): (&(u8, f64), &(u8, f64))| {
        (arm, angle, if arm == next_arm { TAU } else { (next - angle).rem_euclid(TAU) }, (next_arm + 3 - arm) % 4)
    };
    taken(paper, spot).iter().circular_tuple_windows().map(wedge).collect()
}

pub fn directions(paper: &Paper, spot: usize) -> Vec<f64> {
    let wedges = wedges(paper, spot);
    if wedges.is_empty() {
        return (0..4).map(|arm| f64::from(arm) * TAU / 4.0).collect();
    }
    let spread = |(_, start, width, free): (u8, f64, f64, u8)| {
        (1..=free).map(move |arm| start + width * f64::from(arm) / f64::from(free + 1))
    };
    wedges.into_iter().flat_map(spread).collect()
}

/// The free arm nearest to `direction`, among those between the same two lines.
pub fn towards(paper: &Paper, spot: usize, direction: f64) -> Option<u8> {
    let wedges = wedges(paper, spot);
    let into = |start: f64| (direction - start).rem_euclid(TAU);
    match wedges.into_iter().min_by(|one, other| into(one.1).total_cmp(&into(other.1))) {
        None => Some(0),
        Some((.., 0)) => None,
        Some((arm, start, width, free)) => {
            Some((arm + ((into(start) / width * f64::from(free + 1)).round() as u8).clamp(1, free)) % 4)
        }
    }
}

/// Whether each line has an arm of its own, and the lines leave the cross in the order of their arms.
pub fn are_in_order(paper: &Paper, spot: usize) -> bool {
    let wedges = wedges(paper, spot);
    wedges.iter().map(|&(arm, ..)| arm).all_unique()
        && wedges.iter().map(|&(_, _, width, _)| width).sum::<f64>() < 1.5 * TAU
}
