//! A desk for each game of the list and one for sums, and the lesson that is open.

use super::Slide;
use super::snapshot::{LessonSnapshot, Snapshot};
use super::{Action, Desk, Stage, Talk};
use crate::boards::{Level, Preset};
use crate::catalog::{self, FAMILIES, SUMS};
use crate::solver::Game;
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
        let first_preset = |index| {
            let preset = Self::presets(index).swap_remove(0);
            Desk::new(Stage::new(Self::game_of(&preset), vec![preset.drawing]))
        };
        let current = FAMILIES.iter().position(|family| family[0].names().contains(&usual_game)).unwrap_or(0);
        Self { desks: (0..=Self::SUM_DESK).map(first_preset).collect(), current, talk: None, on_lesson: false }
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

    /// Turns to a game with nothing before it to undo to.
    pub fn start_with(&mut self, game: Game) {
        self.open(game.clone());
        *self.desk_mut() = Desk::new(Stage::new(game, Vec::new()));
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
            current: self.current,
            lesson: self.talk.as_ref().map(LessonSnapshot::of),
            on_lesson: self.on_lesson,
            presenting,
        }
    }

    pub fn resume(&mut self, snapshot: Snapshot) {
        let mut resumed = Vec::new();
        for stage in snapshot.stages {
            // A sum with one part comes after the desk of that part's game.
            let desk =
                Some(Self::desk_for(stage.game())).filter(|desk| !resumed.contains(desk)).unwrap_or(Self::SUM_DESK);
            self.desks[desk] = Desk::new(stage);
            resumed.push(desk);
        }
        self.current = resumed.get(snapshot.current).copied().unwrap_or(self.current);
        self.talk = snapshot.lesson.and_then(LessonSnapshot::resume);
        self.on_lesson = snapshot.on_lesson && self.talk.is_some();
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn desk_count(&self) -> usize {
        self.desks.len()
    }

    /// Turns to another desk. The level of answers comes along, but a game against the computer
    /// has its own, and so has a colouring in progress.
    pub fn turn_to(&mut self, index: usize) {
        let stage = self.stage();
        let level =
            stage.computer().is_none().then(|| if stage.step().is_some() { Level::Hide } else { stage.level() });
        self.desk_mut().end_drag();
        self.on_lesson = false;
        let moved = std::mem::replace(&mut self.current, index.min(self.desks.len() - 1)) != self.current;
        let stage = self.stage();
        if let Some(level) = level
            .filter(|&level| moved && stage.computer().is_none() && stage.step().is_none() && stage.level() != level)
        {
            self.desk_mut().apply(Action::SetLevel(level));
        }
    }

    /// Sets a game up on the desk where it belongs.
    pub fn open(&mut self, game: Game) {
        self.turn_to(Self::desk_for(&game));
        if *self.stage().game() != game {
            // A change between normal and misère play alone leaves the picture as it is.
            let drawings =
                if self.stage().game().parts == game.parts { self.stage().drawings().to_vec() } else { Vec::new() };
            self.desk_mut().apply(Action::SetUp(game, drawings));
        }
    }
}
