//! What a worksheet is to ask, before anything is drawn or solved.

use crate::catalog::{self, entry_of, lone_entry};
use crate::export::ExportError;
use crate::kit::explanation::CommonOverlay;
use crate::kit::lattice::Viewport;
use crate::kit::{Intent, Level, Mode, OverlayKind, PartState, ViewKind, ViewState};
use crate::lesson::file::{Lesson, Scene};
use crate::lesson::{ExerciseKind, Homework};
use crate::session::{Action, GameState, Renderer};
use crate::solver::grid::Grid;
use crate::solver::{Answers, Budget, Game, Move};

/// The most cells that are coloured by hand along a number line, and along each side of a lattice.
const MOST_CELLS: [u64; 2] = [61, 30];
/// How much is shown of a larger one.
const CORNER: [u64; 2] = [40, 21];
/// The most positions that one exercise asks about besides its own.
const MOST_OTHERS: usize = 3;

#[derive(Clone)]
pub struct Task {
    /// The game with every answer hidden. A question on its own has none.
    pub state: Option<GameState>,
    pub homework: Homework,
    /// More positions of the same table to ask about.
    pub others: Vec<Game>,
    pub asks_for_the_pattern: bool,
    /// The game in which to find the mistake. If it is empty, one is made up.
    pub played: Vec<Move>,
}

/// Whether the picture is a table of positions, such as a number line, a lattice or a game graph.
pub fn is_a_table(state: &GameState) -> bool {
    let answers = Answers::waiting(Budget::default());
    let context = Renderer::of(state, &answers, true).context(0);
    lone_entry(state.game()).and_then(|entry| entry.tabulated).is_some_and(|table| table.has_stepped_region(context))
}

/// Whether a game is drawn as a number line or a lattice.
pub fn has_a_pattern(game: &Game) -> bool {
    game.lone_part().is_some_and(|part| part.point().is_some()) && is_a_table(&GameState::hidden(game.clone()))
}

/// 0 for a number line, and 1 for a lattice.
fn shape(game: &Game) -> usize {
    usize::from(entry_of(&game.parts[0]).notation.axes(&game.parts[0]).names.len() > 1)
}

fn reach(game: &Game) -> u64 {
    game.parts[0].point().map_or(0, |[x, y]| x.max(y))
}

/// Whether the position lies beyond what can be coloured by hand.
pub fn is_far(game: &Game) -> bool {
    reach(game) >= MOST_CELLS[shape(game)] && has_a_pattern(game)
}

/// The state with its drawing kept, and every answer and hint hidden.
fn blank(state: &GameState) -> GameState {
    let mut blank = state.clone();
    let view_kind = Some(state.view_kind())
        .filter(|view_kind| matches!(view_kind, ViewKind::Graph | ViewKind::Slices | ViewKind::Positions));
    // A line or a lattice forgets the moves played. A drawing that play has changed, as in Sprouts, needs them.
    if has_a_pattern(state.game()) {
        blank.apply(Action::SetUp(state.game().clone(), state.part_states().to_vec()));
    }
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
    actions.into_iter().for_each(|action| blank.apply(action));
    for (index, (part, drawing)) in state.game().parts.iter().zip(state.part_states()).enumerate() {
        let is_far = part.point().is_some_and(|point| point.iter().any(|&pile| pile >= MOST_CELLS[1]));
        let viewport = is_far.then(|| Viewport::from_origin(CORNER[1] as f64));
        let view = ViewState { viewport, picked: None, line: None, ..drawing.view.refitted() };
        blank.apply(Action::Board(index, Intent::Look(PartState { view, board: drawing.board.refitted() }.into())));
    }
    blank.without_hint()
}

impl Task {
    pub fn usual(state: &GameState) -> Self {
        Self::of(Some(state), Homework::default())
    }

