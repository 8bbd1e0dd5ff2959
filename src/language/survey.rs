//! Looks for formulas that fit the green positions of a table, and lists the table's integer sequences.

use super::{Axes, Condition};
use crate::solver::grid::{Cell, Grid};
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

/// A period is offered once it has been seen this many times.
const LEAST_REPEATS: usize = 3;
const MOST_TERMS_OF_A_GUESS: usize = 8;
const LARGEST_MODULUS: u64 = 12;
const MOST_OFFERED: usize = 4;

type SolvedCells = [(Vec<u64>, Cell)];

impl Question for Survey {
    type Answer = SurveyResult;
    const MOST_STEPS: u64 = 4 * BEST_EFFORT_STEPS;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<SurveyResult, Stop> {
        let mut cells = Vec::new();
        for run in Grid::runs(&self.ranges) {
            meter.spend(200 * run.length)?;
            let found = run.along().zip(self.grid.cells(&run, self.with_values, |_| Ok(true), solver, meter)?);
            cells.extend(
                found.filter_map(|(last, cell)| Some(([&run.first[..run.first.len() - 1], &[last]].concat(), cell?))),
            );
        }
        let fits = |text: &String| {
            let agrees = |guess: Condition| {
                cells.iter().all(|(numbers, cell)| guess.holds(numbers) == Ok(cell.outcome.is_green()))
            };
            Condition::read(text, &self.axes).is_ok_and(agrees)
        };
        let guesses =
            candidates(&self.axes.names, &cells).into_iter().unique().filter(fits).take(MOST_OFFERED).collect();
        Ok(SurveyResult { guesses, sequences: sequences(&self.axes.names, &cells) })
    }
}

/// A guess of the form `form % m == r or …`, for the least modulus `m` that separates the green cells from the rest.
fn by_remainder(form: &str, of: impl Fn(&[u64]) -> i128, cells: &SolvedCells, largest: u64) -> Option<String> {
    (2..=i128::from(largest)).find_map(|modulus| {
        let mut colours = vec![None; modulus as usize];
        let agrees = |(numbers, cell): &(Vec<u64>, Cell)| {
            *colours[of(numbers).rem_euclid(modulus) as usize].get_or_insert(cell.outcome.is_green())
                == cell.outcome.is_green()
        };
        let greens =
            cells.iter().all(agrees).then(|| colours.iter().positions(|&colour| colour == Some(true)).collect_vec())?;
        (1..=MOST_TERMS_OF_A_GUESS)
            .contains(&greens.len())
            .then(|| joined(greens.iter().map(|green| format!("{form} % {modulus} == {green}")), " or "))
    })
}

/// A guess that the colours are periodic, either from the start or after a few exceptions.
fn periodic(name: &str, cells: &SolvedCells) -> Option<String> {
    (0..cells.len().min(100) / 2).find_map(|skipped| {
        let (before, after) = cells.split_at(skipped);
        let later =
            by_remainder(name, |numbers| numbers[0].into(), after, (after.len() / LEAST_REPEATS).min(100) as u64)?;
        let early = before
            .iter()
            .filter(|(_, cell)| cell.outcome.is_green())
            .map(|(numbers, _)| format!("{name} == {}", numbers[0]))
            .collect_vec();
        let guess = if skipped == 0 { later } else { format!("{name} >= {} and ({later})", after[0].0[0]) };
        (early.len() <= MOST_TERMS_OF_A_GUESS).then(|| joined(early.into_iter().chain([guess]), " or "))
    })
}

fn candidates(names: &[String], cells: &SolvedCells) -> Vec<String> {
    let side = cells.iter().flat_map(|(numbers, _)| numbers.iter().copied()).max().unwrap_or(0);
    let moduli = || 2..=LARGEST_MODULUS.min((side + 1) / LEAST_REPEATS as u64);
    let each = |form: &dyn Fn(&String) -> String, between: &str| joined(names.iter().map(form), between);
    if let [n] = names {
        let forms = [
            "is_square(#)",
            "is_fibonacci(#)",
            "# == 0",
            "2 ^ 62 % (# + 1) == 0",
            "# > 0 and 2 ^ 62 % # == 0",
            "# == 0 or # % 2 == 1",
        ];
        return periodic(n, cells).into_iter().chain(forms.map(|form| form.replace('#', n))).collect();
    }
    let mut guesses = vec![each(&String::clone, " xor ") + " == 0"];
    guesses.extend(by_remainder(
        &format!("({})", each(&String::clone, " + ")),
        |numbers| numbers.iter().map(|&number| i128::from(number)).sum(),
        cells,
        *moduli().end(),
    ));
    for modulus in moduli() {
        guesses.push(each(&|name| format!("{name} % {modulus}"), " xor ") + " == 0");
        guesses
            .extend((0..modulus).map(|remainder| each(&|name| format!("{name} % {modulus} == {remainder}"), " and ")));
    }
    if let [x, y] = names {
        guesses.extend(by_remainder(
            &format!("({x} - {y})"),
            |numbers| i128::from(numbers[0]) - i128::from(numbers[1]),
            cells,
            *moduli().end(),
        ));
        guesses.extend(by_remainder(
            &format!("min({x}, {y})"),
            |numbers| numbers[0].min(numbers[1]).into(),
            cells,
            *moduli().end(),
        ));
        guesses.push(format!("min({x}, {y}) == floor(abs({x} - {y}) * phi)"));
        guesses.push(format!("{x} * {y} == 0 or {x} != {y} and max({x}, {y}) <= floor(min({x}, {y}) * phi)"));
    }
    guesses
}

fn sequences(names: &[String], cells: &SolvedCells) -> Vec<(String, String)> {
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
