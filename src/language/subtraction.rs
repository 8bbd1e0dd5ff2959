//! Tells whether a line takes the same amounts wherever there is enough, even if it is written in terms of the position.
//! Such a line may be missed, but no other is taken for one.
//!
//! There are two ways to tell. Amounts that are linear can be solved for, as in `to k for k in 0..n - 1`, which takes
//! n - k. Any others, such as `k * k`, must not mention the position at all.

use super::Expression;
use super::expression::{Function, Operator};
use super::linear::{COUNTER, Linear};
use super::program::{Clause, Verb};

/// Moves that take `first`, and then `step` more each time.
#[derive(Debug, PartialEq, Eq)]
pub struct Progression {
    pub first: Vec<u64>,
    pub step: Vec<u64>,
    /// With `None`, they go on as far as they fit.
    pub count: Option<u64>,
}

/// A line whose moves form a [`Progression`], but for its condition.
struct LinearMoves {
    progression: Progression,
    /// What a move takes from each number.
    taken: Vec<Linear>,
    /// The value of the loop at the smallest move.
    nearest: Linear,
}

/// The ends of a line's loop, by how much their moves take. In `to k for k in 0..n - 1` the nearest is n - 1.
struct LoopEnds {
    nearest: Linear,
    /// The loop stops at whichever of these comes first.
    farthest: Vec<Linear>,
    /// Whether the moves take less as the loop goes on.
    is_reversed: bool,
}

impl LoopEnds {
    /// `steps` are how much more each amount is at the loop's next value.
    fn of(clause: &Clause, steps: &[i64]) -> Option<Self> {
        let (nearest, farthest, is_reversed) = match &clause.loops[..] {
            [] => (Linear::default(), vec![Linear::default()], false),
            [range] if range.members.is_empty() && steps.iter().all(|&step| step >= 0) => {
                let lasts = range.last.as_ref().map_or(Some(Vec::new()), |last| last.extreme_of(Operator::Min));
                (range.first.linear()?, lasts?, false)
            }
            [range] if range.members.is_empty() && steps.iter().all(|&step| step <= 0) => {
                (range.last.as_ref()?.linear()?, range.first.extreme_of(Operator::Max)?, true)
            }
            _ => return None,
        };
        Some(Self { nearest, farthest, is_reversed })
    }
}

impl Expression {
    /// The conditions that `and` joins.
    fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::Binary(Operator::And, sides) => sides.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }

    /// The smaller side of an inequality, the larger, and how far apart they must be.
    fn as_inequality(&self) -> Option<(&Self, &Self, i64)> {
        let Self::Binary(operator, sides) = self else { return None };
        match (operator, &**sides) {
            (Operator::AtMost, [smaller, larger]) | (Operator::AtLeast, [larger, smaller]) => {
                Some((smaller, larger, 0))
            }
            (Operator::Less, [smaller, larger]) | (Operator::Greater, [larger, smaller]) => Some((smaller, larger, 1)),
            _ => None,
        }
    }

    /// A power of the first loop's value that this is never below, while that value is positive.
    fn degree(&self) -> Option<u64> {
        match self {
            Self::Constant(1..) => Some(0),
            Self::Slot(COUNTER) => Some(1),
            Self::Binary(operator, sides) => match (operator, sides[0].degree()?, &sides[1]) {
                (Operator::Add, degree, other) => Some(degree.max(other.degree()?)),
                (Operator::Multiply, degree, other) => degree.checked_add(other.degree()?),
                (Operator::Power, degree, &Self::Constant(power)) => degree.checked_mul(power.try_into().ok()?),
                _ => None,
            },
            _ => None,
        }
    }
}

