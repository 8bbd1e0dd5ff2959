//! A session for each game of the list and one for sums, and the lesson that is open.

use super::snapshot::{LessonSnapshot, Snapshot, as_stored};
use super::{OpenLesson, Slide};
use crate::catalog::{self, FAMILIES, SUMS};
use crate::figure::Prose;
use crate::kit::{Level, Mode, Preset};
use crate::session::{Action, GameSession, GameState};
use crate::solver::Game;
use itertools::Itertools;
use std::borrow::Cow;

pub struct Workspace {
    /// One session per family, in the order of [`FAMILIES`], then the session for sums.
    sessions: Vec<GameSession>,
    current: usize,
    open_lesson: Option<OpenLesson>,
    /// Whether the lesson is on show, rather than a game.
    on_lesson: bool,
}

impl Workspace {
    /// Opens on the first preset of the game with this name.
    pub fn new(usual_game: &str) -> Self {
        let current = FAMILIES.iter().position(|family| family[0].names.contains(&usual_game)).unwrap_or(0);
        Self {
            sessions: (0..=Self::SUM_SESSION).map(Self::first_preset).map(GameSession::new).collect(),
            current,
            open_lesson: None,
            on_lesson: false,
        }
    }

    fn first_preset(session: usize) -> GameState {
        let preset = Self::presets(session).swap_remove(0);
        GameState::new(Self::game_of(&preset), vec![preset.state])
    }

    pub const SUM_SESSION: usize = FAMILIES.len();

    /// The examples of a session.
    pub fn presets(session: usize) -> Vec<Preset> {
        match FAMILIES.get(session) {
            Some(family) => family.iter().flat_map(|entry| (entry.presets)()).collect(),
            None => SUMS.iter().map(|(name, text)| Preset::new(name, text)).collect(),
        }
    }

    /// Switches to the sum and adds the current position to it. With `afresh`, the position replaces the sum.
    pub fn send_to_sum(&mut self, afresh: bool) -> Result<(), String> {
        let (sent, sum) = (self.game_state(), self.sessions[Self::SUM_SESSION].game_state());
        if let Some(cause) = sent.game().why_not_summable() {
            return Err(cause.into());
        }
        let (game, part_states) = if afresh {
            (sent.game().clone(), sent.part_states().to_vec())
        } else {
            (catalog::sum(sum.game(), sent.game())?, [sum.part_states(), sent.part_states()].concat())
        };
        self.turn_to(Self::SUM_SESSION);
        self.session_mut().apply(Action::SetUp(game, part_states));
        Ok(())
    }

    fn session_for(game: &Game) -> usize {
        game.lone_part().map_or(Self::SUM_SESSION, catalog::family_of)
    }

