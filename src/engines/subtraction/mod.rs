//! Subtraction games: the set of amounts that may be taken, and tables of outcomes and values for it.

mod number_set;
pub mod sequence;
mod sieve;
pub mod values;

use crate::text::{LARGEST, joined, listed};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::successors;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amounts {
    /// Runs of consecutive amounts as `(first, last)`. There is at least one, and they ascend without touching.
    Runs(Arc<[(u64, u64)]>),
    Squares,
    Primes,
    Odd,
    Fibonacci,
    /// The powers of a base that is at least 2, from 1 on.
    Powers(u64),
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

    /// Returns the first and last of consecutive amounts that give the same values as these, if there are such. The odd
    /// amounts count as just 1, since every move only changes a heap's parity.
    pub fn run_with_the_same_values(&self) -> Option<(u64, u64)> {
        if *self == Self::Odd { Some((1, 1)) } else { self.single_run() }
    }

    pub fn value_by_formula(&self, heap: u64) -> Option<u64> {
        self.run_with_the_same_values().map(|(first, last)| heap % (first + last) / first)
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
            Self::Odd => amount % 2 == 1,
            Self::Fibonacci | Self::Powers(_) => self.within(amount).last() == Some(amount),
        }
    }

    /// The game of one heap with these amounts, in the rule language.
    pub fn as_rule_file(&self) -> String {
        let moves = match self {
            Self::Runs(runs) => joined(spell(runs, "..", "..").iter().map(|run| format!("take {run}")), "\n"),
            Self::Squares => "take k * k for k in 1..".into(),
            Self::Primes => "take k for k in 2.. if is_prime(k)".into(),
            Self::Odd => "take 2k + 1 for k in 0..".into(),
            Self::Fibonacci => "take k for k in 1.. if is_fibonacci(k)".into(),
            Self::Powers(2) => "take k for k in 1.. if k xor (k - 1) = 2k - 1".into(),
            Self::Powers(base) => format!("take {base}^k for k in 0.."),
        };
        format!("position n\n{moves}")
    }

    /// The amounts that a heap allows, ascending.
    pub fn within(&self, heap: u64) -> Box<dyn Iterator<Item = u64>> {
        match self.clone() {
            Self::Runs(runs) => Box::new(
                (0..runs.len()).flat_map(move |i| runs[i].0..=runs[i].1).take_while(move |&amount| amount <= heap),
            ),
            Self::Squares => Box::new((1..=heap.isqrt()).map(|root| root * root)),
            Self::Primes => Box::new((2..=heap).filter(|&amount| primal_check::miller_rabin(amount))),
            Self::Odd => Box::new((1..=heap).step_by(2)),
            Self::Fibonacci => {
                let pairs = successors(Some((1u64, 2u64)), |&(term, next)| Some((next, term.checked_add(next)?)));
                Box::new(pairs.map(|(term, _)| term).take_while(move |&amount| amount <= heap))
            }
            Self::Powers(base) => Box::new(
                successors(Some(1u64), move |power| power.checked_mul(base)).take_while(move |&amount| amount <= heap),
            ),
        }
    }

    /// About how many amounts a heap allows, for estimates of work.
    pub fn about_how_many(&self, heap: u64) -> u64 {
        match self {
            Self::Runs(runs) => runs.iter().map(|&(first, last)| (last.min(heap) + 1).saturating_sub(first)).sum(),
            Self::Squares => heap.isqrt(),
            Self::Primes => heap / u64::from(heap.max(4).ilog2()) * 2,
            Self::Odd => heap.div_ceil(2),
            Self::Fibonacci | Self::Powers(_) => self.within(heap).count() as u64,
        }
    }

    /// As in "take 1, 3 or 4 pennies".
    pub fn in_words(&self) -> String {
        match self {
            Self::Squares => "a square number of pennies (1, 4, 9, …)".into(),
            Self::Primes => "a prime number of pennies (2, 3, 5, …)".into(),
            Self::Odd => "an odd number of pennies".into(),
            Self::Fibonacci => "a Fibonacci number of pennies (1, 2, 3, 5, …)".into(),
            Self::Powers(base) => format!("a power of {base} of pennies (1, {base}, …)"),
            Self::Runs(runs) if runs[..] == [(1, 1)] => "1 penny".into(),
            Self::Runs(runs) => format!("{} pennies", listed(spell(runs, " to ", " or more"), "or")),
        }
    }
}

/// Writes each run as text. `to` joins the ends of a run, and `and_on` follows the start of an endless one.
fn spell(runs: &[(u64, u64)], to: &str, and_on: &str) -> Vec<String> {
    let spell_run = |&(first, last): &(u64, u64)| match last - first {
        _ if last == LARGEST && first < last => vec![format!("{first}{and_on}")],
        0 | 1 => (first..=last).map(|amount| amount.to_string()).collect(),
        _ => vec![format!("{first}{to}{last}")],
    };
    runs.iter().flat_map(spell_run).collect()
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Runs(runs) => f.write_str(&joined(spell(runs, "..", ".."), ",")),
            Self::Squares => f.write_str("squares"),
            Self::Primes => f.write_str("primes"),
            Self::Odd => f.write_str("odd"),
            Self::Fibonacci => f.write_str("fibonacci"),
            Self::Powers(base) => write!(f, "powers of {base}"),
        }
    }
}
