//! Reading an expression, by the precedence of its operators.

use super::{DEEPEST, Dialect, FUNCTIONS, LATER_FUNCTIONS, MOST_TOKENS, ONLY_WHOLE_NUMBERS, Parser, Scope};
use crate::language::Expression;
use crate::language::expression::{Function, Operator};
use crate::language::real::Real;
use crate::language::tokens::TokenKind;
use crate::text::{TextError, abridged, listed, nearest, superscript_value};
use std::ops::Range;

/// The binary operators, from the loosest binding to the tightest.
#[rustfmt::skip]
const LEVELS: [&[(&str, Operator)]; 6] = [
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[("=", Operator::Equal), ("!=", Operator::Unequal), ("<", Operator::Less), ("<=", Operator::AtMost), (">", Operator::Greater), (">=", Operator::AtLeast)],
    &[("xor", Operator::Xor)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder), ("mod", Operator::Remainder)],
];
/// The index of the comparisons in [`LEVELS`].
const COMPARISON_LEVEL: usize = 2;
const PRODUCT_LEVEL: usize = LEVELS.len() - 1;

#[derive(Clone)]
enum Typed {
    Whole(Expression),
    Truth(Expression),
    Real(Real),
}

/// An expression, and the bytes of the text that it was read from.
#[derive(Clone)]
struct Spanned(Typed, Range<usize>);

impl Spanned {
    /// A condition counts as 1 or 0.
    fn whole(self) -> Result<Expression, TextError> {
        match self.0 {
            Typed::Whole(expression) | Typed::Truth(expression) => Ok(expression),
            Typed::Real(Real::Decimal(..)) => Err(TextError::new(self.1, ONLY_WHOLE_NUMBERS)),
            Typed::Real(_) => Err(TextError::new(
                self.1,
                "this is no whole number: `phi` and `sqrt` go inside `floor(…)`, or in a comparison",
            )),
        }
    }

    fn truth(self) -> Result<Expression, TextError> {
        match self.0 {
            Typed::Truth(expression) => Ok(expression),
            _ => {
                Err(TextError::new(self.1, "this is a number, where a condition is needed: compare it, as in `… == 0`"))
            }
        }
    }

    fn real(self) -> Real {
        match self.0 {
            Typed::Whole(expression) | Typed::Truth(expression) => Real::Whole(expression),
            Typed::Real(real) => real,
        }
    }

    fn is_real(&self) -> bool {
        matches!(self.0, Typed::Real(_))
    }

    /// Numbers that are not whole are compared exactly, by the sign of their difference.
    /// In algebra, `/` does not round.
    fn compared(self, operator: Operator, other: Self, is_algebra: bool) -> Result<Expression, TextError> {
        if !self.is_real() && !other.is_real() && !is_algebra {
            return Ok(Expression::binary(operator, self.whole()?, other.whole()?));
        }
        let difference = Real::Binary(Operator::Subtract, Box::new([self.real(), other.real()]));
        let difference = if is_algebra { difference.without_rounding() } else { difference };
        Ok(Expression::binary(
            operator,
            Expression::Floor(Real::Sign(difference.into()).into()),
            Expression::Constant(0),
        ))
    }
}

