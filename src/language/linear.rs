//! Tells from a line of moves what kind of move it gives, however it is written.
//! A kind may be missed, but is never wrong.

use super::expression::{Function, Operator};
use super::program::{Clause, Verb};
use super::{Bounds, Expression, Interval, MOST_NUMBERS, Slots};

/// The slot of a clause's first loop.
const COUNTER: usize = MOST_NUMBERS;

/// A constant plus a multiple of each slot.
#[derive(Clone, Copy, Default)]
struct Linear {
    constant: i64,
    factors: Slots,
}

impl Linear {
    fn slot(slot: usize) -> Self {
        Self { constant: 0, factors: std::array::from_fn(|other| i64::from(other == slot)) }
    }

    /// Adds `times` the other. Returns `None` on overflow.
    fn plus(mut self, times: i64, other: Self) -> Option<Self> {
        let pairs = self.factors.iter_mut().zip(other.factors).chain([(&mut self.constant, other.constant)]);
        for (own, other) in pairs {
            *own = own.checked_add(other.checked_mul(times)?).filter(|&sum| sum != i64::MIN)?;
        }
        Some(self)
    }

    fn with_counter(self, value: Self) -> Option<Self> {
        self.plus(-self.factors[COUNTER], Self::slot(COUNTER))?.plus(self.factors[COUNTER], value)
    }

    fn as_constant(self) -> Option<i64> {
        (self.factors == Slots::default()).then_some(self.constant)
    }
}

impl Expression {
    fn linear(&self) -> Option<Linear> {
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

    /// The linear forms that this is the least of.
    fn least_of(&self) -> Option<Vec<Linear>> {
        match self {
            Self::Binary(Operator::Min, sides) => Some([sides[0].least_of()?, sides[1].least_of()?].concat()),
            _ => Some(vec![self.linear()?]),
        }
    }

    /// How much it rises with each step of the first loop, if that is always the same.
    fn slope(&self) -> Option<i64> {
        match self {
            _ if !self.reads(&(COUNTER..COUNTER + 1)) => Some(0),
            Self::Binary(Operator::Add, sides) => sides[0].slope()?.checked_add(sides[1].slope()?),
            Self::Binary(Operator::Subtract, sides) => sides[0].slope()?.checked_sub(sides[1].slope()?),
            _ => Some(self.linear()?.factors[COUNTER]),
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

    /// How each number that a move leaves changes with a step of the loop, if the moves lie evenly along a line.
    pub fn direction(&self) -> Option<Vec<i64>> {
        let is_one_range = self.loops.len() <= 1 && self.loops.iter().all(|range| range.members.is_empty());
        let is_even =
            is_one_range && self.condition.as_ref().is_none_or(|condition| !condition.reads(&(COUNTER..COUNTER + 1)));
        let sign = if self.verb == Verb::Take { -1 } else { 1 };
        self.amounts.iter().map(|amount| amount.slope()?.checked_mul(sign)).collect::<Option<_>>().filter(|_| is_even)
    }

    /// Whether its moves take the same amounts wherever there is enough, though it is written in terms of the position.
    pub(super) fn is_a_subtraction_in_disguise(&self) -> bool {
        matches!(self.verb, Verb::Take | Verb::To)
            && self.least_amounts().is_some_and(|least| {
                // A condition such as `n > 0` may ask for no more than the move needs anyway.
                let is_implied = |condition: &Expression| match condition {
                    Expression::Binary(operator @ (Operator::Greater | Operator::AtLeast), sides) => match **sides {
                        [Expression::Slot(slot @ ..COUNTER), Expression::Constant(bound)] => {
                            least[slot] > bound || least[slot] == bound && *operator == Operator::AtLeast
                        }
                        _ => false,
                    },
                    _ => false,
                };
                self.condition.as_ref().is_none_or(is_implied)
            })
    }

    /// What the smallest move takes, if that is constant and the others go on from it as far as they fit,
    /// or to a constant.
    fn least_amounts(&self) -> Option<Vec<i64>> {
        let taken = |(slot, amount): (usize, &Expression)| match self.verb {
            Verb::Take => amount.linear(),
            _ => Linear::slot(slot).plus(-1, amount.linear()?),
        };
        let taken: Vec<Linear> = self.amounts.iter().enumerate().map(taken).collect::<Option<_>>()?;
        let steps = || taken.iter().map(|amount| amount.factors[COUNTER]);
        let (near, far) = match &self.loops[..] {
            [] => (Linear::default(), Vec::new()),
            [range] if range.members.is_empty() && steps().all(|step| step >= 0) => {
                (range.first.linear()?, range.last.as_ref().map_or(Some(Vec::new()), Expression::least_of)?)
            }
            [range] if range.members.is_empty() && steps().all(|step| step <= 0) => {
                (range.last.as_ref()?.linear()?, vec![range.first.linear()?])
            }
            _ => return None,
        };
        let constants_at = |end: Linear| {
            taken.iter().map(|amount| amount.with_counter(end)?.as_constant()).collect::<Option<Vec<_>>>()
        };
        let leaves_too_little = |end: Linear| {
            let left = |slot: usize| Linear::slot(slot).plus(-1, taken[slot].with_counter(end)?)?.as_constant();
            steps().enumerate().any(|(slot, step)| step != 0 && left(slot).is_some_and(|left| left < step.abs()))
        };
        let has_a_fixed_length = |end: Linear| end.plus(-1, near).and_then(Linear::as_constant).is_some();
        let ends_well = far.into_iter().all(|end| has_a_fixed_length(end) || leaves_too_little(end));
        constants_at(near).filter(|least| ends_well && least.iter().all(|&amount| amount >= 0))
    }
}
