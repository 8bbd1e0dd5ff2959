//! A desk for each game of the list and one for sums, and the lesson that is open.

use super::snapshot::{LessonSnapshot, Snapshot, as_stored};
use super::{Slide, Talk};
use crate::catalog::{self, FAMILIES, SUMS};
use crate::kit::{Level, Mode, Preset};
use crate::session::{Action, Desk, Stage};
use crate::solver::Game;
use itertools::Itertools;
use std::borrow::Cow;

pub struct Workspace {
    /// In the order of [`FAMILIES`], then the desk for sums.
    desks: Vec<Desk>,
    current: usize,
    talk: Option<Talk>,
    /// Whether the lesson is on show, rather than a game.
    on_lesson: bool,
}

impl Workspace {
    /// Opens on the first preset of the game with this name.
    pub fn new(usual_game: &str) -> Self {
        let current = FAMILIES.iter().position(|family| family[0].names().contains(&usual_game)).unwrap_or(0);
        Self {
            desks: (0..=Self::SUM_DESK).map(Self::first_preset).map(Desk::new).collect(),
            current,
            talk: None,
            on_lesson: false,
        }
    }

    fn first_preset(desk: usize) -> Stage {
        let preset = Self::presets(desk).swap_remove(0);
        Stage::new(Self::game_of(&preset), vec![preset.drawing])
    }

    pub const SUM_DESK: usize = FAMILIES.len();

    /// The examples of a desk.
    pub fn presets(desk: usize) -> Vec<Preset> {
        match FAMILIES.get(desk) {
            Some(family) => family.iter().flat_map(|kind| kind.presets()).collect(),
            None => SUMS.iter().map(|(name, text)| Preset::new(name, text)).collect(),
        }
    }

    /// Turns to the sum, with the position on the board added to it or, `afresh`, as its only part.
    pub fn send_to_sum(&mut self, afresh: bool) -> Result<(), String> {
        let (sent, sum) = (self.stage(), self.desks[Self::SUM_DESK].stage());
        let (game, drawings) = match afresh {
            _ if let Some(cause) = sent.game().stands_alone() => return Err(cause.into()),
            true => (sent.game().clone(), sent.drawings().to_vec()),
            false => (catalog::sum(sum.game(), sent.game())?, [sum.drawings(), sent.drawings()].concat()),
        };
        self.turn_to(Self::SUM_DESK);
        self.desk_mut().apply(Action::SetUp(game, drawings));
        Ok(())
    }

    fn desk_for(game: &Game) -> usize {
        game.lone_part().map_or(Self::SUM_DESK, catalog::family_of)
    }

