//! Worksheets: for each game its rules, a blank figure, and questions; and the key to them.

mod latex;
mod pdf;

use super::PaperSize;
use super::{ExportError, check_complete, check_exportable, poster};
use crate::catalog::{self, lone_entry};
use crate::figure::{Page, Size};
use crate::kit::OverlayKind;
use crate::kit::ViewState;
use crate::kit::explanation::CommonOverlay;
use crate::kit::lattice::Viewport;
use crate::kit::{Intent, Level, Mode, PartState, ViewKind};
use crate::lesson::Slide;
use crate::lesson::file::Lesson;
use crate::session::{Action, GameState, Renderer, narration};
use crate::solver::questions::{AllWinningMoves, Verdict};
use crate::solver::{Answers, Game, Move, Outcome, Side};
use crate::text::{abridged, capitalised, listed};
use itertools::Itertools;

const MOST_GAMES: usize = 100;
const BOARD: Size = Size::new(660.0, 280.0);
const LATTICE: Size = Size::new(660.0, 400.0);
/// The boards that are tried in turn, until every point has room for its name. A wider one is printed smaller.
const LARGER_BOARDS: [Size; 4] =
    [Size::new(660.0, 420.0), Size::new(660.0, 620.0), Size::new(800.0, 750.0), Size::new(940.0, 880.0)];
const MOST_MOVES_NAMED: usize = 2000;
const MOST_CELLS: u64 = 30;
const INTRODUCTION: &str = "Call a position green (P) if whoever moved there can force a win, and red (N) if whoever moves next can. \
    A position with a move to green is red. A position whose every move leaves red is green. Draw green as a disc, and red as a square.";

pub struct Worksheet {
    title: String,
    states: Vec<GameState>,
    pub is_key: bool,
    pub paper: PaperSize,
}

/// One game of a worksheet. It has all of its answers in a key, and none otherwise.
struct Exercise {
    title: String,
    rules: String,
    task: &'static str,
    figure: Page,
    /// How much the figure is shrunk to fit the line.
    scale: f64,
    questions: Vec<Question>,
}

struct Question {
    text: String,
    answer: Option<String>,
}

impl Worksheet {
    pub fn of(title: &str, states: Vec<GameState>) -> Result<Self, ExportError> {
        let states =
            states.iter().map(blank).unique_by(|state| (state.game().clone(), state.view_kind())).collect_vec();
        match states.len() {
            0 => Err(ExportError::NotApplicable("a worksheet needs a game, and there is none".into())),
            1..=MOST_GAMES => {
                let mut sheet = Self { title: "Who wins?".into(), states, is_key: false, paper: PaperSize::default() };
                sheet.set_title(title);
                Ok(sheet)
            }
            _ => Err(ExportError::TooLarge(format!("a worksheet can have at most {MOST_GAMES} games"))),
        }
    }

    pub fn set_title(&mut self, title: &str) {
        if !title.trim().is_empty() {
            self.title = abridged(title, 200);
        }
    }

    /// A worksheet of the games that the scenes open on. Titles and captions are left out, as they might give answers
    /// away.
    pub fn of_lesson(lesson: &Lesson) -> Result<Self, ExportError> {
        check_exportable(lesson)?;
        Self::of(&lesson.title(), lesson.scenes.iter().flat_map(|scene| scene.slide(0).states).collect())
    }

    fn exercises(&self, answers: &mut Answers) -> Result<Vec<Exercise>, ExportError> {
        let exercise = |(index, state): (usize, &GameState)| {
            answers.report_pages_done(index, self.states.len())?;
            Exercise::new(index + 1, state, self.is_key, answers).map_err(|error| match error {
                ExportError::TooLarge(cause) => ExportError::TooLarge(format!("in game {}, {cause}", index + 1)),
                other => other,
            })
        };
        self.states.iter().enumerate().map(exercise).collect()
    }
}

/// The state with its drawing kept, and every answer and hint hidden.
fn blank(state: &GameState) -> GameState {
    let mut blank = state.clone();
    let view_kind = Some(state.view_kind())
        .filter(|view_kind| matches!(view_kind, ViewKind::Graph | ViewKind::Slices | ViewKind::Positions));
    let actions = [
        Action::SetOpponent(None),
        Action::SetMode(Mode::Play),
        Action::SetLevel(Level::Hide),
        Action::SetView(view_kind.unwrap_or_default()),
        Action::SetOverlays(vec![(CommonOverlay::NoMoves.name(), 1)]),
        Action::Pin(None),
        Action::Conjecture(None),
        Action::Point(None),
    ];
    for action in actions {
        blank.apply(action);
    }
    for (index, (part, drawing)) in state.game().parts.iter().zip(state.part_states()).enumerate() {
        // Of a lattice too large to colour by hand, the corner is enough to find the pattern.
        let is_far = part.point().is_some_and(|point| point.iter().any(|&pile| pile >= MOST_CELLS));
        let viewport = is_far.then(|| Viewport::from_origin(0.7 * MOST_CELLS as f64));
        let view = ViewState { viewport, picked: None, ..drawing.view.refitted() };
        blank.apply(Action::Board(index, Intent::Look(PartState { view, board: drawing.board.refitted() }.into())));
    }
    blank.without_hint()
}

