//! One scene: its own piece of the file, and what that piece says.

use super::escapes::USE_SINGLE_QUOTES;
use super::keys::{self, STEP_KEYS};
use super::problem::SourceChecker;
use super::{Problem, Severity};
use crate::catalog;
use crate::figure::Prose;
use crate::kit::Level;
use crate::lesson::ExerciseKind;
use crate::lesson::Homework;
use crate::lesson::MOST_SPACE;
use crate::lesson::Slide;
use crate::lesson::step::{ColourStep, Step};
use crate::session::{Action, Renderer, colouring};
use crate::solver::{Answers, Budget};
use crate::text::joined;
use toml_edit::{Document, Item, TableLike};

const SCENE_KEYS: [&str; 7] = ["title", "notes", "steps", "sheet", "question", "answer", "space"];
const PROSE_KEYS: [&str; 6] = ["title", "notes", "line", "caption", "question", "answer"];
pub const MOST_STEPS: usize = 500;
/// A scene without steps of its own is coloured in one click if it would take more than this.
const MOST_AUTOMATIC_STEPS: u64 = 24;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The text from its `[[scene]]` line, and the comments just above that, up to the next scene.
    pub source: String,
    pub title: String,
    pub notes: String,
    pub homework: Homework,
    /// The step that sets the scene up, before any click.
    pub opening: Step,
    /// The steps that come before the first mistake.
    pub steps: Vec<Step>,
    /// Whether the steps were made up because the file gives none.
    pub automatic: bool,
    /// Whether it cannot be shown at all.
    pub broken: bool,
    /// What is wrong with the scene. Lines are counted within `source`.
    pub problems: Vec<Problem>,
}

/// The steps, whether they are written as a list or as `[[scene.steps]]` tables.
fn step_tables(item: &Item) -> Option<Vec<&dyn TableLike>> {
    match item.as_array_of_tables() {
        Some(tables) => Some(tables.iter().map(|table| table as _).collect()),
        None => item.as_array()?.iter().map(|step| step.as_inline_table().map(|table| table as _)).collect(),
    }
}

impl Scene {
    pub fn read(source: String) -> Self {
        let mut scene = Self { broken: true, ..Self::default() };
        let mut checker = SourceChecker { text: &source, problems: Vec::new() };
        if let Err(problem) = scene.read_from(&mut checker) {
            checker.problems.push(problem);
        }
        Self { problems: checker.problems, source, ..scene }
    }

    fn read_from(&mut self, source: &mut SourceChecker) -> Result<(), Problem> {
        let document = Document::parse(source.text).map_err(|error| source.syntax_error(&error))?;
        let header = source.text.find('[');
        let table = document.get("scene").and_then(Item::as_array_of_tables).and_then(|scenes| scenes.get(0));
        let table = table.ok_or_else(|| source.mistake(header, "a scene starts with the line `[[scene]]`"))?;
        source.note_unknown(document.as_table(), &["scene"]);
        self.title = source.text_of(table, "title")?;
        self.notes = source.text_of(table, "notes")?;
        self.homework = read_homework(table, source);
        let mut slide = Slide::default();
        self.opening = take_step(table, &SCENE_KEYS, &mut slide, source)?;
        if slide.states.is_empty() && !table.contains_key("title") {
            return Err(source.mistake(header, "a scene needs a `game` or a `title`"));
        }
        self.broken = false;
        let Some(steps) = table.get("steps") else {
            self.steps = automatic_steps(&slide);
            self.automatic = true;
            return Ok(());
        };
        let steps = step_tables(steps).ok_or_else(|| {
            source.mistake_at_key(table, "steps", "`steps` should be a list of tables, as in [{ play = \"15\" }]")
        })?;
        for step in steps {
            if self.steps.len() == MOST_STEPS {
                return Err(Problem {
                    severity: Severity::Limit,
                    ..source.mistake_at_key(table, "steps", format!("a scene can have at most {MOST_STEPS} steps"))
                });
            }
            self.steps.push(take_step(step, &[], &mut slide, source)?);
        }
        Ok(())
    }

    /// The slide after this many clicks. It is rebuilt from the opening, so the same clicks give the same slide.
    pub fn slide(&self, clicks: usize) -> Slide {
        let usable = if self.broken { 0 } else { 1 + self.steps.len() };
        let every_step = || [&self.opening].into_iter().chain(&self.steps).take(usable);
        let mut slide = Slide {
            title: self.title.clone(),
            all_lines: every_step().filter_map(|step| step.line.clone()).collect(),
            ..Slide::default()
        };
        let taken = every_step().take(clicks + 1).try_for_each(|step| step.apply(&mut slide));
        debug_assert_eq!(taken, Ok(()), "only steps that were taken on reading are kept");
        if let [state] = &slide.states[..]
            && slide.title.is_empty()
        {
            slide.title = Slide::titled_after(state).title;
        }
        slide
    }

