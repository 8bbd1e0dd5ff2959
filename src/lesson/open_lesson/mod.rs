//! An open lesson: where in it we are, what is on show, and whether it has been changed.

mod editing;
mod recording;

use super::step::Step;
pub use editing::LessonEdit;

use super::Slide;
use super::file::{LARGEST_FILE, Lesson, LessonError, Problem, Scene, SceneEdit};
use crate::kit::Mode;
use crate::session::GameSession;
use crate::text::files;
use recording::Recording;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonPosition {
    pub scene: usize,
    /// The number of clicks into the scene; 0 is its opening.
    pub click: usize,
}

pub struct OpenLesson {
    lesson: Lesson,
    title: String,
    problems: Vec<Problem>,
    path: Option<PathBuf>,
    /// The text as it was opened or last saved; `None` if it never was.
    saved: Option<String>,
    /// The file's contents at that time, without the graphs that were embedded on opening.
    file_text: Option<String>,
    unsaved: bool,
    /// Whether the file at `path` was written from here.
    wrote_file: bool,
    place: LessonPosition,
    slide: Slide,
    /// The slide's states, free to be played on.
    sessions: Vec<GameSession>,
    /// The slides that are a click or a scene away, the next one first, so that they can be solved in advance.
    ahead: Vec<Slide>,
    past: Vec<(Lesson, LessonPosition)>,
    future: Vec<(Lesson, LessonPosition)>,
    /// The field that was last typed in. Further typing there joins the same undo step.
    last_typed_field: Option<(LessonPosition, std::mem::Discriminant<SceneEdit>)>,
    recording: Option<Recording>,
}

impl OpenLesson {
    pub fn new(mut lesson: Lesson, path: Option<PathBuf>) -> Self {
        let file_text = lesson.as_opened.take();
        let (title, problems, saved) = (lesson.title(), lesson.problems(), Some(lesson.text()));
        let scene = lesson.scenes.iter().position(|scene| !scene.broken).unwrap_or(0);

        let mut open_lesson = Self {
            lesson,
            title,
            problems,
            path,
            saved,
            file_text,
            unsaved: false,
            wrote_file: false,
            place: LessonPosition::default(),
            slide: Slide::default(),
            sessions: Vec::new(),
            ahead: Vec::new(),
            past: Vec::new(),
            future: Vec::new(),
            last_typed_field: None,
            recording: None,
        };
        open_lesson.go_to(LessonPosition { scene, click: 0 });
        open_lesson
    }

    /// Marks a lesson recovered from an autosave as unsaved. `file_text` is what its file held before the changes.
    pub fn with_unsaved_changes(self, file_text: Option<String>) -> Self {
        Self { saved: None, file_text, unsaved: true, ..self }
    }

