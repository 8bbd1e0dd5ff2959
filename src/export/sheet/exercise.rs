//! One exercise as it is printed: its rules, its figure and its questions.

use super::solutions;
use super::task::{Task, is_a_table, is_far};
use crate::catalog::{self, lone_entry};
use crate::export::{ExportError, check_complete, poster};
use crate::figure::{Page, Prose, Size};
use crate::kit::explanation::CommonOverlay;
use crate::kit::{Level, OverlayKind, ViewKind};
use crate::lesson::{ExerciseKind, Homework, Slide};
use crate::session::{Action, GameState, Renderer, facts};
use crate::solver::{Answers, Game, Move};
use crate::text::abridged;
use itertools::Itertools;

pub const BOARD: Size = Size::new(660.0, 280.0);
/// For a lattice of up to a dozen cells a side, and for a larger one.
const LATTICES: [Size; 2] = [Size::new(660.0, 280.0), Size::new(660.0, 420.0)];
/// The boards that are tried in turn, until every point has room for its name. A wider one is printed smaller.
const LARGER_BOARDS: [Size; 4] =
    [Size::new(660.0, 420.0), Size::new(660.0, 620.0), Size::new(800.0, 750.0), Size::new(940.0, 880.0)];

/// It has all of its answers in a key, and none otherwise.
#[derive(Default)]
pub struct Exercise {
    pub title: String,
    pub game_text: String,
    pub rules: Prose,
    /// What is to be done on the figure.
    pub task: Option<Prose>,
    /// With how much it is shrunk to fit the line.
    pub figure: Option<(Page, f64)>,
    pub questions: Vec<Question>,
}

pub struct Question {
    pub text: Prose,
    pub answer: Option<Prose>,
    /// The lines to write on.
    pub space: u64,
}

impl Exercise {
    pub fn new(number: usize, task: &Task, is_key: bool, answers: &Answers) -> Result<Self, ExportError> {
        let homework = &task.homework;
        let Some(state) = &task.state else {
            let questions = vec![own_question(task, is_key, answers)?];
            return Ok(Self { title: format!("{number}. Question"), questions, ..Self::default() });
        };
        let (game, is_own) = (state.game(), !homework.question.is_empty());
        let is_coloured = match homework.kind {
            ExerciseKind::WhoWins | ExerciseKind::Mistake => false,
            // A table to colour helps with any question, but boxes for moves would need their instruction.
            ExerciseKind::Usual if is_own => is_a_table(state),
            _ => true,
        };
        let colouring = match (state.view_kind(), lone_entry(game)) {
            (ViewKind::Graph | ViewKind::Slices | ViewKind::Positions, _) => "Colour each position.",
            (_, Some(entry)) => entry.task,
            (_, None) => "Mark the moves that leave the whole sum green.",
        };
        let has_figure = is_coloured || !is_far(game);
        // The usual questions name the position and list the moves, but the teacher's own may not.
        let setting = match homework.kind {
            ExerciseKind::Mistake if is_own => format!("\n{}", game_record(task, state, answers)?.0),
            _ if is_own && (!has_figure || is_coloured && is_a_table(state)) => {
                format!("\nThe position is {}.", catalog::position_name(game))
            }
            _ => String::new(),
        };
        Ok(Self {
            title: format!("{number}. {}", Slide::titled_after(state).title),
            game_text: abridged(&catalog::public_text(game), 300),
            rules: Prose::plain(&(catalog::rules_in_full(game) + &setting)),
            task: (is_coloured && (!is_own || homework.kind != ExerciseKind::Usual)).then(|| Prose::plain(colouring)),
            figure: has_figure.then(|| figure(state, is_coloured, is_key, answers)).transpose()?,
            questions: if is_own {
                vec![own_question(task, is_key, answers)?]
            } else {
                usual_questions(task, state, is_key, answers)?
            },
        })
    }

    /// The letter of each question, after that of the task. A lone one needs none.
    pub fn letters(&self) -> impl Iterator<Item = String> + use<> {
        let is_lone = self.task.iter().len() + self.questions.len() == 1;
        ('a'..).map(move |letter| if is_lone { String::new() } else { format!("({letter})") })
    }
}

/// The game in which to find the mistake, in words and as moves.
fn game_record(task: &Task, state: &GameState, answers: &Answers) -> Result<(String, Vec<Move>), ExportError> {
    let game = state.game();
    let played =
        if task.played.is_empty() { solutions::game_with_a_mistake(game, answers)? } else { task.played.clone() };
    Ok((format!("Here is a game from {}. {}", position_in_words(state), solutions::record(game, &played)), played))
}

fn own_question(task: &Task, is_key: bool, answers: &Answers) -> Result<Question, ExportError> {
    let (homework, state) = (&task.homework, task.state.as_ref());
    let filled = |text: &str| {
        let filled = facts::fill_in(text, state.map(|state| Renderer::of(state, answers, true)));
        let unknown = |fact| ExportError::TooLarge(format!("`{{{fact}}}` is not known for this game"));
        filled.unknown.map_or(Ok(filled.prose), |fact| Err(unknown(fact)))
    };
    let answer = || match state {
        _ if !homework.answer.is_empty() => filled(&homework.answer),
        None => Ok(Prose::plain("The lesson gives no answer to this.")),
        Some(state) if homework.kind == ExerciseKind::Mistake => {
            Ok(Prose::plain(&solutions::mistakes(state.game(), &game_record(task, state, answers)?.1, answers)?))
        }
        Some(state) if homework.kind == ExerciseKind::Pattern => Ok(Prose::plain(&solutions::pattern(state, answers)?)),
        Some(state) => Ok(Prose::plain(&format!(
            "The lesson gives no answer to this. From {}: {}",
            position_in_words(state),
            solutions::who_wins(state.game(), true, answers)?
        ))),
    };
    let space = homework.space.unwrap_or(Homework::LONG_ANSWER);
    Ok(Question { text: filled(&homework.question)?, answer: is_key.then(answer).transpose()?, space })
}

