//! A desk for each game of the list, and one for sums.

use super::{Action, Desk, Stage};
use crate::boards::Preset;
use crate::catalog::{self, GAMES};
use crate::solver::Game;

pub struct Workspace {
    /// In the order of [`GAMES`], then the desk for sums once there has been one.
    desks: Vec<Desk>,
    current: usize,
}

impl Workspace {
    /// Opens on the given game, or on the first preset of the game with this name.
    pub fn new(game: Option<Game>, usual_game: &str) -> Self {
        let first_preset = |kind: &&dyn catalog::Kind| {
            let preset = kind.presets().swap_remove(0);
            Desk::new(Stage::new(Self::game_of(&preset), vec![preset.drawing]))
        };
        let current = GAMES.iter().position(|kind| kind.names().contains(&usual_game)).unwrap_or(0);
        let mut workspace = Self { desks: GAMES.iter().map(first_preset).collect(), current };
        if let Some(game) = game {
            workspace.open(game.clone());
            *workspace.desk_mut() = Desk::new(Stage::new(game, Vec::new()));
        }
        workspace
    }

    pub fn game_of(preset: &Preset) -> Game {
        catalog::read(&preset.text).expect("every preset is read by a test")
    }

    pub fn desk(&self) -> &Desk {
        &self.desks[self.current]
    }

    pub fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.current]
    }

    pub fn stage(&self) -> &Stage {
        self.desk().stage()
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn desk_count(&self) -> usize {
        self.desks.len()
    }

    /// Turns to another desk. The level of answers comes along, but a game against the computer has its own.
    pub fn turn_to(&mut self, index: usize) {
        let level = self.stage().computer().is_none().then(|| self.stage().level());
        self.desk_mut().end_drag();
        self.current = index.min(self.desks.len() - 1);
        if let Some(level) = level.filter(|_| self.stage().computer().is_none()) {
            self.desk_mut().apply(Action::SetLevel(level));
        }
    }

    /// Sets a game up on the desk where it belongs.
    pub fn open(&mut self, game: Game) {
        let index = match &game.parts[..] {
            [part] => catalog::index_of(part),
            _ => GAMES.len(),
        };
        if index == self.desks.len() {
            self.desks.push(Desk::new(Stage::new(game.clone(), Vec::new())));
        }
        self.turn_to(index);
        if *self.stage().game() != game {
            // A change between normal and misère play alone leaves the picture as it is.
            let drawings =
                if self.stage().game().parts == game.parts { self.stage().drawings().to_vec() } else { Vec::new() };
            self.desk_mut().apply(Action::SetUp(game, drawings));
        }
    }
}
