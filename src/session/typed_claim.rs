//! Takes apart a conjecture as it is typed above a board.

use crate::kit::Chart;
use crate::language::Condition;
use crate::language::conjecture::Direction;
use crate::text::listed;

const WHERE: &str = "where ";

/// The parts of a text such as `if a = b where a > 2`, none of which has a mistake.
pub struct TypedClaim<'a> {
    /// The direction and the condition.
    pub guess: &'a str,
    /// Empty if none has been typed yet.
    pub condition: &'a str,
    /// What follows `where`.
    pub within: Option<&'a str>,
    /// A condition that mentions only the two axes of a slice is about that slice, which is named here, as in `c = 2`.
    pub slice: Option<String>,
}

impl<'a> TypedClaim<'a> {
    /// The error is a sentence that names the column of the mistake.
    pub fn read(text: &'a str, chart: &Chart) -> Result<Self, String> {
        let (guess, within) = match format!(" {text}").find(&format!(" {WHERE}")) {
            Some(place) => (&text[..place], Some(&text[place + WHERE.len()..])),
            None => (text, None),
        };
        let read = |text: &str, columns_before: usize| {
            Condition::read(text, &chart.axes)
                .map_err(|mistake| format!("Column {}: {}.", columns_before + mistake.column, mistake.cause))
        };
        let condition = Direction::split(guess).1;
        let is_planar = !condition.trim().is_empty() && read(condition, 0)?.is_planar();
        if let Some(within) = within {
            read(within, condition.chars().count() + WHERE.len())?;
        }
        let fixed = chart.axes.names.iter().zip(&chart.shown).skip(2);
        let slice = (is_planar && chart.shown.len() > 2)
            .then(|| listed(fixed.map(|(name, range)| format!("{name} = {}", range.start)), "and"));
        Ok(Self { guess, condition: condition.trim(), within, slice })
    }
}
