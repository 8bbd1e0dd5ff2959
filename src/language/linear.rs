//! Tells from a line of moves what kind of move it gives, however it is written.
//! A kind may be missed, but is never wrong.

use super::expression::{Function, Operator};
use super::program::{Clause, Verb};
use super::{Bounds, Expression, Interval, MOST_NUMBERS, Slots};

/// The slot of a clause's first loop.
pub(super) const COUNTER: usize = MOST_NUMBERS;

/// A constant plus a multiple of each slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Linear {
    pub constant: i64,
    pub factors: Slots,
}

impl Linear {
    pub fn slot(slot: usize) -> Self {
        Self { constant: 0, factors: std::array::from_fn(|other| i64::from(other == slot)) }
    }

    /// Adds `times` the other. Returns `None` on overflow.
    pub fn plus(mut self, times: i64, other: Self) -> Option<Self> {
        let pairs = self.factors.iter_mut().zip(other.factors).chain([(&mut self.constant, other.constant)]);
        for (own, other) in pairs {
            *own = own.checked_add(other.checked_mul(times)?).filter(|&sum| sum != i64::MIN)?;
        }
        Some(self)
    }

    pub fn with_counter(self, value: Self) -> Option<Self> {
        self.plus(-self.factors[COUNTER], Self::slot(COUNTER))?.plus(self.factors[COUNTER], value)
    }

    pub fn as_constant(self) -> Option<i64> {
        (self.factors == Slots::default()).then_some(self.constant)
    }
}

impl Expression {
    pub(super) fn linear(&self) -> Option<Linear> {
        match self {
            Self::Constant(constant) => Some(Linear { constant: *constant, ..Linear::default() }),
            Self::Slot(slot) => Some(Linear::slot(*slot)),
            Self::Binary(operator, sides) => match (operator, sides[0].linear()?, sides[1].linear()?) {
                (Operator::Add, left, right) => left.plus(1, right),
                (Operator::Subtract, left, right) => left.plus(-1, right),
                (Operator::Multiply, one, other) | (Operator::Multiply, other, one) if one.as_constant().is_some() => {
                    Linear::default().plus(one.constant, other)
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The linear forms that this is the least of, or with [`Operator::Max`] the greatest.
    pub(super) fn extreme_of(&self, extreme: Operator) -> Option<Vec<Linear>> {
        match self {
            Self::Binary(operator, sides) if *operator == extreme => {
                Some([sides[0].extreme_of(extreme)?, sides[1].extreme_of(extreme)?].concat())
            }
            _ => Some(vec![self.linear()?]),
        }
    }

    /// How much it rises with each step of the number in `slot`, if that is always the same.
    fn slope(&self, slot: usize) -> Option<i64> {
        match self {
            _ if !self.reads(&(slot..slot + 1)) => Some(0),
            Self::Binary(Operator::Add, sides) => sides[0].slope(slot)?.checked_add(sides[1].slope(slot)?),
            Self::Binary(Operator::Subtract, sides) => sides[0].slope(slot)?.checked_sub(sides[1].slope(slot)?),
            _ => Some(self.linear()?.factors[slot]),
        }
    }
}

impl Clause {
    fn bounds(&self) -> Bounds {
        let mut bounds: Bounds = [Interval::at_least(0); _];
        for (slot, range) in (COUNTER..).zip(&self.loops) {
            bounds[slot] = Interval::at_least(range.first.bounds(&bounds).low);
        }
        bounds
    }

    /// Whether a move leaves as many numbers as it acts on, and raises none.
    /// It must change something, so it lowers one.
    pub(super) fn never_raises(&self) -> bool {
        let bounds = self.bounds();
        let lowers = |(slot, amount): (usize, &Expression)| match self.verb {
            Verb::Take => amount.bounds(&bounds).low >= 0,
            _ => self.shortfall(amount, slot, &bounds).is_some(),
        };
        self.amounts.len() == self.picked && !self.is_pass && self.amounts.iter().enumerate().all(lowers)
    }

    /// Whether a move acts on one item, and each item that it leaves is smaller in some number and larger in none.
    pub(super) fn leaves_smaller_items(&self) -> bool {
        let bounds = self.bounds();
        let is_smaller = |item: &[Expression]| {
            let shortfalls = item.iter().enumerate().map(|(slot, amount)| self.shortfall(amount, slot, &bounds));
            shortfalls.sum::<Option<u32>>().is_some_and(|total| total > 0)
        };
        (self.verb == Verb::Split || self.verb == Verb::Replace && self.picked == 1)
            && self.amounts.chunks(self.picked).all(is_smaller)
    }

    /// 1 if the amount is always below the number in `slot`, 0 if it is never above it, and otherwise `None`.
    fn shortfall(&self, amount: &Expression, slot: usize, bounds: &Bounds) -> Option<u32> {
        let of = |inner: &Expression| self.shortfall(inner, slot, bounds);
        match amount {
            Expression::Constant(value) => (*value <= 0).then_some(0),
            Expression::Slot(counter @ COUNTER..) => of(self.loops[counter - COUNTER].last.as_ref()?),
            Expression::Slot(own) => (*own == slot).then_some(0),
            Expression::Unary(Function::Isqrt, inner) => of(inner).map(|_| 0),
            Expression::Binary(operator, sides) => {
                match (operator, sides[0].bounds(bounds).low, sides[1].bounds(bounds).low) {
                    (Operator::Subtract, _, least @ 0..) => Some(of(&sides[0])?.max(u32::from(least > 0))),
                    (Operator::Divide, _, 1..) | (Operator::Remainder, 0.., 0..) => of(&sides[0]),
                    (Operator::Min, ..) => of(&sides[0]).max(of(&sides[1])),
                    (Operator::Max, ..) => of(&sides[0]).min(of(&sides[1])),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// How each number that a move leaves changes with a step of the last loop, if that is always the same.
    pub fn slopes(&self) -> Option<Vec<i64>> {
        let slot = COUNTER + self.loops.len().saturating_sub(1);
        let sign = if self.verb == Verb::Take { -1 } else { 1 };
        let slopes = self.amounts.iter().map(|amount| amount.slope(slot)?.checked_mul(sign));
        if self.loops.last().is_none_or(|range| range.members.is_empty()) { slopes.collect() } else { None }
    }

    /// The [`Self::slopes`], if all the moves lie evenly along one line.
    pub fn direction(&self) -> Option<Vec<i64>> {
        let has_gaps = self.condition.as_ref().is_some_and(|condition| condition.reads(&(COUNTER..COUNTER + 1)));
        if self.loops.len() > 1 || has_gaps { None } else { self.slopes() }
    }
}