fn position_in_words(state: &GameState) -> String {
    let game = state.game();
    if is_a_table(state) || game.lone_part().is_some_and(|part| part.point().is_some()) {
        catalog::position_name(game)
    } else {
        "the position shown".into()
    }
}

fn usual_questions(
    task: &Task,
    state: &GameState,
    is_key: bool,
    answers: &Answers,
) -> Result<Vec<Question>, ExportError> {
    let (game, kind, from) = (state.game(), task.homework.kind, position_in_words(state));
    let mut questions = Vec::new();
    let mut ask = |text: String, space: u64, solve: &dyn Fn() -> Result<String, ExportError>| {
        let answer = is_key.then(solve).transpose()?.map(|answer| Prose::plain(&answer));
        questions.push(Question { text: Prose::plain(&text), answer, space: task.homework.space.unwrap_or(space) });
        Ok::<(), ExportError>(())
    };
    if matches!(kind, ExerciseKind::Usual | ExerciseKind::WhoWins) {
        let others = task.others.iter().map(|other| (catalog::position_name(other), other));
        for (from, game) in others.chain([(from.clone(), game)]) {
            let starts = if game.is_partizan() { " Answer for Left starting, and for Right." } else { "" };
            ask(format!("Who wins from {from}, and how?{starts}"), 1, &|| solutions::who_wins(game, true, answers))?;
        }
    }
    if kind == ExerciseKind::Usual
        && let Some(chosen) = opening(game)
    {
        let whose = game.side_to_move().map_or("the".into(), |side| format!("{}'s", side.name()));
        let words = catalog::move_text(game, &chosen);
        let there = if task.others.is_empty() { "" } else { " from there" };
        let text = format!("Suppose that {whose} first move{there} is “{words}”. Who wins then, and how?");
        ask(text, 1, &|| solutions::who_wins(&game.after(&chosen), false, answers))?;
    }
    if kind == ExerciseKind::Pattern || task.asks_for_the_pattern {
        let text = "What pattern do the green positions make? Give a rule that finds the next ones.";
        ask(text.into(), Homework::LONG_ANSWER, &|| solutions::pattern(state, answers))?;
    }
    if kind == ExerciseKind::Mistake {
        let (record, played) = game_record(task, state, answers)?;
        let text = format!("{record} Which moves, if any, threw a win away, and what would have won?");
        ask(text, Homework::LONG_ANSWER, &|| solutions::mistakes(game, &played, answers))?;
    }
    Ok(questions)
}

/// Picks a first move that its description identifies uniquely, regardless of who wins.
fn opening(game: &Game) -> Option<Move> {
    let moves = game.moves().take(40).collect_vec();
    let words = moves.iter().map(|chosen| catalog::move_text(game, chosen)).counts();
    let telling = |chosen: &Move| words[&catalog::move_text(game, chosen)] == 1 && !game.after(chosen).is_over();
    let moves = moves.into_iter().filter(telling).collect_vec();
    moves.get(moves.len() / 3).cloned()
}

fn figure(blank: &GameState, is_coloured: bool, is_key: bool, answers: &Answers) -> Result<(Page, f64), ExportError> {
    let (mut state, is_table) = (blank.clone(), is_a_table(blank));
    // The token would cover a cell that is to be coloured. The questions name its place.
    let no_token = (is_coloured && is_table).then_some((CommonOverlay::NoToken.name(), 1));
    state.apply(Action::SetOverlays(blank.overlays().iter().copied().chain(no_token).collect()));
    // In presentation mode, a lattice has no more cells than the game needs.
    let context = Renderer::of(blank, answers, true).context(0);
    let is_lattice = is_table && lone_entry(blank.game()).is_some_and(|entry| entry.board.is_square(context));
    let is_large = blank.game().parts[0].point().is_none_or(|[x, y]| x.max(y) > 12);
    let drawn = |state: &GameState, board: Size| check_complete(poster::bare(state, answers, board, is_lattice)?);
    let usual = if is_lattice {
        LATTICES[usize::from(is_large)]
    } else if blank.game().is_partizan() {
        // The key writes a value on each edge.
        LARGER_BOARDS[0]
    } else {
        BOARD
    };
    let (board, mut page) = first_with_names(usual, |board| drawn(&state, board))?;
    if is_key {
        state.apply(Action::SetOverlays(no_token.into_iter().collect()));
        state.apply(Action::SetLevel(Level::Outcome));
        page = drawn(&state, board)?;
    } else if is_coloured {
        page.figure.open_blanks();
        // A box to colour is larger than the dot that it replaces.
        page.view = page.view.inflate(12.0, 6.0);
    }
    // A lattice that is only to be read needs no room for a pencil.
    Ok((page, BOARD.width / board.width * if is_lattice && !is_coloured { 0.85 } else { 1.0 }))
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
