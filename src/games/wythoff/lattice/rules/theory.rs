//! Formulas that need no table: Fraenkel's pairs for a wide diagonal, and the values of Euclid.

use crate::engines::rays_and_steps::Piles;
use crate::solver::Play;

/// The n-th green pair of normal play is (⌊nα⌋, ⌊nα⌋ + na), with α = (2 - a + √(a² + 4)) / 2.
fn pair(width: u64, n: u64) -> [u128; 2] {
    let (n, apart) = (u128::from(n), u128::from(n) * u128::from(width));
    let smaller = ((apart * apart + 4 * n * n).isqrt() + 2 * n - apart) / 2;
    [smaller, smaller + apart]
}

pub fn is_green_when_wide(width: u64, [x, y]: Piles) -> bool {
    x.abs_diff(y).is_multiple_of(width) && pair(width, x.abs_diff(y) / width)[0] == x.min(y).into()
}

/// Lists the green points in the row and column of `at` and near its diagonal. They include all that one move reaches,
/// but the caller must check which moves are legal.
pub fn greens_near(width: u64, at: Piles) -> impl Iterator<Item = Piles> {
    let (near, last) = (at[0].abs_diff(at[1]) / width, at[0].max(at[1]) / width);
    let first_reaching = move |(pile, side): (u64, usize)| {
        let (mut low, mut high) = (0, last);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if pair(width, middle)[side] < pile.into() { (middle + 1, high) } else { (low, middle) };
        }
        low
    };
    let numbers =
        itertools::iproduct!(at, 0..2).map(first_reaching).chain([near, near + 1]).filter(move |&n| n <= last);
    let pairs = numbers.map(move |n| pair(width, n).map(|pile| pile.min(u64::MAX.into()) as u64));
    itertools::Itertools::unique(pairs.flat_map(|[smaller, larger]| [[smaller, larger], [larger, smaller]]))
}

/// The options of a position form one chain down to its remainder, so they take each value in turn, skipping the
/// remainder's. Under misère play, the result only tells green (0) from red.
pub fn euclid_value([x, y]: Piles, play: Play) -> u64 {
    let (smaller, larger) = (x.min(y), x.max(y));
    if smaller == 0 {
        return (play == Play::Misere).into();
    }
    let quotient = larger / smaller;
    quotient - u64::from(quotient <= euclid_value([smaller, larger % smaller], play))
}

/// The only points that a move of Euclid could reach with this value.
pub fn euclid_candidates([x, y]: Piles, value: u64) -> impl Iterator<Item = Piles> {
    let left = move |larger: u64, smaller: u64, times: u64| {
        larger.checked_rem(smaller)?.checked_add(times.checked_mul(smaller)?)
    };
    let both = move |times: u64| [left(x, y, times).map(|x| [x, y]), left(y, x, times).map(|y| [x, y])];
    itertools::Itertools::unique([0, value, value.saturating_add(1)].into_iter().flat_map(both).flatten())
}
