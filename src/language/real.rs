//! What can stand inside `floor`: numbers of the form (a + b√n) / c, kept exactly.

use super::expression::Operator;
use super::{Expression, Fault, Slots};

/// A power of a number with a root in it overflows long before this.
const HIGHEST_POWER: i64 = 256;

#[derive(Clone, Debug)]
pub enum Real {
    Whole(Expression),
    Phi,
    Root(Expression),
    /// By adding, subtracting, multiplying or dividing.
    Between(Operator, Box<[Self; 2]>),
    Power(Box<Self>, Expression),
}

#[derive(Clone, Copy)]
struct Surd {
    whole: i128,
    roots: i128,
    of: i128,
    over: i128,
}

#[inline]
fn product(one: i128, other: i128) -> Result<i128, Fault> {
    match (i64::try_from(one), i64::try_from(other)) {
        (Ok(one), Ok(other)) => Ok(i128::from(one) * i128::from(other)),
        _ => one.checked_mul(other).ok_or(Fault::Overflow),
    }
}

fn sum(one: Result<i128, Fault>, other: Result<i128, Fault>) -> Result<i128, Fault> {
    one?.checked_add(other?).ok_or(Fault::Overflow)
}

/// The processor's root is a quick guess, which whole numbers then confirm.
#[inline]
fn whole_root(square: i128) -> i128 {
    let guess = i64::try_from(square).map_or(0, |square| i128::from((square as f64).sqrt() as u32));
    if (guess * guess..=guess * guess + 2 * guess).contains(&square) { guess } else { square.isqrt() }
}

impl Surd {
    fn whole(whole: i128) -> Self {
        Self { whole, roots: 0, of: 0, over: 1 }
    }

    fn root(of: i128) -> Self {
        if of.isqrt().pow(2) == of { Self::whole(of.isqrt()) } else { Self { whole: 0, roots: 1, of, over: 1 } }
    }

    fn shared_root(self, other: Self) -> Result<i128, Fault> {
        match (self.roots, other.roots) {
            (0, _) => Ok(other.of),
            (_, 0) => Ok(self.of),
            _ => Some(self.of).filter(|&of| of == other.of).ok_or(Fault::MixedRoots),
        }
    }

    fn plus(self, other: Self) -> Result<Self, Fault> {
        let part = |own: i128, others: i128| sum(product(own, other.over), product(others, self.over));
        let (whole, roots) = (part(self.whole, other.whole)?, part(self.roots, other.roots)?);
        Ok(Self { whole, roots, of: self.shared_root(other)?, over: product(self.over, other.over)? })
    }

    #[inline(always)]
    fn times(self, other: Self) -> Result<Self, Fault> {
        let (over, both) = (product(self.over, other.over)?, product(self.roots, other.roots)?);
        if self.whole == 0 && other.whole == 0 && both != 0 {
            let root = Self::root(product(self.of, other.of)?);
            return Ok(Self { whole: product(root.whole, both)?, roots: product(root.roots, both)?, over, ..root });
        }
        let of = self.shared_root(other)?;
        let whole = sum(product(self.whole, other.whole), product(both, of))?;
        Ok(Self { whole, roots: sum(product(self.whole, other.roots), product(self.roots, other.whole))?, of, over })
    }

    fn inverse(self) -> Result<Self, Fault> {
        let norm = sum(product(self.whole, self.whole), product(product(self.roots, self.roots)?, -self.of))?;
        let scale = Some(self.over * norm.signum()).filter(|&scale| scale != 0).ok_or(Fault::DivisionByZero)?;
        Ok(Self {
            whole: product(self.whole, scale)?,
            roots: product(self.roots, -scale)?,
            of: self.of,
            over: product(norm, norm.signum())?,
        })
    }

    /// In lowest terms, so that powers do not overflow before their values do.
    fn reduced(self) -> Self {
        let common = [self.whole, self.roots]
            .into_iter()
            .fold(self.over.unsigned_abs(), |common, part| num_integer::gcd(common, part.unsigned_abs()))
            as i128;
        Self { whole: self.whole / common, roots: self.roots / common, over: self.over / common, ..self }
    }

    /// The root is of no square, so it is never whole unless it is absent.
    #[inline]
    fn floor(self) -> Result<i64, Fault> {
        let square = product(product(self.roots, self.roots)?, self.of)?;
        let size = whole_root(square);
        let top = sum(Ok(self.whole), Ok(if self.roots < 0 { -size - 1 } else { size }))?;
        match (i64::try_from(top), i64::try_from(self.over)) {
            (Ok(top), Ok(over)) => Ok(top.div_euclid(over)),
            _ => top.div_euclid(self.over).try_into().map_err(|_| Fault::Overflow),
        }
    }
}

impl Real {
    pub fn floor(&self, slots: &Slots) -> Result<i64, Fault> {
        self.value(slots)?.floor()
    }

    /// The leaves are read without a call.
    #[inline(always)]
    fn value(&self, slots: &Slots) -> Result<Surd, Fault> {
        match self {
            Self::Whole(whole) => Ok(Surd::whole(whole.value(slots)?.into())),
            Self::Phi => Ok(Surd { whole: 1, roots: 1, of: 5, over: 2 }),
            _ => self.compound_value(slots),
        }
    }

    fn compound_value(&self, slots: &Slots) -> Result<Surd, Fault> {
        match self {
            Self::Whole(_) | Self::Phi => unreachable!("a leaf is read by `value`"),
            Self::Root(inner) => Some(inner.value(slots)?)
                .filter(|&of| of >= 0)
                .map(|of| Surd::root(of.into()))
                .ok_or(Fault::NegativeRoot),
            Self::Between(operator, sides) => match (operator, sides[0].value(slots)?, sides[1].value(slots)?) {
                (Operator::Add, left, right) => left.plus(right),
                (Operator::Subtract, left, right) => left.plus(right.times(Surd::whole(-1))?),
                (Operator::Divide, left, right) => left.times(right.inverse()?.reduced()),
                (_, left, right) => left.times(right),
            },
            Self::Power(base, power) => match (base.value(slots)?, power.value(slots)?) {
                (_, ..0) => Err(Fault::NegativePower),
                (_, HIGHEST_POWER..) => Err(Fault::Overflow),
                (base, power) => (0..power).try_fold(Surd::whole(1), |so_far, _| so_far.times(base).map(Surd::reduced)),
            },
        }
    }

    /// About the steps of its own arithmetic.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Whole(_) | Self::Phi | Self::Root(_) => 0,
            Self::Between(_, sides) => 10 + sides.iter().map(Self::cost).sum::<u64>(),
            Self::Power(base, _) => 20 * HIGHEST_POWER as u64 + base.cost(),
        }
    }

    pub fn wholes(&self) -> Vec<&Expression> {
        match self {
            Self::Phi => Vec::new(),
            Self::Whole(inner) | Self::Root(inner) => vec![inner],
            Self::Between(_, sides) => sides.iter().flat_map(Self::wholes).collect(),
            Self::Power(base, power) => base.wholes().into_iter().chain([power]).collect(),
        }
    }
}
