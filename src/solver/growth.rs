//! Sees early that a search will outgrow its budget, from how its cost has risen with the size of what it has solved.

use super::{Meter, Stop};

/// No search is judged before it has spent this share of the budget, or unless it would need this many budgets.
const SHARE_BEFORE_JUDGING: u64 = 10;
const MARGIN: f64 = 2.0;
/// One step in size may be a steep one, so growth is measured over this rise in cost and a quarter more in size.
const RISE: u64 = 50;

/// The cost is continued as a power of the size. Searches grow faster than that, so it errs towards going on.
///
/// It lives as long as the table that the search fills, since what earlier questions left there is part of the cost.
#[derive(Default)]
pub struct Growth {
    /// The size of the position in question, if it is to be judged.
    goal: Option<u64>,
    /// The steps that have gone into the table, and what the meter read then.
    spent: u64,
    reading: u64,
    /// Each size that was the largest so far when it was solved, and the steps that had been spent by then.
    records: Vec<(u64, u64)>,
}

impl Growth {
    /// Starts a question about a position of this size.
    pub fn aim_at(&mut self, goal: Option<u64>, meter: &Meter) {
        (self.goal, self.reading) = (goal, meter.spent());
    }

    /// Starts on a position that may grow in another way. The steps spent so far still count, so it is not judged until
    /// it has cost far more than what the table already held.
    pub fn forget_sizes(&mut self) {
        self.records.clear();
    }

    pub fn can_judge(&self, meter: &Meter) -> bool {
        self.spent > meter.most_steps() / SHARE_BEFORE_JUDGING
    }

    /// Notes that a position of this size has been solved. Fails if the goal is plainly out of reach.
    #[inline]
    pub fn solved(&mut self, size: u64, meter: &mut Meter) -> Result<(), Stop> {
        let Some(goal) = self.goal else { return Ok(()) };
        self.spent += meter.spent() - std::mem::replace(&mut self.reading, meter.spent());
        if self.records.last().is_some_and(|&(largest, _)| size <= largest) {
            Ok(())
        } else {
            self.judge(size, goal, meter)
        }
    }

    fn judge(&mut self, size: u64, goal: u64, meter: &mut Meter) -> Result<(), Stop> {
        let spent = self.spent;
        self.records.push((size, spent));
        let is_far_below = |&&(size_then, spent_then): &&(u64, u64)| {
            (1..=size * 4 / 5).contains(&size_then) && (1..=spent / RISE).contains(&spent_then)
        };
        let earlier = self.records.iter().rfind(is_far_below);
        let Some(&(size_then, spent_then)) = earlier.filter(|_| self.can_judge(meter)) else { return Ok(()) };
        let ratio = |one: u64, other: u64| one as f64 / other as f64;
        let power = ratio(spent, spent_then).ln() / ratio(size, size_then).ln();
        let more = spent as f64 * (ratio(goal, size).powf(power) / MARGIN - 1.0);
        meter.expect(more as u64)
    }
}