impl Parser<'_> {
    pub fn number(&mut self, scope: &Scope) -> Result<Expression, TextError> {
        self.level(0, scope)?.whole()
    }

    /// Like [`Self::number`], but stops before a comparison.
    pub(super) fn operand(&mut self, scope: &Scope) -> Result<Expression, TextError> {
        self.level(COMPARISON_LEVEL + 1, scope)?.whole()
    }

    pub fn real(&mut self, scope: &Scope) -> Result<Real, TextError> {
        Ok(self.level(COMPARISON_LEVEL + 1, scope)?.real().without_rounding())
    }

    /// Whether a factor follows without its sign, as in `2x`. That is refused where it has two readings, as in `x/2y`.
    fn sees_bare_factor(&self, last_operator: Option<Operator>) -> Result<bool, TextError> {
        let [.., last] = self.tokens[..self.next] else { return Ok(false) };
        let written = &self.text[last.place.clone()];
        let is_coefficient = last.kind == TokenKind::Number
            || ["phi", "φ"].contains(&written)
            || written == ")" && self.dialect != Dialect::RuleFile;
        let is_factor = self.is_at_name() || self.sees("(") || FUNCTIONS.iter().any(|function| self.sees(function));
        if !is_coefficient || !is_factor || self.dialect == Dialect::RuleFile && last.place.end != self.place().start {
            return Ok(false);
        }
        let is_exponent = matches!(self.tokens[..self.next], [.., sign, _] if sign.kind == TokenKind::Sign("^"));
        if is_exponent || last_operator.is_some_and(|operator| operator != Operator::Multiply) {
            return Err(TextError::new(
                last.place.start..self.place().end,
                "this can be read in two ways: write `*`, or brackets",
            ));
        }
        Ok(true)
    }

    /// The value of the number that comes next, if it uses no name. Nothing is read.
    pub fn peek_constant(&self) -> Option<i64> {
        self.clone().operand(&Scope::default()).ok()?.value(&Default::default()).ok()
    }

    /// Refuses the `000` of `1,000` as the next number of a list.
    pub fn refuse_thousands(&self) -> Result<(), TextError> {
        let digits = &self.text[self.place()];
        if digits.len() == 3 && digits.starts_with('0') && self.text[..self.place().start].ends_with(',') {
            return Err(TextError::new(self.place(), "a comma starts the next number: write thousands without one"));
        }
        Ok(())
    }

    pub fn has_a_name_in(&self, place: &Range<usize>) -> bool {
        self.text[place.clone()].contains(char::is_alphabetic)
    }

    pub fn condition(&mut self, scope: &Scope) -> Result<Expression, TextError> {
        let read = self.level(0, scope)?;
        // In `n 2 == 0`, the mistake is the missing sign.
        if !matches!(read.0, Typed::Truth(_)) {
            self.end()?;
        }
        read.truth()
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Typed, TextError>) -> Result<Spanned, TextError> {
        let start = self.place().start;
        if self.depth == DEEPEST {
            return Err(TextError::limit(self.place(), format!("an expression can be nested at most {DEEPEST} deep")));
        }
        self.depth += 1;
        let typed = read(self)?;
        self.depth -= 1;
        Ok(Spanned(typed, self.since(start)))
    }

    /// Reads an expression whose operators bind at least as tightly as those of `LEVELS[level]`.
    fn level(&mut self, level: usize, scope: &Scope) -> Result<Spanned, TextError> {
        let start = self.place().start;
        if level == COMPARISON_LEVEL && self.sees("not") {
            return self.nested(|parser| {
                parser.skip();
                Ok(Typed::Truth(Expression::Unary(Function::Not, parser.level(level, scope)?.truth()?.into())))
            });
        }
        let Some(signs) = LEVELS.get(level) else { return self.signed(scope) };
        let mut left = self.level(level + 1, scope)?;
        let (mut compared, mut last_operator) = (None::<Spanned>, None);
        loop {
            let operator = match signs.iter().find(|(sign, _)| self.eat(sign)) {
                Some(&(_, operator)) => operator,
                None if level == PRODUCT_LEVEL && self.sees_bare_factor(last_operator)? => {
                    self.last_bare_product = Some(self.place().start);
                    Operator::Multiply
                }
                None if level == COMPARISON_LEVEL && compared.is_none() && self.sees_a_phrase() => {
                    let condition = self.phrase(left.whole()?, scope)?;
                    return Ok(Spanned(Typed::Truth(condition), self.since(start)));
                }
                None => return Ok(left),
            };
            last_operator = Some(operator);
            let right = self.level(level + 1, scope)?;
            let typed = match operator {
                _ if level < COMPARISON_LEVEL => {
                    Typed::Truth(Expression::binary(operator, left.truth()?, right.truth()?))
                }
                // As in mathematics, `a < b < c` says both things.
                _ if level == COMPARISON_LEVEL => {
                    let has_real = left.is_real() || right.is_real() || compared.as_ref().is_some_and(Spanned::is_real);
                    let is_algebra = self.dialect == Dialect::Algebra
                        && (has_real || self.last_bare_product.is_some_and(|place| place >= start));
                    Typed::Truth(match compared.replace(right.clone()) {
                        None => left.compared(operator, right, is_algebra)?,
                        Some(middle) if middle.clone().real().size() < MOST_TOKENS as u64 => Expression::binary(
                            Operator::And,
                            left.whole()?,
                            middle.compared(operator, right, is_algebra)?,
                        ),
                        Some(_) => {
                            return Err(TextError::limit(
                                self.since(start),
                                "this is too long for a chain of comparisons: join them with `and`",
                            ));
                        }
                    })
                }
                Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide
                    if left.is_real() || right.is_real() =>
                {
                    Typed::Real(Real::Binary(operator, Box::new([left.real(), right.real()])))
                }
                _ => Typed::Whole(Expression::binary(operator, left.whole()?, right.whole()?)),
            };
            left = Spanned(typed, self.since(start));
        }
    }

    /// A power binds tighter than a minus sign, and to the right.
    fn signed(&mut self, scope: &Scope) -> Result<Spanned, TextError> {
        self.nested(|parser| {
            if parser.eat("-") {
                return Ok(match parser.signed(scope)? {
                    inner if inner.is_real() => Typed::Real(Real::Binary(
                        Operator::Subtract,
                        Box::new([Real::Whole(Expression::Constant(0)), inner.real()]),
                    )),
                    inner => {
                        Typed::Whole(Expression::binary(Operator::Subtract, Expression::Constant(0), inner.whole()?))
                    }
                });
            }
            let base = parser.atom(scope)?;
            let power = if parser.tokens.get(parser.next).is_some_and(|token| token.kind == TokenKind::Superscript) {
                Expression::Constant(superscript_value(parser.skip()).into())
            } else if parser.eat("^") {
                parser.signed(scope)?.whole()?
            } else {
                return Ok(base);
            };
            Ok(match (base, power) {
                (Typed::Real(base), power) => Typed::Real(Real::Power(base.into(), power)),
                (Typed::Whole(base) | Typed::Truth(base), power) => {
                    Typed::Whole(Expression::binary(Operator::Power, base, power))
                }
            })
        })
    }

    fn atom(&mut self, scope: &Scope) -> Result<Typed, TextError> {
        let place = self.place();
        if self.eat("(") {
            let inner = self.level(0, scope)?;
            return self.expect(")").map(|()| inner.0);
        } else if self.eat("phi") {
            return Ok(Typed::Real(Real::Phi));
        } else if let Some(function) = FUNCTIONS.into_iter().find(|function| self.eat(function)) {
            return self.call(function, place.start, scope);
        } else if scope.get(&self.text[place.clone()]).is_none()
            && let Some(function) = LATER_FUNCTIONS.into_iter().find(|function| self.eat(function))
        {
            return self.call(function, place.start, scope);
        } else if self.tokens.get(self.next).is_some_and(|token| token.kind == TokenKind::Number) {
            let written = self.skip();
            let (whole, places) = written.split_once('.').unwrap_or((written, ""));
            return match (format!("{whole}{places}").parse(), 10i64.checked_pow(places.len() as u32)) {
                (Ok(number), Some(1)) => Ok(Typed::Whole(Expression::Constant(number))),
                (Ok(number), Some(scale)) => Ok(Typed::Real(Real::Decimal(number, scale))),
                _ if places.is_empty() => Err(TextError::limit(place, format!("a number can be at most {}", i64::MAX))),
                _ => Err(TextError::limit(place, "a decimal can have at most 18 digits")),
            };
        } else if !self.is_at_name() {
            return Err(self.expected("a number or a name"));
        }
        let (name, names) = (self.skip(), || scope.0.iter().map(|(name, _)| name.as_str()));
        let nearest_known = || {
            if self.sees("(") {
                nearest(name, FUNCTIONS.into_iter().chain(LATER_FUNCTIONS))
            } else {
                nearest(name, names().chain(["phi"]))
            }
        };
        let advice = || match nearest_known() {
            Some(known) => format!("the nearest name is `{known}`"),
            None if self.sees("(") => format!(
                "the functions are {}",
                listed(FUNCTIONS[..FUNCTIONS.len() - 1].iter().chain(&LATER_FUNCTIONS), "and")
            ),
            None if let Some(advice) = super::advice_for(name) => advice.into(),
            None if scope.0.is_empty() => "only numbers can stand here".into(),
            None => {
                format!("here you can use {}", abridged(&listed(names().map(|name| format!("`{name}`")), "and"), 100))
            }
        };
        let unknown = || TextError::new(place, format!("nothing is called `{}`: {}", abridged(name, 24), advice()));
        scope.get(name).cloned().map(Typed::Whole).ok_or_else(unknown)
    }

    fn call(&mut self, function: &str, start: usize, scope: &Scope) -> Result<Typed, TextError> {
        self.expect("(")?;
        let first = self.level(0, scope)?;
        let mut others = Vec::new();
        while self.eat(",") {
            others.push(self.number(scope)?);
        }
        self.expect(")")?;
        let fold_operator = [("min", Operator::Min), ("max", Operator::Max), ("gcd", Operator::Gcd)]
            .into_iter()
            .find(|(name, _)| *name == function);
        if fold_operator.is_some() == others.is_empty() {
            return Err(TextError::new(
                self.since(start),
                format!("`{function}` takes {}", if others.is_empty() { "two numbers or more" } else { "one number" }),
            ));
        } else if let Some((_, operator)) = fold_operator {
            return Ok(Typed::Whole(
                others.into_iter().fold(first.whole()?, |left, right| Expression::binary(operator, left, right)),
            ));
        } else if function == "floor"
            && self.dialect == Dialect::Algebra
            && self.last_bare_product.is_some_and(|place| place >= start)
        {
            return Ok(Typed::Whole(Expression::Floor(first.real().without_rounding().into())));
        } else if function == "ceil" {
            let negated =
                |number| Real::Binary(Operator::Subtract, Box::new([Real::Whole(Expression::Constant(0)), number]));
            let floor = Expression::Floor(negated(first.real().without_rounding()).into());
            return Ok(Typed::Whole(Expression::binary(Operator::Subtract, Expression::Constant(0), floor)));
        } else if function == "floor" && first.is_real() {
            return Ok(Typed::Whole(Expression::Floor(first.real().into())));
        } else if function == "abs" && first.is_real() {
            return Ok(Typed::Real(Real::Abs(first.real().into())));
        }
        let inner = first.whole()?;
        Ok(match function {
            // The call is kept, so that an exact comparison still rounds what is inside it.
            "floor" if self.dialect == Dialect::Algebra => Typed::Whole(Expression::Floor(Real::Whole(inner).into())),
            "sqrt" => Typed::Real(Real::Root(inner)),
            "abs" => Typed::Whole(Expression::Unary(Function::Abs, inner.into())),
            "digit_sum" => Typed::Whole(Expression::Unary(Function::DigitSum, inner.into())),
            "isqrt" => Typed::Whole(Expression::Unary(Function::Isqrt, inner.into())),
            "is_prime" => Typed::Truth(Expression::Unary(Function::IsPrime, inner.into())),
            "is_square" => Typed::Truth(Expression::Unary(Function::IsSquare, inner.into())),
            "is_fibonacci" => Typed::Truth(Expression::Unary(Function::IsFibonacci, inner.into())),
            _ => Typed::Whole(inner),
        })
    }
}
