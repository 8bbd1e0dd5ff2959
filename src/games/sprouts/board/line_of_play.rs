//! Looks for moves that lead to a typed position, so that it can be drawn.

use super::curve_game::CurveGame;
use crate::solver::{Meter, Stop};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_TRIED: usize = 12_000;

/// Returns the position after each move of a line of play from `from` to `to`, if one is found.
pub fn find<R: CurveGame>(
    from: R::Position,
    to: &R::Position,
    meter: &mut Meter,
) -> Result<Option<Vec<R::Position>>, Stop> {
    let (rules, mut seen, mut tried) = (R::default(), FxHashSet::default(), 0);
    // The search is best-first. Each position is kept with the index of the one before it.
    let mut waiting: BinaryHeap<_> =
        R::distance(&from, to).map(|distance| Reverse((distance, 0))).into_iter().collect();
    let mut reached = vec![(from, 0)];
    while let Some(Reverse((_, index))) = waiting.pop()
        && tried < MOST_TRIED
    {
        let at = reached[index].0.clone();
        if at == *to {
            let back =
                std::iter::successors(Some(index), |&index| Some(reached[index].1)).take_while(|&index| index > 0);
            return Ok(Some(
                back.map(|index| reached[index].0.clone()).collect::<Vec<_>>().into_iter().rev().collect(),
            ));
        }
        for next in rules.all_moves(&at).take(MOST_TRIED).map(|chosen| rules.after(&at, &chosen)) {
            meter.spend(4 * rules.weight(&at))?;
            tried += 1;
            if let Some(distance) = R::distance(&next, to)
                && seen.insert(next.clone())
            {
                waiting.push(Reverse((distance, reached.len())));
                reached.push((next, index));
            }
        }
    }
    Ok(None)
}