    /// The title, or else the game.
    pub fn name(&self) -> String {
        match (&self.opening.games, self.title.trim()) {
            (Some(games), "") => {
                let public = |text: &String| {
                    if text.contains('#')
                        && let Ok(game) = catalog::read(text)
                    {
                        catalog::public_text(&game)
                    } else {
                        text.clone()
                    }
                };
                joined(games.iter().map(public), " | ")
            }
            (None, "") => "Untitled".into(),
            (_, title) => Prose::read(title).to_string(),
        }
    }

    pub fn has_mistake(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity != Severity::Remark)
    }
}

/// A wrong value here does not stop the scene from being shown, so it is a remark.
fn read_homework(table: &dyn TableLike, source: &mut SourceChecker) -> Homework {
    let wrong = |key: &str, wanted: &str| source.mistake_at_key(table, key, format!("`{key}` should be {wanted}"));
    let kind = match table.get("sheet").and_then(Item::as_value) {
        None => Ok(ExerciseKind::Usual),
        Some(value) if let Some(is_asked) = value.as_bool() => {
            Ok(if is_asked { ExerciseKind::Usual } else { ExerciseKind::LeftOut })
        }
        Some(value) => {
            keys::by_name(value, &ExerciseKind::NAMED).map_err(|names| wrong("sheet", &format!("true, false, {names}")))
        }
    };
    let lines = |item: &Item| {
        let lines = item.as_integer().and_then(|lines| u64::try_from(lines).ok()).filter(|&lines| lines <= MOST_SPACE);
        lines.ok_or_else(|| wrong("space", &format!("a number of lines, up to {MOST_SPACE}")))
    };
    let space = table.get("space").map(lines).transpose();
    let [question, answer] = ["question", "answer"].map(|key| source.text_of(table, key));
    let is_lone = table.contains_key("answer") && !table.contains_key("question");
    let lone_answer =
        is_lone.then(|| source.mistake_at_key(table, "answer", "`answer` is not used without a `question`"));
    let problems = [lone_answer, kind.clone().err(), space.clone().err(), question.clone().err(), answer.clone().err()];
    source
        .problems
        .extend(problems.into_iter().flatten().map(|problem| Problem { severity: Severity::Remark, ..problem }));
    Homework {
        kind: kind.unwrap_or_default(),
        question: question.unwrap_or_default(),
        answer: answer.unwrap_or_default(),
        space: space.unwrap_or_default(),
    }
}

/// Reads a step and takes it, so that an illegal move is found on opening.
fn take_step(
    table: &dyn TableLike,
    other_keys: &[&str],
    slide: &mut Slide,
    source: &mut SourceChecker,
) -> Result<Step, Problem> {
    PROSE_KEYS.iter().for_each(|key| source.note_formulas(table, key));
    let mut step = Step::default();
    for (key, item) in table.iter().filter(|(key, _)| !other_keys.contains(key)) {
        let known = keys::read(&mut step, key, item)
            .map_err(|wanted| source.mistake_at_key(table, key, format!("`{key}` should be {wanted}")))?;
        if known {
            source.check_escapes(table, key)?;
        } else {
            source.note_unknown_key(table, key, STEP_KEYS.iter().chain(other_keys).copied());
        }
    }
    step.apply(slide).map_err(|error| {
        let key = Some(error.key)
            .filter(|key| table.contains_key(key))
            .or(table.iter().next().map(|(key, _)| key))
            .unwrap_or_default();
        // A path with folders, in double quotes, has lost its backslashes.
        let is_a_path = key == "game"
            && step.games.iter().flatten().any(|game| game.contains('(') && game.contains(char::is_control));
        let cause =
            if is_a_path { format!("{}. If this is a path, {USE_SINGLE_QUOTES}", error.cause) } else { error.cause };
        Problem {
            severity: if error.past_limit { Severity::Limit } else { Severity::Mistake },
            ..source.mistake_at_key(table, key, cause)
        }
    })?;
    Ok(step)
}

/// The steps of a scene that gives none: colour the board step by step if that is short, then show the verdict.
fn automatic_steps(slide: &Slide) -> Vec<Step> {
    let colour = |colour| Step { colour: Some(colour), ..Step::default() };
    let mut steps = Vec::new();
    if let [state] = &slide.states[..] {
        let mut coloured = state.clone();
        coloured.apply(Action::SetStep(Some(0)));
        let answers = Answers::waiting(Budget { work: 5_000_000, ..Budget::default() });
        let total =
            colouring::total(Renderer::of(&coloured, &answers, true)).filter(|&total| total <= MOST_AUTOMATIC_STEPS);
        steps.resize(total.unwrap_or(0).saturating_sub(state.step().unwrap_or(0)) as usize, colour(ColourStep::Next));
    }
    steps.push(colour(ColourStep::All));
    let has_hidden_answers = slide.states.iter().any(|state| state.level() == Level::Hide || state.step().is_some());
    if has_hidden_answers { steps } else { Vec::new() }
}
