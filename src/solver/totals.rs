//! What a stretch of a table adds up to.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub greens: u64,
    /// Of the values, where they are asked for.
    pub sum: u128,
    pub largest: u64,
}

impl Totals {
    pub fn of_greens(greens: u64) -> Self {
        Self { greens, ..Self::default() }
    }

    /// Each value must be below 2^32.
    pub fn of_values<T: Copy + Ord + Into<u64>>(values: &[T]) -> Self {
        // Short stretches keep the sums in words, so that they are done several at a time.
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
