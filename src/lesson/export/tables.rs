//! What is on show as rows and columns.

use super::{ExportError, Format, Made};
use crate::boards::{Lens, Level, sequence};
use crate::catalog::{self, kind_of, lone_kind};
use crate::figure::tex::Tex;
use crate::figure::{Data, Size, Theme};
use crate::lesson::staging::Showing;
use crate::lesson::{Action, Stage};
use crate::solver::graph::{Extent, Graph};
use crate::solver::grid::Grid;
use crate::solver::partizan::Worth;
use crate::solver::questions::Question;
use crate::solver::{Answers, Game, Meter, Side, Solver, Stop};
use itertools::Itertools;
use std::ops::Range;

const MOST_ROWS: usize = 100_000;
const MOST_CELLS: u64 = 1_100_000;
const MOST_ROWS_IN_TEX: usize = 2000;
const TOO_LONG: Stop = Stop::Limit("a list of positions or moves can have at most 100,000 rows");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Listing {
    /// The cells of the line, plot or lattice in view, or else every position that play can reach
    Positions,
    /// Each move, and what it leaves
    Moves,
    /// The value of each heap, or of each part of a sum
    Parts,
    /// Wythoff's d, k, p
    Pairs,
}

impl Listing {
    /// Those that this game has.
    pub fn of(game: &Game) -> Vec<Self> {
        let pairs = lone_kind(game).is_some_and(|kind| kind.has_pairs()).then_some(Self::Pairs);
        [Some(Self::Positions), Some(Self::Moves), game.why_no_value().is_none().then_some(Self::Parts), pairs]
            .into_iter()
            .flatten()
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Rows {
    Cells(Grid, Vec<Range<u64>>),
    Positions(Game),
    Moves(Game),
}

fn value_name(game: &Game, solver: &Solver, meter: &mut Meter) -> Result<String, Stop> {
    if game.is_partizan() && game.why_no_value().is_none() {
        return Ok(Worth(game.with_turn(Side::Left)).answer(solver, meter)?.name);
    }
    Ok(solver.value(game, meter)?.map(|value| value.0.to_string()).unwrap_or_default())
}

impl Question for Rows {
    /// Each ends in an outcome and a value.
    type Answer = Vec<Vec<String>>;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<Self::Answer, Stop> {
        let (mut rows, mut claim) = (Vec::new(), meter.claim(0)?);
        let mut add = |mut row: Vec<String>, game: &Game, meter: &mut Meter| {
            row.extend(
                [catalog::position_text(game)].into_iter().chain(game.is_partizan().then(|| game.turn.name().into())),
            );
            row.extend([solver.outcome(game, meter)?.to_string(), value_name(game, solver, meter)?]);
            meter.spend(2000 + 20 * game.weight())?;
            meter.grow(&mut claim, row.iter().map(|field| 2 * field.len() as u64 + 48).sum())?;
            rows.push(row);
            if rows.len() > MOST_ROWS { Err(TOO_LONG) } else { Ok(()) }
        };
        match self {
            Self::Moves(game) => game
                .moves()
                .try_for_each(|chosen| add(vec![catalog::move_text(game, &chosen)], &game.after(&chosen), meter))?,
            Self::Positions(game) => {
                let extent = Extent { nodes: MOST_ROWS + 1, arrows: 100 * MOST_ROWS, moves_from_a_node: usize::MAX };
                let graph =
                    Some(Graph::explore(game, extent, |_| true, meter)?).filter(Graph::is_whole).ok_or(TOO_LONG)?;
                graph.nodes.iter().try_for_each(|node| add(Vec::new(), &node.game, meter))?;
            }
            Self::Cells(grid, ranges) => {
                grid.prepare(ranges, true, solver, meter)?;
                for run in Grid::runs(ranges) {
                    let cells = run.along().zip(grid.cells(&run, true, |_| Ok(true), solver, meter)?);
                    for (last, cell) in cells.filter_map(|(last, cell)| Some((last, cell?))) {
                        let numbers = run.first[..ranges.len() - 1].iter().chain([&last]).map(u64::to_string);
                        let value = cell.value.map(|value| value.0.to_string()).unwrap_or_default();
                        rows.push(numbers.chain([cell.outcome.to_string(), value]).collect());
                    }
                }
            }
        }
        Ok(rows)
    }
}

/// The names and the ranges of the numbers in view, and the part that they are of.
fn cells_in_view(showing: Showing, board: Size) -> Option<(Vec<String>, Vec<Range<u64>>, usize)> {
    let stage = showing.stage;
    if stage.lens() == Lens::Sequence && showing.heap_table().is_some() {
        return Some((vec!["n".into()], vec![sequence::heaps_in_view(&stage.drawings()[0], stage.game().play)], 0));
    }
    let blank = Stage::new(stage.game().clone(), stage.drawings().to_vec());
    let chart = Showing { stage: if stage.lens() == Lens::Table { &blank } else { stage }, ..showing }
        .boards(board.to_rect())
        .chart?;
    (!stage.game().is_partizan()).then_some((chart.axes.names, chart.shown, chart.part))
}

fn parts(stage: &Stage, answers: &Answers) -> Result<Data, Stop> {
    let (game, insight) = (stage.game(), stage.insight(answers));
    let pieces = game.lone_part().and_then(|part| insight.piece_values(part));
    let name = |game: &Game| Ok::<_, Stop>(answers.waited_for(Worth(game.with_turn(Side::Left)))?.name.clone());
    let mut rows: Vec<Vec<String>> = match pieces {
        Some(values) => {
            (1..).zip(values.iter()).map(|(number, value)| vec![format!("{number}"), value.to_string()]).collect()
        }
        None => game
            .parts
            .iter()
            .map(|part| Ok(vec![kind_of(part).text(part), name(&Game::of(part.clone(), game.play))?]))
            .try_collect::<_, _, Stop>()?,
    };
    rows.push(vec!["sum".into(), name(game)?]);
    Ok(Data::new(["part", "value"], rows))
}

fn data(stage: &Stage, board: Size, listing: Listing, answers: &Answers) -> Result<Data, ExportError> {
    let (game, mut told) = (stage.game(), stage.clone());
    [Action::SetLevel(Level::Values), Action::SetStep(None)].into_iter().for_each(|action| told.apply(action));
    let turn = game.is_partizan().then_some("to move");
    let (names, rows): (Vec<String>, Rows) = match listing {
        _ if !Listing::of(game).contains(&listing) => {
            return Err(ExportError::Senseless("this game has no such table".into()));
        }
        Listing::Parts => return Ok(parts(&told, answers)?),
        Listing::Pairs => {
            let pairs = lone_kind(game).and_then(|kind| kind.pairs(Showing::of(&told, answers, false).setting(0)));
            return Ok(pairs.ok_or_else(|| answers.refusal().unwrap_or(Stop::Failed))?);
        }
        Listing::Moves => (["move", "to"].into_iter().chain(turn).map_into().collect(), Rows::Moves(game.clone())),
        Listing::Positions => match cells_in_view(Showing::of(stage, answers, false), board) {
            Some((_, ranges, _))
                if ranges.iter().fold(1, |cells: u64, range| cells.saturating_mul(range.end - range.start))
                    > MOST_CELLS =>
            {
                return Err(ExportError::TooLarge(format!(
                    "more than {MOST_CELLS} cells are in view. Zoom in, or use `nochance table`"
                )));
            }
            Some((names, ranges, part)) => (names, Rows::Cells(Grid::new(game, part, ranges.len()), ranges)),
            None => (["position"].into_iter().chain(turn).map_into().collect(), Rows::Positions(game.clone())),
        },
    };
    let header =
        names.into_iter().chain(["outcome", if game.is_partizan() { "value" } else { "grundy" }].map(String::from));
    let is_sideways = matches!(&rows, Rows::Cells(_, ranges) if ranges.len() == 1);
    Ok(Data { is_sideways, ..Data::new(header, answers.waited_for(rows)?.to_vec()) })
}

pub fn make(
    stage: &Stage,
    board: Size,
    listing: Option<Listing>,
    format: Format,
    is_fragment: bool,
    answers: &Answers,
) -> Result<Made, ExportError> {
    let usual = if stage.lens() == Lens::Table && Listing::of(stage.game()).contains(&Listing::Pairs) {
        Listing::Pairs
    } else {
        Listing::Positions
    };
    let data = data(stage, board, listing.unwrap_or(usual), answers)?;
    if format == Format::Csv {
        return Ok(Made { bytes: data.csv()?, remarks: Vec::new() });
    } else if data.rows.len() > MOST_ROWS_IN_TEX {
        return Err(ExportError::TooLarge(format!(
            "a LaTeX table can have at most {MOST_ROWS_IN_TEX} rows. Export this one as CSV"
        )));
    }
    let mut tex = Tex::new(Theme::Light);
    let table = data.tabular(&mut tex);
    let text = if is_fragment {
        table
    } else {
        format!(
            "\\documentclass{{article}}\n\\setlength{{\\parindent}}{{0pt}}\n\\begin{{document}}\n{table}\\end{{document}}\n"
        )
    };
    Ok(Made::of_tex(text, &tex))
}
