//! Computes Wythoff's green pairs (⌊dφ⌋, ⌊dφ⌋ + d) exactly, in whole numbers.

use super::Wythoff;
use crate::engines::rays_and_steps::Piles;
use crate::solver::{Meter, Play, Region, Rules, Stop};
use std::ops::Range;

/// Returns ⌊nφ⌋ exactly. Floating point would first go wrong at n = 102,334,155.
pub fn golden(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

/// The least d whose smaller pile is at least `pile`.
fn first_smaller_from(pile: u64) -> u64 {
    if pile == 0 { 0 } else { golden(pile) - pile + 1 }
}

/// The least d whose larger pile is at least `pile`.
fn first_larger_from(pile: u64) -> u64 {
    2 * pile - golden(pile)
}

/// The green pairs under normal or misère play. The two differ only in the pairs of difference 0 and 1.
pub struct GreenPairs(pub Play);

impl GreenPairs {
    fn pair(&self, difference: u64) -> Piles {
        match (self.0, difference) {
            (Play::Misere, 0) => [2, 2],
            (Play::Misere, 1) => [0, 1],
            _ => {
                let smaller = golden(difference);
                [smaller, smaller + difference]
            }
        }
    }

    /// The one pile that makes a green position with this one.
    fn partner(&self, pile: u64) -> u64 {
        if self.0 == Play::Misere && pile <= 2 {
            return [1, 0, 2][pile as usize];
        }
        let difference = first_smaller_from(pile);
        if golden(difference) == pile { pile + difference } else { pile - first_larger_from(pile) }
    }

    pub fn is_green(&self, [x, y]: Piles) -> bool {
        self.pair(x.abs_diff(y))[0] == x.min(y)
    }

    /// Lists the green points one move away, those nearest to the end of the game first. Each row, column and diagonal
    /// holds exactly one green point.
    pub fn in_reach(&self, at: Piles) -> impl Iterator<Item = Piles> + use<> {
        let [x, y] = at;
        let [smaller, larger] = self.pair(x.abs_diff(y));
        let on_diagonal = if x <= y { [smaller, larger] } else { [larger, smaller] };
        let mut greens = [on_diagonal, [self.partner(y), y], [x, self.partner(x)]];
        greens.sort_by_key(|[x, y]| x.abs_diff(*y));
        greens.into_iter().filter(move |to| Wythoff.move_between(&at, to).is_some())
    }

    /// Lists the region's green points of difference 0 and 1, which are the ones that misère play changes.
    fn first_three(&self, region: &Region) -> Vec<Piles> {
        let [smaller, larger] = self.pair(1);
        [self.pair(0), [smaller, larger], [larger, smaller]]
            .into_iter()
            .filter(|&point| region.contains(point))
            .collect()
    }

    pub fn count_in(&self, region: &Region) -> u64 {
        let arm = |small: &Range<u64>, large: &Range<u64>| {
            let first = first_smaller_from(small.start).max(first_larger_from(large.start)).max(2);
            first_smaller_from(small.end).min(first_larger_from(large.end)).saturating_sub(first)
        };
        self.first_three(region).len() as u64 + arm(&region.x, &region.y) + arm(&region.y, &region.x)
    }

    /// Lists the green points by walking up both golden lines, skipping from each block of the region to the next.
    pub fn in_region(&self, region: &Region, meter: &mut Meter) -> Result<Vec<Piles>, Stop> {
        let mut greens = self.first_three(region);
        for (small, large, mirrored) in [(&region.x, &region.y, false), (&region.y, &region.x, true)] {
            let next_block = |pile: u64, start: u64| pile + region.stride - (pile - start) % region.stride;
            let mut difference = first_smaller_from(small.start).max(first_larger_from(large.start)).max(2);
            loop {
                meter.spend(150)?;
                let [a, b] = self.pair(difference);
                if a >= small.end || b >= large.end {
                    break;
                }
                greens.push(if mirrored { [b, a] } else { [a, b] });
                difference =
                    first_smaller_from(next_block(a, small.start)).min(first_larger_from(next_block(b, large.start)));
            }
        }
        Ok(greens)
    }
}
