//! Sees early that a search will outgrow its budget, from how its cost has risen with the size of what it has solved.

use super::{Meter, Stop};

/// No search is judged before it has spent this share of the budget, or unless it would need this many budgets.
const SHARE_BEFORE_JUDGING: u64 = 10;
const MARGIN: f64 = 2.0;
/// Growth is measured over this rise in cost.
const RISE: u64 = 50;

/// The cost is continued as a power of the size. Searches grow faster than that, so it errs towards going on.
pub struct Growth {
    goal: u64,
    spent_before: u64,
    /// Each size that was the largest so far when it was solved, and the steps that had been spent by then.
    records: Vec<(u64, u64)>,
}

impl Growth {
    pub fn towards(goal: u64, meter: &Meter) -> Self {
        Self { goal, spent_before: meter.spent(), records: Vec::new() }
    }

    pub fn can_judge(&self, meter: &Meter) -> bool {
        meter.spent() - self.spent_before > meter.most_steps() / SHARE_BEFORE_JUDGING
    }

    /// Notes that a position of this size has been solved. Fails if the goal is plainly out of reach.
    #[inline]
    pub fn solved(&mut self, size: u64, meter: &mut Meter) -> Result<(), Stop> {
        if self.records.last().is_some_and(|&(largest, _)| size <= largest) {
            return Ok(());
        }
        let spent = meter.spent() - self.spent_before;
        self.records.push((size, spent));
        let earlier = self.records.iter().rfind(|&&(size, then)| size > 0 && (1..=spent / RISE).contains(&then));
        let Some(&(size_then, spent_then)) = earlier.filter(|_| self.can_judge(meter)) else { return Ok(()) };
        let ratio = |one: u64, other: u64| one as f64 / other as f64;
        let power = ratio(spent, spent_then).ln() / ratio(size, size_then).ln();
        let more = spent as f64 * (ratio(self.goal, size).powf(power) / MARGIN - 1.0);
        meter.expect(more as u64)
    }
}