    fn of(state: Option<&GameState>, mut homework: Homework) -> Self {
        let mut state = state.map(blank);
        // The corner of a table does not tell who wins far away, but it does show the pattern.
        if let Some(far) = state.as_mut().filter(|state| is_far(state.game())) {
            if homework.kind == ExerciseKind::Usual {
                homework.kind = ExerciseKind::Pattern;
            }
            if shape(far.game()) == 0
                && matches!(homework.kind, ExerciseKind::Pattern | ExerciseKind::Colour)
                && homework.question.is_empty()
                && let Some(near) = Grid::new(far.game(), 0, 1).game_at(&CORNER[..1])
            {
                far.apply(Action::SetUp(near, Vec::new()));
                far.apply(Action::SetView(ViewKind::Positions));
            }
        }
        Self { state, homework, others: Vec::new(), asks_for_the_pattern: false, played: Vec::new() }
    }

    pub fn game(&self) -> Option<&Game> {
        self.state.as_ref().map(GameState::game)
    }

    /// The same task, from another position under the same rules.
    pub fn moved_to(&self, game: &Game) -> Self {
        let state = self.state.clone().map(|mut state| {
            // A graph is the same drawing wherever its tokens stand.
            let drawings = state.parts_with_states().map(|(part, drawing)| {
                if entry_of(part).on_graph.is_some() { drawing.clone() } else { PartState::default() }
            });
            state.apply(Action::SetUp(game.clone(), drawings.collect()));
            state
        });
        Self { state, others: Vec::new(), played: Vec::new(), ..self.clone() }
    }

    /// Takes in another task that would have the same table coloured again. Returns whether it could.
    fn absorb(&mut self, other: &Self) -> bool {
        let (Some(own), Some(new)) = (self.game().cloned(), other.game()) else { return false };
        if !has_a_pattern(&own) || !has_a_pattern(new) || catalog::rules_text(&own) != catalog::rules_text(new) {
            return own == *new;
        }
        let is_pattern = |task: &Self| task.homework.kind == ExerciseKind::Pattern;
        self.asks_for_the_pattern |= is_pattern(self) != is_pattern(other);
        if is_pattern(other) {
            return true;
        }
        if self.others.len() == MOST_OTHERS {
            return own == *new || self.others.contains(new);
        }
        let mut asked = new.clone();
        if is_pattern(self) || reach(new) > reach(&own) {
            asked = if is_pattern(self) { asked } else { own };
            self.homework.kind = ExerciseKind::Usual;
            self.state.clone_from(&other.state);
        }
        if self.game() != Some(&asked) && !self.others.contains(&asked) {
            self.others.push(asked);
        }
        true
    }
}

fn of_scene(scene: &Scene) -> Vec<Task> {
    let (homework, first) = (&scene.homework, scene.slide(0));
    if homework.kind == ExerciseKind::Mistake {
        let task = |state: &GameState| {
            let mut start = state.clone();
            start.apply(Action::Revisit(0));
            Task { played: state.moves().to_vec(), ..Task::of(Some(&start), homework.clone()) }
        };
        let mut slides = (0..=scene.steps.len()).rev().map(|click| scene.slide(click).states);
        let played = slides.find(|states| states.iter().any(|state| !state.moves().is_empty()));
        let states = played.unwrap_or_else(|| first.states.clone());
        if !states.is_empty() {
            return states.iter().map(task).collect();
        }
    }
    if first.states.is_empty() && !homework.question.is_empty() {
        return vec![Task::of(None, homework.clone())];
    }
    first.states.iter().map(|state| Task::of(Some(state), homework.clone())).collect()
}

/// Scenes that say nothing of the worksheet, and have the same table, share one exercise.
pub fn of_lesson(lesson: &Lesson) -> Result<Vec<Task>, ExportError> {
    let mut tasks: Vec<(Task, bool)> = Vec::new();
    for (number, scene) in (1..).zip(&lesson.scenes).filter(|(_, scene)| scene.homework.kind != ExerciseKind::LeftOut) {
        let is_plain = scene.homework == Homework::default();
        for task in of_scene(scene) {
            if task.homework.kind == ExerciseKind::Pattern && task.game().is_some_and(|game| !has_a_pattern(game)) {
                return Err(ExportError::NotApplicable(format!(
                    "scene {number} asks for a pattern, but its game has no number line or lattice"
                )));
            }
            if !is_plain || !tasks.iter_mut().any(|(earlier, is_plain)| *is_plain && earlier.absorb(&task)) {
                tasks.push((task, is_plain));
            }
        }
    }
    Ok(tasks.into_iter().map(|(task, _)| task).collect())
}
