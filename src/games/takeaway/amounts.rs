//! The set of amounts that may be taken.

use crate::games::text::{LONGEST_LIST, Reader, TextError};
use crate::words::{abridged, joined, listed, nearest};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amounts {
    /// Runs of consecutive amounts, first and last: ascending, apart, and at least one.
    Runs(Arc<[(u64, u64)]>),
    Squares,
    Primes,
}

/// Every position of a sum is hashed with its rules, so a long list must not be read each time.
impl Hash for Amounts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Runs(runs) => (runs.len(), &runs[..runs.len().min(4)]).hash(state),
            endless => std::mem::discriminant(endless).hash(state),
        }
    }
}

impl Amounts {
    pub fn up_to(most: u64) -> Self {
        Self::Runs([(1, most.max(1))].into())
    }

    /// The union of the runs; `None` if there are none.
    pub fn listed(runs: impl IntoIterator<Item = (u64, u64)>) -> Option<Self> {
        let mut runs: Vec<_> = runs.into_iter().collect();
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1 + 1;
            if joins {
                kept.1 = kept.1.max(next.1);
            }
            joins
        });
        (!runs.is_empty()).then(|| Self::Runs(runs.into()))
    }

    /// The set with one amount put in or left out; `None` if that empties it.
    /// An endless set is first cut off at `most`.
    pub fn toggled(&self, amount: u64, most: u64) -> Option<Self> {
        let Self::Runs(runs) = self else {
            return Self::listed(self.within(most).map(|amount| (amount, amount)))?.toggled(amount, most);
        };
        if !self.contains(amount) {
            return Self::listed(runs.iter().copied().chain([(amount, amount)]));
        }
        let split =
            runs.iter().flat_map(|&(first, last)| [(first, last.min(amount - 1)), (first.max(amount + 1), last)]);
        Self::listed(split.filter(|(first, last)| first <= last))
    }

    pub fn single_run(&self) -> Option<(u64, u64)> {
        match self {
            Self::Runs(runs) if runs.len() == 1 => Some(runs[0]),
            _ => None,
        }
    }

    pub fn largest(&self) -> Option<u64> {
        match self {
            Self::Runs(runs) => runs.last().map(|run| run.1),
            _ => None,
        }
    }

    pub fn contains(&self, amount: u64) -> bool {
        match self {
            Self::Runs(runs) => runs.get(runs.partition_point(|run| run.1 < amount)).is_some_and(|run| run.0 <= amount),
            Self::Squares => amount > 0 && amount.isqrt().pow(2) == amount,
            Self::Primes => primal_check::miller_rabin(amount),
        }
    }

    /// The amounts that a heap allows, ascending.
    pub fn within(&self, heap: u64) -> Box<dyn Iterator<Item = u64>> {
        match self.clone() {
            Self::Runs(runs) => Box::new(
                (0..runs.len()).flat_map(move |i| runs[i].0..=runs[i].1).take_while(move |&amount| amount <= heap),
            ),
            Self::Squares => Box::new((1..=heap.isqrt()).map(|root| root * root)),
            Self::Primes => Box::new((2..=heap).filter(|&amount| primal_check::miller_rabin(amount))),
        }
    }

    /// About how many amounts a heap allows, for estimates of work.
    pub fn about_how_many(&self, heap: u64) -> u64 {
        match self {
            Self::Runs(runs) => runs.iter().map(|&(first, last)| (last.min(heap) + 1).saturating_sub(first)).sum(),
            Self::Squares => heap.isqrt(),
            Self::Primes => heap / u64::from(heap.max(4).ilog2()) * 2,
        }
    }

    /// Reads the set with its brackets.
    pub fn read(reader: &mut Reader) -> Result<Self, TextError> {
        let bracket = reader.here();
        reader.eat('(');
        let start = reader.here();
        let amounts = match reader.word().map(str::to_lowercase).as_deref() {
            Some("squares") => Self::Squares,
            Some("primes") => Self::Primes,
            Some(word) => {
                let cause =
                    format!("`{}` is no set of amounts: use numbers, `squares` or `primes`", abridged(word, 24));
                return Err(reader.mend(
                    reader.since(start),
                    cause,
                    nearest(word, ["squares", "primes"]).unwrap_or("1,3,4"),
                ));
            }
            None if reader.eat(')') => {
                return Err(reader.mend(reader.since(bracket), "at least one amount must be allowed", "(1..4)"));
            }
            None => Self::read_runs(reader)?,
        };
        reader.close_bracket()?;
        Ok(amounts)
    }

    fn read_runs(reader: &mut Reader) -> Result<Self, TextError> {
        let mut runs = Vec::new();
        let mut space_before_last = None;
        loop {
            let start = reader.here();
            let first = reader.number("an amount to take")?;
            if first == 0 {
                return Err(reader.mend(reader.since(start), "a move must take at least 1", "1"));
            }
            let last = if reader.eat_range_sign() { reader.number("the end of the range")? } else { first };
            if last < first {
                return Err(reader.mend(
                    reader.since(start),
                    "a range goes from low to high",
                    &format!("{last}..{first}"),
                ));
            }
            runs.push((first, last));
            if runs.len() > LONGEST_LIST {
                return Err(
                    reader.limit(reader.since(start), format!("a list can hold at most {LONGEST_LIST} numbers"))
                );
            }
            if reader.at_number() {
                space_before_last = Some(reader.since(start).end);
            } else if !reader.eat(',') {
                break;
            }
        }
        // In `takeaway(1,3 10` the last number was meant for the heap.
        if let Some(space) = space_before_last.filter(|_| reader.at_end_of_part()) {
            return Err(reader.mend(space..space, "`)` is missing", ")"));
        }
        Self::listed(runs).ok_or_else(|| reader.expected("an amount to take"))
    }

    /// As in "take 1, 3 or 4 pennies".
    pub fn in_words(&self) -> String {
        match self {
            Self::Squares => "a square number of pennies (1, 4, 9, …)".into(),
            Self::Primes => "a prime number of pennies (2, 3, 5, …)".into(),
            Self::Runs(runs) if runs[..] == [(1, 1)] => "1 penny".into(),
            Self::Runs(runs) => format!("{} pennies", abridged(&listed(spell(runs, " to "), "or"), 70)),
        }
    }
}

fn spell(runs: &[(u64, u64)], to: &str) -> Vec<String> {
    let spell_run = |&(first, last): &(u64, u64)| match last - first {
        0 | 1 => (first..=last).map(|amount| amount.to_string()).collect(),
        _ => vec![format!("{first}{to}{last}")],
    };
    runs.iter().flat_map(spell_run).collect()
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Runs(runs) => f.write_str(&joined(spell(runs, ".."), ",")),
            Self::Squares => f.write_str("squares"),
            Self::Primes => f.write_str("primes"),
        }
    }
}
