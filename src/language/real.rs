//! What can stand inside `floor` or a comparison: numbers of the form (a + b√n) / c, kept exactly.

use super::expression::{Function, Operator};
use super::{EvalError, Expression, Slots};

/// A power of a number with a root in it overflows long before this.
const HIGHEST_POWER: i64 = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Real {
    Whole(Expression),
    Phi,
    Root(Expression),
    /// A numerator, and the power of ten below it.
    Decimal(i64, i64),
    Abs(Box<Self>),
    /// −1, 0 or 1.
    Sign(Box<Self>),
    /// A sum, difference, product, quotient, minimum or maximum.
    Binary(Operator, Box<[Self; 2]>),
    Power(Box<Self>, Expression),
}

/// The number (`whole` + `roots` × √`radicand`) / `denominator`.
#[derive(Clone, Copy)]
struct Surd {
    whole: i128,
    roots: i128,
    radicand: i128,
    denominator: i128,
}

#[inline]
fn product(one: i128, other: i128) -> Result<i128, EvalError> {
    match (i64::try_from(one), i64::try_from(other)) {
        (Ok(one), Ok(other)) => Ok(i128::from(one) * i128::from(other)),
        _ => one.checked_mul(other).ok_or(EvalError::Overflow),
    }
}

fn sum(one: Result<i128, EvalError>, other: Result<i128, EvalError>) -> Result<i128, EvalError> {
    one?.checked_add(other?).ok_or(EvalError::Overflow)
}

/// The integer square root. It tries the faster floating-point root first, and checks that exactly.
#[inline]
fn whole_root(square: i128) -> i128 {
    let guess = i64::try_from(square).map_or(0, |square| i128::from((square as f64).sqrt() as u32));
    if (guess * guess..=guess * guess + 2 * guess).contains(&square) { guess } else { square.isqrt() }
}

impl Surd {
    fn whole(whole: i128) -> Self {
        Self { whole, roots: 0, radicand: 0, denominator: 1 }
    }

    fn root(radicand: i128) -> Self {
        if radicand.isqrt().pow(2) == radicand {
            Self::whole(radicand.isqrt())
        } else {
            Self { whole: 0, roots: 1, radicand, denominator: 1 }
        }
    }

    fn shared_root(self, other: Self) -> Result<i128, EvalError> {
        match (self.roots, other.roots) {
            (0, _) => Ok(other.radicand),
            (_, 0) => Ok(self.radicand),
            _ if self.radicand == other.radicand => Ok(self.radicand),
            _ => Err(EvalError::MixedRoots),
        }
    }

    fn plus(self, other: Self) -> Result<Self, EvalError> {
        let part = |own: i128, others: i128| sum(product(own, other.denominator), product(others, self.denominator));
        let (whole, roots) = (part(self.whole, other.whole)?, part(self.roots, other.roots)?);
        Ok(Self {
            whole,
            roots,
            radicand: self.shared_root(other)?,
            denominator: product(self.denominator, other.denominator)?,
        })
    }

    #[inline(always)]
    fn times(self, other: Self) -> Result<Self, EvalError> {
        let denominator = product(self.denominator, other.denominator)?;
        let both = product(self.roots, other.roots)?;
        if self.whole == 0 && other.whole == 0 && both != 0 {
            let root = Self::root(product(self.radicand, other.radicand)?);
            return Ok(Self {
                whole: product(root.whole, both)?,
                roots: product(root.roots, both)?,
                denominator,
                ..root
            });
        }
        let radicand = self.shared_root(other)?;
        let whole = sum(product(self.whole, other.whole), product(both, radicand))?;
        Ok(Self {
            whole,
            roots: sum(product(self.whole, other.roots), product(self.roots, other.whole))?,
            radicand,
            denominator,
        })
    }

    fn inverse(self) -> Result<Self, EvalError> {
        let norm = sum(product(self.whole, self.whole), product(product(self.roots, self.roots)?, -self.radicand))?;
        let scale = self.denominator * norm.signum();
        if scale == 0 {
            return Err(EvalError::DivisionByZero);
        }
        Ok(Self {
            whole: product(self.whole, scale)?,
            roots: product(self.roots, -scale)?,
            radicand: self.radicand,
            denominator: product(norm, norm.signum())?,
        })
    }

    /// In lowest terms, so that powers do not overflow before their values do.
    fn reduced(self) -> Self {
        let common = [self.whole, self.roots]
            .into_iter()
            .fold(self.denominator.unsigned_abs(), |common, part| num_integer::gcd(common, part.unsigned_abs()))
            as i128;
        Self { whole: self.whole / common, roots: self.roots / common, denominator: self.denominator / common, ..self }
    }

    fn sign(self) -> Result<i128, EvalError> {
        if self.whole.signum() * self.roots.signum() >= 0 {
            return Ok((self.whole.signum() + self.roots.signum()).signum());
        }
        let is_whole_larger =
            product(self.whole, self.whole)? > product(product(self.roots, self.roots)?, self.radicand)?;
        Ok(if is_whole_larger { self.whole } else { self.roots }.signum())
    }

    /// The radicand is never a square, so the root term is irrational unless it is zero.
    #[inline]
    fn floor(self) -> Result<i64, EvalError> {
        let square = product(product(self.roots, self.roots)?, self.radicand)?;
        let size = whole_root(square);
        let top = sum(Ok(self.whole), Ok(if self.roots < 0 { -size - 1 } else { size }))?;
        match (i64::try_from(top), i64::try_from(self.denominator)) {
            (Ok(top), Ok(denominator)) => Ok(top.div_euclid(denominator)),
            _ => top.div_euclid(self.denominator).try_into().map_err(|_| EvalError::Overflow),
        }
    }
}

