//! The rules and theory of Fibonacci Nim. The first move takes any number but not all, and each later move takes at
//! most twice the last take.

use crate::kit::heaps::Take;
use crate::solver::{
    Claim, Coordinates, FastPath, Meter, MoveSource, Nimber, Outcome, Play, Properties, Rules, Shortcut, Side,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fibonacci;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LimitedHeap {
    pub size: u64,
    /// The most that may be taken now, which is never more than there is.
    pub most: u64,
}

impl LimitedHeap {
    pub fn new(size: u64, most: u64) -> Self {
        Self { size, most: most.min(size) }
    }

    /// The heap before the first move, which may take all but one.
    pub fn fresh(size: u64) -> Self {
        Self::new(size, size.saturating_sub(1))
    }
}

/// Writes a number as a sum of Fibonacci numbers, no two of them neighbours. The largest comes first.
pub fn zeckendorf(mut number: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1u64, 2u64)), |&(term, next)| Some((next, term.checked_add(next)?)));
    let mut terms: Vec<u64> = pairs.map(|(term, _)| term).take_while(|&term| term <= number).collect();
    terms.reverse();
    terms.retain(|&term| number.checked_sub(term).map(|rest| number = rest).is_some());
    terms
}

impl Rules for Fibonacci {
    type Position = LimitedHeap;
    type Move = Take;

    fn moves(&self, at: &LimitedHeap, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        (1..=at.most).map(|count| Take { heap: 0, count })
    }

    fn after(&self, at: &LimitedHeap, take: &Take) -> LimitedHeap {
        LimitedHeap::new(at.size - take.count, 2 * take.count)
    }

    /// A typed number without a limit is read as a fresh heap, so a fresh `to` matches whatever limit the move leaves.
    fn move_between(&self, from: &LimitedHeap, to: &LimitedHeap) -> Option<Take> {
        let take = Take::between(&[from.size], &[to.size]).filter(|take| take.count <= from.most)?;
        [self.after(from, &take), LimitedHeap::fresh(to.size)].contains(to).then_some(take)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { coordinates: Some(self), ..Properties::default() }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        (play == Play::Normal).then(|| Box::new(FibonacciTheory::default()) as _)
    }
}

impl Coordinates<Self> for Fibonacci {
    fn at_point(&self, [size, _]: [u64; 2]) -> Option<LimitedHeap> {
        Some(LimitedHeap::fresh(size))
    }

    fn point_of(&self, at: &LimitedHeap) -> Option<[u64; 2]> {
        Some([at.size, 0])
    }
}

/// Finds who wins by Whinihan's theorem, and values from a table.
#[derive(Default)]
struct FibonacciTheory {
    /// For each size, the limits at which its value goes up by one.
    rises: Vec<Vec<u32>>,
    /// For each size, its value when it is left by a move from the table's largest size, and the limit at which that
    /// value next rises.
    when_left: Vec<(u32, u32)>,
    claim: Claim,
}

impl FastPath<Fibonacci> for FibonacciTheory {
    fn outcome(&mut self, at: &LimitedHeap, meter: &mut Meter) -> Shortcut<Outcome> {
        meter.spend(100)?;
        Ok(Some(Outcome::green_if(zeckendorf(at.size).last().is_none_or(|&least| least > at.most))))
    }

    /// A take wins if it is a tail of the Zeckendorf sum, and less than half the term before it.
    fn winning_moves(&mut self, at: &LimitedHeap, most: usize, _: &mut Meter) -> Shortcut<Vec<Take>> {
        let terms = zeckendorf(at.size);
        let tails = (0..terms.len()).rev().map(|first| (first, terms[first..].iter().sum::<u64>()));
        let winning = tails.filter(|&(first, count)| count <= at.most && (first == 0 || terms[first - 1] > 2 * count));
        Ok(Some(winning.map(|(_, count)| Take { heap: 0, count }).take(most).collect()))
    }

    /// A higher limit only adds options, so a heap's value never falls as the limit grows. Only the rises are stored.
    fn value(&mut self, at: &LimitedHeap, meter: &mut Meter) -> Shortcut<Nimber> {
        let known = self.rises.len() as u64;
        meter.expect((at.size + 1).saturating_sub(known).saturating_mul(at.size + known))?;
        for size in known as usize..=at.size as usize {
            meter.spend(2 * size as u64)?;
            let (mut seen, mut rises) = (vec![false; size + 2], Vec::new());
            for (count, (value, next_rise)) in (1u32..).zip(self.when_left.iter_mut().rev()) {
                while *next_rise <= 2 * count {
                    *value += 1;
                    *next_rise = self.rises[size - count as usize].get(*value as usize).copied().unwrap_or(u32::MAX);
                }
                if *value as usize >= rises.len() {
                    seen[*value as usize] = true;
                    while seen[rises.len()] {
                        rises.push(count);
                    }
                }
            }
            meter.grow(&mut self.claim, 64 + 8 * rises.len() as u64)?;
            self.when_left.push((0, rises.first().copied().unwrap_or(u32::MAX)));
            self.rises.push(rises);
        }
        Ok(Some(Nimber(self.rises[at.size as usize].partition_point(|&limit| u64::from(limit) <= at.most) as u64)))
    }
}