    /// The name of the desk that a game belongs on.
    pub fn title_of(game: &Game) -> &'static str {
        Self::desk_title(Self::desk_for(game))
    }

    fn desk_title(desk: usize) -> &'static str {
        FAMILIES.get(desk).map_or("Sum", |family| family[0].title())
    }

    /// Turns to a game that was asked for at launch, with its answers shown. Undo brings back what it replaces.
    pub fn start_with(&mut self, game: Game) {
        let drawings = catalog::carried_drawings(&game, self.desks[Self::desk_for(&game)].stage().drawn_parts());
        self.start_on(Stage::new(game, drawings));
    }

    pub fn start_on(&mut self, stage: Stage) {
        (self.current, self.on_lesson) = (Self::desk_for(stage.game()), false);
        self.put_on_desk(self.current, stage);
    }

    fn put_on_desk(&mut self, index: usize, stage: Stage) {
        let desk = &mut self.desks[index];
        if !desk.can_undo() && *desk.stage() == Self::first_preset(index) {
            *desk = Desk::new(stage);
        } else {
            desk.replace(stage);
        }
    }

    pub fn game_of(preset: &Preset) -> Game {
        catalog::read(&preset.text).expect("every preset is read by a test")
    }

    /// The desk of the game last chosen, even while the lesson is on show.
    pub fn desk(&self) -> &Desk {
        &self.desks[self.current]
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.current]
    }

    pub fn stage(&self) -> &Stage {
        self.desk().stage()
    }

    /// The desks on show: the game's, or those of the lesson's scene.
    pub fn live_desks(&self) -> &[Desk] {
        self.talk_on_show().map_or(std::slice::from_ref(self.desk()), Talk::desks)
    }

    pub fn live_desks_mut(&mut self) -> &mut [Desk] {
        match &mut self.talk {
            Some(talk) if self.on_lesson => talk.desks_mut(),
            _ => std::slice::from_mut(&mut self.desks[self.current]),
        }
    }

    pub fn talk(&self) -> Option<&Talk> {
        self.talk.as_ref()
    }

    pub fn talk_mut(&mut self) -> Option<&mut Talk> {
        self.talk.as_mut()
    }

    pub fn talk_or(&mut self, new: impl FnOnce() -> Talk) -> &mut Talk {
        self.talk.get_or_insert_with(new)
    }

    pub fn talk_on_show(&self) -> Option<&Talk> {
        self.talk.as_ref().filter(|_| self.on_lesson)
    }

    /// The lesson's slide, or with no lesson on show one for this stage. Only the script's own has its stages.
    pub fn slide_on_show(&self, stage: &Stage) -> Cow<'_, Slide> {
        match self.talk_on_show() {
            Some(talk) if !talk.is_what_if() => Cow::Borrowed(talk.slide()),
            // The script's words are about another position.
            Some(talk) => Cow::Owned(Slide { title: "What if?".into(), focus: talk.slide().focus, ..Slide::default() }),
            None => Cow::Owned(Slide::titled_after(stage)),
        }
    }

    /// Puts another lesson, or none, in place of the open one.
    pub fn set_talk(&mut self, talk: Option<Talk>) {
        self.talk = talk;
        self.on_lesson &= self.talk.is_some();
    }

    pub fn turn_to_lesson(&mut self) {
        self.on_lesson = self.talk.is_some();
        self.talk.iter_mut().for_each(Talk::stop_recording);
    }

    /// For a room, which may come to see any of the games.
    pub fn hide_all_answers(&mut self) {
        self.desks.iter_mut().for_each(|desk| desk.apply(Action::SetLevel(Level::Hide)));
    }

    /// Lets a recording take down what has been done to the game.
    pub fn record(&mut self) {
        let desk = &self.desks[self.current];
        if let Some(talk) = self.talk.as_mut().filter(|_| !desk.is_dragging()) {
            talk.record(desk.stage());
        }
    }

    pub fn snapshot(&self, presenting: bool) -> Snapshot {
        let stages = self.desks.iter().map(|desk| desk.stage().clone()).collect();
        Snapshot {
            stages,
            replaced: self.desks.iter().flat_map(Desk::replaced).cloned().collect(),
            current: self.current,
            lesson: self.talk.as_ref().map(LessonSnapshot::of),
            on_lesson: self.on_lesson,
            presenting,
        }
    }

    /// Each of a snapshot's stages with its desk. A sum with one part comes after the desk of that part's game.
    fn with_desks(stages: &[Stage]) -> Vec<(usize, &Stage)> {
        let mut placed: Vec<(usize, &Stage)> = Vec::new();
        for stage in stages {
            let desk = Self::desk_for(stage.game());
            placed.push((if placed.iter().any(|(taken, _)| *taken == desk) { Self::SUM_DESK } else { desk }, stage));
        }
        placed
    }

    /// The names of the games that a snapshot lacks.
    pub fn missing_from(snapshot: &Snapshot) -> Vec<&'static str> {
        let placed = Self::with_desks(&snapshot.stages);
        let missing = (0..=Self::SUM_DESK).filter(|desk| placed.iter().all(|(taken, _)| taken != desk));
        missing.map(Self::desk_title).collect()
    }

    pub fn resume(&mut self, snapshot: Snapshot) {
        let placed = Self::with_desks(&snapshot.stages);
        for &(desk, stage) in &placed {
            let mut stages =
                snapshot.replaced.iter().filter(|old| Self::desk_for(old.game()) == desk).chain([stage]).cloned();
            self.desks[desk] = Desk::new(stages.next().unwrap_or_else(|| stage.clone()));
            stages.for_each(|later| self.desks[desk].replace(later));
        }
        self.current = placed.get(snapshot.current).map_or(self.current, |(desk, _)| *desk);
        self.talk = snapshot.lesson.and_then(LessonSnapshot::resume);
        self.on_lesson = snapshot.on_lesson && self.talk.is_some();
    }

    /// The stages of another window that are neither untouched nor here already, each with its desk.
    pub fn work_in<'a>(&self, other: &'a Snapshot) -> Vec<(usize, &'a Stage)> {
        let mut placed = Self::with_desks(&other.stages);
        placed.retain(|&(desk, stage)| {
            // An autosave rounds coordinates, so it is what would be written that is compared.
            let is_like = |known: &Stage| {
                known.is_same_work(stage) || as_stored(known).is_some_and(|known| known.is_same_work(stage))
            };
            !is_like(self.desks[desk].stage()) && !is_like(&Self::first_preset(desk))
        });
        placed
    }

    /// Puts those stages on their desks, where undo brings back what was there, and turns to one of them.
    pub fn take_work_from(&mut self, other: &Snapshot) {
        let last_used = other.stages.get(other.current);
        for (desk, stage) in self.work_in(other).into_iter().sorted_by_key(|&(_, stage)| Some(stage) == last_used) {
            self.put_on_desk(desk, stage.clone());
            (self.current, self.on_lesson) = (desk, false);
        }
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn desk_count(&self) -> usize {
        self.desks.len()
    }

    /// Turns to another desk. The level of answers comes along, but a game against the computer has its own, and so has
    /// a colouring in progress. What was revealed after a guess stays behind.
    pub fn turn_to(&mut self, index: usize) {
        let left = self.stage();
        let is_question = |stage: &Stage| stage.step().is_some() || stage.mode() == Mode::Guess;
        let level = left.computer().is_none().then(|| if is_question(left) { Level::Hide } else { left.level() });
        self.desk_mut().end_drag();
        self.on_lesson = false;
        let moved = std::mem::replace(&mut self.current, index.min(self.desks.len() - 1)) != self.current;
        let stage = self.stage();
        let level = if stage.mode() == Mode::Guess { Some(Level::Hide) } else { level };
        if let Some(level) = level
            && moved
            && stage.computer().is_none()
            && stage.step().is_none()
            && stage.level() != level
        {
            self.desk_mut().apply(Action::SetLevel(level));
        }
    }

    /// Sets a game up on the desk where it belongs. It keeps what it can of the drawings that it was typed over.
    pub fn open(&mut self, game: Game) {
        let typed_over = self.stage().clone();
        self.turn_to(Self::desk_for(&game));
        if *self.stage().game() != game {
            let drawings = catalog::carried_drawings(&game, typed_over.drawn_parts().chain(self.stage().drawn_parts()));
            self.desk_mut().apply(Action::SetUp(game, drawings));
        }
    }
}