impl Exercise {
    fn new(number: usize, blank: &GameState, with_answers: bool, answers: &Answers) -> Result<Self, ExportError> {
        let (game, context) = (blank.game(), Renderer::of(blank, answers, true).context(0));
        // In presentation mode, a lattice has no more cells than the game needs.
        let is_lattice = lone_entry(game).is_some_and(|entry| {
            entry.board.is_square(context) && entry.tabulated.is_some_and(|table| table.has_stepped_region(context))
        });
        let drawn = |state: &GameState, board: Size| check_complete(poster::bare(state, answers, board, is_lattice)?);
        let (board, mut figure) =
            first_with_names(if is_lattice { LATTICE } else { BOARD }, |board| drawn(blank, board))?;
        if with_answers {
            let mut coloured = blank.clone();
            coloured.apply(Action::SetLevel(Level::Outcome));
            figure = drawn(&coloured, board)?;
        } else {
            figure.figure.open_blanks();
            // A box to colour is larger than the dot that it replaces.
            figure.view = figure.view.inflate(12.0, 6.0);
        }
        let task = match (blank.view_kind(), lone_entry(game)) {
            (ViewKind::Graph | ViewKind::Slices | ViewKind::Positions, _) => "Colour each position.",
            (_, Some(entry)) => entry.task,
            (_, None) => "Mark the moves that leave the whole sum green.",
        };
        let has_a_table = game.lone_part().is_some_and(|part| part.point().is_some());
        let from = if has_a_table { catalog::position_name(game) } else { "the position shown".into() };
        let mut asked = vec![(format!("Who wins from {from}, and how?"), game.clone())];
        asked.extend(opening(game).map(|chosen| {
            let text = format!(
                "Suppose that the first move is “{}”. Who wins then, and how?",
                catalog::move_text(game, &chosen)
            );
            (text, game.after(&chosen))
        }));
        let question = |(index, (text, game)): (usize, (String, Game))| {
            let answer = with_answers.then(|| solution(&game, index == 0, answers)).transpose()?;
            Ok(Question { text, answer })
        };
        Ok(Self {
            title: format!("{number}. {}", Slide::titled_after(blank).title),
            rules: catalog::rules_in_full(game),
            task,
            figure,
            scale: BOARD.width / board.width,
            questions: asked.into_iter().enumerate().map(question).collect::<Result<_, ExportError>>()?,
        })
    }
}

/// Finds the smallest board whose picture is complete, with the names that the questions use, and returns both.
fn first_with_names(
    usual: Size,
    draw: impl Fn(Size) -> Result<Page, ExportError>,
) -> Result<(Size, Page), ExportError> {
    let mut refusal = None;
    for board in [usual].into_iter().chain(LARGER_BOARDS) {
        match draw(board) {
            Ok(page) if page.figure.omissions().is_empty() => return Ok((board, page)),
            Ok(_) => refusal = None,
            Err(ExportError::TooLarge(cause)) => refusal = Some(cause),
            Err(other) => return Err(other),
        }
    }
    Err(ExportError::TooLarge(
        refusal.unwrap_or("a page has no room for the names of the points: use fewer, or shorter ones".into()),
    ))
}

/// Picks a first move that its description identifies uniquely, regardless of who wins.
fn opening(game: &Game) -> Option<Move> {
    let moves = game.moves().take(40).collect_vec();
    let words = moves.iter().map(|chosen| catalog::move_text(game, chosen)).counts();
    let telling = |chosen: &Move| words[&catalog::move_text(game, chosen)] == 1 && !game.after(chosen).is_over();
    let moves = moves.into_iter().filter(telling).collect_vec();
    moves.get(moves.len() / 3).cloned()
}

/// Says who wins and how. For a partizan game with `either_starts`, it answers for both starting players.
fn solution(game: &Game, either_starts: bool, answers: &Answers) -> Result<String, ExportError> {
    if game.is_partizan() && either_starts {
        let cases = Side::BOTH
            .map(|side| Ok(format!("If {} starts: {}", side.name(), solution(&game.with_turn(side), false, answers)?)));
        return cases.into_iter().process_results(|mut cases| cases.join(" "));
    }
    let outcome = *answers.waited_for(Verdict(game.clone()))?;
    let moves = answers.waited_for(AllWinningMoves(game.clone()))?;
    if moves.len() > MOST_MOVES_NAMED {
        return Err(ExportError::TooLarge(format!("a key can list at most {MOST_MOVES_NAMED} winning moves")));
    }
    let uses = game.moves().take(MOST_MOVES_NAMED).map(|chosen| catalog::move_text(game, &chosen)).counts();
    let name = |chosen: &Move| match catalog::move_text(game, chosen) {
        words if uses.get(&words).is_some_and(|&uses| uses > 1) => {
            format!("“{words}”, leaving {}", catalog::position_name(&game.after(chosen)))
        }
        words => format!("“{words}”"),
    };
    let words = moves.iter().map(name).unique().collect_vec();
    let named = listed(&words, "or");
    let verdict = narration::verdict(game, outcome, None);
    let colour =
        if game.is_partizan() { String::new() } else { format!("{}. ", capitalised(narration::colour(outcome))) };
    Ok(if outcome == Outcome::Next && !words.is_empty() {
        format!("{colour}{verdict}, by {named}.")
    } else {
        format!("{colour}{verdict}.")
    })
}
