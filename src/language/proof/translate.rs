//! Turns the expressions of the rule language into automata, or says why that cannot be done.

use super::Obstacle;
use super::automaton::{Automata, Built, Numeration};
use super::terms::Term;
use crate::language::expression::{Function, Operator};
use crate::language::real::Real;
use crate::language::{Expression, Slots};

/// A higher power of anything but 0 or ±1 overflows.
const HIGHEST_POWER: i128 = 256;

/// The number (`whole` + `phis` × φ) / `denominator`, whose denominator is above 0.
#[derive(Clone)]
struct Golden {
    whole: Term,
    phis: Term,
    denominator: i128,
}

fn not_linear<T>(what: &str) -> Built<T> {
    Err(Obstacle::beyond(&format!("{what} are not linear")))
}

impl Golden {
    fn constant(whole: i128, phis: i128, denominator: i128) -> Self {
        let common = num_integer::gcd(num_integer::gcd(whole, phis), denominator) * denominator.signum();
        Self {
            whole: Term::constant(whole / common),
            phis: Term::constant(phis / common),
            denominator: denominator / common,
        }
    }

    /// Its two parts, if they are constants small enough to multiply.
    fn as_constant(&self) -> Option<[i128; 2]> {
        let parts = [self.whole.as_constant()?, self.phis.as_constant()?];
        parts.iter().chain([&self.denominator]).all(|part| part.abs() < 1 << 60).then_some(parts)
    }

    fn over(whole: Term, phis: Term, denominators: [i128; 2]) -> Built<Self> {
        let denominator = Term::constant(denominators[0]).times(denominators[1])?.as_constant().unwrap_or(1);
        Ok(match (whole.as_constant(), phis.as_constant()) {
            (Some(whole), Some(phis)) => Self::constant(whole, phis, denominator),
            _ => Self { whole, phis, denominator },
        })
    }

    fn plus(&self, sign: i128, other: &Self) -> Built<Self> {
        let part = |own: &Term, others: &Term| own.times(other.denominator)?.plus(sign * self.denominator, others);
        Self::over(
            part(&self.whole, &other.whole)?,
            part(&self.phis, &other.phis)?,
            [self.denominator, other.denominator],
        )
    }

    fn times(&self, other: &Self) -> Built<Self> {
        let (own, [whole, phis]) = match (self.as_constant(), other.as_constant()) {
            (_, Some(parts)) => (self, parts),
            (Some(parts), _) => (other, parts),
            _ => return not_linear("products"),
        };
        // φ² is φ + 1.
        let whole_part = own.whole.times(whole)?.plus(phis, &own.phis)?;
        let phi_part = own.whole.times(phis)?.plus(whole + phis, &own.phis)?;
        Self::over(whole_part, phi_part, [self.denominator, other.denominator])
    }

    fn inverse(&self) -> Built<Self> {
        let Some([whole, phis]) = self.as_constant() else { return not_linear("quotients of two unknowns") };
        match whole * whole + whole * phis - phis * phis {
            0 => Err(Obstacle::beyond("it divides by zero")),
            norm => Ok(Self::constant((whole + phis) * self.denominator, -phis * self.denominator, norm)),
        }
    }
}

