//! Finds periods in sequences of Grundy values, both apparent and proved.

/// From `start` on, the sequence repeats every `length` terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The earliest index with the same term as `index`.
    pub fn fold(self, index: u64) -> u64 {
        if index < self.start { index } else { self.start + (index - self.start) % self.length }
    }

    /// Yields the terms from index `first` on, without end. `terms` must reach the end of the first period.
    pub fn unrolled<T>(self, terms: &[T], first: u64) -> impl Iterator<Item = &T> {
        let lap_end = (self.start + self.length) as usize;
        terms[self.fold(first) as usize..lap_end].iter().chain(terms[self.start as usize..lap_end].iter().cycle())
    }
}

/// How far a repetition must be seen before it is known to go on for ever.
#[derive(Clone, Copy, Debug)]
pub enum Theorem {
    /// Each term depends only on this many terms before it.
    Window(u64),
    /// The periodicity theorem of Guy and Smith, for games that split heaps and take at most this many.
    Splitting(u64),
}

impl Theorem {
    /// The least period, if these terms are enough to prove one.
    pub fn prove<T: Eq>(self, terms: &[T]) -> Option<Period> {
        let count = terms.len() as u64;
        let shortest_run = match self {
            Self::Window(window) => window as usize,
            Self::Splitting(_) => terms.len() / 2,
        };
        repetitions(terms, shortest_run).find(|period| match self {
            Self::Window(window) => count - period.start - period.length >= window,
            Self::Splitting(taken) => 2 * period.start.max(1) + 2 * period.length + taken <= count,
        })
    }
}

/// The period that the terms seem to settle into, and how much they rise in each lap.
///
/// It must hold for three laps and for the last half of the terms.
pub fn apparent(terms: &[u64]) -> Option<(Period, i64)> {
    const FEWEST_AGREEING: u64 = 8;
    let rise = |from: u64, to: u64| terms[to as usize].wrapping_sub(terms[from as usize]) as i64;
    let count = terms.len() as u64;
    let rises: Vec<i64> = (1..count).map(|index| rise(index - 1, index)).collect();
    let convincing = |period: &Period| {
        2 * period.start <= count && period.start + period.length + (2 * period.length).max(FEWEST_AGREEING) <= count
    };
    let period = repetitions(&rises, 1).filter(convincing).min_by_key(|period| period.start)?;
    Some((period, rise(period.start, period.start + period.length)))
}

/// For each length in turn, the earliest start from which the terms repeat up to their end. Lengths at which fewer than
/// `shortest_run` terms repeat may be left out.
///
/// This is the Z-function of the reversed terms: `agree[p]` is how far back from the end they equal
/// those `p` earlier. It stays 0 for a length that is left out, which costs a few repeated comparisons.
fn repetitions<T: Eq>(terms: &[T], shortest_run: usize) -> impl Iterator<Item = Period> {
    let count = terms.len();
    let back = move |i: usize| &terms[count - 1 - i];
    let mut agree = vec![0u32; count];
    let (mut from, mut to) = (0, 0);
    // One comparison of the last 32 bytes rules out nearly every length.
    let tail_length = || 32 / size_of::<T>();
    let ending_at = move |end: usize| &terms[end - tail_length()..][..tail_length()];
    let may_repeat = move |&shift: &usize| shortest_run < tail_length() || ending_at(count - shift) == ending_at(count);
    (1..=count.saturating_sub(shortest_run.max(1))).filter(may_repeat).map(move |shift| {
        let mut run = if shift < to { (agree[shift - from] as usize).min(to - shift) } else { 0 };
        while shift + run < count && back(run) == back(shift + run) {
            run += 1;
        }
        if run > 0 {
            agree[shift] = run as u32;
        }
        if shift + run > to {
            (from, to) = (shift, shift + run);
        }
        Period { start: (count - shift - run) as u64, length: shift as u64 }
    })
}