    pub fn file_text(&self) -> Option<&str> {
        self.file_text.as_deref()
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub fn place(&self) -> LessonPosition {
        self.place
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.lesson.scenes.get(self.place.scene)
    }

    pub fn slide(&self) -> &Slide {
        &self.slide
    }

    pub fn sessions(&self) -> &[GameSession] {
        &self.sessions
    }

    pub fn sessions_mut(&mut self) -> &mut [GameSession] {
        &mut self.sessions
    }

    pub fn ahead(&self) -> &[Slide] {
        &self.ahead
    }

    /// Whether the boards differ from what the lesson scripts. Guessing, zooming and asking why do not count.
    pub fn is_what_if(&self) -> bool {
        self.sessions
            .iter()
            .zip(&self.slide.states)
            .any(|(session, scripted)| !session.game_state().has_same_play_and_disclosure(scripted))
    }

    /// The board, if any, that a click should colour: one with another game than the scene's, or one whose colouring
    /// the presenter has begun.
    pub fn what_if_to_colour(&self) -> Option<usize> {
        self.sessions.iter().map(GameSession::game_state).zip(&self.slide.states).position(|(now, scripted)| {
            now.line()[0] != scripted.line()[0] || now.step().is_some() && now.step() != scripted.step()
        })
    }

    /// The step that would do what has been done on the boards since the last click, if anything has.
    pub fn step_just_made(&self) -> Option<Step> {
        let boards = self.slide.states.iter().zip(&self.sessions);
        let steps = boards.map(|(scripted, session)| Step::between(scripted, session.game_state()));
        let (board, step) = (1..).zip(steps).find(|(_, step)| *step != Step::default())?;
        match self.sessions.len() {
            1 => Some(step),
            _ if step.games.is_none() => Some(Step { board: Some(board), ..step }),
            _ => Some(self.boards_as_opening()),
        }
    }

    /// The opening of a scene that looks as the boards now do. Of several boards, the positions are kept.
    pub fn boards_as_opening(&self) -> Step {
        match &self.sessions[..] {
            [session] => Step::capturing(session.game_state()),
            sessions => {
                let games = sessions.iter().map(|session| crate::catalog::standalone_text(session.game_state().game()));
                let shown = sessions.first().map(|first| Step::capturing(first.game_state())).unwrap_or_default();
                Step { games: Some(games.collect()), view: shown.view, show: shown.show, ..Step::default() }
            }
        }
    }

    /// The next scene that can be shown.
    pub fn next_scene(&self) -> Option<usize> {
        (self.place.scene + 1..self.lesson.scenes.len()).find(|&scene| !self.lesson.scenes[scene].broken)
    }

    pub fn next_place(&self) -> Option<LessonPosition> {
        match self.scene()? {
            scene if self.place.click < scene.steps.len() => {
                Some(LessonPosition { click: self.place.click + 1, ..self.place })
            }
            _ => self.next_scene().map(|scene| LessonPosition { scene, click: 0 }),
        }
    }

    /// Advances one click. After a "what if" it restores the slide instead, and at the very end it stays.
    pub fn forward(&mut self) {
        self.step_to(self.next_place());
    }

    fn previous_place(&self) -> Option<LessonPosition> {
        let earlier_scene = || {
            (0..self.place.scene)
                .rfind(|&scene| !self.lesson.scenes[scene].broken)
                .map(|scene| LessonPosition { scene, click: usize::MAX })
        };
        self.place.click.checked_sub(1).map(|click| LessonPosition { click, ..self.place }).or_else(earlier_scene)
    }

    pub fn back(&mut self) {
        self.step_to(self.previous_place());
    }

    fn step_to(&mut self, place: Option<LessonPosition>) {
        let restores = self.is_what_if() && !self.slide.is_against_computer();
        self.go_to(if restores { self.place } else { place.unwrap_or(self.place) });
    }

    /// Goes to a place, clamped to the lesson. The audience's guesses are kept within a scene.
    pub fn go_to(&mut self, place: LessonPosition) {
        let scene = place.scene.min(self.lesson.scenes.len().saturating_sub(1));
        let same_scene = scene == self.place.scene;
        self.place = LessonPosition {
            scene,
            click: place.click.min(self.lesson.scenes.get(scene).map_or(0, |scene| scene.steps.len())),
        };
        let slide = self.slide_at(self.place);
        let mut states = slide.states.clone();
        for ((state, old), scripted) in states.iter_mut().zip(&self.sessions).zip(&self.slide.states) {
            let script_ends_it = scripted.mode() == Mode::Guess && state.mode() != Mode::Guess;
            if same_scene && state.line()[0] == *old.start() && !script_ends_it && state.guesses() == scripted.guesses()
            {
                state.take_guesses_from(old.game_state());
            }
        }
        self.slide = slide;
        self.sessions = states.into_iter().map(GameSession::new).collect();
        let next_scene = self
            .next_scene()
            .into_iter()
            .flat_map(|scene| [0, usize::MAX].map(|click| LessonPosition { scene, click }));
        let nearby = self.next_place().into_iter().chain(next_scene).chain(self.previous_place());
        self.ahead = nearby.map(|place| self.slide_at(place)).collect();
        self.ahead.dedup();
    }

    fn slide_at(&self, place: LessonPosition) -> Slide {
        self.lesson
            .scenes
            .get(place.scene)
            .map(|scene| scene.slide(place.click.min(scene.steps.len())))
            .unwrap_or_default()
    }

    /// Whether the lesson's file has been written by something else since it was opened or saved here.
    pub fn file_has_changed(&self) -> bool {
        let Some(path) = self.path.as_deref().filter(|path| path.is_file()) else { return false };
        files::read_text(path, LARGEST_FILE).ok().flatten().is_none_or(|on_disk| Some(on_disk) != self.file_text)
    }

    /// A failed save changes nothing, here or on the disk.
    pub fn save_as(&mut self, path: PathBuf) -> Result<(), LessonError> {
        let is_own_copy = self.wrote_file && self.path.as_ref() == Some(&path) && !self.file_has_changed();
        if !is_own_copy {
            Lesson::check_may_replace(&path)?;
        }
        self.file_text = Some(self.lesson.save(&path)?);
        self.path = Some(path);
        self.saved = Some(self.lesson.text());
        self.unsaved = false;
        self.wrote_file = true;
        Ok(())
    }
}
