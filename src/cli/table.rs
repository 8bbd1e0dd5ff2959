//! `nochance table`.

use super::{Failure, progress, read_table};
use crate::games::text::LARGEST;
use crate::solver::table::Table as GameTable;
use crate::solver::{Budget, Meter, Nimber, Outcome, Play, Region, Solver, Stop};
use crate::words::joined;
use serde_json::json;
use std::io::{self, BufWriter, Write};

/// Rows are worked out in runs that grow from the first length to the second, so that output starts at once.
const RUNS: (u64, u64) = (16, 1 << 16);

#[derive(clap::Args)]
pub struct Table {
    /// Game text for a game on heaps or on a lattice; it needs no position
    #[arg(required = true)]
    game: Vec<String>,
    /// The largest heap or coordinate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=LARGEST))]
    to: u64,
    /// The least heap or coordinate
    #[arg(long, value_name = "M", default_value_t = 0)]
    from: u64,
    /// Also give Grundy values
    #[arg(long)]
    value: bool,
    /// Only the positions with this outcome
    #[arg(long, value_enum, ignore_case = true, value_name = "P | N")]
    only: Option<Only>,
    /// Print totals, as one JSON object, in place of the rows
    #[arg(long)]
    summary: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Only {
    #[value(name = "P")]
    Green,
    #[value(name = "N")]
    Red,
}

#[derive(Default)]
struct Totals {
    cells: u64,
    greens: u64,
    sum: u128,
    largest: Option<u64>,
}

/// A table being worked through.
struct Source<'a> {
    table: GameTable,
    dimensions: usize,
    solver: &'a Solver,
    has_values: bool,
}

impl Source<'_> {
    /// Without values, every red position counts as 1.
    fn cells(&self, run: &Region, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        self.table.line(run, self.has_values, self.solver, meter)
    }

    /// Asks for the last cell, so that a table is built once, and one too large is refused before any output.
    fn prepare(&self, last: u64, meter: &mut Meter) -> Result<(), Stop> {
        let rows = if self.dimensions == 1 { 0..1 } else { last..last + 1 };
        self.cells(&Region::exact(last..last + 1, rows), meter).map(drop)
    }
}

impl Table {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        let (table, axes) = read_table(&self.game)?;
        if table.game_at([0, 0]).may_cycle() || table.game_at([0, 0]).is_partizan() {
            return Err(Failure::Request(
                "a table is for games that always end, and give both players the same moves".into(),
            ));
        }
        if self.from > self.to {
            return Err(Failure::Request(format!("--from {} is above --to {}", self.from, self.to)));
        }
        let has_values = self.value && table.play() == Play::Normal;
        let source = Source { table, dimensions: axes.len(), solver: &Solver::default(), has_values };
        if self.summary {
            let totals = progress::watching(|watch| self.totals(&source, &mut source.solver.meter(budget, watch)))?;
            return Ok(writeln!(io::stdout(), "{}", self.summary_of(&totals, has_values))?);
        }
        if axes.len() > 1 {
            progress::watching(|watch| source.prepare(self.to, &mut source.solver.meter(budget, watch)))?;
        }
        let mut output = BufWriter::new(io::stdout().lock());
        writeln!(output, "{},outcome{}", joined(axes, ","), if self.value { ",grundy" } else { "" })?;
        let mut meter = source.solver.meter(budget, Default::default());
        for run in self.runs(axes.len()) {
            let cells = source.cells(&run, &mut meter)?;
            let mut rows = run.corners().zip(cells).filter(|&(_, cell)| self.keeps(cell)).peekable();
            if rows.peek().is_some() {
                // The budget bounds a silence, not a table that someone is still reading.
                meter = source.solver.meter(budget, Default::default());
            }
            for (point, cell) in rows {
                point[..axes.len()].iter().try_for_each(|number| write!(output, "{number},"))?;
                match (Outcome::green_if(cell.0 == 0), self.value) {
                    (outcome, false) => writeln!(output, "{outcome}")?,
                    (outcome, true) if has_values => writeln!(output, "{outcome},{}", cell.0)?,
                    (outcome, true) => writeln!(output, "{outcome},")?,
                }
            }
            output.flush()?;
        }
        Ok(())
    }

    fn keeps(&self, cell: Nimber) -> bool {
        self.only.is_none_or(|only| (only == Only::Green) == (cell.0 == 0))
    }

    /// The table in lexicographic order, as stretches along its last coordinate.
    fn runs(&self, dimensions: usize) -> impl Iterator<Item = Region> {
        let (from, end) = (self.from, self.to + 1);
        let first_length = if dimensions == 1 { RUNS.0 } else { RUNS.1 };
        let next = move |last: &std::ops::Range<u64>| {
            let length = ((last.end - from) / 2).clamp(first_length, RUNS.1);
            (last.end < end).then(|| last.end..end.min(last.end + length))
        };
        let stretches = move || std::iter::successors(next(&(from..from)), next);
        (from..if dimensions == 1 { from + 1 } else { end }).flat_map(move |x| {
            stretches().map(
                move |along| if dimensions == 1 { Region::exact(along, 0..1) } else { Region::exact(x..x + 1, along) },
            )
        })
    }

    fn totals(&self, source: &Source, meter: &mut Meter) -> Result<Totals, Stop> {
        meter.expect((self.to - self.from + 1).saturating_pow(source.dimensions as u32))?;
        source.prepare(self.to, meter)?;
        let mut totals = Totals::default();
        for run in self.runs(source.dimensions) {
            for cell in source.cells(&run, meter)?.into_iter().filter(|&cell| self.keeps(cell)) {
                totals.cells += 1;
                totals.greens += u64::from(cell.0 == 0);
                totals.sum += u128::from(cell.0);
                totals.largest = totals.largest.max(Some(cell.0));
            }
        }
        Ok(totals)
    }

    fn summary_of(&self, totals: &Totals, has_values: bool) -> String {
        let mut fields = vec![format!("\"cells\":{},\"p_count\":{}", totals.cells, totals.greens)];
        if self.value {
            // The sum can pass 64 bits, which JSON allows and `serde_json` does not.
            let sum = if has_values { totals.sum.to_string() } else { "null".into() };
            fields
                .push(format!("\"grundy_sum\":{sum},\"grundy_max\":{}", json!(totals.largest.filter(|_| has_values))));
        }
        format!("{{{}}}", fields.join(","))
    }
}
