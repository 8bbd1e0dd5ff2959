//! Periods of sequences in which each term depends only on a window of earlier ones.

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
}

/// The least period proved by the last `window` terms having appeared before.
///
/// Uses the Z-function of the reversed terms: `agree[p]` is how far back from the end they equal
/// those `p` earlier.
pub fn proved_by_window<T: Eq>(terms: &[T], window: usize) -> Option<Period> {
    let count = terms.len();
    let back = |i: usize| &terms[count - 1 - i];
    let mut agree = vec![0u32; count];
    let (mut from, mut to) = (0, 0);
    for shift in 1..count.saturating_sub(window) {
        let mut run = if shift < to { (agree[shift - from] as usize).min(to - shift) } else { 0 };
        while shift + run < count && back(run) == back(shift + run) {
            run += 1;
        }
        if run >= window {
            return Some(Period { start: (count - shift - run) as u64, length: shift as u64 });
        }
        agree[shift] = run as u32;
        if shift + run > to {
            (from, to) = (shift, shift + run);
        }
    }
    None
}