impl Automata<'_> {
    /// `slots` has the term for each slot that the expression reads.
    pub fn condition(&mut self, expression: &Expression, slots: &[Term]) -> Built {
        use Operator::{And, AtLeast, AtMost, Equal, Greater, Less, Or, Unequal};
        match expression {
            _ if let Some(value) = constant_value(expression)? => self.always(value != 0),
            Expression::Binary(operator @ (And | Or), sides) => {
                let (left, right) = (self.condition(&sides[0], slots)?, self.condition(&sides[1], slots)?);
                if *operator == And { self.and(&left, &right) } else { self.or(&left, &right) }
            }
            Expression::Binary(operator @ (Equal | Unequal | Less | AtMost | Greater | AtLeast), sides) => {
                let (left, right) = (self.term(&sides[0], slots)?, self.term(&sides[1], slots)?);
                match operator {
                    Equal => self.equal(&left, &right),
                    Unequal => self.equal(&left, &right).and_then(|equal| self.not(&equal)),
                    Less => self.less(&left, &right),
                    Greater => self.less(&right, &left),
                    AtMost => self.at_most(&left, &right),
                    _ => self.at_most(&right, &left),
                }
            }
            Expression::Unary(Function::Not, inner) => self.condition(inner, slots).and_then(|inner| self.not(&inner)),
            Expression::Unary(Function::IsFibonacci, inner) => {
                self.needs(Numeration::Fibonacci)?;
                let number = self.term(inner, slots)?;
                self.of_terms([&number], |automata, [track]| automata.has_at_most_one_digit(track))
            }
            Expression::Unary(Function::IsPrime, _) => not_linear("primes"),
            Expression::Unary(Function::IsSquare, _) => not_linear("squares"),
            _ => Err(crate::solver::Stop::Failed.into()),
        }
    }

    pub fn term(&mut self, expression: &Expression, slots: &[Term]) -> Built<Term> {
        use Operator::{Add, Divide, Gcd, Max, Min, Multiply, Power, Remainder, Subtract, Xor};
        match expression {
            _ if let Some(value) = constant_value(expression)? => Ok(Term::constant(value)),
            Expression::Slot(slot) => Ok(slots[*slot].clone()),
            Expression::Floor(real) => self.real(real, slots).and_then(|real| self.floor(&real)),
            Expression::Unary(Function::Abs, inner) => {
                let inner = self.term(inner, slots)?;
                let is_negative = self.is_negative(&inner)?;
                self.either(&is_negative, [&inner.times(-1)?, &inner], true)
            }
            Expression::Unary(Function::Isqrt, _) => not_linear("square roots"),
            Expression::Unary(Function::DigitSum, _) => not_linear("sums of digits"),
            Expression::Binary(Gcd, _) => not_linear("common divisors"),
            Expression::Binary(
                operator @ (Add | Subtract | Multiply | Divide | Remainder | Power | Xor | Min | Max),
                sides,
            ) => {
                let (left, right) = (self.term(&sides[0], slots)?, self.term(&sides[1], slots)?);
                self.operation(*operator, &left, &right)
            }
            _ => {
                let holds = self.condition(expression, slots)?;
                self.either(&holds, [&Term::constant(1), &Term::default()], true)
            }
        }
    }

    fn operation(&mut self, operator: Operator, left: &Term, right: &Term) -> Built<Term> {
        match (operator, left.as_constant(), right.as_constant()) {
            (Operator::Add, ..) => left.plus(1, right),
            (Operator::Subtract, ..) => left.plus(-1, right),
            (Operator::Multiply, Some(factor), _) => right.times(factor),
            (Operator::Multiply, _, Some(factor)) => left.times(factor),
            (Operator::Multiply, ..) if left.plus(-1, right)?.as_constant() == Some(0) => not_linear("squares"),
            (Operator::Multiply, ..) => not_linear("products"),
            (Operator::Power, _, Some(1)) => Ok(left.clone()),
            (Operator::Power, _, Some(2)) => not_linear("squares"),
            (Operator::Power, ..) => not_linear("powers"),
            (Operator::Divide | Operator::Remainder, _, Some(0)) => Err(Obstacle::beyond("it divides by zero")),
            (Operator::Divide, _, Some(divisor)) => self.quotient(left, divisor),
            (Operator::Remainder, _, Some(divisor)) => self.remainder(left, divisor),
            (Operator::Divide | Operator::Remainder, ..) => not_linear("quotients and remainders of two unknowns"),
            (Operator::Xor, ..) => self.nim_sum(left, right),
            (Operator::Min, ..) => {
                self.less(left, right).and_then(|is_less| self.either(&is_less, [left, right], false))
            }
            _ => {
                let is_less = self.less(left, right)?;
                self.either(&is_less, [right, left], left.is_natural() || right.is_natural())
            }
        }
    }

    /// The numerator, rounded down.
    fn numerator(&mut self, number: &Golden) -> Built<Term> {
        if number.phis.as_constant() == Some(0) {
            return Ok(number.whole.clone());
        }
        number.whole.plus(1, &self.golden_multiple(&number.phis)?)
    }

    fn floor(&mut self, number: &Golden) -> Built<Term> {
        let numerator = self.numerator(number)?;
        self.quotient(&numerator, number.denominator)
    }

    /// The first number if `sign` is negative, and else the second.
    fn by_sign(&mut self, sign: &Golden, [one, other]: [&Golden; 2]) -> Built<Golden> {
        let is_negative = self.numerator(sign).and_then(|numerator| self.is_negative(&numerator))?;
        let mut part = |own: &Term, others: &Term| match [own.times(other.denominator)?, others.times(one.denominator)?]
        {
            [own, others] if own.plus(-1, &others)?.as_constant() == Some(0) => Ok(own),
            [own, others] => self.either(&is_negative, [&own, &others], false),
        };
        Golden::over(
            part(&one.whole, &other.whole)?,
            part(&one.phis, &other.phis)?,
            [one.denominator, other.denominator],
        )
    }

    fn real(&mut self, real: &Real, slots: &[Term]) -> Built<Golden> {
        let whole = |number: i128| Golden::constant(number, 0, 1);
        match real {
            Real::Whole(inner) => Ok(Golden { whole: self.term(inner, slots)?, ..whole(0) }),
            Real::Phi => Ok(Golden::constant(0, 1, 1)),
            &Real::Decimal(numerator, denominator) => Ok(Golden::constant(numerator.into(), 0, denominator.into())),
            Real::Root(inner) => match self.term(inner, slots)?.as_constant() {
                Some(square @ 0..) if square.isqrt().pow(2) == square => Ok(whole(square.isqrt())),
                // √5 is 2φ − 1.
                Some(square @ 0..) if 5 * (square / 5).isqrt().pow(2) == square => {
                    Golden::constant(-1, 2, 1).times(&whole((square / 5).isqrt()))
                }
                _ => not_linear("square roots, other than that of 5,"),
            },
            Real::Abs(inner) => {
                let inner = self.real(inner, slots)?;
                self.by_sign(&inner, [&inner.times(&whole(-1))?, &inner])
            }
            Real::Sign(inner) => {
                let inner = self.real(inner, slots)?;
                let unless_negative = self.by_sign(&inner.times(&whole(-1))?, [&whole(1), &whole(0)])?;
                self.by_sign(&inner, [&whole(-1), &unless_negative])
            }
            Real::Power(base, power) => match (self.real(base, slots)?, self.term(power, slots)?.as_constant()) {
                (base, Some(power @ 0..HIGHEST_POWER)) => {
                    (0..power).try_fold(whole(1), |so_far, _| so_far.times(&base))
                }
                _ => not_linear("powers"),
            },
            Real::Binary(operator, sides) => {
                match (operator, self.real(&sides[0], slots)?, self.real(&sides[1], slots)?) {
                    (Operator::Add, left, right) => left.plus(1, &right),
                    (Operator::Subtract, left, right) => left.plus(-1, &right),
                    (Operator::Divide, left, right) => left.times(&right.inverse()?),
                    (Operator::Min, left, right) => self.by_sign(&left.plus(-1, &right)?, [&left, &right]),
                    (Operator::Max, left, right) => self.by_sign(&left.plus(-1, &right)?, [&right, &left]),
                    (_, left, right) => left.times(&right),
                }
            }
        }
    }
}

fn constant_value(expression: &Expression) -> Built<Option<i64>> {
    let slots = Slots::default();
    let value = (!expression.reads(&(0..slots.len()))).then(|| expression.value(&slots));
    value.transpose().map_err(|fault| Obstacle::beyond(&format!("somewhere {fault}")))
}
