//! A straight line on a lattice, as it is typed and printed.

use super::parser::{Dialect, Parser, Scope};
use super::{Axes, Expression, Slots, tokens};
use crate::text::TextError;
use std::fmt;

/// y = `slope` × x + `intercept`. It is only drawn and measured against, so floats will do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub slope: f64,
    pub intercept: f64,
}

impl Line {
    const LARGEST: f64 = 1e6;

    /// Rounds both numbers as they are printed. `None` if one is too large.
    pub fn new(slope: f64, intercept: f64) -> Option<Self> {
        let rounded = |number: f64| (number * 1e6).round() / 1e6 + 0.0;
        (slope.abs() <= Self::LARGEST && intercept.abs() <= Self::LARGEST)
            .then(|| Self { slope: rounded(slope), intercept: rounded(intercept) })
    }

    pub fn at(self, x: f64) -> f64 {
        self.slope * x + self.intercept
    }

    /// Reads `y = 1.5x + 1`, the same without `y =`, or a slope alone.
    pub fn read(text: &str, axes: &Axes) -> Result<Self, TextError> {
        let (tokens, scope) = (tokens::of(text), Scope::with_aliases(axes));
        let mut parser = Parser::new(text, &tokens, text.len())?;
        parser.dialect = Dialect::Algebra;
        let not_a_line = || TextError::new(0..text.len(), "write a straight line, as in y = 1.5x + 1");
        let mut right = parser.real(&scope)?;
        let is_equation = parser.eat("=");
        if is_equation {
            if !matches!(right, super::real::Real::Whole(Expression::Slot(1))) {
                return Err(not_a_line());
            }
            right = parser.real(&scope)?;
        }
        parser.end()?;
        let reads = |slot: usize| right.integer_operands().iter().any(|operand| operand.reads(&(slot..slot + 1)));
        let at = |x: i64| {
            let mut slots = Slots::default();
            slots[0] = x;
            right.approximately(&slots).map_err(|_| not_a_line())
        };
        let (slope, intercept) = if is_equation || reads(0) { (at(1)? - at(0)?, at(0)?) } else { (at(0)?, 0.0) };
        for x in [2, 3, 7, 1009] {
            if reads(1) || reads(0) && (at(x)? - slope * x as f64 - intercept).abs() > 1e-5 {
                return Err(not_a_line());
            }
        }
        Self::new(slope, intercept)
            .ok_or_else(|| TextError::limit(0..text.len(), "its numbers can be at most a million"))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "y = {}x", self.slope)?;
        match self.intercept {
            0.0 => Ok(()),
            intercept => write!(f, " {} {}", if intercept < 0.0 { '-' } else { '+' }, intercept.abs()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_read_as_at_school_and_curves_are_refused() {
        let read = |text| Line::read(text, &Axes::named(&["x", "y"])).map(|line| line.to_string()).ok();
        for (typed, printed) in [
            ("1.5", "y = 1.5x"),
            ("y = 8x/5 - 2", "y = 1.6x - 2"),
            ("y = (3/2)^2*x", "y = 2.25x"),
            ("(3/2)x+0.5", "y = 1.5x + 0.5"),
            ("y = φx", "y = 1.618034x"),
            ("1/phi", "y = 0.618034x"),
            ("y = 4", "y = 0x + 4"),
        ] {
            assert_eq!(read(typed).as_deref(), Some(printed));
            assert_eq!(read(printed).as_deref(), Some(printed));
        }
        for typed in ["y = x^2", "x = 2y", "y = y + 1", "y = 1/x", "8/5x", "10^9", ""] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
