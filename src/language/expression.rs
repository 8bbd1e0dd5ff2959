//! Expressions, and their values. A condition is 1 or 0.

use super::real::Real;
use super::{MOST_LOOPS, MOST_NUMBERS};
use std::ops::Range;

/// The values of the variables: first the numbers of the position, then the loop counters.
pub type Slots = [i64; MOST_NUMBERS + MOST_LOOPS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvalError {
    #[error("a division by zero")]
    DivisionByZero,
    #[error("a number overflows")]
    Overflow,
    #[error("a negative power")]
    NegativePower,
    #[error("the square root of a negative number")]
    NegativeRoot,
    #[error("two different square roots meet")]
    MixedRoots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Xor,
    Min,
    Max,
    Gcd,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Abs,
    Isqrt,
    IsPrime,
    IsSquare,
    IsFibonacci,
    DigitSum,
    Not,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Constant(i64),
    Slot(usize),
    Unary(Function, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    Floor(Box<Real>),
}

impl Expression {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    #[inline]
    pub fn value(&self, slots: &Slots) -> Result<i64, EvalError> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Slot(slot) => Ok(slots[*slot]),
            compound => compound.compound_value(slots),
        }
    }

    fn compound_value(&self, slots: &Slots) -> Result<i64, EvalError> {
        match self {
            Self::Binary(operator, sides) => match (operator, sides[0].value(slots)?) {
                (Operator::And, 0) => Ok(0),
                (Operator::Or, 1) => Ok(1),
                (operator, left) => operator.apply(left, sides[1].value(slots)?),
            },
            Self::Unary(function, inner) => function.apply(inner.value(slots)?),
            Self::Floor(real) => real.floor(slots),
            simple => simple.value(slots),
        }
    }

    pub(super) fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) | Self::Slot(_) => Vec::new(),
            Self::Unary(_, inner) => vec![inner],
            Self::Binary(_, sides) => sides.iter().collect(),
            Self::Floor(real) => real.integer_operands(),
        }
    }

    /// Roughly how many steps one evaluation takes.
    pub fn cost(&self) -> u64 {
        let own = match self {
            Self::Unary(Function::IsPrime, _) => 200,
            Self::Floor(real) => 40 + real.cost(),
            Self::Unary(Function::IsFibonacci | Function::DigitSum, _) | Self::Binary(Operator::Gcd, _) => 40,
            _ => 3,
        };
        own + self.operands().into_iter().map(Self::cost).sum::<u64>()
    }

    /// Whether it might have no value for a reason other than overflow.
    pub fn may_be_undefined(&self) -> bool {
        let is_partial = match self {
            Self::Binary(Operator::Divide | Operator::Remainder | Operator::Power, sides) => {
                !matches!(sides[1], Self::Constant(1..))
            }
            Self::Unary(Function::Isqrt, _) | Self::Floor(_) => true,
            _ => false,
        };
        is_partial || self.operands().into_iter().any(Self::may_be_undefined)
    }

    pub fn reads_the_position(&self) -> bool {
        self.reads(&(0..MOST_NUMBERS))
    }

    pub fn reads(&self, slots: &Range<usize>) -> bool {
        matches!(self, Self::Slot(slot) if slots.contains(slot))
            || self.operands().into_iter().any(|inner| inner.reads(slots))
    }

    /// The least value, given the least value of each slot. Returns `None` unless the expression is evidently never
    /// negative and never falls as a slot rises.
    pub fn least(&self, slots: &Slots) -> Option<i64> {
        let least = match self {
            Self::Binary(operator @ (Operator::Add | Operator::Multiply | Operator::Power | Operator::Min), sides) => {
                let (left, right) = (sides[0].least(slots)?, sides[1].least(slots)?);
                // 0 ^ 0 is more than 0 ^ 1.
                (*operator != Operator::Power || left > 0 || right > 0).then(|| operator.apply(left, right).ok())?
            }
            Self::Constant(_) | Self::Slot(_) => self.value(slots).ok(),
            _ => None,
        };
        least.filter(|&least| least >= 0)
    }
}

impl Operator {
    #[inline]
    fn apply(self, left: i64, right: i64) -> Result<i64, EvalError> {
        let rounds_down = |remainder: i64| remainder != 0 && (remainder < 0) != (right < 0);
        let value = match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(EvalError::DivisionByZero),
            Self::Power if right < 0 => return Err(EvalError::NegativePower),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right).map(|quotient| quotient - i64::from(rounds_down(left % right))),
            Self::Remainder => {
                left.checked_rem(right).map(|remainder| remainder + if rounds_down(remainder) { right } else { 0 })
            }
            // Only 0, 1 and -1 survive a power past 63, and then only its parity matters.
            Self::Power => left.checked_pow(right.min(64 + right % 2) as u32),
            Self::Xor => Some(left ^ right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Gcd => i64::try_from(num_integer::gcd(left.unsigned_abs(), right.unsigned_abs())).ok(),
            Self::Equal => Some((left == right).into()),
            Self::Unequal => Some((left != right).into()),
            Self::Less => Some((left < right).into()),
            Self::AtMost => Some((left <= right).into()),
            Self::Greater => Some((left > right).into()),
            Self::AtLeast => Some((left >= right).into()),
            Self::And | Self::Or => Some(right),
        };
        value.ok_or(EvalError::Overflow)
    }
}

impl Function {
    fn apply(self, number: i64) -> Result<i64, EvalError> {
        let fibonacci =
            || std::iter::successors(Some((0i64, 1i64)), |&(term, next)| Some((next, term.saturating_add(next))));
        Ok(match self {
            Self::Abs => number.checked_abs().ok_or(EvalError::Overflow)?,
            Self::Isqrt => number.checked_isqrt().ok_or(EvalError::NegativeRoot)?,
            Self::IsPrime => u64::try_from(number).is_ok_and(primal_check::miller_rabin).into(),
            Self::IsSquare => number.checked_isqrt().is_some_and(|root| root * root == number).into(),
            Self::IsFibonacci => (number < i64::MAX
                && fibonacci().find(|&(term, _)| term >= number).is_some_and(|(term, _)| term == number))
            .into(),
            Self::DigitSum => {
                let shortened =
                    std::iter::successors(Some(number.unsigned_abs()), |&rest| (rest > 9).then_some(rest / 10));
                shortened.map(|rest| (rest % 10) as i64).sum()
            }
            Self::Not => (number == 0).into(),
        })
    }
}
