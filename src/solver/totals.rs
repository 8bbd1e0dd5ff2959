//! Summary figures for a range of a table: its green cells, and the sum and maximum of its values.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub greens: u64,
    /// The sum of the values, or 0 if values were not asked for.
    pub sum: u128,
    pub largest: u64,
}

impl Totals {
    pub fn of_greens(greens: u64) -> Self {
        Self { greens, ..Self::default() }
    }

    /// Each value must be below 2^32.
    pub fn of_values<T: Copy + Ord + Into<u64>>(values: &[T]) -> Self {
        // Within a short chunk the sums fit in machine words, so the compiler can vectorise them.
        let of = |stretch: &[T]| Self {
            greens: stretch.iter().map(|&value| u32::from(value.into() == 0)).sum::<u32>().into(),
            sum: stretch.iter().map(|&value| value.into()).sum::<u64>().into(),
            largest: stretch.iter().copied().max().map_or(0, Into::into),
        };
        values.chunks(4096).map(of).sum()
    }
}

impl std::iter::Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |all, next| Self {
            greens: all.greens + next.greens,
            sum: all.sum + next.sum,
            largest: all.largest.max(next.largest),
        })
    }
}