/// Whether the expression has a `/` whose result need not be whole.
fn has_quotient(expression: &Expression) -> bool {
    use Operator::{Add, Divide, Max, Min, Multiply, Power, Subtract};
    match expression {
        Expression::Binary(Divide, _) => true,
        Expression::Binary(Add | Subtract | Multiply | Min | Max, sides) => sides.iter().any(has_quotient),
        Expression::Binary(Power, sides) => has_quotient(&sides[0]),
        Expression::Unary(Function::Abs, inner) => has_quotient(inner),
        _ => false,
    }
}

impl Real {
    pub fn floor(&self, slots: &Slots) -> Result<i64, EvalError> {
        self.value(slots)?.floor()
    }

    /// The same sum with each `/` exact, but for those inside a call such as `floor`.
    pub fn without_rounding(self) -> Self {
        match self {
            Self::Whole(ref whole) if !has_quotient(whole) => self,
            Self::Whole(Expression::Binary(Operator::Power, sides)) => {
                let [base, power] = *sides;
                Self::Power(Self::Whole(base).without_rounding().into(), power)
            }
            Self::Whole(Expression::Binary(operator, sides)) => {
                Self::Binary(operator, Box::new(sides.map(|side| Self::Whole(side).without_rounding())))
            }
            Self::Whole(Expression::Unary(Function::Abs, inner)) => {
                Self::Abs(Self::Whole(*inner).without_rounding().into())
            }
            Self::Binary(operator, sides) => Self::Binary(operator, Box::new(sides.map(Self::without_rounding))),
            Self::Abs(inner) => Self::Abs(inner.without_rounding().into()),
            Self::Power(base, power) => Self::Power(base.without_rounding().into(), power),
            other => other,
        }
    }

    /// The nearest float, for drawing.
    pub fn approximately(&self, slots: &Slots) -> Result<f64, EvalError> {
        let Surd { whole, roots, radicand, denominator } = self.value(slots)?;
        Ok((whole as f64 + roots as f64 * (radicand as f64).sqrt()) / denominator as f64)
    }

    /// Inlined, so that evaluating a leaf costs no call.
    #[inline(always)]
    fn value(&self, slots: &Slots) -> Result<Surd, EvalError> {
        match self {
            Self::Whole(whole) => Ok(Surd::whole(whole.value(slots)?.into())),
            Self::Phi => Ok(Surd { whole: 1, roots: 1, radicand: 5, denominator: 2 }),
            _ => self.compound_value(slots),
        }
    }

    fn compound_value(&self, slots: &Slots) -> Result<Surd, EvalError> {
        match self {
            Self::Whole(_) | Self::Phi => unreachable!("a leaf is read by `value`"),
            &Self::Decimal(numerator, denominator) => {
                Ok(Surd { denominator: denominator.into(), ..Surd::whole(numerator.into()) })
            }
            Self::Abs(inner) => inner.value(slots).and_then(|value| value.times(Surd::whole(value.sign()?))),
            Self::Sign(inner) => inner.value(slots)?.sign().map(Surd::whole),
            Self::Root(inner) => match inner.value(slots)? {
                ..0 => Err(EvalError::NegativeRoot),
                radicand => Ok(Surd::root(radicand.into())),
            },
            Self::Binary(operator, sides) => match (operator, sides[0].value(slots)?, sides[1].value(slots)?) {
                (Operator::Add, left, right) => left.plus(right),
                (Operator::Subtract, left, right) => left.plus(right.times(Surd::whole(-1))?),
                (Operator::Divide, left, right) => left.times(right.inverse()?.reduced()),
                (Operator::Min | Operator::Max, left, right) => {
                    let is_left_less = left.plus(right.times(Surd::whole(-1))?)?.sign()? < 0;
                    Ok(if is_left_less == (*operator == Operator::Min) { left } else { right })
                }
                (_, left, right) => left.times(right),
            },
            Self::Power(base, power) => match (base.value(slots)?, power.value(slots)?) {
                (_, ..0) => Err(EvalError::NegativePower),
                (_, HIGHEST_POWER..) => Err(EvalError::Overflow),
                (base, power) => (0..power).try_fold(Surd::whole(1), |so_far, _| so_far.times(base).map(Surd::reduced)),
            },
        }
    }

    /// Roughly how many steps its own arithmetic takes, without that of the integer expressions in it.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Whole(_) | Self::Phi | Self::Root(_) | Self::Decimal(..) => 0,
            Self::Abs(inner) | Self::Sign(inner) => 10 + inner.cost(),
            Self::Binary(_, sides) => 10 + sides.iter().map(Self::cost).sum::<u64>(),
            Self::Power(base, _) => 20 * HIGHEST_POWER as u64 + base.cost(),
        }
    }

    /// The cost of the integer expressions in it, which grows with their length.
    pub fn size(&self) -> u64 {
        self.integer_operands().into_iter().map(Expression::cost).sum()
    }

    pub fn integer_operands(&self) -> Vec<&Expression> {
        match self {
            Self::Phi | Self::Decimal(..) => Vec::new(),
            Self::Abs(inner) | Self::Sign(inner) => inner.integer_operands(),
            Self::Whole(inner) | Self::Root(inner) => vec![inner],
            Self::Binary(_, sides) => sides.iter().flat_map(Self::integer_operands).collect(),
            Self::Power(base, power) => base.integer_operands().into_iter().chain([power]).collect(),
        }
    }
}