    /// The title of the session that a game belongs to.
    pub fn title_of(game: &Game) -> &'static str {
        Self::session_title(Self::session_for(game))
    }

    fn session_title(session: usize) -> &'static str {
        FAMILIES.get(session).map_or("Sum", |family| family[0].title)
    }

    /// Switches to a game given at launch, with its answers shown. Undo brings back what it replaces.
    pub fn start_with(&mut self, game: Game) {
        let part_states =
            catalog::carried_states(&game, self.sessions[Self::session_for(&game)].game_state().parts_with_states());
        self.start_on(GameState::new(game, part_states));
    }

    pub fn start_on(&mut self, state: GameState) {
        self.current = Self::session_for(state.game());
        self.on_lesson = false;
        self.put_in_session(self.current, state);
    }

    fn put_in_session(&mut self, index: usize, state: GameState) {
        let session = &mut self.sessions[index];
        if !session.can_undo() && *session.game_state() == Self::first_preset(index) {
            *session = GameSession::new(state);
        } else {
            session.replace(state);
        }
    }

    pub fn game_of(preset: &Preset) -> Game {
        catalog::read(&preset.text).expect("every preset is read by a test")
    }

    /// The session of the game last chosen, even while the lesson is on show.
    pub fn session(&self) -> &GameSession {
        &self.sessions[self.current]
    }

    fn session_mut(&mut self) -> &mut GameSession {
        &mut self.sessions[self.current]
    }

    pub fn game_state(&self) -> &GameState {
        self.session().game_state()
    }

    /// The sessions on show: the game's, or those of the lesson's scene.
    pub fn live_sessions(&self) -> &[GameSession] {
        self.open_lesson_on_show().map_or(std::slice::from_ref(self.session()), OpenLesson::sessions)
    }

    pub fn live_sessions_mut(&mut self) -> &mut [GameSession] {
        match &mut self.open_lesson {
            Some(open_lesson) if self.on_lesson => open_lesson.sessions_mut(),
            _ => std::slice::from_mut(&mut self.sessions[self.current]),
        }
    }

    pub fn open_lesson(&self) -> Option<&OpenLesson> {
        self.open_lesson.as_ref()
    }

    pub fn open_lesson_mut(&mut self) -> Option<&mut OpenLesson> {
        self.open_lesson.as_mut()
    }

    pub fn open_lesson_or(&mut self, new: impl FnOnce() -> OpenLesson) -> &mut OpenLesson {
        self.open_lesson.get_or_insert_with(new)
    }

    pub fn open_lesson_on_show(&self) -> Option<&OpenLesson> {
        if self.on_lesson { self.open_lesson.as_ref() } else { None }
    }

    /// The lesson's title, as the name of a file.
    pub fn lesson_file_name(&self) -> String {
        let title =
            self.open_lesson().map(|open| Prose::read(open.title()).to_string().to_lowercase()).unwrap_or_default();
        let words: Vec<&str> =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(6).collect();
        if words.is_empty() { "lesson".into() } else { words.join("-") }
    }

    /// The lesson's slide, or a title slide for `state` if no lesson is on show. Only a scripted slide has states.
    pub fn slide_on_show(&self, state: &GameState) -> Cow<'_, Slide> {
        match self.open_lesson_on_show() {
            Some(open_lesson) if !open_lesson.is_what_if() => Cow::Borrowed(open_lesson.slide()),
            // The lesson's caption is about another position, so it is dropped.
            Some(open_lesson) => {
                let scripted = open_lesson.slide();
                let title = if scripted.is_against_computer() { scripted.title.clone() } else { "What if?".into() };
                Cow::Owned(Slide { title, focus: scripted.focus, ..Slide::default() })
            }
            None => Cow::Owned(Slide::titled_after(state)),
        }
    }

    /// Puts another lesson, or none, in place of the open one.
    pub fn set_open_lesson(&mut self, open_lesson: Option<OpenLesson>) {
        self.open_lesson = open_lesson;
        self.on_lesson &= self.open_lesson.is_some();
    }

    pub fn turn_to_lesson(&mut self) {
        self.on_lesson = self.open_lesson.is_some();
        if let Some(open_lesson) = &mut self.open_lesson {
            open_lesson.stop_recording();
        }
    }

    /// Hides the answers of every game, since an audience may come to see any of them.
    pub fn hide_all_answers(&mut self) {
        self.sessions.iter_mut().for_each(|session| session.apply(Action::SetLevel(Level::Hide)));
    }

    /// Adds the latest change of the game to the recording, if one is running.
    pub fn record(&mut self) {
        let session = &self.sessions[self.current];
        if let Some(open_lesson) = &mut self.open_lesson
            && !session.is_dragging()
        {
            open_lesson.record(session.game_state());
        }
    }

    pub fn snapshot(&self, presenting: bool) -> Snapshot {
        let states = self.sessions.iter().map(|session| session.game_state().clone()).collect();
        Snapshot {
            states,
            replaced: self.sessions.iter().flat_map(GameSession::replaced).cloned().collect(),
            current: self.current,
            lesson: self.open_lesson.as_ref().map(LessonSnapshot::of),
            on_lesson: self.on_lesson,
            presenting,
        }
    }

    /// Pairs each state with the index of its session. A sum of one part looks like that part's game, and is recognised
    /// by coming second.
    fn with_sessions(states: &[GameState]) -> Vec<(usize, &GameState)> {
        let mut placed: Vec<(usize, &GameState)> = Vec::new();
        for state in states {
            let session = Self::session_for(state.game());
            placed.push((
                if placed.iter().any(|(taken, _)| *taken == session) { Self::SUM_SESSION } else { session },
                state,
            ));
        }
        placed
    }

    /// The index in `states` of the state that belongs to this session.
    pub fn index_of_session(states: &[GameState], session: usize) -> Option<usize> {
        Self::with_sessions(states).iter().position(|(own, _)| *own == session)
    }

    /// The names of the games that a snapshot lacks.
    pub fn missing_from(snapshot: &Snapshot) -> Vec<&'static str> {
        let placed = Self::with_sessions(&snapshot.states);
        let missing = (0..=Self::SUM_SESSION).filter(|session| placed.iter().all(|(taken, _)| taken != session));
        missing.map(Self::session_title).collect()
    }

    pub fn resume(&mut self, snapshot: Snapshot) {
        let placed = Self::with_sessions(&snapshot.states);
        for &(session, state) in &placed {
            let mut states =
                snapshot.replaced.iter().filter(|old| Self::session_for(old.game()) == session).chain([state]).cloned();
            self.sessions[session] = GameSession::new(states.next().unwrap_or_else(|| state.clone()));
            states.for_each(|later| self.sessions[session].replace(later));
        }
        self.current = placed.get(snapshot.current).map_or(self.current, |(session, _)| *session);
        self.open_lesson = snapshot.lesson.and_then(LessonSnapshot::resume);
        self.on_lesson = snapshot.on_lesson && self.open_lesson.is_some();
    }

    /// The states of another window that differ from both the first preset and this window's, each with its session.
    pub fn work_in<'a>(&self, other: &'a Snapshot) -> Vec<(usize, &'a GameState)> {
        let replaced = other.replaced.iter().map(|state| (Self::session_for(state.game()), state));
        let mut placed: Vec<_> = replaced.chain(Self::with_sessions(&other.states)).collect();
        placed.retain(|&(session, state)| {
            // An autosave rounds coordinates, so also compare with the state as it would be stored.
            let is_like = |known: &GameState| {
                known.has_same_setup(state) || as_stored(known).is_some_and(|known| known.has_same_setup(state))
            };
            !is_like(self.sessions[session].game_state()) && !is_like(&Self::first_preset(session))
        });
        placed
    }

    /// Takes over the states from [`Self::work_in`], as steps that can be undone, and switches to one of them.
    pub fn take_work_from(&mut self, other: &Snapshot) {
        let last_used = other.states.get(other.current);
        for (session, state) in self.work_in(other).into_iter().sorted_by_key(|&(_, state)| Some(state) == last_used) {
            self.put_in_session(session, state.clone());
            self.current = session;
            self.on_lesson = false;
        }
    }

    pub fn states(&self) -> impl Iterator<Item = &GameState> {
        self.sessions.iter().map(GameSession::game_state)
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn session_count(&self) -> usize {
        self.sessions.len()
    }

    /// Switches to another session. The level of answers carries over, except into a game against the computer or a
    /// colouring in progress. Leaving a colouring or a guess hides the answers.
    pub fn turn_to(&mut self, index: usize) {
        let previous = self.game_state();
        let is_question = |state: &GameState| state.step().is_some() || state.mode() == Mode::Guess;
        let level =
            previous.computer().is_none().then(|| if is_question(previous) { Level::Hide } else { previous.level() });
        self.session_mut().end_drag();
        self.on_lesson = false;
        let moved = std::mem::replace(&mut self.current, index.min(self.sessions.len() - 1)) != self.current;
        let state = self.game_state();
        let level = if state.mode() == Mode::Guess { Some(Level::Hide) } else { level };
        if let Some(level) = level
            && moved
            && state.computer().is_none()
            && state.step().is_none()
            && state.level() != level
        {
            self.session_mut().apply(Action::SetLevel(level));
        }
    }

    /// Sets a typed game up in its own session, keeping whatever still applies of the previous drawings.
    pub fn open(&mut self, game: Game) {
        let typed_over = self.game_state().clone();
        self.turn_to(Self::session_for(&game));
        if *self.game_state().game() != game {
            let part_states = catalog::carried_states(
                &game,
                typed_over.parts_with_states().chain(self.game_state().parts_with_states()),
            );
            self.session_mut().apply(Action::SetUp(game, part_states));
        }
    }
}
