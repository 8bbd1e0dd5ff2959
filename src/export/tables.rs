//! Exporting the game on show as a table: CSV, a spreadsheet or LaTeX.

use super::rows::TableRows;
use super::{ExportError, Format, tex_bytes};
use crate::catalog::{entry_of, lone_entry};
use crate::figure::tex::Tex;
use crate::figure::{Size, TextTable, Theme};
use crate::kit::{Level, ViewKind, sequence};
use crate::session::{Action, GameState, Renderer};
use crate::solver::grid::Grid;
use crate::solver::values::ValueOf;
use crate::solver::{Answers, Game, Part, Side, Stop};
use itertools::Itertools;
use std::ops::Range;

const MOST_CELLS: u64 = 1_100_000;
const MOST_ROWS_IN_TEX: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    /// The cells of the line, plot or lattice in view, or else every position that play can reach
    Positions,
    /// Each move, and what it leaves
    Moves,
    /// The value of each heap, or of each part of a sum
    Parts,
    /// The green pairs of a lattice, with their differences
    Pairs,
}

impl TableKind {
    pub fn usual(state: &GameState) -> Self {
        if state.view_kind() == ViewKind::Table && Self::of(state.game()).contains(&Self::Pairs) {
            Self::Pairs
        } else {
            Self::Positions
        }
    }

    /// The listings that this game offers.
    pub fn of(game: &Game) -> Vec<Self> {
        let pairs = lone_entry(game)
            .and_then(|entry| entry.tabulated)
            .is_some_and(|table| table.has_pairs() && game.parts[0].numbers().is_some_and(|numbers| numbers.len() == 2))
            .then_some(Self::Pairs);
        [Some(Self::Positions), Some(Self::Moves), game.why_no_value().is_none().then_some(Self::Parts), pairs]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// The names and visible ranges of the axes, and the index of the part that they belong to.
fn cells_in_view(renderer: Renderer, board: Size) -> Option<(Vec<String>, Vec<Range<u64>>, usize)> {
    let state = renderer.state;
    if state.view_kind() == ViewKind::Sequence && renderer.heap_table().is_some() {
        return Some((
            vec!["n".into()],
            vec![sequence::heaps_in_view(&state.part_states()[0].view, state.game().play)],
            0,
        ));
    }
    let blank = GameState::new(state.game().clone(), state.part_states().to_vec());
    let chart = Renderer { state: if state.view_kind() == ViewKind::Table { &blank } else { state }, ..renderer }
        .boards(board.to_rect())
        .chart?;
    (!state.game().is_partizan()).then_some((chart.axes.names, chart.shown, chart.part))
}

/// The part's game text, or its title and position if that text would have quotes and escapes.
fn part_name(part: &Part) -> String {
    let (entry, text) = (entry_of(part), entry_of(part).notation.text(part));
    if text.contains('"') {
        format!("{}: {}", entry.notation.title(part), entry.notation.position_name(part))
    } else {
        text
    }
}

fn parts(state: &GameState, answers: &Answers) -> Result<TextTable, Stop> {
    let (game, visible) = (state.game(), state.visible(answers));
    let pieces = game.lone_part().and_then(|part| visible.piece_values(part));
    let name = |game: &Game| {
        let value = answers.waited_for(ValueOf(game.with_turn(Side::Left)))?;
        Option::as_ref(&value).map(|value| value.name().to_owned()).ok_or(Stop::Cycle)
    };
    let mut rows: Vec<Vec<String>> = match pieces {
        Some(values) => {
            (1..).zip(values.iter()).map(|(number, value)| vec![format!("{number}"), value.to_string()]).collect()
        }
        None => game
            .parts
            .iter()
            .map(|part| Ok(vec![part_name(part), name(&Game::of(part.clone(), game.play))?]))
            .try_collect::<_, _, Stop>()?,
    };
    rows.push(vec!["sum".into(), name(game)?]);
    Ok(TextTable::new(["part", "value"], rows))
}

fn data(state: &GameState, board: Size, listing: TableKind, answers: &Answers) -> Result<TextTable, ExportError> {
    let game = state.game();
    if !TableKind::of(game).contains(&listing) {
        return Err(ExportError::NotApplicable("this game has no such table".into()));
    }
    let mut revealed = state.clone();
    revealed.apply(Action::SetLevel(Level::Values));
    revealed.apply(Action::SetStep(None));
    let player = game.is_partizan().then_some("player");
    let (names, rows): (Vec<String>, TableRows) = match listing {
        TableKind::Parts => return Ok(parts(&revealed, answers)?),
        TableKind::Pairs => {
            let pairs = lone_entry(game)
                .and_then(|entry| entry.tabulated?.pairs(Renderer::of(&revealed, answers, false).context(0)));
            return Ok(pairs.ok_or_else(|| answers.refusal().unwrap_or(Stop::Failed))?);
        }
        TableKind::Moves => {
            (player.into_iter().chain(["move", "to"]).map_into().collect(), TableRows::Moves(game.clone()))
        }
        TableKind::Positions => match cells_in_view(Renderer::of(state, answers, false), board) {
            Some((_, ranges, _))
                if ranges.iter().fold(1, |cells: u64, range| cells.saturating_mul(range.end - range.start))
                    > MOST_CELLS =>
            {
                return Err(ExportError::TooLarge(format!(
                    "more than {MOST_CELLS} cells are in view. Zoom in, or use `nochance table`"
                )));
            }
            Some((names, ranges, part)) => (names, TableRows::Cells(Grid::new(game, part, ranges.len()), ranges)),
            None => (vec!["position".into()], TableRows::Positions(game.clone())),
        },
    };
    let header =
        names.into_iter().chain(["outcome", if game.is_partizan() { "value" } else { "grundy" }].map(String::from));
    let is_sideways = matches!(&rows, TableRows::Cells(_, ranges) if ranges.len() == 1);
    Ok(TextTable { is_sideways, ..TextTable::new(header, answers.waited_for(rows)?.0.clone()) })
}

pub fn make(
    state: &GameState,
    board: Size,
    listing: Option<TableKind>,
    format: Format,
    is_fragment: bool,
    answers: &Answers,
) -> Result<Vec<u8>, ExportError> {
    let data = data(state, board, listing.unwrap_or(TableKind::usual(state)), answers)?;
    if format == Format::Csv {
        return Ok(data.csv()?);
    } else if format == Format::Xlsx {
        let too_large =
            |cause| ExportError::TooLarge(format!("a spreadsheet cannot hold this table ({cause}). Export it as CSV"));
        return data.xlsx().map_err(too_large);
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
    tex_bytes(text, &tex)
}
