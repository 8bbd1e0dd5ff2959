//! Looks for formulas that fit the green positions of a table, and lists the table's integer sequences.

use super::Axes;
use super::guesses::{self, SolvedCell};
use crate::solver::grid::Grid;
use crate::solver::questions::{BEST_EFFORT_STEPS, Question};
use crate::solver::{Meter, Solver, Stop};
use crate::text::joined;
use itertools::Itertools;
use std::ops::Range;

/// Asks for the formulas and sequences that fit all the positions within `ranges`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Survey {
    pub grid: Grid,
    pub axes: Axes,
    pub ranges: Vec<Range<u64>>,
    pub with_values: bool,
}

pub struct SurveyResult {
    /// Conditions that hold of exactly the green cells.
    pub guesses: Vec<String>,
    /// The name of each sequence, and its terms with commas between them.
    pub sequences: Vec<(String, String)>,
}

const MOST_OFFERED: usize = 4;

impl Question for Survey {
    type Answer = SurveyResult;
    const MOST_STEPS: u64 = 4 * BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<SurveyResult, Stop> {
        let cells = self.grid.all_cells(&self.ranges, self.with_values, |_| Ok(true), solver, meter)?;
        let guesses = guesses::fitting(&self.axes, &cells, meter)?.into_iter().take(MOST_OFFERED).collect();
        Ok(SurveyResult { guesses, sequences: sequences(&self.axes.names, &cells) })
    }
}

fn sequences(names: &[String], cells: &[SolvedCell]) -> Vec<(String, String)> {
    let greens = cells.iter().filter(|(_, cell)| cell.outcome.is_green()).map(|(numbers, _)| numbers);
    let mut lists: Vec<(String, Vec<u64>)> = Vec::new();
    let mut valued = cells.iter().collect_vec();
    if let [x, y] = names {
        let above = greens.filter(|numbers| numbers[0] <= numbers[1]).collect_vec();
        for (axis, name) in [x, y].into_iter().enumerate() {
            lists.push((
                format!("{name} of each green with {x} ≤ {y}"),
                above.iter().map(|numbers| numbers[axis]).collect(),
            ));
        }
        let last_whole =
            (0..2).filter_map(|axis| cells.iter().map(|(numbers, _)| numbers[axis]).max()).min().unwrap_or(0);
        valued.retain(|(numbers, _)| numbers[0] + numbers[1] <= last_whole);
        valued.sort_by_key(|(numbers, _)| numbers[0] + numbers[1]);
    } else {
        let name = if names.len() == 1 { "The green positions" } else { "The green positions, number by number" };
        lists.push((name.into(), greens.flatten().copied().collect()));
    }
    let values: Option<Vec<u64>> = valued.iter().map(|(_, cell)| Some(cell.value?.0)).collect();
    lists.extend(
        values.map(|values| {
            (if names.len() == 2 { "The values, by antidiagonals" } else { "The values" }.into(), values)
        }),
    );
    lists.into_iter().map(|(name, terms)| (name, joined(terms, ", "))).collect()
}
