//! The positions that `table` and `conjecture` go through.

use super::failure::Failure;
use super::input::{read_table, whole_number};
use crate::catalog::TableRequest;
use crate::kit::lattice::slices;
use crate::language::{Axes, Condition};
use crate::solver::grid::Grid;
use std::ops::Range;

#[derive(clap::Args)]
pub struct PositionArgs {
    /// Game text for a game on heaps, on a lattice or from a rule file; it needs no position
    #[arg(required = true)]
    game: Vec<String>,
    /// The largest heap or coordinate
    #[arg(long, value_name = "N", value_parser = whole_number)]
    to: u64,
    /// The least heap or coordinate
    #[arg(long, value_name = "M", default_value_t = 0, value_parser = whole_number)]
    from: u64,
    /// Only the positions where this holds, as in "x <= y"
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    pub within: Option<String>,
}

pub struct Positions {
    pub grid: Grid,
    pub axes: Axes,
    pub ranges: Vec<Range<u64>>,
    pub within: Option<Condition>,
}

impl PositionArgs {
    pub fn positions(&self, claim: Option<&str>) -> Result<Positions, Failure> {
        let is_about_one_heap = |axes: &Axes| claim.is_none_or(|claim| read_condition(claim, axes).is_ok());
        let TableRequest { game, part, axes } = table_for(&self.game, is_about_one_heap)?;
        if self.from > self.to {
            return Err(Failure::Request(format!("--from {} is above --to {}", self.from, self.to)));
        }
        let within = self.within.as_ref().map(|text| read_condition(text, &axes)).transpose()?;
        let dimensions = axes.names.len();
        Ok(Positions {
            grid: Grid::new(&game, part, dimensions),
            ranges: vec![self.from..self.to + 1; dimensions],
            axes,
            within,
        })
    }
}

/// A game on heaps varies one heap if the request is about one, and else all the heaps of its position, as a,
/// b, c and so on.
pub fn table_for(game: &[String], is_about_one_heap: impl FnOnce(&Axes) -> bool) -> Result<TableRequest, Failure> {
    let mut table = read_table(game)?;
    let heaps = table.game.parts[table.part].numbers().map_or(0, |heaps| heaps.len());
    if table.axes.names.len() == 1 && heaps > 1 && !is_about_one_heap(&table.axes) {
        table.axes.names = slices::letters(heaps).names;
    }
    Ok(table)
}

pub fn read_condition(text: &str, axes: &Axes) -> Result<Condition, Failure> {
    Condition::read(text, axes).map_err(|mistake| Failure::Text { error: mistake, text: text.into() })
}
