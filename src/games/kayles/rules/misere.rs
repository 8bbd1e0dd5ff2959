//! Solves misère play by a search of packed positions, and refuses at once what that could never finish.

use crate::engines::take_and_break::TakeAndBreak;
use crate::kit::heaps::Heaps;
use crate::solver::{ComponentSearch, FastPath, Growth, Meter, Outcome, Part, Shortcut};

/// No longer row can be packed.
const MOST_PINS: u64 = 126;
/// A row of this many pins takes under a millisecond.
const QUICK_ROW: u64 = 24;

pub struct MisereSearch {
    rules: TakeAndBreak,
    search: ComponentSearch,
    /// The fewest pins that a splitting move takes, if any move splits a row.
    least_split: Option<u64>,
}

impl MisereSearch {
    pub fn new(rules: &TakeAndBreak) -> Self {
        let least_split = (0..=rules.most_taken(MOST_PINS)).find(|&taken| rules.splits(taken));
        Self { rules: rules.clone(), search: ComponentSearch::default(), least_split }
    }

    fn search_of(&mut self, at: Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        self.search.outcome(&[Part::new(self.rules.clone(), at)], meter)
    }
}

impl FastPath<TakeAndBreak> for MisereSearch {
    fn outcome(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        let longest = at.iter().copied().max().unwrap_or(0);
        if let Some(least) = self.least_split {
            // The positions are partitions, whose count is exponential in the square root of the number of pieces.
            meter.expect(1 << (3 * (longest / least.max(1)).isqrt()).min(63))?;
        }
        if longest > MOST_PINS {
            return Ok(None);
        }
        // Shorter rows are mostly needed anyway, and show how fast the search grows.
        let mut growth = Growth::default();
        growth.aim_at(Some(longest), meter);
        for row in (QUICK_ROW..longest.saturating_sub(QUICK_ROW / 2)).step_by(3) {
            if growth.can_judge(meter) || self.search_of(Heaps::from_iter([row]), meter)?.is_none() {
                break;
            }
            growth.solved(row, meter)?;
        }
        self.search_of(at.clone(), meter)
    }
}