impl LinearMoves {
    fn of(clause: &Clause) -> Option<Self> {
        let taken = |(slot, amount): (usize, &Expression)| match clause.verb {
            Verb::Take => amount.linear(),
            Verb::To => Linear::slot(slot).plus(-1, amount.linear()?),
            Verb::Split | Verb::Replace => None,
        };
        let taken: Vec<Linear> = clause.amounts.iter().enumerate().map(taken).collect::<Option<_>>()?;
        let steps = || taken.iter().map(|amount| amount.factors[COUNTER]);
        let LoopEnds { nearest, farthest, is_reversed } = LoopEnds::of(clause, &steps().collect::<Vec<_>>())?;
        // An end past which no move would fit is no limit. Any other must lie at a fixed distance from the nearest.
        let leaves_too_little = |end: &Linear| {
            let left = |slot: usize| Linear::slot(slot).plus(-1, taken[slot].with_counter(*end)?)?.as_constant();
            steps().enumerate().any(|(slot, step)| step != 0 && left(slot).is_some_and(|left| left < step.abs()))
        };
        let count_to = |end: Linear| {
            let distance = end.plus(-1, nearest)?.as_constant()?;
            Some(if is_reversed { -distance } else { distance }.checked_add(1)?.max(0) as u64)
        };
        let limits = farthest.into_iter().filter(|end| !leaves_too_little(end));
        let count = limits.map(count_to).collect::<Option<Vec<u64>>>()?.into_iter().min();
        let first = taken.iter().map(|amount| amount.with_counter(nearest)?.as_constant()?.try_into().ok());
        let (first, step) = (first.collect::<Option<_>>()?, steps().map(i64::unsigned_abs).collect());
        Some(Self { progression: Progression { first, step, count }, taken, nearest })
    }

    /// Whether a condition such as `n > 0` or `k <= n` asks for no more than the move needs anyway.
    fn always_meet(&self, condition: &Expression) -> bool {
        let to_spare = |slot: usize, taken: Linear| {
            let (smaller, larger, gap) = condition.as_inequality()?;
            let left = Linear::slot(slot).plus(-1, taken)?;
            larger.linear()?.plus(-1, smaller.linear()?)?.plus(-1, left)?.as_constant()?.checked_sub(gap)
        };
        let amounts = |taken: Linear| [Some(taken), taken.with_counter(self.nearest)].into_iter().flatten();
        let mut slots = self.taken.iter().enumerate();
        slots.any(|(slot, &taken)| amounts(taken).any(|amount| to_spare(slot, amount).is_some_and(|spare| spare >= 0)))
    }

    /// Whether an expression has the same value at the same amounts in every position.
    fn amounts_decide(&self, expression: &Expression) -> bool {
        let Some(linear) = expression.linear() else {
            return expression.operands().into_iter().all(|operand| self.amounts_decide(operand));
        };
        linear.with_counter(self.nearest).and_then(Linear::as_constant).is_some()
    }
}

impl Clause {
    pub(super) fn is_subtraction(&self) -> bool {
        let is_linear =
            |moves: LinearMoves| self.conditions().all(|part| moves.always_meet(part) || moves.amounts_decide(part));
        self.takes_constant_amounts() || LinearMoves::of(self).is_some_and(is_linear)
    }

    /// What its moves take, if that is the same everywhere and rises evenly.
    pub fn progression(&self) -> Option<Progression> {
        let moves = LinearMoves::of(self)?;
        self.conditions().all(|part| moves.always_meet(part)).then_some(moves.progression)
    }

    fn conditions(&self) -> impl Iterator<Item = &Expression> {
        self.condition.iter().flat_map(Expression::conjuncts)
    }

    /// Whether it mentions the position only to say that the amounts must fit, as `take k * k for k in 1..n` does.
    fn takes_constant_amounts(&self) -> bool {
        let amount_from = |number: &Expression| match number {
            Expression::Slot(slot) => self.amounts.get(*slot),
            _ => None,
        };
        let asks_to_fit = |condition: &Expression| {
            condition
                .as_inequality()
                .is_some_and(|(amount, number, gap)| gap == 0 && amount_from(number) == Some(amount))
        };
        let ends_where_nothing_fits = |last: &Expression| match last {
            Expression::Unary(Function::Isqrt, number) => amount_from(number).and_then(Expression::degree) >= Some(2),
            number => amount_from(number).and_then(Expression::degree) >= Some(1),
        };
        let mut bare = Self { condition: None, ..self.clone() };
        if let [range] = &mut bare.loops[..] {
            range.last.take_if(|last| ends_where_nothing_fits(last));
        }
        self.takes_more_and_more()
            && !bare.expressions().any(Expression::reads_the_position)
            && self.conditions().all(|part| !part.reads_the_position() || asks_to_fit(part))
    }
}
